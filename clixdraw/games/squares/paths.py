"""A move's path, as a board writes it."""

from collections.abc import Iterator, Sequence

from clixdraw.games.base import Figure, KeyFault
from clixdraw.games.squares.bases import whole_base_faults
from clixdraw.geometry.cells import Cell, Rect, spoken
from clixdraw.geometry.square import distance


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
