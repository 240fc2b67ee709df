"""The grid in a forum post, as a board to edit."""

import json
from pathlib import Path
from typing import Any

from clixdraw.errors import BoardError, Fault
from clixdraw.files.reading import NoFiles
from clixdraw.loading.board import Reading, read_board
from clixdraw.loading.grids.leftovers import warn_of_leftovers
from clixdraw.loading.grids.printed import is_printed, printed_board
from clixdraw.loading.grids.typed import typed_board
from clixdraw.loading.migration import migrated
from clixdraw.loading.sources import Sources, as_stored
from clixdraw.parsing.document import Report, read_value
from clixdraw.parsing.grids.post import is_placing, plain_lines, take_apart
from clixdraw.parsing.grids.reading import read_grid
from clixdraw.parsing.grids.signs import Guesses, Piece
from clixdraw.record import replace


def read_post(text: str, name: str) -> tuple[dict[str, Any], list[Fault]] | None:
    """The board and a warning for each guess, or None if there is no grid. Raises BoardError."""
    guesses = Guesses(name)
    lines = plain_lines(text, guesses)
    if is_printed(lines):
        board = _source_in(text, name) or printed_board(lines, guesses)
    else:
        post = take_apart(lines)
        grid = read_grid(
            post.rows, {sign for entry in post.legend for sign in entry.signs}, guesses
        )
        if grid is None:
            _refuse_a_list_of_squares(lines, guesses)
            return None
        board = typed_board(grid, post.legend, guesses)
        warn_of_leftovers(post, grid, guesses)
    warnings = sorted(guesses.warnings, key=lambda fault: (fault.line or 0, fault.column or 0))
    return board, [*warnings, *_left_to_mend(board, name)]


def _refuse_a_list_of_squares(lines: list[Piece], guesses: Guesses) -> None:
    if placings := list(filter(is_placing, lines)):
        message = (
            "this is a list of squares, and not a grid. Type each row on a line of its own, as in: "
            '. A . #  Or write the figures into a board, as in: "figures": {"Hulk": "D4"}'
        )
        raise guesses.refusal(message, placings[0].stripped())


def _source_in(text: str, name: str) -> dict[str, Any] | None:
    """With `--source`, the board itself ends the post."""
    start = text.find("\n{\n")
    try:
        source = json.JSONDecoder().raw_decode(text, start + 1)[0] if start >= 0 else None
    except (ValueError, RecursionError):
        return None
    return source and migrated(as_stored(read_value(source, name, Path(), Report())))


def _left_to_mend(board: dict[str, Any], name: str) -> list[Fault]:
    """A grid can show what the rules do not allow, and its board is still worth having."""
    try:
        read_board(read_value(board, name, Path(), Report()), Sources(NoFiles()), Reading())
    except BoardError as error:
        return [replace(f, message=f"the board needs mending: {f.message}") for f in error.faults]
    return []
