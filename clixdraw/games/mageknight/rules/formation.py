"""Formations: who is in, why the others are out, and what the formation then does."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from clixdraw.games.mageknight.doubts import Doubt
from clixdraw.games.mageknight.editions import Kind
from clixdraw.games.mageknight.figures import Ability, Figure, Touching
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.attack import Roll, Strike
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.groups import Candidates, Group, best
from clixdraw.games.mageknight.rules.move import MoveFinding, judge_move
from clixdraw.games.mageknight.rules.mover import Mover
from clixdraw.geometry.circles import Point, turn_between
from clixdraw.record import Record

_SIZES = {Kind.MOVEMENT: (3, 5), Kind.RANGED: (3, 5), Kind.CLOSE: (2, 3)}
"""The fewest and most members of each kind of formation. The house rules name none of their own."""
_BARRED_FROM_COMBAT = (Ability.CHARGE, Ability.BOUND)
_BARRED_FROM_MOVING = (Ability.FLIGHT, Ability.QUICKNESS, Ability.RAM, *_BARRED_FROM_COMBAT)
_SAME_SIDE = 0.5
"""Degrees. Bearings that differ by less than this name the same side of a base."""


class FormationFinding(Record, kw_only=True):
    position: Position
    kind: Kind
    members: Sequence[Figure]
    primary: Figure
    core: Sequence[Figure]
    """The most members that may act together, even if they are too few for a formation."""
    fewest: int
    most: int | None
    """None if the limits on size are lifted."""
    breaches: Sequence[Breach]
    """Why each of the others is out."""
    commander: Figure | None
    target: Figure | None
    strikes: Mapping[str, Strike]
    moves: Sequence[MoveFinding]
    ending: Position
    strays: Sequence[Breach]
    """The members that end the move out of formation."""

    @property
    def group(self) -> Sequence[Figure]:
        """The largest legal formation among the members."""
        return self.core if len(self.core) >= self.fewest else ()

    @property
    def excluded(self) -> list[Figure]:
        return [member for member in self.members if member not in self.group]

    @property
    def is_wrong_size(self) -> bool:
        return not self.fewest <= len(self.members) <= (self.most or len(self.members))

    @property
    def is_legal(self) -> bool:
        return not (self.excluded or self.strays) and all(move.is_legal for move in self.moves)

    @property
    def roll(self) -> Roll | None:
        """The attack of the largest legal formation, if the primary attacker is in it."""
        if not self.strikes or self.primary not in self.group:
            return None
        supporters = [self.strikes[f.name] for f in self.group if f != self.primary]
        return Roll(self.strikes[self.primary.name], supporters)

    @property
    def has_barred_member(self) -> bool:
        return any(breach.cause == Cause.BARRED for breach in self.breaches)

    @property
    def doubts(self) -> Iterator[Doubt]:
        yield from self.position.base_doubts(self.members)
        if self.position.edition.mixes_factions:
            yield from self._house_doubts()
        elif any(member.is_elite for member in self.members):
            yield Doubt.ELITE
        yield from self._attack_doubts()
        for move in self.moves:
            yield from move.doubts
            if move.mover.slowed_by and not self.position.edition.own_speeds:
                yield Doubt.SLOWEST

    def _house_doubts(self) -> Iterator[Doubt]:
        is_a_pair = len(self.core) == 2 and not self.group
        if self.is_wrong_size or is_a_pair:
            yield Doubt.HOUSE_SIZE
        if self.has_barred_member:
            yield Doubt.HOUSE_ABILITY
        links = {frozenset(member.factions) for member in self.core if member.is_elite}
        if len(set().union(*links)) > 3 and not self.commander:
            yield Doubt.HOUSE_CHAIN

    def _attack_doubts(self) -> Iterator[Doubt]:
        for strike in self.strikes.values():
            yield from strike.doubts
        roll = self.roll
        if roll and len({(strike.is_hindered, strike.is_uphill) for strike in roll.strikes}) > 1:
            yield Doubt.SHARED_COVER

    def after(self) -> Position:
        return self.ending.with_moves_forgotten() if self.is_legal else self.position


def judge_formation(
    position: Position,
    kind: Kind,
    members: Sequence[Figure],
    *,
    primary: Figure,
    target: Figure | None,
    ends: Mapping[str, Point | Touching],
    is_any_size: bool,
) -> FormationFinding:
    """`ends` has the place of each member that moves, in the order that they do."""
    is_any_size = is_any_size or position.reads_otherwise(Doubt.HOUSE_SIZE)
    fewest, most = (2, None) if is_any_size else _SIZES[kind]
    strikes = {m.name: Strike(position, kind, m, target) for m in members} if target else {}
    unable = [_inability(position, kind, member, strikes.get(member.name)) for member in members]
    candidates = Candidates(position, members, must_touch=kind != Kind.CLOSE)
    core = candidates.largest(tuple(i for i in candidates.everyone if not unable[i]), most)
    moves = list(_moves(position, members, ends))
    ending = position.with_figures(*(move.end for move in moves))
    return FormationFinding(
        position=position,
        kind=kind,
        members=members,
        primary=primary,
        core=candidates.figures(core),
        fewest=fewest,
        most=most,
        breaches=_exclusions(candidates, core, unable, most),
        commander=candidates.commander(core),
        target=target,
        strikes=strikes,
        moves=moves,
        ending=ending,
        strays=list(_strays(ending, candidates.figures(core))) if moves else (),
    )


def _inability(
    position: Position, kind: Kind, member: Figure, strike: Strike | None
) -> list[Breach]:
    """What keeps a figure out, whoever the others are: an ability (MK-FORM-5), or its attack."""
    barred = _BARRED_FROM_MOVING if kind == Kind.MOVEMENT else _BARRED_FROM_COMBAT
    breaches = [Breach(Cause.BARRED, member, ability=each) for each in barred if member.has(each)]
    if position.reads_otherwise(Doubt.HOUSE_ABILITY):
        breaches = []
    if strike:
        breaches += strike.breaches
    return breaches


def _exclusions(
    candidates: Candidates, core: Group, unable: Sequence[list[Breach]], most: int | None
) -> list[Breach]:
    """Why each member outside the core is out. Those who break a rule themselves come first."""
    own_doing, dependent = [], []
    for index in candidates.everyone:
        if index in core:
            continue
        breaches = [*unable[index], *_misfits(candidates, candidates.everyone, core, index)]
        own_doing += breaches
        if not breaches:
            dependent.append(_left_behind(candidates, core, index, most))
    return [*own_doing, *dependent]


def _part_with(parts: Sequence[Group], core: Group) -> Group:
    return best(part for part in parts if set(core) <= set(part))


def _misfits(candidates: Candidates, group: Group, core: Group, index: int) -> Iterator[Breach]:
    """The rules that part one member from the core, when all of `group` are counted in."""
    figure = candidates.members[index]
    main_part = _part_with(candidates.by_team(group), core)
    if index not in main_part:
        yield Breach(Cause.OTHER_TEAM, figure, candidates.figures(main_part))
        return
    main_part = _part_with(candidates.by_contact(group), core)
    if index not in main_part:
        gap_to = partial(contact.rim_gap, candidates.position, figure)
        nearest = min(candidates.figures(main_part), key=gap_to)
        yield Breach(Cause.APART, figure, (nearest,), distance=gap_to(nearest))
    main_part = _part_with(candidates.by_faction(group), core)
    if index not in main_part:
        fellows = candidates.figures(main_part)
        if not figure.is_spawn:
            yield Breach(Cause.FACTION, figure, fellows)
        elif shyft := tuple(member for member in fellows if member.is_shyft):
            yield Breach(Cause.FAR_FROM_SHYFT, figure, shyft)
        else:
            yield Breach(Cause.NO_SHYFT, figure)


def _left_behind(candidates: Candidates, core: Group, index: int, most: int | None) -> Breach:
    """Why a member is out that breaks no rule itself: it depended on one who does."""
    figure = candidates.members[index]
    misfits = list(_misfits(candidates, tuple(sorted((*core, index))), core, index))
    if len(core) == most or not misfits:
        return Breach(Cause.ONE_TOO_MANY, figure)
    cause = misfits[-1].cause
    if cause == Cause.FACTION:
        return Breach(Cause.LOST_LINK, figure)
    if cause == Cause.APART:
        return Breach(Cause.CUT_OFF, figure)
    return Breach(cause, figure)


def formation_speed(position: Position, members: Sequence[Figure], member: Figure) -> float | None:
    """The speed value that a member moves on (MK-FORM-3, MK-FORM-5, MK-HOUSE-12)."""
    speeds = [each.speed for each in members if each.speed is not None]
    lent = [
        each.speed for each in members if each.speed is not None and each.has(Ability.FORCED_MARCH)
    ]
    if position.edition.own_speeds:
        return None if member.speed is None else max([member.speed, *lent])
    return max(lent) if lent else min(speeds, default=None)


def _moves(
    position: Position, members: Sequence[Figure], ends: Mapping[str, Point | Touching]
) -> Iterator[MoveFinding]:
    """One by one, each round the others where they then stand."""
    start, is_held_back = position, position.reads_otherwise(Doubt.SLOWEST)
    for name, to in ends.items():
        figure = position.figure(name)
        if position.map.tried_base and isinstance(to, Touching):
            to = _same_place_in_rank(start, position, figure, to) or to
        mover = Mover(
            position,
            figure,
            formation_speed(position, members, figure),
            is_alone=False,
            is_held_back=is_held_back,
        )
        move = judge_move(mover, to)
        yield move
        position = position.with_figures(move.end)


def _same_place_in_rank(
    start: Position, now: Position, member: Figure, to: Touching
) -> Point | None:
    """Where a member ends, if it is to touch a neighbour on the side that it started on.

    It then moves just as its neighbour does, so another size of base must not shift its end.
    """
    neighbour = start.named(to.name)
    assert neighbour is not None
    if to.toward is None or not contact.touches(start, member, neighbour):
        return None
    if turn_between(neighbour.dot.bearing(member.dot), to.toward) > _SAME_SIDE:
        return None
    return now.figure(neighbour.name).dot.toward(to.toward, math.dist(neighbour.dot, member.dot))


def _strays(ending: Position, core: Sequence[Figure]) -> Iterator[Breach]:
    """The move must end as it began: one touching group, Mage Spawn with their Shyft."""
    candidates = Candidates(
        ending, [ending.figure(member.name) for member in core], must_touch=True
    )
    for index in candidates.everyone:
        yield from _misfits(candidates, candidates.everyone, (), index)
