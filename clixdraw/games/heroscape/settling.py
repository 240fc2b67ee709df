"""Checks where a board's figures stand, and says how to mend a place that will not do."""

from collections.abc import Callable, Iterable, Iterator

from clixdraw.games.abilities import unmodelled_warnings
from clixdraw.games.base import KeyFault
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.position import Position, Stance, stances
from clixdraw.games.heroscape.rules.breaches import Breach, Cause
from clixdraw.games.heroscape.rules.standing import misfits
from clixdraw.geometry.hex import Place, Space
from clixdraw.wording import listed


def no_such_level(map: Map, place: Place) -> str:
    """The complaint about a name such as `C3@6`, if there is one."""
    if not isinstance(place, Space) or map.surfaces(place):
        return ""
    there = [(space,) for space in (*map.spaces(place.hex), *map.rungs_in(place.hex))]
    mend = f"Write {choices(there)}" if there else "Name another hex"
    return f"{place.hex} has no space at level {place.level}. {mend}"


def no_height(figure: Figure) -> str:
    return f'{figure.name} needs a "height". Copy it from the army card'


def choices(readings: Iterable[Stance]) -> str:
    return listed((f'"{" ".join(map(str, stance))}"' for stance in readings), "or")


def settle(position: Position, complain: Callable[[KeyFault], None]) -> Position:
    for warning in unmodelled_warnings(position.figures):
        complain(warning)
    taken: dict[Space, str] = {}
    for figure in position.placed:
        faults = list(_faults(position.map, figure))
        for fault in faults:
            complain(fault)
        if not all(fault.warning for fault in faults):
            continue
        for space in position.stance(figure):
            other = taken.setdefault(space, figure.name)
            if other != figure.name:
                where = position.map.name(space)
                message = f"{figure.name} and {other} both stand on {where}. Move one of them"
                complain(KeyFault(message, "at", figure.name))
    return position


def _faults(map: Map, figure: Figure) -> Iterator[KeyFault]:
    name = figure.name
    if figure.height is None:
        yield KeyFault(no_height(figure), "", name)
        return
    for place in figure.places:
        if message := no_such_level(map, place):
            yield KeyFault(message, "at", name)
            return
    if figure.double not in (None, figure.is_double):
        message = f'{name} stands on {listed(figure.hexes)}, which "double" does not match'
        yield KeyFault(f"{message}. Mend one of them", "double", name)
    if figure.head and figure.head not in figure.hexes:
        stands = listed(figure.hexes)
        yield KeyFault(
            f"{name} stands on {stands}, so its head is not on {figure.head}. Mend one of them",
            "head",
            name,
        )
    readings = stances(map, figure, figure.places)
    if len(readings) > 1:
        message = f"{name} is taken to be on the lowest space here. Write {choices(readings)}"
        yield KeyFault(message, "at", name, warning=True)
    for breach in misfits(map, figure, readings[0]):
        yield KeyFault(_misfit(name, breach), "at", name, warning=breach.cause is Cause.OVERHANG)


def _misfit(name: str, breach: Breach) -> str:
    cell = breach.at.hex
    match breach.cause:
        case Cause.OBSTACLE:
            return f"{name} cannot stand on the {breach.what} at {cell}. Move one of them"
        case Cause.GAP:
            return f"{name} cannot stand on {cell}, which has no tile. Move it"
        case Cause.UNEVEN:
            return f"{name} stands on two levels, and a base must lie flat. Move it"
        case Cause.ASTRIDE:
            return f"{name} cannot stand across a wall. Move one of them"
        case Cause.NO_LADDERS:
            return f"{name} is too big for a ladder. Move it off {breach.at}"
        case Cause.NARROW:
            return f'{name} stands on {cell}, which its "too_narrow" lists. Mend one of them'
        case _:
            return (
                f"{name} is taller than the overhang at {cell}. "
                'If the miniature fits, give it a smaller "headroom"'
            )
