"""As much of a faulty board as can still be shown."""

import json
from collections.abc import Sequence
from typing import Any

from clixdraw.board import Board, Panel
from clixdraw.errors import BoardError, Fault
from clixdraw.loading.keys import PanelKeys
from clixdraw.parsing.document import fold_key
from clixdraw.parsing.syntax import Path
from clixdraw.record import Record, replace
from clixdraw.web import written
from clixdraw.web.questions import ACTIONS, drop_question
from clixdraw.web.reader import NAME, Draft, Reader
from clixdraw.web.written import Json

_MOST_ROUNDS = 10
_LOOKS = ("title", "caption", "marks", "view", "camera", "style", "expect")
"""The keys that never bear on a ruling."""
_AIMS = ("target", "to")
_GONE = object()


class PartialBoard(Record):
    board: Board
    """The board, less whatever is at fault."""
    panel: Panel
    faults: tuple[Fault, ...] = ()
    is_ruled: bool = True
    """Whether the panel's ruling is that of the board as it is written."""


def partial_board(text: str, draft: Draft, index: int, reader: Reader) -> PartialBoard:
    """Raises BoardError, with the board's own faults, if nothing of it can be shown."""
    try:
        return _ruled(reader.load(text), index)
    except BoardError as error:
        faults = error.faults
    value = draft.plain()
    left = [replace(fault, keys=draft.steps_to(fault)) for fault in faults]
    bearing = [fault for fault in left if _bears_on(index, fault.keys, value)]
    # A turn whose last action is still being built is drawn up to that action.
    # A question that is aimed amiss is drawn as it would be with no aim.
    is_drawn = all(ACTIONS in fault.keys or _is_aim(fault.keys) for fault in bearing)
    for _ in range(_MOST_ROUNDS):
        value = _without(left, value)
        try:
            found = _ruled(reader.load(json.dumps(value)), index)
        except BoardError as error:
            left = list(error.faults)
            continue
        panel = found.panel if is_drawn else replace(found.panel, ask=None, question=None)
        return PartialBoard(found.board, panel, faults, is_ruled=not bearing)
    raise BoardError(faults)


def _ruled(board: Board, index: int) -> PartialBoard:
    panel = board.panels[min(index, len(board.panels) - 1)]
    _ = panel.ruling  # a search that runs past its limit is a fault too
    return PartialBoard(board, panel)


def in_panel(steps: Path) -> tuple[int | None, Path]:
    """The panel that a path leads into, if any, and the rest of the path."""
    if not steps or fold_key(str(steps[0])) != "panels":
        return None, steps
    if len(steps) > 1 and isinstance(steps[1], int):
        return steps[1], steps[2:]
    return 0, steps[1:]


def _is_aim(steps: Path) -> bool:
    panel, rest = in_panel(steps)
    return panel is not None and len(rest) == 1 and fold_key(str(rest[0])) in _AIMS


def _bears_on(index: int, steps: Path, value: Json) -> bool:
    panel, rest = in_panel(steps)
    if rest and fold_key(str(rest[0])) in _LOOKS:
        return False
    follows = bool(written.get(written.panel_of(value, index), "after"))
    return panel is None or panel == index or (follows and panel < index)


def _without(faults: Sequence[Fault], value: Json) -> Json:
    for fault, steps in [(fault, written.present(value, fault.keys)) for fault in faults]:
        if fault.file != NAME:
            # Which key led to that file is not known, so the least important is dropped first.
            _drop_first(value, "style", "map", "from")
        elif steps:
            _take_out(steps, value)
    swept: Json = _without_marked(value)
    return swept


def _drop_first(holder: Json, *keys: str) -> None:
    given = [key for key in keys if written.get(holder, key)]
    if given:
        written.put(holder, given[0], None)


def _take_out(steps: Path, board: Json) -> None:
    index, rest = in_panel(steps)
    own = {fold_key(key) for key in PanelKeys.key_names()} - {"ask"}
    panel = written.panel_of(board, index or 0)
    if index is None or not panel or (rest and fold_key(str(rest[0])) in own):
        _mark_gone(steps, board)
    elif len(rest) > 1 and rest[0] == ACTIONS and isinstance(rest[1], int):
        panel[ACTIONS] = panel.get(ACTIONS, [])[: rest[1]]
    elif _is_aim(steps) and rest[0] in panel:
        del panel[str(rest[0])]
    elif rest or written.get(panel, "ask"):
        drop_question(panel)
    else:
        # The panel's own changes have left a figure with no legal place.
        _drop_first(panel, "map", "figures", "after")


def _mark_gone(steps: Path, value: Any) -> None:
    """Marked and not yet removed, so that the other faults' indexes stay true."""
    try:
        for step in steps[:-1]:
            value = value[step]
        value[steps[-1]] = _GONE
    except (LookupError, TypeError):
        return  # what held it has gone already


def _without_marked(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_marked(entry) for key, entry in value.items() if entry is not _GONE}
    if isinstance(value, list):
        return [_without_marked(item) for item in value if item is not _GONE]
    return value
