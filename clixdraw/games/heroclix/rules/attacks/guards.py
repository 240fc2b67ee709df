"""What keeps a figure from being a target: Immune, the first turn, and Safeguard."""

from clixdraw.games.heroclix.abilities import Ability, Keyphrase
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach

IMMUNE, FIRST_TURN, SAFEGUARD = "HK-SAFE-1", "HK-SAFE-2", "HK-SAFE-3"


class Guard(Breach, kw_only=True):
    """Its rule is one of the three above."""

    user: Figure
    target: Figure
    power: str | None = None
    ability: str | None = None
    """The target's ability that gives it the Safeguard."""
    is_in_its_area: bool = False


def guards(
    position: Position, user: Figure, target: Figure | None, power: str | None = None
) -> tuple[Guard, ...]:
    """Why the user may not target a figure at all, or not with this power."""
    if target is None:
        return ()
    rule = immunity(position, target) if target.opposes(user) else None
    ability = None if rule or power is None else _safeguard(user, target, power)
    if rule is None and ability is None:
        return ()
    return (
        Guard(
            Reason.TARGET,
            rule or SAFEGUARD,
            user=user,
            target=target,
            power=power,
            ability=ability,
            is_in_its_area=rule == FIRST_TURN and _is_in_its_area(position, target),
        ),
    )


def immunity(position: Position, figure: Figure) -> str | None:
    """The rule by which opponents cannot touch it, if there is one."""
    if figure.has(Ability.IMMUNE):
        return IMMUNE
    return FIRST_TURN if _has_not_set_out(position, figure) else None


def _is_in_its_area(position: Position, figure: Figure) -> bool:
    area = position.map.starts.get(figure.team)
    return area is not None and not area.isdisjoint(figure.squares)


def _has_not_set_out(position: Position, figure: Figure) -> bool:
    if position.first_turn is None or figure.at is None:
        return False
    area = position.map.starts.get(figure.team)
    if _is_in_its_area(position, figure):
        return True
    has_not_moved = position.first_turn.began.get(figure.name) == figure.at
    if position.reads_otherwise(Doubt.WHERE_IT_BEGAN):
        return has_not_moved and bool(area)
    return has_not_moved and not area


def _safeguard(user: Figure, target: Figure, power: str) -> str | None:
    sources = [Keyphrase.SAFEGUARD.of(power)]
    if target.opposes(user):
        sources.append(Keyphrase.SAFEGUARD_OPPOSING.of(power))
    if power == Ability.MIND_CONTROL:
        sources += (Ability.BATTLE_FURY, Ability.VEHICLE)
    return next(filter(target.has, sources), None)
