"""Which steps a ladder offers, and which it forbids (HS-LAD-1 to HS-LAD-6)."""

from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.rules.breaches import Breach, Cause
from clixdraw.games.heroscape.rules.ground import Ground
from clixdraw.geometry.cells import Edge
from clixdraw.geometry.hex import Space


def up_and_down(map: Map, space: Space) -> list[Space]:
    """The steps within a hex: to the next rung either way, or off to the landing."""
    rungs, landing = map.rungs_in(space.hex), map.landing(space)
    if not rungs or map.landing(rungs[0]) != landing:
        return []
    found = [rung for rung in rungs if abs(rung.level - space.level) in (1, 2)]
    return found if space == landing else [*found, landing]


def ladder_breach(ground: Ground, start: Space, end: Space, base: int) -> Breach | None:
    """The ladder rule that a step breaks. `base` is its first level, or that of a wall climbed."""
    map = ground.map
    if not ground.figure.uses_ladders:
        is_on_ladder = end in map.rungs or start in map.rungs
        return Breach(Cause.NO_LADDERS, end) if is_on_ladder else None
    if end in map.rungs:
        return _onto_rung(map, start, end, base)
    if _climbs_past(map, start, end):
        return Breach(Cause.LADDER_IGNORED, end)
    return _drops_past(ground, end, base)


def _onto_rung(map: Map, start: Space, rung: Space, base: int) -> Breach | None:
    """HS-LAD-3, HS-LAD-4."""
    if start.hex == rung.hex:
        return None if rung in up_and_down(map, start) else Breach(Cause.RUNG_SKIPPED, rung)
    if base == map.landing(rung).level or abs(rung.level - base) > 1:
        return Breach(Cause.RUNG_OUT_OF_REACH, rung)
    return None


def _climbs_past(map: Map, start: Space, end: Space) -> bool:
    """Going up, a figure that can use the ladder must (HS-LAD-6)."""
    if start.hex == end.hex or end.level <= start.level:
        return False
    ladder = map.ladder(Edge.between(start.hex, end.hex))
    return ladder is not None and ladder.landing == start


def _drops_past(ground: Ground, end: Space, base: int) -> Breach | None:
    """Only an empty ladder may be ignored, unless it is out of reach below (HS-LAD-6)."""
    rungs = ground.map.rungs_in(end.hex)
    if not rungs or ground.map.landing(rungs[0]) != end or base > rungs[-1].level + 1:
        return None
    for rung in reversed(rungs):
        if rung.level < base and rung in ground.others:
            return Breach(Cause.LADDER_TAKEN, rung, ground.others[rung].name)
    return None
