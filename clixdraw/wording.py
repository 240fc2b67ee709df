"""Small pieces of English that every sentence and message shares."""

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

_PLAIN = str.maketrans("’‘“”\u2010\u2011–—", "''\"\"----", "\u200b\u200c\u200d\u2060\ufeff\u00ad")


_LOOKALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅавекмнорстухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧαβεικνορτυχ",
    "ABEKMHOPCTYXIJSabekmhopctyxijsABEZHIKMNOPTYXabeikvoptux",
)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """One spelling for all the ways to type a name: case, Unicode form, quotes and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).casefold().split())


@lru_cache(maxsize=1024)
def fold_word(text: str) -> str:
    """As `fold`, for keys and fixed words, where `Leap/Climb` is `leap_climb` is `leapclimb`."""
    return re.sub(r"[\s_/-]", "", fold(text))


def fold_accents(text: str) -> str:
    """As `fold`, and `Zoë` is `zoe`."""
    apart = unicodedata.normalize("NFD", fold(text))
    return "".join(c for c in apart if not unicodedata.combining(c))


def count(number: float, noun: str, plural: str = "") -> str:
    """`1 square`, `2 squares`."""
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:g} {noun}"


def listed(things: Iterable[object], word: str = "and", most: int | None = None) -> str:
    """`A, B and C`; past `most` entries, `A, B and 3 more`."""
    names = [str(thing) for thing in things]
    if most is not None and len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else "".join(names)


def clauses(parts: Sequence[str], noun: str, most: int = 24) -> str:
    """`a; b; and 3 more figures`."""
    shown = list(parts[:most])
    if len(parts) > most:
        shown.append(f"and {count(len(parts) - most, f'more {noun}')}")
    return "; ".join(shown)


def joined(separator: str, *parts: str | None) -> str:
    """The parts that have something to say."""
    return separator.join(part for part in parts if part)


def one_line(text: str) -> str:
    return " ".join(text.split())


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """A user's words, with a full stop if they have no ending of their own."""
    return text if not text or text[-1] in ".?!…。？！" else f"{text}."  # noqa: RUF001


def paragraph(*parts: str) -> str:
    """Each part that has something to say, as a sentence."""
    return " ".join(f"{capital(part)}." for part in parts if part)


def quoted(value: object) -> str:
    """A user's value as they would have typed it, cut to fit on a line."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return printable(text if len(text) <= 90 else f"{text[:80]}...")


def printable(text: str) -> str:
    """The text on one line, with anything that could steer a terminal spelt out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_fold = {fold(name): name for name in known}
    if fold(word) in by_fold:
        return by_fold[fold(word)]
    import difflib

    close = difflib.get_close_matches(fold(word[:100]), by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The nearest right word or, failing that, the choices."""
    if hint := false_letter(word):
        return hint
    choices = list(known)
    if not word.isdigit() and (close := nearest(word, choices)):
        return f"Did you mean {quoted(close)}?"
    if not choices:
        return "There are none to choose from."
    return f"Choose from {listed(map(quoted, choices), 'or', most=24)}."


def false_letter(word: str) -> str:
    """Says so, if a word is plain but for Cyrillic or Greek letters that look like Latin ones."""
    if word.isascii() or not word.translate(_LOOKALIKES).isascii():
        return ""
    letter = next(letter for letter in word if not letter.isascii())
    script = unicodedata.name(letter).split()[0].capitalize()
    return (
        f"Its {letter} is a {script} letter (U+{ord(letter):04X}), which only looks like the Latin "
        f"{letter.translate(_LOOKALIKES)}. Retype it with a Latin keyboard."
    )
