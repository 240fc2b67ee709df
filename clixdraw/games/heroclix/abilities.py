"""The powers and abilities that a figure can list, and what players call them."""

from collections.abc import Iterable
from enum import StrEnum


class Ability(StrEnum):
    FLIGHT = "flight"
    PHASING = "phasing"
    LEAP_CLIMB = "leap-climb"
    PLASTICITY = "plasticity"
    STEALTH = "stealth"
    SWIM = "swim"
    SUPER_STRENGTH = "super-strength"

    # Improved Movement and Improved Targeting
    MOVE_ELEVATED = "move:elevated"
    MOVE_HINDERING = "move:hindering"
    MOVE_WATER = "move:water"
    MOVE_BLOCKING = "move:blocking"
    MOVE_OUTDOOR_BLOCKING = "move:outdoor-blocking"
    MOVE_DESTROY_BLOCKING = "move:destroy-blocking"
    MOVE_THROUGH = "move:through"
    MOVE_CHARACTERS = "move:characters"
    TARGET_ELEVATED = "target:elevated"
    TARGET_HINDERING = "target:hindering"
    TARGET_BLOCKING = "target:blocking"
    TARGET_DESTROY_BLOCKING = "target:destroy-blocking"
    TARGET_CHARACTERS = "target:characters"
    TARGET_ADJACENT = "target:adjacent"

    # Speed powers
    CHARGE = "charge"
    EARTHBOUND = "earthbound"
    FLURRY = "flurry"
    FORCE_BLAST = "force-blast"
    HYPERSONIC = "hypersonic"
    MIND_CONTROL = "mind-control"
    RUNNING_SHOT = "running-shot"
    SIDESTEP = "sidestep"

    # Attack powers
    BLADES_CLAWS_FANGS = "blades-claws-fangs"
    ENERGY_EXPLOSION = "energy-explosion"
    INCAPACITATE = "incapacitate"
    PENETRATING_BLAST = "penetrating-blast"
    POISON = "poison"
    PRECISION_STRIKE = "precision-strike"
    PULSE_WAVE = "pulse-wave"
    QUAKE = "quake"
    SMOKE_CLOUD = "smoke-cloud"
    STEAL_ENERGY = "steal-energy"
    TELEKINESIS = "telekinesis"

    # Defense powers
    BARRIER = "barrier"
    COMBAT_REFLEXES = "combat-reflexes"
    DEFEND = "defend"
    ENERGY_SHIELD = "energy-shield"
    IMPERVIOUS = "impervious"
    INVINCIBLE = "invincible"
    INVULNERABILITY = "invulnerability"
    MASTERMIND = "mastermind"
    REGENERATION = "regeneration"
    SUPER_SENSES = "super-senses"
    TOUGHNESS = "toughness"
    WILLPOWER = "willpower"

    # Damage powers
    BATTLE_FURY = "battle-fury"
    CLOSE_COMBAT_EXPERT = "close-combat-expert"
    EMPOWER = "empower"
    ENHANCEMENT = "enhancement"
    EXPLOIT_WEAKNESS = "exploit-weakness"
    LEADERSHIP = "leadership"
    OUTWIT = "outwit"
    PERPLEX = "perplex"
    PROBABILITY_CONTROL = "probability-control"
    RANGED_COMBAT_EXPERT = "ranged-combat-expert"
    SHAPE_CHANGE = "shape-change"
    SUPPORT = "support"

    # Other abilities
    VEHICLE = "vehicle"
    IMMOBILE = "immobile"
    IMMUNE = "immune"
    AUTONOMOUS = "autonomous"
    COLOSSAL_STAMINA = "colossal-stamina"

    @property
    def spoken(self) -> str:
        return spoken_name(self)

    @property
    def is_power(self) -> bool:
        """Whether it is a standard power, and no keyphrase or Improved ability."""
        return ":" not in self and self not in _KEYPHRASES


_KEYPHRASES = {
    *(Ability.FLIGHT, Ability.SWIM, Ability.VEHICLE, Ability.IMMOBILE),
    *(Ability.IMMUNE, Ability.AUTONOMOUS, Ability.COLOSSAL_STAMINA),
}


class Keyphrase(StrEnum):
    """Those that have a value. Among a figure's abilities, one reads `giant-reach:2`."""

    GIANT_REACH = "giant-reach"
    PASSENGER = "passenger"
    SAFEGUARD = "safeguard"
    SAFEGUARD_OPPOSING = "safeguard-opposing"
    """As in `Safeguard: Opposing Perplex`."""

    def of(self, value: object) -> str:
        return f"{self}:{value}"

    def largest(self, abilities: Iterable[str]) -> int | None:
        """Of several values, the largest is used (HK-CARD-2)."""
        parts = (ability.partition(":") for ability in abilities if type(ability) is str)
        return max((int(value) for name, _, value in parts if name == self), default=None)


def spoken_name(ability: str) -> str:
    """As a card prints it: `Leap/Climb`, `Improved Targeting: Characters`."""
    if ability in _PRINTED:
        return _PRINTED[ability]
    kind, _, value = ability.partition(":")
    if value:
        return f"{_KINDS[kind]} {spoken_name(value)}"
    return ability.replace("-", " ").title()


_KINDS = {
    "move": "Improved Movement:",
    "target": "Improved Targeting:",
    Keyphrase.GIANT_REACH: "Giant Reach:",
    Keyphrase.PASSENGER: "Passenger:",
    Keyphrase.SAFEGUARD: "Safeguard:",
    Keyphrase.SAFEGUARD_OPPOSING: "Safeguard: Opposing",
}


_PRINTED: dict[str, str] = {
    Ability.BLADES_CLAWS_FANGS: "Blades/Claws/Fangs",
    Ability.EARTHBOUND: "Earthbound/Neutralized",
    Ability.ENERGY_SHIELD: "Energy Shield/Deflection",
    Ability.HYPERSONIC: "Hypersonic Speed",
    Ability.LEAP_CLIMB: "Leap/Climb",
    Ability.MOVE_THROUGH: "Improved Movement: Move Through",
    Ability.PENETRATING_BLAST: "Penetrating/Psychic Blast",
    Ability.PHASING: "Phasing/Teleport",
}

_SHORT_FORMS = {
    Ability.BLADES_CLAWS_FANGS: ("BCF", "blades", "claws", "fangs"),
    Ability.CLOSE_COMBAT_EXPERT: ("CCE",),
    Ability.EARTHBOUND: ("neutralized",),
    Ability.ENERGY_EXPLOSION: ("EE",),
    Ability.ENERGY_SHIELD: ("ESD", "deflection", "energy deflection"),
    Ability.FLIGHT: ("flying",),
    Ability.HYPERSONIC: ("HSS",),
    Ability.INCAPACITATE: ("incap",),
    Ability.INVULNERABILITY: ("invuln",),
    Ability.LEAP_CLIMB: ("leap", "climb"),
    Ability.MOVE_THROUGH: ("move through",),
    Ability.PENETRATING_BLAST: ("psychic blast", "pen/psy"),
    Ability.PHASING: ("teleport",),
    Ability.PROBABILITY_CONTROL: ("prob", "PC"),
    Ability.PULSE_WAVE: ("PW",),
    Ability.RANGED_COMBAT_EXPERT: ("RCE",),
    Ability.REGENERATION: ("regen",),
    Ability.RUNNING_SHOT: ("RS",),
    Ability.SMOKE_CLOUD: ("smoke",),
    Ability.TELEKINESIS: ("TK",),
}

ALSO_CALLED = {
    name: ability
    for ability in Ability
    for name in (ability.spoken, *_SHORT_FORMS.get(ability, ()))
}
