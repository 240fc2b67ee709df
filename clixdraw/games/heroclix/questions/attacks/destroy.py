"""`destroy`: may this wall, blocking square or marker be destroyed?"""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from clixdraw.diagram import LAST_STEP, Item, Region
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.map import Breakable
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.keys import Kind
from clixdraw.games.heroclix.questions.common.phrases import named, special_notes, things_named
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.common.placing import piece_named
from clixdraw.games.heroclix.questions.lines.picture import line_stroke, too_far_signs, trace_signs
from clixdraw.games.heroclix.questions.lines.words import (
    apart,
    cause_of,
    engaged,
    no_bystander,
    no_range_notes,
)
from clixdraw.games.heroclix.rules.attacks.destroy import (
    DAMAGE_NEEDED,
    Attempt,
    DestroyFinding,
    Wreckage,
    destroy,
    squares_of,
)
from clixdraw.games.heroclix.rules.lines.aims import Aim, AttackKind
from clixdraw.games.heroclix.rules.lines.ranges import range_of, range_value
from clixdraw.games.heroclix.rules.lines.trace import Grade, Trace
from clixdraw.games.question import LEGALITY, AboutFigure, Ask, Fact, Illustration, legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Obstacle
from clixdraw.games.squares.phrases import between_squares, first_reasons, places, remark
from clixdraw.games.squares.pictures import contact_signs, rings
from clixdraw.geometry.cells import Cell, Edge, names, spoken
from clixdraw.geometry.square import cover
from clixdraw.parsing import fields
from clixdraw.parsing.model import Scope
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count, fold, listed, quoted, suggestion


def read_breakable(value: Any, scope: Scope) -> Cell | Edge | str:
    """A name is left as it is, for the question to find among the map's pieces."""
    notation = fields.grid_notation(scope)
    if not notation.looks_like_places(value):
        return fields.read_name(value)
    squares, edges = notation.places_and_edges(value)
    if len(squares) + len(edges) != 1:
        raise ValueError(
            f"{quoted(value)} is not one square or one edge. An action destroys one thing: "
            'give one, such as "B2" or "B2|C2"'
        )
    return squares[0] if squares else edges[0]


class Destroy(AboutFigure):
    """May this be destroyed?"""

    target: Annotated[
        Cell | Edge | str, fields.Reads(read_breakable, fields.TEXTS, takes=("place", "edges"))
    ] = Field(description="A square, an edge, or the name of a piece.")
    kind: Kind | None = Field(None, description="close or range. The default is whichever works.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        yield from breakable_faults(position, self.target)

    def rule(self, position: Position) -> DestroyFinding:
        target = breakable_named(position, self.target)
        return destroy(position, position.figure(self.figure), target, self.kind)


def breakable_faults(position: Position, name: Cell | Edge | str) -> Iterator[KeyFault]:
    if not isinstance(name, str) or position.map.piece(name):
        return
    if any(fold(figure.name) == fold(name) for figure in position.figures):
        message = f"{name} is a figure. Give a square, an edge or a piece, or ask about an attack"
    else:
        known = [piece.name for piece in position.map.pieces if piece.name]
        mend = suggestion(name, known) if known else 'Give a square or an edge, such as "B2|C2"'
        message = f"no piece is named {quoted(name)}. {mend}"
    yield KeyFault(message, "target")


def breakable_named(position: Position, target: Cell | Edge | str) -> Breakable:
    return piece_named(position, target) if isinstance(target, str) else target


def fall_notes(wreckage: Wreckage) -> list[Remark]:
    if not wreckage.fallen:
        return []
    who = listed((figure.name for figure in wreckage.fallen), most=4)
    text = f"Whoever stands on an elevated marker as it goes takes 1 damage: {who}."
    return [Remark("falls", "HP-DES-6", text)]


def title_of(finding: DestroyFinding) -> str:
    if finding.thing is not None:
        return things_named(finding.position.map, [finding.thing])
    target = finding.target
    if isinstance(target, Edge):
        return f"a wall {between_squares([target])}"
    return target.title if isinstance(target, Piece) else str(target)


def _worth_telling(finding: DestroyFinding) -> tuple[Attempt, ...]:
    """From afar, there is no need to add that the thing cannot be destroyed close up."""
    is_far = finding.attempts and finding.attempts[0].kind is AttackKind.RANGE
    return finding.attempts[:1] if is_far else finding.attempts


def word_destroy(finding: DestroyFinding) -> Ruling:
    at = squares_of(finding.target)
    reasons = [remark(breach, _barred(finding, breach), at) for breach in finding.barred]
    for attempt in finding.attempts:
        for breach in attempt.breaches:
            text = _out_of_reach(finding, attempt, breach)
            reasons.append(remark(breach, text, places(breach.obstacles) or at))
    told = len(finding.barred) + sum(len(each.breaches) for each in _worth_telling(finding))
    wreckage = finding.wreckage
    return Ruling(
        question=f"May {finding.figure.name} destroy {title_of(finding)}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons[:told]) or _allowed(finding),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(_notes(finding))),
        facts={
            "destroyed": [str(place) for place in wreckage.destroyed],
            "debris": names(wreckage.debris),
        },
    )


def _allowed(finding: DestroyFinding) -> str:
    trace, debris = finding.attempts[0].trace, finding.wreckage.debris
    how = "from close up"
    if trace and isinstance(finding.thing, Edge):
        how = f"at range: the line crosses {trace.squares[-2]}, and ends beyond it on {trace.end}"
    elif trace:
        how = f"at range, from {count(trace.range, 'square')} away"
    left = f"It leaves debris on {spoken(debris)}." if debris else "It leaves no debris."
    if finding.attempts[0].help and finding.attempts[0].damage is not None:
        left = f"{_damage(finding)}. {left}"
    return f"{finding.figure.name} may destroy {title_of(finding)} {how}. {left}"


def _damage(finding: DestroyFinding) -> str:
    figure, attempt = finding.figure, finding.attempts[0]
    text = f"{figure.name}’s damage is {attempt.damage}"
    powers = [
        it.ability.spoken if it.figure is figure else f"{it.figure.name}’s {it.ability.spoken}"
        for it in attempt.help
    ]
    return f"{text} with {listed(powers, most=3)}" if powers else text


def _barred(finding: DestroyFinding, breach: Breach) -> str:
    figure, target, map = finding.figure, finding.target, finding.position.map
    if breach.code is Reason.BYSTANDER:
        return no_bystander(figure, "")
    if breach.code is Reason.TOO_WEAK:
        return f"{_damage(finding)}, and it takes {DAMAGE_NEEDED} to destroy this."
    if isinstance(target, Edge):
        return f"There is no wall to destroy {between_squares([target])}."
    if isinstance(target, Piece):
        return f"{target.title} is {target.kind}, which cannot be destroyed."
    if target in map.terrain:
        return f"{capital(named([Obstacle(map.name_of(target), target)]))} cannot be destroyed."
    if map.level(target) > 1:
        return f"The high ground on {target} is printed on the map, and cannot be destroyed."
    return f"There is nothing to destroy on {target}."


def _out_of_reach(finding: DestroyFinding, attempt: Attempt, breach: Breach) -> str:
    name, title, trace = finding.figure.name, title_of(finding), attempt.trace
    if trace is None:
        if isinstance(finding.thing, Edge):
            return f"Close up, {name} can destroy only a wall on an edge of its own square."
        why = "no square is adjacent to itself"
        if attempt.contact:
            why = apart(attempt.contact, finding.position.map)
        return f"{name} is not adjacent to {title}: {why}."
    end = f"{trace.end}, beyond the wall," if isinstance(finding.thing, Edge) else str(trace.end)
    match breach.code:
        case Reason.ABILITY:
            return f"{name} has Battle Fury, so it can destroy nothing at range."
        case Reason.ENGAGED:
            return f"{engaged(name, breach)}, so it can destroy nothing at range."
        case Reason.OUT_OF_RANGE:
            limit = f"{name}’s range is {range_of(finding.position, finding.figure)}"
            return f"{end} is {count(trace.range, 'square')} away, and {limit}."
    if attempt.missed:
        return f"The line to {end} must cross {attempt.missed} on its near side, and does not."
    return f"The line from {name} to {end} is blocked {cause_of(trace)}."


def _notes(finding: DestroyFinding) -> Iterator[Remark]:
    figure = finding.figure
    if figure.damage is None and finding.is_legal:
        text = f"{figure.name} has no damage value, so its strength is not checked."
        yield Remark("no-damage", "HP-DES-1", text)
    yield from fall_notes(finding.wreckage)
    for attempt in finding.attempts:
        if attempt.trace:
            yield from no_range_notes(figure)
            yield from special_notes(finding.position.map, attempt.trace.squares)
        yield from doubt_notes(attempt.doubts)


def illustrate_destroy(finding: DestroyFinding) -> Illustration:
    figure, thing = finding.figure, finding.thing or finding.target
    where = [thing] if isinstance(thing, Edge) else squares_of(thing)
    asked = list(rings(where, "asked", "The target"))
    if finding.is_legal:
        items = list(rings(where, "destroyed", "Destroyed"))
    elif finding.thing:
        items = list(rings(where, "destroyed", "The target"))
    else:
        items = list(rings(where, "fault", "Cannot be destroyed"))
    if debris := finding.wreckage.debris:
        items.append(Region(cover(debris), role="debris", legend="Debris left", step=LAST_STEP))
    for attempt in _worth_telling(finding):
        items += _attempt_signs(finding, attempt)

    values = [] if figure.damage is None else [f"damage {figure.damage_value()}"]
    is_ranged = any(attempt.kind is AttackKind.RANGE for attempt in finding.attempts)
    if is_ranged and figure.range is not None:
        values.append(f"range {range_of(finding.position, figure)}")
    helpers = {it.figure.name: it.ability.spoken for each in finding.attempts for it in each.help}
    return Illustration(
        items=items, asked=asked, figures={**helpers, figure.name: details(figure, *values)}
    )


def _attempt_signs(finding: DestroyFinding, attempt: Attempt) -> Iterator[Item]:
    position, figure, trace = finding.position, finding.figure, attempt.trace
    if attempt.contact:
        yield from contact_signs(attempt.contact, position.map.surface, counts=not attempt.breaches)
    if trace is None:
        return
    aim = Aim(None, (trace.end,))
    if attempt.missed:
        yield from line_stroke(Trace(trace.squares, trace.levels, Grade.BLOCKED), figure, aim)
        yield Region(cover([attempt.missed]), role="fault-area", legend="The line misses this")
    else:
        yield from trace_signs(trace, figure, aim, is_moot=not finding.is_legal)
    if any(breach.code is Reason.OUT_OF_RANGE for breach in attempt.breaches):
        yield from too_far_signs(position, figure, trace, range_value(position, figure))


ASK = Ask(
    keys=Destroy,
    verdicts=LEGALITY,
    facts=dict.fromkeys(("destroyed", "debris"), Fact.PLACES),
    rule=Destroy.rule,
    word=word_destroy,
    illustrate=illustrate_destroy,
    after=lambda finding: finding.after,
)
