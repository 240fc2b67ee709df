"""A parsed file, and a cursor into it that knows where it stands."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path as FilePath
from pathlib import PurePath
from typing import Any

from clixdraw import limits
from clixdraw.errors import BoardError, Fault
from clixdraw.parsing import syntax
from clixdraw.parsing.decoding import GUESSED, decode, json_text
from clixdraw.parsing.syntax import IGNORED_KEYS, UNREADABLE, Path
from clixdraw.record import MutableRecord, Record, field, replace
from clixdraw.wording import fold_word, printable, quoted

_SYNONYMS = {
    "colour": "color",
    "colours": "colors",
    "defence": "defense",
    "defencebonus": "defensebonus",
    "defencedice": "defensedice",
    "comments": "comment",
}
_MOST_FAULTS = 200
_LIST_LIMITS = {"panels": limits.PANELS, "figures": limits.FIGURES, "marks": limits.MARKS}
_SURROGATE = re.compile("[\ud800-\udfff]")


def fold_key(key: str) -> str:
    folded = fold_word(key)
    return _SYNONYMS.get(folded, folded)


def is_ignored(key: str) -> bool:
    return fold_key(key) in IGNORED_KEYS


def value_of(holder: Mapping[str, Any], key: str) -> Any:
    """The value under a key, in whatever spelling `holder` has it."""
    return next((value for own, value in holder.items() if fold_key(own) == fold_key(key)), None)


def without(holder: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    """A copy that lacks these keys, however they are spelt."""
    dropped = {fold_key(key) for key in keys}
    return {key: value for key, value in holder.items() if fold_key(key) not in dropped}


def uncommented(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: uncommented(item) for key, item in value.items() if not is_ignored(key)}
    return [uncommented(item) for item in value] if isinstance(value, list) else value


def as_list(value: Any) -> list[Any]:
    """One item may stand for a list of one."""
    return value if isinstance(value, list) else [value]


class Report(MutableRecord):
    """Every fault and warning found in a board and the files it refers to, each once."""

    faults: dict[Fault, None] = field(default_factory=dict)
    warnings: dict[Fault, None] = field(default_factory=dict)
    count: int = 0
    """Faults so far, repeats and silent ones included: a step is sound if this did not rise."""

    def add(self, fault: Fault) -> None:
        self.count += 1
        self.faults[fault] = None
        if len(self.faults) >= _MOST_FAULTS:
            enough = Fault(f"stopped looking after {_MOST_FAULTS} faults", fault.file)
            raise BoardError([*self.faults, enough])

    def raise_faults(self) -> None:
        if self.faults:
            raise BoardError(sorted(self.faults, key=lambda f: (f.file, f.line or 0)))


class Document(MutableRecord, eq=False):
    name: str
    folder: FilePath
    """Where the files that it names are looked for."""
    report: Report
    text: str | None = None
    parsed: syntax.Parsed | None = None
    """Kept only for text that is not plain JSON."""
    is_in_a_picture: bool = False
    """If so, it may name no file: a picture has its own inside it, and may be a stranger's."""

    def offset(self, path: Path, *, at_key: bool) -> int | None:
        if self.parsed:
            return self.parsed.find(path, at_key=at_key)
        return None if self.text is None else syntax.find_strict(self.text, path, at_key=at_key)

    def fault(self, message: str, path: Path = (), offset: int | None = None) -> Fault:
        steps = (f"[{step}]" if isinstance(step, int) else f".{step[:80]}" for step in path)
        where = printable("".join(steps).removeprefix("."))
        if offset is None or self.text is None:
            return Fault(message, self.name, where, keys=path)
        line = self.text.count("\n", 0, offset) + 1
        column = offset - self.text.rfind("\n", 0, offset)
        return Fault(message, self.name, where, line, column, path)


class Node(Record):
    """A value in a document. A missing one is `None`, and stands where its parent does."""

    value: Any
    document: Document
    path: Path = ()
    is_null: bool = False
    """Whether the file has this entry as `null`, rather than not at all."""
    subject: str = ""
    """What the value belongs to, where its path alone would not tell the author."""

    def __getitem__(self, step: str | int) -> "Node":
        """The entry under a key, in whatever spelling the file has it, or at an index."""
        value = self.value
        if isinstance(step, int):
            if not isinstance(value, list):
                return self  # one item may stand for a list of one
            return self._child(step, value[step] if step < len(value) else None)
        if not isinstance(value, dict):
            return Node(None, self.document, self.path)
        if step not in value:
            step = next((key for key in value if fold_key(key) == fold_key(step)), step)
        return self._child(step, value.get(step))

    @property
    def given(self) -> bool:
        return self.value is not None

    def items(self) -> list["Node"]:
        """The entries of a list, or this value as a list of one."""
        if isinstance(self.value, list):
            return [self[index] for index in range(len(self.value))]
        return [self] if self.given else []

    def entries(self) -> Iterator[tuple[str, "Node"]]:
        """An object's keys and values, comments aside."""
        if isinstance(self.value, dict):
            yield from ((key, self[key]) for key in self.value if not is_ignored(key))

    def without(self, *keys: str) -> "Node":
        return Node(without(self.value, *keys), self.document, self.path)

    def afresh(self) -> "Node":
        """The same value with an empty report, to be read a second time."""
        return replace(self, document=replace(self.document, report=Report()))

    def is_within(self, other: "Node") -> bool:
        return self.document is other.document and self.path[: len(other.path)] == other.path

    def is_object(self, example: str) -> bool:
        """Whether this is an object; if not, that is reported."""
        if not isinstance(self.value, dict):
            self.fault(f"expected an object such as {example}, but found {quoted(self.value)}")
        return isinstance(self.value, dict)

    def locate(self, message: str, *, at_key: bool = False) -> Fault:
        offset = self.document.offset(self.path, at_key=at_key)
        message = f"for {self.subject}, {message}" if self.subject else message
        return self.document.fault(message, self.path, offset)

    def fault(self, message: str, *, at_key: bool = False) -> None:
        if self.value is UNREADABLE:
            self.document.report.count += 1
        else:
            self.document.report.add(self.locate(message, at_key=at_key))

    def warn(self, message: str) -> None:
        self.document.report.warnings[self.locate(message)] = None

    def _child(self, step: str | int, value: Any) -> "Node":
        is_null = value is None and isinstance(self.value, dict) and step in self.value
        return Node(value, self.document, (*self.path, step), is_null, self.subject)


def read_bytes(
    data: bytes, name: str, folder: FilePath, report: Report, most: int = limits.BOARD_BYTES
) -> Node:
    """A file's JSON. Raises BoardError if there is no telling what it holds."""
    if len(data) > most:
        message = f"this is {len(data):,} bytes long; the limit is {most // limits.MIB} MiB"
        raise BoardError(Fault(message, name))
    try:
        text = json_text(data)
        document, value = Document(name, folder, report, text), syntax.parse_strict(text)
    except ValueError:
        document, value = _read_loosely(data, name, folder, report)
    return Node(_plain(value, document, ()), document)


def _read_loosely(data: bytes, name: str, folder: FilePath, report: Report) -> tuple[Document, Any]:
    """For whatever is not plain JSON in Unicode."""
    try:
        text, guessed = decode(data)
    except ValueError as error:
        raise BoardError(Fault(str(error), name)) from None
    if guessed:
        report.warnings[Fault(f"the file {GUESSED}", name)] = None
    document = Document(name, folder, report, text)
    try:
        document.parsed = syntax.parse(text)
    except syntax.SyntaxFault as fault:
        raise BoardError(document.fault(fault.message, offset=fault.offset)) from None
    for minor in document.parsed.faults:
        report.add(document.fault(minor.message, offset=minor.offset))
    return document, document.parsed.value


def text_bytes(text: str, name: str) -> bytes:
    """Text as a file would hold it. Raises BoardError if no file could."""
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        document = Document(name, FilePath(), Report(), text)
        message = "this is half a character. Retype it"
        raise BoardError(document.fault(message, offset=error.start)) from None


def read_value(value: Mapping[str, Any], name: str, folder: FilePath, report: Report) -> Node:
    """A board that a program built, checked as a file would be."""
    document = Document(name, folder, report)
    return Node(_plain(value, document, ()), document)


def _plain(value: Any, document: Document, path: Path) -> Any:
    """A copy that holds JSON's types alone, and no deeper than the limit."""
    if isinstance(value, str | PurePath):
        text = str(value)
        if _SURROGATE.search(text):
            return _unreadable(f"{quoted(text)} holds half a character. Retype it", document, path)
        return text
    if isinstance(value, int) and abs(value) >= 10**limits.DIGITS:
        return _unreadable(f"a number may have at most {limits.DIGITS} digits", document, path)
    if value is None or value is UNREADABLE or isinstance(value, int | float):
        return value
    if len(path) >= limits.NESTING:
        message = f"brackets are nested more than {limits.NESTING} deep"
        raise BoardError(Node(value, document, path[:1]).locate(message))
    if isinstance(value, Mapping):
        return _plain_object(value, document, path)
    if isinstance(value, list | tuple):
        return _plain_list(value, document, path)
    return _unreadable(f"a {type(value).__name__} has no place in JSON", document, path)


def _plain_object(value: Mapping[Any, Any], document: Document, path: Path) -> dict[str, Any]:
    if len(value) > limits.KEYS:
        message = f"{len(value):,} keys in one object are too many; the limit is {limits.KEYS}"
        raise BoardError(Node(value, document, path).locate(message))
    plain = {}
    for written, entry in value.items():
        key = _SURROGATE.sub("\0", str(written))  # refused later, as a control character
        plain[key] = _plain(entry, document, (*path, key))
    return plain


def _plain_list(value: Sequence[Any], document: Document, path: Path) -> list[Any]:
    # No list of objects may be this long, so there is no need to look at each.
    if len(value) > limits.MAP_CELLS and isinstance(value[-1], dict):
        key = fold_key(str(path[-1])) if path else ""
        limit = _LIST_LIMITS.get(key, limits.MAP_CELLS)
        message = f"{len(value)} entries are too many; the limit is {limit}"
        raise BoardError(Node(value, document, path).locate(message))
    return [_plain(entry, document, (*path, index)) for index, entry in enumerate(value)]


def _unreadable(message: str, document: Document, path: Path) -> object:
    Node(None, document, path).fault(message)
    return UNREADABLE
