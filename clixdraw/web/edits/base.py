"""What every edit has: the board that it changes, and the panel on show."""

import json
from functools import cached_property
from itertools import takewhile
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from clixdraw import limits
from clixdraw.board import Board, letter
from clixdraw.errors import ClixdrawError
from clixdraw.games.base import AnyPosition
from clixdraw.games.interface import AnyGame
from clixdraw.geometry.cells import Rect
from clixdraw.record import Record, field
from clixdraw.web import written
from clixdraw.web.reader import Reader
from clixdraw.web.written import Json
from clixdraw.wording import fold


class EditedBoard(Record):
    """A board's JSON while it is being changed."""

    board: Json
    game: AnyGame
    reader: Reader
    losses: list[str] = field(default_factory=list)
    """What the user is to be told."""

    @cached_property
    def notation(self) -> Any:
        """That of the largest map, so that places are read whatever the size has become."""
        return self.game.notation(self.game.surface(limits.MAP_SIDE, limits.MAP_SIDE))

    @property
    def panels(self) -> list[Json]:
        return [panel for panel in written.items(self.board, "panels") if isinstance(panel, dict)]

    @property
    def figure_names(self) -> list[str]:
        holders = (self.board, *self.panels)
        return [name for holder in holders for name, _ in written.figure_entries(holder)]

    def figure_value(self, key: str, value: Any) -> Any:
        """One key of a figure as the game reads it. None if it is at fault."""
        try:
            return self.game.figure.model_validate({"name": "?", key: value}).given_keys().get(key)
        except ValueError:
            return None

    def where(self, holder: Json) -> str:
        """The words that tell a panel from the others, if there are others."""
        index = self._index(holder)
        return f" in panel {letter(index)}" if index is not None and self.panels[1:] else ""

    def follows(self, panel: Json) -> bool:
        """Whether it starts where the panel before it ends."""
        after = written.get(panel, "after")
        return bool(self._index(panel) and after and fold(str(after)) not in ("false", "no"))

    def built_on(self, index: int) -> list[Json]:
        """A panel, the panels that it follows, and then the board."""
        panels = [written.panel_of(self.board, index)]
        while self.follows(panels[-1]):
            panels.append(written.panel_of(self.board, index - len(panels)))
        return [*panels, self.board]

    def changed_by(self, holder: Json) -> list[Json]:
        """The board or a panel, and the panels that start from it."""
        index = self._index(holder)
        if index is None:
            return [self.board, *self.panels]
        return [holder, *takewhile(self.follows, written.items(self.board, "panels")[index + 1 :])]

    def _index(self, holder: Json) -> int | None:
        panels = written.items(self.board, "panels")
        return next((index for index, panel in enumerate(panels) if panel is holder), None)

    def load(self, keys: Json) -> Board:
        """A board of this game and edition that has just these keys."""
        same = {"game": self.game.name, "rules": written.get(self.board, "rules")}
        return self.reader.load(json.dumps(same | keys))

    def position(self, *keys: str) -> AnyPosition:
        """What some of the board's keys lay out, with the files that they name."""
        part = {key: written.get(self.board, key) for key in ("from", *keys)}
        return self.load(part).panels[0].position

    def whole_map(self) -> str:
        return str(Rect.around(self.position("map").map.surface.cells))

    def open_panel(self, index: int) -> Json:
        """A panel, ready to be changed."""
        if not written.items(self.board, "panels"):
            written.open_list(self.board, "panels").append({})
        panels = written.items(self.board, "panels")
        if index >= len(panels) or not isinstance(panels[index], dict):
            raise ClixdrawError("that panel is not there to change. Choose another")
        panel: Json = panels[index]
        return panel


class Edit(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    panel: int = Field(default=0, ge=0, lt=limits.PANELS)
    """The panel on show."""
    only_here: bool = False
    """Whether the change is for that panel, and not for all."""

    @property
    def scope(self) -> Json:
        """The keys that aim another edit at the same board or panel."""
        return {"panel": self.panel, "only_here": self.only_here}

    def apply(self, editing: EditedBoard) -> None:
        raise NotImplementedError

    def holder(self, editing: EditedBoard) -> Json:
        """The board or the panel, whichever the change is for."""
        return editing.open_panel(self.panel) if self.only_here else editing.board
