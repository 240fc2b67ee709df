"""A picture in words: alt text that a screen reader can get through, and a full description."""

from collections.abc import Iterable, Sequence

from clixdraw.board import Board
from clixdraw.diagram import ListItem
from clixdraw.picture.in_view import is_in_view
from clixdraw.picture.sketch import Sketch
from clixdraw.wording import sentence

LONGEST = 999

_MOST_MARKS = 12
_FOR_THE_MAP = 200
"""The room that the answers leave for the edition and the map."""
_FRAGMENT = 40
"""Less of a passage than this is not worth giving."""


def short(board: Board, subtitle: str, drawn: Sequence[Sketch]) -> str:
    """The questions and their answers, then the map once, then whatever else there is room for."""
    title = _cut(sentence(board.title), _FOR_THE_MAP + 1)
    said = _joined([title, _answers(drawn, LONGEST - _FOR_THE_MAP - len(title) - 1), subtitle])
    said = _cut(said, LONGEST)
    marks = dict.fromkeys(mark for one in drawn for mark in one.marks[:_MOST_MARKS])
    footnotes = dict.fromkeys(note for one in drawn for note in one.diagram.footnotes)
    caption = _cut(board.caption, _FOR_THE_MAP * 2)
    for passage in (_position(drawn[0]), caption, _joined(marks), _joined(footnotes)):
        room = LONGEST - len(said) - 1
        if room >= min(_FRAGMENT, len(passage) + 1):
            said = _joined([said, _cut(_joined([passage]), room)])
    return said


def long(board: Board, subtitle: str, drawn: Sequence[Sketch]) -> str:
    """Everything, with each panel's position wherever it has changed."""
    parts, previous = [board.title, subtitle], ""
    for one in drawn:
        position = _position(one)
        parts += [*_question(one, len(drawn)), *_reasons(one)]
        if position != previous:
            parts.append(position)
        parts += [*one.marks[:_MOST_MARKS], *one.diagram.footnotes]
        previous = position
    return _joined([*parts, board.caption])


def _answers(drawn: Sequence[Sketch], room: int) -> str:
    """Each panel's question and verdict, and an equal share of the room left for its reasons."""
    questions = [_joined(_question(one, len(drawn))) for one in drawn]
    reasons = [_joined(_reasons(one)) for one in drawn]
    spare = room - sum(len(question) + 2 for question in questions)
    # The shortest go first, so that what they do not use passes to the others.
    order = sorted(range(len(drawn)), key=lambda index: len(reasons[index]))
    for done, index in enumerate(order):
        share = spare // (len(drawn) - done)
        is_worth_giving = share >= min(_FRAGMENT, len(reasons[index]))
        reasons[index] = _cut(reasons[index], share) if is_worth_giving else ""
        spare -= len(reasons[index])
    pairs = zip(questions, reasons, strict=True)
    return _cut(_joined(part for pair in pairs for part in pair), room)


def _question(one: Sketch, panels: int) -> list[str]:
    """The panel's name, its question and its verdict."""
    diagram, question = one.diagram, one.panel.ruling.question
    parts = [f"Panel {diagram.letter}"] if panels > 1 else []
    parts += [diagram.title, diagram.edition]
    if question != diagram.title and not diagram.text.startswith(question):
        parts.append(question)
    if diagram.badge:
        parts.append(diagram.badge.text)
    return parts


def _reasons(one: Sketch) -> list[str]:
    lines = (item for item in one.diagram.items if isinstance(item, ListItem))
    return [one.diagram.text, *(f"{line.number}. {line.text}" for line in lines)]


def _position(one: Sketch) -> str:
    """Figures with no place yet are told of only if the question is about them."""
    if not one.shows_map:
        return ""
    panel, position = one.panel, one.panel.position
    unseen = [figure.name for figure in position.placed if not is_in_view(panel, figure, one.view)]
    if not (panel.question and panel.question.uses_unplaced_figures()):
        unseen += (f.name for f in position.figures if f.at is None and f.name not in one.involved)
    described = panel.game.describe(position.without(*unseen), one.view)
    if not one.is_quiz:
        return described
    values = (f"{name}: {it}" for name, it in one.involved.items() if it and name not in unseen)
    return _joined([*values, described])


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(sentence(" ".join(text.split())) for text in sentences if text.strip())


def _cut(text: str, most: int) -> str:
    """No longer than `most`: whole sentences if that loses little, or else clauses or words."""
    if len(text) <= most:
        return text
    kept = text[: most - 1]
    if (end := kept.rfind(". ")) > most * 0.7:
        return kept[: end + 1]
    for joint in ("; ", ", ", " "):
        if (end := kept.rfind(joint)) > most * 0.7:
            return f"{kept[:end]}…"
    return f"{kept}…"
