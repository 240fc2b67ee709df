"""One force into one starting area: as full as can be, then with the least growth (HC-START-4)."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

from clixdraw.games.heroclix.figures import Figure, Position
from clixdraw.games.heroclix.rules.areas import Area
from clixdraw.games.heroclix.rules.bases import resting_places
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.packing import Batch, Reserve, pack

Rank = tuple[int, int]
SINGLE: Rank = (1, 1)
_INSIDE, _OUTSIDE = 0, 1


def rank(figure: Figure) -> Rank:
    """Bases go down by area, then by their longer side (HC-START-10)."""
    width, height = figure.sides
    return width * height, max(width, height)


def holds(squares: Collection[Cell], base: Rect, depth: int, *, overhang: bool) -> bool:
    """Whether an area holds a base. A deep one may `overhang` it (HC-START-8)."""
    if overhang and base.top == 0 and base.width >= base.height > depth:
        base = Rect(base.left, 0, base.width, depth)
    return all(square in squares for square in base)


def depth_of(squares: Collection[Cell]) -> int:
    return max(square.row for square in squares) + 1


@dataclass(frozen=True)
class Filling:
    """Bases in the seat's own squares, each set in the order of placing."""

    inside: dict[str, Rect]
    outside: dict[str, Rect]
    left_over: tuple[Figure, ...]
    steps: int


@dataclass
class _Group:
    """Figures whose bases can take the same places."""

    figures: list[Figure]
    places: list[Rect]
    counts: list[int] = field(default_factory=lambda: [0, 0])
    """How many stand in each zone: inside the printed area, and not."""
    spots: dict[int, list[Rect]] = field(default_factory=dict)

    @property
    def waiting(self) -> int:
        return len(self.figures) - sum(self.counts)


class Filler:
    def __init__(
        self, position: Position, area: Area, force: Sequence[Figure], taken: Collection[Cell]
    ) -> None:
        """`taken` are squares of the map that are not this force's to use."""
        self.position, self.area = position, area
        self.closed = {area.seat.own(square) for square in (*taken, *position.map.blocking)}
        self.force = sorted(force, key=rank, reverse=True)
        self.singles = [figure for figure in self.force if rank(figure) == SINGLE]
        self.singles_inside = self.singles_outside = 0
        self.groups = self._groups()
        self.packed: list[list[Rect]] = [[] for _ in range(2 * len(self.groups))]
        self.steps = 0

    def fill(self, most_steps: int) -> Filling:
        ranks = [[g for g in self.groups if rank(g.figures[0]) == r] for r in self._big_ranks]
        if self.position.edition.columns_first:
            for groups in ranks:
                self._add(groups, _INSIDE, lambda: False)
            self.singles_inside = min(len(self.singles), len(self._free(0)))

        def grow() -> bool:
            self.steps += (can_grow := self.steps < most_steps)
            return can_grow

        for groups in ranks:
            self._add(groups, _OUTSIDE, grow)
        self._add_singles(grow)
        self._tidy()
        return self._filling()

    def _add(self, groups: list[_Group], zone: int, grow: Callable[[], bool]) -> None:
        """Add bases of one rank to a zone, one by one, for as long as they fit or growing helps."""
        while any(group.waiting for group in groups):
            if not self._add_one(groups, zone) and not grow():
                break

    def _add_one(self, groups: list[_Group], zone: int) -> bool:
        """A rank has two groups where giants can straddle levels: any mix of them will do."""
        before = [group.counts[zone] for group in groups]
        mixes = product(*(range(g.counts[zone] + g.waiting, -1, -1) for g in groups))
        for counts in (*(mix for mix in mixes if sum(mix) == sum(before) + 1), before):
            for group, count in zip(groups, counts, strict=True):
                group.counts[zone] = count
            if counts is not before and self._repack():
                return True
        return False

    def _add_singles(self, grow: Callable[[], bool]) -> None:
        """Single bases need no search: only enough squares left free."""
        self.singles_outside = len(self.singles) - self.singles_inside
        while self.singles_outside and not self._repack():
            if not grow():
                self.singles_outside -= 1

    def _repack(self) -> bool:
        batches = []
        for group in self.groups:
            inside, outside = group.counts
            batches.append(Batch(inside, self._spots(group, 0)))
            batches.append(Batch(outside, self._outer_spots(group) if outside else ()))
        packed = pack(batches, self._reserves())
        self.packed = self.packed if packed is None else packed
        return packed is not None

    def _reserves(self) -> list[Reserve]:
        """Room for the single bases: those that fill the printed area stay there."""
        everywhere = self.area.squares(self.steps) - self.closed
        printed = self.area.printed - self.closed
        both = Reserve(self.singles_inside + self.singles_outside, everywhere)
        return [Reserve(self.singles_inside, printed), both]

    def _spots(self, group: _Group, steps: int) -> list[Rect]:
        if steps not in group.spots:
            squares, overhang = self.area.squares(steps), self.position.edition.starting_edge
            depth = depth_of(squares)
            near = (place for place in group.places if place.first in squares)
            group.spots[steps] = [p for p in near if holds(squares, p, depth, overhang=overhang)]
        return group.spots[steps]

    def _outer_spots(self, group: _Group) -> list[Rect]:
        """What is left over may lie partly on printed squares, but was shown not to fit in them."""
        inner = set(self._spots(group, 0)) if self.position.edition.columns_first else set()
        return [spot for spot in self._spots(group, self.steps) if spot not in inner]

    @property
    def _big_ranks(self) -> list[Rank]:
        return list(dict.fromkeys(rank(group.figures[0]) for group in self.groups))

    def _groups(self) -> list[_Group]:
        seat, map = self.area.seat, self.position.map
        alike: dict[tuple[Rank, bool], list[Figure]] = {}
        for figure in self.force:
            if rank(figure) != SINGLE:
                alike.setdefault((rank(figure), figure.has_great_size), []).append(figure)
        groups: list[_Group] = []
        for (size, _), figures in sorted(
            alike.items(), key=lambda e: (e[0][0], not e[0][1]), reverse=True
        ):
            places = sorted(seat.own_block(place) for place in resting_places(map, figures[0]))
            places = [place for place in places if not self.closed or self.closed.isdisjoint(place)]
            if groups and groups[-1].places == places and rank(groups[-1].figures[0]) == size:
                groups[-1].figures = [figure for figure in self.force if rank(figure) == size]
            else:
                groups.append(_Group(figures, places))
        return groups

    def _free(self, steps: int) -> list[Cell]:
        covered = {square for spots in self.packed for spot in spots for square in spot}
        return sorted(self.area.squares(steps) - self.closed - covered, key=self._lateness)

    @cached_property
    def _added_at(self) -> dict[Cell, int]:
        additions = enumerate(self.area.additions, 1)
        return {square: n for n, step in additions for block in step.blocks for square in block}

    def _lateness(self, square: Cell) -> tuple[int, int, int]:
        return self._added_at.get(square, 0), square.row, square.column

    def _block_lateness(self, block: Rect) -> tuple[int, int, int, int]:
        added = [self._added_at.get(square, 0) for square in block]
        return max(added), sum(added), block.top, block.left

    def _tidy(self) -> None:
        """Slide what lies outside toward the printed area, as a player would have placed it."""
        reserves = self._reserves()
        for group, spots in zip(self.groups, self.packed[1::2], strict=True):
            options = sorted(self._outer_spots(group), key=self._block_lateness) if spots else []
            spots.sort(key=self._block_lateness)
            for index, spot in enumerate(spots):
                others = {
                    square for placed in self.packed for s in placed if s != spot for square in s
                }
                spare = [(set(r.cells) - others, r.count) for r in reserves]
                spots[index] = next(
                    (
                        option
                        for option in options
                        if others.isdisjoint(option)
                        and all(len(cells.difference(option)) >= count for cells, count in spare)
                    ),
                    spot,
                )

    def _filling(self) -> Filling:
        inside: dict[str, Rect] = {}
        outside: dict[str, Rect] = {}
        for group, inner, outer in zip(
            self.groups, self.packed[::2], self.packed[1::2], strict=True
        ):
            names = iter(figure.name for figure in group.figures)
            inside |= {next(names): spot for spot in sorted(inner)}
            outside |= {next(names): spot for spot in sorted(outer, key=self._block_lateness)}
        free = self._free(self.steps)[: self.singles_inside + self.singles_outside]
        for index, (figure, square) in enumerate(zip(self.singles, free, strict=False)):
            (inside if index < self.singles_inside else outside)[figure.name] = Rect(*square)
        left_over = (f for f in self.force if f.name not in inside and f.name not in outside)
        return Filling(inside, outside, tuple(left_over), self.steps)
