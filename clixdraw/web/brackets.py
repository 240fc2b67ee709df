"""The text of one object or list, cut into entries that can be put together in another order."""

import re
from collections.abc import Iterable, Mapping, Sequence

from clixdraw.parsing.syntax import COMMENT, GAP, SPACE
from clixdraw.record import Record, replace

Step = str | int

_SPACES = re.compile(f"{SPACE}*")
_COMMENTS_IN_LINE = re.compile(rf"(?:[^\S\n]*(?:{COMMENT.pattern}))*+")
_LINE_END = re.compile(r"[^\S\n]*\n")


class Entry(Record):
    """An object's key and value, or a list's item, with the text round it."""

    body: str
    space: str = ""
    """The white space that it starts with."""
    above: str = ""
    """Any comments between that and the body."""
    before_comma: str = ""
    after: str = ""
    """A comment that ends its line."""

    def with_comments(self, comments: Sequence[str]) -> "Entry":
        """With more comments ahead of its own."""
        has_own_line = "\n" in self.space
        ends = ("\n" if has_own_line or not it.startswith("/*") else " " for it in comments)
        lines = "".join(
            comment + end.replace("\n", f"\n{indent_of(self.space)}")
            for comment, end in zip(comments, ends, strict=True)
        )
        return replace(self, above=lines + self.above)

    def in_place_of(self, space: str) -> "Entry":
        """A comment keeps a line of its own, or it would seem to be about the entry before."""
        would_join_a_line = "\n" in self.above and "\n" in self.space and "\n" not in space
        return self if would_join_a_line else replace(self, space=space)


class Brackets(Record):
    opening: str
    """With any comment that ends its line."""
    entries: dict[Step, Entry]
    extents: dict[Step, range]
    """Where each entry lies in the text, with its comments."""
    closing: str
    has_last_comma: bool

    @classmethod
    def cut(cls, text: str, whole: range, bodies: Mapping[Step, range]) -> "Brackets":
        at = _past_last_comment(text, whole.start + 1)
        opening, entries, extents, has_comma = text[whole.start : at], {}, {}, False
        for step, body in bodies.items():
            start, above = at, _past(_SPACES, text, at)
            comma = _past(GAP, text, body.stop)
            has_comma = text[comma] == ","
            if not has_comma:
                is_line_end = _past_last_comment(text, body.stop) > body.stop
                comma = body.stop if is_line_end else _past(_COMMENTS_IN_LINE, text, body.stop)
            at = _past_last_comment(text, comma + has_comma)
            entries[step] = Entry(
                body=text[body.start : body.stop],
                space=text[start:above],
                above=text[above : body.start],
                before_comma=text[body.stop : comma],
                after=text[comma + has_comma : at],
            )
            extents[step] = range(start, at)
        return cls(opening, entries, extents, text[at : whole.stop], has_comma)

    @property
    def separator(self) -> str:
        """The white space that the author would put before one more entry."""
        spaces = [entry.space for entry in self.entries.values()]
        if spaces and "\n" in spaces[-1]:
            return f"\n{indent_of(spaces[-1])}"
        return spaces[-1] if len(spaces) > 1 else " "

    def without(self, comments: Mapping[Step, Sequence[str]]) -> "Brackets":
        """Less the entries at these steps, whose comments stay where they stood."""
        entries: dict[Step, Entry] = {}
        left: list[str] = []
        freed = None
        for step, entry in self.entries.items():
            if step in comments:
                left += comments[step]
                starts_line = "\n" in entry.space or not entries
                freed = entry.space if freed is None and starts_line else freed
                continue
            if freed is not None and ("\n" not in entry.space or not entries):
                entry = entry.in_place_of(freed)
            entries[step], left, freed = entry.with_comments(left), [], None
        return replace(self, entries=entries, closing=self._closing_after(left))

    def _closing_after(self, comments: Iterable[str]) -> str:
        closing, space = self.closing, self.separator
        for comment in reversed(list(comments)):
            if not comment.startswith("/*"):
                closing = _on_a_new_line(closing)
            closing = (space or " ") + comment + closing
        return closing

    def joined(self, entries: Sequence[Entry]) -> str:
        text, line_is_ended = self.opening, len(self.opening) > 1
        for number, entry in enumerate(entries, 1):
            text += _on_a_new_line(entry.space) if line_is_ended else entry.space
            has_comma = number < len(entries) or self.has_last_comma
            text += entry.above + entry.body
            if has_comma or entry.before_comma.strip():
                text += entry.before_comma
            text += "," * has_comma + entry.after
            line_is_ended = bool(entry.after)
        return text + (_on_a_new_line(self.closing) if line_is_ended else self.closing)


def indent_of(text: str) -> str:
    """That of its last line."""
    line = text.rpartition("\n")[2]
    return line[: len(line) - len(line.lstrip())]


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _past_last_comment(text: str, at: int) -> int:
    """Past the comments that end the line, if nothing else is left on it."""
    end = _past(_COMMENTS_IN_LINE, text, at)
    return end if _LINE_END.match(text, end) else at


def _on_a_new_line(text: str) -> str:
    """So that the comment before it does not swallow it."""
    return text if _LINE_END.match(text) else f"\n{text}"
