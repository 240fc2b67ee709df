"""Warcrow rulings that the worked cases leave out, and the notes that go with them."""

import pytest

import clixdraw
from tests.support import ask, codes, faults

TILES = {"1": "A1:C3", "2": "D1:F3", "3": "G1:I3"}


def board(*others, at="A1", speed=4, **map):
    figures = [{"name": "Darach", "at": at, "speed": speed}, *others]
    return {"game": "warcrow", "map": {"size": "9x3", **map}, "figures": figures}


def enemy(at):
    return {"name": "Marked", "team": "enemy", "at": at}


def ally(at):
    return {"name": "Ludivine", "at": at}


def on(position, question, **keys):
    return ask(position, ask=question, figure="Darach", **keys)


def stand_ins(ruling):
    return [note.rule for note in ruling.notes if note.code == "stand-in"]


def test_tiles_that_meet_at_a_corner_are_not_adjacent():
    ruling = on(board(tiles={"1": "A1:B1", "2": "C2:D3"}), "move", to="C2")
    assert codes(ruling.reasons) == ["no-route"]


def test_a_placement_traces_no_path():
    position = board(ally("B1"), walls="A1:A3|B1:B3")
    ruling = on(position, "move", path="A1 D1")
    assert (ruling.verdict, ruling.facts["cost"], ruling.facts["path"]) == ("legal", 4, None)
    assert codes(ruling.notes) == ["no-path"]


def test_a_placement_needs_a_point():
    assert codes(on(board(speed=0), "move", to="B1").reasons) == ["too-far"]
    assert on(board(speed=0), "reach").facts["count"] == 0


def test_a_space_on_no_tile_is_no_room():
    for others in ([], [enemy("C3")]):
        ruling = on(board(*others, tiles={"1": "A1:C3"}), "move", to="D1")
        assert codes(ruling.reasons) == ["no-room"]


def test_a_panel_replaces_tiles_one_by_one():
    ruling = on(board(tiles=TILES), "reach", map={"tiles": {"2": "D1:D3", "3": []}})
    assert ruling.facts["count"] == 11


def test_an_enemy_behind_a_wall_denies_nothing():
    ruling = on(board(enemy("B1"), walls="A1|B1"), "reach")
    assert ruling.facts["points"] == 4
    assert "WA-23" in stand_ins(ruling)


def test_an_enemy_off_the_board_does_not_count():
    assert on(board({"name": "Marked", "team": "enemies"}), "move", to="I3").verdict == "legal"


def test_the_cheapest_way_goes_round_an_enemy():
    facts = on(board(enemy("C2"), at="A2"), "move", to="E2").facts
    assert facts["cost"] == 4
    assert "C2" not in facts["path"]


def test_a_sealed_room_has_no_route_and_no_cost():
    ruling = on(board(enemy("I3"), doors="B1:B3|C1:C3"), "move", to="D1")
    assert codes(ruling.reasons) == ["no-route", "blocked"]
    assert (ruling.facts["cost"], ruling.facts["path"]) == (None, None)


@pytest.mark.parametrize(
    ("map", "to", "expected"),
    [
        ({}, "D1", []),
        ({"walls": "G1|H1"}, "D1", []),
        ({"tiles": {"1": "A1:I1", "2": "I2:I3"}}, "D1", []),
        ({"blocking": "B1:B2"}, "C1", ["WA-24", "WA-25"]),
        ({"walls": "A1|B1"}, "B2", ["WA-25"]),
    ],
)
def test_a_move_names_just_the_stand_ins_that_it_rests_on(map, to, expected):
    assert stand_ins(on(board(enemy("I3"), **map), "move", to=to)) == expected


def test_without_a_movement_value_distance_is_not_checked():
    ruling = on(board(enemy("I3"), speed=None), "move", to="I1")
    assert (ruling.verdict, codes(ruling.notes)) == ("legal", ["no-speed"])
    assert on(board(enemy("B1"), speed=None), "move", to="A2").verdict == "illegal"


def test_two_legs_may_join_on_another_miniature():
    steps = [{"move": "B1"}, {"move": "B1 C1"}]
    assert on(board(ally("B1"), enemy("I3")), "activation", steps=steps).verdict == "legal"


def test_a_character_sees_across_the_space_that_it_left():
    steps = [{"move": "A1"}, {"attack": "Marked"}]
    assert on(board(enemy("E1"), at="B1"), "activation", steps=steps).verdict == "legal"


@pytest.mark.parametrize(("defeats", "verdict"), [(True, "legal"), (False, "illegal")])
def test_the_last_enemys_fall_allows_a_placement(defeats, verdict):
    steps = [{"attack": "Marked", "defeats": defeats}, {"move": "I3"}]
    assert on(board(enemy("C1")), "activation", steps=steps).verdict == verdict


def test_the_author_may_judge_sight():
    walled = board(enemy("C1"), walls="A1|B1")
    attack = on(walled, "activation", steps=[{"attack": "Marked", "sight": True}])
    assert (attack.verdict, stand_ins(attack)) == ("legal", [])
    assert on(board(enemy("C1")), "line", target="Marked", sight=False).verdict == "blocked"


def test_any_space_of_a_large_enemy_may_be_seen():
    position = board(enemy("D1:E3"), blocking="C1")
    assert on(position, "line", target="Marked").verdict == "clear"
    assert on(position, "line", target="D1").verdict == "blocked"


def test_a_displacement_does_not_cross_a_wall():
    ruling = on(board(walls="A1|B1"), "displace", to="B1")
    assert codes(ruling.reasons) == ["not-adjacent"]
    assert ruling.facts["squares"] == ["A2", "B2"]


@pytest.mark.parametrize(("to", "adjacent"), [("D1", "yes"), ("G1", "no")])
def test_only_a_legal_activation_changes_the_position(to, adjacent):
    panels = [
        {"ask": "activation", "figure": "Darach", "steps": [{"move": to}]},
        {"after": True, "ask": "adjacent", "figure": "Darach", "target": to[0] + "2"},
    ]
    assert clixdraw.rule({**board(enemy("I3")), "panels": panels})[1].verdict == adjacent


@pytest.mark.parametrize(
    ("panel", "message"),
    [
        ({"map": {"tiles": {"4": "C1:D1"}}}, 'cannot be under both "1" and "4"'),
        ({"map": {"tiles": {"1": "B1:C3"}}}, "Darach is on A1, which is on no tile"),
        ({"map": {"blocking": "A1"}}, "cannot stand on the obstacle"),
        ({"map": {"doors": "A1|B1", "open_doors": "A1|B1"}}, "cannot be under both"),
        ({"map": {"size": "8x3"}}, "this size cuts off"),
        ({"ask": "move", "figure": "Marked", "to": "H1"}, "how Enemies move is not known"),
        ({"ask": "move"}, 'a move needs "to", "path" or both'),
        ({"ask": "displace", "to": "A2:B2"}, "is not one space"),
        ({"ask": "activation", "steps": [{"move": "D1 E1"}]}, "step 1 starts on D1"),
        ({"ask": "activation", "steps": [{"move": "B1", "run": True}]}, "are separate steps"),
        ({"ask": "activation", "steps": [{"run": False}]}, "this step does nothing"),
        ({"ask": "activation", "steps": [{"run": True, "sight": True}]}, "belong to an attack"),
        ({"ask": "activation", "steps": [{"attack": "Darach"}]}, "attacks itself"),
        ({"ask": "activation", "steps": [{"attack": "Markd"}]}, 'Did you mean "Marked"?'),
        ({"ask": "activation", "steps": ["run"] * 31}, "the limit is 30"),
    ],
)
def test_bad_input_is_explained(panel, message):
    panel = {"figure": "Darach", **panel} if "ask" in panel else panel
    assert message in faults({**board(enemy("I3"), tiles=TILES), "panels": [panel]})
