"""The values, powers and base that a legend's words give a figure."""

import re
from typing import Any

from clixdraw.games.heroclix.abilities import ALSO_CALLED, Ability
from clixdraw.loading.grids.words import NOT, Words, one_of

_VALUES = {
    **dict.fromkeys(("speed", "spd", "movement", "move", "moves"), "speed"),
    **dict.fromkeys(("range", "rng"), "range"),
    **dict.fromkeys(("damage", "dmg"), "damage"),
    **dict.fromkeys(("targets", "target", "bolts", "bolt"), "targets"),
    **dict.fromkeys(("tokens", "token", "action tokens", "action token"), "tokens"),
}
_KEY = f"(?P<key>{one_of([*_VALUES, 'attack', 'defense', 'defence', 'points'])})"
"""The last four are no part of a position, but their numbers must not go to another key."""
_NUMBER = r"(?<![\w+.-])(?P<number>[0-9]{1,2})(?![0-9x×]|[-./][0-9])"
_KEY_FIRST = rf"{_KEY}(?: value)?(?: of| is)?\s*[=:]?\s*{_NUMBER}"
_NUMBER_FIRST = rf"{_NUMBER}[ -]?{_KEY}"
_BASE = r"\b([1-9]0?)\s?[x×]\s?([1-9]0?)\b(?:[ -]based?\b)?|\bpeanut(?: based?)?"
_SIZES = ("tiny", "giant", "colossal")
_DESCRIBED_AS = {
    **dict.fromkeys(("flying", "flies", "fly", "flier", "flyer", "wings"), Ability.FLIGHT),
    **dict.fromkeys(("stealthed", "stealthy"), Ability.STEALTH),
}
# In a post, "immune" is seldom the keyphrase.
_ABILITIES = {
    name: it for name, it in ALSO_CALLED.items() if it is not Ability.IMMUNE
} | _DESCRIBED_AS
_NOT_ONLY_POWERS = ("smoke", "leap", "climb", "blades", "claws", "fangs", "prob", "move through")
"""Short names that are everyday words too."""
_POWER_IN_PROSE = one_of(name for name in _ABILITIES if name not in _NOT_ONLY_POWERS)


def take_base(words: Words) -> tuple[int, int] | None:
    size = re.search(_BASE, words.left, re.IGNORECASE)
    if size is None:
        return None
    words.cross_off(*size.span())
    return (int(size[1]), int(size[2])) if size[1] else (2, 1)


def take_values(words: Words) -> dict[str, int]:
    """`range 6 speed 8` and `6 range 8 speed` are told apart by which order fits every key."""
    key_first, number_first = (
        list(re.finditer(pattern, words.left, re.IGNORECASE))
        for pattern in (_KEY_FIRST, _NUMBER_FIRST)
    )
    pairs = max(key_first, number_first, key=len)
    for other in (*key_first, *number_first):
        if all(other.end() <= pair.start() or pair.end() <= other.start() for pair in pairs):
            pairs = [*pairs, other]
    values: dict[str, int] = {}
    for pair in sorted(pairs, key=re.Match.start):
        key = _VALUES.get(" ".join(pair["key"].lower().split()))
        if key and key not in values:
            values[key] = int(pair["number"])
            words.cross_off(*pair.span())
    return values


def take_abilities(words: Words) -> dict[str, Any]:
    """Its `abilities` and its `size`. One that is denied, as in `no Stealth`, is passed over."""
    words.take(NOT + one_of([*_ABILITIES, *_SIZES]))
    found = {}
    for name in sorted(_ABILITIES, key=len, reverse=True):
        for match in words.take(one_of([name]) + r"(?! ?:? ?[0-9])"):
            found[match.start()] = _ABILITIES[name].value
    keys: dict[str, Any] = {}
    if found:
        keys["abilities"] = list(dict.fromkeys(found[start] for start in sorted(found)))
    if size := re.search(one_of(_SIZES) + r"(?![ -]reach)(?:[ -]sized?)?", words.left, re.I):
        words.cross_off(*size.span())
        keys["size"] = re.split("[ -]", size[0].lower())[0]
    return keys


def described_in(name: str) -> dict[str, Any]:
    """What the small words of a name such as `flying giant` say. `Giant-Man` says nothing."""
    describing = [word for word in name.split() if word in (*_DESCRIBED_AS, *_SIZES)]
    return take_abilities(Words(" ".join(describing)))


def mention_in(text: str) -> str | None:
    """The first power or value that some words seem to speak of."""
    found = (re.search(p, text, re.I) for p in (_POWER_IN_PROSE, _KEY_FIRST, _NUMBER_FIRST))
    return next((match[0] for match in found if match), None)
