"""Improved Movement and Improved Targeting, in the words of a card."""

import re
from collections.abc import Iterator
from typing import Any

from clixdraw.games.abilities import Unmodelled
from clixdraw.games.heroclix.abilities import Ability
from clixdraw.wording import fold_word, nearest, quoted

_HEADING = re.compile(
    r"(?:improved[ _-]?(movement|targeting)\b[ :-]*|(move|target|im|it) ?:)(\s*\w.*)", re.IGNORECASE
)
_KINDS = {"movement": "move", "targeting": "target"}
_ABILITIES = {fold_word(ability): ability for ability in Ability if ":" in ability}
_FILLER = re.compile(r"\b(?:ignores?|terrain)\b|\bmove(?=[ _]through)", re.IGNORECASE)
_LONG_FORMS = {
    "blockinganddestroysblockingasthecharactermovesthroughit": "destroyblocking",
    "maymakearangedcombatattackwhileadjacenttoanopposingcharacter": "adjacent",
}


def improved(kind: str, words: str) -> Ability | None:
    """The ability that is meant by, say, `Movement` and `Ignores Elevated Terrain`."""
    key = _folded(words)
    return _ABILITIES.get(f"{_KINDS[kind.lower()]}:{_LONG_FORMS.get(key, key)}")


def read_improved(text: str) -> tuple[str, ...]:
    """All that `Improved Targeting: Hindering, Elevated` gives. Nothing, for any other text."""
    if heading := _heading(text):
        kind, rest = heading
        return tuple(_read_one(kind, words) for words in _items(kind, rest))
    return ()


def with_headings_repeated(entries: list[Any]) -> list[Any]:
    """A list that was split at its commas has `Elevated` apart from its `Improved Targeting:`."""
    kind, whole = "", []
    for entry in entries:
        text = entry.strip() if isinstance(entry, str) else ""
        if kind and improved(kind, text):
            whole.append(f"Improved {kind}: {text}")
        else:
            kind, _ = _heading(text) or ("", "")
            whole.append(entry)
    return whole


def _heading(text: str) -> tuple[str, str] | None:
    """`Movement` or `Targeting`, and the words that follow."""
    found = _HEADING.fullmatch(text)
    if found is None:
        return None
    is_movement = (found[1] or found[2]).lower() in ("movement", "move", "im")
    return "Movement" if is_movement else "Targeting", found[3]


def _items(kind: str, text: str) -> Iterator[str]:
    for part in re.split("[,;/&+.]", text):
        # One long name has an "and" of its own.
        items = [part] if improved(kind, part) else re.split(r"(?i)\band\b", part)
        yield from filter(None, map(str.strip, items))


def _read_one(kind: str, words: str) -> str:
    if ability := improved(kind, words):
        return ability
    prefix = f"{_KINDS[kind.lower()]}:"
    known = [it.removeprefix(prefix) for it in _ABILITIES.values() if it.startswith(prefix)]
    if meant := nearest(_folded(words), known, 0.8):
        raise ValueError(
            f"{quoted(words)} is not a kind of Improved {kind}. Did you mean {quoted(meant)}?"
        )
    return Unmodelled(f"Improved {kind}: {words}")


def _folded(words: str) -> str:
    return fold_word(_FILLER.sub("", words))
