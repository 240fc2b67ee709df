"""Side views: stacks of tiles in a row, with the figures on them."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Inset, Item, Label, Region, Stroke, Token
from clixdraw.games.heroscape.depiction.above import role_of
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.kinds import FLAT, LEVEL, ObstacleKind
from clixdraw.games.heroscape.map import Ladder, Map, Tier
from clixdraw.games.heroscape.rules.aim import Aim
from clixdraw.games.heroscape.rules.contact import Apart
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Space
from clixdraw.geometry.surface import XY, Box
from clixdraw.record import MutableRecord, field

BODY = 0.3
_FLAT_TILE = 0.45
UNMEASURED = 6
"""How tall to draw an obstacle whose height is not given."""


class Profile(MutableRecord):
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
        level, terrain, underside = tier.level, tier.terrain, tier.underside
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
            head = foot + (obstacle.height or UNMEASURED)
            if head > self.floor:
                shape = self.block(left + 0.1, left + 0.9, foot, head)
                if obstacle.kind is ObstacleKind.TREE:
                    outline = ((left + 0.1, foot), (left + 0.5, head), (left + 0.9, foot))
                    shape = shape.intersection(self.line(*outline).convex_hull)
                self.items.append(Region(shape, role=role_of(obstacle.kind)))
        self.caption(str(cell), left + 0.5)

    def caption(self, text: str, across: float) -> None:
        self.items.append(Label(text, ((across, 0.24),), optional=True, role="hex-axis"))

    def wall(self, kind: str, across: float, low: float, high: float) -> None:
        shape = self.line((across, max(low, self.floor)), (across, high))
        self.items.append(Stroke(shape, role=role_of(kind)))

    def ladder(self, ladder: Ladder, across: float) -> None:
        foot, left, right = max(ladder.landing.level, self.floor), across - 0.07, across + 0.07
        rails = [self.line((x, foot), (x, ladder.top.level)) for x in (left, right)]
        rungs = [self.line((left, n), (right, n)) for _, _, n in ladder.rungs if n > foot]
        self.items.append(Stroke(shapely.union_all([*rails, *rungs]), role="hex-rungs"))

    def figure(self, figure: Figure, span: XY, level: int, role: str = "figure") -> None:
        block = self.block(span[0] - BODY, span[1] + BODY, level, level + figure.card_height)
        shape = block.buffer(-0.1).buffer(0.1, quad_segs=4)
        name, label = (figure.name, figure.label) if role == "figure" else ("", None)
        team = None if role == "ghost-fault" else figure.team
        self.items.append(Token(shape, name, label, listed=False, role=role, team=team))

    def limit(self, text: str, level: int, *, is_met: bool) -> None:
        """A line across two columns, with its name beside them."""
        role = "hex-head" if is_met else "hex-track-fault"
        self.items.append(Stroke(self.line((0, level), (2.2, level)), role=role))
        spot = self.point(3.2, level)
        self.point(4.2, level)
        self.items.append(Label(text, (spot,), optional=True, role=role))

    def inset(self, title: str) -> Inset:
        top = math.ceil(self.top)
        stride = _axis_stride(top - self.floor)
        for level in range(self.floor + -self.floor % stride, top + 1, stride):
            at = self.point(-0.3, level)
            self.items.append(Label(str(level), (at,), optional=True, role="hex-axis"))
            self.items.append(Stroke(self.line((-0.1, level), (0, level)), role="hex-seam"))
        table = self.line((0, self.floor), (self.right, self.floor))
        self.items.append(Stroke(table, role="hex-seam"))
        bounds = Box(-0.65, (self.floor - top) * LEVEL - 0.3, self.right + 0.15, 0.5)
        return Inset(title, bounds, tuple(self.items))


def _axis_stride(levels: int) -> int:
    if levels <= 10:
        return 2
    return 5 if levels <= 30 else 10


def along(map: Map, spaces: Sequence[Space], height: int) -> tuple[Profile, list[float]]:
    """A column for each hex in turn, with its walls and ladders, and the middle of each space."""
    profile = Profile(max(0, min(space.level for space in spaces) - 2))
    profile.column(map, spaces[0].hex, 0)
    middles, left = [0.5], 0
    for before, space in pairwise(spaces):
        if before.hex != space.hex:
            left += 1
            profile.column(map, space.hex, left)
            if wall := map.barrier(before, space, height):
                profile.wall(wall.kind, left, max(wall.foot, before.level, space.level), wall.top)
        middles.append(left + 0.5)
    across = {space.hex: middle for space, middle in zip(spaces, middles, strict=True)}
    for ladder in map.standing_ladders:
        if ladder.landing.hex in across:
            middle = across[ladder.landing.hex]
            leans_left = across.get(ladder.top.hex, math.inf) < middle
            profile.ladder(ladder, middle - 0.43 if leans_left else middle + 0.43)
    return profile, middles


def contact_view(aim: Aim) -> Iterator[Inset]:
    """Two neighbours, and the level that the shorter one's head reaches."""
    near, far, apart, wall = aim.contact.near, aim.contact.far, aim.contact.apart, aim.contact.wall
    if apart in (Apart.DISTANCE, Apart.COLUMN) or (near.level == far.level and not wall):
        return
    height = min(aim.figure.card_height, aim.target.card_height)
    profile, (own, other) = along(aim.position.map, (near, far), height)
    profile.figure(aim.figure, (own, own), near.level)
    profile.figure(aim.target, (other, other), far.level, "ghost" if aim.is_imagined else "figure")
    head = min(near.level + aim.figure.card_height, far.level + aim.target.card_height)
    profile.limit(f"Head at {head}", head, is_met=aim.is_adjacent)
    yield profile.inset("From the side")


def levels_view(aim: Aim, most: int) -> Inset:
    """Two figures side by side, however far apart, and the last level that the target may be on."""
    near, far = (aim.position.stance(figure)[0] for figure in (aim.figure, aim.target))
    limit = max(0, near.level + (most if far.level > near.level else -most))
    profile = Profile(max(0, min(near.level, far.level, limit) - 2))
    profile.column(aim.position.map, near.hex, 0)
    profile.column(aim.position.map, far.hex, 1.2)
    profile.figure(aim.figure, (0.5, 0.5), near.level)
    profile.figure(aim.target, (1.7, 1.7), far.level, "ghost" if aim.is_imagined else "figure")
    profile.limit(f"Limit at {limit}", limit, is_met=abs(far.level - near.level) <= most)
    return profile.inset("From the side")
