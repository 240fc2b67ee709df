"""Lettered columns and numbered rows, as squares and hexes both have."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from clixdraw.geometry.surface import XY, Box
from clixdraw.record import Record
from clixdraw.wording import count, listed


@lru_cache(maxsize=256)
def column_name(column: int) -> str:
    rest, last = divmod(column, 26)
    letter = chr(ord("A") + last)
    return column_name(rest - 1) + letter if rest > 0 else letter


def column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


class Cell(NamedTuple):
    """A square or a hex, counted from zero at the top left."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    def shifted(self, columns: int, rows: int) -> "Cell":
        return Cell(self.column + columns, self.row + rows)


class Edge(NamedTuple):
    """The side that two neighbours share. Make one with `between`, which orders them."""

    first: Cell
    second: Cell

    @classmethod
    def between(cls, a: Cell, b: Cell) -> "Edge":
        return cls(a, b) if a < b else cls(b, a)

    def __str__(self) -> str:
        return f"{self.first}|{self.second}"


class Rect(Record, order=True):
    """A block of cells. Iterating gives them in reading order."""

    left: int
    top: int
    width: int = 1
    height: int = 1

    @classmethod
    def around(cls, cells: Iterable[Cell]) -> "Rect":
        columns, rows = zip(*cells, strict=True)
        left, top = min(columns), min(rows)
        return cls(left, top, max(columns) - left + 1, max(rows) - top + 1)

    @property
    def first(self) -> Cell:
        return Cell(self.left, self.top)

    @property
    def last(self) -> Cell:
        return Cell(self.left + self.width - 1, self.top + self.height - 1)

    def nearest(self, to: Cell) -> Cell:
        right, bottom = self.last
        return Cell(min(max(to.column, self.left), right), min(max(to.row, self.top), bottom))

    def __iter__(self) -> Iterator[Cell]:
        for row in range(self.top, self.top + self.height):
            for column in range(self.left, self.left + self.width):
                yield Cell(column, row)

    def __len__(self) -> int:
        return self.width * self.height

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.column - self.left < self.width and 0 <= cell.row - self.top < self.height

    def __str__(self) -> str:
        return f"{self.first}:{self.last}" if len(self) > 1 else str(self.first)


def reading_order(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: (cell.row, cell.column))


def names(cells: Iterable[Cell]) -> list[str]:
    """Cells as a ruling's facts give them."""
    return [str(cell) for cell in reading_order(cells)]


def rectangles(cells: Iterable[Cell]) -> list[Rect]:
    """The cells as a few blocks that do not overlap."""
    left = set(cells)
    blocks = []
    for corner in reading_order(left):
        if corner not in left:
            continue
        width = height = 1
        while corner.shifted(width, 0) in left:
            width += 1
        while left.issuperset(Rect(corner.column, corner.row + height, width)):
            height += 1
        blocks.append(Rect(*corner, width, height))
        left.difference_update(blocks[-1])
    return blocks


def spoken(cells: Iterable[Cell], most: int | None = 4) -> str:
    """Cells as a sentence gives them: `D3–G3 and H5`."""
    blocks = [str(block).replace(":", "–") for block in rectangles(cells)]
    if most is not None and len(blocks) > most:
        return f"{', '.join(blocks[: most - 1])} and elsewhere"
    return listed(blocks)


class Grid(Record):
    """A map's columns and rows. Subclasses say how the cells lie."""

    columns: int
    rows: int

    noun = "cell"
    nouns = "cells"
    unit = 1.0

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(Rect(0, 0, self.columns, self.rows))

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def sides(self, cell: Cell) -> Iterable[Cell]:
        """The cells that share a side with this one, on the map or off it."""
        raise NotImplementedError

    def straight(self, start: Cell, end: Cell) -> list[Cell] | None:
        """The cells after `start` up to `end`, if the two lie in one line."""
        raise NotImplementedError

    def distance(self, start: Cell, end: Cell) -> int:
        raise NotImplementedError

    def centre(self, place: Cell) -> XY:
        raise NotImplementedError

    def in_view(self, cells: Iterable[Cell], view: Box) -> list[Cell]:
        return [cell for cell in cells if view.holds_point(self.centre(cell))]

    def edges_in_view(self, edges: Iterable["Edge"], view: Box) -> list["Edge"]:
        """In order."""
        return sorted(edge for edge in edges if self.in_view(edge, view))

    def describe(self, places: Iterable[Cell]) -> str:
        return spoken(places)

    def measure(self, start: Cell, end: Cell) -> str:
        return count(self.distance(start, end), self.noun, self.nouns)
