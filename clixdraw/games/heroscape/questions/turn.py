"""`turn`: Heroscape's part in it. The rest is in games/turn."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from clixdraw.games import turn
from clixdraw.games.abilities import unmodelled
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.questions.common.phrases import conditions_of
from clixdraw.games.heroscape.rules.turn import Conflict, MoveOrAttack, conflicts
from clixdraw.games.heroscape.rules.within import Conditions
from clixdraw.games.reasons import Reason
from clixdraw.games.turn import Action, Played
from clixdraw.geometry.hex import hex_of
from clixdraw.ruling import Remark
from clixdraw.wording import listed


class Referee(turn.Referee[Position]):
    placing_legend = "Placed, with no path"

    def actors(self, action: Action) -> Sequence[str]:
        return [action.figure] if action.figure and action.ask in ("move", "attack") else []

    def forbids(self, earlier: Sequence[Played], now: Played) -> Iterator[Remark]:
        if not self.actors(now.action):
            return
        taken = [_move_or_attack(played) for played in earlier if self.actors(played.action)]
        action = _move_or_attack(now)
        for conflict, cause in conflicts(taken, action):
            yield _reason(conflict, cause, action)

    def rest_of_plan(self, action: Action) -> Iterator[str]:
        given = action.given
        if beside := given("adjacent_to"):
            yield f"adjacent to {beside.figure or hex_of(beside.places[0])}"
        spaces = given("squares" if action.ask == "within" else "within")
        if spaces is not None or given("levels") is not None or given("line"):
            own = "where it stands" if action.ask == "place" else str(action.figure)
            conditions = Conditions(spaces, given("levels"), given("line"))
            yield conditions_of(given("of") or own, conditions)

    def attacks(self, played: Played) -> Iterator[turn.Attack]:
        if played.action.ask == "attack":
            yield turn.Attack(played.finding.aim.figure, played.finding.aim.target.name)


def _move_or_attack(played: Played) -> MoveOrAttack:
    assert played.action.figure is not None
    figure = played.before.figure(played.action.figure)
    return MoveOrAttack(played.number, figure, is_attack=played.action.ask == "attack")


def _reason(conflict: Conflict, cause: MoveOrAttack, now: MoveOrAttack) -> Remark:
    figure, other, then = now.figure, cause.figure.name, f"in action {cause.number}"
    match conflict:
        case Conflict.OTHER_CARD:
            text = f"The turn is for the card {cause.figure.card}, and {figure.name} is not on it."
            return Remark(Reason.TEAM, "HS-TURN-1", text)
        case Conflict.AGAIN:
            did = "attacked" if now.is_attack else "moved"
            text = f"{figure.name} {did} {then}, and may do so only once in a turn."
        case Conflict.MOVE_AFTER_ATTACK:
            text = f"{figure.name} cannot move once {other} has attacked, {then}."
    if powers := listed(unmodelled(figure), "or", most=3):
        text += f" This takes no account of its {powers}."
    return Remark(Reason.ACTED, "HS-TURN-2", text)


class Turn(turn.Turn):
    """Are these moves and attacks legal, one after another?"""

    referee: ClassVar = Referee("heroscape")


ASK = turn.turn_ask(Turn)
