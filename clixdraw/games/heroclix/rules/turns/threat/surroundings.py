"""The position as an attacker finds it, and the actions that take it from one place to another."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property, reduce
from operator import or_

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.turns.threat.places import Places
from clixdraw.games.heroclix.values import LastingEffect, Modifiers
from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.record import Record, replace


class Stage(Record, kw_only=True):
    """One action on the way to an attack, or the move that an attack begins with."""

    power: Power
    user: str
    start: Rect
    end: Rect
    touched: int
    """The squares on which an opponent might spoil it, as bits."""
    doubts: Callable[[], Iterable[Doubt]] = tuple
    """The unsure rules that a move relies on."""
    despite: Callable[[Figure], "Stage | None"] = lambda opponent: None
    """A way to do it with an opponent on one of those squares, if one is quickly found."""
    path: tuple[Cell, ...] = ()
    pick_up: Cell | None = None
    marker: Piece | None = None
    """What Telekinesis lifts, to throw."""
    smash: frozenset[Cell | Edge] = frozenset()
    needs_its_path: bool = False
    """Whether another way to the same end might destroy something else."""


class Starts(Record):
    """Places from which a one-square base moves alike."""

    places: int
    mover: Mover
    speed: int | None


class Surroundings:
    """The position, wherever the attacker stands itself."""

    def __init__(self, mover: Mover, places: Places, *, is_only_to_throw: bool = False) -> None:
        self.position, self.figure, self.places = mover.position, mover.figure, places
        self.is_only_to_throw = is_only_to_throw
        """Whether the figure has picked up an object, which changes nothing else."""
        self._mover = mover
        self._movers: dict[Hashable, Mover] = {}
        self._others: dict[Hashable, Surroundings] = {}
        self._speeds: dict[Hashable, int | None] = {}

    @cached_property
    def _beside(self) -> dict[Cell, tuple[str, ...]]:
        """The opponents that are adjacent to each square."""
        beside: dict[Cell, tuple[str, ...]] = {}
        for other in self.position.placed:
            for square in self._mover.ground.beside(other) if other.opposes(self.figure) else ():
                beside[square] = (*beside.get(square, ()), other.name)
        return beside

    def with_figure_on(self, place: Rect) -> Position:
        return self.position.with_figures(self.figure.but(at=place))

    @cached_property
    def without_figure(self) -> Position:
        return self.position.without(self.figure.name)

    def changed(
        self, change: Hashable, position: Callable[[], Position], *, is_only_to_throw: bool = False
    ) -> "Surroundings":
        """The same change always gives the same surroundings, whose searches are then shared."""
        if change not in self._others:
            limits.budget().spend(300)
            mover = self._mover.among(position())
            self._others[change] = Surroundings(
                mover, self.places, is_only_to_throw=is_only_to_throw or self.is_only_to_throw
            )
        return self._others[change]

    def mover(self, place: Rect, power: Power, perplexes: int) -> Mover:
        """With so many Perplexes on its speed."""
        figure = perplexed(self.figure, speed=perplexes).but(at=place)
        return self._mover.among(self.position.with_figures(figure), power)

    def alike_starts(self, places: int, power: Power, perplexes: int) -> Iterator[Starts]:
        """The places, grouped by the opponents beside them and the terrain under them."""
        for alike in self.places.split(places, self.engaged | self._rough, self._conditions):
            place = self.places.rect(alike & -alike)
            beside, terrain = self._conditions(place)
            if (power, beside) not in self._movers:
                limits.budget().spend(100 + 5 * len(self.position.placed))
                self._movers[power, beside] = replace(
                    self.mover(place, power, 0), spares_terrain=True
                )
            if (power, perplexes, terrain) not in self._speeds:
                self._speeds[power, perplexes, terrain] = self.mover(place, power, perplexes).speed
            yield Starts(
                alike, self._movers[power, beside], self._speeds[power, perplexes, terrain]
            )

    def _conditions(self, place: Rect) -> tuple[tuple[str, ...], Kind | None]:
        square = place.first
        terrain = self.position.map.terrain.get(square) if self._rough else None
        return self._beside.get(square, ()), terrain

    @cached_property
    def engaged(self) -> int:
        """The places that are adjacent to an opponent."""
        return self.covering(self._beside)

    @cached_property
    def _rough(self) -> int:
        """The places on which terrain might halve its speed."""
        may_slow = self.position.edition.hindering_slows or self.position.reads_otherwise(
            Doubt.WATER
        )
        return self.covering(self.position.map.terrain) if may_slow else 0

    def covering(self, squares: Iterable[Cell]) -> int:
        """The places that cover any of some squares."""
        return reduce(or_, (self.places.rings(Rect(*square), 0)[0] for square in squares), 0)

    @cached_property
    def free(self) -> int:
        """The places where its base has room."""
        map = self.position.map
        if self.figure.is_big:
            room = self.places.of(self._mover.ground.resting_places(self.figure))
        else:
            room = self.places.squares.of_block(self.places.squares.area) & ~self.covering(
                map.blocking
            )
        return room & ~self.covering(self.without_figure.occupants)


def perplexed(figure: Figure, speed: int = 0, range: int = 0) -> Figure:
    if not (speed or range):
        return figure
    modifiers = Modifiers.model_construct(speed=speed, range=range)
    return figure.affected_by(LastingEffect(team=figure.team, modifiers=modifiers))


class Arrivals(Record):
    """The places that one action reaches from some others, if it leaves the same surroundings."""

    surroundings: Surroundings
    places: int
    stage: Callable[[int], Stage]
    """One way to the place of this bit."""
    needs_roll: bool = False
