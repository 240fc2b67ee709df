"""The square grid: counting, corners and lines in exact integers, and shapes for shapely."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw import limits
from clixdraw.geometry.cells import Cell, Edge, Grid, Rect, column_name, rectangles
from clixdraw.geometry.surface import XY, Box, Tick

Direction = tuple[int, int]

COMPASS: dict[str, Direction] = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}
DIRECTIONS = tuple(COMPASS.values())


def distance(a: Cell, b: Cell) -> int:
    """The straight count: a diagonal step is one."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def direction(a: Cell, b: Cell) -> Direction:
    return _sign(b[0] - a[0]), _sign(b[1] - a[1])


def _sign(number: int) -> int:
    if number == 0:
        return 0
    return 1 if number > 0 else -1


def flanks(a: Cell, b: Cell) -> tuple[Cell, ...]:
    """The two squares beside a diagonal step; none for a straight one."""
    if a[0] == b[0] or a[1] == b[1]:
        return ()
    return Cell(b[0], a[1]), Cell(a[0], b[1])


@lru_cache(maxsize=8192)
def line_steps(columns: int, rows: int) -> tuple[Direction, ...]:
    """The steps of the line between two centres. A diagonal one passes exactly through a corner."""
    dx, dy = direction(Cell(0, 0), Cell(columns, rows))
    wide, tall = abs(columns), abs(rows)
    if wide == 0 or tall == 0:
        return ((dx, dy),) * (wide + tall)
    # When the line meets the next column line and the next row line, in units of 1/(2 wide tall).
    next_column, next_row, end = tall, wide, 2 * wide * tall
    steps = []
    while next_column < end or next_row < end:
        if next_column < next_row:
            steps.append((dx, 0))
            next_column += 2 * tall
        elif next_row < next_column:
            steps.append((0, dy))
            next_row += 2 * wide
        else:
            steps.append((dx, dy))
            next_column += 2 * tall
            next_row += 2 * wide
    return tuple(steps)


def line(start: Cell, end: Cell) -> list[Cell]:
    """Every square whose inside the line between two centres crosses, ends included."""
    squares = [start]
    for step in line_steps(end[0] - start[0], end[1] - start[1]):
        squares.append(squares[-1].shifted(*step))
    return squares


def inner_edges(block: Rect) -> Iterator[Edge]:
    for square in block:
        for other in (square.shifted(1, 0), square.shifted(0, 1)):
            if other in block:
                yield Edge(square, other)


def centre(square: Cell) -> XY:
    return square.column + 0.5, square.row + 0.5


def between(a: Cell, b: Cell) -> XY:
    """The middle of the side, or the corner, that two neighbours share."""
    return (a.column + b.column + 1) / 2, (a.row + b.row + 1) / 2


def box(block: Rect) -> Box:
    return Box(block.left, block.top, block.left + block.width, block.top + block.height)


def cover(squares: Iterable[Cell]) -> BaseGeometry:
    covered = frozenset(squares)
    limits.budget().spend(4 * len(covered))
    return _cover(covered)


@lru_cache(maxsize=64)  # panels share their terrain
def _cover(squares: frozenset[Cell]) -> BaseGeometry:
    return shapely.union_all([box(block).shape for block in rectangles(squares)]).simplify(0)


def covered(shape: BaseGeometry) -> frozenset[Cell]:
    """The squares whose centres lie in a shape: the reverse of `cover`."""
    if shape.is_empty:
        return frozenset()
    left, top, right, bottom = map(round, shape.bounds)
    squares = list(Rect(left, top, right - left, bottom - top))
    if not squares:
        return frozenset()
    inside = shapely.contains_xy(shape, list(map(centre, squares)))
    return frozenset(square for square, is_in in zip(squares, inside, strict=True) if is_in)


def edge_lines(edges: Iterable[Edge]) -> BaseGeometry:
    """Edges as lines, joined where they meet."""
    segments = [[second, (first.column + 1, first.row + 1)] for first, second in sorted(set(edges))]
    return shapely.line_merge(shapely.MultiLineString(segments))


@lru_cache(maxsize=1024)
def base_shape(block: Rect, gap: float = 0.09) -> BaseGeometry:
    """A figure's base: a disc on one square, a rounded slab on several."""
    radius = 0.499 - gap
    return box(block).grown(-0.499).shape.buffer(radius, quad_segs=12)


class SquareGrid(Grid):
    noun = "square"
    nouns = "squares"

    def sides(self, cell: Cell) -> list[Cell]:
        return [cell.shifted(*way) for way in DIRECTIONS[::2]]

    def neighbours(self, square: Cell) -> list[Cell]:
        """The squares on the map that touch this one, by side or corner."""
        around = (square.shifted(*way) for way in DIRECTIONS)
        return [other for other in around if other in self]

    def straight(self, start: Cell, end: Cell) -> list[Cell] | None:
        across, down = abs(end.column - start.column), abs(end.row - start.row)
        if across == 0 or down == 0 or across == down:
            return line(start, end)[1:]
        return None

    def distance(self, start: Cell, end: Cell) -> int:
        return distance(start, end)

    @property
    def bounds(self) -> Box:
        return Box(0, 0, self.columns, self.rows)

    @property
    def floor(self) -> BaseGeometry:
        return self.bounds.shape

    def centre(self, place: Cell) -> XY:
        return centre(place)

    def cover(self, places: Iterable[Cell]) -> BaseGeometry:
        return cover(places)

    def crop(self, box: Box) -> Box:
        return Box(
            max(0, math.floor(box.left)),
            max(0, math.floor(box.top)),
            min(self.columns, math.ceil(box.right)),
            min(self.rows, math.ceil(box.bottom)),
        )

    def lines(self, view: Box) -> BaseGeometry:
        left, top, right, bottom = map(int, view)
        down = [[(x, top), (x, bottom)] for x in range(left + 1, right)]
        across = [[(left, y), (right, y)] for y in range(top + 1, bottom)]
        return shapely.MultiLineString(down + across)

    def ticks(self, view: Box) -> tuple[list[Tick], list[Tick]]:
        left, top, right, bottom = map(int, view)
        return (
            [Tick(x + 0.5, column_name(x)) for x in range(left, right)],
            [Tick(y + 0.5, str(y + 1)) for y in range(top, bottom)],
        )
