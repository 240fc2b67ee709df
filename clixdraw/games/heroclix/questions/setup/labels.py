"""The words on a setup's map. Each keeps off the bases, and out of other teams' areas."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from clixdraw.diagram import Label
from clixdraw.games.heroclix.rules.setup.forces import Force, SetupFinding
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import box, cover
from clixdraw.geometry.surface import XY
from clixdraw.wording import capital, count

_NUDGES = (0, 0.5, -0.5, 1, -1, 1.5, -1.5)
"""How far across the page words may slide from their place, in squares."""


def seat_label(finding: SetupFinding, force: Force, steps: int) -> Label:
    """In the printed area if there is room, or else in front of it."""
    text = capital(force.team)
    if force is finding.forces[0] and len(finding.forces) > 1:
        text += ", first player"
    printed = Rect.around(force.area.printed)
    front = Rect.around(force.area.squares(steps)).last.row
    places = [printed, *_rows_over(printed, range(printed.top, front + 4))]
    spots = _spots(finding, force, places, steps)
    return _label(finding, text, spots, role="seat", team=force.team)


def growth_labels(finding: SetupFinding, force: Force) -> Iterator[Label]:
    """One for the columns on each side, and one for the rows."""
    additions = list(enumerate(finding.additions(force), 1))
    for is_other_side in (False, True):
        run = {
            n: it.column for n, it in additions if it.column and it.on_other_side == is_other_side
        }
        if run:
            block = Rect.around(at for column in run.values() for at in column)
            ahead = block.last.row + 1
            places = _rows_over(block, (ahead, *range(block.top, ahead), ahead + 1))
            if len(run) > 2 or any(it.row for _, it in additions):  # or it would hide them
                places.insert(0, block)
            yield _growth_label(finding, force, count(len(run), "column"), places, max(run))
    if rows := {n: it.row for n, it in additions if it.row}:
        block = Rect.around(at for row in rows.values() for at in row)
        places = [block, *_rows_over(block, range(block.top, block.last.row + 2))]
        yield _growth_label(finding, force, count(len(rows), "row"), places, max(rows))


def _growth_label(
    finding: SetupFinding, force: Force, what: str, places: Sequence[Rect], step: int
) -> Label:
    spots = _spots(finding, force, places, finding.steps)
    return _label(finding, f"+{what}", spots, role="added-text", step=step)


def _label(finding: SetupFinding, text: str, spots: tuple[XY, ...], **keys: Any) -> Label:
    """Terrain may be the reason for the growth, so the words keep off it."""
    terrain = cover(finding.position.map.terrain)
    return Label(text, spots, optional=True, keeps_off=terrain, focus=False, **keys)


def _rows_over(block: Rect, rows: Iterable[int]) -> list[Rect]:
    return [Rect(block.left, row, block.width) for row in rows]


def _spots(
    finding: SetupFinding, force: Force, places: Iterable[Rect], steps: int
) -> tuple[XY, ...]:
    """The middle of each place, which is in the seat's own squares, and spots beside that."""
    seat = force.area.seat
    theirs = {at for it in finding.forces if it is not force for at in it.area.on_map(steps)}
    middles = (
        box(seat.block_on_map(place)).centre for place in places if place.last in seat.extent
    )
    spots = ((x + nudge, y) for x, y in middles for nudge in _NUDGES)
    return tuple(spot for spot in spots if Cell(int(spot[0]), int(spot[1])) not in theirs)
