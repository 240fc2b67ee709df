"""Destroying walls, blocking terrain and markers (HP-DES-1 to HP-DES-7)."""

import pytest

import clixdraw
from tests.games.heroclix.boards import ask_me, board, figure
from tests.support import codes, faults


def destroy(target, me, kind=None, others=None, rules=2023, **terrain):
    me = figure(me, damage=3, range=6) if isinstance(me, str) else me
    position = board({"Me": me, **(others or {})}, rules, **terrain)
    return ask_me(position, "destroy", target=target, kind=kind)


@pytest.mark.parametrize(
    ("target", "reasons", "debris"),
    [("D4", [], ["D4"]), ("C3|D3", [], ["C3", "D3"]), ("D3|D4", ["not-adjacent"], [])],
)
def test_close_up_it_reaches_corners_but_only_its_own_walls(target, reasons, debris):
    ruling = destroy(target, "C3", "close", blocking="D4", walls="C3|D3 D3|D4")
    assert (codes(ruling.reasons), ruling.facts["debris"]) == (reasons, debris)


@pytest.mark.parametrize(
    ("at", "reach", "others", "reasons"),
    [
        ("A3", 4, {}, []),
        ("A3", 3, {}, ["out-of-range"]),
        ("B1", 6, {}, []),
        ("C1", 6, {}, ["no-line"]),
        ("H3", 4, {}, []),
        ("A3", 6, {"Foe": "E3"}, []),
        ("A3", 6, {"Foe": "D3"}, ["no-line"]),
        ("B1:C1", 6, {}, []),
    ],
)
def test_at_range_the_line_crosses_the_near_side_of_a_wall(at, reach, others, reasons):
    ruling = destroy("D3|E3", figure(at, range=reach), "range", others, walls="D3|E3")
    assert codes(ruling.reasons) == reasons


def test_a_wall_leaves_no_debris_on_the_blocking_terrain_behind_it():
    ruling = destroy("D3|E3", "A3", walls="D3|E3", blocking="E3")
    assert ruling.facts == {"destroyed": ["D3|E3"], "debris": ["D3"]}


def test_one_block_hides_the_next_until_it_is_destroyed():
    position = board({"Me": figure("A1", "target:destroy-blocking")}, blocking="C1:D1")
    first, second = ({"ask": "destroy", "figure": "Me", "target": at} for at in ("C1", "D1"))
    rulings = clixdraw.rule({**position, "panels": [second, first, {**second, "after": True}]})
    assert [ruling.verdict for ruling in rulings] == ["illegal", "legal", "legal"]


@pytest.mark.parametrize(
    ("values", "reasons", "is_noted"),
    [
        ({"damage": 2}, ["too-weak"], False),
        ({"damage": 2, "modifiers": {"damage": 1}}, [], False),
        ({}, [], True),
    ],
)
def test_it_takes_3_damage(values, reasons, is_noted):
    ruling = destroy("B1", figure("A1", **values), blocking="B1")
    assert (codes(ruling.reasons), "no-damage" in codes(ruling.notes)) == (reasons, is_noted)


@pytest.mark.parametrize(
    ("target", "terrain"),
    [
        ("B1", {}),
        ("B1", {"hindering": "B1"}),
        ("B1", {"levels": {"2": "B1"}}),
        ("B1", {"markers": {"smoke": "B1"}}),
        ("B1", {"blocking": "B1", "markers": {"debris": "B1"}}),
        ("A1|B1", {}),
        ("Pool", {"pieces": [{"name": "Pool", "kind": "water", "at": "B1"}]}),
    ],
)
def test_what_cannot_be_destroyed(target, terrain):
    ruling = destroy(target, "A1", **terrain)
    assert (codes(ruling.reasons), ruling.facts["destroyed"]) == (["target"], [])


@pytest.mark.parametrize("edge", ["doors", "windows"])
def test_doors_and_windows_go_as_walls_do(edge):
    assert destroy("A1|B1", "A1", **{edge: "A1|B1"}).facts["debris"] == ["A1", "B1"]


@pytest.mark.parametrize("target", ["truck", "F1"])
def test_a_big_marker_goes_whole_by_any_one_square(target):
    pieces = [{"name": "Truck", "kind": "blocking", "at": "D1:F1"}]
    ruling = destroy(target, figure("A1", range=3), pieces=pieces)
    assert ruling.facts == {"destroyed": ["D1", "E1", "F1"], "debris": ["D1", "E1", "F1"]}


def test_an_elevated_marker_is_reached_from_beside_it_and_drops_those_on_it():
    pieces = [{"name": "Stage", "kind": "elevated", "at": "B1:C1"}]
    ruling = destroy("Stage", "A1", "close", {"Foe": "C1"}, pieces=pieces)
    assert (ruling.verdict, codes(ruling.notes)) == ("legal", ["falls"])


@pytest.mark.parametrize(("rules", "verdict"), [(2019, "legal"), (2023, "illegal")])
def test_an_object_in_the_figures_own_square(rules, verdict):
    ruling = destroy("A1", "A1", "close", rules=rules, markers={"object": "A1"})
    assert (ruling.verdict, ruling.facts["debris"]) == (verdict, [])


def test_a_figure_on_a_marker_does_not_hide_it():
    others = {"Foe": figure("D1:E1", "stealth")}
    ruling = destroy("E1", "A1", others=others, hindering="B1", markers={"object": "E1"})
    assert ruling.verdict == "legal"


def test_neither_giant_reach_nor_battle_fury_destroys_from_afar():
    me = figure("A1", "battle-fury", size="giant")
    assert codes(destroy("C1", me, blocking="C1").reasons) == ["ability", "not-adjacent"]


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ("Truk", 'target: no piece is named "Truk". Did you mean "Truck"?'),
        ("Foe", "target: Foe is a figure"),
        ("B1:B2", "is not one square or one edge"),
        ("A1|C1", "shares no side"),
        (3, "panels[0].target"),
    ],
)
def test_faults_are_located(target, message):
    pieces = [{"name": "Truck", "kind": "blocking", "at": "D1"}]
    position = board({"Me": "A1", "Foe": "A3"}, pieces=pieces)
    panel = {"ask": "destroy", "figure": "Me", "target": target}
    assert message in faults({**position, "panels": [panel]})


@pytest.mark.parametrize(
    ("walls", "told"),
    [
        ("C3|D3", "the wall between C3 and D3."),
        ("C2:C4|D2:D4", "the wall between C2–C4 and D2–D4."),
        ("C3|D3 C3|C4", "the wall between C3 and C4, and between C3 and D3."),
        ("C2|D2 C4|D4 B3|C3", "the wall between B3 and C3, and elsewhere."),
    ],
)
def test_walls_are_named_by_the_squares_that_they_part(walls, told):
    ruling = ask_me(board({"Me": "C3", "Foe": "B2"}, walls=walls), "quake")
    assert f"destroys {told}" in ruling.text


def test_a_move_names_what_it_destroys():
    smasher = figure("A1", "move:destroy-blocking")
    ruling = ask_me(board({"Me": smasher}, walls="A1|B1", blocking="C1"), "move", path="A1 D1")
    assert "It destroys the wall between A1 and B1 and blocking terrain on C1" in ruling.text


def test_a_wall_that_is_not_there_is_asked_about_in_words():
    ruling = ask_me(board({"Me": "C3"}), "destroy", target="C3|D3")
    assert ruling.question == "May Me destroy a wall between C3 and D3?"
