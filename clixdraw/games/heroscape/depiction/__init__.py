"""A position in words, for alt text. The other modules here draw it."""

from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.kinds import Terrain, called
from clixdraw.games.heroscape.position import Position
from clixdraw.geometry.cells import Cell, Edge, spoken
from clixdraw.geometry.surface import Box
from clixdraw.wording import clauses, count, joined, listed, paragraph


def describe(position: Position, view: Box) -> str:
    map, grid = position.map, position.map.surface
    ground: dict[str, list[Cell]] = {}
    for cell, terrain in map.terrain.items():
        kind = "no tile" if terrain is Terrain.EMPTY else called(terrain)
        ground.setdefault(kind, []).append(cell)
    for cell, level in map.levels.items():
        ground.setdefault(f"level {level}", []).append(cell)
    for cell, decks in map.decks.items():
        ground.setdefault(f"an overhang at level {decks[-1].level}", []).append(cell)
    for cell, obstacles in map.obstacles.items():
        ground.setdefault(called(obstacles[0].kind), []).append(cell)
    walls: dict[str, list[Edge]] = {}
    for edge in grid.edges_in_view(map.walls, view):
        walls.setdefault(called(map.walls[edge][0].kind), []).append(edge)
    areas = [
        *sorted(ground.items()),
        *((f"{team}’s start zone", zone) for team, zone in map.starts.items()),
    ]
    shown = [(what, grid.in_view(hexes, view)) for what, hexes in areas]
    glyphs = [each for each in map.glyph_on.items() if grid.in_view([each[0].hex], view)]
    features = [
        *(f"{what} on {spoken(hexes)}" for what, hexes in shown if hexes),
        *(f"{kind} at {listed(edges, most=4)}" for kind, edges in walls.items()),
        *(f"a glyph ({name}) on {map.spoken(space)}" for space, name in glyphs),
    ]
    figures = [
        f"{figure.name} ({figure.team} team, Height {figure.height}) is on "
        + map.spoken(*position.stance(figure))
        for figure in position.placed
    ]
    size = f"A map {count(map.surface.columns, 'hex', 'hexes')} by {map.surface.rows}"
    return paragraph(size, "; ".join(features), clauses(figures, "figure"))


def details(figure: Figure, **values: int | None) -> str:
    """What the legend says of a figure: its Height, the values asked about, and its powers."""
    known = {"height": figure.height, **values}
    numbers = [f"{key.capitalize()} {n}" for key, n in known.items() if n is not None]
    return ", ".join([*numbers, *(power.printed for power in figure.powers)])


def printed(figure: Figure) -> str:
    values = {"move": figure.speed, "range": figure.range, "attack": figure.attack}
    card = details(figure, **values, defense=figure.defense, life=figure.life)
    return joined(", ", figure.size, card)
