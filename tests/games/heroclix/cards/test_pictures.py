"""The pictures of the questions about cards show what decides each ruling."""

import pytest
import shapely

import clixdraw
from clixdraw.diagram import ListItem, Route
from clixdraw.picture.page import sketches
from tests.games.heroclix.boards import board, do, figure, in_order, shoot, strike
from tests.support import words


def items(it, question):
    return sketches(clixdraw.load(in_order(it, question)))[0].diagram.items


def said(it, question, **options):
    return words(clixdraw.render(in_order(it, question), **options))


def square(x, y):
    return f"{chr(65 + int(x))}{int(y) + 1}"


def covered(drawn, role):
    """The squares whose middles lie inside the outlines or areas that have this role."""
    shapes = [it.shape for it in drawn if it.role == role]
    areas = [shapely.convex_hull(it) if it.area == 0 else it for it in shapes]
    middles = (shapely.Point(x + 0.5, y + 0.5) for x in range(10) for y in range(8))
    return {square(at.x, at.y) for at in middles if any(it.contains(at) for it in areas)}


def ends(drawn, role):
    (line,) = (it.shape for it in drawn if it.role == role)
    return square(*line.coords[0]), square(*line.coords[-1])


def routes(drawn):
    return [" ".join(square(*at) for at in it.points) for it in drawn if isinstance(it, Route)]


def owner(**power):
    return figure("A1", speed=6, range=4, powers=[{"name": "Trick", **power}])


def control(*actions):
    return do("mind-control", target="Foe", actions=list(actions))


def test_an_own_power_shows_both_moves_and_where_it_could_attack_from():
    it = board({"Me": owner(move=3, attack="close", move_after=2), "Foe": "E1"})
    drawn = items(it, do("use", power="Trick", target="Foe", path="A1 B1 C1 D1", away="D1 D2 D3"))
    assert routes(drawn) == ["A1 B1 C1 D1", "D1 D2 D3"]
    assert covered(drawn, "ghost") == {"D1", "D3"}
    assert covered(drawn, "answer") == {"D1", "D2"}


def test_an_own_placing_shows_what_blocks_its_line_and_no_path():
    it = board({"Me": owner(place=3, line=True)}, blocking="B1")
    drawn = items(it, do("use", power="Trick", to="C1"))
    assert ends(drawn, "line-blocked") == ("A1", "C1")
    assert (covered(drawn, "fault"), covered(drawn, "ghost-fault")) == ({"B1"}, {"C1"})
    assert routes(drawn) == []


def test_mind_control_shows_whom_it_takes_and_what_that_figure_does():
    it = board({"Me": "A1", "Foe": figure("D1", speed=4), "Foe 2": "G1"})
    drawn = items(it, control(do("move", "Foe", path="D1 E1 F1"), strike("Foe", "Foe 2")))
    assert ends(drawn, "turn-aim") == ("A1", "D1")
    assert routes(drawn) == ["D1 E1 F1"]
    assert ends(drawn, "turn-attack") == ("F1", "G1")
    assert [it.number for it in drawn if isinstance(it, ListItem)] == ["1", "2"]


def test_mind_control_with_no_target_ticks_only_those_that_it_can_take():
    it = board({"Me": "A1", "Foe": "D1", "Foe 2": figure("A3", "Immune"), "Foe 3": "F6"})
    drawn = items(it, do("mind-control"))
    assert [square(*it.at) for it in drawn if it.role == "tick"] == ["D1"]
    assert covered(drawn, "range-edge") == {f"{x}{y}" for x in "ABCDE" for y in range(1, 6)}
    assert "immune" in [getattr(it, "text", "") for it in drawn]


def test_a_placing_that_is_too_far_shows_the_limit_and_the_count():
    drawn = items(board({"Me": "A1", "New": {}}), do("place", "New", to="D1", within=2, of="Me"))
    assert covered(drawn, "range-edge") == {f"{x}{y}" for x in "ABC" for y in "123"}
    assert covered(drawn, "ghost-fault") == {"D1"}
    assert [it.text for it in drawn if it.role == "fault"] == ["3 squares"]


def test_a_placing_beside_an_opponent_marks_just_that_opponent():
    it = board({"Me": "A1", "New": {}, "Foe": "D1", "Foe 2": "E3"})
    drawn = items(it, do("place", "New", to="C1", away_from="opponents"))
    assert (covered(drawn, "fault"), covered(drawn, "ghost-fault")) == ({"D1"}, {"C1"})


def test_a_placing_with_no_square_shades_those_that_will_do():
    it = board({"Me": "A1", "New": {}}, blocking="B2")
    assert covered(items(it, do("place", "New", within=1, of="Me")), "answer") == {"B1", "A2"}


def test_a_line_starts_on_the_borrowed_square():
    drawn = items(board({"Me": "A1", "Foe": "H1"}, blocking="B1 F1"), shoot(as_if_at="D1"))
    assert ends(drawn, "line-blocked") == ("D1", "H1")
    assert (covered(drawn, "ghost"), covered(drawn, "fault")) == ({"D1"}, {"F1"})


def test_the_borrowed_square_is_told_once():
    it = board({"Me": "A1", "Foe": "H1"}, blocking="F1")
    assert said(it, shoot(as_if_at="D1")).count("acts as if it stood on D1") == 1


@pytest.mark.parametrize(
    ("question", "telltale"),
    [
        (do("use", power="Trick", to="C1"), "blocked"),
        (do("place", to="D1", within=2), "the limit"),
        (control(do("move", "Foe", to="H4")), "shortest way"),
    ],
    ids=["use", "place", "mind-control"],
)
def test_a_quiz_keeps_the_reason_back(question, telltale):
    it = board({"Me": owner(place=3, line=True), "Foe": figure("A4", speed=4)}, blocking="B1")
    assert telltale in said(it, question)
    assert telltale not in said(it, question, quiz=True)
    assert "Illegal" not in said(it, question, quiz=True)


def test_a_threat_says_that_it_leaves_out_what_a_controlled_figure_could_do():
    me = figure("A1", "mind-control", range=0, speed=1)
    it = board({"Me": me, "Foe 2": figure("D1", range=6), "Foe": "J1"})
    assert "could make an opponent do" in said(it, do("threat", target="Foe"))
