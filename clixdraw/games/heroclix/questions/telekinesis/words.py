"""Telekinesis, in words."""

from collections.abc import Iterator

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.figures import Ability
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.questions.common.aiming.words import cause_of, engaged, no_bystander
from clixdraw.games.heroclix.questions.common.markers import fall_notes, no_room, noun_of
from clixdraw.games.heroclix.questions.common.phrases import special_notes
from clixdraw.games.heroclix.rules.lifting import Load
from clixdraw.games.heroclix.rules.telekinesis import Leg, Lift, Line, TelekinesisFinding
from clixdraw.games.question import legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.geometry.cells import names, reading_order, spoken
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count


def word_telekinesis(finding: TelekinesisFinding) -> Ruling:
    lift, put = finding.lift, finding.put
    user, load = lift.user.name, _title(lift.load)
    reasons = list(_reasons(finding))
    if put is None:
        question, verdict = f"Where could {user}’s Telekinesis put {load}?", None
    else:
        question = f"May {user}’s Telekinesis put {load} on {spoken(put.squares)}?"
        verdict = legal_unless(reasons)
    return Ruling(
        question=question,
        verdict=verdict,
        text=first_reasons(reasons) or (_allowed(finding, put) if put else _where(finding)),
        reasons=tuple(reasons),
        notes=tuple(_notes(finding)),
        facts={"to": names(put.squares) if put else None, "squares": names(finding.squares)},
    )


def _title(load: Load) -> str:
    if load.name:
        return load.name
    is_nothing = isinstance(load, Piece) and load.kind == Kind.CLEAR
    return f"{'anything' if is_nothing else noun_of(load)} from {spoken(load.squares)}"


def _allowed(finding: TelekinesisFinding, put: Load) -> str:
    lift = finding.lift
    load = "itself" if lift.is_itself else _title(lift.load)
    may = f"{lift.user.name} may put {load} on {spoken(put.squares)} with Telekinesis"
    if lift.is_itself:
        return f"{may}: it is in line of fire and within {lift.flight_limit} squares."
    if not lift.has_flight_line:
        return f"{may}: both squares are in range and line of fire, and an object needs no more."
    return f"{may}: all three lines are open, and none is too long."


def _where(finding: TelekinesisFinding) -> str:
    lift = finding.lift
    user, load = lift.user.name, "itself" if lift.is_itself else _title(lift.load)
    if not finding.squares:
        return f"With Telekinesis, {user} has nowhere to put {load}: no square passes every test."
    tests = f"within its range of {lift.range} and its line of fire"
    if lift.has_flight_line:
        tests += f", and within {lift.flight_limit} and line of fire of {spoken(lift.starts)}"
    squares = count(len(finding.squares), "square")
    return f"With Telekinesis, {user} can put {load} on {squares}: those {tests}."


def _reasons(finding: TelekinesisFinding) -> Iterator[Remark]:
    lift, put = finding.lift, finding.put
    for breach in lift.refusals:
        yield remark(breach, _refusal(lift, breach), reading_order(lift.load.squares))
    for line in finding.lines:
        for breach in line.breaches:
            at = [line.trace.end] if not breach.obstacles else []
            yield remark(breach, _bad_line(lift, line, breach), at)
    for breach in finding.room_breaches:
        if breach.rule == "HP-TK-1":
            text = f"{capital(noun_of(lift.load))} is already there, and must go somewhere else."
            yield remark(breach, text, lift.starts)
        elif put:
            yield no_room(breach, put, lift.position)


def _refusal(lift: Lift, breach: Breach) -> str:
    load = lift.load
    if isinstance(load, Piece) and breach.code == Reason.TARGET:
        return _unmovable(load)
    if breach.code == Reason.BYSTANDER or isinstance(load, Piece) or load.is_bystander:
        return no_bystander(lift.user, noun_of(load))
    if load.is_big:
        return f"Telekinesis lifts only a one-square base, and {load.name}’s is larger."
    if load.has(Ability.IMMOBILE):
        return f"{load.name} is Immobile, so Telekinesis cannot lift it."
    return f"{load.name} is an opponent, and since 2021 Telekinesis lifts only friends."


def _unmovable(piece: Piece) -> str:
    if piece.kind == Kind.CLEAR:
        return f"There is no figure or marker on {spoken(piece.squares)} for Telekinesis to lift."
    if piece.kind == Kind.DEBRIS:
        return f"Debris is Immobile, so Telekinesis cannot shift it from {spoken(piece.squares)}."
    return f"Before 2023 Telekinesis shifts no marker but an object, and {piece.title} is not one."


def _bad_line(lift: Lift, line: Line, breach: Breach) -> str:
    user, load, trace = lift.user.name, noun_of(lift.load), line.trace
    source = f"{load} on {trace.start}" if line.leg is Leg.FLIGHT else user
    target = load if line.leg is Leg.TO_LOAD else str(trace.end)
    lifting = "Lifting an opponent takes a range attack"
    match breach.code:
        case Reason.OUT_OF_RANGE if line.leg is Leg.FLIGHT:
            return (
                f"{capital(load)} would fly {trace.range} squares to {target}, and Telekinesis "
                f"carries it at most {line.limit}, whatever the range."
            )
        case Reason.OUT_OF_RANGE:
            away = f"{capital(target)} is {trace.range} squares from {user}"
            return f"{away}, whose range for Telekinesis is {line.limit}."
        case Reason.ENGAGED:
            return f"{lifting}, and {engaged(user, breach)}."
        case Reason.HOSTAGE:
            return f"{lifting}, and {load} holds a hostage."
        case Reason.ABILITY:
            return f"{lifting}, which Battle Fury forbids."
    if trace.is_stealthed:
        return f"{user}’s line to {load} is hindered {cause_of(trace)}, and Stealth blocks it."
    return (
        f"Telekinesis needs a line from {source} to {target}, which is blocked {cause_of(trace)}."
    )


def _notes(finding: TelekinesisFinding) -> Iterator[Remark]:
    lift = finding.lift
    if lift.is_attack and not finding.breaches:
        text = f"{noun_of(lift.load)} is an opponent, so a range attack must hit it first."
        yield Remark("must-hit", "HP-TK-2", text)
    if finding.put and not finding.breaches:
        yield from fall_notes(lift.position, lift.load, finding.put)
    crossed = (square for line in finding.lines for square in line.trace.squares)
    yield from special_notes(lift.position.map, crossed)
    yield from doubt_notes(finding.doubts)
