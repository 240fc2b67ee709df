"""Line of sight, by clixdraw's own rule: the source never says how to trace it (WA-19, WA-27)."""

import math
from itertools import pairwise, product

from clixdraw import limits
from clixdraw.games.squares.aims import Aim
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Kind, Obstacle, Side
from clixdraw.games.warcrow.doubts import Doubt
from clixdraw.games.warcrow.figures import Figure
from clixdraw.games.warcrow.map import BARRIERS
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.rules.adjacency import contact
from clixdraw.games.warcrow.rules.steps import other_on, solid_on
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import cover, edge_lines, line
from clixdraw.record import Record


class Trace(Record):
    """One line between two centres, as far as the first thing that cuts it."""

    spaces: tuple[Cell, ...]
    cut_by: tuple[Obstacle, ...] = ()
    corners: tuple[Contact, ...] = ()
    """The corners that it passes exactly through, with something on either side."""

    @property
    def grazed(self) -> list[Obstacle]:
        return [each for corner in self.corners for side in corner.sides for each in side.obstacles]

    @property
    def closed_corner(self) -> Contact | None:
        """The corner that cuts it, being closed on both sides."""
        return next((corner for corner in self.corners if corner.obstacles), None)


class LineFinding(Record):
    position: Position
    figure: Figure
    aim: Aim[Figure]
    trace: Trace
    judged: bool | None
    """The author's own judgement, which wins."""

    @property
    def is_clear(self) -> bool:
        return not self.trace.cut_by if self.judged is None else self.judged

    @property
    def doubts(self) -> set[Doubt]:
        if self.judged is not None or self._is_open_ground:
            return set()
        return {Doubt.SIGHT}

    @property
    def _is_open_ground(self) -> bool:
        """With nothing at all between the two spaces, no way of tracing sight could differ."""
        map, ends = self.position.map, (self.trace.spaces[0], self.trace.spaces[-1])
        if not self.is_clear or self.trace.corners:
            return False
        between = cover(ends).convex_hull
        own = {*self.figure.spaces, *self.aim.squares}
        filled = (map.blocking | self.position.occupants.keys()) - own
        barriers = [edge for edge, kind in map.edges.items() if kind in BARRIERS]
        things = (cover(filled), edge_lines(barriers))
        return all(
            thing.is_empty or not between.buffer(-0.01).intersects(thing) for thing in things
        )


def line_of_sight(
    position: Position, figure: Figure, aim: Aim[Figure], judged: bool | None
) -> LineFinding:
    """The shortest clear line between any two of their spaces (WA-28), or else the shortest."""
    tracer = _LineTracer(position, figure)
    pairs = sorted(product(figure.spaces, aim.squares), key=lambda pair: math.dist(*pair))
    traces = (tracer.trace(start, end, aim.figure) for start, end in pairs)
    best = next((trace for trace in traces if not trace.cut_by), None)
    return LineFinding(position, figure, aim, best or tracer.trace(*pairs[0], aim.figure), judged)


class SightFinding(Record):
    position: Position
    figure: Figure
    is_seen: bool
    """Whether it is asked who can see the figure. A line is as clear from either end."""
    clear: frozenset[Cell]
    hidden: frozenset[Cell]

    @property
    def in_sight(self) -> list[Figure]:
        return [other for other in self.position.placed if not self.clear.isdisjoint(other.spaces)]

    @property
    def doubts(self) -> set[Doubt]:
        return {Doubt.SIGHT} if self.hidden else set()


def field_of_sight(position: Position, figure: Figure, *, is_seen: bool) -> SightFinding:
    """Every other space that a miniature could stand on, as `line_of_sight` would judge it."""
    tracer, map = _LineTracer(position, figure), position.map
    spaces = frozenset(map.surface.cells) - map.blocking - set(figure.spaces)

    def sees(space: Cell) -> bool:
        target = position.occupants.get(space)
        return any(not tracer.trace(start, space, target).cut_by for start in figure.spaces)

    clear = frozenset(filter(sees, spaces))
    return SightFinding(position, figure, is_seen, clear, spaces - clear)


class _LineTracer:
    """Traces lines from one figure."""

    def __init__(self, position: Position, figure: Figure) -> None:
        self.position, self.figure, map = position, figure, position.map
        things = {*map.blocking, *position.occupants} - set(figure.spaces)
        things.update(space for edge in map.edges for space in edge)
        self._busy = things | {at for space in things for at in map.surface.sides(space)}
        """Only a step onto one of these spaces can meet anything."""

    def trace(self, start: Cell, end: Cell, target: Figure | None) -> Trace:
        spaces, corners = tuple(line(start, end)), []
        limits.budget().spend(5 + len(spaces) // 2)
        for before, after in pairwise(spaces):
            if after not in self._busy:
                continue
            crossing = self._crossing(before, after, target)
            if any(side.obstacles for side in crossing.sides):
                corners.append(crossing)
            inside = solid_on(self.position.map, after) + self._standing_on(after, target)
            if crossing.obstacles or (inside and after != end):
                return Trace(spaces, crossing.obstacles or inside, tuple(corners))
        return Trace(spaces, (), tuple(corners))

    def _crossing(self, before: Cell, after: Cell, target: Figure | None) -> Contact:
        """At a corner, a miniature closes its side as an obstacle does."""
        limits.budget().spend(8)
        crossing = contact(self.position, before, after)
        if not crossing.sides:
            return crossing
        sides = [
            Side(side.flank, side.obstacles + self._standing_on(side.flank, target))
            for side in crossing.sides
        ]
        return Contact.of(before, after, (), sides)

    def _standing_on(self, space: Cell, target: Figure | None) -> tuple[Obstacle, ...]:
        other = other_on(self.position, self.figure, space)
        if other is None or (target and other.name == target.name):
            return ()
        return (Obstacle(Kind.FIGURE, space, other.name),)
