"""Where a placing can take an attacker, and whose Perplex reaches it, for a set of places."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial

from clixdraw import limits
from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.powers import POWERS, Power
from clixdraw.games.heroclix.rules.attacks.guards import guards
from clixdraw.games.heroclix.rules.attacks.throwing import lift_to_throw
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.line_of_fire import Shooter
from clixdraw.games.heroclix.rules.powers.support import power_range
from clixdraw.games.heroclix.rules.powers.telekinesis import Lift
from clixdraw.games.heroclix.rules.turns.threat.places import Places, each_bit, nearest_first
from clixdraw.games.heroclix.rules.turns.threat.surroundings import Arrivals, Stage, Surroundings
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.geometry.cells import Rect

TELEKINESIS, PERPLEX = POWERS[Ability.TELEKINESIS], POWERS[Ability.PERPLEX]


def own_placing(
    surroundings: Surroundings, power: Power, starts: int, doubts: set[Doubt]
) -> Arrivals:
    """Where a power can place its own user. This must agree with `Placer`."""
    placing, places, figure = power.places_itself, surroundings.places, surroundings.figure
    assert placing is not None
    shooter = Shooter(surroundings.position, figure.during(power))

    def reaches(start: Rect, end: Rect) -> bool:
        return not placing.needs_line or shooter.sees(
            Aim(None, tuple(end)), placing.within, tuple(start)
        )

    def stage(end: int) -> Stage:
        start, place = origins[end], places.rect(end)
        touched = places.squares.of_block(place)
        if placing.needs_line:
            touched |= places.squares_between(start, tuple(place))
        return Stage(power=power, user=figure.name, start=start, end=place, touched=touched)

    ends = 0 if figure.has(Ability.IMMOBILE) else surroundings.free
    origins = _origins(places, starts, ends, placing.within, reaches)
    doubts.update(shooter.doubts)
    return Arrivals(surroundings, sum(origins), stage)


def _origins(
    places: Places, starts: int, ends: int, count: int, reaches: Callable[[Rect, Rect], bool]
) -> dict[int, Rect]:
    """For each end that any start reaches, the nearest that does."""
    origins = {}
    limits.budget().spend(3 * ends.bit_count())
    for bit in each_bit(ends):
        end = places.rect(bit)
        near = places.rings(end, count)
        for start in map(places.rect, nearest_first(starts & ~bit & near[count], near)):
            if reaches(start, end):
                origins[bit] = start
                break
    return origins


class Helper:
    """A friend that stays where it is, and draws lines to the attacker wherever that may be."""

    def __init__(self, surroundings: Surroundings, friend: Figure, doubts: set[Doubt]) -> None:
        self.surroundings = surroundings
        self.friend = friend
        self.places = surroundings.places
        self.doubts = doubts
        self._shooter = Shooter(surroundings.without_figure, friend)
        self._asked = self._seen = 0
        self._lifts: dict[int, tuple[Lift, int]] = {}

    def _range_from(self, place: Rect) -> int:
        """The attacker's own team ability may add to it."""
        if not self.surroundings.figure.has(TeamEffect.LENDS_RANGE):
            return self._usual_range
        return power_range(self.surroundings.with_figure_on(place), self.friend)

    @cached_property
    def _usual_range(self) -> int:
        return power_range(self.surroundings.without_figure, self.friend)

    def sees(self, places: int, power: Power) -> int:
        """Those of the places on which it could choose the attacker with the power."""
        figure = self.surroundings.figure
        if guards(self.surroundings.position, self.friend, figure, power.name):
            return 0
        if self.friend.name == figure.name:
            return places

        def is_seen(place: Rect) -> bool:
            return self._shooter.sees(Aim(figure, tuple(place)), self._range_from(place))

        new = places & ~self._asked & self.places.near(self.friend.squares, self._usual_range + 1)
        self._seen |= self.places.where(new, is_seen)
        self._asked |= new
        self.doubts.update(self._shooter.doubts)
        return places & self._seen

    def perplexing(self, place: Rect) -> Stage:
        touched = 0
        if self.friend.name != self.surroundings.figure.name:
            touched = self.places.squares_between(self.friend.squares, tuple(place))
        return Stage(power=PERPLEX, user=self.friend.name, start=place, end=place, touched=touched)

    def lifting(self, starts: int, wanted: int) -> Iterator[Arrivals]:
        """Which of the `wanted` ends its Telekinesis reaches. This must agree with `Lift`."""
        surroundings = self.surroundings
        if Lift(surroundings.position, self.friend, surroundings.figure).refusals:
            return
        starts, beside = self.sees(starts, TELEKINESIS), self.places.near(self.friend.squares, 1)
        lends_range = surroundings.figure.has(TeamEffect.LENDS_RANGE)
        for alike in self.places.split(starts, beside if lends_range else 0, self._range_from):
            lift, ends = self._lift(self._range_from(self.places.rect(alike & -alike)))
            origins = _origins(
                self.places, alike, ends & wanted, lift.flight_limit, partial(self._flies, lift)
            )
            self.doubts.update(lift.line_doubts, lift.doubts)
            yield Arrivals(surroundings, sum(origins), partial(self._lifted, origins))

    def _lift(self, within: int) -> tuple[Lift, int]:
        """With the attacker off the map, and the free squares that the friend sees then."""
        if within not in self._lifts:
            surroundings = self.surroundings
            lift = Lift(surroundings.without_figure, self.friend, surroundings.figure, within)
            near = surroundings.free & self.places.near(self.friend.squares, within)
            self._lifts[within] = (
                lift,
                self.places.where(near, lambda end: lift.user_sees(end.first)),
            )
        return self._lifts[within]

    def _flies(self, lift: Lift, start: Rect, end: Rect) -> bool:
        if not lift.flies_to(end.first, start.first):
            return False
        if start.first not in Rect.around([*self.friend.squares, end.first]):
            return True
        if not self.places.bit(start) & self.places.squares_between(
            self.friend.squares, [end.first]
        ):
            return True
        # The attacker itself may be in the way of the friend's line.
        limits.budget().spend(100)
        there = self.surroundings.with_figure_on(start)
        return Lift(there, self.friend, there.figure(lift.load.name)).user_sees(end.first)

    def _lifted(self, origins: Mapping[int, Rect], bit: int) -> Stage:
        start, end = origins[bit], self.places.rect(bit)
        touched = self.places.squares_between(
            [*self.friend.squares, start.first], [start.first, end.first]
        )
        stage = Stage(
            power=TELEKINESIS,
            user=self.friend.name,
            start=start,
            end=end,
            touched=touched,
            despite=lambda opponent: stage if self._survives(start, end, opponent) else None,
        )
        return stage

    def _survives(self, start: Rect, end: Rect, opponent: Figure) -> bool:
        limits.budget().spend(300)
        there = self.surroundings.with_figure_on(start).with_figures(opponent)
        lift = Lift(there, self.friend, there.figure(self.surroundings.figure.name))
        return opponent.squares != end and lift.reaches(end.first) and not lift.to_load.breaches


def lifting_to_throw(
    surroundings: Surroundings, figure: Figure, places: int, doubts: set[Doubt]
) -> Arrivals:
    """Those of the places from which its own Telekinesis reaches something to throw."""
    position = surroundings.position
    pieces: dict[int, Piece] = {}
    for piece in position.map.pieces:
        lifted_off = (
            position.with_map(position.map.without(piece)) if piece.is_blocking else position
        )
        if lift := lift_to_throw(position, figure, piece):
            shooter, aim = Shooter(lifted_off, figure), Aim(None, tuple(sorted(piece.squares)))
            near = (
                places
                & ~sum(pieces)
                & surroundings.places.near(Rect.around(piece.squares), lift.range)
            )
            for bit in each_bit(near):
                if shooter.sees(aim, lift.range, tuple(surroundings.places.rect(bit))):
                    pieces[bit] = piece
            doubts.update(shooter.doubts)
            doubts.add(Doubt.THROWING_RANGE)

    def stage(bit: int) -> Stage:
        place, piece = surroundings.places.rect(bit), pieces[bit]
        touched = surroundings.places.squares_between(place, piece.squares)
        return Stage(
            power=TELEKINESIS,
            user=figure.name,
            start=place,
            end=place,
            touched=touched,
            marker=piece,
        )

    return Arrivals(surroundings, sum(pieces), stage)
