"""Where one move can take an attacker, from any of a set of places."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, pairwise

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.rules.lines.adjacency import count_between
from clixdraw.games.heroclix.rules.moving.bases import figures_under
from clixdraw.games.heroclix.rules.moving.detours import barricades_on
from clixdraw.games.heroclix.rules.moving.finding import NO_ORDERS, Orders
from clixdraw.games.heroclix.rules.moving.handling import Handling
from clixdraw.games.heroclix.rules.moving.move import rule_move, setting_out_breaches
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.moving.reach import fewest_steps
from clixdraw.games.heroclix.rules.moving.smashing import Smash, Smashes, can_smash
from clixdraw.games.heroclix.rules.turns.threat.places import each_bit
from clixdraw.games.heroclix.rules.turns.threat.spread import Spread
from clixdraw.games.heroclix.rules.turns.threat.surroundings import (
    Arrivals,
    Stage,
    Starts,
    Surroundings,
)
from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.geometry.walks import Layer
from clixdraw.record import replace


class Moves:
    """`doubts` gathers the unsure rules that the moves touch."""

    def __init__(
        self, surroundings: Surroundings, power: Power, perplexes: int, doubts: set[Doubt]
    ) -> None:
        self.surroundings, self.power, self.perplexes = surroundings, power, perplexes
        self.doubts = doubts
        self.places = surroundings.places
        self._usual = surroundings.mover(surroundings.figure.squares, power, perplexes)
        self._can_smash, self._smashed_to = can_smash(self._usual), 0

    def arrivals(self, starts: int, *, may_throw: bool) -> Iterator[Arrivals]:
        """`may_throw` says whether an object that is picked up could still be of use."""
        usual = self._usual
        if any(setting_out_breaches(usual)):
            return
        self.doubts.update(usual.ground.terrain_doubts(usual.figure.squares))
        if usual.figure.is_big:
            yield from self._of_big_base(starts, may_throw)
        else:
            for alike in self.surroundings.alike_starts(starts, self.power, self.perplexes):
                yield from self._of_one_square(alike, may_throw)
        if self._can_smash:
            yield from self._smashing(starts)

    def _of_one_square(self, starts: Starts, may_throw: bool) -> Iterator[Arrivals]:
        mover = starts.mover
        free, rolls = self.surroundings.free, mover.break_away.is_needed
        walk = Spread(mover, starts.speed, [Layer(starts.places, starts.places)])
        yield Arrivals(self.surroundings, walk.ends & free, partial(self._walked, walk, ()), rolls)
        self._note_doubts(mover)
        for handlings in self._things_to_lift(mover, may_throw):
            reach = self.surroundings.covering(at for it in handlings for at in it.within_reach)
            if lifting := walk.passing(reach, handlings[0].afterwards):
                after = self._holding(handlings[0])
                stage = partial(self._walked, lifting, handlings)
                yield Arrivals(after, lifting.ends & after.free, stage, rolls)
                self.doubts.update(mover.position.edition.doubts(Doubt.STOP_AND_LIFT))
        for bystander in mover.position.placed if mover.may_seize else ():
            if bystander.is_bystander and (end := walk.ends & self.places.bit(bystander.squares)):
                stage = partial(self._walked, walk, ())
                yield Arrivals(self._after(stage(end)), end, stage, rolls)

    def _walked(self, walk: Spread, handlings: Sequence[Handling], end: int) -> Stage:
        path = tuple(self.places.rect(bit).first for bit in walk.back_from(end))[::-1]
        lifted = (it.square for square in path for it in handlings if square in it.within_reach)
        return self._stage(
            walk.mover, Rect(*path[0]), self.places.rect(end), path, next(lifted, None)
        )

    def _stage(
        self,
        mover: Mover,
        start: Rect,
        end: Rect,
        path: Sequence[Cell],
        pick_up: Cell | None = None,
        smash: frozenset[Cell | Edge] = frozenset(),
    ) -> Stage:
        """An opponent bars or stops only a move that takes a step from a square next to it."""
        touched = self.places.squares_round(start) | self.places.squares.of_block(end)
        # A square that forces a stop is of no use for picking up.
        for square in path[1:] if pick_up else path[1:-1]:
            touched |= self.places.squares_round(Rect(*square))
        is_plain = not (pick_up or self._can_smash or self.surroundings.figure.is_big)
        return Stage(
            power=self.power,
            user=self.surroundings.figure.name,
            start=start,
            end=end,
            touched=touched,
            doubts=partial(_doubts_along, mover, start, path),
            despite=lambda other: self._detour(mover, start, end, other) if is_plain else None,
            path=tuple(path),
            pick_up=pick_up,
            smash=smash,
            needs_its_path=self._can_smash,
        )

    def _detour(self, usual: Mover, start: Rect, end: Rect, opponent: Figure) -> Stage | None:
        mover = self.surroundings.mover(start, self.power, self.perplexes)
        mover = mover.among(mover.position.with_figures(opponent))
        limits.budget().spend(100 + 5 * len(mover.position.placed))
        if opponent.squares == end or mover.break_away.is_needed > usual.break_away.is_needed:
            return None
        start_bit, end_bit = self.places.bit(start), self.places.bit(end)
        walk = Spread(mover, mover.speed, [Layer(start_bit, start_bit)])
        self._note_doubts(mover)
        return self._walked(walk, (), end_bit) if walk.ends & end_bit else None

    def _things_to_lift(self, mover: Mover, may_throw: bool) -> Iterator[list[Handling]]:
        """Objects that change nothing on the map come together, and every other marker alone."""
        position, objects = mover.position, []
        for piece in position.map.pieces:
            handling = Handling(mover, min(piece.squares), None)
            if handling.breach or handling.piece != piece:
                continue
            if not _changes_nothing(position, piece):
                yield [handling]
            elif may_throw:
                objects.append(handling)
        if objects:
            yield objects

    def _holding(self, handling: Handling) -> Surroundings:
        surroundings, piece = self.surroundings, handling.piece
        assert piece is not None
        position = surroundings.position.with_figures(surroundings.figure.but(holding=piece))
        if _changes_nothing(position, piece):
            return surroundings.changed("an object", lambda: position, is_only_to_throw=True)
        return surroundings.changed(piece, lambda: position.with_map(position.map.without(piece)))

    def _after(self, stage: Stage) -> Surroundings:
        """A move that destroys terrain, or that seizes a bystander."""
        surroundings = self.surroundings
        seized = figures_under(surroundings.position, surroundings.figure, stage.end)
        if not seized and not stage.smash:
            return surroundings

        def position() -> Position:
            mover = surroundings.mover(stage.start, self.power, self.perplexes)
            arrived = rule_move(mover, stage.end, stage.path, Orders(smash=stage.smash)).arrived
            return arrived.with_figures(
                surroundings.figure.but(
                    at=stage.end, hostage=surroundings.figure.hostage or bool(seized)
                )
            )

        return surroundings.changed((stage.smash, tuple(it.name for it in seized)), position)

    def _of_big_base(self, starts: int, may_throw: bool) -> Iterator[Arrivals]:
        """Each start has a search of its own, since the swing check depends on it."""
        for start in map(self.places.rect, each_bit(starts)):
            mover = replace(
                self.surroundings.mover(start, self.power, self.perplexes), spares_terrain=True
            )
            ends, rolls = self.places.of(fewest_steps(mover)), mover.break_away.is_needed
            stage = partial(self._searched, mover, NO_ORDERS)
            yield Arrivals(self.surroundings, ends & self.surroundings.free, stage, rolls)
            self._note_doubts(mover)
            for end in each_bit(ends & ~self.surroundings.free):
                yield Arrivals(self._after(stage(end)), end, stage, rolls)
            for handling in chain.from_iterable(self._things_to_lift(mover, may_throw)):
                yield self._big_base_lifting(mover, handling)

    def _big_base_lifting(self, mover: Mover, handling: Handling) -> Arrivals:
        orders, speed = Orders(pick_up=handling.square), mover.speed or 0
        left = speed - max(0, count_between(mover.figure, handling.squares) - 1)
        ends = 0
        if left >= 0:
            near = self.places.near(Rect.around(handling.squares), left + 1)
            ends = near & self.places.of(fewest_steps(handling.afterwards))
        ends = self.places.where(ends, lambda end: rule_move(mover, end, orders=orders).is_legal)
        stage = partial(self._searched, mover, orders)
        return Arrivals(self._holding(handling), ends, stage, mover.break_away.is_needed)

    def _searched(self, mover: Mover, orders: Orders, end: int) -> Stage:
        move = rule_move(mover, self.places.rect(end), orders=orders)
        return self._stage(mover, mover.figure.squares, move.end, move.path, orders.pick_up)

    def _nearest_starts(self, starts: int) -> dict[Rect, list[Smashes]]:
        """For each end, the searches from the starts that take the fewest steps to it."""
        fewest: dict[Rect, int] = {}
        searches: dict[Rect, list[Smashes]] = {}
        for start in map(self.places.rect, each_bit(starts)):
            smashes = Smashes(self.surroundings.mover(start, self.power, self.perplexes))
            for end, steps in fewest_steps(smashes.mover).items():
                if end not in fewest or steps < fewest[end]:
                    fewest[end], searches[end] = steps, []
                if steps == fewest[end]:
                    searches[end].append(smashes)
            self._note_doubts(smashes.mover)
        return searches

    def _smashing(self, starts: int) -> Iterator[Arrivals]:
        """To each end that is new, every shortest way from the starts that are nearest to it."""
        nearest = self._nearest_starts(starts)
        found: dict[tuple[Surroundings, bool], dict[int, Stage]] = defaultdict(dict)
        for end in map(self.places.rect, each_bit(self.places.of(nearest) & ~self._smashed_to)):
            for smashes in nearest[end]:
                mover = smashes.mover
                for smash in filter(partial(_leaves_room, mover, end), smashes.to(end)):
                    stage = self._stage(
                        mover, mover.figure.squares, end, smash.path, smash=smash.rubble
                    )
                    ways = found[self._after(stage), mover.break_away.is_needed]
                    ways.setdefault(self.places.bit(end), stage)
                    self.doubts.add(Doubt.DESTROYING_DETOUR)
        self._smashed_to |= self.places.of(nearest)
        for (after, rolls), stages in found.items():
            yield Arrivals(after, sum(stages), stages.__getitem__, rolls)

    def _note_doubts(self, mover: Mover) -> None:
        self.doubts.update(mover.break_away.doubts, mover.ground.doubts_met)
        if mover.break_away.opponents:
            self.doubts.update(mover.position.edition.doubts(Doubt.LEFT_BEHIND))
        if mover.figure.is_big:
            self.doubts.update(mover.speed_doubts)


def _doubts_along(mover: Mover, start: Rect, path: Sequence[Cell]) -> Iterator[Doubt]:
    yield from mover.ground.terrain_doubts(start)
    for before, after in pairwise(path):
        yield from mover.doubts_of_step(before, after)


def _changes_nothing(position: Position, piece: Piece) -> bool:
    hinders = piece.kind is Kind.HEAVY_OBJECT and position.edition.heavy_objects_hinder
    return piece.is_object and not hinders


def _leaves_room(mover: Mover, end: Rect, smash: Smash) -> bool:
    """A large base must have destroyed all that it rests on."""
    return bool(smash.rubble) and all(
        not it.isdisjoint(smash.rubble) for it in barricades_on(mover, end)
    )
