"""`reach`: where can this figure end a move?"""

from collections.abc import Iterator

from clixdraw.diagram import Item, Region
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.phrases import special_notes, straddle_notes
from clixdraw.games.heroclix.questions.moving.common import (
    Moving,
    carrying,
    mover_details,
    mover_notes,
    with_power,
)
from clixdraw.games.heroclix.questions.moving.move.reasons import setting_out_reason
from clixdraw.games.heroclix.rules.moving.reach import ReachFinding, rule_reach
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.games.squares.phrases import first_reasons
from clixdraw.games.squares.pictures import rings
from clixdraw.geometry.cells import names
from clixdraw.geometry.square import cover
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count


class Reach(Moving):
    """Where can this figure end a move?"""

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        yield from self.reach_faults(position)

    def rule(self, position: Position) -> ReachFinding:
        return rule_reach(self.mover(position))


def word_reach(finding: ReachFinding) -> Ruling:
    mover, ends = finding.mover, finding.ends
    reasons = [setting_out_reason(mover, breach) for breach in finding.breaches]
    return Ruling(
        question=f"Where can {mover.figure.name} end a move{with_power(mover)}{carrying(mover)}?",
        text=first_reasons(reasons) or _answer(finding),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(_notes(finding))),
        facts={
            "ends": [names(end) for end in ends],
            "count": len(ends),
            "squares": names(finding.squares),
            "disputed": [names(end) for end in ends if end in finding.disputed],
            "break_away": mover.break_away.is_needed,
            "roll": mover.break_away.roll_needed,
            "speed": mover.speed,
        },
    )


def _answer(finding: ReachFinding) -> str:
    mover, figure, ends = finding.mover, finding.mover.figure, finding.ends
    if mover.uses_speed:
        opening = f"At speed {mover.speed}{with_power(mover)}, {figure.name}"
    else:
        opening = f"{capital(with_power(mover).strip())}, {figure.name}"
    if mover.riders:
        opening += f"{carrying(mover)},"
    if not ends:
        return f"{opening} has nowhere else to end a move."
    if not figure.is_big:
        return f"{opening} can end on {count(len(ends), 'other square')}."
    places = count(len(ends), "other place")
    if turned := [end for end in ends if (end.width, end.height) != figure.sides]:
        places += f", {len(turned)} of them turned"
    covered = len(finding.squares)
    return f"{opening} can end in {places}. Together they cover the {covered} shaded squares."


def _notes(finding: ReachFinding) -> Iterator[Remark]:
    mover = finding.mover
    if finding.disputed:
        many = count(len(finding.disputed), "of these places needs", "of these places need")
        text = f"{many} a detour to pay for a swing, which is disputed."
        yield Remark("disputed", "HC-SWING-4", text)
    yield from mover_notes(mover)
    yield from straddle_notes(mover.figure, finding.ends, mover.position)
    yield from special_notes(mover.position.map, finding.squares)
    yield from doubt_notes(finding.doubts)


def illustrate_reach(finding: ReachFinding) -> Illustration:
    mover = finding.mover
    base = set(mover.figure.squares)
    sure = {at for end in finding.ends if end not in finding.disputed for at in end}
    items: list[Item] = []
    if sure:
        legend = f"Where {mover.figure.name} can end"
        items.append(Region(cover(sure | base), role="answer", legend=legend, is_answer=True))
    if doubtful := finding.squares - sure - base:
        legend = "Only by a disputed move"
        items.append(Region(cover(doubtful), role="answer-doubtful", legend=legend, is_answer=True))
    for rider in mover.riders:
        if finding.breaches:
            items += rings(rider.squares, "fault", "May not be carried")
        else:
            items += rings(rider.squares, "rider", "Rides")
    return Illustration(items=items, figures=mover_details(mover))


ASK = Ask(
    keys=Reach,
    facts={
        **dict.fromkeys(("ends", "disputed"), Fact.ENDS),
        **dict.fromkeys(("count", "break_away", "roll", "speed"), Fact.VALUE),
        "squares": Fact.PLACES,
    },
    rule=Reach.rule,
    word=word_reach,
    illustrate=illustrate_reach,
)
