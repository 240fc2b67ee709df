"""Characters and Enemies."""

from typing import Annotated, ClassVar

from pydantic import Field

from clixdraw.games import base
from clixdraw.games.abilities import ability
from clixdraw.games.squares.bases import Block
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.parsing import fields
from clixdraw.parsing.fields import Whole

ENEMY = "enemy"


class Figure(base.Figure):
    synonyms: ClassVar = {"movement": "speed"}

    at: Block | None = Field(None, description="Its space, or a large Enemy's block of spaces.")
    speed: Whole | None = Field(
        None, description="Its Movement value. Without it, distance is not checked."
    )
    abilities: Annotated[tuple[Annotated[str, ability(())], ...], fields.WORD_LIST] = Field(
        (), description="Its skills. They are named in a note, and change no ruling."
    )

    @property
    def spaces(self) -> Rect:
        """Where it stands, for rules that are only ever asked of a placed figure."""
        assert self.at is not None, f"{self.name} is not on the board"
        return self.at

    @property
    def space(self) -> Cell:
        return self.spaces.first

    @property
    def is_enemy(self) -> bool:
        return self.team == ENEMY

    @property
    def is_large(self) -> bool:
        return len(self.spaces) > 1

    def moved(self, to: Cell) -> "Figure":
        return self.but(at=Rect(*to))
