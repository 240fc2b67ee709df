"""The letters and numbers round a tilted battlefield, each at the end of its own line of hexes."""

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import groupby
from statistics import mode

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Label
from clixdraw.games.heroscape.depiction.camera.lifting import Lifter
from clixdraw.games.heroscape.depiction.camera.projection import TABLE
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell, column_name
from clixdraw.geometry.surface import XY
from clixdraw.record import Record

_GAPS = (1.1, 1.6)
"""From the middle of the last hex."""
_CLEARANCE = 0.2
_STAGGER = 0.5
"""Along a straight side of the map, every other row is shorter by this much."""


class _End(Record):
    """Of a row or a column."""

    text: str
    centre: XY
    """Of its last hex."""
    reach: float
    """How far out that lies."""


def coordinate_labels(lifter: Lifter, hexes: Set[Cell], floor: BaseGeometry) -> Iterator[Label]:
    """On the side toward the camera. One that would lie on other tiles is left out."""
    toward_x, toward_y = lifter.projection.toward
    down, across = (0, 1 if toward_y >= 0 else -1), (1 if toward_x > 0 else -1, 0)
    taken = floor.buffer(_CLEARANCE, quad_segs=1)
    shapely.prepare(taken)
    columns: dict[str, list[Cell]] = {}
    for cell in sorted(hexes, key=lambda cell: cell.column):
        columns.setdefault(column_name(cell.column), []).append(cell)
    rows: dict[str, list[Cell]] = {}
    for cell in sorted(hexes, key=lambda cell: cell.row):
        rows.setdefault(str(cell.row + 1), []).append(cell)
    for lines, way in ((columns, down), (rows, across)):
        for stretch in _straight_stretches(_ends(lines, way)):
            tries = (_labels(lifter, stretch, way, gap, taken) for gap in _GAPS)
            yield from max(tries, key=len)


def _ends(lines: Mapping[str, Sequence[Cell]], way: XY) -> list[_End]:
    def reach(at: XY) -> float:
        return at[0] * way[0] + at[1] * way[1]

    centres = {text: max(map(hex.centre, line), key=reach) for text, line in lines.items()}
    return [_End(text, centre, reach(centre)) for text, centre in centres.items()]


def _straight_stretches(ends: Sequence[_End]) -> list[list[_End]]:
    """Neighbours that reach equally far, or that are only staggered."""
    edge = {end: end.reach for end in ends}
    for before, middle, after in zip(ends, ends[1:], ends[2:], strict=False):
        if before.reach == after.reach and math.isclose(abs(middle.reach - after.reach), _STAGGER):
            for end in (before, middle, after):
                edge[end] = max(edge[end], before.reach, middle.reach)
    return [list(stretch) for _, stretch in groupby(ends, key=edge.__getitem__)]


def _labels(
    lifter: Lifter, stretch: Sequence[_End], way: XY, gap: float, taken: BaseGeometry
) -> list[Label]:
    """In one line: on the table in front of the tiles, or level with most of them at the side."""
    is_in_front = lifter.projection.nearness(way) > 0
    level = TABLE if is_in_front else mode(lifter.level(end.centre) for end in stretch)
    line = max(end.reach for end in stretch) + gap
    labels = []
    for end in stretch:
        (x, y), out = end.centre, line - end.reach
        spot = lifter.projection.point((x + out * way[0], y + out * way[1]), level)
        if not shapely.intersects_xy(taken, *spot):
            labels.append(
                Label(end.text, (spot,), optional=True, is_coordinate=True, role="hex-axis")
            )
    return labels
