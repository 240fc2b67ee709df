"""Movement points, and the ways that a move can fail, in words."""

from collections.abc import Iterator

from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.phrases import remark
from clixdraw.games.warcrow.map import tile
from clixdraw.games.warcrow.questions.common.phrases import named, names_of, points, taken
from clixdraw.games.warcrow.rules.move import Leg, Start
from clixdraw.games.warcrow.rules.tiles import tiles_apart
from clixdraw.ruling import Remark
from clixdraw.wording import count


def after_runs(start: Start, word: str) -> str:
    return f"After {count(start.runs, 'Run')}, {word.lower()}" if start.runs else word


def gaining(start: Start) -> str:
    """Where the points in hand come from."""
    name, runs = start.figure.name, "a Run" if start.runs == 1 else f"{start.runs} Runs"
    if not start.next_to.enemies:
        running = f", with {runs}" if start.runs else ""
        return f"{name} gains {points(start.points)}{running}."
    running = f", but gets {points(start.points)} from {runs}" if start.runs else ""
    near = names_of(start.next_to.enemies)
    return f"{name} starts next to {near} and gains no free points{running}."


def start_notes(start: Start) -> Iterator[Remark]:
    figure = start.figure
    if figure.speed is None:
        text = f"{figure.name} has no Movement value, so distance is not checked."
        yield Remark("no-speed", "WA-1", text)
    if start.runs and figure.speed != 0 and not start.position.enemies:
        text = "A Run before the first placement is wasted: one placement takes every point."
        yield Remark("wasted-run", "WA-7", text)


def extra_cost(leg: Leg) -> str:
    crossed = [step.through for step in leg.strides if step.through and step.cost > 1]
    each = list({figure.name: figure for figure in crossed}.values())
    return f", {len(crossed)} of them extra for crossing {names_of(each)}" if crossed else ""


def leg_reasons(leg: Leg) -> list[Remark]:
    return [_reason(leg, breach) for breach in leg.breaches]


def _reason(leg: Leg, breach: Breach) -> Remark:
    name, end = leg.figure.name, leg.end
    if breach.code in (Reason.OCCUPIED, Reason.NO_ROOM):
        verb = "be placed" if leg.is_placement else "end its movement"
        return remark(breach, f"{name} cannot {verb} on {end}: {taken(breach)}.")
    if leg.is_placement:
        return remark(breach, _no_placement(leg, breach), [end])
    if breach.step is None:
        return remark(breach, f"{name} has no way to {end}, at any cost.", [end])
    step = leg.strides[breach.step - 1].contact
    if breach.code == Reason.TOO_FAR and leg.points == 0:
        return remark(breach, f"{name} has no points to move with.", [step.end])
    if breach.code == Reason.TOO_FAR:
        way = "this path" if leg.is_written else "the cheapest way"
        cost = f"{way} to {end} costs {leg.cost}{extra_cost(leg)}"
        return remark(breach, f"{name} has {points(leg.points)}, but {cost}.", [step.end])
    cause = "the corner is closed by" if step.sides and step.obstacles else "the way is barred by"
    why = f"{cause} {named(step.obstacles or breach.obstacles)}"
    return remark(breach, f"{name} cannot step from {step.start} to {step.end}: {why}.")


def _no_placement(leg: Leg, breach: Breach) -> str:
    name, map = leg.figure.name, leg.position.map
    if breach.rule == "WA-7":
        return f"{name} has no points to pay for a placement on {leg.end}."
    own, goal = map.tile_of(leg.figure.space), map.tile_of(leg.end)
    if breach.obstacles:
        why = f"is sealed off from {tile(own)}"
    elif apart := tiles_apart(leg.position, own, goal):
        why = f"is {apart} tiles away from {tile(own)}"
    else:
        why = f"has no open join that leads to {tile(own)}"
    return (
        f"{leg.end} is on {tile(goal)}, which {why}. "
        f"{name} may be placed only on its own tile or an adjacent one."
    )
