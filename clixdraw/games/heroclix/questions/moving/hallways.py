"""`hallways`: where can this base pass but not rest?"""

from collections.abc import Sequence

from pydantic import Field

from clixdraw.diagram import Item, Region, Stroke
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.moving.common import moving_details
from clixdraw.games.heroclix.rules.moving.hallways import HallwaysFinding, rule_hallways
from clixdraw.games.question import Ask, Fact, Illustration, Question
from clixdraw.games.squares.bases import shape_name
from clixdraw.games.squares.phrases import between_squares
from clixdraw.geometry import square
from clixdraw.geometry.cells import Edge, names, spoken
from clixdraw.geometry.square import cover
from clixdraw.parsing.fields import FigureName
from clixdraw.ruling import Ruling


class Hallways(Question):
    """Where can this base pass but not rest?"""

    figure: FigureName = Field(description="The figure whose base is meant.")

    def rule(self, position: Position) -> HallwaysFinding:
        return rule_hallways(position, position.figure(self.figure))


def word_hallways(finding: HallwaysFinding) -> Ruling:
    figure, squares, doorways = finding.figure, finding.squares, finding.doorways
    base = f"{figure.name}’s {shape_name(figure.sides)} base"
    sentences = []
    if squares:
        sentences.append(
            f"{base} cannot rest on {spoken(squares)}, though its chosen square may pass there."
        )
    if doorways:
        subject = "It" if squares else base
        sentences.append(f"{subject} can pass through {_gaps(doorways)}, but cannot stop halfway.")
    if not sentences:
        sentences.append(f"{base} has room wherever it can walk: this map has no hallways for it.")
    return Ruling(
        question=f"Where can {base} pass, but not rest?",
        text=" ".join(sentences),
        notes=tuple(doubt_notes(finding.doubts)),
        facts={"squares": names(squares), "doorways": [str(edge) for edge in doorways]},
    )


def _gaps(doorways: Sequence[Edge]) -> str:
    if len(doorways) > 1:
        return f"{len(doorways)} doorways"
    return f"the doorway {between_squares(doorways)}"


def illustrate_hallways(finding: HallwaysFinding) -> Illustration:
    figure = finding.figure
    items: list[Item] = []
    if finding.squares:
        items.append(
            Region(cover(finding.squares), role="hallway", legend="Hallway", is_answer=True)
        )
    if finding.doorways:
        items.append(Stroke(square.edge_lines(finding.doorways), role="doorway", legend="Doorway"))
    return Illustration(items=items, figures={figure.name: moving_details(figure)})


ASK = Ask(
    keys=Hallways,
    facts=dict.fromkeys(("squares", "doorways"), Fact.PLACES),
    rule=Hallways.rule,
    word=word_hallways,
    illustrate=illustrate_hallways,
)
