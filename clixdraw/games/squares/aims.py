"""What a question is aimed at, and how a figure lies to it."""

from collections.abc import Mapping
from typing import Generic, Protocol, Self, TypeVar

from clixdraw.games.base import Figure
from clixdraw.games.squares.contact import Contact
from clixdraw.geometry.cells import Cell
from clixdraw.parsing import fields
from clixdraw.record import Record

F = TypeVar("F", bound=Figure)
P = TypeVar("P")
Standing = TypeVar("Standing", bound=Figure, covariant=True)


class Occupied(Protocol[Standing]):
    """A position that knows who stands where."""

    @property
    def occupants(self) -> Mapping[Cell, Standing]: ...

    def figure(self, name: str) -> Standing: ...


class Aim(Record, Generic[F]):
    """A question's target: the figure, if there is one, and the squares that may be aimed at."""

    figure: F | None
    squares: tuple[Cell, ...]

    @classmethod
    def of(cls, target: fields.Where, position: Occupied[F]) -> Self:
        if target.figure:
            figure = position.figure(target.figure)
            return cls(figure, tuple(figure.at))
        return cls(position.occupants.get(target.places[0]), target.places)

    @property
    def name(self) -> str:
        return self.figure.name if self.figure else str(self.squares[0])


class Adjacency(Record, Generic[P, F]):
    """How a figure lies to its target, where they come closest."""

    position: P
    figure: F
    aim: Aim[F]
    contact: Contact

    @property
    def is_itself(self) -> bool:
        return self.aim.figure == self.figure

    @property
    def is_adjacent(self) -> bool:
        return self.contact.is_adjacent and not self.is_itself
