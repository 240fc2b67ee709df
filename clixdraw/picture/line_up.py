"""A board that has figures and no map, such as imported dials: the figures, side by side."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.board import Board
from clixdraw.diagram import Token
from clixdraw.geometry.surface import Box, Tick
from clixdraw.picture.in_view import names_unplaced
from clixdraw.picture.sketch import Sketch
from clixdraw.record import Record, replace
from clixdraw.wording import joined, sentence

_ACROSS = 8
_RADIUS = 0.45


class _Blank(Record):
    """A surface with no floor, grid or coordinates."""

    bounds: Box
    unit = 1.0
    floor = shapely.Polygon()

    def lines(self, view: Box) -> BaseGeometry:
        return shapely.LineString()

    def ticks(self, view: Box) -> tuple[list[Tick], list[Tick]]:
        return [], []


def lined_up(board: Board, one: Sketch) -> Sketch:
    """Any other sketch is returned as it is."""
    panel = one.panel
    if "map" in board.source or one.diagram.items or not names_unplaced(panel):
        return one
    figures = panel.position.figures
    tokens = tuple(
        Token(_base(index), figure.name, role="figure", team=figure.team)
        for index, figure in enumerate(figures)
    )
    bounds = Box(0, 0, _ACROSS, math.ceil(len(tokens) / _ACROSS))
    cards = tuple(sentence(joined(": ", it.name, panel.game.printed(it))) for it in figures)
    diagram = replace(
        one.diagram, surface=_Blank(bounds), view=bounds, items=tokens, folds=(), footnotes=cards
    )
    return replace(one, diagram=diagram, shows_map=False)


def _base(index: int) -> BaseGeometry:
    row, column = divmod(index, _ACROSS)
    return shapely.Point(column + 0.5, row + 0.5).buffer(_RADIUS)
