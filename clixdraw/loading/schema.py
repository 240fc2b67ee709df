"""The JSON Schema of a board, made from the models that read one.

It is for completion in editors, so it offers one spelling of each key and word. clixdraw itself
takes more, and checks much that a schema cannot.
"""

import inspect
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from clixdraw import games
from clixdraw.board import FROM_ABOVE
from clixdraw.drawing.styles import STYLES
from clixdraw.games.interface import AnyGame
from clixdraw.games.question import AnyAsk
from clixdraw.games.turn import WithActions
from clixdraw.loading.keys import BoardKeys, PanelKeys
from clixdraw.loading.marks import MarkKeys
from clixdraw.loading.style_keys import StyleKeys
from clixdraw.parsing import fields
from clixdraw.parsing.model import Model

Schema = dict[str, Any]

_TEXT = {"type": "string"}
_IGNORED = {
    "comment": {"description": "Your own remarks. They are ignored, and never published."},
    "$schema": {"description": "Where an editor finds this schema. It is ignored."},
}
_VIEW = {"anyOf": [{"enum": ["auto", "full"]}, {"type": ["string", "array", "object"]}]}


def board_schema() -> Schema:
    definitions = {"mark": _keys(MarkKeys), "style": _style()}
    choices = []
    for game in map(games.game, games.GAMES):
        definitions |= {
            game.name: _board(game),
            f"{game.name}-map": _map(game),
            f"{game.name}-figure": {**_keys(game.figure), "required": []},
            f"{game.name}-panel": _panel(game),
            f"{game.name}-action": _action(game),
        }
        is_chosen = _has("game", game.name)
        if game.name == games.DEFAULT_GAME:
            # With "from", the game may be another file's, which a schema cannot see.
            names_none = {"properties": {"game": False, "from": False}}
            is_chosen = {"anyOf": [is_chosen, names_none]}
        choices.append({"if": is_chosen, "then": _ref(game.name)})
    board = _keys(BoardKeys, marks=_one_or_more(_ref("mark")), view=_VIEW, style=_ref("style"))
    board["properties"]["from"]["type"] = ["string", "object"]
    # One question may stand at the top, with keys of its own.
    del board["additionalProperties"]
    own_keys = {"propertyNames": {"enum": list(board["properties"])}}
    choices.append({"if": {"required": ["ask"]}, "else": own_keys})
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "clixdraw board",
        **board,
        "allOf": choices,
        "$defs": definitions,
    }


def _board(game: AnyGame) -> Schema:
    panels = _one_or_more(_ref(f"{game.name}-panel"))
    return {"properties": {**_position(game), "panels": panels}}


def _position(game: AnyGame) -> dict[str, Schema]:
    """The keys that a board and a panel share."""
    figure = _ref(f"{game.name}-figure")
    place = {"type": ["string", "array"], "description": "Where the figure stands."}
    named = {"type": "object", **figure, "required": ["name"]}
    if game.has_card_files:  # A card may give the name.
        named = {
            "type": "object",
            **figure,
            "anyOf": [{"required": [it]} for it in ("name", "card")],
        }
    by_name = {
        "type": "object",
        "properties": _IGNORED,
        "additionalProperties": {"anyOf": [figure, place]},
    }
    editions: list[Schema] = [{"enum": list(game.editions)}]
    if all(map(str.isdigit, game.editions)):
        editions.append({"type": ["string", "integer"], "pattern": "^[0-9]{4}$"})
    else:
        editions += [{"const": int(name)} for name in game.editions if name.isdigit()]
    return {
        "rules": {"anyOf": editions},
        "first_turn": {"type": "boolean"} if game.has_first_turn else {"const": False},
        "camera": {"enum": [FROM_ABOVE, *game.cameras]},
        "map": _ref(f"{game.name}-map"),
        "figures": {"anyOf": [{"type": "array", "items": named}, by_name, named]},
    }


def _map(game: AnyGame) -> Schema:
    keys = _keys(game.map_keys)
    keys["properties"] = {
        "size": {**_of(game.size), "description": 'Across and down, as in "8x4".'},
        "from": {**_ref(f"{game.name}-map"), "description": "A map file that this one adds to."},
        **keys["properties"],
    }
    return {"anyOf": [keys, {**_TEXT, "description": "The path of a map file, or of a board."}]}


def _panel(game: AnyGame) -> Schema:
    marks, ask = _one_or_more(_ref("mark")), {"enum": list(game.asks)}
    panel = _keys(PanelKeys, **_position(game), ask=ask, marks=marks, view=_VIEW)
    del panel["additionalProperties"]
    own = dict.fromkeys(panel["properties"], True)
    questions = [
        {"if": _has("ask", name), "then": _question(game, ask, own)}
        for name, ask in game.asks.items()
    ]
    no_question = {"if": {"required": ["ask"]}, "else": {"propertyNames": {"enum": list(own)}}}
    return {**panel, "allOf": [*questions, no_question]}


def _question(game: AnyGame, ask: AnyAsk, own: Mapping[str, bool]) -> Schema:
    verdict = {"enum": list(ask.verdicts)} if ask.verdicts else {"type": "null"}
    beliefs = {
        "verdict": {**verdict, "description": "The verdict."},
        "reason": {"description": "A code that must be among the reasons."},
        "note": {"description": "A code that must be among the notes."},
        **{fact: {"description": "A fact of the ruling."} for fact in ask.facts},
    }
    keys = _question_keys(game, ask)
    expect = {"anyOf": [verdict, _closed(beliefs)]}
    return {**keys, "properties": {**own, **keys["properties"], "expect": expect}}


def _question_keys(game: AnyGame, ask: AnyAsk) -> Schema:
    if issubclass(ask.keys, WithActions):
        return _keys(ask.keys, actions=_one_or_more(_ref(f"{game.name}-action")))
    return _keys(ask.keys)


def _action(game: AnyGame) -> Schema:
    turn = game.asks["turn"].keys
    asks = {name: ask for name, ask in game.asks.items() if ask.keys is not turn}
    action = _keys(turn.referee.action_keys, ask={"enum": list(asks)})
    del action["additionalProperties"]
    own = dict.fromkeys(action["properties"], True)
    questions = []
    for name, ask in asks.items():
        keys = _question_keys(game, ask)
        then = {**keys, "properties": {**own, **keys["properties"]}}
        questions.append({"if": _has("ask", name), "then": then})
    return {**action, "required": ["ask"], "allOf": questions}


def _style() -> Schema:
    name = {"enum": list(STYLES)}
    return {
        "anyOf": [name, {**_TEXT, "pattern": r"[./\\]"}, _keys(StyleKeys, extends=_ref("style"))]
    }


def _keys(model: type[Model], **later: Schema) -> Schema:
    """A model's schema, given those of the values that are read in a step of their own."""
    schema = _of(model)
    for key, value in later.items():
        schema["properties"][key] = {**value, **schema["properties"][key]}
    return schema


def _of(kind: Any) -> Schema:
    schema = TypeAdapter(kind).json_schema(schema_generator=_Generator)
    inlined: Schema = _inlined(schema, schema.pop("$defs", {}))
    return inlined


def _inlined(value: Any, definitions: Mapping[str, Schema]) -> Any:
    """Two games may each have a model of one name, so pydantic's own references cannot stay."""
    if isinstance(value, list):
        return [_inlined(item, definitions) for item in value]
    if not isinstance(value, dict):
        return value
    if name := value.get("$ref", "").rpartition("/")[2]:
        value = {**definitions[name], **{k: v for k, v in value.items() if k != "$ref"}}
    return {key: _inlined(entry, definitions) for key, entry in value.items()}


class _Generator(GenerateJsonSchema):
    """Says what the validators let through, and leaves out Python's names and defaults."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def model_schema(self, schema: Any) -> Schema:
        model, made = schema["cls"], super().model_schema(schema)
        keys = {key: made["properties"][key] for key in model.key_names()}
        others = {other: keys[key] for other, key in model.synonyms.items() if key in keys}
        closed = _closed({**keys, **others})
        required = [key for key in made.get("required", ()) if key not in model.synonyms.values()]
        if required:
            closed["required"] = required
        if model.__doc__:
            closed["description"] = " ".join(inspect.cleandoc(model.__doc__).split())
        return closed

    def dict_schema(self, schema: Any) -> Schema:
        values = self.generate_inner(schema["values_schema"])
        return {"type": "object", "properties": _IGNORED, "additionalProperties": values}

    def function_before_schema(self, schema: Any) -> Schema:
        made, function = self.generate_inner(schema["schema"]), schema["function"]["function"]
        if function in (fields.ONE_OR_MORE.func, fields.SHORT_LIST.func):
            return {"anyOf": [made, made.get("items", {})]}
        return {"anyOf": [made, _TEXT]} if function is fields.WORD_LIST.func else made


def _closed(properties: Mapping[str, Any]) -> Schema:
    return {
        "type": "object",
        "properties": {**properties, **_IGNORED},
        "additionalProperties": False,
    }


def _one_or_more(item: Schema) -> Schema:
    return {"if": {"type": "array"}, "then": {"items": item}, "else": item}


def _has(key: str, value: str) -> Schema:
    return {"properties": {key: {"const": value}}, "required": [key]}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}
