"""`formation` as a picture: its outline, who is out and why, and its move or attack."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import shapely

from clixdraw.diagram import LAST_STEP, Item, Note, Region
from clixdraw.games.mageknight.depiction import base_shape, details
from clixdraw.games.mageknight.editions import Kind
from clixdraw.games.mageknight.figures import Ability, Figure, titled
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.questions.attack import draw_strike, strike_details, sums
from clixdraw.games.mageknight.questions.common.pictures import contact_points, ghost, ring
from clixdraw.games.mageknight.questions.line import length_tag
from clixdraw.games.mageknight.questions.move import draw_move
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.contact import contacts
from clixdraw.games.mageknight.rules.formation import FormationFinding
from clixdraw.games.question import Illustration
from clixdraw.geometry.table import inches
from clixdraw.record import replace

_ABILITIES = (
    Ability.COMMAND,
    Ability.FLIGHT,
    Ability.QUICKNESS,
    Ability.CHARGE,
    Ability.BOUND,
    Ability.RAM,
    Ability.FORCED_MARCH,
)
_WHY_OUT = {
    Cause.OTHER_TEAM: "other team",
    Cause.APART: "{gap} apart",
    Cause.CUT_OFF: "cut off",
    Cause.FACTION: "other faction",
    Cause.LOST_LINK: "link lost",
    Cause.NO_SHYFT: "no Shyft",
    Cause.FAR_FROM_SHYFT: "touches no Shyft",
    Cause.ONE_TOO_MANY: "one too many",
    Cause.BARRED: "has {ability}",
    Cause.FRIENDLY_TARGET: "target is a friend",
    Cause.NO_CONTACT: "not touching",
    Cause.FACES_AWAY: "faces away",
    Cause.OUT_OF_ARC: "faces away",
    **dict.fromkeys((Cause.BEGAN_ENGAGED, Cause.RAN_TOO_FAR), "has moved"),
    Cause.NO_RANGE: "range 0",
    Cause.OUT_OF_RANGE: "out of range",
    Cause.FIRER_ENGAGED: "engaged",
    Cause.TARGET_ENGAGED: "target engaged",
    **dict.fromkeys(
        (Cause.BEHIND_BASE, Cause.BEHIND_TERRAIN, Cause.BEHIND_HILL, Cause.STEALTH),
        "no line of fire",
    ),
}


def illustrate(finding: FormationFinding) -> Illustration:
    position = finding.position
    items = [*_outline(finding), *_outsiders(position, finding.breaches)]
    if finding.kind != Kind.CLOSE:
        items += _contacts(position, finding.members, 1)
    items += _attack(finding)
    if finding.moves:
        items += _move(finding)
    insets = list(sums(finding.roll)) if finding.roll and finding.is_legal else []
    return Illustration(
        items=items, asked=list(_asked(finding)), figures=_details(finding), insets=insets
    )


def _attack(finding: FormationFinding) -> Iterator[Item]:
    primary = finding.primary
    for step, strike in enumerate(finding.strikes.values(), 2):
        yield from draw_strike(strike, step)
        if strike.line and (strike.figure == primary or strike.line.in_range is False):
            yield length_tag(strike.line, step)
    if finding.roll and finding.is_legal:
        base = base_shape(finding.position, primary)
        yield Note("Primary", base, primary.name, role="note", step=1)


def _move(finding: FormationFinding) -> Iterator[Item]:
    for index, move in enumerate(finding.moves):
        yield from draw_move(move, 2 + 2 * index, is_named=True)
    ended = [finding.ending.figure(member.name) for member in finding.members]
    yield from _contacts(finding.ending, ended, LAST_STEP)
    yield from _outsiders(finding.ending, finding.strays)


def _asked(finding: FormationFinding) -> Iterator[Item]:
    position = finding.position
    yield _around(position, finding.members, "formation-asked", "The figures in question")
    for move in finding.moves:
        end = ghost(position, move.end, "ghost", "The place in question")
        yield replace(end, name=move.end.name, label=move.end.label, listed=False)


def _details(finding: FormationFinding) -> dict[str, str]:
    figures: dict[str, str] = {}
    for strike in finding.strikes.values():
        figures = strike_details(strike) | figures
    for member in finding.members:
        values = []
        if finding.moves:
            values = ["speed"]
        elif finding.strikes and member == finding.primary:
            values = ["attack", "damage"]
        figures[member.name] = details(member, values, _ABILITIES)
    return figures


def _around(position: Position, figures: Sequence[Figure], role: str, legend: str) -> Region:
    bases = shapely.union_all([base_shape(position, figure) for figure in figures])
    return Region(bases.buffer(0.42).buffer(-0.22), role=role, legend=legend)


def _outline(finding: FormationFinding) -> Iterator[Item]:
    if finding.group:
        yield replace(_around(finding.position, finding.group, "formation", "Formation"), step=1)
    elif len(finding.core) > 1:
        few = _around(finding.position, finding.core, "formation-short", "Too few for a formation")
        yield replace(few, step=1)


def _contacts(position: Position, figures: Sequence[Figure], step: int) -> Iterator[Item]:
    for one, other in combinations(figures, 2):
        yield from contact_points(contacts(position, one, other), step)


def _outsiders(position: Position, breaches: Sequence[Breach]) -> Iterator[Item]:
    reasons: dict[str, list[str]] = defaultdict(list)
    for breach in breaches:
        gap, ability = inches(breach.distance), titled(breach.ability or "")
        reasons[breach.figure.name].append(_WHY_OUT[breach.cause].format(gap=gap, ability=ability))
    for name, whys in reasons.items():
        figure = position.figure(name)
        yield ring(position, figure, "Left out")
        text = f"Out: {', '.join(dict.fromkeys(whys))}"
        yield Note(
            text, base_shape(position, figure), name, role="note", color="bad", step=LAST_STEP
        )
