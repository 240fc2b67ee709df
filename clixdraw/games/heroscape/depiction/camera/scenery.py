"""What stands on the tiles, as blocks: plants, rocks, castles, walls and ladders."""

import math
from collections.abc import Iterator, Sequence, Set

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.games.heroscape.depiction.camera.blocks import Block, Face, Shade, prism
from clixdraw.games.heroscape.depiction.camera.hiding import GRID
from clixdraw.games.heroscape.depiction.camera.projection import TABLE, Projection
from clixdraw.games.heroscape.kinds import ObstacleKind
from clixdraw.games.heroscape.map import Map, Obstacle
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.surface import XY
from clixdraw.record import replace

_UNMEASURED = {ObstacleKind.RUBBLE: 4, ObstacleKind.CANNON: 3, ObstacleKind.BRUSH: 6}
_USUAL_HEIGHT = 9
"""How tall to draw a piece whose height is not given, if it is not one of those above."""
_TAPERS = {
    ObstacleKind.GLACIER: 0.3,
    ObstacleKind.OUTCROP: 0.5,
    ObstacleKind.HIVE: 0.6,
    ObstacleKind.RUBBLE: 0.55,
    ObstacleKind.SHROUDSHROOM: 0.6,
}
_WALL_THICKNESS = 0.13
_TRUNK = "hex-trunk"


def solid_role(kind: str) -> str:
    return f"hex-solid-{kind}"


def scenery(projection: Projection, map: Map, hexes: Set[Cell]) -> Iterator[Block]:
    pieces = {piece: cell for cell in sorted(hexes) for piece in map.obstacles.get(cell, ())}
    for piece, cell in pieces.items():
        foot = map.foot(piece, cell)
        yield _obstacle(projection, piece, foot)
        if foot == 0:  # on the table, a piece brings a base of its own
            bare = sorted(each for each in piece.hexes if not map.tiers(each))
            yield from (
                prism(projection, hex.corners(each), TABLE, 0, "hex-earth") for each in bare
            )
    for edge in sorted(map.walls):
        if hexes & set(edge):
            yield from _walls(projection, map, edge)
    for ladder in map.standing_ladders:
        if ladder.landing.hex in hexes:
            yield _ladder(projection, ladder.landing, ladder.top)


def _obstacle(projection: Projection, piece: Obstacle, low: float) -> Block:
    kind, cell = piece.kind, min(piece.hexes)
    high = low + (piece.height or _UNMEASURED.get(kind, _USUAL_HEIGHT))
    match kind:
        case ObstacleKind.TREE:
            x, y = hex.cover(piece.hexes).centroid.coords[0]
            return _evergreen(projection, (x, y), low, high, 0.5 * len(piece.hexes) ** 0.4)
        case ObstacleKind.PALM:
            return _palm(projection, hex.centre(cell), low, high)
        case ObstacleKind.BRUSH:
            return _brush(projection, hex.centre(cell), low, high)
        case ObstacleKind.CASTLE | ObstacleKind.SHIP:
            return prism(projection, hex.corners(cell), low, high, solid_role(kind))
    (x, y), width = hex.centre(cell), 0.62 if kind is ObstacleKind.PILLAR else 0.92
    foot = [(x + (cx - x) * width, y + (cy - y) * width) for cx, cy in hex.corners(cell)]
    return prism(projection, foot, low, high, solid_role(kind), _TAPERS.get(kind, 1))


def _layered(at: XY, low: float, high: float, layers: Sequence[Face]) -> Block:
    """A block of flat shapes, each of which lies behind those before it."""
    faces = []
    outline: BaseGeometry = shapely.Polygon()
    for layer in layers:
        seen = layer.shape.difference(outline.buffer(GRID, join_style="mitre"))  # with no sliver
        faces.append(replace(layer, shape=seen))
        outline = outline.union(layer.shape)
    return Block(at, low, high, outline, faces)


def _halves(shape: BaseGeometry, middle: float, role: str) -> list[Face]:
    left, top, right, bottom = shape.bounds
    return [
        Face(shape.intersection(shapely.box(left, top, middle, bottom)), role),
        Face(shape.intersection(shapely.box(middle, top, right, bottom)), role, Shade.RIGHT),
    ]


def _stroke(points: Sequence[XY], width: float) -> BaseGeometry:
    return shapely.LineString(points).buffer(width / 2, cap_style="flat", quad_segs=2)


def _evergreen(projection: Projection, at: XY, low: float, high: float, radius: float) -> Block:
    layers, tall = [], high - low
    for skirt, tip, width in ((0.62, 1, 0.5), (0.4, 0.84, 0.76), (0.18, 0.66, 1)):
        apex = shapely.Point(projection.point(at, low + tall * tip))
        cone = projection.disc(at, low + tall * skirt, radius * width).union(apex).convex_hull
        layers += _halves(cone, apex.x, solid_role(ObstacleKind.TREE))
    trunk = _stroke(
        [projection.point(at, low - 0.3), projection.point(at, low + tall * 0.2)], radius * 0.3
    )
    return _layered(at, low, high, [*layers, Face(trunk, _TRUNK)])


def _leaves(root: XY, length: float, angles: Sequence[int], role: str) -> Iterator[Face]:
    """Each angle is in degrees clockwise from straight up."""
    x, y = root
    for angle in angles:
        dx, dy = math.sin(math.radians(angle)) * length, -math.cos(math.radians(angle)) * length
        droop, bulge = 0.25 * abs(dx), 0.15
        ring = [
            root,
            (x + dx * 0.55 - dy * bulge, y + dy * 0.55 + dx * bulge),
            (x + dx, y + dy + droop),
            (x + dx * 0.55 + dy * bulge, y + dy * 0.55 - dx * bulge),
        ]
        yield Face(
            shapely.MultiPoint(ring).convex_hull, role, Shade.RIGHT if angle > 0 else Shade.TOP
        )


def _palm(projection: Projection, at: XY, low: float, high: float) -> Block:
    foot, (x, y) = projection.point(at, low), projection.point(at, high - 2)
    fronds = _leaves((x, y), 0.58, (-120, 120, -75, 75, -28, 28), solid_role(ObstacleKind.PALM))
    trunk = _stroke([foot, (x - 0.07, (foot[1] + y) / 2), (x, y)], 0.11)
    return _layered(at, low, high, [*fronds, Face(trunk, _TRUNK)])


def _brush(projection: Projection, at: XY, low: float, high: float) -> Block:
    root, role = projection.point(at, low), solid_role(ObstacleKind.BRUSH)
    tall = _leaves(root, min(1.1, projection.rise(high - low)), (0, -18, 18), role)
    return _layered(at, low, high, [*_leaves(root, 0.55, (-68, 68, -38, 38), role), *tall])


def _walls(projection: Projection, map: Map, edge: Edge) -> Iterator[Block]:
    ground = max(map.ground_level(cell) if cell in map.surface else 0 for cell in edge)
    for wall in map.barriers[edge]:
        (ax, ay), (bx, by) = map.run(edge, wall.kind)
        length = math.dist((ax, ay), (bx, by))
        # One that runs into pillars stops at their faces.
        more = _WALL_THICKNESS / 3 if length < 0.9 else -0.27
        dx, dy = (bx - ax) / length, (by - ay) / length
        ax, ay, bx, by = ax - dx * more, ay - dy * more, bx + dx * more, by + dy * more
        nx, ny = -dy * _WALL_THICKNESS / 2, dx * _WALL_THICKNESS / 2
        ring = [(ax - nx, ay - ny), (bx - nx, by - ny), (bx + nx, by + ny), (ax + nx, ay + ny)]
        low = max(wall.foot, min(ground, wall.top - 1))
        yield prism(projection, ring, low or TABLE, wall.top, solid_role(wall.kind))


def _ladder(projection: Projection, landing: hex.Space, top: hex.Space) -> Block:
    (x, y), side = hex.centre(landing), hex.side_between(landing.hex, top.hex)
    left, right = ((x + (cx - x) * 0.7, y + (cy - y) * 0.7) for cx, cy in side)
    low, high = landing.level, top.level + 0.6
    rails = [
        _stroke([projection.point(at, low), projection.point(at, high)], 0.06)
        for at in (left, right)
    ]
    rungs = [
        _stroke([projection.point(left, level), projection.point(right, level)], 0.05)
        for level in range(low + 1, top.level + 1)
    ]
    shape = shapely.union_all([*rails, *rungs])
    at = ((left[0] + right[0]) / 2, (left[1] + right[1]) / 2)
    return Block(at, low, high, shape, [Face(shape, solid_role("ladder"))])
