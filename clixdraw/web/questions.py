"""A panel's question as the page's forms hold it: as written, but in the usual spelling."""

from pathlib import Path
from typing import Any

from clixdraw.games.interface import AnyGame
from clixdraw.loading.keys import PanelKeys, ask_name
from clixdraw.parsing.document import Document, Node, Report, fold_key, is_ignored
from clixdraw.parsing.model import read_as
from clixdraw.web import written
from clixdraw.web.written import Json

ACTIONS = "actions"
"""The key of a turn that holds other questions."""


def question_of(panel: Any, game: AnyGame) -> Json:
    """Empty if the panel asks nothing that the game knows."""
    name = _ask_name(written.get(panel, "ask"), game)
    if name is None:
        return {}
    question = {"ask": name, **written.tidied(panel, game.asks[name].keys)}
    if ACTIONS in question:
        question[ACTIONS] = [_action(action, game) for action in written.items(panel, ACTIONS)]
    return question


def drop_question(panel: Json) -> None:
    """Its `expect` goes too, since that is about the question."""
    kept = {fold_key(key) for key in PanelKeys.key_names()} - {"ask", "expect"}
    for key in list(panel):
        if fold_key(key) not in kept and not is_ignored(key):
            del panel[key]


def _action(action: Any, game: AnyGame) -> Any:
    """An action has keys of its own beside its question's, such as `ko`."""
    question = question_of(action, game)
    if not question:
        return action
    model = game.asks[question["ask"]].keys
    usual = {written.spelling(action, key, model): key for key in question}
    return {usual.get(key, key): value for key, value in action.items()} | question


def _ask_name(value: Any, game: AnyGame) -> str | None:
    name: str | None = read_as(ask_name(game), Node(value, Document("", Path(), Report())))
    return name
