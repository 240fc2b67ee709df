"""Riders and objects: what a move takes along, in words."""

from collections.abc import Iterator

from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.questions.common.phrases import named, no_rest
from clixdraw.games.heroclix.questions.moving.common import carrying
from clixdraw.games.heroclix.rules.moving.carrying import (
    NEVER_RIDES,
    CarryBreach,
    CarryFailure,
    most_riders,
)
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding
from clixdraw.games.heroclix.rules.moving.handling import Handling, HandlingBreach, HandlingFailure
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.squares.evidence import Kind
from clixdraw.games.squares.phrases import remark
from clixdraw.geometry.cells import spoken
from clixdraw.ruling import Remark
from clixdraw.wording import capital, count, listed


def load_clause(finding: MoveFinding) -> str:
    """For the question: `, carrying Robin to F2`, `, picking up the object on D2`, or nothing."""
    handling, set_down = finding.handling, finding.orders.set_down
    riders = listed((f"{name} to {spoken(at)}" for name, at in set_down.items()), most=3)
    clause = f", carrying {riders}" if riders else carrying(finding.mover)
    if handling is None:
        return clause
    if handling.pick_up:
        thing = handling.piece.title if handling.piece else f"something on {handling.square}"
        return f"{clause}, picking up {thing}"
    return f"{clause}, putting {_thing(handling)} down on {handling.square}"


def _thing(handling: Handling) -> str:
    return handling.piece.noun if handling.piece else "something"


def loads_told(finding: MoveFinding) -> Iterator[str]:
    """What a legal move does with them."""
    handling, unloading = finding.handling, finding.unloading
    if handling and handling.piece and handling.pick_up:
        yield f"From {finding.trail.handled_from} it picks up {handling.piece.title}."
    elif handling and finding.laid:
        where = spoken(finding.laid.squares)
        yield f"From {finding.trail.handled_from} it puts {_thing(handling)} down on {where}."
    riders = unloading.set_down
    if len(riders) == 1:
        yield f"It carries {riders[0].name}, and sets it down on {spoken(riders[0].squares)}."
    elif riders:
        places = (f"{rider.name} on {spoken(rider.squares)}" for rider in riders)
        yield f"It carries {len(riders)} friends, and sets down {listed(places, most=3)}."
    if stranded := [rider.name for rider in unloading.left_behind]:
        stay = "stays where it was" if len(stranded) == 1 else "stay where they were"
        who = listed(stranded, most=3)
        yield f"No adjacent square has room for {who}, who {stay}."


def carry_reason(mover: Mover, breach: CarryBreach) -> Remark:
    rider = breach.rider
    if breach.why is CarryFailure.NO_REST:
        return no_rest(breach, rider, rider.squares, mover.position, "be set down")
    if breach.why in (CarryFailure.APART_BEFORE, CarryFailure.APART_AFTER):
        return remark(breach, _apart(mover.figure, breach), rider.squares)
    text = _no_carrier(mover, breach.why) or _no_rider(mover.figure, rider, breach.why)
    return remark(breach, text, rider.squares)


def _no_carrier(mover: Mover, why: CarryFailure) -> str:
    """Nothing, if it is the rider that is unfit."""
    carrier, power = mover.figure, mover.power
    if why is CarryFailure.ACTION:
        return f"{carrier.name} cannot carry anyone during {power.spoken}."
    if why is CarryFailure.NO_PASSENGERS:
        return f"{carrier.name} has Passenger: 0, so it cannot carry anyone."
    if why is CarryFailure.CARRIER_HOLDS:
        return f"{carrier.name} holds {_held(carrier)}, so it cannot carry anyone."
    if why is CarryFailure.TOO_MANY:
        most = count(most_riders(carrier), "friend")
        return f"{carrier.name} can carry {most}, not {len(mover.riders)}."
    return ""


_UNFIT_TO_RIDE = {
    Ability.VEHICLE: "is a vehicle",
    Ability.BATTLE_FURY: "has Battle Fury",
    Ability.IMMOBILE: "is Immobile",
}


def _no_rider(carrier: Figure, rider: Figure, why: CarryFailure) -> str:
    opening = f"{carrier.name} cannot carry {rider.name}"
    if why is CarryFailure.NO_FRIEND:
        return f"{opening}: only a friend may be carried."
    if why is CarryFailure.NEVER_RIDES:
        ability = next(filter(rider.has, NEVER_RIDES))
        return f"{opening}, who {_UNFIT_TO_RIDE[ability]}."
    if why is CarryFailure.RIDER_HOLDS:
        return f"{opening}, who holds {_held(rider)}."
    if why is CarryFailure.FLIES:
        return f"{opening}: up to 2019, a flier rides only with a larger figure."
    if rider.size_rank > carrier.size_rank:
        return f"{opening}, who is larger."
    return f"{opening}: to carry a friend of its own size, it needs Flight or Passenger."


def _held(figure: Figure) -> str:
    return figure.holding.noun if figure.holding else "a hostage"


def _apart(carrier: Figure, breach: CarryBreach) -> str:
    rider = breach.rider
    if breach.why is CarryFailure.APART_BEFORE:
        text = f"{carrier.name} cannot carry {rider.name}, who is not adjacent as the move begins"
    else:
        text = (
            f"{rider.name} cannot be set down on {spoken(rider.squares)}, which is not adjacent to "
            f"where {carrier.name} ends"
        )
    if any(obstacle.kind is Kind.LEVEL for obstacle in breach.obstacles):
        return f"{text}: they are on different levels."
    if breach.obstacles:
        return f"{text}: they are parted by {named(breach.obstacles)}."
    return f"{text}."


def handling_reason(finding: MoveFinding, breach: HandlingBreach) -> Remark:
    handling = finding.handling
    assert handling is not None
    name, square = finding.figure.name, handling.square
    if breach.why is HandlingFailure.BOTH:
        text = f"In one move, {name} may pick one thing up or put one down, but not both."
    elif handling.piece is None and handling.pick_up:
        text = f"{square} has no object or marker for {name} to pick up."
    elif handling.piece is None:
        text = f"{name} holds nothing to put down."
    elif handling.pick_up:
        text = f"{name} cannot pick up {handling.piece.title}: {_why_not(finding, breach)}."
    else:
        why = _why_not(finding, breach)
        text = f"{name} cannot put {handling.piece.noun} down on {square}: {why}."
    return remark(breach, capital(text), [square])


def _why_not(finding: MoveFinding, breach: HandlingBreach) -> str:
    if breach.why is HandlingFailure.HANDS_FULL:
        return f"it already holds {_held(finding.figure)}"
    if breach.why is HandlingFailure.NO_ROOM:
        return f"it cannot lie on {named(breach.obstacles)}"
    if breach.why is HandlingFailure.STOPPED:
        return f"that cannot be done from {finding.path[-1]}, where it is forced to stop"
    return _WHY_NOT[breach.why]


_WHY_NOT = {
    HandlingFailure.CARRYING: "it is carrying a friend",
    HandlingFailure.NEVER_LIFTED: "smoke, water and debris are never lifted",
    HandlingFailure.NO_OBJECT: "before 2023, only objects are lifted",
    HandlingFailure.VEHICLE: "a vehicle lifts nothing",
    HandlingFailure.TOO_HEAVY: "that takes Super Strength",
    HandlingFailure.OUT_OF_REACH: "that square is neither on its path nor adjacent to it",
}
