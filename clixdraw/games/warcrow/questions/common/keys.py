"""The keys that several questions have, and what makes them impossible to ask."""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.question import AboutFigure, Question, unplaced
from clixdraw.games.warcrow.figures import ENEMY
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.rules.move import Start
from clixdraw.parsing.fields import FigureName, Target, Whole
from clixdraw.wording import quoted

JUDGED = "true or false, if you have judged the line of sight on the table."


class AboutCharacter(Question):
    figure: FigureName = Field(description="The Character that the question is about.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        figure = position.figure(self.figure)
        if figure.at is None:
            yield from unplaced(position, figure=self.figure)
        elif figure.is_enemy:
            message = f"{figure.name} is on team {quoted(ENEMY)}, and how Enemies move is not known"
            yield KeyFault(f'{message}. Name a Character, or draw an "arrow" mark', "figure")
        elif figure.is_large:
            message = f"{figure.name} is on {figure.at}, but a Character moves as one space"
            yield KeyFault(f"{message}. Give it one", "figure")
        else:
            yield from self.own_faults(position)

    def own_faults(self, position: Position) -> Iterator[KeyFault]:
        """What else is wrong, once the figure is known to be a Character on the board."""
        yield from ()


class Moving(AboutCharacter):
    runs: Whole = Field(0, description="How many Run actions it takes before it moves.")

    def start(self, position: Position) -> Start:
        return Start.of(position, position.figure(self.figure), self.runs)


class Aimed(AboutFigure):
    target: Target = Field(description="A figure, or a space. One under a figure aims at it there.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        yield from unplaced(position, target=self.target.figure)
        for space in position.map.surface.gaps.intersection(self.target.places):
            yield KeyFault(f"{space} is on no tile. Aim at a space of the board", "target")
