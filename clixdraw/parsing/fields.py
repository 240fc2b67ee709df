"""The kinds of value that a board holds, each with its checks and its JSON Schema."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainValidator, ValidationInfo, WithJsonSchema

from clixdraw import limits
from clixdraw.diagram import Art
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.parsing.document import as_list, is_ignored
from clixdraw.parsing.model import AlreadyReported, Scope
from clixdraw.parsing.notation import GridNotation, Notation, read_map_size
from clixdraw.record import Record
from clixdraw.wording import fold, fold_word, quoted, suggestion

TEXT = {"type": "string"}
TEXTS = {"anyOf": [TEXT, {"type": "array", "items": TEXT}]}

_CONTROL = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_TEAMS = {"enemies": "enemy", "gray": "grey"}

Pointable = Literal["place", "places", "base", "path", "edges", "shape", "figure", "figures"]


class Reads(Record, eq=False):
    """Annotates a type with the function that reads it: `Annotated[int, Reads(f, schema)]`."""

    read: Callable[[Any, Scope], Any]
    schema: Mapping[str, Any]
    kind: Literal["value", "text", "prose", "image", "figure_places"] = "value"
    """How a form asks for it, unless the schema lists its choices or makes it a number."""
    takes: tuple[Pointable, ...] = ()
    """What a user may point at on the map to give it."""
    word: str = ""
    """A word that may be given in place of pointing."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        def validate(value: Any, info: ValidationInfo) -> Any:
            return self.read(value, info.context or Scope())

        return PlainValidator(validate).__get_pydantic_core_schema__(Any, handler)

    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> Any:
        return WithJsonSchema(dict(self.schema)).__get_pydantic_json_schema__(core, handler)


def read_text(value: Any, most: int, *, prose: bool = False) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError(f"expected text in quotes, but found {quoted(value)}")
    text = unicodedata.normalize("NFC", str(value)).replace("\r\n", "\n").strip()
    if len(text) > most:
        raise ValueError(f"this text has {len(text):,} characters; the limit is {most:,}")
    checked = re.sub("[\n\t]", "", text) if prose else text
    if not checked.isprintable() and (control := re.search(_CONTROL, checked)):
        raise ValueError(
            f"{quoted(text)} holds the control character U+{ord(control[0]):04X}. Take it out"
        )
    return text


def read_name(value: Any) -> str:
    name = read_text(value, limits.NAME_LENGTH)
    if not fold(name):
        raise ValueError("a name cannot be empty. Type one")
    return name


def read_team(value: Any) -> str:
    team = fold(read_name(value))
    return _TEAMS.get(team, team)


def read_number(value: Any, least: float = 0, most: float = limits.NUMBER) -> float:
    number = value
    if isinstance(value, str):
        text = unicodedata.normalize("NFKC", value).strip()
        if re.fullmatch(r"[0-9]+, ?[0-9]+", text):
            raise ValueError(
                f"{quoted(value)} could be one number or two. For decimals, use a point"
            )
        number = float(text) if _DECIMAL.fullmatch(text) else None
    if isinstance(number, bool) or not isinstance(number, int | float) or math.isnan(number):
        raise ValueError(f"expected a number, but found {quoted(value)}")
    if not least <= number <= most:
        raise ValueError(f"{quoted(value)} is out of range. Give a number from {least} to {most}")
    return number


def read_whole(value: Any, least: int = 0, most: int = limits.NUMBER) -> int:
    number = read_number(value, least, most)
    if number != int(number):
        raise ValueError(f"{quoted(value)} is not a whole number. Round it")
    return int(number)


def is_flag(value: Any) -> bool:
    return isinstance(value, bool) or (isinstance(value, str) and fold(value) in _FLAGS)


def read_flag(value: Any) -> bool:
    flag = _FLAGS.get(fold(value)) if isinstance(value, str) else value
    if not isinstance(flag, bool):
        raise ValueError(f"expected true or false, but found {quoted(value)}")
    return flag


def read_word(
    value: Any, noun: str, words: Iterable[str], synonyms: Mapping[str, str] | None = None
) -> str:
    """One of a fixed set of words, in any case and spacing. `noun` is as in `an ability`."""
    text, known = read_text(value, limits.NAME_LENGTH), list(words)
    spellings = [(word, word) for word in known]
    if synonyms:
        spellings += synonyms.items()
    for spelling, word in spellings:
        if fold_word(spelling) == fold_word(text):
            return word
    raise ValueError(f"{quoted(text)} is not {noun}. {suggestion(text, known)}")


def is_figure(value: Any, scope: Scope) -> bool:
    return isinstance(value, str) and fold(value) in scope.figures


def read_figure(value: Any, scope: Scope) -> str:
    text = read_name(value)
    name = scope.figures.get(fold(text))
    if name is None:
        hint = suggestion(text, scope.figures.values())
        raise ValueError(f"no figure is named {quoted(text)}. {hint}")
    if name in scope.unsound:
        raise AlreadyReported
    return name


def notation(scope: Scope) -> Notation:
    if scope.notation is None:
        raise AlreadyReported
    return scope.notation


def grid_notation(scope: Scope) -> GridNotation:
    found = notation(scope)
    assert isinstance(found, GridNotation), "only a grid game has fields that hold cells"
    return found


class Where(Record):
    """A figure or some places, whichever the author named."""

    figure: str | None = None
    places: tuple[Any, ...] = ()


def read_where(value: Any, scope: Scope) -> Where:
    names = notation(scope)
    names_a_figure = is_figure(value, scope)
    if names_a_figure and names.is_place(value):
        raise ValueError(
            f"{quoted(value)} is both a figure's name and a place on the map. "
            'Rename the figure, and give it a "label" to keep what is written on it'
        )
    if names_a_figure or not names.looks_like_places(value):
        return Where(figure=read_figure(value, scope))
    places = names.places(value)
    if not places:
        raise ValueError("this names nothing. Give a figure's name or a place")
    return Where(places=places)


def read_target(value: Any, scope: Scope) -> Where:
    target = read_where(value, scope)
    if len(target.places) > 1:
        raise ValueError(f"{quoted(value)} is several places. Aim at one, or name a figure")
    return target


def whole(least: int = 0, most: int = limits.NUMBER) -> Reads:
    schema = {"type": "integer", "minimum": least, "maximum": most}
    return Reads(lambda value, _: read_whole(value, least, most), schema)


def number(least: float = 0, most: float = limits.NUMBER) -> Reads:
    schema = {"type": "number", "minimum": least, "maximum": most}
    return Reads(lambda value, _: read_number(value, least, most), schema)


def text(most: int, *, prose: bool = False) -> Reads:
    return Reads(
        lambda value, _: read_text(value, most, prose=prose),
        {**TEXT, "maxLength": most},
        kind="prose" if most == limits.PROSE_LENGTH else "text",
    )


def word(noun: str, words: Iterable[str], synonyms: Mapping[str, str] | None = None) -> Reads:
    known = list(words)
    return Reads(lambda value, _: read_word(value, noun, known, synonyms), {"enum": known})


def split_words(value: Any) -> list[Any]:
    if isinstance(value, str):
        return [part for part in re.split("[,;]", value) if part.strip()]
    return as_list(value)


def as_words(value: Any) -> list[Any]:
    return _as_short_list(split_words(value))


def _as_short_list(value: Any) -> list[Any]:
    entries = as_list(value)
    if len(entries) > limits.NUMBER:
        raise ValueError(f"{len(entries):,} entries are too many; the limit is {limits.NUMBER}")
    return entries


def keyed(read_key: Callable[[str], Any]) -> BeforeValidator:
    """For an object whose keys are the author's: drops comments and nulls, refuses twins."""

    def check(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        kept = {k: entry for k, entry in value.items() if entry is not None and not is_ignored(k)}
        seen: dict[Any, str] = {}
        for key in kept:
            twin = seen.setdefault(read_key(key), key)
            if twin != key:
                raise ValueError(f"{quoted(twin)} and {quoted(key)} are the same. Keep one")
        return kept

    return BeforeValidator(check)


ONE_OR_MORE = BeforeValidator(as_list)
"""Lets one item stand for a list of one."""
SHORT_LIST = BeforeValidator(_as_short_list)
"""The same, for a list that may not be long."""
WORD_LIST = BeforeValidator(as_words)
"""Lets `"flight, stealth"` stand for a list of words."""

Whole = Annotated[int, whole()]
Number = Annotated[float, number()]
Flag = Annotated[bool, Reads(lambda value, _: read_flag(value), {"type": "boolean"})]
Name = Annotated[str, Reads(lambda value, _: read_name(value), TEXT, kind="text")]
Team = Annotated[str, Reads(lambda value, _: read_team(value), TEXT, kind="text")]
ShortText = Annotated[str, text(limits.NAME_LENGTH)]
Title = Annotated[str, text(limits.TITLE_LENGTH, prose=True)]
Prose = Annotated[str, text(limits.PROSE_LENGTH, prose=True)]
FigureName = Annotated[str, Reads(read_figure, TEXT, takes=("figure",))]
FigureOrPlaces = Annotated[
    Where, Reads(read_where, {"type": ["string", "array", "object"]}, takes=("places", "figure"))
]
Target = Annotated[
    Where, Reads(read_target, {"type": ["string", "array"]}, takes=("place", "figure"))
]
Image = Annotated[Art, Reads(lambda value, scope: scope.image(value), TEXT, kind="image")]
UNREAD = Reads(lambda value, _: value, {}, kind="text")
Later = Annotated[Any, UNREAD]
"""A value that is read in a step of its own."""

MapSize = Annotated[tuple[int, int], Reads(lambda value, _: read_map_size(value), TEXT)]
Cells = Annotated[
    frozenset[Cell],
    Reads(lambda value, scope: frozenset(notation(scope).places(value)), TEXTS, takes=("places",)),
]
Edges = Annotated[
    frozenset[Edge],
    Reads(
        lambda value, scope: frozenset(grid_notation(scope).edges(value)), TEXTS, takes=("edges",)
    ),
]
CellsAndEdges = Annotated[
    tuple[tuple[Cell, ...], tuple[Edge, ...]],
    Reads(
        lambda value, scope: grid_notation(scope).places_and_edges(value),
        TEXTS,
        takes=("places", "edges"),
    ),
]
CellPath = Annotated[
    tuple[Cell, ...],
    Reads(lambda value, scope: notation(scope).path(value), TEXTS, takes=("path",)),
]
