"""A placing from above."""

from collections.abc import Iterator

from clixdraw.diagram import Inset, Item, Stroke
from clixdraw.games.heroscape.depiction import details
from clixdraw.games.heroscape.questions.common.pictures import (
    Area,
    contact_sign,
    ghost,
    imagined_ghost,
    narrows,
    segment,
    shaded,
)
from clixdraw.games.heroscape.questions.common.profile import contact_view
from clixdraw.games.heroscape.questions.common.resting import no_room_signs
from clixdraw.games.heroscape.questions.common.vicinity import (
    area_items,
    check_badge,
    check_items,
    check_views,
    range_outline,
)
from clixdraw.games.heroscape.rules.contact import contact
from clixdraw.games.heroscape.rules.place import AreaFinding, PlaceFinding, Placer
from clixdraw.games.question import Illustration
from clixdraw.geometry.hex import anchors
from clixdraw.record import replace


def illustrate(finding: PlaceFinding | AreaFinding) -> Illustration:
    placer = finding.placer
    setting = list(_setting(placer))
    about = [placer.figure, placer.source, placer.beside.target if placer.beside else None]
    figures = {figure.name: details(figure) for figure in about if figure}
    if isinstance(finding, AreaFinding):
        return Illustration(items=[*setting, *_area(finding)], asked=setting, figures=figures)
    check = finding.check
    return Illustration(
        items=[*setting, _ghost(finding), *_arrow(finding), *_evidence(finding)],
        asked=[*setting, ghost(finding.stance, legend="The place in question")],
        figures=figures,
        insets=[] if finding.no_room else list(_views(finding)),
        badge=check_badge(check, "Legal") if check and finding.is_legal else None,
    )


def _setting(placer: Placer) -> Iterator[Item]:
    yield from narrows(placer.figure)
    if placer.beside:
        yield from imagined_ghost(placer.beside, "To be next to")


def _area(finding: AreaFinding) -> Iterator[Item]:
    placer = finding.placer
    yield from area_items(finding.grades, f"Where {placer.figure.name} may be placed")
    yield from shaded([Area(finding.nearest, "answer-doubtful", "The nearest room")])
    if placer.vicinity:
        yield from range_outline(placer.vicinity)


def _ghost(finding: PlaceFinding) -> Item:
    figure = finding.placer.figure
    if not finding.is_legal:
        legend = f"Where {figure.name} may not be placed"
        return ghost(finding.stance, legend=legend, role="ghost-fault")
    return replace(ghost(finding.stance, legend=f"Where {figure.name} is placed"), team=figure.team)


def _arrow(finding: PlaceFinding) -> Iterator[Item]:
    """Left out where it would lie on the evidence, since that too starts from the old place."""
    placer, conditions = finding.placer, finding.placer.conditions
    is_counted = placer.source == placer.figure and (conditions.spaces or conditions.line)
    is_beside_itself = placer.beside and placer.beside.target == placer.figure
    if placer.figure.at is None or ((is_counted or is_beside_itself) and not finding.no_room):
        return
    ends = contact(placer.position, placer.figure, placer.figure.but(at=finding.stance))
    if ends.near.hex != ends.far.hex:
        yield Stroke(
            segment(ends.near, ends.far, 0.3),
            arrow=True,
            role="turn-place",
            legend="Placed, with no path",
            anchors=anchors([ends.near, ends.far]),
        )


def _evidence(finding: PlaceFinding) -> Iterator[Item]:
    for breach in finding.no_room:
        yield from no_room_signs(finding.stance, breach)
    if finding.beside and not finding.no_room:
        yield contact_sign(finding.beside)
    if finding.check and not finding.no_room:
        yield from check_items(finding.check)


def _views(finding: PlaceFinding) -> Iterator[Inset]:
    """At most one, and that of a broken rule if there is any."""
    beside, check = finding.beside, finding.check
    if beside and not beside.is_adjacent:
        yield from contact_view(beside)
    elif check and (views := list(check_views(check))):
        yield from views
    elif beside and finding.is_legal:
        yield from contact_view(beside)
