"""A count of spaces, a limit on levels and clear sight, in words and in a picture."""

from collections.abc import Iterator, Mapping

from clixdraw.diagram import Badge, Inset, Item, Region
from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.questions.common.phrases import round_gap, subject_of, uncountable
from clixdraw.games.heroscape.questions.common.pictures import Area, counted_range, ring, shaded
from clixdraw.games.heroscape.questions.common.profile import levels_view
from clixdraw.games.heroscape.questions.common.sight_picture import (
    sight_badge,
    sight_items,
    sight_view,
)
from clixdraw.games.heroscape.questions.common.sight_words import (
    head_note,
    no_line,
    sight_notes,
    sight_sentence,
)
from clixdraw.games.heroscape.rules.aim import Aim
from clixdraw.games.heroscape.rules.sight import Grade
from clixdraw.games.heroscape.rules.within import Check, Vicinity
from clixdraw.games.reasons import Reason
from clixdraw.geometry.hex import Space, cover
from clixdraw.record import replace
from clixdraw.ruling import Remark
from clixdraw.wording import capital, count


def _levels_apart(aim: Aim) -> str:
    rise = aim.position.level(aim.target) - aim.position.level(aim.figure)
    if rise == 0:
        return "on the same level"
    return f"{count(abs(rise), 'level')} {'higher' if rise > 0 else 'lower'}"


def check_reasons(check: Check) -> Iterator[Remark]:
    aim, conditions = check.aim, check.conditions
    name, target = aim.figure.name, subject_of(aim)
    at = tuple(aim.position.map.names(aim.position.stance(aim.target)))
    for code in check.breaches:
        if code is Reason.NO_LINE and check.line:
            yield replace(no_line(check.line), rule="HS-LOS-4")
        elif code is Reason.LEVEL:
            text = f"{target} is {_levels_apart(aim)} than {name}"
            yield Remark(code, "HS-NEAR-2", f"{text}, and the limit is {conditions.levels}.", at)
        elif aim.range is None:
            yield uncountable(aim)
        else:
            text = f"{target} is {count(aim.range, 'space')} from {name}{round_gap(aim)}"
            yield Remark(code, "HS-NEAR-1", f"{text}, and the limit is {conditions.spaces}.", at)


def how_it_passes(check: Check) -> Iterator[str]:
    """The numbers behind a check that has no breach, and the line if that is unsure."""
    aim, conditions, measures = check.aim, check.conditions, []
    if conditions.spaces is not None and not check.is_on_own_space:
        measures.append(f"{count(aim.range or 0, 'space')} away{round_gap(aim)}")
    if conditions.levels is not None:
        measures.append(_levels_apart(aim))
    if measures:
        joint = ", and " if round_gap(aim) else " and "
        yield f"It is {joint.join(measures)}."
    if check.line and check.is_unsure:
        yield sight_sentence(check.line)


def check_notes(check: Check) -> Iterator[Remark]:
    if check.line and check.is_unsure:
        yield _unsure(next(sight_notes(check.line)))


def area_notes(vicinity: Vicinity, grades: Mapping[Space, Grade]) -> Iterator[Remark]:
    if at := tuple(vicinity.position.map.names(graded(grades, Grade.UNSURE))):
        yield replace(_unsure(Doubt.SIGHT.note), at=at)
        if vicinity.heads_disagree:
            yield head_note(vicinity.figure)


def _unsure(note: Remark) -> Remark:
    """These questions have no `sight` key, which is what the usual note advises."""
    return replace(note, code="unsure", advice="" if note == Doubt.SIGHT.note else note.advice)


def graded(grades: Mapping[Space, Grade], grade: Grade) -> set[Space]:
    return {space for space in grades if grades[space] is grade}


def unsure_share(grades: Mapping[Space, Grade]) -> Iterator[str]:
    if unsure := len(graded(grades, Grade.UNSURE)):
        yield f"The line to {unsure} of them is unsure: check on the table."


def area_items(grades: Mapping[Space, Grade], legend: str) -> Iterator[Item]:
    yield from shaded(
        [
            Area(graded(grades, Grade.CLEAR), "answer", legend),
            Area(graded(grades, Grade.UNSURE), "answer-doubtful", "Unsure: check on the table"),
        ]
    )


def range_outline(vicinity: Vicinity) -> Iterator[Item]:
    """Where the count ends, if something else cuts the answer short of that."""
    conditions = vicinity.conditions
    if conditions.spaces and (conditions.line or conditions.levels is not None):
        legend = f"{count(conditions.spaces, 'space')} from {vicinity.figure.name}"
        yield Region(cover(vicinity.in_range), role="hex-range", legend=legend)


def _shows_line(check: Check) -> bool:
    return check.breaches in ((), (Reason.NO_LINE,))


def check_items(check: Check) -> Iterator[Item]:
    aim = check.aim
    if check.conditions.spaces is not None:
        yield from counted_range(aim, check.conditions.spaces, least=1)
    if Reason.LEVEL in check.breaches:
        yield ring(aim.position.stance(aim.target), "fault", capital(_levels_apart(aim)))
    if check.line and _shows_line(check):
        yield from sight_items(check.line)


def check_views(check: Check) -> Iterator[Inset]:
    aim, line, levels = check.aim, check.line, check.conditions.levels
    is_flat = aim.position.level(aim.figure) == aim.position.level(aim.target)
    if line and _shows_line(check) and (line.grade is not Grade.CLEAR or not is_flat):
        yield sight_view(line)
    elif levels is not None and not is_flat:
        yield levels_view(aim, levels)


def check_badge(check: Check, verdict: str) -> Badge | None:
    """For a check that passes only if the miniatures give a line."""
    if not check.line or not check.is_unsure:
        return None
    if check.line.sighting.is_likely:
        return Badge(f"{verdict}, if it can see", "unsure")
    return sight_badge(check.line)
