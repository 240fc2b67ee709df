"""A line that mixes left-to-right and right-to-left writing, in the order that it is drawn."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_ANY = re.compile(f"[{_RIGHT_TO_LEFT}]")
_END_OF_PHRASE = rf"(?<=[{_RIGHT_TO_LEFT}])(?![ '’\u200c\u200d-]*[{_RIGHT_TO_LEFT}])"
_LEFT_TO_RIGHT_MARK = "\u200e"
_JOINERS = "\u200c\u200d"
_ISOLATES = dict.fromkeys(range(0x2066, 0x206A))


def stretches(line: str) -> Iterator[tuple[str, bool]]:
    """From left to right, each stretch as it was typed, and whether it runs right to left."""
    if not _ANY.search(line):
        yield line, False
        return
    from bidi import algorithm

    is_sentence = _is_right_to_left(line)
    if not is_sentence:
        # A name must not draw the comma or the number after it into its own direction.
        line = re.sub(_END_OF_PHRASE, _LEFT_TO_RIGHT_MARK, line)
    # A shaper needs each character's level, which only the library's separate steps give.
    storage = algorithm.get_empty_storage()
    storage.update(base_level=1 if is_sentence else 0, base_dir="R" if is_sentence else "L")
    algorithm.get_embedding_levels(_known(line), storage)
    for character in storage["chars"]:
        if character["ch"] in _JOINERS:
            character["type"] = "NSM"  # or the library drops them, and Persian is misspelt
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, debug=False)
    algorithm.resolve_implicit_levels(storage, debug=False)
    algorithm.reorder_resolved_levels(storage, debug=False)
    for level, characters in groupby(storage["chars"], lambda character: character["level"]):
        shown = "".join(character["ch"] for character in characters)
        yield (shown[::-1], True) if level % 2 else (shown, False)


def _is_right_to_left(line: str) -> bool:
    """Whether the line as a whole is, and not just a name in it."""
    kinds = (unicodedata.bidirectional(character) for character in line)
    letters = [kind != "L" for kind in kinds if kind in ("L", "R", "AL")]
    at_both_ends = bool(letters) and letters[0] and letters[-1]
    return letters.count(True) > (0.5 if at_both_ends else 0.75) * len(letters)


def _known(line: str) -> str:
    """The library knows neither isolates nor unassigned characters."""
    return "".join(
        character if unicodedata.bidirectional(character) else "\ufffd"
        for character in line.translate(_ISOLATES)
    )
