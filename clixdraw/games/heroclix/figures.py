"""HeroClix figures."""

from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from clixdraw import limits
from clixdraw.games import base
from clixdraw.games.heroclix.abilities import ALSO_CALLED
from clixdraw.games.heroclix.abilities import Ability as Ability
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.powers import POWERS
from clixdraw.games.heroclix.values import Modifiers, value
from clixdraw.games.squares.bases import Block, require_base_size
from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.parsing import fields
from clixdraw.parsing.fields import Flag, Whole
from clixdraw.parsing.model import Scope
from clixdraw.parsing.notation import read_size


class Size(StrEnum):
    """From the smallest to the largest (HC-SIZE-1)."""

    TINY = "tiny"
    STANDARD = "standard"
    GIANT = "giant"
    COLOSSAL = "colossal"


class Role(StrEnum):
    """A figure's part in the bystander house rules."""

    HERO = "hero"
    VILLAIN = "villain"
    BYSTANDER = "bystander"


_SIZE_RANKS = {size: number for number, size in enumerate(Size)}
_GIANT_REACH = {Size.GIANT: 2, Size.COLOSSAL: 3}
_HELD = {"object": Kind.OBJECT, "heavy_object": Kind.HEAVY_OBJECT}


def _read_held(text: Any, _: Scope) -> Piece:
    word = fields.read_word(text, "something to hold", _HELD, {"light object": "object"})
    return Piece.marker(_HELD[word], Cell(0, 0))


def _read_base(text: Any, _: Scope) -> tuple[int, int]:
    sides = read_size(text, "2x4")
    require_base_size(*sides)
    return sides


_LISTED = dict.fromkeys([*Ability, *(it.name for it in POWERS.values() if not it.is_basic)])
_Ability = Annotated[str, fields.word("an ability", _LISTED, ALSO_CALLED)]


class Figure(base.Figure):
    synonyms: ClassVar = {"bolts": "targets", "passenger": "passengers", "powers": "abilities"}

    at: Block | None = Field(None, description="Every square of its base: a full rectangle.")
    speed: Whole | None = Field(None, description="Without it, distance is not checked.")
    range: Whole | None = Field(None, description="Without it, range is not checked.")
    damage: Whole | None = Field(None, description="Without it, damage is not checked.")
    targets: Annotated[int, fields.whole(1)] = Field(1, description="Its number of bolts.")
    size: Annotated[Size, fields.word("a size", Size)] = Field(
        Size.STANDARD, description="From its damage symbol, whatever its base."
    )
    base: Annotated[tuple[int, int], fields.Reads(_read_base, fields.TEXT)] | None = Field(
        None, description='For a figure not yet placed, as in "2x4". The default is 1x1.'
    )
    count: Annotated[int, fields.whole(1, limits.FIGURES)] = Field(
        1, description="Copies not yet placed, named Drone 1, Drone 2 and so on."
    )
    role: Annotated[Role, fields.word("a role", Role)] | None = Field(
        None, description="For the bystander house rules. A bystander is on no team."
    )
    hostage: Flag = Field(False, description="Whether it holds a hostage.")
    abilities: Annotated[tuple[_Ability, ...], fields.WORD_LIST] = Field(
        (), description="Powers and Improved Movement or Targeting."
    )
    passengers: Whole | None = Field(None, description="Passenger: X. Flight gives 1.")
    giant_reach: Whole | None = Field(
        None, description="The default is 2 for a giant, 3 for a colossal."
    )
    holding: Annotated[Piece, fields.Reads(_read_held, {"enum": list(_HELD)})] | None = Field(
        None, description="What it holds: object or heavy_object."
    )
    modifiers: Modifiers = Field(
        Modifiers.model_construct(), description='As in {"speed": 1, "range": -2}.'
    )

    @property
    def squares(self) -> Rect:
        """Where it stands, for rules that are only ever asked of a placed figure."""
        assert self.at is not None, f"{self.name} is not on the map"
        return self.at

    @property
    def sides(self) -> tuple[int, int]:
        return (self.at.width, self.at.height) if self.at else self.base or (1, 1)

    @property
    def is_big(self) -> bool:
        return self.sides != (1, 1)

    @property
    def size_rank(self) -> int:
        """Its size as a number, to compare (HC-SIZE-1)."""
        return _SIZE_RANKS[self.size]

    @property
    def has_great_size(self) -> bool:
        return self.size in (Size.GIANT, Size.COLOSSAL)

    @property
    def is_bystander(self) -> bool:
        return self.role == Role.BYSTANDER

    @property
    def passenger_value(self) -> int | None:
        """Its Passenger value, if it has one (HP-CARRY-2)."""
        if self.passengers is None and self.has(Ability.FLIGHT):
            return 1
        return self.passengers

    @property
    def giant_reach_value(self) -> int:
        """Its Giant Reach, or 0 (HP-TGT-5)."""
        return _GIANT_REACH.get(self.size, 0) if self.giant_reach is None else self.giant_reach

    def speed_value(self, halvings: int = 0, modifier: int = 0) -> int | None:
        if self.speed is None:
            return None
        return value(self.speed, halvings=halvings, modifier=self.modifiers.speed + modifier)

    def range_value(self, halvings: int = 0, minimum: int = 0) -> int:
        """A figure that is given no range has 0."""
        modifier = self.modifiers.range
        return value(self.range or 0, halvings=halvings, modifier=modifier, minimum=minimum)

    def damage_value(self, modifier: int = 0) -> int | None:
        if self.damage is None:
            return None
        return value(self.damage, modifier=self.modifiers.damage + modifier)

    def modified(self, modifiers: Modifiers) -> Self:
        return self.but(modifiers=self.modifiers + modifiers)

    def has(self, ability: str) -> bool:
        return ability in self.abilities

    def opposes(self, other: "Figure") -> bool:
        return self.team != other.team and not (self.is_bystander or other.is_bystander)
