"""Moves, one rule at a time."""

import pytest

import clixdraw
from tests.games.heroscape.boards import board, enemy, figure, move, rules
from tests.support import ask, codes

FINN = figure("Finn", "A1", speed=5)
FLYER = figure("Raelin", "A1", speed=6, abilities="flying")
DOUBLE = figure("Grimnak", "A1 B1", 11, speed=6)


@pytest.mark.parametrize(
    ("drop", "dice", "d20"),
    [(4, 0, False), (5, 1, False), (14, 1, False), (15, 3, False), (24, 3, False), (25, 0, True)],
)
def test_falls_grow_at_ten_and_twenty_beyond_height(drop, dice, d20):
    facts = move(board("2x1", FINN, levels={1 + drop: "A1"}), to="B1").facts
    assert (facts["cost"], facts["fall_dice"], facts["d20"]) == (1, dice, d20)


def test_each_fall_is_rolled_for():
    ruling = move(board("3x1", FINN, levels={11: "A1", 6: "B1"}), to="C1")
    assert ruling.facts["fall_dice"] == 2
    assert "HS-FALL-5" in rules(ruling.notes)


@pytest.mark.parametrize(
    ("terrain", "cost"),
    [
        ("snow", 2),
        ("heavy_snow", 3),
        ("ice", 3),
        ("slippery_ice", 4),
        ("swamp_water", 3),
        ("shadow", 3),
    ],
)
def test_the_cost_of_crossing(terrain, cost):
    ruling = move(board("3x1", FINN, **{terrain: "B1"}), to="C1")
    assert (ruling.verdict, ruling.facts["cost"]) == ("legal", cost)


@pytest.mark.parametrize("stop", [{"water": "B1"}, {"lava": "B1"}, {"glyphs": {"Gerda": "B1"}}])
def test_what_ends_a_move_leaves_no_route_beyond(stop):
    ruling = move(board("3x1", FINN, **stop), to="C1")
    assert codes(ruling.reasons) == ["no-route", "must-stop"]
    assert ruling.facts["cost"] is None


def test_a_treasure_glyph_is_no_stop():
    assert move(board("3x1", FINN, glyphs={"Treasure": "B1"}), to="C1").verdict == "legal"


def test_a_longer_way_by_road_may_be_the_only_legal_one():
    walker = figure("Finn", "A1", speed=2)
    ruling = move(board("4x2", walker, road="A1 A2:C2 D1"), to="D1")
    assert (ruling.verdict, ruling.facts["cost"], ruling.facts["speed"]) == ("legal", 4, 5)


def test_the_road_bonus_needs_the_starting_space_and_feet():
    assert codes(move(board("9x1", FINN, road="B1:I1"), to="G1").reasons) == ["too-far"]
    assert move(board("9x1", FLYER, road="A1:I1"), to="I1").facts["flying"] is False
    assert move(board("9x1", FLYER, road="A1:I1"), to="I1", fly=True).verdict == "illegal"


def test_valda_serves_the_army_but_not_the_figure_that_leaves_it():
    friend = figure("Friend", "I1")
    assert move(board("9x1", FINN, friend, glyphs={"Valda": "I1"}), to="H1").verdict == "legal"
    assert move(board("9x1", FINN, glyphs={"Valda": "A1"}), to="G1").verdict == "illegal"


def test_a_stone_wall_costs_two_from_its_tile_and_three_from_outside():
    walls = [{"kind": "stone", "at": "A1|B1"}]
    assert move(board("2x1", FINN, levels={2: "A1"}, walls=walls), to="B1").facts["cost"] == 3
    assert move(board("2x1", FINN, levels={2: "B1"}, walls=walls), to="B1").facts["cost"] == 4


def test_a_fall_beyond_a_wall_is_measured_from_its_top():
    walled = board("2x1", FINN, levels={4: "A1"}, walls=[{"kind": "stone", "at": "A1|B1"}])
    assert move(walled, to="B1").facts["fall_dice"] == 1


def test_a_ruin_is_not_crossed_and_a_high_battlement_is_passed_under():
    ruin = board("2x1", FINN, walls=[{"kind": "ruin", "at": "A1|B1"}])
    assert codes(move(ruin, path="A1 B1").reasons) == ["blocked"]
    high = board("2x1", FINN, walls=[{"kind": "battlement", "at": "A1|B1", "level": 12}])
    assert move(high, to="B1").facts["cost"] == 1


def test_only_an_unengaged_friend_may_be_passed():
    friend = figure("Friend", "B1")
    assert move(board("3x2", FINN, friend), path="A1 C1").verdict == "legal"
    assert codes(move(board("3x2", FINN, friend, enemy("X", "B2")), path="A1 C1").reasons) == [
        "blocked"
    ]
    assert codes(move(board("3x1", FINN, enemy("X", "B1")), path="A1 C1").reasons) == ["blocked"]
    assert codes(move(board("3x1", FINN, enemy("X", "B1")), to="B1").reasons) == ["occupied"]


def test_a_friend_in_water_cannot_be_passed():
    ruling = move(board("3x1", FINN, figure("Friend", "B1"), water="B1"), path="A1 C1")
    assert codes(ruling.reasons) == ["must-stop"]


def test_an_enemy_passed_on_the_way_attacks_and_a_safer_way_is_named():
    position = board("5x4", figure("Finn", "A2", speed=5), enemy("X", "C1"))
    ruling = move(position, to="E2")
    assert (ruling.facts["cost"], ruling.facts["leaving_attacks"]) == (4, ["X"])
    safer = move(position, path=list(ruling.notes[0].at))
    assert (safer.verdict, safer.facts["cost"], safer.facts["leaving_attacks"]) == ("legal", 5, [])
    assert "safer-route" not in codes(move(position, to="E2", speed=4).notes)


def test_of_two_cheapest_ways_the_safer_is_taken():
    ruling = move(board("3x3", figure("Finn", "B1", speed=5), enemy("X", "C2")), to="B3")
    assert ruling.facts["path"] == ["B1", "A2", "B3"]


def test_an_enemy_left_twice_rolls_twice():
    ruling = move(board("3x1", figure("Finn", "B1"), enemy("X", "A1")), path="B1 C1 B1 C1")
    assert ruling.facts["leaving_attacks"] == ["X", "X"]


def test_a_flyer_passes_over_all_but_bare_table():
    trees = [{"kind": "tree", "at": "B1"}]
    over = board("6x1", FLYER, enemy("X", "E1"), obstacles=trees, lava="C1", glyphs={"Ivor": "D1"})
    facts = move(over, to="F1").facts
    assert (facts["cost"], facts["d20"], facts["leaving_attacks"]) == (5, False, [])
    assert move(over, to="C1").facts["d20"] is True
    assert "no-route" in codes(move(board("3x1", FLYER, empty="B1"), to="C1").reasons)


def test_a_flyer_walks_round_an_enemy_when_that_costs_no_more():
    position = board("3x2", FLYER, enemy("X", "B1"))
    assert move(position, to="A2").facts["leaving_attacks"] == []
    assert move(position, to="A2", fly=True).facts["leaving_attacks"] == ["X"]


def test_a_flyer_reaches_the_top_of_its_overhang_by_going_out_and_back():
    under = board("2x1", {**FLYER, "at": "A1@1"}, decks=[{"at": "A1", "level": 9}])
    assert move(under, to="A1@9").facts["path"] == ["A1@1", "B1", "A1@9"]


@pytest.mark.parametrize(("level", "verdict"), [(7, "legal"), (6, "illegal")])
def test_headroom_must_equal_height(level, verdict):
    ruling = move(board("3x1", FINN, decks=[{"at": "B1", "level": level}]), path="A1 B1@1 C1")
    assert ruling.verdict == verdict
    assert "HS-FIT-4" in rules(ruling.notes)


def test_a_board_may_say_that_a_miniature_fits():
    low = board("3x1", {**FINN, "headroom": 4}, decks=[{"at": "B1", "level": 6}])
    assert move(low, to="B1@1").verdict == "legal"


def test_no_step_goes_through_a_deck():
    bridge = board("2x1", {**FINN, "at": "A1@7"}, decks=[{"at": "A1:B1", "level": 7}])
    assert codes(move(bridge, path="A1@7 B1@1").reasons) == ["blocked"]
    assert move(bridge, path="A1 B1").facts["to"] == ["B1@7"]


def test_a_double_base_rolls_for_lava_that_it_only_crosses():
    ruling = move(board("5x1", DOUBLE, lava="C1"), to="D1 E1")
    assert (ruling.verdict, ruling.facts["cost"], ruling.facts["d20"]) == ("legal", 4, True)


def test_a_double_base_stops_when_its_leading_end_meets_a_glyph():
    assert move(board("4x1", DOUBLE, glyphs={"Gerda": "C1"}), to="B1 C1").verdict == "legal"
    assert move(board("4x1", DOUBLE, glyphs={"Gerda": "C1"}), to="C1 D1").verdict == "illegal"


def test_a_double_base_is_engaged_until_both_ends_have_left():
    position = board("4x2", DOUBLE, enemy("X", "A2"))
    assert move(position, to="B1 C1").facts["leaving_attacks"] == []
    assert move(position, to="C1 D1").facts["leaving_attacks"] == ["X"]


def test_a_path_may_flip_a_double_base_for_nothing():
    assert move(board("4x1", DOUBLE), path="A1 B1 C1").facts["cost"] == 1


def test_a_double_base_does_not_end_across_a_wall():
    walled = board("4x1", DOUBLE, walls=[{"kind": "stone", "at": "B1|C1"}])
    assert codes(move(walled, to="B1 C1").reasons) == ["no-room"]
    assert move(walled, to="C1 D1").facts["cost"] == 4


def test_reach_tells_which_ends_need_a_roll():
    cliff = board("3x1", figure("Finn", "B1", speed=1), levels={6: "A1:B1"})
    facts = ask(cliff, ask="reach", figure="Finn").facts
    assert (facts["squares"], facts["risky"]) == (["A1", "C1"], [["C1"]])


def test_a_figure_stays_on_the_deck_that_it_moved_to():
    position = board("2x1", FINN, levels={7: "A1"}, decks=[{"at": "B1", "level": 7}])
    steps = [{"to": "B1@7"}, {"after": True, "to": "A1"}]
    panels = [{"ask": "move", "figure": "Finn", **step} for step in steps]
    assert clixdraw.rule({**position, "panels": panels})[1].facts["path"] == ["B1@7", "A1"]


GATE = {
    "obstacles": [{"kind": "castle", "at": "D1 D3", "height": 10}],
    "decks": [{"at": "D2", "level": 11}],
}


@pytest.mark.parametrize(("height", "others"), [(11, ["too-far"]), (10, ["no-route"])])
def test_a_figure_that_does_not_fit_is_told_so_first(height, others):
    ruling = move(board("7x3", figure("Giant", "B2 C2", height, speed=6), **GATE), to="E2 F2")
    assert codes(ruling.reasons) == ["blocked", *others]
    assert ruling.text.startswith("Giant does not fit under the overhang at D2 (level 1)")


def test_a_gate_is_not_blamed_for_a_move_that_is_too_far_anyway():
    ruling = move(board("7x3", figure("Giant", "B2 C2", 11, speed=2), **GATE), to="E2 F2")
    assert codes(ruling.reasons) == ["too-far"]


def test_a_hex_may_be_marked_too_narrow():
    wide = {**FINN, "too_narrow": "B1"}
    assert codes(move(board("3x1", wide), to="B1").reasons)[0] == "no-room"
    assert move(board("3x1", wide), to="C1").text.startswith("Finn does not fit on B1")
    assert move(board("3x2", wide), to="C1").facts["path"] == ["A1", "A2", "B2", "C1"]


def test_width_is_not_checked_in_flight_or_inside_a_friend():
    assert move(board("3x1", {**FLYER, "too_narrow": "B1"}), to="C1").verdict == "legal"
    position = board("3x1", {**FINN, "too_narrow": "B1"}, figure("Friend", "B1"))
    assert move(position, to="C1").verdict == "legal"


@pytest.mark.parametrize(
    ("map", "others", "danger"),
    [
        ({}, [enemy("Marro", "A2")], "a leaving attack"),
        ({"levels": {9: "A1"}}, [], "a fall"),
        ({"lava": "B1"}, [], "molten lava"),
    ],
)
def test_reach_names_only_the_dangers_that_there_are(map, others, danger):
    ruling = ask(board("4x2", FINN, *others, **map), ask="reach", figure="Finn")
    assert f"it must risk {danger}." in ruling.text


def test_ground_that_changes_nothing_raises_no_doubt():
    position = board("9x1", {**FINN, "speed": 2}, swamp_water="C1", heavy_snow="D1")
    assert ask(position, ask="reach", figure="Finn").notes == ()


def test_staying_put_is_not_offered_as_a_safer_way():
    position = board("4x1", figure("Finn", "B1", speed=5), enemy("Marro", "A1"))
    panel = {"ask": "move", "figure": "Finn", "path": "B1 C1 B1"}
    assert move(position, path=panel["path"]).notes == ()
    assert "<svg" in clixdraw.render({**position, "panels": [panel]}).svg
