"""Setting up, in a picture."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from clixdraw.diagram import LAST_STEP, Inset, Item, Label, Region, Symbol
from clixdraw.games.heroclix.depiction import token
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.rules.setup.areas import Area
from clixdraw.games.heroclix.rules.setup.forces import Force, SetupFinding
from clixdraw.games.question import Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.bases import shape_name
from clixdraw.games.squares.pictures import rings
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import centre, cover
from clixdraw.geometry.surface import XY, Box
from clixdraw.record import replace
from clixdraw.wording import capital, listed

_INSET_WIDTH = 16


def illustrate_setup(finding: SetupFinding) -> Illustration:
    position, forces = finding.position, finding.forces
    playing = [force for force in forces if force.everyone] or forces
    items: list[Item] = []
    for force in forces:
        items += _force(finding, force, focus=force in playing)
    if finding.shows_objects and finding.object_squares:
        legend = "Where special objects may go"
        shape = cover(finding.object_squares)
        items.append(
            Region(
                shape, only_whole=True, role="objects", legend=legend, focus=False, step=LAST_STEP
            )
        )
    waiting = [figure for force in forces for figure in force.waiting]
    insets = [
        _off_map_inset("Still to place", waiting, is_out=False),
        _off_map_inset("Knocked out", finding.knocked_out, is_out=True),
    ]
    return Illustration(
        items=items,
        insets=[inset for inset in insets if inset],
        footnotes=list(_orders(finding)),
        position=position.without(*(f.name for force in forces for f in force.placed)),
    )


def _force(finding: SetupFinding, force: Force, *, focus: bool) -> Iterator[Item]:
    area, steps = force.area, finding.steps
    printed, additions = area.on_map(0), finding.additions(force)
    if force.team in finding.position.map.starts:
        yield Region(cover(printed), role="start-outline", focus=focus)
    else:
        yield Region(cover(printed), role="start", legend="Starting edge", focus=focus)
    for number, addition in enumerate(additions, 1):
        squares = {area.seat.on_map(at) for block in addition.blocks for at in block}
        yield Region(
            cover(squares), role="added", legend="Added for setup", focus=focus, step=number
        )
    yield from _addition_labels(finding, force)

    seat = capital(force.team)
    if force is finding.forces[0] and len(finding.forces) > 1:
        seat += ", first player"
    yield Label(
        seat,
        tuple(_seat_spots(area, steps)),
        optional=True,
        role="seat",
        team=force.team,
        focus=False,
    )

    yield from _bases(finding, force)
    for breach in force.breaches:
        legend = "Outside the area" if breach.code == Reason.OUTSIDE else "Could be better filled"
        yield from rings((obstacle.at for obstacle in breach.obstacles), "fault", legend)


def _bases(finding: SetupFinding, force: Force) -> Iterator[Item]:
    """Each appears with the addition that makes room for it, and keeps a name that is its own."""
    area, numbers = force.area, _numbers(finding, force)
    copies = _copies(numbers)
    for figure in force.placed:
        needs = max(area.added_at.get(at, 0) for at in area.seat.own_block(figure.squares))
        step = 0 if figure.name in force.in_printed else min(finding.steps, needs)
        base = replace(token(figure), step=step)
        if figure.name in copies and figure.label is None:
            base = replace(base, label=str(numbers[figure.name]), listed=False)
        yield base


def _numbers(finding: SetupFinding, force: Force) -> dict[str, int]:
    """The order of placing, for the figures that the board does not itself put on a square."""
    names = (f.name for f in force.placed if finding.position.figure(f.name).at is None)
    return {name: number for number, name in enumerate(names, 1)}


def _copies(names: Collection[str]) -> set[str]:
    """Those like Drone 1 and Drone 2 that go down in a run, which are shown by number."""
    runs = [list(run) for _, run in groupby(names, _family)]
    return {name for run in runs if len(run) > 1 for name in run}


def _addition_labels(finding: SetupFinding, force: Force) -> Iterator[Label]:
    """In front of the columns where that ground is nobody's; otherwise on the additions."""
    seat, additions = force.area.seat, finding.additions(force)
    taken = {at for other in finding.forces for at in other.area.on_map(finding.steps)}
    ahead = [step.column.last.shifted(0, 1) for step in additions if step.column]
    has_room = all(at in seat.extent and seat.on_map(at) not in taken for at in ahead)
    covered = {at for figure in force.placed for at in figure.squares}
    for number, addition in enumerate(additions, 1):
        squares = [seat.on_map(at) for at in addition.blocks[0]][::-1]
        squares.sort(key=lambda at: at in covered)
        if addition.column and has_room:
            squares = [seat.on_map(addition.column.last.shifted(0, 1))]
        spots = tuple(map(centre, squares))
        yield Label(
            f"+{number}",
            spots,
            optional=True,
            on_figures=True,
            role="added-text",
            focus=False,
            step=number,
        )


def _seat_spots(area: Area, steps: int) -> Iterator[XY]:
    printed, front = Rect.around(area.printed), Rect.around(area.squares(steps)).last.row + 1
    # Words lie across the page, so at a side seat they need a square more of room.
    nearest = front + 1 if area.seat.is_sideways else front
    for row in range(nearest, min(front + 4, area.seat.extent.height)):
        ends = [
            centre(area.seat.on_map(Cell(column, row)))
            for column in (printed.left, printed.last.column)
        ]
        yield (ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2


def _orders(finding: SetupFinding) -> Iterator[str]:
    """`Blue’s order of placing: 1 Truck, 2–4 Brute and 5 Bike.`"""
    for force in finding.forces:
        numbers, entries = _numbers(finding, force), []
        for family, group in groupby(numbers, _family):
            first, *others = group
            if others:
                entries.append(f"{numbers[first]}–{numbers[others[-1]]} {family}")
            else:
                entries.append(f"{numbers[first]} {first}")
        # The order decides who gets the printed area, and explains the numbers on copies.
        if _copies(numbers) or (force.need and len(numbers) > 1):
            yield f"{capital(force.team)}’s order of placing: {listed(entries, most=20)}."


def _family(name: str) -> str:
    """`Drone` for Drone 1, Drone 2 and so on."""
    return name.rstrip("0123456789").strip()


def _off_map_inset(title: str, figures: Sequence[Figure], *, is_out: bool) -> Inset | None:
    """Bases that are not on the map, laid out in rows."""
    items: list[Item] = []
    x = y = width = depth = 0
    for figure in figures:
        short, long = sorted(figure.sides)
        if x + long > _INSET_WIDTH:
            x, y = 0, depth
        base = token(figure.but(at=Rect(x, y, long, short)))
        detail = f"{shape_name(figure.sides)}, knocked out" if is_out else ""
        items.append(replace(base, detail=detail))
        if is_out:
            items.append(Symbol("cross", (x + long - 0.24, y + 0.24), 0.3, role="cross"))
        x += long
        width, depth = max(width, x), max(depth, y + short)
    return Inset(title, Box(0, 0, width, depth), tuple(items), to_scale=True) if items else None
