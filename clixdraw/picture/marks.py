"""The author's marks, as diagram items."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw import limits
from clixdraw.board import Mark, Panel
from clixdraw.diagram import Item, Label, Measure, Note, Region, Route, Stroke, Symbol, Token
from clixdraw.geometry.cells import Cell, Grid
from clixdraw.geometry.surface import XY, Surface
from clixdraw.parsing.fields import Where
from clixdraw.record import Record, replace


# A board's marks are drawn again in each of its panels.
@lru_cache(maxsize=2 * limits.MARKS)
def _cover(surface: Surface, places: tuple[Any, ...]) -> BaseGeometry:
    return surface.cover(places)


@lru_cache(maxsize=2 * limits.MARKS)
def _describe(surface: Surface, places: tuple[Any, ...]) -> str:
    return surface.describe(places)


class MarkDrawing(Record):
    """Draws marks on one panel, whose figures are `tokens`."""

    panel: Panel
    tokens: Mapping[str, Token]

    @property
    def surface(self) -> Surface:
        surface: Surface = self.panel.position.map.surface
        return surface

    def can_draw(self, mark: Mark) -> bool:
        """Not if it points at a figure that has no place on the map."""
        return all(where.figure is None or where.figure in self.tokens for where in mark.where)

    def draw(self, mark: Mark) -> Iterator[Item]:
        for item in self._items(mark):
            yield replace(item, color=mark.color, legend=mark.legend)

    def words(self, mark: Mark) -> str:
        """The mark, for alt text."""
        if mark.kind == "ghost":
            return f"An outline shows another place for {mark.text}."
        places = " to ".join(map(self._name, mark.where))
        said = mark.text or (mark.legend if self.panel.legend else "")
        what = f"{mark.kind.capitalize()} at {places}"
        return f"{what}: {said.rstrip('.')}." if said else f"{what}."

    def _items(self, mark: Mark) -> Iterator[Item]:
        where, unit = mark.where[0], self.surface.unit
        match mark.kind:
            case "note":
                yield from self._note(mark.text, where)
            case "label":
                yield Label(
                    mark.text, (self._centre(where),), where=self._name(where), role="label"
                )
            case "shade":
                shape = self._shape(where)
                yield Region(shape.buffer(0.09 * unit) if where.figure else shape, role="shade")
            case "ghost":
                yield self._ghost(mark)
            case _:
                yield from self._lines_and_signs(mark)

    def _lines_and_signs(self, mark: Mark) -> Iterator[Item]:
        match mark.kind:
            case "ring":
                yield Stroke(self._ring(mark.where[0]), role="ring")
            case "cross" | "tick":
                for at in self._spots(mark.where[0]):
                    yield Symbol("cross" if mark.kind == "cross" else "tick", at, role=mark.kind)
            case "arrow":
                yield Route(
                    tuple(map(self._centre, mark.where)),
                    text=mark.text,
                    dashed=mark.dashed,
                    role="arrow",
                )
            case "measure":
                start, end = self._nearest(*mark.where)
                ends = self.surface.centre(start), self.surface.centre(end)
                yield Measure(*ends, self.surface.measure(start, end), role="measure")

    def _note(self, text: str, where: Where) -> Iterator[Item]:
        if len(where.places) > 1:
            yield Region(self._shape(where), role="noted")
        yield Note(text, self._shape(where), self._name(where), role="note")

    def _ghost(self, mark: Mark) -> Token:
        position = self.panel.position
        figure = position.figure(mark.text).but(at=mark.where[0].places[0])
        token = self.panel.game.token(figure, position)
        team = None if mark.color else token.team
        return replace(token, role="ghost", team=team, pips=0, image=None)

    def _shape(self, where: Where) -> BaseGeometry:
        return (
            self.tokens[where.figure].shape if where.figure else _cover(self.surface, where.places)
        )

    def _name(self, where: Where) -> str:
        return where.figure or _describe(self.surface, where.places)

    def _centre(self, where: Where) -> XY:
        shape = self._shape(where)
        point = shape.centroid if shape.contains(shape.centroid) else shape.point_on_surface()
        return round(point.x, 6), round(point.y, 6)

    def _ring(self, where: Where) -> BaseGeometry:
        unit, shape = self.surface.unit, self._shape(where)
        if where.figure:
            return shape.buffer(0.08 * unit).boundary
        rounded = shape.buffer(-0.47 * unit).buffer(0.42 * unit, quad_segs=12)
        return (shape if rounded.is_empty else rounded).boundary

    def _spots(self, where: Where) -> list[XY]:
        if where.figure:
            _, top, right, _ = self._shape(where).bounds
            return [(right - 0.1 * self.surface.unit, top + 0.1 * self.surface.unit)]
        return [self.surface.centre(place) for place in where.places]

    def _nearest(self, start: Where, end: Where) -> tuple[Any, Any]:
        """The two places to measure between: for big bases, their nearest cells."""
        pairs = [(a, b) for a in self._places(start) for b in self._places(end)]
        centre = self.surface.centre
        return min(pairs, key=lambda pair: shapely.LineString(list(map(centre, pair))).length)

    def _places(self, where: Where) -> tuple[Any, ...]:
        if where.figure is None:
            return where.places
        if not isinstance(self.surface, Grid):
            return (self.panel.position.figure(where.figure).at,)
        cells: tuple[Cell, ...] = self.surface.cells
        inside = shapely.contains_xy(self._shape(where), list(map(self.surface.centre, cells)))
        return tuple(cell for cell, is_in in zip(cells, inside, strict=True) if is_in)
