"""`sight`: which squares has this figure a line of fire to?"""

from clixdraw.diagram import Item, Region
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.as_if_at import with_as_if_at
from clixdraw.games.heroclix.questions.common.phrases import special_notes
from clixdraw.games.heroclix.questions.lines.picture import aim_details, range_outline, tag
from clixdraw.games.heroclix.questions.lines.words import lent_range_notes, no_range_notes
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.line_of_fire import SightFinding, sight
from clixdraw.games.heroclix.rules.lines.trace import Grade, Trace
from clixdraw.games.question import AboutFigure, Ask, Fact, Illustration
from clixdraw.geometry.cells import names
from clixdraw.geometry.square import cover
from clixdraw.ruling import Ruling
from clixdraw.wording import count, listed


class Sight(AboutFigure):
    """Which squares has this figure a line of fire to?"""

    def rule(self, position: Position) -> SightFinding:
        return sight(position, position.figure(self.figure))


def word_sight(finding: SightFinding) -> Ruling:
    figure = finding.figure
    clear, hindered, blocked = (finding.squares[grade] for grade in Grade)
    text = f"{figure.name} has a clear line of fire to {count(len(clear), 'square')}"
    if finding.range is not None:
        text = f"Within its range of {finding.range}, {text}"
    text += f" and a hindered one to {len(hindered)}." if hindered else "."
    if blocked:
        text += f" Lines to {len(blocked)} more are blocked."
    for power in ("Stealth", "Swim"):
        if hidden := [line.aim.name for line in finding.hidden if _hider(line.trace) == power]:
            text += f" {power} hides {listed(hidden, most=3)}."
    return Ruling(
        question=f"Which squares has {figure.name} a line of fire to?",
        text=text,
        notes=(
            *(no_range_notes(figure) or lent_range_notes(finding.position, figure)),
            *special_notes(finding.position.map, clear + hindered),
            *doubt_notes(finding.doubts),
        ),
        facts={"clear": names(clear), "hindered": names(hindered)},
    )


def _hider(trace: Trace) -> str:
    return "Stealth" if trace.is_stealthed else "Swim"


def illustrate_sight(finding: SightFinding) -> Illustration:
    position, figure = finding.position, finding.figure
    clear, hindered = finding.squares[Grade.CLEAR], finding.squares[Grade.HINDERED]
    items: list[Item] = [
        Region(
            cover([*clear, *figure.squares]),
            role="seen",
            legend="Seen by a clear line",
            is_answer=True,
        )
    ]
    if hindered:
        shape = cover(hindered)
        items.append(
            Region(shape, role="seen-hindered", legend="Seen by a hindered line", is_answer=True)
        )
    if finding.range is not None and finding.squares[Grade.BLOCKED]:
        items.append(range_outline(position, figure, finding.range))

    seen = (position.occupants.get(square) for square in clear + hindered)
    figures = {other.name: "" for other in seen if other}
    for line in finding.hidden:
        assert line.aim.figure is not None
        items.append(tag(line.aim.figure, _hider(line.trace), "fault"))
        figures[line.aim.name] = ""
    return Illustration(
        items=items,
        figures=figures | aim_details(finding.position, figure, Aim(None, ()), ranged=True),
    )


ASK = with_as_if_at(
    Ask(
        keys=Sight,
        facts=dict.fromkeys(("clear", "hindered"), Fact.PLACES),
        rule=Sight.rule,
        word=word_sight,
        illustrate=illustrate_sight,
    )
)
