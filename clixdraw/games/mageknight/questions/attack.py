"""`attack`: one figure's close or ranged attack, and its roll."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from clixdraw.diagram import Inset, Item, Label
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.mageknight.depiction import details
from clixdraw.games.mageknight.editions import Kind
from clixdraw.games.mageknight.figures import Ability
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.questions.common.keys import (
    KIND_SYNONYMS,
    AboutTwoFigures,
    target_figure,
)
from clixdraw.games.mageknight.questions.common.phrases import (
    arc_name,
    first_reasons,
    names,
    rounded,
)
from clixdraw.games.mageknight.questions.common.pictures import contact_points, cross, draw_gap
from clixdraw.games.mageknight.questions.common.reasons import reason
from clixdraw.games.mageknight.questions.line import (
    asked_line,
    close_up,
    dot_decides,
    dots,
    draw_line,
    ignored_notes,
    length_tag,
    wedge,
)
from clixdraw.games.mageknight.rules.attack import Roll, Strike
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.contact import Arc, midpoint, nearest_centres
from clixdraw.games.question import LEGALITY, Ask, Fact, Illustration, legal_unless
from clixdraw.geometry.surface import Box
from clixdraw.geometry.table import inches
from clixdraw.parsing import fields
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed


class Attack(AboutTwoFigures):
    """May this figure attack that one, and what must it roll?"""

    kind: Annotated[str, fields.word("a kind of attack", ("close", "ranged"), KIND_SYNONYMS)] = (
        Field(description="Close or ranged combat.")
    )

    def rule(self, position: Position) -> Roll:
        figure, target = position.figure(self.figure), target_figure(self.target, position)
        return Roll(Strike(position, Kind(self.kind), figure, target))


ROLL_FACTS = dict.fromkeys(
    ("attack_bonus", "defense_bonus", "damage", "needs", "chance"), Fact.VALUE
)


def word(roll: Roll) -> Ruling:
    strike = roll.primary
    figure, target = strike.figure.name, strike.target.name
    reasons = [reason(breach) for breach in strike.breaches]
    notes = list(strike_notes([strike]))
    if not reasons:
        notes += roll_notes(roll)
    return Ruling(
        question=f"May {figure} make a {strike.kind} combat attack on {target}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or _legal(strike) + outcome(roll),
        reasons=tuple(reasons),
        notes=(*notes, *doubt_notes(strike.doubts)),
        facts={
            "excluded": [figure] if reasons else [],
            **roll_facts(roll),
            "range": rounded(strike.line.range) if strike.line else None,
        },
    )


def _legal(strike: Strike) -> str:
    figure, target = strike.figure.name, strike.target.name
    if strike.line:
        cover = ", through cover" if strike.is_hindered else ""
        text = f"{figure} may shoot at {target}, {inches(strike.line.range)} away{cover}."
        return text + dot_decides(strike.line)
    across = " across the low wall" if strike.over_wall else ""
    return f"{figure} may attack the {arc_name(strike.arc or Arc.FRONT)} of {target}{across}."


def outcome(roll: Roll) -> str:
    """What the attack must roll and what it deals, as far as the board's values tell."""
    name, clauses = roll.primary.figure.name, []
    if roll.needs and roll.chance:
        dice = "a 12" if roll.needs == 12 else f"{roll.needs} or more"
        clauses.append(f"needs {dice} on two dice ({roll.chance:.0%})")
    elif roll.attack_bonus:
        clauses.append(f"adds {roll.attack_bonus} to its roll")
    if roll.damage is not None:
        clauses.append(f"deals {count(roll.damage, 'click')}")
    elif roll.damage_bonus:
        clauses.append(f"adds {roll.damage_bonus} to its damage")
    text = f" {name} {listed(clauses)}." if clauses else ""
    if roll.defense_bonus and not roll.needs:
        text += f" {roll.primary.target.name} adds {roll.defense_bonus} to its defense."
    return text


def strike_notes(strikes: Iterable[Strike]) -> Iterator[Remark]:
    shots = [strike.line for strike in strikes if strike.line]
    if unknown := [shot.figure for shot in shots if shot.figure.range is None]:
        text = f"No range is given for {names(unknown)}, so distance is not checked."
        yield Remark("no-range", None, text)
    for shot in shots:
        yield from ignored_notes(shot)


def roll_notes(roll: Roll) -> Iterator[Remark]:
    if roll.shortfall != roll.needs:
        text = "Whatever the values, a 2 always misses and a 12 always hits."
        yield Remark("critical", "MK-ATK-1", text)


def roll_facts(roll: Roll | None) -> dict[str, Any]:
    if roll is None:
        return dict.fromkeys(ROLL_FACTS)
    return {
        "attack_bonus": roll.attack_bonus,
        "defense_bonus": roll.defense_bonus,
        "damage": roll.damage,
        "needs": roll.needs,
        "chance": rounded(roll.chance),
    }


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


ASK = Ask(
    keys=Attack,
    verdicts=LEGALITY,
    facts={"excluded": Fact.NAMES, **ROLL_FACTS, "range": Fact.VALUE},
    rule=Attack.rule,
    word=word,
    illustrate=illustrate,
)
