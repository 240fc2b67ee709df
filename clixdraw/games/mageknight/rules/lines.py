"""Lines of fire."""

import math
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property

import shapely

from clixdraw.games.mageknight.doubts import Doubt
from clixdraw.games.mageknight.figures import Ability, Figure
from clixdraw.games.mageknight.map import TOUCH_LIMIT, Piece, Terrain
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.geometry import circles
from clixdraw.geometry.circles import GRAZE, Point, Shape
from clixdraw.record import Record, replace


class Grade(StrEnum):
    CLEAR = "clear"
    HINDERED = "hindered"
    BLOCKED = "blocked"


class LineFinding(Record):
    """The straight line from dot to dot (MK-LOF-1), and what lies on it."""

    position: Position
    figure: Figure
    target: Figure | None
    end: Point

    @property
    def points(self) -> tuple[Point, Point]:
        return self.figure.dot, self.end

    @property
    def range(self) -> float:
        return math.dist(*self.points)

    @property
    def in_arc(self) -> bool:
        return contact.in_front(self.figure, self.end)

    @property
    def in_range(self) -> bool | None:
        return None if self.figure.range is None else self.range <= self.figure.range + GRAZE

    @cached_property
    def hills(self) -> list[Piece]:
        """The hill under each end that is elevated."""
        return [hill for end in self.points if (hill := self.position.map.hill_under(end))]

    @property
    def grade(self) -> Grade:
        if self.blocks:
            return Grade.BLOCKED
        return Grade.HINDERED if self.hindrances else Grade.CLEAR

    @property
    def others(self) -> list[Figure]:
        """The figures at neither end."""
        return [other for other in self.position.others(self.figure) if other != self.target]

    @property
    def doubts(self) -> Iterator[Doubt]:
        yield from self.position.base_doubts(self.position.placed)
        if any(piece.holds(self.figure.dot) for piece in self._cover):
            yield Doubt.EDGE_OF_COVER
        if self.hills:
            yield Doubt.HIGH_LINE

    @property
    def _cover(self) -> list[Piece]:
        return self.position.map.pieces(Terrain.HINDERING)

    @property
    def _is_high(self) -> bool:
        """Whether it passes over what is on the ground (MK-LOF-7)."""
        return bool(self.hills) and not self.position.reads_otherwise(Doubt.HIGH_LINE)

    @cached_property
    def straddled(self) -> Piece | None:
        """Hindering terrain that the target's base is only partly in, so that its dot decides."""
        if self.target is None:
            return None
        depth = self.position.map.radius - TOUCH_LIMIT
        return next((p for p in self._cover if abs(circles.gap(p.shape, self.end)) < depth), None)

    @cached_property
    def blocks(self) -> Sequence[Breach]:
        blocks = [*self._bases(), *self._terrain()]
        if self.target and self.target.has(Ability.STEALTH) and self.hindrances:
            blocks.append(replace(self.hindrances[0], cause=Cause.STEALTH, others=(self.target,)))
        return sorted(blocks, key=lambda breach: breach.distance)

    @cached_property
    def hindrances(self) -> Sequence[Breach]:
        """MK-LOF-4. From a height or onto one, only what is elevated or holds the target counts."""
        found: list[Breach] = []
        for piece in self.position.map.pieces(Terrain.HINDERING, Terrain.LOW_WALL):
            if piece not in self.ignored:
                is_whole = not self._is_high or piece.holds(self.end)
                shapes = [piece.shape] if is_whole else self._elevated_part(piece)
                found += self._meeting(Cause.HINDERED, shapes, terrain=piece.kind)
        return sorted(found, key=lambda breach: breach.distance)

    @cached_property
    def ignored(self) -> list[Piece]:
        """A low wall that the firer touches (MK-TERR-7), or cover that it is at the edge of."""
        position, figure = self.position, self.figure
        walls = position.map.pieces(Terrain.LOW_WALL)
        pieces = [wall for wall in walls if contact.touches_terrain(position, figure, wall)]
        pieces += filter(self._is_at_edge_of, self._cover)
        return [piece for piece in pieces if circles.entry(self.points, piece.shape) is not None]

    def _is_at_edge_of(self, piece: Piece) -> bool:
        """Its dot is in, and its front arc wholly out (MK-LOF-5)."""
        figure = self.figure
        if not piece.holds(figure.dot):
            return False
        base = self.position.circles(figure)[0]
        faces_out = circles.entry(base.rim(figure.heading, figure.arc), piece.shape) is None
        is_astride = circles.gap(piece.shape, figure.dot) > -base.radius - TOUCH_LIMIT
        if is_astride and self.position.reads_otherwise(Doubt.EDGE_OF_COVER):
            return not faces_out
        return faces_out

    def _bases(self) -> Iterator[Breach]:
        """MK-LOF-2. A line with an elevated end passes over bases on the ground (MK-LOF-7)."""
        position = self.position
        for other in self.others:
            if not self._is_high or position.map.hill_under(other.dot):
                yield from self._meeting(Cause.BEHIND_BASE, position.circles(other), (other,))

    def _terrain(self) -> Iterator[Breach]:
        """MK-TERR-3, MK-LOF-6 and MK-LOF-7."""
        is_level_and_high = self._is_high and len(self.hills) == 2
        for piece in self.position.map.pieces(Terrain.BLOCKING):
            shapes = self._elevated_part(piece) if is_level_and_high else [piece.shape]
            yield from self._meeting(Cause.BEHIND_TERRAIN, shapes, terrain=piece.kind)
        for hill in self.position.map.pieces(Terrain.ELEVATED):
            if not is_level_and_high and hill not in self.hills:
                yield from self._meeting(Cause.BEHIND_HILL, [hill.shape], terrain=hill.kind)

    def _elevated_part(self, piece: Piece) -> list[Shape]:
        """What stands on a hill, of a piece that the line meets."""
        if circles.entry(self.points, piece.shape) is None:
            return []
        shapes = (hill.shape for hill in self.position.map.pieces(Terrain.ELEVATED))
        hills = circles.union(s for s in shapes if circles.entry(self.points, s) is not None)
        return list(circles.polygons(shapely.intersection(circles.polygon(piece.shape), hills)))

    def _meeting(
        self,
        cause: Cause,
        shapes: Sequence[Shape],
        others: tuple[Figure, ...] = (),
        terrain: Terrain | None = None,
    ) -> Iterator[Breach]:
        distance = circles.first_entry(self.points, shapes)
        if distance is not None:
            at = circles.along(self.points, distance)
            yield Breach(cause, self.figure, others, terrain, at, distance)
