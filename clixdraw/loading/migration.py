"""Boards that an earlier release stored: in pictures, in links, and as the editor's drafts."""

from typing import Any

from clixdraw.board import Board
from clixdraw.errors import Fault
from clixdraw.files.reading import NoFiles
from clixdraw.loading.editions import FORMAT, default_size, is_format_1
from clixdraw.loading.layers import read_layers
from clixdraw.loading.sources import Sources
from clixdraw.parsing.document import Node, without
from clixdraw.record import replace
from clixdraw.ruling import Remark
from clixdraw.wording import sentence

CORRECTED = Remark(
    "corrected",
    None,
    "This is not the ruling that the board’s author expected. It may have been corrected since.",
)


def migrated(root: Node) -> Any:
    """A board's JSON in today's format, with the edition and the size that it used to imply.

    One that is at fault, or that starts from a file, stays in format 1, which means the same.
    """
    root = root.afresh()
    if not is_format_1(root):
        return root.value
    layers = read_layers(root, Sources(NoFiles()))
    game = layers.game() if layers else None
    if layers is None or game is None:
        return root.value
    own = root.without("format").value
    if not layers["rules"].given:
        own = {"rules": game.format_1_edition, **without(own, "rules")}
    map = root["map"]
    states_size = root["from"].given or map["size"].given or map["from"].given
    if not states_size and isinstance(map.value, dict | None):
        sized = {"size": default_size(game, root["rules"]), **without(map.value or {}, "size")}
        own[map.path[-1]] = sized
    return {"format": FORMAT, **own}


def with_corrected_rulings(board: Board) -> Board:
    """The board with a warning and a note in place of each `expect` that fails."""
    panels, warnings = [], list(board.warnings)
    for panel in board.panels:
        if unmet := panel.unmet():
            warnings += map(_as_warning, unmet)
            panel = panel.reworded(
                notes=(*panel.notes, CORRECTED),
                expect=lambda ruling: [],
                source=without(panel.source, "expect"),
            )
        panels.append(panel)
    return replace(board, panels=tuple(panels), warnings=tuple(warnings))


def _as_warning(unmet: Fault) -> Fault:
    why = "An earlier release made this, and its ruling may have been corrected since"
    return replace(unmet, message=f"{sentence(unmet.message)} {why}")
