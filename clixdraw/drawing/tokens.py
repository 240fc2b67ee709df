"""What is written on figures: the name if it fits, or a short form that the legend explains."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Token
from clixdraw.drawing.canvas import Canvas
from clixdraw.drawing.placing import SOLID
from clixdraw.drawing.scene import Shape, disc, rounded
from clixdraw.geometry.surface import Box, box_shapes

_SMALLEST_NAME = 9.5


def short_names(names: Iterable[str]) -> dict[str, str]:
    """A different few letters for each name. None looks like a square's, as `B2` would."""
    short: dict[str, str] = {}
    taken: set[str] = set()
    for name in dict.fromkeys(names):
        short[name] = next(form for form in _short_forms(name) if form not in taken)
        taken.add(short[name])
    return short


def _short_forms(name: str) -> Iterator[str]:
    words = re.findall(r"[^\W\d_]+|\d+", name) or [name]
    first, initial = words[0], words[0][0].upper()
    if len(name) <= 2:
        yield name
    if len(words) > 1 and words[-1].isdigit() and len(words[-1]) <= 3:
        second = words[1][0].upper() if len(words) > 2 else first[1:2]
        yield from (initial + letter + words[-1] for letter in (second, *first[2:]))
    elif len(words) > 1:
        yield initial + words[1][0].upper()
    else:
        yield initial
    yield from (initial + letter.lower() for letter in "".join(words)[1:] if letter.isalpha())
    yield from (f"{initial}{first[1:2].lower() or '.'}{number}" for number in range(1, 10**6))


def write_on(canvas: Canvas, token: Token, base: BaseGeometry, short: Mapping[str, str]) -> None:
    """Label a token, and list it in the legend if that has more to say."""
    pen, placer = canvas.pen, canvas.placer
    text = token.name if token.label is None else token.label
    has_rim = token.team is not None and pen.looks[token.team].rim != "plain"
    room = base.intersection(canvas.clip).buffer(-(4 if has_rim else 1.8) * pen.zoom)
    shown = ""
    if text and not room.is_empty:
        shapely.prepare(room)
        options = list(_options(canvas, token, text, short.get(text, text), room))
        costs = placer.costs(box_shapes([box.grown(2.5) for _, _, box, _ in options]))
        least = min(costs, default=0) // SOLID
        ranked = (
            (rank + 2.5 * (cost // SOLID > least), index)
            for index, (cost, (*_, rank)) in enumerate(zip(costs, options, strict=True))
        )
        if best := min(ranked, default=None):
            lines, size, box, _ = options[best[1]]
            shown = " ".join(lines)
            _write(canvas, token, lines, size, box)
    is_whole = shown == " ".join(text.split())
    is_shortened = not is_whole or token.label is not None
    if token.listed and text and (is_shortened or token.detail):
        canvas.list_in_legend(token, shown if is_shortened else "")
    else:
        canvas.list_in_legend(replace(token, name=""))


def _options(
    canvas: Canvas, token: Token, text: str, short: str, room: BaseGeometry
) -> Iterator[tuple[list[str], float, Box, float]]:
    """Each way to write on a base, with how far it falls short of the best."""
    pen = canvas.pen
    around = Box(*room.bounds)
    usual = pen.label_size * (1.25 if min(around.width, around.height) > pen.square else 1.1)
    forms = [([text], usual, 0.0)]
    forms += [([text], usual * s, 1.8 - s) for s in (0.9, 0.8, 0.72) if usual * s >= _SMALLEST_NAME]
    for size in (usual * 0.9, _SMALLEST_NAME):
        lines = pen.type.wrap(text, size, max(size, around.width - 4), bold=True)
        if 1 < len(lines) <= 3 and " ".join(lines) == " ".join(text.split()):
            forms.append((lines, size, 0.95 if size > _SMALLEST_NAME else 1.5))
    forms += [([short], size, 4 + n / 4) for n, size in enumerate((usual, usual * 0.85, 8.5, 7.5))]

    forms.sort(key=lambda form: form[2])

    middle = room.centroid.coords[0]
    target = (middle[0], around.bottom) if token.image else middle
    target = canvas.point(token.words_at) if token.words_at else target
    stride = max(pen.square / 4, max(around.width, around.height) / 12)
    across, down = (int(side / 2 / stride) for side in (around.width, around.height))
    spots = [
        (middle[0] + x * stride, middle[1] + y * stride)
        for x in range(-across, across + 1)
        for y in range(-down, down + 1)
    ]
    wanted = 2
    for lines, size, rank in forms:
        width = max(pen.type.width(line, size, bold=True) for line in lines)
        height = size * (1.2 * len(lines) - 0.1)
        boxes = [Box.centred(spot, width, height) for spot in spots]
        boxes = [box for box in boxes if around.holds(box) and canvas.placer.is_free(box)]
        # Only the capitals' height need be inside a round base.
        inked = [(box.left, box.top + size / 6, box.right, box.bottom - size / 6) for box in boxes]
        fits = shapely.covers(room, box_shapes(inked)).tolist()
        for box, fit in zip(boxes, fits, strict=True):
            if fit:
                yield lines, size, box, round(rank + math.dist(box.centre, target) / 400, 4)
        wanted -= any(fits)
        if not wanted:
            return
    box = Box.centred((middle[0], middle[1]), pen.type.width(short, 7.5, bold=True), 8)
    if canvas.placer.is_free(box):
        yield [short], 7.5, box, 9


def _write(canvas: Canvas, token: Token, lines: list[str], size: float, box: Box) -> None:
    pen = canvas.pen
    ground = pen.token_ground(token)
    color = pen.on_solid(ground) if pen.is_solid(token) else pen.color(token)
    is_crossed = canvas.placer.costs([box.shape])[0] >= SOLID * (1 + pen.is_solid(token))
    if token.image or is_crossed:
        plate = Shape(rounded(Box.centred(box.centre, box.width + 3, box.height), 3), fill=ground)
        canvas.add("leaders", [plate], token.step)
    canvas.add("words", pen.centred(lines, box.centre, size, color, ground), token.step)
    canvas.placer.take(box)


def draw_pips(canvas: Canvas, token: Token, base: BaseGeometry) -> None:
    """A figure's tokens, at its top right: a pip for each, or their number."""
    pen, (_, top, right, _) = canvas.pen, base.bounds
    ink, radius = pen.style.color("ink"), 3.3 * pen.zoom
    if token.pips <= 3:
        spots = [(right - radius - 2.3 * radius * n, top + radius) for n in range(token.pips)]
        path = "".join(disc(spot, radius) for spot in spots if canvas.shows(spot))
        canvas.add("signs", [Shape(path, pen.paper, ink, width=1.3 * pen.zoom)], token.step)
        return
    text = str(token.pips)
    width, height = pen.tag_size(text, 8, "paper")
    box = Box(right + 2 - width, top - 2, right + 2, top - 2 + height)
    if canvas.placer.is_free(box):
        canvas.placer.take(box)
        canvas.add("words", pen.tag(text, box, 8, ink, "paper"), token.step)
    else:
        canvas.spilled.append(f"{token.name} has {token.pips} tokens.")
