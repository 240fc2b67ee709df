"""The keys of a board and of a panel, and which of a panel's keys are its question's."""

from functools import cache
from typing import Annotated, Any

from pydantic import Field

from clixdraw import games
from clixdraw.board import FROM_ABOVE
from clixdraw.games.interface import AnyGame
from clixdraw.games.question import Question
from clixdraw.loading.editions import FORMAT, Format, GameName
from clixdraw.parsing import fields
from clixdraw.parsing.document import Node, fold_key
from clixdraw.parsing.fields import Flag, Later, Prose, Title
from clixdraw.parsing.model import Model, Scope, read_as
from clixdraw.record import replace
from clixdraw.wording import fold, nearest, quoted

_FOOTNOTES = ["all", "none"]
_ALSO_ASKED_AS = {
    "line of fire": "line",
    "line of sight": "line",
    "lof": "line",
    "los": "line",
    "adjacency": "adjacent",
    "movement": "move",
    "placement": "place",
}


def _read_footnotes(value: Any, _: Scope) -> bool:
    if isinstance(value, bool):
        return value
    return fields.read_word(value, "a choice of footnotes", _FOOTNOTES) == "all"


Footnotes = Annotated[bool, fields.Reads(_read_footnotes, {"enum": _FOOTNOTES})]


class BoardKeys(Model):
    """A clixdraw board: a position, and the questions to ask of it."""

    format: Format = Field(FORMAT, description="The version of the board format.")
    game: GameName = Field(games.DEFAULT_GAME, description="Which game this is.")
    rules: Later = Field(None, description="The edition or variant.")
    base: Later = Field(
        None, alias="from", description="Another board, whose position this one starts from."
    )
    title: Title = Field("", description="Text above the whole picture.")
    caption: Prose = Field("", description="Text below the whole picture.")
    map: Later = Field(None, description="The map, or the path of a file that holds one.")
    figures: Later = Field(None, description="A list of figures, or an object keyed by name.")
    first_turn: Later = Field(None, description="In HeroClix: true, for first-turn immunity.")
    panels: Later = Field(None, description="One picture of the board each, in reading order.")
    marks: Later = Field(None, description="Your own annotations, on every panel.")
    view: Later = Field(None, description="auto, full, or a rectangle of the map.")
    camera: Later = Field(None, description="top, or in Heroscape a side of the table: south.")
    footnotes: Footnotes = Field(True, description="none leaves the notes out of the picture.")
    legend: Flag = Field(True, description="false leaves the legend out of the picture.")
    style: Later = Field(None, description="A built-in style's name, or a style file's path.")


class PanelKeys(Model):
    """One picture of the board, with an optional question."""

    ask: Later = Field(None, description="The question.")
    title: Title = Field("", description="Text above this panel.")
    caption: Prose | None = Field(None, description="Replaces the generated explanation.")
    after: Flag = Field(False, description="Start from the previous panel's outcome.")
    rules: Later = Field(None, description="The edition or variant, for this panel.")
    map: Later = Field(None, description="Changes to the map.")
    figures: Later = Field(None, description='Changes to the figures. "at": null takes one off.')
    first_turn: Later = Field(None, description="In HeroClix: true or false, for this panel.")
    marks: Later = Field(None, description="Your own annotations, on this panel.")
    view: Later = Field(None, description="auto, full, or a rectangle of the map.")
    camera: Later = Field(None, description="top, or in Heroscape a side of the table: south.")
    footnotes: Footnotes | None = Field(None, description="all or none, for this panel.")
    legend: Flag | None = Field(None, description="false keeps this panel out of the legend.")
    expect: Later = Field(None, description="The verdict, or the facts, that you believe.")


def split_board(root: Node) -> tuple[Node, list[Node]]:
    """A board's own keys, and its panels. One question may stand at the top, with no panel."""
    if not root["ask"].given:
        return root, root["panels"].items() or [Node({}, root.document)]
    question = root.without(*BoardKeys.key_names())
    if root["panels"].given:
        root["ask"].fault('this board has "panels". Move the question into one', at_key=True)
    return root.without(*question.value), root["panels"].items() or [question]


@cache
def ask_name(game: AnyGame) -> Any:
    """The field type of a panel's `ask`."""
    synonyms = {words: ask for words, ask in _ALSO_ASKED_AS.items() if ask in game.asks}
    synonyms |= game.ask_synonyms
    return Annotated[str, fields.word(f"a {game.title} question", game.asks, synonyms)]


def read_camera(node: Node, game: AnyGame) -> str:
    if node.given and not game.cameras and fold(str(node.value)) != FROM_ABOVE:
        node.fault(f"a {game.title} board is drawn only from above. Take this out")
        return FROM_ABOVE
    return read_as(_camera_word(game.cameras), node) or FROM_ABOVE


@cache
def _camera_word(cameras: tuple[str, ...]) -> Any:
    return Annotated[str, fields.word("a camera", [FROM_ABOVE, *cameras], {"above": FROM_ABOVE})]


def question_keys(panel: Node, game: AnyGame, ask: str | None) -> Node:
    """The part of a panel that belongs to its question. The rest is read as `PanelKeys`."""
    own = PanelKeys.key_names()
    asked = panel.without(*own)
    if ask:
        model = game.asks[ask].keys
        known = [*own, *model.key_names(), *model.synonyms]
        misspelt_own = [key for key in asked.value if nearest(key, known) in own]
        return asked.without(*misspelt_own)
    if panel["ask"].given or not (asked.value or panel["expect"].given):
        return asked
    return _keys_without_ask(panel, game)


def _keys_without_ask(panel: Node, game: AnyGame) -> Node:
    """Those that some question takes. One fault, that "ask" is missing, speaks for them all."""
    known = {fold_key(key) for ask in game.asks.values() for key in ask.keys.key_names()}
    stray = [
        key for key, entry in panel.entries() if entry.given and fold_key(key) in {*known, "expect"}
    ]
    ask_is_misspelt = any(nearest(key, ["ask"]) for key in panel.value)
    if stray and not ask_is_misspelt:
        hint = 'belongs to a question, and this panel has no "ask". Add one'
        panel[stray[0]].fault(f"{quoted(stray[0])} {hint}", at_key=True)
    return replace(panel, value={k: v for k, v in panel.value.items() if fold_key(k) in known})


def is_whole(question: Question, node: Node) -> bool:
    """Whether no key was dropped for a fault, which could make sound ones look wrong."""
    given = [key for key, entry in node.entries() if entry.given]
    return len(question.model_fields_set) == len(given)
