"""Height as it is shown from above: by tint, by shadow, and by one number to a plateau."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

import shapely

from clixdraw import limits
from clixdraw.diagram import Item, Label, Region, Stroke
from clixdraw.games.heroscape.kinds import FLAT, ObstacleKind, Terrain, thickness
from clixdraw.games.heroscape.map import Map, Tier
from clixdraw.games.heroscape.position import Position
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.hex import Space
from clixdraw.geometry.surface import XY

Key = TypeVar("Key")

_COATS = (1, 2, 3, 4, 6, 9, 14)
"""The rises above the lowest land at which one more coat is laid on."""
_OWN_COATS = {
    **dict.fromkeys((Terrain.GRASS, Terrain.SWAMP), "hex-green-height"),
    **dict.fromkeys((Terrain.SAND, Terrain.ROAD, Terrain.LAND, Terrain.LAVA_FIELD), "hex-height"),
}
"""A coat is of the tile's own hue, so that colours stay distinct. Other tiles get grey."""
_LEAST_HEADROOM = 3
"""A pocket under the tiles that is lower than this is not shown as a space."""
_CLIFF = 3
_SUNLIGHT = (0.6, 0.8)
"""The way that shadows fall: from the top left."""
_LONGEST_SHADOW = 0.5
_WORK_FOR_A_SHADOW = 150


def relief(map: Map, tops: Mapping[Cell, Tier]) -> Iterator[Item]:
    levels = {cell: top.level for cell, top in tops.items()}
    for role, hexes in tints(tops):
        yield Region(hex.cover(hexes), role=role, focus=False)
    yield from _shadows(map, levels)
    drops = {
        Edge.between(cell, other): abs(level - levels[other])
        for cell, level in levels.items()
        for other in hex.neighbours(cell)[:3]
        if other in levels
    }
    if ledges := [edge for edge, drop in drops.items() if 0 < drop < _CLIFF]:
        yield Stroke(hex.edge_lines(ledges), role="hex-ledge", focus=False)
    if cliffs := [edge for edge, drop in drops.items() if drop >= _CLIFF]:
        yield Stroke(hex.edge_lines(cliffs), role="hex-cliff", focus=False)


def tints(tops: Mapping[Key, Tier]) -> Iterator[tuple[str, list[Key]]]:
    """Coats of tint, each with the tiles that take it. The higher a tile, the more it takes."""
    land = {key: top for key, top in tops.items() if top.terrain not in FLAT}
    lowest = min((top.level for top in land.values()), default=0)
    for rise in _COATS:
        coats: dict[str, list[Key]] = {}
        for key, top in land.items():
            if top.level >= lowest + rise:
                coats.setdefault(_OWN_COATS.get(top.terrain, "hex-grey-height"), []).append(key)
        yield from coats.items()


def _shadows(map: Map, ground: Mapping[Cell, int]) -> Iterator[Item]:
    """Each drop that faces away from the light throws a shadow, the longer the deeper it is."""
    levels = {**ground, **_castle_tops(map, ground)}
    thrown: dict[int, list[list[XY]]] = {}
    for cell, level in levels.items():
        for other in hex.neighbours(cell)[:3]:
            if level > levels.get(other, level):
                thrown.setdefault(level, []).append(_shadow(cell, other, level - levels[other]))
    limits.budget().spend(_WORK_FOR_A_SHADOW * sum(len(rings) for rings in thrown.values()))
    pieces = []
    for level, rings in sorted(thrown.items()):
        lower = hex.cover(cell for cell, its_level in levels.items() if its_level < level)
        pieces.append(shapely.union_all(shapely.polygons(rings)).intersection(lower))
    if pieces:
        yield Region(shapely.union_all(pieces), role="hex-cast-shadow", focus=False)


def _castle_tops(map: Map, ground: Mapping[Cell, int]) -> dict[Cell, int]:
    tops: dict[Cell, int] = {}
    for cell, obstacles in map.obstacles.items():
        for obstacle in obstacles:
            if obstacle.kind is ObstacleKind.CASTLE and obstacle.height:
                top = map.foot(obstacle, cell) + obstacle.height
                tops[cell] = max(top, ground.get(cell, 0), tops.get(cell, 0))
    return tops


def _shadow(high: Cell, low: Cell, drop: int) -> list[XY]:
    length = min(_LONGEST_SHADOW, 0.07 + 0.06 * drop)
    dx, dy = (length * share for share in _SUNLIGHT)
    (ax, ay), (bx, by) = hex.side_between(high, low)
    return [(ax, ay), (bx, by), (bx + dx, by + dy), (ax + dx, ay + dy)]


def level_numbers(position: Position, tops: Mapping[Cell, Tier]) -> Iterator[Label]:
    """An overhang over even ground shows the level of that ground too."""
    map, held = position.map, {space.hex for space in position.occupants}
    for levels, plateau in _plateaus(map, tops):
        if len(levels) == 1 and is_usual(levels[0], map.footing(plateau[0]).terrain):
            continue
        text = "/".join(str(level) for level in dict.fromkeys((levels[-1], levels[0])))
        if free := [hex.centre(space) for space in plateau if space.hex not in held]:
            spots = (*free, *((x, y + 0.34) for x, y in free))
            legend = "Level" if len(levels) == 1 else "Top and lowest level"
            yield Label(text, spots, optional=True, role="hex-level", legend=legend, focus=False)
        elif shown_levels(map, plateau[0].hex) == levels[-1:]:
            yield _on_rim(text, plateau[0].hex)
    for space in position.occupants:
        if shown_levels(map, space.hex) != [space.level]:
            yield _on_rim(str(space.level), space.hex)


def _plateaus(map: Map, hexes: Iterable[Cell]) -> Iterator[tuple[list[int], list[Space]]]:
    """Each stretch of top spaces at one level, with its levels, lowest first."""
    levels = {cell: shown_levels(map, cell) for cell in hexes}
    for plateau in stretches([Space(*cell, own[-1]) for cell, own in levels.items() if own]):
        first = levels[plateau[0].hex]
        is_uniform = all(levels[space.hex] == first for space in plateau)
        yield (first if is_uniform else first[-1:]), plateau


def is_usual(level: int, terrain: Terrain) -> bool:
    """A single tile on the table needs no level number."""
    return level == thickness(terrain)


def _on_rim(text: str, cell: Cell) -> Label:
    x, y = hex.centre(cell)
    spots = ((x, y + 0.42), (x, y - 0.42))
    return Label(text, spots, optional=True, on_figures=True, role="hex-base-level", focus=False)


def shown_levels(map: Map, cell: Cell) -> list[int]:
    spaces = map.spaces(cell)
    return [s.level for s in spaces if map.footing(s).ceiling - s.level >= _LEAST_HEADROOM]


def stretches(spaces: Sequence[Space]) -> Iterator[list[Space]]:
    """The spaces in groups that are joined at one level, each with its middle ones first."""
    left = set(spaces)
    for first in spaces:
        if first not in left:
            continue
        left.remove(first)
        group = [first]
        for space in group:
            beside = (Space(*cell, space.level) for cell in hex.neighbours(space.hex))
            alike = [other for other in beside if other in left]
            left.difference_update(alike)
            group += alike
        yield _middle_first(group)


def _middle_first(spaces: list[Space]) -> list[Space]:
    xs, ys = zip(*map(hex.centre, spaces), strict=True)
    middle = sum(xs) / len(xs), sum(ys) / len(ys)
    return sorted(spaces, key=lambda at: (round(math.dist(hex.centre(at), middle), 6), at))
