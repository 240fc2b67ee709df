"""Throwing an object, in words and in a picture."""

from clixdraw.diagram import LAST_STEP, Item, Stroke
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.questions.attack import illustrate_attack, no_attack
from clixdraw.games.heroclix.questions.common.aiming.picture import cause_signs, tag, too_far_signs
from clixdraw.games.heroclix.questions.common.aiming.words import cause_of, line_notes
from clixdraw.games.heroclix.questions.common.phrases import special_notes
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.rules.attack import AttackFinding
from clixdraw.games.heroclix.rules.telekinesis import Line
from clixdraw.games.heroclix.rules.throwing import ObjectThrow
from clixdraw.games.question import Illustration, legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.games.squares.pictures import RIM, between, rings
from clixdraw.geometry.cells import spoken
from clixdraw.record import replace
from clixdraw.ruling import Ruling
from clixdraw.wording import capital, count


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
    if attack.defense_bonus:
        allowed += f" {attack.aim.name} gets +{attack.defense_bonus} defense."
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
        case Reason.TARGET, _:
            return f"An object may be thrown only at an opponent, which {target} is not."
        case Reason.OUT_OF_RANGE, "HC-RANGE-1":
            return f"{target} is {attack.range} squares from {name}, {_limit(attack)}."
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
    return (
        f"{capital(thing)} is {line.trace.range} squares away, and {name}’s range is {line.limit}."
    )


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
