"""Sets of places as integers, with one bit for each way that a base can lie on the map."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise, product
from operator import or_

from clixdraw import limits
from clixdraw.games.heroclix.rules.moving.bases import around
from clixdraw.geometry.bits import Bits
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import SquareGrid, flanks, line


class Places:
    """For a one-square base, a place's bit is that of its square in a figure's `Walks`."""

    def __init__(self, surface: SquareGrid, sides: tuple[int, int]) -> None:
        self.surface = surface
        self.squares = Bits(Rect(0, 0, surface.columns, surface.rows))
        self._turns = list(dict.fromkeys([sides, sides[::-1]]))
        self._per_turn = len(self.squares.area)
        self._rects: dict[int, Rect] = {}
        self._bases: dict[int, tuple[Cell, ...]] = {}
        self._rings: dict[Rect, list[int]] = {}
        self._around: dict[Rect, int] = {}

    def bit(self, place: Rect) -> int:
        turn = self._turns.index((place.width, place.height))
        return 1 << (turn * self._per_turn + self.squares.index(place.left, place.top))

    def of(self, places: Iterable[Rect]) -> int:
        return reduce(or_, map(self.bit, places), 0)

    def rect(self, bit: int) -> Rect:
        index = bit.bit_length() - 1
        if index not in self._rects:
            turn, square = divmod(index, self._per_turn)
            row, column = divmod(square, self.surface.columns)
            self._rects[index] = Rect(column, row, *self._turns[turn])
        return self._rects[index]

    def base(self, bit: int) -> tuple[Cell, ...]:
        index = bit.bit_length()
        if index not in self._bases:
            self._bases[index] = tuple(self.rect(bit))
        return self._bases[index]

    def near(self, block: Rect, count: int) -> int:
        """The places that have a square within the count of a block."""
        bits = 0
        for turn, (width, height) in enumerate(self._turns):
            left, top = block.left - width + 1, block.top - height + 1
            corners = Rect(left, top, block.width + width - 1, block.height + height - 1)
            near = self.squares.of_block(around(corners, count, self.surface))
            bits |= near << (turn * self._per_turn)
        return bits

    def rings(self, block: Rect, most: int) -> list[int]:
        """`near`, for each count up to the most."""
        rings = self._rings.setdefault(block, [])
        while len(rings) <= most:
            rings.append(self.near(block, len(rings)))
        return rings

    def where(self, places: int, holds: Callable[[Rect], bool]) -> int:
        limits.budget().spend(2 * places.bit_count())
        return sum(bit for bit in each_bit(places) if holds(self.rect(bit)))

    def split(self, places: int, unusual: int, kind_of: Callable[[Rect], Hashable]) -> list[int]:
        """In sets that are each of one kind. All but the `unusual` places are known to be alike."""
        kinds: dict[Hashable, int] = defaultdict(int)
        for bit in each_bit(places & unusual):
            kinds[kind_of(self.rect(bit))] |= bit
        usual = places & ~unusual
        return [usual, *kinds.values()] if usual else list(kinds.values())

    def squares_round(self, block: Rect) -> int:
        """Its own, and all that touch them."""
        if block not in self._around:
            self._around[block] = self.squares.of_block(around(block, 1, self.surface))
        return self._around[block]

    def squares_between(self, these: Iterable[Cell], those: Collection[Cell]) -> int:
        """Each square on which a figure might block some line from these to those."""
        touched: set[Cell] = set()
        for start, end in product(these, those):
            squares = line(start, end)
            touched.update(squares, *(flanks(a, b) for a, b in pairwise(squares)))
        return self.squares.of_cells(touched)


def nearest_first(places: int, rings: Sequence[int]) -> Iterator[int]:
    """The bit of each of the places, which must all be within the last of the rings."""
    for near in rings:
        if not places:
            return
        ring = places & near
        places ^= ring
        yield from each_bit(ring)


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
