"""A position as diagram items, and in words for alt text."""

from collections.abc import Iterator

from clixdraw.diagram import Item, Label, Region, Stroke
from clixdraw.games.squares.evidence import Kind
from clixdraw.games.warcrow.figures import Figure
from clixdraw.games.warcrow.map import Map, tile
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.rules.tiles import joins
from clixdraw.geometry.cells import reading_order, spoken
from clixdraw.geometry.square import base_shape, centre, cover, edge_lines
from clixdraw.geometry.surface import Box
from clixdraw.wording import capital, listed, paragraph

_EDGE_ROLES = {Kind.WALL: "wall", Kind.CLOSED_DOOR: "door", Kind.OPEN_DOOR: "open-door"}
_MOST_LISTED = 24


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


def describe(position: Position, view: Box) -> str:
    map, grid = position.map, position.map.surface
    areas = {tile(name): spaces for name, spaces in map.tiles.items()} | {
        "obstacles": map.obstacles
    }
    shown = {what: grid.in_view(spaces, view) for what, spaces in areas.items()}
    features = [f"{what} on {spoken(spaces)}" for what, spaces in shown.items() if spaces]
    edges = grid.edges_in_view(map.edges, view)
    for kind in sorted({map.edges[edge] for edge in edges}):
        features.append(f"{kind} at {listed((e for e in edges if map.edges[e] == kind), most=4)}")
    figures = [
        f"{figure.name} ({'Enemy' if figure.is_enemy else 'Character'}) on {spoken(figure.spaces)}"
        for figure in position.placed
    ]
    return paragraph(
        f"A board {map.surface.columns} spaces by {map.surface.rows}",
        listed(features, most=_MOST_LISTED),
        listed(figures, most=_MOST_LISTED),
    )


def printed(figure: Figure) -> str:
    return "" if figure.speed is None else f"Movement {figure.speed}"
