"""`turn`: HeroClix's part in it. The rest is in games/turn."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from clixdraw.diagram import Route
from clixdraw.games import turn
from clixdraw.games.heroclix.figures import Ability
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import POWERS, AttackForm, Cost, Power
from clixdraw.games.heroclix.questions.moving.common import break_away_note
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding
from clixdraw.games.heroclix.rules.powers.speed_attacks import SpeedAttack
from clixdraw.games.heroclix.rules.turns.turn import Ban, Restriction, TurnAction, bans
from clixdraw.games.heroclix.values import Effect, Modifiers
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


def _power(action: Action) -> Power | None:
    """None for a plain question, and for a power that is only asked where it could work."""
    power = POWERS.get(action.ask)
    if power is None:
        return None
    needs_an_end = power.places_another or (power.moves and not power.attacks)
    if needs_an_end and action.given("to") is None and action.given("path") is None:
        return None
    return None if power.chooses and action.given("target") is None else power


def _cost(action: Action) -> Cost:
    power = _power(action)
    return power.cost if power else Cost.NONE


def _could_be_flurry(played: Played) -> bool:
    action, power = played.action, _power(played.action)
    if action.figure is None or power is None or not power.allows_flurry:
        return False
    form = action.given("then") or action.given("kind") or power.attacks[0]
    return form == AttackForm.CLOSE and played.before.figure(action.figure).has(Ability.FLURRY)


def _turn_action(played: Played) -> TurnAction:
    action, power = played.action, _power(played.action)
    carried = frozenset(played.ruling.facts.get("carried") or ())
    moved = {*played.moved, *carried}
    if action.figure and power and power.moves:
        moved.add(action.figure)
    return TurnAction(
        number=played.number,
        figure=action.figure,
        power=power,
        cost=_cost(action),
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
        case Restriction.HAS_MOVED:
            text = f"{name} moved or was placed {then}, so it cannot use {action.title}."
            return Remark(Reason.MOVED, rule, text)
        case Restriction.LIFTED:
            text = f"{name} was placed by Telekinesis {then}, so it cannot use its own."
            return Remark(Reason.MOVED, rule, text)


def _is_settled_by_ko(note: Remark, played: Played) -> bool:
    """A second move need not break away from a target that has been knocked out (HP-SPD-5)."""
    if not isinstance(played.finding, SpeedAttack) or played.finding.second_mover is None:
        return False
    second_mover = played.finding.second_mover
    beside = {other.name for other in second_mover.break_away.opponents}
    if not beside or not beside <= set(played.action.keys.ko):
        return False
    return note.text == break_away_note(second_mover).text


def _parts(played: Played) -> Iterator[str]:
    """What a figure does in one move, with its riders and any attack."""
    has_attack = isinstance(played.finding, SpeedAttack)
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
    return position.with_figures(
        *(position.figure(name).affected_by(Effect(team="", modifiers=by)) for name, by in changes)
    )


def _gives_modifiers(action: Action) -> bool:
    return action.ask in POWERS and POWERS[action.ask].gives_modifiers


class Referee(turn.Referee[Position]):
    action_keys = ActionKeys

    def before(self, action: Action, position: Position) -> Position:
        """Modifiers help the action that gives them, except the Perplex that they come from."""
        return position if _gives_modifiers(action) else _modified(action, position)

    def after(self, action: Action, position: Position) -> Position:
        return _modified(action, position) if _gives_modifiers(action) else position

    def at_end(self, start: Position, position: Position) -> Position:
        return position.with_figures(*(f.but(effects=()) for f in position.figures))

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
        action, power = played.action, _power(played.action)
        # What it picks up, destroys or seizes needs the ruling's own words.
        is_plain = played.outcome.map == played.before.map and set(played.fallen) <= set(
            action.keys.ko
        )
        if not (power and power.moves and is_plain):
            return played.ruling.text
        told = f"{action.figure} {listed(_parts(played))}."
        return told if power.is_basic else f"With {power.spoken}, {told}"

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
            if number and isinstance(played.finding, SpeedAttack) and played.finding.second:
                way = replace(way, points=(centre(played.finding.second.path[0]), *way.points[1:]))
            yield way

    def attacks(self, played: Played) -> Iterator[turn.Attack]:
        action, power = played.action, _power(played.action)
        if action.figure is None or power is None or not (power.attacks or power.deals_damage):
            return
        named = [target.figure for target in action.targets if target.figure]
        attacker = played.before.figure(action.figure)
        if power.moves:
            attacker = attacker.but(at=played.finding.move.end)
        for name in played.ruling.facts.get("hit") or named:
            yield turn.Attack(attacker, name)


class Turn(turn.Turn):
    """Are these actions legal, one after another?"""

    referee: ClassVar = Referee("heroclix")


ASK = turn.turn_ask(Turn)
