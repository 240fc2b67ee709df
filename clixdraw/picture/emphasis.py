"""What steps back, so that the answer is the brightest thing in a panel."""

from collections.abc import Mapping, Sequence, Set

import shapely

from clixdraw.diagram import Item, Region, Token, footprint
from clixdraw.geometry.surface import Box, Surface
from clixdraw.picture import views
from clixdraw.record import replace

_CROWD = 8
"""Among this many figures, a line or a move is hard to find."""
_MARKER = 0.8
_NEAR = 0.55
"""How close, in squares, something must come to the answer to have a bearing on it."""


class Emphasis:
    """`subject` is a panel's answer, the figures that it is about, and the author's marks."""

    def __init__(self, subject: Sequence[Item], surface: Surface, view: Box) -> None:
        self._view, self._surface = view, surface
        self._is_shaded = any(isinstance(item, Region) and item.is_answer for item in subject)
        self._subject = shapely.STRtree([footprint(item) for item in subject if item.focus])

    def terrain(self, items: Sequence[Item]) -> list[Item]:
        """It fades behind a shaded answer. On a large map, what is far off needs no legend."""
        is_large = not views.is_small(self._surface)
        return [
            replace(
                item,
                faint=self._is_shaded and not self._is_marker(item),
                aside=is_large and bool(item.legend) and not self._is_near(item),
            )
            for item in items
        ]

    def figures(
        self, figures: Mapping[str, list[Item]], featured: Set[str]
    ) -> dict[str, list[Item]]:
        """Beside a shaded answer all but the `featured` fade; in a crowd, those far off.

        The few figures of a small map are all there for a reason, so they stay.
        """
        bases = {
            name: next(item for item in items if isinstance(item, Token))
            for name, items in figures.items()
        }
        in_view = [base for base in bases.values() if Box(*base.shape.bounds).overlaps(self._view)]
        is_crowd = len(in_view) >= _CROWD
        fading: set[str] = set()
        if self._is_shaded and (is_crowd or not views.is_small(self._surface)):
            fading = set(figures) - featured
        elif is_crowd:
            fading = {name for name in set(figures) - featured if not self._is_near(bases[name])}
        return {
            name: [replace(item, faint=True) for item in items] if name in fading else items
            for name, items in figures.items()
        }

    def _is_marker(self, item: Item) -> bool:
        """Markers, which lie inside their squares, were put there to change the answer."""
        if not isinstance(item, Region) or item.shape.is_empty:
            return False
        largest = max(shapely.area(shapely.get_parts(item.shape)))
        return bool(item.legend and largest < _MARKER * self._surface.unit**2)

    def _is_near(self, item: Item) -> bool:
        return len(self._subject.query(footprint(item), "dwithin", _NEAR * self._surface.unit)) > 0
