"""What the words of a legend's entry say: terrain, a figure, or a place that matters."""

import re
from collections.abc import Sequence
from typing import Any

from clixdraw import limits
from clixdraw.loading.grids import figure_words
from clixdraw.loading.grids.terrain_words import Terrain, names_terrain, take_terrain
from clixdraw.loading.grids.words import MINE, NOT, THEIRS, Words, any_among
from clixdraw.record import Record, field
from clixdraw.wording import capital, fold, one_line, printable

_PEOPLE = "enemy enemies opponent foe rival ally allies teammate"
_NO_NAMES = "figure fig character guy piece model one mine his her him their them your"
_OWNERS = re.compile(
    r"^(?:(?:an?|the|one of|my|our|own|his|her|their|your|friendly|allied|opposing|hostile|enemy"
    r"|(?:red|blue) team|(?:enemy|opponent|opp|other (?:player|guy))(?:'s|s'|s)?)\s+)+",
    re.IGNORECASE,
)
_END_OF_SUBJECT = re.compile(
    r"[,;(!?]|(?<!\b[DdMm]r)(?<!\b[Mm]s)\.(?: |$)|\s[-–—]\s"
    r"|(?:^|\s)(?:on|in|at|with|w/|who|which|that|and|but|next|beside|behind|adjacent|from|near"
    r"|standing|hiding|sitting|trying|using|holding|carrying|without|has|have|can|is|not|no|to"
    r"|he|she|we|you|I'm|I(?= [a-z]))(?:\s|$)"
)
_STANDING = r"\b(?:on|in|inside|atop|at)\s+(?:[\w-]+[ =:]*){1,4}"
_A_PLACE = re.compile(r"(?:(?:the|my|his|her) )?(?:where|destination|path|route|target square)\b")
_LONGEST_NAME = limits.NAME_LENGTH - 10


class Character(Record):
    name: str
    """Empty if the words give none."""
    team: str | None = None
    base: tuple[int, int] | None = None
    keys: dict[str, Any] = field(default_factory=dict)
    stands_on: Terrain | None = None


class Place(Record):
    words: str


Meaning = Terrain | Character | Place


class Understood(Record):
    meaning: Meaning
    unread: tuple[str, ...] = ()
    """The words that could matter, and that the meaning leaves out."""


def understand(entry: str, remarks: Sequence[str] = ()) -> Understood:
    """`remarks` are whatever else the post says of the same sign."""
    entry = entry.replace("’", "'")
    if _A_PLACE.match(fold(entry)):
        return Understood(Place(printable(capital(entry))[: limits.TITLE_LENGTH]), tuple(remarks))
    text = "; ".join([entry, *remarks]).replace("’", "'")
    words = Words(text)
    if _is_terrain(entry):
        return Understood(take_terrain(words), words.unread())
    return _character(words)


def _is_terrain(entry: str) -> bool:
    subject = _END_OF_SUBJECT.split(re.sub(f"^{NOT}", "", entry))[0]
    has_owner = _team(fold(subject), fold(entry)) is not None
    if any_among(fold(subject).split()[-1:], _PEOPLE):  # as `grounded enemy` is
        return False
    without_size = Words(subject)
    figure_words.take_base(without_size)
    if names_terrain(without_size.left, has_owner=has_owner):
        return True
    # `crates (blocking)` is terrain, but `Batman (hindering)` stands on it.
    aside = re.search(r"[(,]\s*([^(),]+)\)?$", entry)
    if aside is None or has_owner or not names_terrain(aside[1], has_owner=True):
        return False
    return subject.islower() or names_terrain(f"{subject} {aside[1]}", has_owner=True)


def _character(words: Words) -> Understood:
    subject = _END_OF_SUBJECT.split(words.text)[0]
    team = _team(fold(subject), fold(words.text))
    base, values = figure_words.take_base(words), figure_words.take_values(words)
    # A size or a value may stand in the midst of the name.
    pairs = zip(subject, words.left, strict=False)
    name = _name("".join(own if own == left else " " for own, left in pairs))
    words.cross_off(0, len(subject))
    stands_on = _footing(words, name)
    described, listed = figure_words.described_in(name), figure_words.take_abilities(words)
    keys = {**values, **described, **listed}
    if abilities := [*described.get("abilities", ()), *listed.get("abilities", ())]:
        keys["abilities"] = list(dict.fromkeys(abilities))
    unread = (*_doubtful_words(name), *words.unread())
    if len(name) > _LONGEST_NAME:
        unread = (name[_LONGEST_NAME:], *unread)
    shown = capital(printable(name))[:_LONGEST_NAME].strip()
    return Understood(Character(shown, team, base, keys, stands_on), unread)


def _doubtful_words(name: str) -> list[str]:
    """Those that may be more than part of a name, as in `Poison Ivy` and `rooftop sniper`."""
    rest = [word for word in name.split() if not figure_words.described_in(word)]
    power = figure_words.mention_in(" ".join(rest))
    small = [word for word in rest if word.islower() and word != "elevated"]
    terrain = [word for word in small if take_terrain(Words(word)) != Terrain()]
    sizes = [word for word in rest if "size" in figure_words.described_in(word.lower())]
    return [*([power] if power else []), *terrain, *sizes]


def _footing(words: Words, name: str) -> Terrain | None:
    """From `on the roof`, from an aside such as `(hindering)`, and from `elevated` in a name."""
    words.take(f"{NOT}(?:hindering|elevated|water|smoke)(?: terrain)?")
    said = [word for word in name.split() if word == "elevated"]
    spans = [match.span() for match in re.finditer(_STANDING, words.left, re.IGNORECASE)]
    spans += [match.span() for match in re.finditer(r"(?<=[(,;])[^(),;.]+", words.left)]
    for start, end in spans:
        phrase = re.split(r"\b(?:with|and|but|who|next|behind|near)\b", words.left[start:end])[0]
        ground = re.sub(r"^\s*(?:on|in|inside|atop|at)\b", "", phrase)
        is_a_power = figure_words.mention_in(ground) and ground == phrase
        if names_terrain(ground, has_owner=True) and not is_a_power:
            said.append(ground)
            words.cross_off(start, start + len(phrase))
    if not said:
        return None
    under = Words(", ".join(said))
    terrain = take_terrain(under)
    # What cannot be under a figure, or was not understood, is put back among the unread words.
    words.left += "".join(f"; {part}" for part in (said if terrain.edge else under.unread()))
    return None if terrain.edge or terrain == Terrain() else terrain


def _team(subject: str, text: str) -> str | None:
    """`my opponent's Hulk` and `Hulk (enemy)` are red. `my Hulk, next to the enemy` is not."""
    asides = re.findall(
        r"(?:[(,;]|\s-\s)\s*(?:on )?(?:(?:an?|the|my) )?"
        r"([\w']+)(?: team| side| figure)?\s*(?=[),;]|$)",
        text,
    )
    words = {word.removesuffix("'s") for word in (*re.findall(r"[\w']+", subject), *asides)}
    if (
        any_among(words, THEIRS)
        or "red" in asides
        or re.search(r"\b(?:red team|other player|other guy's|bad guy)", subject)
    ):
        return "red"
    if any_among(words, MINE) or "blue" in asides or "blue team" in subject:
        return "blue"
    return "blue" if re.search(r"\bon my (?:team|side)\b", text) else None


def _name(subject: str) -> str:
    name = _OWNERS.sub("", one_line(subject)).strip("\"'“”")
    return "" if any_among([fold(name)], _NO_NAMES) else name
