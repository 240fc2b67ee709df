"""A post's lines without the forum's markup, and the entries of its legend."""

import re
from collections.abc import Iterator
from itertools import groupby

from clixdraw.parsing.grids.signs import Guesses, Piece
from clixdraw.record import Record
from clixdraw.wording import one_line

_LONGEST_LINE = 2000
"""A longer one is neither a row nor an entry."""

_BLANKED = re.compile(
    r"\[/?(?:code|pre|quote|font|size|center|spoiler|tt)(?:=[^\]]*)?\]"
    r"|^\s*(?:`{3,}|~{3,}(?=te?xt|plain))[a-z]*\s*$"
    r"|`|[\xa0\u2002-\u200a\u3000]",
    re.IGNORECASE,
)
_QUOTE_MARKS = re.compile(r"^(?:> ?)+")
_DROPPED = re.compile(r"(?i:\[/?color(?:=[^\]]*)?\])|\\(?=[#_*~|.\[\]-])|[\ufe0f\u200b]")
_EMPHASIS = re.compile(r"\[([biuBIU])\]([^\[\]]+)\[/\1\]|(\*\*)(\w[^*]*)\*\*")
_ASIDE = re.compile(r"\s(?:<-+|←|//)\s*[^\W\d_]{2}.*")

_PLACING = re.compile(
    r"\W*(?:\d+[.)] )?[^\W\d_]{3}[\w'’ .-]*?(?:\s[-–—@]|\s?[:=,]|(?: is)? (?:on|at|in))\s*"
    r"[A-Za-z]{1,2}[- ]?[0-9]{1,2}\W*"
)

_SIGN = r"""(?:\[[^\[\]]{1,4}\]|["'“‘(]\S{1,4}?["'”’)]|[^\W_]{1,4}?|[^\w\s]{1,3}?|_{1,3}?)"""
_AND = ",? and |, ?| ?[&/] ?"
_PLURAL = "(?:['’]s)?"
_ENTRY = re.compile(
    r"(?:^\s*(?:[-*•]\s+(?=\S+\s*[=:-]|\S+ is ))?|(?<=[,;.:] )|(?<=[(\t])|(?<=  )"
    r"|(?:(?<=[,;])|(?<=^\[))(?=\w{1,4} ?=)"
    r"|(?<=\band )|(?<=\b[Ww]here )|(?<=\b[Tt]he )|(?<= )(?=\S{1,4} ?=))"
    rf"(?P<signs>{_SIGN}{_PLURAL}(?:(?:{_AND}|(?<=\d)-(?=\d)){_SIGN}{_PLURAL}){{0,9}})"
    r"(?P<joint>\s*(?:==?>?|->|→)\s*|\s*:\s+|\s+[-–—]\s+|\s+(?:is|are|being|equals?|means?"
    r"|marks?|represents?|denotes?|indicates?|stands? for)\s+|\s+(?=(?:has|have) ))"
    r"(?=[\w(\"'“‘])"
)
_NOT_SIGNS = {
    "key",
    "note",
    "edit",
    "map",
    "it",
    "he",
    "she",
    "this",
    "that",
    "they",
    "who",
    "here",
    "we",
    "you",
    "rng",
    "spd",
    "dmg",
    "move",
    "lvl",
}


class Entry(Record):
    """`X = words`."""

    signs: tuple[str, ...]
    words: Piece
    joint: str

    @property
    def is_sentence(self) -> bool:
        """Whether it is `X is words` or `X has words`, which may be only a remark about X."""
        return not self.joint or self.joint[0].isalpha()

    @property
    def has_equals_sign(self) -> bool:
        return "=" in self.joint


def plain_lines(text: str, guesses: Guesses) -> list[Piece]:
    lines = text.split("\n")
    for index, line in enumerate(lines):
        if len(line) > _LONGEST_LINE:
            guesses.warn("this line is too long to be read", Piece("", index + 1))
            lines[index] = ""
    plain: list[Piece] = []
    for is_quoted, group in groupby(lines, lambda line: line.startswith(">")):
        run = list(group)
        if is_quoted and len(run) > 1:  # one alone may be a sign in a legend
            run = [_blanked(_QUOTE_MARKS, line) for line in run]
        for line in run:
            plain.append(Piece(_without_markup(line), len(plain) + 1))
    return plain


class Post(Record):
    rows: list[Piece]
    """Every line, less whatever in it cannot be part of a grid."""
    legend: list[Entry]
    asides: list[Piece]
    """What was taken out of the lines, and is no entry."""


def take_apart(lines: list[Piece]) -> Post:
    post = Post([], [], [])
    for line in lines:
        matches = [match for match in _ENTRY.finditer(line.text) if _is_entry(match)]
        post.legend.extend(_entries(line, matches))
        text = line.text[: matches[0].start()] if matches else line.text
        is_beside_a_row = text.endswith(("  ", "\t")) or not re.search(r"\w\w|[-*•]|[(\[]$", text)
        if (matches and not is_beside_a_row) or is_placing(line) or re.fullmatch("  +", text):
            post.asides.append(line.part(0, len(text)))
            text = ""
        elif aside := _ASIDE.search(text):
            post.asides.append(line.part(aside.start(), len(text)).stripped())
            text = text[: aside.start()]
        post.rows.append(Piece(text.rstrip(" "), line.line))
    return post


def is_placing(line: Piece) -> bool:
    """Whether it gives a figure's square by name, as `Hulk - D4` does."""
    return len(line.text) < 100 and bool(_PLACING.fullmatch(line.text))


def _without_markup(line: str) -> str:
    line = _EMPHASIS.sub(lambda match: match[2] or match[4], _DROPPED.sub("", line))
    return _blanked(_BLANKED, line)


def _blanked(pattern: re.Pattern[str], line: str) -> str:
    return pattern.sub(lambda match: " " * len(match[0]), line)


def _is_entry(match: re.Match[str]) -> bool:
    """Not a row such as `A - - B` or `1: . A .`, and not `Key:` or `It is`."""
    is_pronoun = match["signs"] == "I" and not match["joint"].strip()
    if is_pronoun or match["signs"].lower() in _NOT_SIGNS:
        return False
    words = match.string[match.end() :].split()
    if "=" not in match["joint"] and words[1:] and all(len(word) <= 2 for word in words):
        return False
    is_row_number = match["signs"].isdigit() and not re.fullmatch(r"[\w'’,()-]+", words[0])
    return not is_row_number and bool(re.search(r"([^\W\d_])(?!\1)[^\W\d_]", " ".join(words[:3])))


def _entries(line: Piece, matches: list[re.Match[str]]) -> Iterator[Entry]:
    ends = [*(match.start() for match in matches[1:]), len(line.text)]
    for match, end in zip(matches, ends, strict=False):
        words = line.part(match.end(), end)
        text = re.sub(r"(?:[ ,;.:\]]|\b(?:and|the|where)\b){1,9}$", "", one_line(words.text))
        if text.count(")") > text.count("("):  # the whole legend is in brackets
            text = text.rpartition(")")[0]
        said = Piece(text, words.line, words.column)
        yield Entry(_signs(match["signs"]), said, match["joint"].strip())


def _signs(written: str) -> tuple[str, ...]:
    """Of `X`, `"X"`, `[X]`, `X's`, `A and B`, or `1-3`."""
    if span := re.fullmatch(r"([0-9]{1,2})-([0-9]{1,2})", written):
        return tuple(map(str, range(int(span[1]), int(span[2]) + 1)))
    parts = re.split(rf"(?<=\S)(?:{_AND})(?=\S)", written)
    signs = (re.sub(r"(?<=.)['’]s$", "", part) for part in parts)
    return tuple(plain_sign(re.sub(r"""^[\["'“‘(](.+)[\]"'”’)]$""", r"\1", sign)) for sign in signs)


def plain_sign(text: str) -> str:
    """`##` is `#`, and `_A_` is `A`: both only fill out a wide square."""
    text = text.strip().strip("_") or text.strip()
    is_repeated = len(set(text)) == 1 and not text.isalnum()
    return text[0] if is_repeated else text
