"""Pydantic models that read a `Node`, report all their faults, and keep what was sound."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, model_validator
from pydantic_core import ErrorDetails

from clixdraw.parsing.document import Node, fold_key, is_ignored
from clixdraw.parsing.notation import Notation
from clixdraw.record import Record, field
from clixdraw.wording import quoted, suggestion


class Scope(Record):
    """What the fields being read may refer to."""

    notation: Notation | None = None
    """Unknown if the map's size is at fault."""
    figures: Mapping[str, str] = field(default_factory=dict)
    """Each figure's name, under its folded form."""
    unsound: frozenset[str] = frozenset()
    """Figures with faults of their own, about which nothing more is said."""
    image: Callable[[Any], Any] = str
    """Opens a picture that the document names."""


class AlreadyReported(ValueError):
    """A value cannot be checked, because of a fault that is reported elsewhere."""


def no_key(default: Any) -> Any:
    """A field of a model that the rules set, and that no file can."""
    return Field(default, exclude=True)


class _BadKey(Record):
    message: str


class Model(BaseModel):
    """Keys in any case and spelling; `null` is unset; an unknown key is a fault."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        arbitrary_types_allowed=True,
    )
    synonyms: ClassVar[Mapping[str, str]] = {}
    """Other names for this model's keys."""

    @classmethod
    def key_names(cls) -> list[str]:
        return [info.alias or name for name, info in cls.model_fields.items() if not info.exclude]

    @classmethod
    def with_usual_keys(cls, keys: Mapping[str, Any]) -> dict[str, Any]:
        return {_spellings(cls).get(fold_key(key), key): value for key, value in keys.items()}

    @classmethod
    def read(cls, node: Node, scope: Scope | None = None) -> Self | None:
        """The model, less any keys at fault, or None if it cannot do without them."""
        try:
            return cls.model_validate(node.value if node.given else {}, context=scope or Scope())
        except ValidationError as error:
            faulty = _report(error, node)
        if not isinstance(node.value, dict):
            return None
        spelt = _spellings(cls)
        sound = {
            key: entry
            for key, entry in node.value.items()
            if key not in faulty and spelt.get(fold_key(key)) not in faulty
        }
        try:
            return cls.model_validate(sound, context=scope or Scope())
        except ValidationError:
            return None

    def given(self) -> dict[str, Any]:
        """The fields that the file set."""
        return {name: value for name, value in self if name in self.model_fields_set}

    def given_keys(self) -> dict[str, Any]:
        """The same, under their keys."""
        fields = type(self).model_fields
        given = self.given().items()
        return {fields[name].alias or name: it for name, it in given if not fields[name].exclude}

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        spelt = _spellings(cls)
        folded: dict[str, Any] = {}
        for key, entry in value.items():
            name = spelt.get(fold_key(key))
            if is_ignored(key) or (name and entry is None):
                continue
            if name is None:
                hint = suggestion(key, cls.key_names())
                folded[key] = _BadKey(f"{quoted(key)} is not a key here. {hint}")
            elif name in folded:
                folded[f"{key} "] = _BadKey(f"{quoted(name)} is given twice. Keep one")
            else:
                folded[name] = entry
        return folded


@cache
def _spellings(model: type[Model]) -> dict[str, str]:
    names = {**{key: key for key in model.key_names()}, **model.synonyms}
    return {fold_key(spelling): name for spelling, name in names.items()}


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def read_as(kind: Any, node: Node, scope: Scope | None = None) -> Any:
    """One value of a field type, or None if it is missing or at fault."""
    if not node.given:
        return None
    try:
        return _adapter(kind).validate_python(node.value, context=scope or Scope())
    except ValidationError as error:
        _report(error, node)
        return None


def _report(error: ValidationError, node: Node) -> set[str | int]:
    """Report each fault at its place, and return the keys that they lie under."""
    details = error.errors(include_url=False)
    for detail in details:
        at = node
        for step in detail["loc"]:
            if step != "[key]":  # pydantic's word for a fault in the key itself
                at = at[step]
        if isinstance(detail.get("ctx", {}).get("error"), AlreadyReported):
            node.document.report.count += 1
        else:
            at.fault(_message(detail), at_key=isinstance(detail["input"], _BadKey))
    return {detail["loc"][0] for detail in details if detail["loc"]}


def _message(detail: ErrorDetails) -> str:
    value = detail["input"]
    if isinstance(value, _BadKey):
        return value.message
    match detail["type"]:
        case "value_error":
            return str(detail["ctx"]["error"])
        case "missing":
            return f"{quoted(detail['loc'][-1])} is needed here. Add it"
        case "model_type" | "dict_type":
            return f"expected an object in curly brackets, but found {quoted(value)}"
    return f"{quoted(value)} will not do: {detail['msg'].lower()}"
