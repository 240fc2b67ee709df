"""A panel that was sketched from above, as a camera sees it.

The terrain is built again in three dimensions, and all else is lifted onto it. The result is an
ordinary diagram, whose surface is the picture's own plane.
"""

from collections.abc import Iterator, Mapping, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Diagram, Item, Label, Region, Stroke, Token, footprint
from clixdraw.games.heroscape.depiction.above import markings
from clixdraw.games.heroscape.depiction.camera.coordinates import coordinate_labels
from clixdraw.games.heroscape.depiction.camera.hiding import GRID, joined
from clixdraw.games.heroscape.depiction.camera.lifting import Lifter
from clixdraw.games.heroscape.depiction.camera.model import COUNTING, LEAST_SHOWN, Model, build
from clixdraw.games.heroscape.depiction.camera.painting import Painting, paint_see_through
from clixdraw.games.heroscape.depiction.camera.projection import TABLE, Projection
from clixdraw.games.heroscape.depiction.relief import is_usual, stretches
from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.position import Position
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Space
from clixdraw.geometry.surface import Box, Tick
from clixdraw.record import Record, replace

_MARGIN = 0.12


class Plane(Record):
    """The picture's plane, as a surface to draw on. Its coordinates are among the items."""

    bounds: Box
    floor: BaseGeometry
    grid: BaseGeometry
    unit = 1.0

    def lines(self, view: Box) -> BaseGeometry:
        return self.grid

    def ticks(self, view: Box) -> tuple[list[Tick], list[Tick]]:
        return [], []


def from_camera(diagram: Diagram, position: Position, camera: str) -> Diagram:
    projection, map = Projection(camera), position.map
    inside = diagram.view.grown(-0.2)
    hexes = _hexes_in(map, inside)
    if not any(map.is_built(cell) for cell in hexes):
        return diagram
    shown = [item for item in diagram.items if not item.is_terrain and _is_in(item, inside)]
    lifter = Lifter(projection, position, shown)
    model = build(lifter, hexes, shown)
    painting = Painting(projection, map, model.solid.seen_faces(model.solid.blocks))
    terrain = [*painting.items(), *paint_see_through(model), *_flat_terrain(lifter, painting.tops)]
    is_spotlit = any(isinstance(item, Region) and item.is_answer for item in shown)
    floor = _floor(projection, model)
    items = (
        *(replace(item, is_terrain=True, faint=is_spotlit) for item in terrain),
        *_bases(lifter, model),
        *_figures(lifter, model),
        *_lifted(lifter, painting.tops, shown),
        *coordinate_labels(lifter, {cell for cell in hexes if map.is_built(cell)}, floor),
    )
    bounds = _bounds(items, model)
    plane = Plane(bounds, floor, painting.grid())
    return replace(diagram, surface=plane, view=bounds, items=items)


def _floor(projection: Projection, model: Model) -> BaseGeometry:
    """The outline of everything solid: what touches the table, and whatever rises beyond that."""
    blocks = model.solid.blocks
    standing = [block.top for block in blocks if block.top and block.low == TABLE]
    plate = projection.flat(hex.cover(standing), TABLE)
    shapely.prepare(plate)
    outlines = [block.outline for block in blocks]
    beyond = [each for each in outlines if not plate.covers(each)]
    return shapely.union_all(shapely.buffer([plate, *beyond], 10 * GRID, join_style="mitre"))


def _hexes_in(map: Map, view: Box) -> set[Cell]:
    return {cell for cell in map.surface.cells if view.holds(Box.centred(hex.centre(cell), 0, 0))}


def _bounds(items: Sequence[Item], model: Model) -> Box:
    outlines = [block.outline for block in (*model.solid.blocks, *model.see_through)]
    boxes = [Box(*shapely.total_bounds(outlines).tolist())]
    for item in items:
        if isinstance(item, Token):
            boxes.append(Box(*item.shape.bounds).grown(0.1))
        elif isinstance(item, Label) and item.role == "hex-axis":
            boxes.append(Box.centred(item.spots[0], 0.8, 0.5))
    return Box.around(boxes).grown(_MARGIN)


def _flat_terrain(lifter: Lifter, tops: Mapping[Space, BaseGeometry]) -> Iterator[Item]:
    """Start zones, glyphs and level numbers, wherever their tiles show."""
    for item in markings(lifter.position):
        if isinstance(item, Region):
            yield from _area(lifter, tops, item, is_needed=False)
        elif all(
            _shows(lifter.projection, tops, at)
            for at in lifter.spaces(footprint(item), item.anchors)
        ):
            yield lifter.lifted(item)
    yield from _level_numbers(lifter, tops)


def _shows(projection: Projection, tops: Mapping[Space, BaseGeometry], space: Space) -> bool:
    middle = projection.point(hex.centre(space), space.level)
    return space in tops and bool(shapely.intersects_xy(tops[space], *middle))


def _is_in(item: Item, view: Box) -> bool:
    """An item with no place on the map, such as a line of a list, is always shown."""
    shape = footprint(item)
    return shape.is_empty or shape.intersects(view.shape)


def _bases(lifter: Lifter, model: Model) -> Iterator[Region]:
    """A plate under each figure shows which space it stands on."""
    real = [upright for upright in lifter.uprights if not upright.token.is_ghost]
    seen = model.solid.seen([each.base for each in real], [each.rank for each in real])
    for upright, shape in zip(real, seen, strict=True):
        token = upright.token
        yield Region(shape, role="hex-figure-base", team=token.team, faint=token.faint)


def _figures(lifter: Lifter, model: Model) -> Iterator[Token]:
    """Each less whatever stands in front of it, unless that would leave too little."""
    uprights = lifter.uprights
    seen = model.solid.seen([each.shape for each in uprights], [each.rank for each in uprights])
    for index, upright in enumerate(uprights):
        token, whole, shape = upright.token, upright.shape, seen[index]
        if token.is_ghost or shape.area < LEAST_SHOWN * whole.area:
            shape = whole
        for nearer in uprights[index + 1 :]:
            if not (token.is_ghost or nearer.token.is_ghost) and nearer.shape.intersects(shape):
                rest = shape.difference(nearer.shape)
                shape = rest if rest.area > 0.25 * whole.area else shape
        yield replace(token, shape=shape, words_at=None)


def _lifted(
    lifter: Lifter, tops: Mapping[Space, BaseGeometry], items: Sequence[Item]
) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Region):
            yield from _area(lifter, tops, item, is_needed=item.role not in COUNTING)
        elif isinstance(item, Label) and item.role == "hex-cost":
            yield from _cost(lifter, tops, item)
        elif not isinstance(item, Token):
            yield lifter.lifted(item)


def _cost(lifter: Lifter, tops: Mapping[Space, BaseGeometry], cost: Label) -> Iterator[Item]:
    """Of the highest space that is reached, if that shows. A tilted hex has no room for a plate."""
    (space,) = lifter.spaces(footprint(cost), cost.anchors)
    if _shows(lifter.projection, tops, space):
        text = next(part for part in cost.text.split("/") if part.isdigit())
        yield lifter.lifted(replace(cost, text=text, role="hex-cost-tilted", on_figures=False))


def _area(
    lifter: Lifter, tops: Mapping[Space, BaseGeometry], region: Region, *, is_needed: bool
) -> Iterator[Item]:
    """What shows of an area's spaces. One that is needed, but hidden or a rung, shows as a disc."""
    shapes, discs = [], []
    for space in lifter.spaces(region.shape, region.anchors):
        if space in tops:
            shapes.append(tops[space])
        if is_needed and not _shows(lifter.projection, tops, space):
            discs.append(lifter.projection.disc(hex.centre(space), space.level, 0.3))
    yield replace(region, shape=joined([*shapes, *discs]))
    if discs:
        rims = shapely.union_all([disc.boundary for disc in discs])
        yield Stroke(
            rims, role="hex-behind", legend="A space behind the tiles, or a rung", step=region.step
        )


def _level_numbers(lifter: Lifter, tops: Mapping[Space, BaseGeometry]) -> Iterator[Label]:
    """One to each stretch of a level, on a hex that shows whole."""
    map, projection = lifter.map, lifter.projection
    whole = 0.9 * projection.flat(hex.hexagon(Cell(0, 0)), 0).area
    open_tops = {space for space in tops if space in map.spaces(space)}
    for plateau in stretches(sorted(open_tops)):
        level = plateau[0].level
        clear = [space for space in plateau if tops[space].area > whole]
        if clear and not is_usual(level, map.footing(plateau[0]).terrain):
            spots = tuple(projection.point(hex.centre(space), level) for space in clear)
            yield Label(str(level), spots, optional=True, role="hex-level", legend="Level")
