"""What lies on a map's cells, so far as it decides what a tap there can mean."""

from clixdraw.games.base import AnyPosition
from clixdraw.games.heroclix.map import Map as HeroClixMap
from clixdraw.games.heroscape.map import Map as HeroscapeMap
from clixdraw.geometry.cells import names
from clixdraw.web.written import Json


def grounds(position: AnyPosition) -> Json:
    """`objects` can be lifted or thrown, and on `closed` cells no figure can be imagined."""
    map = position.map
    if isinstance(map, HeroClixMap):
        objects = [{"name": piece.name, "at": names(piece.squares)} for piece in map.pieces]
        return {"objects": objects, "closed": names(map.blocking)}
    if isinstance(map, HeroscapeMap):
        closed = [cell for cell in map.surface.cells if not map.spaces(cell)]
        return {"objects": [], "closed": names(closed)}
    return {"objects": [], "closed": []}
