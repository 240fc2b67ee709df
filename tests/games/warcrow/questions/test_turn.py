"""One Activation each, and Displacing a teammate clear of an Enemy (WA-16, WA-17)."""

import clixdraw
from tests.games.warcrow.boards import ally, board, enemy
from tests.support import ask, codes, faults, words

PINNED = board({**ally("B2"), "team": "green", "speed": 3}, enemy("D2"), at="C2")
LEAVE = {"ask": "move", "figure": "Darach", "to": "A3"}


def ludivine(*steps):
    return {"ask": "activation", "figure": "Ludivine", "steps": list(steps)}


def shove(to):
    return {"displace": to, "figure": "Darach"}


def turn(*actions):
    return ask(PINNED, ask="turn", actions=list(actions))


def test_a_character_displaced_clear_gains_its_points():
    assert turn(LEAVE).facts["failed"] == 1
    assert turn(ludivine(shove("C1")), LEAVE).facts["failed"] == 2
    ruling = turn(ludivine(shove("B1"), {"move": "C2"}), LEAVE)
    assert ruling.facts["at"] == {"Darach": ["A3"], "Ludivine": ["C2"], "Marked": ["D2"]}


def test_a_displacement_may_be_an_action_of_its_own():
    assert turn({"ask": "displace", "figure": "Darach", "to": "B1"}, LEAVE).verdict == "legal"


def test_a_teammate_is_not_displaced_onto_the_one_who_does_it():
    assert codes(turn(ludivine(shove("B2"))).reasons) == ["occupied"]


def test_a_character_has_one_activation():
    assert codes(turn(ludivine({"move": "A1"}), ludivine({"move": "A2"})).reasons) == ["acted"]


def test_an_enemy_that_is_defeated_denies_nothing_and_cannot_be_named():
    slay = ludivine({"move": "C1"}, {"attack": "Marked", "defeats": True})
    assert turn(slay, LEAVE).verdict == "legal"
    again = {"ask": "activation", "figure": "Darach", "steps": [{"attack": "Marked"}]}
    said = faults({**PINNED, "panels": [{"ask": "turn", "actions": [slay, again]}]})
    assert "actions[1].steps: Marked is not on the map" in said


def test_the_legend_has_warcrows_word_for_a_displacement():
    panel = {"ask": "turn", "actions": [ludivine(shove("B1"))]}
    assert "Placed or Displaced" in words(clixdraw.render({**PINNED, "panels": [panel]}))
