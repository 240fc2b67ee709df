"""What a move was ordered to do, and what was found of it."""

from collections.abc import Mapping
from functools import cached_property

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.moving.bases import around, figures_under, resting_places
from clixdraw.games.heroclix.rules.moving.carrying import CarryBreach, Suits, Unloading
from clixdraw.games.heroclix.rules.moving.ground import Step
from clixdraw.games.heroclix.rules.moving.hallways import hallway_squares
from clixdraw.games.heroclix.rules.moving.handling import Handling, HandlingBreach
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.moving.swing import Landing, Swing
from clixdraw.games.heroclix.rules.moving.trail import Trail
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.record import Record, field


class Orders(Record):
    """What a move is to do, besides getting there."""

    set_down: Mapping[str, Rect] = field(default_factory=dict)
    """Where each rider goes. With none named, legal places are found."""
    suits: Suits | None = None
    """Which of the legal places to prefer."""
    pick_up: Cell | None = None
    put_down: Cell | None = None
    smash: frozenset[Cell | Edge] = frozenset()
    """What to destroy, wherever a closed corner leaves a choice."""

    def handling(self, mover: Mover) -> Handling | None:
        if self.pick_up is None and self.put_down is None:
            return None
        return Handling(mover, self.pick_up, self.put_down)


NO_ORDERS = Orders()


class MoveFinding(Record):
    mover: Mover
    path: tuple[Cell, ...]
    trail: Trail
    end: Rect
    landing: Landing | None
    """None if no turn joins the path to the end."""
    breaches: tuple[Breach, ...]
    destroyed: list[Cell | Edge]
    arrived: Position
    """After the move, legal or not. If it may not set out or has no room, the position before."""
    orders: Orders
    handling: Handling | None
    laid: Piece | None = None
    """What it puts down, where it lies."""
    unloading: Unloading = field(default_factory=Unloading)
    is_path_given: bool = False
    is_end_given: bool = False
    has_route: bool = True
    """If not, `path` is only the way that comes nearest, to show what bars it."""
    shortcut: "MoveFinding | None" = None
    """For an illegal move: a way round its breach that would be a swing."""

    @property
    def figure(self) -> Figure:
        return self.mover.figure

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.trail.steps

    @property
    def is_legal(self) -> bool:
        return not self.breaches

    @property
    def gets_there(self) -> bool:
        """Whether all that is wrong, if anything, is with what it takes along."""
        return all(isinstance(breach, CarryBreach | HandlingBreach) for breach in self.breaches)

    @property
    def has_arrived(self) -> bool:
        return self.arrived is not self.mover.position

    @property
    def codes(self) -> list[Reason]:
        return [breach.code for breach in self.breaches]

    @property
    def readings_differ(self) -> bool:
        if self.landing is None or not self.mover.position.edition.swing_disputed:
            return False
        return self.landing.is_disputed(self.path[0], len(self.steps))

    @property
    def is_disputed(self) -> bool:
        return self.is_legal and self.readings_differ and self.mover.swing is Swing.STEPS

    @property
    def cut_at(self) -> int | None:
        """The first step that cannot be taken."""
        return min((b.step for b in self.breaches if b.step is not None), default=None)

    @property
    def seized(self) -> Figure | None:
        under = figures_under(self.mover.position, self.figure, self.end)
        return under[0] if under and under[0].is_bystander and self.is_legal else None

    @property
    def doubts(self) -> list[Doubt]:
        """The unsure rules that the path touches, or that might open another."""
        mover, edition = self.mover, self.mover.position.edition
        doubts = [doubt for step in self.steps for doubt in step.doubts]
        doubts += mover.doubts_beside(self.path[1:])
        if self.handling:
            doubts += edition.doubts(Doubt.STOP_AND_LIFT)
        if not self.is_legal and not self.is_path_given:
            doubts += mover.ground.doubts_met
        return doubts

    @cached_property
    def hallway(self) -> list[Cell]:
        if not self.figure.is_big:
            return []
        position = self.mover.position
        near = around(Rect.around(self.path), max(self.figure.sides), position.map.surface)
        squares = hallway_squares(position.map, resting_places(position, self.figure, near))
        return [square for square in dict.fromkeys(self.path) if square in squares]
