"""Rays from one eye to one target, past upright solids (HS-LOS-10, HS-LOS-11)."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from clixdraw import limits
from clixdraw.games.heroscape.rules.solids import Solid
from clixdraw.geometry.surface import XY
from clixdraw.record import Record

Span = tuple[float, float]

_EVEN_BEARINGS = 8
"""To each side of the middle one."""
_BESIDE = 1e-5
_SEAM = 1e-9
SLIVER = 1e-4
_WORK_TO_SIFT, _WORK_TO_CROSS = 3, 2


class Ray(Record):
    """A look from one eye at one upright line on the target."""

    start: XY
    eye: float
    end: XY
    zone: Span
    seen: tuple[Span, ...]
    blockers: tuple[Solid, ...]

    @property
    def aim(self) -> float:
        """The level looked at: high in the widest part that shows, or else in the hit zone."""
        low, high = max(self.seen or [self.zone], key=lambda span: span[1] - span[0])
        return low + (high - low) * 0.7


class Fan:
    """All the rays from an eye to a target. A bearing is an angle off the middle one."""

    def __init__(self, start: XY, eye: float, target: Solid) -> None:
        self.start, self.eye, self.target = start, eye, target
        corners = target.corners[1:]
        dx = sum(x for x, _ in corners) / len(corners) - start[0]
        dy = sum(y for _, y in corners) / len(corners) - start[1]
        self._ahead, self._length = math.atan2(dy, dx), math.hypot(dx, dy) + 2
        self._cos, self._sin = math.cos(self._ahead), math.sin(self._ahead)
        self._last_hiding: Sequence[Solid] = ()

    def best(self, solids: Sequence[Solid]) -> Ray:
        """The first ray that sees anything or, if none does, the one down the middle."""
        limits.budget().spend(_WORK_TO_SIFT * len(solids))
        blockers = [solid for solid in solids if self._may_hide(solid)]
        first = None
        for end, in_line in self._aims(blockers):
            ray = self._cast(end, in_line)
            if ray.seen:
                return ray
            first = first or ray
        assert first is not None
        return first

    def _cast(self, end: XY, blockers: Sequence[Solid]) -> Ray:
        """What hid the last ray is tried first, since it is likely to hide this one too."""
        zone = self.target.low, self.target.high
        for solids in (self._last_hiding, blockers):
            limits.budget().spend(_WORK_TO_CROSS * (1 + len(solids)))
            ray = cast(self.start, self.eye, end, zone, solids)
            if not ray.seen:
                break
        self._last_hiding = ray.blockers
        return ray

    def _aims(self, blockers: Sequence[Solid]) -> Iterator[tuple[XY, Sequence[Solid]]]:
        """Points across the target, middle first, each with the solids that lie that way."""
        if self.target.crossing(self.start, self.start):  # one stands over the other
            yield from ((at, blockers) for at in self.target.corners if at != self.start)
            return
        yield from ((end, blockers) for end in self._faces(0))
        limits.budget().spend(2 * _WORK_TO_SIFT * len(blockers))
        spreads = {solid: self._spread(solid) for solid in blockers}
        for bearing in self._worth_trying(spreads):
            in_line = [solid for solid, (low, high) in spreads.items() if low <= bearing <= high]
            yield from ((end, in_line) for end in self._faces(bearing))

    def _worth_trying(self, spreads: Mapping[Solid, Span]) -> Iterator[float]:
        """Even bearings, then those beside each corner, but none that is plainly hidden."""
        edges = self._bearings(self.target)
        left, right = min(edges) + _BESIDE, max(edges) - _BESIDE
        gaps = _gaps(left, right, [spreads[solid] for solid in spreads if self._is_screen(solid)])
        if not gaps:
            return
        shares = (n / _EVEN_BEARINGS for n in range(1, _EVEN_BEARINGS + 1))
        even = sorted((edge * share for share in shares for edge in (left, right)), key=abs)
        for solid, spread in spreads.items():
            edges += spread if solid.is_round else self._bearings(solid)
        corners = sorted({round(edge, 9) for edge in edges})
        for bearing in (
            *even,
            *(corner + side for corner in corners for side in (-_BESIDE, _BESIDE)),
        ):
            if any(low <= bearing <= high for low, high in gaps):
                yield bearing

    def _faces(self, bearing: float) -> Iterator[XY]:
        """Where a ray meets the target's near face, and then its far one."""
        (x, y), angle = self.start, self._ahead + bearing
        dx, dy = self._length * math.cos(angle), self._length * math.sin(angle)
        for share in self.target.crossing(self.start, (x + dx, y + dy)) or ():
            yield x + dx * share, y + dy * share

    def _spread(self, solid: Solid) -> Span:
        """The bearings that may cross a solid. For one that reaches behind the eye, that is any."""
        if self._depths(solid)[0] <= 0:
            return -math.pi, math.pi
        bearings = self._bearings(solid)
        return min(bearings) - _SEAM, max(bearings) + _SEAM

    def _levels_at(self, solid: Solid) -> Span | None:
        """The lowest and highest that any ray can be at a solid, if it is wholly in between."""
        (near, far), (nearest, farthest) = self._depths(solid), self._target_depths
        if near <= 0 or far >= nearest:
            return None
        levels = [
            self.eye + (level - self.eye) * share
            for level in (self.target.low, self.target.high)
            for share in (near / farthest, far / nearest)
        ]
        return min(levels), max(levels)

    def _may_hide(self, solid: Solid) -> bool:
        levels = self._levels_at(solid)
        return levels is None or (solid.low <= levels[1] and levels[0] <= solid.high)

    def _is_screen(self, solid: Solid) -> bool:
        """Whether a solid hides the whole hit zone from every ray that crosses it."""
        levels = self._levels_at(solid)
        return levels is not None and solid.low <= levels[0] and levels[1] <= solid.high

    @cached_property
    def _target_depths(self) -> Span:
        return self._depths(self.target)

    def _depths(self, solid: Solid) -> Span:
        """How far ahead of the eye a solid starts and ends."""
        (x, y), cos, sin = self.start, self._cos, self._sin
        depths = [(cx - x) * cos + (cy - y) * sin for cx, cy in solid.corners]
        return min(depths), max(depths)

    def _bearings(self, solid: Solid) -> list[float]:
        (x, y), cos, sin = self.start, self._cos, self._sin
        offsets = ((cx - x, cy - y) for cx, cy in solid.corners[1:])
        return [math.atan2(dy * cos - dx * sin, dx * cos + dy * sin) for dx, dy in offsets]


def _gaps(left: float, right: float, screens: Sequence[Span]) -> list[Span]:
    """The bearings from left to right that no screen takes up."""
    gaps = []
    for low, high in sorted(screens):
        if left < min(low, right):
            gaps.append((left, min(low, right)))
        left = max(left, high)
    return [*gaps, (left, right)] if left < right else gaps


def cast(start: XY, eye: float, end: XY, zone: Span, blockers: Sequence[Solid]) -> Ray:
    """Take each solid's shadow from an upright line (HS-LOS-10)."""
    seen, hiding = [zone], []
    for solid in blockers:
        shares = solid.crossing(start, end)
        if shares is None:
            continue
        near, far = (max(share, 1e-9) for share in shares)
        low = min(eye + (solid.low - eye) / near, eye + (solid.low - eye) / far)
        high = max(eye + (solid.high - eye) / near, eye + (solid.high - eye) / far)
        if any(low < top - SLIVER and bottom + SLIVER < high for bottom, top in seen):
            hiding.append(solid)
            seen = list(_outside(seen, low, high))
            if not seen:
                break
    return Ray(start, eye, end, zone, tuple(seen), tuple(hiding))


def _outside(spans: Sequence[Span], low: float, high: float) -> Iterator[Span]:
    for bottom, top in spans:
        if min(top, low) - bottom > SLIVER:
            yield bottom, min(top, low)
        if top - max(bottom, high) > SLIVER:
            yield max(bottom, high), top
