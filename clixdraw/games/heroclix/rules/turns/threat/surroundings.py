"""The position as an attacker finds it, and the actions that take it from one place to another."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property, reduce
from operator import or_

from clixdraw import limits
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.turns.threat.places import Places
from clixdraw.games.heroclix.values import LastingEffect, Modifiers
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
    path: tuple[Cell, ...] = ()
    pick_up: Cell | None = None
    marker: Piece | None = None
    """What Telekinesis lifts, to throw."""
    smash: frozenset[Cell | Edge] = frozenset()
    needs_its_path: bool = False
    """Whether another way to the same end might destroy something else."""


class Surroundings:
    """The position, wherever the attacker stands itself."""

    def __init__(self, mover: Mover, places: Places, *, is_only_to_throw: bool = False) -> None:
        self.position, self.figure, self.places = mover.position, mover.figure, places
        self.is_only_to_throw = is_only_to_throw
        """Whether the figure has picked up an object, which changes nothing else."""
        self._mover = mover
        self._movers: dict[Hashable, Mover] = {}
        self._others: dict[Hashable, Surroundings] = {}
        self._beside = {
            it.name: mover.ground.beside(it)
            for it in self.position.placed
            if it.opposes(self.figure)
        }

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

    def alike_starts(
        self, places: int, power: Power, perplexes: int
    ) -> Iterator[tuple[int, Mover]]:
        """Places beside the same opponents and on the same terrain, with a mover for them all."""
        for alike in self.places.split(places, self.engaged | self._rough, self._conditions):
            place = self.places.rect(alike & -alike)
            key = power, perplexes, self._conditions(place)
            if key not in self._movers:
                limits.budget().spend(100 + 5 * len(self.position.placed))
                self._movers[key] = replace(
                    self.mover(place, power, perplexes), spares_terrain=True
                )
            yield alike, self._movers[key]

    def _conditions(self, place: Rect) -> Hashable:
        beside = tuple(name for name, near in self._beside.items() if not near.isdisjoint(place))
        return beside, self.position.map.terrain.get(place.first)

    @cached_property
    def engaged(self) -> int:
        """The places that are adjacent to an opponent."""
        return self.covering(square for squares in self._beside.values() for square in squares)

    @cached_property
    def _rough(self) -> int:
        return self.covering(self.position.map.terrain)

    def covering(self, squares: Iterable[Cell]) -> int:
        """The places that cover any of some squares."""
        return reduce(or_, (self.places.near(Rect(*square), 0) for square in squares), 0)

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
