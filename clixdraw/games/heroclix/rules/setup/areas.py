"""Starting areas, and how they grow (HC-START-3, HC-START-5 to HC-START-7)."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import combinations, zip_longest

import shapely

from clixdraw.games.heroclix.position import Position
from clixdraw.geometry import square
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import SquareGrid
from clixdraw.record import Record, replace

OBJECT_DISTANCE = 5
_SMALL_MAP = 16


class MapEdge(StrEnum):
    BOTTOM = "bottom"
    TOP = "top"
    LEFT = "left"
    RIGHT = "right"


class Hand(StrEnum):
    """A player's right or left, as they sit."""

    RIGHT = "right"
    LEFT = "left"

    @property
    def other(self) -> "Hand":
        return Hand.LEFT if self == Hand.RIGHT else Hand.RIGHT


class Seat(Record):
    """A player's own view of the map: columns run toward the chosen side, rows away from them."""

    grid: SquareGrid
    edge: MapEdge
    side: Hand

    @classmethod
    def of(cls, area: frozenset[Cell], grid: SquareGrid, side: Hand) -> "Seat":
        """The edge that an area touches; in a corner, the one along which it is longer."""

        def remoteness(seat: Seat) -> tuple[int, int]:
            depths = [seat.own(square).row for square in area]
            return min(depths), -depths.count(min(depths))

        return min((cls(grid, edge, side) for edge in MapEdge), key=remoteness)

    @classmethod
    def on_shortest_edge(cls, area: frozenset[Cell], grid: SquareGrid, side: Hand) -> "Seat":
        """In 2023, a box in a corner is seated at the shorter of the map's two edges."""
        usual = cls.of(area, grid, side)
        if area >= usual.back_row:
            return usual
        seats = (cls(grid, edge, side) for edge in MapEdge)
        touched = [seat for seat in seats if not area.isdisjoint(seat.back_row)]
        return min((usual, *touched), key=lambda seat: seat.extent.width)

    @property
    def back_row(self) -> frozenset[Cell]:
        """The line of squares along its edge of the map."""
        return frozenset(self.block_on_map(Rect(0, 0, self.extent.width)))

    @property
    def front_row(self) -> frozenset[Cell]:
        """The line of squares along the opposite edge."""
        return frozenset(self.block_on_map(Rect(0, self.extent.height - 1, self.extent.width)))

    @property
    def is_sideways(self) -> bool:
        return self.edge in (MapEdge.LEFT, MapEdge.RIGHT)

    @cached_property
    def extent(self) -> Rect:
        return self._turned(Rect(0, 0, self.grid.columns, self.grid.rows))

    def own(self, square: Cell) -> Cell:
        return self.own_block(Rect(*square)).first

    def on_map(self, own: Cell) -> Cell:
        return self.block_on_map(Rect(*own)).first

    def own_block(self, block: Rect) -> Rect:
        return self._flipped(self._turned(block))

    def block_on_map(self, own: Rect) -> Rect:
        return self._turned(self._flipped(own))

    def _turned(self, block: Rect) -> Rect:
        if self.is_sideways:
            return Rect(block.top, block.left, block.height, block.width)
        return block

    def _flipped(self, block: Rect) -> Rect:
        left, top, extent = block.left, block.top, self.extent
        toward_a1 = Hand.RIGHT if self.edge in (MapEdge.TOP, MapEdge.RIGHT) else Hand.LEFT
        if self.side == toward_a1:
            left = extent.width - left - block.width
        if self.edge in (MapEdge.BOTTOM, MapEdge.RIGHT):
            top = extent.height - top - block.height
        return Rect(left, top, block.width, block.height)


class Addition(Record):
    """One step of growth, in the seat's own squares."""

    column: Rect | None = None
    row: Rect | None = None
    on_other_side: bool = False

    @property
    def blocks(self) -> list[Rect]:
        return [block for block in (self.column, self.row) if block]


class Area(Record):
    """A team's starting area in its seat's own squares, with all the growth that it can have."""

    seat: Seat
    printed: frozenset[Cell]
    additions: tuple[Addition, ...]
    refused: Addition | None = None
    """The one that would have come next, if the areas had not then overlapped."""

    @property
    def is_whole_edge(self) -> bool:
        return self.on_map(0) >= self.seat.back_row

    @property
    def is_in_a_corner(self) -> bool:
        return not self.is_whole_edge and _touches_a_corner(self.printed, self.seat.extent)

    def squares(self, steps: int) -> frozenset[Cell]:
        return self.printed.union(
            *(block for step in self.additions[:steps] for block in step.blocks)
        )

    @cached_property
    def added_at(self) -> dict[Cell, int]:
        """The step that adds each square."""
        steps = enumerate(self.additions, 1)
        return {square: n for n, step in steps for block in step.blocks for square in block}

    def on_map(self, steps: int) -> set[Cell]:
        return set(map(self.seat.on_map, self.squares(steps)))

    @property
    def with_refused(self) -> set[Cell]:
        """Its squares on the map, with all its growth and the addition that was refused."""
        more = (at for block in self.refused.blocks for at in block) if self.refused else ()
        return self.on_map(len(self.additions)).union(map(self.seat.on_map, more))


def is_small(grid: SquareGrid) -> bool:
    """Whether it is the 16x16 map, for which 2023 has rules of its own."""
    return grid.columns == grid.rows == _SMALL_MAP


def known_areas(position: Position) -> dict[str, frozenset[Cell]]:
    """The map's areas. A team with a whole edge leaves the other the opposite one (HC-START-2)."""
    starts, grid = dict(position.map.starts), position.map.surface
    if not (position.edition.starting_edge and is_small(grid) and len(starts) == 1):
        return starts
    (area,) = starts.values()
    seat = Seat.of(area, grid, Hand.RIGHT)
    if area == seat.back_row:
        other = next(team for team in _teams(position) if team not in starts)
        starts[other] = seat.front_row
    return starts


def printed_areas(position: Position, first: str | None) -> dict[str, frozenset[Cell]]:
    """Each team's area in the order of play. With none given, the bottom and top edges."""
    starts, grid = known_areas(position), position.map.surface
    teams = list(starts) or _teams(position)
    if first:
        teams.insert(0, first)
    if starts:
        return {team: starts[team] for team in teams}
    edges = (frozenset(Rect(0, row, grid.columns)) for row in (grid.rows - 1, 0))
    return dict(zip(dict.fromkeys(teams), edges, strict=False))


def _teams(position: Position) -> list[str]:
    """Those that play, and then the usual two, so that there are always enough."""
    return [*(figure.team for figure in position.figures if not figure.is_bystander), "blue", "red"]


def growing_areas(
    starts: Mapping[str, frozenset[Cell]], position: Position, side: Hand
) -> dict[str, Area]:
    """All areas grow in step, until any two would overlap or the map is used up."""
    areas = {team: _growing_alone(start, position, side) for team, start in starts.items()}
    steps = _steps_apart(list(areas.values()))
    return {
        team: replace(
            it, additions=it.additions[:steps], refused=next(iter(it.additions[steps:]), None)
        )
        for team, it in areas.items()
    }


def _growing_alone(start: frozenset[Cell], position: Position, side: Hand) -> Area:
    """An area with the growth that it could have if it were alone on the map."""
    grid, edition = position.map.surface, position.edition
    seat_of = Seat.on_shortest_edge if edition.starting_edge else Seat.of
    seat = seat_of(start, grid, side)
    printed = frozenset(map(seat.own, start))
    box = Rect.around(printed)
    if not edition.columns_first:
        additions = list(_both(box, seat.extent))
    elif edition.starting_edge and is_small(grid) and not _touches_a_corner(printed, seat.extent):
        additions = list(_rows(box, seat.extent))  # HC-START-11
    else:
        additions = [*_columns(box, seat.extent), *_rows(box, seat.extent)]
    return Area(seat, printed, tuple(additions))


def _touches_a_corner(printed: frozenset[Cell], extent: Rect) -> bool:
    return Cell(0, 0) in printed or Cell(extent.width - 1, 0) in printed


def _steps_apart(areas: Sequence[Area]) -> int:
    """How many additions the areas can all make before any two overlap (HC-START-6)."""
    shapes = [square.cover(area.on_map(0)) for area in areas]
    most = max(len(area.additions) for area in areas)
    for step in range(most):
        for index, area in enumerate(areas):
            if step < len(area.additions):
                added = map(area.seat.block_on_map, area.additions[step].blocks)
                boxes = [square.box(block).shape for block in added]
                shapes[index] = shapely.union_all([shapes[index], *boxes])
        if any(a.intersection(b).area for a, b in combinations(shapes, 2)):
            return step
    return most


def _column_order(box: Rect, extent: Rect) -> list[int]:
    return [*range(box.last.column + 1, extent.width), *range(box.left - 1, -1, -1)]


def _columns(box: Rect, extent: Rect) -> Iterator[Addition]:
    for column in _column_order(box, extent):
        yield Addition(column=Rect(column, box.top, 1, box.height), on_other_side=column < box.left)


def _rows(box: Rect, extent: Rect) -> Iterator[Addition]:
    for row in range(box.last.row + 1, extent.height):
        yield Addition(row=Rect(0, row, extent.width))


def _both(box: Rect, extent: Rect) -> Iterator[Addition]:
    rows = range(box.last.row + 1, extent.height)
    for column, row in zip_longest(_column_order(box, extent), rows):
        addition = Addition()
        if row is not None:
            addition = Addition(row=Rect(box.left, row, box.width))
            box = replace(box, height=box.height + 1)
        if column is not None:
            added = Rect(column, box.top, 1, box.height)
            addition = replace(addition, column=added, on_other_side=column < box.left)
            box = Rect.around((box.first, box.last, added.first))
        yield addition


def special_object_squares(position: Position, areas: set[Cell]) -> tuple[frozenset[Cell], int]:
    """Five squares from every area, or as far as can be (HC-MARK-6); and how far that is."""
    taken, map = square.cover(areas), position.map
    for distance in range(OBJECT_DISTANCE, 0, -1):
        too_near = taken.buffer(distance - 1, join_style="mitre")
        if squares := square.covered(map.surface.floor.difference(too_near)) - map.blocking:
            return squares, distance
    return frozenset(), 0
