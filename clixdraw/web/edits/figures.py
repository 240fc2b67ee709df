"""Edits to the figures."""

import contextlib
import json
from typing import Any, Literal

from pydantic import Field

from clixdraw import limits
from clixdraw.errors import BoardError, ClixdrawError
from clixdraw.games.base import AnyPosition
from clixdraw.parsing.board_text import board_text
from clixdraw.parsing.document import without
from clixdraw.web import written
from clixdraw.web.edits.asked import Asked, all_asked
from clixdraw.web.edits.base import Edit, EditedBoard
from clixdraw.web.edits.losses import Losses
from clixdraw.web.edits.mentions import (
    Form,
    Slot,
    every_slot,
    expect_slots,
    figure_slots,
    mark_slots,
    question_slots,
)
from clixdraw.web.edits.own_powers import follow_own_powers
from clixdraw.web.written import Json
from clixdraw.wording import fold, quoted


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
                if key == "powers":
                    follow_own_powers(self.name, value, holder, editing)
                else:
                    own = _abilities_to_write(value, entry, editing)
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
        may_have_moved = key == "at" and editing.follows(panel)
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


def _abilities_to_write(abilities: Any, entry: Json, editing: EditedBoard) -> Any:
    """The page sends them all in their usual spelling. Those that stay keep their author's."""
    if editing.game.has_card_files:
        abilities = _less_the_cards(abilities, entry, editing)
    if not isinstance(abilities, list) or not all(isinstance(it, str) for it in abilities):
        return abilities
    old = written.get(entry, "abilities", editing.game.figure)

    def meaning(word: str) -> Any:
        return editing.figure_value("abilities", [word]) or word

    spelt = {meaning(word): word for word in written.words(old)}
    return written.words_like(old, [spelt.get(meaning(word)) or word for word in abilities])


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
        slots = self.slots_naming(self.name, editing)
        for slot in slots:
            slot.holder[slot.key] = slot.with_name_changed(self.name, self.to)
        for holder in holders:
            self.rename_entries(holder)
        # With a name such as "B6" or "north", a value could come to mean something else.
        gained = len(self.slots_naming(self.to, editing)) - len(slots)
        if gained < 0 or (gained > 0 and editing.notation.is_place(self.to)):
            raise ClixdrawError(
                f"on this board, {quoted(self.to)} would be taken for a place or a direction. "
                "Type another name"
            )

    def slots_naming(self, name: str, editing: EditedBoard) -> list[Slot]:
        return [slot for slot in every_slot(editing, all_asked(editing)) if slot.names(name)]

    def rename_entries(self, holder: Json) -> None:
        figures = written.get(holder, "figures")
        for name, entry in written.figure_entries(holder):
            if fold(name) != fold(self.name):
                continue
            if written.is_keyed_by_name(figures):
                written.rename_key(figures, name, self.to)
            if written.get(entry, "name") is not None:
                written.put(entry, "name", self.to)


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
    """Take a figure off, with whatever cannot do without it."""

    do: Literal["remove-figure"]
    name: str

    def apply(self, editing: EditedBoard) -> None:
        is_copy, losses = _is_copy(self.name, editing.board), Losses(editing)
        holder = editing.open_panel(self.panel) if self.only_here or is_copy else editing.board
        holders = editing.changed_by(holder)
        for each in holders:
            self.detach_others(each, editing)
        for each in holders:
            self.leave_marks(each, editing, losses)
        for asked in list(losses.questions):
            if any(asked.panel is each for each in holders):
                self.leave_question(asked, editing, losses)
        for each in holders:
            self.remove_entry(each)
        # One that the board, or a board that it starts from, still has is taken off the map.
        if is_copy or _is_inherited(self.name, holder, editing):
            _open_entry(holder, self.name)["at"] = None
        losses.take_what_is_now_at_fault()
        losses.tell(f"removing {self.name} also")

    def detach_others(self, holder: Json, editing: EditedBoard) -> None:
        """On a table, those that touch or face the figure stay as they stand."""
        tied = [
            (name, slot)
            for name, entry in written.figure_entries(holder)
            for slot in figure_slots(entry, editing)
            if slot.names(self.name)
        ]
        if not tied:
            return
        with contextlib.suppress(BoardError):
            placed = {fold(figure.name): figure for figure in _position_in(holder, editing).placed}
            for name, slot in tied:
                if other := placed.get(fold(name)):
                    is_place = slot.form is Form.PLACE
                    value = editing.notation.fact(other.at) if is_place else round(other.facing, 2)
                    slot.holder[slot.key] = value

    def leave_marks(self, holder: Json, editing: EditedBoard, losses: Losses) -> None:
        for mark in written.items(holder, "marks"):
            if any(slot.names(self.name) for slot in mark_slots(mark, editing)):
                losses.take_mark(holder, mark)

    def leave_question(self, asked: Asked, editing: EditedBoard, losses: Losses) -> None:
        words = f"its part in {asked.words}"
        for slot in list(question_slots(asked, editing)):
            if asked not in losses.questions or not slot.names(self.name):
                continue
            others = slot.with_name_changed(self.name, None)
            if others is None:
                losses.take_key(asked, slot.key, words)
            else:
                slot.holder[slot.key] = others
                losses.add(words, asked)
        for slot in expect_slots(asked, editing):
            if not slot.names(self.name):
                continue
            others = slot.with_name_changed(self.name, None)
            if others is None:
                losses.take_belief(asked.panel, slot.key)
            else:
                slot.holder[slot.key] = others
                losses.add_belief(asked.panel)

    def remove_entry(self, holder: Json) -> None:
        entry, figures = written.figure_entry(holder, self.name), written.get(holder, "figures")
        if entry is None:
            return
        if written.is_keyed_by_name(figures):
            others = {name: other for name, other in figures.items() if other is not entry}
            written.put(holder, "figures", others or None)
        else:
            written.remove(holder, "figures", entry)


def _position_in(holder: Json, editing: EditedBoard) -> AnyPosition:
    if holder is editing.board:
        return editing.position("map", "figures")
    index = next(index for index, panel in enumerate(editing.panels) if panel is holder)
    return editing.load(editing.board).panels[index].position
