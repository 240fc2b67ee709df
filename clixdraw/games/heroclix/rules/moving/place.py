"""Placing, which is not moving: no path and no swing check (HC-PLACE-1, HC-BASE-11, HP-OBJ-2)."""

from collections.abc import Iterator

from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.adjacency import closest_contact
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.moving.lifting import Load, lifted_off, put_down, room_breaches
from clixdraw.games.heroclix.rules.setup.forces import grown_areas
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record


class PlaceFinding(Record):
    position: Position
    load: Load
    put: Load
    """The same, as it would lie."""
    beside: Aim | None
    """What it must be placed next to."""
    contact: Contact | None
    areas: frozenset[Cell] | None
    """During setup, the starting squares that it must keep to, or keep off."""
    breaches: tuple[Breach, ...]


def rule_place(
    position: Position, load: Load, put: Load, beside: Aim | None = None, *, is_setup: bool = False
) -> PlaceFinding:
    lifted = lifted_off(position, load)
    breaches, areas = room_breaches(lifted, put), None
    if is_setup:
        earned = grown_areas(position)
        if isinstance(put, Figure):
            areas = earned.squares(put.team)
            breaches += earned.stray_breaches(put)
        else:
            areas = earned.squares()
            breaches += _setup_breaches(lifted, put, areas)
    elif isinstance(load, Figure) and load.at and load.has(Ability.IMMOBILE):
        breaches.insert(0, Breach(Reason.TARGET, "HC-PLACE-1"))
    contact = closest_contact(lifted, put.squares, beside.squares) if beside else None
    if contact and not contact.is_adjacent:
        breaches.append(Breach(Reason.NOT_ADJACENT, "HC-ADJ-1", contact.obstacles))
    return PlaceFinding(position, load, put, beside, contact, areas, tuple(breaches))


def after_place(finding: PlaceFinding) -> Position:
    if finding.breaches:
        return finding.position
    return put_down(finding.position, finding.load, finding.put)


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
