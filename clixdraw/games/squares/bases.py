"""What the square-grid games share: rectangular bases, targets and paths."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, Generic, Protocol, Self, TypeVar

from clixdraw import limits
from clixdraw.games.base import Figure, KeyFault
from clixdraw.games.squares.contact import Contact
from clixdraw.geometry.cells import Cell, Rect, spoken
from clixdraw.geometry.square import SquareGrid, distance
from clixdraw.parsing import fields
from clixdraw.parsing.model import Scope
from clixdraw.record import Record
from clixdraw.wording import quoted

F = TypeVar("F", bound=Figure)
Standing = TypeVar("Standing", bound=Figure, covariant=True)


def read_block(value: Any, scope: Scope) -> Rect:
    squares = fields.grid_notation(scope).places(value)
    if not squares:
        raise ValueError('this names no squares. Give one, or a rectangle such as "A1:B2"')
    block = Rect.around(squares)
    if len(block) != len(squares):
        raise ValueError(f'{quoted(value)} is not a full rectangle. Did you mean "{block}"?')
    require_base_size(block.width, block.height)
    return block


def require_base_size(width: int, height: int) -> None:
    if max(width, height) > limits.BASE_SIDE:
        raise ValueError(
            f"a {width}x{height} base is too large; the limit is {limits.BASE_SIDE} a side"
        )


def _read_square(value: Any, scope: Scope) -> Cell:
    names = fields.grid_notation(scope)
    squares = names.places(value)
    if len(squares) != 1:
        raise ValueError(f'{quoted(value)} is not one {names.grid.noun}. Give one, such as "B2"')
    return squares[0]


Block = Annotated[Rect, fields.Reads(read_block, fields.TEXTS)]
OneSquare = Annotated[Cell, fields.Reads(_read_square, fields.TEXTS)]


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


def shape_name(sides: Iterable[int]) -> str:
    """`2×4`, whichever way round the base lies."""
    return "×".join(map(str, sorted(sides)))


def whole_base_faults(name: str, sides: Sequence[int], to: Rect | None) -> Iterator[KeyFault]:
    if to is not None and sorted((to.width, to.height)) != sorted(sides):
        example = Rect(to.left, to.top, *sides)
        message = f"{to} does not match the {shape_name(sides)} base of {name}"
        yield KeyFault(
            f'{message}. Give all the squares that it ends on, such as "{example}"', "to"
        )


def path_from(figure: Figure, path: Sequence[Cell]) -> tuple[Cell, ...]:
    """A written path, with a one-square figure's own square put first if it was left out."""
    return tuple(path) if path[0] in figure.at else (figure.at.first, *path)


def may_start_on(base: Rect, square: Cell) -> bool:
    """A path may leave out a one-square figure's own square."""
    return square in base or (len(base) == 1 and distance(base.first, square) == 1)


def path_faults(figure: Figure, path: Sequence[Cell] | None, to: Rect | None) -> Iterator[KeyFault]:
    """Why a `path` and a `to` do not describe a move of this figure."""
    base: Rect = figure.at
    if path is None and to is None:
        yield KeyFault('a move needs "to", "path" or both. Add one')
    yield from whole_base_faults(figure.name, (base.width, base.height), to)
    if path and not may_start_on(base, path[0]):
        where = f"{figure.name} is on {spoken(base)}"
        yield KeyFault(f"this path starts on {path[0]}, but {where}. Start it there", "path")
    if path and to and len(base) == len(to) == 1 and path[-1] != to.first:
        yield KeyFault(f'the path ends on {path[-1]}, but "to" is {to}. Make them agree', "to")


def check_standing(
    figures: Iterable[F],
    grid: SquareGrid,
    unfit: Callable[[F], KeyFault | None],
    complain: Callable[[KeyFault], None],
) -> None:
    """Complain of figures that are off the map, on one another, or `unfit` for their squares."""
    holders: dict[Cell, str] = {}
    for figure in figures:
        shared = [square for square in figure.at if square in holders]
        if figure.at.last not in grid:
            message = f"{figure.name} on {figure.at} is off this map. Move it, or take it off"
            complain(KeyFault(message, "at", figure.name))
        elif shared:
            message = f"{figure.name} and {holders[shared[0]]} are both on {shared[0]}. Move one"
            complain(KeyFault(message, "at", figure.name))
        elif fault := unfit(figure):
            complain(fault)
        holders |= dict.fromkeys(figure.at, figure.name)


P = TypeVar("P")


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
