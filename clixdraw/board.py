"""A checked board: its panels, each a position with a question."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from clixdraw import limits
from clixdraw.drawing.styles import Style
from clixdraw.errors import ClixdrawError, ExpectationError, Fault
from clixdraw.games.answering import Answer, answer
from clixdraw.games.base import AnyGame, AnyPosition
from clixdraw.games.question import Question
from clixdraw.geometry.cells import column_number
from clixdraw.geometry.surface import Box
from clixdraw.parsing.fields import Where
from clixdraw.record import Record, replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, quoted

FROM_ABOVE = "top"


class Mark(Record):
    """An annotation of the author's own. `where` is one entry, or one for each waypoint."""

    kind: str
    where: tuple[Where, ...]
    text: str = ""
    """The words of a note, a label or an arrow, or the name of a ghost's figure."""
    color: str | None = None
    legend: str = ""
    dashed: bool = False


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

    @cached_property
    def answer(self) -> Answer:
        if self.ask is None or self.question is None:
            return Answer(None, Ruling(rules=self.position.edition.name))
        with self.budget.spent_for(self.locate):
            return answer(self.game, self.ask, self.question, self.position)

    @property
    def finding(self) -> Any:
        return self.answer.finding

    @cached_property
    def ruling(self) -> Ruling:
        ruling = self.answer.ruling
        return replace(ruling, notes=ruling.notes + self.notes)

    @property
    def after(self) -> AnyPosition:
        """The position with the ruling's outcome applied."""
        after = self.game.asks[self.ask].after if self.ask else None
        return after(self.finding) if after else self.position


@dataclass(frozen=True, kw_only=True, repr=False)
class Board:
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
    source: Mapping[str, Any]
    """The board as JSON, comments left out and files inlined, with pictures as `Art`."""
    files: tuple[Path, ...]
    """The board's own file, if it has one, and all that it refers to."""
    warnings: tuple[Fault, ...]
    names_edition: bool
    states_size: bool
    """Whether its map would keep its size if the board named another edition."""
    is_overruled: bool
    """Whether `--rules` stands in for the board's own edition."""
    read_again: Callable[[str | None, int], "Board"]
    """Under an edition, or under its own for None, with a budget of that many search states."""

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

    def unexpected(self) -> list[Fault]:
        """How the rulings differ from the board's `expect`s."""
        return [fault for panel in self.panels for fault in panel.expect(panel.ruling)]

    def require_expected(self) -> None:
        if faults := self.unexpected():
            raise ExpectationError(faults)
