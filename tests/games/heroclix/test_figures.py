"""A figure's keys: its dial, and how its values are worked out."""

import pytest

import clixdraw
from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.values import LastingEffect, Modifiers, value
from tests.support import faults

CARD = """
Flurry, Leap/Climb, Phasing/Teleport, Earthbound/Neutralized, Charge, Mind Control, Plasticity,
Force Blast, Sidestep, Hypersonic Speed, Stealth, Running Shot, Blades/Claws/Fangs,
Energy Explosion, Pulse Wave, Quake, Super Strength, Incapacitate, Penetrating/Psychic Blast,
Smoke Cloud, Precision Strike, Poison, Steal Energy, Telekinesis, Super Senses, Toughness, Defend,
Combat Reflexes, Energy Shield/Deflection, Barrier, Mastermind, Willpower, Invincible, Impervious,
Regeneration, Invulnerability, Ranged Combat Expert, Battle Fury, Support, Exploit Weakness,
Enhancement, Probability Control, Shape Change, Close Combat Expert, Empower, Perplex, Outwit,
Leadership
"""


def figure(**keys):
    return Figure.model_validate({"name": "Me", **keys})


def test_all_48_standard_powers_are_read_as_the_card_prints_them():
    printed = [name.strip() for name in CARD.split(",")]
    assert len(set(printed)) == 48
    assert [ability.spoken for ability in figure(abilities=printed).abilities] == printed


@pytest.mark.parametrize(
    ("short", "ability"),
    [
        ("tk", Ability.TELEKINESIS),
        ("HSS", Ability.HYPERSONIC),
        ("RS", Ability.RUNNING_SHOT),
        ("ee", Ability.ENERGY_EXPLOSION),
        ("Smoke", Ability.SMOKE_CLOUD),
        ("prob", Ability.PROBABILITY_CONTROL),
        ("teleport", Ability.PHASING),
        ("neutralized", Ability.EARTHBOUND),
        ("earthbound", Ability.EARTHBOUND),
        ("Improved Targeting: Characters", Ability.TARGET_CHARACTERS),
    ],
)
def test_short_forms(short, ability):
    assert figure(abilities=short).abilities == (ability,)


@pytest.mark.parametrize(
    ("printed", "how", "result"),
    [
        (9, {"halvings": 1, "modifier": 1}, 6),
        (9, {"halvings": 2}, 3),
        (10, {"modifier": -5}, 7),
        (10, {"halvings": 1, "modifier": -5}, 2),
        (8, {"modifier": 4}, 11),
        (1, {"modifier": -3}, 0),
        (0, {"modifier": 1, "minimum": 4}, 4),
        (4, {"modifier": 1, "minimum": 4}, 5),
    ],
)
def test_halve_then_modify_then_raise_to_the_minimum(printed, how, result):
    assert value(printed, **how) == result


def test_it_is_the_sum_of_the_modifiers_that_is_limited():
    slowed = LastingEffect(team="red", modifiers=Modifiers(speed=-1))
    hasty = figure(speed=8, modifiers={"speed": 5}).affected_by(slowed)
    assert (hasty.speed_value(), hasty.speed_value(modifier=-2)) == (11, 10)


def test_what_is_left_out_follows_from_the_rest():
    flier, giant = figure(abilities="flight"), figure(size="giant")
    assert [it.passenger_value for it in (flier, giant, flier.but(passengers=0))] == [1, None, 0]
    assert [it.giant_reach_value for it in (flier, giant, giant.but(giant_reach=4))] == [0, 2, 4]
    assert (flier.speed_value(), flier.damage_value()) == (None, None)


def test_holding_what_could_not_be_lifted_is_a_warning():
    def warnings(**keys):
        held = {"at": "A1", "holding": "heavy object", **keys}
        return clixdraw.load({"figures": {"Me": held}}).warnings

    assert "could not lift the heavy object" in str(warnings()[0])
    assert not warnings(abilities="super strength")


def test_a_wrong_modifier_is_located():
    message = faults({"figures": {"Me": {"at": "A1", "modifiers": {"sped": 1}}}})
    assert "modifiers.sped" in message
    assert 'Did you mean "speed"?' in message
