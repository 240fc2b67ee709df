"""Walks of an exact length on the square grid, where a longer walk may do what a shorter cannot.

With a set of squares as bits, one step from all of them at once is eight shifts.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto

from clixdraw.geometry.bits import Bits
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import DIRECTIONS


class Passage(Enum):
    CLOSED = auto()
    LAST = auto()
    """The step may be taken, but none may follow it."""
    OPEN = auto()


Crookedness = tuple[int, int]
"""How sharply a path bends, and then how many of its steps are diagonal."""


class Walks:
    """Every walk inside `area` whose steps `passage` allows."""

    def __init__(self, area: Rect, passage: Callable[[Cell, Cell], Passage]) -> None:
        self._squares: dict[tuple[int, int], Cell] = {square: square for square in area}
        self._passage = passage
        self._bits = Bits(area)
        self.bit = self._bits.of_cell
        self._shifts = [dx + dy * area.width for dx, dy in DIRECTIONS]
        self._surveyed = 0
        self._allowed = [0] * len(DIRECTIONS)
        self._open = [0] * len(DIRECTIONS)

    def layers(self, start: Cell) -> Iterator[tuple[int, int]]:
        """After 0, 1, 2... steps: where a walk may end, and where it may go on from."""
        ends = going = self.bit(start)
        while ends:
            yield ends, going
            self._survey(going)
            ends, going = self._stepped(going, self._allowed), self._stepped(going, self._open)

    def fewest_steps(self, start: Cell, end: Cell, least: int = 0) -> int | None:
        """The length of the shortest walk that has at least `least` steps."""
        goal, seen = self.bit(end), set()
        for steps, (ends, going) in enumerate(self.layers(start)):
            if steps >= least:
                if ends & goal:
                    return steps
                if going in seen:
                    break
                seen.add(going)
        return None

    def straightest(self, start: Cell, end: Cell, steps: int) -> tuple[Crookedness, list[Cell]]:
        """The straightest walk of exactly `steps` steps, which must exist."""
        layers = [going for _, (_, going) in zip(range(steps), self.layers(start), strict=False)]
        # Backwards from the end, keeping the best rest of the walk for each square and heading.
        tails: dict[tuple[Cell, int | None], tuple[Crookedness, _Tail]] = {
            (end, None): ((0, 0), (end, None))
        }
        usable = self._allowed
        for going in reversed(layers):
            sources = [going & squares for squares in usable]
            longer: dict[tuple[Cell, int | None], tuple[Crookedness, _Tail]] = {}
            for (square, heading), ((bends, diagonals), tail) in tails.items():
                for way, (dx, dy) in enumerate(DIRECTIONS):
                    before = square.shifted(-dx, -dy)
                    if self.bit(before) & sources[way]:
                        turn = 0 if heading is None else (heading - way + 4) % 8 - 4
                        cost = (bends + turn * turn, diagonals + way % 2)
                        if (before, way) not in longer or cost < longer[before, way][0]:
                            longer[before, way] = cost, (before, tail)
            tails, usable = longer, self._open
        cost, tail = min(tails.values(), key=lambda entry: entry[0])
        return cost, list(_unwound(tail))

    def _survey(self, squares: int) -> None:
        """Ask about the steps from each square only once a walk gets there."""
        for square in self._bits.cells(squares & ~self._surveyed):
            bit, (x, y) = self.bit(square), square
            for way, (dx, dy) in enumerate(DIRECTIONS):
                other = self._squares.get((x + dx, y + dy))
                passage = self._passage(square, other) if other else Passage.CLOSED
                if passage is not Passage.CLOSED:
                    self._allowed[way] |= bit
                if passage is Passage.OPEN:
                    self._open[way] |= bit
        self._surveyed |= squares

    def _stepped(self, squares: int, usable: Iterable[int]) -> int:
        reached = 0
        for shift, sources in zip(self._shifts, usable, strict=True):
            moving = squares & sources
            reached |= moving << shift if shift > 0 else moving >> -shift
        return reached


_Tail = tuple[Cell, "_Tail | None"]


def _unwound(tail: _Tail | None) -> Iterator[Cell]:
    while tail:
        square, tail = tail
        yield square
