"""`reach`: everywhere that a figure's dot can end a move."""

from collections.abc import Iterator

from clixdraw.diagram import Region
from clixdraw.games.base import KeyFault
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.questions.common.keys import Moving
from clixdraw.games.mageknight.questions.move import break_away_note, involved, speed_notes
from clixdraw.games.mageknight.rules.reach import ReachFinding, reach
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.geometry.spread import STEP
from clixdraw.geometry.table import drawn
from clixdraw.ruling import Remark, Ruling


class Reach(Moving):
    """Where can this figure end a move?"""

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        if self.speed is None and position.figure(self.figure).speed is None:
            yield KeyFault(f'reach needs a "speed". Give one to {self.figure}, or here', "figure")

    def rule(self, position: Position) -> ReachFinding:
        return reach(self.mover(position))


def word(finding: ReachFinding) -> Ruling:
    mover, area = finding.mover, finding.region.area
    name = mover.figure.name
    if area:
        text = (
            f"With speed {finding.speed:g}, the dot of {name} can end anywhere in the "
            f"marked region: about {area:.0f} square inches."
        )
    else:
        text = f"{name} has nowhere to go."
    return Ruling(
        question=f"Where can {name} end a move?",
        text=text,
        notes=tuple(_notes(finding)),
        facts={
            "area": round(area, 3),
            "speed": finding.speed,
            "break_away": mover.break_away or False,
        },
    )


def _notes(finding: ReachFinding) -> Iterator[Remark]:
    mover = finding.mover
    yield from speed_notes(mover)
    if mover.break_away:
        yield break_away_note(mover)
    text = "The region leaves room for the front circle alone." if mover.figure.mounted else ""
    advice = f'It is traced in steps of {STEP} in. Ask a "move" about a place on its edge.'
    yield Remark("resolution", None, text, advice=advice)
    # Each is known to matter, and to weigh it would mean tracing the region again.
    yield from (doubt.settled_note for doubt in dict.fromkeys(finding.doubts))


def illustrate(finding: ReachFinding) -> Illustration:
    region = Region(
        drawn(finding.region), role="answer", legend="Where its dot can end", step=1, is_answer=True
    )
    return Illustration(items=[region], figures=involved(finding.mover))


ASK = Ask(
    keys=Reach,
    facts={"area": Fact.ESTIMATE, "speed": Fact.VALUE, "break_away": Fact.VALUE},
    rule=Reach.rule,
    word=word,
    illustrate=illustrate,
)
