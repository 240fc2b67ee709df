"""A legend's words, crossed off as they are understood, so that the rest can be pointed out."""

import re
from collections.abc import Iterable

MINE = "my mine me our own friendly friend allied ally allies teammate"
THEIRS = (
    "enemy enemies opponent opposing opposition opp foe hostile rival his her him their them your"
)
FILLERS = (
    "a an the some just all of or and any piece section area spot marker token terrain cloud "
    "light heavy outdoor deep shallow solid top up map"
)
_HARMLESS = " ".join(
    [
        MINE,
        THEIRS,
        FILLERS,
        "i i'm he he's she it it's its we they you this that these those who which whose",
        "is are be being was has have having with w on in at to by from for as also but so",
        "there here then now can will would could like use using used",
        "stand standing sitting hiding start starts",
        "want trying try going hit shoot attack target see reach get move moving",
        "next beside adjacent near figure fig character guy model base based one square space",
        "team side player other red blue power ability abilities value printed standard normal",
    ]
)
_WORD = re.compile(r"[+-]?\d+|[^\W\d_]+(?:'[^\W\d_]+)?")
NOT = (
    r"\b(?:no|not|non|without|lacks?|never|cannot|\w+n't)[\s-]*"
    r"(?:(?:a|an|any|the|have|use|on|in|at)\s+){0,2}"
)
"""What may stand before a word to deny it."""


class Words:
    def __init__(self, text: str) -> None:
        self.text = text
        self.left = text
        """The text, with a stop in place of each letter that has been understood."""

    def take(self, pattern: str) -> list[re.Match[str]]:
        """The matches among the words that are left, which are then crossed off."""
        found = list(re.finditer(pattern, self.left, re.IGNORECASE))
        for match in found:
            self.cross_off(*match.span())
        return found

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.left, re.IGNORECASE))

    def cross_off(self, start: int, end: int) -> None:
        self.left = self.left[:start] + "." * (end - start) + self.left[end:]

    def unread(self) -> tuple[str, ...]:
        """Each stretch that is left, if it has a word that could matter."""
        stretches = (part.strip(" -–—:/'\"“”") for part in re.split(r"[.,;()!?]+", self.left))
        return tuple(stretch for stretch in stretches if not _is_harmless(stretch))


def any_among(words: Iterable[str], known: str) -> bool:
    """In the singular or the plural."""
    singulars = known.split()
    forms = (form for word in words for form in (word, re.sub("'?s$", "", word)))
    return any(form in singulars for form in forms)


def one_of(words: Iterable[str]) -> str:
    """A pattern for any of these words or phrases, however their parts are joined."""
    phrases = sorted(words, key=len, reverse=True)
    patterns = (r"[\s/:-]*".join(map(re.escape, re.split(r"[\s/:-]+", each))) for each in phrases)
    return rf"\b(?:{'|'.join(patterns)})\b"


def _is_harmless(stretch: str) -> bool:
    return all(any_among([word], _HARMLESS) for word in _WORD.findall(stretch.lower()))
