"""What adds to defense, and to the damage of a Destroy (HK-VAL-1, HK-VAL-2, HK-THEN-1)."""

import pytest

from tests.games.heroclix.boards import board, do, figure, last, outcome, shoot, strike, turn

SHIELD = "Energy Shield/Deflection"


@pytest.mark.parametrize(
    ("rules", "foe", "hindering", "bonus"),
    [
        (2023, figure("E1", SHIELD), [], 2),
        (2023, figure("E1", "Combat Reflexes"), [], 0),
        (2023, figure("E1", SHIELD), "C1", 3),
        (2023, figure("E1", SHIELD, size="tiny"), "C1", 3),
        (2023, figure("E1", size="tiny"), "C1", 2),
        (2021, figure("E1", SHIELD, size="tiny"), [], 2),
        (2023, figure("E1", modifiers={"defense": -5}), [], -3),
        (2023, figure("E1", SHIELD, modifiers={"defense": -5}), [], -3),
        (2023, figure("E1", SHIELD, modifiers={"defense": -4}), [], -2),
    ],
)
def test_defense_against_a_range_attack(rules, foe, hindering, bonus):
    it = board({"Me": "A1", "Foe": foe}, rules, hindering=hindering)
    assert last(it, shoot()).facts["defense_bonus"] == bonus


@pytest.mark.parametrize(("ability", "bonus"), [("Combat Reflexes", 2), (SHIELD, 0)])
@pytest.mark.parametrize("at", ["B1", "C1"])
def test_defense_against_a_close_attack(ability, bonus, at):
    it = board({"Me": figure("A1", size="giant"), "Foe": figure(at, ability)}, hindering=at)
    assert last(it, strike()).facts["defense_bonus"] == bonus


@pytest.mark.parametrize(
    ("question", "ability"),
    [
        (do("charge", target="Foe"), "Combat Reflexes"),
        (do("running-shot", target="Foe"), SHIELD),
        (do("mind-control", target="Foe"), SHIELD),
        (do("throw", target="Foe"), SHIELD),
    ],
)
def test_a_power_that_attacks_names_the_bonus(question, ability):
    it = board({"Me": figure("A1", holding="object"), "Foe": figure("E1", ability)})
    assert "+2" in str(last(it, question).to_json())


def test_nothing_adds_to_defense_against_a_pulse_wave():
    it = board({"Me": "A1", "Foe": figure("D1", SHIELD, size="tiny")}, hindering="C1")
    ruling = last(it, do("pulse-wave"))
    assert (ruling.verdict, ruling.facts.get("defense_bonus", 0)) == ("legal", 0)


@pytest.mark.parametrize(
    ("kind", "own", "lent"),
    [("close", "Close Combat Expert", "Empower"), ("range", "Ranged Combat Expert", "Enhancement")],
)
def test_what_helps_to_destroy(kind, own, lent):
    def destroys(damage, mine, others, rules=2023, kind=kind):
        it = board({"Me": figure("B2", *mine, damage=damage), **others}, rules, blocking="C2")
        return outcome(it, do("destroy", target="C2", kind=kind))

    two = {"Pal": figure("A1", lent), "Pal 2": figure("A3", lent)}
    assert destroys(2, [own], {}) == destroys(2, [own], {}, 2021) == "legal"
    assert destroys(1, [], two) == destroys(0, [own], two) == "legal"
    assert destroys(0, [], two) == destroys(2, [lent], {}) == "too-weak"
    assert destroys(2, [], {"Pal": figure("B4", lent)}) == "too-weak"
    assert destroys(2, [own], two, 2019) == "too-weak"
    assert destroys(2, [own], two, kind={"close": "range", "range": "close"}[kind]) == "too-weak"


def test_an_opponent_does_not_empower():
    it = board({"Me": figure("B2", damage=2), "Foe": figure("A2", "Empower")}, blocking="C2")
    assert outcome(it, do("destroy", target="C2", kind="close")) == "too-weak"


@pytest.mark.parametrize(("pal", "expected"), [("D3", "legal"), ("A2", "too-weak")])
def test_after_a_charge_the_help_is_from_friends_beside_where_it_ends(pal, expected):
    me = figure("A1", speed=6, damage=2)
    it = board({"Me": me, "Pal": figure(pal, "Empower")}, blocking="E1")
    assert outcome(it, do("charge", target="E1", to="D2", then="destroy")) == expected


def test_a_charge_that_destroys_is_one_action_and_opens_the_way():
    it = board({"Me": figure("C2", speed=2), "Pal": "A1", "Foe": "G1"}, blocking="E1")
    ruling = last(it, turn(do("charge", target="E1", to="D2", then="destroy"), shoot("Pal")))
    assert (ruling.verdict, ruling.facts["tokens"]["Me"]) == ("legal", 1)


def test_a_charge_may_destroy_a_wall():
    it = board({"Me": figure("A1", speed=4)}, walls="C1|D1")
    assert outcome(it, do("charge", target="C1|D1", then="destroy")) == "legal"


def test_what_is_thrown_after_a_running_shot_is_gone():
    it = board({"Me": figure("A1", speed=4, holding="object"), "Foe": "E1"})
    first = turn(do("running-shot", target="Foe", to="B1", then="throw"))
    assert outcome(it, first) == "legal"
    assert outcome(it, first, do("throw", target="Foe")) != "legal"


def test_a_charge_that_is_too_weak_to_destroy_says_just_that():
    it = board({"Me": figure("A1", speed=6, damage=2)}, blocking="D1")
    assert outcome(it, do("charge", target="D1", then="destroy")) == "too-weak"
