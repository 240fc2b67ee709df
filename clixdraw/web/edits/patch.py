"""The places or edges that one key of a map holds, and how they are written."""

import re
from typing import Any

from clixdraw.errors import ClixdrawError
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.square import SquareGrid
from clixdraw.parsing.compact import write_cells, write_square_edges
from clixdraw.parsing.notation import ENTRY
from clixdraw.record import Record
from clixdraw.web.edits.base import EditedBoard
from clixdraw.web.written import Json
from clixdraw.wording import quoted

Places = set[Cell | Edge]

_ENTRY_AND_GAP = re.compile(rf"({ENTRY})([\s,;]*)", re.IGNORECASE)


class Patch(Record, eq=False):
    """Such as `water`, or level 2. Only the entries that a change touches are written again."""

    holder: Json
    key: str
    editing: EditedBoard

    def is_same(self, other: "Patch") -> bool:
        return self.holder is other.holder and self.key == other.key

    def read(self) -> Places:
        return self._places_in(self._value())

    def add(self, places: Places) -> None:
        value, held = self._value(), self.read()
        if places <= held:
            return
        if isinstance(value, list) and value:
            value.append(self._text(places - held))
        elif not held or value == self._text(held):
            self.holder[self.key] = self._text(held | places)
        else:
            self.holder[self.key] = f"{value}{_separator(value)}{self._text(places - held)}"

    def remove(self, places: Places) -> None:
        value, held = self._value(), self.read()
        gone = among(held, places)
        if not gone:
            return
        if isinstance(value, list):
            items = (self._less(item, gone) for item in value)
            self.holder[self.key] = [item for item in items if item] or ""
        elif value == self._text(held):
            self.holder[self.key] = self._text(held - gone)
        else:
            self.holder[self.key] = self._less(value, gone)

    def _less(self, text: str, gone: Places) -> str:
        def less(entry: re.Match[str]) -> str:
            held = self._places_in(entry[1])
            if held.isdisjoint(gone):
                return entry[0]
            return self._text(held - gone) + entry[2] if held - gone else ""

        left = _ENTRY_AND_GAP.sub(less, text)
        return text if left == text else left.rstrip(" ,;")

    def _value(self) -> Any:
        value = self.holder.get(self.key)
        return self.editing.whole_map() if value is True else value

    def _places_in(self, value: Any) -> Places:
        try:
            return read_places(value, self.editing)
        except ValueError as error:
            raise ClixdrawError(f"mend {quoted(self.key)} in the text first: {error}") from None

    def _text(self, places: Places) -> str:
        cells = {place for place in places if isinstance(place, Cell)}
        words, others = [write_cells(cells)], places - cells
        if isinstance(self.editing.notation.grid, SquareGrid):
            words.append(write_square_edges(edge for edge in others if isinstance(edge, Edge)))
        else:
            words += sorted(map(str, others))
        return " ".join(words).strip()


def read_places(value: Any, editing: EditedBoard) -> Places:
    """Raises ValueError."""
    if not value:
        return set()
    places, edges = editing.notation.places_and_edges(value)
    return {*places, *edges}


def among(held: Places, places: Places) -> Places:
    """A place on one level of a hex, `C3@6`, goes with its hex."""
    return {place for place in held if place in places or place[:2] in places}


def _separator(text: str) -> str:
    return next((gap for gap in (", ", "; ") if gap in text), " ")
