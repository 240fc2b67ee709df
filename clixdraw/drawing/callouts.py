"""Labels and notes, which find their own place."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Label, Note
from clixdraw.drawing.canvas import Canvas
from clixdraw.drawing.free_space import SOLID, leader_lines
from clixdraw.drawing.pen import points_of
from clixdraw.drawing.scene import Shape, disc, outline, rounded
from clixdraw.geometry.surface import XY, Box, box_shapes
from clixdraw.record import Record, replace

ANYTHING = 1_000
"""For a tag that may cover any number of figures and lines."""

_MOST_NOTE_LINES = 5
_MOST_ANCHORS = 5


class Tag(Record):
    """A few words on a plate."""

    text: str
    size: float
    color: str
    plate: str = "paper"
    step: int = 0


def tag_on(canvas: Canvas, tag: Tag, spots: Sequence[XY], *, may_cover: int = 0) -> bool:
    """Write on the first spot that is on no text, nor on more than `may_cover` figures or lines."""
    pen, space = canvas.pen, canvas.space
    size = pen.tag_size(tag.text, tag.size, tag.plate)
    boxes = [box for spot in spots if space.is_free(box := Box.centred(spot, *size))]
    for box, cost in zip(boxes, space.costs(box_shapes(boxes)), strict=True):
        if cost // SOLID <= may_cover and not canvas.hides_arrowhead(box):
            _write(canvas, tag, box, "tags" if may_cover else "words")
            return True
    return False


def tag_beside(canvas: Canvas, tag: Tag, spots: Sequence[XY]) -> bool:
    """Write nearby, with a leader line to the first of the spots that one can reach."""
    pen, space = canvas.pen, canvas.space
    tag = replace(tag, plate="paper") if tag.plate == "none" else tag
    size = pen.tag_size(tag.text, tag.size, tag.plate)
    first, *others = map(shapely.Point, spots[:_MOST_ANCHORS])
    points = [first, *(point for point in others if space.base_under(point) is None)]
    if _is_large(canvas, space.base_under(first)):
        points = [*points[1:], first]  # its leader would have to run over that base
    for point in points:
        about = _subject(canvas, point)
        if found := space.beside(about, [size], pen.square):
            _draw_leader(canvas, found.box, about, tag.color, tag.step)
            _write(canvas, tag, found.box, "words")
            return True
    return False


def _is_large(canvas: Canvas, shape: BaseGeometry | None) -> bool:
    return shape is not None and shape.area > 1.01 * canvas.pen.square**2


def _write(canvas: Canvas, tag: Tag, box: Box, layer: str) -> None:
    canvas.space.take(box)
    canvas.add(layer, canvas.pen.tag(tag.text, box, tag.size, tag.color, tag.plate), tag.step)


def _subject(canvas: Canvas, about: BaseGeometry) -> BaseGeometry:
    """What a leader points at. For a figure, or a spot on a small one, that is its rim."""
    base = canvas.space.base_under(about)
    if base is not None:
        are_small = not _is_large(canvas, base) and not _is_large(canvas, about)
        if are_small or 0.9 < about.area / base.area < 1.1:
            return base.intersection(canvas.inside)
    if not about.area and (words := canvas.space.words_on(about)):
        return words.grown(1).shape
    # It ends a little inside an area, so that it cannot mean the neighbour.
    inner = about.buffer(-0.13 * canvas.pen.square)
    return about if inner.is_empty else inner


def in_full(item: Label | Note) -> str:
    """Its words with its place, for below the board."""
    return f"{item.where}: {item.text}" if item.where else item.text


def draw_label(canvas: Canvas, label: Label) -> None:
    pen, role = canvas.pen, canvas.pen.role(label)
    spots = [spot for spot in map(canvas.point, label.spots) if canvas.shows(spot)]
    if not spots or not label.text:
        return
    plate = "paper" if canvas.on_art and role.plate == "none" else role.plate
    tag = Tag(label.text, pen.size_of(label), pen.color(label), plate, label.step)
    if label.keeps_off:
        area, size = canvas.shape(label.keeps_off), pen.tag_size(tag.text, tag.size, tag.plate)
        spots.sort(key=lambda spot: area.intersects(Box.centred(spot, *size).shape))
    if tag_on(canvas, tag, spots, may_cover=ANYTHING if label.on_figures else 0):
        canvas.list_in_legend(label)
    elif label.optional:
        return
    elif tag_beside(canvas, tag, spots[:1] if label.where else spots):
        canvas.list_in_legend(label)
    else:
        canvas.spilled.append(in_full(label))


def draw_note(canvas: Canvas, note: Note) -> None:
    if canvas.space.is_full or not _place_note(canvas, note):
        canvas.spilled.append(in_full(note))


def _place_note(canvas: Canvas, note: Note) -> bool:
    pen, size = canvas.pen, max(canvas.pen.style.sizes.small, canvas.pen.label_size())
    seen = canvas.shape(note.about).intersection(canvas.inside)
    if seen.is_empty:
        return False
    about, wraps = _subject(canvas, seen), _wraps(canvas, note.text, size)
    sizes = [
        (
            max(pen.type.width(line, size) for line in lines) + size * 1.4,
            size * (1.2 * len(lines) + 0.8),
        )
        for lines in wraps
    ]
    found = canvas.space.beside(about, sizes, pen.square)
    if found is None:
        return False
    box, color = found.box, pen.color(note)
    _draw_leader(canvas, box, about, color, note.step)
    plate = Shape(rounded(box, 5), pen.paper, color, width=pen.role(note).line)
    lines = pen.centred(wraps[found.size], box.centre, size, "ink", pen.paper, bold=False)
    canvas.add("words", [plate, *lines], note.step)
    canvas.space.take(box)
    canvas.list_in_legend(note)
    return True


def _wraps(canvas: Canvas, text: str, size: float) -> list[list[str]]:
    """A note's lines at several widths. A word is broken only if it must be."""
    wraps = [canvas.pen.type.wrap(text, size, size * ems) for ems in (15, 9.5, 24, 6.5)]
    short = [lines for lines in wraps if len(lines) <= _MOST_NOTE_LINES]
    unbroken = [lines for lines in short if len(" ".join(lines).split()) == len(text.split())]
    if unbroken:
        return unbroken
    return wraps[:1] if wraps[0] in short else []


def _draw_leader(canvas: Canvas, box: Box, about: BaseGeometry, color: str, step: int) -> None:
    (line,), paper = leader_lines([box], about), canvas.pen.paper
    path, tip = outline(line), disc(points_of(line)[1], 2.2)
    casing = Shape(path, stroke=paper, width=2.8, opacity=0.8)
    canvas.add("leaders", [casing, Shape(path, stroke=color, width=1.2)], step)
    canvas.add("signs", [Shape(tip, color, paper, width=0.8)], step)
    canvas.space.avoid(line, SOLID)
