"""One force into one starting area: as full as can be, then with the least growth (HC-START-4)."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import groupby, product

from clixdraw import limits
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.moving.bases import may_straddle, resting_places
from clixdraw.games.heroclix.rules.setup.areas import Area
from clixdraw.geometry.bits import Bits
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.packing import Batch, Reserve, pack
from clixdraw.record import MutableRecord, Record, field


class Rank(Record, order=True):
    """Bases go down by area, then by their longer side (HC-START-10)."""

    area: int
    longer_side: int


SINGLE = Rank(1, 1)


def rank(figure: Figure) -> Rank:
    width, height = figure.sides
    return Rank(width * height, max(width, height))


class _Zone(Enum):
    INSIDE = auto()
    """In the printed area."""
    OUTSIDE = auto()


def part_inside(base: Rect, depth: int, *, overhang: bool) -> Rect:
    """What an area must hold of a base: all, unless a deep one may `overhang` it (HC-START-8)."""
    if overhang and base.top == 0 and base.width >= base.height > depth:
        return Rect(base.left, 0, base.width, depth)
    return base


def depth_of(squares: Collection[Cell]) -> int:
    return max(square.row for square in squares) + 1


class Filling(Record):
    """Bases in the seat's own squares, each set in the order of placing."""

    inside: dict[str, Rect]
    outside: dict[str, Rect]
    left_over: tuple[Figure, ...]
    steps: int


class _Group(MutableRecord, eq=False):
    """Figures whose bases can take the same places."""

    figures: list[Figure]
    placed: dict[_Zone, list[Rect]] = field(default_factory=lambda: {zone: [] for zone in _Zone})
    spots: dict[int, list[Rect]] = field(default_factory=dict)
    """Where one of them could go, after each number of additions."""

    @property
    def bases(self) -> list[Rect]:
        return [*self.placed[_Zone.INSIDE], *self.placed[_Zone.OUTSIDE]]

    @property
    def waiting(self) -> int:
        return len(self.figures) - len(self.bases)


class Filler:
    def __init__(
        self, position: Position, area: Area, force: Sequence[Figure], taken: Collection[Cell]
    ) -> None:
        """`taken` are squares of the map that are not this force's to use."""
        self.position, self.area, self.bits = position, area, Bits(area.seat.extent)
        self.closed = self.bits.of_cells(map(area.seat.own, {*taken, *position.map.blocking}))
        self.force = sorted(force, key=rank, reverse=True)
        self.singles = [figure for figure in self.force if rank(figure) == SINGLE]
        self.singles_inside = self.singles_outside = self.steps = 0
        self._opens: dict[int, int] = {}
        self._resting: dict[tuple[Rank, bool, int], list[Rect]] = {}
        self.ranks = [
            self._groups(list(figures))
            for size, figures in groupby(self.force, rank)
            if size != SINGLE
        ]
        self.groups = [group for groups in self.ranks for group in groups]

    def fill(self, most_steps: int) -> Filling:
        if self.position.edition.columns_first:
            self._fill_printed_area()
        for groups in self.ranks:
            self._place_the_rest(groups, most_steps)
        self._leave_room_for_singles(most_steps)
        self._tidy()
        return self._filling()

    def _fill_printed_area(self) -> None:
        for groups in self.ranks:
            while self._add_one(groups, _Zone.INSIDE):
                pass
        free = self._open(0) & ~self._covered()
        self.singles_inside = min(len(self.singles), free.bit_count())

    def _place_the_rest(self, groups: list[_Group], most_steps: int) -> None:
        while any(group.waiting for group in groups):
            if self._add_one(groups, _Zone.OUTSIDE):
                continue
            if self.steps >= most_steps:
                return
            self.steps += 1

    def _leave_room_for_singles(self, most_steps: int) -> None:
        """Single bases need no search of their own: only enough squares left free."""
        self.singles_outside = len(self.singles) - self.singles_inside
        while self.singles_outside:
            if self._spares(self._covered()) or self._repack({}):
                return
            if self.steps < most_steps:
                self.steps += 1
            else:
                self.singles_outside -= 1

    def _add_one(self, groups: list[_Group], zone: _Zone) -> bool:
        """Get one more base of a rank into a zone: in a gap if there is one, else by repacking."""
        for group in (group for group in groups if group.waiting):
            if spot := self._gap(self._zone_spots(group, zone), self._covered()):
                group.placed[zone].append(spot)
                return True
        # A rank has two groups where some can straddle levels, and any mix of them will do.
        wanted = 1 + sum(len(group.placed[zone]) for group in groups)
        mixes = product(*(range(len(g.placed[zone]) + g.waiting, -1, -1) for g in groups))
        for mix in mixes:
            counts = {(group, zone): count for group, count in zip(groups, mix, strict=True)}
            if sum(mix) == wanted and self._repack(counts):
                return True
        return False

    def _gap(self, spots: Iterable[Rect], covered: int) -> Rect | None:
        free = (spot for spot in spots if not self.bits.of_block(spot) & covered)
        return next((s for s in free if self._spares(covered | self.bits.of_block(s))), None)

    def _repack(self, counts: Mapping[tuple[_Group, _Zone], int]) -> bool:
        """Pack every base afresh, with other `counts` for some groups' zones."""
        zones = [(group, zone) for group in self.groups for zone in _Zone]
        wanted = [counts.get((group, zone), len(group.placed[zone])) for group, zone in zones]
        batches = [
            Batch(count, self._zone_spots(group, zone) if count else ())
            for count, (group, zone) in zip(wanted, zones, strict=True)
        ]
        reserves = [Reserve(count, list(self.bits.cells(room))) for count, room in self._reserves()]
        packed = pack(batches, reserves)
        if packed is None:
            return False
        for spots, (group, zone) in zip(packed, zones, strict=True):
            group.placed[zone] = spots
        return True

    def _reserves(self) -> list[tuple[int, int]]:
        """The squares that the single bases need: those in the printed area stay there."""
        everywhere = self.singles_inside + self.singles_outside, self._open(self.steps)
        return [(self.singles_inside, self._open(0)), everywhere]

    def _spares(self, covered: int) -> bool:
        return all((room & ~covered).bit_count() >= count for count, room in self._reserves())

    def _open(self, steps: int) -> int:
        if steps not in self._opens:
            self._opens[steps] = self.bits.of_cells(self.area.squares(steps)) & ~self.closed
        return self._opens[steps]

    def _covered(self) -> int:
        return sum(self.bits.of_block(base) for group in self.groups for base in group.bases)

    def _zone_spots(self, group: _Group, zone: _Zone) -> list[Rect]:
        """What is left over may lie partly on printed squares, but was shown not to fit in them."""
        if zone == _Zone.INSIDE:
            return self._spots(group, 0)
        inner = set(self._spots(group, 0)) if self.position.edition.columns_first else set()
        return [spot for spot in self._spots(group, self.steps) if spot not in inner]

    def _spots(self, group: _Group, steps: int) -> list[Rect]:
        if steps not in group.spots:
            depth, outside = depth_of(self.area.squares(steps)), ~self._open(steps)
            overhang = self.position.edition.starting_edge
            group.spots[steps] = [
                place
                for place in self._places(group.figures[0], depth)
                if not self.bits.of_block(part_inside(place, depth, overhang=overhang)) & outside
            ]
        return group.spots[steps]

    def _groups(self, figures: list[Figure]) -> list[_Group]:
        """One rank's figures, with those that may straddle levels apart if that helps them."""
        edition = self.position.edition
        tall = [figure for figure in figures if may_straddle(figure, edition)]
        others = [figure for figure in figures if not may_straddle(figure, edition)]
        depth = self.area.seat.extent.height
        if tall and others and self._places(others[0], depth) != self._places(tall[0], depth):
            return [_Group(others), _Group(tall)]
        return [_Group(figures)]

    def _places(self, figure: Figure, depth: int) -> list[Rect]:
        """The resting places that an area of some depth could hold, nearest first."""
        seat = self.area.seat
        key = rank(figure), may_straddle(figure, self.position.edition), depth
        if key not in self._resting:
            overhang = min(figure.sides) - 1 if self.position.edition.starting_edge else 0
            deepest = min(seat.extent.height, depth + overhang)
            strip = seat.block_on_map(Rect(0, 0, seat.extent.width, deepest))
            limits.budget().spend(12 * len(strip))
            own = map(seat.own_block, resting_places(self.position, figure, strip))
            free = (place for place in own if not self.bits.of_block(place) & self.closed)
            self._resting[key] = sorted(
                free, key=lambda place: (place.top, place.left, place.width)
            )
        return self._resting[key]

    def _growth_needed(self, block: Rect) -> tuple[int, int, int, int]:
        """Orders places by the additions that they need."""
        (left, top), (right, bottom) = block.first, block.last
        added = [
            self.area.added_at.get(Cell(x, y), 0) for x in (left, right) for y in (top, bottom)
        ]
        return max(added), sum(added), top, left

    def _tidy(self) -> None:
        """Slide what lies outside toward the printed area, as a player would have placed it."""
        for group in self.groups:
            spots = group.placed[_Zone.OUTSIDE]
            if not spots:
                continue
            options = sorted(self._zone_spots(group, _Zone.OUTSIDE), key=self._growth_needed)
            spots.sort(key=self._growth_needed)
            for index, spot in enumerate(spots):
                under_others = self._covered() ^ self.bits.of_block(spot)
                spots[index] = self._gap(options, under_others) or spot

    def _filling(self) -> Filling:
        bases: dict[_Zone, dict[str, Rect]] = {zone: {} for zone in _Zone}
        for group in self.groups:
            figures = iter(group.figures)
            for zone in _Zone:
                for spot in sorted(group.placed[zone], key=self._growth_needed):
                    bases[zone][next(figures).name] = spot
        free = self.bits.cells(self._open(self.steps) & ~self._covered())
        squares = sorted((Rect(*square) for square in free), key=self._growth_needed)
        singles = self.singles[: self.singles_inside + self.singles_outside]
        for index, (figure, square) in enumerate(zip(singles, squares, strict=False)):
            zone = _Zone.INSIDE if index < self.singles_inside else _Zone.OUTSIDE
            bases[zone][figure.name] = square
        inside, outside = bases[_Zone.INSIDE], bases[_Zone.OUTSIDE]
        left_over = tuple(f for f in self.force if f.name not in inside and f.name not in outside)
        return Filling(inside, outside, left_over, self.steps)
