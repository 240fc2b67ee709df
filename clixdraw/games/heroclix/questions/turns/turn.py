"""`turn`: what a HeroClix turn allows, and what it leaves. The rest is in games/turn."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from pydantic import Field

from clixdraw.games import turn
from clixdraw.games.heroclix.abilities import spoken_name
from clixdraw.games.heroclix.figures import Ability
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import POWERS, AttackForm, Cost, Power
from clixdraw.games.heroclix.questions.common.phrases import guard_clause, guard_sentence
from clixdraw.games.heroclix.questions.turns.permission import (
    objections,
    power_asked,
    powers_needed,
)
from clixdraw.games.heroclix.questions.turns.telling import (
    BaseReferee,
    is_taken,
    keys_of,
    power_used,
)
from clixdraw.games.heroclix.rules.attacks.guards import guards
from clixdraw.games.heroclix.rules.turns.lasting import (
    as_turn_begins,
    lasting_effect,
    with_effect,
    with_first_turn_taken,
    without_modifiers_of_the_turn,
)
from clixdraw.games.heroclix.rules.turns.tokens import cleared, with_a_token
from clixdraw.games.heroclix.rules.turns.turn import (
    Ban,
    Restriction,
    TurnAction,
    as_part_of_flurry,
    bans,
    counts_towards_total,
)
from clixdraw.games.question import Fact, Objections
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.phrases import remark
from clixdraw.games.turn import Action, Played
from clixdraw.games.turn.playing import TurnFinding
from clixdraw.geometry.cells import spoken
from clixdraw.parsing.fields import Whole
from clixdraw.record import replace
from clixdraw.ruling import Remark
from clixdraw.wording import listed

_USUAL_TOTAL = 3
"""The action total of a game of 300 points, which is the commonest."""


def _turn_action(number: int, action: Action, position: Position) -> TurnAction:
    """As far as its keys tell."""
    power = power_used(action, position)
    if power is None or action.figure is None:
        return TurnAction(number=number, figure=action.figure, power=None, cost=Cost.NONE)
    figure, cost = position.figure(action.figure), power.cost
    if keys_of(action).free and cost is Cost.COSTED:
        cost = Cost.FREE
    form = action.given("then") or action.given("kind") or next(iter(power.attacks), None)
    return TurnAction(
        number=number,
        figure=figure.name,
        power=power,
        cost=cost,
        moved=frozenset([figure.name] if power.goes_somewhere else []),
        kind=action.given("kind") if power.is_basic else None,
        could_be_flurry=power.allows_flurry
        and form == AttackForm.CLOSE
        and figure.has(Ability.FLURRY),
        counts_towards_total=counts_towards_total(figure, power, cost),
    )


def _so_far(earlier: Sequence[Played]) -> list[TurnAction]:
    taken: list[TurnAction] = []
    for played in earlier:
        action = as_part_of_flurry(taken, _turn_action(played.number, played.action, played.before))
        carried = frozenset(played.ruling.facts.get("carried") or ())
        if (old := played.action.given("replaces")) and played.action.figure and played.moved:
            taken = [each.renamed(old, played.action.figure) for each in taken]
        taken.append(
            replace(action, moved=action.moved.union(played.moved, carried), carried=carried)
        )
    return taken


def _next(earlier: Sequence[Played], action: Action, position: Position) -> TurnAction:
    return as_part_of_flurry(_so_far(earlier), _turn_action(len(earlier) + 1, action, position))


def _reason(ban: Ban, action: Action) -> Remark:
    name, then, rule = action.figure, f"in action {ban.cause.number}", ban.restriction.value
    match ban.restriction:
        case Restriction.SECOND_COSTED if old := ban.cause.taken_by:
            text = f"{name} replaced {old}, who took a costed action {then}, so it cannot take one."
            return Remark(Reason.ACTED, rule, text)
        case Restriction.SECOND_COSTED:
            text = f"{name} took its one costed action {then}, so it cannot take another."
            return Remark(Reason.ACTED, rule, text)
        case Restriction.SAME_FREE:
            how = " as a free action" if keys_of(action).free else ""
            text = f"{name} used {action.title}{how} {then}, and may do so only once in a turn."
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


def _gives_modifiers(action: Action) -> bool:
    return is_taken(action) and action.ask in POWERS and POWERS[action.ask].gives_modifiers


def _perplex_reasons(played: Played) -> Iterator[Remark]:
    """A Perplex changes one value of its target, by 1 (HK-LAST-2)."""
    action, position = played.action, played.before
    target = position.name_at(action.targets[0])
    changes = [
        (name, value, by)
        for name, modifiers in keys_of(action).modifiers.items()
        for value, by in modifiers
        if by
    ]
    for name, value, by in changes[:1]:
        if len(changes) > 1:
            text = f"A Perplex changes one value of one figure, and not {len(changes)} values."
        elif name != target:
            text = f"A Perplex changes a value of its target, which is {target} and not {name}."
        elif abs(by) != 1:
            text = f"A Perplex changes {name}’s {value} by 1, and not by {abs(by)}."
        elif value == "damage" and not position.edition.perplexes_damage:
            text = "Since 2021, Perplex cannot change damage."
        else:
            return
        yield Remark(Reason.ABILITY, "HK-LAST-2", text)


def _flurry_reasons(played: Played) -> Iterator[Remark]:
    position, action = played.before, played.action
    assert action.figure is not None
    for name in filter(None, map(position.name_at, action.targets)):
        user, target = position.figure(action.figure), position.figure(name)
        for guard in guards(position, user, target, Ability.FLURRY):
            yield remark(guard, guard_sentence(guard))


def _unlisted_notes(played: Played, power: Power) -> Iterator[Remark]:
    """A board may list only some of a figure's powers, so this is just a note (HK-CARD-4)."""
    assert played.action.figure is not None
    figure = played.before.figure(played.action.figure)
    unlisted = [it for it in powers_needed(power, played.action.question) if not figure.has(it)]
    if unlisted and (figure.entries or figure.dial):
        where = f" on click {figure.click}" if figure.dial else ""
        powers = listed(map(spoken_name, unlisted), "or")
        them = "it" if len(unlisted) == 1 else "them"
        text = f"{figure.name} does not list {powers}{where}, but is taken to have {them}."
        yield Remark("unlisted", "HK-CARD-4", text)


def _unnamed_outwit_notes(played: Played, power: Power) -> Iterator[Remark]:
    if not power.takes_a_power or played.action.given("power"):
        return
    target = played.before.figure(played.before.name_at(played.action.targets[0]) or "")
    if target.abilities or target.powers:
        text = f"The Outwit names no power, so {target.name} is taken to lose none."
        yield Remark("no-power", "HK-LAST-1", text, advice='Give the action its "power".')


def expiry_notes(before: Position, begun: Position) -> Iterator[Remark]:
    """What ran out as a turn began."""
    gone = [piece for piece in before.map.pieces if piece not in begun.map.pieces]
    ended = [
        f"the {kind} on {spoken(square for it in gone if it.kind is kind for square in it.squares)}"
        for kind in dict.fromkeys(piece.kind for piece in gone)
    ]
    for figure in before.placed:
        over = (it for it in figure.effects if it not in begun.figure(figure.name).effects)
        ended += (f"{it.user}’s {spoken_name(it.power)} on {figure.name}" for it in over)
    if ended:
        text = (
            f"As this turn begins, {listed(ended, most=4)} {'ends' if len(ended) == 1 else 'end'}."
        )
        yield Remark("ended", "HK-LAST-4" if gone else "HK-LAST-3", text)


class Referee(BaseReferee):
    def __init__(self, action_total: int | None = None, actions: Sequence[Action] = ()) -> None:
        super().__init__("heroclix")
        self.action_total = action_total
        self._first_actor = next((name for it in actions for name in self.actors(it)), None)

    def actors(self, action: Action) -> Sequence[str]:
        is_an_action = action.ask not in POWERS or POWERS[action.ask].cost is not Cost.NONE
        return (action.figure,) if action.figure and is_taken(action) and is_an_action else ()

    def whose_turn(self, position: Position, actions: Sequence[Action]) -> str | None:
        """With no action in it, a turn is that of the first figure that it places."""
        placed = (it.figure for it in actions if it.ask == "place" and it.given("to"))
        teams = (position.figure(name).team for name in placed if name)
        return super().whose_turn(position, actions) or next(teams, None)

    def at_start(self, position: Position, side: str | None) -> Position:
        return as_turn_begins(position, side)

    def before(self, action: Action, position: Position) -> Position:
        """Modifiers help the action that gives them, except the Perplex that they come from."""
        return position if _gives_modifiers(action) else super().before(action, position)

    def objections(
        self, earlier: Sequence[Played], action: Action, position: Position
    ) -> Objections:
        power = power_asked(action.ask, action.question, position)
        if power is None:
            return Objections()
        return objections(position, action.question, power, _next(earlier, action, position).cost)

    def forbids(self, earlier: Sequence[Played], now: Played) -> Iterator[Remark]:
        taken, action = _so_far(earlier), _next(earlier, now.action, now.before)
        for ban in bans(now.before.edition, taken, action):
            yield _reason(ban, now.action)
        spent = sum(each.counts_towards_total for each in taken)
        if action.counts_towards_total and spent == self.action_total:
            text = f"The action total is {self.action_total}, and it is spent."
            yield Remark(Reason.TOO_MANY, "HK-ACT-3", text)
        if _gives_modifiers(now.action):
            yield from _perplex_reasons(now)
        if now.action.ask == "place" and now.moved:
            yield from self._immune_reasons(now)
        if action.cost is Cost.NONE and action.power and action.power.allows_flurry:
            yield from _flurry_reasons(now)

    def _immune_reasons(self, now: Played) -> Iterator[Remark]:
        """A placing is no action, so it is taken to be the doing of the side whose turn it is."""
        if self._first_actor is None:
            return
        position, replaced = now.before, now.action.given("replaces")
        for name in filter(None, (now.moved[0], replaced)):
            for guard in guards(
                position, position.figure(self._first_actor), position.figure(name)
            ):
                verb = "replace" if name == replaced else "place"
                yield remark(guard, f"Its opponents cannot {verb} {name}: {guard_clause(guard)}.")

    def notes(self, earlier: Sequence[Played], now: Played) -> Iterator[Remark]:
        yield from super().notes(earlier, now)
        if power := power_used(now.action, now.before):
            yield from _unlisted_notes(now, power)
            yield from _unnamed_outwit_notes(now, power)

    def after(self, earlier: Sequence[Played], now: Played, position: Position) -> Position:
        action = _next(earlier, now.action, now.before)
        if action.figure and action.cost is Cost.COSTED:
            position = with_a_token(position, action.figure)
        if action.figure and action.power and _gives_modifiers(now.action):
            user = position.figure(action.figure)
            for name, modifiers in keys_of(now.action).modifiers.items():
                position = with_effect(
                    position, name, lasting_effect(user, action.power, modifiers)
                )
        return super().after(earlier, now, position)

    def at_end(self, turn: TurnFinding) -> Position:
        """An illegal turn never ends, so it clears no tokens."""
        position = without_modifiers_of_the_turn(super().at_end(turn))
        if turn.failed or turn.side is None:
            return position
        acted = {
            each.figure for each in _so_far(turn.played) if each.figure and each.cost is Cost.COSTED
        }
        return with_first_turn_taken(cleared(position, turn.side, acted), turn.side)

    def facts(self, turn: TurnFinding) -> dict[str, Any]:
        return {"tokens": {figure.name: figure.tokens for figure in self.at_end(turn).figures}}

    def turn_notes(self, turn: TurnFinding) -> Iterator[Remark]:
        yield from expiry_notes(turn.start, turn.begun)
        spent = sum(each.counts_towards_total for each in _so_far(turn.played))
        if self.action_total is None and spent > _USUAL_TOTAL:
            text = f"This turn needs an action total of {spent}."
            yield Remark(
                "action-total", "HK-ACT-3", text, advice='Give the turn its "action_total".'
            )


class Turn(turn.Turn):
    """Are these actions legal, one after another?"""

    referee: ClassVar = Referee()

    action_total: Whole | None = Field(
        None, description="The most costed actions that it may have, with Leadership's counted in."
    )

    def opening(self, position: Position) -> TurnFinding:
        return TurnFinding.opening(Referee(self.action_total, self.actions), position, self.actions)


ASK = turn.turn_ask(Turn, tokens=Fact.VALUE)
