"""Side views: the stacks along a move, between two neighbours, or under a line of sight."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Inset, Item, Label, Region, Stroke, Symbol, Token
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.map import FLAT, Map, Tier
from clixdraw.games.heroscape.pictures.position import role_of
from clixdraw.games.heroscape.rules.journeys import Journey
from clixdraw.games.heroscape.rules.solids import UNKNOWN_HEIGHT, USUAL, solids
from clixdraw.games.heroscape.rules.steps import Mover, Step
from clixdraw.games.heroscape.rules.targeting import Aim, LineFinding
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Space
from clixdraw.geometry.surface import XY, Box

LEVEL = 0.23
"""The height of a tile, in hex widths (HS-LOS-7)."""

_BODY = 0.3
_FLAT_TILE = 0.45
_MOST_COLUMNS = 16
_UNMEASURED = 6
"""How tall to draw an obstacle whose height is not given."""


@dataclass
class Profile:
    """A side view in the making. Across is in hex widths, and up is in levels."""

    floor: int
    """Nothing below this level is shown."""
    items: list[Item] = field(default_factory=list)
    right: float = 0
    top: float = 0

    def point(self, across: float, level: float) -> XY:
        self.right, self.top = max(self.right, across), max(self.top, level)
        return across, (self.floor - level) * LEVEL

    def block(self, left: float, right: float, low: float, high: float) -> BaseGeometry:
        return shapely.box(*self.point(left, high), *self.point(right, max(low, self.floor)))

    def line(self, *points: XY) -> BaseGeometry:
        return shapely.LineString([self.point(*point) for point in points])

    def stack(self, left: float, right: float, tier: Tier) -> None:
        level, terrain, underside = tier
        bottom = max(underside, self.floor)
        if level > bottom:
            seams = [self.line((left, n), (right, n)) for n in range(bottom + 1, level)]
            self.items += [
                Region(self.block(left, right, bottom, level), role="hex-stack"),
                Stroke(shapely.union_all(seams), role="hex-seam"),
            ]
        if terrain in FLAT and level >= self.floor:
            sheet = self.block(left, right, level, level + _FLAT_TILE)
            self.items.append(Region(sheet, role=role_of(terrain)))
            self.items.append(Stroke(sheet.boundary, role="hex-seam"))

    def column(self, map: Map, cell: Cell, left: float) -> None:
        for tier in map.tiers(cell):
            self.stack(left, left + 1, tier)
        for obstacle in map.obstacles.get(cell, ()):
            foot = map.foot(obstacle, cell)
            head = foot + (obstacle.height or _UNMEASURED)
            if head > self.floor:
                shape = self.block(left + 0.1, left + 0.9, foot, head)
                if obstacle.kind == "tree":
                    outline = ((left + 0.1, foot), (left + 0.5, head), (left + 0.9, foot))
                    shape = shape.intersection(self.line(*outline).convex_hull)
                self.items.append(Region(shape, role=role_of(obstacle.kind)))
        self.caption(str(cell), left + 0.5)

    def caption(self, text: str, across: float) -> None:
        self.items.append(Label(text, ((across, 0.24),), True, role="hex-axis"))

    def wall(self, kind: str, across: float, low: float, high: float) -> None:
        shape = self.line((across, max(low, self.floor)), (across, high))
        self.items.append(Stroke(shape, role=role_of(kind)))

    def figure(self, figure: Figure, span: XY, level: int, role: str = "figure") -> None:
        block = self.block(span[0] - _BODY, span[1] + _BODY, level, level + figure.stature)
        shape = block.buffer(-0.1).buffer(0.1, quad_segs=4)
        name, team = figure.name * (role == "figure"), figure.team * (role != "ghost-fault")
        label = figure.label if name else None
        self.items.append(Token(shape, name, label, listed=False, role=role, team=team or None))

    def inset(self, title: str) -> Inset:
        top = math.ceil(self.top)
        stride = 2 if top - self.floor <= 10 else 5 if top - self.floor <= 30 else 10
        for level in range(self.floor + -self.floor % stride, top + 1, stride):
            at = self.point(-0.3, level)
            self.items.append(Label(str(level), (at,), True, role="hex-axis"))
            self.items.append(Stroke(self.line((-0.1, level), (0, level)), role="hex-seam"))
        table = self.line((0, self.floor), (self.right, self.floor))
        self.items.append(Stroke(table, role="hex-seam"))
        bounds = Box(-0.65, (self.floor - top) * LEVEL - 0.3, self.right + 0.15, 0.5)
        return Inset(title, bounds, tuple(self.items))


def _along(map: Map, spaces: Sequence[Space], height: int) -> Profile:
    """One column for each space, side by side, with any wall between them."""
    profile = Profile(max(0, min(space.level for space in spaces) - 2))
    for index, space in enumerate(spaces):
        profile.column(map, space.hex, index)
        before = spaces[index - 1]
        if index and (wall := map.barrier(before, space, height)):
            profile.wall(wall.kind, index, max(wall.foot, before.level, space.level), wall.top)
    return profile


def move_view(journey: Journey) -> Iterator[Inset]:
    """Only for a move that goes up or down."""
    mover, figure = journey.mover, journey.mover.figure
    spaces = [*journey.start[1:], *journey.path]
    is_flat = len({space.level for space in spaces}) == 1 and not any(
        step.wall or mover.map.footing(step.end).ceiling < math.inf for step in journey.steps
    )
    if is_flat or not 0 < len(journey.steps) <= _MOST_COLUMNS:
        return
    profile, first = _along(mover.map, spaces, figure.room_needed), len(journey.start) - 0.5
    profile.figure(figure, (0.5, first), spaces[0].level)
    for index, space in enumerate(spaces):
        if other := mover.others.get(space):
            profile.figure(other, (index + 0.5, index + 0.5), space.level)
    cut_at, last = journey.cut_at, len(spaces) - 0.5
    ghost = "ghost" if journey.is_legal else "ghost-fault"
    is_level = len({space.level for space in journey.end}) == 1
    if is_level and len(journey.steps) >= len(journey.end):
        profile.figure(figure, (last - len(journey.end) + 1, last), spaces[-1].level, ghost)
    cruise = max(_skyline(mover, space) for space in journey.path) + 1.1
    for index, (step, spent) in enumerate(zip(journey.steps, journey.running_costs, strict=True)):
        is_fault = cut_at is not None and index >= cut_at
        x, role = first + index, "hex-track-fault" if is_fault else "hex-track"
        if journey.flying:
            start = (x + _BODY, step.start.level + 1.1) if index == 0 else (x, cruise)
            end = (x + 1, step.end.level + 1.1 if x + 1 == last else cruise)
            points = [start, *[(x + 0.45, cruise)] * (index == 0), (x + 1, cruise), end]
        else:
            points = _track(step, x, is_first=index == 0)
        profile.items.append(Stroke(profile.line(*points), role=role))
        spot = profile.point(*points[-1])
        profile.items.append(Label(str(spent), (spot,), True, on_figures=True, role=role))
    yield profile.inset("From the side, along the move")


def _skyline(mover: Mover, space: Space) -> int:
    """The top of whatever stands on a space, for a flight to be drawn over."""
    other, obstacles = mover.others.get(space), mover.map.obstacles.get(space.hex, ())
    heights = [
        o.height or _UNMEASURED for o in obstacles if mover.map.foot(o, space.hex) == space.level
    ]
    return space.level + max([other.stature if other else 0, *heights])


def _track(step: Step, x: float, *, is_first: bool) -> list[XY]:
    """Up the face of a climb and down the face of a drop, a little clear of the tiles."""
    start, end = step.start.level + 1.1, step.end.level + 1.1
    crest = max(start + step.rise, end)
    up, down = x + 0.38, x + 0.62
    return [
        (x + _BODY * is_first, start),
        (up, start),
        (up, crest),
        (down, crest),
        (down, end),
        (x + 1, end),
    ]


def contact_view(aim: Aim) -> Iterator[Inset]:
    """Two neighbours, and the level that the shorter one's head reaches."""
    near, far, apart, wall = aim.contact
    if apart in ("distance", "column") or (near.level == far.level and not wall):
        return
    profile = _along(aim.position.map, (near, far), min(aim.figure.stature, aim.target.stature))
    profile.figure(aim.figure, (0.5, 0.5), near.level)
    profile.figure(aim.target, (1.5, 1.5), far.level, "ghost" if aim.is_imagined else "figure")
    head = min(near.level + aim.figure.stature, far.level + aim.target.stature)
    role = "hex-head" if aim.is_adjacent else "hex-track-fault"
    profile.items.append(Stroke(profile.line((0, head), (2.2, head)), role=role))
    spot = profile.point(3.2, head)
    profile.point(4.2, head)
    profile.items.append(Label(f"Head at {head}", (spot,), True, role=role))
    yield profile.inset("From the side")


def sight_view(finding: LineFinding, role: str) -> Inset:
    """A cut through everything under the ray, from a little behind the eye."""
    aim, ray = finding.aim, finding.sighting.ray
    position, length = aim.position, math.dist(ray.start, ray.end)
    way = [(b - a) / length for a, b in zip(ray.start, ray.end, strict=True)]
    behind, whole = 0.5, length + 1.3
    start = (ray.start[0] - way[0] * behind, ray.start[1] - way[1] * behind)
    end = (start[0] + way[0] * whole, start[1] + way[1] * whole)
    levels = position.level(aim.figure), position.level(aim.target)
    profile = Profile(max(0, min(levels) - 2))
    profile.point(whole, 0)
    tallest = max(levels) + max(aim.figure.stature, aim.target.stature) + 4
    cones: dict[tuple[Cell, ...], list[BaseGeometry]] = {}
    for solid in solids(position, USUAL, shapely.LineString([start, end])):
        shares = solid.crossing(start, end)
        left, right = (share * whole for share in shares or (0, 0))
        high = tallest if solid.high - solid.low > UNKNOWN_HEIGHT / 10 else solid.high
        if right - left < 0.01 or solid.low >= UNKNOWN_HEIGHT / 10 or high < profile.floor:
            continue
        if solid.kind in ("ground", "deck"):
            profile.stack(left, right, Tier(int(high), solid.name, int(solid.low)))
            if right - left > 0.5:
                profile.caption(str(solid.hexes[0]), (left + right) / 2)
        elif solid.kind == "figure":
            if solid.name not in (aim.figure.name, aim.target.name):
                middle = (left + right) / 2
                profile.figure(position.figure(solid.name), (middle, middle), int(solid.low))
        elif len(solid.hexes) == 2:
            ground = max(position.map.ground_level(cell) for cell in solid.hexes)
            profile.wall(solid.kind, (left + right) / 2, max(solid.low, min(ground, high)), high)
        elif solid.kind == "tree":
            cones.setdefault(solid.hexes, []).append(profile.block(left, right, solid.low, high))
        else:
            shape = profile.block(left, right, solid.low, high)
            profile.items.append(Region(shape, role=role_of(solid.kind)))
    profile.items += (Region(shapely.union_all(cut), role="hex-tree") for cut in cones.values())
    face = behind + length
    profile.figure(aim.figure, (behind, behind), levels[0])
    target_role = "ghost" if aim.is_imagined else "figure"
    profile.figure(aim.target, (face + _BODY, face + _BODY), levels[1], target_role)
    profile.items += [
        Stroke(profile.line((behind, ray.eye), (face, ray.aim)), role=role),
        Symbol("dot", profile.point(behind, ray.eye), 0.17, role="hex-eye", legend="Target point"),
    ]
    return profile.inset("From the side, along the line")
