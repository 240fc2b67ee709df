"""The tiles with what stands on them, and the miniatures."""

from collections.abc import Iterator

from clixdraw.diagram import Item, Label, Region, Stroke
from clixdraw.games.warcrow.figures import Figure, Position
from clixdraw.games.warcrow.map import Map
from clixdraw.games.warcrow.rules.tiles import joins
from clixdraw.games.warcrow.words.phrases import tile
from clixdraw.geometry.cells import reading_order
from clixdraw.geometry.square import base_shape, centre, cover, edge_lines
from clixdraw.wording import capital

_EDGE_ROLES = {"wall": "wall", "closed door": "door", "open door": "open-door"}


def draw_map(position: Position) -> Iterator[Item]:
    map = position.map
    yield from _tiles(map)
    if obstacles := map.obstacles - map.surface.gaps:
        yield Region(cover(obstacles), role="blocking", legend="Obstacle")
    for kind, role in _EDGE_ROLES.items():
        if edges := [edge for edge, its_kind in map.edges.items() if its_kind == kind]:
            yield Stroke(edge_lines(edges), role=role, legend=capital(kind))


def _tiles(map: Map) -> Iterator[Item]:
    """Each is a card with rounded corners, shaded unlike its neighbours where two shades allow."""
    shaded: set[str] = set()
    for name, spaces in map.tiles.items():
        if shaded.isdisjoint(joins(map, name)):
            shaded.add(name)
        card = cover(spaces).buffer(-0.2, join_style="mitre").buffer(0.17)
        yield Region(card, role="tile" if name in shaded else "tile-pale")
        # Between two spaces a name has more room, so those spots come first.
        free = reading_order(spaces - map.obstacles)
        wide = [(at.column + 1.0, at.row + 0.24) for at in free if at.shifted(1, 0) in spaces]
        spots = (*wide, *(centre(at) for at in free))
        yield Label(capital(tile(name)), spots, optional=True, role="tile-name", focus=False)


def draw_figure(figure: Figure, position: Position) -> Iterator[Item]:
    yield figure.token(base_shape(figure.spaces))


def movement(figure: Figure) -> str:
    """What the legend says of a Character."""
    return "" if figure.speed is None else f"Movement {figure.speed}"
