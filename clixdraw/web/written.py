"""A board's JSON as its author wrote it: keys in any spelling, and one item for a list of one."""

import re
from collections.abc import Mapping
from functools import lru_cache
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


def figure_entry(holder: Json, name: str) -> Json | None:
    """What a board, or a panel, says of one figure."""
    figures = get(holder, "figures")
    if is_keyed_by_name(figures):
        named = [(key, entry) for key, entry in figures.items() if not is_ignored(key)]
    else:
        named = [(str(get(entry, "name")), entry) for entry in items(holder, "figures")]
    entries = (entry for key, entry in named if fold(key) == fold(name))
    return next((entry for entry in entries if isinstance(entry, dict)), None)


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
