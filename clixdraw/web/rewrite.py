"""A board's text with a new value, and all that did not change left as its author wrote it.

No comment is lost. One moves with its entry, and stays behind if the entry goes.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from clixdraw.parsing import syntax
from clixdraw.parsing.board_text import board_text
from clixdraw.parsing.document import fold_key, uncommented
from clixdraw.parsing.syntax import Path
from clixdraw.record import replace
from clixdraw.web.brackets import Brackets, Entry, Step, indent_of
from clixdraw.web.pairing import partners

_WIDTH = 100


def rewritten(text: str, value: Any) -> str:
    """Raises SyntaxFault if the text is not JSON."""
    parsed = syntax.parse(text)
    # A text that clixdraw laid out has no layout of an author's to keep.
    if text == board_text(uncommented(parsed.value)):
        return board_text(value)
    return _Writer(text, parsed).whole(value)


class _Writer:
    def __init__(self, text: str, parsed: syntax.Parsed) -> None:
        self.text, self.parsed = text, parsed

    def whole(self, new: Any) -> str:
        span = self.span(())
        changed = self.value((), self.parsed.value, new) or self.fresh((), new)
        return self.text[: span.start] + changed + self.text[span.stop :]

    def span(self, path: Path) -> range:
        return range(self.parsed.values[path], self.parsed.ends[path])

    def written(self, path: Path) -> str:
        return self.text[self.parsed.values[path] : self.parsed.ends[path]]

    def line_before(self, path: Path) -> str:
        start = self.parsed.values[path]
        return self.text[self.text.rfind("\n", 0, start) + 1 : start]

    def value(self, path: Path, old: Any, new: Any) -> str | None:
        """None if nothing of the old text is of use."""
        if _same(old, new):
            return self.written(path)
        if wrapped := _wrapped(self.written(path), old, new):
            return _changed(wrapped, new, self.line_before(path))
        is_alike = isinstance(new, dict | list) and isinstance(old, type(new))
        if is_alike and (old or self.comments(self.span(path))):
            return self.entries(path, old, new)
        return None

    def fresh(self, path: Path, new: Any) -> str:
        return _in_quotes_of(self.written(path), _fresh(new, self.line_before(path)))

    def entries(self, path: Path, old: Any, new: Any) -> str:
        brackets, was = self.brackets(path, old), _partners(old, new)
        kept = set(was.values())
        gone = [step for step in brackets.entries if step not in kept]
        host, guests = _moved_inward(new, was, gone)
        left = brackets.without(
            {
                step: [] if step in guests else self.comments(brackets.extents[step], old, step)
                for step in gone
            }
        )
        line = self.line_before(path)
        entries = []
        for step, old_step in was.items():
            if old_step is not None:
                entry = left.entries[old_step]
                entries.append(self.entry((*path, old_step), entry, old[old_step], step, new[step]))
                continue
            space = brackets.separator
            key = f"{_plain(step)}: " if isinstance(step, str) else ""
            start = indent_of(space if "\n" in space else line) + key
            if step == host:
                body = _changed(_in_a_list(brackets, guests, indent_of(start)), new[step], start)
            else:
                body = _fresh(new[step], start)
            entries.append(Entry(key + body, space))
        return left.joined(_spaced(entries, list(was.values()), left, brackets))

    def entry(self, path: Path, entry: Entry, old: Any, step: Step, new: Any) -> Entry:
        key = entry.body.removesuffix(self.written(path))
        if isinstance(step, str) and step != path[-1]:
            inside = self.comments(range(self.parsed.keys[path], self.parsed.values[path]))
            key = f"{_in_quotes_of(key.partition(':')[0].strip(), _plain(step))}: "
            entry = entry.with_comments(inside)
        body = self.value(path, old, new)
        if body is None:
            body = self.fresh(path, new)
            entry = entry.with_comments([*self.comments(self.span(path)), *_comment_keys(old)])
        return replace(entry, body=key + body)

    def brackets(self, path: Path, old: Any) -> Brackets:
        bodies: dict[Step, range] = {}
        for step in old if isinstance(old, dict) else range(len(old)):
            span = self.span((*path, step))
            bodies[step] = range(self.parsed.keys.get((*path, step), span.start), span.stop)
        return Brackets.cut(self.text, self.span(path), bodies)

    def comments(self, span: range, holder: Any = None, step: Step | None = None) -> list[str]:
        """Those in a part of the text, and in the `comment` keys of the entry that it is."""
        found = [comment for at, comment in self.parsed.comments.items() if at in span]
        earlier = [{"comment": it} for at, it in self.parsed.overwritten.items() if at in span]
        own = {} if step is None else {str(step): holder[step]}
        return [*found, *_comment_keys([earlier, own])]


def _comment_keys(value: Any) -> Iterator[str]:
    """A `comment` key cannot outlive its object, so its words become comments of the other kind."""
    if isinstance(value, list):
        for item in value:
            yield from _comment_keys(item)
    elif isinstance(value, dict):
        for key, entry in value.items():
            if fold_key(key) == "comment":
                words = entry if isinstance(entry, str) else _plain(entry)
                yield from (f"// {line}" for line in words.splitlines())
            else:
                yield from _comment_keys(entry)


def _partners(old: Any, new: Any) -> dict[Step, Step | None]:
    """For each entry of the new value, the entry of the old one that it was, if any."""
    if isinstance(new, list):
        return dict(enumerate(partners(old, new, json.dumps)))
    was: dict[Step, Step | None] = {key: key if key in old else None for key in new}
    for before, key in zip(old, new, strict=False):
        is_alike = isinstance(old[before], dict) and isinstance(new[key], dict)
        if before not in new and key not in old and (is_alike or _same(old[before], new[key])):
            was[key] = before  # it was renamed
    return was


def _spaced(
    entries: list[Entry], was: Sequence[Step | None], left: Brackets, before: Brackets
) -> list[Entry]:
    """White space belongs to a place in the brackets, and not to the entry that stands there."""
    spaces = [entry.space for entry in left.entries.values()]
    if None not in was:
        return [entry.in_place_of(space) for entry, space in zip(entries, spaces, strict=True)]
    first_step = next(iter(left.entries), None)
    spaced = [
        entry.in_place_of(before.separator) if step == first_step else entry
        for entry, step in zip(entries, was, strict=True)
    ]
    first_space = next((entry.space for entry in (left.entries or before.entries).values()), "")
    return [entries[0].in_place_of(first_space), *spaced[1:]]


def _wrapped(written: str, old: Any, new: Any) -> str | None:
    """The old text in brackets, if its value has become a part of the new one."""
    if isinstance(new, list):
        is_first_of_several = isinstance(old, dict) and any(isinstance(it, dict) for it in new)
        if is_first_of_several or any(_same(old, item) for item in new):
            return f"[{written}]"
    elif isinstance(new, dict):
        for key, entry in new.items():
            if _same(old, entry):
                return f"{{{_plain(key)}: {written}}}"
    return None


def _moved_inward(
    new: Any, was: dict[Step, Step | None], gone: list[Step]
) -> tuple[Step | None, list[Step]]:
    """A new list, and the keys that have moved into it, as a question's do into a panel."""
    for key in (key for key, before in was.items() if before is None and isinstance(key, str)):
        objects = (
            [it for it in new[key] if isinstance(it, dict)] if isinstance(new[key], list) else []
        )
        if guests := [step for step in gone if any(step in it for it in objects)]:
            return key, guests
    return None, []


def _in_a_list(brackets: Brackets, steps: list[Step], indent: str) -> str:
    """The text of a list of one object, which has these entries."""
    is_tall = "\n" in brackets.separator
    entries = [replace(brackets.entries[step], space=brackets.separator) for step in steps]
    if not is_tall:
        entries[0] = entries[0].in_place_of("")
    inner = Brackets("{", {}, {}, "}", has_last_comma=False).joined(entries)
    if not is_tall:
        return f"[{inner}]"
    lines = inner.removesuffix("}").rstrip("\n").replace("\n", "\n    ")
    return f"[\n{indent}  {lines}\n{indent}  }}\n{indent}]"


def _changed(text: str, new: Any, line: str) -> str:
    """A piece of text that is to follow `line`, with a new value."""
    indent = indent_of(line)
    return _Writer(indent + text, syntax.parse(indent + text)).whole(new).removeprefix(indent)


def _same(old: Any, new: Any) -> bool:
    """Unlike `==`, this tells 1 from true."""
    return bool(old == new) and json.dumps(old) == json.dumps(new)


def _plain(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _fresh(value: Any, line: str) -> str:
    """A value that has no text yet, to follow `line`."""
    if len(line + _plain(value)) < _WIDTH:
        return _plain(value)
    return board_text(value).rstrip().replace("\n", f"\n{indent_of(line)}")


def _in_quotes_of(old: str, new: str) -> str:
    """A string in the quotation marks of the one that it replaces, if it holds none itself."""
    is_simple = new.startswith('"') and set(new[1:-1]).isdisjoint("\\'‘’“”„«»″")
    if is_simple and old[:1] + old[-1:] in ("''", "‘’", "“”"):
        return old[0] + new[1:-1] + old[-1]
    return new
