"""A board's JSON as its author wrote it: keys in any spelling, and one item for a list of one."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import dropwhile
from typing import Any

from clixdraw.parsing.document import as_list, fold_key, is_ignored
from clixdraw.parsing.model import Model
from clixdraw.parsing.syntax import Path
from clixdraw.wording import fold

Json = dict[str, Any]


def spelling(holder: Mapping[str, Any], key: str, model: type[Model] = Model) -> str:
    """The key as `holder` spells it, or as it is given if `holder` lacks it."""
    if key in holder:
        return key
    return next(
        (written for written in holder if _usual(model, written) == _usual(model, key)), key
    )


@lru_cache(maxsize=4096)
def _usual(model: type[Model], key: str) -> str:
    """One form for all of a key's spellings and synonyms."""
    meant = (usual for other, usual in model.synonyms.items() if fold_key(other) == fold_key(key))
    return fold_key(next(meant, key))


def get(holder: Any, key: str, model: type[Model] = Model) -> Any:
    return holder.get(spelling(holder, key, model)) if isinstance(holder, dict) else None


def put(holder: Json, key: str, value: Any, model: type[Model] = Model) -> None:
    """Set a key where it stands. None takes it out."""
    written = spelling(holder, key, model)
    if value is None:
        holder.pop(written, None)
    else:
        holder[written] = value


def put_before(holder: Json, key: str, value: Any, later: Iterable[str]) -> None:
    """As `put`, but a new key goes ahead of the first of the `later` ones."""
    keys = list(holder)
    is_new = spelling(holder, key) not in holder
    put(holder, key, value)
    if is_new:
        folded = set(map(fold_key, later))
        for moved in dropwhile(lambda it: fold_key(it) not in folded, keys):
            holder[moved] = holder.pop(moved)


def rename_key(holder: Json, key: str, to: str) -> None:
    for each in list(holder):
        holder[to if each == key else each] = holder.pop(each)


def remove(holder: Json, key: str, item: Any, model: type[Model] = Model) -> list[Any]:
    """Take this very item out of a list, and the key with the last one. Returns those left."""
    left = [other for other in items(holder, key, model) if other is not item]
    put(holder, key, left or None, model)
    return left


def tidied(holder: Any, model: type[Model]) -> Json:
    """The keys of `model` that `holder` gives, in their usual spelling."""
    if not isinstance(holder, dict):
        return {}
    given = {_usual(model, key): value for key, value in holder.items() if value is not None}
    forms = {key: _usual(model, key) for key in model.key_names()}
    return {key: given[form] for key, form in forms.items() if form in given}


def usual(holder: Json, model: type[Model]) -> Json:
    """The keys as the model reads them, unless they are too faulty for that."""
    try:
        return model.with_usual_keys(holder)
    except ValueError:
        return holder


def words(value: Any) -> list[str]:
    """Those of a list, or of a text that parts them with commas."""
    found = re.split("[,;]", value) if isinstance(value, str) else as_list(value)
    return [word.strip() for word in found if isinstance(word, str) and word.strip()]


def words_like(old: Any, new: list[str]) -> str | list[str]:
    """In one text, if that is how the old ones were written and it can hold these."""
    if not isinstance(old, str) or not new or any(re.search("[,;]", word) for word in new):
        return new
    separator = re.search(r"[,;]\s*", old)
    return (separator[0] if separator else ", ").join(new)


def items(holder: Any, key: str, model: type[Model] = Model) -> list[Any]:
    value = get(holder, key, model)
    if value is None:
        return []
    return as_list(value)


def open_list(holder: Json, key: str, model: type[Model] = Model) -> list[Any]:
    """The list under a key, ready to be changed."""
    found = items(holder, key, model)
    put(holder, key, found, model)
    return found


def open_object(holder: Json, key: str, model: type[Model] = Model) -> Json:
    """The object under a key, ready to be changed."""
    found = get(holder, key, model)
    if not isinstance(found, dict):
        found = {}
        put(holder, key, found, model)
    return found


def panel_of(board: Json, index: int) -> Json:
    """A panel to read. A board with no panels is drawn once, as if it had an empty one."""
    panels = items(board, "panels")
    panel = panels[index] if index < len(panels) else {}
    return panel if isinstance(panel, dict) else {}


def is_keyed_by_name(figures: Any) -> bool:
    return isinstance(figures, dict) and not isinstance(get(figures, "name"), str)


def figure_entries(holder: Json) -> list[tuple[str, Json]]:
    """What a board, or a panel, says of each figure, with the figure's name."""
    figures = get(holder, "figures")
    if is_keyed_by_name(figures):
        named = [(key, entry) for key, entry in figures.items() if not is_ignored(key)]
    else:
        named = [(str(get(entry, "name")), entry) for entry in items(holder, "figures")]
    return [(name, entry) for name, entry in named if isinstance(entry, dict)]


def figure_entry(holder: Json, name: str) -> Json | None:
    return next((entry for key, entry in figure_entries(holder) if fold(key) == fold(name)), None)


def present(value: Any, steps: Path) -> Path:
    """As much of a path as a board has. A fault may be about a key that is missing."""
    for depth, step in enumerate(steps):
        if isinstance(value, dict):
            is_there = step in value
        else:
            is_there = isinstance(value, list) and isinstance(step, int) and step < len(value)
        if not is_there:
            return steps[:depth]
        value = value[step]
    return steps
