"""The legend: just what appears, each with a sample drawn by the board's own pen."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import shapely

from clixdraw.diagram import Item, Label, Measure, Note, Region, Route, Stroke, Symbol, Token
from clixdraw.drawing.blocks import LEADING, Block, flow, paragraph
from clixdraw.drawing.pen import FULL_SQUARE, Pen
from clixdraw.drawing.scene import Part, Shape, outline, polyline, rounded
from clixdraw.geometry.surface import Box
from clixdraw.wording import capital

_SWATCH = 19


def legend(pen: Pen, seen: Iterable[tuple[Item, str]], width: float) -> Block:
    pen = replace(pen, square=FULL_SQUARE * 0.8)
    size = pen.style.sizes.small
    blocks = []
    for item, short_name, text in _entries(seen):
        swatch = _swatch(pen, item, short_name)
        words = paragraph(pen, text, size, width - swatch.width - 7, "muted")
        lift = (size * LEADING - _SWATCH) / 2
        parts = [swatch.at(0, max(0, lift)), words.at(swatch.width + 7, max(0, -lift))]
        blocks.append(Block(swatch.width + 7 + words.width, words.height + abs(lift) * 2, parts))
    return flow(blocks, width, 18, 7)


def _entries(seen: Iterable[tuple[Item, str]]) -> list[tuple[Item, str, str]]:
    """Figures, then teams if there are several, then areas, then the rest."""
    figures: dict[tuple[str, str], Token] = {}
    teams: dict[str, Token] = {}
    others: dict[tuple[object, ...], Item] = {}
    for item, short_name in seen:
        if isinstance(item, Token) and item.name:
            known = figures.get((item.name, short_name))
            figures[item.name, short_name] = known if known and known.detail else item
        if isinstance(item, Token) and item.team and item.role == "figure":
            teams.setdefault(item.team, replace(item, image=None))
        elif item.legend:
            others.setdefault((item.legend, item.role, item.color, item.team), item)
    shortened = {name for name, short_name in figures if short_name}
    entries: list[tuple[Item, str, str]] = []
    for (name, short_name), token in figures.items():
        if short_name or name not in shortened:
            entries.append((token, short_name, ", ".join(filter(None, (name, token.detail)))))
    if len(teams) > 1:
        entries += [(token, "", f"{capital(team)} team") for team, token in teams.items()]
    rest = sorted(others.values(), key=lambda item: not isinstance(item, Region))
    return entries + [(item, "", item.legend) for item in rest]


def _swatch(pen: Pen, item: Item, short_name: str) -> Block:
    text = item.text[:3] if isinstance(item, Label) else short_name
    width = max(_SWATCH, pen.type.width(text, 9, bold=True) + 12 if text else 0)
    box = Box(0, 0, 22 if isinstance(item, Route | Measure | Stroke) else width, _SWATCH)
    return Block(box.width, box.height, list(_sample(pen, item, box, text)))


def _sample(pen: Pen, item: Item, box: Box, text: str) -> Iterator[Part]:
    x, y = box.centre
    match item:
        case Token():
            base = box.grown(0.01 - _SWATCH / 2).shape.buffer(_SWATCH / 2 - 0.5)
            yield from pen.token(replace(item, image=None), base, None)
            ground = pen.token_ground(item)
            color = pen.on_solid(ground) if pen.is_solid(item) else pen.color(item)
            yield from pen.centred([text] if text else [], box.centre, 9, color, ground)
        case Region():
            yield Shape(outline(box.shape), fill=pen.style.color("floor"))
            yield from pen.region(item, box.shape, None)
        case Stroke() if shapely.is_closed(item.shape) and pen.role(item).layer == "top":
            yield from pen.line(item, rounded(Box.centred(box.centre, 14, 14)))
        case Stroke() | Route() | Measure():
            has_head = not isinstance(item, Stroke) or item.arrow
            yield from pen.line(item, polyline([(2, y), (box.right - 2 - 4 * has_head, y)]))
            if has_head:
                yield from pen.arrowhead((box.right, y), (x, y), pen.line_color(item))
        case Symbol():
            size = min(14, item.size * FULL_SQUARE)
            yield from pen.symbol(item, item.sign, box.centre, size, item.turn)
        case Label():
            yield from pen.tag(text, box, 9, pen.color(item), pen.role(item).plate)
        case Note():
            yield Shape(rounded(box.grown(-2), 3), pen.paper, pen.color(item), width=1.2)
