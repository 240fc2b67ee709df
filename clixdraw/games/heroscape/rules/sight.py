"""Line of sight from a target point to a hit zone (HS-LOS-1, HS-LOS-10 to HS-LOS-12)."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import compress, product

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw import limits
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.kinds import ObstacleKind, WallKind
from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.rules.rays import SLIVER, Fan, Ray
from clixdraw.games.heroscape.rules.solids import (
    GENEROUS,
    STRICT,
    USUAL,
    Guess,
    Mass,
    Scenery,
    Solid,
    body,
)
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Edge
from clixdraw.geometry.surface import XY
from clixdraw.record import Record

_BESIDE = 1e-5
_WORK_TO_LOOK = 250


class Grade(StrEnum):
    CLEAR = auto()
    BLOCKED = auto()
    UNSURE = auto()


class Sighting(Record):
    grade: Grade
    head: hex.Space
    """The space that it looks from."""
    ray: Ray
    """The usual guess's best look."""
    blockers: tuple[Solid, ...]
    """What hides the target, or may."""
    by_head: tuple["Sighting", "Sighting"] | None = None
    """Where a two-hex figure's ends disagree: the better look, and the worse."""

    @property
    def is_likely(self) -> bool:
        return bool(self.ray.seen)


def sight(scenery: Scenery, viewer: Figure, target: Figure) -> Sighting:
    """From the viewer's head. If that is not known, from both ends, which may disagree."""
    ends = scenery.position.stance(viewer)
    heads = [space for space in ends if space.hex == viewer.head] or ends
    looks = [_from_head(scenery, viewer, head, target) for head in heads]
    worst, best = min(looks, key=_how_clear), max(looks, key=_how_clear)
    if worst.grade is best.grade and worst.is_likely == best.is_likely:
        return best
    return Sighting(Grade.UNSURE, best.head, best.ray, worst.blockers, by_head=(best, worst))


def _how_clear(sighting: Sighting) -> tuple[bool, bool, bool]:
    return sighting.grade is Grade.CLEAR, sighting.is_likely, sighting.grade is Grade.UNSURE


def _from_head(scenery: Scenery, viewer: Figure, head: hex.Space, target: Figure) -> Sighting:
    ray = _look(scenery, viewer, head, target, USUAL)
    if ray.seen:
        worst = _look(scenery, viewer, head, target, STRICT)
        if worst.seen:
            return Sighting(Grade.CLEAR, head, ray, ())
        return Sighting(Grade.UNSURE, head, ray, worst.blockers)
    best = _look(scenery, viewer, head, target, GENEROUS)
    if best.seen:
        return Sighting(Grade.UNSURE, head, ray, ray.blockers)
    return Sighting(Grade.BLOCKED, head, ray, best.blockers)


def _look(scenery: Scenery, viewer: Figure, head: hex.Space, target: Figure, guess: Guess) -> Ray:
    """The first ray that sees anything or, if none does, the one down the middle."""
    level = scenery.position.level(target)
    low, high = target.hit_zone or (0, target.card_height * guess.target_top)
    parts = [
        Solid(part, level + low, level + high, Mass.FIGURE, ()) for part in _outlines(target, guess)
    ]
    eyes = list(_eyes(scenery.position.map, viewer, head, guess))
    points = [*(at for at, _ in eyes), *(corner for part in parts for corner in part.corners)]
    floor = min(level + low, *(height for _, height in eyes))
    field = shapely.LineString(points).convex_hull
    blockers = _in_the_way(scenery, guess, field, floor, (viewer.name, target.name))
    if not any(_is_overhead(solid, head) for solid in blockers):
        # From one spot, a lower eye only ever helps to see under something.
        eyes = [eyes[0], *(eye for eye in eyes if eye[0] != eyes[0][0])]
    first = None
    for (start, eye), part in product(eyes, parts):
        ray = Fan(start, eye, part).best(blockers)
        if ray.seen:
            return ray
        first = first or ray
    assert first is not None
    return first


def _is_overhead(solid: Solid, head: hex.Space) -> bool:
    return solid.low > head.level and solid.kind is not ObstacleKind.TREE


def _outlines(target: Figure, guess: Guess) -> list[BaseGeometry]:
    if guess.target_radius is None and target.width is None:
        return [hex.hexagon(place).buffer(-1e-3, join_style="mitre") for place in target.places]
    return [body(target, guess.target_radius or 0)]


def _in_the_way(
    scenery: Scenery, guess: Guess, field: BaseGeometry, floor: float, but: Sequence[str]
) -> list[Solid]:
    """What stands in a field of view and above its floor, but for some figures. Highest first."""
    near = scenery.near(field, guess)
    limits.budget().spend(_WORK_TO_LOOK + 3 * len(near))
    tall = [s for s in near if s.high > floor and not (s.kind is Mass.FIGURE and s.name in but)]
    if not tall:
        return []
    is_inside = shapely.dwithin([solid.outline for solid in tall], field, _BESIDE)
    return sorted(compress(tall, is_inside), key=lambda solid: -solid.high)


def _eyes(map: Map, viewer: Figure, head: hex.Space, guess: Guess) -> Iterator[tuple[XY, float]]:
    """Where the target point may be, and at what level. The highest comes first."""
    heights = (
        [viewer.card_height * share for share in guess.eyes] if viewer.eye is None else [viewer.eye]
    )
    yield from ((hex.centre(head), head.level + height) for height in heights)
    if guess is GENEROUS:
        yield from _wall_marks(map, head)


def _wall_marks(map: Map, space: hex.Space) -> Iterator[tuple[XY, float]]:
    """A figure beside a stone wall may look from the mark on its top (HS-LOS-5)."""
    for cell in hex.neighbours(space.hex):
        for wall in map.barriers.get(Edge.between(space.hex, cell), ()):
            if wall.kind is WallKind.STONE and wall.foot <= space.level < wall.top:
                yield hex.between(space, cell), wall.top + SLIVER
