"""Throwing an object. Throwing a hostage is with the other house rules."""

import pytest

import clixdraw
from tests.games.heroclix.boards import corner
from tests.support import ask, codes, faults

LIGHT = {"holding": "object"}
HEAVY = {"holding": "heavy_object", "abilities": ["super-strength"]}


def throw(board, target="Foe", **keys):
    return ask(board, ask="throw", figure="Me", target=target, **keys)


@pytest.mark.parametrize(
    ("rules", "me", "farthest", "damage"),
    [
        (2017, LIGHT, 6, 2),
        (2019, HEAVY, 6, 3),
        (2019, {**HEAVY, "range": 7, "modifiers": {"range": 1}}, 8, 3),
        (2021, LIGHT, 6, 2),
        (2023, LIGHT, 4, 2),
        (2023, {**HEAVY, "range": 8, "modifiers": {"range": 1}}, 4, 2),
    ],
)
def test_range_and_damage(rules, me, farthest, damage):
    near, far = (
        throw(corner(rules, me, {"Foe": f"{'ABCDEFGHIJ'[farthest + n]}1"})) for n in (0, 1)
    )
    assert (near.verdict, near.facts["range"], near.facts["damage"]) == ("legal", farthest, damage)
    assert codes(far.reasons) == ["out-of-range"]


def test_a_throw_that_falls_short_says_how_far_a_marker_goes():
    ruling = throw(corner(2023, {**LIGHT, "range": 8}, {"Foe": "F1"}))
    assert "Foe is 5 squares from Me, and a marker is thrown 4 squares," in ruling.text


@pytest.mark.parametrize(
    ("abilities", "foe", "reasons"),
    [
        ([], {"at": "B1"}, ["engaged"]),
        (["target:adjacent"], {"at": "B1"}, []),
        (["battle-fury"], {"at": "C1"}, []),
        (["vehicle"], {"at": "C1"}, ["ability"]),
        ([], {"at": "C1", "team": "blue"}, ["target"]),
        ([], {"at": "C1", "role": "bystander"}, ["bystander"]),
        ([], {"at": "C1", "hostage": True}, ["hostage"]),
        ([], {"at": "C3", "abilities": "stealth"}, ["no-line"]),
    ],
)
def test_it_is_a_range_attack_on_an_opponent(abilities, foe, reasons):
    board = corner(2023, {**LIGHT, "abilities": abilities}, {"Foe": foe}, hindering="C3")
    board["panels"] = [{"ask": "throw", "figure": "Me", "target": "Foe"}]
    assert codes(clixdraw.rule(board)[0].reasons) == reasons
    assert "house rules" not in clixdraw.rule(board)[0].question
    assert clixdraw.render(board).svg


def test_what_is_thrown_is_used_up():
    panel = {"ask": "throw", "figure": "Me", "target": "Foe"}
    board = {**corner(2023, LIGHT, {"Foe": "C1"}), "panels": [panel, {**panel, "after": True}]}
    assert [ruling.verdict for ruling in clixdraw.rule(board)] == ["legal", "illegal"]


@pytest.mark.parametrize(
    ("rules", "me", "figures", "marker", "reasons"),
    [
        (2019, {}, {"Foe": "G1"}, "object", []),
        (2019, {}, {"Foe": "C1", "Thug": {"at": "B2", "team": "red"}}, "heavy_object", []),
        (2019, {}, {"Foe": "C1", "MarkerPower": "A2"}, "object", ["no-line"]),
        (2019, {}, {"Foe": "C1"}, "barrier", ["target"]),
        (2021, {}, {"Foe": "C1"}, "object", ["ability"]),
        (2023, {"range": 3}, {"Foe": "E1"}, "barrier", []),
        (2023, {"range": 2}, {"Foe": "E1"}, "barrier", ["out-of-range"]),
        (2023, {"range": 8}, {"Foe": "F4"}, "object", ["out-of-range"]),
        (2023, {"range": 3}, {"Foe": "B1"}, "object", ["engaged"]),
        (2023, {"range": 3}, {"Foe": "C1"}, "smoke", ["target"]),
    ],
)
def test_telekinesis_throws_a_marker_as_if_it_were_held(rules, me, figures, marker, reasons):
    board = corner(rules, me, figures, markers={marker: "A4"})
    board["panels"] = [{"ask": "throw", "figure": "Me", "target": "Foe", "marker": "A4"}]
    assert codes(clixdraw.rule(board)[0].reasons) == reasons
    assert clixdraw.render(board).svg


def test_a_thrown_marker_leaves_no_debris():
    board = corner(2023, {"range": 4}, {"Foe": "C1"}, markers={"barrier": "A3"})
    board["panels"] = [
        {"ask": "throw", "figure": "Me", "target": "Foe", "marker": "A3"},
        {"after": True, "ask": "line", "figure": "Me", "target": "A5"},
    ]
    assert clixdraw.rule(board)[1].verdict == "clear"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"target": "D4"}, "target: no figure is on D4"),
        ({"lands_on": "C2"}, "lands_on: an object that is thrown is used up"),
        ({"marker": "Foe"}, "marker: Foe is a figure"),
        ({"marker": "Crate"}, 'marker: no piece is named "Crate"'),
    ],
)
def test_bad_input_is_located(keys, message):
    panel = {"ask": "throw", "figure": "Me", "target": "Foe", **keys}
    assert message in faults({**corner(2023, LIGHT, {"Foe": "C1"}), "panels": [panel]})
