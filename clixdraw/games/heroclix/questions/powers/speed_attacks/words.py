"""A move and its attack, in words."""

from collections.abc import Iterator
from typing import Any

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.powers import AttackForm, Share
from clixdraw.games.heroclix.questions.attacks import (
    attack,
    destroy,
    energy_explosion,
    pulse_wave,
    quake,
    throw,
)
from clixdraw.games.heroclix.questions.common.phrases import guard_sentence
from clixdraw.games.heroclix.questions.lines.words import no_range_notes
from clixdraw.games.heroclix.questions.moving.common import break_away_note, with_power
from clixdraw.games.heroclix.questions.moving.move.loads import load_clause
from clixdraw.games.heroclix.questions.moving.move.reasons import move_reasons, moves
from clixdraw.games.heroclix.questions.moving.move.words import (
    move_facts,
    move_notes,
    on_the_way,
    way_asked,
)
from clixdraw.games.heroclix.rules.attacks.destroy import DestroyFinding
from clixdraw.games.heroclix.rules.attacks.forms import AttackResult, as_attacker
from clixdraw.games.heroclix.rules.attacks.guards import SAFEGUARD, Guard
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.powers.speed_attacks import SpeedAttack
from clixdraw.games.question import AnyAsk, legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.geometry.cells import Rect, names, spoken
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count, listed

ASK_OF: dict[AttackForm, AnyAsk] = {
    AttackForm.CLOSE: attack.ASK,
    AttackForm.RANGE: attack.ASK,
    AttackForm.QUAKE: quake.ASK,
    AttackForm.PULSE_WAVE: pulse_wave.ASK,
    AttackForm.ENERGY_EXPLOSION: energy_explosion.ASK,
    AttackForm.MIND_CONTROL: attack.ASK,
    AttackForm.THROW: throw.ASK,
    AttackForm.DESTROY: destroy.ASK,
}
"""The question that words and draws each kind of attack."""

_WHEREVER_IT_STANDS = (
    *(Reason.ABILITY, Reason.BYSTANDER, Reason.HOSTAGE, Reason.NO_HOSTAGE),
    *(Reason.TOO_MANY, Reason.TOO_WEAK),
)


def word_speed_attack(finding: SpeedAttack) -> Ruling:
    reasons = list(dict.fromkeys(_reasons(finding)))
    return Ruling(
        question=_question(finding),
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or " ".join(_legal(finding)),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(_notes(finding))),
        facts=_facts(finding),
    )


def _worded(result: AttackResult) -> Ruling:
    return ASK_OF[result.form].word(result.attack)


def aim_phrase(finding: SpeedAttack) -> str:
    """`attack Loki`, or `use Quake`."""
    planned = finding.planned
    form, targets = planned.forms[0], listed((it.name for it in planned.targets), most=3)
    if isinstance(finding.result.attack, DestroyFinding):
        return f"destroy {destroy.title_of(finding.result.attack)}"
    if form is AttackForm.THROW:
        return f"throw {planned.marker.title if planned.marker else 'what it holds'} at {targets}"
    if form.is_plain:
        return f"attack {targets}"
    return f"use {form.spoken} on {targets}" if targets else f"use {form.spoken}"


def _question(finding: SpeedAttack) -> str:
    move, mover = finding.move, finding.move.mover
    way = f" {way_asked(move)}" if move.is_end_given or move.is_path_given else ""
    loads = load_clause(move)
    asked = (
        f"May {mover.figure.name} move{way}{with_power(mover)}{loads}, and {aim_phrase(finding)}"
    )
    if mover.stays and not way:
        asked = f"May {mover.figure.name} {aim_phrase(finding)}{with_power(mover)}"
    if isinstance(finding.away, Rect):
        return f"{asked}, and then move to {spoken(finding.away)}?"
    if finding.away:
        return f"{asked}, and then move from {finding.away[0]} to {finding.away[-1]}?"
    return f"{asked}?"


def _legal(finding: SpeedAttack) -> Iterator[str]:
    move, second, second_mover = finding.move, finding.second, finding.second_mover
    using = capital(with_power(move.mover).strip())
    attacking = _worded(finding.result).text
    if move.mover.stays:
        attacking = f"{using}, {attacking}"
    elif not move.steps:
        yield f"{using}, {move.figure.name} stays on {spoken(move.end)}."
    elif move.figure.is_big:
        yield f"{using}, {moves(move)} and ends on {spoken(move.end)}."
    else:
        yield f"{using}, {moves(move)}."
    yield from on_the_way(move, most_asides=1)
    yield attacking
    if second_mover:
        yield from _going_on(second_mover, second)


def _going_on(mover: Mover, second: MoveFinding | None) -> Iterator[str]:
    if second and not second.steps:
        yield f"It then stays on {spoken(second.end)}."
    elif second:
        is_all_used = mover.speed in (None, len(second.steps))
        left = "" if is_all_used else f", of the {mover.speed} that it has left,"
        yield f"It then moves {count(len(second.steps), 'square')}{left} to {spoken(second.end)}."
    elif mover.speed == 0:
        yield "It then has no speed left for a second move."
    elif mover.speed is not None:
        yield f"It then has {count(mover.speed, 'square')} left for a second move."


def _reasons(finding: SpeedAttack) -> Iterator[Remark]:
    move, anywhere = finding.move, _reasons_from_anywhere(finding)
    for breach in finding.breaches:
        # If the attack would fail from any place, the map is not to blame.
        if breach.code is not Reason.NO_ROUTE or not anywhere:
            yield remark(breach, _own_reason(finding, breach), move.figure.squares)
    for reason in move_reasons(move):
        is_searched = not (move.is_end_given or move.is_path_given)
        if is_searched and reason.code in (Reason.TOO_FAR, Reason.NO_ROUTE):
            nearest = f"The nearest place to {aim_phrase(finding)} from is {spoken(move.end)}."
            yield replace(reason, text=f"{nearest} {reason.text}")
        else:
            yield reason
    if finding.is_attack_judged:
        for result in finding.tried:
            yield from _attack_reasons(finding, result)
    else:
        yield from anywhere
    if finding.second:
        yield from move_reasons(finding.second)


def _reasons_from_anywhere(finding: SpeedAttack) -> list[Remark]:
    if all(breach.code is not Reason.NO_ROUTE for breach in finding.breaches):
        return []
    return list(filter(_holds_anywhere, _worded(finding.result).reasons))


def _holds_anywhere(reason: Remark) -> bool:
    return reason.code in _WHEREVER_IT_STANDS or reason.rule in (SAFEGUARD, "HP-DES-7", "HP-TK-7")


def _own_reason(finding: SpeedAttack, breach: Breach) -> str:
    figure, power = finding.move.figure, finding.planned.power
    form = finding.planned.forms[0]
    if isinstance(breach, Guard):
        return guard_sentence(breach)
    if breach.code is Reason.ABILITY and power.kinds_of(form):
        return f"{power.spoken} cannot end in {form.spoken}."
    if breach.code is Reason.ABILITY:
        allows = f"{power.spoken} allows only a {power.plain_attacks[0]} one"
        return f"{capital(form.spoken)} is a {form.kinds[0]} action, and {allows}."
    if breach.code is Reason.TARGET:
        friends = listed(
            (it.name for it in finding.planned.targets if it.team == figure.team), most=3
        )
        return f"{figure.name} cannot attack the friendly {friends}."
    nowhere = (
        f"There is no free place on the map from which {figure.name} could {aim_phrase(finding)}."
    )
    if finding.hidden:
        return f"{nowhere} Stealth blocks every hindered line to {listed(finding.hidden, most=3)}."
    return nowhere


def _attack_reasons(finding: SpeedAttack, result: AttackResult) -> Iterator[Remark]:
    move, reasons = finding.move, list(_worded(result).reasons)
    if reasons and move.is_legal and move.steps and result is finding.tried[0]:
        opening = f"{move.figure.name} may move to {spoken(move.end)}, but not attack from there."
        reasons[0] = replace(reasons[0], text=f"{opening} {reasons[0].text}")
    yield from reasons
    if result.missed and not reasons:
        missed = listed((other.name for other in result.missed), "or", most=3)
        text = f"From {spoken(finding.move.end)}, {result.form.spoken} does not hit {missed}."
        yield Remark(Reason.TARGET, "HP-TGT-3", text, tuple(names(result.missed[0].squares)))


def _no_range_notes(finding: SpeedAttack) -> list[Remark]:
    if AttackForm.RANGE not in finding.planned.forms:
        return []
    notes = no_range_notes(as_attacker(finding.move.figure, finding.planned.power))
    if any(result.form is AttackForm.RANGE for result in finding.tried):
        return notes
    # The verdict does not turn on it, so the picture need not say it.
    advice = 'With no "range", attack_from counts a range attack at any distance.'
    return [replace(note, text="", advice=advice) for note in notes]


def _notes(finding: SpeedAttack) -> Iterator[Remark]:
    move, second_mover, figure = finding.move, finding.second_mover, finding.move.figure
    if not move.mover.stays:
        yield from move_notes(move)
    power = finding.planned.power
    if power.range is Share.HALF and finding.result.form is AttackForm.RANGE and figure.range:
        text = f"{power.spoken} halves {figure.name}’s range of {figure.range}."
        yield Remark("half-range", power.rule, text)
    yield from _no_range_notes(finding)
    if finding.is_attack_judged:
        yield from (note for note in _worded(finding.result).notes if note.code != "friendly")
    if finding.second:
        yield from move_notes(finding.second)
    elif second_mover and finding.is_legal and _would_roll_to_leave(move, second_mover):
        yield Remark("second-move", "HP-SPD-5", break_away_note(second_mover).text)
    yield from doubt_notes(finding.doubts)


def _would_roll_to_leave(move: MoveFinding, second_mover: Mover) -> bool:
    """After a first move of no squares, that move's own note has already named the roll."""
    return bool(move.steps) and second_mover.speed != 0 and second_mover.break_away.is_needed


def _facts(finding: SpeedAttack) -> dict[str, Any]:
    facts = move_facts(finding.move)
    facts["attack_from"] = names(finding.attack_from)
    facts["hit"] = [other.name for other in finding.result.attack.hit]
    facts["defense_bonus"] = finding.result.defense_bonus
    ending = _worded(finding.result).facts if finding.is_legal else {}
    if finding.result.form in (AttackForm.DESTROY, AttackForm.QUAKE):
        facts["destroyed"] += ending.get("destroyed", [])
    if finding.result.form is AttackForm.DESTROY:
        facts["debris"] = ending.get("debris", [])
    if finding.result.form is AttackForm.THROW:
        facts["damage"] = _worded(finding.result).facts["damage"]
    if finding.planned.power.move_after is None and not finding.planned.power.is_own:
        return facts
    facts["left"] = finding.second_mover.speed if finding.second_mover else None
    if finding.second:
        second = move_facts(finding.second)
        facts["to"] = second["to"]
        facts["destroyed"] += second["destroyed"]
        facts["disputed"] = facts["disputed"] or second["disputed"]
        if not facts["break_away"]:
            facts.update(break_away=second["break_away"], roll=second["roll"])
    return facts
