"""A move in a picture."""

from collections.abc import Iterator

from clixdraw.diagram import LAST_STEP, Badge, Item, Measure, Region, Stroke, Symbol, Token
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.questions.common.pictures import ghost
from clixdraw.games.heroclix.questions.moving.common import (
    mover_details,
    opponent_details,
    walk_signs,
)
from clixdraw.games.heroclix.rules.moving.carrying import CarryBreach, CarryFailure, places_beside
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding
from clixdraw.games.heroclix.rules.moving.handling import HandlingBreach, HandlingFailure
from clixdraw.games.question import Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.pictures import asked_end, between, rings
from clixdraw.geometry import square
from clixdraw.geometry.cells import Rect
from clixdraw.geometry.square import centre, cover
from clixdraw.record import replace
from clixdraw.wording import count


def illustrate_move(finding: MoveFinding) -> Illustration:
    figure, path = finding.figure, finding.path
    items = list(_set_down_area(finding))
    if figure.is_big or len(path) == 1 or finding.unloading.set_down:
        items.append(ghost(figure, finding.end, is_legal=finding.gets_there, step=len(path)))
    return Illustration(
        items=[*items, *move_signs(finding)],
        asked=list(asked_move(finding)),
        figures={**met_details(finding), **mover_details(finding.mover)},
        badge=qualified_badge(finding),
    )


def move_signs(finding: MoveFinding) -> Iterator[Item]:
    if finding.hallway and not finding.destroyed:
        yield Region(cover(finding.hallway), role="hallway", legend="Hallway")
    yield from walk_signs(finding.figure, finding.path, finding.cut_at)
    yield from outcome_signs(finding)


def outcome_signs(finding: MoveFinding) -> Iterator[Item]:
    """What the move meets, and what it does."""
    for breach in finding.breaches:
        yield from _breach_signs(finding, breach)
    yield from _swing_signs(finding)
    if finding.destroyed and finding.is_legal:
        yield from rings(finding.destroyed, "destroyed", "Destroyed")
    yield from _rider_signs(finding)
    yield from _handling_signs(finding)


def asked_move(finding: MoveFinding) -> Iterator[Item]:
    """What the question gives, with nothing of the answer."""
    if finding.is_end_given:
        yield asked_end(finding.end)
    if finding.is_path_given:
        yield from walk_signs(finding.figure, finding.path)
    for rider in finding.mover.riders:
        yield from rings(rider.squares, "asked", "To be carried")
        if rider.name in finding.orders.set_down:
            yield rider_ghost(rider.but(at=finding.orders.set_down[rider.name]))
    if finding.handling:
        what = "To be picked up" if finding.handling.pick_up else "To be put down here"
        yield from rings([finding.handling.square], "asked", what)


def met_details(finding: MoveFinding) -> dict[str, str]:
    """For the legend: the figures that bar the move, or stop it."""
    position = finding.mover.position
    names = (name for breach in finding.breaches for name in breach.figures)
    return {name: opponent_details(position.figure(name)) for name in names}


def qualified_badge(finding: MoveFinding) -> Badge | None:
    if finding.is_disputed:
        return Badge("Legal, but disputed", "unsure")
    if finding.is_legal and finding.landing and finding.landing.farthest > len(finding.steps):
        return Badge("Legal only if misread", "unsure")
    return None


def _breach_signs(finding: MoveFinding, breach: Breach) -> Iterator[Item]:
    if breach.code == Reason.MUST_STOP and breach.step:
        yield from rings([finding.path[breach.step - 1]], "cause", "Must stop here")
    elif breach.code == Reason.LEVEL and breach.step:
        a, b = finding.path[breach.step - 1 : breach.step + 1]
        yield Symbol("cross", square.between(a, b), 0.28, role="cross", step=LAST_STEP)
    elif breach.code == Reason.ABILITY:
        yield from rings(finding.figure.squares, "fault", "Cannot move")
    elif not isinstance(breach, HandlingBreach):
        solid = (it.at for it in breach.obstacles if it.kind != Kind.EDGE)
        if isinstance(breach, CarryBreach) and breach.code == Reason.NOT_ADJACENT:
            solid = (it.at for it in breach.obstacles if it.kind != Kind.LEVEL)
        yield from rings(solid, "fault", "In the way")


def _swing_signs(finding: MoveFinding) -> Iterator[Item]:
    """The square that travels farthest, wherever it outruns the chosen one."""
    landing = finding.landing
    if landing is None:
        return
    is_swing = Reason.SWING in finding.codes
    outruns_steps = landing.farthest > len(finding.steps)
    outruns_chosen = landing.farthest > landing.travel(finding.path[0])
    if not (is_swing or outruns_steps or (outruns_chosen and finding.is_legal)):
        return
    start, end = landing.farthest_square, landing.end_of(landing.farthest_square)
    if is_swing:
        role = "measure-fault"
    else:
        role = "measure-doubtful" if outruns_steps or finding.is_disputed else "measure"
    text = count(landing.farthest, "square")
    yield Measure(centre(start), centre(end), text, role=role, step=LAST_STEP)
    if is_swing and end not in finding.path:
        yield Symbol("cross", centre(end), 0.3, role="cross", step=LAST_STEP)


def _set_down_area(finding: MoveFinding) -> Iterator[Item]:
    """Everywhere that the riders could be put, once the carrier has got there."""
    unloading, riders = finding.unloading, finding.mover.riders
    if not unloading.set_down:
        return
    position = finding.arrived.without(*(rider.name for rider in unloading.set_down))
    carrier = position.figure(finding.figure.name)
    places = (
        place for rider in unloading.set_down for place in places_beside(position, carrier, rider)
    )
    if squares := {at for place in places for at in place}:
        who = riders[0].name if len(riders) == 1 else "a rider"
        legend = f"Where {who} may be set down"
        yield Region(cover(squares), role="set-down", legend=legend, step=len(finding.path))


def rider_ghost(rider: Figure, *, is_legal: bool = True, step: int = 0) -> Token:
    legend = "" if is_legal else f"Where {rider.name} may not be set down"
    token = ghost(rider, rider.squares, is_legal=is_legal, step=step)
    return replace(token, name=rider.name, legend=legend)


def _rider_signs(finding: MoveFinding) -> Iterator[Item]:
    refused = [breach for breach in finding.breaches if isinstance(breach, CarryBreach)]
    misplaced = {
        it.rider.name
        for it in refused
        if it.why in (CarryFailure.APART_AFTER, CarryFailure.NO_REST)
    }
    unfit = {breach.rider.name for breach in refused} - misplaced
    stranded = {rider.name for rider in finding.unloading.left_behind}
    for rider in finding.mover.riders:
        if rider.name in unfit:
            yield from rings(rider.squares, "fault", "May not be carried")
        elif rider.name in stranded:
            yield from rings(rider.squares, "cause", "Left behind")
        else:
            yield from (replace(it, step=0) for it in rings(rider.squares, "rider", "Rides"))
    for rider in finding.unloading.set_down:
        yield rider_ghost(rider, is_legal=rider.name not in misplaced, step=len(finding.path) + 1)


def _handling_signs(finding: MoveFinding) -> Iterator[Item]:
    handling, source = finding.handling, finding.trail.handled_from
    if handling is None:
        return
    squares = finding.laid.squares if finding.laid else handling.squares
    done = "picked up" if handling.pick_up else "put down here"
    failures = [it.why for it in finding.breaches if isinstance(it, HandlingBreach)]
    if source and not failures:
        yield Region(cover(squares), role="set-down", legend=done.capitalize())
        thing = Rect.around(squares).nearest(source)
        if thing != source:
            start, end = (thing, source) if handling.pick_up else (source, thing)
            yield Stroke(between(start, end, 0.3, 0.3), arrow=True, role="arrow", step=LAST_STEP)
        return
    yield Region(cover(squares), role="fault-area", legend=f"Cannot be {done}", step=LAST_STEP)
    if HandlingFailure.STOPPED in failures:
        yield from rings(finding.path[-1:], "cause", "Must stop here")
    elif HandlingFailure.OUT_OF_REACH in failures:
        yield Region(cover(handling.within_reach), role="noted", legend="Squares to do that from")
