"""Where a base can rest."""

from collections.abc import Callable, Iterator

from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.kinds import Terrain
from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.position import Stance
from clixdraw.games.heroscape.rules.breaches import Breach, Cause


def misfits(
    map: Map, figure: Figure, stance: Stance, fits_under: Callable[[float], bool] | None = None
) -> Iterator[Breach]:
    """Why a base cannot lie flat here (HS-FIT-1, HS-FIT-4, HS-DBL-3)."""
    for space in stance:
        footing = map.footing(space)
        if footing.obstacle:
            yield Breach(Cause.OBSTACLE, space, footing.obstacle)
        elif footing.terrain is Terrain.EMPTY:
            yield Breach(Cause.GAP, space)
        elif footing.terrain is Terrain.RUNG and not figure.uses_ladders:
            yield Breach(Cause.NO_LADDERS, space)
        elif space.hex in figure.too_narrow:
            yield Breach(Cause.NARROW, space)
        elif not (fits_under or figure.fits_under)(footing.ceiling - space.level):
            yield Breach(Cause.OVERHANG, space)
    yield from _unlevel(map, figure, stance)


def _unlevel(map: Map, figure: Figure, stance: Stance) -> Iterator[Breach]:
    if len(stance) == 2 and all(map.footing(space).is_open for space in stance):
        lead, trail = stance
        if lead.level != trail.level:
            yield Breach(Cause.UNEVEN, lead)
        elif wall := map.barrier(lead, trail, figure.room_needed):
            yield Breach(Cause.ASTRIDE, lead, wall.kind)
