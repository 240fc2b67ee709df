"""An attack in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroscape.questions.common.phrases import (
    aim_notes,
    first_reasons,
    fraction,
    not_adjacent,
    percent,
    round_gap,
)
from clixdraw.games.heroscape.questions.common.sight_words import (
    no_line,
    sight_notes,
    sight_sentence,
)
from clixdraw.games.heroscape.rules.attack import AttackFinding, attack_doubts
from clixdraw.games.heroscape.rules.dice import Pool
from clixdraw.games.question import legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.geometry.cells import names
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed


def word(finding: AttackFinding) -> Ruling:
    aim, odds = finding.aim, finding.odds
    reasons = [_attack_reason(finding, code) for code in finding.breaches]
    said = reasons
    if Reason.OUT_OF_RANGE in finding.breaches:  # that they are not adjacent goes without saying
        said = [reason for reason in reasons if reason.code != Reason.NOT_ADJACENT]
    return Ruling(
        question=f"May {aim.figure.name} attack {aim.target.name}, and with what dice?",
        verdict=legal_unless(reasons),
        text=first_reasons(said) or " ".join(_legal_attack(finding)),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(_attack_notes(finding))),
        facts={
            "range": aim.range,
            "attack_dice": finding.attack.dice,
            "defense_dice": finding.defense.dice,
            "odds": [float(chance) for chance in odds] if odds else None,
            "fractions": [list(chance.as_integer_ratio()) for chance in odds] if odds else None,
            "wounds": finding.wounds,
        },
    )


def _attack_reason(finding: AttackFinding, code: Reason) -> Remark:
    aim = finding.aim
    name, target = aim.figure.name, aim.target.name
    if code is Reason.NO_LINE and finding.line:
        return no_line(finding.line)
    if code is Reason.NOT_ADJACENT:
        return not_adjacent(aim, f"With Range 1, {name} must be adjacent to {target}")
    if code is Reason.ENGAGED:
        enemies = listed(enemy.name for enemy in finding.engaged_with)
        text = f"{name} is engaged with {enemies}, and so may attack no one else."
        held = [space for enemy in finding.engaged_with for space in aim.position.stance(enemy)]
        return Remark(code, "HS-ENG-7", text, tuple(aim.position.map.names(held)))
    at = tuple(names(aim.hexes))
    if aim.range is None:
        text = f"No spaces join {name} to {target}, so range cannot be counted."
        return Remark(code, "HS-RNG-2", text, at)
    ivor = f" (+{finding.ivor} from Ivor)" if finding.ivor else ""
    text = (
        f"{name} has Range {aim.figure.range}{ivor}, but {target} is "
        f"{count(aim.range, 'space')} away{round_gap(aim)}."
    )
    if finding.has_reach:
        levels = finding.reach_levels
        lowest, highest = max(0, levels[0]), levels[-1]
        text += f" Reach serves only within 2 spaces, and from level {lowest} to {highest}."
    return Remark(code, "HS-RNG-1", text, at)


def _legal_attack(finding: AttackFinding) -> Iterator[str]:
    aim = finding.aim
    name, target = aim.figure.name, aim.target.name
    where = "who is adjacent" if aim.is_adjacent else f"at range {aim.range}{round_gap(aim)}"
    if finding.ivor:
        where += f", with +{finding.ivor} Range from Ivor"
    if finding.uses_reach:
        where += ", with +1 Range from Reach"
    if finding.line and finding.is_unsure:
        yield sight_sentence(finding.line)
        yield f"If it has a line of sight, it may attack, {where}."
    else:
        yield f"{name} may attack {target}, {where}."
    rolls = [*_rolls(name, finding.attack, "attack"), *_rolls(target, finding.defense, "defense")]
    if rolls:
        yield f"{'; '.join(rolls)}."
    if finding.roll:
        roll = (
            f"{count(finding.roll.skulls, 'skull')} against {count(finding.roll.shields, 'shield')}"
        )
        wounds = count(finding.wounds, "wound") if finding.wounds else "no wound"
        end = f", destroying {target}" if finding.destroys else ""
        yield f"A roll of {roll} deals {wounds}{end}."
    elif finding.odds and finding.is_likely:
        yield _chances(finding.odds, finding.life_left)


def _chances(odds: Sequence[Fraction], life: int | None) -> str:
    wounding = 1 - odds[0]
    text = f"The chance of a wound is {percent(wounding)}"
    if exact := fraction(wounding):
        text += f" ({exact})"
    if life is not None and 1 < life < len(odds):
        text += f", and of destroying it {percent(sum(odds[life:], Fraction(0)))}"
    return f"{text}."


def _rolls(name: str, pool: Pool, kind: str) -> Iterator[str]:
    bonuses = listed(f"{number} for {cause}" for cause, number in pool.bonuses.items())
    if pool.dice is not None:
        rolled = f"{name} rolls {count(pool.dice, f'{kind} die', f'{kind} dice')}"
        yield f"{rolled}, counting {bonuses}" if bonuses else rolled
    elif bonuses:
        yield f"{name} adds {kind} dice: {bonuses}"


def _attack_notes(finding: AttackFinding) -> Iterator[Remark]:
    aim, figure, target = finding.aim, finding.aim.figure, finding.aim.target
    if finding.line and finding.is_unsure:
        yield from (replace(note, code="unsure") for note in sight_notes(finding.line))
    elif finding.line and finding.turns_on_sight:
        yield from sight_notes(finding.line)
    if not finding.breaches and figure.range is None and not aim.is_adjacent:
        text = f"{figure.name}’s Range is not known, so it is not checked."
        yield Remark("no-range", None, text, advice="Give it a “range”.")
    if not finding.breaches and figure.team == target.team:
        yield Remark("friendly-fire", None, f"{target.name} is on {figure.name}’s own team.")
    yield from aim_notes(aim)
    yield from doubt_notes(attack_doubts(finding))
