"""`expect`: what the author believes, and how a ruling is held against it."""

import math
from collections.abc import Callable
from typing import Any

from clixdraw.errors import Fault
from clixdraw.games.question import AnyAsk, Fact
from clixdraw.parsing import fields
from clixdraw.parsing.document import Node, as_list, fold_key, is_ignored
from clixdraw.parsing.notation import GridNotation, Notation
from clixdraw.record import Record
from clixdraw.ruling import Ruling
from clixdraw.wording import fold, fold_word, quoted, suggestion

_TOLERANCE = 0.001
_TRACING_ERROR = 0.005


class _Expectation(Record):
    key: str
    node: Node
    holds: Callable[[Any], bool]

    def faults(self, ruling: Ruling) -> list[Fault]:
        got = _ruled(self.key, ruling)
        if self.holds(got):
            return []
        why = f". {ruling.text}" if self.key in ("verdict", "reason") else ""
        message = f"expected {quoted(self.node.value)}, but the ruling has {quoted(got)}{why}"
        return [self.node.locate(message)]


def _ruled(key: str, ruling: Ruling) -> Any:
    match key:
        case "verdict":
            return ruling.verdict
        case "reason":
            return [reason.code for reason in ruling.reasons]
        case "note":
            return [note.code for note in ruling.notes]
    return ruling.facts.get(key)


def read_expect(node: Node, ask: AnyAsk, names: Notation) -> Callable[[Ruling], list[Fault]]:
    """A function that says how a ruling differs from what is expected."""
    known = ["verdict", "reason", "note", *ask.facts]
    spelt = {fold_key(key): key for key in known}
    expected = []
    for written, entry in _entries(node):
        key = spelt.get(fold_key(written))
        if key is None:
            hint = suggestion(written, known)
            entry.fault(f"{quoted(written)} is not a fact of this question. {hint}", at_key=True)
            continue
        try:
            expected.append(_Expectation(key, entry, _test(key, entry.value, ask, names)))
        except ValueError as error:
            entry.fault(str(error))
    return lambda ruling: [fault for each in expected for fault in each.faults(ruling)]


def _entries(node: Node) -> list[tuple[str, Node]]:
    """A word alone is the verdict."""
    if isinstance(node.value, dict):
        return list(node.entries())
    return [("verdict", node)] if node.given else []


def _test(key: str, want: Any, ask: AnyAsk, names: Notation) -> Callable[[Any], bool]:
    if want is None:
        return lambda got: got is None or (key in ("reason", "note") and not got)
    if key == "verdict":
        if not ask.verdicts:
            raise ValueError('this question has no verdict. Expect its facts, as in {"count": 8}')
        word = fields.read_word(want, "a verdict of this question", ask.verdicts)
        return lambda got: bool(got == word)
    if key in ("reason", "note"):
        codes = {fold_word(fields.read_name(code)) for code in as_list(want)}
        return lambda got: codes <= set(map(fold_word, got))
    kind = ask.facts[key]
    wanted = _plain(kind, want, names)
    if kind is Fact.ESTIMATE and isinstance(wanted, int | float):
        return lambda got: math.isclose(got, wanted, rel_tol=_TRACING_ERROR, abs_tol=_TOLERANCE)
    if kind is Fact.ENDS and isinstance(want, bool):
        return lambda got: bool(got) == want
    return lambda got: got is not None and _same(wanted, _plain(kind, got, names))


def _plain(kind: Fact, value: Any, names: Notation) -> Any:
    """One form for all the spellings of a value, expected or ruled."""
    match kind:
        case Fact.WORD:
            return fold_word(fields.read_name(value))
        case Fact.NAMES:
            return frozenset(fold(fields.read_text(name, 1000)) for name in as_list(value))
        case Fact.PATH:
            return [names.fact(place) for place in names.path(value)] if value else []
        case Fact.PLACES:
            return _places(value, names)
        case Fact.ENDS if not isinstance(value, bool):
            return frozenset(_places(end, names) for end in as_list(value))
        case Fact.PLACES_BY_NAME:
            return _places_by_name(value, names)
    return _value(value)


def _places(value: Any, names: Notation) -> Any:
    if not isinstance(names, GridNotation):
        return [names.fact(place) for place in names.places(value)]
    cells, edges = names.places_and_edges(value)
    return frozenset([*map(names.fact, cells), *map(str, edges)])


def _places_by_name(value: Any, names: Notation) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f'expected an object such as {{"blue": "A1"}}, not {quoted(value)}')
    return {
        fold(name): None if places is None else _places(places, names)
        for name, places in value.items()
        if not is_ignored(name)
    }


def _value(value: Any) -> Any:
    if isinstance(value, list):
        return [_value(item) for item in value]
    if isinstance(value, dict):
        return {fold(key): _value(item) for key, item in value.items() if not is_ignored(key)}
    if isinstance(value, str) and fold(value) in ("true", "false", "yes", "no"):
        return fields.read_flag(value)
    if value is None or isinstance(value, bool):
        return value
    return fields.read_number(value, -math.inf, math.inf)


def _same(want: Any, got: Any) -> bool:
    if isinstance(want, dict) and isinstance(got, dict):
        return all(_same(value, got.get(key)) for key, value in want.items())
    if isinstance(want, list) and isinstance(got, list):
        return len(want) == len(got) and all(map(_same, want, got))
    if isinstance(want, bool) or isinstance(got, bool):
        return want is got
    if isinstance(want, int | float) and isinstance(got, int | float):
        return abs(want - got) <= _TOLERANCE + 1e-9
    return bool(want == got)
