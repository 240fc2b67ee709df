"""Where a base may rest (HC-BASE-2, HC-BASE-6, HC-BASE-7)."""

from collections.abc import Iterable, Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw import limits
from clixdraw.games.heroclix.editions import Edition
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.position import Position
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.geometry import square as grid
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import SquareGrid, inner_edges
from clixdraw.geometry.surface import box_shapes


def may_straddle(figure: Figure, edition: Edition) -> bool:
    """Whether its base may lie on more than one level (HC-BASE-7)."""
    return figure.has_great_size or (edition.fliers_straddle and figure.has(Ability.FLIGHT))


def who_may_straddle(edition: Edition) -> str:
    return "giants, colossals and fliers" if edition.fliers_straddle else "giants and colossals"


def resting_places(position: Position, figure: Figure, within: Rect | None = None) -> list[Rect]:
    """Everywhere that the terrain has room for a base, either way round (HC-BASE-2, HC-BASE-6)."""
    map = position.map
    area = within or Rect(0, 0, map.surface.columns, map.surface.rows)
    blocks = list(blocks_in(area, figure))
    if not blocks:
        return []
    limits.budget().spend(5 * len(blocks))
    floor = _floor(map, one_level=not may_straddle(figure, position.edition))
    # Shrunk a little, so that a base may touch a wall.
    inner = (
        (b.left + 0.2, b.top + 0.2, b.left + b.width - 0.2, b.top + b.height - 0.2) for b in blocks
    )
    fits = shapely.covers(floor, box_shapes(inner))
    return [block for block, fit in zip(blocks, fits.tolist(), strict=True) if fit]


def around(block: Rect, margin: int, surface: SquareGrid) -> Rect:
    """A block with a margin round it, as far as that is on the map."""
    left, top = max(block.left - margin, 0), max(block.top - margin, 0)
    right = min(block.left + block.width + margin, surface.columns)
    bottom = min(block.top + block.height + margin, surface.rows)
    return Rect(left, top, right - left, bottom - top)


def blocks_in(area: Rect, figure: Figure) -> Iterator[Rect]:
    for width, height in dict.fromkeys((figure.sides, figure.sides[::-1])):
        corners = Rect(area.left, area.top, area.width - width + 1, area.height - height + 1)
        yield from (Rect(*corner, width, height) for corner in corners)


def _floor(map: Map, *, one_level: bool) -> BaseGeometry:
    """The open floor, slit along every wall and, for `one_level`, every cliff (HC-BASE-7)."""
    limits.budget().spend(60 * (len(map.edges) + len(map.blocking) + len(map.levels)))
    slits = [grid.edge_lines(map.edges)]
    if one_level:
        for level in set(map.levels.values()):
            slits.append(grid.cover(s for s in map.levels if map.level(s) == level).boundary)
    slit = shapely.union_all(slits).buffer(0.05, cap_style="flat", join_style="mitre")
    floor = map.surface.floor.difference(grid.cover(map.blocking)).difference(slit)
    shapely.prepare(floor)
    return floor


def obstacles_under(position: Position, figure: Figure, block: Rect) -> tuple[Obstacle, ...]:
    """What keeps a base from resting on a block, figures aside."""
    map = position.map
    if block.first not in map.surface or block.last not in map.surface:
        return tuple(Obstacle(Kind.EDGE, square) for square in block if square not in map.surface)
    found = [Obstacle(map.name_of(square), square) for square in block if square in map.blocking]
    found += (Obstacle(map.edges[edge], edge) for edge in inner_edges(block) if edge in map.edges)
    if not may_straddle(figure, position.edition):
        cliffs = (edge for edge in inner_edges(block) if straddles(map, edge))
        found += (Obstacle(Kind.LEVEL, edge) for edge in cliffs)
    return tuple(found)


def straddles(map: Map, block: Iterable[Cell]) -> bool:
    return len({map.level(square) for square in block}) > 1


def figures_under(position: Position, figure: Figure, block: Rect) -> list[Figure]:
    under = (position.occupants.get(square) for square in block)
    return list({f.name: f for f in under if f and f.name != figure.name}.values())


def resting_breaches(
    position: Position, figure: Figure, block: Rect, *, seizing: bool = False
) -> Iterator[Breach]:
    if obstacles := obstacles_under(position, figure, block):
        is_levels = all(obstacle.kind == Kind.LEVEL for obstacle in obstacles)
        yield Breach(Reason.NO_ROOM, "HC-BASE-7" if is_levels else "HC-BASE-6", obstacles)
    others = figures_under(position, figure, block)
    if others and not (seizing and is_hostage(others)):
        in_the_way = (
            Obstacle(Kind.FIGURE, s, f.name) for f in others for s in f.squares if s in block
        )
        yield Breach(Reason.OCCUPIED, "HC-MAP-7", tuple(in_the_way))


def is_hostage(under: list[Figure]) -> bool:
    return len(under) == 1 and under[0].is_bystander
