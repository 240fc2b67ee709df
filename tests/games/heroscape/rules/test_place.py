"""Placing a figure, on a named place or anywhere."""

import random
from itertools import combinations

import pytest

import clixdraw
from tests.games.heroscape.boards import board, enemy, figure
from tests.support import ask, asking, codes, faults

CALLER, PAL = figure("Caller", "A1"), figure("Pal", "E1")
NEW, NEW_DRAGON = figure("Pal", None), figure("Pal", None, double=True)


def place(position, **keys):
    return ask(position, ask="place", figure="Pal", **keys)


@pytest.mark.parametrize(
    ("map", "keys", "reasons"),
    [
        ({"empty": "D1", "levels": {30: "C1"}}, {"to": "C1"}, []),
        ({}, {"to": "E1", "within": 0, "line": True}, []),
        ({}, {"to": "A1"}, ["occupied"]),
        ({"empty": "C1"}, {"to": "C1"}, ["no-room"]),
        ({"decks": [{"at": "C1", "level": 4}]}, {"to": "C1@1"}, ["no-room"]),
        ({}, {"to": "B1", "within": 2}, ["out-of-range"]),
        ({}, {"to": "B1", "within": 1, "of": "Caller"}, []),
        ({"levels": {20: "D1"}}, {"to": "C1", "line": True}, ["no-line"]),
        ({"levels": {20: "D1"}}, {"to": "C1", "line": True, "of": "Caller"}, []),
        ({"levels": {4: "C1 E1"}}, {"to": "C1", "levels": 2}, []),
        ({"levels": {4: "C1 E1"}}, {"to": "C1", "levels": 2, "of": "Caller"}, ["level"]),
        ({"levels": {5: "B1"}}, {"to": "B1", "adjacent_to": "Caller"}, []),
        ({"levels": {6: "B1"}}, {"to": "B1", "adjacent_to": "Caller"}, ["not-adjacent"]),
        ({}, {"to": "D1", "adjacent_to": "Pal"}, []),
        ({}, {"to": "B1", "adjacent_to": "C1"}, []),
    ],
)
def test_each_condition(map, keys, reasons):
    ruling = place(board("5x1", CALLER, PAL, **map), **keys)
    assert (ruling.verdict, codes(ruling.reasons)) == ("illegal" if reasons else "legal", reasons)


def test_a_figure_does_not_hide_its_own_new_place():
    position = board("5x1", CALLER, figure("Pal", "B1", 12))
    ruling = place(position, to="E1", of="Caller", line=True)
    assert (ruling.verdict, ruling.notes) == ("legal", ())


def test_two_hexes_must_be_level_and_one_of_them_near_enough():
    position = board("6x1", CALLER, figure("Pal", "E1 F1"), levels={2: "B1"})
    assert codes(place(position, to="B1 C1").reasons) == ["no-room"]
    assert place(position, to="D1 E1").verdict == "legal"
    assert place(position, within=2, of="Caller").facts["squares"] == ["C1", "D1"]


def test_the_squares_include_its_own():
    ruling = place(board("5x1", CALLER, PAL), within=1)
    assert ruling.verdict is None
    assert (ruling.facts["squares"], ruling.facts["nearest"]) == (["D1", "E1"], [])


@pytest.mark.parametrize(
    ("pal", "map", "nearest"),
    [
        (NEW, {}, ["C1"]),
        (NEW_DRAGON, {"levels": {2: "C1"}}, ["D1", "E1"]),
        (NEW, {"empty": "C1"}, ["D1"]),
        (NEW, {"empty": "C1:F1"}, []),
    ],
)
def test_with_no_legal_place_the_nearest_room_is_given(pal, map, nearest):
    facts = place(
        board("6x1", CALLER, enemy("Marro", "B1"), pal, **map), adjacent_to="Caller"
    ).facts
    assert (facts["squares"], facts["nearest"]) == ([], nearest)


def test_a_new_figure_stays_for_the_rest_of_a_turn_and_the_next_panel():
    arrive = {"ask": "place", "figure": "Pal", "to": "B1 C1", "adjacent_to": "Caller"}
    actions = [arrive, {"ask": "move", "figure": "Pal", "to": "C1 D1"}]
    look = {"after": True, "ask": "within", "figure": "Caller", "target": "Pal", "squares": 9}
    position = board("5x1", CALLER, NEW)
    for first, range in (({"ask": "turn", "actions": actions}, 2), (arrive, 1)):
        placed, seen = clixdraw.rule({**position, "panels": [first, look]})
        assert (placed.verdict, seen.facts["range"]) == ("legal", range)


def test_a_figure_that_was_taken_off_comes_back_on_two_hexes():
    position = board("5x1", CALLER, figure("Pal", "D1 E1"))
    actions = [
        {"ask": "line", "figure": "Caller", "target": "Pal", "ko": "Pal"},
        {"ask": "place", "figure": "Pal", "adjacent_to": "Caller"},
    ]
    ruling = ask(position, ask="turn", actions=actions)
    assert ruling.facts["actions"][1]["facts"]["squares"] == ["B1", "C1"]


@pytest.mark.parametrize(
    ("pal", "keys", "message"),
    [
        (PAL, {"of": "Caller"}, 'of: nothing is measured from this figure. Add "within"'),
        (PAL, {"to": "B1 C1"}, "to: Pal stands on 1 hex"),
        (NEW_DRAGON, {"to": "B1"}, "to: Pal stands on 2 hexes"),
        (PAL, {"to": "B1@7"}, "to: B1 has no space at level 7"),
        (NEW, {"within": 2}, 'Name another figure as "of"'),
        (NEW, {"adjacent_to": "Pal"}, "adjacent_to: Pal is not on the map"),
        ({"name": "Pal"}, {"to": "B1"}, 'figure: Pal needs a "height"'),
        ({**PAL, "double": True}, {}, 'double: Pal stands on E1, which "double" does not match'),
    ],
)
def test_keys_that_make_no_sense(pal, keys, message):
    assert message in faults(asking(board("5x1", CALLER, pal), ask="place", figure="Pal", **keys))


HEXES = {f"{'ABCDE'[x]}{y + 1}": (x + y % 2 / 2, y) for x in range(5) for y in range(3)}


def touch(a, b):
    (ax, ay), (bx, by) = HEXES[a], HEXES[b]
    return (abs(ax - bx), abs(ay - by)) in ((1, 0), (0.5, 1))


@pytest.mark.parametrize("seed", range(24))
def test_the_squares_are_those_of_every_legal_to(seed):
    rng = random.Random(seed)
    caller, foe, gap, bridge, *high = rng.sample([at for at in HEXES if at not in ("A1", "B1")], 8)
    hexes = 1 + seed % 2
    position = board(
        "5x3",
        figure("Caller", caller),
        enemy("Marro", foe),
        figure("Pal", ["A1", "A1 B1"][hexes - 1], 4),
        empty=gap,
        levels={3: high[:1], 9: high[1:]},
        decks=[{"at": bridge, "level": 9}],
    )
    keys = {
        "within": rng.randint(0, 3),
        "of": rng.choice(["Caller", "Pal"]),
        **rng.choice([{}, {"line": True}, {"levels": 2}, {"adjacent_to": "Marro"}]),
    }
    spaces = [*(at for at in HEXES if at != bridge), f"{bridge}@1", f"{bridge}@9"]
    bases = [b for b in combinations(spaces, hexes) if hexes == 1 or touch(b[0][:2], b[1][:2])]
    panels = [{"ask": "place", "figure": "Pal", "to": " ".join(base), **keys} for base in bases]
    rulings = clixdraw.rule({**position, "panels": panels})
    legal = [base for base, ruling in zip(bases, rulings, strict=True) if ruling.verdict == "legal"]
    assert set(place(position, **keys).facts["squares"]) == {at for base in legal for at in base}
