"""The samples in a legend, drawn by the board's own pen, and whether two look alike."""

from collections.abc import Iterator, Sequence

import shapely

from clixdraw.diagram import Item, Label, Measure, Note, Region, Route, Stroke, Symbol, Token
from clixdraw.drawing.blocks import Block
from clixdraw.drawing.colors import difference, mix
from clixdraw.drawing.pen import FULL_SQUARE, SMALLEST, Pen
from clixdraw.drawing.routes import dash_of
from clixdraw.drawing.scene import Group, Part, Shape, outline, polyline, rounded
from clixdraw.geometry.surface import Box
from clixdraw.record import Record, replace

SWATCH = 19
_LONGEST_LABEL = 8

_SAME_FILL, _SAME_INK = 14, 48
"""Colours that differ by less than this in every channel cannot be told apart in a swatch."""


class Look(Record):
    """What the eye takes from a swatch."""

    form: tuple[object, ...]
    ink: str
    fill: str = "#000000"

    def is_like(self, other: "Look") -> bool:
        return (
            self.form == other.form
            and difference(self.ink, other.ink) < _SAME_INK
            and difference(self.fill, other.fill) < _SAME_FILL
        )


def look(pen: Pen, item: Item, short_name: str) -> Look:
    role, ink = pen.role(item), pen.line_color(item)
    fill = mix(pen.floor, pen.color(item), pen.tint(item))
    match item:
        case Token():
            rim = pen.looks[item.team].rim if item.team and pen.is_solid(item) else "plain"
            return Look(("token", short_name, rim, pen.is_solid(item), _dashing(role.dash)), ink)
        case Region():
            is_inked = role.line or role.texture != "none"
            form = ("area", role.texture, bool(role.line), item.faint, _dashing(role.dash))
            return Look(form, ink if is_inked else fill, fill)
        case Stroke() | Route() | Measure():
            dash = (dash_of(item) if isinstance(item, Route) else None) or role.dash
            return Look((_line_form(pen, item), _dashing(dash), role.core, role.line // 1.6), ink)
        case Symbol():
            return Look((item.sign, item.size > 0.22, role.tint > 0.5), ink)
        case Label():
            return Look(("label", _excerpt(item), role.plate), ink)
    return Look(("note",), ink)


def _excerpt(label: Label) -> str:
    """A label's first word, which is cut only if it is too long for a swatch."""
    word = label.text.partition(" ")[0]
    return word if len(word) <= _LONGEST_LABEL else word[:3]


def _dashing(dash: Sequence[float]) -> str:
    if not dash:
        return "solid"
    return "dotted" if dash[0] < 3.5 else "dashed"


def _line_form(pen: Pen, item: Stroke | Route | Measure) -> str:
    if not isinstance(item, Stroke) or item.arrow:
        return "arrow"
    return "ring" if shapely.is_closed(item.shape) and pen.role(item).layer == "top" else "line"


def swatch(pen: Pen, item: Item, short_name: str) -> Block:
    text = _excerpt(item) if isinstance(item, Label) else short_name
    width = max(SWATCH, pen.type.width(text, SMALLEST, bold=True) + 12 if text else 0)
    box = Box(0, 0, 22 if isinstance(item, Route | Measure | Stroke) else width, SWATCH)
    return Block(box.width, box.height, [Group(list(_sample(pen, item, box, text)), name="swatch")])


def _sample(pen: Pen, item: Item, box: Box, text: str) -> Iterator[Part]:
    match item:
        case Token():
            yield from _token_sample(pen, item, box, text)
        case Region():
            yield Shape(outline(box.shape), fill=pen.style.color("floor"))
            yield from pen.sample(item, box.shape, pitch=7)
        case Stroke() if _line_form(pen, item) == "ring":
            yield from pen.line(item, rounded(Box.centred(box.centre, 14, 14)))
        case Stroke() | Route() | Measure():
            yield from _line_sample(pen, item, box)
        case Symbol():
            size = min(14, item.size * FULL_SQUARE)
            yield from pen.symbol(item, item.sign, box.centre, size, item.turn)
        case Label():
            yield from pen.tag(text, box, SMALLEST, pen.color(item), pen.role(item).plate)
        case Note():
            yield Shape(rounded(box.grown(-2), 3), pen.paper, pen.color(item), width=1.2)


def _token_sample(pen: Pen, token: Token, box: Box, text: str) -> Iterator[Part]:
    base = box.grown(0.01 - SWATCH / 2).shape.buffer(SWATCH / 2 - 0.5)
    yield from pen.token(replace(token, image=None), base, None)
    if text:
        ink, ground = pen.token_ink(token), pen.token_ground(token)
        yield from pen.centred([text], box.centre, SMALLEST, ink, ground)


def _line_sample(pen: Pen, item: Stroke | Route | Measure, box: Box) -> Iterator[Part]:
    y = box.centre[1]
    if isinstance(item, Stroke) and not item.arrow:
        yield from pen.line(item, polyline([(2, y), (box.right - 2, y)]))
    else:
        dash = dash_of(item) if isinstance(item, Route) else None
        yield from pen.line(item, polyline([(2, y), (box.right - 6, y)]), dash=dash)
        yield from pen.arrowhead((box.right, y), box.centre, pen.line_color(item))
