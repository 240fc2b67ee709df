"""The column letters and row numbers round a grid."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from clixdraw.geometry.cells import Cell, column_number
from clixdraw.parsing.grids.signs import Guesses, Piece
from clixdraw.record import Record

_ROW_LABEL = re.compile(
    r"\s*[|\[]?\s*(?P<name>[0-9]{1,3}|[A-Za-z](?![A-Za-z0-9]))(?:[:)\]]|\.(?= ))?"
)


class Labels(Record):
    corner: Cell
    """The square at the top left."""
    columns: int = 0
    """How many the heading names."""


def is_heading(line: Piece) -> bool:
    return _is_counting(_column_names(line))


def take_off_labels(
    rows: list[Piece], known: Collection[str], guesses: Guesses
) -> tuple[list[Piece], Labels]:
    """The rows without their labels."""
    columns = _column_names(rows[0]) if len(rows) > 1 and is_heading(rows[0]) else []
    body = rows[1:] if columns else rows
    if columns and len(body) > 1 and _column_names(body[-1]) == columns:
        body = body[:-1]
    row_names = _row_names(body, known, columns)
    if row_names:
        if not columns and not re.match(r"\W*\w+[:).|]", body[0].text):
            guesses.warn(
                "the first column is taken for the numbers of the rows", body[0].stripped()
            )
        body = _unlabelled(body, row_names)
    elif len(columns) < 3 or all(name in known for name in columns):
        return rows, Labels(Cell(0, 0))
    else:
        guesses.warn("this line is taken for the names of the columns", rows[0].stripped())
    return body, Labels(_corner(columns, row_names, rows[0], guesses), len(columns))


def _column_names(line: Piece) -> list[str]:
    if re.search(r"[^\w\s|\[\]]|_", line.text):
        return []
    names = re.findall(r"[A-Za-z0-9]+", line.text)
    return list(names[0]) if len(names) == 1 else names


def _row_names(rows: Sequence[Piece], known: Collection[str], columns: list[str]) -> list[str]:
    """Empty unless every row has one, and they count up or down."""
    names = [match["name"] for row in rows if (match := _ROW_LABEL.match(row.text))]
    if len(names) < len(rows) or not _may_name_rows(names, columns, known):
        return []
    is_in_order = len(names) == 1 or _is_counting(names) or _is_counting(names[::-1])
    return names if is_in_order else []


def _may_name_rows(names: list[str], columns: list[str], known: Collection[str]) -> bool:
    """Rows have letters only where columns have numbers. With no heading, they may be figures."""
    if not columns:
        return len(names) > 1 and names[0].isdigit() and not all(name in known for name in names)
    return names[0].isdigit() or columns[0].isdigit()


def _unlabelled(rows: list[Piece], names: list[str]) -> list[Piece]:
    """The rows' labels may stand at their other ends as well."""
    labels = (_ROW_LABEL.match(row.text) for row in rows)
    bare = [row.blanked(0, label.end()) for row, label in zip(rows, labels, strict=True) if label]
    pairs = list(zip(bare, names, strict=True))
    if len(rows) > 1 and all(row.text.endswith((f" {name}", f"|{name}")) for row, name in pairs):
        return [row.part(0, -len(name)) for row, name in pairs]
    return bare


def _corner(columns: list[str], rows: list[str], at: Piece, guesses: Guesses) -> Cell:
    """Squares keep their names, if the post names them as clixdraw does."""
    are_lettered = not columns or columns[0].isalpha()
    are_numbered = not rows or (rows[0].isdigit() and rows[0] != "0" and _runs_down(rows))
    if not (are_lettered and are_numbered):
        message = "the squares are named afresh: letters from the left, and numbers from the top"
        guesses.warn(message, at.stripped())
        return Cell(0, 0)
    return Cell(_number(columns[0]) if columns else 0, int(rows[0]) - 1 if rows else 0)


def _runs_down(rows: list[str]) -> bool:
    return int(rows[0]) <= int(rows[-1])


def _is_counting(names: Sequence[str]) -> bool:
    are_numbers = all(name.isdigit() and len(name) <= 3 for name in names)
    are_letters = all(name.isalpha() and len(name) <= 2 for name in names)
    if len(names) < 2 or not (are_numbers or are_letters):
        return False
    return all(_number(after) == _number(before) + 1 for before, after in pairwise(names))


def _number(name: str) -> int:
    return int(name) if name.isdigit() else column_number(name)
