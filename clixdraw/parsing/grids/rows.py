"""Cutting a grid's rows into squares: packed, spaced, in brackets, or parted by bars or tabs."""

import re
from collections.abc import Callable, Collection, Sequence

from clixdraw.parsing.grids.post import plain_sign
from clixdraw.parsing.grids.signs import GROUND, Guesses, Piece
from clixdraw.record import MutableRecord, field, replace

_BRACKETED = re.compile(r"\[[^\[\]]*\]|\([^()]*\)")
_TOKEN = re.compile(r"[^\s|]+")


class Row(MutableRecord):
    squares: list[Piece] = field(default_factory=list)
    """Each as it was typed, with its brackets or its padding."""
    walls: set[int] = field(default_factory=set)
    """The squares that have a wall on their left."""

    def sign(self, index: int) -> Piece:
        """Empty for a blank square."""
        square = self.squares[index]
        if len(square.text) > 1 and _BRACKETED.fullmatch(square.text):
            square = square.part(1, -1)
        return replace(square.stripped(), text=plain_sign(square.text))


def cut_rows(lines: Sequence[Piece], known: Collection[str], guesses: Guesses) -> list[Row]:
    if all(line.text.lstrip(" \t|").startswith(("[", "(")) for line in lines):
        return [_bracketed(line, guesses) for line in lines]
    for separator in "|\t,":
        if _parts_every_square(separator, lines, known):
            if separator != "|" and all(line.text.startswith(separator) for line in lines):
                guesses.warn("an empty first column is taken for an indent", lines[0])
            return [Row(_between(separator, line, lines)) for line in lines]
    if _is_spaced(lines, known):
        return _lined_up([_cut(line, _TOKEN, lambda _: True) for line in lines])
    bars = {line.column + bar.start() for line in lines for bar in re.finditer(r"\|", line.text)}
    return [_packed(line, bars) for line in lines]


def _cut(line: Piece, square: re.Pattern[str], counts: Callable[[Piece], bool]) -> Row:
    row, end = Row(), 0
    for match in square.finditer(line.text):
        piece = line.part(*match.span())
        if not counts(piece):
            continue
        if row.squares and "|" in line.text[end : match.start()]:
            row.walls.add(len(row.squares))
        row.squares.append(piece)
        end = match.end()
    return row


def _bracketed(line: Piece, guesses: Guesses) -> Row:
    outside = _BRACKETED.sub(lambda match: " " * len(match[0]), line.text)
    if stray := re.search(r"[^\s|]", outside):
        message = "this is outside the brackets that hold the other squares. Mend the row"
        raise guesses.refusal(message, line.part(stray.start()))
    return _cut(line, _BRACKETED, lambda _: True)


def _parts_every_square(separator: str, lines: Sequence[Piece], known: Collection[str]) -> bool:
    rows = [[part.text.strip(" _") for part in _between(separator, line, lines)] for line in lines]
    if not all(separator in line.text for line in lines) or max(map(len, rows)) < 2:
        return False
    parts = [part for row in rows for part in row]
    wide = [part for part in parts if len(plain_sign(part)) > 1 and part not in known]
    return (
        all(part.isalnum() for part in wide) and 2 * len(wide) < len(parts) and not _has_runs(parts)
    )


def _has_runs(parts: list[str]) -> bool:
    """`...|...` is six squares and a wall, but `..|PW|..` is three squares."""
    widths = {len(part) for part in parts if part}
    return any(len(part) > 1 and set(part) == {"."} for part in parts) and widths != {2}


def _between(separator: str, line: Piece, lines: Sequence[Piece]) -> list[Piece]:
    """A bar at a row's end is its frame. So is a tab or a comma that every row starts with."""
    parts, start = [], 0
    for text in line.text.split(separator):
        parts.append(line.part(start, start + len(text)))
        start += len(text) + 1
    is_bar = separator == "|"
    framed = [line] if is_bar else lines
    if all(each.text.lstrip(" ").startswith(separator) for each in framed):
        parts = parts[1:]
    return parts[:-1] if is_bar and line.text.rstrip().endswith("|") else parts


def _is_spaced(lines: Sequence[Piece], known: Collection[str]) -> bool:
    has_gaps = any(
        re.search(r"[^\s|]\s+[^\s|]|[^\s|]\s+\|\s+[^\s|]\s", line.text) for line in lines
    )
    tokens = [token for line in lines for token in _TOKEN.findall(line.text) if token not in known]
    is_one_column = not tokens or all(len(token) == 1 for token in tokens)
    is_packed = any(_is_several_squares(token, known) for token in tokens)
    # In `W W` above `WAW`, the space is a square.
    is_packed |= len({len(line.text) for line in lines}) == 1 and any(
        len(line.text) > 2 and not re.search(r"[\s|]", line.text) for line in lines
    )
    return is_one_column or (has_gaps and not is_packed)


def _is_several_squares(token: str, known: Collection[str]) -> bool:
    sign = plain_sign(token)
    if len(sign) > 2 and all(character in known for character in sign):
        return True
    if len(sign) == 1:
        return len(token) > 3
    return any(character in f"{GROUND}#~" for character in sign)


def _lined_up(rows: list[Row]) -> list[Row]:
    """A short row's signs go under those of the longest, if they were typed just there."""
    starts = [square.column for square in max(rows, key=lambda row: len(row.squares)).squares]
    return [_under(starts, row) for row in rows]


def _under(starts: list[int], row: Row) -> Row:
    typed = {square.column: square for square in row.squares}
    if not row.squares or not typed.keys() <= set(starts):
        return row
    line, last = row.squares[0].line, max(typed)
    squares = [typed.get(start, Piece("", line, start)) for start in starts if start <= last]
    return Row(squares, {squares.index(row.squares[index]) for index in row.walls})


def _packed(line: Piece, bars: set[int]) -> Row:
    """A space is open ground, unless it only makes room for a bar."""
    inner = line.stripped()

    def counts(square: Piece) -> bool:
        at = square.column - inner.column
        is_by_a_bar = square.column in bars or "|" in inner.text[max(0, at - 1) : at + 2]
        return not (square.text.isspace() and is_by_a_bar)

    return _cut(inner, re.compile(r"[^|]"), counts)
