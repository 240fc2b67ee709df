"""Placing, which is not moving: it has no path, cost or fall (HS-PLACE-1 to HS-PLACE-3)."""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import groupby

from clixdraw import limits
from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.position import Position, Stance
from clixdraw.games.heroscape.rules.aim import Aim, aim_at, hex_counts
from clixdraw.games.heroscape.rules.breaches import Breach
from clixdraw.games.heroscape.rules.contact import contact, engaged_with
from clixdraw.games.heroscape.rules.ground import Ground
from clixdraw.games.heroscape.rules.sight import Grade
from clixdraw.games.heroscape.rules.within import Check, Conditions, Vicinity
from clixdraw.geometry.hex import Space, distance, neighbours
from clixdraw.record import Record, replace

_WORK_TO_FIT = 15


class Placer(Record, eq=False):
    """A figure about to be placed, and what the card asks of its new place."""

    position: Position
    figure: Figure
    source: Figure | None
    """The figure that the conditions are measured from, if there are any."""
    conditions: Conditions
    beside: Aim | None
    """At what it must be adjacent to."""

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.position, self.figure)

    @cached_property
    def vicinity(self) -> Vicinity | None:
        if self.source is None:
            return None
        # Once lifted, the figure no longer hides anything behind its old place.
        lifted = self.position.without(self.figure.name).with_figures(self.source)
        return Vicinity(lifted, self.source, self.conditions)

    def stances_on(self, spaces: Iterable[Space]) -> Iterator[Stance]:
        """Each place with room for the figure, where it would cover one of these spaces."""
        map, tried = self.position.map, set()
        for space in spaces:
            stances: list[Stance] = [(space,)]
            if self.figure.is_double:
                others = (Space(*cell, space.level) for cell in neighbours(space.hex))
                stances = [
                    (min(space, other), max(space, other))
                    for other in others
                    if other.hex in map.surface and map.surfaces(other)
                ]
            limits.budget().spend(_WORK_TO_FIT * len(stances))
            for stance in stances:
                if stance not in tried and not any(self.ground.bars_to_ending(stance)):
                    yield stance
                tried.add(stance)

    def is_beside(self, stance: Stance) -> bool:
        if self.beside is None:
            return True
        touch = contact(self.position, self.figure, self.beside.target, stance)
        self.ground.doubts_met.update(touch.doubts)
        return not touch.apart


class PlaceFinding(Record):
    placer: Placer
    stance: Stance
    no_room: tuple[Breach, ...]
    beside: Aim | None
    check: Check | None

    @property
    def is_legal(self) -> bool:
        is_apart = self.beside and not self.beside.is_adjacent
        return not (self.no_room or is_apart or (self.check and self.check.breaches))


class AreaFinding(Record):
    placer: Placer
    grades: dict[Space, Grade]
    """Each space that a legal place covers, with the best line that such a place has."""
    nearest: frozenset[Space]
    """If no place is legal, the spaces of the closest ones that have room."""


def place_on(placer: Placer, stance: Stance) -> PlaceFinding:
    put, vicinity, check, beside = placer.figure.but(at=stance), placer.vicinity, None, None
    if vicinity:
        check = vicinity.check(_named_by_place(aim_at(vicinity.position, vicinity.figure, put)))
    if placer.beside:
        beside = _named_by_place(replace(placer.beside, figure=put))
    return PlaceFinding(placer, stance, tuple(placer.ground.bars_to_ending(stance)), beside, check)


def _named_by_place(aim: Aim) -> Aim:
    """Between a figure's old place and its new one, the target is named for its spaces."""
    if aim.target.name != aim.figure.name:
        return aim
    name = aim.position.map.spoken(*aim.position.stance(aim.target))
    return replace(aim, target=aim.target.but(name=name), is_imagined=True)


def place_anywhere(placer: Placer) -> AreaFinding:
    vicinity, grades = placer.vicinity, dict[Space, Grade]()
    stances = list(filter(placer.is_beside, placer.stances_on(_candidates(placer))))
    if vicinity:
        stances = [s for s in stances if vicinity.is_level(s[0]) and vicinity.in_range & set(s)]
        vicinity.spend_on_sight(len({space for stance in stances for space in stance}))
    for stance in stances:
        if open_spaces := [space for space in stance if grades.get(space) is not Grade.CLEAR]:
            grade = vicinity.grade(placer.figure.but(at=stance)) if vicinity else Grade.CLEAR
            if grade is not Grade.BLOCKED:
                grades |= dict.fromkeys(open_spaces, grade)
    return AreaFinding(placer, grades, frozenset(() if grades else _nearest(placer)))


def _candidates(placer: Placer) -> list[Space]:
    """Every legal place covers one of these."""
    map = placer.position.map
    if placer.beside:
        return map.spaces_and_rungs(hex_counts(map, placer.beside.target.hexes, 1))
    return placer.vicinity.spaces() if placer.vicinity else map.spaces_and_rungs(map.surface.cells)


def _nearest(placer: Placer) -> Iterable[Space]:
    """From what it must be adjacent to, or else from the source. Islands come last."""
    map, origin = placer.position.map, placer.beside.target if placer.beside else placer.source
    if origin is None:
        return ()
    counts, own = hex_counts(map, origin.hexes), placer.position.stance(origin)

    def how_far(space: Space) -> tuple[float, int]:
        if space.hex not in counts:
            return math.inf, min(distance(space, end) for end in own)
        return (0 if space in own else max(1, counts[space.hex])), 0

    limits.budget().spend(_WORK_TO_FIT * len(map.surface.cells))
    for _, ring in groupby(sorted(map.spaces_and_rungs(map.surface.cells), key=how_far), how_far):
        if found := [space for stance in placer.stances_on(ring) for space in stance]:
            return found
    return ()


def place_doubts(finding: PlaceFinding) -> Iterator[Doubt]:
    placer, check = finding.placer, finding.check
    if finding.is_legal:
        if check and check.turns_on_end:
            yield Doubt.FAR_END
        if _leaves_an_enemy(placer, finding.stance):
            yield Doubt.PLACED
    if finding.beside:
        yield from finding.beside.contact.doubts
    yield from _shared_doubts(placer, finding.stance)


def area_doubts(finding: AreaFinding) -> Iterator[Doubt]:
    vicinity = finding.placer.vicinity
    if vicinity and not vicinity.in_range.issuperset(finding.grades):
        yield Doubt.FAR_END
    yield from _shared_doubts(finding.placer, finding.grades)


def _shared_doubts(placer: Placer, spaces: Collection[Space]) -> Iterator[Doubt]:
    position = placer.position
    others = (placer.source, placer.beside.target if placer.beside else None)
    stood_on = [space for other in others if other for space in position.stance(other)]
    if position.map.rungs.keys() & {*spaces, *stood_on}:
        yield Doubt.RUNG
    yield from (doubt for doubt in Doubt if doubt in placer.ground.doubts_met)


def _leaves_an_enemy(placer: Placer, stance: Stance) -> bool:
    position, figure = placer.position, placer.figure
    enemies = engaged_with(position, figure) if figure.at else []
    return any(contact(position, figure, enemy, stance).apart for enemy in enemies)


def after_place(finding: PlaceFinding | AreaFinding) -> Position:
    placer = finding.placer
    if isinstance(finding, AreaFinding) or not finding.is_legal:
        return placer.position
    put = placer.figure.but(at=tuple(map(placer.position.map.place, finding.stance)))
    return placer.position.with_figures(put)
