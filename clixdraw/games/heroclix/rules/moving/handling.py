"""Picking up or putting down one thing in the course of a move (HP-OBJ-4)."""

from enum import Enum, auto
from functools import cached_property

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.adjacency import contact
from clixdraw.games.heroclix.rules.moving.carrying import holds_something
from clixdraw.games.heroclix.rules.moving.ground import Step
from clixdraw.games.heroclix.rules.moving.lifting import (
    NEVER_LIFTED,
    lying_breaches,
    may_lift,
    ways_over,
)
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Obstacle
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record, replace


class HandlingFailure(Enum):
    """Why a thing is not picked up, or not put down."""

    BOTH = auto()
    NOTHING_THERE = auto()
    NOTHING_HELD = auto()
    HANDS_FULL = auto()
    CARRYING = auto()
    NEVER_LIFTED = auto()
    NO_OBJECT = auto()
    VEHICLE = auto()
    TOO_HEAVY = auto()
    OUT_OF_REACH = auto()
    STOPPED = auto()
    NO_ROOM = auto()


class HandlingBreach(Breach, kw_only=True):
    why: HandlingFailure


def _breach(
    why: HandlingFailure, code: Reason, rule: str = "HP-OBJ-4", obstacles: tuple[Obstacle, ...] = ()
) -> HandlingBreach:
    return HandlingBreach(code, rule, obstacles, why=why)


class Handling(Record):
    """A mover's aim to pick up what is on one square, or to put down what it holds on one."""

    mover: Mover
    pick_up: Cell | None
    put_down: Cell | None

    @property
    def square(self) -> Cell:
        square = self.pick_up or self.put_down
        assert square is not None
        return square

    @cached_property
    def piece(self) -> Piece | None:
        """Of a stack, the uppermost that it can lift."""
        figure = self.mover.figure.during(self.mover.power)
        if self.pick_up is None:
            return figure.holding
        stack = self.mover.position.map.pieces_on(self.pick_up)
        liftable = [piece for piece in stack if may_lift(figure, piece)]
        movable = [piece for piece in stack if piece.kind not in NEVER_LIFTED]
        return next(reversed(liftable or movable or stack), None)

    @cached_property
    def breach(self) -> HandlingBreach | None:
        """Why it cannot be done, whichever way the move goes."""
        if self.pick_up and self.put_down:
            return _breach(HandlingFailure.BOTH, Reason.TOO_MANY)
        if self.piece is None:
            why = HandlingFailure.NOTHING_THERE if self.pick_up else HandlingFailure.NOTHING_HELD
            return _breach(why, Reason.TARGET)
        return self._cannot_lift(self.piece) if self.pick_up else None

    def _cannot_lift(self, piece: Piece) -> HandlingBreach | None:
        figure = self.mover.figure.during(self.mover.power)
        if holds_something(figure):
            return _breach(HandlingFailure.HANDS_FULL, Reason.TOO_MANY)
        if self.mover.riders:
            return _breach(HandlingFailure.CARRYING, Reason.CARRY, "HP-CARRY-3")
        if piece.kind in NEVER_LIFTED:
            return _breach(HandlingFailure.NEVER_LIFTED, Reason.TARGET, "HP-OBJ-1")
        if not (piece.is_object or self.mover.position.edition.terrain_markers):
            return _breach(HandlingFailure.NO_OBJECT, Reason.TARGET, "HP-OBJ-1")
        if figure.has(Ability.VEHICLE):
            return _breach(HandlingFailure.VEHICLE, Reason.TOO_WEAK, "HP-OBJ-1")
        if not may_lift(figure, piece):
            return _breach(HandlingFailure.TOO_HEAVY, Reason.TOO_WEAK, "HP-OBJ-1")
        return None

    @cached_property
    def afterwards(self) -> Mover:
        """The mover for the rest of its steps: a marker that it has lifted is out of its way."""
        if self.pick_up and self.piece and not self.piece.is_object:
            return replace(self.mover, lifted=self.piece)
        return self.mover

    @property
    def squares(self) -> frozenset[Cell]:
        """Any one square of a large marker will do to lift it by."""
        return self.piece.squares if self.pick_up and self.piece else frozenset({self.square})

    @cached_property
    def within_reach(self) -> frozenset[Cell]:
        """The squares that it may be done from: the thing's own, and those adjacent."""
        # An elevated marker is also adjacent to the ground that it stands on.
        positions = self.mover.ground.position, self.afterwards.ground.position
        surface = self.mover.position.map.surface
        return self.squares | {
            near
            for square in self.squares
            for near in surface.neighbours(square)
            if any(contact(position, near, square).is_adjacent for position in positions)
        }

    def is_done_by(self, step: Step, onto: Cell) -> bool:
        """A square that forces a stop is of no use."""
        is_stopped = step.stops and not self.mover.position.reads_otherwise(Doubt.STOP_AND_LIFT)
        return onto in self.within_reach and not is_stopped

    def missed(self, end: Cell, last: Step) -> HandlingBreach:
        """Why it was not done, on a path with that last step."""
        if last.stops and end in self.within_reach:
            return _breach(HandlingFailure.STOPPED, Reason.NOT_ADJACENT, obstacles=last.stops)
        return _breach(HandlingFailure.OUT_OF_REACH, Reason.NOT_ADJACENT)

    def laid(self, position: Position) -> tuple[Piece, list[HandlingBreach]]:
        """The piece as it is put down in the position after the move, and why it may not be."""
        assert self.piece is not None
        options = list(ways_over(self.piece, self.square))
        piece = next((it for it in options if not any(lying_breaches(position, it))), options[0])
        unfit = lying_breaches(position, piece)
        return piece, [_breach(HandlingFailure.NO_ROOM, b.code, b.rule, b.obstacles) for b in unfit]
