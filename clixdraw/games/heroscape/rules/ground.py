"""What one figure meets on a space or between two: stops, falls, tight fits and other figures."""

import math
from collections.abc import Iterator
from functools import cached_property

from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.glyphs import is_glyph, is_power_glyph
from clixdraw.games.heroscape.kinds import CLIMBED, SLOW, Terrain, WallKind
from clixdraw.games.heroscape.map import Barrier, Map
from clixdraw.games.heroscape.position import Position, Stance
from clixdraw.games.heroscape.powers import Power
from clixdraw.games.heroscape.rules.breaches import Breach, Cause
from clixdraw.games.heroscape.rules.contact import engaged_with
from clixdraw.games.heroscape.rules.standing import misfits
from clixdraw.games.heroscape.rules.steps import Fall, Stop
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Space, flanks
from clixdraw.record import Record, field

MAJOR_FALL, EXTREME_FALL = 10, 20

_SCULPT_MARGIN = 2
"""By how many levels a miniature may well differ from the Height on its card."""
_GAP_DEPTH = 3
"""How far the ground must rise on both sides of a step to make it a narrow gap."""
_NO_STOP = {
    Terrain.SWAMP_WATER: Doubt.SWAMP_WATER,
    Terrain.ICE: Doubt.FLAT,
    Terrain.SHADOW: Doubt.FLAT,
}


class Ground(Record, eq=False):
    """The battlefield as one figure finds it, among others that stay put."""

    position: Position
    figure: Figure
    doubts_met: set[Doubt] = field(default_factory=set)

    @property
    def map(self) -> Map:
        return self.position.map

    @cached_property
    def others(self) -> dict[Space, Figure]:
        return {s: f for s, f in self.position.occupants.items() if f.name != self.figure.name}

    def consult(self, doubt: Doubt) -> bool:
        """Record that a doubtful rule came up, and say whether to read it the other way.

        A doubt that never comes up cannot change the answer, so only these need be weighed.
        """
        self.doubts_met.add(doubt)
        return self.position.reads_otherwise(doubt)

    def terrain(self, space: Space) -> Terrain:
        return self.map.footing(space).terrain

    def entry_cost(self, space: Space) -> int:
        """Before any climb (HS-TER-9, HS-POW-9)."""
        if self.terrain(space) not in SLOW or self.figure.has(Power.SNOW_AND_ICE):
            return 1
        return 1 if self.consult(Doubt.SLOW) else 2

    def burns(self, space: Space) -> bool:
        """HS-TER-3, HS-POW-6."""
        return self.terrain(space) is Terrain.LAVA and not self.figure.has(Power.LAVA_RESISTANT)

    def stop_on(self, space: Space) -> Stop | None:
        stop = Stop.GLYPH if self.glyph_holds(space) else self._terrain_stop(space)
        if stop and space in self.others and self.consult(Doubt.HELD_ON_FRIEND):
            return None
        return stop

    def glyph_holds(self, space: Space) -> bool:
        """HS-GLY-1, HS-GLY-4."""
        name = self.map.glyph_on.get(space)
        if name is None:
            return False
        if is_glyph(name, "treasure"):
            return self.consult(Doubt.TREASURE)
        return is_power_glyph(name) or not self.consult(Doubt.ODD_GLYPH)

    def _terrain_stop(self, space: Space) -> Stop | None:
        terrain, slithers = self.terrain(space), self.figure.has(Power.SLITHER)
        if terrain is Terrain.WATER:
            return None if slithers else Stop.WATER  # HS-TER-1, HS-POW-5
        if self.burns(space):
            return None if slithers and self.consult(Doubt.SLITHER_LAVA) else Stop.LAVA
        if terrain in _NO_STOP and self.consult(_NO_STOP[terrain]):
            return Stop.DOUBTFUL
        return None

    def fall(self, drop: int, onto: Space) -> Fall | None:
        """HS-FALL-1 to HS-FALL-3."""
        beyond = drop - self.figure.climbing_height
        if beyond < 0 or self._breaks_a_fall(self.terrain(onto)):
            return None
        if beyond >= EXTREME_FALL:
            return Fall.EXTREME
        return Fall.MAJOR if beyond >= MAJOR_FALL else Fall.PLAIN

    def _breaks_a_fall(self, terrain: Terrain) -> bool:
        if terrain is Terrain.LAVA:
            return not self.consult(Doubt.LAVA_FALL)
        if terrain is Terrain.SWAMP_WATER:
            return self.consult(Doubt.SWAMP_FALL)
        return terrain is Terrain.WATER  # HS-FALL-4

    def can_climb(self, wall: Barrier) -> bool:
        """HS-OBS-4, HS-OBS-6."""
        if wall.kind is WallKind.BATTLEMENT:
            return not self.consult(Doubt.BATTLEMENT)
        if wall.kind is WallKind.RUIN:
            return self.consult(Doubt.RUIN)
        return wall.kind in CLIMBED

    def fits_under(self, headroom: float) -> bool:
        """Height stands in for the sculpt, so a close fit is only a guess (HS-FIT-4)."""
        fits = self.figure.fits_under(headroom)
        spare = headroom - self.figure.card_height
        is_near = self.figure.headroom is None and -_SCULPT_MARGIN <= spare < _SCULPT_MARGIN
        if is_near and headroom > 0 and self.consult(Doubt.FIT):
            return not fits
        return fits

    def misfit(self, start: Space, end: Space, crest: int) -> Breach | None:
        """Why the miniature does not fit through a step that rises to `crest` (HS-FIT-5)."""
        for space in (end, start):
            headroom = self.map.footing(space).ceiling - crest
            # Fit is not checked inside another figure, but a deck still bars the way (HS-FIT-2).
            fits = headroom >= 1 if space in self.others else self.fits_under(headroom)
            if not fits:
                return Breach(Cause.OVERHANG, space)
        if end not in self.others and self._is_too_narrow(start, end, crest):
            return Breach(Cause.NARROW, end)
        return None

    def _is_too_narrow(self, start: Space, end: Space, crest: int) -> bool:
        """Only the author can say so, having tried the miniature (HS-FIT-1)."""
        if self.figure.too_narrow:
            return end.hex in self.figure.too_narrow
        if not self.figure.is_big or start.hex == end.hex:
            return False
        is_gap = all(self._is_high_beside(cell, crest) for cell in flanks(start.hex, end.hex))
        return is_gap and self.consult(Doubt.WIDTH)

    def _is_high_beside(self, cell: Cell, level: int) -> bool:
        """Whether a hex is a wall to a figure at some level."""
        for obstacle in self.map.obstacles.get(cell, ()):
            foot = self.map.foot(obstacle, cell)
            if foot <= level + 1 and foot + (obstacle.height or math.inf) >= level + _GAP_DEPTH:
                return True
        tiers = self.map.tiers(cell) if cell in self.map.surface else ()
        return any(tier.underside <= level <= tier.level - _GAP_DEPTH for tier in tiers)

    def barring_figure(self, space: Space) -> Breach | None:
        """Only a friend who is not engaged may be passed (HS-MOVE-5, HS-MOVE-8)."""
        other = self.others.get(space)
        if other and other.team != self.figure.team:
            return Breach(Cause.ENEMY, space, other.name)
        if other and engaged_with(self.position, other):
            return Breach(Cause.ENGAGED_FRIEND, space, other.name)
        return None

    def bars_to_ending(self, stance: Stance) -> Iterator[Breach]:
        """Why the figure cannot be left here. It is taken to fit where it already stands."""
        occupants = self.position.occupants
        if any(space not in occupants or space in self.others for space in stance):
            yield from misfits(self.map, self.figure, stance, self.fits_under)
        for space in stance:
            if space in self.others:
                yield Breach(Cause.OCCUPIED, space, self.others[space].name)  # HS-MOVE-6
