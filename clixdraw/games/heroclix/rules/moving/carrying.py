"""Carrying friends: who may ride, and where each is set down (HP-CARRY-1 to HP-CARRY-11)."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.rules.lines.adjacency import adjacent_squares, closest_contact
from clixdraw.games.heroclix.rules.moving.bases import around, blocks_in, resting_breaches
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Obstacle
from clixdraw.geometry.cells import Rect
from clixdraw.record import Record

NEVER_RIDES = (Ability.VEHICLE, Ability.BATTLE_FURY, Ability.IMMOBILE)


class CarryFailure(Enum):
    """Why a carry fails."""

    ACTION = auto()
    NO_PASSENGERS = auto()
    CARRIER_HOLDS = auto()
    TOO_MANY = auto()
    NO_FRIEND = auto()
    NEVER_RIDES = auto()
    RIDER_HOLDS = auto()
    TOO_LARGE = auto()
    FLIES = auto()
    APART_BEFORE = auto()
    APART_AFTER = auto()
    NO_REST = auto()


class CarryBreach(Breach, kw_only=True):
    why: CarryFailure
    rider: Figure
    """Where it stands or, if it cannot be set down, where it would be."""


def _breach(
    why: CarryFailure, rider: Figure, code: Reason, rule: str, obstacles: tuple[Obstacle, ...] = ()
) -> CarryBreach:
    return CarryBreach(code, rule, obstacles, why=why, rider=rider)


def holds_something(figure: Figure) -> bool:
    """A hostage counts as a held object (HP-OBJ-4, BY-16)."""
    return figure.hostage or figure.holding is not None


def most_riders(carrier: Figure) -> int:
    return 1 if carrier.passenger_value is None else carrier.passenger_value


def boarding_breaches(
    position: Position, carrier: Figure, power: Power, riders: Sequence[Figure]
) -> Iterator[CarryBreach]:
    """Why these riders cannot be taken along, wherever the move goes."""
    if not riders:
        return
    if not power.carries:
        yield _breach(CarryFailure.ACTION, riders[0], Reason.CARRY, "HP-CARRY-9")
        return
    carrier = carrier.during(power)
    if carrier.passenger_value == 0:
        yield _breach(CarryFailure.NO_PASSENGERS, riders[0], Reason.CARRY, "HP-CARRY-2")
    elif len(riders) > most_riders(carrier):
        yield _breach(CarryFailure.TOO_MANY, riders[-1], Reason.TOO_MANY, "HP-CARRY-2")
    if holds_something(carrier):
        yield _breach(CarryFailure.CARRIER_HOLDS, riders[0], Reason.CARRY, "HP-CARRY-3")
    for rider in riders:
        yield from _rider_breaches(position, carrier, rider)
        yield from _apart(position, carrier, rider, CarryFailure.APART_BEFORE, "HP-CARRY-1")


def _rider_breaches(position: Position, carrier: Figure, rider: Figure) -> Iterator[CarryBreach]:
    if rider.team != carrier.team or rider.is_bystander or carrier.is_bystander:
        yield _breach(CarryFailure.NO_FRIEND, rider, Reason.CARRY, "HP-CARRY-1")
    elif any(map(rider.has, NEVER_RIDES)):
        yield _breach(CarryFailure.NEVER_RIDES, rider, Reason.CARRY, "HP-CARRY-3")
    elif holds_something(rider):
        yield _breach(CarryFailure.RIDER_HOLDS, rider, Reason.CARRY, "HP-CARRY-3")
    elif rider.size_rank < carrier.size_rank:
        return
    elif rider.size_rank > carrier.size_rank or carrier.passenger_value is None:
        yield _breach(CarryFailure.TOO_LARGE, rider, Reason.CARRY, "HP-CARRY-1")
    elif rider.has(Ability.FLIGHT) and not _fliers_ride(position):
        yield _breach(CarryFailure.FLIES, rider, Reason.CARRY, "HP-CARRY-2")


def _fliers_ride(position: Position) -> bool:
    return position.edition.fliers_ride and not position.reads_otherwise(Doubt.FLYING_RIDER)


def _apart(
    position: Position, carrier: Figure, rider: Figure, why: CarryFailure, rule: str
) -> Iterator[CarryBreach]:
    closest = closest_contact(position, carrier.squares, tuple(rider.squares))
    if not closest.is_adjacent:
        yield _breach(why, rider, Reason.NOT_ADJACENT, rule, closest.obstacles)


def places_beside(position: Position, carrier: Figure, rider: Figure) -> list[Rect]:
    """Where a rider or a hostage may be set down: resting places adjacent to a figure.

    One adjacent square is enough for a big base (HP-CARRY-5, BY-28).
    """
    beside = adjacent_squares(position, carrier)
    near = around(carrier.squares, max(rider.sides), position.map.surface)
    limits.budget().spend(5 * len(near) * min(rider.sides))
    touching = (block for block in blocks_in(near, rider) if not beside.isdisjoint(block))
    return [block for block in touching if not any(resting_breaches(position, rider, block))]


class Unloading(Record):
    """What becomes of the riders when the move ends."""

    set_down: tuple[Figure, ...] = ()
    """Each where it is put."""
    left_behind: tuple[Figure, ...] = ()
    breaches: tuple[CarryBreach, ...] = ()


Suits = Callable[[Position], bool]
"""Whether a position is one that the player would choose, if there is a choice."""


def unload_as_named(position: Position, carrier: Figure, riders: Sequence[Figure]) -> Unloading:
    """`carrier` is where its move ended, and each rider is where it is to be set down."""
    position = position.without(*(rider.name for rider in riders))
    breaches: list[CarryBreach] = []
    for rider in riders:
        unfit = list(resting_breaches(position, rider, rider.squares))
        breaches += (
            _breach(CarryFailure.NO_REST, rider, b.code, b.rule, b.obstacles) for b in unfit
        )
        if not any(square in carrier.squares for square in rider.squares):
            breaches += _apart(position, carrier, rider, CarryFailure.APART_AFTER, "HP-CARRY-5")
        if not unfit:
            position = position.with_figures(rider)
    return Unloading(tuple(riders), breaches=tuple(breaches))


def unload_anywhere(
    position: Position, carrier: Figure, liked: Mapping[str, Rect], suits: Suits | None
) -> Unloading:
    """Legal places for the riders, each as near as may be to where it is `liked`.

    One that has no room stays where it was (HP-CARRY-6).
    """
    beside = adjacent_squares(position, carrier)
    riders = [position.figure(name) for name in liked]
    # The hardest to fit go first, and then those that would otherwise stay in a good place.
    riders.sort(key=lambda rider: (-len(rider.squares), beside.isdisjoint(rider.squares)))

    def arranged(position: Position, riders: Sequence[Figure]) -> list[Figure] | None:
        if not riders:
            return []
        for option in _options(position, carrier, riders[0], liked[riders[0].name], suits):
            others = arranged(position.with_figures(option), riders[1:])
            if others is not None:
                return [option, *others]
            if not option.is_big:
                break  # These come last, and one square is as much room as another.
        return None

    left_behind: list[Figure] = []
    while True:
        lifted = position.without(*(rider.name for rider in riders))
        placed = arranged(lifted, riders)
        if placed is not None:
            return Unloading(tuple(placed), tuple(left_behind))
        unfit = next(n for n in range(len(riders)) if arranged(lifted, riders[: n + 1]) is None)
        left_behind.append(riders.pop(unfit))


def _options(
    position: Position, carrier: Figure, rider: Figure, liked: Rect, suits: Suits | None
) -> Iterator[Figure]:
    """The rider in each legal place, the best first."""
    places = places_beside(position, carrier, rider)
    unsuitable = []
    for place in sorted(places, key=lambda place: _misplacement(place, liked)):
        option = rider.but(at=place)
        if suits is None or suits(position.with_figures(option)):
            yield option
        else:
            unsuitable.append(option)
    yield from unsuitable


def _misplacement(place: Rect, liked: Rect) -> float:
    return math.dist(place.first, liked.first) + math.dist(place.last, liked.last)
