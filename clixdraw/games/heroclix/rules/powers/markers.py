"""Barrier and Smoke Cloud, which put a screen of markers on the map (HP-MKR-1 to HP-MKR-4)."""

import math
from collections.abc import Iterator, Sequence

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Markers, Power
from clixdraw.games.heroclix.rules.attacks.attack import bystander_breaches
from clixdraw.games.heroclix.rules.lines.adjacency import contact, count_between, doubts_between
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.line_of_fire import Shooter
from clixdraw.games.heroclix.rules.lines.ranges import range_value
from clixdraw.games.heroclix.rules.lines.trace import Trace
from clixdraw.games.heroclix.rules.moving.lifting import lying_breaches
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.geometry.cells import Cell, reading_order
from clixdraw.geometry.search import cheapest
from clixdraw.record import Record, replace


class MarkersFinding(Record):
    position: Position
    power: Power
    markers: Markers
    maker: Figure
    squares: tuple[Cell, ...]
    range: int
    trace: Trace
    """The best line to any of the squares."""
    touching: tuple[Contact, ...]
    """Each two of the squares that touch, adjacent or not."""
    groups: tuple[frozenset[Cell], ...]
    """The squares that adjacency joins together, the largest group first."""
    breaches: tuple[Breach, ...] = ()
    doubts: tuple[Doubt, ...] = ()


def rule_markers(
    position: Position, power: Power, maker: Figure, at: frozenset[Cell]
) -> MarkersFinding:
    """The maker picks the order, so all is judged on the board before any marker is down."""
    assert power.markers is not None
    squares = tuple(reading_order(at))
    limits.budget().spend(40 * len(squares))
    within = range_value(position, maker, minimum=position.edition.marker_range)
    touching = tuple(
        contact(position, square, other)
        for square in squares
        for other in position.map.surface.neighbours(square)
        if other in at and square < other
    )
    finding = MarkersFinding(
        position=position,
        power=power,
        markers=power.markers,
        maker=maker,
        squares=squares,
        range=within,
        trace=_best_line(position, maker, squares, within),
        touching=touching,
        groups=_groups(squares, touching),
    )
    breaches = (*_reach_breaches(finding), *_room_breaches(finding), *_shape_breaches(finding))
    doubts = [
        *finding.trace.doubts,
    ]
    for pair in touching:
        doubts += doubts_between(position, [pair.start], [pair.end])
    if len(finding.groups) > 1 and not position.edition.markers_connect:
        doubts.append(Doubt.MARKER_GROUPS)
    return replace(finding, breaches=breaches, doubts=tuple(doubts))


def after_markers(finding: MarkersFinding) -> Position:
    position = finding.position
    if finding.breaches:
        return position
    kind, team = finding.markers.kind, finding.maker.team
    markers = (Piece.marker(kind, square, team) for square in finding.squares)
    return position.with_map(position.map.with_pieces(*markers))


def _best_line(position: Position, maker: Figure, squares: Sequence[Cell], within: int) -> Trace:
    """A line to a square ends there, so a figure on it is no bar, nor is its Stealth (HP-MKR-4)."""
    shooter = Shooter(position, maker)
    nearest_first = sorted(squares, key=lambda at: math.dist(at, maker.squares.nearest(at)))
    for square in nearest_first:
        limit = within if count_between(maker, [square]) <= within else None
        if shooter.sees(Aim(None, (square,)), limit):
            return shooter.best(Aim(None, (square,)), within)
    return shooter.best(Aim(None, (nearest_first[0],)), within)


def _groups(squares: Sequence[Cell], touching: Sequence[Contact]) -> tuple[frozenset[Cell], ...]:
    links: dict[Cell, list[Cell]] = {square: [] for square in squares}
    for pair in touching:
        if pair.is_adjacent:
            links[pair.start].append(pair.end)
            links[pair.end].append(pair.start)
    groups: list[frozenset[Cell]] = []
    grouped: set[Cell] = set()
    for square in squares:
        if square not in grouped:
            joined = cheapest([(square, 0)], lambda at, _: ((other, 0) for other in links[at]))
            groups.append(frozenset(arrival.state for arrival in joined))
            grouped |= groups[-1]
    return tuple(sorted(groups, key=len, reverse=True))


def _reach_breaches(finding: MarkersFinding) -> Iterator[Breach]:
    """Every square must be in range, and one in line of fire (HP-MKR-1)."""
    maker, kind = finding.maker, finding.markers.kind
    yield from bystander_breaches(maker)
    if len(finding.squares) > finding.markers.most:
        yield Breach(Reason.TOO_MANY, "HP-MKR-1")
    far = [at for at in finding.squares if count_between(maker, [at]) > finding.range]
    if far:
        yield Breach(Reason.OUT_OF_RANGE, "HP-MKR-1", tuple(Obstacle(kind, at) for at in far))
    if finding.trace.is_blocked:
        yield Breach(Reason.NO_LINE, "HP-MKR-1", finding.trace.deciding)


def _room_breaches(finding: MarkersFinding) -> Iterator[Breach]:
    position, markers = finding.position, finding.markers
    needs_clear = markers.kind is Kind.BARRIER and position.edition.barrier_needs_clear
    found: dict[Reason, list[Obstacle]] = {Reason.OCCUPIED: [], Reason.NO_ROOM: []}
    for square in finding.squares:
        for breach in lying_breaches(position, Piece.marker(markers.kind, square)):
            found[breach.code] += breach.obstacles
        if needs_clear and square in position.map.terrain and square not in position.map.blocking:
            found[Reason.NO_ROOM].append(Obstacle(position.map.name_of(square), square))
    for code, obstacles in found.items():
        if obstacles:
            yield Breach(code, markers.room_rule, tuple(obstacles))


def _shape_breaches(finding: MarkersFinding) -> Iterator[Breach]:
    """One connected group or, up to 2019, any groups with no marker alone (HP-MKR-2)."""
    position, groups = finding.position, finding.groups
    if position.edition.markers_connect or position.reads_otherwise(Doubt.MARKER_GROUPS):
        cut_off = groups[1:]
    else:
        cut_off = tuple(group for group in groups[1:] if len(group) == 1)
    squares = reading_order(square for group in cut_off for square in group)
    if squares:
        obstacles = tuple(Obstacle(finding.markers.kind, square) for square in squares)
        yield Breach(Reason.NOT_CONNECTED, "HP-MKR-2", obstacles)
