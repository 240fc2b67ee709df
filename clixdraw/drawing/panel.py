"""One panel: its heading, its board with coordinates, and its verdict and words."""

import math
from collections.abc import Iterator, Sequence, Set

from clixdraw.diagram import LAST_STEP, Badge, Diagram, Inset, Label, ListItem, Note
from clixdraw.drawing.blocks import LEADING, Block, flow, paragraph, row, stack
from clixdraw.drawing.board import draw_board, draw_inset
from clixdraw.drawing.callouts import in_full
from clixdraw.drawing.canvas import Canvas, Seen
from clixdraw.drawing.names import Names
from clixdraw.drawing.pen import SMALLEST, STROKED, Pen
from clixdraw.drawing.scene import Group, Part, Shape, Text, disc, polyline, rounded
from clixdraw.geometry.surface import Box, Tick
from clixdraw.wording import capital, joined

GUTTER = 24
"""The room for row numbers, left of the board."""
HEADER = 19
"""The room for column letters."""

_TALLEST_INSET = 190
_SIGNS = {"good": "tick", "bad": "cross", "unsure": "warning", "plain": "chevron"}


class PanelDrawing:
    def __init__(self, diagram: Diagram, pen: Pen, names: Names) -> None:
        self.diagram, self.pen, self.names = diagram, pen, names
        self.canvas = draw_board(diagram, pen, names)
        self.seen: list[Seen] = list(self.canvas.seen)

    def heading(self, width: float, *, titled: bool = True) -> Block:
        pen, diagram, size = self.pen, self.diagram, self.pen.style.sizes.heading
        title = paragraph(pen, diagram.title if titled else "", size, width - GUTTER, bold=True)
        if not diagram.letter:
            return title.indented(GUTTER)
        box, ink = Box.centred((9, size * 0.64), 18, 18), pen.style.color("ink")
        letter = pen.centred([diagram.letter], (9, size * 0.64 - 1), 12, "paper", ink)
        parts: list[Part] = [Shape(rounded(box, 4), fill=ink), *letter, title.at(GUTTER, 0)]
        return Block(GUTTER + title.width, max(18, title.height), parts)

    def board(self) -> Block:
        canvas, scale = self.canvas, self.pen.reduction
        inner = Group(canvas.parts, GUTTER, HEADER, viewport=canvas.viewport, scale=scale)
        coordinates = Group(list(_coordinates(canvas, self.diagram)), name="coordinates")
        width, height = canvas.frame.width * scale, canvas.frame.height * scale
        return Block(GUTTER + width, HEADER + height, [coordinates, inner])

    @property
    def callouts(self) -> list[str]:
        """Each note and label, as it would be written below the board."""
        return [in_full(item) for item in self.diagram.items if isinstance(item, Label | Note)]

    def words(self, width: float, common: Set[str], *, bare: bool) -> Block:
        """All that stands below the board, but for what the page gives once for all its panels."""
        pen, diagram, sizes = self.pen, self.diagram, self.pen.style.sizes
        width -= GUTTER
        drawn = [self._inset(inset, width) for inset in diagram.insets]
        spilled = [text for text in self.canvas.spilled if text not in common]
        spilled += (text for _, texts in drawn for text in texts)
        listed = [item for item in diagram.items if isinstance(item, ListItem)]
        sentences = paragraph(pen, "" if bare else diagram.explanation, sizes.text, width)
        insets = flow([block for block, _ in drawn], width, 20, 10)
        return stack(
            notes_block(pen, spilled, width),
            10,
            self._verdict(width).from_step(LAST_STEP),
            8,
            # A list is the answer, and what stands above it only leads up to that.
            sentences if listed else sentences.from_step(LAST_STEP),
            8,
            stack(4, *(_list_line(pen, item, width) for item in listed)),
            10,
            insets.from_step(LAST_STEP),
            7,
            self._small_print(width, common).from_step(LAST_STEP),
        ).indented(GUTTER)

    def _verdict(self, width: float) -> Block:
        """The badge, and beside it what it rests on: the edition and the rulebook's sections."""
        pen, badge = self.pen, self.diagram.badge
        words = joined(", ", self.diagram.edition, self.diagram.citation)
        source = paragraph(pen, capital(words), pen.style.sizes.small, width, "muted")
        if source.parts:
            source = Block(source.width, source.height + 4, [source.at(0, 4)])
        return flow([it for it in (_badge(pen, badge, width), source) if it.parts], width, 10, 2)

    def _small_print(self, width: float, common: Set[str]) -> Block:
        pen, diagram = self.pen, self.diagram
        values = paragraph(pen, " ".join(diagram.values), pen.style.sizes.small, width, "muted")
        footnotes = [note for note in diagram.footnotes if note not in common]
        return stack(values, 3, footnote_block(pen, footnotes, width))

    def _inset(self, inset: Inset, width: float) -> tuple[Block, list[str]]:
        bounds, pen = inset.bounds, self.pen
        largest = self.canvas.viewport.scale if inset.to_scale else pen.style.sizes.square
        scale = min(largest, width / bounds.width, _TALLEST_INSET / bounds.height)
        canvas = draw_inset(inset, pen, scale, self.names)
        for _ in range(3):
            # Making room for its words may have widened it.
            if canvas.frame.width > width + 0.01:
                scale *= 0.99 * width / canvas.frame.width
                canvas = draw_inset(inset, pen, scale, self.names)
        self.seen += canvas.seen
        title = paragraph(pen, inset.title, pen.style.sizes.small, width, "muted", bold=True)
        drawing = Block(canvas.frame.width, canvas.frame.height, canvas.parts)
        return stack(title, 4, drawing), canvas.spilled


def notes_block(pen: Pen, notes: Sequence[str], width: float) -> Block:
    """Words that found no room on a board."""
    return stack(3, *(paragraph(pen, text, pen.style.sizes.small, width) for text in notes))


def footnote_block(pen: Pen, footnotes: Sequence[str], width: float) -> Block:
    size = pen.style.sizes.small
    dot = Block(4, 1, [Shape(disc((2, size * 0.72), 1.6), fill=pen.style.color("muted"))])
    notes = (row([dot, paragraph(pen, text, size, width - 10, "muted")], 6) for text in footnotes)
    return stack(2, *notes)


def _list_line(pen: Pen, item: ListItem, width: float) -> Block:
    size, plate = pen.style.sizes.text, pen.role(item).plate
    tag_width, height = pen.tag_size(item.number, size * 0.9, plate)
    box = Box.centred((tag_width / 2, size * LEADING / 2), tag_width, height)
    tag = Block(
        tag_width, height, list(pen.tag(item.number, box, size * 0.9, pen.color(item), plate))
    )
    words = paragraph(pen, item.text, size, width - tag_width - 8)
    line = row([tag, words], 8)
    return Block(line.width, line.height, [Group(line.parts, step=item.step, name="list")])


def _badge(pen: Pen, badge: Badge | None, width: float) -> Block:
    if badge is None:
        return Block()
    size = pen.style.sizes.text * 0.96
    height = size * 1.85
    ground = pen.style.color("accent" if badge.tone == "plain" else badge.tone)
    ink, middle = pen.on_solid(ground), height / 2
    indent, pitch = height * 1.08, size * 1.25
    lines = [
        pen.write(line, indent, middle + index * pitch, size, ink, ground, bold=True)
        for index, line in enumerate(pen.type.wrap(badge.text, size, width - indent - size, True))
    ]
    right = max(line.box.right for line in lines) + size * 0.9
    box = Box(0, 0, right, height + (len(lines) - 1) * pitch)
    unit = size * 0.36
    strokes = (
        [(height * 0.62 + x * unit, middle + y * unit) for x, y in s]
        for s in STROKED[_SIGNS[badge.tone]]
    )
    sign = Shape("".join(map(polyline, strokes)), stroke=ink, width=size * 0.17)
    return Block(box.width, box.height, [Shape(rounded(box, middle), fill=ground), sign, *lines])


def _coordinates(canvas: Canvas, diagram: Diagram) -> Iterator[Part]:
    pen, view, reduction = canvas.pen, diagram.view, canvas.pen.reduction
    size, scale = min(11, max(SMALLEST, pen.square * 0.42)), canvas.viewport.scale * reduction
    across, down = diagram.surface.ticks(view)

    def write(text: str, x: float, y: float) -> Text:
        return pen.write(text, x, y, size, "muted", pen.paper)

    widest = max((pen.type.width(tick.text, size) for tick in across), default=0)
    for tick in _thinned(across, (widest + 2) / scale):
        x = GUTTER + canvas.point((tick.at, view.top))[0] * reduction
        yield write(tick.text, x - pen.type.width(tick.text, size) / 2, HEADER / 2 - 1.5)
    for tick in _thinned(down, (size + 1) / scale):
        at = canvas.point((view.left, tick.at))
        if not any(band.top < at[1] < band.bottom for band in canvas.breaks):
            x = max(0, GUTTER - 6 - pen.type.width(tick.text, size))
            yield write(tick.text, x, HEADER + at[1] * reduction)


def _thinned(ticks: list[Tick], room: float) -> list[Tick]:
    """Every tick, or every second or third where they would touch."""
    pitch = abs(ticks[1].at - ticks[0].at) if len(ticks) > 1 else room
    return ticks[:: math.ceil(room / pitch)]
