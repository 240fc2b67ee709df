"""The keys of a `map`, and how they are laid over the map beneath."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

import shapely
from pydantic import BeforeValidator, Field

from clixdraw import limits
from clixdraw.games.mageknight.map import USUAL_BASE, Map, Terrain
from clixdraw.games.mageknight.notation import table_notation
from clixdraw.geometry import circles
from clixdraw.geometry.circles import Disc, Shape
from clixdraw.geometry.table import Table
from clixdraw.parsing import fields
from clixdraw.parsing.document import Node
from clixdraw.parsing.model import Model

_GROUND = (Terrain.SHALLOW_WATER, Terrain.DEEP_WATER, Terrain.HINDERING, Terrain.BLOCKING)
"""The kinds that replace one another. A hill lies under them, and a wall stands on them."""


def _as_shapes(value: Any) -> Any:
    """Lets one shape stand for a list of one."""
    if not isinstance(value, list):
        return [value]
    first = value[0] if value else {}
    is_corner = isinstance(first, list) and len(first) == 2 and not isinstance(first[0], list)
    return [value] if is_corner or isinstance(first, int | float) else value


_SCHEMA = {"type": ["array", "object", "string"]}
_Shape = Annotated[
    Shape, fields.Reads(lambda v, scope: table_notation(scope).shape(v), _SCHEMA, takes=("shape",))
]
_Wall = Annotated[
    Shape,
    fields.Reads(
        lambda v, scope: table_notation(scope).shape(v, may_be_line=True),
        _SCHEMA,
        takes=("path", "shape"),
    ),
]
Shapes = Annotated[tuple[_Shape, ...], BeforeValidator(_as_shapes)]


class MapKeys(Model):
    synonyms: ClassVar = {"low_wall": "low_walls", "base_size": "base"}

    base: Annotated[float, fields.number(0.25, 6)] | None = Field(
        None, description=f"The diameter of a base, in inches. The default is {USUAL_BASE}."
    )
    hindering: Shapes = Field((), description="Shapes that slow a move and hinder fire.")
    blocking: Shapes = Field((), description="Shapes that stop moves and fire.")
    shallow_water: Shapes = Field((), description="Hindering to a move, clear to fire.")
    deep_water: Shapes = Field((), description="Blocking to a move, clear to fire.")
    elevated: Shapes = Field((), description="Hills, all of one height.")
    low_walls: Annotated[tuple[_Wall, ...], BeforeValidator(_as_shapes)] = Field(
        (), description="Shapes, or two points for a thin wall."
    )
    clear: Shapes = Field((), description="Shapes to wipe from the map beneath first.")
    picture: fields.Image | None = Field(None, description="A picture of the whole table.")

    def shapes(self, kind: Terrain) -> tuple[Shape, ...]:
        shapes: tuple[Shape, ...] = getattr(self, kind)
        return shapes


def lay_map(keys: MapKeys, table: Table, under: Map | None, node: Node) -> Map:
    old = under or Map(table)
    written = [*keys.clear, *(shape for kind in Terrain for shape in keys.shapes(kind))]
    points = sum(map(_point_count, written))
    if points > limits.SHAPE_POINTS:
        node.fault(
            f"this terrain has {points} points; the limit is {limits.SHAPE_POINTS}. Simplify it"
        )
        return old
    terrain = {kind: _laid(keys, kind, old) for kind in Terrain}
    shapes = [shape for each in terrain.values() for shape in each]
    if table != old.surface and not all(circles.polygon(s).intersects(table.top) for s in shapes):
        node["size"].fault('this size cuts off some terrain. Keep the size, and use "view"')
    return Map(table, keys.base or old.given_base, terrain, keys.picture or old.picture)


def _laid(keys: MapKeys, kind: Terrain, under: Map) -> tuple[Shape, ...]:
    """The shapes of one kind: what is left of those beneath, and the new ones."""
    wiped = list(keys.clear)
    if kind in _GROUND:
        wiped += [shape for rival in _GROUND if rival != kind for shape in keys.shapes(rival)]
    return (*_less(under.terrain.get(kind, ()), wiped), *keys.shapes(kind))


def _less(shapes: Iterable[Shape], wiped: Iterable[Shape]) -> Iterable[Shape]:
    hole = circles.union(wiped)
    for shape in shapes:
        outline = circles.polygon(shape)
        if outline.intersects(hole):
            yield from circles.polygons(outline - hole)
        else:
            yield shape


def _point_count(shape: Shape) -> int:
    return 1 if isinstance(shape, Disc) else int(shapely.get_num_coordinates(shape)) - 1
