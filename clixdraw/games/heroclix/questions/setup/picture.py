"""Setting up, in a picture: who stands where, what was added, and what stops the growth."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from clixdraw.diagram import LAST_STEP, Inset, Item, Label, Region, Symbol
from clixdraw.games.heroclix.depiction import token
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.questions.setup.labels import growth_labels, seat_label
from clixdraw.games.heroclix.rules.setup.forces import Force, SetupFinding
from clixdraw.games.question import Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.pictures import rings
from clixdraw.geometry.cells import Edge, Rect, reading_order
from clixdraw.geometry.square import centre, cover
from clixdraw.geometry.surface import Box
from clixdraw.record import replace
from clixdraw.wording import capital, count, listed

_INSET_WIDTH = 16


def illustrate_setup(finding: SetupFinding) -> Illustration:
    position, forces = finding.position, finding.forces
    playing = [force for force in forces if force.everyone] or forces
    items: list[Item] = []
    asked: list[Item] = []
    for force in forces:
        printed = _printed_area(finding, force, focus=force in playing)
        asked += [printed, seat_label(finding, force, steps=0)]
        # An area that is in the way of the growth must be seen, even if it is empty.
        focus = force in playing or not finding.overlap.isdisjoint(force.area.with_refused)
        items += [replace(printed, focus=focus), *_growth(finding, force, focus=focus)]
        if force in playing or len(forces) == 2:
            items += growth_labels(finding, force)
        items.append(seat_label(finding, force, finding.steps))
        items += [*_bases(finding, force), *_breach_signs(finding, force)]
    if finding.overlap:
        shape, legend = cover(finding.overlap), "Where any more growth would overlap"
        items.append(Region(shape, role="fault-area", legend=legend, step=LAST_STEP))
    waiting = [figure for force in forces for figure in force.waiting]
    unplaced = [it for it in position.figures if it.at is None and not it.is_bystander]
    return Illustration(
        items=[*items, *_object_zone(finding)],
        asked=asked,
        insets=[
            *_beside("Still to place", waiting),
            *_beside("Knocked out", finding.knocked_out, is_out=True),
        ],
        asked_insets=list(_beside("To place", unplaced)),
        footnotes=list(_orders(finding)),
        position=position.without(*(f.name for force in forces for f in force.placed)),
    )


def _printed_area(finding: SetupFinding, force: Force, *, focus: bool) -> Region:
    shape = cover(force.area.on_map(0))
    if force.team in finding.position.map.starts:
        return Region(shape, role="start-outline", focus=focus)
    return Region(shape, role="start", legend="Starting edge", focus=focus)


def _growth(finding: SetupFinding, force: Force, *, focus: bool) -> Iterator[Item]:
    """Each addition in its turn, and one outline round the area that they make."""
    area, additions = force.area, finding.additions(force)
    for number, addition in enumerate(additions, 1):
        shape = cover(area.seat.on_map(at) for block in addition.blocks for at in block)
        yield Region(shape, role="added", legend="Added for setup", focus=focus, step=number)
    if additions:
        grown = cover(area.on_map(finding.steps))
        yield Region(grown, role="grown", focus=focus, step=len(additions))


def _bases(finding: SetupFinding, force: Force) -> Iterator[Item]:
    """Each appears with the addition that makes room for it."""
    area = force.area
    for figure in force.placed:
        needs = max(area.added_at.get(at, 0) for at in area.seat.own_block(figure.squares))
        step = 0 if figure.name in force.in_printed else min(finding.steps, needs)
        yield replace(token(figure), step=step)


def _breach_signs(finding: SetupFinding, force: Force) -> Iterator[Item]:
    for breach in force.breaches:
        if breach.code == Reason.OUTSIDE:
            for name in breach.figures:
                yield from rings(finding.position.figure(name).squares, "fault", "Leaves the area")
        else:
            shape = cover(it.at for it in breach.obstacles if not isinstance(it.at, Edge))
            yield Region(shape, role="fault-area", legend="Could be better filled", step=LAST_STEP)


def _object_zone(finding: SetupFinding) -> Iterator[Item]:
    """If it was not asked for, it is shown only where the view happens to hold all of it."""
    if finding.shows_objects is False or not finding.object_squares:
        return
    is_asked, shape = bool(finding.shows_objects), cover(finding.object_squares)
    legend = f"For special objects: {count(finding.object_distance, 'square')} from every area"
    middle = shape.representative_point()
    spots = ((middle.x, middle.y), *map(centre, reading_order(finding.object_squares)))
    for item in (
        Region(shape, role="objects", legend=legend),
        Label("Special objects may go here", spots, optional=True, role="objects"),
    ):
        yield replace(item, focus=is_asked, only_with=None if is_asked else shape, step=LAST_STEP)


def _orders(finding: SetupFinding) -> Iterator[str]:
    """The order decides who gets the printed area. It is the same at every step."""
    for force in finding.forces:
        everyone = (*force.placed, *force.waiting)
        free = (it.name for it in everyone if finding.position.figure(it.name).at is None)
        runs = [(family, list(names)) for family, names in groupby(free, _family)]
        order = (f"{family} ×{len(it)}" if len(it) > 1 else it[0] for family, it in runs)
        if force.need and len(runs) > 1:
            yield f"{capital(force.team)}’s order of placing: {listed(order, most=20)}."


def _family(name: str) -> str:
    """`Drone` for Drone 1, Drone 2 and so on."""
    return name.rstrip("0123456789").strip()


def _beside(title: str, figures: Sequence[Figure], *, is_out: bool = False) -> Iterator[Inset]:
    """Bases that are not on the map, laid out in rows."""
    items: list[Item] = []
    x = y = width = depth = 0
    for figure in figures:
        short, long = sorted(figure.sides)
        if x + long > _INSET_WIDTH:
            x, y = 0, depth
        items.append(token(figure.but(at=Rect(x, y, long, short))))
        if is_out:
            items.append(Symbol("cross", (x + long - 0.24, y + 0.24), 0.3, role="cross"))
        x += long
        width, depth = max(width, x), max(depth, y + short)
    if items:
        yield Inset(title, Box(0, 0, width, depth), tuple(items), to_scale=True)
