"""Areas: terrain, and the overlays that shade an answer."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Region
from clixdraw.drawing.canvas import Canvas
from clixdraw.drawing.free_space import SOLID, TINT
from clixdraw.drawing.scene import Shape, outline, pieces
from clixdraw.geometry.surface import Box

_WASH = 0.8
"""How much of the terrain's tint an answer hides, so that its own colour is the same all over."""
_ANSWER_LINE = 2.2
_LARGEST_GAP = 2.1
_HIDDEN = 0.6
"""A marker needs a chip when a base covers this much of it."""
_CHIP, _CHIP_OFFSET = 0.36, 0.33


def draw_regions(canvas: Canvas, regions: Sequence[Region]) -> None:
    areas = [(region, canvas.shape(region.shape)) for region in regions]
    areas = [(region, area) for region, area in areas if _is_shown(canvas, region, area)]
    answers = [(region, area) for region, area in areas if region.is_answer]
    safe = [area for region, area in answers if region.role == "safe"]
    shaded = [area for region, area in answers if region.role != "safe"]
    all_safe, all_shaded = _whole(canvas, safe), _whole(canvas, shaded)
    for region, area in areas:
        if not region.is_answer:
            _draw_region(canvas, region, area)
        elif region.role == "safe":
            # It is the opposite of the rest, so one line parts them: the rest's own outline.
            near_the_rest = shapely.union_all(shaded).buffer(3, join_style="mitre")
            _draw_answer(canvas, region, area, all_safe, clear_of=near_the_rest)
        else:
            _draw_answer(canvas, region, area, all_shaded)
        if canvas.pen.role(region).layer == "answer":
            canvas.space.avoid(area, TINT)
        canvas.list_in_legend(region)


def draw_chips(canvas: Canvas, regions: Sequence[Region], bases: Sequence[BaseGeometry]) -> None:
    """A sample of each marker that a figure stands on and hides, at the figure's corner."""
    pen, tree, side = canvas.pen, shapely.STRtree(bases), _CHIP * canvas.pen.square
    for region in regions:
        if not region.is_terrain or pen.role(region).layer == "ground":
            continue
        patches = shapely.get_parts(canvas.shape(region.shape))
        for index, base in tree.query(patches, predicate="intersects").T.tolist():
            patch = patches[index]
            if patch.area > pen.square**2 or (patch & bases[base]).area < _HIDDEN * patch.area:
                continue
            x, y = patch.centroid.coords[0]
            chip = Box.centred(
                (x - _CHIP_OFFSET * pen.square, y - _CHIP_OFFSET * pen.square), side, side
            )
            if canvas.frame.grown(2).holds(chip):
                ground = Shape(outline(chip.shape), pen.floor, pen.paper, width=2 * pen.zoom)
                canvas.add("chips", [ground, *pen.sample(region, chip.shape, pitch=side / 3.4)])
                canvas.space.avoid(chip.shape, SOLID)


def _whole(canvas: Canvas, areas: Sequence[BaseGeometry]) -> BaseGeometry:
    """What an outline goes round. The gap that a figure or a rock leaves would only clutter it."""
    largest_gap = _LARGEST_GAP * canvas.pen.square**2
    patches = []
    for patch in pieces(shapely.union_all([area.buffer(0) for area in areas])):
        assert isinstance(patch, shapely.Polygon)
        holes = [ring for ring in patch.interiors if shapely.Polygon(ring).area > largest_gap]
        patches.append(shapely.Polygon(patch.exterior, holes))
    return shapely.union_all(patches)


def _is_shown(canvas: Canvas, region: Region, area: BaseGeometry) -> bool:
    role = canvas.pen.role(region)
    is_bare_outline = not region.is_terrain and role.tint < 0.1 and role.texture == "none"
    if is_bare_outline and area.covers(canvas.inside):
        return False
    return area.intersects(canvas.inside)


def _draw_region(canvas: Canvas, region: Region, area: BaseGeometry) -> None:
    """Faint terrain's tint lies under the answer, and its texture and outline over it."""
    pen, seen = canvas.pen, area.intersection(canvas.clip)
    layer = pen.role(region).layer
    is_under = region.faint and layer in ("ground", "terrain", "zone")
    if is_under and layer != "ground" and pen.is_obstacle(region):
        # An obstacle stays solid: no shading shows through it.
        canvas.add(layer, [Shape(outline(seen), fill=pen.floor)], region.step)
        is_under = False
    canvas.add("faint" if is_under else layer, pen.fill(region, seen), region.step)
    canvas.add(layer, pen.pattern(region, seen), region.step)
    if pen.is_only_outlined(region):
        # That is all that will show of it, so it keeps inside the answer's own outline.
        layer, area = "frame", area.buffer(-_ANSWER_LINE * pen.zoom, join_style="mitre")
    canvas.add(layer, pen.border(region, area, canvas.clip), region.step)


def _draw_answer(
    canvas: Canvas,
    region: Region,
    area: BaseGeometry,
    whole: BaseGeometry,
    clear_of: BaseGeometry | None = None,
) -> None:
    """Each part of an answer draws its own stretch of the outline round the whole."""
    pen, seen = canvas.pen, area.intersection(canvas.clip)
    wash = Shape(outline(seen), fill=pen.floor, opacity=_WASH)
    canvas.add(
        "spotlight", [wash, *pen.fill(region, seen), *pen.pattern(region, seen)], region.step
    )
    outlined = seen if clear_of is None else seen.buffer(0) - clear_of
    canvas.add("answer", pen.border(region, whole, outlined), region.step)
