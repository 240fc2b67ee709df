"""What the words of a legend's entry say: terrain, a figure, or a place that matters."""

import re
from collections.abc import Iterable

from clixdraw import limits
from clixdraw.loading.grids.draft import Feature
from clixdraw.record import Record, field
from clixdraw.wording import capital, fold, printable

_TERRAIN_WORDS = {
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
    Feature.ELEVATED: "roof rooftop elevated elevation level raised higher high building",
    Feature.INDOOR: "indoor",
    Feature.CLEAR: "clear open empty blank nothing normal regular plain free unoccupied vacant "
    "ground grounded floor street square space tile",
}
"""In the order in which they win: `barrier (blocking)` is a barrier."""
_RULEBOOK_WORDS = {"terrain", "blocking", "hindering", "obscuring", "elevated"}
"""These speak of terrain whatever stands beside them. `Water` may be part of a name."""
_FILLERS = (
    "a an the some just all of or and any piece section area spot marker token terrain cloud "
    "light heavy outdoor deep shallow solid top up map"
)
_MINE = "my mine me our own friendly allied ally allies teammate"
_THEIRS = (
    "enemy enemies opponent opposing opposition opp foe hostile rival his her him their them your"
)
_PEOPLE = "enemy enemies opponent foe rival ally allies teammate"
_NO_NAMES = "figure fig character guy piece model one mine his her him their them your"
_KNOWN_WORDS = " ".join([_FILLERS, _MINE, _THEIRS, *_TERRAIN_WORDS.values()])
_OWNERS = re.compile(
    r"^(?:(?:an?|the|one of|my|our|own|his|her|their|your|friendly|allied|opposing|hostile|enemy"
    r"|(?:red|blue) team|(?:enemy|opponent|opp|other (?:player|guy))(?:'s|s'|s)?)\s+)+",
    re.IGNORECASE,
)
_END_OF_SUBJECT = re.compile(
    r"[,;(!?]|(?<!\b[DdMm]r)(?<!\b[Mm]s)\.(?: |$)|\s[-–—]\s"
    r"|(?:^|\s)(?:on|in|at|with|w/|who|which|that|and|but|next|beside|behind|adjacent|from|near"
    r"|standing|hiding|sitting|trying|using|holding|carrying)(?:\s|$)"
)
_STANDING = re.compile(r"\b(?:on|in)\s+((?:\w+\s*){1,4})")
_BASE = re.compile(r"\b([1-9]0?)\s?[x×]\s?([1-9]0?)\b(?:[ -]based?\b)?|\bpeanut(?: based?)?", re.I)
_VALUE = r"\b{0}(?: of|:)? ?([0-9]{{1,2}})\b|\b([0-9]{{1,2}}) {0}\b"
_A_PLACE = re.compile(r"(?:(?:the|my|his|her) )?(?:where|destination|path|route|target square)\b")


class Terrain(Record):
    feature: Feature
    level: int = 2


class Character(Record):
    name: str
    """Empty if the words give none."""
    team: str | None = None
    base: tuple[int, int] | None = None
    values: dict[str, int] = field(default_factory=dict)
    stands_on: Terrain | None = None


class Place(Record):
    words: str


Meaning = Terrain | Character | Place


def meaning_of(words: str) -> Meaning:
    words = words.replace("’", "'")
    text = fold(words)
    if _A_PLACE.match(text):
        return Place(printable(capital(words))[: limits.TITLE_LENGTH])
    subject = _END_OF_SUBJECT.split(text)[0]
    team = _team(subject, text)
    is_someone = _any_among(subject.split()[-1:], _PEOPLE)  # as `grounded enemy` is
    terrain = None if is_someone else _terrain(subject)
    aside = re.search(r"[(,]\s*([^(),]+)\)?$", text)
    if aside and terrain is None and team is None:
        terrain = _terrain(aside[1], alone=True)  # as in `crates (blocking)`
    if terrain:
        return _with_level(terrain, text)
    standing = _STANDING.search(text)
    stands_on = _terrain(standing[1]) if standing else None
    return Character(
        _name(words), team, _base(text), _values(text), stands_on and _with_level(stands_on, text)
    )


def _terrain(phrase: str, *, alone: bool = False) -> Terrain | None:
    """With `alone`, the phrase may hold no other word, not even beside one of the rulebook's."""
    words = re.findall(r"[^\W\d_]+", _BASE.sub("", phrase).replace("'s", ""))
    found = [feature for feature, known in _TERRAIN_WORDS.items() if _any_among(words, known)]
    others = [word for word in words if not _any_among([word], _KNOWN_WORDS)]
    if not found or (others and (alone or _RULEBOOK_WORDS.isdisjoint(words))):
        return None
    if found[0] is Feature.OBJECT and "heavy" in words:
        return Terrain(Feature.HEAVY_OBJECT)
    return Terrain(found[0])


def _any_among(words: Iterable[str], known: str) -> bool:
    """In the singular or the plural."""
    singulars = known.split()
    return any(word in singulars or word.removesuffix("s") in singulars for word in words)


def _with_level(terrain: Terrain, text: str) -> Terrain:
    level = re.search(r"\b(?:level|elevation|lvl?) ?([0-9]{1,2})\b", text)
    if terrain.feature is Feature.ELEVATED and level:
        return Terrain(Feature.ELEVATED, int(level[1]))
    is_ground_level = terrain.feature is Feature.ELEVATED and "ground level" in text
    return Terrain(Feature.CLEAR) if is_ground_level else terrain


def _team(subject: str, text: str) -> str | None:
    """`my opponent's Hulk` and `Hulk (enemy)` are red. `my Hulk, next to the enemy` is not."""
    asides = re.findall(
        r"(?:[(,]|\s-\s)\s*(?:(?:an?|the|my) )?([\w']+)(?: team| figure)?\s*(?=[),]|$)", text
    )
    words = {word.removesuffix("'s") for word in (*re.findall(r"[\w']+", subject), *asides)}
    if (
        _any_among(words, _THEIRS)
        or "red" in asides
        or re.search(r"\b(?:red team|other player|other guy's|bad guy)", subject)
    ):
        return "red"
    if _any_among(words, _MINE) or "blue" in asides or "blue team" in subject:
        return "blue"
    return None


def _name(words: str) -> str:
    subject = _END_OF_SUBJECT.split(words)[0]
    subject = " ".join(_BASE.sub("", subject).split())
    name = _OWNERS.sub("", subject).strip("\"'“”")
    if _any_among([fold(name)], _NO_NAMES):
        return ""
    return capital(printable(name))[: limits.NAME_LENGTH - 10].strip()


def _base(text: str) -> tuple[int, int] | None:
    size = _BASE.search(text)
    if size is None:
        return None
    return (int(size[1]), int(size[2])) if size[1] else (2, 1)


def _values(text: str) -> dict[str, int]:
    found = {key: re.search(_VALUE.format(key), text) for key in ("speed", "range")}
    return {key: int(match[1] or match[2]) for key, match in found.items() if match}
