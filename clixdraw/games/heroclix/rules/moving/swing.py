"""How a big base turns as it moves, and the swing check (HC-SWING-1 to HC-SWING-4)."""

from enum import StrEnum
from functools import cached_property

from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import distance
from clixdraw.record import Record


class Swing(StrEnum):
    """What the other squares of a base are measured against (HC-SWING-4)."""

    STEPS = "steps"
    """The steps that the chosen square walks."""
    NET = "net"
    """The straight count from where the chosen square starts to where it ends."""
    NONE = "none"


class Landing(Record):
    """A rigid base's journey from `start` to `end`, in quarter turns clockwise (HC-SWING-3)."""

    start: Rect
    end: Rect
    turns: int

    @classmethod
    def onto(cls, start: Rect, end: Rect) -> list["Landing"]:
        """Each way that a base can be turned to lie on `end`."""
        fitting = (n for n in _turns_of(start) if _turned(start, n) == (end.width, end.height))
        return [cls(start, end, turns) for turns in fitting]

    @classmethod
    def about(cls, start: Rect, chosen: Cell, to: Cell) -> list["Landing"]:
        """Each way that a base can pop up round its chosen square, unturned first."""
        landings = []
        for turns in _turns_of(start):
            sides = _turned(start, turns)
            offset = cls(start, Rect(0, 0, *sides), turns).end_of(chosen)
            corner = to.shifted(-offset.column, -offset.row)
            landings.append(cls(start, Rect(*corner, *sides), turns))
        return landings

    def end_of(self, square: Cell) -> Cell:
        start = self.start
        x, y = square.column - start.left, square.row - start.top
        back, up = start.width - 1 - x, start.height - 1 - y
        if self.turns == 1:
            x, y = up, x
        elif self.turns == 2:
            x, y = back, up
        elif self.turns == 3:
            x, y = y, back
        return Cell(self.end.left + x, self.end.top + y)

    def travel(self, square: Cell) -> int:
        """By straight count, whatever lies between (HC-SWING-2)."""
        return distance(square, self.end_of(square))

    @cached_property
    def farthest_square(self) -> Cell:
        """The square that travels farthest, which is always a corner."""
        (left, top), (right, bottom) = self.start.first, self.start.last
        return max((Cell(x, y) for y in (bottom, top) for x in (left, right)), key=self.travel)

    @cached_property
    def farthest(self) -> int:
        if not self.turns:
            return distance(self.start.first, self.end.first)
        return self.travel(self.farthest_square)

    def swings(self, chosen: Cell, steps: int, swing: Swing) -> bool:
        """Whether another square outruns the chosen one (HC-SWING-1, HC-SWING-4)."""
        if swing is Swing.NONE:
            return False
        return self.farthest > (self.travel(chosen) if swing is Swing.NET else steps)

    def is_disputed(self, chosen: Cell, steps: int) -> bool:
        """Whether the two readings differ: a detour would pay for the swing."""
        return self.travel(chosen) < self.farthest <= steps


def _turns_of(base: Rect) -> range:
    """One square is the same whichever way it is turned."""
    return range(4 if len(base) > 1 else 1)


def _turned(block: Rect, turns: int) -> tuple[int, int]:
    return (block.height, block.width) if turns % 2 else (block.width, block.height)
