"""Lifting a marker or a figure, and putting it down (HP-OBJ-1 to HP-OBJ-3)."""

from collections.abc import Iterator

from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.adjacency import adjacent_squares
from clixdraw.games.heroclix.rules.moving.bases import may_straddle, resting_breaches, straddles
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.geometry.cells import Cell, Rect, reading_order

Load = Figure | Piece
"""Whatever is lifted off the map and put down elsewhere."""

NEVER_LIFTED = (Kind.SMOKE, Kind.WATER, Kind.DEBRIS)


def may_lift(figure: Figure, piece: Piece) -> bool:
    """Anyone but a vehicle lifts an object. All else that can be lifted needs Super Strength."""
    if piece.kind in NEVER_LIFTED or figure.has(Ability.VEHICLE):
        return False
    return piece.kind == Kind.OBJECT or figure.has(Ability.SUPER_STRENGTH)


def lying_breaches(position: Position, piece: Piece) -> Iterator[Breach]:
    """Why a piece may not be put down on its squares. It must have been lifted off the map."""
    map, squares = position.map, sorted(piece.squares)
    if beyond := [Obstacle(Kind.EDGE, square) for square in squares if square not in map.surface]:
        yield Breach(Reason.NO_ROOM, "HP-OBJ-3", tuple(beyond))
        return
    if obstacles := tuple(_in_the_way(map, piece)):
        yield Breach(Reason.NO_ROOM, "HP-OBJ-3", obstacles)
    if piece.levels:
        yield from _split_bases(position.with_map(map.with_pieces(piece)), piece)
    taken = [square for square in squares if square in position.occupants]
    if piece.is_blocking and taken:
        figures = (Obstacle(Kind.FIGURE, at, position.occupants[at].name) for at in taken)
        yield Breach(Reason.OCCUPIED, "HP-OBJ-3", tuple(figures))


def _split_bases(after: Position, piece: Piece) -> Iterator[Breach]:
    """An elevated piece may not come or go so as to leave a base on two levels (HK-FIX-3)."""
    for figure in after.placed:
        is_touched = not piece.squares.isdisjoint(figure.squares)
        if (
            is_touched
            and straddles(after.map, figure.squares)
            and not may_straddle(figure, after.edition)
        ):
            base = (Obstacle(Kind.FIGURE, square, figure.name) for square in figure.squares)
            yield Breach(Reason.NO_ROOM, "HK-FIX-3", tuple(base))


def _in_the_way(map: Map, piece: Piece) -> Iterator[Obstacle]:
    for square in sorted(piece.squares):
        if square in map.blocking:
            yield Obstacle(map.name_of(square), square)
        elif piece.is_blocking:
            yield from (Obstacle(it.kind, square) for it in map.pieces_on(square) if it.is_object)
    yield from map.seams_under(piece)


def lifted_off(position: Position, load: Load) -> Position:
    if isinstance(load, Piece):
        return position.with_map(position.map.without(load))
    return position.without(load.name)


def laid_on(load: Load, squares: frozenset[Cell]) -> Load:
    """On just those squares, which must have its shape."""
    if isinstance(load, Figure):
        return load.but(at=Rect.around(squares))
    laid = load.onto(squares)
    assert laid is not None, "the question checks the shape"
    return laid


def room_breaches(lifted: Position, load: Load, put: Load) -> list[Breach]:
    """Why a load cannot be put down as it lies, in the position that it was lifted off."""
    if isinstance(put, Figure):
        return list(resting_breaches(lifted, put, put.squares))
    breaches = list(lying_breaches(lifted, put))
    if isinstance(load, Piece) and load.levels:
        breaches += _split_bases(lifted.with_map(lifted.map.with_pieces(put)), load)
    return list(dict.fromkeys(breaches))


def drop_load(position: Position, holder: Figure) -> Position:
    """What it holds goes on the first adjacent square with room, or becomes debris (HK-FIX-5)."""
    piece = holder.holding
    assert piece is not None
    ways = (
        way
        for square in reading_order(adjacent_squares(position, holder))
        for way in ways_over(piece, square)
        if way.squares.isdisjoint(holder.squares) and not any(lying_breaches(position, way))
    )
    laid = next(ways, None) or Piece.marker(Kind.DEBRIS, holder.squares.first, piece.maker)
    emptied = position.with_figures(holder.but(holding=None))
    return emptied.with_map(position.map.with_pieces(laid))


def ways_over(piece: Piece, square: Cell) -> Iterator[Piece]:
    """Each way for a piece to cover a square: first unturned, with that square at its top left."""
    for turn in piece.turns():
        corner = Rect.around(turn.squares).first
        for column, row in sorted(turn.squares):
            yield turn.moved_to(square.shifted(corner.column - column, corner.row - row))


def put_down(position: Position, load: Load, put: Load) -> Position:
    if isinstance(put, Figure):
        return position.with_figures(put)
    return position.with_map(lifted_off(position, load).map.with_pieces(put))


def fallen_from(position: Position, load: Load, put: Load) -> list[Figure]:
    """Those who fall when an elevated piece is shifted from under them (HP-OBJ-3)."""
    if isinstance(load, Figure) or not load.levels:
        return []
    on_it = (figure for figure in position.placed if not load.squares.isdisjoint(figure.squares))
    return [figure for figure in on_it if set(put.squares).isdisjoint(figure.squares)]
