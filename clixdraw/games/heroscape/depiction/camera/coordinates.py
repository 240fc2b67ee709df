"""The letters and numbers round a tilted battlefield, each at the end of its own line of hexes."""

from collections.abc import Iterator, Sequence, Set

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Label
from clixdraw.games.heroscape.depiction.camera.lifting import Lifter
from clixdraw.games.heroscape.depiction.camera.projection import TABLE
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell, column_name
from clixdraw.geometry.surface import XY

_GAPS = (1.1, 1.6)
"""From the middle of the last hex."""
_CLEARANCE = 0.2


def coordinate_labels(lifter: Lifter, hexes: Set[Cell], floor: BaseGeometry) -> Iterator[Label]:
    """On the side toward the camera. One that would lie on other tiles is left out."""
    toward_x, toward_y = lifter.projection.toward
    down, across = (1 if toward_y >= 0 else -1), (1 if toward_x > 0 else -1)
    taken = floor.buffer(_CLEARANCE, quad_segs=1)
    shapely.prepare(taken)

    def label(text: str, line: Sequence[Cell], way: XY) -> Iterator[Label]:
        spots = (at for at in _beyond(lifter, line, way) if not shapely.intersects_xy(taken, *at))
        if spot := next(spots, None):
            yield Label(text, (spot,), optional=True, is_coordinate=True, role="hex-axis")

    for column in sorted({cell.column for cell in hexes}):
        line = [cell for cell in hexes if cell.column == column]
        yield from label(column_name(column), line, (0, down))
    for row in sorted({cell.row for cell in hexes}):
        yield from label(str(row + 1), [cell for cell in hexes if cell.row == row], (across, 0))


def _beyond(lifter: Lifter, line: Sequence[Cell], way: XY) -> Iterator[XY]:
    """Places past its last hex: level with the top of that, or for a column, on the table."""
    x, y = max(map(hex.centre, line), key=lambda at: at[0] * way[0] + at[1] * way[1])
    top = lifter.level((x, y))
    for level in (top, TABLE) if way[1] else (top,):
        for gap in _GAPS:
            yield lifter.projection.point((x + gap * way[0], y + gap * way[1]), level)
