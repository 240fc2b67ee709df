"""Conditions on a `place` (HK-PLACE-1 to HK-PLACE-4)."""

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
from tests.games.heroscape import boards as heroscape
from tests.support import asking, faults


def place(**keys):
    return do("place", "New", **keys)


def with_new(figures, new=None, **keys):
    return board({**figures, "New": new or {}}, **keys)


def test_the_squares_of_a_placing_include_the_figures_own():
    ruling = last(board({"Me": "A1", "Pal": "B1"}, blocking="A2"), do("place", within=1))
    assert (ruling.verdict, set(ruling.facts["squares"])) == (None, {"A1", "B2"})


@pytest.mark.parametrize(
    "terms",
    [
        {"within": 2, "of": "Me"},
        {"within": 3, "of": "Me", "line": True},
        {"within": 3, "of": "Me", "away_from": "opponents"},
        {"adjacent_to": "Me", "away_from": ["Foe", "Pal"]},
    ],
    ids=str,
)
def test_the_squares_are_those_to_which_it_may_be_placed(terms):
    terrain = {"blocking": "C1", "hindering": "B3", "walls": "D2|D3", "levels": {"2": "E1:E2"}}
    it = with_new({"Me": "B2", "Pal": "A4", "Foe": "D2"}, size="5x4", **terrain)
    every = [f"{column}{row}" for column in "ABCDE" for row in range(1, 5)]
    rulings = clixdraw.rule({**it, "panels": [place(to=to, **terms) for to in every]})
    legal = {to for to, ruling in zip(every, rulings, strict=True) if ruling.verdict == "legal"}
    assert set(last(it, place(**terms)).facts["squares"]) == legal


def test_within_is_a_plain_count_and_a_hindered_line_will_do():
    it = with_new({"Me": "A1"}, blocking="B1:B8", hindering="A2")
    assert outcome(it, place(to="C1", within=2, of="Me")) == "legal"
    assert outcome(it, place(to="A3", within=2, of="Me", line=True)) == "legal"


def test_the_count_and_the_line_start_from_the_same_square():
    """D1 is within 2 of B1 and B2 alone, and both of those lines are blocked."""
    it = with_new({"Me": "B1:B4"}, blocking="C1")
    it["map"]["walls"] = "B2|C2 B3|C3"
    assert outcome(it, place(to="D1", within=2, of="Me", line=True)) != "legal"


@pytest.mark.parametrize(("to", "expected"), [("C1:D2", "legal"), ("D1:E2", "out-of-range")])
def test_one_square_of_a_big_base_is_enough(to, expected):
    it = with_new({"Me": "A1"}, {"base": "2x2"})
    assert outcome(it, place(to=to, within=2, of="Me")) == expected


@pytest.mark.parametrize(
    ("terrain", "expected"),
    [({}, "engaged"), ({"walls": "C1:C8|D1:D8"}, "legal"), ({"levels": {"2": "D1"}}, "legal")],
)
@pytest.mark.parametrize("whom", ["Foe", ["Me", "Foe"], "opponents"])
def test_away_from_tests_adjacency(terrain, expected, whom):
    it = with_new({"Me": "A1", "Foe": "D1"}, **terrain)
    assert outcome(it, place(to="C1", away_from=whom)) == expected


def test_a_friend_is_no_opponent():
    assert outcome(with_new({"Me": "A1"}), place(to="B1", away_from="opponents")) == "legal"


def test_with_no_room_the_nearest_squares_are_by_the_plain_count():
    it = with_new({"Me": "A1"}, size="4x2", blocking="B1:B2 A2")
    facts = last(it, place(within=1, of="Me")).facts
    assert (facts["squares"], set(facts["nearest"])) == ([], {"C1", "C2"})


def test_a_generated_figure_may_act_at_once():
    it = with_new({"Me": "A1", "Foe": "C1"})
    assert outcome(it, turn(place(to="B1", adjacent_to="Me"), strike("New"))) == "legal"


def test_a_replacement_takes_over_the_tokens():
    it = with_new({"Me": figure("A1", tokens=2), "Foe": "B1"})
    assert outcome(it, turn(place(to="A1", replaces="Me"), strike("New"))) == "tokens"


def test_a_replacement_takes_over_having_acted():
    it = with_new({"Me": "A1", "Foe": "C1"})
    actions = do("move", to="B1"), place(to="B1", replaces="Me")
    assert last(it, turn(*actions)).facts["tokens"]["New"] == 1
    assert outcome(it, turn(*actions, strike("New"))) == "acted"


def test_a_replacement_takes_over_having_been_carried():
    it = with_new({"Me": figure("A1", "flight"), "Pal": "A2", "Foe": "E2"})
    ride = do("move", to="C1", carry={"Pal": "D2"})
    assert outcome(it, turn(ride, place(to="D2", replaces="Pal"), strike("New"))) == "carried"


@pytest.mark.parametrize(("own", "expected"), [({}, "too-far"), ({"click": 1}, "legal")])
def test_a_replacement_takes_over_the_click_unless_it_gives_its_own(own, expected):
    dial = [{"speed": 6}, {"speed": 1}]
    it = with_new({"Me": figure("A1", dial=dial, click=2)}, {"dial": dial, **own})
    assert outcome(it, turn(place(to="A1", replaces="Me"), do("move", "New", to="D1"))) == expected


def test_a_perplex_does_not_pass_to_a_replacement():
    it = with_new({"Me": "A1", "Pal": "A3", "Foe": "E1"}, {"range": 3})
    perplex = do("perplex", "Pal", target="Me", modifiers={"Me": {"range": 1}})
    actions = perplex, place(to="A1", replaces="Me"), shoot("New")
    assert outcome(it, turn(*actions)) == "out-of-range"


def test_what_the_old_figure_held_is_left_on_its_square():
    it = with_new({"Me": figure("A1", holding="object")})
    lift = do("move", "New", to="B1", pick_up="A1")
    assert outcome(it, turn(place(to="A1", replaces="Me"), lift)) == "legal"


def test_the_old_figure_leaves_the_map():
    it = with_new({"Me": "B1:C2", "Pal": "A1"})
    actions = place(to="C2", replaces="Me"), do("move", "Pal", to="B1")
    assert outcome(it, turn(*actions)) == "legal"


@pytest.mark.parametrize(
    ("keys", "where"),
    [
        ({"within": 2}, "panels[0]"),
        ({"within": 2, "of": "Nobody"}, "panels[0].of"),
        ({"within": -1, "of": "Me"}, "panels[0].within"),
        ({"replaces": "New"}, "panels[0].replaces"),
        ({"away_from": "Nobody"}, "panels[0].away_from"),
        ({"of": "Me"}, "panels[0]"),
    ],
    ids=str,
)
def test_senseless_terms_are_located_faults(keys, where):
    assert where in faults(asking(with_new({"Me": "A1"}), **place(to="B1", **keys)))


@pytest.mark.parametrize("at", ["B2", "B2 C2"])
def test_a_turn_that_places_a_heroscape_figure_where_it_stands_is_drawn(at):
    it = heroscape.board("6x4", heroscape.figure("Me", at))
    placing = turn(do("place", to=at, within=2))
    assert outcome(it, placing) == "legal"
    assert clixdraw.render(in_order(it, placing)).svg


def test_a_turn_that_turns_a_heroscape_figure_about_is_drawn():
    it = heroscape.board("6x4", heroscape.figure("Me", "B2 C2"))
    assert clixdraw.render(in_order(it, turn(do("place", to="C2 B2", within=2)))).svg


def test_the_old_figures_action_is_not_told_as_the_replacements():
    actions = do("move", to="B1"), place(to="B1", replaces="Me"), do("move", "New", to="C1")
    assert "New took" not in last(with_new({"Me": "A1"}), turn(*actions)).text
