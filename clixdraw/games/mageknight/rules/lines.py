"""Lines of fire."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import shapely

from clixdraw.games.mageknight.figures import Figure, Position
from clixdraw.games.mageknight.map import Piece
from clixdraw.games.mageknight.questions import Line, aimed_at
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.evidence import Breach
from clixdraw.geometry import circles
from clixdraw.geometry.circles import GRAZE, Point, Shape


@dataclass(frozen=True)
class LineFinding:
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
    def verdict(self) -> str:
        return "blocked" if self.blocks else "hindered" if self.hindrances else "clear"

    @cached_property
    def blocks(self) -> Sequence[Breach]:
        blocks = [*self._bases(), *self._terrain()]
        if self.target and self.target.has("stealth") and self.hindrances:
            first = self.hindrances[0]
            hidden = (self.target,)
            blocks.append(
                Breach("stealth", self.figure, hidden, first.what, first.at, first.distance)
            )
        return sorted(blocks, key=lambda breach: breach.distance)

    @cached_property
    def hindrances(self) -> Sequence[Breach]:
        """MK-LOF-4. From a height or onto one, only what is elevated or holds the target counts."""
        found: list[Breach] = []
        for piece in self.position.map.pieces("hindering", "low_walls"):
            if piece not in self.ignored:
                is_whole = not self.hills or circles.gap(piece.shape, self.end) <= 0
                shapes = [piece.shape] if is_whole else self._elevated_part(piece)
                found += self._meeting("hindered", shapes, what=piece.kind)
        return sorted(found, key=lambda breach: breach.distance)

    @cached_property
    def ignored(self) -> list[Piece]:
        """A low wall that the firer touches (MK-TERR-7), or cover that it is at the edge of."""
        position, figure = self.position, self.figure
        walls = position.map.pieces("low_walls")
        pieces = [wall for wall in walls if contact.touches_terrain(position, figure, wall)]
        pieces += filter(self._is_at_edge_of, position.map.pieces("hindering"))
        return [piece for piece in pieces if circles.entry(self.points, piece.shape) is not None]

    @property
    def starts_in_cover(self) -> bool:
        cover = self.position.map.pieces("hindering")
        return any(circles.gap(piece.shape, self.figure.dot) <= 0 for piece in cover)

    def _is_at_edge_of(self, piece: Piece) -> bool:
        """Its dot is in, and its front arc wholly out (MK-LOF-5)."""
        figure = self.figure
        front = self.position.circles(figure)[0].rim(figure.heading, figure.arc)
        return (
            circles.gap(piece.shape, figure.dot) <= 0 and circles.entry(front, piece.shape) is None
        )

    def _bases(self) -> Iterator[Breach]:
        """MK-LOF-2. A line with an elevated end passes over bases on the ground (MK-LOF-7)."""
        position = self.position
        for other in position.others(self.figure, *filter(None, [self.target])):
            if not self.hills or position.map.hill_under(other.dot):
                yield from self._meeting("behind-base", position.circles(other), (other,))

    def _terrain(self) -> Iterator[Breach]:
        """MK-TERR-3, MK-LOF-6 and MK-LOF-7."""
        is_level_and_high = len(self.hills) == 2
        for piece in self.position.map.pieces("blocking"):
            shapes = self._elevated_part(piece) if is_level_and_high else [piece.shape]
            yield from self._meeting("behind-terrain", shapes, what=piece.kind)
        for hill in self.position.map.pieces("elevated"):
            if not is_level_and_high and hill not in self.hills:
                yield from self._meeting("behind-hill", [hill.shape], what=hill.kind)

    def _elevated_part(self, piece: Piece) -> list[Shape]:
        hills = circles.union(hill.shape for hill in self.position.map.pieces("elevated"))
        return list(circles.polygons(shapely.intersection(circles.polygon(piece.shape), hills)))

    def _meeting(
        self, cause: str, shapes: Sequence[Shape], others: tuple[Figure, ...] = (), what: str = ""
    ) -> Iterator[Breach]:
        entries = [circles.entry(self.points, shape) for shape in shapes]
        if met := [distance for distance in entries if distance is not None]:
            at = circles.along(self.points, min(met))
            yield Breach(cause, self.figure, others, what, at, min(met))


def rule_line(question: Line, position: Position) -> LineFinding:
    figure, aim = position.figure(question.figure), aimed_at(question.target, position)
    assert aim is not None
    if isinstance(aim, Point):
        return LineFinding(position, figure, None, aim)
    return LineFinding(position, figure, aim, aim.dot)
