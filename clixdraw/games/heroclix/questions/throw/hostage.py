"""Throwing a hostage, in words and in a picture."""

from collections.abc import Iterator

from clixdraw.diagram import Item, Label, Stroke
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.questions.common.aiming.picture import range_outline, trace_signs
from clixdraw.games.heroclix.questions.common.aiming.words import line_story
from clixdraw.games.heroclix.questions.common.bystanders import (
    HOUSE_RULE,
    drop_notes,
    drop_signs,
    lands,
    late_tag,
    mispicked,
)
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.rules.adjacency import adjacent_opponents
from clixdraw.games.heroclix.rules.hostages import THROW_RANGE, HostageThrow
from clixdraw.games.question import Illustration, legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.games.squares.pictures import RIM, asked_line, between, rings
from clixdraw.geometry.cells import names
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed


def word_hostage_throw(finding: HostageThrow) -> Ruling:
    holder, catcher, drop = finding.holder, finding.catcher, finding.drop
    reasons = [remark(breach, _no_throw(finding, breach)) for breach in finding.breaches]
    notes = [HOUSE_RULE, *drop_notes(drop), *doubt_notes(finding.trace.doubts)]
    if not reasons and adjacent_opponents(finding.position, holder):
        text = "A throw is not read as a range attack, so an adjacent opponent does not prevent it."
        notes.append(Remark("reading", "BY-22", text))
    return Ruling(
        question=f"Under the house rules, may {holder.name} throw a hostage at {catcher.name}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or _thrown(finding),
        reasons=tuple(reasons),
        notes=tuple(notes),
        facts={
            "landing": names(drop.squares) if drop else [],
            "incapacitated": not reasons,
            "range": finding.trace.range,
            "tokens": finding.tokens,
            "damage": 0,
        },
    )


def _thrown(finding: HostageThrow) -> str:
    catcher, drop = finding.catcher, finding.drop
    assert drop is not None
    is_full = finding.tokens == catcher.tokens
    token = "but already has two action tokens" if is_full else "taking an action token"
    but = ""
    if drop.between and not drop.square:
        but = f", but not on {listed(names(drop.between), 'or')}, between the two"
    return (
        f"{finding.holder.name} throws its hostage {count(finding.trace.range, 'square')}. "
        f"{catcher.name} catches it and is incapacitated, {token}. "
        f"{lands(drop)}{but}."
    )


def _no_throw(finding: HostageThrow, breach: Breach) -> str:
    holder, catcher, trace = finding.holder.name, finding.catcher.name, finding.trace
    if finding.drop:
        return mispicked(finding.drop)
    match breach.code:
        case Reason.NO_HOSTAGE:
            return f"{holder} holds no hostage to throw, and no object."
        case Reason.ABILITY:
            return f"{holder} needs Super Strength to throw a hostage."
        case Reason.NOT_OPPONENT:
            return f"A hostage may be thrown only at an opponent, which {catcher} is not."
        case Reason.HOSTAGE:
            return f"{catcher} holds a hostage too, so nothing may be aimed at it from afar."
        case Reason.OUT_OF_RANGE:
            return f"{catcher} is {trace.range} squares away, and a throw goes {THROW_RANGE}."
    return line_story(finding.holder, finding.aim, trace)


def illustrate_hostage_throw(finding: HostageThrow) -> Illustration:
    holder, catcher = finding.holder, finding.catcher
    codes = {breach.code for breach in finding.breaches}
    items = list(_flight_signs(finding, codes))
    if Reason.OUT_OF_RANGE in codes:
        items.append(range_outline(finding.position, holder, THROW_RANGE))
    if codes & {Reason.NO_HOSTAGE, Reason.ABILITY}:
        items += rings(holder.squares, "fault", "Cannot throw")
    if codes & {Reason.NOT_OPPONENT, Reason.HOSTAGE}:
        items += rings(catcher.squares, "fault", "May not be targeted")
    if finding.drop:
        items += drop_signs(finding.drop)
    if finding.tokens > catcher.tokens:
        items.append(late_tag(catcher, "+1 token", "cause"))
    return Illustration(
        items=items,
        asked=asked_line(holder.squares, finding.aim),
        figures={
            holder.name: details(holder, abilities=("super-strength", "target:")),
            catcher.name: details(catcher, abilities=["stealth"]),
        },
    )


def _flight_signs(finding: HostageThrow, codes: set[Reason]) -> Iterator[Item]:
    trace = finding.trace
    if Reason.NO_LINE in codes:
        yield from trace_signs(trace, finding.holder, finding.aim)
        return
    line = between(trace.start, trace.end, RIM, RIM)
    if finding.drop:
        yield Stroke(line, arrow=True, role="thrown", legend="The throw")
    else:
        yield Stroke(line, arrow=True, role="line-blocked")
    if trace.range > 2:
        middle = ((line.centroid.x, line.centroid.y),)
        role = "fault" if Reason.OUT_OF_RANGE in codes else "label"
        yield Label(count(trace.range, "square"), middle, role=role, on_figures=True)
