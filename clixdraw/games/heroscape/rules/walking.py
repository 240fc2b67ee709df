"""A step on foot or in flight, as far as it depends on the leading end alone (HS-DBL-2)."""

from collections.abc import Iterator

from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.glyphs import is_glyph
from clixdraw.games.heroscape.kinds import CLIMBED, SLOW, Terrain
from clixdraw.games.heroscape.powers import Power
from clixdraw.games.heroscape.rules.breaches import Breach, Cause
from clixdraw.games.heroscape.rules.ground import Ground
from clixdraw.games.heroscape.rules.ladders import ladder_breach
from clixdraw.games.heroscape.rules.steps import Step, Stop
from clixdraw.geometry.hex import Space
from clixdraw.record import replace

_TERRAIN_POWERS = {
    Terrain.WATER: Power.SLITHER,
    Terrain.LAVA: Power.LAVA_RESISTANT,
    **dict.fromkeys(SLOW, Power.SNOW_AND_ICE),
}


def fly(ground: Ground, start: Space, end: Space) -> Step:
    """One point, over anything but bare table (HS-FLY-1, HS-FLY-5)."""
    if not ground.map.is_built(end.hex) and not ground.consult(Doubt.NO_OVERFLIGHT):
        return Step(start, end, breaches=(Breach(Cause.GAP, end),))
    glyph = ground.map.glyph_on.get(end)
    if glyph and not is_glyph(glyph, "treasure") and ground.consult(Doubt.OVER_GLYPH):
        return Step(start, end, stop=Stop.DOUBTFUL)
    return Step(start, end)


def walk(ground: Ground, start: Space, end: Space) -> Step:
    footing = ground.map.footing(end)
    if footing.obstacle:
        return Step(
            start, end, breaches=(Breach(Cause.OBSTACLE, end, footing.obstacle),)
        )  # HS-OBS-1
    if footing.terrain is Terrain.EMPTY:
        return Step(start, end, breaches=(Breach(Cause.GAP, end),))
    # Out of a gap the way is barred already, and there is no floor to count from.
    level = end.level if ground.terrain(start) is Terrain.EMPTY else start.level
    wall = ground.map.barrier(start, end, ground.figure.room_needed)
    is_walled_off = wall is not None and not ground.can_climb(wall)
    base = max(level, wall.top) if wall and not is_walled_off else level  # HS-OBS-5
    rise, drop = _rise_and_drop(ground, start, end, level, base)
    fall, stop = ground.fall(drop, end), ground.stop_on(end)
    if fall and not stop and ground.consult(Doubt.ON_AFTER_FALL):
        stop = Stop.DOUBTFUL
    step = Step(
        start,
        end,
        cost=ground.entry_cost(end) + rise,  # HS-MOVE-2
        rise=rise,
        drop=drop,
        wall=wall,
        fall=fall,
        lava=ground.burns(end),
        stop=stop,
    )
    breaches = tuple(_breaches(ground, step, base))
    if wall and is_walled_off:
        breaches = (Breach(Cause.WALL, end, wall.kind), *breaches)
    return replace(step, breaches=breaches, helps=tuple(_helps(ground, step)))


def _rise_and_drop(
    ground: Ground, start: Space, end: Space, level: int, base: int
) -> tuple[int, int]:
    """The levels paid for, and those dropped. `base` is `level`, or the top of a wall climbed."""
    rungs = ground.map.rungs
    if start in rungs:
        level += 1  # a climb is counted from a rung's top (HS-LAD-5)
    if end in rungs:
        return max(0, base - level), 0  # HS-LAD-3, HS-LAD-4
    if start.hex == end.hex and base == end.level + 1:
        return 0, 0  # off the lowest rung
    crest = max(base, end.level)
    return max(0, crest - level), crest - end.level


def _breaches(ground: Ground, step: Step, base: int) -> Iterator[Breach]:
    start, end = step.start, step.end
    if ground.map.rungs and (breach := ladder_breach(ground, start, end, base)):
        yield breach
    elif _is_too_high(ground, step):
        yield Breach(Cause.TOO_HIGH, end)
    if breach := ground.misfit(start, end, max(base, end.level)):
        yield breach
    if not ground.figure.has(Power.GHOST_WALK) and (breach := ground.barring_figure(end)):
        yield breach  # HS-POW-3


def _is_too_high(ground: Ground, step: Step) -> bool:
    """HS-MOVE-4."""
    height = ground.figure.climbing_height
    if step.rise < height:
        return False
    is_only_the_wall = step.end.level - step.start.level < height
    is_road_wall = step.wall is not None and step.wall.kind in CLIMBED
    return not (is_only_the_wall and is_road_wall and ground.consult(Doubt.OVER_WALL))


def _helps(ground: Ground, step: Step) -> Iterator[Power]:
    figure = ground.figure
    if not figure.abilities:
        return
    power = _TERRAIN_POWERS.get(ground.terrain(step.end))
    if power and figure.has(power):
        yield power
    if (
        figure.climbing_height > figure.card_height
        and max(step.rise, step.drop) >= figure.card_height
    ):
        yield Power.CLIMB_X3 if figure.has(Power.CLIMB_X3) else Power.CLIMB_X2
    if figure.has(Power.GHOST_WALK) and ground.barring_figure(step.end):
        yield Power.GHOST_WALK
