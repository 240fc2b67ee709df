"""Column letters and row numbers, written on the table on the sides nearer to the camera."""

from collections.abc import Iterator, Set

from clixdraw.diagram import Label
from clixdraw.games.heroscape.depiction.camera.lens import TABLE, Lens
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell, column_name
from clixdraw.geometry.surface import XY

_GAP = 1.1
"""From the middle of the last hex."""


def coordinates(lens: Lens, hexes: Set[Cell]) -> Iterator[Label]:
    columns, rows = {cell.column for cell in hexes}, {cell.row for cell in hexes}
    toward_x, toward_y = lens.toward
    last_row, gap = (max(rows), _GAP) if toward_y >= 0 else (min(rows), -_GAP)
    for column in sorted(columns):
        x, y = hex.centre(Cell(column, last_row))
        yield _label(column_name(column), lens.point((x, y + gap), TABLE))
    across = [hex.centre(cell)[0] for cell in hexes]
    x = max(across) + _GAP if toward_x > 0 else min(across) - _GAP
    for row in sorted(rows):
        yield _label(str(row + 1), lens.point((x, hex.centre(Cell(0, row))[1]), TABLE))


def _label(text: str, at: XY) -> Label:
    return Label(text, (at,), optional=True, role="hex-axis")
