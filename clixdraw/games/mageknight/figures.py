"""Mage Knight figures, with their factions and abilities."""

from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, Field, PrivateAttr

from clixdraw.games import abilities, base
from clixdraw.games.mageknight.notation import bearing_of, read_direction, read_point
from clixdraw.geometry.circles import Point
from clixdraw.parsing import fields
from clixdraw.parsing.document import fold_key, is_ignored
from clixdraw.parsing.fields import Flag, Number, Whole
from clixdraw.parsing.model import Scope
from clixdraw.record import Record
from clixdraw.wording import capital, fold, fold_word, quoted

SPAWN, SHYFT = "mage spawn", "shyft"
FACTIONS = {
    "atlantis guild": "AG",
    "black powder rebels": "BP",
    "draconum": "Dr",
    "elemental league": "EL",
    "knights immortal": "KI",
    "necropolis sect": "NS",
    "orc raiders": "OR",
    "solonavi": "So",
    SHYFT: "Sh",
    SPAWN: "MS",
}
"""The factions whose initials are known. A board may name any other."""
_SPELLINGS = {
    fold_word(spelling): name
    for name, initials in FACTIONS.items()
    for spelling in (name, name.removesuffix("s"), f"{name}s", initials)
}


class Ability(StrEnum):
    COMMAND = "command"
    FLIGHT = "flight"
    QUICKNESS = "quickness"
    CHARGE = "charge"
    BOUND = "bound"
    STEALTH = "stealth"
    AQUATIC = "aquatic"
    RAM = "ram"
    FORCED_MARCH = "forced-march"


def titled(name: str) -> str:
    """A faction or an ability, as a rulebook prints it."""
    return " ".join(map(capital, name.replace("-", " ").split()))


class LostAttack(Record):
    """Why the Charge or Bound that a figure has just made leaves it no attack."""

    ability: Ability
    began_engaged: bool
    """If not, it went past its normal speed."""


class Touching(Record):
    """A place in base contact with a figure, in a direction as seen from that figure."""

    name: str
    toward: float | None


def read_spot(value: Any, _: Scope) -> Point | Touching:
    if not isinstance(value, dict):
        return read_point(value)
    keys = {fold_key(k): v for k, v in value.items() if v is not None and not is_ignored(k)}
    toward = keys.pop("towards" if "towards" in keys else "toward", None)
    if list(keys) != ["touching"]:
        raise ValueError(
            f"{quoted(value)} is not a place. "
            'Write [x, y], or {"touching": "Guard", "toward": "east"}'
        )
    bearing = None if toward is None else read_direction(toward)
    return Touching(fields.read_name(keys["touching"]), bearing)


def _read_facing(value: Any, _: Scope) -> float | str:
    bearing = bearing_of(value)
    return fields.read_name(value) if bearing is None else bearing


def _read_faction(value: Any, _: Scope) -> str:
    name = fold(fields.read_name(value))
    return _SPELLINGS.get(fold_word(name), name)


def _check_factions(factions: tuple[str, ...]) -> tuple[str, ...]:
    factions = tuple(dict.fromkeys(factions))
    if len(factions) > 2:
        raise ValueError(f"{len(factions)} factions are too many. Give one, or two for an elite")
    if len(factions) == 2 and SPAWN in factions:
        raise ValueError('Mage Spawn belong to no faction. Give "mage spawn" alone, or drop it')
    return factions


Spot = Annotated[
    Point | Touching,
    fields.Reads(read_spot, {"type": ["array", "object", "string"]}, takes=("place",)),
]
Facing = Annotated[
    float | str, fields.Reads(_read_facing, {"type": ["string", "number"]}, kind="text")
]
Faction = Annotated[str, fields.Reads(_read_faction, fields.TEXT, kind="text")]
AbilityName = Annotated[str, abilities.ability(Ability, {"flying": Ability.FLIGHT})]


class Figure(base.Figure):
    synonyms: ClassVar = {"faction": "factions", "defence": "defense", "ability": "abilities"}

    at: Spot | None = Field(
        None, description='Its centre dot: [x, y], or {"touching": name, "toward": direction}.'
    )
    facing: Facing = Field(
        0.0, description="A compass word, degrees clockwise from north, or a figure to face."
    )
    arc: Annotated[float, fields.number(1, 360)] = Field(
        90, description="The full angle of its front arc, in degrees."
    )
    factions: Annotated[tuple[Faction, ...], fields.WORD_LIST, AfterValidator(_check_factions)] = (
        Field((), description='One, or two for an elite. "mage spawn" and "shyft" are special.')
    )
    mounted: Flag = Field(False, description="A double base: a second circle behind the dot.")
    speed: Number | None = Field(None, description="Inches. Without it, distance is not checked.")
    range: Number | None = Field(None, description="Inches. Without it, range is not checked.")
    attack: Whole | None = Field(None, description="Added to the roll of two dice.")
    defense: Whole | None = Field(None, description="What an attack on it must reach.")
    damage: Whole | None = Field(None, description="The clicks that its hit deals.")
    abilities: Annotated[tuple[AbilityName, ...], fields.WORD_LIST] = Field(
        (), description="The special abilities that show on its dial and are switched on."
    )

    _lost_attack: LostAttack | None = PrivateAttr(None)

    @property
    def lost_attack(self) -> LostAttack | None:
        return self._lost_attack

    def with_lost_attack(self, lost_attack: LostAttack | None) -> Self:
        figure = self.but()
        figure._lost_attack = lost_attack  # noqa: SLF001 - a copy of itself
        return figure

    @property
    def dot(self) -> Point:
        """Where it stands, for rules that are only ever asked of a placed figure."""
        assert isinstance(self.at, Point), f"{self.name} is not on the table"
        return self.at

    @property
    def heading(self) -> float:
        """Its facing in degrees, once any name has been looked up."""
        assert not isinstance(self.facing, str), f"{self.name} has no facing yet"
        return self.facing

    @property
    def is_spawn(self) -> bool:
        return SPAWN in self.factions

    @property
    def is_shyft(self) -> bool:
        return SHYFT in self.factions

    @property
    def is_elite(self) -> bool:
        return len(self.factions) == 2

    @property
    def has_faction(self) -> bool:
        """Mage Spawn have none, and that of any other figure may have been left out."""
        return bool(self.factions) and not self.is_spawn

    def has(self, ability: Ability) -> bool:
        return ability in self.abilities

    def opposes(self, other: "Figure") -> bool:
        return self.team != other.team
