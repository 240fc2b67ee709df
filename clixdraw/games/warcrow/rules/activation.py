"""A whole Activation: points are gained, spent around actions, and lost (WA-6, WA-9, WA-10)."""

from collections.abc import Sequence

from clixdraw.games.reasons import Reason
from clixdraw.games.squares.aims import Aim
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.paths import path_from
from clixdraw.games.warcrow.doubts import Doubt
from clixdraw.games.warcrow.figures import Figure
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.rules.displace import Displaced, displace_to
from clixdraw.games.warcrow.rules.move import Leg, Points, Start, added, judge_leg, stopping
from clixdraw.games.warcrow.rules.sight import LineFinding, line_of_sight
from clixdraw.games.warcrow.rules.steps import not_free
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record


class Move(Record):
    way: tuple[Cell, ...]
    """A path, or just the space to go to."""


class Run(Record):
    pass


class Attack(Record):
    target: str
    judged: bool | None
    """The author's own judgement of the line of sight."""
    defeats: bool


class Displacement(Record):
    to: Cell
    other: str | None = None
    """Whom it Displaces, if not itself (WA-16)."""


class OtherAction(Record):
    name: str


Plan = Move | Run | Attack | Displacement | OtherAction
"""One step of an Activation, as the player means it."""


class TakenStep(Record):
    """One step of an Activation, as it turned out."""

    plan: Plan
    figure: Figure
    """Where it stood before."""
    left: Points
    crowded: tuple[Breach, ...] = ()
    """Why it may not act where it stands (WA-12)."""
    outcome: Leg | LineFinding | Displaced | None = None

    @property
    def is_legal(self) -> bool:
        if isinstance(self.outcome, LineFinding):
            return self.outcome.is_clear and not self.crowded
        return not (self.crowded or (self.outcome and self.outcome.breaches))


class ActivationFinding(Record):
    start: Start
    plans: tuple[Plan, ...]
    taken_steps: tuple[TakenStep, ...]
    """The steps up to the first illegal one, which is among them."""
    end: Position

    @property
    def is_legal(self) -> bool:
        return all(taken_step.is_legal for taken_step in self.taken_steps)

    @property
    def legs(self) -> list[Leg]:
        return [
            taken_step.outcome
            for taken_step in self.taken_steps
            if isinstance(taken_step.outcome, Leg)
        ]

    @property
    def gained(self) -> Points:
        runs = (
            self.start.figure.speed
            for taken_step in self.taken_steps
            if isinstance(taken_step.plan, Run)
        )
        return added(self.start.points, *runs)

    @property
    def spent(self) -> Points:
        return added(*(leg.cost for leg in self.legs))

    @property
    def lost(self) -> Points:
        return self.taken_steps[-1].left if self.taken_steps else self.start.points

    @property
    def doubts(self) -> set[Doubt]:
        met = (taken_step.outcome.doubts for taken_step in self.taken_steps if taken_step.outcome)
        return self.start.next_to.doubts.union(*met)

    def after(self) -> Position:
        return self.end if self.is_legal else self.start.position


def activate(position: Position, figure: Figure, plans: Sequence[Plan]) -> ActivationFinding:
    start = Start.of(position, figure)
    points = start.points
    # Lifted off the board, it can share a space with another miniature for a while.
    others = position.without(figure.name)
    taken_steps = []
    for number, plan in enumerate(plans, 1):
        if isinstance(plan, Move):
            taken_step = _move(others, figure, points, plan, is_last=number == len(plans))
        else:
            taken_step = _act(others, figure, points, plan)
        taken_steps.append(taken_step)
        points = taken_step.left
        if isinstance(taken_step.outcome, Leg | Displaced):
            moved = taken_step.outcome.figure.moved(taken_step.outcome.end)
            if moved.name == figure.name:
                figure = moved
            else:
                others, position = others.with_figures(moved), position.with_figures(moved)
        if not taken_step.is_legal:
            break
        if isinstance(plan, Attack) and plan.defeats:
            others, position = others.without(plan.target), position.without(plan.target)
    return ActivationFinding(start, tuple(plans), tuple(taken_steps), position.with_figures(figure))


def _move(
    others: Position, figure: Figure, points: Points, plan: Move, *, is_last: bool
) -> TakenStep:
    way = path_from(figure, plan.way) if len(plan.way) > 1 else plan.way
    leg = judge_leg(others, figure, points, way)
    return TakenStep(plan, figure, leg.left, outcome=stopping(leg) if is_last else leg)


def _act(others: Position, figure: Figure, points: Points, plan: Plan) -> TakenStep:
    standing = not_free(others, figure, figure.space, "WA-12")
    crowded = tuple(breach for breach in standing if breach.code == Reason.OCCUPIED)
    outcome: LineFinding | Displaced | None = None
    match plan:
        case Run():
            points = added(points, figure.speed)  # WA-3
        case Attack():
            target = others.figure(plan.target)
            outcome = line_of_sight(others, figure, Aim(target, tuple(target.spaces)), plan.judged)
        case Displacement(other=str(name)):
            outcome = displace_to(others.with_figures(figure), others.figure(name), plan.to)
        case Displacement():
            outcome = displace_to(others, figure, plan.to)
    return TakenStep(plan, figure, points, crowded, outcome)
