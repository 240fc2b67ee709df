"""`attack` in words. A formation's attack is told with the same pieces."""

from collections.abc import Iterable, Iterator
from typing import Any

from clixdraw.games.abilities import unmodelled_notes
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.mageknight.questions.common.phrases import (
    arc_name,
    first_reasons,
    names,
    rounded,
)
from clixdraw.games.mageknight.questions.common.reasons import reason
from clixdraw.games.mageknight.questions.line.words import dot_decides, ignored_notes
from clixdraw.games.mageknight.rules.attack import Roll, Strike
from clixdraw.games.mageknight.rules.contact import Arc
from clixdraw.games.question import Fact, legal_unless
from clixdraw.geometry.table import inches
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed

ROLL_FACTS = dict.fromkeys(
    ("attack_bonus", "defense_bonus", "damage", "needs", "chance"), Fact.VALUE
)


def word(roll: Roll) -> Ruling:
    strike = roll.primary
    figure, target = strike.figure.name, strike.target.name
    reasons = [reason(breach) for breach in strike.breaches]
    notes = [*strike_notes([strike]), *unmodelled_notes([strike.figure, strike.target])]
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
