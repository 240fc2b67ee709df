"""What is written on figures: the name if it fits, or a short form that the legend explains."""

import math
from collections.abc import Iterator, Sequence
from itertools import compress

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Diagram, Token
from clixdraw.drawing.canvas import Canvas
from clixdraw.drawing.free_space import SOLID
from clixdraw.drawing.names import Names, families, short_names
from clixdraw.drawing.pen import SMALLEST, Pen, points_of
from clixdraw.drawing.scene import Shape, disc, rounded, shrunk
from clixdraw.geometry.surface import XY, Box, box_shapes
from clixdraw.record import Record, replace

_LAST_RESORT = 7.5
"""For initials that would otherwise run into the next square."""
_FORMS_TRIED = 2
_CROSSED = 2.5
"""The shortfall of writing that touches a line or a sign."""
_ON_A_SIGN = 4
"""The further shortfall of writing that hides a sign that the legend explains."""


class _Form(Record):
    """One way to write a name, and how far it falls short of the best."""

    lines: list[str]
    size: float
    shortfall: float


class _Writing(Record):
    """A form, put in a place."""

    lines: list[str]
    size: float
    shortfall: float
    box: Box


def plan_names(diagrams: Sequence[Diagram], pen: Pen) -> Names:
    """A family is written whole only if every name in it fits its base on one line."""
    tokens = [
        (item, pen.square / diagram.surface.unit)
        for diagram in diagrams
        for item in diagram.items
        if isinstance(item, Token) and item.writing
    ]
    beside = (item for diagram in diagrams for inset in diagram.insets for item in inset.items)
    written = (*(token for token, _ in tokens), *(it for it in beside if isinstance(it, Token)))
    names = Names(short_names(token.writing for token in written if token.writing))
    kin = [members for members in families(names.short).values() if len(members) > 1]
    related = {name for members in kin for name in members}
    too_long: set[str] = set()
    for token, scale in tokens:
        is_in_question = token.writing in related and token.writing not in too_long
        if is_in_question and not _fits_on_one_line(pen, token, scale):
            too_long.add(token.writing)
    for members in kin:
        alike = names.always_whole if too_long.isdisjoint(members) else names.always_short
        alike.update(members)
    return names


def _fits_on_one_line(pen: Pen, token: Token, scale: float) -> bool:
    room = shrunk(token.shape, (_margin(pen, token) + 0.2) / scale)
    if room.is_empty:
        return False
    width = pen.type.width(token.writing, SMALLEST, bold=True)
    (middle,) = points_of(room.centroid)
    box = Box.centred(middle, width / scale, 0.8 * SMALLEST / scale)
    return room.covers(box.shape)


def _margin(pen: Pen, token: Token) -> float:
    """How far writing keeps from a base's edge."""
    has_rim = token.team is not None and pen.looks[token.team].rim != "plain"
    return (4 if has_rim else 1.8) * pen.zoom


def write_on(canvas: Canvas, token: Token, base: BaseGeometry, names: Names) -> None:
    """Label a token, and list it in the legend if that has more to say."""
    text, shown = token.writing, ""
    room = shrunk(base.intersection(canvas.clip), _margin(canvas.pen, token))
    if text and not room.is_empty:
        shapely.prepare(room)
        if options := list(_options(canvas, token, names, room)):
            best = _clearest(canvas, options, is_round=_is_round(canvas, Box(*room.bounds)))
            shown = " ".join(best.lines)
            _write(canvas, token, best, base)
    is_shortened = shown != " ".join(text.split()) or token.label is not None
    if token.listed and text and (is_shortened or token.detail):
        canvas.list_in_legend(token, shown if is_shortened else "")
    else:
        canvas.list_in_legend(replace(token, name=""))


def _is_round(canvas: Canvas, room: Box) -> bool:
    """Whether a base is one figure's disc, on which a name looks wrong anywhere but centred."""
    return max(room.width, room.height) < 1.5 * canvas.pen.square


def _clearest(canvas: Canvas, options: list[_Writing], *, is_round: bool) -> _Writing:
    margin = -1.5 if is_round else 2.5
    costs = canvas.space.costs(box_shapes([option.box.grown(margin) for option in options]))
    fewest_covered = min(costs) // SOLID

    def shortfall(index: int) -> float:
        is_crossed = costs[index] // SOLID > fewest_covered
        return options[index].shortfall + (_CROSSED if is_crossed else 0)

    return options[min(range(len(options)), key=shortfall)]


def _forms(canvas: Canvas, text: str, names: Names, around: Box) -> list[_Form]:
    """The best first: whole, then smaller or wrapped, then shortened."""
    pen = canvas.pen
    usual = pen.label_size(1.25 if min(around.width, around.height) > pen.square else 1.1)
    forms = [_Form([text], usual, 0)]
    for share in (0.9, 0.8, 0.72):
        if usual * share >= SMALLEST:
            forms.append(_Form([text], usual * share, 1.8 - share))
    forms.append(_Form([text], SMALLEST, 1.2))
    for size in (usual * 0.9, SMALLEST):
        lines = pen.type.wrap(text, size, max(size, around.width - 4), bold=True)
        if (
            text not in names.always_whole
            and 1 < len(lines) <= 3
            and " ".join(lines) == " ".join(text.split())
        ):
            forms.append(_Form(lines, size, 0.95 if size > SMALLEST else 1.5))
    if text in names.always_short:
        forms.clear()
    short = names.short.get(text, text)
    penalty = 4 + _CROSSED + _ON_A_SIGN if text in names.always_whole else 4
    for rank, size in enumerate((usual, max(SMALLEST, usual * 0.85), SMALLEST)):
        forms.append(_Form([short], size, penalty + rank / 4))
    return sorted(forms, key=lambda form: form.shortfall)


def _options(canvas: Canvas, token: Token, names: Names, room: BaseGeometry) -> Iterator[_Writing]:
    """Each place for the best few forms that fit on a base."""
    around = Box(*room.bounds)
    (middle,) = points_of(room.centroid)
    target = (middle[0], around.bottom) if token.image else middle
    if token.words_at:
        target = canvas.point(token.words_at)
    spots = _spots(canvas, middle, around)
    signs = list(filter(around.overlaps, canvas.signs))
    tried = 0
    for form in _forms(canvas, token.writing, names, around):
        boxes = _fitting(canvas, form, spots, room, around)
        on_signs = [any(map(box.grown(-1).overlaps, signs)) for box in boxes]
        for box, is_on_sign in zip(boxes, on_signs, strict=True):
            shortfall = form.shortfall + math.dist(box.centre, target) / 400
            if is_on_sign:
                shortfall += _ON_A_SIGN
            yield _Writing(form.lines, form.size, round(shortfall, 4), box)
        if not all(on_signs):
            tried += 1
        if tried == _FORMS_TRIED:
            return
    yield from _overflowing(canvas, names.short.get(token.writing, token.writing), middle, around)


def _overflowing(canvas: Canvas, short: str, middle: XY, around: Box) -> Iterator[_Writing]:
    """Initials that are wider than their base, but keep to its square."""
    for size in (SMALLEST, _LAST_RESORT):
        box = Box.centred(middle, canvas.pen.type.width(short, size, bold=True), size)
        if canvas.space.is_free(box) and box.width <= max(around.width, canvas.pen.square) + 1:
            yield _Writing([short], size, 20, box)
            return


def _spots(canvas: Canvas, middle: XY, around: Box) -> list[XY]:
    stride = max(canvas.pen.square / 4, max(around.width, around.height) / 12)
    across = 0 if _is_round(canvas, around) else int(around.width / 2 / stride)
    down = int(around.height / 2 / stride)
    return [
        (middle[0] + x * stride, middle[1] + y * stride)
        for x in range(-across, across + 1)
        for y in range(-down, down + 1)
    ]


def _fitting(
    canvas: Canvas, form: _Form, spots: list[XY], room: BaseGeometry, around: Box
) -> list[Box]:
    size = form.size
    width = max(canvas.pen.type.width(line, size, bold=True) for line in form.lines)
    boxes = [Box.centred(spot, width, size * (1.2 * len(form.lines) - 0.1)) for spot in spots]
    boxes = [box for box in boxes if around.holds(box) and canvas.space.is_free(box)]
    if not boxes:
        return []
    inked = [_inked(box, size) for box in boxes]
    boxes = list(compress(boxes, shapely.covers(room, box_shapes(inked))))
    return [box for box in boxes if not canvas.hides_arrowhead(box)]


def _inked(box: Box, size: float) -> Box:
    """Only the capitals' height need be inside a round base."""
    return Box(box.left, box.top + size / 6, box.right, box.bottom - size / 6)


def _write(canvas: Canvas, token: Token, writing: _Writing, base: BaseGeometry) -> None:
    pen, box = canvas.pen, writing.box
    ground = pen.token_ground(token)
    own_cost = SOLID if pen.is_solid(token) else 0
    is_crossed = canvas.space.costs([box.shape])[0] >= own_cost + SOLID
    if token.image or is_crossed or not shrunk(base, 1).covers(_inked(box, writing.size).shape):
        plate = Shape(rounded(Box.centred(box.centre, box.width + 3, box.height), 3), fill=ground)
        canvas.add("plates", [plate], token.step)
    lines = pen.centred(writing.lines, box.centre, writing.size, pen.token_ink(token), ground)
    canvas.add("names", lines, token.step)
    canvas.space.take(box)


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
    width, height = pen.tag_size(text, SMALLEST, "paper")
    box = Box(right + 2 - width, top - 2, right + 2, top - 2 + height)
    if canvas.space.is_free(box):
        canvas.space.take(box)
        canvas.add("tags", pen.tag(text, box, SMALLEST, ink, "paper"), token.step)
    else:
        canvas.spilled.append(f"{token.name} has {token.pips} tokens.")
