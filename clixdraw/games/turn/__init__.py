"""`turn`: any game's questions, run in order and drawn together.

A game gives a `Referee`, which says what one action forbids of the next.
"""

from typing import Any, ClassVar, Self

from pydantic import Field, PrivateAttr

from clixdraw.games.base import AnyPosition
from clixdraw.games.question import LEGALITY, Ask, Fact, Question
from clixdraw.games.turn.picture import illustrate
from clixdraw.games.turn.playing import (
    Action,
    ActionKeys,
    Attack,
    Played,
    Referee,
    TurnFinding,
    play,
)
from clixdraw.games.turn.words import word
from clixdraw.parsing.fields import Later

__all__ = [
    "Action",
    "ActionKeys",
    "Attack",
    "Played",
    "Referee",
    "Turn",
    "TurnFinding",
    "illustrate",
    "play",
    "turn_ask",
    "word",
]


class Turn(Question):
    """Are these actions legal, one after another?"""

    referee: ClassVar[Referee[Any]]

    actions: Later = Field(description='In order: questions, each with its "ask".')
    _played: TurnFinding | None = PrivateAttr(None)

    @classmethod
    def of(cls, played: TurnFinding) -> Self:
        """Checking a turn's keys means playing it, and that work need not be done again."""
        turn = cls(actions=played.actions)
        turn._played = played
        return turn

    def uses_unplaced_figures(self) -> bool:
        return any(action.question.uses_unplaced_figures() for action in self.actions)

    def rule(self, position: AnyPosition) -> TurnFinding:
        if self._played and self._played.start is position:
            return self._played
        return play(self.referee, position, self.actions)


def turn_ask(keys: type[Turn]) -> Ask[Turn, AnyPosition, TurnFinding]:
    return Ask(
        keys=keys,
        verdicts=LEGALITY,
        facts={"failed": Fact.VALUE, "at": Fact.PLACES_BY_NAME},
        rule=Turn.rule,
        word=word,
        illustrate=illustrate,
        after=TurnFinding.after,
    )
