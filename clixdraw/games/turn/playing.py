"""Actions are played in order, each from the position that the last one left."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, Generic

from pydantic import Field

from clixdraw import games
from clixdraw.diagram import Item, Route
from clixdraw.games.answering import answer, refused
from clixdraw.games.base import AnyPosition, P
from clixdraw.games.interface import AnyGame
from clixdraw.games.question import Illustration, Objections, Question
from clixdraw.parsing import fields
from clixdraw.parsing.fields import FigureName, Later, Prose, Where
from clixdraw.parsing.model import Model
from clixdraw.record import Record, field, replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital


class ActionKeys(Model):
    """One action of a turn: a question, with its own keys beside these."""

    ask: Later = Field(None, description="The question.")
    caption: Prose | None = Field(None, description="Replaces this action's line in the list.")
    ko: Annotated[tuple[FigureName, ...], fields.WORD_LIST] = Field(
        (), description="The figures to take off the map after it."
    )


class Action(Record):
    ask: str
    question: Question
    keys: ActionKeys = field(default_factory=ActionKeys.model_construct)

    def given(self, key: str) -> Any:
        """The value of one of the question's keys, or None if it has no such key."""
        return getattr(self.question, key, None)

    @property
    def figure(self) -> str | None:
        """Its name. Some questions let a square stand for a figure."""
        given = self.given("figure")
        return given if isinstance(given, str) else None

    @property
    def targets(self) -> list[Where]:
        given = self.given("target")
        several = given if type(given) is tuple else [given]
        return [target for target in several if isinstance(target, Where)]

    @property
    def title(self) -> str:
        if self.ask == "use":
            return str(self.given("power"))
        return " ".join(map(capital, self.ask.split("-")))


class Played(Record, kw_only=True):
    """An action that the turn got as far as."""

    number: int
    action: Action
    before: Any
    """This and the next two positions are of the game's own kind."""
    finding: Any
    ruling: Ruling
    is_forbidden: bool
    """Whether its figure may not take it, however sound it is by itself."""
    outcome: Any
    """What the question alone leaves, or would have left."""
    after: Any

    @property
    def is_legal(self) -> bool:
        """A plain question is, whatever its answer."""
        return self.ruling.verdict != "illegal"

    @property
    def fallen(self) -> list[str]:
        """The figures that it takes off the map."""
        left = {figure.name for figure in self.after.placed}
        return [figure.name for figure in self.before.placed if figure.name not in left]

    @property
    def moved(self) -> list[str]:
        """The figures that it puts somewhere else."""
        were = {figure.name: figure.at for figure in self.before.figures}
        return [figure.name for figure in self.outcome.placed if figure.at != were.get(figure.name)]


class Attack(Record):
    figure: Any
    """The attacker, where it stands as it strikes."""
    target: str


class Referee(ABC, Generic[P]):
    """A game's part in a turn."""

    action_keys: type[ActionKeys] = ActionKeys
    placing_legend = "Carried, placed or pushed"
    """What the legend calls a figure's going somewhere without a path of its own."""

    def __init__(self, game: str) -> None:
        self.game: AnyGame = games.game(game)

    @abstractmethod
    def actors(self, action: Action) -> Sequence[str]:
        """The figures that take the action. A plain question has none."""

    @abstractmethod
    def forbids(self, earlier: Sequence[Played], now: Played) -> Iterable[Remark]:
        """The reasons why the earlier actions rule this one out."""

    def objections(self, earlier: Sequence[Played], action: Action, position: P) -> Objections:
        """As the game's own to an action that is asked alone, but for what a turn excuses."""
        return Objections()

    def notes(self, earlier: Sequence[Played], now: Played) -> Iterable[Remark]:
        """The notes on a legal action, which being part of a turn may add to or settle."""
        return now.ruling.notes

    def in_brief(self, played: Played) -> str:
        """A legal action, for the list."""
        return played.ruling.text

    def rest_of_plan(self, action: Action) -> Iterable[str]:
        """Clauses for what an action's keys say besides its figure, destination and targets."""
        return ()

    def side(self, figure: Any) -> str:
        """Whose turn it is when this figure acts."""
        return str(figure.team)

    def whose_turn(self, position: P, actions: Sequence[Action]) -> str | None:
        """The side that acts first. A turn of plain questions is nobody's."""
        actors = (name for action in actions for name in self.actors(action))
        return next((self.side(position.figure(name)) for name in actors), None)

    def at_start(self, position: P, side: str | None) -> P:
        """The position without whatever is left over from before the turn."""
        return position

    def as_played(self, action: Action) -> Action:
        """The action, with whatever limits this turn puts on it."""
        return action

    def before(self, action: Action, position: P) -> P:
        """The position in which the action is ruled on."""
        return position

    def after(self, earlier: Sequence[Played], now: Played, position: P) -> P:
        """The position that a legal action leaves, given its question's outcome."""
        return position

    def at_end(self, turn: "TurnFinding") -> P:
        """The position without whatever lasts only for the turn."""
        position: P = turn.position
        return position

    def facts(self, turn: "TurnFinding") -> dict[str, Any]:
        """Those of the game's own."""
        return {}

    def turn_notes(self, turn: "TurnFinding") -> Iterable[Remark]:
        """Those on the turn as a whole."""
        return ()

    def places(self, figure: Any) -> Any:
        """Where a placed figure stands, as a fact."""
        return [str(place) for place in figure.at]

    def destination(self, action: Action) -> Sequence[Any]:
        """The places that the action's keys send something to."""
        path = action.given("path") or ()
        return sorted(action.given("to") or action.given("at") or path[-1:])

    def attacks(self, played: Played) -> Iterable[Attack]:
        return ()

    def ways(self, played: Played, shown: Illustration) -> Iterator[Route]:
        """The paths that its figures take, out of the action's own picture."""
        return (item for item in shown.items if isinstance(item, Route) and item.labels)

    def borrowed(self, played: Played) -> Any | None:
        """The figure on the place that it acts from, if it only acts as if it stood there."""
        return None

    def end_marks(self, figure: Any, position: P) -> Iterable[Item]:
        """What is drawn on a figure's ghost, such as its facing."""
        return ()


class TurnFinding(Record):
    referee: Referee[Any]
    start: Any
    side: str | None
    actions: tuple[Action, ...] = ()
    played: tuple[Played, ...] = ()
    """The actions up to the first illegal one, which is among them."""

    @classmethod
    def opening(
        cls, referee: Referee[Any], position: AnyPosition, actions: Sequence[Action]
    ) -> "TurnFinding":
        """Before any of the actions is played."""
        return cls(referee, position, referee.whose_turn(position, actions))

    @cached_property
    def begun(self) -> Any:
        """As the first action finds it."""
        return self.referee.at_start(self.start, self.side)

    @property
    def failed(self) -> Played | None:
        return next((each for each in self.played if not each.is_legal), None)

    @property
    def position(self) -> Any:
        """After the last legal action."""
        return self.played[-1].after if self.played else self.begun

    def after(self) -> AnyPosition:
        position: AnyPosition = self.referee.at_end(self)
        return position

    def then(self, action: Action) -> "TurnFinding":
        """The turn with one more action, which is played unless an earlier one has failed."""
        actions = (*self.actions, action)
        if self.failed:
            return replace(self, actions=actions)
        return replace(self, actions=actions, played=(*self.played, self._play(action)))

    def _play(self, action: Action) -> Played:
        referee, game = self.referee, self.referee.game
        action = referee.as_played(action)
        before = referee.before(action, self.position)
        objections = referee.objections(self.played, action, before)
        found = answer(game, action.ask, action.question, before, objections)
        played = Played(
            number=len(self.played) + 1,
            action=action,
            before=before,
            finding=found.finding,
            ruling=found.ruling,
            is_forbidden=found.barred is not None,
            outcome=found.outcome,
            after=self.position,
        )
        if reasons := tuple(game.cited(referee.forbids(self.played, played), before.edition)):
            ruling = replace(refused(played.ruling, reasons), notes=())
            return replace(played, ruling=ruling, is_forbidden=True)
        if not played.is_legal:
            return played
        notes = game.cited(referee.notes(self.played, played), before.edition)
        after = referee.after(self.played, played, _without_fallen(played))
        return replace(played, ruling=replace(played.ruling, notes=tuple(notes)), after=after)


def _without_fallen(played: Played) -> AnyPosition:
    """They stay beside the map, so that an action that names one can be told why it may not."""
    outcome: AnyPosition = played.outcome
    left = {figure.name for figure in outcome.figures} - set(played.action.keys.ko)
    return outcome.with_figures(
        *(f.but(at=None) for f in played.before.figures if f.name not in left)
    )


def play(referee: Referee[Any], position: AnyPosition, actions: Sequence[Action]) -> TurnFinding:
    """Each action's keys must suit the position that it meets."""
    turn = TurnFinding.opening(referee, position, actions)
    for action in actions:
        turn = turn.then(action)
    return turn
