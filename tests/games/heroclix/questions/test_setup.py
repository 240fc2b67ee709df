import random
from functools import cache

import pytest

import clixdraw
from clixdraw import limits
from tests.games.heroclix.plain_world import block, names
from tests.support import ask, codes, faults, words

STARTS = {"blue": "F23:K24", "red": "F1:K2"}
BASES = [(2, 3), (1, 4), (2, 2), (1, 3), (1, 2), (1, 1)]


def setup(figures, starts=STARTS, size="16x24", rules=2019, terrain=None, **question):
    board = {"rules": rules, "map": {"size": size, "starts": starts, **(terrain or {})}}
    return ask({**board, "figures": figures}, ask="setup", **question)


def brutes(count, **keys):
    return {"name": "Brute", "base": "2x2", "count": count, **keys}


def brute_force(force, areas, rests):
    """The fullest filling of `areas[0]`, then the best outcome: (most placed, least growth)."""

    @cache
    def outcomes(index, used):
        """Every (placed, inside, growth) that the bases from `index` on can reach."""
        if index == len(force):
            return {((0,) * len(BASES), (0,) * len(BASES), 0)}
        results = set(outcomes(index + 1, used))
        one = [base == force[index] for base in BASES]
        for x, y in areas[-1]:
            for spot in {block(x, y, *force[index]), block(x, y, *force[index][::-1])}:
                if spot <= areas[-1] and rests(spot) and not spot & used:
                    step = next(n for n, area in enumerate(areas) if spot <= area)
                    for placed, inside, growth in outcomes(index + 1, used | spot):
                        placed = tuple(map(sum, zip(placed, one, strict=True)))
                        if step == 0:
                            inside = tuple(map(sum, zip(inside, one, strict=True)))
                        results.add((placed, inside, max(growth, step)))
        return results

    return max(outcomes(0, frozenset()), key=lambda o: (o[1], o[0], -o[2]))


@pytest.mark.parametrize("seed", range(120))
def test_packing_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    printed = block(1, 1, rng.choice([2, 3]), 2)
    areas = [printed]
    for column in [*range(max(printed)[0] + 1, 5), 0]:
        areas.append(areas[-1] | block(column, 1, 1, 2))
    areas.append(block(0, 0, 5, 3))
    blocking = set(rng.sample(sorted(areas[-1]), rng.choice([0, 1, 2])))
    x, y = rng.randrange(4), rng.randrange(3)
    wall = {(x, y), (x + 1, y)}
    force = sorted(rng.choices(BASES, [1, 1, 3, 1, 4, 3], k=rng.randint(2, 5)), key=BASES.index)

    placed, inside, growth = brute_force(force, areas, lambda s: not s & blocking and not wall <= s)
    figures = [{"name": f"Piece {n}", "base": list(base)} for n, base in enumerate(force)]
    terrain = {"blocking": names(blocking), "walls": "|".join(names(wall))}
    facts = setup(figures, {"blue": names(printed)}, "5x3", terrain=terrain).facts

    def counts(bases):
        return tuple(sum(force[int(n[-1])] == base for n in bases) for base in BASES)

    squares = [square for base in facts["placed"].values() for square in base]
    assert len(squares) == len(set(squares))
    assert set(squares) <= set(facts["areas"]["blue"]) - set(names(blocking))
    assert counts(facts["placed"]) == placed
    assert (
        counts([n for n, base in facts["placed"].items() if set(base) <= set(names(printed))])
        == inside
    )
    assert facts["columns"] + facts["rows"] == (len(areas) - 1 if facts["knocked_out"] else growth)


def test_single_bases_fill_the_printed_area_before_a_left_over_may_use_it():
    narrow = {"blue": "F23:J24"}
    assert setup([brutes(3)], narrow).facts["columns"] == 1
    assert setup([brutes(3), {"name": "Scout"}], narrow).facts["columns"] == 2


def test_growth_one_step_at_a_time():
    first, second, third = (setup([brutes(4)], step=step) for step in (0, 1, 5))
    assert (first.verdict, first.facts["columns"], first.facts["waiting"]) == (
        "expands",
        0,
        ["Brute 4"],
    )
    assert (second.facts["columns"], second.facts["knocked_out"]) == (1, [])
    assert (third.facts["columns"], third.facts["waiting"]) == (2, [])


def test_the_first_player_may_reposition_only_if_a_later_one_caused_the_growth():
    assert codes(setup([brutes(4, team="red")]).notes) == ["reposition", "setup-only"]
    assert codes(setup([brutes(4, team="red")], first="red").notes) == ["setup-only"]


def test_the_last_listed_of_equal_bases_is_knocked_out():
    ruling = setup([brutes(3)], {"blue": "A1:B2"}, "4x2")
    assert (ruling.verdict, ruling.facts["knocked_out"]) == ("overflows", ["Brute 3"])


def test_a_corner_area_is_seated_along_its_longer_side():
    assert "B1" in setup([brutes(3)], {"blue": "A2:B5"}, "8x5").facts["areas"]["blue"]
    assert "D4" in setup([brutes(2)], {"blue": "A4:B5"}, "8x5").facts["areas"]["blue"]


@pytest.mark.parametrize(
    ("places", "reasons"),
    [
        ("F23:G24 H23:I24 J23:K24 L23:M24", []),
        ("F23:G24 H23:I24 J23:K24 M23:N24", ["outside"]),
        ("F23:G24 H23:I24 J23:K24 F21:G22", ["outside"]),
        ("G23:H24 I23:J24 K23:L24", ["outside", "not-full"]),
    ],
)
def test_a_players_own_arrangement(places, reasons):
    figures = [{"name": f"Brute {n}", "at": at} for n, at in enumerate(places.split())]
    assert codes(setup(figures).reasons) == reasons


def test_a_placed_figure_that_spoils_the_filling_is_not_full():
    assert codes(setup([{"name": "Early", "at": "G23:H24"}, brutes(2)]).reasons) == ["not-full"]


def test_a_player_may_use_the_room_that_the_opponent_earned():
    assert setup([brutes(4), {"name": "Guard", "team": "red", "at": "D1"}]).verdict == "expands"


def test_special_objects_go_as_far_as_they_can():
    ruling = setup([brutes(1)], {"blue": "A6:C7", "red": "A1:C2"}, "3x7")
    assert ruling.facts["special_objects"] == ["A4", "B4", "C4"]


def test_2023_forces_line_up_on_the_edges_long_side_back():
    figures = [{"name": "Truck", "base": "2x4"}, {"name": "Guard", "team": "red"}]
    facts = ask({"rules": 2023, "figures": figures}, ask="setup").facts
    assert facts["areas"] == {
        "blue": names(sorted(block(0, 15, 16, 1))),
        "red": names(sorted(block(0, 0, 16, 1))),
    }
    assert set(facts["placed"]["Truck"]) == set(names(block(0, 14, 4, 2)))


def test_2023_a_full_edge_earns_a_row():
    facts = ask({"rules": 2023, "figures": [{"name": "Scout", "count": 17}]}, ask="setup").facts
    assert (facts["columns"], facts["rows"]) == (0, 1)


def plain_growth(box, width, height, singles):
    """Rulebook 4.3b for one box on a map's edge: (columns, rows, area) for so many single bases."""
    xs, ys = {x for x, _ in box}, {y for _, y in box}
    edges = {
        "bottom": (width, len(xs), height - 1 in ys),
        "top": (width, len(xs), 0 in ys),
        "left": (height, len(ys), 0 in xs),
        "right": (height, len(ys), width - 1 in xs),
    }
    touched = [edge for edge in edges if edges[edge][2]]
    edge = min(touched, key=lambda edge: (edges[edge][0], -edges[edge][1]))
    length, along, _ = edges[edge]
    depth, area, columns, rows = len(box) // along, len(box), 0, 0
    by_rows = width == height == 16 and len(touched) == 1
    while area < singles:
        if along + columns < length and not by_rows:
            columns, area = columns + 1, area + depth
        else:
            rows, area = rows + 1, area + length
    return columns, rows, area


@pytest.mark.parametrize("seed", range(60))
def test_2023_growth_agrees_with_the_plain_rule(seed):
    rng = random.Random(seed)
    width, height = rng.choice([(16, 16), (16, 24), (24, 16), (24, 24)])
    wide, deep = rng.randint(1, 5), rng.randint(1, 5)
    x, y = rng.choice([0, width - wide]), rng.choice([0, height - deep])
    x, y = rng.choice([(x, y), (x, y), (x, 6), (6, y)])
    box, singles = block(x, y, wide, deep), rng.randint(1, 90)
    force = [{"name": "Scout", "count": singles}]
    facts = setup(force, {"blue": names(box)}, f"{width}x{height}", 2023).facts
    grown = facts["columns"], facts["rows"], len(facts["areas"]["blue"])
    assert grown == plain_growth(box, width, height, singles)


@pytest.mark.parametrize(
    ("given", "opposite"), [("A1:A16", "P1 P16"), ("A1:P1", "A16 P16"), ("A16:P16", "A1 P1")]
)
def test_2023_a_whole_edge_leaves_the_other_team_the_opposite_one(given, opposite):
    figures = [{"name": "Scout"}, {"name": "Thug", "team": "gang"}]
    area = setup(figures, {"blue": given}, "16x16", 2023, first="gang").facts["areas"]["gang"]
    assert (len(area), f"{area[0]} {area[-1]}") == (16, opposite)


@pytest.mark.parametrize(("rules", "given"), [(2021, "A1:A16"), (2023, "A1:A15")])
def test_no_other_area_implies_the_opponents(rules, given):
    map = {"size": "16x16", "starts": {"blue": given}}
    board = {"rules": rules, "map": map, "figures": [{"name": "Thug", "team": "red"}]}
    assert 'team "red" has no area' in faults({**board, "panels": [{"ask": "setup"}]})


def test_a_corner_box_keeps_its_longer_side_before_2023():
    force, starts = [{"name": "Scout", "count": 9}], {"blue": "A21:B24"}
    assert "A20" in setup(force, starts, rules=2021).facts["areas"]["blue"]
    assert "C21" in setup(force, starts, rules=2023).facts["areas"]["blue"]


def test_figures_keep_their_names_and_only_copies_are_numbered():
    figures = [
        {"name": "Truck", "base": "2x2"},
        brutes(3),
        {"name": "Ace", "at": "G1", "team": "red"},
    ]
    board = {"map": {"starts": STARTS}, "figures": figures, "panels": [{"ask": "setup"}]}
    shown = words(clixdraw.render(board))
    assert "Blue’s order of placing: Truck and Brute ×3." in shown
    assert all(name in shown for name in ("Brute 1", "Brute 2", "Brute 3"))
    assert shown.count("Truck") == 2
    assert "Ace" in shown
    assert "Red’s order" not in shown


def test_a_giant_may_start_on_two_levels_where_others_need_a_column():
    terrain = {"levels": {"2": "F23:F24"}}
    assert setup([brutes(3)], terrain=terrain).facts["columns"] == 1
    assert (
        setup(
            [brutes(2), {"name": "Giant", "base": "2x2", "size": "giant"}], terrain=terrain
        ).verdict
        == "fits"
    )


@pytest.mark.parametrize(
    ("rules", "ability", "verdict"),
    [(2023, "flight", "fits"), (2023, "leap-climb", "expands"), (2021, "flight", "expands")],
)
def test_in_2023_a_flier_may_start_on_two_levels_too(rules, ability, verdict):
    force = [brutes(2), {"name": "Jet", "base": "2x2", "abilities": ability}]
    assert setup(force, rules=rules, terrain={"levels": {"2": "F23:F24"}}).verdict == verdict


def test_after_setup_the_figures_stand_where_they_were_placed():
    board = {"map": {"starts": STARTS}, "figures": [brutes(2, speed=2)]}
    board["panels"] = [
        {"ask": "setup"},
        {"after": True, "ask": "adjacent", "figure": "Brute 1", "target": "Brute 2"},
    ]
    assert clixdraw.rule(board)[1].verdict == "yes"


def test_a_spent_budget_is_an_error_and_never_a_verdict(monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_STATES", 5)
    board = {"map": {"starts": STARTS}, "figures": [brutes(9)], "panels": [{"ask": "setup"}]}
    assert "limit of 5 search states" in faults(board)
