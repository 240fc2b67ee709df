"""A board as JSON that a person would want to edit: short things stay on one line."""

import json
from typing import Any

_WIDTH = 100


def board_text(board: Any) -> str:
    return _text(board, "", _WIDTH) + "\n"


def _text(value: Any, indent: str, room: int, *, is_table: bool = False) -> str:
    """In a table, each entry has one line however long it is, so that the columns show."""
    line = _line(value)
    has_entries = isinstance(value, dict | list) and bool(value)
    is_outermost = not indent
    if not has_entries or (len(line) <= room and not is_outermost):
        return line
    inner = indent + "  "
    if isinstance(value, list):
        entries = [
            inner + _line(item) if is_table else _entry(inner, item, inner) for item in value
        ]
        return "[\n" + ",\n".join(entries) + f"\n{indent}]"
    entries = [
        _entry(f"{inner}{_line(key)}: ", item, inner, is_table=key == "dial")
        for key, item in value.items()
    ]
    return "{\n" + ",\n".join(entries) + f"\n{indent}}}"


def _entry(start: str, value: Any, indent: str, *, is_table: bool = False) -> str:
    return start + _text(value, indent, _WIDTH - len(start), is_table=is_table)


def _line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
