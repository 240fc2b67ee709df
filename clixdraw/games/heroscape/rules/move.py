"""Whether one move is legal, by the path given or by the best that there is."""

from collections.abc import Iterable, Sequence

from clixdraw.games.heroscape.position import Position, Stance, stances
from clixdraw.games.heroscape.rules import routes
from clixdraw.games.heroscape.rules.journeys import Journey
from clixdraw.games.heroscape.rules.mover import Mover
from clixdraw.geometry.hex import Place
from clixdraw.record import Record, replace


class MoveFinding(Record):
    journey: Journey
    is_path_given: bool = False
    has_route: bool = True
    """If not, `journey` is the way that breaks fewest rules, kept to show what stops the figure."""
    safer: Journey | None = None
    shortcut: Journey | None = None
    """The way that would have been legal, if only the miniature had fitted."""

    @property
    def is_legal(self) -> bool:
        return self.has_route and self.journey.is_legal


def move_along(mover: Mover, path: Sequence[Place], to: Sequence[Place] = ()) -> MoveFinding:
    """A move by a given path. `to` settles the levels that it ends on, if the path allows them."""
    ways = [way for gait in routes.gaits(mover) for way in routes.readings(mover, path, gait)]
    ending_there = [way for way in ways if _ends_on(way, to)]
    journey = _best(ending_there or ways)
    return MoveFinding(journey, is_path_given=True, safer=_safer(journey))


def move_to(mover: Mover, to: Sequence[Place]) -> MoveFinding:
    """A move by the best way that there is."""
    goal = stances(mover.map, mover.figure, to)[0]
    if ways := _cheapest_ways(mover, goal, barred=False):
        journey = _best(ways)
        return _with_shortcut(MoveFinding(journey, safer=_safer(journey)))
    if ways := _cheapest_ways(mover, goal, barred=True):
        return _with_shortcut(MoveFinding(_best(ways), has_route=False))
    return MoveFinding(Journey(mover, mover.start, (), goal, flying=False), has_route=False)


def _with_shortcut(finding: MoveFinding) -> MoveFinding:
    mover, goal = finding.journey.mover, finding.journey.end
    can_misfit = mover.map.has_overhangs or mover.figure.too_narrow
    if finding.is_legal or not can_misfit or any(mover.ground.bars_to_ending(goal)):
        return finding
    tiny = replace(mover, figure=mover.figure.but(headroom=1, too_narrow=frozenset()))
    for way in _cheapest_ways(tiny, goal, barred=False):
        tried = Journey.along(mover, way.path, flying=way.flying)
        if tried.breaches and all(breach.is_misfit for breach in tried.breaches):
            return replace(finding, shortcut=tried)
    return finding


def _ends_on(journey: Journey, places: Sequence[Place]) -> bool:
    map = journey.mover.map
    return all(set(map.surfaces(place)).intersection(journey.end) for place in places)


def _cheapest_ways(mover: Mover, goal: Stance, *, barred: bool) -> list[Journey]:
    ways = (routes.cheapest_to(mover, goal, gait, barred=barred) for gait in routes.gaits(mover))
    return [way for way in ways if way]


def _best(ways: Iterable[Journey]) -> Journey:
    """A legal way if there is one; then the cheapest, then the safest."""
    return min(ways, key=lambda way: (not way.is_legal, len(way.barred), way.cost, way.risk))


def _safer(journey: Journey) -> Journey | None:
    if not journey.is_legal or not journey.risk:
        return None
    mover = journey.mover
    found = (routes.safest_to(mover, journey.end, gait) for gait in routes.gaits(mover))
    ways = [way for way in found if way]
    safest = min(ways, key=lambda way: (way.risk, way.cost), default=journey)
    is_a_move = safest.cost > 0  # staying where it is does not count as a safer way
    return safest if is_a_move and safest.risk < journey.risk else None


def after_move(finding: MoveFinding) -> Position:
    """The figure is taken to survive whatever it rolls for."""
    journey = finding.journey
    position, figure = journey.mover.position, journey.mover.figure
    if not finding.is_legal:
        return position
    return position.with_figures(figure.but(at=tuple(map(position.map.place, journey.end))))
