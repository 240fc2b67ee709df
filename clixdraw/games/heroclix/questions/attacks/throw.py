"""`throw`: may this object, or this hostage, be thrown at that figure?"""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.diagram import LAST_STEP, Item, Label, Stroke
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.attacks.attack import (
    defense_sentences,
    illustrate_attack,
    no_attack,
)
from clixdraw.games.heroclix.questions.bystanders.common import (
    HOUSE_RULE,
    LANDS_ON,
    drop_notes,
    drop_signs,
    lands,
    late_tag,
    mispicked,
)
from clixdraw.games.heroclix.questions.common.keys import AtAnother
from clixdraw.games.heroclix.questions.common.phrases import guard_sentence, special_notes
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.common.placing import (
    Thing,
    marker_at,
    piece_faults,
    piece_named,
)
from clixdraw.games.heroclix.questions.lines.picture import (
    cause_signs,
    range_outline,
    tag,
    too_far_signs,
    trace_signs,
)
from clixdraw.games.heroclix.questions.lines.words import cause_of, line_notes, line_sentences
from clixdraw.games.heroclix.rules.attacks.attack import AttackFinding
from clixdraw.games.heroclix.rules.attacks.guards import Guard
from clixdraw.games.heroclix.rules.attacks.throwing import ObjectThrow, rule_throw
from clixdraw.games.heroclix.rules.bystanders.hostages import THROW_RANGE, HostageThrow
from clixdraw.games.heroclix.rules.lines.adjacency import adjacent_opponents
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.powers.telekinesis import Line
from clixdraw.games.question import LEGALITY, Ask, Fact, Illustration, legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.bases import OneSquare
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.games.squares.pictures import RIM, asked_line, between, rings
from clixdraw.geometry.cells import names, spoken
from clixdraw.parsing.fields import Where
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count, listed

ThrowFinding = ObjectThrow | HostageThrow


class Throw(AtAnother):
    """May this figure throw what it holds at that one?"""

    marker: Thing | None = Field(
        None, description="A piece, or the square of a marker, to throw by Telekinesis."
    )
    lands_on: OneSquare | None = Field(None, description=LANDS_ON)

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        is_object = bool(self.marker or position.figure(self.figure).holding)
        for square in self.target.places:
            if square not in position.occupants:
                purpose = "be thrown at" if is_object else "catch a hostage"
                yield KeyFault(f"no figure is on {square} to {purpose}. Name one", "target")
        if is_object and self.lands_on:
            yield KeyFault(
                "an object that is thrown is used up, and lands nowhere. Take this out", "lands_on"
            )
        yield from marker_faults(position, self.marker)

    def rule(self, position: Position) -> ThrowFinding:
        thrower, aim = position.figure(self.figure), Aim.of(self.target, position)
        return rule_throw(
            position, thrower, aim, marker_named(position, self.marker), self.lands_on
        )


def marker_faults(position: Position, marker: Where | str | None) -> Iterator[KeyFault]:
    if isinstance(marker, str):
        yield from piece_faults(position, marker, "marker")
    elif marker and marker.figure:
        message = f"{marker.figure} is a figure. Give a piece, or the square of a marker"
        yield KeyFault(message, "marker")


def marker_named(position: Position, marker: Where | str | None) -> Piece | None:
    if isinstance(marker, str):
        return piece_named(position, marker)
    return marker_at(position, marker.places[0]) if marker else None


def word_throw(throw: ThrowFinding) -> Ruling:
    if isinstance(throw, ObjectThrow):
        return word_object_throw(throw)
    return word_hostage_throw(throw)


def illustrate_throw(throw: ThrowFinding) -> Illustration:
    if isinstance(throw, ObjectThrow):
        return illustrate_object_throw(throw)
    return illustrate_hostage_throw(throw)


def word_object_throw(throw: ObjectThrow) -> Ruling:
    attack, trace = throw.attack, throw.attack.trace
    assert trace is not None and attack.aim.figure is not None
    thrown = f"{_thing(throw)} at {attack.aim.name}"
    if throw.by_telekinesis:
        thrown += " with Telekinesis"
    reasons = [remark(breach, _no_throw(throw, breach)) for breach in throw.breaches]
    allowed = (
        f"{attack.figure.name} may throw {thrown}, {count(trace.range, 'square')} away along a "
        f"{trace.grade} line, for {throw.damage} damage."
    )
    allowed = " ".join([allowed, *defense_sentences(attack)])
    notes = [*line_notes(trace, attack.aim), *doubt_notes(throw.doubts)]
    notes += special_notes(attack.position.map, trace.squares)
    return Ruling(
        question=f"May {attack.figure.name} throw {thrown}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or allowed,
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(notes)),
        facts={
            "landing": [],
            "incapacitated": False,
            "range": trace.range,
            "tokens": attack.aim.figure.tokens,
            "damage": throw.damage,
        },
    )


def _thing(throw: ObjectThrow) -> str:
    piece = throw.piece
    if piece.kind == Kind.CLEAR:
        return f"what is on {spoken(piece.squares)}"
    return piece.title if throw.by_telekinesis else piece.noun


def _no_throw(throw: ObjectThrow, breach: Breach) -> str:
    attack = throw.attack
    name, target = attack.figure.name, attack.aim.name
    if throw.line_to_piece and breach in throw.line_to_piece.breaches:
        return _no_line_to_piece(throw, throw.line_to_piece, breach)
    match breach.code, breach.rule:
        case Reason.ABILITY, "HP-TK-7":
            return "In the 2021 rules Telekinesis cannot throw an object."
        case Reason.ABILITY, _:
            return f"{name} is a vehicle, and cannot throw anything."
        case Reason.TARGET, "HP-TK-7":
            return f"Telekinesis cannot throw {_thing(throw)}: it is nothing that could be held."
        case Reason.TARGET, "HP-OBJ-6":
            return f"An object may be thrown only at an opponent, which {target} is not."
        case Reason.OUT_OF_RANGE, "HC-RANGE-1":
            return f"{target} is {count(attack.range, 'square')} from {name}, {_limit(attack)}."
        case Reason.ENGAGED, _:
            return f"A throw is a range attack. {no_attack(attack, breach)}"
    return no_attack(attack, breach)


def _limit(attack: AttackFinding) -> str:
    if attack.position.edition.terrain_markers:
        return f"and a marker is thrown {attack.limit} squares, whatever the thrower’s range"
    return f"whose range for a throw is {attack.limit}"


def _no_line_to_piece(throw: ObjectThrow, line: Line, breach: Breach) -> str:
    name, thing = throw.attack.figure.name, _thing(throw)
    if breach.code == Reason.NO_LINE:
        return f"{name}’s line to {thing} is blocked {cause_of(line.trace)}."
    far = count(line.trace.range, "square")
    return f"{capital(thing)} is {far} away, and {name}’s range is {line.limit}."


def illustrate_object_throw(throw: ObjectThrow) -> Illustration:
    attack, thrower = throw.attack, throw.attack.figure
    own = tuple(breach for breach in attack.breaches if breach in throw.breaches)
    shown = illustrate_attack(replace(attack, breaches=own))
    items: list[Item] = list(shown.items)
    asked: list[Item] = list(shown.asked)
    if throw.by_telekinesis:
        ringed = [replace(ring, step=0) for ring in rings(throw.piece.squares, "lifted", "Thrown")]
        items += ringed
        asked += ringed
    if throw.line_to_piece:
        items += _line_to_piece_signs(throw, throw.line_to_piece)
    if attack.aim.figure and not throw.breaches:
        items.append(
            replace(tag(attack.aim.figure, f"{throw.damage} damage", "cause"), step=LAST_STEP)
        )
    if any(breach.rule == "HP-OBJ-6" for breach in throw.breaches):
        items += rings(attack.aim.squares, "fault", "Not an opponent")
    legend = details(thrower, f"throwing range {attack.limit}", abilities=["target:"])
    return Illustration(items=items, asked=asked, figures={**shown.figures, thrower.name: legend})


def _line_to_piece_signs(throw: ObjectThrow, line: Line) -> list[Item]:
    trace = line.trace
    if trace.start == trace.end:
        return []
    shape = between(trace.start, trace.end, RIM, RIM)
    if not line.breaches:
        return [Stroke(shape, role="sight-line", legend="Line to the marker")]
    signs: list[Item] = [Stroke(shape, role="line-blocked", legend="The line that fails")]
    if trace.is_blocked:
        signs += cause_signs(trace)
    if trace.range > line.limit:
        signs += too_far_signs(throw.attack.position, line.source, trace, line.limit)
    return signs


def word_hostage_throw(finding: HostageThrow) -> Ruling:
    holder, catcher, drop = finding.holder, finding.catcher, finding.drop
    reasons = [remark(breach, _no_hostage_throw(finding, breach)) for breach in finding.breaches]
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


def _no_hostage_throw(finding: HostageThrow, breach: Breach) -> str:
    holder, catcher, trace = finding.holder.name, finding.catcher.name, finding.trace
    if isinstance(breach, Guard):
        return guard_sentence(breach)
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
            return (
                f"{catcher} is {count(trace.range, 'square')} away, and a throw goes {THROW_RANGE}."
            )
    return line_sentences(finding.holder, finding.aim, trace)


def illustrate_hostage_throw(finding: HostageThrow) -> Illustration:
    holder, catcher = finding.holder, finding.catcher
    codes = {breach.code for breach in finding.breaches}
    items = list(_flight_signs(finding, codes))
    if Reason.OUT_OF_RANGE in codes:
        items.append(range_outline(finding.position, holder, THROW_RANGE))
    if codes & {Reason.NO_HOSTAGE, Reason.ABILITY}:
        items += rings(holder.squares, "fault", "Cannot throw")
    if codes & {Reason.NOT_OPPONENT, Reason.HOSTAGE, Reason.TARGET}:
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


ASK = Ask(
    keys=Throw,
    verdicts=LEGALITY,
    facts={
        "landing": Fact.PLACES,
        **dict.fromkeys(("incapacitated", "range", "tokens", "damage"), Fact.VALUE),
    },
    rule=Throw.rule,
    word=word_throw,
    illustrate=illustrate_throw,
    after=lambda throw: throw.after,
)
