"""One figure about to move: its Move, the steps open to it, and the enemies that it would leave."""

from collections.abc import Iterator
from functools import cached_property

from clixdraw import limits
from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.glyphs import is_glyph
from clixdraw.games.heroscape.kinds import CLIMBED, LIQUID, ROADS, SLOW, WATERS, Terrain
from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.position import Position, Stance
from clixdraw.games.heroscape.powers import Power
from clixdraw.games.heroscape.rules.breaches import Breach, Cause
from clixdraw.games.heroscape.rules.contact import contact
from clixdraw.games.heroscape.rules.ground import Ground
from clixdraw.games.heroscape.rules.steps import Step, Stop, onto
from clixdraw.geometry.cells import Edge
from clixdraw.geometry.hex import Space, neighbours
from clixdraw.record import Record, replace

ROAD_BONUS = 3
VALDA_BONUS = 2
AMPHIBIOUS_BONUS = 1


class Mover(Record, eq=False):
    position: Position
    figure: Figure
    speed: int | None
    fly: bool | None = None

    @cached_property
    def _known(self) -> dict[tuple[Space, Space, bool], Step]:
        """The steps worked out so far."""
        return {}

    @cached_property
    def _around(self) -> dict[Space, list[Space]]:
        """The neighbours worked out so far."""
        return {}

    @property
    def map(self) -> Map:
        return self.position.map

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.position, self.figure)

    @cached_property
    def start(self) -> Stance:
        return self.position.stance(self.position.figure(self.figure.name))

    @property
    def others(self) -> dict[Space, Figure]:
        return self.ground.others

    @cached_property
    def valda(self) -> int:
        """The glyph's bonus, which a figure that steps off it loses (HS-GLY-2)."""
        holders = self.position.holders("valda", self.figure.team)
        return VALDA_BONUS * len([holder for holder in holders if holder.name != self.figure.name])

    @cached_property
    def amphibious(self) -> int:
        """HS-POW-8."""
        is_wet = any(self.ground.terrain(space) in WATERS for space in self.start)
        return AMPHIBIOUS_BONUS if is_wet and self.figure.has(Power.AMPHIBIOUS) else 0

    def allowance(self, *, on_road: bool) -> int | None:
        if self.speed is None:
            return None
        return self.speed + self.valda + self.amphibious + (ROAD_BONUS if on_road else 0)

    def is_road(self, space: Space) -> bool:
        return self.map.footing(space).terrain in ROADS

    def around(self, space: Space) -> list[Space]:
        """Where a step from a space might lead: in each hex the highest surface first."""
        if space not in self._around:
            hexes = [cell for cell in neighbours(space.hex) if cell in self.map.surface]
            found = [each for cell in hexes for each in reversed([*self.map.column(cell)])]
            if self.map.rungs and self.figure.uses_ladders:
                found += [rung for cell in hexes for rung in self.map.rungs_in(cell)]
                found += _up_and_down(self.map, space)
            self._around[space] = found
        return self._around[space]

    def engaging(self, stance: Stance) -> tuple[str, ...]:
        """The enemies adjacent to either end, were the figure to stand here (HS-DBL-10)."""
        zones = self._zones
        if stance[0] not in zones and stance[-1] not in zones:
            return ()
        return tuple(dict.fromkeys(name for space in stance for name in zones.get(space, ())))

    @cached_property
    def _zones(self) -> dict[Space, list[str]]:
        zones: dict[Space, list[str]] = {}
        for held, enemy in self.others.items():
            if enemy.team == self.figure.team:
                continue
            if self.figure.has(Power.GHOST_WALK) and not self.ground.consult(Doubt.GHOST):
                zones.setdefault(held, []).append(enemy.name)
            on_ladder = [self.map.landing(held), *self.map.rungs_in(held.hex)]
            for space in (*self.around(held), *(each for each in on_ladder if each != held)):
                if not contact(self.position, self.figure, enemy, (space,)).apart:
                    zones.setdefault(space, []).append(enemy.name)
        return zones

    def step(self, stance: Stance, to: Space, *, flying: bool) -> Step:
        lead = stance[0]
        if to in stance:
            return Step(lead, to, cost=0)  # a flip end for end is free (HS-DBL-4)
        step = self._known.get((lead, to, flying))
        if step is None:
            limits.budget().spend(15)
            step = _fly(self.ground, lead, to) if flying else _walk(self.ground, lead, to)
            self._known[lead, to, flying] = step
        if flying:
            return step
        # Two spaces of water hold a double base; one does not (HS-DBL-6).
        is_wading = len(stance) == 2 and step.stop in (Stop.WATER, Stop.LAVA)
        if is_wading and self.ground.terrain(lead) not in LIQUID:
            step = replace(step, stop=None)
        if before := self.engaging(stance):
            after = self.engaging(onto(stance, to))
            return self._leaving(step, tuple(name for name in before if name not in after))
        return step

    def _leaving(self, step: Step, enemies: tuple[str, ...]) -> Step:
        """HS-ENG-5, HS-POW-1."""
        if enemies and self.figure.has(Power.DISENGAGE):
            return replace(step, helps=(*step.helps, Power.DISENGAGE))
        return replace(step, left=enemies)

    def take_off(self, step: Step) -> Step:
        """A flight's first step, which leaves every engagement (HS-FLY-2, HS-POW-2)."""
        enemies = self.engaging(self.start)
        if enemies and self.figure.has(Power.STEALTH_FLYING):
            return replace(step, helps=(Power.STEALTH_FLYING,))
        return self._leaving(step, enemies)

    def land(self, step: Step, stance: Stance) -> Step:
        """A flight's last step, the only one that touches the ground (HS-FLY-3, HS-FLY-5)."""
        cost = step.cost + self.ground.entry_cost(step.end) - 1
        return replace(step, cost=cost, lava=any(map(self.ground.burns, stance)))


_TERRAIN_POWERS = {
    Terrain.WATER: Power.SLITHER,
    Terrain.LAVA: Power.LAVA_RESISTANT,
    **dict.fromkeys(SLOW, Power.SNOW_AND_ICE),
}


def _fly(ground: Ground, start: Space, end: Space) -> Step:
    """One point, over anything but bare table (HS-FLY-1, HS-FLY-5)."""
    if not ground.map.is_built(end.hex) and not ground.consult(Doubt.NO_OVERFLIGHT):
        return Step(start, end, breaches=(Breach(Cause.GAP, end),))
    glyph = ground.map.glyph_on.get(end)
    if glyph and not is_glyph(glyph, "treasure") and ground.consult(Doubt.OVER_GLYPH):
        return Step(start, end, stop=Stop.DOUBTFUL)
    return Step(start, end)


def _walk(ground: Ground, start: Space, end: Space) -> Step:
    footing = ground.map.footing(end)
    if footing.obstacle:  # HS-OBS-1
        return Step(start, end, breaches=(Breach(Cause.OBSTACLE, end, footing.obstacle),))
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
    if ground.map.rungs and (breach := _ladder_breach(ground, start, end, base)):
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


def _up_and_down(map: Map, space: Space) -> list[Space]:
    """The steps within a hex: to the next rung either way, or off to the landing."""
    rungs, landing = map.rungs_in(space.hex), map.landing(space)
    if not rungs or map.landing(rungs[0]) != landing:
        return []
    found = [rung for rung in rungs if abs(rung.level - space.level) in (1, 2)]
    return found if space == landing else [*found, landing]


def _ladder_breach(ground: Ground, start: Space, end: Space, base: int) -> Breach | None:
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
        return None if rung in _up_and_down(map, start) else Breach(Cause.RUNG_SKIPPED, rung)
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
