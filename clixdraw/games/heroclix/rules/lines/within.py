"""Who and what is within a count of a figure (HP-NEAR-1, HP-NEAR-2)."""

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.adjacency import count_between, others_within
from clixdraw.games.heroclix.rules.lines.aims import Aim, aim_at
from clixdraw.games.heroclix.rules.lines.line_of_fire import Shooter, line_breaches, squares_within
from clixdraw.games.heroclix.rules.lines.ranges import range_value
from clixdraw.games.heroclix.rules.lines.trace import Trace
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record


class WithinFinding(Record):
    position: Position
    figure: Figure
    count: int
    is_by_range: bool
    needs_line: bool
    squares: list[Cell]
    figures: list[Figure]
    aim: Aim | None
    trace: Trace | None
    """To the target, if a line is needed."""
    doubts: tuple[Doubt, ...]

    @property
    def range(self) -> int | None:
        return count_between(self.figure, self.aim.squares) if self.aim else None

    @property
    def breaches(self) -> tuple[Breach, ...]:
        if self.trace:
            return line_breaches(self.trace, self.count, "HP-NEAR-1")
        if self.range is not None and self.range > self.count:
            return (Breach(Reason.OUT_OF_RANGE, "HP-NEAR-1"),)
        return ()


def within(
    position: Position, figure: Figure, count: int | None, aim: Aim | None, *, needs_line: bool
) -> WithinFinding:
    """A count takes no notice of walls, levels or figures. A line of fire is a second test.

    With no `count`, the figure's range is taken.
    """
    is_by_range = count is None
    if count is None:
        count = range_value(position, figure)
    shooter, trace = Shooter(position, figure), None
    squares = squares_within(position, figure, count)
    figures = others_within(position, figure, count)
    if needs_line:
        squares = [square for square in squares if shooter.sees(Aim(None, (square,)), count)]
        figures = [other for other in figures if shooter.sees(aim_at(other), count)]
        trace = shooter.best(aim, count) if aim else None
    return WithinFinding(
        position,
        figure,
        count,
        is_by_range,
        needs_line,
        squares,
        figures,
        aim,
        trace,
        shooter.doubts,
    )
