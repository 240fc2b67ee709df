"""A checked board: its panels, each a position with a question."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from clixdraw import limits
from clixdraw.drawing.styles import Style
from clixdraw.errors import BoardError, ClixdrawError, ExpectationError, Fault
from clixdraw.games.answering import Answer, answer
from clixdraw.games.base import AnyPosition
from clixdraw.games.interface import AnyGame
from clixdraw.games.question import Illustration, Question
from clixdraw.geometry.cells import column_name, column_number
from clixdraw.geometry.surface import Box
from clixdraw.parsing.fields import Where
from clixdraw.record import Record, field, replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, quoted, sentence

FROM_ABOVE = "top"

Json = dict[str, Any]
"""Part of a board as it was written, less its comments. Files are inlined, and images are `Art`."""


class Layer(Record):
    """What one board, or one panel, says of the position."""

    map: Json | None = None
    figures: tuple[Json, ...] = ()
    """Each with its name, and with its keys in their usual spelling."""


class Mark(Record):
    """An annotation of the author's own. `where` is one entry, or one for each waypoint."""

    kind: str
    where: tuple[Where, ...]
    text: str = ""
    """The words of a note, a label or an arrow, or the name of a ghost's figure."""
    color: str | None = None
    legend: str = ""
    dashed: bool = False
    source: Json = field(default_factory=dict)

    @property
    def figures(self) -> set[str]:
        """The names of those that it is about."""
        names = {where.figure for where in self.where if where.figure}
        return names | {self.text} if self.kind == "ghost" else names


class Panel(Record, kw_only=True):
    game: AnyGame
    position: AnyPosition
    ask: str | None
    question: Question | None
    title: str
    caption: str | None
    marks: tuple[Mark, ...]
    camera: str = FROM_ABOVE
    view: Box | str
    """A rectangle, `auto` or `full`."""
    footnotes: bool
    legend: bool
    """Whether a picture shows these: as the panel says, or else as the board does."""
    notes: tuple[Remark, ...]
    expect: Callable[[Ruling], list[Fault]]
    locate: Callable[[str], Fault]
    budget: limits.Budget
    follows: bool
    """Whether it starts from the outcome of the panel before."""
    changes: Layer
    source: Json

    def reworded(self, **changes: Any) -> "Panel":
        """A copy that keeps this panel's answer, so the changes must not bear on it."""
        panel = replace(self, **changes)
        vars(panel)["answer"] = self.answer
        return panel

    @cached_property
    def answer(self) -> Answer | None:
        if self.ask is None or self.question is None:
            return None
        with self.budget.spent_for(self.locate):
            objections = self.game.objections(self.ask, self.question, self.position)
            return answer(self.game, self.ask, self.question, self.position, objections)

    @property
    def finding(self) -> Any:
        return self.answer.finding if self.answer else None

    @cached_property
    def ruling(self) -> Ruling:
        ruling = self.answer.ruling if self.answer else Ruling(rules=self.position.edition.name)
        return replace(ruling, notes=ruling.notes + self.notes)

    def illustration(self) -> Illustration:
        return self.answer.illustration(self.game) if self.answer else Illustration()

    def unmet(self) -> list[Fault]:
        """How the ruling differs from the panel's `expect`."""
        return self.expect(self.ruling)

    @property
    def after(self) -> AnyPosition:
        """The position with the ruling's outcome applied."""
        return self.answer.after if self.answer else self.position


class ReadAgain(Protocol):
    def __call__(self, rules: str | None, *, everywhere: bool = False) -> "Board":
        """Under an edition, or its own for None. `everywhere` overrules each panel's too."""


class Board(Record, kw_only=True):
    """A board that `load` has checked. Pass it to `rule` or `render`.

    `title` and `warnings` are public; the other attributes may change.
    """

    name: str
    game: AnyGame
    title: str
    caption: str
    panels: tuple[Panel, ...]
    marks: tuple[Mark, ...]
    footnotes: bool
    legend: bool
    """What the board says for its panels, each of which may say otherwise."""
    style: Style
    position: AnyPosition
    """The one at the top, before any panel changes it."""
    layers: tuple[Layer, ...]
    """What makes that position: each board that `from` leads to, and last this one."""
    source: Json
    """Its own keys, with the game, the edition and the style that it takes from elsewhere."""
    path: Path | None
    files: tuple[Path, ...]
    """The board's own file, if it has one, and all that it refers to."""
    warnings: tuple[Fault, ...]
    is_overruled: bool
    """Whether `--rules` stands in for the board's own edition."""
    former_edition: str | None
    """For a board that leaves its edition to the default, what format 1 had in its place."""
    read_again: ReadAgain

    def __repr__(self) -> str:
        return f"<Board {self.name}: {self.game.name}, {len(self.panels)} panels>"

    def panel_index(self, panel: int | str) -> int:
        """Of the panel with this number or letter."""
        name = str(panel).strip()
        index = -1
        if re.fullmatch("[0-9]{1,3}", name):
            index = int(name) - 1
        elif re.fullmatch("[A-Za-z]{1,3}", name):
            index = column_number(name)
        if not 0 <= index < len(self.panels):
            have = count(len(self.panels), "panel")
            message = (
                f"there is no panel {quoted(panel)}: this board has {have}, counted from 1 or a"
            )
            raise ClixdrawError(Fault(message, self.name))
        return index

    def indexes(self, panel: int | None) -> Sequence[int]:
        """Of every panel, unless one is given."""
        return range(len(self.panels)) if panel is None else [panel]

    def unexpected(self, panel: int | None = None) -> list[Fault]:
        """How the rulings differ from the board's `expect`s, or from one panel's."""
        faults = []
        for index in self.indexes(panel):
            unmet = self.panels[index].unmet()
            if unmet and self.former_edition and self._held_formerly(index):
                advice = edition_to_add(self.game, "holds")
                unmet = [replace(f, message=f"{sentence(f.message)} {advice}") for f in unmet]
            faults += unmet
        return faults

    def _held_formerly(self, index: int) -> bool:
        try:
            return not self._as_formerly_read.panels[index].unmet()
        except BoardError:
            return False

    @cached_property
    def _as_formerly_read(self) -> "Board":
        return self.read_again(self.former_edition)

    def require_expected(self) -> None:
        if faults := self.unexpected():
            raise ExpectationError(faults)


def letter(index: int) -> str:
    """What the panel with this index is called."""
    return column_name(index).lower()


def edition_to_add(game: AnyGame, verb: str) -> str:
    """For something that fails under the default edition, and not under that of format 1."""
    former = game.format_1_edition
    return (
        f"This board names no edition, so the {game.default_edition} rules were used. "
        f'It {verb} under the {former} rules: to keep those, add "rules": "{former}"'
    )
