"""The keys that several questions share."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.position import Position, stances
from clixdraw.games.heroscape.rules.aim import Aim, aim_at, aim_at_space
from clixdraw.games.heroscape.rules.mover import Mover
from clixdraw.games.heroscape.settling import choices, no_such_level
from clixdraw.games.question import AboutFigure, unplaced
from clixdraw.geometry.hex import Place
from clixdraw.parsing.fields import Flag, Target, Where, Whole


class AboutStandingFigure(AboutFigure):
    def faults(self, position: Position) -> Iterator[KeyFault]:
        if absent := list(super().faults(position)):
            yield from absent
        elif position.is_sound:
            yield from self.own_faults(position, position.figure(self.figure))

    def own_faults(self, position: Position, figure: Figure) -> Iterator[KeyFault]:
        """As `faults`, once the figure is known to be on the map."""
        yield from ()


class Moving(AboutStandingFigure):
    synonyms: ClassVar = {"move": "speed"}

    speed: Whole | None = Field(None, description="In place of its own Move, as a power may give.")
    fly: Flag | None = Field(
        None, description="Whether a flyer flies. By default it may do either."
    )

    def own_faults(self, position: Position, figure: Figure) -> Iterator[KeyFault]:
        if self.fly and not figure.flies:
            yield KeyFault(f'{figure.name} cannot fly. Give it "abilities": "flying"', "fly")

    def mover(self, position: Position) -> Mover:
        figure = position.figure(self.figure)
        return Mover(position, figure, figure.speed if self.speed is None else self.speed, self.fly)


class Aimed(AboutStandingFigure):
    target: Target = Field(description="A figure, or a hex. One under a figure aims at it there.")

    def aim(self, position: Position) -> Aim:
        return aim_of(position, position.figure(self.figure), self.target)

    def own_faults(self, position: Position, figure: Figure) -> Iterator[KeyFault]:
        yield from target_faults(position, figure, self.target)


class Sighted(Aimed):
    sight: Flag | None = Field(None, description="Your own finding, if you checked on the table.")


def figure_at(position: Position, where: Where) -> Figure | None:
    """The figure that a key names, or that stands on the place that it names."""
    if where.figure:
        return position.figure(where.figure)
    return next(iter(position.standing_on(where.places[0])), None)


def aim_of(position: Position, figure: Figure, where: Where) -> Aim:
    if target := figure_at(position, where):
        return aim_at(position, figure, target, *where.places)
    return aim_at_space(position, figure, position.map.spaces(where.places[0])[0])


def where_faults(position: Position, key: str, where: Where) -> list[KeyFault]:
    """Why a key names neither one figure on the map nor one space."""
    faults = unplaced(position, **{key: where.figure})
    for place in where.places:
        there = position.standing_on(place)
        spaces = [(space,) for space in position.map.spaces(place)]
        if message := no_such_level(position.map, place):
            faults.append(KeyFault(message, key))
        elif not spaces:
            faults.append(KeyFault(f"{place} is no space. Name one, or a figure", key))
        elif len(there or spaces) > 1:
            faults.append(KeyFault(f"there are several spaces here. Write {choices(spaces)}", key))
    return faults


def target_faults(position: Position, figure: Figure, target: Where) -> list[KeyFault]:
    faults = where_faults(position, "target", target)
    if not faults and figure_at(position, target) is figure:
        return [KeyFault(f"{figure.name} cannot be its own target. Name another", "target")]
    return faults


def level_faults(map: Map, key: str, places: Sequence[Place] | None) -> Iterator[KeyFault]:
    for place in places or ():
        if message := no_such_level(map, place):
            yield KeyFault(message, key)


def size_faults(figure: Figure, to: Sequence[Place]) -> list[KeyFault]:
    if figure.is_double == (len(to) == 2):
        return []
    hexes = "2 hexes" if figure.is_double else "1 hex"
    return [KeyFault(f"{figure.name} stands on {hexes}. Give as many for it to end on", "to")]


def ambiguity_faults(map: Map, figure: Figure, to: Sequence[Place]) -> Iterator[KeyFault]:
    readings = stances(map, figure, to)
    if len(readings) > 1:
        yield KeyFault(f"there are several spaces here. Write {choices(readings)}", "to")
