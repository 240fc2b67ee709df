"""`turn`: any game's questions, run in order and drawn together.

A game gives a `Referee`, which says what one action forbids of the next.
"""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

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
from clixdraw.parsing import fields
from clixdraw.parsing.fields import Later
from clixdraw.parsing.model import no_key

__all__ = [
    "Action",
    "ActionKeys",
    "Attack",
    "Played",
    "Referee",
    "Turn",
    "TurnFinding",
    "WithActions",
    "illustrate",
    "play",
    "turn_ask",
    "word",
]


class WithActions(Question):
    """A question that holds others, and plays them in order."""

    referee: ClassVar[Referee[Any]]

    actions: Later = Field((), description='In order: questions, each with its "ask".')
    as_checked: Annotated[TurnFinding | None, fields.UNREAD] = no_key(None)

    def with_actions(self, actions: Sequence[Action], played: TurnFinding | None = None) -> Self:
        """Checking their keys means playing them, and that work need not be done again."""
        return self.model_copy(update={"actions": tuple(actions), "as_checked": played})

    def uses_unplaced_figures(self) -> bool:
        return any(action.question.uses_unplaced_figures() for action in self.actions)

    def opening(self, position: Any) -> TurnFinding | None:
        """Before any action is played. None if they never are."""
        raise NotImplementedError

    def played(self, opening: TurnFinding) -> TurnFinding:
        if self.as_checked and self.as_checked.start is opening.start:
            return self.as_checked
        return play(opening.referee, opening.start, self.actions)


class Turn(WithActions):
    """Are these actions legal, one after another?"""

    actions: Later = Field(description='In order: questions, each with its "ask".')

    def opening(self, position: Any) -> TurnFinding:
        return TurnFinding.opening(self.referee, position, self.actions)

    def rule(self, position: AnyPosition) -> TurnFinding:
        return self.played(self.opening(position))


def turn_ask(keys: type[Turn], **own_facts: Fact) -> Ask[Turn, AnyPosition, TurnFinding]:
    return Ask(
        keys=keys,
        verdicts=LEGALITY,
        facts={"failed": Fact.VALUE, "at": Fact.PLACES_BY_NAME, **own_facts},
        rule=Turn.rule,
        word=word,
        illustrate=illustrate,
        after=TurnFinding.after,
    )
