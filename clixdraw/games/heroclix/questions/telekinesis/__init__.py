"""`telekinesis`: may this be put there, or where could it be put?"""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.markers import (
    Squares,
    Thing,
    fit_faults,
    marker_at,
    piece_faults,
    piece_named,
)
from clixdraw.games.heroclix.questions.telekinesis.picture import illustrate_telekinesis
from clixdraw.games.heroclix.questions.telekinesis.words import word_telekinesis
from clixdraw.games.heroclix.rules.lifting import Load
from clixdraw.games.heroclix.rules.telekinesis import (
    TelekinesisFinding,
    after_telekinesis,
    rule_telekinesis,
)
from clixdraw.games.question import LEGALITY, AboutFigure, Ask, Fact, unplaced


class Telekinesis(AboutFigure):
    """May Telekinesis put this there, or where could it?"""

    target: Thing = Field(description="A figure, a piece, or the square of a marker.")
    to: Squares | None = Field(None, description="Where it is put. Without it, all are shown.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        if isinstance(self.target, str):
            figures = [figure.name for figure in position.figures]
            faults = list(piece_faults(position, self.target, "target", figures))
        else:
            faults = unplaced(position, target=self.target.figure)
        yield from faults
        if faults or self.to is None:
            return
        load = self.load(position)
        # A big base is never lifted, so the ruling says so whatever squares it is given.
        if isinstance(load, Piece) or not load.is_big:
            yield from fit_faults(load, self.to)

    def load(self, position: Position) -> Load:
        """A square means the marker on it or, if it has none, the figure."""
        if isinstance(self.target, str):
            return piece_named(position, self.target)
        if self.target.figure:
            return position.figure(self.target.figure)
        square = self.target.places[0]
        if square in position.occupants and square not in position.map.markers:
            return position.occupants[square]
        return marker_at(position, square)

    def rule(self, position: Position) -> TelekinesisFinding:
        user = position.figure(self.figure)
        return rule_telekinesis(position, user, self.load(position), self.to)


ASK = Ask(
    keys=Telekinesis,
    verdicts=LEGALITY,
    facts={"to": Fact.PLACES, "squares": Fact.PLACES},
    rule=Telekinesis.rule,
    word=word_telekinesis,
    illustrate=illustrate_telekinesis,
    after=after_telekinesis,
)
