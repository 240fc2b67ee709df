"""Edits to the figures."""

import contextlib
import json
import re
from typing import Any, Literal

from pydantic import Field

from clixdraw import limits
from clixdraw.errors import BoardError, ClixdrawError
from clixdraw.parsing.board_text import board_text
from clixdraw.parsing.document import fold_key, is_ignored, without
from clixdraw.parsing.notation import GridNotation
from clixdraw.web import written
from clixdraw.web.edits.base import Edit, EditedBoard
from clixdraw.web.questions import drop_question, question_of
from clixdraw.web.written import Json
from clixdraw.wording import fold, quoted

_NEVER_NAMES = frozenset(
    (
        *("title", "caption", "note", "label", "legend", "color", "style", "map", "image"),
        *("game", "rules", "ask", "kind", "team", "role", "size", "abilities", "factions"),
        *("card", "dial", "keywords", "power", "powers", "then"),
    )
)
"""Keys whose words may happen to be a figure's name, and do not mean that figure."""
_LISTS_IN_A_STRING = ("arrow", "measure", "members", "ko")


class SetFigure(Edit):
    """Add a figure, or change some of its keys. None takes a key out."""

    do: Literal["figure"]
    name: str
    keys: Json

    def apply(self, editing: EditedBoard) -> None:
        for key, value in self.keys.items():
            goes_with_at = key in ("base", "double") and "at" in self.keys
            holder = self.holder_of("at" if goes_with_at else key, editing)
            entry, own = _open_entry(holder, self.name), value
            if key in ("abilities", "powers"):
                _part_abilities_from_powers(entry, editing)
                if key == "abilities" and editing.game.has_card_files:
                    own = _less_the_cards(value, entry, editing)
                if own is None and _is_inherited(self.name, holder, editing):
                    own = []  # With no list here, the inherited one would show again.
            written.put(entry, key, own, editing.game.figure)

    def holder_of(self, key: str, editing: EditedBoard) -> Json:
        """The panel, if the board's own entry would not show the change."""
        panel = written.panel_of(editing.board, self.panel)
        here = written.figure_entry(panel, self.name)
        is_on_board = written.figure_entry(editing.board, self.name) is not None
        model = editing.game.figure
        is_overridden = written.get(written.usual(here or {}, model), key, model) is not None
        may_have_moved = key == "at" and written.get(panel, "after")
        if is_overridden or may_have_moved or (here is not None and not is_on_board):
            return panel
        if _is_copy(self.name, editing.board):
            return editing.open_panel(self.panel)
        return self.holder(editing)


def _part_abilities_from_powers(entry: Json, editing: EditedBoard) -> None:
    """Plain names under `powers` are abilities, and would not be once either key has changed."""
    model = editing.game.figure
    usual = written.usual(entry, model)
    if "powers" in model.key_names() and written.get(entry, "powers") and "powers" not in usual:
        written.put(entry, "powers", None)
        written.put(entry, "abilities", written.words(usual["abilities"]))


def _less_the_cards(abilities: Any, entry: Json, editing: EditedBoard) -> Any:
    """A card's file adds its abilities to those of the entry that names it."""
    card = written.get(entry, "card")
    if card is None:
        return abilities
    alone = {"game": editing.game.name, "figures": [{"name": "?", "card": card}]}
    figure = editing.reader.load(json.dumps(alone)).panels[0].position.figures[0]
    printed, wanted = figure.given_keys().get("abilities", ()), written.words(abilities)
    if lost := [ability for ability in printed if ability not in wanted]:
        raise ClixdrawError(f"{quoted(lost[0])} comes from {quoted(card)}. Take it out there")
    return [ability for ability in wanted if ability not in printed] or None


class AddFigures(Edit):
    """Add figures as their cards give them. One whose name is taken gets a number."""

    do: Literal["add-figures"]
    figures: list[Json] = Field(min_length=1)

    def apply(self, editing: EditedBoard) -> None:
        present, taken = _names_in_use(editing)
        if present + len(self.figures) > limits.FIGURES:
            raise ClixdrawError(
                f"a board may have {limits.FIGURES} figures, and this one has {present}. Add fewer"
            )
        holders = [editing.board, *editing.panels]
        for keys in self.figures:
            name = printed = str(keys.get("name") or "Figure")
            number = 1
            while fold(name) in taken or any(written.figure_entry(it, name) for it in holders):
                number += 1
                name = f"{printed[: limits.NAME_LENGTH - 4]} {number}"
            taken.add(fold(name))
            _open_entry(self.holder(editing), name).update(without(keys, "name"))
        if len(board_text(editing.board).encode(errors="replace")) > limits.BOARD_BYTES:
            raise ClixdrawError("a board has no room for so many dials. Add fewer")


def _names_in_use(editing: EditedBoard) -> tuple[int, set[str]]:
    """How many figures the board has, and their folded names, with those of its pieces."""
    try:
        position = editing.position("map", "figures")
    except BoardError:
        return len(written.items(editing.board, "figures")), set()
    named = (*position.figures, *getattr(position.map, "pieces", ()))
    return len(position.figures), {fold(it.name) for it in named if it.name}


def _open_entry(holder: Json, name: str) -> Json:
    entry = written.figure_entry(holder, name)
    if entry is not None:
        return entry
    figures = written.get(holder, "figures")
    if written.is_keyed_by_name(figures):
        entry = figures[name] = {}
    else:
        entry = {"name": name}
        written.open_list(holder, "figures").append(entry)
    return entry


class RenameFigure(Edit):
    """Rename a figure, in every question and mark too."""

    do: Literal["rename-figure"]
    name: str
    to: str

    def apply(self, editing: EditedBoard) -> None:
        if not fold(self.to):
            raise ClixdrawError("a name cannot be empty. Type one")
        holders = [editing.board, *editing.panels]
        is_taken = any(written.figure_entry(holder, self.to) is not None for holder in holders)
        if is_taken and fold(self.to) != fold(self.name):
            raise ClixdrawError(f"there is already a figure named {quoted(self.to)}. Type another")
        if _is_copy(self.name, editing.board):
            raise ClixdrawError(f"{self.name} is one of several copies. Rename them in the text")
        if _is_inherited(self.name, editing.board, editing):
            raise ClixdrawError(f"{self.name} comes from another board. Rename it there")
        editing.board.update(_renamed(editing.board, self.name, self.to))


def _renamed(value: Any, name: str, to: str, key: str = "") -> Any:
    """`key` is the one that the value stands under."""
    if key in _NEVER_NAMES or is_ignored(key):
        return value
    if isinstance(value, str) and key in _LISTS_IN_A_STRING:
        return re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", lambda _: to, value, flags=re.IGNORECASE)
    if isinstance(value, str):
        return to if fold(value) == fold(name) else value
    if isinstance(value, list):
        return [_renamed(item, name, to) for item in value]
    if not isinstance(value, dict):
        return value
    is_by_name = key not in ("", "expect") and written.is_keyed_by_name(value)
    renamed = {}
    for inner, entry in value.items():
        if is_by_name and fold(inner) == fold(name):
            renamed[to] = _renamed(entry, name, to)
        else:
            renamed[inner] = _renamed(entry, name, to, fold_key(inner))
    return renamed


def _mentions(value: Any, name: str) -> bool:
    return bool(_renamed(value, name, f"not {name}") != value)


def _is_copy(name: str, board: Json) -> bool:
    """`Drone 2` has no entry of its own, if `Drone` has a count. Only a panel can change it."""
    family = written.figure_entry(board, name.rpartition(" ")[0])
    return written.get(family, "count") is not None and written.figure_entry(board, name) is None


def _is_inherited(name: str, holder: Json, editing: EditedBoard) -> bool:
    """Whether a figure is named by something that the board or the panel starts from."""
    if holder is not editing.board and written.figure_entry(editing.board, name) is not None:
        return True
    figures = editing.position().figures if written.get(editing.board, "from") else ()
    return any(fold(figure.name) == fold(name) for figure in figures)


class RemoveFigure(Edit):
    """Take a figure off, with the questions and marks that are about it."""

    do: Literal["remove-figure"]
    name: str

    def apply(self, editing: EditedBoard) -> None:
        is_copy = _is_copy(self.name, editing.board)
        if self.only_here or is_copy:
            holders = [editing.open_panel(self.panel)]
        else:
            holders = [editing.board, *editing.panels]
            self.detach_others(editing)
        for holder in holders:
            self.forget(holder, editing)
        # One that the board, or a board that it starts from, still has is taken off the map.
        if is_copy or _is_inherited(self.name, holders[0], editing):
            _open_entry(holders[0], self.name)["at"] = None

    def detach_others(self, editing: EditedBoard) -> None:
        """On a table, those that touch or face the figure stay as they stand."""
        if isinstance(editing.notation, GridNotation):
            return
        with contextlib.suppress(BoardError):
            for other in editing.position("map", "figures").placed:
                entry = written.figure_entry(editing.board, other.name) or {}
                if _mentions(written.get(entry, "at"), self.name):
                    written.put(entry, "at", editing.notation.fact(other.at))
                if _mentions(written.get(entry, "facing"), self.name):
                    written.put(entry, "facing", round(other.facing, 2))

    def forget(self, holder: Json, editing: EditedBoard) -> None:
        entry, figures = written.figure_entry(holder, self.name), written.get(holder, "figures")
        if entry is not None:
            if written.is_keyed_by_name(figures):
                others: Any = {name: other for name, other in figures.items() if other is not entry}
            else:
                others = [other for other in written.items(holder, "figures") if other is not entry]
            written.put(holder, "figures", others or None)
        if _mentions(written.get(holder, "marks"), self.name):
            marks = [m for m in written.items(holder, "marks") if not _mentions(m, self.name)]
            written.put(holder, "marks", marks or None)
        if _mentions(question_of(holder, editing.game), self.name):
            drop_question(holder)
