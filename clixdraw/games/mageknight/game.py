"""Mage Knight, as the rest of clixdraw sees it."""

from typing import Any

from clixdraw.games.interface import Game
from clixdraw.games.mageknight.depiction import describe, draw_figure, draw_map, printed
from clixdraw.games.mageknight.editions import EDITIONS, Edition
from clixdraw.games.mageknight.figures import Figure
from clixdraw.games.mageknight.map import Map
from clixdraw.games.mageknight.map_keys import MapKeys, lay_map
from clixdraw.games.mageknight.notation import TableNotation, TableSize
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.settling import located, settle
from clixdraw.games.question import Questions
from clixdraw.geometry.table import Table


class MageKnight(Game[Position, Figure, Edition, Map, MapKeys, Table]):
    name = "mageknight"
    title = "Mage Knight"
    editions = EDITIONS
    default_edition = format_1_edition = "unlimited"
    asks = Questions(
        f"{__package__}.questions",
        "formation",
        "attack",
        "move",
        "reach",
        "adjacent",
        "line",
        "turn",
    )

    position = Position
    figure = Figure
    map_keys = MapKeys
    size = TableSize

    lay_map = staticmethod(lay_map)
    settle = staticmethod(settle)
    locate = staticmethod(located)
    draw_map = staticmethod(draw_map)
    draw_figure = staticmethod(draw_figure)
    describe = staticmethod(describe)
    printed = staticmethod(printed)

    def default_size(self, edition: Edition) -> str:
        return "36x36"

    def surface(self, width: float, height: float) -> Table:
        return Table(width, height)

    def notation(self, surface: Table) -> TableNotation:
        return TableNotation(surface)

    def settled_keys(self, figure: Figure) -> dict[str, Any]:
        return {} if figure.at is None else {"at": list(figure.dot), "facing": figure.heading}


GAME = MageKnight()
