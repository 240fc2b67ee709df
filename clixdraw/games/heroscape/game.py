"""Heroscape, as the rest of clixdraw sees it."""

from clixdraw.diagram import Diagram
from clixdraw.games.heroscape.depiction import describe, printed
from clixdraw.games.heroscape.depiction.above import draw_figure, draw_map
from clixdraw.games.heroscape.editions import EDITIONS, Edition
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.map_keys import MapKeys, lay_map
from clixdraw.games.heroscape.notation import HexNotation
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.settling import settle
from clixdraw.games.importing import Imported
from clixdraw.games.interface import Game
from clixdraw.games.question import Questions
from clixdraw.geometry.hex import HexGrid
from clixdraw.parsing.fields import MapSize


class Heroscape(Game[Position, Figure, Edition, Map, MapKeys, HexGrid]):
    name = "heroscape"
    title = "Heroscape"
    editions = EDITIONS
    default_edition = "2024"
    format_1_edition = "classic"
    asks = Questions(
        f"{__package__}.questions",
        "move",
        "reach",
        "adjacent",
        "line",
        "sight",
        "attack",
        "within",
        "place",
        "turn",
    )

    cameras = (
        "south",
        "south-west",
        "west",
        "north-west",
        "north",
        "north-east",
        "east",
        "south-east",
    )

    position = Position
    figure = Figure
    map_keys = MapKeys
    size = MapSize

    lay_map = staticmethod(lay_map)
    settle = staticmethod(settle)
    draw_map = staticmethod(draw_map)
    draw_figure = staticmethod(draw_figure)
    describe = staticmethod(describe)
    printed = staticmethod(printed)

    def default_size(self, edition: Edition) -> str:
        return "12x10"

    def surface(self, width: int, height: int) -> HexGrid:
        return HexGrid(width, height)

    def notation(self, surface: HexGrid) -> HexNotation:
        return HexNotation(surface)

    def import_map(self, data: bytes) -> Imported | None:
        from clixdraw.games.heroscape.importers import import_map

        return import_map(data)

    def from_camera(self, diagram: Diagram, position: Position, camera: str) -> Diagram:
        from clixdraw.games.heroscape.depiction.camera.view import from_camera

        return from_camera(diagram, position, camera)


GAME = Heroscape()
