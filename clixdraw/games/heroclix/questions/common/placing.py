"""What the questions share that put a marker, a piece or a figure somewhere."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from clixdraw.diagram import Item, Region
from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.depiction import chips, name_label, object_sign, object_spot, slab
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.phrases import named, no_rest
from clixdraw.games.heroclix.questions.common.pictures import ghost
from clixdraw.games.heroclix.rules.moving.lifting import Load, fallen_from
from clixdraw.games.heroclix.rules.powers.telekinesis import may_shift
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.bases import read_squares, whole_base_faults
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.phrases import remark
from clixdraw.games.squares.pictures import asked_end, rings
from clixdraw.geometry.cells import Cell, Rect, rectangles, spoken
from clixdraw.parsing import fields
from clixdraw.parsing.fields import Where
from clixdraw.parsing.model import Scope
from clixdraw.record import replace
from clixdraw.ruling import Remark
from clixdraw.wording import capital, listed, quoted, suggestion

# Keys


def _read_thing(value: Any, scope: Scope) -> Where | str:
    """Any other name is left as it is, for the question to find among the map's pieces."""
    if fields.notation(scope).looks_like_places(value) or fields.is_figure(value, scope):
        return fields.read_target(value, scope)
    return fields.read_name(value)


Squares = Annotated[frozenset[Cell], fields.Reads(read_squares, fields.TEXTS, takes=("places",))]
Thing = Annotated[Where | str, fields.Reads(_read_thing, fields.TEXTS, takes=("place", "figure"))]
"""A figure, a square, or the name of a piece."""


def piece_faults(
    position: Position, name: str, key: str, figures: Sequence[str] = ()
) -> Iterator[KeyFault]:
    """`figures` are the other names that the key could have had."""
    if position.map.piece(name) is None:
        known = [*figures, *(piece.name for piece in position.map.pieces if piece.name)]
        what = "figure or piece" if figures else "piece"
        yield KeyFault(f"no {what} is named {quoted(name)}. {suggestion(name, known)}", key)


def fit_faults(load: Load, to: frozenset[Cell]) -> Iterator[KeyFault]:
    """Why the squares in `to` do not have the shape of what is put on them."""
    block = Rect.around(to)
    if isinstance(load, Piece):
        if load.onto(to) is None:
            example = " ".join(map(str, rectangles(load.moved_to(block.first).squares)))
            message = f"{spoken(to)} does not match the shape of {load.noun}"
            yield KeyFault(f'{message}. Give all its squares, such as "{example}"', "to")
    elif len(block) != len(to):
        yield KeyFault(f'{spoken(to)} is not a full rectangle. Did you mean "{block}"?', "to")
    else:
        yield from whole_base_faults(load.name, load.sides, block)


def piece_named(position: Position, name: str) -> Piece:
    piece = position.map.piece(name)
    assert piece is not None, "the question checks the name"
    return piece


def marker_at(position: Position, square: Cell) -> Piece:
    """The top marker that Telekinesis can shift, or else the top one, or else the bare ground."""
    stack = position.map.pieces_on(square)
    movable = [piece for piece in stack if may_shift(position, piece)]
    return (movable or stack or [Piece.marker(Kind.CLEAR, square)])[-1]


# Words


def noun_of(load: Load) -> str:
    return load.name if isinstance(load, Figure) else load.noun


def no_room(breach: Breach, put: Load, position: Position) -> Remark:
    if isinstance(put, Figure):
        return no_rest(breach, put, put.squares, position)
    return no_lying(breach, put.noun)


def fall_notes(position: Position, load: Load, put: Load) -> Iterator[Remark]:
    if fallen := [figure.name for figure in fallen_from(position, load, put)]:
        text = f"Whoever an elevated piece leaves behind takes 1 damage: {listed(fallen, most=4)}."
        yield Remark("falls", "HP-OBJ-3", text)


def no_lying(breach: Breach, noun: str) -> Remark:
    """Why a marker cannot lie somewhere: `no-room` or `occupied`."""
    obstacles = breach.obstacles
    if breach.code == Reason.OCCUPIED:
        text = f"cannot go on {obstacles[0].at}, where {obstacles[0].figure} stands"
    elif breach.rule == "HK-FIX-3":
        text = f"would leave {obstacles[0].figure}’s base on two levels"
    elif obstacles[0].kind == Kind.EDGE:
        text = "would hang over the edge of the map"
    else:
        text = f"cannot lie on {named(obstacles)}"
    return remark(breach, f"{capital(noun)} {text}.")


# Pictures


def ghost_signs(put: Load, *, is_legal: bool, step: int = 0) -> Iterator[Item]:
    """Where it would lie, with its name on it."""
    legend = "Where it is put" if is_legal else "Where it may not be put"
    if isinstance(put, Figure):
        base = ghost(put, put.squares, is_legal=is_legal, step=step)
        yield replace(base, name=put.name, label=put.label, listed=False, legend=legend)
        return
    shape = slab(put.squares) if put.name else chips(put.squares)
    role = "piece-ghost" if is_legal else "piece-ghost-fault"
    yield Region(shape, role=role, legend=legend, step=step)
    if put.is_object:
        sign = object_sign(put.kind, object_spot(put.kind, min(put.squares)))
        yield replace(sign, faint=True, step=step)
    elif put.name:
        yield replace(name_label(put), optional=True, step=step)


def asked_place(put: Load) -> Item:
    return asked_end(put.squares) if isinstance(put, Figure) else asked_squares(put.squares)


def asked_squares(squares: frozenset[Cell]) -> Region:
    return Region(chips(squares), role="noted", legend="The place in question")


def in_the_way(breaches: Sequence[Breach]) -> Iterator[Item]:
    obstacles = (obstacle for breach in breaches for obstacle in breach.obstacles)
    return rings((obstacle.at for obstacle in obstacles), "fault", "In the way")
