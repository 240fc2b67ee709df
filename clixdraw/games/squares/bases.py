"""Rectangular bases: how a board writes them, and where they may stand."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated, Any, TypeVar

from clixdraw import limits
from clixdraw.games.base import Figure, KeyFault
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import SquareGrid
from clixdraw.parsing import fields
from clixdraw.parsing.model import Scope
from clixdraw.wording import quoted

F = TypeVar("F", bound=Figure)


def read_squares(value: Any, scope: Scope) -> frozenset[Cell]:
    squares = frozenset(fields.grid_notation(scope).places(value))
    if not squares:
        raise ValueError('this names no squares. Give one, or a rectangle such as "A1:B2"')
    return squares


def read_block(value: Any, scope: Scope) -> Rect:
    squares = read_squares(value, scope)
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


Block = Annotated[Rect, fields.Reads(read_block, fields.TEXTS, takes=("base",))]
OneSquare = Annotated[Cell, fields.Reads(_read_square, fields.TEXTS, takes=("place",))]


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
