"""Values with named fields that never change, which is what most classes here are.

A record is declared and used like a frozen dataclass. Python compiles new code for each dataclass
at every start, which would be a sixth of the time of a picture. msgspec's structs need none.
"""

import dataclasses
from typing import TYPE_CHECKING, dataclass_transform

from msgspec import Struct, field, structs

__all__ = ["Record", "field", "field_names", "replace"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Struct, frozen=True, dict=True):
    """`dict` gives it room for cached properties."""


def field_names(kind: type[Record]) -> tuple[str, ...]:
    return kind.__struct_fields__


if TYPE_CHECKING:
    # The type checker knows this one, and checks the names and types of the changes.
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """A copy of a record or a dataclass, with some fields changed."""
        if isinstance(value, Record):
            return structs.replace(value, **changes)
        return dataclasses.replace(value, **changes)
