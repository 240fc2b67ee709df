"""How far a special power reaches."""

import pytest

from tests.games.heroscape.boards import aim, board, enemy, figure, rules
from tests.support import ask, asking, codes, faults

FINN = figure("Finn", "A1")


def within(position, **keys):
    return ask(position, ask="within", figure="Finn", **keys)


def test_with_no_target_it_lists_the_other_figures_and_spaces():
    position = board("5x1", FINN, enemy("Near", "C1"), figure("Far", "D1"), levels={9: "B1"})
    ruling = within(position, squares=2)
    assert ruling.verdict is None
    assert ruling.facts == {"range": None, "figures": ["Near"], "squares": ["B1", "C1"]}


@pytest.mark.parametrize(("squares", "verdict"), [(2, "no"), (3, "yes")])
def test_a_gap_is_counted_round(squares, verdict):
    position = board("3x2", FINN, enemy("Marro", "C1"), empty="B1 C2")
    ruling = aim(position, "within", squares=squares)
    assert (ruling.verdict, ruling.facts["range"]) == (verdict, 3)


def test_an_island_is_out_of_range():
    ruling = aim(board("3x1", FINN, enemy("Marro", "C1"), empty="B1"), "within", squares=9)
    assert (codes(ruling.reasons), ruling.facts["range"]) == (["out-of-range"], None)


def test_either_end_of_either_base_counts():
    position = board("6x1", figure("Finn", "A1 B1"), enemy("Dragon", "D1 E1"))
    ruling = aim(position, "within", squares=2)
    assert (ruling.verdict, ruling.facts["squares"]) == ("yes", ["C1", "D1"])
    assert rules(ruling.notes) == ["HS-DBL-9"]
    assert within(position, squares=2, target="E1").verdict == "no"


@pytest.mark.parametrize(("squares", "spaces"), [(0, []), (1, ["A1@9"])])
def test_a_space_overhead_is_one_away(squares, spaces):
    position = board("1x1", figure("Finn", "A1@1"), decks=[{"at": "A1", "level": 9}])
    assert within(position, squares=squares).facts["squares"] == spaces


@pytest.mark.parametrize("high", ["A1", "C1"])
@pytest.mark.parametrize(("levels", "reasons"), [(6, []), (5, ["level"])])
def test_levels_are_from_base_to_base_up_or_down(high, levels, reasons):
    position = board("3x1", FINN, enemy("Marro", "C1"), levels={7: high})
    assert codes(aim(position, "within", squares=2, levels=levels).reasons) == reasons


def test_clear_sight_needs_no_hit_zone():
    position = board("5x1", FINN, enemy("Giant", "E1", 12, hit_zone=[0, 1]), levels={5: "D1"})
    assert aim(position, "line").verdict == "blocked"
    ruling = aim(position, "within", squares=4, line=True)
    assert (ruling.verdict, ruling.notes) == ("yes", ())


def test_an_unsure_line_passes_with_a_note():
    position = board("5x1", FINN, enemy("Marro", "E1"), figure("Giant", "C1", 12))
    assert aim(position, "line").verdict == "unsure"
    ruling = aim(position, "within", squares=4, line=True)
    assert (ruling.verdict, codes(ruling.notes)) == ("yes", ["unsure"])
    ruling = within(position, squares=4, line=True)
    assert (ruling.facts["figures"], codes(ruling.notes)) == (["Marro", "Giant"], ["unsure"])


@pytest.mark.parametrize(("glyphs", "spaces"), [({}, 4), ({"Ivor": "A1"}, 8)])
def test_the_default_is_its_range(glyphs, spaces):
    position = board("12x1", figure("Finn", "A1", range=4), glyphs=glyphs)
    assert len(within(position).facts["squares"]) == spaces


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, 'figure: Finn has no "range". Give it one, or give "squares"'),
        ({"squares": 1, "target": "Finn"}, "target: Finn cannot be its own target"),
        ({"squares": 1, "target": "B1"}, "target: B1 is no space"),
    ],
)
def test_keys_that_make_no_sense(keys, message):
    position = board("3x1", FINN, empty="B1")
    assert message in faults(asking(position, ask="within", figure="Finn", **keys))
