"""`crowd`: where do the dice put the bystanders?"""

import re
from collections.abc import Iterator
from typing import Annotated, Any

import shapely
from pydantic import Field

from clixdraw import limits
from clixdraw.diagram import Item, Label, Region, Stroke, Symbol
from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.depiction import token
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.bystanders.common import HOUSE_RULE, MOST_TOLD
from clixdraw.games.heroclix.questions.common.phrases import named
from clixdraw.games.heroclix.rules.bystanders.crowd import (
    USUAL_COLUMNS,
    Color,
    CrowdFinding,
    DiceRoll,
    RowDice,
    after_crowd,
    rule_crowd,
)
from clixdraw.games.question import Ask, Fact, Illustration, Question
from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry.cells import column_name, column_number, names
from clixdraw.geometry.square import centre, cover
from clixdraw.parsing import fields
from clixdraw.parsing.document import as_list
from clixdraw.parsing.fields import Flag
from clixdraw.parsing.model import Scope
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed, quoted


def _read_row(key: Any) -> int:
    return fields.read_whole(key, 1, limits.MAP_SIDE)


def _read_roll(value: Any, _: Scope) -> RowDice:
    sides = []
    if isinstance(value, list):
        sides = [as_list(side) for side in value]
    if [len(side) for side in sides] not in ([1, 1], [2, 2]):
        raise ValueError(
            f"{quoted(value)} is not a row's dice. Give red, then blue: [1, 6], "
            "or [[4, 5], [2, 2]] for a sparse crowd"
        )
    red, blue = (tuple(fields.read_whole(die, 1, 6) for die in side) for side in sides)
    return RowDice(red, blue)


def _read_column(value: Any, scope: Scope) -> int:
    letters, columns = fields.read_name(value), fields.grid_notation(scope).grid.columns
    if not re.fullmatch("[A-Za-z]{1,2}", letters) or column_number(letters) >= columns:
        last = column_name(columns - 1)
        raise ValueError(f"{quoted(value)} is not a column. Give a letter from A to {last}")
    return column_number(letters)


Row = Annotated[int, fields.Reads(lambda value, _: _read_row(value), fields.TEXT)]
Roll = Annotated[RowDice, fields.Reads(_read_roll, {"type": "array", "minItems": 2, "maxItems": 2})]


class Crowd(Question):
    """Where do the bystanders start?"""

    dice: Annotated[dict[Row, Roll], fields.keyed(_read_row)] | None = Field(
        None, description='Each row\'s red and blue dice, as in {"4": [1, 6]}.'
    )
    seed: Annotated[int, fields.whole(0, 2**32 - 1)] | None = Field(
        None, description="Rolls every row for you. One seed always gives one crowd."
    )
    sparse: Flag | None = Field(None, description='Two dice a side, as in {"4": [[4, 5], [2, 2]]}.')
    spine: Annotated[int, fields.Reads(_read_column, fields.TEXT)] | None = Field(
        None, description="The column just left of the spine. The default is H."
    )

    @property
    def is_sparse(self) -> bool:
        if self.sparse is None:
            return any(len(roll.red) == 2 for roll in (self.dice or {}).values())
        return self.sparse

    def faults(self, position: Position) -> Iterator[KeyFault]:
        if self.dice and self.seed is not None:
            yield KeyFault('a crowd comes from "dice" or from a "seed". Keep one', "seed")
        if not self.dice and self.seed is None:
            yield KeyFault('a crowd needs "dice", as in {"4": [1, 6]}, or a "seed". Add one', "ask")
        rows = position.map.surface.rows
        for row, roll in (self.dice or {}).items():
            if row > rows:
                yield KeyFault(f"row {row} is off the map, which has {rows}. Take it out", "dice")
            elif self.is_sparse and len(roll.red) == 1:
                message = f"row {row} has one die a side, but a sparse crowd rolls two"
                yield KeyFault(f"{message}. Write them as in [[4, 5], [2, 2]]", "dice")
            elif not self.is_sparse and len(roll.red) == 2:
                yield KeyFault(f'row {row} has two dice a side. Make "sparse" true', "dice")

    def rule(self, position: Position) -> CrowdFinding:
        dice = {row - 1: roll for row, roll in (self.dice or {}).items()}
        spine = None if self.spine is None else self.spine + 1
        return rule_crowd(position, dice, seed=self.seed, is_sparse=self.is_sparse, spine=spine)


def word_crowd(finding: CrowdFinding) -> Ruling:
    rolls = finding.rolls
    squares = [figure.squares.first for figure in finding.bystanders]
    if len(finding.closed_rows) >= finding.position.map.surface.rows:
        text = "Every row is in or next to a starting area, so no bystander is placed."
    elif not rolls:
        text = "No row gets a roll, so no bystander is placed."
    elif len(rolls) <= MOST_TOLD:
        pairs = zip(rolls[::2], rolls[1::2], strict=True)
        text = " ".join(f"Row {red.row + 1}: {_roll(red)}; {_roll(blue)}." for red, blue in pairs)
    else:
        text = _whole_crowd(finding)
    kind = "sparse crowd" if finding.is_sparse else "crowd"
    return Ruling(
        question=f"Under the house rules, where do these dice put a {kind} of bystanders?",
        text=text,
        notes=(HOUSE_RULE, *_crowd_notes(finding)),
        facts={"squares": names(squares), "count": len(squares)},
    )


def dice_name(roll: DiceRoll) -> str:
    return "+".join(map(str, roll.dice))


def _roll(roll: DiceRoll) -> str:
    dice = f"{roll.color} {dice_name(roll)}"
    if sum(roll.dice) == 9:
        dice += ", which counts as 1,"
    if roll.square is None:
        return f"{dice} places nobody"
    if roll.barred_by is None:
        return f"{dice} puts a bystander on {roll.square}"
    if roll.barred_by.kind == Kind.EDGE:
        return f"{dice} falls off the map"
    return f"{dice} is skipped, for {named([roll.barred_by])}"


def _whole_crowd(finding: CrowdFinding) -> str:
    rolls, seed = finding.rolls, finding.seed
    source = "The dice" if seed is None else f"The dice of seed {seed}"
    placed = count(len(finding.bystanders), "bystander")
    skipped = []
    bars = [roll.barred_by.kind for roll in rolls if roll.barred_by]
    off_the_map = bars.count(Kind.EDGE)
    if blocked := len(bars) - off_the_map:
        skipped.append(count(blocked, "blocked square"))
    if off_the_map:
        skipped.append(f"{count(off_the_map, 'square')} off the map")
    if high := [roll for roll in rolls if roll.square is None]:
        skipped.append(f"{count(len(high), 'roll')} of 10 to 12")
    skipping = f", skipping {listed(skipped)}" if skipped else ""
    return f"{source} place {placed} in {count(len(rolls) // 2, 'row')}{skipping}."


def _crowd_notes(finding: CrowdFinding) -> Iterator[Remark]:
    map = finding.position.map
    if wasted := finding.wasted_rows:
        noun = "row" if len(wasted) == 1 else "rows"
        rows = f"{noun} {listed((row + 1 for row in wasted), most=6)}"
        text = f"The dice for {rows} are not used: nobody goes in or next to a starting row."
        yield Remark("starting-row", "BY-2", text)
    if not map.starts:
        rows = "rows 4 to 21 are used, as usual" if finding.closed_rows else "any row may be used"
        yield Remark("no-starts", "BY-2", f"The map has no starting areas, so {rows}.")
    if not finding.is_spine_chosen and map.surface.columns != USUAL_COLUMNS:
        left, right = column_name(finding.spine - 1), column_name(finding.spine)
        text = f"The spine is between {left} and {right}, as on a map {USUAL_COLUMNS} wide."
        yield Remark("spine", "BY-3", text, advice="Give “spine” to move it.")
    if finding.is_sparse:
        yield Remark("reading", "BY-4", "A side’s two dice are read as added together.")


_SIDES = {Color.RED: "right", Color.BLUE: "left"}


def illustrate_crowd(finding: CrowdFinding) -> Illustration:
    grid = finding.position.map.surface
    asked: list[Item] = []
    if finding.closed_rows:
        closed = cover(square for square in grid.cells if square.row in finding.closed_rows)
        asked.append(Region(closed, role="no-crowd", legend="Rows with no roll", focus=False))
    if finding.spine <= grid.columns:
        spine = shapely.LineString([(finding.spine, 0), (finding.spine, grid.rows)])
        asked.append(Stroke(spine, role="spine", legend="Spine", focus=False))
    dice = [_die(finding, roll) for roll in finding.rolls]
    items = [*asked, *dice, *(item for roll in finding.rolls for item in _count(finding, roll))]
    items += (replace(token(new), step=new.squares.top + 1) for new in finding.bystanders)
    # Kept off the map, they still bring the house rules' label, and can appear row by row.
    waiting = finding.position.with_figures(*(new.but(at=None) for new in finding.bystanders))
    return Illustration(items=items, asked=[*asked, *dice], position=waiting)


def _die(finding: CrowdFinding, roll: DiceRoll) -> Item:
    """At its own side's end of the row, or as near to that as there is room."""
    columns = finding.position.map.surface.columns
    inward = [0.5, 0.75, 1, *(n + 0.5 for n in range(1, min(6, columns)))]
    spots = tuple((columns - x if roll.color == Color.RED else x, roll.row + 0.5) for x in inward)
    noun = "die" if len(roll.dice) == 1 else "dice"
    return Label(
        dice_name(roll),
        spots,
        where=f"Row {roll.row + 1}, {roll.color}",
        role=f"{roll.color}-die",
        legend=f"{roll.color.capitalize()} {noun}, counted {_SIDES[roll.color]} from the spine",
        step=roll.row + 1,
    )


def _count(finding: CrowdFinding, roll: DiceRoll) -> Iterator[Item]:
    if roll.square is None or roll.square not in finding.position.map.surface:
        return
    (x, y), step = centre(roll.square), roll.row + 1
    line = shapely.LineString([(finding.spine, y), (x, y)])
    yield Stroke(line, role=f"{roll.color}-count", step=step)
    if roll.barred_by:
        # A cross in the middle of a figure would hide its name.
        at = (x + 0.3, y - 0.3) if roll.barred_by.figure else (x, y)
        yield Symbol("cross", at, 0.34, role="cross", legend="Blocked: skipped", step=step)


ASK = Ask(
    keys=Crowd,
    facts={"squares": Fact.PLACES, "count": Fact.VALUE},
    rule=Crowd.rule,
    word=word_crowd,
    illustrate=illustrate_crowd,
    after=after_crowd,
)
