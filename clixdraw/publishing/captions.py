"""Captions that `--rules` may have made untrue."""

from collections.abc import Iterator

from clixdraw.board import Board
from clixdraw.errors import BoardError, Fault
from clixdraw.wording import quoted


def caption_warnings(board: Board) -> list[Fault]:
    """Where `--rules` has changed a verdict, and the author's own words may now be wrong."""
    captioned = [panel for panel in board.panels if panel.ask and (panel.caption or board.caption)]
    if not (board.is_overruled and captioned):
        return []
    try:
        return list(_changed_under_captions(board, board.read_again(None)))
    except BoardError:
        return []  # its own edition gives no verdict for a caption to have followed


def _changed_under_captions(board: Board, as_written: Board) -> Iterator[Fault]:
    for panel, own in zip(board.panels, as_written.panels, strict=True):
        if (panel.caption or board.caption) and panel.ruling.verdict != own.ruling.verdict:
            yield panel.locate(
                f"--rules changes this verdict from {quoted(own.ruling.verdict)} to "
                f"{quoted(panel.ruling.verdict)}. Check that your caption still holds"
            )
