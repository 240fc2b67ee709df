"""What every edit has: the board that it changes, and the panel on show."""

import json
from functools import cached_property
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from clixdraw import limits
from clixdraw.errors import ClixdrawError
from clixdraw.games.base import AnyPosition
from clixdraw.games.interface import AnyGame
from clixdraw.geometry.cells import Rect
from clixdraw.record import Record
from clixdraw.web import written
from clixdraw.web.reader import Reader
from clixdraw.web.written import Json


class EditedBoard(Record):
    """A board's JSON while it is being changed."""

    board: Json
    game: AnyGame
    reader: Reader

    @cached_property
    def notation(self) -> Any:
        """That of the largest map, so that places are read whatever the size has become."""
        return self.game.notation(self.game.surface(limits.MAP_SIDE, limits.MAP_SIDE))

    @property
    def panels(self) -> list[Json]:
        return [panel for panel in written.items(self.board, "panels") if isinstance(panel, dict)]

    def position(self, *keys: str) -> AnyPosition:
        """What some of the board's keys lay out, with the files that they name."""
        part = {key: written.get(self.board, key) for key in ("game", "rules", "from", *keys)}
        return self.reader.load(json.dumps(part)).panels[0].position

    def whole_map(self) -> str:
        return str(Rect.around(self.position("map").map.surface.cells))

    def open_panel(self, index: int) -> Json:
        """A panel, ready to be changed."""
        panels = written.open_list(self.board, "panels")
        if not panels:
            panels.append({})
        if index >= len(panels) or not isinstance(panels[index], dict):
            raise ClixdrawError("that panel is not there to change. Choose another")
        panel: Json = panels[index]
        return panel


class Edit(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    panel: int = Field(default=0, ge=0, lt=limits.PANELS)
    """The panel on show."""
    only_here: bool = False
    """Whether the change is for that panel, and not for all."""

    def apply(self, editing: EditedBoard) -> None:
        raise NotImplementedError

    def holder(self, editing: EditedBoard) -> Json:
        """The board or the panel, whichever the change is for."""
        return editing.open_panel(self.panel) if self.only_here else editing.board
