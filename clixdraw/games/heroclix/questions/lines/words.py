"""Lines and adjacency, in words."""

from collections.abc import Iterator

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.phrases import ability_named, named
from clixdraw.games.heroclix.rules.lines.aims import Aim, is_imagined
from clixdraw.games.heroclix.rules.lines.ranges import friends_beside
from clixdraw.games.heroclix.rules.lines.trace import Corner, Grade, Trace, WhyIgnored
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.games.squares.phrases import places
from clixdraw.ruling import Remark
from clixdraw.wording import capital, count, listed


def apart(contact: Contact, map: Map) -> str:
    """Why two squares are not adjacent."""
    a, b = contact.start, contact.end
    if a == b:
        return "no square is adjacent to itself"
    if contact.distance != 1:
        return f"{a} and {b} are {contact.distance} squares apart"
    if map.level(a) != map.level(b):
        return f"{a} is on level {map.level(a)} and {b} is on level {map.level(b)}"
    if not contact.sides:
        return f"a {contact.obstacles[0].kind} parts {a} from {b}"
    if all(obstacle.kind in (Kind.HEIGHT, Kind.LEVEL) for obstacle in contact.obstacles):
        flanks = listed(side.flank for side in contact.sides)
        return f"{flanks}, on either side of their corner, are both on another level"
    return f"the corner between {a} and {b} is closed by {named(contact.obstacles)}"


def line_sentences(figure: Figure, aim: Aim, trace: Trace) -> str:
    """A line's length and grade, what decides that, and what only seems to."""
    source = figure.name if is_imagined(figure) else f"{figure.name} on {trace.start}"
    target = f"{aim.name} on {trace.end}" if aim.figure else trace.end
    line = f"The line from {source} to {target}, {count(trace.range, 'square')} away,"
    if trace.grade is Grade.CLEAR:
        return " ".join([f"{line} is clear.", *why_ignored(figure, aim, trace)])
    if trace.is_blocked_by_swim_alone:
        return f"{line} is blocked: {_submerged(trace)}."
    if trace.is_stealthed:
        return f"{line} is hindered {cause_of(trace)}, and Stealth makes that a block."
    sentences = [f"{line} is {trace.grade} {cause_of(trace)}{_from_above(figure, aim, trace)}."]
    if figure.is_big or len(aim.squares) > 1:
        sentences.append("No other pair of squares does better.")
    return " ".join([*sentences, *why_ignored(figure, aim, trace)])


def cause_of(trace: Trace) -> str:
    """`by the wall between B3 and C3`, for a line that is not clear."""
    corner = trace.deciding_corner
    if corner and not trace.is_decided_by_both_flanks(corner):
        return (
            f"at the corner between {corner.before} and {corner.after}, by {named(trace.deciding)}"
        )
    if _is_short_of_the_rim(trace):
        return f"by the edge of the high ground on {trace.deciding[0].at}"
    return f"by {named(trace.deciding)}"


def _is_short_of_the_rim(trace: Trace) -> bool:
    """Whether what blocks a line is the very ground that its higher end stands on (HC-LOF-7)."""
    first = trace.deciding[0]
    if not trace.is_across_levels or first.kind is not Kind.HEIGHT or first.at not in trace.squares:
        return False
    at = trace.squares.index(first.at)
    is_downhill = trace.levels[0] > trace.levels[-1]
    return len(set(trace.levels[: at + 1] if is_downhill else trace.levels[at:])) == 1


def _from_above(figure: Figure, aim: Aim, trace: Trace) -> str:
    if not trace.is_blocked or not trace.is_across_levels or trace.deciding_corner:
        return ""
    if _is_short_of_the_rim(trace):
        higher = figure.name if trace.levels[0] > trace.levels[-1] else aim.name
        return f": to see or be seen from below, {higher} must be on the rim"
    if trace.deciding[0].kind is Kind.HEIGHT:
        return ", which is above the line’s lower end"
    return ", which blocks even between different levels"


def _submerged(trace: Trace) -> str:
    return f"a swimmer in water can be targeted only from within {trace.swim_limit}"


def out_of_sight(breach: Breach, figure: Figure, aim: Aim, trace: Trace, limit: str) -> str:
    """One of `line_breaches` in words. `limit` is a clause, such as `Hawkeye’s range is 6`."""
    if breach.code is Reason.NO_LINE:
        return line_sentences(figure, aim, trace)
    if breach.rule == "HC-LOF-14":
        limit = _submerged(trace)
    target = aim.name if aim.figure else trace.end
    return f"{target} is {count(trace.range, 'square')} away, and {limit}."


def no_bystander(figure: Figure, target: str) -> str:
    if figure.is_bystander:
        return f"{figure.name} is a bystander, and never fights."
    return f"{target} is a bystander, and cannot be targeted."


def engaged(name: str, breach: Breach) -> str:
    """`Hawkeye is adjacent to Loki`."""
    return f"{name} is adjacent to {listed(breach.figures, most=3)}"


def line_notes(trace: Trace, aim: Aim) -> Iterator[Remark]:
    if trace.shot_through:
        text = f"A range attack passes through {named([trace.shot_through])}, and destroys it."
        yield Remark("destroys", "HC-LOF-12", text, places([trace.shot_through]))
    if trace.is_stealthed:
        yield Remark("stealth", "HC-LOF-13", f"Stealth does not work during {aim.name}’s own turn.")
    yield from doubt_notes(trace.doubts)


def no_range_notes(figure: Figure) -> list[Remark]:
    if figure.range is not None:
        return []
    text = f"{figure.name} has no range, so distance is not checked."
    return [Remark("no-range", "HC-RANGE-1", text)]


_COVER = (Kind.HINDERING, Kind.OBSCURING, Kind.SMOKE, Kind.DEBRIS, Kind.HEAVY_OBJECT)
_NEVER_BLOCKS = (*_COVER, Kind.WATER, Kind.OBJECT)
_MOST_EXPLAINED = 2


def ignored(trace: Trace) -> dict[WhyIgnored, list[Obstacle]]:
    """What a reader might expect to make this line worse, under the reason that it does not."""
    if trace.is_blocked:
        return {}
    groups: dict[WhyIgnored, list[Obstacle]] = {}
    for each in sorted(trace.ignored, key=lambda each: each.why.value):
        if trace.grade is Grade.CLEAR or each.obstacle.kind not in _NEVER_BLOCKS:
            groups.setdefault(each.why, []).append(each.obstacle)
    return dict(list(groups.items())[:_MOST_EXPLAINED])


def why_ignored(figure: Figure, aim: Aim, trace: Trace, power: str = "") -> list[str]:
    """Sentences for a line that is not blocked. `power` is what lends it Improved Targeting."""
    target = aim.figure
    is_stealthy = target is not None and target.has(Ability.STEALTH) and target is not figure
    sentences = []
    for why, obstacles in ignored(trace).items():
        clause = _clause(why, obstacles, figure, aim, trace, power)
        if is_stealthy and any(obstacle.kind in _COVER for obstacle in obstacles):
            clause, is_stealthy = f"{clause}, so Stealth does not apply", False
        sentences.append(f"{clause}.")
    if trace.grade is Grade.CLEAR and trace.corners and len(sentences) < _MOST_EXPLAINED:
        sentences += _grazing(trace.corners[0])
    if target and is_stealthy and not trace.is_blocked:
        sentences.append(_why_no_stealth(figure, target, trace))
    return sentences


def _clause(
    why: WhyIgnored, obstacles: list[Obstacle], figure: Figure, aim: Aim, trace: Trace, power: str
) -> str:
    things = named(obstacles)
    is_plural = len({obstacle.figure or obstacle.kind for obstacle in obstacles}) > 1
    idle = f"{things} {'do' if is_plural else 'does'} not count"
    match why:
        case WhyIgnored.TARGETING:
            return f"{_what_ignores(obstacles, power)} ignores {things}"
        case WhyIgnored.GREAT_SIZE if aim.figure and not figure.has_great_size:
            return f"On a line to a {aim.figure.size}, {idle}"
        case WhyIgnored.GREAT_SIZE:
            return f"On a line from a {figure.size}, {idle}"
        case WhyIgnored.ACROSS_LEVELS:
            way = "From" if trace.levels[0] > trace.levels[-1] else "On a line up to"
            return f"{way} higher ground, {idle}"
        case WhyIgnored.BELOW:
            return f"The line passes above {things}"
        case WhyIgnored.SMALLER:
            return f"Being smaller, {idle}"
        case WhyIgnored.OWN_SQUARE:
            return f"Where the line starts, {idle}"
    return f"{capital(things)} {'have' if is_plural else 'has'} no effect on a line"


def _what_ignores(obstacles: list[Obstacle], power: str) -> str:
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


def lent_range_notes(position: Position, figure: Figure) -> Iterator[Remark]:
    for friend in friends_beside(position, figure, TeamEffect.LENDS_RANGE):
        team = ability_named(friend, TeamEffect.LENDS_RANGE)
        text = f"{friend.name} is adjacent, and its {team} adds 1 to {figure.name}’s range."
        yield Remark("team-ability", "HK-TEAM-1", text)
