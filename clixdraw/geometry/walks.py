"""Walks of an exact length on the square grid, where a longer walk may do what a shorter cannot.

With a set of squares as bits, one step from all of them at once is eight shifts.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import count, islice

from clixdraw import limits
from clixdraw.geometry.bits import Bits
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import DIRECTIONS
from clixdraw.record import Record


class Passage(Enum):
    CLOSED = auto()
    LAST = auto()
    """The step may be taken, but none may follow it."""
    OPEN = auto()


class Walk(Record):
    path: list[Cell]
    crookedness: int
    """0 along a row or a column. Any bend outweighs every diagonal step."""


def _crookedness(way: int, next_way: int) -> int:
    """Of one step. A way is an index in `DIRECTIONS`, and the odd ones are diagonal."""
    angle = (next_way - way + 4) % 8 - 4
    return angle * angle * limits.MAP_CELLS + way % 2


_WAYS = range(len(DIRECTIONS))
_BEFORE = [[_crookedness(way, next_way) for way in _WAYS] for next_way in _WAYS]
_STRAIGHT_FIRST = sorted(_WAYS, key=lambda way: way % 2)
_LAST_STEP = [_crookedness(way, way) for way in _WAYS]


class _Tail(Record):
    """The end of a walk, from the square of this bit on."""

    bit: int
    crookedness: int
    step_before: list[int]
    """What a step in each direction would add, if it came just before."""
    rest: "_Tail | None"


class Layer(Record):
    """After some number of steps: where a walk may end, and where it may go on from."""

    ends: int
    going: int


@lru_cache(maxsize=16)
def _squares_of(area: Rect) -> dict[tuple[int, int], Cell]:
    return {square: square for square in area}


class Walks:
    """Every walk inside `area` whose steps `passage` allows."""

    def __init__(self, area: Rect, passage: Callable[[Cell, Cell], Passage]) -> None:
        self.area, self._passage = area, passage
        self.bits = Bits(area)
        self.bit = self.bits.of_cell
        self.allowed = [0] * len(DIRECTIONS)
        """For each direction, the surveyed squares from which a step may go that way."""
        self.open = [0] * len(DIRECTIONS)
        """Those of them from which another step may follow."""
        self._shifts = [dx + dy * area.width for dx, dy in DIRECTIONS]
        self._surveyed = 0
        self._layers: dict[Cell, list[Layer]] = {}

    def layers(self, start: Cell) -> Iterator[Layer]:
        """After 0, 1, 2... steps."""
        # Each way of turning a base asks again for the same start.
        known = self._layers.setdefault(start, [Layer(self.bit(start), self.bit(start))])
        for steps in count():
            if steps == len(known):
                known.append(self.next_layer(known[-1].going))
            if not known[steps].ends:
                return
            yield known[steps]

    def next_layer(self, going: int) -> Layer:
        limits.budget().spend(len(self.area) // 800)
        self.survey(going)
        return Layer(self._stepped(going, self.allowed), self._stepped(going, self.open))

    def step_back(self, end: int, starts: int, *, goes_on: bool) -> int:
        """The bit of one of the starts from which a step leads to this one, straight if it can."""
        usable = self.open if goes_on else self.allowed
        for way in _STRAIGHT_FIRST:
            shift = self._shifts[way]
            start = (end >> shift if shift > 0 else end << -shift) & starts & usable[way]
            if start:
                return start
        raise AssertionError("no step leads there")

    def fewest_steps(self, start: Cell, end: Cell, least: int = 0) -> int | None:
        """The length of the shortest walk that has at least `least` steps."""
        goal, seen = self.bit(end), set()
        for steps, layer in enumerate(self.layers(start)):
            if steps >= least:
                if layer.ends & goal:
                    return steps
                if layer.going in seen:
                    break
                seen.add(layer.going)
        return None

    def straightest(self, start: Cell, end: Cell, steps: int) -> Walk:
        """The straightest walk of exactly `steps` steps, which must exist."""
        tails, usable = [_Tail(self.bit(end), 0, _LAST_STEP, None)], self.allowed
        for layer in reversed(list(islice(self.layers(start), steps))):
            self.survey(layer.going)
            tails = self._one_step_back(tails, [layer.going & squares for squares in usable])
            usable = self.open
        best = min(tails, key=lambda tail: tail.crookedness)
        path: list[Cell] = []
        tail: _Tail | None = best
        while tail:
            path += self.bits.cells(tail.bit)
            tail = tail.rest
        return Walk(path, best.crookedness)

    def _one_step_back(self, tails: list[_Tail], sources: list[int]) -> list[_Tail]:
        """Each tail with a step put before it: the straightest, for each square and way."""
        limits.budget().spend(2 * len(tails))
        best: dict[tuple[int, int], _Tail] = {}
        for rest in tails:
            for way, shift in enumerate(self._shifts):
                before = (rest.bit >> shift if shift > 0 else rest.bit << -shift) & sources[way]
                if before:
                    crookedness = rest.crookedness + rest.step_before[way]
                    rival = best.get((before, way))
                    if rival is None or crookedness < rival.crookedness:
                        best[before, way] = _Tail(before, crookedness, _BEFORE[way], rest)
        return list(best.values())

    def survey(self, squares: int) -> None:
        """Ask about the steps from each square only once a walk gets there."""
        new, inside = squares & ~self._surveyed, _squares_of(self.area)
        limits.budget().spend(2 + 18 * new.bit_count())
        for square in self.bits.cells(new):
            bit, (x, y) = self.bit(square), square
            for way, (dx, dy) in enumerate(DIRECTIONS):
                other = inside.get((x + dx, y + dy))
                passage = self._passage(square, other) if other else Passage.CLOSED
                if passage is not Passage.CLOSED:
                    self.allowed[way] |= bit
                if passage is Passage.OPEN:
                    self.open[way] |= bit
        self._surveyed |= new

    def _stepped(self, squares: int, usable: Iterable[int]) -> int:
        reached = 0
        for shift, sources in zip(self._shifts, usable, strict=True):
            moving = squares & sources
            reached |= moving << shift if shift > 0 else moving >> -shift
        return reached


class AmendedWalks(Walks):
    """Other walks, but that none enters a `closed` square, or goes on from a `last` one.

    Only the steps from the `exceptions` are asked of `passage`. The survey of the rest is shared.
    """

    def __init__(
        self,
        plain: Walks,
        passage: Callable[[Cell, Cell], Passage],
        *,
        closed: int = 0,
        last: int = 0,
        exceptions: int,
    ) -> None:
        super().__init__(plain.area, passage)
        self._plain, self._closed, self._last, self._exceptions = plain, closed, last, exceptions

    def next_layer(self, going: int) -> Layer:
        layer = super().next_layer(going)
        return Layer(layer.ends & ~self._closed, layer.going & ~self._closed & ~self._last)

    def survey(self, squares: int) -> None:
        if not squares & ~self._surveyed:
            limits.budget().spend(2)
            return
        super().survey(squares & self._exceptions)
        plain, usual = self._plain, squares & ~self._exceptions
        self._surveyed |= usual
        plain.survey(usual)
        for way in _WAYS:
            self.allowed[way] |= plain.allowed[way] & usual
            self.open[way] |= plain.open[way] & usual
