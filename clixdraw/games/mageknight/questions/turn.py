"""`turn`: Mage Knight's part in it. The rest is in games/turn."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

import shapely

from clixdraw.diagram import Item, Route
from clixdraw.games import turn
from clixdraw.games.mageknight.depiction import facing_marks
from clixdraw.games.mageknight.figures import Figure
from clixdraw.games.mageknight.notation import fact
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.questions.common.pictures import stretch
from clixdraw.games.mageknight.questions.common.reasons import reason
from clixdraw.games.mageknight.rules.attack import Roll
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.contact import enemies_touching
from clixdraw.games.mageknight.rules.formation import FormationFinding
from clixdraw.games.mageknight.rules.move import MoveFinding
from clixdraw.games.mageknight.rules.mover import ATTACKS
from clixdraw.games.question import Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.turn import Action, Played
from clixdraw.geometry.circles import Point
from clixdraw.geometry.table import drawn
from clixdraw.ruling import Remark

_ABOUT_ATTACKING_NEXT = ("double-speed", "may-attack", "no-attack")
"""Notes about what may follow an action. A turn shows what does follow."""


class Referee(turn.Referee[Position]):
    def at_start(self, position: Position, side: str | None) -> Position:
        return position.with_moves_forgotten()

    def at_end(self, turn: turn.TurnFinding) -> Position:
        return super().at_end(turn).with_moves_forgotten()

    def actors(self, action: Action) -> Sequence[str]:
        if action.ask in ("move", "attack"):
            return (action.given("figure"),)
        if action.ask == "formation" and (action.given("to") or action.targets):
            return tuple(action.given("members"))
        return ()

    def forbids(self, earlier: Sequence[Played], now: Played) -> Iterator[Remark]:
        """One action each, where a Charge or a Bound and its attack are one."""
        taken = [each for each in earlier if self.actors(each.action)]
        if taken and _follows_through(taken[-1], now):
            yield from _began_engaged(earlier[0].before, now)
            return
        for name in self.actors(now.action):
            if own := next((each for each in taken if name in self.actors(each.action)), None):
                yield _acted(name, own, now)

    def notes(self, earlier: Sequence[Played], now: Played) -> Iterator[Remark]:
        yield from (note for note in now.ruling.notes if note.code not in _ABOUT_ATTACKING_NEXT)
        if not isinstance(now.finding, Roll) or not now.finding.rear:
            return
        name = now.finding.primary.target.name
        if any(name in each.ruling.facts.get("free_spins", ()) for each in earlier):
            text = f"If {name} takes its free spin first, the +1 for its rear arc may be lost."
            yield Remark("free-spin", "MK-MOVE-9", text)

    def places(self, figure: Figure) -> Any:
        return fact(figure.dot)

    def destination(self, action: Action) -> Sequence[Point]:
        to, path = action.given("to"), action.given("path") or ()
        spots = to.values() if isinstance(to, dict) else [to]
        return [spot for spot in spots if isinstance(spot, Point)] or path[-1:]

    def attacks(self, played: Played) -> Iterator[turn.Attack]:
        if isinstance(played.finding, FormationFinding):
            strikes = list(played.finding.strikes.values())
        else:
            strikes = [played.finding.primary] if isinstance(played.finding, Roll) else []
        return (turn.Attack(strike.figure, strike.target.name) for strike in strikes)

    def ways(self, played: Played, shown: Illustration) -> Iterator[Route]:
        finding = played.finding
        if isinstance(finding, FormationFinding):
            moves = finding.moves
        else:
            moves = [finding] if isinstance(finding, MoveFinding) else []
        for move in moves:
            if move.way and not move.stays:
                rim = min(played.before.map.radius, move.way.length / 3)
                line = drawn(
                    shapely.LineString(stretch(move.way.points, rim, move.way.length - rim))
                )
                yield Route(tuple(map(tuple, shapely.get_coordinates(line).tolist())), role="path")

    def end_marks(self, figure: Figure, position: Position) -> Iterator[Item]:
        return facing_marks(position, figure)


def _follows_through(last: Played, now: Played) -> bool:
    """Whether this is the attack of the Charge or Bound just made. If so, the attack judges it."""
    if not isinstance(last.finding, MoveFinding) or not isinstance(now.finding, Roll):
        return False
    strike = now.finding.primary
    kinds = [kind for ability, kind in ATTACKS.items() if strike.figure.has(ability)]
    return last.finding.end.name == strike.figure.name and strike.kind in kinds


def _began_engaged(start: Any, now: Played) -> Iterator[Remark]:
    """Its enemy may be gone by the time it moves, but it is the turn's start that counts."""
    figure, kind = now.finding.primary.figure, now.finding.primary.kind
    if not figure.lost_attack and enemies_touching(start, start.figure(figure.name)):
        ability = next(ability for ability in ATTACKS if ATTACKS[ability] == kind)
        yield reason(Breach(Cause.BEGAN_ENGAGED, figure, ability=ability))


def _acted(name: str, own: Played, now: Played) -> Remark:
    text = f"{name} took its one action in action {own.number}, so it cannot take another."
    if own.action.ask == "move" and now.action.ask == "attack":
        text += " Only Charge adds a close attack straight after a move, and Bound a ranged one."
    return Remark(Reason.ACTED, "MK-TURN-1", text)


class Turn(turn.Turn):
    """Are these actions legal, one after another?"""

    referee: ClassVar = Referee("mageknight")


ASK = turn.turn_ask(Turn)
