"""`turn`: Warcrow's part in it. The rest is in games/turn."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from clixdraw.diagram import Route
from clixdraw.games import turn
from clixdraw.games.question import Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.turn import Action, Played
from clixdraw.games.warcrow.figures import ENEMY, Figure
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.questions.activation.picture import walk
from clixdraw.games.warcrow.questions.activation.words import planned
from clixdraw.games.warcrow.rules.activation import ActivationFinding, Attack
from clixdraw.games.warcrow.rules.displace import Displaced
from clixdraw.games.warcrow.rules.move import Leg
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import centre
from clixdraw.ruling import Remark


class Referee(turn.Referee[Position]):
    placing_legend = "Placed or Displaced"

    def side(self, figure: Figure) -> str:
        """Characters are allies, whatever their teams."""
        return ENEMY if figure.is_enemy else "allies"

    def actors(self, action: Action) -> Sequence[str]:
        """A `move` opens an Activation too. A Displacement is the effect of something else."""
        return [action.figure] if action.figure and action.ask in ("move", "activation") else []

    def forbids(self, earlier: Sequence[Played], now: Played) -> Iterator[Remark]:
        actors = self.actors(now.action)
        for each in earlier:
            if actors and self.actors(each.action) == actors:
                text = f"{actors[0]} had its Activation in action {each.number}."
                advice = 'Put all that it does among the "steps" of one "activation".'
                yield Remark(Reason.ACTED, "WA-29", text, advice=advice)

    def destination(self, action: Action) -> Sequence[Cell]:
        if action.ask == "activation":
            return [step.move[-1] for step in action.given("steps") if step.move][-1:]
        to = action.given("to")
        return [to] if isinstance(to, Cell) else super().destination(action)

    def rest_of_plan(self, action: Action) -> Iterator[str]:
        if steps := action.given("steps"):
            yield "to " + ", then ".join(planned(step.plan(action.figure)) for step in steps)

    def attacks(self, played: Played) -> Iterator[turn.Attack]:
        if isinstance(played.finding, ActivationFinding):
            for taken_step in played.finding.taken_steps:
                if isinstance(taken_step.plan, Attack):
                    yield turn.Attack(taken_step.figure, taken_step.plan.target)

    def ways(self, played: Played, shown: Illustration) -> Iterator[Route]:
        """An Activation's own Displacements are part of its way."""
        if not isinstance(played.finding, ActivationFinding):
            yield from super().ways(played, shown)
            return
        for taken_step in played.finding.taken_steps:
            outcome = taken_step.outcome
            if isinstance(outcome, Leg) and outcome.strides:
                yield from (way for way in walk(outcome, 0) if isinstance(way, Route))
            elif (
                isinstance(outcome, Leg | Displaced)
                and outcome.figure.name == taken_step.figure.name
            ):
                yield Route((centre(taken_step.figure.space), centre(outcome.end)), role="path")


class Turn(turn.Turn):
    """Are these Activations and Displacements legal, one after another?"""

    referee: ClassVar = Referee("warcrow")


ASK = turn.turn_ask(Turn)
