"""The pieces that several questions' pictures share."""

from collections.abc import Iterable, Iterator

import shapely

from clixdraw.diagram import LAST_STEP, Item, Stroke
from clixdraw.games.heroscape.figures import Figure, Position
from clixdraw.games.heroscape.rules.contact import contact, engaged_with
from clixdraw.geometry import hex


def details(figure: Figure, **values: int | None) -> str:
    """What the legend says of a figure: its Height, and the card values that were asked about."""
    known = {"height": figure.height, **values}
    return ", ".join(f"{key.capitalize()} {n}" for key, n in known.items() if n is not None)


def between(start: hex.Place, end: hex.Place, gap: float) -> shapely.LineString:
    """The line between two centres, less a length at each end."""
    line = shapely.LineString([hex.centre(start), hex.centre(end)])
    return shapely.LineString([line.interpolate(gap), line.interpolate(line.length - gap)])


def links(position: Position, figures: Iterable[Figure]) -> Iterator[Item]:
    """A bar from each of these figures to each enemy that it is engaged with."""
    contacts = (
        contact(position, figure, enemy)
        for figure in figures
        for enemy in engaged_with(position, figure)
    )
    for near, far in sorted({tuple(sorted(touch[:2])) for touch in contacts}):
        yield link(near, far)


def link(near: hex.Place, far: hex.Place) -> Item:
    return Stroke(between(near, far, 0.41), role="hex-engaged", legend="Engaged")


def ring(places: Iterable[hex.Place], role: str, legend: str) -> Item:
    shape = hex.cover(places).buffer(-0.2).buffer(0.17)
    return Stroke(shape.boundary, role=role, legend=legend, step=LAST_STEP)
