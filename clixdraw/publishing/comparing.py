"""Where a game's editions disagree about a board."""

from collections.abc import Callable, Mapping
from typing import Any

from clixdraw.board import Board
from clixdraw.errors import BoardError
from clixdraw.record import MutableRecord, field
from clixdraw.ruling import gist
from clixdraw.wording import capital, listed


class Agreement(MutableRecord):
    """Editions that give one answer to a panel's question."""

    verdict: str | None
    text: str
    facts: Mapping[str, Any]
    editions: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        answer = {"verdict": self.verdict, "text": self.text, "facts": dict(self.facts)}
        return {"rules": self.editions, **answer}

    def __str__(self) -> str:
        verdict = f"{capital(self.verdict)}. " if self.verdict else ""
        return f"{listed(self.editions)}: {verdict}{self.text}"


def compare_editions(board: Board, read_under: Callable[[str], Board]) -> list[list[Agreement]]:
    """For each panel, its answers. `read_under` reads the board again under another edition."""
    compared: list[dict[str, Agreement]] = [{} for _ in board.panels]
    for edition in board.game.editions:
        answers = answers_under(edition, read_under, len(board.panels))
        for groups, answer in zip(compared, answers, strict=True):
            groups.setdefault(gist(answer.verdict, answer.facts), answer).editions.append(edition)
    return [list(groups.values()) for groups in compared]


def answers_under(edition: str, read_under: Callable[[str], Board], panels: int) -> list[Agreement]:
    try:
        rulings = [panel.ruling for panel in read_under(edition).panels]
    except BoardError as error:
        text = f"The board cannot be read so: {error.faults[0]}"
        return [Agreement(None, text, {}) for _ in range(panels)]
    return [Agreement(each.verdict, each.text, each.facts) for each in rulings]
