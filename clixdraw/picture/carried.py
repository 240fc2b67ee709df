"""The board that a picture or a link carries. It needs no other file, and no default."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from clixdraw import limits
from clixdraw.board import Board, Json, Layer, Mark, Panel
from clixdraw.diagram import Art
from clixdraw.loading.editions import FORMAT
from clixdraw.parsing.document import fold_key, value_of, without
from clixdraw.picture.flattening import FlatPosition, families_in
from clixdraw.picture.in_view import shows_figure, shows_mark
from clixdraw.picture.leaving_out import without_answer
from clixdraw.record import replace
from clixdraw.wording import fold

_FOR_THE_PICTURE_ALONE = ("title", "marks", "view", "camera", "footnotes", "legend")


def whole_source(board: Board) -> Json:
    """All that any panel has, for someone who will go on editing it."""
    panels = board.panels
    names = {figure.name for panel in panels for figure in panel.position.figures}
    marks = [mark for mark in board.marks if mark.figures <= names]
    return _source(board, panels, marks, names)


def shown_source(board: Board, chosen: Sequence[int]) -> Json:
    """What is needed to draw these panels again, and no more."""
    shown = [_with_marks_in_view(board.panels[index]) for index in chosen]
    marks = [mark for mark in board.marks if any(shows_mark(panel, mark) for panel in shown)]
    panels = [*_leading_to(board, chosen[0]), *shown]
    if panels[0].changes != Layer() and all(panel.follows for panel in panels[1:]):
        # No panel shows the position at the top, so the first one's takes its place.
        first = panels[0]
        board = replace(board, layers=(*board.layers, first.changes), position=first.position)
        panels[0] = first.reworded(changes=Layer())
    source = _source(board, panels, marks, _figures_needed(panels, marks))
    if "style" in source:
        source["style"] = _without_descriptions(source["style"])
    return source


def source_text(source: Json) -> str | None:
    """On one line, with its images inside it. None if that is too large to carry."""
    text = json.dumps(_with_images(source), ensure_ascii=False, separators=(",", ":"))
    return text if len(text.encode()) <= limits.BOARD_BYTES else None


def _leading_to(board: Board, index: int) -> list[Panel]:
    """The panels whose outcome this one starts from, each cut down to its question."""
    earlier: list[Panel] = []
    while board.panels[index].follows:
        index -= 1
        panel = board.panels[index]
        source = without(without_answer(panel.source), *_FOR_THE_PICTURE_ALONE)
        earlier.insert(0, panel.reworded(source=source, marks=()))
    return earlier


def _with_marks_in_view(panel: Panel) -> Panel:
    return panel.reworded(marks=tuple(mark for mark in panel.marks if shows_mark(panel, mark)))


def _figures_needed(panels: Sequence[Panel], marks: Sequence[Mark]) -> set[str]:
    """Those that are shown, that a question may turn on, or that something else names."""
    needed = {name for mark in chain(marks, *(p.marks for p in panels)) for name in mark.figures}
    for panel in panels:
        question = panel.question
        words = _names_in(panel)
        for figure in panel.position.figures:
            may_matter = question and (figure.at is not None or question.uses_unplaced_figures())
            if may_matter or shows_figure(panel, figure) or _is_among(figure.name, words):
                needed.add(figure.name)
    return needed


def _names_in(panel: Panel) -> str:
    """The words of its question, and of any figure's keys that may name another."""
    question = without(panel.source, *_FOR_THE_PICTURE_ALONE, "caption", "map", "figures", "ask")
    changes = [without(entry, "name") for entry in panel.changes.figures]
    return fold(" ".join(_strings([*question.values(), *changes])))


def _is_among(name: str, words: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(fold(name))}(?!\w)", words))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        yield from chain.from_iterable(map(_strings, value))
    elif isinstance(value, str | int):
        yield str(value)


def _source(board: Board, panels: Sequence[Panel], marks: Sequence[Mark], names: set[str]) -> Json:
    families = families_in([*board.layers, *(panel.changes for panel in panels)])
    flat = FlatPosition(board.layers, set(map(fold, names)), families)
    position = flat.keys({})
    if _is_as_written(position.get("figures"), board.layers):
        position["figures"] = value_of(board.source, "figures")
    else:
        # A place may have been given by another figure, which has since moved or gone.
        settled = {fold(f.name): board.game.settled_keys(f) for f in board.position.figures}
        position = flat.keys(settled)
    changes = chain.from_iterable(
        flat.panels_figures(panel.changes for panel in run) for run in _runs(panels)
    )
    written = [_panel(panel, figures) for panel, figures in zip(panels, changes, strict=True)]
    own = without(board.source, "map", "figures", "marks")
    source = {"format": FORMAT, **own, **position, "marks": [mark.source for mark in marks]}
    source["panels"] = written if written != [{}] else None
    return _without_empty(source)


def _is_as_written(figures: list[Json] | None, layers: Sequence[Layer]) -> bool:
    """If so, they keep the form and the spelling that their author gave them."""
    first, *later = layers
    return figures == list(first.figures) and not later


def _runs(panels: Sequence[Panel]) -> list[list[Panel]]:
    """Each panel that starts from the top, with those that follow on from it."""
    runs: list[list[Panel]] = []
    for panel in panels:
        if not panel.follows:
            runs.append([])
        runs[-1].append(panel)
    return runs


def _panel(panel: Panel, figures: list[Json]) -> Json:
    is_as_written = bool(figures) and figures == list(panel.changes.figures)
    parts = {
        "map": panel.changes.map,
        "figures": value_of(panel.source, "figures") if is_as_written else figures,
        "marks": [mark.source for mark in panel.marks],
    }
    return _without_empty(parts) | without(panel.source, *parts)


def _without_empty(keys: Json) -> Json:
    return {key: value for key, value in keys.items() if value not in (None, [], {})}


def _without_descriptions(style: Any) -> Any:
    if not isinstance(style, dict):
        return style
    return {
        key: _without_descriptions(value) if fold_key(key) == "extends" else value
        for key, value in without(style, "description").items()
    }


def _with_images(value: Any, key: str = "") -> Any:
    if isinstance(value, Art):
        from clixdraw.drawing.art import data_uri

        side = 1024 if fold_key(key) == "picture" else 160
        return data_uri(value, side, side, fit="whole")
    if isinstance(value, dict):
        return {name: _with_images(entry, name) for name, entry in value.items()}
    return [_with_images(item) for item in value] if isinstance(value, list) else value
