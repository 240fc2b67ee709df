"""A post's lines, the signs of its grid, and what the reader must be told about them."""

from clixdraw.errors import BoardError, Fault
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.record import MutableRecord, Record, field, replace

GROUND = "._"
"""These are open ground in any grid."""


class Piece(Record):
    """Some of a post's text: a line, a legend's entry, or the sign in one square."""

    text: str
    line: int
    column: int = 1

    def part(self, start: int, end: int | None = None) -> "Piece":
        return Piece(self.text[start:end], self.line, self.column + start)

    def stripped(self, characters: str | None = None) -> "Piece":
        start = len(self.text) - len(self.text.lstrip(characters))
        return self.part(start, max(start, len(self.text.rstrip(characters))))

    def blanked(self, start: int, end: int) -> "Piece":
        """With spaces for a stretch of it, so that the rest keeps its columns."""
        return replace(self, text=self.text[:start] + " " * (end - start) + self.text[end:])

    @property
    def columns(self) -> range:
        return range(self.column, self.column + len(self.text))


class SignGrid(MutableRecord):
    area: Rect
    """The squares that it covers. Its column letters and row numbers need not start at A1."""
    first_line: int
    last_line: int
    signs: dict[Cell, Piece] = field(default_factory=dict)
    """In reading order. A square that was left blank has none."""
    edges: dict[Edge, str] = field(default_factory=dict)
    """The sign between two squares. A wall is `|`, whichever way it lies."""


class Guesses(MutableRecord):
    file: str
    warnings: list[Fault] = field(default_factory=list)

    def warn(self, message: str, at: Piece) -> None:
        self.warnings.append(self.fault(message, at))

    def refusal(self, message: str, at: Piece) -> BoardError:
        return BoardError(self.fault(message, at))

    def fault(self, message: str, at: Piece) -> Fault:
        return Fault(message, self.file, line=at.line, column=at.column)
