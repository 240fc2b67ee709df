"""The pieces that several questions' pictures share."""

from collections.abc import Iterable, Iterator, Sequence, Set

import shapely

from clixdraw.diagram import LAST_STEP, Item, Label, Region, Stroke, Symbol, Token
from clixdraw.games.heroscape.depiction import details
from clixdraw.games.heroscape.depiction.above import base
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.position import Position, Stance
from clixdraw.games.heroscape.rules.aim import Aim
from clixdraw.games.heroscape.rules.contact import Apart, contact, engaged_with
from clixdraw.games.heroscape.rules.mover import Mover
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Place, Space, anchors, between, centre, cover
from clixdraw.record import Record


def segment(start: Place, end: Place, gap: float) -> shapely.LineString:
    """The line between two centres, less a length at each end."""
    line = shapely.LineString([centre(start), centre(end)])
    return shapely.LineString([line.interpolate(gap), line.interpolate(line.length - gap)])


def links(position: Position, figures: Iterable[Figure]) -> Iterator[Item]:
    """A bar from each of these figures to each enemy that it is engaged with."""
    contacts = (
        contact(position, figure, enemy)
        for figure in figures
        for enemy in engaged_with(position, figure)
    )
    for near, far in sorted({tuple(sorted((touch.near, touch.far))) for touch in contacts}):
        if near.hex != far.hex:
            yield link(near, far)


def link(near: Space, far: Space) -> Item:
    return Stroke(
        segment(near, far, 0.41), role="hex-engaged", legend="Engaged", anchors=anchors([near, far])
    )


def contact_sign(aim: Aim) -> Item:
    """Whether two figures are adjacent."""
    near, far, apart = aim.contact.near, aim.contact.far, aim.contact.apart
    if aim.is_engaged and near.hex != far.hex:
        return link(near, far)
    if apart is Apart.DISTANCE:
        return Stroke(segment(near, far, 0.45), role="line-blocked", anchors=anchors([near, far]))
    at, on = between(near, far), anchors([max(near, far, key=lambda space: space.level)])
    if apart:
        return Symbol("cross", at, 0.28, role="cross", anchors=on)
    return Symbol("tick", at, 0.3, role="tick", anchors=on)


def ring(places: Sequence[Place], role: str, legend: str) -> Item:
    shape = cover(places).buffer(-0.2).buffer(0.17)
    on = anchors(place for place in places if isinstance(place, Space))
    return Stroke(shape.boundary, role=role, legend=legend, step=LAST_STEP, anchors=on)


def movers(mover: Mover, *others: str) -> dict[str, str]:
    """The figures that a move's picture takes in, with what the legend says of each."""
    figure = mover.figure
    own = details(figure, move=mover.speed)
    return {figure.name: own, **dict.fromkeys([*mover.engaging(mover.start), *others], "")}


def pair(aim: Aim) -> dict[str, str]:
    return {figure.name: details(figure) for figure in (aim.figure, aim.target)}


def ghost(stance: Stance, *, legend: str, role: str = "ghost") -> Token:
    """The outline of a base, where no figure stands yet."""
    return Token(base(stance), "", role=role, legend=legend, anchors=anchors(stance))


def narrows(figure: Figure) -> Iterator[Item]:
    if figure.too_narrow:
        legend = f"Too narrow for {figure.name}"
        yield Region(cover(figure.too_narrow), role="hex-narrow", legend=legend, focus=False)


def imagined_ghost(aim: Aim, legend: str = "The place in question") -> list[Item]:
    if not aim.is_imagined:
        return []
    return [ghost(aim.position.stance(aim.target), legend=legend)]


def pointer(aim: Aim, role: str) -> list[Item]:
    """An arrow from the figure to its target."""
    near, far = aim.contact.near, aim.contact.far
    if near.hex == far.hex:
        return []
    return [Stroke(segment(near, far, 0.3), arrow=True, role=role, anchors=anchors([near, far]))]


def counted_range(aim: Aim, reach: int | None, least: int = 2) -> Iterator[Item]:
    """The spaces that range is counted along, each with its number, if there are `least`."""
    counted = (aim.count or [])[1:]
    if len(counted) < least:
        return
    yield Region(cover(counted), role="crossed", legend="Range, as counted")
    taken = {space.hex for space in aim.position.occupants}
    for number, cell in enumerate(counted, 1):
        x, y = centre(cell)
        is_beyond = reach is not None and number > reach
        is_taken = cell in taken or cell in aim.hexes or cell in aim.position.map.obstacles
        yield Label(
            str(number),
            ((x, y - 0.4), (x, y + 0.4), (x, y + 0.55)) if is_taken else ((x, y),),
            where=str(cell),
            on_figures=True,
            role="hex-count-fault" if is_beyond else "hex-count",
            step=number,
        )


class Area(Record):
    spaces: Set[Space]
    role: str
    legend: str


def shaded(areas: Iterable[Area]) -> Iterator[Region]:
    """The areas of an answer. From above, a hex that is in several belongs to the first."""
    taken: set[Cell] = set()
    for area in areas:
        if area.spaces:
            hexes = {space.hex for space in area.spaces} - taken
            taken |= hexes
            on = anchors(sorted(area.spaces))
            yield Region(
                cover(hexes), role=area.role, legend=area.legend, is_answer=True, anchors=on
            )
