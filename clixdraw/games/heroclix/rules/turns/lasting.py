"""What outlasts an action: Outwit, Perplex and markers, and the first turn's immunity."""

from collections.abc import Callable

from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.rules.moving.lifting import drop_load, may_lift
from clixdraw.games.heroclix.values import NO_MODIFIERS, LastingEffect, Modifiers
from clixdraw.record import replace


def lasting_effect(
    user: Figure, power: Power, modifiers: Modifiers = NO_MODIFIERS, takes_away: str | None = None
) -> LastingEffect:
    """One that lasts until its user's next turn (HK-LAST-3)."""
    return LastingEffect(
        team=user.team,
        user=user.name,
        power=power.name,
        is_listed=user.has(power.name),
        modifiers=modifiers,
        takes_away=takes_away,
    )


def with_effect(position: Position, name: str, effect: LastingEffect) -> Position:
    """One that takes away Super Strength makes its target put down its load (HK-FIX-5)."""
    figure = position.figure(name).affected_by(effect)
    position = without_lapsed_effects(position.with_figures(figure))
    figure = position.figure(name)
    is_weakened = effect.takes_away == Ability.SUPER_STRENGTH
    if is_weakened and figure.holding and not may_lift(figure, figure.holding):
        return drop_load(position, figure)
    return position


def without_lapsed_effects(position: Position) -> Position:
    """An effect ends at once if its user leaves the map or loses the power (HK-LAST-3)."""
    users = {figure.name: figure for figure in position.placed}

    def has_lapsed(effect: LastingEffect) -> bool:
        if effect.user is None:
            return False
        user = users.get(effect.user)
        if user is None or user.outwitted_of(effect.power):
            return True
        return effect.is_listed and not user.has(effect.power)

    return _without_effects(position, has_lapsed)


def as_turn_begins(position: Position, team: str | None) -> Position:
    """A team's own Outwits, Perplexes, Barriers and Smoke Clouds end (HK-LAST-3, HK-LAST-4)."""
    if team is None:
        return position
    position = _without_effects(position, lambda effect: effect.team == team)
    if markers := [piece for piece in position.map.pieces if piece.maker == team]:
        position = position.with_map(position.map.without(*markers))
    holders = (it for it in position.figures if it.holding and it.holding.maker == team)
    if emptied := [holder.but(holding=None) for holder in holders]:
        position = position.with_figures(*emptied)
    if position.first_turn and team in position.first_turn.finished:
        return replace(position, first_turn=None)  # A second turn comes after everyone's first.
    return position


def without_modifiers_of_the_turn(position: Position) -> Position:
    return _without_effects(position, lambda effect: effect.user is None)


def with_first_turn_taken(position: Position, team: str) -> Position:
    """The immunity ends once every team has finished a turn (HK-SAFE-2)."""
    if position.first_turn is None:
        return position
    finished = position.first_turn.finished | {team}
    if all(it.team in finished or it.is_bystander for it in position.placed):
        return replace(position, first_turn=None)
    return replace(position, first_turn=replace(position.first_turn, finished=finished))


def _without_effects(position: Position, has_ended: Callable[[LastingEffect], bool]) -> Position:
    changed = [
        figure.but(effects=tuple(effect for effect in figure.effects if not has_ended(effect)))
        for figure in position.figures
        if any(map(has_ended, figure.effects))
    ]
    return position.with_figures(*changed) if changed else position
