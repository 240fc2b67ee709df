"""Sets of places as integers, with one bit for each way that a base can lie on the map."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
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
        self._near: dict[tuple[Rect, int], int] = {}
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

    def near(self, block: Rect, count: int) -> int:
        """The places that have a square within the count of a block."""
        if (block, count) not in self._near:
            bits = 0
            for turn, (width, height) in enumerate(self._turns):
                # The corners that such a base may have
                grown = Rect(
                    block.left - width + 1,
                    block.top - height + 1,
                    block.width + width - 1,
                    block.height + height - 1,
                )
                corners = self.squares.of_block(around(grown, count, self.surface))
                bits |= corners << (turn * self._per_turn)
            self._near[block, count] = bits
        return self._near[block, count]

    def nearest_first(self, places: int, block: Rect, count: int) -> Iterator[int]:
        """The bit of each of the places that is within the count of a block."""
        places &= self.near(block, count)
        for distance in range(count + 1):
            if not places:
                return
            ring = places & self.near(block, distance)
            places ^= ring
            yield from each_bit(ring)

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


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
