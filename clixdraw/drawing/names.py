"""Short forms of figures' names, for bases too small for the whole."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from clixdraw.geometry.cells import column_name
from clixdraw.record import MutableRecord, Record, field

_NUMBERED = re.compile(r"(.*[^\W\d_])[ #_-]*(\d{1,3})")


class Numbered(Record):
    """A name such as `Thug 2`. The number is empty if it has none."""

    family: str
    number: str


def numbered(name: str) -> Numbered:
    match = _NUMBERED.fullmatch(name)
    return Numbered(match[1], match[2]) if match else Numbered(name, "")


class Names(MutableRecord):
    """How each name on a page is written. Those of one family are all written alike."""

    short: dict[str, str] = field(default_factory=dict)
    always_short: set[str] = field(default_factory=set)
    always_whole: set[str] = field(default_factory=set)


def families(names: Iterable[str]) -> dict[str, list[str]]:
    """The names, gathered by what they are without their numbers."""
    found: dict[str, list[str]] = {}
    for name in dict.fromkeys(names):
        found.setdefault(numbered(name).family, []).append(name)
    return found


def short_names(names: Iterable[str]) -> dict[str, str]:
    """A different few letters for each name. None looks like a square's, as `B2` would."""
    gathered = families(names)
    # A name of a letter or two is its own short form, so no other may take it.
    short = {name: name for members in gathered.values() for name in members if len(name) <= 2}
    taken = set(short)
    for family, members in gathered.items():
        numbers = {name: numbered(name).number for name in members if name not in short}
        stem = _free_stem(family, set(numbers.values()), taken)
        for name, number in numbers.items():
            # `Thug 2` and `Thug #2` are two figures.
            forms = (stem + number + "’" * primes for primes in count())
            short[name] = next(form for form in forms if form not in taken)
            taken.add(short[name])
        if numbers:
            taken.add(stem)
    return short


def _free_stem(family: str, numbers: set[str], taken: set[str]) -> str:
    """Letters that are not taken, alone or with any of a family's numbers."""
    stems = _stems(family, least=2 if any(numbers) else 1)
    return next(s for s in stems if s not in taken and taken.isdisjoint(s + n for n in numbers))


def _stems(name: str, least: int) -> Iterator[str]:
    """Ever less likely forms of at least so many letters, without end."""
    words = re.findall(r"[^\W\d_]+|\d+", name) or [name]
    initial = words[0][0].upper()
    if len(words) > 1:
        second = next((word for word in words[1:] if not word.islower()), words[1])
        yield initial + second[0].upper()
    elif least == 1:
        yield initial
    yield from (initial + letter.lower() for letter in "".join(words)[1:] if letter.isalpha())
    yield from (initial + column_name(index).lower() for index in count())
