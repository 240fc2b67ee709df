"""A HeroClix map with its figures, under one edition."""

from functools import cached_property

from clixdraw.games import base
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.editions import Edition
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.map import Map
from clixdraw.geometry.cells import Cell
from clixdraw.parsing.fields import Where
from clixdraw.record import Record


class Borrowing(Record):
    """A figure acts as if it stood somewhere else (HK-PLACE-5)."""

    user: Figure
    """Where it really stands."""
    lender: str | None
    """Whoever stands on the borrowed square, and blocks nothing."""


class Position(base.Position[Map, Figure, Edition]):
    borrowing: Borrowing | None = None

    @cached_property
    def occupants(self) -> dict[Cell, Figure]:
        figures = self.placed
        if self.borrowing:
            figures = tuple(it for it in figures if it.name != self.borrowing.lender)
            if self.reads_otherwise(Doubt.REAL_BODY):
                user = self.borrowing.user
                figures = (user.but(name=f"{user.name}’s own body"), *figures)
        return {square: figure for figure in figures for square in figure.squares}

    def name_at(self, where: Where) -> str | None:
        standing = self.occupants.get(where.places[0]) if where.places else None
        return standing.name if standing else where.figure
