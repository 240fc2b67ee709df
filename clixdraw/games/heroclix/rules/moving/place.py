"""Placing, which is not moving: no path and no swing check (HC-PLACE-1, HC-BASE-11, HP-OBJ-2)."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.rules.lines.adjacency import (
    are_adjacent,
    closest_contact,
    count_between,
    doubts_between,
)
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.line_of_fire import Shooter, line_breaches
from clixdraw.games.heroclix.rules.lines.trace import Trace
from clixdraw.games.heroclix.rules.moving.bases import around, blocks_in
from clixdraw.games.heroclix.rules.moving.lifting import (
    Load,
    lifted_off,
    lying_breaches,
    put_down,
    room_breaches,
)
from clixdraw.games.heroclix.rules.setup.forces import GrownAreas, grown_areas
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import distance
from clixdraw.record import Record


class Conditions(Record, kw_only=True):
    """What a card asks of a placing, besides room (HK-PLACE-1 to HK-PLACE-3)."""

    beside: Aim | None = None
    source: Figure | None = None
    """Whom the count and the line start from."""
    within: int | None = None
    needs_line: bool = False
    away_from: tuple[Figure, ...] = ()
    replaces: Figure | None = None
    is_setup: bool = False
    power: Power | None = None
    """The figure's own power, if that is what places it."""

    @classmethod
    def of_power(cls, figure: Figure, power: Power) -> "Conditions":
        placing = power.places_itself
        assert placing is not None
        source = figure.during(power)
        return cls(source=source, within=placing.within, needs_line=placing.needs_line, power=power)


class PlaceFinding(Record):
    position: Position
    load: Load
    conditions: Conditions
    put: Load
    """The same, as it would lie."""
    breaches: tuple[Breach, ...]
    contact: Contact | None
    """With what it must be next to."""
    trace: Trace | None
    areas: frozenset[Cell] | None
    """During setup, the starting squares that it must keep to, or keep off."""
    doubts: tuple[Doubt, ...]

    @property
    def after(self) -> Position:
        if self.breaches:
            return self.position
        if self.conditions.replaces and isinstance(self.put, Figure):
            return _replaced(self.position, self.conditions.replaces, self.put)
        return put_down(self.position, self.load, self.put)


class PlacesFinding(Record):
    """Everywhere that something may be placed."""

    position: Position
    load: Load
    conditions: Conditions
    squares: frozenset[Cell]
    nearest: frozenset[Cell]
    """If there is nowhere: the squares that a compulsory placing may use (HK-PLACE-4)."""
    breaches: tuple[Breach, ...]
    """Why it may not be placed at all."""
    doubts: tuple[Doubt, ...]


class Placer:
    """One thing to place under some conditions, to be tried in one place or in all."""

    def __init__(self, position: Position, load: Load, conditions: Conditions) -> None:
        self.position, self.load, self.conditions = position, load, conditions
        old = conditions.replaces
        self._emptied = position.without(old.name) if old else position
        self._lifted = lifted_off(self._emptied, load)

    def judge(self, put: Load) -> PlaceFinding:
        beside, source = self.conditions.beside, self.conditions.source
        contact = closest_contact(self._lifted, put.squares, beside.squares) if beside else None
        trace = None
        if source and self.conditions.needs_line:
            trace = self._shooter.best(self._aim_at(put), self.conditions.within)
        breaches = [*self._barred, *self._room_breaches(put), *self._unmet(put, contact, trace)]
        doubts: list[Doubt] = [*self._doubts(put)]
        if contact:
            doubts += doubts_between(self._lifted, [contact.start], [contact.end])
        if not breaches and _has_too_few_clicks(put, self.conditions.replaces):
            doubts.append(Doubt.SHORTER_DIAL)
        areas = None
        if self.conditions.is_setup:
            areas = self._areas.squares(put.team if isinstance(put, Figure) else None)
        return PlaceFinding(
            self.position,
            self.load,
            self.conditions,
            put,
            tuple(breaches),
            contact,
            trace,
            areas,
            tuple(doubts),
        )

    @cached_property
    def legal(self) -> list[PlaceFinding]:
        near = (put for put in self.with_room if self._is_near_enough(put))
        return [finding for finding in map(self.judge, near) if not finding.breaches]

    @cached_property
    def with_room(self) -> list[Load]:
        """Every way that it can lie on the map, whatever the conditions."""
        load, surface = self.load, self.position.map.surface
        if self._barred:
            return []
        ways: list[Load]
        if isinstance(load, Figure):
            whole = Rect(0, 0, surface.columns, surface.rows)
            ways = [load.but(at=block) for block in blocks_in(whole, load)]
        else:
            ways = [turn.moved_to(corner) for turn in load.turns() for corner in surface.cells]
        limits.budget().spend(sum(25 + 5 * len(way.squares) for way in ways))
        return [way for way in ways if not self._room_breaches(way)]

    def everywhere(self) -> PlacesFinding:
        squares = frozenset(square for finding in self.legal for square in finding.put.squares)
        nearest = frozenset() if squares else self._nearest()
        doubts = [doubt for put in self.with_room[:1] for doubt in self._doubts(put)]
        if beside := self.conditions.beside:
            near = around(Rect.around(beside.squares), 1, self.position.map.surface)
            doubts += doubts_between(self._lifted, near, beside.squares)
        if nearest:
            doubts.append(Doubt.NEAREST)
        return PlacesFinding(
            self.position, self.load, self.conditions, squares, nearest, self._barred, tuple(doubts)
        )

    def _nearest(self) -> frozenset[Cell]:
        conditions = self.conditions
        named = conditions.beside or conditions.source or conditions.replaces or self.load
        if isinstance(named, Figure) and named.at is None:
            return frozenset(square for put in self.with_room for square in put.squares)
        counts = [_count(put.squares, tuple(named.squares)) for put in self.with_room]
        least = min(counts, default=0)
        closest = (put for put, count in zip(self.with_room, counts, strict=True) if count == least)
        return frozenset(square for put in closest for square in put.squares)

    @cached_property
    def _barred(self) -> tuple[Breach, ...]:
        load = self.load
        is_immobile = isinstance(load, Figure) and load.at and load.has(Ability.IMMOBILE)
        if is_immobile and not self.conditions.is_setup:
            return (Breach(Reason.TARGET, "HC-PLACE-1"),)
        return ()

    @cached_property
    def _areas(self) -> GrownAreas:
        return grown_areas(self.position)

    def _room_breaches(self, put: Load) -> list[Breach]:
        breaches = room_breaches(self._lifted, self.load, put)
        if self.conditions.is_setup and isinstance(put, Figure):
            breaches += self._areas.stray_breaches(put)
        elif self.conditions.is_setup and isinstance(put, Piece):
            breaches += _setup_breaches(self._lifted, put, self._areas.squares())
        return breaches

    def _is_near_enough(self, put: Load) -> bool:
        """A quick test by the count alone."""
        beside = self.conditions.beside
        source = self.conditions.source
        within = self.conditions.within
        if beside and _count(put.squares, beside.squares) > 1:
            return False
        return source is None or within is None or count_between(source, put.squares) <= within

    def _unmet(self, put: Load, contact: Contact | None, trace: Trace | None) -> Iterator[Breach]:
        conditions = self.conditions
        source, within, old = conditions.source, conditions.within, conditions.replaces
        if old and set(old.squares).isdisjoint(put.squares):
            yield Breach(Reason.TOO_FAR, "HK-PLACE-3")
        if contact and not contact.is_adjacent:
            yield Breach(Reason.NOT_ADJACENT, "HC-ADJ-1", contact.obstacles)
        if trace:
            yield from line_breaches(trace, within, "HK-PLACE-1")
        elif (
            source
            and within is not None
            and count_between(source, self._aim_at(put).squares) > within
        ):
            yield Breach(Reason.OUT_OF_RANGE, "HK-PLACE-1")
        too_close = tuple(
            Obstacle(Kind.FIGURE, other.squares.nearest(min(put.squares)), other.name)
            for other in conditions.away_from
            if are_adjacent(self._lifted, put.squares, tuple(other.squares))
        )
        if too_close:
            yield Breach(Reason.ENGAGED, "HK-PLACE-1", too_close)

    def _aim_at(self, put: Load) -> Aim:
        """Any one of its squares will do or, on the other reading, only the hardest to reach."""
        squares, source = sorted(put.squares), self.conditions.source
        if source is None or not self.position.reads_otherwise(Doubt.PART_OF_A_BASE):
            return Aim(None, tuple(squares))

        def difficulty(square: Cell) -> tuple[bool, int]:
            aim, within = Aim(None, (square,)), self.conditions.within
            is_unseen = self.conditions.needs_line and not self._shooter.sees(aim, within)
            return is_unseen, count_between(source, [square])

        return Aim(None, (max(squares, key=difficulty),))

    @cached_property
    def _shooter(self) -> Shooter:
        assert self.conditions.source is not None
        is_lifted = self.position.reads_otherwise(Doubt.PLACED_BLOCKS)
        return Shooter(self._lifted if is_lifted else self._emptied, self.conditions.source)

    def _doubts(self, put: Load) -> Iterator[Doubt]:
        load, source = self.load, self.conditions.source
        if source and len(put.squares) > 1:
            yield Doubt.PART_OF_A_BASE
        if source and self.conditions.needs_line:
            yield from self._shooter.doubts
            if isinstance(load, Figure) and load.at and load.name != source.name:
                yield Doubt.PLACED_BLOCKS
        for other in self.conditions.away_from:
            yield from doubts_between(self._lifted, put.squares, tuple(other.squares))


def _count(these: Iterable[Cell], those: Collection[Cell]) -> int:
    return min(distance(a, b) for a in these for b in those)


def _takes_over_click(new: Figure) -> bool:
    return bool(new.dial) and "click" not in new.model_fields_set


def _has_too_few_clicks(new: Load, old: Figure | None) -> bool:
    if old is None or not isinstance(new, Figure):
        return False
    return _takes_over_click(new) and len(new.dial) < old.click


def _replaced(position: Position, old: Figure, new: Figure) -> Position:
    """The new figure takes over the tokens and the click, but no effect or load (HK-PLACE-3)."""
    new = new.but(tokens=old.tokens)
    if _takes_over_click(new):
        new = new.but(click=min(old.click, len(new.dial)))
    if old.holding:
        free = [square for square in old.squares if square not in new.squares]
        left = old.holding.moved_to((free or [old.squares.first])[0])
        if any(lying_breaches(position.without(old.name).with_figures(new), left)):
            left = Piece.marker(Kind.DEBRIS, old.squares.first, left.maker)
        position = position.with_map(position.map.with_pieces(left))
    return position.with_figures(old.but(at=None, holding=None, effects=()), new)


def _setup_breaches(position: Position, piece: Piece, areas: frozenset[Cell]) -> Iterator[Breach]:
    obstacles = [Obstacle(Kind.START, square) for square in sorted(piece.squares & areas)]
    if position.edition.terrain_markers:
        obstacles += _closed_at_setup(position, piece)
    if obstacles:
        yield Breach(Reason.NO_ROOM, "HP-OBJ-2", tuple(obstacles))


def _closed_at_setup(position: Position, piece: Piece) -> Iterator[Obstacle]:
    """Stairs, other markers, and special squares that are not clear."""
    map = position.map
    for square in sorted(piece.squares):
        if square in map.stair_squares:
            yield Obstacle(Kind.STAIRS, square)
        elif square in map.markers:
            yield Obstacle(Kind.MARKER, square)
        elif square in map.special and square in map.terrain:
            yield Obstacle(Kind.SPECIAL, square)
    feet = {square for edge in piece.stairs for square in edge} - piece.squares
    yield from (Obstacle(Kind.MARKER, square) for square in sorted(feet) if square in map.markers)
