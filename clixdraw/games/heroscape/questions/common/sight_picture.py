"""A line of sight from above, and as a cut through the battlefield."""

import math
from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import LAST_STEP, Badge, Inset, Item, Region, Stroke, Symbol
from clixdraw.games.heroscape.depiction.above import base, role_of
from clixdraw.games.heroscape.kinds import ObstacleKind, Terrain, WallKind
from clixdraw.games.heroscape.map import Tier
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.questions.common.pictures import ring
from clixdraw.games.heroscape.questions.common.profile import BODY, Profile
from clixdraw.games.heroscape.rules.aim import Aim, LineFinding
from clixdraw.games.heroscape.rules.rays import Ray
from clixdraw.games.heroscape.rules.sight import Grade
from clixdraw.games.heroscape.rules.solids import UNKNOWN_HEIGHT, USUAL, Mass, Scenery, Solid
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.hex import edge_lines
from clixdraw.geometry.surface import XY

LINE_ROLES = {
    Grade.CLEAR: "line-clear",
    Grade.UNSURE: "line-hindered",
    Grade.BLOCKED: "line-blocked",
}

_BEHIND, _BEYOND = 0.5, 0.8
"""How far the cut runs on behind the eye, and beyond the target's face."""
_UNMEASURED = UNKNOWN_HEIGHT / 10
"""Any solid, or slice of a tree, that is this tall has no stated height."""


def sight_items(finding: LineFinding) -> Iterator[Item]:
    aim, sighting = finding.aim, finding.sighting
    if finding.judged is not None:
        yield _ray(aim, sighting.ray, finding.grade)
        return
    for look in sighting.by_head or [sighting]:
        yield _ray(aim, look.ray, look.grade)
    is_sure = finding.grade is Grade.BLOCKED
    role, legend = ("fault", "Hides the target") if is_sure else ("cause", "May hide the target")
    walls: list[Edge] = []
    hexes: list[Cell] = []
    for solid in sighting.blockers:
        if isinstance(solid.kind, WallKind):
            walls.append(Edge(*solid.hexes))
        else:
            hexes += solid.hexes
    if hexes:
        yield ring(hexes, role, legend)
    if walls:
        around = edge_lines(walls).buffer(0.14, quad_segs=6).boundary
        yield Stroke(around, role=role, legend=legend, step=LAST_STEP)


def _ray(aim: Aim, ray: Ray, grade: Grade) -> Stroke:
    bases = base(aim.figure.places).union(base(aim.target.places))
    line = shapely.LineString([ray.start, ray.end]).difference(bases)
    return Stroke(
        line, role=LINE_ROLES[grade], anchors=((*ray.start, ray.eye), (*ray.end, ray.aim))
    )


def sight_badge(finding: LineFinding) -> Badge | None:
    """For a line that is unsure: whether it is probably clear or probably blocked."""
    if finding.grade is not Grade.UNSURE:
        return None
    if finding.sighting.by_head:
        return Badge("Unsure: it depends on facing", "unsure")
    leaning = "clear" if finding.sighting.is_likely else "blocked"
    return Badge(f"Probably {leaning}: check on the table", "unsure")


def sight_view(finding: LineFinding) -> Inset:
    """A cut through everything under the ray, from a little behind the eye."""
    aim, sighting, grade = finding.aim, finding.sighting, finding.grade
    if sighting.by_head and finding.judged is None:
        _, sighting = sighting.by_head  # the look that has something in its way
        grade = sighting.grade
    ray = sighting.ray
    position, length = aim.position, math.dist(ray.start, ray.end)
    dx, dy = ((b - a) / length for a, b in zip(ray.start, ray.end, strict=True))
    whole = length + (_BEHIND + _BEYOND)
    start = (ray.start[0] - dx * _BEHIND, ray.start[1] - dy * _BEHIND)
    end = (start[0] + dx * whole, start[1] + dy * whole)
    own_level, target_level = position.level(aim.figure), position.level(aim.target)
    profile = Profile(max(0, min(own_level, target_level) - 2))
    profile.point(whole, 0)
    _cut(profile, aim, (start, end), whole, sighting.blockers)
    face = _BEHIND + length
    profile.figure(aim.figure, (_BEHIND, _BEHIND), own_level)
    target_role = "ghost" if aim.is_imagined else "figure"
    profile.figure(aim.target, (face + BODY, face + BODY), target_level, target_role)
    profile.items += [
        Stroke(profile.line((_BEHIND, ray.eye), (face, ray.aim)), role=LINE_ROLES[grade]),
        Symbol("dot", profile.point(_BEHIND, ray.eye), 0.17, role="hex-eye", legend="Target point"),
    ]
    return profile.inset("From the side, along the line")


def _cut(
    profile: Profile, aim: Aim, line: tuple[XY, XY], length: float, blockers: Sequence[Solid]
) -> None:
    position, both = aim.position, (aim.figure, aim.target)
    tallest = max(map(position.level, both)) + max(figure.card_height for figure in both) + 4
    cones: dict[tuple[Cell, ...], list[BaseGeometry]] = {}
    for solid, (left, right) in _spans(position, line, length, blockers):
        high = tallest if solid.high - solid.low > _UNMEASURED else solid.high
        if solid.low >= _UNMEASURED or high < profile.floor:
            continue
        if solid.kind is ObstacleKind.TREE:
            cones.setdefault(solid.hexes, []).append(profile.block(left, right, solid.low, high))
        else:
            _section(profile, aim, solid, (left, right), high)
    profile.items += (
        Region(shapely.union_all(cut).convex_hull, role="hex-tree") for cut in cones.values()
    )


def _spans(
    position: Position, line: tuple[XY, XY], length: float, blockers: Sequence[Solid]
) -> Iterator[tuple[Solid, XY]]:
    """Each solid to show, and how far along the cut it starts and ends.

    What may hide the target is shown even if it stands a little to one side.
    """
    cut = shapely.LineString(line)
    pieces = {(solid.kind, solid.hexes) for solid in blockers}
    for solid in Scenery(position).near(cut, USUAL):
        first, last = solid.crossing(*line) or (0, 0)
        is_tile = solid.kind in (Mass.GROUND, Mass.DECK)
        if (last - first) * length >= 0.01:
            yield solid, (first * length, last * length)
        elif (solid.kind, solid.hexes) in pieces and not is_tile:
            along = [cut.project(shapely.Point(corner)) for corner in solid.corners]
            yield solid, (min(along), max(along))


def _section(profile: Profile, aim: Aim, solid: Solid, span: XY, high: float) -> None:
    left, right = span
    middle = (left + right) / 2
    if solid.kind in (Mass.GROUND, Mass.DECK):
        profile.stack(left, right, Tier(int(high), Terrain(solid.name), int(solid.low)))
        if right - left > 0.5:
            profile.caption(str(solid.hexes[0]), middle)
    elif solid.kind is Mass.FIGURE:
        if solid.name not in (aim.figure.name, aim.target.name):
            profile.figure(aim.position.figure(solid.name), (middle, middle), int(solid.low))
    elif isinstance(solid.kind, WallKind):
        ground = max(map(aim.position.map.ground_level, solid.hexes))
        profile.wall(solid.kind, middle, max(solid.low, min(ground, high)), high)
    else:
        shape = profile.block(left, right, solid.low, high)
        profile.items.append(Region(shape, role=role_of(solid.kind)))
