"""A scene as SVG elements: paths, groups and `use`, with every id taken from its content.

They hold only numbers, colours and outlines, and never a user's text, so nothing needs escaping.
"""

import hashlib
import math
from collections.abc import Iterable, Iterator
from itertools import groupby

from clixdraw.diagram import LAST_STEP
from clixdraw.drawing.scene import Group, Image, Part, Scene, Shape, Text, number
from clixdraw.drawing.text import EM, Glyph

_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_LARGEST_ART = 2400


def elements(scene: Scene, *, step: int = LAST_STEP, art_scale: float = 2) -> str:
    """All that is drawn. Parts that appear after `step` are left out."""
    writer = _Writer(step, art_scale)
    parts = "".join(writer.parts(scene.parts))
    paper = ""
    if scene.paper:
        paper = f'<path d="M0 0H{scene.width}V{scene.height}H0Z" fill="{scene.paper}" />'
    return (
        f"<defs>{''.join(writer.definitions.values())}</defs>{paper}"
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{parts}</g>'
    )


def svg_to_rasterise(scene: Scene, size: tuple[int, int], step: int = LAST_STEP) -> str:
    """A document with no title, description or stamp, which pixels have no use for."""
    drawn = elements(scene, step=step, art_scale=size[0] / scene.width)
    return (
        f'<svg width="{size[0]}" height="{size[1]}" viewBox="0 0 {scene.width} {scene.height}" '
        f"{_NAMESPACES}>{drawn}</svg>"
    )


class _Writer:
    def __init__(self, step: int, art_scale: float) -> None:
        self.step, self.art_scale = step, art_scale
        self.definitions: dict[str, str] = {}

    def parts(self, parts: Iterable[Part], x: float = 0, y: float = 0) -> Iterator[str]:
        """Groups are flattened as far as the shapes, which share one translation."""
        shown = (part for part in parts if part.step <= self.step)
        for are_groups, run in groupby(shown, key=lambda part: isinstance(part, Group)):
            drawn = "".join(self.part(part, x, y) for part in run)
            if are_groups:
                yield drawn
            else:
                yield f'<g transform="translate({number(x)} {number(y)})">{drawn}</g>'

    def part(self, part: Part, x: float, y: float) -> str:
        match part:
            case Group():
                return "".join(self.parts(part.parts, x + part.x, y + part.y))
            case Shape():
                return _path(part)
            case Text():
                return self.text(part)
            case Image():
                return self.image(part)

    def text(self, text: Text) -> str:
        scale = f"{number(text.size * 1000 / EM)}e-3"
        place = f"translate({number(text.x)} {number(text.y)}) scale({scale})"
        letters = "".join(self.letter(glyph, x, y) for glyph, x, y in text.run.glyphs)
        return f'<g fill="{text.color}" transform="{place}">{letters}</g>'

    def letter(self, glyph: Glyph, x: int, y: int) -> str:
        if glyph.id not in self.definitions:
            self.definitions[glyph.id] = f'<path d="{glyph.outline}" id="{glyph.id}" />'
        if y:
            return f'<use x="{x}" xlink:href="#{glyph.id}" y="{y}" />'
        return f'<use x="{x}" xlink:href="#{glyph.id}" />'

    def image(self, image: Image) -> str:
        from clixdraw.drawing.art import data_uri

        clip = "c" + hashlib.sha256(image.clip.encode()).hexdigest()[:10]
        self.definitions[clip] = f'<clipPath id="{clip}"><path d="{image.clip}" /></clipPath>'
        box = image.box
        pixels = (
            min(_LARGEST_ART, math.ceil(side * self.art_scale)) for side in (box.width, box.height)
        )
        data = data_uri(image.art, *pixels, fit="stretch" if image.stretch else "crop")
        return (
            f'<image clip-path="url(#{clip})" height="{number(box.height)}" '
            f'preserveAspectRatio="none" width="{number(box.width)}" '
            f'x="{number(box.left)}" xlink:href="{data}" y="{number(box.top)}" />'
        )


def _path(shape: Shape) -> str:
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
    attributes = "".join(f' {name}="{value}"' for name, value in sorted(ink.items()))
    return f'<path d="{shape.path}"{attributes} />'
