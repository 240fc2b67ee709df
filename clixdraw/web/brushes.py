"""What can be painted on a game's map: one brush for each map key that holds places."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache

from clixdraw.drawing.styles import TEAMS
from clixdraw.games.interface import AnyGame
from clixdraw.record import Record
from clixdraw.web.forms import Forms
from clixdraw.web.written import Json

_BRIDGE_LEVEL = 7
"""High enough for most figures to stand under it."""


class LaidOn(StrEnum):
    """What a brush is laid on."""

    PLACES = "places"
    EDGES = "edges"
    SHAPES = "shapes"


class Layout(StrEnum):
    """How a brush's key is written."""

    PLAIN = "plain"
    """`"water": "A1"`"""
    KEYED = "keyed"
    """`"levels": {"2": "A1"}`"""
    LISTED = "listed"
    """`"obstacles": [{"kind": "tree", "at": "A1"}]`"""


class Brush(Record):
    key: str
    label: str
    help: str
    on: LaidOn
    layout: Layout = Layout.PLAIN
    group: str | None = None
    """The key that holds this one, as `markers` holds `smoke`."""
    options: tuple[Json, ...] = ()
    """The fields to fill in before painting: the level, or the kind of obstacle."""
    is_ground: bool = False
    """Whether it takes the place of the other ground brushes, as water does of hindering."""
    draws_lines: bool = False

    @property
    def name(self) -> str:
        return f"{self.group}.{self.key}" if self.group else self.key

    @property
    def first_options(self) -> Json:
        """A value for each option that needs one, so that the first stroke works."""
        needed = (field for field in self.options if field["required"])
        first = {field["key"]: _first_value(field) for field in needed}
        return first | {"level": _BRIDGE_LEVEL} if self.key == "decks" else first

    def to_json(self) -> Json:
        words = {"name": self.name, "label": self.label, "help": self.help}
        kind = {"on": self.on.value, "layout": self.layout.value, "lines": self.draws_lines}
        return {**words, **kind, "options": self.options, "first": self.first_options}


@cache
def brushes(game: AnyGame) -> dict[str, Brush]:
    fields = Forms(game).fields(game.map_keys, without=("clear",))
    found = (brush for field in fields for brush in _brushes_for(field, game))
    return {brush.name: brush for brush in found}


def _brushes_for(field: Json, game: AnyGame) -> Iterator[Brush]:
    words = field["key"], field["label"], field["help"]
    item = field.get("item", {})
    if on := _laid_on(field):
        # A key that is unset by default, such as `indoor`, lies over the ground.
        is_ground = game.map_keys.model_fields[field["key"]].default is not None
        yield Brush(*words, on, is_ground=is_ground)
    elif field["kind"] == "group":
        for inner in field["fields"]:
            if on := _laid_on(inner):
                yield Brush(inner["key"], inner["label"], inner["help"], on, group=field["key"])
    elif field["kind"] == "keyed" and (on := _laid_on(item)):
        yield Brush(*words, on, Layout.KEYED, options=(_name_field(field),))
    elif "shape" in item.get("takes", ()):
        yield Brush(*words, LaidOn.SHAPES, draws_lines="path" in item["takes"])
    elif item.get("kind") == "group":
        yield from _listed(field)


def _name_field(field: Json) -> Json:
    """What tells the entries of a keyed brush apart."""
    name = {"key": "name", "label": "Name", "help": "", "required": True, **field["names"]}
    if field["key"] == "starts":
        return name | {"label": "Team", "kind": "choice", "choices": list(TEAMS)}
    return name | {"label": "Level"} if name["kind"] == "number" else name


def _listed(field: Json) -> Iterator[Brush]:
    keys = {inner["key"]: inner for inner in field["item"]["fields"]}
    if on := _laid_on(keys.pop("at", {})):
        words = field["key"], field["label"], field["help"]
        yield Brush(*words, on, Layout.LISTED, options=tuple(keys.values()))


def _first_value(field: Json) -> object:
    if field["kind"] == "choice":
        return field["choices"][0]
    return 2 if field["kind"] == "number" else "A"


def _laid_on(field: Json) -> LaidOn | None:
    takes = field.get("takes", ())
    if "places" in takes or "base" in takes:
        return LaidOn.PLACES
    return LaidOn.EDGES if "edges" in takes else None
