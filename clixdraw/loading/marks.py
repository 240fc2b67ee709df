"""`marks` and `view`: what the author adds to a picture, and how much of the map it shows."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from clixdraw import limits
from clixdraw.board import Mark
from clixdraw.games.base import AnyPosition, Map
from clixdraw.games.interface import AnyGame
from clixdraw.geometry.surface import Box
from clixdraw.loading.style_keys import Color
from clixdraw.parsing import fields
from clixdraw.parsing.document import Node, uncommented
from clixdraw.parsing.fields import FigureName, FigureOrPlaces, Flag, Later, Prose, ShortText, Where
from clixdraw.parsing.model import Model, Scope, read_as
from clixdraw.record import replace
from clixdraw.wording import fold, fold_word, listed, quoted, suggestion

KINDS = ("note", "label", "shade", "ring", "cross", "tick", "arrow", "measure", "ghost")
_PLACED_BY_AT = ("note", "label", "ghost")
_TAKEN_BY = {"at": _PLACED_BY_AT, "text": ("arrow",), "dashed": ("arrow",)}
_VIEWS = ("auto", "full")


def _read_stops(value: Any, scope: Scope) -> tuple[Where, ...]:
    """Waypoints, where a figure's name may stand for a place."""
    stops = _split_at_names(value, scope) if isinstance(value, str) else value
    if isinstance(stops, list) and any(fields.is_figure(stop, scope) for stop in stops):
        if len(stops) > limits.PATH_ENTRIES:
            raise ValueError(
                f"{len(stops)} entries are too many; the limit is {limits.PATH_ENTRIES}"
            )
        found = tuple(fields.read_where(stop, scope) for stop in stops)
    else:
        found = tuple(Where(places=(place,)) for place in fields.notation(scope).waypoints(value))
    if len(set(found)) < 2:
        raise ValueError(f"{quoted(value)} goes nowhere. Give at least two different places")
    return found


def _split_at_names(text: str, scope: Scope) -> list[str]:
    names = sorted(scope.figures, key=len, reverse=True)
    whole_names = "".join(rf"(?<!\w){re.escape(name)}(?!\w)|" for name in names)
    return re.findall(rf"{whole_names}[^\s,;>→-]+", fold(text))


Stops = Annotated[
    tuple[Where, ...], fields.Reads(_read_stops, {"type": ["string", "array"]}, takes=("places",))
]


class MarkKeys(Model):
    """One annotation. It has exactly one of the keys from `note` to `ghost`."""

    note: Prose | None = Field(None, description="A call-out that points at `at`.")
    label: ShortText | None = Field(None, description="A few words written on `at`.")
    shade: FigureOrPlaces | None = Field(None, description="Places to tint.")
    ring: FigureOrPlaces | None = Field(None, description="Places to draw a ring round.")
    cross: FigureOrPlaces | None = Field(None, description="Places to put a cross on.")
    tick: FigureOrPlaces | None = Field(None, description="Places to put a tick on.")
    arrow: Stops | None = Field(None, description="An arrow through these places, in order.")
    measure: Stops | None = Field(None, description="Two places, joined and their distance given.")
    ghost: FigureName | None = Field(None, description="A figure to outline at `at`.")
    at: Later = Field(None, description="Where a note, a label or a ghost goes.")
    text: ShortText = Field("", description="A few words written beside an arrow.")
    dashed: Flag = Field(False, description="Draws an arrow with a broken line.")
    color: Color | None = Field(None, description="A colour's name, or #rrggbb.")
    legend: fields.Title = Field("", description="What the legend calls this mark.")


def read_marks(
    node: Node, game: AnyGame, scope: Scope, position: AnyPosition | None, room: int = limits.MARKS
) -> tuple[Mark, ...]:
    entries = node.items()
    if len(entries) > room:
        total = len(entries) + limits.MARKS - room
        node.fault(f"{total} marks are too many for one panel; the limit is {limits.MARKS}")
        return ()
    marks = []
    for entry in entries:
        if entry.is_object('{"ring": "B2"}') and (mark := _read_mark(entry, game, scope, position)):
            marks.append(replace(mark, source=uncommented(entry.value)))
    return tuple(marks)


def _read_mark(
    node: Node, game: AnyGame, scope: Scope, position: AnyPosition | None
) -> Mark | None:
    faults_before = node.document.report.count
    keys = MarkKeys.read(node, scope)
    if keys is None or node.document.report.count > faults_before:
        return None
    kind = _kind_of(keys, node)
    if kind is None:
        return None
    value = getattr(keys, kind)
    if kind == "measure" and len(value) != 2:
        node[kind].fault(f"a measure has two ends, and this has {len(value)}. Split it up")
        return None
    if kind not in _PLACED_BY_AT:
        where = value if isinstance(value, tuple) else (value,)
        return Mark(kind, where, keys.text, keys.color, keys.legend, keys.dashed)
    if kind == "ghost":
        at = _ghost_place(keys, node, game, scope, position)
    else:
        at = read_as(FigureOrPlaces, node["at"], scope)
    return Mark(kind, (at,), value, keys.color, keys.legend) if at else None


def _kind_of(keys: MarkKeys, node: Node) -> str | None:
    """None if the mark is not of exactly one kind, with the keys that the kind takes."""
    kinds = [kind for kind in KINDS if getattr(keys, kind) is not None]
    if len(kinds) != 1:
        found = f"is both {listed(map(quoted, kinds))}" if kinds else "does not say what it is"
        node.fault(f"this mark {found}. Give each mark one of {listed(map(quoted, KINDS), 'or')}")
        return None
    kind = kinds[0]
    if kind in _PLACED_BY_AT and not node["at"].given:
        node["at"].fault(f'{quoted(kind)} needs an "at". Add it')
        return None
    misplaced = [key for key in _TAKEN_BY if node[key].given and kind not in _TAKEN_BY[key]]
    for key in misplaced:
        node[key].fault(f"{quoted(kind)} takes no {quoted(key)}. Take it out")
    return None if misplaced else kind


def _ghost_place(
    keys: MarkKeys, node: Node, game: AnyGame, scope: Scope, position: AnyPosition | None
) -> Where | None:
    """A ghost's `at` is read as its figure's would be."""
    stand_in = Node({"name": keys.ghost, "at": keys.at}, node.document, node.path)
    ghost = game.figure.read(stand_in, scope)
    if ghost is None or ghost.at is None or position is None:
        return None
    try:
        return Where(places=(game.locate(position, ghost).at,))
    except ValueError as error:
        node["at"].fault(str(error))
        return None


def require_few_signs(root: Node, marks: Iterable[Mark]) -> None:
    """One `cross` may name a whole map, and be drawn on every panel."""
    signs = sum(len(mark.where[0].places) for mark in marks if mark.kind in ("cross", "tick"))
    if signs > limits.SIGNS:
        root.fault(
            f'{signs:,} crosses and ticks are too many; the limit is {limits.SIGNS:,}. Use "shade"'
        )


def read_view(node: Node, map: Map, scope: Scope) -> Box | str | None:
    if not node.given:
        return None
    if isinstance(node.value, str) and fold_word(node.value) in _VIEWS:
        return fold_word(node.value)
    names = fields.notation(scope)
    try:
        corners = names.places(node.value) if names.looks_like_places(node.value) else ()
    except ValueError as error:
        node.fault(str(error))
        return None
    if not corners:
        hint = suggestion(str(node.value), _VIEWS)
        node.fault(f"{quoted(node.value)} is not a view. {hint} Or give a rectangle")
        return None
    return map.surface.crop(Box(*map.surface.cover(corners).bounds))
