"""A scene as an SVG document: paths, groups and `use`, with every id taken from its content."""

import hashlib
import math
from collections.abc import Iterable, Mapping
from typing import Any
from xml.etree import ElementTree

from svgwrite import Drawing

from clixdraw.diagram import LAST_STEP
from clixdraw.drawing.scene import Group, Image, Part, Scene, Shape, Text, number
from clixdraw.drawing.text import EM

_LARGEST_ART = 2400


def write_svg(scene: Scene, size: tuple[int, int], stamp: Mapping[str, str] | None = None) -> str:
    """A file, with its title, its description and its stamp. `size` is in pixels."""
    # Art has twice the pixels that it is shown at, for sharp screens.
    drawing = _Writer(scene, size, LAST_STEP, art_scale=max(2, size[0] / scene.width)).drawing
    drawing.update({"role": "img", **{f"data-{key}": text for key, text in (stamp or {}).items()}})
    drawing.set_desc(title=scene.title, desc=scene.description)
    return _text(drawing).replace("'", "&#39;") + "\n"


def svg_to_rasterise(scene: Scene, size: tuple[int, int], step: int = LAST_STEP) -> str:
    """With no words about the picture. Parts that appear after `step` are left out."""
    drawing = _RasterWriter(scene, size, step, art_scale=size[0] / scene.width).drawing
    drawing.stretch()  # or else rounding the size would leave a strip with no paper
    return _text(drawing)


def _text(drawing: Drawing) -> str:
    root = drawing.get_xml()
    for unwanted in ("baseProfile", "xmlns:ev"):
        root.attrib.pop(unwanted)
    return ElementTree.tostring(root, encoding="unicode")


class _Writer:
    def __init__(self, scene: Scene, size: tuple[int, int], step: int, art_scale: float) -> None:
        self.step, self.art_scale = step, art_scale
        self.defined: set[str] = set()
        self.drawing = Drawing(size=size, viewBox=f"0 0 {scene.width} {scene.height}", debug=False)
        if scene.paper:
            sheet = f"M0 0H{scene.width}V{scene.height}H0Z"
            self.drawing.add(self.drawing.path(sheet, fill=scene.paper))
        self.canvas = self.drawing.add(
            self.drawing.g(fill="none", stroke_linecap="round", stroke_linejoin="round")
        )
        self.add(scene.parts, 0, 0, 1)

    def add(self, parts: Iterable[Part], x: float, y: float, scale: float) -> None:
        """Groups are flattened as far as the shapes, which share one transform."""
        group = None
        for part in parts:
            if part.step > self.step:
                continue
            if isinstance(part, Group):
                self.add(part.parts, x + part.x * scale, y + part.y * scale, scale * part.scale)
                group = None
                continue
            if group is None:
                moved = f"translate({number(x)} {number(y)})"
                if not math.isclose(scale, 1):
                    moved += f" scale({number(scale * 1000)}e-3)"
                group = self.canvas.add(self.drawing.g(transform=moved))
            group.add(self.element(part))

    def element(self, part: Shape | Text | Image) -> Any:
        if isinstance(part, Shape):
            return self.drawing.path(part.path, **_ink(part))
        return self.text(part) if isinstance(part, Text) else self.image(part)

    def text(self, text: Text) -> Any:
        line = self.drawing.g(fill=text.color, transform=_placing(text))
        for glyph, x, y in text.run.glyphs:
            if self.is_new(glyph.id):
                self.drawing.defs.add(self.drawing.path(glyph.outline, id=glyph.id))
            offset = {"x": x, "y": y} if y else {"x": x}
            line.add(self.drawing.use(f"#{glyph.id}", **offset))
        return line

    def image(self, image: Image) -> Any:
        from clixdraw.drawing.art import data_uri

        clip = "c" + hashlib.sha256(image.clip.encode()).hexdigest()[:10]
        if self.is_new(clip):
            self.drawing.defs.add(self.drawing.clipPath(id=clip)).add(self.drawing.path(image.clip))
        box = image.box
        sides = (box.width, box.height)
        pixels = (min(_LARGEST_ART, math.ceil(side * self.art_scale)) for side in sides)
        return self.drawing.image(
            data_uri(image.art, *pixels, fit="stretch" if image.stretch else "crop"),
            insert=(number(box.left), number(box.top)),
            size=tuple(map(number, sides)),
            clip_path=f"url(#{clip})",
            preserveAspectRatio="none",
        )

    def is_new(self, id: str) -> bool:
        is_new = id not in self.defined
        self.defined.add(id)
        return is_new


class _RasterWriter(_Writer):
    """Spells each line of text out as one path, which is longer, but quicker to build and draw."""

    def text(self, text: Text) -> Any:
        path = "".join([f"M{x} {y}{glyph.relative_outline}" for glyph, x, y in text.run.glyphs])
        return self.drawing.path(path, fill=text.color, transform=_placing(text))


def _placing(text: Text) -> str:
    return f"translate({number(text.x)} {number(text.y)}) scale({number(text.size * 1000 / EM)}e-3)"


def _ink(shape: Shape) -> dict[str, str]:
    ink: dict[str, str] = {}
    if shape.fill:
        ink |= {"fill": shape.fill, "fill-rule": "evenodd"}
    if shape.stroke:
        ink |= {"stroke": shape.stroke, "stroke-width": number(shape.width)}
    if shape.stroke and shape.cap != "round":
        ink |= {"stroke-linecap": shape.cap, "stroke-linejoin": "miter"}
    if shape.dash:
        ink["stroke-dasharray"] = " ".join(map(number, shape.dash))
    if shape.opacity != 1:
        # Unlike `opacity`, these need no layer of their own from the renderer.
        ink["fill-opacity" if shape.fill else "stroke-opacity"] = number(shape.opacity)
    return ink
