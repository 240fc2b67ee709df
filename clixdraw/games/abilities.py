"""Abilities that clixdraw does not model. They are kept, and named in rulings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Protocol

from clixdraw import limits
from clixdraw.games.base import KeyFault
from clixdraw.parsing import fields
from clixdraw.ruling import Remark
from clixdraw.wording import fold_word, listed, nearest, quoted

_NEAR_MISS = 0.8
"""How alike two names must be for one to be taken as a slip for the other."""


class Unmodelled(str):
    """The name, as its author wrote it, of an ability that no rule here reads."""


class HasAbilities(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def abilities(self) -> Sequence[str]: ...


def ability(known: Iterable[str], synonyms: Mapping[str, str] | None = None) -> fields.Reads:
    """Reads one of the `known` abilities, or any other name but a near miss, as `Unmodelled`."""
    words = {str(word): word for word in known}
    spellings = {fold_word(text): word for text, word in {**words, **(synonyms or {})}.items()}

    def read(value: object, _: object) -> str:
        text = fields.read_text(value, limits.NAME_LENGTH)
        folded = fold_word(text)
        if folded in spellings:
            return spellings[folded]
        if not any(letter.isalpha() for letter in folded):
            raise ValueError(f"{quoted(value)} is not an ability. Give its name, as on the card")
        if meant := _meant(folded, spellings):
            raise ValueError(f"{quoted(text)} is not an ability. Did you mean {quoted(meant)}?")
        return Unmodelled(text)

    return fields.Reads(read, {"anyOf": [{"enum": list(words)}, fields.TEXT]})


def _meant(folded: str, spellings: Mapping[str, str]) -> str | None:
    for spelling, word in spellings.items():
        if sorted(spelling) == sorted(folded):  # letters swapped, which a short name scores low on
            return word
    close = nearest(folded, spellings, _NEAR_MISS)
    return spellings[close] if close else None


def unmodelled(figure: HasAbilities) -> list[str]:
    return [name for name in dict.fromkeys(figure.abilities) if isinstance(name, Unmodelled)]


def unmodelled_warnings(figures: Iterable[HasAbilities]) -> Iterator[KeyFault]:
    """For a game's `settle`."""
    for figure in figures:
        if names := unmodelled(figure):
            message = (
                f"clixdraw does not model {listed(map(quoted, names), 'or', most=6)}, "
                f"so rulings on {figure.name} take no account of {_it(names)}"
            )
            yield KeyFault(message, "abilities", figure.name, warning=True)


def unmodelled_notes(figures: Iterable[HasAbilities]) -> Iterator[Remark]:
    """For a ruling, given the figures that it is about."""
    for figure in figures:
        if names := unmodelled(figure):
            text = f"This ruling takes no account of {figure.name}’s {listed(names, 'or', most=6)}."
            yield Remark("unmodelled", None, text)


def _it(names: Sequence[str]) -> str:
    return "it" if len(names) == 1 else "them"
