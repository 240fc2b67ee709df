"""How HeroClix actions are told and drawn in a list, and what each leaves behind it."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from clixdraw.diagram import Route
from clixdraw.games import turn
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import POWERS, AttackForm, Power
from clixdraw.games.heroclix.questions.common.as_if_at import Borrowed
from clixdraw.games.heroclix.questions.moving.common import break_away_note
from clixdraw.games.heroclix.questions.turns.permission import power_asked
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding
from clixdraw.games.heroclix.rules.moving.lifting import drop_load
from clixdraw.games.heroclix.rules.moving.place import PlaceFinding
from clixdraw.games.heroclix.rules.powers.mind_control import CONTROLLED_MOVE
from clixdraw.games.heroclix.rules.powers.placed_attacks import PlacedAttack
from clixdraw.games.heroclix.rules.powers.speed_attacks import SpeedAttack
from clixdraw.games.heroclix.rules.turns.lasting import with_effect, without_lapsed_effects
from clixdraw.games.heroclix.values import LastingEffect, Modifiers
from clixdraw.games.question import Illustration
from clixdraw.games.turn import Action, Played
from clixdraw.geometry.cells import Rect, spoken
from clixdraw.geometry.square import centre
from clixdraw.parsing import fields
from clixdraw.parsing.fields import FigureName, Flag
from clixdraw.record import replace
from clixdraw.ruling import Remark
from clixdraw.wording import count, fold, listed


class ActionKeys(turn.ActionKeys):
    """One action of a turn: a question, with its own keys beside these."""

    modifiers: Annotated[dict[FigureName, Modifiers], fields.keyed(fold)] = Field(
        {}, description='From this action to the end of the turn, as in {"Hulk": {"speed": 1}}.'
    )
    free: Flag = Field(False, description="Whether a card grants it as a free action.")


def keys_of(action: Action) -> ActionKeys:
    return action.keys if isinstance(action.keys, ActionKeys) else ActionKeys.model_construct()


def is_taken(action: Action) -> bool:
    """False for a plain question, and for a power that is only asked where it could work."""
    has_end = action.given("to") is not None or action.given("path") is not None
    if action.ask == "use":
        return has_end or bool(action.given("target"))
    power = POWERS.get(action.ask)
    if power is None:
        return False
    if power.places_another or (power.moves and not power.attacks):
        return has_end
    return bool(action.given("target")) or not power.is_aimed


def power_used(action: Action, position: Position) -> Power | None:
    if not is_taken(action):
        return None
    return power_asked(action.ask, action.question, position)


def speed_attack_of(played: Played) -> SpeedAttack | None:
    finding = played.finding
    if isinstance(finding, PlacedAttack):
        return finding.attack
    return finding if isinstance(finding, SpeedAttack) else None


def _is_settled_by_ko(note: Remark, played: Played) -> bool:
    """A second move need not break away from a target that has been knocked out (HP-SPD-5)."""
    attack = speed_attack_of(played)
    if attack is None or attack.second_mover is None:
        return False
    beside = {other.name for other in attack.second_mover.break_away.opponents}
    if not beside or not beside <= set(played.action.keys.ko):
        return False
    return note.text == break_away_note(attack.second_mover).text


def _parts(played: Played) -> Iterator[str]:
    """What a figure does in one move, with its riders and any attack."""
    attack = speed_attack_of(played)
    move: MoveFinding = attack.move if attack else played.finding
    if isinstance(played.finding, PlacedAttack):
        yield f"is placed on {spoken(move.end)}"
    elif not move.mover.stays:
        yield _going(move, "moves")
    for name in played.ruling.facts.get("carried") or ():
        yield f"sets {name} down on {spoken(played.outcome.figure(name).squares)}"
    if attack:
        form = attack.result.form
        power = "" if form.is_plain else f" with {form.spoken}"
        yield f"attacks {listed(played.ruling.facts['hit'], most=4)}{power}"
        if attack.second:
            yield _going(attack.second, "goes on")


def _going(move: MoveFinding, verb: str) -> str:
    if not move.steps:
        return f"stays on {spoken(move.end)}"
    return f"{verb} {count(len(move.steps), 'square')} to {spoken(move.end)}"


def _changes(action: Action) -> Iterator[str]:
    """`Brute +1 speed`."""
    for name, modifiers in keys_of(action).modifiers.items():
        yield from (f"{name} {by:+} {value}" for value, by in modifiers if by)


def with_modifiers(action: Action, position: Position) -> Position:
    """Those that last for the turn."""
    team = position.figure(action.figure).team if action.figure else ""
    for name, modifiers in keys_of(action).modifiers.items():
        position = with_effect(position, name, LastingEffect(team=team, modifiers=modifiers))
    return position


def _with_loads_dropped(played: Played, position: Position) -> Position:
    """Whoever is knocked out puts down what it holds (HK-FIX-5)."""
    for name in played.action.keys.ko:
        fallen = played.outcome.figure(name)
        if fallen.holding and fallen.at:
            position = drop_load(position.with_figures(fallen), fallen)
            position = position.with_figures(position.figure(name).but(at=None))
    return position


def _drop_notes(played: Played) -> Iterator[Remark]:
    for holder in played.before.placed:
        is_fallen = holder.name in played.action.keys.ko
        is_disarmed = (
            played.action.ask == "outwit" and not played.outcome.figure(holder.name).holding
        )
        if holder.holding and (is_fallen or is_disarmed):
            text = (
                f"{holder.name} puts down {holder.holding.noun}. A player picks an adjacent "
                "square, and the first with room is taken here."
            )
            yield Remark("drops", "HK-FIX-5", text)


class BaseReferee(turn.Referee[Position]):
    """What a turn shares with the actions of a figure under Mind Control."""

    action_keys = ActionKeys

    def before(self, action: Action, position: Position) -> Position:
        return with_modifiers(action, position)

    def after(self, earlier: Sequence[Played], now: Played, position: Position) -> Position:
        return without_lapsed_effects(_with_loads_dropped(now, position))

    def notes(self, earlier: Sequence[Played], now: Played) -> Iterator[Remark]:
        yield from (note for note in now.ruling.notes if not _is_settled_by_ko(note, now))
        yield from _drop_notes(now)

    def in_brief(self, played: Played) -> str:
        """Most rulings are short enough. A move's would explain all that it passes."""
        action, power = played.action, power_used(played.action, played.before)
        if power and power.gives_modifiers and (changes := list(_changes(action))):
            return f"{action.figure}’s {power.spoken} gives {listed(changes)}."
        if power and power.is_own and isinstance(played.finding, PlaceFinding):
            end = spoken(played.finding.put.squares)
            return f"With {power.spoken}, {action.figure} is placed on {end}."
        is_a_move = isinstance(played.finding, MoveFinding | SpeedAttack | PlacedAttack)
        # What it picks up, destroys, seizes or knocks back needs the ruling's own words.
        is_plain = (
            played.outcome.map == played.before.map
            and set(played.fallen) <= set(action.keys.ko)
            and action.given("then") is not AttackForm.QUAKE
        )
        if not (power and is_a_move and is_plain):
            return played.ruling.text
        told = f"{action.figure} {listed(_parts(played))}."
        return (
            told if power.is_basic or power is CONTROLLED_MOVE else f"With {power.spoken}, {told}"
        )

    def rest_of_plan(self, action: Action) -> Iterator[str]:
        for name, square in (action.given("carry") or {}).items():
            yield f"carrying {name} to {spoken(square)}" if square else f"carrying {name}"
        if action.given("pick_up"):
            yield f"picking up from {action.given('pick_up')}"
        if action.given("put_down"):
            yield f"putting down on {action.given('put_down')}"
        if then := action.given("then"):
            yield f"then {then.spoken}"
        if away := action.given("away"):
            yield f"going on to {spoken(away) if isinstance(away, Rect) else away[-1]}"
        if changes := list(_changes(action)):
            yield f"with {listed(changes)}"
        if keys_of(action).free:
            yield "as a free action"

    def ways(self, played: Played, shown: Illustration) -> Iterator[Route]:
        """A second move is drawn beside the first, but here it starts from a ghost."""
        attack = speed_attack_of(played)
        if played.action.ask == "mind-control":
            yield from (
                it for it in shown.items if isinstance(it, Route) and it.role == "turn-move"
            )
            return
        # A knock back has numbered steps too, but is no move.
        own = played.before.figure(played.action.figure) if played.action.figure else None
        starts = [centre(square) for square in own.squares] if own and own.at else []
        for way in super().ways(played, shown):
            if way.role != "second-path" and way.points[0] not in starts:
                continue
            if attack and attack.second and way.role == "second-path":
                way = replace(way, points=(centre(attack.second.path[0]), *way.points[1:]))
            yield way

    def borrowed(self, played: Played) -> Figure | None:
        finding = played.finding
        return finding.user.but(at=finding.place) if isinstance(finding, Borrowed) else None

    def attacks(self, played: Played) -> Iterator[turn.Attack]:
        action, power = played.action, power_used(played.action, played.before)
        if action.figure is None or power is None or not (power.attacks or power.deals_damage):
            return
        named = [target.figure for target in action.targets if target.figure]
        attacker = self.borrowed(played) or played.before.figure(action.figure)
        if attack := speed_attack_of(played):
            attacker = attacker.but(at=attack.move.end)
        for name in played.ruling.facts.get("hit") or named:
            yield turn.Attack(attacker, name)
        if controlled := getattr(played.finding, "controlled", None):
            for each in controlled.played:
                yield from self.attacks(each)
