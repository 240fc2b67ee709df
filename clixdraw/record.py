"""The base class of every value here, but for coordinates, which are named tuples.

A record is declared and used like a frozen dataclass. Python compiles new code for each dataclass
at every start, which would be a sixth of the time of a picture. msgspec's structs need none.
"""

from typing import TYPE_CHECKING, dataclass_transform

from msgspec import Struct, field

if TYPE_CHECKING:
    # The type checker knows this one, and checks the names and types of the changes.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["MutableRecord", "Record", "field", "field_names", "replace"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Struct, frozen=True, dict=True):
    """`dict` gives it room for cached properties."""


class MutableRecord(Struct, dict=True):
    """For something that is filled in as the work goes on."""


def field_names(kind: type[Record]) -> tuple[str, ...]:
    return kind.__struct_fields__
