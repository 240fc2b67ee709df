"""A threat in a picture: a shaded map or, against one target, the turn that gets there."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import shapely

from clixdraw.diagram import Badge, Item, Label, Region, Stroke
from clixdraw.games import turn
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.questions.attacks.blasts import starred, ticked
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.turns.threat.words import counted_powers, needs_speed
from clixdraw.games.heroclix.questions.turns.turn import Turn
from clixdraw.games.heroclix.rules.lines.ranges import range_value
from clixdraw.games.heroclix.rules.turns.approaches import TelekinesisOptions
from clixdraw.games.heroclix.rules.turns.plans import Danger, Plan
from clixdraw.games.heroclix.rules.turns.threat import ThreatFinding, danger_of
from clixdraw.games.question import Illustration
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import base_shape, centre, cover
from clixdraw.parsing.model import Scope
from clixdraw.parsing.notation import GridNotation
from clixdraw.record import replace
from clixdraw.wording import fold

_DANGERS = {
    Danger.CLOSE: ("threat-close", "Open to a close attack"),
    Danger.RANGED: ("threat-ranged", "Open to a range attack only"),
    Danger.NEEDS_ROLL: ("threat-roll", "Only after a roll to break away"),
    Danger.SAFE: ("safe", "Safe"),
}
_FEW = 0.2
"""Safe squares are shaded too if they are at most this share, since they are then the answer."""
_POCKET = 8
_HIDING = (Ability.STEALTH, Ability.SWIM, Ability.PLASTICITY)


def illustrate(finding: ThreatFinding) -> Illustration:
    figures = _involved(finding)
    asked = [_ring(finding.target)] if finding.target else []
    if finding.target and finding.plan:
        shown = turn.illustrate(played(finding, finding.plan, finding.target))
        badge = Badge("Yes, if it breaks away", "unsure") if finding.plan.needs_roll else None
        figures = {name: figures.get(name, "") for name in shown.figures}
        return replace(
            shown, asked=asked, figures=figures, badge=badge, text="", needs_question=True
        )

    items = list(_areas(finding))
    if len(finding.attackers) > 1:
        items += _counts(finding)
    if finding.target:
        items.append(ticked(finding.target, "Safe where it stands"))
    else:
        exposed = map(finding.position.figure, finding.exposed)
        items += (starred(figure, "Can be attacked where it stands") for figure in exposed)
    return Illustration(items=items, asked=asked, figures=figures)


def _involved(finding: ThreatFinding) -> dict[str, str]:
    if finding.target:
        opponents = [finding.target]
    else:
        opponents = [finding.position.figure(name) for name in finding.exposed]
    if finding.stand_in:
        opponents.append(finding.stand_in)
    figures = {opponent.name: details(opponent, abilities=_HIDING) for opponent in opponents}
    if finding.helper:
        figures[finding.helper.name] = Ability.TELEKINESIS.spoken
    for figure in finding.attackers:
        speed = f"speed {figure.speed_value()}" if needs_speed(figure) else ""
        within = range_value(finding.position, figure)
        reach = f"range {within}" if within else ""
        helps = figures.get(figure.name, "")
        powers = [power.name for power in counted_powers(figure)]
        figures[figure.name] = details(figure, speed, reach, helps, abilities=powers)
    return figures


def _ring(target: Figure) -> Stroke:
    return Stroke(base_shape(target.squares, gap=0.01).boundary, role="asked", legend="The target")


def _areas(finding: ThreatFinding) -> Iterator[Item]:
    dangers = {square: danger_of(plans) for square, plans in finding.squares.items()}
    shown = set(dangers.values())
    if len(finding.safe) > _FEW * len(dangers):
        shown.discard(Danger.SAFE)
    dangers = _under_figures(finding, dangers) | dangers
    for danger in sorted(shown):
        role, legend = _DANGERS[danger]
        squares = [square for square in dangers if dangers[square] is danger]
        yield Region(cover(squares), role=role, legend=legend, is_answer=True)
    if Danger.SAFE not in shown:
        yield from _pockets(finding.safe)


def _pockets(safe: list[Cell]) -> Iterator[Region]:
    """A few safe squares amid the threat are what a reader looks for, and are easily missed."""
    pockets = [part for part in shapely.get_parts(cover(safe)) if 0 < part.area <= _POCKET]
    if pockets:
        shape = shapely.MultiPolygon(pockets)
        yield Region(shape, role="safe", legend="A safe pocket", is_answer=True)


def _under_figures(finding: ThreatFinding, free: dict[Cell, Danger]) -> dict[Cell, Danger]:
    """So that areas have no holes: an opponent is in its own danger, and others in that nearby."""
    position, under = finding.position, {}
    for square, figure in position.occupants.items():
        around = Counter(free[at] for at in position.map.surface.neighbours(square) if at in free)
        if figure.name in finding.opponents:
            under[square] = danger_of(finding.opponents[figure.name])
        elif around:
            under[square] = max(sorted(around), key=lambda danger: around[danger])
    return under


def _counts(finding: ThreatFinding) -> Iterator[Label]:
    legend = "How many could attack there"
    for square in finding.threatened:
        number = str(len(finding.squares[square]))
        yield Label(number, (centre(square),), optional=True, role="attacker-count", legend=legend)


def played(finding: ThreatFinding, plan: Plan, target: Figure) -> turn.TurnFinding:
    """The plan as a `turn`, judged by the same questions as if an author had written it."""
    position, referee = finding.position, Turn.referee
    names = {fold(figure.name): figure.name for figure in position.figures}
    scope = Scope(notation=GridNotation(position.map.surface), figures=names)
    actions = []
    for ask, keys in _actions(plan, target):
        question = referee.game.asks[ask].keys.model_validate(keys, context=scope)
        actions.append(turn.Action(ask, question))
    return turn.play(referee, position, actions)


def _actions(plan: Plan, target: Figure) -> Iterator[tuple[str, dict[str, Any]]]:
    name, power = plan.figure.name, plan.power
    before = plan.approach[:-1] if power.moves else plan.approach
    for stage in before:
        if isinstance(stage.option, TelekinesisOptions):
            yield (
                "telekinesis",
                {"figure": stage.option.lift.user.name, "target": name, "to": str(stage.end)},
            )
        else:
            yield str(stage.option.mover.power.name), {"figure": name, "to": str(stage.end)}
    keys = {"figure": name}
    if power.moves or plan.form.is_aimed:
        keys["target"] = target.name
    if power.moves:
        keys["to"] = str(plan.approach[-1].end)
    if plan.form.is_plain and len(power.plain_attacks) > 1:
        keys["kind"] = plan.form.value
    if power.moves and not plan.form.is_plain:
        keys["then"] = plan.form.value
    yield str(power.name), keys
