"""An attack as a picture."""

from collections.abc import Iterator

from clixdraw.diagram import Badge, Inset, Item
from clixdraw.games.heroscape.questions.attack.odds import odds_chart
from clixdraw.games.heroscape.questions.common.pictures import (
    counted_range,
    details,
    links,
    pointer,
)
from clixdraw.games.heroscape.questions.common.profile import contact_view
from clixdraw.games.heroscape.questions.common.sight_picture import (
    sight_badge,
    sight_items,
    sight_view,
)
from clixdraw.games.heroscape.rules.attack import AttackFinding
from clixdraw.games.heroscape.rules.sight import Grade
from clixdraw.games.question import Illustration
from clixdraw.games.reasons import Reason


def illustrate(finding: AttackFinding) -> Illustration:
    aim = finding.aim
    figures = {enemy.name: "" for enemy in finding.engaged_with}
    for figure in (aim.figure, aim.target):
        figures[figure.name] = details(
            figure,
            range=figure.range,
            attack=figure.attack,
            defense=figure.defense,
            life=figure.life,
        )
    return Illustration(
        items=list(_items(finding)),
        asked=pointer(aim, "asked"),
        figures=figures,
        insets=list(_insets(finding)),
        badge=_badge(finding),
    )


def _badge(finding: AttackFinding) -> Badge | None:
    if not finding.line or not finding.is_unsure:
        return None
    return (
        Badge("Legal, if it can see", "unsure") if finding.is_likely else sight_badge(finding.line)
    )


def _items(finding: AttackFinding) -> Iterator[Item]:
    aim, breaches = finding.aim, finding.breaches
    if Reason.ENGAGED in breaches:
        yield from links(aim.position, [aim.figure])
    if finding.line and finding.turns_on_sight:
        yield from counted_range(aim, finding.longest)
        yield from sight_items(finding.line)
    elif Reason.OUT_OF_RANGE in breaches and aim.count:
        yield from counted_range(aim, finding.longest)
    else:
        yield from pointer(aim, "line-blocked" if breaches else "hex-strike")


def _insets(finding: AttackFinding) -> Iterator[Inset]:
    aim, line = finding.aim, finding.line
    if line and finding.turns_on_sight:
        is_level = aim.position.level(aim.figure) == aim.position.level(aim.target)
        if line.grade is not Grade.CLEAR or not is_level:
            yield sight_view(line)
    else:
        yield from contact_view(aim)
    if finding.odds and finding.is_likely:
        yield odds_chart(finding.odds, finding.wounds)
