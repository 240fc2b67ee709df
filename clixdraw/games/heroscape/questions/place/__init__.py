"""`place`: whether a figure may be placed on a space, or where it may be."""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.notation import Base
from clixdraw.games.heroscape.position import Position, stances
from clixdraw.games.heroscape.questions.common.keys import (
    aim_of,
    ambiguity_faults,
    level_faults,
    size_faults,
    where_faults,
)
from clixdraw.games.heroscape.questions.place.picture import illustrate
from clixdraw.games.heroscape.questions.place.words import word
from clixdraw.games.heroscape.rules.place import (
    AreaFinding,
    PlaceFinding,
    Placer,
    after_place,
    place_anywhere,
    place_on,
)
from clixdraw.games.heroscape.rules.within import Conditions
from clixdraw.games.heroscape.settling import no_height
from clixdraw.games.question import LEGALITY, Ask, Fact, Question, unplaced
from clixdraw.parsing.fields import FigureName, Flag, Target, Whole


class Place(Question):
    """May this figure be placed there, or where may it be?"""

    figure: FigureName = Field(description='The figure to place. It need not have an "at".')
    to: Base | None = Field(None, description="Every hex that it is put on.")
    within: Whole | None = Field(None, description="The most spaces away that it may be put.")
    of: FigureName | None = Field(None, description="Whom to measure from, if not the one placed.")
    line: Flag = Field(False, description="Whether clear sight is needed.")
    levels: Whole | None = Field(None, description="The most levels up or down that it may be put.")
    adjacent_to: Target | None = Field(None, description="What it must be placed next to.")

    @property
    def is_measured(self) -> bool:
        return self.within is not None or self.levels is not None or self.line

    def placed(self, position: Position) -> Figure:
        """If nothing else says how many hexes a new figure covers, `to` does."""
        figure = position.figure(self.figure)
        if self.to and figure.at is None and figure.double is None:
            return figure.but(double=len(self.to) == 2)
        return figure

    def faults(self, position: Position) -> Iterator[KeyFault]:
        if not position.is_sound:
            return
        figure, map = self.placed(position), position.map
        yield from self._source_faults(position)
        if self.adjacent_to:
            yield from where_faults(position, "adjacent_to", self.adjacent_to)
        if figure.height is None:
            yield KeyFault(no_height(figure), "figure")
        elif self.to:
            faults = [*level_faults(map, "to", self.to), *size_faults(figure, self.to)]
            yield from faults or ambiguity_faults(map, figure, self.to)

    def _source_faults(self, position: Position) -> Iterator[KeyFault]:
        if self.of and not self.is_measured:
            message = 'nothing is measured from this figure. Add "within", "line" or "levels"'
            yield KeyFault(message, "of")
        elif self.is_measured and self.of not in (None, self.figure):
            yield from unplaced(position, of=self.of)
        elif self.is_measured and position.figure(self.figure).at is None:
            message = f"{self.figure} is not on the map, so nothing can be measured from it"
            yield KeyFault(f'{message}. Name another figure as "of"', "of" if self.of else "figure")

    def rule(self, position: Position) -> PlaceFinding | AreaFinding:
        figure = self.placed(position)
        placer = Placer(
            position,
            figure,
            source=position.figure(self.of or self.figure) if self.is_measured else None,
            conditions=Conditions(self.within, self.levels, self.line),
            beside=aim_of(position, figure, self.adjacent_to) if self.adjacent_to else None,
        )
        if self.to is None:
            return place_anywhere(placer)
        return place_on(placer, stances(position.map, figure, self.to)[0])


ASK = Ask(
    keys=Place,
    verdicts=LEGALITY,
    facts=dict.fromkeys(("to", "squares", "nearest"), Fact.PLACES),
    rule=Place.rule,
    word=word,
    illustrate=illustrate,
    after=after_place,
)
