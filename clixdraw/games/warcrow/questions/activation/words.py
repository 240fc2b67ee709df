"""`activation` in words."""

from collections.abc import Iterator

from clixdraw.games.question import legal_unless
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.games.warcrow.doubts import doubt_notes
from clixdraw.games.warcrow.questions.common.moves import gaining, leg_reasons, start_notes
from clixdraw.games.warcrow.questions.common.phrases import points, taken
from clixdraw.games.warcrow.questions.displace import displacement_reasons
from clixdraw.games.warcrow.questions.line import judged_notes, line_reasons
from clixdraw.games.warcrow.rules.activation import (
    ActivationFinding,
    Attack,
    Displacement,
    Move,
    OtherAction,
    Plan,
    Run,
    TakenStep,
)
from clixdraw.games.warcrow.rules.displace import Displaced
from clixdraw.games.warcrow.rules.move import Leg
from clixdraw.games.warcrow.rules.sight import LineFinding
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count


def word(finding: ActivationFinding) -> Ruling:
    name, taken_steps = finding.start.figure.name, list(enumerate(finding.taken_steps, 1))
    reasons = [
        replace(reason, text=f"Step {number}: {reason.text}")
        for number, taken_step in taken_steps
        for reason in _reasons(taken_step)
    ]
    story = [*map(step_line, finding.taken_steps), loss(finding)]
    plan = ", then ".join(map(planned, finding.plans)) or "do nothing"
    return Ruling(
        question=f"In one Activation, may {name} {plan}?",
        verdict=legal_unless(reasons),
        text=f"{gaining(finding.start)} {first_reasons(reasons) or ' '.join(story)}".strip(),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(_notes(finding))),
        facts={
            "to": [str(finding.end.figure(name).space)],
            "gained": finding.gained,
            "spent": finding.spent,
            "lost": finding.lost,
        },
    )


def step_line(taken_step: TakenStep) -> str:
    """One step, for a list of them."""
    return first_reasons(list(_reasons(taken_step))) or f"{_told(taken_step)}."


def loss(finding: ActivationFinding) -> str:
    if finding.lost and finding.is_legal:
        return f"It loses {count(finding.lost, 'unspent point')}."
    return ""


def planned(plan: Plan) -> str:
    match plan:
        case Move():
            return f"move to {plan.way[-1]}"
        case Attack():
            return f"{'attack and defeat' if plan.defeats else 'attack'} {plan.target}"
        case Displacement():
            return f"Displace {plan.other or 'itself'} to {plan.to}"
        case OtherAction():
            return f"act (“{plan.name}”)"
    return "Run"


def _told(taken_step: TakenStep) -> str:
    plan = taken_step.plan
    if isinstance(taken_step.outcome, Leg):
        return _leg_told(taken_step.outcome)
    match plan:
        case Attack():
            return f"It {'attacks and defeats' if plan.defeats else 'attacks'} {plan.target}"
        case Displacement(other=str(name)):
            return f"It Displaces {name} to {plan.to}"
        case Displacement():
            return f"It is Displaced to {plan.to}, for nothing"
        case OtherAction():
            return capital(plan.name.rstrip("."))
    return (
        "It Runs" if taken_step.left is None else f"It Runs, and now has {points(taken_step.left)}"
    )


def _leg_told(leg: Leg) -> str:
    if leg.is_placement:
        paid = f"all {leg.cost}" if leg.cost and leg.cost > 1 else "all it has"
        return f"It is placed on {leg.end}, for {paid}"
    left = "" if leg.left is None else f", leaving {leg.left}"
    return f"It moves to {leg.end} for {leg.cost}{left}"


def _verb(plan: Plan) -> str:
    if isinstance(plan, Run):
        return "Run"
    return "attack" if isinstance(plan, Attack) else "act"


def _reasons(taken_step: TakenStep) -> Iterator[Remark]:
    figure, verb = taken_step.figure, _verb(taken_step.plan)
    for breach in taken_step.crowded:
        yield remark(breach, f"{figure.name} cannot {verb} on {figure.space}: {taken(breach)}.")
    match taken_step.outcome:
        case Leg():
            yield from leg_reasons(taken_step.outcome)
        case Displaced():
            yield from displacement_reasons(taken_step.outcome)
        case LineFinding():
            for reason in line_reasons(taken_step.outcome):
                yield replace(reason, rule="WA-19", text=f"An attack needs sight. {reason.text}")


def _notes(finding: ActivationFinding) -> Iterator[Remark]:
    yield from start_notes(finding.start)
    for taken_step in finding.taken_steps:
        yield from _step_notes(taken_step)
    if any(
        isinstance(taken_step.plan, Attack | OtherAction | Run)
        for taken_step in finding.taken_steps
    ):
        yield Remark("energy", "WA-3", "Energy and the range of attacks are not counted.")
    yield from doubt_notes(finding.doubts)


def _step_notes(taken_step: TakenStep) -> Iterator[Remark]:
    outcome, speed = taken_step.outcome, taken_step.figure.speed
    if isinstance(outcome, Leg) and outcome.is_placement:
        if speed and (outcome.cost or 0) > speed:
            text = "A Run taken with points in hand is wasted: one placement takes them all."
            yield Remark("wasted-run", "WA-7", text)
    elif isinstance(outcome, LineFinding):
        yield from judged_notes(outcome)
        if outcome.aim.figure and not outcome.aim.figure.is_enemy:
            text = f"{outcome.aim.name} is not an Enemy. Only the line of sight is judged."
            yield Remark("friendly", None, text)
