"""Telling the lines of a grid from the prose round it."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby

from clixdraw.parsing.grids.labels import is_heading
from clixdraw.parsing.grids.signs import GROUND, Piece

_WORD = re.compile(r"\W?[^\W\d_][^\W\d_'’]*(?:['’-][^\W\d_]+)?[.,:;?!)]*")
_WIDEST_SIGN = 12
_NEARBY = 20


def blocks(lines: list[Piece], known: Collection[str]) -> Iterator[list[Piece]]:
    """Each run of lines that may be a grid. `known` has the signs that the legend explains."""
    runs = [
        list(run) for is_row, run in groupby(lines, lambda line: _may_be_row(line, known)) if is_row
    ]
    for run in _joined_across_blank_lines(runs, lines):
        typed = [line for line in run if line.text.strip()]
        if not any("\t" in line.text for line in typed):
            run = typed
        if trimmed := _without_stray_words(run, known):
            yield trimmed


def _may_be_row(line: Piece, known: Collection[str]) -> bool:
    tokens = re.findall(r"[^\s|\[\]]+", line.text)
    if len(tokens) <= 1:
        return bool(line.text.strip(" "))  # a spreadsheet's empty row is all tabs
    words = [token for token in tokens if _is_word(token) and token not in known]
    if any(len(word) > _WIDEST_SIGN or word[-1] in ",:;?!" for word in words):
        return False
    has_ground = any(set(token) <= set(GROUND) for token in tokens) or bool(
        re.search(r"[|\[]", line.text)
    )
    return 2 * len(words) < len(tokens) or (has_ground and len(words) <= 3)


def _is_word(token: str) -> bool:
    """`PW`, `xx` and `A..` are signs. `it` and `Hulk` are words, though they may be signs too."""
    letters = re.sub(r"[\W_]", "", token)
    is_abbreviation = letters.isupper() and len(letters) <= 2
    return bool(_WORD.fullmatch(token)) and len(set(letters)) > 1 and not is_abbreviation


def _joined_across_blank_lines(runs: list[list[Piece]], lines: list[Piece]) -> list[list[Piece]]:
    """Some forums run lines together unless a blank one parts them."""
    joined: list[list[Piece]] = []
    is_double_spaced = False
    for run in runs:
        follows = bool(joined) and run[0].line == joined[-1][-1].line + 2
        is_after_a_blank = follows and not lines[run[0].line - 2].text
        if (
            is_after_a_blank
            and is_double_spaced
            and len(run) == 1
            and _are_alike(joined[-1][-1], run[0])
        ):
            joined[-1] += run
        else:
            joined.append(run)
            is_double_spaced = len(run) == 1
    return joined


def _are_alike(above: Piece, below: Piece) -> bool:
    widths = [len("".join(line.text.split())) for line in (above, below)]
    shares_a_sign = not set(above.text).isdisjoint(below.text.replace(" ", ""))
    return abs(widths[0] - widths[1]) <= 2 and (shares_a_sign or is_heading(above))


def _without_stray_words(run: list[Piece], known: Collection[str]) -> list[Piece]:
    """`Thanks` could be a row of six squares, but it shares few signs with the other rows."""
    start, end = 0, len(run)
    while start < end and _is_stray(run[start], run[start + 1 : end][:_NEARBY], known):
        start += 1
    while start < end and _is_stray(run[end - 1], run[start : end - 1][-_NEARBY:], known):
        end -= 1
    return run[start:end]


def _is_stray(line: Piece, others: list[Piece], known: Collection[str]) -> bool:
    text = line.text.strip()
    names_columns = is_heading(line) and (len(text) > 2 or text != line.text)  # `Hi` does not
    if not _is_word(text) or text in known or names_columns:
        return False
    is_as_long = any(len(other.text.strip()) == len(text) for other in others)
    if is_as_long and (text.endswith(".") or not _is_spelt_out(line)):
        return False
    return text[-1] in ":?!," or not _has_familiar_signs(text, others, known)


def _has_familiar_signs(text: str, others: list[Piece], known: Collection[str]) -> bool:
    """Whether most of its letters are in the legend, or in other rows."""
    letters = [sign for sign in text if sign.isalpha()]
    nearby = "".join(other.text for other in others if not _is_spelt_out(other))
    familiar = [sign for sign in letters if sign in known or sign in nearby]
    return 2 * len(familiar) > len(letters)


def _is_spelt_out(line: Piece) -> bool:
    """Like an English word: a vowel, no capital inside it, and no letter three times."""
    word = line.text.strip().rstrip(".,:;?!")
    has_vowel = bool(re.search("[aeiouy]", word.lower()))
    is_cased = word.istitle() or word.islower() or word.isupper()
    return word.isalpha() and has_vowel and is_cased and max(map(word.count, word)) < 3
