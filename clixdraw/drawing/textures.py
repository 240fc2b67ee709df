"""Hatching, dots and waves, as plain lines cut to a region's shape."""

import math
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.drawing.scene import Shape, number, polyline
from clixdraw.geometry.surface import XY
from clixdraw.record import Record

_SLOPES = {"hatch": (-1,), "backhatch": (1,), "crosshatch": (-1, 1)}


class _Stipple(Record):
    fineness: float
    """How many times a mark's thickness goes into the pitch."""
    rows: float = 1
    """Rows to a pitch."""
    staggered: bool = True
    dashed: bool = False


_STIPPLES = {
    "dashes": _Stipple(9, dashed=True),
    "dots": _Stipple(4.2, staggered=False),
    "specks": _Stipple(6.5, rows=1.5),
}


def texture(name: str, area: BaseGeometry, color: str, pitch: float) -> tuple[Shape, ...]:
    """`pitch` is the distance between rows. Every region shares one lattice, so seams match."""
    if name == "none" or area.is_empty:
        return ()
    return _texture(name, area.wkb, color, pitch)


@lru_cache(maxsize=64)  # panels, and an editor's redrawings, share their terrain
def _texture(name: str, shape: bytes, color: str, pitch: float) -> tuple[Shape, ...]:
    area = shapely.from_wkb(shape)
    width, opacity = pitch / 10, 0.42
    if name in _STIPPLES:
        stipple = _STIPPLES[name]
        width, opacity = pitch / stipple.fineness, 0.7
        cuts = _cuts(area.buffer(-width), pitch / stipple.rows)
        path = "".join(_stippled(cut, pitch, stipple) for cut in cuts)
    elif name == "waves":
        path = "".join(_wave(cut, pitch) for cut in _cuts(area.buffer(-pitch / 6), pitch))
    else:
        path = "".join(map(polyline, _ruled(name, area, pitch)))
        if name in _SLOPES:
            width = pitch / (8 if name == "hatch" else 11)
    return (Shape(path, stroke=color, width=width, opacity=opacity),) if path else ()


def _ruled(name: str, area: BaseGeometry, pitch: float) -> list[list[XY]]:
    """The straight lines of a texture that is made of them."""
    if name in _SLOPES:
        spacing = pitch * (0.9 if name == "hatch" else 1.15)
        return [cut for slope in _SLOPES[name] for cut in _cuts(area, spacing, slope)]
    if name == "bars":
        turned = shapely.transform(area, lambda points: points[:, ::-1])
        return [[(y, x) for x, y in cut] for cut in _cuts(turned, pitch * 0.7)]
    return _cuts(area, pitch * 0.7)


def _cuts(area: BaseGeometry, spacing: float, slope: int = 0) -> list[list[XY]]:
    """The parts inside an area of the lines y = slope x + c, each from left to right."""
    if area.is_empty:
        return []
    left, top, right, bottom = area.bounds
    offsets = [y - slope * x for x in (left, right) for y in (top, bottom)]
    steps = range(math.floor(min(offsets) / spacing), math.ceil(max(offsets) / spacing))
    lines = [[(x, slope * x + (n + 0.5) * spacing) for x in (left - 1, right + 1)] for n in steps]
    if not lines:
        return []
    inside = shapely.get_parts(area.intersection(shapely.multilinestrings(lines)))
    starts, ends = (  # where a line only touches the area there is a point, which has no ends
        shapely.get_coordinates(shapely.get_point(inside, end)).round(3).tolist() for end in (0, -1)
    )
    return sorted(sorted(map(tuple, pair)) for pair in zip(starts, ends, strict=True))


def _wave(cut: list[XY], pitch: float) -> str:
    (start, y), (end, _) = cut
    half = pitch * 0.75
    first, last = math.ceil(start / half), math.floor(end / half)
    if last <= first:
        return ""
    crest = pitch / 3.2 * (1 if first % 2 else -1)
    opening = (
        f"M{number(first * half)} {number(y)}q{number(half / 2)} {number(crest)} {number(half)} 0"
    )
    return opening + f"t{number(half)} 0" * (last - first - 1)


def _stippled(cut: list[XY], pitch: float, stipple: _Stipple) -> str:
    (start, y), (end, _) = cut
    length = pitch / 2.2 if stipple.dashed else 0.01
    row = math.floor(y / pitch * stipple.rows)
    shift = 0.25 + 0.5 * (row % 2) if stipple.staggered else 0.5
    first, last = math.ceil(start / pitch - shift), math.floor((end - length) / pitch - shift)
    if last < first:
        return ""
    dot = f"h{number(length)}"
    opening = f"M{number((first + shift) * pitch)} {number(y)}{dot}"
    return opening + f"m{number(pitch - length)} 0{dot}" * (last - first)
