"""Why something that seems to matter to a line does not."""

from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.questions.common.phrases import named
from clixdraw.games.heroclix.rules.aims import Aim
from clixdraw.games.heroclix.rules.trace import Corner, Excuse, Grade, Trace
from clixdraw.games.squares.evidence import Kind, Obstacle
from clixdraw.wording import capital

_COVER = (Kind.HINDERING, Kind.OBSCURING, Kind.SMOKE, Kind.DEBRIS, Kind.HEAVY_OBJECT)
_NEVER_BLOCKS = (*_COVER, Kind.WATER, Kind.OBJECT)
_MOST_EXCUSES = 2


def excused(trace: Trace) -> dict[Excuse, list[Obstacle]]:
    """What a reader might expect to make this line worse, under the reason that it does not."""
    if trace.is_blocked:
        return {}
    groups: dict[Excuse, list[Obstacle]] = {}
    for each in sorted(trace.excused, key=lambda each: each.excuse.value):
        if trace.grade is Grade.CLEAR or each.obstacle.kind not in _NEVER_BLOCKS:
            groups.setdefault(each.excuse, []).append(each.obstacle)
    return dict(list(groups.items())[:_MOST_EXCUSES])


def why_no_worse(figure: Figure, aim: Aim, trace: Trace, power: str = "") -> list[str]:
    """Sentences for a line that is not blocked. `power` is what lends it Improved Targeting."""
    target = aim.figure
    is_stealthy = target is not None and target.has(Ability.STEALTH) and target is not figure
    sentences = []
    for excuse, obstacles in excused(trace).items():
        clause = _clause(excuse, obstacles, figure, aim, trace, power)
        if is_stealthy and any(obstacle.kind in _COVER for obstacle in obstacles):
            clause, is_stealthy = f"{clause}, so Stealth does not apply", False
        sentences.append(f"{clause}.")
    if trace.grade is Grade.CLEAR and trace.corners and len(sentences) < _MOST_EXCUSES:
        sentences += _grazing(trace.corners[0])
    if target and is_stealthy and not trace.is_blocked:
        sentences.append(_why_no_stealth(figure, target, trace))
    return sentences


def _clause(
    excuse: Excuse, obstacles: list[Obstacle], figure: Figure, aim: Aim, trace: Trace, power: str
) -> str:
    things = named(obstacles)
    is_plural = len({obstacle.figure or obstacle.kind for obstacle in obstacles}) > 1
    idle = f"{things} {'do' if is_plural else 'does'} not count"
    match excuse:
        case Excuse.TARGETING:
            return f"{_ignorer(obstacles, power)} ignores {things}"
        case Excuse.GREAT_SIZE if aim.figure and not figure.has_great_size:
            return f"On a line to a {aim.figure.size}, {idle}"
        case Excuse.GREAT_SIZE:
            return f"On a line from a {figure.size}, {idle}"
        case Excuse.ACROSS_LEVELS:
            way = "From" if trace.levels[0] > trace.levels[-1] else "On a line up to"
            return f"{way} higher ground, {idle}"
        case Excuse.BELOW:
            return f"The line passes above {things}"
        case Excuse.SMALLER:
            return f"Being smaller, {idle}"
        case Excuse.OWN_SQUARE:
            return f"Where the line starts, {idle}"
    return f"{capital(things)} {'have' if is_plural else 'has'} no effect on a line"


def _ignorer(obstacles: list[Obstacle], power: str) -> str:
    is_lent = power and all(obstacle.kind in _COVER for obstacle in obstacles)
    return power if is_lent else "Improved Targeting"


def _grazing(corner: Corner) -> list[str]:
    good, bad = sorted(corner.sides, key=lambda side: bool(side.obstacles))
    if good.obstacles:
        return []
    return [
        f"The line only touches the corner of {named(bad.obstacles)}, and the other side, "
        f"{good.flank}, is open."
    ]


def _why_no_stealth(figure: Figure, target: Figure, trace: Trace) -> str:
    if trace.grade is Grade.CLEAR:
        return "Stealth blocks only a hindered line."
    if not target.opposes(figure) or trace.range > 1:
        return f"Stealth does not work during {target.name}’s own turn."
    return "Stealth does not work against an adjacent figure."
