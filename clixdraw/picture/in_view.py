"""What lies within the part of a map that a picture shows."""

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.board import Mark, Panel
from clixdraw.diagram import SLIVER
from clixdraw.games.base import Figure
from clixdraw.geometry.surface import Box
from clixdraw.parsing.fields import Where


def is_in_view(panel: Panel, figure: Figure, view: Box) -> bool:
    """For a figure that stands on the map."""
    inner = view.grown(-SLIVER * panel.position.map.surface.unit)
    return Box(*_base(panel, figure).bounds).overlaps(inner)


def names_unplaced(panel: Panel) -> bool:
    """Whether a footnote names its figures, since it would otherwise show none of them."""
    position = panel.position
    return bool(position.figures) and not (position.placed or panel.ask) and panel.footnotes


def shows_figure(panel: Panel, figure: Figure) -> bool:
    """Whether it is named, or is on the map and not cut off by a `view` that the author chose."""
    if figure.at is None:
        return names_unplaced(panel)
    return not isinstance(panel.view, Box) or is_in_view(panel, figure, panel.view)


def shows_mark(panel: Panel, mark: Mark) -> bool:
    """Whether the panel has the figures that it names, and a chosen `view` does not cut it off."""
    if not mark.figures <= {figure.name for figure in panel.position.figures}:
        return False
    if not isinstance(panel.view, Box):
        return True
    if mark.kind == "ghost":
        ghost = panel.position.figure(mark.text).but(at=mark.where[0].places[0])
        return is_in_view(panel, ghost, panel.view)
    stops = shapely.GeometryCollection([_shape(panel, where) for where in mark.where])
    ground = stops.convex_hull if len(mark.where) > 1 else stops
    inner = panel.view.grown(-0.01 * panel.position.map.surface.unit)
    return bool(ground.intersects(inner.shape))


def _shape(panel: Panel, where: Where) -> BaseGeometry:
    surface = panel.position.map.surface
    if where.figure is None:
        covered: BaseGeometry = surface.cover(where.places)
        return covered
    figure = panel.position.figure(where.figure)
    # The answer may put a figure that has no place yet anywhere.
    return surface.bounds.shape if figure.at is None else _base(panel, figure)


def _base(panel: Panel, figure: Figure) -> BaseGeometry:
    return panel.game.token(figure, panel.position).shape
