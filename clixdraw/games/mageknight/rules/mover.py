"""What the table is like for one moving figure: its speed, what bars its way, what stops it."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.games.mageknight.doubts import Doubt
from clixdraw.games.mageknight.editions import Kind
from clixdraw.games.mageknight.figures import Ability, Figure
from clixdraw.games.mageknight.map import TOUCH_LIMIT, Piece, Terrain
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.standing import impassable
from clixdraw.geometry import circles
from clixdraw.geometry.circles import GRAZE, Point, Shape
from clixdraw.geometry.tangents import Obstacles
from clixdraw.record import Record

ATTACKS = {Ability.CHARGE: Kind.CLOSE, Ability.BOUND: Kind.RANGED}
"""The abilities that double speed or else add an attack, and its kind (MK-MOVE-11)."""
_EASY_BREAK_AWAY = (Ability.FLIGHT, *ATTACKS)
_TERRAIN_DOUBTS = {Terrain.ELEVATED: Doubt.LEVEL, Terrain.LOW_WALL: Doubt.LOW_WALL}


class Zone(Record):
    """Where the dot is when terrain ends the move."""

    cause: Cause
    kind: Terrain
    shape: Shape


class _ContactLine(Record):
    """The line between two touching centres (MK-MOVE-4): two figures', or a double base's own."""

    figures: tuple[Figure, ...]
    ends: tuple[Point, Point]


class Mover(Record):
    position: Position
    figure: Figure
    value: float | None
    """The speed value that it moves on, before terrain and abilities."""
    is_alone: bool = True
    """In a formation, Charge and Bound do nothing."""
    is_held_back: bool = False
    """Whether its speed is halved for another member's sake."""

    @property
    def flies(self) -> bool:
        """MK-MOVE-10."""
        return self.figure.has(Ability.FLIGHT)

    @property
    def doubling_ability(self) -> Ability | None:
        """The ability that doubles its speed (MK-MOVE-11)."""
        return next(filter(self.figure.has, ATTACKS), None) if self.is_alone else None

    @cached_property
    def _slowing(self) -> list[Piece]:
        """MK-TERR-4."""
        if self.flies:
            return []
        if self.figure.has(Ability.AQUATIC):
            return self.position.map.pieces(Terrain.HINDERING)
        return self.position.map.pieces(Terrain.HINDERING, Terrain.SHALLOW_WATER)

    @cached_property
    def slowed_by(self) -> Piece | None:
        return next(filter(self._starts_touching, self._slowing), None)

    def _starts_touching(self, piece: Piece) -> bool:
        return contact.touches_terrain(self.position, self.figure, piece)

    @property
    def speed(self) -> float | None:
        """Halving comes after every other change (MK-TERR-1)."""
        if self.value is None:
            return None
        return self._halved(2 * self.value if self.doubling_ability else self.value)

    @property
    def normal_speed(self) -> float | None:
        """Without Charge or Bound."""
        return None if self.value is None else self._halved(self.value)

    def _halved(self, speed: float) -> float:
        return math.ceil(speed / 2) if self.slowed_by or self.is_held_back else speed

    @cached_property
    def engaged_with(self) -> list[Figure]:
        return contact.enemies_touching(self.position, self.figure)

    @property
    def break_away(self) -> int | None:
        """The least roll that lets it leave (MK-MOVE-6, MK-MOVE-7)."""
        if not self.engaged_with:
            return None
        return 2 if self.figure.mounted or any(map(self.figure.has, _EASY_BREAK_AWAY)) else 4

    @cached_property
    def _in_the_way(self) -> list[Figure]:
        return [] if self.flies else self.position.others(self.figure)

    @cached_property
    def _contact_lines(self) -> list[_ContactLine]:
        position = self.position
        contact_lines = [
            _ContactLine((one, other), ends)
            for one, other in combinations(self._in_the_way, 2)
            for ends in contact.touching_centres(position, one, other)
        ]
        for figure in self._in_the_way:
            if figure.mounted:
                front, rear = position.circles(figure)
                contact_lines.append(_ContactLine((figure,), (front.centre, rear.centre)))
        return contact_lines

    @cached_property
    def _blocking(self) -> list[Piece]:
        return [] if self.flies else impassable(self.position, self.figure)

    @cached_property
    def _off_table(self) -> list[Shape]:
        return circles.beyond(self.position.map.surface.top)

    def obstacles(self, more: Sequence[Shape] = ()) -> Obstacles:
        """All that its line may not cross (MK-MOVE-3, MK-TABLE-3), and `more`."""
        bases = [disc for other in self._in_the_way for disc in self.position.circles(other)]
        terrain = [shape for piece in self._blocking for shape in self.position.map.outlines(piece)]
        shapes = [*bases, *terrain, *self._off_table, *more]
        return Obstacles(shapes, [contact_line.ends for contact_line in self._contact_lines])

    def collisions(self, path: Sequence[Point]) -> list[Breach]:
        """Each thing that a path crosses and may not, in the order met."""
        met = [*self._bases_crossed(path), *self._terrain_crossed(path)]
        return sorted(met, key=lambda breach: breach.distance)

    def _breach(
        self,
        cause: Cause,
        path: Sequence[Point],
        distance: float,
        *others: Figure,
        terrain: Terrain | None = None,
    ) -> Breach:
        return Breach(cause, self.figure, others, terrain, circles.along(path, distance), distance)

    def _bases_crossed(self, path: Sequence[Point]) -> Iterator[Breach]:
        crossed = set()
        for other in self._in_the_way:
            distance = circles.first_entry(path, self.position.circles(other))
            if distance is not None:
                crossed.add(other.name)
                yield self._breach(Cause.THROUGH_BASE, path, distance, other)
        for contact_line in self._contact_lines:
            distance = circles.crossing(path, *contact_line.ends)
            if distance is not None and crossed.isdisjoint(f.name for f in contact_line.figures):
                cause = (
                    Cause.THROUGH_BASE if len(contact_line.figures) == 1 else Cause.BETWEEN_BASES
                )
                yield self._breach(cause, path, distance, *contact_line.figures)

    def _terrain_crossed(self, path: Sequence[Point]) -> Iterator[Breach]:
        for shape in circles.merged([*(p.shape for p in self._blocking), *self._off_table]):
            distance = circles.entry(path, shape)
            if distance is None:
                continue
            at = circles.along(path, distance)
            met = [piece for piece in self._blocking if circles.gap(piece.shape, at) < GRAZE]
            if met:
                yield self._breach(Cause.THROUGH_TERRAIN, path, distance, terrain=met[0].kind)
            else:
                yield self._breach(Cause.OFF_TABLE, path, distance)

    @cached_property
    def zones(self) -> list[Zone]:
        """A base that is wholly in hindering terrain, or wholly on a new level, stops there.

        MK-TERR-2 and MK-TERR-5. On a double base, the front circle decides.
        """
        if self.flies:
            return []
        radius = self.position.map.radius
        entered = filter(self._stops_it, self._slowing)
        zones = [zone for piece in entered for zone in self._within(Cause.ENTERS, piece, radius)]
        depth = GRAZE if self.position.reads_otherwise(Doubt.LEVEL) else radius
        own_hill = self.position.map.hill_under(self.figure.dot)
        for hill in self.position.map.pieces(Terrain.ELEVATED):
            if hill is not own_hill:
                zones += self._within(Cause.CLIMBS, hill, depth)
        if own_hill:
            below = circles.beyond(circles.grown(own_hill.shape, depth)[0])
            zones += [Zone(Cause.DESCENDS, own_hill.kind, shape) for shape in below]
        return zones

    def _within(self, cause: Cause, piece: Piece, depth: float) -> list[Zone]:
        outlines = self.position.map.outlines(piece)
        cores = (core for outline in outlines for core in circles.grown(outline, -depth))
        return [Zone(cause, piece.kind, core) for core in cores]

    def _stops_it(self, piece: Piece) -> bool:
        if not self._starts_touching(piece):
            return True
        return self.position.reads_otherwise(Doubt.PARTLY_IN) and self._starts_partly_in(piece)

    def _starts_partly_in(self, piece: Piece) -> bool:
        depth = -circles.gap(piece.shape, self.figure.dot)
        return self._starts_touching(piece) and depth < self.position.map.radius - TOUCH_LIMIT

    def doubts_near(self, ground: BaseGeometry, near: float) -> Iterator[Doubt]:
        """Those raised by any base, or edge of terrain, that is `near` to where its dot goes."""
        position, map = self.position, self.position.map
        others = [
            other
            for other in position.others(self.figure)
            for circle in position.circles(other)
            if shapely.dwithin(ground, shapely.Point(circle.centre), near + circle.radius)
        ]
        pieces = [
            piece
            for piece in map.pieces(*Terrain)
            if shapely.dwithin(ground, circles.polygon(piece.shape).boundary, near)
        ]
        if others or pieces or not map.surface.top.buffer(-near).covers(ground):
            yield from position.base_doubts([self.figure, *others])
        if self.flies:
            return
        for piece in pieces:
            if piece.kind in _TERRAIN_DOUBTS:
                yield _TERRAIN_DOUBTS[piece.kind]
            elif piece in self._slowing and self._starts_partly_in(piece):
                yield Doubt.PARTLY_IN

    @cached_property
    def walls(self) -> list[Shape]:
        """The low walls that would stop it. One under its dot is already being crossed."""
        walls = [] if self.flies else self.position.map.pieces(Terrain.LOW_WALL)
        return [wall.shape for wall in walls if circles.gap(wall.shape, self.figure.dot) > 0]

    def astride(self, wall: Shape) -> Shape:
        """Where the dot is while the base is on a wall or against it."""
        at_the_dot = self.position.reads_otherwise(Doubt.LOW_WALL)
        return circles.grown(wall, TOUCH_LIMIT if at_the_dot else self.position.map.radius)[0]

    def stop(self, path: Sequence[Point]) -> Breach | None:
        """The first place where terrain ends the move, if the path goes on from there."""
        last = circles.length(path) - TOUCH_LIMIT
        early = (stop for stop in self._stops(path) if stop.distance < last)
        return min(early, key=lambda stop: (stop.distance, stop.cause, stop.terrain), default=None)

    def _stops(self, path: Sequence[Point]) -> Iterator[Breach]:
        for zone in self.zones:
            if (distance := circles.entry(path, zone.shape)) is not None:
                yield self._breach(zone.cause, path, distance, terrain=zone.kind)
        for wall in self.walls:
            if (distance := self._past(wall, path)) is not None:
                yield self._breach(Cause.CROSSES_WALL, path, distance, terrain=Terrain.LOW_WALL)

    def _past(self, wall: Shape, path: Sequence[Point]) -> float | None:
        """How far along the base comes clear of a wall that its dot has crossed (MK-TERR-7)."""
        if (onto := circles.entry(path, wall)) is None:
            return None
        rest = circles.split(path, onto)[1]
        off = circles.first_entry(rest, circles.beyond(self.astride(wall)))
        return None if off is None else onto + off
