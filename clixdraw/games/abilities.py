"""Abilities that clixdraw does not model. They are kept, and named in rulings."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from clixdraw import limits
from clixdraw.games.base import KeyFault
from clixdraw.parsing import fields
from clixdraw.ruling import Remark
from clixdraw.wording import fold, fold_word, joined, listed, nearest, quoted

_NEAR_MISS = 0.8
"""How alike two names must be for one to be taken as a slip for the other."""


class Unmodelled(str):
    """The name, as its author wrote it, of an ability that no rule here reads."""


class HasAbilities(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def abilities(self) -> Sequence[str]: ...


class AbilityNames:
    """The abilities that one game knows, in every spelling."""

    def __init__(self, known: Iterable[str], synonyms: Mapping[str, str] | None = None) -> None:
        self.words = {str(word): word for word in known}
        spellings = {**self.words, **(synonyms or {})}
        self._spellings = {_folded(text): word for text, word in spellings.items()}

    @property
    def schema(self) -> dict[str, Any]:
        return {"anyOf": [{"enum": list(self.words)}, fields.TEXT]} if self.words else fields.TEXT

    def find(self, text: str) -> str | None:
        return self._spellings.get(_folded(text))

    def read(self, value: object) -> str:
        """A known ability, or any other name but a near miss, as `Unmodelled`."""
        text = fields.read_text(value, limits.TITLE_LENGTH)
        if is_title(text) or not self.words:
            return Unmodelled(text)
        if known := self.find(text):
            return known
        if not any(letter.isalpha() for letter in text):
            raise ValueError(f"{quoted(value)} is not an ability. Give its name, as on the card")
        if meant := _meant(_folded(text), self._spellings):
            raise ValueError(
                f"{quoted(text)} is not an ability. Did you mean {quoted(meant)}? "
                f"If it is a card's own, write {quoted(f'{text} (special)')}"
            )
        return Unmodelled(text)


def ability(known: Iterable[str], synonyms: Mapping[str, str] | None = None) -> fields.Reads:
    """The field type of one entry of `abilities`."""
    names = AbilityNames(known, synonyms)
    return fields.Reads(lambda value, _: names.read(value), names.schema, kind="text")


def is_title(text: str) -> bool:
    """Whether it is marked as a card's own, and so is no known ability, however like one."""
    return fold(text).endswith(("(trait)", "(special)"))


def _folded(text: str) -> str:
    """`S.H.I.E.L.D.` is `Shield`."""
    return fold_word(text).replace(".", "")


def _meant(folded: str, spellings: Mapping[str, str]) -> str | None:
    for spelling, word in spellings.items():
        if sorted(spelling) == sorted(folded):  # letters swapped, which a short name scores low on
            return word
    close = nearest(folded, spellings, _NEAR_MISS)
    return spellings[close] if close else None


def unmodelled(figure: HasAbilities) -> list[str]:
    return [name for name in dict.fromkeys(figure.abilities) if isinstance(name, Unmodelled)]


def unmodelled_warnings(
    figures: Iterable[HasAbilities], advice_on: Callable[[str], str] = lambda name: ""
) -> Iterator[KeyFault]:
    """For a game's `settle`."""
    for figure in figures:
        if names := unmodelled(figure):
            message = (
                f"clixdraw does not model {listed(map(quoted, names), 'or', most=6)}, "
                f"so rulings on {figure.name} take no account of {_it(names)}"
            )
            message = joined(". ", message, *map(advice_on, names[:6]))
            yield KeyFault(message, "abilities", figure.name, warning=True)


def unmodelled_notes(figures: Iterable[HasAbilities]) -> Iterator[Remark]:
    """For a ruling, given the figures that it is about."""
    for figure in figures:
        if names := unmodelled(figure):
            text = f"This ruling takes no account of {figure.name}’s {listed(names, 'or', most=6)}."
            yield Remark("unmodelled", None, text)


def _it(names: Sequence[str]) -> str:
    return "it" if len(names) == 1 else "them"
