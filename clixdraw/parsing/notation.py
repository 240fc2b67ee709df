"""Squares, hexes, edges and paths, as players write them.

Everything here raises ValueError with a message for the author.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Protocol

from clixdraw import limits
from clixdraw.geometry.cells import Cell, Edge, Grid, Rect, column_number
from clixdraw.parsing.document import as_list
from clixdraw.record import Record
from clixdraw.wording import false_letter, quoted

_CELL = re.compile(r"([A-Z]{1,2})([0-9]{1,6})|([0-9]{1,6})([A-Z]{1,2})")
_DASH = r"[-‐‑–—−]"  # noqa: RUF001
_THROUGH = re.compile(rf" ?(?::|\.\.+|{_DASH}|\bTO\b) ?")
_THEN = re.compile(rf"(?:{_DASH}|[ ,;>→]|\bTO\b|\bTHEN\b)+")
_SIZE = re.compile(r"([0-9]{1,20}) ?(?:X|×|\*|BY) ?([0-9]{1,20})")

ENTRY = rf"(?:\s{{0,9}}(?:[:|¦@]|\.\.+|{_DASH}|\bTO\b)\s{{0,9}}|[^\s,;])+"
"""The pattern of one place, rectangle or run of edges, among several as they were typed."""


class Notation(Protocol):
    """How a board names places on its map: cells on a grid, points on a table."""

    def places(self, value: Any) -> tuple[Any, ...]:
        """One place or several, in the order written."""

    def waypoints(self, value: Any) -> tuple[Any, ...]:
        """Places to be joined by straight lines."""

    def path(self, value: Any) -> tuple[Any, ...]:
        """Waypoints, with whatever was left out between them filled in."""

    def is_place(self, text: str) -> bool:
        """Whether a figure's name could be taken for a place on this map."""

    def looks_like_places(self, value: Any) -> bool:
        """Whether the value was meant for places, even wrong ones, and not for a name."""

    def fact(self, place: Any) -> Any:
        """A place as a ruling's facts give it."""


def tidy(value: Any, example: str) -> str:
    """A string, or a list of them, as one upper-case line."""
    parts = as_list(value)
    if not all(isinstance(part, str) for part in parts):
        raise ValueError(f'expected text such as "{example}", but found {quoted(value)}')
    text = unicodedata.normalize("NFKC", " ".join(parts)).replace("\u200b", "")
    return " ".join(text.upper().split())


def read_size(value: Any, example: str = "16x24") -> tuple[int, int]:
    is_pair = isinstance(value, list) and len(value) == 2
    text = f"{value[0]}x{value[1]}" if is_pair else value
    match = _SIZE.fullmatch(tidy(text, example))
    if not match or int(match[1]) == 0 or int(match[2]) == 0:
        hint = false_letter(str(text)) or f'Write columns x rows, as in "{example}"'
        raise ValueError(f"{quoted(value)} is not a size. {hint}")
    return int(match[1]), int(match[2])


def read_map_size(value: Any) -> tuple[int, int]:
    columns, rows = read_size(value)
    if max(columns, rows) > limits.MAP_SIDE or columns * rows > limits.MAP_CELLS:
        raise ValueError(
            f"{columns}x{rows} is too large: a map may have {limits.MAP_SIDE} to a side "
            f"and {limits.MAP_CELLS:,} in all"
        )
    return columns, rows


class GridNotation(Record):
    grid: Grid

    def cell(self, word: str) -> Cell:
        match = _CELL.fullmatch(word)
        if not match:
            hint = false_letter(word) or 'Write its column letter and row number, as in "B2"'
            raise ValueError(f"{quoted(word)} is not a {self.grid.noun}. {hint}")
        cell = Cell(column_number(match[1] or match[4]), int(match[2] or match[3]) - 1)
        if cell not in self.grid:
            last = Cell(self.grid.columns - 1, self.grid.rows - 1)
            raise ValueError(
                f'{word} is off the map, which runs from A1 to {last}. Mend it, or the "size"'
            )
        return cell

    def places(self, value: Any) -> tuple[Cell, ...]:
        return tuple(
            dict.fromkeys(cell for word in self._words(value) for cell in self._block(word))
        )

    def edges(self, value: Any) -> tuple[Edge, ...]:
        return tuple(dict.fromkeys(edge for word in self._words(value) for edge in self._run(word)))

    def places_and_edges(self, value: Any) -> tuple[tuple[Cell, ...], tuple[Edge, ...]]:
        words = self._words(value)
        edges = [word for word in words if "|" in word]
        return self.places([word for word in words if "|" not in word]), self.edges(edges)

    def waypoints(self, value: Any) -> tuple[Cell, ...]:
        return tuple(map(self.cell, self.path_words(value)))

    def path_words(self, value: Any) -> list[str]:
        words = [word for word in _THEN.split(tidy(value, "B2 F2")) if word]
        if not words:
            raise ValueError(f'this names no {self.grid.nouns}. Write them in order, as in "B2 F2"')
        if len(words) > limits.PATH_ENTRIES:
            raise ValueError(
                f"{len(words)} entries are too many; the limit is {limits.PATH_ENTRIES}"
            )
        for word in words:
            if ":" in word:
                raise ValueError(
                    f"{quoted(word)} is a rectangle. In a path, put a space between steps"
                )
        return words

    def path(self, value: Any) -> tuple[Cell, ...]:
        waypoints = self.waypoints(value)
        path = [waypoints[0]]
        for start, end in pairwise(waypoints):
            steps = self.grid.straight(start, end)
            if steps is None:
                raise ValueError(
                    f"{start} and {end} are not in one line, so the way between them is not clear. "
                    f"Add the {self.grid.noun} where the path turns"
                )
            path += steps
        return short_enough(path)

    def is_place(self, text: str) -> bool:
        try:
            return bool(self.places(text))
        except ValueError:
            return False

    def looks_like_places(self, value: Any) -> bool:
        return not isinstance(value, str) or bool(_CELL.match(tidy(value, "")))

    def fact(self, place: Cell) -> str:
        return str(place)

    def _words(self, value: Any) -> list[str]:
        text = re.sub(r" ?[|¦] ?", "|", _THROUGH.sub(":", tidy(value, "B2 D4:D6")))
        words = list(dict.fromkeys(re.findall(r"[^ ,;]+", text)))
        blocks = (part for word in words if ":" in word for part in word.split("|"))
        budget = limits.budget()
        for block in blocks:
            budget.name_cells(len(self._block(block)))
        return words

    def _block(self, word: str) -> Rect:
        if "|" in word:
            raise ValueError(f"{quoted(word)} is an edge, but {self.grid.nouns} are needed here")
        corners = word.split(":")
        if len(corners) > 2 or not all(corners):
            raise ValueError(f'{quoted(word)} is not a rectangle. Give two corners, as in "B2:C5"')
        return Rect.around(map(self.cell, corners))

    def _run(self, word: str) -> Iterator[Edge]:
        groups = word.split("|")
        if len(groups) != 2 or not all(groups):
            raise ValueError(
                f"{quoted(word)} is not an edge. "
                f'Name the {self.grid.nouns} on its two sides, as in "A1|B1" or "C1:C4|D1:D4"'
            )
        near, far = map(self._block, groups)
        if any(cell in far for cell in near):
            raise ValueError(f"the two sides of {word} overlap. Give each side its own place")
        yield from self._shared_sides(near, far, word)
        yield from self._shared_sides(far, near, word)

    def _shared_sides(self, these: Rect, those: Rect, word: str) -> Iterator[Edge]:
        for cell in these:
            partners = [other for other in self.grid.sides(cell) if other in those]
            if not partners:
                raise ValueError(
                    f"in {word}, {cell} shares no side with {those}. "
                    f"An edge lies between {self.grid.nouns} that touch"
                )
            yield from (Edge.between(cell, other) for other in partners)


def short_enough(path: list[Any]) -> tuple[Any, ...]:
    if len(path) > limits.PATH_STEPS:
        raise ValueError(f"this path has {len(path):,} steps; the limit is {limits.PATH_STEPS:,}")
    return tuple(path)
