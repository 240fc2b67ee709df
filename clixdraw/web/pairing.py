"""Which item of an old list each item of a new one used to be."""

import json
import re
from collections.abc import Callable, Hashable, Sequence
from typing import Any


def partners(
    old: Sequence[Any], new: Sequence[Any], identity: Callable[[Any], Hashable]
) -> list[int | None]:
    """For each new item, the index of the old one that it is, or that it was changed from."""
    found = _unchanged(list(map(identity, old)), list(map(identity, new)))
    old_left = sorted(set(range(len(old))) - set(found.values()))
    new_left = [index for index in range(len(new)) if index not in found]
    if len(old_left) == len(new_left):
        found.update(zip(new_left, old_left, strict=True))
    else:
        words = {index: _words(old[index]) for index in old_left}
        for index in new_left:
            own = _words(new[index])
            shared = {other: len(own & its) for other, its in words.items() if own & its}
            if shared:
                found[index] = max(shared, key=shared.__getitem__)
                del words[found[index]]
    return [found.get(index) for index in range(len(new))]


def _unchanged(old: list[Hashable], new: list[Hashable]) -> dict[int, int]:
    """The ends are matched first, so that an item is not mistaken for its twin."""
    shorter = min(len(old), len(new))
    start = next((index for index in range(shorter) if old[index] != new[index]), shorter)
    end = next((n for n in range(shorter - start) if old[~n] != new[~n]), shorter - start)
    found = {index: index for index in range(start)}
    found |= {len(new) - 1 - n: len(old) - 1 - n for n in range(end)}
    unused: dict[Hashable, list[int]] = {}
    for index in range(start, len(old) - end):
        unused.setdefault(old[index], []).append(index)
    for index in range(start, len(new) - end):
        if twins := unused.get(new[index]):
            found[index] = twins.pop(0)
    return found


def _words(value: Any) -> set[str]:
    return set(re.findall(r"\w+", json.dumps(value, ensure_ascii=False).casefold()))
