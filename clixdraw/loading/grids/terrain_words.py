"""The terrain that a legend's words name."""

import re

from clixdraw.loading.grids.draft import EDGES, MARKERS, Feature
from clixdraw.loading.grids.words import FILLERS, MINE, NOT, THEIRS, Words, any_among, one_of
from clixdraw.record import Record

_NAMES = {
    Feature.BARRIER: "barrier",
    Feature.SMOKE: "smoke",
    Feature.DEBRIS: "debris rubble",
    Feature.OBJECT: "object",
    Feature.BLOCKING: "blocking blocked blocker impassable pillar",
    Feature.WATER: "water river lake pond",
    Feature.HINDERING: "hindering hinder hindered bush bushes tree woods forest",
    Feature.OBSCURING: "obscuring",
    Feature.SPECIAL: "special",
    Feature.STAIRS: "stairs stair stairway staircase ladder",
    Feature.DOOR: "door doorway",
    Feature.WINDOW: "window",
    Feature.WALL: "wall",
}
"""In the order in which they win: `barrier (blocking)` is a barrier."""
_PLAYS_AS = {
    Feature.BARRIER: Feature.BLOCKING,
    Feature.SMOKE: Feature.HINDERING,
    Feature.DEBRIS: Feature.HINDERING,
    Feature.WATER: Feature.HINDERING,
    Feature.BLOCKING: Feature.WALL,
}
"""Saying the second beside the first adds nothing."""
_RAISED = "roof rooftop elevated elevation raised high"
_PERHAPS_RAISED = "higher highest building level"
_INDOOR = "indoor"
_CLEAR = (
    "clear open empty blank nothing normal regular plain free unoccupied vacant ground grounded "
    "floor street square space tile"
)
_SCENERY = "crate box boxes boulder rock plant table desk fence statue"
"""Things that are terrain of whatever kind is said beside them."""
_EVERY_WORD = " ".join([*_NAMES.values(), _RAISED, _PERHAPS_RAISED, _INDOOR, _CLEAR])
_BESIDE_TERRAIN = " ".join([FILLERS, MINE, THEIRS, _SCENERY, "non no not height lv lvl l"])
_RULEBOOK_WORDS = "terrain blocking hindering obscuring elevated"
"""These speak of terrain whatever stands beside them. `Water` may be part of a name."""
_LEVEL = (
    r"\b(?:level|elevation|height|floor|elev|lvl?|l)\.? ?(?:of |is |[=:] ?)?([0-9]{1,2})\b"
    r"|\b([0-9]{1,2})(?:st|nd|rd|th)? (?:level|elevation|floor)\b"
)


class Terrain(Record):
    features: tuple[Feature, ...] = ()
    """None for open ground."""
    level: int = 1

    @property
    def edge(self) -> Feature | None:
        """The wall, door, window or stairs that it is, if any."""
        return next((feature for feature in self.features if feature in EDGES), None)


def names_terrain(phrase: str, *, has_owner: bool = False) -> bool:
    """`my barrier` and `blocking crates` do. `Water Elemental` and `my elevated archer` do not."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"'s\b|(?<=\d)(st|nd|rd|th)\b", "", phrase.lower()))
    if not (any_among(words, _EVERY_WORD) or re.search(_LEVEL, phrase, re.IGNORECASE)):
        return False
    if all(any_among([word], f"{_EVERY_WORD} {_BESIDE_TERRAIN}") for word in words):
        return True
    return any_among(words, _RULEBOOK_WORDS) and not has_owner


def take_terrain(words: Words) -> Terrain:
    """A second kind that cannot share a square with the first is left unread."""
    words.take(NOT + _any(_EVERY_WORD))
    features = _take_kinds(words)
    if words.take(_any(_INDOOR)):
        features.append(Feature.INDOOR)
    level = 1 if set(features) & set(EDGES) else _take_level(words)
    words.take(_any(f"{_CLEAR} {_SCENERY}"))
    return Terrain(tuple(features), level)


def _take_kinds(words: Words) -> list[Feature]:
    """At most one marker, and one kind of ground under it."""
    features: list[Feature] = []
    for feature, names in _NAMES.items():
        if not words.has(_any(names)):
            continue
        if feature in map(_PLAYS_AS.get, features):
            words.take(_any(names))
        elif not features or (len(features) == 1 and _may_lie_on(features[0], feature)):
            words.take(_any(names))
            features.append(feature)
    if Feature.OBJECT in features and words.has(r"\bheavy\b"):
        features[features.index(Feature.OBJECT)] = Feature.HEAVY_OBJECT
    return features


def _may_lie_on(upper: Feature, lower: Feature) -> bool:
    return upper in MARKERS and lower not in (*MARKERS, *EDGES)


def _take_level(words: Words) -> int:
    """A word such as `higher` gives the usual level, and is left unread so that the user checks."""
    if words.take(r"\bground (?:level|floor)\b"):
        return 1
    stated = re.search(_LEVEL, words.left, re.IGNORECASE)
    if stated:
        words.cross_off(*stated.span())
        words.take(_any(f"{_RAISED} {_PERHAPS_RAISED}"))
        return int(stated[1] or stated[2])
    if words.take(_any(_RAISED)):
        words.take(_any("level"))
        return 2
    return 2 if words.has(_any(_PERHAPS_RAISED)) else 1


def _any(known: str) -> str:
    return one_of(form for word in known.split() for form in (word, f"{word}s"))
