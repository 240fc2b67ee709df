"""Paths with their numbered steps, arrows, and measures."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Measure, Route, footprint
from clixdraw.drawing.callouts import ANYTHING, Tag, tag_beside, tag_on
from clixdraw.drawing.canvas import Canvas
from clixdraw.drawing.free_space import SOLID
from clixdraw.drawing.pen import points_of
from clixdraw.drawing.scene import Shape, disc, outline, pieces
from clixdraw.geometry.surface import XY, Box, bowed, box_shapes
from clixdraw.record import Record, replace

_FAULT_DASH = (3, 3)
_DASH = (7, 5)


class _Leg(Record):
    index_of_end: int
    line: shapely.LineString


def draw_route(canvas: Canvas, route: Route, small_bases: Sequence[BaseGeometry]) -> None:
    """The line alone, without its numbers or its words."""
    pen, legs = canvas.pen, _legs(canvas, route)
    inked: list[tuple[int, list[Shape]]] = []
    for leg in _from_rim_to_rim(canvas, route, legs, small_bases):
        index, line = leg.index_of_end, leg.line
        is_fault = route.is_fault(index)
        color = pen.style.color("bad") if is_fault else pen.line_color(route)
        step = route.step + index if route.labels else route.step
        if index == legs[-1].index_of_end and not any(route.labels[-1:]):
            line = draw_head(canvas, line, color, step)
        seen = line.intersection(canvas.clip)
        if not seen.is_empty:
            ink = pen.line(route, outline(seen), color, _FAULT_DASH if is_fault else dash_of(route))
            inked.append((step, list(ink)))
            canvas.space.avoid(seen.buffer(2, quad_segs=1), SOLID)
    # Every casing goes under every line, or each joint would show a nick.
    for step, (*casing, _) in inked:
        canvas.add("top", casing, step)
    for step, (*_, line_ink) in inked:
        canvas.add("top", [line_ink], step)
    if inked:
        canvas.list_in_legend(route)


def _from_rim_to_rim(
    canvas: Canvas, route: Route, legs: Sequence[_Leg], small_bases: Sequence[BaseGeometry]
) -> Iterator[_Leg]:
    """A route starts, and an arrow ends, at the rim of a one-square figure, clear of its name."""
    for leg in legs:
        line = leg.line
        skip = _inside(line, small_bases) if leg is legs[0] else 0
        short = _inside(line.reverse(), small_bases) if leg is legs[-1] and not route.labels else 0
        if short:
            # Between neighbours, the arrow starts inside its figure so as to have a shaft.
            skip = max(0, min(skip, line.length - short - 1.5 * canvas.pen.head))
        yield replace(leg, line=_trimmed(line, skip, short))


def dash_of(route: Route) -> Sequence[float] | None:
    """None leaves the dashes to the route's role."""
    return _DASH if route.dashed else None


def write_along(canvas: Canvas, route: Route) -> None:
    """A route's words: on its line if there is room, or else beside it."""
    pen, line = canvas.pen, canvas.shape(footprint(route)).intersection(canvas.clip)
    if line.length:
        tag = Tag(route.text, pen.label_size(0.92), pen.line_color(route), step=route.step)
        spots = _spots_along(max(pieces(line), key=shapely.length))
        has_room = line.length > pen.tag_size(tag.text, tag.size, tag.plate)[0] + 4 * pen.head
        # Its own line is all that the words may cover.
        if (has_room and tag_on(canvas, tag, spots, may_cover=1)) or tag_beside(canvas, tag, spots):
            return
    canvas.spilled.append(f"The arrow: {route.text}")


def _spots_along(line: BaseGeometry) -> list[XY]:
    """Places for words on a line, from its middle outwards."""
    shares = (0.5, 0.4, 0.6, 0.3, 0.7)
    return [points_of(line.interpolate(share, normalized=True))[0] for share in shares]


def _legs(canvas: Canvas, route: Route) -> list[_Leg]:
    """From each point to the next. A stretch that is walked again bows out beside itself."""
    pairs = enumerate(pairwise(map(canvas.point, route.points)), 1)
    legs = [_Leg(index, shapely.LineString(ends)) for index, ends in pairs if ends[0] != ends[1]]
    straight = [leg.line for leg in legs]
    tree = shapely.STRtree(straight)
    for number, line in enumerate(straight):
        band = line.buffer(0.1, cap_style="flat")
        earlier = [other for other in tree.query(band).tolist() if other < number][-8:]
        laps = [other for other in earlier if band.intersection(straight[other]).length > 2]
        if laps:
            start, end = points_of(line)
            bow = min(0.45, 0.27 + 0.14 * ((len(laps) - 1) // 2)) * canvas.pen.square
            legs[number] = replace(legs[number], line=bowed(start, end, bow))
    return legs


def number_steps(canvas: Canvas, route: Route) -> None:
    pen = canvas.pen
    visits: dict[XY, list[int]] = {}
    for index, label in enumerate(route.labels):
        if label:
            visits.setdefault(canvas.point(route.points[index]), []).append(index)
    for (x, y), indexes in visits.items():
        if not canvas.shows((x, y)):
            continue
        labels = [route.labels[index] for index in indexes]
        text = ",".join(labels) if len(labels) < 3 else f"{labels[0]}…{labels[-1]}"
        is_fault = route.is_fault(indexes[0])
        color = pen.style.color("bad") if is_fault else pen.line_color(route)
        plate = "solid" if indexes[-1] == len(route.points) - 1 else "paper"
        aside = pen.square * 0.36
        corners = [(x + dx * aside, y + dy * aside) for dy in (-1, 1) for dx in (-1, 1)]
        size = pen.label_size(1 if len(text) < 3 else 0.85)
        tag = Tag(text, size, color, plate, route.step + indexes[0])
        if not tag_on(canvas, tag, [(x, y)], may_cover=ANYTHING):
            small = replace(tag, size=pen.label_size(0.75))
            if not tag_on(canvas, small, corners, may_cover=ANYTHING):
                tag_beside(canvas, small, [(x, y)])


def draw_measure(canvas: Canvas, measure: Measure, small_bases: Sequence[BaseGeometry]) -> None:
    pen, start, end = canvas.pen, canvas.point(measure.start), canvas.point(measure.end)
    if not (canvas.shows(start) and canvas.shows(end)):
        canvas.spilled.append(f"A measure of {measure.text} runs out of view.")
        return
    tag = Tag(measure.text, pen.label_size(0.95), pen.line_color(measure), step=measure.step)
    if start == end:
        is_written = tag_beside(canvas, tag, [start])
    else:
        line = _measure_line(canvas, measure, small_bases)
        spots = _spots_along(line)
        has_room = line.length > pen.tag_size(tag.text, tag.size, tag.plate)[0] + 2 * pen.head
        is_written = has_room and tag_on(canvas, tag, spots)
        canvas.space.avoid(line.buffer(2, quad_segs=1), SOLID)
        is_written = is_written or tag_beside(canvas, tag, spots)
    if not is_written:
        canvas.spilled.append(f"The arrow measures {measure.text}.")
    canvas.list_in_legend(measure)


def _measure_line(
    canvas: Canvas, measure: Measure, small_bases: Sequence[BaseGeometry]
) -> shapely.LineString:
    pen, color = canvas.pen, canvas.pen.line_color(measure)
    line = _freest_arc(canvas, canvas.point(measure.start), canvas.point(measure.end))
    gap = min(0.3 * pen.square, line.length / 5)
    line = _trimmed(line, *(max(gap, _inside(way, small_bases)) for way in (line, line.reverse())))
    shaft = draw_head(canvas, line, color, measure.step)
    tail = Shape(disc(points_of(line)[0], 2.8 * pen.zoom), color, pen.paper)
    canvas.add("top", [*pen.line(measure, outline(shaft)), tail], measure.step)
    return line


def draw_head(
    canvas: Canvas, line: shapely.LineString, color: str, step: int
) -> shapely.LineString:
    """Draw an arrowhead at a line's end, and return the shaft that is left."""
    if not line.length or not canvas.shows(points_of(line)[-1]):
        return line
    pen, tip = canvas.pen, points_of(line)[-1]
    (behind,) = points_of(line.interpolate(max(0, line.length - pen.head)))
    canvas.add("arrowheads", pen.arrowhead(tip, behind, color), step)
    head = shapely.Polygon(pen.head_corners(tip, behind))
    canvas.arrowheads.append(Box(*head.bounds).grown(-1))
    canvas.space.bar(head)
    return _trimmed(line, 0, pen.head * 0.8)


def _freest_arc(canvas: Canvas, start: XY, end: XY) -> shapely.LineString:
    """The straight line or, if that would run over things, the bow that runs over least."""
    square = canvas.pen.square
    gap = min(0.55 * square, math.dist(start, end) / 2.5)  # what lies at the ends cannot be avoided
    bows = [0, *(side * bow for bow in (0.6, 1, 1.5, 2.2) for side in (1, -1))]
    room = canvas.frame.grown(-0.22 * square).shape

    def cost(bow: float) -> float:
        arc = bowed(start, end, bow * square)
        stations = [gap + (arc.length - 2 * gap) * n / 24 for n in range(25)]
        probes = shapely.get_coordinates(shapely.line_interpolate_point(arc, stations)).tolist()
        costs = canvas.space.costs(box_shapes(Box.centred(at, 5, 5) for at in probes))
        covered = [min(cost / SOLID, 2) for cost in costs]
        outside = 0 if room.covers(arc) else 100
        return round(
            sum(covered) + 3 * sum(covered[10:15]) + outside + 3 * math.pow(abs(bow), 1.5), 3
        )

    return bowed(start, end, min(bows, key=cost) * square)


def _inside(line: BaseGeometry, bases: Sequence[BaseGeometry]) -> float:
    """How far a line runs inside the base that it starts on."""
    start = shapely.Point(points_of(line)[0])
    return max((line.intersection(b).length for b in bases if b.contains(start)), default=0)


def _trimmed(line: shapely.LineString, head: float, tail: float) -> shapely.LineString:
    if not (head or tail) or line.length <= head + tail + 1:
        return line
    points, end = points_of(line), line.length - tail
    along = accumulate(map(math.dist, points, points[1:]))
    middle = [point for point, at in zip(points[1:], along, strict=True) if head < at < end]
    first, last = shapely.get_coordinates(
        shapely.line_interpolate_point(line, [head, end])
    ).tolist()
    return shapely.LineString([first, *middle, last])
