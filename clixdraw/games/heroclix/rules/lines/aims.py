"""What a line or an attack is aimed at, and who may be imagined at its other end."""

from enum import StrEnum

from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.squares import aims
from clixdraw.geometry.cells import Cell, Rect

Aim = aims.Aim[Figure]

_NO_TEAM = ""


class AttackKind(StrEnum):
    CLOSE = "close"
    RANGE = "range"


def aim_at(figure: Figure) -> Aim:
    """A figure as a target, by any of its squares."""
    return Aim(figure, tuple(figure.squares))


def all_squares_of(aim: Aim) -> tuple[Cell, ...]:
    """A figure is adjacent to another by any square, whichever one was aimed at (HC-BASE-3)."""
    return tuple(aim.figure.squares) if aim.figure else aim.squares


def imagined_on(square: Cell) -> Figure:
    """A standard figure with no abilities, whom everyone opposes, to stand for a bare square."""
    return Figure.model_construct(name=str(square), team=_NO_TEAM, at=Rect(*square))


def is_imagined(figure: Figure) -> bool:
    return figure.team == _NO_TEAM
