"""A Heroscape figure: what its card says, and where it stands."""

from enum import StrEnum, auto
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from clixdraw.games import base
from clixdraw.games.abilities import ability
from clixdraw.games.heroscape.notation import Base, Hex, Hexes
from clixdraw.games.heroscape.powers import INCLUDED_IN, SYNONYMS, Power
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Place, hex_of
from clixdraw.parsing import fields
from clixdraw.parsing.fields import Flag, Name, Number, Whole
from clixdraw.parsing.model import Scope
from clixdraw.wording import quoted


class Size(StrEnum):
    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()
    HUGE = auto()


def _read_hit_zone(value: Any, _: Scope) -> tuple[float, float]:
    ends = [fields.read_number(end) for end in value] if isinstance(value, list) else []
    if len(ends) != 2 or ends[0] >= ends[1]:
        raise ValueError(
            f"{quoted(value)} is not a hit zone. Give its bottom and top, as in [1, 4]"
        )
    return ends[0], ends[1]


Ability = Annotated[str, ability(Power, SYNONYMS)]
SizeWord = Annotated[str, fields.word("a size", [size.value for size in Size])]
HitZone = Annotated[
    tuple[float, float],
    fields.Reads(_read_hit_zone, {"type": "array", "items": {"type": "number"}}),
]
Positive = Annotated[int, fields.whole(1)]


class Figure(base.Figure):
    synonyms: ClassVar = {
        "move": "speed",
        "defence": "defense",
        "wounds": "tokens",
        "powers": "abilities",
        "narrow": "too_narrow",
    }

    at: Base | None = Field(None, description='One hex or two neighbours. "C3@6" names a level.')
    height: Positive | None = Field(None, description="The Height on its card. It is needed.")
    speed: Whole | None = Field(None, description="Its Move. Without it, cost is not checked.")
    range: Whole | None = Field(None, description="Without it, range is not checked.")
    attack: Whole | None = Field(None, description="Its attack dice, before any bonus.")
    defense: Whole | None = Field(None, description="Its defense dice, before any bonus.")
    life: Positive | None = Field(None, description="The wounds that destroy it.")
    abilities: Annotated[tuple[Ability, ...], fields.WORD_LIST] = Field(
        (), description="The special powers on its card."
    )
    card: Name | None = Field(None, description="Its army card, which a squad's figures share.")
    size: SizeWord | None = Field(None, description="A large or huge figure cannot use ladders.")
    double: Flag | None = Field(None, description='With no "at", whether it covers two hexes.')
    head: Hex | None = Field(None, description="Of two hexes, the one under its target point.")
    too_narrow: Hexes = Field(frozenset(), description="Hexes that its miniature is too wide for.")
    headroom: Positive | None = Field(
        None, description="The levels that it needs under an overhang, if not its Height."
    )
    eye: Number | None = Field(None, description="Its target point, in levels above its base.")
    hit_zone: HitZone | None = Field(
        None, description="The bottom and top of its hit zone, in levels above its base."
    )
    width: Annotated[float, fields.number(0.1, 1)] | None = Field(
        None, description="How wide its body is, as a share of a hex."
    )

    def but(self, **changes: Any) -> Self:
        if "at" in changes:
            double = self.is_double if self.at else self.double  # remembered while off the map
            changes = {"double": None if changes["at"] else double, **changes}
            changes = {"head": None, **changes}  # it may have turned round
        return super().but(**changes)

    @property
    def places(self) -> tuple[Place, ...]:
        """Where it stands, for rules that are only ever asked of a placed figure."""
        assert self.at is not None, f"{self.name} is not on the map"
        return self.at

    @property
    def hexes(self) -> tuple[Cell, ...]:
        return tuple(map(hex_of, self.places))

    @property
    def card_height(self) -> int:
        """Its Height, which every figure on the map has."""
        assert self.height is not None, f"{self.name} has no height"
        return self.height

    @property
    def room_needed(self) -> int:
        return self.headroom or self.card_height

    @property
    def is_double(self) -> bool:
        return len(self.at) == 2 if self.at else bool(self.double)

    @property
    def flies(self) -> bool:
        return self.has(Power.FLYING)

    @property
    def is_big(self) -> bool:
        return self.is_double or self.size in (Size.LARGE, Size.HUGE)

    @property
    def uses_ladders(self) -> bool:
        """HS-LAD-1."""
        return not self.is_big

    @property
    def climbing_height(self) -> int:
        """What counts as its Height when it goes up or down (HS-POW-7)."""
        if self.has(Power.CLIMB_X3):
            return 3 * self.card_height
        return 2 * self.card_height if self.has(Power.CLIMB_X2) else self.card_height

    @property
    def powers(self) -> list[Power]:
        return [name for name in dict.fromkeys(self.abilities) if isinstance(name, Power)]

    def fits_under(self, headroom: float) -> bool:
        return headroom >= self.room_needed

    def has(self, power: Power) -> bool:
        return self.source_of(power) is not None

    def source_of(self, power: Power) -> Power | None:
        """The power on its card that is this one, or includes it."""
        for source in (power, INCLUDED_IN.get(power)):
            if source in self.abilities:
                return source
        return None
