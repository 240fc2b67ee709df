"""Warcrow Adventures, as the rest of clixdraw sees it."""

from collections.abc import Callable, Iterable

from clixdraw.diagram import Item
from clixdraw.games.base import KeyFault
from clixdraw.games.interface import Game
from clixdraw.games.question import Questions
from clixdraw.games.warcrow.depiction import describe, draw_figure, draw_map
from clixdraw.games.warcrow.editions import EDITIONS, PREVIEW, Edition
from clixdraw.games.warcrow.figures import ENEMY, Figure
from clixdraw.games.warcrow.map import Map, Spaces
from clixdraw.games.warcrow.map_keys import MapKeys, lay_map
from clixdraw.games.warcrow.position import Position, settle
from clixdraw.geometry.surface import Box
from clixdraw.parsing.document import Node
from clixdraw.parsing.fields import MapSize
from clixdraw.parsing.notation import GridNotation


class Warcrow(Game[Position, Figure, Edition, Map, MapKeys, Spaces]):
    name = "warcrow"
    title = "Warcrow Adventures"
    editions = EDITIONS
    default_edition = format_1_edition = PREVIEW.name
    asks = Questions(
        f"{__package__}.questions",
        "move",
        "reach",
        "activation",
        "displace",
        "adjacent",
        "line",
        "sight",
        "turn",
    )

    position = Position
    figure = Figure
    map_keys = MapKeys
    size = MapSize
    teams = (ENEMY,)

    def default_size(self, edition: Edition) -> str:
        return "16x16"

    def surface(self, width: int, height: int) -> Spaces:
        return Spaces(width, height)

    def notation(self, surface: Spaces) -> GridNotation:
        return GridNotation(surface)

    def lay_map(self, keys: MapKeys, surface: Spaces, under: Map | None, node: Node) -> Map:
        return lay_map(keys, surface, under, node)

    def settle(self, position: Position, complain: Callable[[KeyFault], None]) -> Position:
        return settle(position, complain)

    def draw_map(self, position: Position) -> Iterable[Item]:
        return draw_map(position)

    def draw_figure(self, figure: Figure, position: Position) -> Iterable[Item]:
        return draw_figure(figure, position)

    def describe(self, position: Position, view: Box) -> str:
        return describe(position, view)


GAME = Warcrow()
