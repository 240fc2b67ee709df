"""A figure acts as if it stood elsewhere (HK-PLACE-5)."""

import pytest

import clixdraw
from tests.games.heroclix.boards import (
    board,
    do,
    figure,
    in_order,
    last,
    outcome,
    shoot,
    strike,
    turn,
)
from tests.support import asking, faults, words


@pytest.mark.parametrize(
    "question",
    [
        do("line", target="Foe"),
        do("sight"),
        do("within", squares=3),
        shoot(),
        *(do(power) for power in ("outwit", "perplex", "probability-control", "support")),
    ],
    ids=lambda it: it["ask"],
)
def test_it_gets_the_answer_that_it_would_get_there(question):
    def position(at):
        figures = {"Me": figure(at, range=4), "Pal": "F4", "Foe": "I3"}
        return board(figures, hindering="H3", blocking="C1:C8 F2")

    borrowed = last(position("A1"), {**question, "as_if_at": "F3"})
    real = last(position("F3"), question)
    assert (borrowed.verdict, borrowed.facts) == (real.verdict, real.facts)


def test_the_adjacent_opponents_are_those_of_the_borrowed_square():
    it = board({"Me": "A1", "Foe": "H1", "Foe 2": "A2", "Foe 3": "E5"})
    assert outcome(it, shoot(as_if_at="E1")) == "legal"
    assert outcome(it, shoot(as_if_at="E4")) == "engaged"


def test_the_level_is_that_of_the_borrowed_square():
    it = board({"Me": "A1", "Foe": "E1"}, levels={"2": "D1:E1"})
    assert outcome(it, strike(as_if_at="D1")) == "legal"
    assert outcome(it, strike(as_if_at="E2")) == "not-adjacent"


def test_the_abilities_stay_the_users():
    def shot(mine, theirs):
        figures = {"Me": figure("A1", *mine), "Pal": figure("D1", *theirs), "Foe": "H1"}
        return outcome(board(figures, blocking="F1"), shoot(as_if_at="Pal"))

    assert (shot(["target:blocking"], []), shot([], ["target:blocking"])) == ("legal", "no-line")


@pytest.mark.parametrize("where", ["Pal", "A1"])
def test_neither_its_own_body_nor_the_lenders_blocks_the_line(where):
    it = board({"Me": "D1", "Pal": "A1:B2", "Foe": "F1"})
    assert outcome(it, shoot(as_if_at=where)) == "legal"


def test_an_opponent_who_lends_its_square_is_not_adjacent():
    it = board({"Me": "A1", "Foe": "H1", "Foe 2": "E1"})
    assert outcome(it, shoot(as_if_at="Foe 2")) == "legal"


def test_the_figure_stays_where_it_is():
    it = board({"Me": figure("A1", speed=1), "Foe": "H1"})
    outwit = do("outwit", target="Foe", power="charge", as_if_at="F1")
    assert outcome(it, turn(outwit, do("move", to="A2"))) == "legal"
    assert outcome(it, turn(outwit), do("charge", "Foe", target="Me")) == "ability"


@pytest.mark.parametrize("where", ["Z9", "Nobody", "Unplaced"])
def test_the_square_must_be_on_the_map(where):
    it = board({"Me": "A1", "Foe": "H1", "Unplaced": {}})
    assert "panels[0].as_if_at" in faults(asking(it, **shoot(as_if_at=where)))


def test_a_turn_with_an_attack_from_the_targets_own_square_is_drawn():
    it = board({"Me": "G1:H1", "Foe": "C2"})
    assert clixdraw.render(in_order(it, turn(strike(as_if_at="Foe")))).svg


def test_the_picture_of_a_turn_shows_the_borrowed_square():
    it = board({"Me": "A1", "Foe": "E1"}, blocking="C1")
    picture = clixdraw.render(in_order(it, turn(shoot(as_if_at="E4"))))
    assert "as if it stood here" in words(picture)
