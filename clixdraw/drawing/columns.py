"""How many panels stand in a row, and how large their squares are."""

import math
from collections.abc import Sequence

from clixdraw.diagram import Diagram
from clixdraw.drawing.panel import GUTTER, HEADER
from clixdraw.drawing.viewport import rows_saved
from clixdraw.record import Record

GAP = 26

_SMALLEST_SQUARE = 17.5
"""The least that holds a figure's initials. A page of the usual width has room for 24."""
_NARROWEST_PANEL = 240
_SIDE_BY_SIDE, _ENLARGED = 0.8, 1.25
"""The shares of its usual size to which a square may shrink for a neighbour, and grow."""
_FEW_ROWS, _MANY_ROWS = 6, 21
"""Squares grow only while a board is lower than so many usual ones, and shrink past so many."""
_WORDS_HEIGHT = 130
"""About how much of a panel is not board."""


class Columns(Record):
    count: int
    width: float
    """Of each."""
    square: float
    reduction: float
    """Below 1 for a map that is too wide even at the smallest square, and is reduced to fit."""
    height: float
    """A guess, made before any words are set."""

    @property
    def whole_width(self) -> float:
        return self.count * (self.width + GAP) - GAP


def columns_for(
    diagrams: Sequence[Diagram], usual_square: float, *, least: float, most: float
) -> Columns:
    """As many as fit with squares of a good size. Together they are `least` to `most` wide."""
    across = max(d.view.width / d.surface.unit for d in diagrams)
    down = max(d.view.height / d.surface.unit - rows_saved(d.folds) for d in diagrams)
    narrowest = max(_NARROWEST_PANEL, GUTTER + across * _SIDE_BY_SIDE * usual_square)
    rows = math.ceil(len(diagrams) / max(1, (most + GAP) // (narrowest + GAP)))
    count = math.ceil(len(diagrams) / rows)

    def share_of(room: float) -> float:
        return (room + GAP) / count - GAP

    growth = min(_ENLARGED, max(1, _FEW_ROWS / down), _MANY_ROWS / down)
    fitting = (share_of(most) - GUTTER) / across
    # Half a pixel is a whole one in the usual PNG, so its grid stays crisp.
    square = max(_SMALLEST_SQUARE, math.floor(2 * min(fitting, usual_square * growth)) / 2)
    reduction = min(1, fitting / square)
    width = max(share_of(least), GUTTER + across * square * reduction, _NARROWEST_PANEL)
    height = rows * (HEADER + down * square + _WORDS_HEIGHT / reduction)
    return Columns(count, width, square, reduction, height)
