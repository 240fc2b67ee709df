"""What is wrong with a picture, judged from its finished shapes alone."""

import re
from collections import defaultdict
from itertools import combinations

import shapely
from PIL import ImageChops

from clixdraw.drawing.colors import READABLE, contrast
from clixdraw.drawing.png import rasterise
from clixdraw.drawing.scene import Group, Scene, Shape, Text
from clixdraw.drawing.svg import write_svg
from clixdraw.geometry.surface import Box
from clixdraw.picture.picture import artwork_of
from clixdraw.record import replace
from tests.support import texts

_LABELLED = ("coordinates", "names", "tags", "words", "swatch")


def flaws(picture):
    """Every flaw, in words."""
    scene = artwork_of(picture).scene
    found = [*text_flaws(picture), *_legend_flaws(scene)]
    for layers in boards(scene):
        found += _board_flaws(layers)
    return found


def text_flaws(picture):
    found, scene = texts(picture), artwork_of(picture).scene
    page = Box(0, 0, scene.width, scene.height)
    for text, box in found:
        if not page.holds(box):
            yield f"{text.text!r} is clipped"
        if re.search(r"[a-z][:_][a-z]", text.text):
            yield f"{text.text!r} shows a key of the file format"
        if contrast(text.color, text.on) < READABLE:
            yield f"{text.text!r} is too faint"
    for (a, x), (b, y) in combinations(found, 2):
        if x.overlaps(y):
            yield f"{a.text!r} lies on {b.text!r}"


def phone_flaws(picture):
    """Shown 360 pixels wide, writing on or round a board is 7 pixels high, and all else 9."""
    scene = artwork_of(picture).scene

    def check(parts, scale, least):
        for part in parts:
            if isinstance(part, Text) and round(part.size * scale, 2) < least:
                yield f"{part.text!r} is {part.size * scale:.1f} pixels high"
            elif isinstance(part, Group):
                is_label = part.name in _LABELLED
                yield from check(part.parts, scale * part.scale, 7 if is_label else least)

    return check(scene.parts, 360 / scene.width, 9)


def groups(scene, name):
    return [part for part, _, _ in scene.walk() if isinstance(part, Group) and part.name == name]


def boards(scene):
    """The layers of each board and inset, by name."""
    for part, _, _ in scene.walk():
        if isinstance(part, Group) and any(getattr(p, "name", "") == "floor" for p in part.parts):
            yield defaultdict(list, {layer.name: layer.parts for layer in part.parts})


def _points(shape):
    """The first stroke of a path that is made of straight lines."""
    numbers = [float(n) for n in re.findall(r"-?[\d.]+", shape.path.split("M")[1])]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def filled(parts):
    shapes = (part for part in parts if isinstance(part, Shape) and part.fill)
    return [shapely.Polygon(_points(shape)).buffer(0) for shape in shapes]


def _writing(parts):
    return [part for part in parts if isinstance(part, Text)]


def _board_flaws(layers):
    figures, ghosts = filled(layers["figures"]), filled(layers["ghosts"])
    heads = filled(layers["arrowheads"])
    names = _writing(layers["names"])
    for text in _writing(layers["words"]):
        if any(figure.intersects(text.box.shape) for figure in figures):
            yield f"{text.text!r} lies on a figure"
    for text in (*names, *_writing(layers["tags"]), *_writing(layers["words"])):
        if any(head.intersection(text.box.shape).area > 0.15 * head.area for head in heads):
            yield f"{text.text!r} lies on an arrowhead"
    for shape in layers["leaders"][::2]:  # each has a casing
        yield from _leader_flaws(shapely.LineString(_points(shape)), figures + ghosts, names, heads)
    order = list(layers)
    for covered in ("figures", "arrowheads"):
        if ghosts and layers[covered] and order.index("ghosts") > order.index(covered):
            yield f"ghosts lie over {covered}"


def _leader_flaws(leader, bases, names, heads):
    """One end may lie on the figure that the leader is about."""
    ends = leader.boundary
    if any(not base.intersects(ends) and leader.intersection(base).length > 1 for base in bases):
        yield "a leader crosses a figure"
    if any(leader.intersects(name.box.grown(-1).shape) for name in names):
        yield "a leader crosses a figure's name"
    if any(leader.intersection(head).length > 1 and not head.intersects(ends) for head in heads):
        yield "a leader crosses an arrowhead"


def _legend_flaws(scene):
    for legend in groups(scene, "legend"):
        alone = replace(scene, parts=legend.parts)
        written = [(part, y) for part, _, y in alone.walk() if isinstance(part, Text)]
        height = max(y + text.box.bottom for text, y in written)
        if height > max(viewport.box.height for viewport in scene.viewports):
            yield "the legend is taller than the board"
        samples = [_pixels(swatch, scene.paper) for swatch in groups(alone, "swatch")]
        for (first, a), (second, b) in combinations(enumerate(samples, 1), 2):
            if max(high for _, high in ImageChops.difference(a, b).getextrema()) < 12:
                yield f"swatches {first} and {second} look alike"


def _pixels(swatch, paper):
    scene = Scene(40, 24, paper, [Group(swatch.parts, 2, 2)], "", "", "")
    return rasterise(write_svg(scene, (40, 24)))
