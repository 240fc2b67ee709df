"""From a post's lines to the grids in it."""

import re
from collections.abc import Collection, Iterator

from clixdraw import limits
from clixdraw.geometry.cells import Edge, Rect
from clixdraw.parsing.grids.finding import blocks
from clixdraw.parsing.grids.frames import framed_grids
from clixdraw.parsing.grids.labels import take_off_labels
from clixdraw.parsing.grids.rows import Row, cut_rows
from clixdraw.parsing.grids.signs import Guesses, Piece, SignGrid

_RULE = re.compile(r"[\s+|:]*[-=—─][-=—─\s+|:]*")
_LID = re.compile(r"\s*_{3,}\s*")
_SIGN_OF_A_GRID = re.compile(r"[._#~|\[\t]|(\S)\s*\1")


def read_grid(lines: list[Piece], known: Collection[str], guesses: Guesses) -> SignGrid | None:
    """The first grid, if there is one. `known` has the signs that the legend explains."""
    framed = list(framed_grids(lines))
    if framed:
        grid, others = framed[0], [lines[other.first_line - 1] for other in framed[1:]]
    else:
        found = [block for block in blocks(lines, known) if _is_a_grid(block, known)]
        found = [block for block in found if len(block) > 1] or found
        if not found:
            return None
        grid, others = _read(found[0], known, guesses), [block[0] for block in found[1:]]
    if others:
        guesses.warn(
            "only the first grid was read. Import this one by itself", others[0].stripped()
        )
    _require_within_limits(grid.area, lines[grid.first_line - 1], guesses)
    return grid


def _is_a_grid(block: list[Piece], known: Collection[str]) -> bool:
    """Not a rule across the page, a smiley, a row of dots, or a stray word or two."""
    text = "\n".join(line.text for line in block)
    if len(block) == 1:
        signs = set(text) - set(" |[]")
        has_squares = bool(re.search(r"\S \S+ \S|\]\s*\[", text)) or not signs.isdisjoint(known)
        if len(signs) < 2 or len(text.strip()) < 3 or not has_squares:
            return False
    is_oblong = len(block) > 1 and len({len(line.text.strip()) for line in block}) == 1
    has_known_sign = not set(text.split()).isdisjoint(known)
    return is_oblong or has_known_sign or bool(_SIGN_OF_A_GRID.search(text))


def _read(block: list[Piece], known: Collection[str], guesses: Guesses) -> SignGrid:
    # Bars, rules and labels are never three quarters of a grid, so a huge one shows early.
    widest = max(len(line.text.split()) for line in block)
    _require_within_limits(Rect(0, 0, widest // 4, len(block) // 4), block[0], guesses)
    rules = [*_rules(block), *_lids(block)]
    if block[0] in rules and block[0].text.strip() == "~~~":
        guesses.warn("the rows of tildes are taken for a fence, and not for water", block[0])
    typed = [line for line in block if line not in rules]
    if not typed:
        typed, rules = block, []
    lines, labels = take_off_labels(typed, known, guesses)
    rows = cut_rows(lines, known, guesses)
    width = max(labels.columns, *(len(row.squares) for row in rows), 1)
    grid = SignGrid(Rect(*labels.corner, width, len(rows)), block[0].line, block[-1].line)
    for down, row in enumerate(rows):
        for across in range(len(row.squares)):
            square = labels.corner.shifted(across, down)
            if row.sign(across).text:
                grid.signs[square] = row.sign(across)
            if across in row.walls:
                grid.edges[Edge(square.shifted(-1, 0), square)] = "|"
    paired = list(zip(lines, rows, strict=True))
    _add_lying_walls(grid, {line.line: row for line, row in paired}, rules, guesses)
    if short := [line for line, row in paired if len(row.squares) < width]:
        guesses.warn(
            "a row that is short of squares is filled with open ground", short[0].stripped()
        )
    return grid


def _rules(block: list[Piece]) -> list[Piece]:
    """The lines of dashes that lie round or between the rows."""
    dashes = [line for line in block if _RULE.fullmatch(line.text)]
    dashes_are_squares = any("-" in line.text for line in block if line not in dashes)
    return [line for line in dashes if "+" in line.text] if dashes_are_squares else dashes


def _lids(block: list[Piece]) -> list[Piece]:
    """A Markdown fence of tildes, or the underscores that close the top of a grid of bars."""
    ends = [block[0], block[-1]]
    if all(line.text.strip() == "~~~" for line in ends):
        return ends
    if not any("|" in line.text for line in block):
        return []
    return [line for line in ends if _LID.fullmatch(line.text)]


def _add_lying_walls(
    grid: SignGrid, rows: dict[int, Row], rules: list[Piece], guesses: Guesses
) -> None:
    """Dashes between two rows are a wall, unless they are the lines of a table.

    `rows` has each row under its line's number.
    """
    between = [rule for rule in rules if min(rows) < rule.line < max(rows)]
    walls = [edge for rule in between for edge in _edges_along(rule, rows, grid.area)]
    width, height = grid.area.width, grid.area.height
    is_under_a_heading = len(walls) == width and "|" in between[0].text
    is_ruled_throughout = len(between) > 1 and len(walls) == width * (height - 1)
    if walls and not is_under_a_heading and not is_ruled_throughout:
        guesses.warn("dashes between two rows are taken for a wall", between[0].stripped())
        grid.edges |= dict.fromkeys(walls, "|")


def _edges_along(rule: Piece, rows: dict[int, Row], area: Rect) -> Iterator[Edge]:
    down = len([line for line in rows if line < rule.line]) - 1
    above, below = list(rows.values())[down : down + 2]
    dashes = {rule.column + dash.start() for dash in re.finditer("[-=—─]", rule.text)}
    longer = max(above.squares, below.squares, key=len)
    for across, typed in enumerate(longer):
        if not dashes.isdisjoint(typed.columns):
            square = area.first.shifted(across, down)
            yield Edge(square, square.shifted(0, 1))


def _require_within_limits(area: Rect, at: Piece, guesses: Guesses) -> None:
    columns, rows = area.left + area.width, area.top + area.height
    if max(columns, rows) > limits.MAP_SIDE or columns * rows > limits.MAP_CELLS:
        message = (
            f"this grid is too large: a map may have {limits.MAP_SIDE} squares to a side "
            f"and {limits.MAP_CELLS:,} in all"
        )
        raise guesses.refusal(message, at.stripped())
