"""The page: title, panels wrapped into rows, caption and legend."""

import math
from collections.abc import Sequence, Set

from clixdraw.diagram import LAST_STEP, Diagram, Page
from clixdraw.drawing.blocks import Block, paragraph, row, stack
from clixdraw.drawing.legend import legend
from clixdraw.drawing.panel import GUTTER, HEADER, PanelDrawing, footnote_block, notes_block
from clixdraw.drawing.pen import Pen
from clixdraw.drawing.scene import Scene, Shape, polyline
from clixdraw.drawing.styles import Style
from clixdraw.drawing.text import Typesetter
from clixdraw.drawing.tokens import plan_names
from clixdraw.drawing.viewport import rows_saved
from clixdraw.record import Record

USUAL_WIDTH = 850
"""The widest page whose text still reads when it is shown 600 pixels wide."""

_GAP = 26
_SPARE = 6
"""Room for a wall on the map's edge, or its last coordinate."""
_NARROWEST_PANEL = 230
_NARROWEST_PAGE = 380
_SMALLEST_SQUARE = 18
_MOST_SEARCHES = 300
_ROOMY_COLUMNS, _SHRUNK = 14, 0.68
"""A board of more columns than this has its squares shrunk, but not past this share."""
_PHONE = 600
_LEGIBLE_SQUARE = 18
"""The smallest square whose writing can be read, in a picture shown `_PHONE` pixels wide."""
_WORDS_HEIGHT = 130
"""About how much of a panel is not board."""


class _Plan(Record):
    columns: int
    square: float
    column_width: float
    height: float
    """A guess, made before any words are set."""

    @property
    def width(self) -> float:
        return self.columns * (self.column_width + _GAP) - _GAP


def lay_out(
    page: Page,
    style: Style,
    type: Typesetter,
    *,
    width: float = USUAL_WIDTH,
    tallest: float = math.inf,
    bare: bool = False,
    transparent: bool = False,
) -> Scene:
    """The scene, no wider than `width` unless its squares would be too small to read.

    A page that would be taller than `tallest` puts its panels side by side, legible or not.
    """
    margin = min(style.sizes.margin, 8) if bare else style.sizes.margin
    least_square = _LEGIBLE_SQUARE * min(width, USUAL_WIDTH) / _PHONE
    plan = _plan(page.diagrams, style.sizes.square, width - 2 * margin, least_square)
    if plan.height > tallest:
        plan = _plan(page.diagrams, style.sizes.square, width - 2 * margin, _SMALLEST_SQUARE)
    searches = min(100, max(4, _MOST_SEARCHES // len(page.diagrams)))
    pen = Pen(style, type, style.looks(page.teams), plan.square, searches)
    names = plan_names(page.diagrams, pen)
    panels = [PanelDrawing(diagram, pen, names) for diagram in page.diagrams]

    body = _body(panels, plan, bare)
    if bare:
        edition = paragraph(
            pen, page.subtitle, style.sizes.small * 0.94, body.width - GUTTER, "muted"
        )
        whole = stack(body, 6, edition.indented(GUTTER))
    else:
        key = _legend(pen, panels, plan.width, width - 2 * margin)
        whole = _framed(pen, page, body, key)
    # A title's line has room above its capitals, which stands in for part of the margin.
    slack = 0 if bare else 4
    return Scene(
        width=math.ceil(whole.width + 2 * margin),
        height=math.ceil(whole.height + 2 * margin - slack),
        paper=None if transparent else pen.paper,
        parts=[whole.at(margin, max(0, margin - slack))],
        title=page.title or page.subtitle,
        alt=page.alt,
        description=page.description,
    )


def lay_out_board(diagram: Diagram, style: Style, teams: Sequence[str]) -> Scene:
    """A board with its coordinates and nothing else, at the full size of a square."""
    pen = Pen(style, Typesetter(), style.looks(teams), style.sizes.square)
    board = PanelDrawing(diagram, pen, plan_names([diagram], pen)).board()
    width, height = math.ceil(board.width) + _SPARE, math.ceil(board.height) + _SPARE
    return Scene(width, height, paper=None, parts=board.parts, title="", alt="", description="")


def _body(panels: Sequence[PanelDrawing], plan: _Plan, bare: bool) -> Block:
    """The panels in their rows, and the notes and footnotes that they share."""
    pen, width = panels[0].pen, plan.width - GUTTER
    notes = _common([panel.callouts for panel in panels])
    footnotes = _common([panel.diagram.footnotes for panel in panels])
    spilled = {text for panel in panels for text in panel.canvas.spilled}
    rows = [
        _row(panels[start : start + plan.columns], plan, {*notes, *footnotes}, bare)
        for start in range(0, len(panels), plan.columns)
    ]
    below = stack(
        notes_block(pen, [text for text in notes if text in spilled], width),
        10,
        footnote_block(pen, footnotes, width).from_step(LAST_STEP),
    )
    body = stack(stack(_GAP, *rows), 12 if bare else 14, below.indented(GUTTER))
    return Block(plan.width, body.height, body.parts)


def _legend(pen: Pen, panels: Sequence[PanelDrawing], width: float, widest: float) -> Block:
    seen = {panel.diagram.letter: panel.seen for panel in panels if panel.diagram.legend}
    tallest = max(panel.canvas.frame.height for panel in panels)
    key = legend(pen, seen, width=width - GUTTER, widest=widest - GUTTER, tallest=tallest)
    return key.indented(GUTTER)


def _framed(pen: Pen, page: Page, body: Block, key: Block) -> Block:
    """The body with the title above it, and the caption and the legend below."""
    sizes, width = pen.style.sizes, max(body.width, key.width)
    return stack(
        paragraph(pen, page.title, sizes.title, width, bold=True),
        2,
        paragraph(pen, page.subtitle, sizes.small, width, "muted"),
        16,
        body,
        14,
        paragraph(pen, page.caption, sizes.text, width - GUTTER).indented(GUTTER),
        14,
        stack(_rule(pen, width), 12, key) if key.height else key,
    )


def _common(texts: Sequence[Sequence[str]]) -> list[str]:
    """The texts that every one of several panels has, to be given once."""
    first, *others = texts
    if not others:
        return []
    in_all = set(first).intersection(*others)
    return [text for text in dict.fromkeys(first) if text in in_all]


def _plan(
    diagrams: Sequence[Diagram], full_square: float, room: float, least_square: float
) -> _Plan:
    """The number of columns that gives large squares without a very long page.

    Panels go side by side only while their squares are at least `least_square`.
    """
    across = max(d.view.width / d.surface.unit for d in diagrams)
    down = max(d.view.height / d.surface.unit - rows_saved(d.folds) for d in diagrams)
    options = []
    for columns in range(1, len(diagrams) + 1):
        widest = (room + _GAP) / columns - _GAP
        square = min(full_square, (widest - GUTTER) / across, 21 * full_square / down)
        if columns > 1 and (square < min(least_square, full_square) or widest < _NARROWEST_PANEL):
            break
        if across <= 5 and down <= 5:
            square = min(1.25 * full_square, (widest - GUTTER) / across)
        if columns == 1:
            # On a phone a wide board fills the screen anyway, so smaller squares give larger words.
            square = min(square, full_square * max(_SHRUNK, _ROOMY_COLUMNS / across))
        square = max(_SMALLEST_SQUARE, math.floor(square))
        least = min(widest, _NARROWEST_PAGE if columns == 1 else 300)
        rows = math.ceil(len(diagrams) / columns)
        height = rows * (HEADER + down * square + _WORDS_HEIGHT)
        plan = _Plan(columns, square, max(GUTTER + across * square, least), height)
        tall = max(0, math.log(height / plan.width))
        cost = (
            2.2 * math.log(full_square / min(square, full_square))
            + tall * (0.8 + 0.6 * tall)
            + 0.12 * (rows * columns - len(diagrams))
            + 0.05 * rows
        )
        options.append((cost, plan))
    return min(options, key=lambda option: option[0])[1]


def _row(panels: Sequence[PanelDrawing], plan: _Plan, common: Set[str], bare: bool) -> Block:
    """Panels side by side, their boards level whatever the length of their headings."""
    width = plan.column_width
    headings = [panel.heading(width, titled=not bare) for panel in panels]
    tallest = max(heading.height for heading in headings)
    # A letter with no title fits in the corner between the coordinates.
    lead = 8 if any(heading.width > GUTTER for heading in headings) else 2 - tallest
    columns = []
    for panel, heading in zip(panels, headings, strict=True):
        words = panel.words(width, common, bare=bare)
        column = stack(Block(width, tallest, heading.parts), lead, panel.board(), 13, words)
        columns.append(Block(width, column.height, column.parts))
    return row(columns, _GAP)


def _rule(pen: Pen, width: float) -> Block:
    line = polyline([(0, 0.5), (width, 0.5)])
    return Block(width, 1, [Shape(line, stroke=pen.style.color("grid"), opacity=0.16, cap="butt")])
