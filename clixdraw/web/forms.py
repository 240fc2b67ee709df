"""The page's forms, made from the models that read a board, as its schema is.

A schema says only that a figure's name, a square and a path are all text. A key's own reader knows
more, so it is offered a sample of each, and the page lets the user point at whatever it accepts.
"""

import inspect
import re
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from clixdraw import limits
from clixdraw.games.base import AnyGame
from clixdraw.geometry.cells import Grid
from clixdraw.parsing.fields import Reads
from clixdraw.parsing.model import Model, Scope
from clixdraw.record import replace
from clixdraw.web.written import Json
from clixdraw.wording import capital, one_line

_NAMES = {"hero": "Hero", "rival": "Rival"}
_PICTURE = object()
_OFF_THE_MAP = "ZZ99"
_EXAMPLE = re.compile(r'[,:]? (?:as in|such as) [{["].*?(?=\.(?: |$))')
_JSON = re.compile(r'[{[]|"\w+":|^(?:true|false)\b')


def label(key: str) -> str:
    return capital(key.replace("_", " ").replace("-", " "))


def summary(model: type[Model]) -> str:
    """The first paragraph of a model's docstring."""
    return one_line(inspect.cleandoc(model.__doc__ or "").partition("\n\n")[0])


def without_json(help: str) -> str:
    """A key's description, less what only someone who types the text needs to know."""
    sentences = re.split(r"(?<=\.) ", _EXAMPLE.sub("", help))
    kept = (capital(sentence) for sentence in sentences if not _JSON.search(sentence))
    return " ".join(sentence for sentence in kept if " " in sentence).replace("`", "")


class Forms:
    """Describes one game's keys."""

    def __init__(self, game: AnyGame) -> None:
        surface = game.surface(20, 20)
        self.is_grid = isinstance(surface, Grid)
        self.place = "B2" if self.is_grid else [5, 5]
        self.scope = Scope(game.notation(surface), _NAMES, image=lambda _: _PICTURE)

    def fields(self, model: type[Model], *, without: tuple[str, ...] = ()) -> list[Json]:
        fields = []
        for name, info in model.model_fields.items():
            key = info.alias or name
            if key in without:
                continue
            control = self.control(info.rebuild_annotation())
            help = info.description or ""
            if control["kind"] != "value":
                help = without_json(help)
            field = {"key": key, "label": label(key), "help": help, "required": info.is_required()}
            if isinstance(info.default, str | int | float):
                field["default"] = info.default
            fields.append(field | control)
        return fields

    def control(self, annotation: Any) -> Json:
        """How a value of some type is given: its `kind`, and what that kind needs."""
        bare, reads = _unwrapped(annotation)
        if reads:
            return self.single(reads)
        if inspect.isclass(bare) and issubclass(bare, Model):
            return {"kind": "group", "fields": self.fields(bare)}
        if get_origin(bare) is dict:
            names, item = map(self.control, get_args(bare))
            return {"kind": "keyed", "names": names, "item": item}
        if get_origin(bare) in (tuple, list, frozenset):
            return _several(self.control(get_args(bare)[0]))
        return {"kind": "value"}

    def single(self, reads: Reads) -> Json:
        schema = reads.schema
        for option in (schema, *schema.get("anyOf", ())):
            if "enum" in option:
                return {"kind": "choice", "choices": list(option["enum"])}
        if schema.get("type") == "boolean":
            return {"kind": "flag"}
        if schema.get("type") in ("integer", "number"):
            bounds = {"least": schema.get("minimum"), "most": schema.get("maximum")}
            return {"kind": "number", "whole": schema["type"] == "integer", **bounds}
        if self.read(reads, "Some words") is _PICTURE:
            return {"kind": "image"}
        if self.accepts(reads, "Some words") and self.accepts(reads, _OFF_THE_MAP):
            return {"kind": "prose" if schema.get("maxLength") == limits.PROSE_LENGTH else "text"}
        return self.pointer(reads)

    def pointer(self, reads: Reads) -> Json:
        if self.accepts(reads, {"Hero": self.place}):
            place = {"kind": "pointer", "takes": ["place"]}
            return {
                "kind": "keyed",
                "names": {"kind": "pointer", "takes": ["figure"]},
                "item": place,
            }
        takes = self.on_grid(reads) if self.is_grid else self.on_table(reads)
        nobody = replace(self.scope, figures={})
        if self.read(reads, "hero") != self.read(reads, "hero", nobody):
            takes.append("figures" if self.accepts(reads, ["Hero", "Rival"]) else "figure")
        return {"kind": "pointer", "takes": takes} if takes else {"kind": "value"}

    def on_grid(self, reads: Reads) -> list[str]:
        # Whatever takes one of these samples takes the later ones too, so the first one decides.
        samples = {"places": "B2 F3", "path": "B2 E2", "base": "B2 C2", "place": "B2"}
        takes = [kind for kind, sample in samples.items() if self.accepts(reads, sample)][:1]
        if self.accepts(reads, "B2|C2"):
            takes.append("edges")
        return takes

    def on_table(self, reads: Reads) -> list[str]:
        samples = {"path": [[5, 5], [9, 9]], "place": [5, 5]}
        takes = [kind for kind, sample in samples.items() if self.accepts(reads, sample)][:1]
        if self.accepts(reads, {"rect": [5, 5, 9, 9]}):
            takes.append("shape")
        return takes

    def accepts(self, reads: Reads, sample: Any) -> bool:
        return self.read(reads, sample) is not None

    def read(self, reads: Reads, sample: Any, scope: Scope | None = None) -> Any:
        try:
            return reads.read(sample, scope or self.scope)
        except ValueError:
            return None


def _unwrapped(annotation: Any) -> tuple[Any, Reads | None]:
    """A type without its `| None` and its annotations, and its reader if it has its own."""
    if get_origin(annotation) is Annotated:
        bare, *extras = get_args(annotation)
        readers = [extra for extra in extras if isinstance(extra, Reads)]
        return (bare, readers[-1]) if readers else _unwrapped(bare)
    if get_origin(annotation) in (Union, UnionType):
        others = [option for option in get_args(annotation) if option is not NoneType]
        if len(others) == 1:
            return _unwrapped(others[0])
    return annotation, None


def _several(item: Json) -> Json:
    if item["kind"] == "choice":
        return {**item, "kind": "choices"}
    if item["kind"] == "text":
        return {"kind": "words"}
    if "figure" in item.get("takes", ()):
        takes = ["figures" if kind == "figure" else kind for kind in item["takes"]]
        return {**item, "takes": takes}
    return {"kind": "list", "item": item}
