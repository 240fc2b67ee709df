"""`activation` as a picture: numbered legs, with the points left on each space."""

import math
from collections.abc import Iterator
from itertools import pairwise

from clixdraw.diagram import Item, Label, ListItem
from clixdraw.games.question import Illustration
from clixdraw.games.squares.aims import Aim
from clixdraw.games.squares.pictures import asked_line, ghost_on, numbered_walk
from clixdraw.games.warcrow.questions.activation.words import loss, step_line
from clixdraw.games.warcrow.questions.common.moves import gaining
from clixdraw.games.warcrow.questions.common.pictures import (
    adjacent_enemy_rings,
    asked_arrow,
    breach_rings,
    crowded,
    displacement_arrow,
    involved,
    leg_rings,
    no_points_badge,
    placement,
)
from clixdraw.games.warcrow.questions.line import sight_line
from clixdraw.games.warcrow.rules.activation import (
    ActivationFinding,
    Attack,
    Displacement,
    Move,
    Plan,
    Run,
    TakenStep,
)
from clixdraw.games.warcrow.rules.displace import Displaced
from clixdraw.games.warcrow.rules.move import Leg
from clixdraw.games.warcrow.rules.sight import LineFinding
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import centre
from clixdraw.geometry.surface import XY

_LONGEST_ACTION = 18
_HALF_LETTER = 0.085
"""About half a letter's width, in spaces."""


def illustrate(finding: ActivationFinding) -> Illustration:
    items = list(adjacent_enemy_rings(finding.start))
    frame = 0
    for number, taken_step in enumerate(finding.taken_steps, 1):
        items += _drawn(taken_step, number, frame)
        items += breach_rings(taken_step.crowded)
        items.append(_list_item(finding, number, frame))
        frame += (
            max(1, len(taken_step.outcome.strides)) if isinstance(taken_step.outcome, Leg) else 1
        )
    targets = {plan.target: "" for plan in finding.plans if isinstance(plan, Attack)}
    first_failure = next(
        (taken_step.outcome for taken_step in finding.taken_steps if not taken_step.is_legal), None
    )
    return Illustration(
        items=items,
        asked=list(_asked(finding)),
        text=loss(finding) if finding.taken_steps else None,
        figures={**targets, **involved(finding.start)},
        badge=no_points_badge(first_failure) if isinstance(first_failure, Leg) else None,
    )


def _list_item(finding: ActivationFinding, number: int, frame: int) -> ListItem:
    taken_step = finding.taken_steps[number - 1]
    text = (
        f"{gaining(finding.start)} {step_line(taken_step)}"
        if number == 1
        else step_line(taken_step)
    )
    role = "action" if taken_step.is_legal else "action-fault"
    return ListItem(str(number), text, role=role, step=frame + 1)


def _drawn(taken_step: TakenStep, number: int, frame: int) -> Iterator[Item]:
    outcome = taken_step.outcome
    text = f"{number}. {_name(taken_step.plan)}"
    spaces = [taken_step.figure.space]
    match outcome:
        case Leg(strides=()):
            end = Rect(*outcome.end)
            yield ghost_on(
                end, taken_step.figure.team, is_legal=taken_step.is_legal, step=frame + 1
            )
            yield from leg_rings(outcome)
            if outcome.is_placement:
                left = ": 0 left" if taken_step.is_legal else ""
                yield placement(outcome, f"{number}. Place{left}", frame + 1)
                return
            spaces = [outcome.end]
        case Leg():
            yield from walk(outcome, frame)
            spaces = outcome.path
        case LineFinding() if not taken_step.crowded:
            yield from sight_line(outcome, frame + 1)
            spaces = [outcome.trace.spaces[0], outcome.trace.spaces[-1]]
        case Displaced():
            yield from displacement_arrow(outcome, frame)
            yield ghost_on(
                Rect(*outcome.end),
                outcome.figure.team,
                is_legal=taken_step.is_legal,
                step=frame + 1,
            )
            spaces = [outcome.figure.space, outcome.end]
    if isinstance(taken_step.plan, Run) and taken_step.left is not None:
        text += f": {taken_step.left} left"
    yield _tag(text, spaces, "deed" if taken_step.is_legal else "fault", frame + 1)


def walk(leg: Leg, frame: int) -> Iterator[Item]:
    if leg.points is None:
        numbers, role, legend = leg.running_costs, "path", "Points spent so far"
    else:
        numbers = [leg.points - cost for cost in leg.running_costs]
        role, legend = "leg", "Points left after each step"
    yield from numbered_walk(
        leg.path,
        leg.cut_at,
        numbers=numbers,
        crowded=crowded(leg),
        role=role,
        legend=legend,
        step=frame,
    )
    yield from leg_rings(leg)


def _asked(finding: ActivationFinding) -> Iterator[Item]:
    """Every step as it was meant, so that nothing shows how far the Activation gets."""
    position, name = finding.start.position, finding.start.figure.name
    for number, plan in enumerate(finding.plans, 1):
        figure = position.figure(name)
        spaces = [figure.space]
        if isinstance(plan, Attack):
            target = position.figure(plan.target)
            yield from asked_line(figure.spaces, Aim(target, tuple(target.spaces)))
            spaces.append(target.space)
        elif isinstance(plan, Move | Displacement):
            if isinstance(plan, Displacement):
                figure = position.figure(plan.other or name)
            spaces = [figure.space, *(plan.way if isinstance(plan, Move) else [plan.to])]
            yield asked_arrow(spaces)
            position = position.with_figures(figure.moved(spaces[-1]))
        yield _tag(f"{number}. {_name(plan)}", spaces, "deed", 0)


def _name(plan: Plan) -> str:
    match plan:
        case Move():
            return "Move"
        case Run():
            return "Run"
        case Attack():
            return "Attack"
        case Displacement():
            return "Displace"
    return plan.name if len(plan.name) <= _LONGEST_ACTION else "Action"


def _tag(text: str, spaces: list[Cell], role: str, frame: int) -> Label:
    """A step's name, beside its way and as near the middle as there is room."""
    points, half_width = list(dict.fromkeys(map(centre, spaces))), _HALF_LETTER * len(text)
    sides: list[tuple[XY, XY]] = []  # The middle of each step, and the direction across it.
    if len(points) == 1:
        sides = [(points[0], (0, 1)), (points[0], (1, 0))]
    for (ax, ay), (bx, by) in pairwise(points):
        length = math.hypot(bx - ax, by - ay)
        sides.append((((ax + bx) / 2, (ay + by) / 2), ((ay - by) / length, (bx - ax) / length)))
    middle = sides[len(sides) // 2][0]
    sides.sort(key=lambda side: math.dist(side[0], middle))
    spots = (
        (x + way * across * (half_width + gap), y + way * down * (0.25 + gap))
        for gap in (0.3, 0.5)
        for (x, y), (across, down) in sides
        for way in (-1, 1)
    )
    return Label(text, (middle, *spots), where=str(spaces[-1]), role=role, step=frame, focus=False)
