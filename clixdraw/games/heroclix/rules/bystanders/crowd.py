"""Putting the bystanders down, row by row (BY-1 to BY-5)."""

import random
from collections.abc import Iterator, Mapping
from enum import StrEnum
from itertools import count

from clixdraw.games.heroclix.figures import Figure, Role
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.position import Position
from clixdraw.games.squares.evidence import Kind, Obstacle
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import Record
from clixdraw.wording import fold

USUAL_COLUMNS, USUAL_ROWS = 16, 24
"""The map that the house rules were written for."""

Dice = tuple[int, ...]
"""One side's die, or its two in a sparse crowd."""


class Color(StrEnum):
    RED = "red"
    BLUE = "blue"


class RowDice(Record):
    red: Dice
    blue: Dice


class DiceRoll(Record):
    """One side's dice for one row, and what came of them."""

    row: int
    color: Color
    dice: Dice
    square: Cell | None
    """None for a roll that places nobody."""
    barred_by: Obstacle | None = None

    @property
    def placed(self) -> Cell | None:
        return None if self.barred_by else self.square


class CrowdFinding(Record):
    position: Position
    seed: int | None
    is_sparse: bool
    spine: int
    """How many columns lie to its left."""
    is_spine_chosen: bool
    closed_rows: frozenset[int]
    wasted_rows: tuple[int, ...]
    """Those that were given dice, but get no roll."""
    rolls: tuple[DiceRoll, ...]
    bystanders: tuple[Figure, ...]


def rule_crowd(
    position: Position,
    dice: Mapping[int, RowDice],
    *,
    seed: int | None = None,
    is_sparse: bool = False,
    spine: int | None = None,
) -> CrowdFinding:
    """`dice` are by row, counted from 0. A `seed` rolls every open row in their place."""
    closed = closed_rows(position.map)
    rows = [row for row in range(position.map.surface.rows) if row not in closed]
    if seed is not None:
        dice = _rolled(seed, rows, dice_a_side=2 if is_sparse else 1)
    left_columns = USUAL_COLUMNS // 2 if spine is None else spine
    rolls = []
    for row in rows:
        if row in dice:
            rolls.append(_roll(position, left_columns, row, Color.RED, dice[row].red))
            rolls.append(_roll(position, left_columns, row, Color.BLUE, dice[row].blue))
    names = unused_names(position, "Bystander")
    return CrowdFinding(
        position=position,
        seed=seed,
        is_sparse=is_sparse,
        spine=left_columns,
        is_spine_chosen=spine is not None,
        closed_rows=closed,
        wasted_rows=tuple(sorted(closed.intersection(dice))),
        rolls=tuple(rolls),
        bystanders=tuple(bystander(next(names), roll.placed) for roll in rolls if roll.placed),
    )


def after_crowd(finding: CrowdFinding) -> Position:
    return finding.position.with_figures(*finding.bystanders)


def closed_rows(map: Map) -> frozenset[int]:
    """The starting areas' rows and those next to them (BY-2)."""
    starting = {square.row for area in map.starts.values() for square in area}
    if not map.starts and map.surface.rows == USUAL_ROWS:
        starting = {0, 1, USUAL_ROWS - 2, USUAL_ROWS - 1}
    near = {row + step for row in starting for step in (-1, 0, 1)}
    return frozenset(near.intersection(range(map.surface.rows)))


def bystander(name: str, square: Cell | None) -> Figure:
    at = None if square is None else Rect(*square)
    return Figure.model_construct(name=name, at=at, role=Role.BYSTANDER, label="")


def unused_names(position: Position, stem: str) -> Iterator[str]:
    used = {fold(figure.name) for figure in position.figures}
    names = (f"{stem} {number}" for number in count(1))
    return (name for name in names if fold(name) not in used)


def _rolled(seed: int, rows: list[int], dice_a_side: int) -> dict[int, RowDice]:
    # Python promises the same numbers in every version from `random()` alone, not from `randint`.
    chance = random.Random(seed)

    def side() -> Dice:
        return tuple(1 + int(6 * chance.random()) for _ in range(dice_a_side))

    return {row: RowDice(side(), side()) for row in rows}


def _roll(position: Position, spine: int, row: int, color: Color, dice: Dice) -> DiceRoll:
    total, map = sum(dice), position.map
    if total >= 10:  # BY-4
        return DiceRoll(row, color, dice, None)
    out = 1 if total == 9 else total
    square = Cell(spine + out - 1 if color == Color.RED else spine - out, row)  # BY-3
    barred_by = None  # BY-5
    if square not in map.surface:
        barred_by = Obstacle(Kind.EDGE, square)
    elif square in map.blocking:
        barred_by = Obstacle(map.name_of(square), square)
    elif other := position.occupants.get(square):
        barred_by = Obstacle(Kind.FIGURE, square, other.name)
    return DiceRoll(row, color, dice, square, barred_by)
