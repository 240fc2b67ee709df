"""The page's forms, made from the models that read a board, as its schema is."""

import inspect
import re
from collections.abc import Iterable, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from clixdraw.games.interface import AnyGame
from clixdraw.geometry.cells import Grid
from clixdraw.parsing.fields import TEXT, Reads
from clixdraw.parsing.model import Model
from clixdraw.web.players_words import in_players_words, label
from clixdraw.web.written import Json
from clixdraw.wording import capital, one_line

_EXAMPLE = re.compile(r'[,:]? (?:as in|such as) [{["].*?(?=\.(?: |$))')


def summary(model: type[Model]) -> str:
    """The first paragraph of a model's docstring."""
    return one_line(inspect.cleandoc(model.__doc__ or "").partition("\n\n")[0])


def without_json(help: str) -> str:
    """A key's description, less what only someone who types the text needs to know."""
    sentences = re.split(r"(?<=\.) ", in_players_words(_EXAMPLE.sub("", help)))
    return " ".join(capital(it) for it in sentences if " " in it).replace("_", " ")


class Forms:
    """Describes one game's keys."""

    def __init__(self, game: AnyGame) -> None:
        self.is_grid = isinstance(game.surface(1, 1), Grid)

    def fields(self, model: type[Model], *, without: tuple[str, ...] = ()) -> list[Json]:
        fields = []
        for name, info in model.model_fields.items():
            key = info.alias or name
            if key in without or info.exclude:
                continue
            control = self.control(info.rebuild_annotation())
            help = without_json(info.description or "")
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
        options = (schema, *schema.get("anyOf", ()))
        for option in options:
            if "enum" in option:
                return {"kind": "choice", "choices": list(option["enum"]), **_besides(options)}
        if schema.get("type") == "boolean":
            return {"kind": "flag"}
        if schema.get("type") in ("integer", "number"):
            return _number(schema)
        if reads.kind == "figure_places":
            names, item = self.pointer("figure"), self.pointer("place")
            return {"kind": "keyed", "names": names, "item": item, "orBare": True}
        words = {"words": [[reads.word, label(reads.word)]]} if reads.word else {}
        return self.pointer(*reads.takes) | words if reads.takes else {"kind": reads.kind}

    def pointer(self, *takes: str) -> Json:
        # On a table, several points are always joined by lines.
        several = "places" if self.is_grid else "path"
        return {"kind": "pointer", "takes": [several if one == "places" else one for one in takes]}


def _number(schema: Mapping[str, Any]) -> Json:
    bounds = {"least": schema.get("minimum"), "most": schema.get("maximum")}
    return {"kind": "number", "whole": schema["type"] == "integer", **bounds}


def _besides(options: Iterable[Mapping[str, Any]]) -> Json:
    """What a choice takes other than its own words."""
    for option in options:
        if option.get("type") == "integer":
            return {"orNumber": _number(option)}
        if option == TEXT:
            return {"orText": True}
    return {}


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
        return {"kind": "choices", "choices": [], "orText": True}
    if "figure" in item.get("takes", ()):
        takes = ["figures" if kind == "figure" else kind for kind in item["takes"]]
        return {**item, "takes": takes}
    return {"kind": "list", "item": item}
