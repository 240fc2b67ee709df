"""What a quiz shows: all that is needed to answer it, and nothing that does the sum."""

from clixdraw.board import Panel
from clixdraw.games.givens import givens
from clixdraw.games.question import Illustration
from clixdraw.wording import listed


def as_asked(panel: Panel, shown: Illustration) -> Illustration:
    """Every figure is shown alike, since to single out those that matter would be a hint."""
    position, question = panel.position, panel.ruling.question
    assert panel.question is not None
    terms = list(givens(panel.question, told=question))
    if position.first_turn:
        terms.append("the game’s first turn")
    return Illustration(
        items=shown.asked,
        figures={figure.name: panel.game.printed(figure) for figure in position.placed},
        insets=shown.asked_insets,
        text=f"{question} Assume {listed(terms)}." if terms else question,
    )
