"""A placing in a picture."""

from collections.abc import Collection, Iterator

from clixdraw.diagram import LAST_STEP, Item, Label, Region, Route, Symbol
from clixdraw.games.heroclix.depiction import object_spot
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.common.placing import (
    asked_place,
    ghost_signs,
    in_the_way,
    noun_of,
)
from clixdraw.games.heroclix.questions.lines.picture import (
    cause_signs,
    line_stroke,
    range_outline,
    source_signs,
)
from clixdraw.games.heroclix.rules.lines.adjacency import count_between
from clixdraw.games.heroclix.rules.lines.aims import Aim, is_imagined
from clixdraw.games.heroclix.rules.moving.place import PlaceFinding, PlacesFinding
from clixdraw.games.question import Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.pictures import contact_signs, rings
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import box, centre, cover
from clixdraw.wording import count


def illustrate_place(finding: PlaceFinding) -> Illustration:
    put, contact, conditions = finding.put, finding.contact, finding.conditions
    setting = [*_setting(finding), *_setup_area(finding)]
    items = [*setting, *ghost_signs(put, is_legal=not finding.breaches), *_placing_arrow(finding)]
    for breach in finding.breaches:
        items += _breach_signs(finding, breach)
    if conditions.replaces and not finding.breaches:
        left, top, _, _ = box(conditions.replaces.squares)
        at = (left + 0.14, top + 0.14)
        items.append(
            Symbol("cross", at, 0.36, role="cross", legend="Leaves the map", step=LAST_STEP)
        )
    if contact:
        items += contact_signs(contact, finding.position.map.surface, counts=contact.is_adjacent)
    if finding.trace and conditions.source:
        aim = Aim(put if isinstance(put, Figure) else None, (finding.trace.end,))
        items += line_stroke(finding.trace, conditions.source, aim)
        items += cause_signs(finding.trace)
    return Illustration(items=items, asked=[asked_place(put), *setting], figures=_figures(finding))


def illustrate_places(finding: PlacesFinding) -> Illustration:
    setting, name = list(_setting(finding)), noun_of(finding.load)
    items = list(setting)
    if finding.squares:
        legend = f"Where {name} may be placed"
        items.append(Region(cover(finding.squares), role="answer", legend=legend, is_answer=True))
    if finding.nearest:
        legend = "The closest places with room"
        items.append(
            Region(cover(finding.nearest), role="answer-doubtful", legend=legend, is_answer=True)
        )
    if finding.breaches:
        items += rings(finding.load.squares, "fault", "Cannot be placed")
    for other in finding.conditions.away_from:
        if _is_near(other, finding.squares | finding.nearest):
            items += rings(other.squares, "cause", "To keep away from")
    return Illustration(items=items, asked=setting, figures=_figures(finding))


def _is_near(figure: Figure, squares: Collection[Cell]) -> bool:
    return bool(squares) and count_between(figure, squares) <= 2


def _figures(finding: PlaceFinding | PlacesFinding) -> dict[str, str]:
    conditions = finding.conditions
    beside = conditions.beside.figure if conditions.beside else None
    named = [finding.load, beside, conditions.source, conditions.replaces]
    about = (it for it in named if isinstance(it, Figure) and not is_imagined(it))
    in_the_way = (name for breach in finding.breaches for name in breach.figures)
    return dict.fromkeys(in_the_way, "") | {figure.name: details(figure) for figure in about}


def _breach_signs(finding: PlaceFinding, breach: Breach) -> Iterator[Item]:
    source, old = finding.conditions.source, finding.conditions.replaces
    match breach.code:
        case Reason.TARGET:
            yield from rings(finding.load.squares, "fault", "Cannot be placed")
        case Reason.OUTSIDE:
            yield from rings((each.at for each in breach.obstacles), "fault", "Outside the area")
        case Reason.ENGAGED:
            yield from rings((each.at for each in breach.obstacles), "fault", "Would be adjacent")
        case Reason.TOO_FAR if old:
            yield from rings(old.squares, "fault", "The base that it replaces")
        case Reason.OUT_OF_RANGE if source:
            x, y = centre(min(finding.put.squares))
            away = count(count_between(source, finding.put.squares), "square")
            yield Label(away, ((x, y), (x, y - 0.75), (x, y + 0.75)), role="fault", step=LAST_STEP)
        case Reason.NO_ROOM | Reason.OCCUPIED:
            yield from in_the_way([breach])


def _setting(finding: PlaceFinding | PlacesFinding) -> Iterator[Item]:
    """What the question itself gives: the squares to be next to, or the count to be within."""
    beside = finding.conditions.beside
    source = finding.conditions.source
    within = finding.conditions.within
    if beside and not beside.figure:
        yield Region(cover(beside.squares), role="noted", legend="To be next to")
    if source:
        yield from source_signs(finding.position, source)
    if source and within is not None:
        yield range_outline(finding.position, source, within, f"Within {within} of {source.name}")


def _setup_area(finding: PlaceFinding) -> Iterator[Item]:
    printed = finding.position.map.starts.values()
    if added := (finding.areas or frozenset()).difference(*printed):
        yield Region(cover(added), role="added", legend="Starting area, in setup", focus=False)


def _placing_arrow(finding: PlaceFinding) -> Iterator[Item]:
    """A dashed arrow, since nothing on the way is touched."""
    load = finding.load
    if isinstance(load, Figure) and load.at is None:
        return
    if finding.trace and finding.trace.start in load.squares:
        return  # Its line of fire goes the same way.
    start, end = (box(Rect.around(its.squares)).centre for its in (load, finding.put))
    if not isinstance(load, Figure) and load.is_object:
        start, end = (object_spot(load.kind, min(its.squares)) for its in (load, finding.put))
    if set(load.squares).isdisjoint(finding.put.squares):
        yield Route((start, end), dashed=True, role="placed", legend="Placed, with no path")
