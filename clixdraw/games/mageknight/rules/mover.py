"""What the table is like for one moving figure: its speed, what bars its way, what stops it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from clixdraw.games.mageknight.figures import Figure, Position
from clixdraw.games.mageknight.map import TOUCH_LIMIT, Piece
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.evidence import Breach
from clixdraw.games.mageknight.rules.standing import impassable
from clixdraw.geometry import circles
from clixdraw.geometry.circles import GRAZE, Point, Shape
from clixdraw.geometry.tangents import Obstacles

_SURE_FOOTED = ("flight", "charge", "bound")


@dataclass(frozen=True)
class Zone:
    """Where the dot is when terrain ends the move."""

    cause: str
    kind: str
    shape: Shape


@dataclass(frozen=True)
class Mover:
    position: Position
    figure: Figure
    value: float | None
    """The speed value that it moves on, before terrain and abilities."""
    is_alone: bool = True
    """In a formation, Charge and Bound do nothing."""

    @property
    def flies(self) -> bool:
        """MK-MOVE-10."""
        return self.figure.has("flight")

    @property
    def doubler(self) -> str | None:
        """The ability that doubles its speed (MK-MOVE-11)."""
        return next((a for a in ("charge", "bound") if self.is_alone and self.figure.has(a)), None)

    @cached_property
    def _slowing(self) -> list[Piece]:
        """MK-TERR-4."""
        kinds = ["hindering", *["shallow_water"] * (not self.figure.has("aquatic"))]
        return [] if self.flies else self.position.map.pieces(*kinds)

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
        speed = self.value * (2 if self.doubler else 1)
        return math.ceil(speed / 2) if self.slowed_by else speed

    @cached_property
    def engaged_with(self) -> list[Figure]:
        return contact.enemies_touching(self.position, self.figure)

    @property
    def break_away(self) -> int | None:
        """The least roll that lets it leave (MK-MOVE-6, MK-MOVE-7)."""
        if not self.engaged_with:
            return None
        return 2 if self.figure.mounted or any(map(self.figure.has, _SURE_FOOTED)) else 4

    @cached_property
    def _bystanders(self) -> list[Figure]:
        return [] if self.flies else self.position.others(self.figure)

    @cached_property
    def _fences(self) -> list[tuple[Figure, Figure, tuple[Point, Point]]]:
        """The lines between touching centres (MK-MOVE-4), a double base's own among them."""
        position = self.position
        fences = [
            (one, other, pair)
            for one, other in combinations(self._bystanders, 2)
            for pair in contact.touching_centres(position, one, other)
        ]
        mounted = (figure for figure in self._bystanders if figure.mounted)
        return fences + [(f, f, (f.dot, position.circles(f)[1].centre)) for f in mounted]

    @cached_property
    def _blocking(self) -> list[Piece]:
        return [] if self.flies else impassable(self.position, self.figure)

    @cached_property
    def _off_table(self) -> list[Shape]:
        return circles.beyond(self.position.map.surface.top)

    def obstacles(self, more: Sequence[Shape] = ()) -> Obstacles:
        """All that its line may not cross (MK-MOVE-3, MK-TABLE-3), and `more`."""
        bases = [disc for other in self._bystanders for disc in self.position.circles(other)]
        terrain = [shape for piece in self._blocking for shape in self.position.map.outlines(piece)]
        shapes = [*bases, *terrain, *self._off_table, *more]
        return Obstacles(shapes, [pair for _, _, pair in self._fences])

    def collisions(self, path: Sequence[Point]) -> list[Breach]:
        """Each thing that a path crosses and may not, in the order met."""
        return sorted(self._collisions(path), key=lambda breach: breach.distance)

    def _collisions(self, path: Sequence[Point]) -> Iterator[Breach]:
        def breach(cause: str, distance: float, *others: Figure, what: str = "") -> Breach:
            return Breach(cause, self.figure, others, what, circles.along(path, distance), distance)

        crossed = set()
        for other in self._bystanders:
            entries = [circles.entry(path, disc) for disc in self.position.circles(other)]
            if met := [distance for distance in entries if distance is not None]:
                crossed.add(other.name)
                yield breach("through-base", min(met), other)
        for one, other, pair in self._fences:
            distance = circles.crossing(path, *pair)
            if distance is not None and not crossed & {one.name, other.name}:
                yield (
                    breach("through-base", distance, one)
                    if one is other
                    else breach("between-bases", distance, one, other)
                )
        for shape in circles.merged([*(p.shape for p in self._blocking), *self._off_table]):
            if (distance := circles.entry(path, shape)) is not None:
                at = circles.along(path, distance)
                kind = next(
                    (p.kind for p in self._blocking if circles.gap(p.shape, at) < GRAZE), ""
                )
                yield breach("through-terrain" if kind else "off-table", distance, what=kind)

    @cached_property
    def zones(self) -> list[Zone]:
        """A base that is wholly in hindering terrain, or wholly on a new level, stops there.

        MK-TERR-2 and MK-TERR-5. On a double base, the front circle decides.
        """
        if self.flies:
            return []
        map = self.position.map
        own_hill, zones = map.hill_under(self.figure.dot), []
        entered = [piece for piece in self._slowing if not self._starts_touching(piece)]
        for piece in (*entered, *(hill for hill in map.pieces("elevated") if hill is not own_hill)):
            cause = "climbs" if piece.kind == "elevated" else "enters"
            cores = (core for s in map.outlines(piece) for core in circles.grown(s, -map.radius))
            zones += [Zone(cause, piece.kind, core) for core in cores]
        if own_hill:
            below = circles.beyond(circles.grown(own_hill.shape, map.radius)[0])
            zones += [Zone("descends", own_hill.kind, shape) for shape in below]
        return zones

    @cached_property
    def walls(self) -> list[Shape]:
        """The low walls that would stop it. One under its dot is already being crossed."""
        walls = [] if self.flies else self.position.map.pieces("low_walls")
        return [wall.shape for wall in walls if circles.gap(wall.shape, self.figure.dot) > 0]

    def astride(self, wall: Shape) -> Shape:
        """Where the dot is while the base is on a wall or against it."""
        return circles.grown(wall, self.position.map.radius)[0]

    def stop(self, path: Sequence[Point]) -> Breach | None:
        """The first place where terrain ends the move, if the path goes on from there."""
        stops = [(circles.entry(path, zone.shape), zone.cause, zone.kind) for zone in self.zones]
        stops += [(self._past(wall, path), "crosses-wall", "low_walls") for wall in self.walls]
        last = circles.length(path) - TOUCH_LIMIT
        early = [(at, cause, kind) for at, cause, kind in stops if at is not None and at < last]
        if not early:
            return None
        distance, cause, kind = min(early)
        return Breach(cause, self.figure, (), kind, circles.along(path, distance), distance)

    def _past(self, wall: Shape, path: Sequence[Point]) -> float | None:
        """How far along the base comes clear of a wall that its dot has crossed (MK-TERR-7)."""
        if (onto := circles.entry(path, wall)) is None:
            return None
        rest = circles.split(path, onto)[1]
        exits = [circles.entry(rest, clear) for clear in circles.beyond(self.astride(wall))]
        return min((onto + off for off in exits if off is not None), default=None)
