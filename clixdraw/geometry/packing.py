"""Exact packing of rectangles: one arrangement, or the certainty that there is none.

The search sweeps the cells in order and, at each, starts a block there or leaves it empty. Proving
that nothing fits is the dear case, and three things keep it cheap:

- Equal blocks are counts, and a state that failed once is not tried again.
- A block must cover at least so many cells of a lattice (a 2x2 always covers one cell with both
  coordinates even), so each lattice has only so many cells to spare.
- A block that could slide back into cells left empty was already tried there.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from clixdraw import limits
from clixdraw.geometry.cells import Cell, Rect

_BITS = 16
"""Every allowance has this many bits of one integer, so one subtraction charges them all."""
_GUARD = 1 << _BITS - 1


@dataclass(frozen=True)
class Batch:
    """`count` equal blocks, each to go on one of `spots`."""

    count: int
    spots: Sequence[Rect]


@dataclass(frozen=True)
class Reserve:
    """At least `count` of `cells` must stay empty."""

    count: int
    cells: Collection[Cell]


class _Move(NamedTuple):
    cells: int
    price: int
    slides: tuple[int, ...]
    """For each way to slide back, the cells that it would move into."""
    batch: int
    spot: Rect


def pack(batches: Sequence[Batch], reserves: Sequence[Reserve] = ()) -> list[list[Rect]] | None:
    """The spots taken by each batch, or None. Spends the board's search budget."""
    if any(batch.count and not batch.spots for batch in batches):
        return None
    if not any(batch.count for batch in batches):
        return None if any(r.count > len(r.cells) for r in reserves) else [[] for _ in batches]
    moves = _Sweep(batches, reserves).search()
    if moves is None:
        return None
    return [[move.spot for move in moves if move.batch == n] for n in range(len(batches))]


class _Sweep:
    def __init__(self, batches: Sequence[Batch], reserves: Sequence[Reserve]) -> None:
        self.batches = batches
        spots = {spot for batch in batches if batch.count for spot in batch.spots}
        self.area = Rect.around(corner for spot in spots for corner in (spot.first, spot.last))
        # Sweeping along the long side keeps the unfinished front short.
        self.by_columns = self.area.width >= self.area.height
        self.bits = {spot: self.block_bits(spot) for spot in spots}
        self.usable = reduce(or_, self.bits.values())
        self.purse = self.guards = self.fields = 0
        self.is_hopeless = False
        self.prices = [dict.fromkeys(b.spots if b.count else (), 0) for b in batches]
        self.empty_prices = [0] * len(self.area)
        for batch, prices in zip(batches, self.prices, strict=True):
            shift = self.allow(batch.count)
            prices.update(dict.fromkeys(prices, 1 << shift))
        self.counts = (1 << self.fields * _BITS) - 1
        for reserve in reserves:
            cells = sum(1 << self.index(cell) for cell in reserve.cells if cell in self.area)
            if reserve.count:
                self.limit(cells, len(reserve.cells) - reserve.count, charge_empty=False)
        self.remembered = (1 << self.fields * _BITS) - 1
        for lattice in self.lattices():
            if not self.is_hopeless:
                self.limit(lattice, lattice.bit_count(), charge_empty=True)

    def index(self, cell: Cell) -> int:
        x, y = cell.column - self.area.left, cell.row - self.area.top
        return x * self.area.height + y if self.by_columns else y * self.area.width + x

    def block_bits(self, block: Rect) -> int:
        run, lines, pitch = block.height, block.width, self.area.height
        if not self.by_columns:
            run, lines, pitch = block.width, block.height, self.area.width
        return sum((1 << run) - 1 << n * pitch for n in range(lines)) << self.index(block.first)

    def allow(self, amount: int) -> int:
        """Add an allowance to the purse, and return the shift of its bits."""
        shift, self.fields = self.fields * _BITS, self.fields + 1
        self.is_hopeless |= amount < 0
        self.purse |= (_GUARD + max(0, amount)) << shift
        self.guards |= _GUARD << shift
        return shift

    def limit(self, cells: int, most: int, *, charge_empty: bool) -> None:
        """Let blocks (and empty cells) use up no more than `most` of `cells`."""
        covers = [{s: (self.bits[s] & cells).bit_count() for s in spots} for spots in self.prices]
        least = [min(cover.values(), default=0) for cover in covers]
        needed = sum(batch.count * each for batch, each in zip(self.batches, least, strict=True))
        if charge_empty and not needed:
            return
        shift = self.allow(most - needed)
        for prices, cover, each in zip(self.prices, covers, least, strict=True):
            for spot in prices:
                prices[spot] += cover[spot] - each << shift
        for index in range(len(self.area) * charge_empty):
            self.empty_prices[index] += (cells >> index & 1) << shift

    def lattices(self) -> Iterator[int]:
        """Sets of cells worth counting, within all the room and within each batch's own."""
        rooms = [
            self.usable,
            *(reduce(or_, (self.bits[s] for s in spots), 0) for spots in self.prices),
        ]
        sides = {min(spot.width, spot.height) for spot in self.bits} - {1}
        patterns = [self.usable]
        for side in sorted(sides)[:3]:
            classes = [0] * (side * side)
            for cell in self.area:
                classes[cell.column % side * side + cell.row % side] |= 1 << self.index(cell)
            patterns += classes
        return iter(dict.fromkeys(room & pattern for room in rooms for pattern in patterns))

    def moves(self) -> list[list[_Move]]:
        """For each cell, the blocks that can start there."""
        moves: list[list[_Move]] = [[] for _ in range(len(self.area))]
        for batch, prices in enumerate(self.prices):
            for spot, price in prices.items():
                cells, slides = self.bits[spot], []
                for left, top in ((spot.left - 1, spot.top), (spot.left, spot.top - 1)):
                    back = Rect(left, top, spot.width, spot.height)
                    if back in prices and not (prices[back] ^ price) & self.remembered:
                        slides.append(self.bits[back] & ~cells)
                moves[self.index(spot.first)].append(_Move(cells, price, (*slides,), batch, spot))
        return moves

    def search(self) -> list[_Move] | None:
        if self.is_hopeless:
            return None
        moves, guards, budget = self.moves(), self.guards, limits.budget()
        empty_prices, remembered, counts = self.empty_prices, self.remembered, self.counts
        done, key_shift = guards & counts, remembered.bit_length()
        tried: list[set[int]] = [set() for _ in moves]
        # Each entry: the cells not yet decided, those left empty, the purse, and the moves made.
        stack: list[tuple[int, int, int, _Trail]] = [(self.usable, 0, self.purse, None)]
        states = 0
        while stack:
            undecided, empty, purse, trail = stack.pop()
            if purse & counts == done:
                budget.spend(states)
                return list(_unwound(trail))
            if not undecided:
                continue
            cell = undecided & -undecided
            index = cell.bit_length() - 1
            key = (self.usable ^ undecided) >> index << key_shift | purse & remembered
            if key in tried[index]:
                continue
            tried[index].add(key)
            if (states := states + 1) > budget.left:
                budget.spend(states)
            if (left := purse - empty_prices[index]) & guards == guards:
                stack.append((undecided ^ cell, empty | cell, left, trail))
            for move in reversed(moves[index]):
                cells, price, slides, _, _ = move
                if cells & undecided == cells and (left := purse - price) & guards == guards:
                    for slide in slides:
                        if slide & empty == slide:
                            break
                    else:
                        stack.append((undecided ^ cells, empty, left, (move, trail)))
        budget.spend(states)
        return None


_Trail = tuple[_Move, "_Trail"] | None


def _unwound(trail: _Trail) -> Iterator[_Move]:
    while trail:
        move, trail = trail
        yield move
