"""Why a move is illegal, in words."""

from collections.abc import Iterator, Sequence

from clixdraw.games.heroclix.questions.common.phrases import named, no_rest, noun
from clixdraw.games.heroclix.questions.moving.move.asides import no_help
from clixdraw.games.heroclix.questions.moving.move.loads import carry_reason, handling_reason
from clixdraw.games.heroclix.rules.moving.carrying import CarryBreach
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding
from clixdraw.games.heroclix.rules.moving.handling import HandlingBreach
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.moving.swing import Swing
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.games.squares.phrases import places, remark
from clixdraw.geometry.cells import Cell, spoken
from clixdraw.geometry.square import distance, flanks
from clixdraw.record import replace
from clixdraw.ruling import Remark
from clixdraw.wording import count, listed


def move_reasons(finding: MoveFinding) -> list[Remark]:
    return [*(_reason(finding, breach) for breach in finding.breaches), *_shortcut(finding)]


def setting_out_reason(mover: Mover, breach: Breach) -> Remark:
    """Why the figure may not make this move, wherever it goes."""
    if isinstance(breach, CarryBreach):
        return carry_reason(mover, breach)
    figure = mover.figure
    return remark(breach, f"{figure.name} is Immobile, so it cannot move.", figure.squares)


def moves(finding: MoveFinding) -> str:
    path, length = finding.path, count(len(finding.steps), "square")
    return f"{finding.figure.name} moves {length} from {path[0]} to {path[-1]}"


def _reason(finding: MoveFinding, breach: Breach) -> Remark:
    figure, mover = finding.figure, finding.mover
    if isinstance(breach, CarryBreach) or breach.code == Reason.ABILITY:
        return setting_out_reason(mover, breach)
    if isinstance(breach, HandlingBreach):
        return handling_reason(finding, breach)
    if breach.code == Reason.SWING:
        return _swing(finding, breach)
    if breach.code == Reason.NO_ROUTE:
        text = f"{figure.name} has no way to {spoken(finding.end)} at any speed."
        return remark(breach, text, finding.end)
    if breach.step is None:
        return no_rest(breach, figure, finding.end, mover.position)
    if breach.code == Reason.TOO_FAR:
        return remark(breach, _too_far(finding), [finding.path[breach.step]])
    reason = _on_the_path(finding, breach, breach.step)
    # A stop is caused by the step before the one that cannot be taken.
    number = breach.step - 1 if breach.code == Reason.MUST_STOP else breach.step
    why = no_help(mover, finding.path[number - 1], finding.path[number])
    return replace(reason, text=f"{reason.text} {why}") if why else reason


def _on_the_path(finding: MoveFinding, breach: Breach, number: int) -> Remark:
    name, map = finding.figure.name, finding.mover.position.map
    here, ahead = finding.path[number - 1 : number + 1]
    if breach.code == Reason.LEVEL:
        levels = f"level {map.level(here)} on {here} to level {map.level(ahead)} on {ahead}"
        return remark(breach, f"{name} cannot go from {levels} without stairs.", [here, ahead])
    if breach.code == Reason.BLOCKED:
        return _blocked(name, breach, here, ahead)
    why = why_stop(finding.mover, breach.obstacles, here)
    goal = ahead if finding.path[-1] == here else finding.path[-1]
    text = f"{name} must stop on {here}, {why}, so it cannot go on to {goal}."
    friend = finding.mover.position.occupants.get(here)
    if friend and friend.is_friend_of(finding.figure) and friend not in finding.mover.riders:
        text += f" It cannot end on {here} either, because {friend.name} is there."
    return remark(breach, text, [here])


def _too_far(finding: MoveFinding) -> str:
    mover, name, power = finding.mover, finding.figure.name, finding.mover.power
    if finding.is_path_given:
        way = f"this path to {finding.path[-1]}"
    elif finding.handling and finding.trail.handled_from:
        way = f"the shortest way to {spoken(finding.end)} that passes by {finding.handling.square}"
    else:
        way = f"the shortest way to {spoken(finding.end)}"
    if mover.stays:
        return f"{power.spoken} gives {name} no {'move' if mover.spent is None else 'second move'}."
    if mover.gets_the_rest:
        limit = f"{name} has {count(mover.speed or 0, 'square')} of its speed left"
    elif mover.fixed_squares is not None:
        limit = f"{power.spoken} moves {name} up to {count(mover.fixed_squares, 'square')}"
    elif mover.is_half_move:
        limit = f"{name} has speed {mover.speed} for {power.spoken}"
    else:
        limit = f"{name} has speed {mover.speed}"
    return f"{limit}, but {way} takes {count(len(finding.steps), 'square')}."


def _blocked(name: str, breach: Breach, here: Cell, ahead: Cell) -> Remark:
    opening, causes = f"{name} cannot step from {here} to {ahead}", named(breach.obstacles)
    if flanks(here, ahead) and all(obstacle.at != ahead for obstacle in breach.obstacles):
        at = (*places(breach.obstacles), here, ahead)
        return remark(breach, f"{opening}: the corner is closed by {causes}.", at)
    return remark(breach, f"{opening}: the way is barred by {causes}.")


def why_stop(mover: Mover, causes: Sequence[Obstacle], here: Cell) -> str:
    first = causes[0]
    if first.kind == Kind.FIGURE:
        return _beside_opponents(mover, causes, here)
    if first.kind == Kind.HOSTAGE:
        return f"where it seizes {first.figure}"
    if first.kind == Kind.LEVEL:
        return "having changed level without stairs"
    if first.at == here:
        return f"where it enters {noun(first.kind)}"
    return f"having cut the corner of {named([cause for cause in causes if cause.at != here])}"


def _beside_opponents(mover: Mover, causes: Sequence[Obstacle], here: Cell) -> str:
    opponents = list(dict.fromkeys(c.figure for c in causes if c.kind == Kind.FIGURE))
    why = f"next to {listed(opponents, most=3)}"
    holders = [other.name for other in mover.holders if here in mover.ground.beside(other)]
    if not holders:
        return why
    if holders == opponents:
        return f"{why}, whose Plasticity takes away its Move Through"
    return f"{why}, since {holders[0]}’s Plasticity takes away its Move Through"


def _swing(finding: MoveFinding, breach: Breach) -> Remark:
    landing, path, name = finding.landing, finding.path, finding.figure.name
    if landing is None:
        text = (
            f"However {name}’s base is turned, it cannot lie on {spoken(finding.end)} "
            f"with the square from {path[0]} on {path[-1]}."
        )
        return remark(breach, text, [path[0], path[-1]])
    start, end = landing.farthest_square, landing.end_of(landing.farthest_square)
    gained = landing.travel(path[0])
    goes = moves(finding)
    if finding.mover.swing is Swing.NET and gained != len(finding.steps):
        goes = f"{name} gains {count(gained, 'square')} from {path[0]} to {path[-1]}"
    is_behind = distance(start, path[-1]) > distance(path[0], path[-1])
    part = "the back" if is_behind else "another square"
    text = f"{goes}, but {part} of its base would travel {landing.farthest}, from {start} to {end}."
    return remark(breach, text, [start, end])


def _shortcut(finding: MoveFinding) -> Iterator[Remark]:
    """The tempting way round a breach, which would be a swing."""
    other = finding.shortcut
    if other is None or other.landing is None or Reason.SWING not in other.codes:
        return
    landing, path = other.landing, other.path
    start, end = landing.farthest_square, landing.end_of(landing.farthest_square)
    if finding.is_path_given:
        way = f"Ending on {spoken(other.end)} instead"
    else:
        way = f"Going {len(other.steps)} from {path[0]} to {path[-1]}"
    text = f"{way} would be a swing: {start} would travel {landing.farthest}."
    yield Remark(Reason.SWING, "HC-SWING-1", text, (str(start), str(end)))
