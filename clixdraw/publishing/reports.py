"""A board's rulings as `check` prints them: in words, or as JSON."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from clixdraw.board import Board, Panel, letter
from clixdraw.diagram import Page
from clixdraw.errors import Fault
from clixdraw.picture.page import page, sketches
from clixdraw.publishing.comparing import Agreement
from clixdraw.ruling import Remark, differing
from clixdraw.wording import capital, count, joined, listed, one_line, quoted

Compared = Sequence[Sequence[Agreement]]
"""For each panel, the editions' answers."""


def board_json(
    board: Board, file: str, compared: Compared = (), panel: int | None = None
) -> dict[str, Any]:
    """Of every panel, or of the one with that index."""
    drawn, chosen = sketches(board), board.indexes(panel)
    panels = []
    for index in chosen:
        entry = {**board.panels[index].ruling.to_json(), **_in_words(page(board, drawn, [index]))}
        if compared:
            entry["editions"] = [group.to_json() for group in compared[index]]
        panels.append(entry)
    words = _in_words(page(board, drawn, chosen))
    report = {"file": file, "game": board.game.name, **words, "panels": panels}
    if unexpected := board.unexpected():
        report |= faults_json(unexpected, file)
    return report


def faults_json(faults: Iterable[Fault], file: str) -> dict[str, Any]:
    """All that can be said of a board that cannot be ruled on."""
    return {"file": file, "faults": [fault.to_json() for fault in faults]}


def board_lines(board: Board, compared: Compared = (), panel: int | None = None) -> Iterator[str]:
    yield one_line(f"{board.name}: {board.title or board.game.title}")
    for index in board.indexes(panel):
        shown = board.panels[index]
        heading = one_line(shown.title or shown.ruling.question or "No question is asked.")
        yield f"  {letter(index)}. {heading} ({shown.position.edition.label})"
        yield from (f"     {line}" for line in _ruling_lines(shown))
        if compared and shown.ask:
            yield from (f"     {line}" for line in _edition_lines(compared[index]))


def disputed_panels(board: Board, compared: Compared, panel: int | None = None) -> list[str]:
    """The letters of the panels on which the editions disagree."""
    return [letter(index) for index in board.indexes(panel) if len(compared[index]) > 1]


def disagreement_lines(boards: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """Just the boards on which the editions disagree. Each is given with its disputed panels."""
    disputed = {name: letters for name, letters in boards.items() if letters}
    if not disputed:
        yield f"The editions agree on {count(len(boards), 'board')}."
        return
    yield f"The editions disagree on {len(disputed)} of {count(len(boards), 'board')}:"
    for name, letters in disputed.items():
        yield f"  {name}: {'panel' if len(letters) == 1 else 'panels'} {listed(letters)}"


def citation(remark: Remark) -> str:
    """The rule's id, and where the rulebook has it."""
    return joined(", ", remark.rule, remark.section and f"rulebook {remark.section}")


def _in_words(page: Page) -> dict[str, str]:
    return {"alt": page.alt, "description": page.description}


def _ruling_lines(panel: Panel) -> Iterator[str]:
    ruling = panel.ruling
    if ruling.verdict:
        yield f"{capital(ruling.verdict)}. {ruling.text}"
    elif ruling.ask:
        yield ruling.text
    yield from (_remark_line("Reason", reason) for reason in ruling.reasons)
    yield from (_remark_line("Note", note) for note in ruling.notes)


def _remark_line(kind: str, remark: Remark) -> str:
    cited = joined(", ", remark.code, citation(remark))
    return f"{kind} ({cited}): {joined(' ', remark.text, remark.advice)}"


def _edition_lines(groups: Sequence[Agreement]) -> Iterator[str]:
    if len(groups) == 1:
        yield "The editions agree."
    else:
        yield "The editions disagree:"
        yield from (f"  {joined(' ', str(group), _unsaid(group, groups))}" for group in groups)


def _unsaid(group: Agreement, groups: Sequence[Agreement]) -> str:
    """The facts that set an answer apart from another that is put in the same words."""
    twins = [other for other in groups if other.text == group.text]
    names = dict.fromkeys(name for twin in twins for name in differing(group.facts, twin.facts))
    facts = "; ".join(f"{name}: {quoted(group.facts.get(name))}" for name in names)
    return f"({facts})" if facts else ""
