"""`turn`: HeroClix's part in it. The rest is in games/turn."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from clixdraw.diagram import Route
from clixdraw.games import turn
from clixdraw.games.heroclix.figures import Ability
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.moving import break_away_note
from clixdraw.games.heroclix.rules.move import MoveFinding
from clixdraw.games.heroclix.rules.turn import Ban, Cost, Restriction, TurnAction, bans
from clixdraw.games.heroclix.values import Modifiers
from clixdraw.games.question import Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.turn import Action, Played
from clixdraw.geometry.cells import Rect, spoken
from clixdraw.geometry.square import centre
from clixdraw.parsing import fields
from clixdraw.parsing.fields import FigureName
from clixdraw.record import replace
from clixdraw.ruling import Remark
from clixdraw.wording import count, fold, listed

_MOVES = {"move", "sidestep", "phasing", "leap-climb"}
_MOVING_ATTACKS = {"charge", "running-shot", "hypersonic"}
_ATTACKS = {"attack", "throw", "energy-explosion", "pulse-wave", "quake", *_MOVING_ATTACKS}
_FREE = {"sidestep", "poison", "outwit", "perplex"}
_COSTED = {
    *(_MOVES - _FREE),
    *_ATTACKS,
    *("telekinesis", "force-blast", "barrier", "smoke-cloud", "destroy", "support"),
}


def _cost(action: Action) -> Cost:
    if _only_asks_where(action):
        return Cost.NONE
    if action.ask in _FREE:
        return Cost.FREE
    return Cost.COSTED if action.ask in _COSTED else Cost.NONE


def _only_asks_where(action: Action) -> bool:
    """Without its end or its target, a power is a question: where, or on whom, could it work?"""
    if action.ask in _MOVES or action.ask == "telekinesis":
        return action.given("to") is None and action.given("path") is None
    return action.ask in ("outwit", "perplex", "support") and action.given("target") is None


def _could_be_flurry(played: Played) -> bool:
    action = played.action
    is_close = action.ask == "attack" and action.given("kind") == "close"
    is_plain_charge = action.ask == "charge" and action.given("then") is None
    if action.figure is None or not (is_close or is_plain_charge):
        return False
    return Ability.FLURRY in played.before.figure(action.figure).abilities


def _turn_action(played: Played) -> TurnAction:
    action, cost = played.action, _cost(played.action)
    carried = frozenset(played.ruling.facts.get("carried") or ())
    moved = {*played.moved, *carried}
    if action.figure and cost is not Cost.NONE and action.ask in _MOVES | _MOVING_ATTACKS:
        moved.add(action.figure)
    return TurnAction(
        number=played.number,
        figure=action.figure,
        power=action.ask,
        cost=cost,
        moved=frozenset(moved),
        carried=carried,
        could_be_flurry=_could_be_flurry(played),
    )


def _reason(ban: Ban, action: Action) -> Remark:
    name, then, rule = action.figure, f"in action {ban.cause.number}", ban.restriction.value
    match ban.restriction:
        case Restriction.SECOND_COSTED:
            text = f"{name} took its one costed action {then}, so it cannot take another."
            return Remark(Reason.ACTED, rule, text)
        case Restriction.SAME_FREE:
            text = f"{name} used {action.title} {then}, and may use it only once in a turn."
            return Remark(Reason.ACTED, rule, text)
        case Restriction.CARRIED:
            text = f"{name} was carried {then}, so it may take only free actions."
            return Remark(Reason.CARRIED, rule, text)
        case Restriction.POISON_AFTER_MOVING:
            text = f"{name} moved or was placed {then}, so it cannot use Poison."
            return Remark(Reason.MOVED, rule, text)
        case Restriction.LIFTED:
            text = f"{name} was placed by Telekinesis {then}, so it cannot use its own."
            return Remark(Reason.MOVED, rule, text)


def _is_settled_by_ko(note: Remark, played: Played) -> bool:
    """Hypersonic Speed need not break away from a target that it has knocked out (HP-SPD-5)."""
    if played.action.ask != "hypersonic" or played.finding.second_mover is None:
        return False
    second_mover = played.finding.second_mover
    beside = {other.name for other in second_mover.break_away.opponents}
    if not beside or not beside <= set(played.action.keys.ko):
        return False
    return note.text == break_away_note(second_mover).text


def _parts(played: Played) -> Iterator[str]:
    """What a figure does in one move, with its riders and any attack."""
    has_attack = played.action.ask in _MOVING_ATTACKS
    move: MoveFinding = played.finding.move if has_attack else played.finding
    yield _going(move, "moves")
    for name in played.ruling.facts.get("carried") or ():
        yield f"sets {name} down on {spoken(played.outcome.figure(name).squares)}"
    if has_attack:
        then = played.action.given("then")
        power = f" with {Ability(then).spoken}" if then else ""
        yield f"attacks {listed(played.ruling.facts['hit'], most=4)}{power}"
        if played.finding.second:
            yield _going(played.finding.second, "goes on")


def _going(move: MoveFinding, verb: str) -> str:
    if not move.steps:
        return f"stays on {spoken(move.end)}"
    return f"{verb} {count(len(move.steps), 'square')} to {spoken(move.end)}"


class ActionKeys(turn.ActionKeys):
    """One action of a turn: a question, with its own keys beside these."""

    modifiers: Annotated[dict[FigureName, Modifiers], fields.keyed(fold)] = Field(
        {}, description='From this action to the end of the turn, as in {"Hulk": {"speed": 1}}.'
    )


def _modified(action: Action, position: Position) -> Position:
    if not isinstance(action.keys, ActionKeys) or not action.keys.modifiers:
        return position
    changes = action.keys.modifiers.items()
    return position.with_figures(*(position.figure(name).modified(by) for name, by in changes))


class Referee(turn.Referee[Position]):
    action_keys = ActionKeys

    def before(self, action: Action, position: Position) -> Position:
        """Modifiers help the action that gives them, except the Perplex that they come from."""
        return position if action.ask == "perplex" else _modified(action, position)

    def after(self, action: Action, position: Position) -> Position:
        return _modified(action, position) if action.ask == "perplex" else position

    def at_end(self, start: Position, position: Position) -> Position:
        own = {figure.name: figure.modifiers for figure in start.figures}
        lapsed = (f.but(modifiers=own[f.name]) for f in position.figures if f.name in own)
        return position.with_figures(*lapsed)

    def actors(self, action: Action) -> Sequence[str]:
        if action.figure is None or _cost(action) is Cost.NONE:
            return ()
        return (action.figure,)

    def forbids(self, earlier: Sequence[Played], now: Played) -> Iterator[Remark]:
        for ban in bans(
            now.before.edition, [_turn_action(each) for each in earlier], _turn_action(now)
        ):
            yield _reason(ban, now.action)

    def notes(self, earlier: Sequence[Played], now: Played) -> Iterator[Remark]:
        yield from (note for note in now.ruling.notes if not _is_settled_by_ko(note, now))
        name = now.action.figure
        if name and _cost(now.action) is Cost.COSTED and now.before.figure(name).tokens >= 2:
            text = f"{name} has two action tokens, which normally rules out a costed action."
            yield Remark("tokens", "HC-TURN-1", text)

    def in_brief(self, played: Played) -> str:
        """Most rulings are short enough. A move's would explain all that it passes."""
        action = played.action
        is_move = action.ask in _MOVES | _MOVING_ATTACKS and not _only_asks_where(action)
        # What it picks up, destroys or seizes needs the ruling's own words.
        is_plain = played.outcome.map == played.before.map and set(played.fallen) <= set(
            action.keys.ko
        )
        if not (is_move and is_plain):
            return played.ruling.text
        deeds = f"{action.figure} {listed(_parts(played))}."
        return deeds if action.ask == "move" else f"With {Ability(action.ask).spoken}, {deeds}"

    def rest_of_plan(self, action: Action) -> Iterator[str]:
        for name, square in (action.given("carry") or {}).items():
            yield f"carrying {name} to {spoken(square)}" if square else f"carrying {name}"
        if action.given("pick_up"):
            yield f"picking up from {action.given('pick_up')}"
        if action.given("put_down"):
            yield f"putting down on {action.given('put_down')}"
        if away := action.given("away"):
            yield f"going on to {spoken(away) if isinstance(away, Rect) else away[-1]}"

    def ways(self, played: Played, shown: Illustration) -> Iterator[Route]:
        """A second move is drawn beside the first, but here it starts from a ghost."""
        for number, way in enumerate(super().ways(played, shown)):
            if number and played.action.ask == "hypersonic" and played.finding.second:
                way = replace(way, points=(centre(played.finding.second.path[0]), *way.points[1:]))
            yield way

    def attacks(self, played: Played) -> Iterator[turn.Attack]:
        action = played.action
        if action.figure is None or action.ask not in {*_ATTACKS, "poison"}:
            return
        named = [target.figure for target in action.targets if target.figure]
        attacker = played.before.figure(action.figure)
        if action.ask in _MOVING_ATTACKS:
            attacker = attacker.but(at=played.finding.move.end)
        for name in played.ruling.facts.get("hit") or named:
            yield turn.Attack(attacker, name)


class Turn(turn.Turn):
    """Are these actions legal, one after another?"""

    referee: ClassVar = Referee("heroclix")


ASK = turn.turn_ask(Turn)
