"""The pieces of picture that several questions share."""

from collections.abc import Iterable, Iterator

from clixdraw.diagram import Badge, Item, Measure, Region, Route
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.aims import Aim
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.pictures import between, rings
from clixdraw.games.warcrow.depiction import printed
from clixdraw.games.warcrow.figures import Figure
from clixdraw.games.warcrow.rules.displace import Displaced
from clixdraw.games.warcrow.rules.move import Leg, Start
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.square import centre, cover


def both(figure: Figure, aim: Aim[Figure]) -> dict[str, str]:
    return {each.name: printed(each) for each in (figure, aim.figure) if each}


def involved(start: Start) -> dict[str, str]:
    near = {enemy.name: "" for enemy in start.next_to.enemies}
    return {start.figure.name: printed(start.figure), **near}


def no_points_badge(leg: Leg) -> Badge | None:
    """With nothing to spend, “too far” would mislead: any distance is."""
    if leg.points == 0 and leg.breaches and leg.breaches[0].code == Reason.TOO_FAR:
        return Badge("Illegal: no points", "bad")
    return None


def crowded(leg: Leg) -> set[Cell]:
    others = (figure for figure in leg.position.placed if figure.name != leg.figure.name)
    return {figure.space for figure in others if not figure.is_large}


def adjacent_enemy_rings(start: Start) -> Iterator[Item]:
    spaces = (space for enemy in start.next_to.enemies for space in enemy.spaces)
    return rings(spaces, "denier", "Adjacent Enemy: no free points")


def placement(leg: Leg, text: str, step: int = 0) -> Item:
    """An arrow that leaps over whatever is between, since no path is traced."""
    if any(isinstance(o.at, Edge) for breach in leg.breaches for o in breach.obstacles):
        # An arrow that curved round the tile's wall would look like a way through it.
        ends = centre(leg.figure.space), centre(leg.end)
        return Route(ends, fault_from=1, role="placement", step=step)
    role = "measure-fault" if leg.breaches else "placement"
    start, end = between(leg.figure.space, leg.end, 0.2, 0.1).boundary.geoms
    return Measure((start.x, start.y), (end.x, end.y), text, role=role, step=step)


def displacement_arrow(displaced: Displaced, step: int = 0) -> Iterator[Item]:
    points = centre(displaced.figure.space), centre(displaced.end)
    fault_from = 1 if displaced.breaches else None
    yield Route(points, fault_from=fault_from, role="displacement", step=step + 1)
    yield from breach_rings(displaced.breaches)


def asked_arrow(spaces: Iterable[Cell]) -> Item:
    return Route(tuple(map(centre, spaces)), role="asked")


def leg_rings(leg: Leg) -> Iterator[Item]:
    at_fault = {obstacle.at for breach in leg.breaches for obstacle in breach.obstacles}
    costing_extra = {step.contact.end for step in leg.strides if step.cost > 1}
    yield from rings(costing_extra - at_fault, "cause", "Enemy’s space: 1 extra point")
    yield from breach_rings(leg.breaches)


def breach_rings(breaches: Iterable[Breach]) -> Iterator[Item]:
    places = (obstacle.at for breach in breaches for obstacle in breach.obstacles)
    return rings(places, "fault", "In the way")


def reachable(figure: Figure, spaces: Iterable[Cell]) -> Region:
    return Region(cover([*spaces, figure.space]), role="answer", legend="Where it can end")
