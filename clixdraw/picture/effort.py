"""How much work a diagram is to draw, in the units of a board's search budget."""

import math
from typing import TYPE_CHECKING

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Diagram, Item, Label, Measure, Note, Region, Route, Stroke, Token
from clixdraw.geometry.surface import Box

if TYPE_CHECKING:
    from clixdraw.drawing.scene import Scene

_PANEL = 8_000
_SQUARE = 10
_LETTER = 8
_SIGN = 70
_PIXELS_TO_A_UNIT = 24
_TILE_SIDE, _LETTER_IN_A_TILE = 2_000, 3
"""libvips draws a large picture in tiles, and goes through every letter for each one."""


def effort(diagram: Diagram) -> int:
    squares = diagram.view.width * diagram.view.height / diagram.surface.unit**2
    items = [*diagram.items, *(item for inset in diagram.insets for item in inset.items)]
    letters = len(diagram.explanation) + sum(map(len, diagram.footnotes))
    # Each figure's name must keep clear of the others.
    crowding = 2 * sum(isinstance(item, Token) for item in items) ** 2
    background = _PANEL + round(squares) * _SQUARE + letters * _LETTER
    return background + crowding + sum(_of_item(item, diagram.view) for item in items)


def effort_of_sketch(diagram: Diagram) -> int:
    """To gather a diagram, which the words for a post or a report need too."""
    return effort(diagram) // 10


def effort_of_svg(scene: "Scene") -> int:
    return scene.letters * _LETTER // 2


def effort_of_png(scene: "Scene", size: tuple[int, int]) -> int:
    tiles = math.ceil(size[0] / _TILE_SIDE) * math.ceil(size[1] / _TILE_SIDE)
    letter = max(_LETTER, _LETTER_IN_A_TILE * tiles)
    return scene.letters * letter + size[0] * size[1] // _PIXELS_TO_A_UNIT


def _of_item(item: Item, view: Box) -> int:
    match item:
        case Region(shape=shape) | Stroke(shape=shape):
            pieces = int(shapely.get_num_geometries(shape))
            points = shapely.get_num_coordinates(shape)
            # A texture's lines are cut against all the pieces of a region at once.
            per_piece = 200 + pieces // 10 if isinstance(item, Region) else 20
            return int((150 + per_piece * pieces + 7 * points) * _share_drawn(shape, view))
        case Token():
            return 700
        case Route():
            length = sum(map(math.dist, item.points, item.points[1:]))
            return 250 * len(item.points) + round(20 * length)
        case Measure():
            return 6_000
        case Label(spots=spots) if not any(view.holds(Box(*at, *at)) for at in spots):
            return _SIGN
        case Label() | Note():
            # A board looks for room for only so many notes, so each further one costs little.
            return 3 * len(item.text) + (400 if isinstance(item, Label) else 0)
    return _SIGN


def _share_drawn(shape: BaseGeometry, view: Box) -> float:
    """What lies outside a close view is soon cut away."""
    if shape.is_empty:
        return 0
    around = Box(*shape.bounds)
    in_view = view.width * view.height / max(1, around.width * around.height)
    return min(1, 0.1 + in_view)
