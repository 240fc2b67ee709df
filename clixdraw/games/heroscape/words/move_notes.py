"""The conditions and doubts that go with a move."""

import math
from collections.abc import Iterator
from itertools import pairwise

from clixdraw.games.heroscape.figures import is_glyph
from clixdraw.games.heroscape.map import WALL_HEIGHTS
from clixdraw.games.heroscape.rules.journeys import Journey
from clixdraw.games.heroscape.rules.move import MoveFinding, ReachFinding
from clixdraw.games.heroscape.rules.steps import LIQUID, SLOW, Mover
from clixdraw.games.heroscape.words.doubts import doubt_notes
from clixdraw.geometry.hex import distance
from clixdraw.ruling import Remark
from clixdraw.wording import listed

_TERRAIN_DOUBTS = {
    "swamp_water": "swamp-water",
    **dict.fromkeys(("ice", "shadow"), "flat"),
    **dict.fromkeys(SLOW, "slow"),
}


def move_notes(finding: MoveFinding) -> Iterator[Remark]:
    journey = finding.journey
    mover = journey.mover
    map, figure = mover.map, mover.figure
    if finding.safer:
        yield _safer(journey, finding.safer)
    if finding.is_legal and journey.cost:
        if any(map.footing(space).terrain == "lava_field" for space in journey.end):
            text = "On lava field, it rolls 1 die for a wound at the end of each round."
            yield Remark("lava-field", "HS-TER-4", text, tuple(map.names(journey.end)))
        if is_glyph(map.glyph_on.get(journey.end[0], ""), "kelda") and not figure.tokens:
            yield Remark("kelda", "HS-GLY-3", "Only a wounded figure may stop on Kelda.")
    if mover.speed is None and finding.is_legal:
        text = f"{figure.name} has no “speed”, so the cost is not checked against its Move."
        yield Remark("no-speed", None, text)
    yield from doubt_notes(_doubts(finding))


def _safer(journey: Journey, safer: Journey) -> Remark:
    path = [journey.mover.map.name(space) for space in safer.path]
    by = f"by way of {listed(path[1:-1], most=6)}" if path[1:-1] else "straight there"
    goes = "Flying" if safer.flying else "Walking" if journey.flying else "Going"
    spared = {
        "the fall": any(s.fall for s in journey.steps) and not any(s.fall for s in safer.steps),
        "the lava": any(s.lava for s in journey.steps) and not any(s.lava for s in safer.steps),
        "any leaving attack": bool(journey.leaving_attacks) and not safer.leaving_attacks,
    }
    avoided = listed(danger for danger, is_spared in spared.items() if is_spared)
    gain = f"avoids {avoided}" if avoided else "risks fewer dice"
    return Remark("safer-route", None, f"{goes} {by} costs {safer.cost} and {gain}.", tuple(path))


def _doubts(finding: MoveFinding) -> Iterator[str]:
    journey = finding.journey
    mover = journey.mover
    map, figure = mover.map, mover.figure
    hitches = {breach.hitch.kind for breach in journey.breaches}
    touched = [*journey.start, *journey.end] if journey.flying else journey.path[1:]
    is_covered = any(map.footing(space).ceiling < math.inf for space in touched)
    yield from ["fit"] * ("overhang" in hitches or is_covered)
    if journey.flying:
        yield from ["slow"] * (map.footing(journey.end[0]).terrain in SLOW)
        yield from ["over-glyph"] * any(space in map.glyph_on for space in journey.path[1:-1])
        is_detour = not finding.question.path and len(journey.steps) > min(
            distance(start, journey.end[0]) for start in journey.start
        )
        yield from ["no-overflight"] * ("gap" in hitches or (is_detour and bool(map.surface.holes)))
    else:
        yield from _walking_doubts(journey)
    ways = [journey, *filter(None, [finding.safer])]
    if figure.flies and finding.is_legal and any(way.cost and not way.flying for way in ways):
        yield "walks"
    if mover.speed is not None and finding.is_legal:
        yield from ["glyph"] * (bool(mover.valda) and journey.cost > mover.speed)
        if journey.cost > mover.speed + mover.valda:
            is_plain = all(map.footing(s).terrain == "road" for s in journey.path)
            yield "road" if is_plain and not any(s.rise for s in journey.steps) else "road-climb"
    yield from ["ladder"] * (not finding.is_legal and _is_near_ladder(mover))


def _walking_doubts(journey: Journey) -> Iterator[str]:
    mover, steps = journey.mover, [step for step in journey.steps if not step.is_flip]
    map, figure = mover.map, mover.figure
    for step in steps:
        terrain, goes_on = map.footing(step.end).terrain, step is not steps[-1]
        if terrain in SLOW or (terrain in _TERRAIN_DOUBTS and goes_on):
            yield _TERRAIN_DOUBTS[terrain]
        if step.drop >= figure.stature and journey.is_legal:
            yield {"swamp_water": "swamp-fall", "lava": "lava-fall"}.get(terrain, "fall")
            yield from ["on-after-fall"] * (bool(step.fall) and goes_on)
        if step.wall and step.wall.kind != "ruin":
            yield "over-wall" if step.wall.kind == "stone" else "battlement"
        elif step.wall and step.wall.top - step.start.level < figure.stature:
            yield "ruin"
        yield from ["treasure"] * (goes_on and step.end in map.glyph_on and not step.stop)
        yield from ["held-on-friend"] * (goes_on and bool(step.stop) and step.end in mover.others)
        if figure.is_double and (step.fall or step.rise >= figure.stature):
            yield "leading-end"
    for down, up in pairwise(steps) if figure.is_double else ():
        yield from ["trench"] * bool(
            down.drop and up.rise and map.footing(down.end).terrain not in LIQUID
        )
    left = journey.leaving_attacks
    yield from ["left-twice"] * (len(set(left)) < len(left))


def _is_near_ladder(mover: Mover) -> bool:
    most = mover.allowance(on_road=True)
    return not mover.figure.is_double and any(
        most is None or distance(mover.start[0], edge.first) <= most for edge in mover.map.ladders
    )


def reach_notes(finding: ReachFinding) -> list[Remark]:
    """The doubtful rules that bear on the ground in reach, or on its rim."""
    mover = finding.mover
    map, spaces = mover.map, finding.spaces | set(mover.start)
    rim = {other for space in spaces for other in mover.around(space)}
    is_walking = not mover.figure.flies
    terrains = {map.footing(space).terrain for space in rim}
    hexes = {space.hex for space in spaces}
    walls = {w.kind for edge, there in map.walls.items() if hexes & set(edge) for w in there}
    topics = {
        **{
            topic: any(_TERRAIN_DOUBTS.get(terrain) == topic for terrain in terrains)
            and (is_walking or topic == "slow")
            for topic in _TERRAIN_DOUBTS.values()
        },
        "fit": any(map.footing(space).ceiling < math.inf for space in rim),
        "over-wall": is_walking and "stone" in walls,
        "battlement": is_walking and "battlement" in walls,
        "ruin": is_walking and "ruin" in walls and mover.figure.stature > WALL_HEIGHTS["ruin"],
        "no-overflight": not is_walking and any(not map.is_built(space.hex) for space in rim),
        "road": finding.beyond_move,
        "glyph": bool(mover.valda),
        "ladder": is_walking and _is_near_ladder(mover),
    }
    return doubt_notes(topic for topic, applies in topics.items() if applies)
