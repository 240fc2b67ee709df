"""A figure about to move: its speed, and what each step of its chosen square meets."""

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import Self

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure, Role
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import MOVE, Power, Share
from clixdraw.games.heroclix.rules.lines.adjacency import doubts_between
from clixdraw.games.heroclix.rules.moving.break_away import ANY_ROLL, BreakAway, break_away
from clixdraw.games.heroclix.rules.moving.carrying import holds_something
from clixdraw.games.heroclix.rules.moving.ground import PLAIN, Ground, Step, combined, doubting
from clixdraw.games.heroclix.rules.moving.improved import Improved, Source, improved_movement
from clixdraw.games.heroclix.rules.moving.swing import Swing
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.games.squares.evidence import Kind, Obstacle
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.walks import AmendedWalks, Passage, Walks
from clixdraw.record import Record, field, replace


class Mover(Record, eq=False):
    """A figure about to move, shrunk to one square (HC-BASE-4)."""

    position: Position
    figure: Figure
    power: Power = MOVE
    given_speed: int | None = None
    """In place of the printed one."""
    swing: Swing = Swing.STEPS
    riders: tuple[Figure, ...] = ()
    spent: int | None = None
    """The steps of the first move, if this is the power's second (HP-SPD-5)."""
    lifted: Piece | None = None
    """A marker that it has picked up on the way, and that its steps from there do not meet."""
    spares_terrain: bool = False
    """Whether it keeps to the ways on which it destroys nothing."""
    grounds: dict[Hashable, Ground] = field(default_factory=dict)
    """What is known of the map so far. Movers made from this one share it."""

    def among(self, position: Position, power: Power | None = None) -> Self:
        """The same figure in another position, which is quick to search if the map is the same."""
        figure = position.figure(self.figure.name)
        return replace(self, position=position, figure=figure, power=power or self.power)

    # What it can do

    @cached_property
    def ignores(self) -> dict[Improved, Source]:
        kinds = improved_movement(self.figure, self.power, self.position.edition)
        if self.spares_terrain and Improved.DESTROY_BLOCKING in kinds:
            return {kind: source for kind, source in kinds.items() if "blocking" not in kind}
        return kinds

    @property
    def moves_through(self) -> bool:
        return Improved.THROUGH in self.ignores

    @property
    def may_seize(self) -> bool:
        """Whether it may end on a bystander and take it hostage (BY-16)."""
        has_hands_full = holds_something(self.figure) or bool(self.riders)
        return self.figure.role is Role.VILLAIN and not has_hands_full

    @property
    def clears_its_way(self) -> bool:
        return Improved.DESTROY_BLOCKING in self.ignores and self.position.edition.destroys_at_once

    @cached_property
    def break_away(self) -> BreakAway:
        if self.stays:
            return BreakAway((), ANY_ROLL)
        ground = self._ground_of(self.position)
        near = (self.position.occupants.get(at) for at in sorted(ground.beside(self.figure)))
        opponents = {other.name: other for other in near if other and other.opposes(self.figure)}
        return break_away(self.position, self.figure, self.power, tuple(opponents.values()))

    @cached_property
    def others(self) -> Position:
        """The figures that it may not end on. Its riders are among them (HP-CARRY-11)."""
        if self.position.reads_otherwise(Doubt.RIDERS_SQUARE):
            return self.position.without(*(rider.name for rider in self.riders))
        return self.position

    # How far it can go

    @property
    def printed_speed(self) -> int | None:
        return self.figure.speed if self.given_speed is None else self.given_speed

    @property
    def gets_the_rest(self) -> bool:
        """Whether this is a second move, with just the speed that the first has left."""
        return self.spent is not None and self.power.move_after is Share.REST

    @property
    def _distance(self) -> Share | int | None:
        return (
            self.power.move if self.spent is None or self.gets_the_rest else self.power.move_after
        )

    @property
    def stays(self) -> bool:
        """Whether the power has no such move, so that the figure does not set out at all."""
        return self._distance is None

    @property
    def fixed_squares(self) -> int | None:
        """How far it may go, if its speed has no part in that (HP-VAL-7)."""
        return None if isinstance(self._distance, Share) else self._distance or 0

    @property
    def speed_bonus(self) -> int:
        """What a team ability adds to a plain move or to Phasing (HK-TEAM-1)."""
        return 1 if self.power.is_a_move_action and self.figure.has(TeamEffect.MOVES_FASTER) else 0

    @property
    def is_half_move(self) -> bool:
        return self._distance is Share.HALF

    @property
    def uses_speed(self) -> bool:
        """Whether the move is limited by a speed value, with its halvings and modifiers."""
        return self.fixed_squares is None and self.printed_speed is not None

    @cached_property
    def slowed_by(self) -> Obstacle | None:
        """The terrain under its base that halves its speed (HC-MOVE-6, HC-BASE-9)."""
        base = self.figure.squares
        under = sorted(self._ground_of(self.position).hindrances(base))
        if len(under) < len(base) and self.position.reads_otherwise(Doubt.PART_HINDERING):
            return None
        return min(under, key=lambda obstacle: obstacle.kind is Kind.WATER, default=None)

    @property
    def riders_cost(self) -> int:
        """What its riders take from its speed, before modifiers are limited (HP-CARRY-4)."""
        is_charged = self.position.edition.riders_slow
        if is_charged or self.position.reads_otherwise(Doubt.CARRY_COST):
            return len(self.riders)
        return 0

    @cached_property
    def speed(self) -> int | None:
        """The most steps that it may take (HP-VAL-1). None if the board gives it no speed."""
        speed = self.fixed_squares
        if speed is None:
            causes = self.is_half_move, self.slowed_by, self.figure.hostage  # HP-VAL-6, BY-18
            halvings = len([cause for cause in causes if cause])
            figure = self.figure.but(own_speed=self.printed_speed)
            speed = figure.speed_value(
                halvings=halvings, modifier=self.speed_bonus - self.riders_cost
            )
        if speed and self.spent and self.gets_the_rest:
            return max(0, speed - self.spent)
        return speed

    @property
    def speed_doubts(self) -> list[Doubt]:
        base = self.figure.squares
        doubts = self.ground.terrain_doubts(base)
        if self.slowed_by and not all(map(self.ground.hinders, base)):
            doubts.append(Doubt.PART_HINDERING)
        return doubts

    @property
    def doubts(self) -> list[Doubt]:
        """The unsure rules that bear on its setting out, wherever it goes."""
        doubts = [*self.break_away.doubts, *self.speed_doubts]
        if self.riders:
            doubts += self.position.edition.doubts(Doubt.CARRY_COST, Doubt.FLYING_RIDER)
            doubts.append(Doubt.RIDERS_SQUARE)
        return doubts + self.doubts_beside(self.figure.squares)

    def doubts_beside(self, squares: Iterable[Cell]) -> list[Doubt]:
        """Those on whether the figures that touch these squares are adjacent to them."""
        position, surface = self.position, self.position.map.surface
        doubts: list[Doubt] = []
        for square in squares:
            near = [other for other in surface.neighbours(square) if other in position.occupants]
            doubts += doubts_between(position, [square], near)
        return doubts

    # What its steps meet

    @cached_property
    def ground(self) -> Ground:
        if self.lifted is None:
            return self._ground_of(self.position)
        return self._new_ground(self.position.with_map(self.position.map.without(self.lifted)))

    def _ground_of(self, position: Position) -> Ground:
        # A ground keeps its map alive, so no other map can have the same id.
        rules = position.edition.name, position.other_readings
        key = id(position.map), rules, frozenset(self.ignores), self._climbs
        if key not in self.grounds:
            self.grounds[key] = self._new_ground(position)
        return self.grounds[key]

    def _new_ground(self, position: Position) -> Ground:
        return Ground(position, frozenset(self.ignores), climbs=self._climbs)

    @property
    def _climbs(self) -> bool:
        """In no edition does a bystander change level without stairs (BY-9)."""
        return self.position.edition.free_climbing and not self.figure.is_bystander

    @cached_property
    def walks(self) -> Walks:
        """Every walk that a square of its base can make, at any speed."""
        ground, bits = self.ground, self.ground.walks.bits
        closed = last = 0
        for other in self.position.placed:
            if self._is_barred_by(other):
                closed |= bits.of_block(other.squares)
            elif self._seizes(other):
                last |= bits.of_block(other.squares)
        for _, squares in self._stopping_opponents:
            last |= ground.bits_of(squares)
        # From these squares, figures bear on more than the square that is stepped on.
        surface = self.position.map.surface
        exceptions = bits.of_cells(
            {near for at in self._held_squares for near in surface.neighbours(at)}
        )
        exceptions |= bits.of_cells(self._held_squares)
        plain = ground.walks_past(self._flankers)
        return AmendedWalks(plain, self.passage, closed=closed, last=last, exceptions=exceptions)

    def passage(self, start: Cell, end: Cell) -> Passage:
        return self.ground.noted(self.step(start, end))

    def step(self, start: Cell, end: Cell) -> Step:
        on_the_map = self.ground.step(start, end, self._flankers)
        return combined(self._next_to_opponent(end), self._onto_figure(start, end), on_the_map)

    def doubts_of_step(self, start: Cell, end: Cell) -> tuple[Doubt, ...]:
        """Remembered, since the ways that a threat finds have most of their steps in common."""
        if (start, end) not in self._step_doubts:
            self._step_doubts[start, end] = self.step(start, end).doubts
        return self._step_doubts[start, end]

    @cached_property
    def _step_doubts(self) -> dict[tuple[Cell, Cell], tuple[Doubt, ...]]:
        return {}

    def _next_to_opponent(self, square: Cell) -> Step:
        """A step next to an opponent ends the move (HC-MOVE-3)."""
        if stoppers := self._stoppers_by_square.get(square):
            stops = (Obstacle(Kind.FIGURE, it.squares.nearest(square), it.name) for it in stoppers)
            return Step(stops=tuple(stops))
        if square in self._beside_those_left:
            return doubting(*self.position.edition.doubts(Doubt.LEFT_BEHIND))
        return PLAIN

    @cached_property
    def _stoppers_by_square(self) -> dict[Cell, list[Figure]]:
        stoppers: dict[Cell, list[Figure]] = {}
        for other, squares in self._stopping_opponents:
            for square in squares:
                stoppers.setdefault(square, []).append(other)
        return stoppers

    @cached_property
    def _beside_those_left(self) -> frozenset[Cell]:
        return self._beside_any(self.break_away.opponents)

    @cached_property
    def _stopping_opponents(self) -> list[tuple[Figure, frozenset[Cell]]]:
        """Each opponent that may stop it, with where. Those broken from do not (HC-MOVE-5)."""
        left = {other.name for other in self.break_away.opponents}
        if self.position.reads_otherwise(Doubt.LEFT_BEHIND):
            left.clear()
        stoppers = [other for other in self._opponents if other.name not in left]
        if not self.moves_through:
            return [(other, self.ground.beside(other)) for other in stoppers]
        held = self._beside_any(self.holders)
        return [(other, self.ground.beside(other) & held) for other in stoppers if held]

    def _onto_figure(self, start: Cell, end: Cell) -> Step:
        """A step onto another figure."""
        other = self.position.occupants.get(end)
        if other is None:
            return PLAIN
        is_held = other.opposes(self.figure) and not self._held_squares.isdisjoint((start, end))
        if is_held or self._is_barred_by(other):
            return Step((Obstacle(Kind.FIGURE, end, other.name),))
        if self._seizes(other):
            return Step(stops=(Obstacle(Kind.HOSTAGE, end, other.name),))
        return PLAIN

    def _is_barred_by(self, other: Figure) -> bool:
        """Only a friend may be crossed (HC-MOVE-2, BY-7, BY-12)."""
        if self.moves_through or other.name == self.figure.name or self._seizes(other):
            return False
        return other.team != self.figure.team or other.is_bystander or self.figure.is_bystander

    def _seizes(self, other: Figure) -> bool:
        """Whether a step onto that figure can only be the last, and takes it hostage."""
        return other.is_bystander and self.may_seize and not self.moves_through

    @cached_property
    def _opponents(self) -> list[Figure]:
        return [other for other in self.position.placed if other.opposes(self.figure)]

    @property
    def _solid_opponents(self) -> list[Figure]:
        return [] if self.moves_through else self._opponents

    @cached_property
    def _flankers(self) -> dict[Cell, Obstacle]:
        """The squares of the opponents that it cannot move through."""
        return {
            square: Obstacle(Kind.FIGURE, square, other.name)
            for other in self._solid_opponents
            for square in other.squares
        }

    @cached_property
    def holders(self) -> list[Figure]:
        """The opponents next to whom Plasticity takes its Move Through away (HP-BREAK-3)."""
        can_be_held = self.moves_through and Improved.CHARACTERS not in self.ignores
        if not (can_be_held and self.position.edition.plasticity_holds):
            return []
        with_plasticity = (other for other in self._opponents if other.has(Ability.PLASTICITY))
        return [other for other in with_plasticity if self.figure.size_rank <= other.size_rank]

    @cached_property
    def _held_squares(self) -> frozenset[Cell]:
        """Where it has no Move Through, but need not stop, having broken away."""
        return self._beside_any(it for it in self.holders if it in self.break_away.opponents)

    def _beside_any(self, figures: Iterable[Figure]) -> frozenset[Cell]:
        return frozenset().union(*map(self.ground.beside, figures))


def plain_walker(position: Position) -> Mover:
    """A figure with no abilities, alone on the map."""
    walker = Figure.model_construct(name="", at=Rect(0, 0))
    return Mover(replace(position, figures=()), walker)
