"""Hexes as players write them, with `C3@6` for one of several spaces in a column."""

import re
from typing import Annotated, Any

from clixdraw import limits
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Place, Space, distance, hex_of
from clixdraw.parsing import fields
from clixdraw.parsing.model import Scope
from clixdraw.parsing.notation import GridNotation, short_enough, tidy
from clixdraw.wording import quoted


class HexNotation(GridNotation):
    """A place is a `Space` where the author gave a level, and a bare `Cell` elsewhere."""

    def places(self, value: Any) -> tuple[Any, ...]:
        *pieces, rest = re.split(r"@([^ ,;]*)", _closed_up(value))
        found: list[Place] = []
        for text, level in zip(pieces[::2], pieces[1::2], strict=True):
            plain, _, last = re.sub("[,;]", " ", text).rpartition(" ")
            found += super().places(plain)
            cells = super().places(last) or [self.cell(last)]
            found += [_at_level(cell, level) for cell in cells]
        return tuple(dict.fromkeys([*found, *super().places(rest)]))

    def waypoints(self, value: Any) -> tuple[Any, ...]:
        words = (word.partition("@") for word in self.path_words(_closed_up(value)))
        return tuple(
            _at_level(self.cell(name), level) if has_level else self.cell(name)
            for name, has_level, level in words
        )

    def path(self, value: Any) -> tuple[Any, ...]:
        first, *others = self.waypoints(value)
        path = [first]
        for end in others:
            start = path[-1]
            steps = self.grid.straight(hex_of(start), hex_of(end))
            if steps is None:
                raise ValueError(
                    f"{start} and {end} are not in one line, so the way between them is not clear. "
                    "Add the hex where the path turns"
                )
            if steps:
                path += [*steps[:-1], end]
            elif start != end:
                path.append(end)  # up or down a ladder
        return short_enough(path)


def _closed_up(value: Any) -> str:
    return re.sub(" ?@ ?", "@", tidy(value, "B2 C3@6"))


def _at_level(cell: Cell, level: str) -> Space:
    if not re.fullmatch("[0-9]{1,2}", level):
        raise ValueError(
            f"{quoted(f'{cell}@{level}')} names no level. "
            f'Put one from 0 to {limits.NUMBER} after the @, as in "{cell}@6"'
        )
    return Space(*cell, int(level))


def _read_hexes(value: Any, scope: Scope) -> frozenset[Cell]:
    places = fields.notation(scope).places(value)
    for place in places:
        if isinstance(place, Space):
            raise ValueError(f'{place} has a level, but whole hexes go here. Write "{place.hex}"')
    return frozenset(places)


def _read_hex(value: Any, scope: Scope) -> Cell:
    places = fields.notation(scope).places(value)
    if len(places) != 1:
        raise ValueError(f'{quoted(value)} is not one hex. Name one, as in "B2"')
    return hex_of(places[0])


def _read_base(value: Any, scope: Scope) -> tuple[Place, ...]:
    places = fields.notation(scope).places(value)
    if not 1 <= len(places) <= 2 or (len(places) == 2 and distance(*places) != 1):
        raise ValueError(
            f'{quoted(value)} is not a base. Give one hex, or two that touch, as in "B2 C2"'
        )
    return places


Hex = Annotated[Cell, fields.Reads(_read_hex, fields.TEXT, takes=("place",))]
Hexes = Annotated[frozenset[Cell], fields.Reads(_read_hexes, fields.TEXTS, takes=("places",))]
Places = Annotated[
    tuple[Place, ...],
    fields.Reads(
        lambda value, scope: fields.notation(scope).places(value), fields.TEXTS, takes=("places",)
    ),
]
Path = Annotated[
    tuple[Place, ...],
    fields.Reads(
        lambda value, scope: fields.notation(scope).path(value), fields.TEXTS, takes=("path",)
    ),
]
Base = Annotated[tuple[Place, ...], fields.Reads(_read_base, fields.TEXTS, takes=("base",))]
