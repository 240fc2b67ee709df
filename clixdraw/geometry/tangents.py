"""The shortest way for a line of no width round circles and polygons.

Such a way is made of tangents and of arcs on the circles' rims, so its length is exact. The search
is A*, and a tangent is tested against the obstacles only when the search gets to its far end.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw import limits
from clixdraw.geometry import circles
from clixdraw.geometry.circles import GRAZE, Disc, Point, Shape
from clixdraw.geometry.search import cheapest
from clixdraw.record import Record

_SLIP = GRAZE / 4
"""How far a found way may stray, so that it still only grazes after its points are rounded."""
_HAIR = 1e-9
_START, _GOAL = 0, 1
_LONG_SEARCH = 1500
"""After this many states, it is worth asking whether there is any way at all."""


class Obstacles(Record):
    """Shapes that a line may graze but not enter, and fences that it may not touch."""

    shapes: Sequence[Shape] = ()
    fences: Sequence[tuple[Point, Point]] = ()

    @cached_property
    def pieces(self) -> list[Shape]:
        """Polygons are joined first, or a line could slip along the seam between two."""
        discs = [shape for shape in self.shapes if isinstance(shape, Disc)]
        return [*discs, *circles.merged([s for s in self.shapes if not isinstance(s, Disc)])]

    @cached_property
    def cores(self) -> list[shapely.Polygon]:
        """What a line must not touch at all."""
        cores = (core for piece in self.pieces for core in circles.grown(piece, -_SLIP))
        fences = (shapely.LineString(f).buffer(_SLIP / 2, cap_style="flat") for f in self.fences)
        return [*map(circles.polygon, cores), *fences]

    @cached_property
    def solid(self) -> BaseGeometry:
        return shapely.union_all(self.cores)


class Way(Record):
    points: tuple[Point, ...]
    """An arc is given as short straight pieces just outside it."""
    length: float


def shortest_way(start: Point, goal: Point, obstacles: Obstacles) -> Way | None:
    if any(shapely.intersects_xy(obstacles.cores, *goal)):
        return None
    if start == goal:
        return Way((start,), 0)
    return _Search(start, goal, obstacles).run()


class _Pivot(Record):
    """Something to bend round: a corner, or a circle that is passed in one direction."""

    at: Point
    radius: float = 0
    """Positive to go round anticlockwise, negative for clockwise."""
    neighbours: tuple[Point, ...] = ()
    """A corner's two."""

    def place(self, heading: float, out: float = 1) -> Point:
        """Where a line with this heading (radians, anticlockwise from east) touches."""
        reach = self.radius * out
        return Point(self.at.x + reach * math.sin(heading), self.at.y - reach * math.cos(heading))

    def phase(self, heading: float) -> float:
        """An angle that grows as a line goes round."""
        return (heading if self.radius > 0 else -heading) % math.tau

    def is_skirted(self, heading: float) -> bool:
        """Whether a line through a corner has the polygon all on one side."""
        if not self.neighbours:
            return True
        (x, y), cos, sin = self.at, math.cos(heading), math.sin(heading)
        one, other = ((p.y - y) * cos - (p.x - x) * sin for p in self.neighbours)
        return one * other >= 0 or min(abs(one), abs(other)) < _SLIP


class _Leg(Record, order=True):
    phase: float
    to: int
    heading: float
    length: float


class _State(Record):
    """At a corner (no `leg`), on a rim where a leg leaves it, or at that leg's far end."""

    pivot: int
    leg: int | None = None
    is_across: bool = False


def _pivots(piece: Shape) -> Iterator[_Pivot]:
    if isinstance(piece, Disc):
        yield from (_Pivot(piece.centre, side * piece.radius) for side in (1, -1))
        return
    for ring in shapely.get_rings(shapely.orient_polygons(piece)):
        points = circles.points_of(shapely.remove_repeated_points(ring))[:-1]
        for index, at in enumerate(points):
            before, after = points[index - 1], points[(index + 1) % len(points)]
            if (at.x - before.x) * (after.y - at.y) > (at.y - before.y) * (after.x - at.x):
                yield _Pivot(at, 0, (before, after))


def _bends(pieces: Sequence[Shape]) -> Iterator[_Pivot]:
    """Every pivot but the corners that lie on or in a circle, whose rim serves for them."""
    discs = [piece for piece in pieces if isinstance(piece, Disc)]
    rims = shapely.STRtree([disc.polygon.envelope.buffer(GRAZE) for disc in discs])
    for pivot in (pivot for piece in pieces for pivot in _pivots(piece)):
        limits.budget().spend(40)
        near = (discs[index] for index in rims.query(shapely.Point(pivot.at)))
        if pivot.radius or all(circles.gap(disc, pivot.at) > _SLIP / 2 for disc in near):
            yield pivot


def _turn(phase: float, to: float) -> float:
    return max(0, (to - phase + _HAIR) % math.tau - _HAIR)


class _Search:
    def __init__(self, start: Point, goal: Point, obstacles: Obstacles) -> None:
        self.start, self.goal, self.obstacles = start, goal, obstacles
        self.pivots = [_Pivot(start), _Pivot(goal), *_bends(obstacles.pieces)]
        # A way starts in the open, so it is clear for as long as it crosses no outline.
        outlines = [ring for core in obstacles.cores for ring in shapely.get_rings(core)]
        self.tree = shapely.STRtree(outlines)
        self.outlines = shapely.MultiLineString(outlines)
        shapely.prepare(self.outlines)
        self.budget = limits.budget()
        self._legs: dict[int, list[_Leg]] = {}
        self._cuts: dict[Disc, list[float]] = {}

    def run(self) -> Way | None:
        arrivals = cheapest([(_State(_START), 0.0)], self.onward, self.rank)
        for count, arrival in enumerate(arrivals):
            if arrival.state.pivot == _GOAL:
                return Way(tuple(self.points(arrival.path)), arrival.cost)
            if count == _LONG_SEARCH and self.is_cut_off():
                break
        return None

    def is_cut_off(self) -> bool:
        ends = shapely.MultiPoint([self.start, self.goal])
        world = shapely.GeometryCollection([self.obstacles.solid, ends]).envelope.buffer(1)
        rooms = circles.polygons(world.difference(self.obstacles.solid))
        return not any(room.covers(ends) for room in rooms)

    def rank(self, state: _State, cost: float) -> float:
        pivot = self.pivots[state.pivot]
        if state.leg is None:
            return cost + math.dist(pivot.at, self.goal)
        leg = self._legs[state.pivot][state.leg]
        pivot = self.pivots[leg.to] if state.is_across else pivot
        return cost + math.dist(pivot.place(leg.heading), self.goal)

    def onward(self, state: _State, cost: float) -> Iterator[tuple[_State, float]]:
        legs = self.legs(state.pivot)
        self.budget.spend(25)
        if state.leg is None:
            self.budget.spend(5 * len(legs))
            for index, leg in enumerate(legs):
                yield _State(state.pivot, index, True), cost + leg.length
            return
        leg = legs[state.leg]
        if not state.is_across:
            yield _State(state.pivot, state.leg, True), cost + leg.length
            yield from self.round_rim(state.pivot, leg.phase, state.leg + 1, cost)
            return
        end = self.pivots[leg.to]
        line = [self.pivots[state.pivot].place(leg.heading), end.place(leg.heading)]
        if self.outlines.intersects(shapely.linestrings(line)):
            return
        if not end.radius:
            yield _State(leg.to), cost
            return
        phase = end.phase(leg.heading)
        following = bisect_left(self.legs(leg.to), phase - _HAIR, key=lambda leg: leg.phase)
        yield from self.round_rim(leg.to, phase, following, cost)

    def round_rim(
        self, index: int, phase: float, leg: int, cost: float
    ) -> Iterator[tuple[_State, float]]:
        """On to where the next leg leaves, unless something lies across the rim before it."""
        pivot, legs = self.pivots[index], self.legs(index)
        if not legs:
            return
        leg %= len(legs)
        turn = _turn(phase, legs[leg].phase)
        side = math.copysign(math.pi / 2, pivot.radius)
        cuts = self.cuts(Disc(pivot.at, abs(pivot.radius)))
        if all(_turn(phase, pivot.phase(cut + side)) > turn for cut in cuts):
            yield _State(index, leg), cost + turn * abs(pivot.radius)

    def cuts(self, disc: Disc) -> list[float]:
        """The angles at which other obstacles cross a rim."""
        if disc not in self._cuts:
            rim, (x, y) = disc.polygon.exterior, disc.centre
            near = self.tree.geometries.take(self.tree.query(rim, predicate="intersects"))
            self.budget.spend(circles.point_count(near) // 8)
            met = shapely.get_coordinates(shapely.intersection(near, rim)).tolist()
            self._cuts[disc] = [math.atan2(py - y, px - x) for px, py in met]
        return self._cuts[disc]

    def legs(self, index: int) -> list[_Leg]:
        """Every tangent from a pivot, in the order that they leave it."""
        if index not in self._legs:
            self.budget.spend(2 * len(self.pivots))
            self._legs[index] = sorted(self._tangents(self.pivots[index]))
        return self._legs[index]

    def _tangents(self, start: _Pivot) -> Iterator[_Leg]:
        for to, end in enumerate(self.pivots[_GOAL:], _GOAL):
            dx, dy = end.at.x - start.at.x, end.at.y - start.at.y
            apart, offset = math.hypot(dx, dy), end.radius - start.radius
            if apart < abs(offset) - _SLIP or not (apart or to == _GOAL):
                continue
            length = math.sqrt(max(0, apart**2 - offset**2))
            heading = math.atan2(dy, dx) - math.atan2(offset, length)
            if start.is_skirted(heading) and end.is_skirted(heading):
                yield _Leg(start.phase(heading), to, heading, length)

    def points(self, states: Sequence[_State]) -> Iterator[Point]:
        legs = [self._legs[s.pivot][s.leg] for s in states if s.is_across and s.leg is not None]
        yield self.start
        for arriving, leaving in pairwise(legs):
            pivot = self.pivots[arriving.to]
            if not pivot.radius:
                yield pivot.at
                continue
            turn, radius = _turn(pivot.phase(arriving.heading), leaving.phase), abs(pivot.radius)
            pieces = math.ceil(turn / (2 * math.acos(radius / (radius + _SLIP))))
            for piece in range(pieces):
                step = math.copysign(turn / pieces, pivot.radius)
                yield pivot.place(arriving.heading + (piece + 0.5) * step, 1 / math.cos(step / 2))
        yield self.goal
