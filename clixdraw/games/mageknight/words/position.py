"""A position in words, for alt text."""

from clixdraw.games.mageknight.figures import Figure, Position
from clixdraw.games.mageknight.map import TERRAINS
from clixdraw.games.mageknight.words.move import direction
from clixdraw.games.mageknight.words.phrases import titled
from clixdraw.wording import capital, clauses


def describe(position: Position) -> str:
    table = position.map.surface
    features = [
        f"{name} in {table.describe(piece.shape for piece in pieces)}"
        for kind, name in TERRAINS.items()
        if (pieces := position.map.pieces(kind))
    ]
    figures = [_figure(figure) for figure in position.placed]
    size = f"A table {table.width:g} by {table.depth:g} inches"
    sentences = (size, "; ".join(features), clauses(figures, "figure"))
    return " ".join(f"{capital(text)}." for text in sentences if text)


def _figure(figure: Figure) -> str:
    traits = [f"{figure.team} team", *map(titled, figure.factions), *["mounted"] * figure.mounted]
    where = f"is at {figure.dot}, facing {direction(figure.heading)}"
    return f"{figure.name} ({', '.join(traits)}) {where}"
