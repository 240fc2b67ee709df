"""Warcrow Adventures, as the rest of clixdraw sees it."""

from clixdraw.games.interface import Game
from clixdraw.games.question import Questions
from clixdraw.games.warcrow.depiction import describe, draw_figure, draw_map, printed
from clixdraw.games.warcrow.editions import EDITIONS, PREVIEW, Edition
from clixdraw.games.warcrow.figures import ENEMY, Figure
from clixdraw.games.warcrow.map import Map, Spaces
from clixdraw.games.warcrow.map_keys import MapKeys, lay_map
from clixdraw.games.warcrow.position import Position, settle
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

    lay_map = staticmethod(lay_map)
    settle = staticmethod(settle)
    draw_map = staticmethod(draw_map)
    draw_figure = staticmethod(draw_figure)
    describe = staticmethod(describe)
    printed = staticmethod(printed)

    def default_size(self, edition: Edition) -> str:
        return "16x16"

    def surface(self, width: int, height: int) -> Spaces:
        return Spaces(width, height)

    def notation(self, surface: Spaces) -> GridNotation:
        return GridNotation(surface)


GAME = Warcrow()
