"""JSON as people type and paste it.

No library both reads curly quotes and tells where each value stands, so this parser does. It
forgives only what has one possible meaning.
"""

import json
import math
import re
from typing import Any, NoReturn

from clixdraw import limits
from clixdraw.record import MutableRecord, field
from clixdraw.wording import quoted

Path = tuple[str | int, ...]

IGNORED_KEYS = frozenset({"comment", "$schema"})

SPACE = r"[\s\u200b-\u200f\u2060\ufeff]"
COMMENT = re.compile(r"(?://|#)[^\n]*|/\*(?s:.*?)\*/")
GAP = re.compile(rf"(?:{SPACE}+|{COMMENT.pattern})*+")
_BETWEEN = re.compile(r"[\s,:]*")
_OPENER = re.compile(r"(?P<fence>`{3,}|~{3,})[\w-]*|\[code(?:=\w+)?\]", re.IGNORECASE)
_CLOSER = re.compile(r"(?:`{3,}|~{3,}|\[/code\]|[;\x1a])", re.IGNORECASE)
_BARE_KEY = re.compile(r"[\w$][\w$ -]*+")
_BARE_VALUE = re.compile(r"[^\s,\[\]{}/#]+")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+(\.[0-9]*)?|(\.[0-9]+))([eE][+-]?[0-9]+)?")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}
_ESCAPE = re.compile(r"(?:\\u[0-9a-fA-F]{4})+|\\.")
_ESCAPED = dict(zip("\"'\\/bfnrt", "\"'\\/\b\f\n\r\t", strict=True))

# A curly quote or an apostrophe ends a string only where a string could end.
_ENDS_HERE = r"(?=[^\S\n]*+(?:[,:\]}\n]|//|/\*|\Z))"
_STRAIGHT = re.compile(r'"((?:[^"\\\n]|\\.)*+)"')
_DOUBLE = re.compile(rf".((?:[^\\\n]|\\.)*?)[\"“”„«»″]{_ENDS_HERE}")
_SINGLE = re.compile(rf".((?:[^\\\n]|\\.)*?)['‘’]{_ENDS_HERE}")
_STRINGS = {
    '"': (_STRAIGHT, _DOUBLE),
    **dict.fromkeys("“”„«»″", (_DOUBLE,)),
    **dict.fromkeys("'‘’", (_SINGLE,)),
}


class SyntaxFault(Exception):
    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.message, self.offset = message, offset


class Parsed(MutableRecord):
    value: Any = None
    values: dict[Path, int] = field(default_factory=dict)
    """The offset in the text of each value."""
    ends: dict[Path, int] = field(default_factory=dict)
    """The offset just past each value."""
    keys: dict[Path, int] = field(default_factory=dict)
    comments: dict[int, str] = field(default_factory=dict)
    """Each comment, under its offset."""
    overwritten: dict[int, Any] = field(default_factory=dict)
    """The earlier values of a key that is given again, as `comment` may be, under their offsets."""
    faults: list[SyntaxFault] = field(default_factory=list)
    """Mistakes that did not keep the rest from being read."""

    def find(self, path: Path, *, at_key: bool) -> int:
        if at_key and path in self.keys:
            return self.keys[path]
        starts = (path[:length] for length in range(len(path), -1, -1))
        return next(self.values[start] for start in starts if start in self.values)


def parse_strict(text: str) -> Any:
    """The fast way, for plain JSON. Raises ValueError for anything `parse` should look at."""

    def pairs(entries: list[tuple[str, Any]]) -> dict[str, Any]:
        result = dict(entries)
        if len(result) < len(entries):
            raise ValueError
        return result

    try:
        return json.loads(
            text,
            object_pairs_hook=pairs,
            parse_int=_number,
            parse_float=_number,
            parse_constant=_number,
        )
    except RecursionError:
        raise ValueError from None


def find_strict(text: str, path: Path, *, at_key: bool) -> int:
    """The offset of a path in plain JSON, or of as much of it as is there."""
    key_at = value_at = _next_token(text, 0)
    for step in path:
        found = _find_entry(text, value_at, step)
        if found is None:
            return value_at
        key_at, value_at = found
    return key_at if at_key else value_at


def _find_entry(text: str, bracket_at: int, wanted: str | int) -> tuple[int, int] | None:
    """The offsets of an entry's key and value, in the object or list that opens here."""
    if text[bracket_at] not in "{[":
        return None
    read = json.JSONDecoder().raw_decode
    at, index = _next_token(text, bracket_at + 1), 0
    while text[at] not in "}]":
        key_at, key = at, index
        if text[bracket_at] == "{":
            key, end = read(text, at)
            at = _next_token(text, end)
        if key == wanted:
            return key_at, at
        _, end = read(text, at)
        at, index = _next_token(text, end), index + 1
    return None


def _next_token(text: str, at: int) -> int:
    return _end_of(_BETWEEN, text, at)


def parse(text: str) -> Parsed:
    """Raises SyntaxFault where the text stops making sense."""
    try:
        return _Parser(text).document()
    except SyntaxFault:
        fenced = _fenced_boards(text)
        if not fenced:
            raise
    if len(fenced) > 1:
        raise SyntaxFault(f"this text holds {len(fenced)} boards. Keep one", fenced[1].start)
    return _Parser(text[: fenced[0].stop], fenced[0].start).document()


def _fenced_boards(text: str) -> list[range]:
    """Where a forum post has a board between code tags, or in a Markdown fence."""
    if opens_an_object(text):
        return []  # it is a board itself, and any fence is inside one of its strings
    boards, at = [], 0
    while opener := _OPENER.search(text, at):
        closing = re.escape(opener["fence"] or "[/code]")
        closer = re.compile(closing, re.IGNORECASE).search(text, opener.end())
        end, at = closer.span() if closer else (len(text), len(text))
        if opens_an_object(text[opener.end() : end]):
            boards.append(range(opener.end(), end))
    return boards


def opens_an_object(text: str) -> bool:
    return text.startswith("{", _end_of(GAP, text, 0))


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at


def _number(word: str) -> int | float:
    match = _NUMBER.fullmatch(word)
    if not match:
        raise ValueError(
            f"{quoted(word)[1:-1]} is not a number, true, false or null. "
            "Write a plain number, or put text in double quotes"
        )
    digits = len(re.findall("[0-9]", word))
    if digits > limits.DIGITS:
        raise ValueError(f"a number of {digits} digits is too long; the limit is {limits.DIGITS}")
    if not any(match.groups()):
        return int(word)
    if not math.isfinite(float(word)):
        raise ValueError(f"{word} is too large. Write a plain number")
    return float(word)


def _unescaped(match: re.Match[str]) -> str:
    escape = match[0]
    if len(escape) > 2:
        return str(json.loads(f'"{escape}"'))
    # An unknown escape keeps its backslash, as in a Windows path.
    return _ESCAPED.get(escape[1], escape)


class _Parser:
    def __init__(self, text: str, start: int = 0) -> None:
        self.text, self.at, self.parsed = text, start, Parsed()

    def document(self) -> Parsed:
        self.skip_gap()
        self.take(_OPENER)
        if not self.peek():
            self.fail('there is nothing here. A small board is {"map": {"size": "8x4"}}')
        self.parsed.value = self.value(())
        while self.peek() and self.take(_CLOSER):
            pass
        if self.peek():
            self.fail(f"found {self.next_word()} after the end. Is there a bracket too many?")
        return self.parsed

    def value(self, path: Path) -> Any:
        self.skip_gap()
        self.parsed.values[path] = self.at
        value = self.read_value(path)
        self.parsed.ends[path] = self.at
        return value

    def read_value(self, path: Path) -> Any:
        first, start = self.peek(), self.at
        if first in ("{", "["):
            if len(path) >= limits.NESTING:
                self.fail(f"brackets are nested more than {limits.NESTING} deep")
            return self.object(path) if first == "{" else self.array(path)
        if first in _STRINGS:
            return self.string()
        word = self.take(_BARE_VALUE)
        if not word:
            self.fail(f"expected a value, but found {self.next_word()}")
        if word.lower() in _CONSTANTS:
            return _CONSTANTS[word.lower()]
        try:
            return _number(word)
        except ValueError as error:
            if not path:
                self.fail("this is not JSON, which starts with {", start)
            self.parsed.faults.append(SyntaxFault(str(error), start))
            return UNREADABLE

    def object(self, path: Path) -> dict[str, Any]:
        result: dict[str, Any] = {}
        opened, self.at = self.at, self.at + 1
        while not self.closes("}", opened):
            start = self.at
            key = self.string() if self.peek() in _STRINGS else self.take(_BARE_KEY).strip()
            if self.at == start:
                self.fail(f"expected a key in quotes, but found {self.next_word()}")
            if self.peek() != ":":
                self.fail(f"expected a colon after {quoted(key)}, but found {self.next_word()}")
            self.at += 1
            if key in result and key not in IGNORED_KEYS:
                message = f"{quoted(key)} is given twice. Keep one, or join their values"
                self.parsed.faults.append(SyntaxFault(message, start))
            if key in result:
                self.parsed.overwritten[self.parsed.keys[(*path, key)]] = result.pop(key)
            self.parsed.keys[(*path, key)] = start
            result[key] = self.value((*path, key))
            self.comma("}")
        return result

    def array(self, path: Path) -> list[Any]:
        result: list[Any] = []
        opened, self.at = self.at, self.at + 1
        while not self.closes("]", opened):
            result.append(self.value((*path, len(result))))
            self.comma("]")
        return result

    def string(self) -> str:
        patterns = _STRINGS[self.text[self.at]]
        matches = (pattern.match(self.text, self.at) for pattern in patterns)
        match = next((match for match in matches if match), None)
        if match is None:
            self.fail("this quotation mark is not closed on its line. For a line break, write \\n")
        self.at = match.end()
        return _ESCAPE.sub(_unescaped, match[1])

    def closes(self, bracket: str, opened: int) -> bool:
        if not self.peek():
            self.fail(f"this bracket is never closed. Add {bracket} where it should end", opened)
        if self.peek() != bracket:
            return False
        self.at += 1
        return True

    def comma(self, bracket: str) -> None:
        end = self.at
        found = self.peek()
        if found == ",":
            self.at += 1
        elif found in ("]", "}") and found != bracket:
            self.fail(f"expected {bracket}, but found {found}")
        elif found not in (bracket, ""):
            line = self.text.count("\n", 0, self.at) + 1
            self.fail(f"a comma is missing here, before {self.next_word()} on line {line}", end)

    def peek(self) -> str:
        """The next character that matters, or nothing at the end."""
        self.skip_gap()
        return self.text[self.at : self.at + 1]

    def skip_gap(self) -> None:
        start = self.at
        if self.take(GAP).strip():
            for comment in COMMENT.finditer(self.text, start, self.at):
                self.parsed.comments[comment.start()] = comment[0]

    def take(self, pattern: re.Pattern[str]) -> str:
        match = pattern.match(self.text, self.at)
        if not match:
            return ""
        self.at = match.end()
        return match[0]

    def next_word(self) -> str:
        words = self.text[self.at : self.at + 24].split()
        return quoted(words[0].strip('":,') or words[0][0]) if words else "the end of the file"

    def fail(self, message: str, offset: int | None = None) -> NoReturn:
        raise SyntaxFault(message, self.at if offset is None else offset)


class _Unreadable:
    def __repr__(self) -> str:
        return "?"


UNREADABLE = _Unreadable()
"""Stands for a value whose fault is already reported, so that the rest can still be checked."""
