"""The questions that name one of a figure's own powers, when that power is renamed or removed."""

from typing import Any

from clixdraw.parsing.document import as_list
from clixdraw.web import written
from clixdraw.web.edits.asked import Asked
from clixdraw.web.edits.base import EditedBoard
from clixdraw.web.edits.losses import Losses
from clixdraw.web.written import Json
from clixdraw.wording import fold, fold_word

_OWNER = {"use": "figure", "outwit": "target"}
"""For each question that takes a `power`, the key that says whose it is."""


def follow_own_powers(figure: str, powers: Any, holder: Json, editing: EditedBoard) -> None:
    """To be called before `powers` is written in the holder's entry for the figure."""
    entries = (written.figure_entry(each, figure) for each in (holder, editing.board))
    old = next(filter(None, (_names(written.get(entry, "powers")) for entry in entries)), [])
    new, losses = _names(powers), Losses(editing)
    for index, name in enumerate(old):
        if not name or fold_word(name) in map(fold_word, new):
            continue
        for asked in [it for it in losses.questions if _names_power(it, figure, name)]:
            if not _sees(asked.panel, holder, figure, editing):
                continue
            if len(new) < len(old):
                losses.take_key(asked, written.spelling(asked.keys, "power"))
            elif new[index]:
                written.put(asked.keys, "power", new[index])
    losses.tell("removing the power also")


def _names(powers: Any) -> list[str]:
    own = (power for power in as_list(powers) if isinstance(power, dict))
    return [str(written.get(power, "name") or "") for power in own]


def _names_power(asked: Asked, figure: str, power: str) -> bool:
    is_its = asked.ask in _OWNER and fold(str(asked.get(_OWNER[asked.ask]))) == fold(figure)
    return is_its and fold_word(str(asked.get("power"))) == fold_word(power)


def _sees(panel: Json, holder: Json, figure: str, editing: EditedBoard) -> bool:
    """Whether the figure's powers in a panel are those that the holder gives it."""
    if panel is holder:
        return True
    has_its_own = written.get(written.figure_entry(panel, figure), "powers") is not None
    return not has_its_own and any(panel is each for each in editing.changed_by(holder))
