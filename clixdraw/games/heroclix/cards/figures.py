"""Printed cards as a board's figures."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from clixdraw import limits
from clixdraw.games.heroclix.cards import symbols
from clixdraw.games.heroclix.cards.grants import granted, title_of
from clixdraw.games.heroclix.cards.records import SLOTS, Printed, Slot, Text
from clixdraw.games.heroclix.cards.symbols import tidy, unmodelled
from clixdraw.games.heroclix.improved_names import improved
from clixdraw.games.heroclix.teams import team_named
from clixdraw.games.importing import Card, CardError, Cards, few_warnings
from clixdraw.games.squares.bases import require_base_size
from clixdraw.parsing.notation import read_size
from clixdraw.wording import fold, fold_accents, fold_word, quoted

_ID_LENGTH = 24


def as_figures(title: str, printed: Sequence[Printed], warnings: Sequence[str] = ()) -> Cards:
    _require_few_names(printed)
    names = _unique_names(printed)
    cards = [_Figure(card, name).card() for card, name in zip(printed, names, strict=True)]
    own = [warning for card in cards for warning in card.warnings]
    return Cards(tidy(title, limits.TITLE_LENGTH), cards, few_warnings([*warnings, *own]))


def is_number(value: str) -> bool:
    return re.fullmatch("[0-9]{1,2}", value) is not None


def has_values(click: Sequence[Slot]) -> bool:
    """A KO click has none, and nor has one of a second dial that is woven into the first."""
    return any(is_number(slot.value) for slot in click)


def _require_few_names(cards: Iterable[Printed]) -> None:
    """Each is compared with every known ability, which takes time."""
    names: set[object] = set()
    for card in cards:
        names.update(card.symbols, card.improved, card.teams, card.texts, *card.clicks)
        if len(names) > limits.CARD_NAMES:
            message = f"these cards name more than {limits.CARD_NAMES:,} different abilities"
            raise CardError(f"{message}. Keep just the cards that you need", *card.place)


def _unique_names(cards: Iterable[Printed]) -> Iterator[str]:
    """A name that is taken gets the card's id and, if that is not enough, a number."""
    seen: Counter[str] = Counter()
    for card in cards:
        name = stem = tidy(card.name, limits.NAME_LENGTH) or "Unnamed"
        if seen[fold_accents(name)]:
            tag = f" ({tidy(card.ids[0], _ID_LENGTH)})" if card.ids else ""
            name = stem = tidy(name, limits.NAME_LENGTH - len(tag) - len(" 99999")) + tag
        while seen[fold_accents(name)]:
            seen[fold_accents(stem)] += 1
            name = f"{stem} {seen[fold_accents(stem)]}"
        seen[fold_accents(name)] += 1
        yield name


class _Figure:
    def __init__(self, printed: Printed, name: str) -> None:
        self.printed = printed
        self.name = name
        self.warnings = list(printed.warnings)
        self._require_few(printed.clicks, "clicks")
        self._require_few(printed.texts, "traits and special powers")
        self.grants = {text: granted(text, printed.name) for text in printed.texts}
        self.on_dial: set[Text] = set()

    def card(self) -> Card:
        printed = self.printed
        dial = [self._click(click) for click in printed.clicks]
        sizes = (symbols.SIZES.get(fold_word(symbol)) for symbol in printed.symbols)
        size = next(filter(None, sizes), None)
        keywords = (tidy(keyword, limits.NAME_LENGTH) for keyword in printed.keywords)
        keys = {
            "name": self.name,
            "base": self._base(size),
            "size": size,
            "points": self._number("points", printed.points, digits=4),
            "range": self._number("range", printed.range),
            "targets": self._number("targets", printed.targets) or None,
            "keywords": self._listed(keywords, "keywords"),
            "abilities": self._listed([*self._standing(), *self._written()], "abilities"),
            "click": printed.click if printed.click > 1 else None,
            "dial": dial,
        }
        warnings = [f"{quoted(self.name)} {warning}" for warning in dict.fromkeys(self.warnings)]
        return Card(printed.ids, _given(keys), warnings)

    def _click(self, click: Sequence[Slot]) -> dict[str, Any]:
        keys: dict[str, Any] = {}
        abilities: list[str] = []
        for name, slot in zip(SLOTS, click, strict=True):
            if is_number(slot.value) or slot.value == ".":
                keys[name] = int(slot.value.replace(".", "0"))
            elif slot.value:
                abilities.append(self._unknown(f"{name.title()} value {slot.value}"))
            if slot.power:
                power = symbols.POWERS.get(fold_word(slot.power))
                abilities.append(power or self._unknown(slot.power))
            if slot.special is not None:
                abilities += self._special(name, slot.special)
        return _given({**keys, "abilities": self._listed(abilities, "abilities on one click")})

    def _special(self, slot: str, title: str) -> list[str]:
        named = [text for text in self.grants if title and fold(text.title) == fold(title)]
        if title:
            texts = [text for text in named if text.slot == slot] or named
        else:
            texts = [text for text in self.grants if text.slot == slot]
        if not texts:
            self.warnings.append(f"has a special {slot} power on its dial, but no text for it")
            return [title_of(Text(slot, title, ""))]
        self.on_dial.update(texts)
        return [ability for text in texts for ability in self.grants[text]]

    def _standing(self) -> Iterator[str]:
        """What its symbols, its Improved abilities and its teams give."""
        for symbol in self.printed.symbols:
            if fold_word(symbol) in symbols.SYMBOLS:
                yield from symbols.SYMBOLS[fold_word(symbol)]
            elif fold_word(symbol) not in symbols.SIZES:
                yield self._unknown(f"Symbol {symbol}")
        for kind, words in self.printed.improved:
            yield str(improved(kind, words) or unmodelled(f"Improved {kind}: {words}"))
        for team in self.printed.teams:
            if fold_word(team) not in ("", "noaffiliation", "none"):
                yield team_named(team) or unmodelled(team)

    def _written(self) -> Iterator[str]:
        """What its traits give, and the title of any special power that no click shows."""
        for text, abilities in self.grants.items():
            if text.slot is None:
                yield from abilities
            elif text not in self.on_dial:
                title = title_of(text)
                self.warnings.append(f"shows {quoted(title)} on no click, so it grants nothing")
                yield title

    def _base(self, size: str | None) -> str:
        try:
            sides = read_size(self.printed.base, "2x2")
            require_base_size(*sides)
        except ValueError:
            if size == "colossal" or self.printed.base:
                why = "is colossal, but has" if size == "colossal" else "has"
                self.warnings.append(f'{why} no base in this file. Correct its "base" of 1x1')
            return "1x1"
        return "x".join(map(str, sides))

    def _number(self, key: str, text: str, digits: int = 2) -> int | None:
        """Of several, as in `100/60`, the first."""
        if number := re.match(rf"\s*([0-9]{{1,{digits}}})(?![0-9])", text):
            return int(number[1])
        if text.strip():
            self.warnings.append(f"has {quoted(text)} for its {key}. Add a number yourself")
        return None

    def _unknown(self, words: str) -> str:
        name = unmodelled(words, "special")
        self.warnings.append(f"has {quoted(name)}, which is not understood, and is kept by name")
        return name

    def _listed(self, words: Iterable[str], noun: str) -> list[str] | None:
        distinct = list(dict.fromkeys(filter(None, words)))
        self._require_few(distinct, noun)
        return distinct or None

    def _require_few(self, things: Sequence[object], noun: str) -> None:
        if len(things) > limits.NUMBER:
            message = f"{quoted(self.name)} has {len(things):,} {noun}"
            raise CardError(
                f"{message}; the limit is {limits.NUMBER}. Take some out", *self.printed.place
            )


def _given(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value is not None}
