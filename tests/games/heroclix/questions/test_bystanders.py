"""The bystander house rules, beyond their worked cases."""

import itertools
import math
import random

import pytest

import clixdraw
from tests.support import ask, codes, faults, words

STARTS = {"size": "16x24", "starts": {"blue": "C23:N24", "red": "C1:N2"}}


def bystander(at, name="Ann"):
    return {"name": name, "at": at, "role": "bystander"}


def hero(at, **keys):
    return {"name": "Hero", "at": at, "role": "hero", **keys}


def holder(at, **keys):
    usual = {"team": "red", "role": "villain", "hostage": True, "abilities": "super-strength"}
    return {"name": "Villain", "at": at, **usual, **keys}


def board(*figures, **map):
    return {"map": {**STARTS, **map}, "figures": list(figures)}


def throw(position, **keys):
    return ask(position, ask="throw", figure="Villain", target="Hero", **keys)


def release(position, by, **keys):
    return ask(position, ask="release", figure="Villain", by=by, **keys)


def test_a_seed_gives_the_same_crowd_on_every_python():
    # The Mersenne Twister, seeded with 7, begins 0.324, 0.151, 0.651, 0.072: dice 2, 1, 4, 1.
    assert ask(board(), ask="crowd", seed=7).facts["squares"][:4] == ["H4", "J4", "H5", "L5"]
    assert ask(board(), ask="crowd", seed=7, sparse=True).facts["squares"][:2] == ["D4", "K4"]


def test_a_seed_fills_the_rows_clear_of_the_starting_areas():
    position = board(size="16x12", starts={"blue": "C12:N12", "red": "C1:N3"})
    squares = ask(position, ask="crowd", seed=0).facts["squares"]
    assert [int(square[1:]) for square in squares] == sorted([*range(5, 11)] * 2)


def test_a_large_crowd_tells_blocked_squares_from_those_off_the_map():
    # A red 6 counts to column N, past the edge. A blue 1 counts to column H.
    dice = {str(row): [6, 1] for row in range(4, 14)}
    position = {"map": {"size": "12x24", "blocking": "H4:H5"}}
    text = ask(position, ask="crowd", dice=dice).text
    assert text.endswith("skipping 2 blocked squares and 10 squares off the map.")


def test_dice_for_a_starting_row_are_not_used():
    ruling = ask(board(), ask="crowd", dice={"3": [1, 1], "21": [6, 6]})
    assert ruling.facts["squares"] == ["C21", "N21"]
    assert "starting-row" in codes(ruling.notes)


def test_a_narrow_map_loses_what_falls_off_it_unless_the_spine_moves():
    narrow, dice = {"map": {"size": "10x6"}}, {"2": [3, 2]}
    assert ask(narrow, ask="crowd", dice=dice).facts["squares"] == ["G2"]
    assert ask(narrow, ask="crowd", dice=dice, spine="E").facts["squares"] == ["D2", "H2"]


def test_a_second_crowd_takes_new_names():
    crowd = {"ask": "crowd", "dice": {"10": [1, 1]}}
    second = {**crowd, "dice": {"10": [1, 2]}, "after": True}
    panels = [crowd, second, {"ask": "flee", "roll": 1, "after": True}]
    moved = clixdraw.rule({**board(), "panels": panels})[2].facts["to"]
    assert moved == {"Bystander 1": ["I9"], "Bystander 2": ["H9"], "Bystander 3": ["G9"]}


@pytest.mark.parametrize(
    ("rules", "map", "end"),
    [
        ("2019", {"hindering": "H10"}, "H8"),
        ("2019", {"water": "A9:P9"}, "H9"),
        ("2021", {"hindering": "A9:P10"}, "H7"),
        ("2019", {"walls": "A9:P9|A10:P10"}, "H13"),
        ("2023", {"levels": {"2": "A9:P9"}}, "H13"),
        ("2019", {"levels": {"2": "A1:P9"}, "stairs": "H9|H10"}, "H7"),
        ("2019", {"exits": "P10"}, "K10"),
    ],
)
def test_terrain_and_exits_decide_where_a_bystander_runs(rules, map, end):
    position = {**board(bystander("H10"), **map), "rules": rules}
    assert ask(position, ask="flee", roll=3).facts["to"] == {"Ann": [end]}


def test_a_figure_in_the_alley_holds_a_bystander_up():
    ruling = ask(board(bystander("H6"), hero("H4"), blocking="G3:G6 I3:I6"), ask="flee", roll=2)
    assert ruling.facts["to"] == {"Ann": ["H5"]}
    assert "held up by Hero" in ruling.text


def test_with_no_exit_a_bystander_only_keeps_away():
    position = {"map": {"size": "7x1"}, "figures": [bystander("C1"), hero("B1")]}
    ruling = ask(position, ask="flee", roll=2)
    assert ruling.facts["to"] == {"Ann": ["E1"]}
    assert "no-exits" in codes(ruling.notes)


def test_a_bystander_leaves_by_the_nearest_exit_square_however_near_a_figure():
    facts = ask(board(bystander("C21"), hero("H15")), ask="flee", roll=4).facts
    assert (facts["to"], facts["escaped"]) == ({"Ann": ["C23"]}, ["Ann"])


def test_a_large_crowd_is_drawn_where_it_ends():
    panels = [{"ask": "crowd", "seed": 3}, {"ask": "flee", "roll": 4, "after": True}]
    shown = words(clixdraw.render({**board(hero("H15")), "panels": panels}))
    assert "How many escape there" in shown
    assert "Runs" not in shown


def plain_flight(crowd, heroes, blocking, roll, columns, rows):
    """BY-11 to BY-15 by flooding, with the top and bottom rows as exits."""
    floor = set(itertools.product(range(columns), range(rows))) - set(blocking)
    exits = {at for at in floor if at[1] in (0, rows - 1)}

    def flood(sources, allowed, most, last=frozenset()):
        steps = dict.fromkeys(sources, 0)
        for step in range(most):
            for x, y in [at for at in steps if steps[at] == step and at not in last]:
                for a, b in itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1)):
                    if (a, b) in allowed and {(x, b), (a, y)} & floor:
                        steps.setdefault((a, b), step + 1)
        return steps

    to_exit, standing, ends = flood(exits, floor, 30), set(crowd), {}
    for x, y in sorted(crowd, key=lambda at: (min(at[1], rows - 1 - at[1]), at[1], at[0])):
        standing.remove((x, y))
        steps = flood([(x, y)], floor - standing - set(heroes), roll, exits)
        ranked = [
            (
                to_exit.get(at, math.inf),
                steps[at] if at in exits else 0,
                -round(min(math.dist(at, other) for other in heroes), 9),
                *(steps[at], abs(at[0] - x), abs(at[1] - y), at),
            )
            for at in steps
        ]
        ends[x, y] = min(ranked)[-1]
        standing |= {ends[x, y]} - exits
    return ends, [start for start, end in ends.items() if end in exits]


@pytest.mark.parametrize("seed", range(40))
def test_a_crowd_flees_as_a_plain_flood_says(seed):
    def name(at):
        return f"{'ABCDEF'[at[0]]}{at[1] + 1}"

    chance = random.Random(seed)
    squares = chance.sample(list(itertools.product(range(6), range(12))), 32)
    crowd, heroes, blocking, roll = squares[:10], squares[10:12], squares[12:], chance.randint(1, 6)
    figures = [bystander(name(at), f"From {name(at)}") for at in crowd]
    figures += [{"name": f"Hero {name(at)}", "at": name(at)} for at in heroes]
    map = {"size": "6x12", "exits": "A1:F1 A12:F12", "blocking": [name(at) for at in blocking]}
    facts = ask({"map": map, "figures": figures}, ask="flee", roll=roll).facts
    ends, escaped = plain_flight(crowd, heroes, blocking, roll, 6, 12)
    assert facts["to"] == {f"From {name(start)}": [name(end)] for start, end in ends.items()}
    assert facts["escaped"] == [f"From {name(start)}" for start in escaped]


@pytest.mark.parametrize(
    ("figures", "reason"),
    [
        ([holder("D10", hostage=False), hero("D14")], "no-hostage"),
        ([holder("D10", abilities=[]), hero("D14")], "ability"),
        ([holder("D10"), hero("D14", team="red")], "not-opponent"),
        ([holder("D10"), hero("D14", role="villain", hostage=True)], "hostage"),
        ([holder("D10", range=10), hero("D17")], "out-of-range"),
        ([holder("D10"), hero("D14"), bystander("D12")], "no-line"),
    ],
)
def test_what_prevents_a_throw(figures, reason):
    ruling = throw(board(*figures))
    assert codes(ruling.reasons) == [reason]
    assert (ruling.facts["landing"], ruling.facts["incapacitated"]) == ([], False)


def test_a_diagonal_throw_rules_out_only_the_square_that_it_crosses():
    landing = throw(board(holder("A8", range=0), hero("D11"), blocking="E10:E12")).facts["landing"]
    assert landing == ["D10", "C11", "C12", "D12"]


def test_a_hostage_with_no_room_lands_on_the_nearest_free_square():
    position = {"map": {"size": "7x1"}, "figures": [holder("A1"), hero("D1"), bystander("E1")]}
    assert throw(position).facts["landing"] == ["F1"]


@pytest.mark.parametrize(("before", "after"), [(0, 1), (1, 2), (2, 2)])
def test_the_catcher_takes_a_token_up_to_two(before, after):
    assert throw(board(holder("D10"), hero("D14", tokens=before))).facts["tokens"] == after


@pytest.mark.parametrize(("lands_on", "running"), [("D15", {"Hostage 1": ["D16"]}), (None, {})])
def test_after_a_throw_the_hostage_is_where_it_was_picked_to_be(lands_on, running):
    panels = [
        {"ask": "throw", "figure": "Villain", "target": "Hero", "lands_on": lands_on},
        {"after": True, "ask": "attack", "figure": "Hero", "target": "Villain", "kind": "range"},
        {"after": True, "ask": "flee", "roll": 1, "figures": {"Hero": {"at": None}}},
    ]
    position = board(holder("D10"), hero("D14"), blocking="C16 E16")
    _, shot, flight = clixdraw.rule({**position, "panels": panels})
    assert (shot.verdict, flight.facts["to"]) == ("legal", running)


@pytest.mark.parametrize(
    ("by", "keys", "reasons"),
    [
        ("damage", {"damage": 1, "rescuer": "Hero"}, []),
        ("damage", {"damage": 0}, ["no-damage"]),
        ("damage", {"rescuer": "Hero", "figures": {"Hero": {"role": "villain"}}}, ["not-hero"]),
        ("damage", {"figures": {"Villain": {"hostage": False}}}, ["no-hostage"]),
        ("critical-miss", {"roll": 2}, []),
        ("critical-miss", {"roll": 3}, ["roll"]),
        ("knock-out", {}, []),
        ("roll", {"roll": 6, "lands_on": "E10"}, ["landing"]),
        ("rescue", {"rescuer": "Hero", "to": "H10"}, []),
        ("rescue", {"rescuer": "Hero", "to": "J10", "roll": 6}, ["too-far"]),
        ("rescue", {"rescuer": "Hero", "to": "H10", "map": {"walls": "D10|E10"}}, ["not-adjacent"]),
    ],
)
def test_what_frees_a_hostage(by, keys, reasons):
    ruling = release(board(holder("D10", tokens=2), hero("E10", speed=4)), by, **keys)
    assert (ruling.verdict, codes(ruling.reasons)) == ("no" if reasons else "yes", reasons)


def test_a_rescuer_breaks_away_by_its_own_roll_and_frees_its_own_square():
    position = board(holder("D10", tokens=2), hero("E10", abilities="plasticity"))
    ruling = release(position, "rescue", rescuer="Hero", roll=2, to="F10")
    assert ruling.verdict == "yes"
    assert "E10" in ruling.facts["landing"]


@pytest.mark.parametrize(
    ("panel", "message"),
    [
        ({"ask": "crowd"}, 'a crowd needs "dice"'),
        ({"ask": "crowd", "seed": 1, "dice": {"4": [1, 1]}}, "Keep one"),
        ({"ask": "crowd", "dice": {"4": [7, 1]}}, "from 1 to 6"),
        ({"ask": "crowd", "dice": {"4": [[1, 2], 3]}}, "is not a row's dice"),
        ({"ask": "crowd", "dice": {"25": [1, 1]}}, "row 25 is off the map"),
        ({"ask": "crowd", "dice": {"4": [1, 1]}, "sparse": True}, "a sparse crowd rolls two"),
        ({"ask": "crowd", "seed": 1, "spine": "Q"}, "a letter from A to P"),
        ({"ask": "flee", "roll": 7}, "from 1 to 6"),
        ({"ask": "throw", "figure": "Villain", "target": "A9"}, "no figure is on A9"),
        ({"ask": "release", "figure": "Villain", "by": "roll"}, 'needs its "roll"'),
        ({"ask": "release", "figure": "Villain", "by": "rescue"}, 'needs a "rescuer"'),
        ({"ask": "release", "figure": "Villain", "by": "damage", "to": "A9"}, "has no part"),
    ],
)
def test_bad_input_is_explained(panel, message):
    assert message in faults({**board(holder("D10")), "panels": [panel]})


@pytest.mark.parametrize("quiz", [False, True])
@pytest.mark.parametrize(
    "panel",
    [
        {"ask": "crowd", "dice": {"2": [1, 1]}},
        {"ask": "flee", "roll": 1},
        {"ask": "throw", "figure": "Brute", "target": "Hero"},
        {"ask": "release", "figure": "Brute", "by": "damage"},
    ],
    ids=lambda panel: panel["ask"],
)
def test_every_picture_says_that_these_are_house_rules(panel, quiz):
    figures = [{"name": "Brute", "at": "A1"}, {"name": "Hero", "at": "C1"}]
    position = {"map": {"size": "16x3"}, "figures": figures, "panels": [panel]}
    assert "house rules" in words(clixdraw.render(position, quiz=quiz))


def test_a_map_with_no_open_row_says_why_it_gets_no_crowd():
    ruling = ask({"map": {"starts": {"blue": "A1:B24"}}}, ask="crowd", seed=1)
    assert ruling.text.startswith("Every row is in or next to a starting area")
