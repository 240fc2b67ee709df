"""`attack` as a picture, with the sums behind its roll."""

from collections.abc import Iterator, Mapping

from clixdraw.diagram import Inset, Item, Label
from clixdraw.games.mageknight.figures import Ability
from clixdraw.games.mageknight.questions.common.pictures import (
    contact_points,
    cross,
    details,
    draw_gap,
)
from clixdraw.games.mageknight.questions.line.picture import (
    asked_line,
    close_up,
    dots,
    draw_line,
    length_tag,
    wedge,
)
from clixdraw.games.mageknight.rules.attack import Roll, Strike
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.contact import midpoint, nearest_centres
from clixdraw.games.question import Illustration
from clixdraw.geometry.surface import Box

_COLUMN = 1.15
"""The width of one term of a sum."""


def illustrate(roll: Roll) -> Illustration:
    strike = roll.primary
    items, asked = list(draw_strike(strike)), list[Item]()
    insets = [] if strike.breaches else list(sums(roll))
    if strike.line:
        items += [length_tag(strike.line), *dots(strike.line)]
        insets += close_up(strike.line)
        asked += asked_line(strike.line)
    return Illustration(
        items=items,
        asked=asked,
        figures=strike_details(strike),
        insets=insets,
    )


def draw_strike(strike: Strike, step: int = 1) -> Iterator[Item]:
    if strike.line:
        is_barred = any(breach not in strike.line.blocks for breach in strike.breaches)
        yield from draw_line(strike.line, is_barred=is_barred, step=step)
    yield from contact_points(strike.points, step)
    for breach in strike.breaches:
        yield from _draw_breach(strike, breach)


def _draw_breach(strike: Strike, breach: Breach) -> Iterator[Item]:
    position = strike.position
    match breach.cause:
        case Cause.NO_CONTACT:
            yield from draw_gap(position, strike.figure, strike.target)
        case Cause.FACES_AWAY:
            yield wedge(position, strike.figure)
        case Cause.FIRER_ENGAGED | Cause.TARGET_ENGAGED:
            held = strike.figure if breach.cause == Cause.FIRER_ENGAGED else strike.target
            for other in breach.others:
                if other is not held:
                    yield cross(midpoint(*nearest_centres(position, held, other)), "Engaged")


def strike_details(strike: Strike) -> dict[str, str]:
    hiding = [Ability.STEALTH] if strike.line else []
    return {
        **{other.name: "" for breach in strike.breaches for other in breach.others},
        strike.figure.name: details(strike.figure, ["attack", "damage"]),
        strike.target.name: details(strike.target, ["defense"], hiding),
    }


def sums(roll: Roll) -> Iterator[Inset]:
    """How each value that has a bonus adds up."""
    attacker, target = roll.primary.figure, roll.primary.target
    yield from _sum("Attack", attacker.attack, {"support": roll.support, "rear arc": roll.rear})
    yield from _sum("Damage", attacker.damage, {"support": roll.damage_bonus})
    yield from _sum("Defense", target.defense, {"cover": roll.cover, "height": roll.height})


def _sum(title: str, own: int | None, bonuses: Mapping[str, int]) -> Iterator[Inset]:
    terms = {name: f"+ {value}" for name, value in bonuses.items() if value}
    if not terms:
        return
    if own is not None:
        terms = {"dial": str(own), **terms, "total": f"= {own + sum(bonuses.values())}"}
    items: list[Item] = []
    for index, (name, value) in enumerate(terms.items()):
        x = (index + 0.5) * _COLUMN
        role = "sum-total" if name == "total" else "sum-term"
        items += [Label(value, ((x, 0.3),), role=role), Label(name, ((x, 0.78),), role="sum-name")]
    yield Inset(title, Box(0, 0, len(terms) * _COLUMN, 0.98), tuple(items))
