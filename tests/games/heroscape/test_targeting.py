"""Adjacency, range, sight and dice."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
import shapely

import clixdraw
from clixdraw.games.heroscape.rules.dice import odds
from clixdraw.games.heroscape.rules.sight import cast
from clixdraw.games.heroscape.rules.solids import Solid
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell
from tests.games.heroscape.boards import aim, board, enemy, figure, rules
from tests.support import codes

ARCHER = figure("Archer", "A1", range=6, attack=2)


def marro(at, **keys):
    return enemy("Marro", at, 4, defense=3, **keys)


def test_the_higher_figures_height_does_not_matter():
    position = board("2x1", figure("Tall", "A1", 9), enemy("Tiny", "B1", 1), levels={9: "B1"})
    assert aim(position, "adjacent").verdict == "yes"


@pytest.mark.parametrize(("height", "verdict"), [(6, "no"), (7, "yes")])
def test_both_must_be_strictly_taller_than_a_wall(height, verdict):
    walls = [{"kind": "ruin", "at": "A1|B1"}]
    position = board("2x1", figure("P", "A1", height), enemy("Q", "B1", 9), walls=walls)
    assert aim(position, "adjacent").verdict == verdict


def test_figures_in_one_column_are_one_apart_but_not_adjacent():
    position = board(
        "1x1", {**ARCHER, "at": "A1@1"}, marro("A1@8"), decks=[{"at": "A1", "level": 8}]
    )
    assert aim(position, "adjacent").verdict == "no"
    line = aim(position, "line")
    assert (line.verdict, line.facts["range"]) == ("blocked", 1)


def test_range_goes_round_a_gap():
    assert aim(board("3x2", ARCHER, marro("C1"), empty="B1 C2"), "line").facts["range"] == 3
    island = aim(board("3x1", ARCHER, marro("C1"), empty="B1"), "attack")
    assert (codes(island.reasons), island.facts["range"]) == (["out-of-range"], None)


def test_range_counts_between_the_nearest_ends():
    position = board("8x1", {**ARCHER, "at": "A1 B1"}, marro("G1 H1"))
    assert aim(position, "line").facts["range"] == 5
    assert aim(position, "line", target="H1").facts["range"] == 6


def test_only_a_ranged_figure_may_attack_a_neighbour_out_of_reach():
    def attack(range):
        return aim(
            board("2x1", {**ARCHER, "range": range}, marro("B1"), levels={6: "B1"}), "attack"
        )

    assert codes(attack(1).reasons) == ["not-adjacent"]
    assert attack(6).verdict == "legal"


@pytest.mark.parametrize(("range", "verdict"), [(3, "illegal"), (4, "legal")])
def test_ivor_lengthens_a_range_of_four_or_more(range, verdict):
    figures = {**ARCHER, "range": range}, marro("G1"), figure("Friend", "A3")
    assert aim(board("7x3", *figures, glyphs={"Ivor": "A3"}), "attack").verdict == verdict


@pytest.mark.parametrize(
    ("map", "keys", "dice"),
    [
        ({"glyphs": {"Astrid": "A1", "Glyph of Gerda": "D1"}}, {}, (3, 4)),
        ({"glyphs": {"Gerda": "A1", "Astrid": "D1"}}, {}, (2, 3)),
        ({"shadow": "D1", "levels": {1: "D1"}}, {}, (2, 4)),
        ({"obstacles": [{"kind": "palm", "at": "E1", "height": 14}]}, {}, (2, 4)),
        ({"obstacles": [{"kind": "palm", "at": "E1", "height": 14}]}, {"special": True}, (2, 3)),
        ({"levels": {2: "A1"}}, {"special": True}, (2, 3)),
        ({"water": "D1"}, {}, (3, 3)),
    ],
)
def test_bonus_dice(map, keys, dice):
    facts = aim(board("5x1", ARCHER, marro("D1"), **map), "attack", **keys).facts
    assert (facts["attack_dice"], facts["defense_dice"]) == dice


@pytest.mark.parametrize(("attack", "defense"), [(0, 2), (1, 0), (2, 3), (3, 2)])
def test_odds_match_a_count_of_every_roll(attack, defense):
    rolls = list(product("SSSHH-", repeat=attack + defense))
    wounds = Counter(max(0, r[:attack].count("S") - r[attack:].count("H")) for r in rolls)
    assert odds(attack, defense) == [Fraction(wounds[n], len(rolls)) for n in range(attack + 1)]


def test_wounds_add_up_until_a_figure_is_destroyed():
    blow = {"ask": "attack", "figure": "Archer", "target": "Marro", "skulls": 2, "shields": 0}
    panels = [blow, {**blow, "after": True}, {"after": True}]
    loaded = clixdraw.load({**board("2x1", ARCHER, marro("B1", life=3)), "panels": panels})
    tokens = [[f.tokens for f in panel.position.figures] for panel in loaded.panels]
    assert tokens == [[0, 0], [0, 2], [0]]


def line(**map):
    return aim(board("5x3", {**ARCHER, "at": "A2"}, marro("E2"), **map), "line")


@pytest.mark.parametrize(
    ("map", "verdict"),
    [
        ({"empty": "B1:D3"}, "clear"),
        ({"decks": [{"at": "C1:C3", "level": 9}]}, "clear"),
        ({"levels": {5: "C1:C3"}}, "unsure"),
        ({"levels": {6: "C1:C3"}}, "blocked"),
        ({"obstacles": [{"kind": "castle", "at": "C1:C3", "height": 10}]}, "blocked"),
        ({"obstacles": [{"kind": "castle", "at": "C1:C3"}]}, "unsure"),
        ({"obstacles": [{"kind": "palm", "at": "C2", "height": 14}]}, "unsure"),
        ({"walls": [{"kind": "ruin", "at": "B1:B3|C1:C3"}]}, "unsure"),
        ({"walls": [{"kind": "stone", "at": "B1:B3|C1:C3", "height": 8}]}, "blocked"),
        ({"walls": [{"kind": "stone", "at": "B1:B3|C1:C3"}]}, "clear"),
    ],
)
def test_the_three_verdicts_of_sight(map, verdict):
    assert line(**map).verdict == verdict


def test_no_ray_slips_along_the_seam_between_two_stacks():
    position = board("3x3", {**ARCHER, "at": "B1"}, marro("B3"), levels={9: "A2:B2"})
    assert aim(position, "line").verdict == "blocked"


def test_a_figure_in_the_way_is_never_sure_to_block():
    position = board("5x1", ARCHER, marro("E1"), figure("Giant", "C1", 12))
    attack = aim(position, "attack")
    assert (attack.verdict, codes(attack.notes)) == ("legal", ["unsure"])
    assert codes(aim(position, "attack", sight=False).reasons) == ["no-line"]
    assert aim(position, "line", sight=True).verdict == "clear"


def test_a_board_may_give_the_target_point_and_hit_zone():
    ridge = {"levels": {5: "C1"}}
    assert (
        aim(board("5x1", {**ARCHER, "eye": 1}, marro("E1"), **ridge), "line").verdict == "blocked"
    )
    tall = marro("E1", hit_zone=[5, 8])
    assert aim(board("5x1", ARCHER, tall, **ridge), "line").verdict == "clear"


def test_a_bare_hex_is_asked_about_with_a_figure_imagined_on_it():
    ruling = aim(board("3x1", ARCHER), "line", target="C1")
    assert (ruling.verdict, codes(ruling.notes)[0]) == ("clear", "imagined-target")
    assert "HS-LOS-12" in rules(ruling.notes)


@pytest.mark.parametrize("seed", range(20))
def test_shadows_agree_with_marching_along_each_ray(seed):
    chance = random.Random(seed)
    start, end, eye = (
        (0.5, chance.uniform(0.5, 2)),
        (6.5, chance.uniform(0.5, 2)),
        chance.uniform(2, 7),
    )
    solids = []
    for cell in (Cell(x, y) for x in range(1, 5) for y in range(3) if chance.random() < 0.5):
        low = chance.choice((0, 0, 6))
        solids.append(Solid(hex.hexagon(cell), low, low + chance.randint(1, 4), "ground", (cell,)))
    seen = cast(start, eye, end, (0, 10), solids).seen
    shares = [n / 2000 for n in range(2001)]
    points = [[a + (b - a) * t for a, b in zip(start, end, strict=True)] for t in shares]
    crossed = [
        (solid, t)
        for solid in solids
        for t, is_in in zip(shares, shapely.contains_xy(solid.outline, points), strict=True)
        if is_in
    ]
    for level in (n / 2 + 0.25 for n in range(20)):
        if all(abs(level - edge) > 0.05 for span in seen for edge in span):
            is_hidden = any(s.low <= eye + (level - eye) * t <= s.high for s, t in crossed)
            assert is_hidden != any(low < level < high for low, high in seen)
