"""The keys that several questions share."""

from collections.abc import Iterator
from typing import ClassVar

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.rules.aim import Aim, aim_at, aim_at_space
from clixdraw.games.heroscape.rules.mover import Mover
from clixdraw.games.heroscape.settling import choices, no_such_level
from clixdraw.games.question import AboutFigure, unplaced
from clixdraw.parsing.fields import Flag, Target, Whole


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

    def aimed_at(self, position: Position) -> Figure | None:
        if self.target.figure:
            return position.figure(self.target.figure)
        return next(iter(position.standing_on(self.target.places[0])), None)

    def aim(self, position: Position) -> Aim:
        figure, target = position.figure(self.figure), self.aimed_at(position)
        if target:
            return aim_at(position, figure, target, *self.target.places)
        return aim_at_space(position, figure, position.map.spaces(self.target.places[0])[0])

    def own_faults(self, position: Position, figure: Figure) -> Iterator[KeyFault]:
        faults = unplaced(position, target=self.target.figure)
        for place in self.target.places:
            there = position.standing_on(place)
            spaces = [(space,) for space in position.map.spaces(place)]
            if message := no_such_level(position.map, place):
                faults.append(KeyFault(message, "target"))
            elif not spaces:
                faults.append(KeyFault(f"{place} is no space. Name one, or a figure", "target"))
            elif len(there or spaces) > 1:
                message = f"there are several spaces here. Write {choices(spaces)}"
                faults.append(KeyFault(message, "target"))
        if not faults and self.aimed_at(position) is figure:
            faults.append(
                KeyFault(f"{figure.name} cannot be its own target. Name another", "target")
            )
        yield from faults


class Sighted(Aimed):
    sight: Flag | None = Field(None, description="Your own finding, if you checked on the table.")
