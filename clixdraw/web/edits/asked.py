"""Every question of a board, with each action and step that one holds."""

from collections.abc import Iterator
from functools import cache

from clixdraw.games.interface import AnyGame
from clixdraw.games.turn import WithActions
from clixdraw.parsing.model import Model
from clixdraw.record import Record
from clixdraw.web import written
from clixdraw.web.edits.base import EditedBoard
from clixdraw.web.forms import Forms
from clixdraw.web.questions import ACTIONS, ask_of
from clixdraw.web.written import Json


class Asked(Record, eq=False):
    keys: Json
    """The panel, the action or the step."""
    ask: str
    """Empty for a step."""
    model: type[Model]
    fields: tuple[Json, ...]
    panel: Json
    words: str
    """What a player would call it."""
    parent: "Asked | None" = None
    listed_under: str = ""
    """Its parent's key."""

    def get(self, key: str) -> object:
        return written.get(self.keys, key, self.model)

    def field(self, key: str) -> Json | None:
        """That of a key as it is written."""
        spelt = {written.spelling(self.keys, it["key"], self.model): it for it in self.fields}
        return spelt.get(key)

    def is_within(self, other: "Asked") -> bool:
        return self is other or (self.parent is not None and self.parent.is_within(other))


@cache
def fields_of(model: type[Model], game: AnyGame) -> tuple[Json, ...]:
    return tuple(Forms(game).fields(model))


def all_asked(editing: EditedBoard) -> Iterator[Asked]:
    """A question comes before its actions."""
    game = editing.game
    for panel in editing.panels:
        if ask := ask_of(panel, game):
            model: type[Model] = game.asks[ask].keys
            words = ("the turn" if ask == "turn" else "the question") + editing.where(panel)
            yield from _with_parts(
                Asked(panel, ask, model, fields_of(model, game), panel, words), game
            )


def _with_parts(asked: Asked, game: AnyGame) -> Iterator[Asked]:
    yield asked
    if issubclass(asked.model, WithActions):
        own = fields_of(asked.model.referee.action_keys, game)
        for number, action in enumerate(written.items(asked.keys, ACTIONS), 1):
            if ask := ask_of(action, game):
                model: type[Model] = game.asks[ask].keys
                words = f"action {number} of {asked.words}"
                fields = (*fields_of(model, game), *own)
                part = Asked(action, ask, model, fields, asked.panel, words, asked, ACTIONS)
                yield from _with_parts(part, game)
    for field in asked.fields:
        if inner := tuple(field.get("item", {}).get("fields", ())):
            for number, step in enumerate(written.items(asked.keys, field["key"]), 1):
                if isinstance(step, dict):
                    words = f"step {number} of {asked.words}"
                    yield Asked(step, "", Model, inner, asked.panel, words, asked, field["key"])
