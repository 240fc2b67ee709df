"""The keys that several questions share."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import Field

from clixdraw import limits
from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.aims import Aim, AttackKind, imagined_on
from clixdraw.games.question import AboutFigure, Question, unplaced
from clixdraw.geometry.cells import Cell
from clixdraw.parsing import fields
from clixdraw.parsing.document import as_list
from clixdraw.parsing.fields import Target, Where
from clixdraw.parsing.model import Scope


def _read_source(value: Any, scope: Scope) -> str | Cell:
    if fields.is_figure(value, scope):
        return fields.read_figure(value, scope)
    where = fields.read_target(value, scope)
    return where.figure or where.places[0]


def read_targets(value: Any, scope: Scope) -> tuple[Where, ...]:
    entries = as_list(value)
    if isinstance(value, str) and not fields.is_figure(value, scope):
        entries = [part for part in value.split(",") if part.strip()] or [value]
    if not entries:
        raise ValueError("this names nothing. Give a figure's name or a square")
    if len(entries) > limits.NUMBER:
        raise ValueError(f"{len(entries):,} targets are too many; the limit is {limits.NUMBER}")
    return tuple(dict.fromkeys(fields.read_target(entry, scope) for entry in entries))


Kind = Annotated[
    AttackKind, fields.word("a kind of attack", AttackKind, {"ranged": AttackKind.RANGE})
]
Targets = Annotated[
    tuple[Where, ...], fields.Reads(read_targets, fields.TEXTS, takes=("place", "figures"))
]


class FromAnywhere(Question):
    figure: Annotated[
        str | Cell, fields.Reads(_read_source, fields.TEXT, takes=("place", "figure"))
    ] = Field(description="A figure, or a square to imagine a standard figure on.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        if isinstance(self.figure, str):
            yield from unplaced(position, figure=self.figure)

    def source(self, position: Position) -> Figure:
        if isinstance(self.figure, str):
            return position.figure(self.figure)
        return imagined_on(self.figure)


class Aimed(FromAnywhere):
    target: Target = Field(
        description="A figure, or a square. One under a figure aims at it there."
    )

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        yield from unplaced(position, target=self.target.figure)


class AtAnother(AboutFigure):
    target: Target = Field(
        description="A figure, or a square. One under a figure aims at it there."
    )

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        yield from target_faults(position, self.figure, [self.target])


class AtOthers(AboutFigure):
    target: Targets = Field(description="A figure or a square, or a list of them.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        yield from target_faults(position, self.figure, self.target)

    def aims(self, position: Position) -> list[Aim]:
        return [Aim.of(target, position) for target in self.target]


def target_faults(position: Position, name: str, targets: Iterable[Where]) -> Iterator[KeyFault]:
    """Why these cannot be the targets of the figure of that name."""
    seen = set()
    for target in targets:
        yield from unplaced(position, target=target.figure)
        holder = None if target.figure else position.occupants.get(target.places[0])
        aimed_at = holder.name if holder else target.figure
        if aimed_at == name:
            yield KeyFault(f"{name} cannot be its own target. Name another", "target")
        elif aimed_at is not None and aimed_at in seen:
            yield KeyFault(f"{aimed_at} is a target twice. Name it once", "target")
        seen.add(aimed_at)


def vacancy_faults(position: Position, targets: Iterable[Where]) -> Iterator[KeyFault]:
    """For a question that must be aimed at figures."""
    for target in targets:
        if target.places and target.places[0] not in position.occupants:
            yield KeyFault(f"no figure is on {target.places[0]}. Name one", "target")
