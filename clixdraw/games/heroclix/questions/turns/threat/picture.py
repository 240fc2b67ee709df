"""A threat in a picture: a shaded map or, against one target, the turn that gets there."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import shapely

from clixdraw.diagram import Badge, Item, Label, Region, Stroke
from clixdraw.games import turn
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.questions.attacks.blasts import starred, ticked
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.turns.threat.replay import played
from clixdraw.games.heroclix.questions.turns.threat.words import (
    counted_powers,
    left_out,
    needs_speed,
)
from clixdraw.games.heroclix.rules.lines.ranges import range_value
from clixdraw.games.heroclix.rules.turns.threat.plans import Danger, Plan
from clixdraw.games.heroclix.rules.turns.threat.search import ThreatFinding, danger_of
from clixdraw.games.question import Illustration
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import base_shape, centre, cover, covered
from clixdraw.record import Record, replace

_DANGERS = {
    Danger.CLOSE: ("threat-close", "Open to a close attack"),
    Danger.RANGED: ("threat-ranged", "Open to a range attack only"),
    Danger.NEEDS_ROLL: ("threat-roll", "Only after a roll to break away"),
    Danger.SAFE: ("safe", "Safe"),
}
_FEW = 0.2
"""Safe squares are shaded too if they are at most this share, since they are then the answer."""
_POCKET = 8
_DEPTHS = (0.4, 1, 1.7, 2.5)
"""Of the shading, for one attacker, two, three, and any more."""
_HIDING = (Ability.IMMUNE, Ability.STEALTH, Ability.SWIM, Ability.PLASTICITY)


class _Threat(Record, order=True):
    """To one square."""

    danger: Danger
    attackers: int

    @classmethod
    def of(cls, plans: Sequence[Plan | None]) -> "_Threat":
        return cls(danger_of(plans), sum(map(bool, plans)))


def illustrate(finding: ThreatFinding) -> Illustration:
    figures, target = _involved(finding), finding.target
    asked = [_ring(target)] if target else []
    if target and finding.plan:
        shown = turn.illustrate(played(finding, finding.plan, target))
        needs_roll = finding.plan.danger is Danger.NEEDS_ROLL
        return replace(
            shown,
            asked=asked,
            figures={name: figures.get(name, "") for name in shown.figures},
            badge=Badge("Yes, if it breaks away", "unsure") if needs_roll else None,
            text=" ".join(left_out(finding)),
            needs_question=True,
        )
    items = list(_areas(finding))
    if target and finding.is_target_imagined:
        items += [_ring(target), ticked(target, "Safe there")]
    elif target:
        items.append(ticked(target, "Safe where it stands"))
    else:
        exposed = map(finding.position.figure, finding.exposed)
        items += (starred(figure, "Can be attacked where it stands") for figure in exposed)
    return Illustration(items=items, asked=asked, figures=figures, position=finding.position)


def _involved(finding: ThreatFinding) -> dict[str, str]:
    position = finding.position
    opponents = [position.figure(name) for name in finding.exposed]
    if finding.target:
        opponents = [] if finding.is_target_imagined else [finding.target]
    if finding.stand_in:
        opponents.append(finding.stand_in)
    figures = {opponent.name: details(opponent, abilities=_HIDING) for opponent in opponents}
    helping: dict[str, list[str]] = defaultdict(list)
    for friend in finding.help.lifters:
        helping[friend.name].append(Ability.TELEKINESIS.spoken)
    for friend in dict.fromkeys([*finding.help.perplexers, *finding.attackers]):
        helping[friend.name] += [Ability.PERPLEX.spoken] if friend.has(Ability.PERPLEX) else []
    figures |= {name: ", ".join(powers) for name, powers in helping.items()}
    for figure in finding.attackers:
        within, speed = range_value(position, figure), figure.speed_value()
        values = [
            f"speed {speed}" if needs_speed(position, figure) else "",
            f"range {within}" if within else "",
        ]
        powers = [power.spoken for power in counted_powers(position, figure)]
        figures[figure.name] = details(figure, *values, *powers, *helping[figure.name])
    return figures


def _ring(target: Figure) -> Stroke:
    return Stroke(base_shape(target.squares, gap=0.01).boundary, role="asked", legend="The target")


def _areas(finding: ThreatFinding) -> Iterator[Item]:
    free = {square: _Threat.of(plans) for square, plans in finding.squares.items()}
    shown = {threat.danger for threat in free.values()}
    if len(finding.safe) > _FEW * len(free):
        shown.discard(Danger.SAFE)
    threats = _under_figures(finding, free) | free
    for danger in sorted(shown):
        role, legend = _DANGERS[danger]
        counts = {at: it.attackers for at, it in threats.items() if it.danger is danger}
        area = Region(cover(counts), role=role, legend=legend, is_answer=True)
        if len(finding.attackers) > 1 and danger in (Danger.CLOSE, Danger.RANGED):
            yield from _by_count(area, counts)
        else:
            yield area
    if Danger.SAFE not in shown:
        yield from _pockets(finding.safe)


def _pockets(safe: list[Cell]) -> Iterator[Region]:
    """A few safe squares amid the threat are what a reader looks for, and are easily missed."""
    pockets = [part for part in shapely.get_parts(cover(safe)) if 0 < part.area <= _POCKET]
    if pockets:
        shape = shapely.MultiPolygon(pockets)
        yield Region(shape, role="safe", legend="A safe pocket", is_answer=True)


def _under_figures(finding: ThreatFinding, free: dict[Cell, _Threat]) -> dict[Cell, _Threat]:
    """So that areas have no holes: an opponent is in its own danger, and others in that nearby."""
    position, under = finding.position, {}
    for square, figure in position.occupants.items():
        around = Counter(free[at] for at in position.map.surface.neighbours(square) if at in free)
        if figure.name in finding.opponents:
            under[square] = _Threat.of(finding.opponents[figure.name])
        elif around:
            under[square] = max(sorted(around), key=lambda threat: around[threat])
    return under


def _by_count(area: Region, counts: Mapping[Cell, int]) -> Iterator[Item]:
    """Deeper where more could attack, with that number once on each patch."""
    legend = "How many could attack. More is a deeper shade"
    for number in sorted(set(counts.values())):
        shape = cover(at for at in counts if counts[at] == number)
        yield replace(area, shape=shape, depth=_DEPTHS[min(number, len(_DEPTHS)) - 1])
        for patch in shapely.get_parts(shape.normalize()):
            middle = patch.centroid.coords[0]
            spots = sorted(
                map(centre, sorted(covered(patch))), key=lambda at: round(math.dist(at, middle), 6)
            )
            yield Label(
                str(number), tuple(spots), optional=True, role="attacker-count", legend=legend
            )
