"""Exact packing of rectangles: one arrangement, or the certainty that there is none.

The search sweeps the cells in order and, at each, starts a block there or leaves it empty. Proving
that nothing fits is the dear case, and three things keep it cheap:

- Equal blocks are counts, and a state that failed once is not tried again.
- A block must cover at least so many cells of a lattice (a 2x2 always covers one cell with both
  coordinates even), so each lattice has only so many cells to spare.
- A block that could slide back into cells left empty was already tried there.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import reduce
from operator import mul, or_

from clixdraw import limits
from clixdraw.geometry.bits import Bits, indexes
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import Record

_BITS = 16
"""Every allowance has this many bits of one integer, so one subtraction charges them all."""
_OVERDRAFT_BIT = 1 << (_BITS - 1)
"""An allowance's top bit, which it loses if it is overdrawn."""


class Batch(Record):
    """`count` equal blocks, each to go on one of `spots`."""

    count: int
    spots: Sequence[Rect]


class Reserve(Record):
    """At least `count` of `cells` must stay empty."""

    count: int
    cells: Collection[Cell]


class _Placing(Record):
    cells: int
    cost: int


class _Move(Record):
    cells: int
    cost: int
    slides: tuple[int, ...]
    """For each way to slide back, the cells that it would move into."""
    batch: int
    spot: Rect


def pack(batches: Sequence[Batch], reserves: Sequence[Reserve] = ()) -> list[list[Rect]] | None:
    """The spots taken by each batch, or None. Spends the board's search budget."""
    if any(batch.count and not batch.spots for batch in batches):
        return None
    if any(reserve.count > len(reserve.cells) for reserve in reserves):
        return None
    if not any(batch.count for batch in batches):
        return [[] for _ in batches]
    moves = _Sweep(batches, reserves).search()
    if moves is None:
        return None
    return [[move.spot for move in moves if move.batch == n] for n in range(len(batches))]


class _Sweep:
    def __init__(self, batches: Sequence[Batch], reserves: Sequence[Reserve]) -> None:
        self.counts = [batch.count for batch in batches]
        self.spots = [batch.spots if batch.count else () for batch in batches]
        corners = (c for spots in self.spots for s in spots for c in (s.first, s.last))
        area = Rect.around(corners)
        # Sweeping along the long side keeps the unfinished front short.
        self.bits = Bits(area, by_columns=area.width >= area.height)
        self.cells = [[self.bits.of_block(spot) for spot in spots] for spots in self.spots]
        self.rooms = [reduce(or_, cells, 0) for cells in self.cells]
        self.usable = reduce(or_, self.rooms)

        self.allowances = self.overdraft_bits = self.allowance_count = 0
        self.is_impossible = False
        self.empty_costs = [0] * len(area)
        self.costs = []
        for count, spots in zip(self.counts, self.spots, strict=True):
            shift = self.allow(count)
            self.costs.append([1 << shift] * len(spots))
        self.count_mask = self.mask_so_far()
        for reserve in reserves:
            if reserve.count:
                self.limit(self.bits.of_cells(reserve.cells), len(reserve.cells) - reserve.count)
        # The lattices' allowances follow from the rest of a state, so need not be remembered.
        self.remembered = self.mask_so_far()
        self.limit_lattices()

    def limit_lattices(self) -> None:
        """Leaving a cell empty is charged to every lattice that it lies in."""
        for lattice in self.lattices():
            if self.is_impossible:
                break
            shift = self.limit(lattice, lattice.bit_count())
            for index in indexes(lattice):
                self.empty_costs[index] += 1 << shift

    def mask_so_far(self) -> int:
        return (1 << (self.allowance_count * _BITS)) - 1

    def allow(self, amount: int) -> int:
        """Add an allowance, and return the shift of its bits."""
        shift, self.allowance_count = self.allowance_count * _BITS, self.allowance_count + 1
        self.is_impossible |= amount < 0
        self.allowances |= (_OVERDRAFT_BIT + max(0, amount)) << shift
        self.overdraft_bits |= _OVERDRAFT_BIT << shift
        return shift

    def limit(self, cells: int, most: int) -> int:
        """Let the blocks use `most` of `cells`. Each pays for what it uses past its least."""
        covers = [[(spot & cells).bit_count() for spot in spots] for spots in self.cells]
        least = [min(cover, default=0) for cover in covers]
        shift = self.allow(most - sum(map(mul, self.counts, least)))
        self.costs = [
            [cost + ((used - each) << shift) for cost, used in zip(costs, cover, strict=True)]
            for costs, cover, each in zip(self.costs, covers, least, strict=True)
        ]
        return shift

    def lattices(self) -> Iterator[int]:
        """Sets of cells worth counting: in all the room, and where some batches are confined."""
        most = self.usable.bit_count() * 3 // 4
        rooms = [self.usable, *(room for room in self.rooms if 0 < room.bit_count() <= most)]
        sides = {min(spots[0].width, spots[0].height) for spots in self.spots if spots} - {1}
        patterns = [self.usable]
        for side in sorted(sides)[:3]:
            classes = [0] * (side * side)
            for column, row in self.bits.area:
                classes[column % side * side + row % side] |= 1 << self.bits.index(column, row)
            patterns += classes
        return iter(dict.fromkeys(room & pattern for room in rooms for pattern in patterns))

    def moves(self) -> list[list[_Move]]:
        """For each cell, the blocks that can start there."""
        moves: list[list[_Move]] = [[] for _ in self.empty_costs]
        for batch, spots in enumerate(self.spots):
            placings = dict(
                zip(spots, map(_Placing, self.cells[batch], self.costs[batch]), strict=True)
            )
            for spot, placing in placings.items():
                move = _Move(
                    placing.cells, placing.cost, tuple(self.slides(spot, placings)), batch, spot
                )
                moves[self.bits.index(spot.left, spot.top)].append(move)
        return moves

    def slides(self, spot: Rect, placings: Mapping[Rect, _Placing]) -> Iterator[int]:
        """The cells that a block would take by sliding left or up, at no other cost."""
        here = placings[spot]
        for left, top in ((spot.left - 1, spot.top), (spot.left, spot.top - 1)):
            back = placings.get(Rect(left, top, spot.width, spot.height))
            if back and back.cost & self.remembered == here.cost & self.remembered:
                yield back.cells & ~here.cells

    def search(self) -> list[_Move] | None:  # noqa: C901, PLR0912
        """The one hot loop, kept whole because calls from it would be most of its cost."""
        if self.is_impossible:
            return None
        moves, overdraft_bits, budget = self.moves(), self.overdraft_bits, limits.budget()
        empty_costs, remembered, counts = self.empty_costs, self.remembered, self.count_mask
        done, key_shift = overdraft_bits & counts, remembered.bit_length()
        tried: list[set[int]] = [set() for _ in moves]
        # Each entry: the cells not yet decided, those left empty, the allowances, and the moves.
        stack: list[tuple[int, int, int, _Trail]] = [(self.usable, 0, self.allowances, None)]
        states = 0
        while stack:
            undecided, empty, allowances, trail = stack.pop()
            if allowances & counts == done:
                budget.spend(states)
                return list(_unwound(trail))
            if not undecided:
                continue
            cell = undecided & -undecided
            index = cell.bit_length() - 1
            ahead = (self.usable ^ undecided) >> index
            key = (ahead << key_shift) | (allowances & remembered)
            if key in tried[index]:
                continue
            tried[index].add(key)
            states += 1
            if states > budget.left:
                budget.spend(states)
            left = allowances - empty_costs[index]
            if left & overdraft_bits == overdraft_bits:
                stack.append((undecided ^ cell, empty | cell, left, trail))
            for move in reversed(moves[index]):
                cells, cost, slides = move.cells, move.cost, move.slides
                if (
                    cells & undecided == cells
                    and (left := allowances - cost) & overdraft_bits == overdraft_bits
                ):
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
