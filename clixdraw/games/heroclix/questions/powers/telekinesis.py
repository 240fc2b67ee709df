"""`telekinesis`: may this be put there, or where could it be put?"""

from collections.abc import Iterator

import shapely
from pydantic import Field

from clixdraw.diagram import LAST_STEP, Item, Label, Region, Stroke
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.phrases import guard_sentence, special_notes
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.common.placing import (
    Squares,
    Thing,
    asked_place,
    fall_notes,
    fit_faults,
    ghost_signs,
    in_the_way,
    marker_at,
    no_room,
    noun_of,
    piece_faults,
    piece_named,
)
from clixdraw.games.heroclix.questions.lines.picture import cause_signs, engaged_signs
from clixdraw.games.heroclix.questions.lines.words import (
    cause_of,
    engaged,
    lent_range_notes,
    no_bystander,
)
from clixdraw.games.heroclix.rules.attacks.guards import Guard
from clixdraw.games.heroclix.rules.moving.lifting import Load
from clixdraw.games.heroclix.rules.powers.telekinesis import (
    Leg,
    Lift,
    Line,
    TelekinesisFinding,
    after_telekinesis,
    rule_telekinesis,
)
from clixdraw.games.question import (
    LEGALITY,
    AboutFigure,
    Ask,
    Fact,
    Illustration,
    legal_unless,
    unplaced,
)
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.games.squares.pictures import RIM, between, rings
from clixdraw.geometry.cells import names, reading_order, spoken
from clixdraw.geometry.square import cover
from clixdraw.geometry.surface import XY
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count


class Telekinesis(AboutFigure):
    """May Telekinesis put this there, or where could it?"""

    target: Thing = Field(description="A figure, a piece, or the square of a marker.")
    to: Squares | None = Field(None, description="Where it is put. Without it, all are shown.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        if isinstance(self.target, str):
            figures = [figure.name for figure in position.figures]
            faults = list(piece_faults(position, self.target, "target", figures))
        else:
            faults = unplaced(position, target=self.target.figure)
        yield from faults
        if faults or self.to is None:
            return
        load = self.load(position)
        # A big base is never lifted, so the ruling says so whatever squares it is given.
        if isinstance(load, Piece) or not load.is_big:
            yield from fit_faults(load, self.to)

    def load(self, position: Position) -> Load:
        """A square means the marker on it or, if it has none, the figure."""
        if isinstance(self.target, str):
            return piece_named(position, self.target)
        if self.target.figure:
            return position.figure(self.target.figure)
        square = self.target.places[0]
        if square in position.occupants and square not in position.map.markers:
            return position.occupants[square]
        return marker_at(position, square)

    def rule(self, position: Position) -> TelekinesisFinding:
        user = position.figure(self.figure)
        return rule_telekinesis(position, user, self.load(position), self.to)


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
        return f"{may}: it is in line of fire and within {count(lift.flight_limit, 'square')}."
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
    if isinstance(breach, Guard):
        return guard_sentence(breach)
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
                f"{capital(load)} would fly {count(trace.range, 'square')} to {target}, "
                f"and Telekinesis carries it at most {line.limit}, whatever the range."
            )
        case Reason.OUT_OF_RANGE:
            away = f"{capital(target)} is {count(trace.range, 'square')} from {user}"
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
    yield from lent_range_notes(lift.position, lift.user)
    crossed = (square for line in finding.lines for square in line.trace.squares)
    yield from special_notes(lift.position.map, crossed)
    yield from doubt_notes(finding.doubts)


_STEPS = {Leg.TO_LOAD: 1, Leg.TO_END: 2, Leg.FLIGHT: 3}
_SHARES = (0.5, 0.35, 0.65, 0.2, 0.8)
"""How far along its line a count may go."""


def illustrate_telekinesis(finding: TelekinesisFinding) -> Illustration:
    lift, load, put = finding.lift, finding.lift.load, finding.put
    lifted = list(rings(load.squares, "lifted", "To be lifted"))
    asked = [replace(ring, step=0) for ring in lifted]
    items: list[Item] = []
    if put is None and finding.squares:
        legend = f"Where {noun_of(load)} can be put"
        items.append(Region(cover(finding.squares), role="answer", legend=legend, is_answer=True))
    if lift.refusals:
        items += rings(load.squares, "fault", "Cannot be lifted")
    elif put is None or not isinstance(load, Figure):
        items += asked
    for line in finding.lines:
        if put is not None or line.breaches:
            items += _line_signs(lift, line)
    if put:
        items += ghost_signs(put, is_legal=not finding.breaches, step=LAST_STEP)
        asked.append(asked_place(put))
    items += in_the_way(finding.room_breaches)
    return Illustration(items=items, asked=asked, figures=_figures(finding))


def _figures(finding: TelekinesisFinding) -> dict[str, str]:
    lift, load = finding.lift, finding.lift.load
    figures = {name: "" for breach in finding.breaches for name in breach.figures}
    if isinstance(load, Figure):
        figures[load.name] = details(load, abilities=("immobile", "stealth"))
    figures[lift.user.name] = details(lift.user, f"range {lift.range}", abilities=["target:"])
    return figures


def _line_signs(lift: Lift, line: Line) -> Iterator[Item]:
    trace, step = line.trace, _STEPS[line.leg]
    codes = {breach.code for breach in line.breaches}
    if trace.start == trace.end or (lift.is_itself and line.leg is Leg.TO_END and not codes):
        return
    shape = between(trace.start, trace.end, RIM, RIM)
    if codes & {Reason.NO_LINE, Reason.OUT_OF_RANGE}:
        role, legend = "line-blocked", "The line that fails"
    elif line.leg is Leg.FLIGHT:
        role, legend = "flight-line", "The flight"
    else:
        role, legend = "sight-line", f"{lift.user.name}’s lines of fire"
    yield Stroke(shape, arrow=line.leg is Leg.FLIGHT, role=role, legend=legend, step=step)
    yield from _count(line, shape)
    if Reason.NO_LINE in codes:
        yield from cause_signs(trace)
    for breach in line.breaches:
        if breach.code == Reason.ENGAGED:
            yield from engaged_signs(breach)


def _count(line: Line, shape: shapely.LineString) -> Iterator[Label]:
    trace, step = line.trace, _STEPS[line.leg]
    where = f"{trace.start} to {trace.end}"
    if trace.range > line.limit:
        text = f"{trace.range}, over {line.limit}"
        yield Label(text, _beside(shape), where=where, role="fault", step=step)
    elif trace.range > 1 and not trace.is_blocked:
        text = f"{trace.range} of {line.limit}"
        yield Label(text, _beside(shape), where=where, role="line-count", step=step)


def _beside(line: shapely.LineString) -> tuple[XY, ...]:
    """Spots on either side of a line, far enough off it for a few words that lie level."""
    (x0, y0), (x1, y1) = line.coords
    across, down = (y1 - y0) / line.length, (x0 - x1) / line.length
    gap = 0.3 + 0.4 * abs(across)
    along = [(x0 + share * (x1 - x0), y0 + share * (y1 - y0)) for share in _SHARES]
    return tuple((x + side * across, y + side * down) for x, y in along for side in (gap, -gap))


ASK = Ask(
    keys=Telekinesis,
    verdicts=LEGALITY,
    facts={"to": Fact.PLACES, "squares": Fact.PLACES},
    rule=Telekinesis.rule,
    word=word_telekinesis,
    illustrate=illustrate_telekinesis,
    after=after_telekinesis,
)
