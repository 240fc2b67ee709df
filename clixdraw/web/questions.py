"""A panel's question as the page's forms hold it: as written, but in the usual spelling."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from clixdraw.games.interface import AnyGame
from clixdraw.loading.keys import PanelKeys, ask_name
from clixdraw.parsing.document import Document, Node, Report, fold_key, is_ignored
from clixdraw.parsing.model import Model, read_as
from clixdraw.web import written
from clixdraw.web.pairing import partners
from clixdraw.web.written import Json

ACTIONS = "actions"
"""The key of a turn that holds other questions."""
_PANEL_KEYS = [key for key in PanelKeys.key_names() if key not in ("ask", "expect")]


def question_of(panel: Any, game: AnyGame) -> Json:
    """Empty if the panel asks nothing that the game knows."""
    name = ask_of(panel, game)
    if name is None:
        return {}
    question = {"ask": name, **written.tidied(panel, game.asks[name].keys)}
    if ACTIONS in question:
        question[ACTIONS] = [_action(action, game) for action in written.items(panel, ACTIONS)]
    return question


def put_question(panel: Json, question: Json, game: AnyGame) -> None:
    """Change only the keys that differ. An `expect` goes if the kind of question does."""
    _change(panel, question_of(panel, game), question, game, _PANEL_KEYS)


def drop_question(panel: Json) -> None:
    _keep_only(panel, _PANEL_KEYS)


def _change(holder: Json, old: Json, new: Json, game: AnyGame, own: Iterable[str] = ()) -> None:
    """`own` are the keys of `holder` that are no part of the question."""
    ask = ask_of(new, game)
    model = game.asks[ask].keys if ask else Model
    if old.get("ask") != new.get("ask") or not old:
        _keep_only(holder, [*own, *(written.spelling(holder, key, model) for key in new)])
    for key in old | new:
        value = new.get(key)
        if is_ignored(key) or (
            old.get(key) == value and written.get(holder, key, model) is not None
        ):
            continue
        if key == ACTIONS and isinstance(value, list):
            value = _changed_actions(written.items(holder, ACTIONS), value, game)
        written.put(holder, key, value, model)


def _changed_actions(as_written: list[Any], new: list[Any], game: AnyGame) -> list[Any]:
    old = [_action(action, game) for action in as_written]
    actions = []
    for action, index in zip(new, partners(old, new, _identity), strict=True):
        if index is None or not (isinstance(action, dict) and isinstance(old[index], dict)):
            actions.append(action)
        else:
            _change(as_written[index], dict(old[index]), action, game)
            actions.append(as_written[index])
    return actions


def _identity(action: Any) -> str:
    return json.dumps(action, sort_keys=True)


def _keep_only(holder: Json, keys: Iterable[str]) -> None:
    kept = set(map(fold_key, keys))
    for key in list(holder):
        if fold_key(key) not in kept and not is_ignored(key):
            del holder[key]


def _action(action: Any, game: AnyGame) -> Any:
    """An action has keys of its own beside its question's, such as `ko`."""
    question = question_of(action, game)
    if not question:
        return action
    model = game.asks[question["ask"]].keys
    usual = {written.spelling(action, key, model): key for key in question}
    return {usual.get(key, key): value for key, value in action.items()} | question


def ask_of(holder: Any, game: AnyGame) -> str | None:
    """The usual name of what a panel or an action asks."""
    node = Node(written.get(holder, "ask"), Document("", Path(), Report()))
    name: str | None = read_as(ask_name(game), node)
    return name
