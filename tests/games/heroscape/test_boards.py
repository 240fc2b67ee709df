"""Reading Heroscape boards, drawing them, and keeping the manual true."""

import pytest

import clixdraw
from clixdraw.drawing.styles import built_in
from clixdraw.games.heroscape.depiction.above import role_of
from clixdraw.games.heroscape.kinds import TILES, ObstacleKind, WallKind
from clixdraw.games.heroscape.map_keys import MapKeys
from clixdraw.picture.page import sketches
from tests.games.heroscape.boards import board, enemy, figure, move
from tests.support import ROOT, faults

FINN = figure("Finn", "A1", speed=5, attack=1)
DECK = {"decks": [{"at": "B1", "level": 8}]}
MANUAL = ROOT / "docs" / "heroscape.md"


@pytest.mark.parametrize(
    ("position", "message"),
    [
        (board("3x1", {"name": "Finn", "at": "A1"}), 'needs a "height"'),
        (board("3x1", figure("Finn", "A1 C1")), "two that touch"),
        (board("3x1", figure("Finn", "A1 B1"), levels={2: "B1"}), "two levels"),
        (board("3x1", figure("Finn", "B1@3"), **DECK), 'Write "B1@1" or "B1@8"'),
        (board("3x1", figure("Finn", "B1@x")), "names no level"),
        (board("3x1", figure("Finn", "A1 B1", head="C1")), "its head is not on C1"),
        (board("3x1", figure("Finn", "A1", too_narrow="A1")), '"too_narrow" lists'),
        (board("3x1", FINN, empty="A1"), "has no tile"),
        (board("3x1", FINN, obstacles=[{"kind": "tree", "at": "A1"}]), "stand on the tree"),
        (board("3x1", FINN, enemy("Marro", "A1")), "both stand on A1"),
        (board("3x1", water="B1", rock="B1"), "cannot be under both"),
        (board("3x1", water="B1@2"), "whole hexes"),
        (board("3x1", levels={9: "B1"}, **DECK), "not above what lies under it"),
        (board("3x1", empty="B1", glyphs={"Ivor": "B1"}), "no glyph can lie there"),
        (board("3x1", walls=[{"kind": "ruin", "at": "A1|C1"}]), "shares no side"),
        (board("3x1", walls=[{"kind": "ruin", "at": "A1|B1", "height": 2, "top": 3}]), "not both"),
    ],
)
def test_a_faulty_position_is_refused(position, message):
    assert message in faults(position)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"ask": "move"}, 'needs a "to"'),
        ({"ask": "move", "to": "B1"}, 'Write "B1@1" or "B1@8"'),
        ({"ask": "move", "to": "B2 C2"}, "stands on 1 hex"),
        ({"ask": "move", "path": "C1 C2"}, "but Finn is on A1"),
        ({"ask": "move", "path": "A1 A3"}, "not in one line"),
        ({"ask": "move", "path": "A1 B1@1 B1@8"}, "in one column"),
        ({"ask": "move", "path": "A1 A2", "to": "B2"}, "leaves Finn on A2"),
        ({"ask": "move", "to": "A2", "fly": True}, "cannot fly"),
        ({"ask": "line", "target": "A1"}, "its own target"),
        ({"ask": "attack", "target": "A2"}, "no figure stands on A2"),
        ({"ask": "attack", "target": "Marro", "skulls": 1}, 'Add "shields"'),
        ({"ask": "attack", "target": "Marro", "skulls": 2, "shields": 0}, "1 die cannot show 2"),
    ],
)
def test_a_faulty_question_is_refused(question, message):
    position = board("3x3", FINN, enemy("Marro", "C3"), **DECK)
    assert message in faults({**position, "panels": [{"figure": "Finn", **question}]})


def test_a_path_of_too_many_steps_is_refused():
    panel = {"ask": "move", "figure": "Finn", "path": "A1 L1 " * 100}
    assert "the limit is 2,000" in faults({**board("12x1", FINN), "panels": [panel]})


def test_a_figure_with_no_level_on_a_hex_of_two_spaces_draws_a_warning():
    (warning,) = clixdraw.load(board("3x1", figure("Finn", "B1"), **DECK)).warnings
    assert "lowest space" in warning.message


def test_a_tile_on_a_flat_tile_draws_a_warning():
    position = board("3x1", water="B1", decks=[{"at": "B1", "level": 1, "terrain": "water"}])
    (warning,) = clixdraw.load(position).warnings
    assert "nothing may be stacked" in warning.message


def test_a_panel_may_wipe_and_refill_hexes():
    position = board("3x1", FINN, empty="B1", obstacles=[{"kind": "tree", "at": "C1"}])
    assert move(position, to="C1", map={"clear": "C1", "levels": {2: "B1"}}).facts["cost"] == 3


def test_a_path_may_leave_out_the_figures_own_hex():
    assert move(board("3x1", FINN), path="b1 c1").facts["path"] == ["A1", "B1", "C1"]


def test_every_kind_of_piece_has_a_role_and_every_terrain_a_key():
    assert set(map(role_of, (*TILES, *ObstacleKind, *WallKind))) <= set(built_in("rulebook").roles)
    assert set(TILES) <= set(MapKeys.key_names())


def test_a_climb_gets_a_side_view_and_a_quiz_hides_every_cost():
    loaded = clixdraw.load(ROOT / "fixtures" / "heroscape" / "climbing.clix.json")

    def costs(sketch):
        return [item.labels for item in sketch.diagram.items if getattr(item, "labels", ())]

    answer, quiz = sketches(loaded)[0], sketches(loaded, quiz=True)[0]
    assert (costs(answer), len(answer.diagram.insets)) == ([("", "1", "4", "5")], 1)
    assert (costs(quiz), quiz.diagram.insets) == ([], ())


def test_the_manual_names_every_map_key():
    manual = MANUAL.read_text("utf-8")
    assert [key for key in MapKeys.key_names() if f"`{key}`" not in manual] == []


@pytest.mark.parametrize("other", [enemy("Marro", "B1@5"), enemy("Marro", "B1", None)])
def test_one_figures_fault_does_not_upset_a_question_about_another(other):
    panel = {"ask": "attack", "figure": "Finn", "target": "B1"}
    assert len(faults({**board("3x1", FINN, other), "panels": [panel]}).splitlines()) == 1
