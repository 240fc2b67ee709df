"""Whole Activations."""

import pytest

import clixdraw
from tests.games.warcrow.boards import ally, board, enemy, on, stand_ins
from tests.support import words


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


@pytest.mark.parametrize(("to", "adjacent"), [("D1", "yes"), ("G1", "no")])
def test_only_a_legal_activation_changes_the_position(to, adjacent):
    panels = [
        {"ask": "activation", "figure": "Darach", "steps": [{"move": to}]},
        {"after": True, "ask": "adjacent", "figure": "Darach", "target": to[0] + "2"},
    ]
    assert clixdraw.rule({**board(enemy("I3")), "panels": panels})[1].verdict == adjacent


@pytest.mark.parametrize(
    "then", [{"move": "D1"}, {"move": "D2 D1"}, "run", {"displace": "D1"}, {"attack": "Marked"}]
)
def test_nothing_goes_on_from_a_step_off_the_tiles(then):
    keys = {
        "game": "warcrow",
        "map": {"tiles": {"1": "A1:B2", "2": "C1:D1"}},
        "figures": [{"name": "Darach", "at": "A1", "speed": 4}],
        "panels": [{"ask": "activation", "figure": "Darach", "steps": [{"move": "D2"}, then]}],
    }
    if "attack" in then:
        keys["figures"].append(enemy("B2"))
    (ruling,) = clixdraw.rule(keys)
    assert ruling.verdict == "illegal" and ruling.question.count("then") == 1
    assert {reason.text[:7] for reason in ruling.reasons} == {"Step 1:"}
    assert clixdraw.render(keys).svg and "2. " in words(clixdraw.render(keys, quiz=True))
