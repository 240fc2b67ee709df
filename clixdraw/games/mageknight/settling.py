"""Looks up the places and facings that a board gives by name, and checks where bases stand."""

from collections.abc import Callable, Iterator

from clixdraw import limits
from clixdraw.games.abilities import unmodelled_warnings
from clixdraw.games.base import KeyFault
from clixdraw.games.mageknight.figures import FACTIONS, Figure, Touching
from clixdraw.games.mageknight.notation import COMPASS
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules.breaches import Breach
from clixdraw.games.mageknight.rules.standing import beside, crowding
from clixdraw.geometry.circles import Point
from clixdraw.geometry.table import inches
from clixdraw.wording import nearest, quoted, suggestion


class _CannotPlace(Exception):
    """A figure's place or facing cannot be worked out."""

    def __init__(self, fault: KeyFault) -> None:
        self.fault = fault


class _PlaceFinder:
    """Looks up `touching` and `facing`, in whatever order they depend on one another."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.dots: dict[str, Point] = {}
        self.waiting: list[str] = []

    def settled(self, figure: Figure) -> Figure:
        self.waiting = []
        dot = self.dot(figure)
        return figure.but(at=dot, facing=self.facing(figure, dot))

    def other(self, name: str, figure: Figure, key: str) -> Figure:
        other = self.position.named(name)
        if other and other.at is not None and other.name != figure.name:
            return other
        known = [each.name for each in self.position.others(figure)]
        if other is None and key == "facing":
            hint = suggestion(name, [*known, *COMPASS])
            message = f"no figure or direction is named {quoted(name)}. {hint}"
        elif other is None:
            message = f"no figure is named {quoted(name)}. {suggestion(name, known)}"
        elif other.at is None:
            message = f'{other.name} is not on the table. Give it an "at"'
        else:
            message = f"{figure.name} names itself. Name another figure"
        raise _CannotPlace(KeyFault(message, key, figure.name))

    def facing(self, figure: Figure, dot: Point) -> float:
        if not isinstance(figure.facing, str):
            return figure.facing
        other = self.other(figure.facing, figure, "facing")
        spot = other.at
        if isinstance(spot, Touching) and self.position.named(spot.name) is figure:
            return spot.toward or 0.0
        return dot.bearing(self.dot(other))

    def dot(self, figure: Figure) -> Point:
        spot = figure.at
        if not isinstance(spot, Touching):
            return figure.dot
        if figure.name in self.dots:
            return self.dots[figure.name]
        if spot.toward is None:
            message = f'say on which side of {spot.name} it stands, as in "toward": "east"'
            raise _CannotPlace(KeyFault(message, "at", figure.name))
        if figure.name in self.waiting:
            ring = " → ".join([*self.waiting[self.waiting.index(figure.name) :], figure.name])
            message = f"these places depend on one another: {ring}. Give one of them a point"
            raise _CannotPlace(KeyFault(message, "at", figure.name))
        self.waiting.append(figure.name)
        anchor = self.other(spot.name, figure, "at")
        anchor = self.turned(anchor, self.dot(anchor))
        roughly = anchor.dot.toward(spot.toward, self.position.map.base)
        dot = beside(self.position, self.turned(figure, roughly), anchor, spot.toward)
        self.waiting.pop()
        self.dots[figure.name] = dot
        return dot

    def turned(self, figure: Figure, dot: Point) -> Figure:
        """Only a double base needs its facing before others can be set against it."""
        return figure.but(at=dot, facing=self.facing(figure, dot) if figure.mounted else 0.0)


def located(position: Position, figure: Figure) -> Figure:
    """A ghost with its place looked up. Under another name, it may touch its own figure."""
    try:
        ghost = figure.but(name=f"the ghost of {figure.name}")
        return _PlaceFinder(position).settled(ghost).but(name=figure.name)
    except _CannotPlace as unsettled:
        raise ValueError(unsettled.fault.message) from None


def settle(position: Position, complain: Callable[[KeyFault], None]) -> Position:
    if len(position.figures) > limits.TABLE_FIGURES:
        message = f"this makes {len(position.figures)} figures; the limit is {limits.TABLE_FIGURES}"
        complain(KeyFault(message, figure=position.figures[limits.TABLE_FIGURES].name))
        return position.with_figures(*(figure.but(at=None) for figure in position.figures))
    position = position.with_figures(*_looked_up(position, complain))
    for fault in (
        *_overlaps(position),
        *_mistyped_factions(position),
        *unmodelled_warnings(position.figures),
    ):
        complain(fault)
    return position


def _looked_up(position: Position, complain: Callable[[KeyFault], None]) -> Iterator[Figure]:
    settler = _PlaceFinder(position)
    for figure in position.placed:
        try:
            yield settler.settled(figure)
        except _CannotPlace as unsettled:
            complain(unsettled.fault)
            # The same message is not shown twice, so this only marks the figure as faulty.
            complain(KeyFault(unsettled.fault.message, figure=figure.name))
            yield figure.but(at=None)


def _overlaps(position: Position) -> Iterator[KeyFault]:
    """Of two figures that overlap, the later one is at fault."""
    for index, figure in enumerate(position.placed):
        later = (each.name for each in position.placed[index + 1 :])
        if breach := next(crowding(position.without(*later), figure), None):
            yield KeyFault(_no_room(breach), "at", figure.name)


def _no_room(breach: Breach) -> str:
    figure = breach.figure
    if breach.others:
        other = breach.others[0].name
        return (
            f"the bases of {figure.name} and {other} overlap by {inches(breach.distance)}. "
            f'Move one, or write "at": {{"touching": {quoted(other)}, "toward": "east"}}'
        )
    where = f"in {breach.terrain.noun}" if breach.terrain else "off the table"
    return f"the base of {figure.name} at {figure.dot} is wholly or partly {where}. Move it"


def _mistyped_factions(position: Position) -> Iterator[KeyFault]:
    """A mistyped faction would quietly break up a formation."""
    known = list(FACTIONS)
    for figure in position.figures:
        for faction in figure.factions:
            if faction in known:
                continue
            # An author's own "Clan A" and "Clan B" are not typing mistakes.
            alike = [name for name in known if name[:-1] != faction[:-1] or name in FACTIONS]
            if twin := nearest(faction, alike, 0.8):
                message = (
                    f"{quoted(faction)} is taken as a new faction. Did you mean {quoted(twin)}?"
                )
                yield KeyFault(message, "factions", figure.name, warning=True)
            known.append(faction)
