"""`move` as a picture."""

from collections.abc import Iterator

from clixdraw.diagram import LAST_STEP, Item, Note
from clixdraw.games.mageknight.depiction import base_shape, facing_marks
from clixdraw.games.mageknight.figures import Ability, Figure
from clixdraw.games.mageknight.questions.common.phrases import over
from clixdraw.games.mageknight.questions.common.pictures import (
    centres,
    contact_points,
    cross,
    details,
    ghost,
    line,
    ring,
    stretch,
    tag,
)
from clixdraw.games.mageknight.rules.breaches import Cause
from clixdraw.games.mageknight.rules.contact import contacts
from clixdraw.games.mageknight.rules.move import MoveFinding
from clixdraw.games.mageknight.rules.mover import Mover
from clixdraw.games.question import Illustration
from clixdraw.geometry import circles
from clixdraw.geometry.table import inches
from clixdraw.record import replace

_MOVING = (Ability.FLIGHT, Ability.CHARGE, Ability.BOUND, Ability.AQUATIC)
_FAULT = "Where it may not go"


def involved(mover: Mover) -> dict[str, str]:
    own = details(mover.figure, (), _MOVING)
    return {mover.figure.name: own, **{enemy.name: "" for enemy in mover.engaged_with}}


def illustrate(finding: MoveFinding) -> Illustration:
    mover, end = finding.mover, finding.end
    position = mover.position
    items = [*draw_move(finding), *_contacts(finding), *_call_outs(finding)]
    asked: list[Item] = [ghost(position, end, "ghost", "The place in question")]
    if finding.is_given and finding.way:
        points = finding.way.points
        asked += line(circles.split(points, position.map.radius)[1], "asked", arrow=True, step=0)
    others = [*finding.met, *(other for breach in finding.breaches for other in breach.others)]
    figures = {**dict.fromkeys((other.name for other in others), ""), **involved(mover)}
    return Illustration(items=items, asked=asked, figures=figures)


def draw_move(finding: MoveFinding, step: int = 1, *, is_named: bool = False) -> Iterator[Item]:
    """The path with its length, the base where it ends, and any fault. It takes two steps."""
    position, end, way = finding.mover.position, finding.end, finding.way
    if finding.is_legal:
        base = ghost(position, end, "ghost", "Where it ends", step + 1)
    else:
        base = ghost(position, end, "ghost-fault", "Where it may not end", step + 1)
    yield replace(base, name=end.name, label=end.label, listed=False) if is_named else base
    yield from facing_marks(position, end, step + 1)
    if way and not finding.stays:
        yield from _path(finding, step, position.map.radius if is_named else 0.06)
    yield from _breaches(finding)


def _path(finding: MoveFinding, step: int, short: float) -> Iterator[Item]:
    assert finding.way
    mover, points, length = finding.mover, finding.way.points, finding.way.length
    start = min(mover.position.map.radius, length / 3)
    end = max(length - short, 2 * length / 3)
    on_the_way = [b for b in finding.breaches if b.figure is mover.figure]
    cut = min((breach.distance for breach in on_the_way), default=end)
    # A fault at the very end is shown by its cross: a red stub would only hide the arrow.
    cut = end if cut > end - 0.3 else max(start, cut)
    yield from line(stretch(points, start, cut), "table-path", arrow=cut == end, step=step)
    yield from line(stretch(points, cut, end), "line-blocked", _FAULT, arrow=True, step=step)
    keep_off = [*centres(mover.position), *(breach.at for breach in on_the_way if breach.at)]
    if any(breach.cause == Cause.TOO_FAR for breach in on_the_way):
        yield tag(over(length, mover.speed or 0), points, "measure-fault", step, keep_off)
    else:
        yield tag(inches(length), points, "label", step, keep_off)


def _breaches(finding: MoveFinding) -> Iterator[Item]:
    position, figure = finding.mover.position, finding.mover.figure
    stop = finding.stop
    if finding.shortcut:
        way, stop = finding.shortcut.way, finding.shortcut.stop
        points = stretch(way.points, position.map.radius, stop.distance)
        yield from line(points, "asked", "The shorter way", step=LAST_STEP)
    if stop and stop.at:
        halted = ghost(
            position, figure.but(at=stop.at), "ghost-stop", "Where it must stop", LAST_STEP
        )
        yield from (halted, cross(stop.at))
        yield Note("Must stop here", halted.shape, str(stop.at), role="note", step=LAST_STEP)
    for breach in finding.breaches:
        if breach is stop or breach.at is None:
            continue
        yield cross(breach.at, "Its speed runs out" if breach.cause == Cause.TOO_FAR else "")
        yield from (ring(position, other, "In the way") for other in breach.others)


def _contacts(finding: MoveFinding) -> Iterator[Item]:
    mover, position = finding.mover, finding.mover.position
    if finding.break_away:
        for enemy in mover.engaged_with:
            yield from contact_points(contacts(position, mover.figure, enemy), 0)
    if finding.is_legal:
        for enemy in finding.met:
            yield from contact_points(contacts(position, finding.end, enemy), 2)


def _call_outs(finding: MoveFinding) -> Iterator[Item]:
    def note(figure: Figure, text: str) -> Note:
        base = base_shape(finding.mover.position, figure)
        return Note(text, base, figure.name, role="note", step=LAST_STEP)

    if finding.break_away:
        yield note(finding.mover.figure, f"Breaks away on {finding.break_away}–6")
    if finding.is_legal:
        yield from (note(enemy, "Shaken off: 1 click") for enemy in finding.shaken_off)
        yield from (note(enemy, "Free spin") for enemy in finding.free_spins)
