"""A board's text with a new value, and all that did not change left as its author wrote it."""

import json
import re
from typing import Any

from clixdraw.parsing import syntax
from clixdraw.parsing.board_text import board_text
from clixdraw.parsing.syntax import Path
from clixdraw.record import Record, replace

_WIDTH = 100
_COMMENT = r"(?://|#)[^\n]*|/\*.*?\*/"
_COMMENT_OR_COMMA = re.compile(rf"{_COMMENT}|,", re.DOTALL)
_FIRST_LINE = re.compile(rf"(?:{_COMMENT}|[^\n])*", re.DOTALL)


def rewritten(text: str, value: Any) -> str:
    """Raises SyntaxFault if the text is not JSON."""
    parsed = syntax.parse(text)
    start, end = parsed.values[()], parsed.ends[()]
    return text[:start] + _Writer(text, parsed).value((), parsed.value, value) + text[end:]


class _Entry(Record):
    """An object's key and value, or a list's item, with the text round it."""

    before: str
    """White space, and any comments above it."""
    body: str
    after: str = ""
    """A comment on its own line, after the comma."""


class _Brackets(Record):
    """An object or a list, cut into its entries."""

    opening: str
    entries: dict[str | int, _Entry]
    closing: str
    has_last_comma: bool

    def joined(self, entries: list[_Entry]) -> str:
        text, line_is_ended = self.opening, len(self.opening) > 1
        for index, entry in enumerate(entries):
            before = entry.before if entry.before.strip() else self.space_before(index)
            text += _on_a_new_line(before) if line_is_ended else before
            is_last = index == len(entries) - 1
            comma = "" if is_last and not self.has_last_comma else ","
            text += entry.body + comma + entry.after
            line_is_ended = bool(entry.after)
        return text + (_on_a_new_line(self.closing) if line_is_ended else self.closing)

    def space_before(self, index: int) -> str:
        """The white space that the author put before the entry in this place, or the last."""
        leads = [entry.before for entry in self.entries.values()]
        lead = leads[min(index, len(leads) - 1)]
        if "\n" not in lead:
            return " " if index else lead[len(lead.rstrip()) :]
        indent = _indent(lead.rpartition("\n")[2])
        return lead if index < len(leads) and not lead.strip() else f"\n{indent}"


class _Writer:
    def __init__(self, text: str, parsed: syntax.Parsed) -> None:
        self.text, self.parsed = text, parsed

    def value(self, path: Path, old: Any, new: Any) -> str:
        start = self.parsed.values[path]
        written = self.text[start : self.parsed.ends[path]]
        if _same(old, new):
            return written
        line = self.text[self.text.rfind("\n", 0, start) + 1 : start]
        if not (isinstance(new, dict | list) and type(old) is type(new) and old and new):
            return _fresh(new, line)
        brackets = self.brackets(path, old)
        changed = brackets.joined(self.entries(path, old, new, brackets, _indent(line)))
        has_outgrown_its_line = "\n" not in written and len(line + changed) > _WIDTH
        if has_outgrown_its_line and "/*" not in written:
            return _fresh(new, line)
        return changed

    def entries(
        self, path: Path, old: Any, new: Any, brackets: _Brackets, indent: str
    ) -> list[_Entry]:
        space = brackets.space_before(len(brackets.entries))
        indent = space.removeprefix("\n") if "\n" in space else indent
        entries = []
        for step, old_step in _partners(old, new).items():
            if old_step is None:
                key = f"{json.dumps(step, ensure_ascii=False)}: " if isinstance(step, str) else ""
                entries.append(_Entry("", key + _fresh(new[step], indent + key)))
                continue
            inner = (*path, old_step)
            key = self.text[self.start(inner) : self.parsed.values[inner]]
            body = key + self.value(inner, old[old_step], new[step])
            entries.append(replace(brackets.entries[old_step], body=body))
        return entries

    def start(self, path: Path) -> int:
        return self.parsed.keys.get(path, self.parsed.values[path])

    def brackets(self, path: Path, old: Any) -> _Brackets:
        steps = sorted(_steps(old), key=lambda step: self.start((*path, step)))
        first, last = self.parsed.values[path], self.parsed.ends[path] - 1
        ends = [first + 1, *(self.parsed.ends[(*path, step)] for step in steps)]
        starts = [*(self.start((*path, step)) for step in steps), last]
        gaps = [_Gap.of(self.text[end:start]) for end, start in zip(ends, starts, strict=True)]
        entries = {
            step: _Entry(gaps[index].rest, "", gaps[index + 1].comment)
            for index, step in enumerate(steps)
        }
        opening, closing = self.text[first] + gaps[0].comment, gaps[-1].rest + self.text[last]
        return _Brackets(opening, entries, closing, gaps[-1].has_comma)


class _Gap(Record):
    """What stands between two entries, less the comma."""

    comment: str
    """On the line of the entry before."""
    rest: str
    has_comma: bool

    @classmethod
    def of(cls, text: str) -> "_Gap":
        commas = [found.start() for found in _COMMENT_OR_COMMA.finditer(text) if found[0] == ","]
        if commas:
            text = text[: commas[0]] + text[commas[0] + 1 :]
        first_line = _FIRST_LINE.match(text)
        cut = first_line.end() if first_line else 0
        if cut == len(text):
            return cls("", text, bool(commas))
        return cls(text[:cut].rstrip(), text[cut:], bool(commas))


def _steps(value: Any) -> list[str | int]:
    return list(value) if isinstance(value, dict) else list(range(len(value)))


def _partners(old: Any, new: Any) -> dict[str | int, str | int | None]:
    """For each entry of the new value, the entry of the old one that it was, if any."""
    if isinstance(new, dict):
        return {key: key if key in old else None for key in new}
    unused: dict[str, list[int]] = {}
    for index, item in enumerate(old):
        unused.setdefault(json.dumps(item), []).append(index)
    kept: dict[int, int] = {}
    for index, item in enumerate(new):
        if twins := unused.get(json.dumps(item)):
            kept[index] = twins.pop(0)
    changed = iter(sorted(index for indexes in unused.values() for index in indexes))
    return {i: kept[i] if i in kept else next(changed, None) for i in range(len(new))}


def _same(old: Any, new: Any) -> bool:
    """Unlike `==`, this tells 1 from true."""
    return json.dumps(old) == json.dumps(new)


def _fresh(value: Any, line: str) -> str:
    """A value that has no text yet, to follow `line`."""
    text = json.dumps(value, ensure_ascii=False)
    if len(line + text) < _WIDTH:
        return text
    return board_text(value).rstrip().replace("\n", f"\n{_indent(line)}")


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _on_a_new_line(text: str) -> str:
    """So that the comment before it does not swallow it."""
    return text if text.startswith("\n") else f"\n{text}"
