"""A board less the author's words that a bare picture or a quiz does not show.

They are taken out of the board itself, so that no alt text, post or carried board can have them.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from clixdraw.board import Board, Json, Mark, Panel, letter
from clixdraw.errors import ONE_PANEL, ClixdrawError, Fault
from clixdraw.parsing.document import fold_key, without
from clixdraw.record import replace
from clixdraw.wording import fold, quoted

_WORDS_OF_A_VERDICT = re.compile(
    r"\b(?:(?:il)?legal(?:ly)?|yes|no|not|nor|never|cannot|\w+n't|can|may|must|too|because|answer|"
    r"solution|allowed|forbidden|correct|wrong|fails?|works?|clear|block(?:s|ed)|hinder(?:s|ed)|"
    r"stop(?:s|ped)?|fits?|overflows?)\b"
)
_SIGNS_OF_A_VERDICT = ("tick", "cross")


def as_bare(board: Board) -> Board:
    """Without titles, captions, or what the legend would call a mark."""
    panels = tuple(
        _with_words(panel, title="", marks=_without_legends(panel.marks)) for panel in board.panels
    )
    return _with_panels(board, panels, title="", marks=_without_legends(board.marks))


def as_quiz(board: Board, chosen: Sequence[int]) -> tuple[Board, tuple[Fault, ...]]:
    """Without whatever may tell an answer, and a warning for each title and mark that goes."""
    if not any(panel.ask for panel in board.panels):
        return board, ()
    require_no_spoiler(board, chosen)
    left_out: list[str] = []
    title, marks = _harmless_title(board.title, left_out), _harmless_marks(board.marks, left_out)
    panels = []
    for index, panel in enumerate(board.panels):
        noted = left_out if index in chosen else []
        own_title = _harmless_title(panel.title, noted)
        panel = _with_words(panel, title=own_title, marks=_harmless_marks(panel.marks, noted))
        panels.append(panel.reworded(source=without_answer(panel.source)))
    warnings = (
        Fault(f"the quiz leaves out {what}, which may tell the answer", board.name)
        for what in dict.fromkeys(left_out)
    )
    return _with_panels(board, tuple(panels), title=title, marks=marks), tuple(warnings)


def without_telling_titles(board: Board) -> Board:
    """A title that is no question may be the answer, in words that `as_quiz` cannot know."""

    def kept(title: str) -> str:
        return title if title.rstrip().endswith("?") else ""

    panels = tuple(
        _with_words(panel, title=kept(panel.title), marks=panel.marks) if panel.ask else panel
        for panel in board.panels
    )
    return _with_panels(board, panels, title=kept(board.title), marks=board.marks)


def require_no_spoiler(board: Board, chosen: Sequence[int]) -> None:
    """Refuses a panel that would show what came of an earlier question of the same quiz."""
    has_asked = shows_outcome = False
    for index in chosen:
        panel = board.panels[index]
        shows_outcome = shows_outcome and panel.follows
        if shows_outcome or (has_asked and not panel.ask):
            why = "starts from an earlier answer" if shows_outcome else "follows a question"
            message = (
                f"panel {letter(index)} {why}, so a quiz could give that answer away. "
                f"Draw {ONE_PANEL}, or take this one out"
            )
            raise ClixdrawError(panel.locate(message))
        if panel.ask:
            has_asked = True
            shows_outcome = board.game.asks[panel.ask].after is not None


def without_answer(question: Json) -> Json:
    """A panel's keys, less its `expect` and its caption, and those of a turn's actions."""

    def of_actions(actions: Any) -> Any:
        if isinstance(actions, list):
            return [without_answer(action) for action in actions]
        return without_answer(actions) if actions else actions

    kept = without(question, "expect", "caption")
    return {k: of_actions(v) if fold_key(k) == "actions" else v for k, v in kept.items()}


def _with_words(panel: Panel, *, title: str, marks: tuple[Mark, ...]) -> Panel:
    source = without(panel.source, "caption")
    source = source if title else without(source, "title")
    return panel.reworded(title=title, caption=None, marks=marks, source=source)


def _with_panels(
    board: Board, panels: tuple[Panel, ...], *, title: str, marks: tuple[Mark, ...]
) -> Board:
    source = without(board.source, "caption")
    source = source if title else without(source, "title")
    return replace(board, title=title, caption="", marks=marks, panels=panels, source=source)


def _without_legends(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    return tuple(replace(m, legend="", source=without(m.source, "legend")) for m in marks)


def _harmless_title(title: str, left_out: list[str]) -> str:
    if not _tells_a_verdict(title):
        return title
    left_out.append(f"the title {quoted(title)}")
    return ""


def _harmless_marks(marks: Iterable[Mark], left_out: list[str]) -> tuple[Mark, ...]:
    kept = []
    for mark in marks:
        own_words = "" if mark.kind == "ghost" else mark.text
        telling = [words for words in (own_words, mark.legend) if _tells_a_verdict(words)]
        if telling:
            left_out.append(f"the {mark.kind} {quoted(telling[0])}")
        elif mark.kind in _SIGNS_OF_A_VERDICT:
            left_out.append(f"a {mark.kind}")
        else:
            kept.append(mark)
    return tuple(kept)


def _tells_a_verdict(words: str) -> bool:
    """`Is this legal?` only asks."""
    statements = re.sub(r"[^.!?]*\?", "", fold(words))
    return bool(_WORDS_OF_A_VERDICT.search(statements))
