"""The keys of what a figure's card adds to it: the clicks of its dial, and its own powers."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from clixdraw.games.heroclix.listing import Abilities
from clixdraw.games.heroclix.powers import AttackForm, Cost, Placing, Power, Share
from clixdraw.parsing import fields
from clixdraw.parsing.fields import Flag, Name, Whole
from clixdraw.parsing.model import Model, Scope


class Click(Model):
    """One click of a dial."""

    synonyms: ClassVar = {"defence": "defense", "powers": "abilities"}

    speed: Whole | None = Field(None, description="Its speed on this click.")
    attack: Whole | None = Field(None, description="Its attack on this click.")
    defense: Whole | None = Field(None, description="Its defense on this click.")
    damage: Whole | None = Field(None, description="Its damage on this click.")
    abilities: Abilities = Field((), description="The powers that this click shows.")


_SHARES = {"half": Share.HALF, "speed": Share.FULL}
_ATTACKS = {
    "close": (AttackForm.CLOSE,),
    "range": (AttackForm.RANGE,),
    "any": (AttackForm.CLOSE, AttackForm.RANGE),
}


def _read_distance(value: Any, _: Scope) -> Share | int:
    if not (isinstance(value, str) and any(letter.isalpha() for letter in value)):
        return fields.read_whole(value)
    synonyms = {"half speed": "half", "full": "speed", "full speed": "speed"}
    return _SHARES[fields.read_word(value, "a number of squares, half or speed", _SHARES, synonyms)]


_Distance = Annotated[
    Share | int,
    fields.Reads(_read_distance, {"anyOf": [{"enum": list(_SHARES)}, fields.whole().schema]}),
]
_Attack = Annotated[str, fields.word("a kind of attack", _ATTACKS, {"ranged": "range"})]


class OwnPower(Model):
    """A power of the figure's own, which moves it, places it or attacks."""

    name: Name = Field(description="What the card calls it.")
    free: Flag = Field(False, description="Whether it is a free action.")
    move: _Distance | None = Field(None, description="A move: so many squares, half or speed.")
    place: Annotated[int, fields.whole(1)] | None = Field(
        None, description="In place of a move: it places itself within so many squares."
    )
    line: Flag = Field(False, description="Whether that square must be in its line of fire.")
    attack: _Attack | None = Field(None, description="The attack that it then makes.")
    range: Whole | None = Field(None, description="Its range for this attack.")
    move_after: _Distance | None = Field(None, description="A second move, after the attack.")
    grants: Abilities = Field((), alias="with", description="Its abilities during this action.")

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if fault := self._fault():
            raise ValueError(f"{self.name} {fault}")
        return self

    def _fault(self) -> str:
        if self.move is not None and self.place is not None:
            return 'has both "move" and "place". Keep one'
        if self.line and self.place is None:
            return 'has "line", which limits a placing. Add "place", or take it out'
        if self.move_after is not None and self.attack is None:
            return 'has "move_after", but no "attack" to move after. Add one, or use "move"'
        if self.range is not None and self.attack not in ("range", "any"):
            return (
                'has a "range", but makes no range attack. Give "attack": "range", or take it out'
            )
        if self.move is None and self.place is None and self.attack is None:
            return 'does nothing. Give it "move", "place" or "attack", or list it under "abilities"'
        return ""

    @property
    def row(self) -> Power:
        """As a row of the table of powers."""
        return Power(
            self.name,
            "HK-OWN-1" if self.place is None else "HK-OWN-2",
            Cost.FREE if self.free else Cost.COSTED,
            is_own=True,
            move=self.move,
            carries=self.move is not None,
            places_itself=None if self.place is None else Placing(self.place, self.line),
            attacks=_ATTACKS[self.attack] if self.attack else (),
            range=Share.FULL if self.range is None else self.range,
            move_after=self.move_after,
            grants=tuple(ability for listed in self.grants for ability in listed.gives),
        )
