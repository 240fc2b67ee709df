"""The parts of a post that are neither its grid nor its legend, but may have been meant as one."""

import re
from collections.abc import Collection

from clixdraw.loading.grids.figure_words import mention_in
from clixdraw.parsing.grids.labels import is_heading
from clixdraw.parsing.grids.post import Post, is_placing, plain_sign
from clixdraw.parsing.grids.signs import GROUND, Guesses, Piece, SignGrid
from clixdraw.wording import quoted

_REMARK = "this remark is not read. If it matters, add it to the board"
_SPACES = "a line of spaces is not taken for a row. If it is one, type a dot for each square"
_PLACING = "a square that is given by name is not read. Add it to the board"
_ROW = "this may be a row, but it was not read as part of the grid"


def warn_of_leftovers(post: Post, grid: SignGrid, guesses: Guesses) -> None:
    signs = {sign for entry in post.legend for sign in entry.signs}
    signs |= {sign.text for sign in grid.signs.values()} | set(GROUND)
    in_grid = range(grid.first_line, grid.last_line + 1)
    outside = [line for line in post.rows if line.line not in in_grid]
    outside = [line for line in outside if line.line != grid.first_line - 1 or not is_heading(line)]
    has_told_of_a_row = any("only the first grid" in each.message for each in guesses.warnings)
    for piece in sorted([*outside, *post.asides], key=lambda piece: piece.line):
        if piece.line in in_grid:
            guesses.warn(_REMARK if piece.text.strip() else _SPACES, piece.stripped())
        elif is_placing(piece):
            guesses.warn(_PLACING, piece.stripped())
        elif _is_like_a_row(piece, grid, signs) and not has_told_of_a_row:
            guesses.warn(_ROW, piece.stripped())
        elif mention := mention_in(piece.text):
            message = f"{quoted(mention)} is not in the legend, so no figure is given it"
            guesses.warn(message, piece.stripped())


def _is_like_a_row(line: Piece, grid: SignGrid, signs: Collection[str]) -> bool:
    tokens = re.findall(r"[^\s|\[\],]+", line.text)
    is_next_to_grid = line.line in (grid.first_line - 1, grid.last_line + 1)
    if len(tokens) == 1 and len(tokens[0]) > 1:
        tokens = list(tokens[0])
        if is_next_to_grid and len(tokens) == grid.area.width and tokens[-1] not in ":?!,":
            return True
    familiar = [token for token in tokens if plain_sign(token) in signs]
    if is_next_to_grid and familiar and len(tokens) == grid.area.width:
        return True
    is_a_rule = not re.search(r"[^-=+\s|]", line.text) and "-" not in signs
    return not is_a_rule and 2 * len(familiar) > len(tokens)
