"""Finding room for words. Text never lies on text, and keeps off whatever else it can."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.geometry.surface import XY, Box, box_shapes
from clixdraw.record import Record, replace

SOLID = 100.0
"""The cost of covering a figure, a path or a sign: words go elsewhere rather than pay it."""
WALL = 2.0
TINT = 0.7

_GAPS = (0.22, 0.7, 1.2, 1.9, 2.8, 4)
"""How far from their subject words may lie, in squares."""
_WAYS = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
_BUCKET = 48
_MOST_FAILURES = 20
_MOST_WAITING = 100


class Spot(Record, order=True):
    cost: float
    size: int
    """Which of the sizes offered it has."""
    box: Box


class FreeSpace:
    def __init__(self, frame: Box, searches: int) -> None:
        """`searches` is how many times it may look round for room."""
        self.frame, self._searches = frame, searches
        self._words: dict[tuple[int, int], list[Box]] = defaultdict(list)
        self._shapes: list[BaseGeometry] = []
        self._costs: list[float] = []
        self._barriers: set[int] = set()
        self._bases: list[BaseGeometry] = []
        self._settled = shapely.STRtree([])
        self._failures = 0

    def avoid(self, shape: BaseGeometry, cost: float) -> None:
        shapely.prepare(shape)
        self._shapes.append(shape)
        self._costs.append(cost)

    def guard(self, base: BaseGeometry, cost: float) -> None:
        """Bar a figure's base, and remember it as one."""
        self._bases.append(base)
        self.bar(base, cost)

    def bar(self, shape: BaseGeometry, cost: float = SOLID) -> None:
        """Avoid a shape, and let no leader cross it."""
        self._barriers.add(len(self._shapes))
        self.avoid(shape, cost)

    def take(self, box: Box) -> None:
        """Reserve a box for text."""
        for bucket in _buckets(box):
            self._words[bucket].append(box)
        self.bar(box.shape)

    def is_free(self, box: Box) -> bool:
        """Whether a box is inside the frame and on no text."""
        near = (other for bucket in _buckets(box) for other in self._words.get(bucket, ()))
        return self.frame.holds(box) and not any(map(box.overlaps, near))

    def base_under(self, about: BaseGeometry) -> BaseGeometry | None:
        """The base that the middle of a shape lies on."""
        middle = about.centroid
        return next((base for base in self._bases if base.dwithin(middle, 0.5)), None)

    def words_on(self, about: BaseGeometry) -> Box | None:
        """The text that hides the middle of a shape."""
        x, y = about.centroid.coords[0]
        middle = Box(x, y, x, y)
        near = (box for bucket in _buckets(middle) for box in self._words.get(bucket, ()))
        return next((box for box in near if box.holds(middle)), None)

    def costs(self, shapes: Sequence[BaseGeometry]) -> list[float]:
        """For each shape, the cost of all that it would cover."""
        totals = [0.0] * len(shapes)
        for index, hit in self._hits(shapes):
            totals[index] += self._costs[hit]
        return [round(total, 3) for total in totals]

    def _hits(self, shapes: Sequence[BaseGeometry]) -> list[list[int]]:
        """Pairs of indexes: one of `shapes`, and something that it would cover."""
        if not shapes:
            return []
        # A tree cannot be added to, so the newest shapes wait in a small one of their own.
        if len(self._shapes) - len(self._settled.geometries) > _MOST_WAITING:
            self._settled = shapely.STRtree(self._shapes)
        first = len(self._settled.geometries)
        hits = _touching(self._settled, shapes)
        if waiting := self._shapes[first:]:
            newer = _touching(shapely.STRtree(waiting), shapes)
            hits += ([index, first + hit] for index, hit in newer)
        return hits

    @property
    def is_full(self) -> bool:
        """Whether the board is so crowded with words that no more room should be looked for."""
        return self._failures >= _MOST_FAILURES or self._searches <= 0

    def beside(
        self, about: BaseGeometry, sizes: Sequence[tuple[float, float]], stride: float
    ) -> Spot | None:
        """The best clear box near `about`, in one of `sizes`, that a leader can reach it from."""
        if self.is_full:
            return None
        self._searches -= 1
        found: list[Spot] = []
        for gap in _GAPS:
            # A spot costs at least its leader's length, so a farther ring may be unable to win.
            if found and min(found).cost <= gap:
                break
            found += self._reachable(self._clear_spots(about, sizes, gap * stride), about, stride)
        if not found:
            self._failures += 1
        return min(found, default=None)

    def _reachable(self, clear: Sequence[Spot], about: BaseGeometry, stride: float) -> list[Spot]:
        """The spots whose leaders cross no figure and no words, with the leader in their cost."""
        leaders = leader_lines([spot.box for spot in clear], about, gap=1)
        barred = {
            index
            for index, hit in self._hits(leaders)
            if hit in self._barriers and not self._shapes[hit].covers(about)
        }
        return [
            replace(spot, cost=round(spot.cost + crossed / 40 + line.length / stride, 3))
            for index, (spot, line, crossed) in enumerate(
                zip(clear, leaders, self.costs(leaders), strict=True)
            )
            if index not in barred
        ]

    def _clear_spots(
        self, about: BaseGeometry, sizes: Iterable[tuple[float, float]], gap: float
    ) -> list[Spot]:
        anchor = Box(*about.bounds)
        options = [
            Spot(penalty + 0.35 * index, index, box)
            for index, size in enumerate(sizes)
            for box, penalty in self._around(anchor, size, gap)
            if self.is_free(box.grown(1.5))
        ]
        shapes = box_shapes([spot.box.grown(2) for spot in options])
        return [
            replace(spot, cost=covered + spot.cost)
            for spot, shape, covered in zip(options, shapes, self.costs(shapes), strict=True)
            if covered < SOLID and not shape.intersects(about)
        ]

    def _around(
        self, anchor: Box, size: tuple[float, float], gap: float
    ) -> Iterator[tuple[Box, float]]:
        """Boxes in a ring round an anchor, slid into the frame, straight above or below first."""
        (width, height), (x, y), room = size, anchor.centre, self.frame.grown(-3)
        for rank, (dx, dy) in enumerate(_WAYS):
            left = x - width / 2 + dx * ((anchor.width + width) / 2 + gap)
            top = y - height / 2 + dy * ((anchor.height + height) / 2 + gap)
            left = max(room.left, min(left, room.right - width))
            top = max(room.top, min(top, room.bottom - height))
            yield Box(left, top, left + width, top + height), 0.04 * rank + 0.3 * abs(dx * dy)


def _touching(tree: shapely.STRtree, shapes: Sequence[BaseGeometry]) -> list[list[int]]:
    """As the tree's own test, which would go over every corner of a large region each time."""
    near = tree.query(shapes)
    if not near.size:
        return []
    touch = shapely.intersects(tree.geometries[near[1]], [shapes[n] for n in near[0].tolist()])
    pairs: list[list[int]] = near.T[touch].tolist()
    return pairs


def leader_lines(boxes: Sequence[Box], about: BaseGeometry, gap: float = 0) -> list[BaseGeometry]:
    """The line from each box to what it speaks of, stopping `gap` short."""
    if not boxes:
        return []
    shortest = shapely.shortest_line(shapely.points([box.centre for box in boxes]), about)
    lines = []
    for box, (x, y) in zip(boxes, shapely.get_coordinates(shortest)[1::2].tolist(), strict=True):
        left, top = _nearest(box.grown(-min(5, box.height / 2)), (x, y))
        length = math.dist((left, top), (x, y))
        share = max(0.01, 1 - gap / length) if length else 1
        lines.append([(left, top), (left + (x - left) * share, top + (y - top) * share)])
    return list(shapely.get_parts(shapely.linestrings(lines)))


def _nearest(box: Box, to: XY) -> XY:
    return min(max(to[0], box.left), box.right), min(max(to[1], box.top), box.bottom)


def _buckets(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (int(side // _BUCKET) for side in box)
    return ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))
