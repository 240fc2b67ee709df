"""One diagram's board: floor, grid and items, in the order that leaves words the best room."""

from collections.abc import Sequence
from typing import TypeVar

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import (
    SLIVER,
    Diagram,
    Fold,
    Inset,
    Item,
    Label,
    Measure,
    Note,
    Region,
    Route,
    Stroke,
    Symbol,
    Token,
)
from clixdraw.drawing import callouts, routes, tokens
from clixdraw.drawing.canvas import Canvas
from clixdraw.drawing.free_space import SOLID, WALL
from clixdraw.drawing.names import Names
from clixdraw.drawing.pen import FULL_SQUARE, Pen
from clixdraw.drawing.regions import draw_chips, draw_regions
from clixdraw.drawing.scene import Image, Shape, outline, polyline
from clixdraw.drawing.viewport import Viewport
from clixdraw.geometry.surface import Box
from clixdraw.record import replace

_RING = 0.12

Kind = TypeVar("Kind", bound=Item)


def draw_board(diagram: Diagram, pen: Pen, names: Names) -> Canvas:
    figures = [token for token in _each(Token, diagram.items) if token.role == "figure"]
    bases = {token.name: Box(*token.shape.bounds) for token in figures}
    viewport = Viewport(diagram.view, pen.square / diagram.surface.unit, diagram.folds, bases)
    canvas = Canvas(pen, viewport, on_art=diagram.backdrop is not None)
    _draw_surface(canvas, diagram)
    for fold, band in zip(diagram.folds, canvas.breaks, strict=True):
        _draw_break(canvas, fold, band)
    _draw_items(canvas, diagram.items, names)
    return canvas


def draw_inset(inset: Inset, pen: Pen, scale: float, names: Names) -> Canvas:
    canvas = Canvas(pen, Viewport(_roomy_bounds(inset, pen, scale), scale))
    canvas.add("floor", [Shape(outline(canvas.clip), fill=pen.paper)])
    _draw_items(canvas, inset.items, names)
    return canvas


def _roomy_bounds(inset: Inset, pen: Pen, scale: float) -> Box:
    """An inset's bounds, grown to hold its figures, signs and labels whole."""
    boxes = [inset.bounds]
    for item in inset.items:
        if isinstance(item, Token):
            boxes.append(Box(*item.shape.bounds).grown(2 / scale))
        elif isinstance(item, Symbol):
            side = (item.size * pen.zoom * FULL_SQUARE + 3) / scale
            boxes.append(Box.centred(item.at, side, side))
        elif isinstance(item, Label) and item.spots:
            width, height = pen.tag_size(item.text, pen.size_of(item), pen.role(item).plate)
            boxes.append(Box.centred(item.spots[0], (width + 1) / scale, (height + 1) / scale))
    return Box.around(boxes)


def _draw_break(canvas: Canvas, fold: Fold, band: Box) -> None:
    """Two torn edges, and which rows lie between them."""
    pen, teeth = canvas.pen, 2 * round(band.width / 14)
    for edge, inwards in ((band.top, 4), (band.bottom, -4)):
        torn = [
            (band.left + band.width * n / teeth, edge + inwards if n % 2 else edge)
            for n in range(teeth + 1)
        ]
        fill = Shape(polyline(torn, close=True), fill=pen.floor)
        canvas.add("frame", [fill, Shape(polyline(torn), stroke=pen.style.color("frame"))])
    words, size = f"Rows {fold.top + 1} to {fold.bottom} are not shown", min(12, band.height * 0.6)
    if pen.type.width(words, size) > band.width:
        words = f"{fold.top + 1}–{fold.bottom}"
    canvas.add("words", pen.centred([words], band.centre, size, "muted", pen.paper, bold=False))
    canvas.space.take(band)


def _draw_surface(canvas: Canvas, diagram: Diagram) -> None:
    color, surface = canvas.pen.style.color, diagram.surface
    floor = canvas.shape(surface.floor)
    seen = outline(floor.intersection(canvas.clip))
    canvas.add("floor", [Shape(seen, fill=color("floor"))])
    if diagram.backdrop:
        art = Image(diagram.backdrop, Box(*floor.bounds), seen, stretch=True)
        canvas.add("floor", [art, Shape(seen, fill=color("floor"), opacity=0.35)])
    lines = canvas.shape(surface.lines(diagram.view))
    # Cutting would also break each line at every crossing, so it is done only where needed.
    if not canvas.clip_with_edges.covers(lines):
        lines = lines.intersection(canvas.clip)
    grid = outline(lines)
    strength = 0.4 if diagram.backdrop else 0.13
    canvas.add("grid", [Shape(grid, stroke=color("grid"), opacity=strength, cap="butt")])
    if floor.is_empty:
        return
    real = floor.boundary.intersection(canvas.clip_with_edges)
    cut = canvas.frame.shape.boundary & floor.buffer(-0.1) & canvas.clip_with_edges
    canvas.add("frame", [Shape(outline(real), stroke=color("frame"), width=1.3, cap="square")])
    canvas.add("frame", [Shape(outline(cut), stroke=color("frame"), dash=(2, 4), cap="butt")])


def _draw_items(canvas: Canvas, items: Sequence[Item], names: Names) -> None:
    items = [it for it in items if not (it.only_with and _is_cut(canvas, it.only_with))]
    draw_regions(canvas, _each(Region, items))
    bases = _draw_tokens(canvas, _each(Token, items))
    solid = [base for token, base in bases if canvas.pen.is_solid(token) and not token.faint]
    draw_chips(canvas, _each(Region, items), solid)
    small = [(token, base) for token, base in bases if base.area <= canvas.pen.square**2]
    # Lines stop at the rim of a figure, and of a ghost with a name to keep clear.
    rims = [base for token, base in small if canvas.pen.is_solid(token) or token.writing]
    _draw_lines_and_signs(canvas, items, rims)

    # Words go down from those with least choice of place to those with most.
    for token, base in small:
        tokens.write_on(canvas, token, base, names)
    _write_along_lines(canvas, items, rims)
    for token, base in bases:
        if base.area > canvas.pen.square**2:
            tokens.write_on(canvas, token, base, names)
        if token.pips:
            tokens.draw_pips(canvas, token, base)
    _write_callouts(canvas, items)


def _is_cut(canvas: Canvas, area: BaseGeometry) -> bool:
    return not canvas.frame.grown(0.5).shape.covers(canvas.shape(area))


def _each(kind: type[Kind], items: Sequence[Item]) -> list[Kind]:
    return [item for item in items if isinstance(item, kind)]


def _draw_lines_and_signs(
    canvas: Canvas, items: Sequence[Item], small_bases: Sequence[BaseGeometry]
) -> None:
    for stroke in _each(Stroke, items):
        _draw_stroke(canvas, stroke)
    for route in _each(Route, items):
        routes.draw_route(canvas, route, small_bases)
    for symbol in _each(Symbol, items):
        _draw_symbol(canvas, symbol)


def _write_along_lines(
    canvas: Canvas, items: Sequence[Item], small_bases: Sequence[BaseGeometry]
) -> None:
    for route in _each(Route, items):
        routes.number_steps(canvas, route)
    for measure in _each(Measure, items):
        routes.draw_measure(canvas, measure, small_bases)
    for route in _each(Route, items):
        if route.text:
            routes.write_along(canvas, route)


def _write_callouts(canvas: Canvas, items: Sequence[Item]) -> None:
    labels = _each(Label, items)
    for label in labels:
        if not label.optional:
            callouts.draw_label(canvas, label)
    for note in _each(Note, items):
        callouts.draw_note(canvas, note)
    for label in sorted(labels, key=lambda label: label.is_terrain):
        if label.optional:
            callouts.draw_label(canvas, label)


def _draw_tokens(canvas: Canvas, every: Sequence[Token]) -> list[tuple[Token, BaseGeometry]]:
    """Returns those in view, each with its base in pixels."""
    drawn, pen = [], canvas.pen
    solid = shapely.STRtree([token.shape for token in every if pen.is_solid(token)])
    for token in every:
        base = canvas.shape(token.shape)
        if not pen.is_solid(token) and len(solid.query(token.shape, "covered_by")):
            # A figure would hide this ghost, so it becomes a ring round it.
            base = base.buffer(_RING * pen.square)
            token = replace(token, name="", label=None)
        box = Box(*base.bounds)
        is_sliver = not box.overlaps(canvas.frame.grown(-SLIVER * canvas.pen.square))
        if is_sliver and not canvas.frame.holds(box):
            continue
        ink = canvas.pen.token(token, base, canvas.clip)
        if canvas.pen.is_solid(token):
            canvas.add("figures", ink, token.step)
            canvas.space.guard(base, SOLID)
        else:
            canvas.add("ghosts", ink, token.step)
            canvas.space.guard(base, 2 * WALL)
            canvas.space.avoid(base.boundary, SOLID)
        drawn.append((token, base))
    return drawn


def _draw_stroke(canvas: Canvas, stroke: Stroke) -> None:
    line, layer = canvas.shape(stroke.shape), canvas.pen.role(stroke).layer
    if stroke.arrow and isinstance(line, shapely.LineString):
        line = routes.draw_head(canvas, line, canvas.pen.line_color(stroke), stroke.step)
    seen = line.intersection(canvas.clip_with_edges)
    if seen.length > 0.1:
        canvas.add(layer, canvas.pen.line(stroke, outline(seen)), stroke.step)
        canvas.space.avoid(seen, SOLID if layer == "top" else WALL)
        canvas.list_in_legend(stroke)


def _draw_symbol(canvas: Canvas, symbol: Symbol) -> None:
    at, size = canvas.point(symbol.at), symbol.size * canvas.pen.zoom * FULL_SQUARE
    box = Box.centred(at, size, size)
    # Stairs on the border of a crop would lie on the coordinates.
    is_astride = symbol.is_terrain and not canvas.frame.grown(size / 4).holds(box)
    if canvas.shows(at) and not is_astride:
        layer = "edge" if canvas.pen.role(symbol).layer == "edge" else "signs"
        canvas.add(
            layer, canvas.pen.symbol(symbol, symbol.sign, at, size, symbol.turn), symbol.step
        )
        canvas.space.avoid(box.shape, SOLID)
        if symbol.legend:
            canvas.signs.append(box.grown(-size / 4))
        canvas.list_in_legend(symbol)
