"""The grid in a forum post, as a board to edit."""

import json
from pathlib import Path
from typing import Any

from clixdraw.errors import BoardError, Fault
from clixdraw.files.reading import NoFiles
from clixdraw.loading.board import Reading, read_board
from clixdraw.loading.grids.printed import is_printed, printed_board
from clixdraw.loading.grids.typed import typed_board
from clixdraw.loading.sources import Sources
from clixdraw.parsing.document import Report, read_value
from clixdraw.parsing.grids.post import plain_lines, take_out_legend
from clixdraw.parsing.grids.reading import read_grid
from clixdraw.parsing.grids.signs import Guesses
from clixdraw.record import replace


def read_post(text: str, name: str) -> tuple[dict[str, Any], list[Fault]] | None:
    """The board and a warning for each guess, or None if there is no grid. Raises BoardError."""
    guesses, lines = Guesses(name), plain_lines(text)
    if is_printed(lines):
        board = _source_in(text) or printed_board(lines, guesses)
    else:
        rows, legend = take_out_legend(lines)
        grid = read_grid(rows, {sign for entry in legend for sign in entry.signs}, guesses)
        if grid is None:
            return None
        board = typed_board(grid, legend, guesses)
    warnings = sorted(guesses.warnings, key=lambda fault: (fault.line or 0, fault.column or 0))
    return board, [*warnings, *_left_to_mend(board, name)]


def _source_in(text: str) -> dict[str, Any] | None:
    """With `--source`, the board itself ends the post."""
    start = text.find("\n{\n")
    try:
        return json.JSONDecoder().raw_decode(text, start + 1)[0] if start >= 0 else None
    except (ValueError, RecursionError):
        return None


def _left_to_mend(board: dict[str, Any], name: str) -> list[Fault]:
    """A grid can show what the rules do not allow, and its board is still worth having."""
    try:
        read_board(read_value(board, name, Path(), Report()), Sources(NoFiles()), Reading())
    except BoardError as error:
        return [replace(f, message=f"the board needs mending: {f.message}") for f in error.faults]
    return []
