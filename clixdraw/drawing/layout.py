"""The page: title, panels wrapped into rows, caption and legend."""

import math
from collections.abc import Sequence, Set

from clixdraw.diagram import LAST_STEP, Diagram, Page
from clixdraw.drawing.blocks import Block, paragraph, row, stack
from clixdraw.drawing.columns import GAP, Columns, columns_for
from clixdraw.drawing.legend import legend
from clixdraw.drawing.panel import GUTTER, PanelDrawing, footnote_block, notes_block
from clixdraw.drawing.pen import Pen
from clixdraw.drawing.scene import Group, Scene, Shape, polyline
from clixdraw.drawing.styles import Style
from clixdraw.drawing.text import Typesetter
from clixdraw.drawing.tokens import plan_names
from clixdraw.wording import listed

USUAL_WIDTH = 480
"""Shown 360 pixels wide on a phone, such a page has sentences of 9 pixels and names of 7."""

_NARROWEST_PAGE = 320
_SPARE = 6
"""Room for a wall on the map's edge, or its last coordinate."""
_MOST_SEARCHES = 300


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
    """A page that reads when it is shown `width` pixels wide. It need not fill a wide one.

    A page that would be taller than `tallest` widens to put more panels in a row, legible or not.
    """
    margin = min(style.sizes.margin, 8) if bare else style.sizes.margin
    columns = _columns(page, style, max(width, _NARROWEST_PAGE), margin, tallest)
    searches = min(100, max(4, _MOST_SEARCHES // len(page.diagrams)))
    pen = Pen(style, type, style.looks(page.teams), columns.square, searches, columns.reduction)
    names = plan_names(page.diagrams, pen)
    panels = [PanelDrawing(diagram, pen, names) for diagram in page.diagrams]

    body = _body(panels, columns, bare)
    if bare:
        edition = paragraph(pen, page.subtitle, style.sizes.small, body.width - GUTTER, "muted")
        whole = stack(body, 6, edition.indented(GUTTER))
    else:
        whole = _framed(pen, page, body, _legend(pen, panels, body.width))
    # A title's line has room above its capitals, which stands in for part of the margin.
    slack = 0 if bare else 4
    # A reduced map gets its size back, and its words grow in proportion.
    scale = 1 / columns.reduction
    return Scene(
        width=round(scale * (body.width + 2 * margin)),
        height=math.ceil(scale * (whole.height + 2 * margin - slack)),
        paper=None if transparent else pen.paper,
        parts=[Group([whole.at(margin, max(0, margin - slack))], scale=scale)],
        title=page.title or page.subtitle,
        alt=page.alt,
        description=page.description,
    )


def _columns(page: Page, style: Style, width: float, margin: float, tallest: float) -> Columns:
    least, most = min(width, USUAL_WIDTH) - 2 * margin, width - 2 * margin
    while True:
        columns = columns_for(page.diagrams, style.sizes.square, least=least, most=most)
        if columns.height <= tallest or columns.count == len(page.diagrams):
            return columns
        most += USUAL_WIDTH


def lay_out_board(diagram: Diagram, style: Style, teams: Sequence[str]) -> Scene:
    """A board with its coordinates and nothing else, at the full size of a square."""
    pen = Pen(style, Typesetter(), style.looks(teams), style.sizes.square)
    board = PanelDrawing(diagram, pen, plan_names([diagram], pen)).board()
    width, height = math.ceil(board.width) + _SPARE, math.ceil(board.height) + _SPARE
    return Scene(width, height, paper=None, parts=board.parts, title="", alt="", description="")


def _body(panels: Sequence[PanelDrawing], columns: Columns, bare: bool) -> Block:
    """The panels in their rows, and the notes and footnotes that they share."""
    pen, width = panels[0].pen, columns.whole_width - GUTTER
    notes = _common([panel.callouts for panel in panels])
    footnotes = _shared_footnotes([panel.diagram for panel in panels])
    spilled = {text for panel in panels for text in panel.canvas.spilled}
    rows = [
        _row(panels[start : start + columns.count], columns.width, {*notes, *footnotes}, bare)
        for start in range(0, len(panels), columns.count)
    ]
    below = stack(
        notes_block(pen, [text for text in notes if text in spilled], width),
        10,
        footnote_block(pen, list(footnotes.values()), width).from_step(LAST_STEP),
    )
    body = stack(stack(GAP, *rows), 12 if bare else 14, below.indented(GUTTER))
    return Block(columns.whole_width, body.height, body.parts)


def _legend(pen: Pen, panels: Sequence[PanelDrawing], width: float) -> Block:
    seen = {panel.diagram.letter: panel.seen for panel in panels if panel.diagram.legend}
    return legend(pen, seen, width - GUTTER).indented(GUTTER)


def _framed(pen: Pen, page: Page, body: Block, key: Block) -> Block:
    """The body with the title above it, and the caption and the legend below."""
    sizes, width = pen.style.sizes, body.width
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


def _shared_footnotes(diagrams: Sequence[Diagram]) -> dict[str, str]:
    """Each that several panels have, as it is given once. It names them, unless all have it."""
    letters: dict[str, list[str]] = {}
    for diagram in diagrams:
        for note in diagram.footnotes:
            letters.setdefault(note, []).append(diagram.letter)
    return {
        note: note if len(having) == len(diagrams) else f"In {listed(having)}: {note}"
        for note, having in letters.items()
        if len(having) > 1
    }


def _common(texts: Sequence[Sequence[str]]) -> list[str]:
    """The texts that every one of several panels has, to be given once."""
    first, *others = texts
    if not others:
        return []
    in_all = set(first).intersection(*others)
    return [text for text in dict.fromkeys(first) if text in in_all]


def _row(panels: Sequence[PanelDrawing], width: float, common: Set[str], bare: bool) -> Block:
    """Panels side by side, their boards level whatever the length of their headings."""
    headings = [panel.heading(width, titled=not bare) for panel in panels]
    tallest = max(heading.height for heading in headings)
    # A letter with no title fits in the corner between the coordinates.
    lead = 8 if any(heading.width > GUTTER for heading in headings) else 2 - tallest
    columns = []
    for panel, heading in zip(panels, headings, strict=True):
        words = panel.words(width, common, bare=bare)
        column = stack(Block(width, tallest, heading.parts), lead, panel.board(), 13, words)
        columns.append(Block(width, column.height, column.parts))
    return row(columns, GAP)


def _rule(pen: Pen, width: float) -> Block:
    line = polyline([(0, 0.5), (width, 0.5)])
    return Block(width, 1, [Shape(line, stroke=pen.style.color("grid"), opacity=0.16, cap="butt")])
