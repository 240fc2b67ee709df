"""Figures, answers and marks, lifted from the plan to where they lie on the battlefield."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Item, Label, Measure, Note, Route, Stroke, Symbol, Token
from clixdraw.games.heroscape.depiction.camera.hiding import Rank, rank
from clixdraw.games.heroscape.depiction.camera.projection import Projection
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.position import Position
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Space
from clixdraw.geometry.surface import XY, XYZ
from clixdraw.record import Record, replace

_BASE, _FOOT, _HEAD = 0.46, 0.35, 0.29
"""The radii of a figure."""
_SHOULDERS = 0.55
_RING_GAP = 0.08


class UprightFigure(Record):
    """A figure or its ghost, standing up."""

    token: Token
    shape: BaseGeometry
    base: BaseGeometry
    rank: Rank


class Lifter:
    def __init__(self, projection: Projection, position: Position, items: Sequence[Item]) -> None:
        self.projection, self.position, self.map = projection, position, position.map
        self._tokens = [item for item in items if isinstance(item, Token)]

    @cached_property
    def _in_use(self) -> Mapping[Cell, float]:
        """Where a figure stands, it is that space which a mark means, and not the hex's top."""
        anchors = (anchor for token in reversed(self._tokens) for anchor in token.anchors)
        return {hex.hex_at((x, y)): level for x, y, level in anchors}

    def level(self, at: XY, anchors: Sequence[XYZ] = ()) -> float:
        if anchors:
            return min(anchors, key=lambda anchor: round(math.dist(anchor[:2], at), 6))[2]
        cell = hex.hex_at(at)
        if cell in self._in_use:
            return self._in_use[cell]
        tiers = self.map.tiers(cell) if cell in self.map.surface else ()
        return tiers[-1].level if tiers else 0

    def point(self, at: XY, anchors: Sequence[XYZ] = ()) -> XY:
        return self.projection.point(at, self.level(at, anchors))

    def spaces(self, shape: BaseGeometry, anchors: Sequence[XYZ] = ()) -> list[Space]:
        """Those that an area covers."""
        if anchors:
            return [Space(*hex.hex_at((x, y)), int(level)) for x, y, level in anchors]
        cells = self.map.surface.cells
        is_inside = shapely.contains_xy(shape, [hex.centre(cell) for cell in cells]).tolist()
        inside = (cell for cell, is_in in zip(cells, is_inside, strict=True) if is_in)
        return [Space(*cell, int(self.level(hex.centre(cell)))) for cell in inside]

    def points_of(self, route: Route) -> list[XYZ]:
        if len(route.anchors) == len(route.points):
            return list(route.anchors)
        return [(*at, self.level(at)) for at in route.points]

    @cached_property
    def uprights(self) -> list[UprightFigure]:
        """The farthest first."""
        return sorted(map(self._upright, self._tokens), key=lambda upright: upright.rank)

    def _upright(self, token: Token) -> UprightFigure:
        projection, middle = self.projection, _middle(token.shape)
        ends = token.anchors or ((*middle, self.level(middle)),)
        parts = [projection.disc((x, y), level, _FOOT) for x, y, level in ends]
        # A nameless ghost marks only where a base would lie.
        if token.name:
            parts += self._body(self.position.figure(token.name), ends)
        nearest = max(rank(projection, (x, y), level + 0.5) for x, y, level in ends)
        base = [projection.disc((x, y), level, _BASE) for x, y, level in ends]
        return UprightFigure(token, _hull(parts), _hull(base), nearest)

    def _body(self, figure: Figure, ends: Sequence[XYZ]) -> Iterator[BaseGeometry]:
        """On two hexes, a figure is tallest at its head or else in the middle."""
        spots, level, height = [(x, y) for x, y, _ in ends], ends[0][2], figure.height or 0
        head = next((at for at in spots if hex.hex_at(at) == figure.head), _mean(spots))
        for at, rise in (*((at, height * _SHOULDERS) for at in spots), (head, height)):
            across, down = self.projection.point(at, level + rise)
            yield shapely.Point(across, down + _HEAD * 0.3).buffer(_HEAD, quad_segs=8)

    def _upright_in(self, shape: BaseGeometry) -> UprightFigure | None:
        """The figure that a shape is the base of, or closely surrounds."""
        for upright in self.uprights:
            base = upright.token.shape
            if not upright.token.is_ghost and base.hausdorff_distance(shape) < 1.5 * _RING_GAP:
                return upright
        return None

    def lifted(self, item: Item) -> Item:
        """Anything but a figure or an area, which depend on what is in front of them."""
        match item:
            case Route():
                points = (
                    self.projection.point((x, y), level) for x, y, level in self.points_of(item)
                )
                return replace(item, points=tuple(points))
            case Stroke():
                return replace(item, shape=self._line(item))
            case Symbol():
                return replace(item, at=self.point(item.at, item.anchors))
            case Label():
                level = self.level(item.spots[0], item.anchors) if item.spots else 0
                return replace(item, spots=tuple(self._spot(item, at, level) for at in item.spots))
            case Measure():
                return replace(item, start=self.point(item.start), end=self.point(item.end))
            case Note():
                upright = self._upright_in(item.about)
                return replace(item, about=upright.shape if upright else self._flat(item.about, ()))
        return item

    def _spot(self, label: Label, at: XY, level: float) -> XY:
        """A label keeps to the level of the hex that it names, though it sits on the rim."""
        return self.projection.point(at, level) if label.where else self.point(at, label.anchors)

    def _flat(self, shape: BaseGeometry, anchors: Sequence[XYZ]) -> BaseGeometry:
        """An area, at the level of its highest part."""
        levels = [space.level for space in self.spaces(shape, anchors)]
        return self.projection.flat(shape, max(levels, default=self.level(_middle(shape))))

    def _line(self, stroke: Stroke) -> BaseGeometry:
        parts = [self._part(part, stroke.anchors) for part in _lines_in(stroke.shape)]
        return parts[0] if len(parts) == 1 else shapely.GeometryCollection(parts)

    def _part(self, line: shapely.LineString, anchors: Sequence[XYZ]) -> BaseGeometry:
        points = [(x, y) for x, y in line.coords]
        if line.is_closed and len(points) > 3:
            inside = shapely.Polygon(points)
            if upright := self._upright_in(inside):
                return upright.shape.buffer(_RING_GAP).boundary
            own = [anchor for anchor in anchors if inside.intersects(shapely.Point(anchor[:2]))]
            return self._flat(inside, own).boundary
        if len(anchors) > 2:
            return shapely.LineString([self.point(at, anchors) for at in points])
        ends = anchors or [(*at, self.level(at)) for at in (points[0], points[-1])]
        return shapely.LineString(
            [self.projection.point(at, _sloping(ends[0], ends[-1], at)) for at in points]
        )


def _middle(shape: BaseGeometry) -> XY:
    return shape.centroid.x, shape.centroid.y


def _hull(shapes: Sequence[BaseGeometry]) -> BaseGeometry:
    return shapely.GeometryCollection(shapes).convex_hull


def _mean(points: Sequence[XY]) -> XY:
    return _middle(shapely.MultiPoint(points))


def _lines_in(shape: BaseGeometry) -> Iterator[shapely.LineString]:
    for part in shapely.get_parts(shape):
        if isinstance(part, shapely.LineString) and not part.is_empty:
            yield part


def _sloping(start: XYZ, end: XYZ, at: XY) -> float:
    """The level at a point of a straight line between two others."""
    near, far = math.dist(start[:2], at), math.dist(end[:2], at)
    return start[2] + (end[2] - start[2]) * near / (near + far) if near + far else start[2]
