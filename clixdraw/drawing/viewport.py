"""The part of a map that a panel shows, and the pixel at which each of its points lies."""

from collections.abc import Mapping, Sequence
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Fold
from clixdraw.geometry.surface import XY, Box
from clixdraw.record import Record, field

BREAK = 1.2
"""The height, in squares, to which a fold shrinks its rows."""


def rows_saved(folds: Sequence[Fold]) -> float:
    return sum(fold.bottom - fold.top - BREAK for fold in folds)


class Viewport(Record):
    """Pixels are those of the SVG's `viewBox`."""

    view: Box
    """The part of the map that is shown, in board units."""
    scale: float
    """Pixels to a board unit."""
    folds: Sequence[Fold] = ()
    bases: Mapping[str, Box] = field(default_factory=dict)
    """Each figure's base by its name, in board units."""
    corner: XY = (0, 0)
    """The pixel at which the view's top left corner lies."""

    def pixel(self, at: XY) -> XY:
        x, y = at
        y -= sum(
            (min(max(y, fold.top), fold.bottom) - fold.top) * _lost(fold) for fold in self.folds
        )
        left, top = self.corner
        return left + (x - self.view.left) * self.scale, top + (y - self.view.top) * self.scale

    def pixels(self, box: Box) -> Box:
        return Box(*self.pixel((box.left, box.top)), *self.pixel((box.right, box.bottom)))

    def shape(self, shape: BaseGeometry) -> BaseGeometry:
        """As `pixel`, for every point of a shape at once."""

        def moved(points: Any) -> Any:
            placed = points - (self.view.left, self.view.top)
            for fold in self.folds:
                placed[:, 1] -= (points[:, 1].clip(fold.top, fold.bottom) - fold.top) * _lost(fold)
            return placed * self.scale + self.corner

        return shapely.transform(shape, moved)

    @property
    def box(self) -> Box:
        """The board in pixels, without its coordinates."""
        return self.pixels(self.view)

    @property
    def breaks(self) -> list[Box]:
        """Each fold, in pixels."""
        view = self.view
        return [self.pixels(Box(view.left, it.top, view.right, it.bottom)) for it in self.folds]

    @property
    def figures(self) -> dict[str, Box]:
        """Each figure's base by its name, in pixels."""
        return {name: self.pixels(base) for name, base in self.bases.items()}


def _lost(fold: Fold) -> float:
    """The share of its height that a folded row loses."""
    return 1 - BREAK / (fold.bottom - fold.top)
