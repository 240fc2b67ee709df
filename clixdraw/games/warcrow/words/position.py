"""A position in words, for alt text."""

from clixdraw.games.warcrow.figures import Position
from clixdraw.games.warcrow.words.phrases import tile
from clixdraw.geometry.cells import spoken
from clixdraw.wording import capital, listed

_MOST_LISTED = 24


def describe(position: Position) -> str:
    map = position.map
    features = [f"{tile(name)} on {spoken(spaces)}" for name, spaces in map.tiles.items()]
    features += [f"obstacles on {spoken(map.obstacles)}"] * bool(map.obstacles)
    for kind in sorted(set(map.edges.values())):
        edges = sorted(edge for edge in map.edges if map.edges[edge] == kind)
        features.append(f"{kind} at {listed(edges, most=4)}")
    figures = [
        f"{figure.name} ({'Enemy' if figure.is_enemy else 'Character'}) on {spoken(figure.spaces)}"
        for figure in position.placed
    ]
    sentences = [
        f"A board {map.surface.columns} spaces by {map.surface.rows}",
        *(listed(things, most=_MOST_LISTED) for things in (features, figures)),
    ]
    return " ".join(f"{capital(text)}." for text in sentences if text)
