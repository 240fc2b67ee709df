"""`within` and the support powers (HP-NEAR-1 to HP-NEAR-6, HP-VAL-4)."""

import pytest

from tests.games.heroclix.boards import ask_me, board, figure
from tests.support import codes, faults

ADJACENT = ["support", "defend", "empower", "enhancement", "leadership", "mastermind"]


def test_across_a_wall_is_within_1_but_neither_adjacent_nor_in_line():
    position = board({"Me": "C3", "Pal": "D3"}, walls="C3|D3")
    counted = ask_me(position, "within", squares=1, target="Pal")
    assert (counted.verdict, counted.facts["range"]) == ("yes", 1)
    assert "takes no notice of walls" in counted.text
    assert ask_me(position, "within", squares=1, target="Pal", line=True).verdict == "no"
    assert codes(ask_me(position, "perplex", target="Pal").reasons) == ["no-line"]
    for power in ADJACENT:
        assert codes(ask_me(position, power, target="Pal").reasons) == ["not-adjacent"]


def test_within_counts_from_every_square_of_a_base_by_its_modified_range():
    me = figure("B1:C1", range=3, modifiers={"range": -1})
    ruling = ask_me(board({"Me": me, "Foe": "E1:F1"}, size="7x1"), "within")
    assert ruling.verdict is None
    assert ruling.facts == {"range": None, "figures": ["Foe"], "squares": ["A1", "D1", "E1"]}


def test_stealth_hides_a_figure_and_not_its_square():
    position = board({"Me": "A1", "Foe": figure("C1", "stealth")}, size="4x1", hindering="C1")
    facts = ask_me(position, "within", squares=3, line=True).facts
    assert (facts["figures"], facts["squares"]) == ([], ["B1", "C1"])


def test_within_from_a_square_needs_a_count():
    position = board({"Me": "B2"})
    assert ask_me(position, "within", figure="A1", squares=1).facts["figures"] == ["Me"]
    panels = [{"ask": "within", "figure": "A1"}]
    assert 'figure: A1 is a square, and has no range. Give "squares"' in faults(
        position | {"panels": panels}
    )


def test_a_figure_with_no_range_is_told_so():
    ruling = ask_me(board({"Me": "B2"}), "within")
    assert (ruling.facts["squares"], codes(ruling.notes)) == ([], ["no-range"])


@pytest.mark.parametrize(
    ("rules", "me", "farthest"),
    [
        (2019, {"range": 0}, 6),
        (2021, {}, 6),
        (2023, {"range": 0, "modifiers": {"range": 1}}, 4),
        (2023, {"range": 4, "modifiers": {"range": 1}}, 5),
        (2023, {"range": 6, "modifiers": {"range": -3}}, 4),
    ],
)
@pytest.mark.parametrize("power", ["outwit", "perplex", "prob"])
def test_the_minimum_range_is_a_floor_that_comes_last(power, rules, me, farthest):
    for away, reasons in ((1, []), (farthest, []), (farthest + 1, ["out-of-range"])):
        position = board({"Me": figure("A1", **me), "Foe": f"A{away + 1}"}, rules)
        assert codes(ask_me(position, power, target="Foe").reasons) == reasons


@pytest.mark.parametrize(
    ("power", "whom", "itself"),
    [
        ("outwit", ["Foe"], "illegal"),
        ("perplex", ["Pal", "Foe"], "legal"),
        ("probability-control", ["Pal", "Foe"], "legal"),
        *((power, ["Pal"], "illegal") for power in ADJACENT),
    ],
)
def test_whom_each_power_can_affect(power, whom, itself):
    position = board({"Me": "B2", "Pal": "A2", "Foe": "C2", "Bob": figure("B1", role="bystander")})
    ruling = ask_me(position, power)
    assert (ruling.verdict, ruling.facts["figures"]) == (None, whom)
    assert ask_me(position, power, target="Me").verdict == itself
    for other in ("Pal", "Foe"):
        reasons = [] if other in whom else ["target"]
        assert codes(ask_me(position, power, target=other).reasons) == reasons


@pytest.mark.parametrize(
    ("rules", "at", "verdict"),
    [
        (2019, "C3", "illegal"),
        (2021, "C3", "legal"),
        (2023, "C3", "legal"),
        (2023, "B3", "illegal"),
    ],
)
def test_stealth_against_outwit(rules, at, verdict):
    position = board({"Me": at, "Foe": figure("D3", "stealth")}, rules, hindering="D3")
    assert ask_me(position, "outwit", target="Foe").verdict == verdict


def test_a_figure_rolls_in_its_own_turn_when_stealth_does_not_work():
    position = board({"Me": "A3", "Foe": figure("D3", "stealth")}, hindering="D3")
    ruling = ask_me(position, "probability-control", target="Foe")
    assert ruling.verdict == "legal" and "in its own turn" in ruling.text


def test_swim_and_destroy_blocking_against_outwit():
    me = figure("A1", "target:destroy-blocking", range=6)
    figures = {"Me": me, "Foe": figure("F1", "swim"), "Foe 2": "A3", "Foe 3": "F6"}
    ruling = ask_me(board(figures, water="F1", blocking="A2"), "outwit", target="Foe")
    assert (ruling.reasons[0].rule, ruling.facts["figures"]) == ("HC-LOF-14", ["Foe 3"])


@pytest.mark.parametrize("foe", ["B3", "E3"])
@pytest.mark.parametrize(
    ("rules", "reasons"), [(2019, ["engaged"]), (2021, ["engaged"]), (2023, [])]
)
def test_support_beside_an_opponent(rules, reasons, foe):
    position = board({"Me": "C3", "Pal": "D3", "Foe": foe}, rules)
    assert codes(ask_me(position, "support", target="Pal").reasons) == reasons


def test_mastermind_never_chooses_a_vehicle():
    position = board({"Me": "C3", "Car": figure("D3:E3", "vehicle")})
    assert codes(ask_me(position, "mastermind", target="Car").reasons) == ["target"]
    assert ask_me(position, "defend", target="Car").verdict == "legal"


def test_mastermind_says_why_an_adjacent_friend_is_left_out():
    position = board({"Me": "C3", "Car": figure("D3:E3", "vehicle"), "Foe": "B3"})
    assert ask_me(position, "mastermind").text == (
        "Me has nobody to use Mastermind on. Car is a vehicle, which Mastermind may not choose."
    )


def test_a_support_power_needs_a_figure():
    panels = [{"ask": "outwit", "figure": "Me", "target": "D4"}]
    assert "target: no figure is on D4" in faults(board({"Me": "C3"}) | {"panels": panels})


@pytest.mark.parametrize(("power", "section"), [("outwit", "27.4k"), ("defend", "27.3c")])
def test_a_reason_cites_the_powers_own_section(power, section):
    ruling = ask_me(board({"Me": "A1"}), power, target="Me")
    assert ruling.reasons[0].section == section


def test_a_minimum_range_is_not_worded_as_a_least_distance():
    ruling = ask_me(board({"Me": "A1", "Foe": "F1"}), "outwit", target="Foe")
    assert ruling.text == "Foe is 5 squares away, and Me’s range counts as 4 for Outwit."


def test_a_count_that_is_too_long_says_where_it_starts():
    ruling = ask_me(board({"Me": "A1", "Foe": "B1"}), "within", target="Foe", squares=0)
    assert ruling.text == "Foe is 1 square from Me, and that is more than 0."
