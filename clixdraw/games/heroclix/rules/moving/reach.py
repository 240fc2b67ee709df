"""Everywhere that a figure can end a move."""

from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from itertools import islice
from operator import or_

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.rules.moving import ways
from clixdraw.games.heroclix.rules.moving.bases import around, blocks_in, figures_under, is_hostage
from clixdraw.games.heroclix.rules.moving.detours import DetourSearch, barricades_on
from clixdraw.games.heroclix.rules.moving.move import setting_out_breaches
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.moving.swing import Landing, Swing
from clixdraw.games.squares.evidence import Breach
from clixdraw.geometry.bits import indexes
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import Record


class ReachFinding(Record):
    mover: Mover
    ends: tuple[Rect, ...]
    """Other than where it stands."""
    disputed: frozenset[Rect]
    breaches: tuple[Breach, ...] = ()
    """Why it may not make the move at all."""

    @cached_property
    def squares(self) -> set[Cell]:
        return {square for end in self.ends for square in end}

    @property
    def doubts(self) -> list[Doubt]:
        return search_doubts(self.mover, self.squares)


def rule_reach(mover: Mover) -> ReachFinding:
    if breaches := tuple(setting_out_breaches(mover)):
        return ReachFinding(mover, (), frozenset(), breaches)
    found = _search(mover, _speed_of(mover))
    others = (end for end in found.steps if end != mover.figure.squares)
    in_order = sorted(others, key=lambda end: (end.top, end.left, end.width))
    return ReachFinding(mover, tuple(in_order), frozenset(found.disputed))


def fewest_steps(mover: Mover) -> dict[Rect, int]:
    """Every end of a legal move, its own squares included, with the steps that it takes."""
    return {} if any(setting_out_breaches(mover)) else _search(mover, _speed_of(mover)).steps


def steps_at_any_speed(mover: Mover) -> dict[Rect, int]:
    """The same with no regard to speed, but without the ends that a big base must clear."""
    return _search(mover, limits.NUMBER, clears=False).steps


def search_doubts(mover: Mover, reached: Iterable[Cell]) -> list[Doubt]:
    """The unsure rules that may bear on where it can go, once that has been searched for."""
    surface = mover.position.map.surface
    opponents = (other for other in mover.position.placed if other.opposes(mover.figure))
    near = {square for other in opponents for square in around(other.squares, 1, surface)}
    doubts = mover.ground.doubts_met + mover.doubts_beside(sorted(near.intersection(reached)))
    if mover.break_away.opponents:
        doubts += mover.position.edition.doubts(Doubt.LEFT_BEHIND)
    return doubts


def _speed_of(mover: Mover) -> int:
    """With no speed given, it goes as far as any speed could."""
    return limits.NUMBER if mover.speed is None else mover.speed


class _Ends(Record):
    steps: dict[Rect, int]
    disputed: set[Rect]
    """Those to which every way is disputed."""


def _search(mover: Mover, speed: int, *, clears: bool = True) -> _Ends:
    if not mover.figure.is_big:
        return _Ends(_one_square_ends(mover, speed), set())
    base = _BigBase(mover, speed)
    base.find_open_ends()
    if clears and mover.clears_its_way:
        base.find_cleared_ends()
    return base.found


def _is_free(mover: Mover, end: Rect) -> bool:
    under = figures_under(mover.others, mover.figure, end)
    return not under or (mover.may_seize and is_hostage(under))


def _one_square_ends(mover: Mover, speed: int) -> dict[Rect, int]:
    walks, ground, start = mover.walks, mover.ground, mover.figure.squares
    done = 0 if mover.clears_its_way else ground.bits_of(ground.map.blocking)
    for other in mover.others.placed:
        if other.squares != start and not (other.is_bystander and mover.may_seize):
            done |= walks.bits.of_block(other.squares)
    ends, bases = {}, ground.one_square_bases
    for steps, layer in enumerate(islice(walks.layers(start.first), speed + 1)):
        for index in indexes(layer.ends & ~done):
            ends[bases[index]] = steps
        done |= layer.ends
    limits.budget().spend(50 + 2 * len(ends) + len(mover.others.placed))
    return ends


class _BigBase:
    """Every walk that any square of a base can make, and where the base can come back round it."""

    def __init__(self, mover: Mover, speed: int) -> None:
        self.mover, self.speed, self.base = mover, speed, mover.figure.squares
        self.walked = {
            chosen: [layer.ends for layer in islice(mover.walks.layers(chosen), speed + 1)]
            for chosen in self.base
        }
        self.trodden = {chosen: reduce(or_, layers) for chosen, layers in self.walked.items()}
        self.found = _Ends({}, set())
        # With no swing check, a base can pop up beyond where its chosen square stops.
        overreach = max(mover.figure.sides) if mover.swing is Swing.NONE else 0
        self.area = around(self.base, speed + overreach, mover.position.map.surface)

    def find_open_ends(self) -> None:
        mover, area = self.mover, self.area
        limits.budget().spend(len(area) * len(self.base) // 3)
        for place in mover.ground.resting_places(mover.figure):
            if place.first in area and place.last in area and _is_free(mover, place):
                self._walk_to(place)

    def _choices(self, landings: list[Landing]) -> Iterator[tuple[ways.Choice, int]]:
        """Each choice by which some walk gets there in time, with its fewest steps."""
        swing = self.mover.swing
        limits.budget().spend(20)
        if swing is not Swing.NONE and all(it.farthest > self.speed for it in landings):
            return
        for choice in ways.choices(landings, swing):
            limits.budget().spend(4)
            goal, walked = self.mover.walks.bit(choice.goal), self.walked[choice.chosen]
            if not goal & self.trodden[choice.chosen]:
                continue
            for steps in range(choice.least_steps, len(walked)):
                if walked[steps] & goal:
                    yield choice, steps
                    break

    def _walk_to(self, place: Rect) -> None:
        landings = Landing.onto(self.base, place)
        nearest = min(landing.farthest for landing in landings)
        fewest, is_disputed = None, True
        for choice, steps in self._choices(landings):
            fewest = steps if fewest is None else min(fewest, steps)
            is_disputed = is_disputed and ways.is_disputed(choice, self.mover)
            if fewest <= nearest and not is_disputed:
                break
        if fewest is not None:
            self.found.steps[place] = fewest
            if is_disputed:
                self.found.disputed.add(place)

    def find_cleared_ends(self) -> None:
        """The places that have room only once it has destroyed what is on them (HC-IM-6)."""
        mover, detours = self.mover, DetourSearch(self.mover)
        for place in blocks_in(self.area, mover.figure):
            if not (barricades_on(mover, place) and _is_free(mover, place)):
                continue
            choices = [choice for choice, _ in self._choices(Landing.onto(self.base, place))]
            if path := detours.path(place, choices, self.speed):
                self.found.steps[place] = len(path) - 1
