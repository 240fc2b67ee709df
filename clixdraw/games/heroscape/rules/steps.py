"""One step of a move: what it costs, what bars it, and what it risks."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from clixdraw.games.heroscape.figures import Figure, Position, Stance, is_glyph
from clixdraw.games.heroscape.map import EMPTY, Barrier, Map
from clixdraw.games.heroscape.rules.contact import contact, engaged_with
from clixdraw.games.heroscape.rules.standing import Hitch, misfits
from clixdraw.geometry.hex import Space, neighbours

ROAD_BONUS = 3
VALDA_BONUS = 2
MAJOR_FALL, EXTREME_FALL = 10, 20
SLOW = ("heavy_snow", "slippery_ice")
LIQUID = ("water", "lava")
ROADS = ("road", "wall_walk")

_D20_RISK = 1000
"""A d20 nearly always destroys the figure, so it outweighs any number of combat dice."""


class Step(NamedTuple):
    start: Space
    end: Space
    cost: int = 1
    rise: int = 0
    drop: int = 0
    wall: Barrier | None = None
    hitches: tuple[Hitch, ...] = ()
    fall: str = ""
    """`fall`, `major` or `extreme`."""
    lava: bool = False
    stop: str = ""
    """What ends the move here: `water`, `lava` or `glyph`."""
    left: tuple[str, ...] = ()
    """The enemies that get a leaving attack."""

    @property
    def is_flip(self) -> bool:
        return self.cost == 0

    @property
    def fall_dice(self) -> int:
        return 1 if self.fall == "fall" else 3 if self.fall == "major" else 0

    @property
    def needs_d20(self) -> bool:
        return self.lava or self.fall == "extreme"

    @property
    def risk(self) -> int:
        return _D20_RISK * self.needs_d20 + self.fall_dice + len(self.left)


def onto(stance: Stance, space: Space) -> Stance:
    """The trailing end follows into the space that the leading end leaves (HS-DBL-1)."""
    return (space,) if len(stance) == 1 else (space, stance[0])


@dataclass(frozen=True, eq=False)
class Mover:
    """One figure about to move, among others that stay put."""

    position: Position
    figure: Figure
    speed: int | None
    fly: bool | None = None
    _known: dict[tuple[Space, Space, bool], Step] = field(default_factory=dict)
    _around: dict[Space, list[Space]] = field(default_factory=dict)

    @property
    def map(self) -> Map:
        return self.position.map

    @cached_property
    def start(self) -> Stance:
        return self.position.stance(self.figure)

    @cached_property
    def others(self) -> dict[Space, Figure]:
        return {s: f for s, f in self.position.occupants.items() if f is not self.figure}

    @cached_property
    def valda(self) -> int:
        """The glyph's bonus, which a figure that steps off it loses (HS-GLY-2)."""
        holders = self.position.holders("valda", self.figure.team)
        return VALDA_BONUS * sum(holder is not self.figure for holder in holders)

    def allowance(self, *, on_road: bool) -> int | None:
        return None if self.speed is None else self.speed + self.valda + ROAD_BONUS * on_road

    def is_road(self, space: Space) -> bool:
        return self.map.footing(space).terrain in ROADS

    def around(self, space: Space) -> list[Space]:
        """Every surface in the hexes next to a space, the highest in each first."""
        if space not in self._around:
            hexes = (cell for cell in neighbours(space.hex) if cell in self.map.surface)
            self._around[space] = [s for cell in hexes for s in [*self.map.column(cell)][::-1]]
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
            for space in self.around(held) if enemy.team != self.figure.team else ():
                if not contact(self.position, self.figure, enemy, (space,)).apart:
                    zones.setdefault(space, []).append(enemy.name)
        return zones

    def step(self, stance: Stance, to: Space, *, flying: bool) -> Step:
        lead = stance[0]
        if to in stance:
            return Step(lead, to, cost=0)  # a flip end for end is free (HS-DBL-4)
        if (step := self._known.get((lead, to, flying))) is None:
            step = self._known[lead, to, flying] = (self._fly if flying else self._walk)(lead, to)
        if flying:
            return step
        # Two spaces of water hold a double base; one does not (HS-DBL-6).
        if step.stop in LIQUID and len(stance) == 2 and self._terrain(lead) not in LIQUID:
            step = step._replace(stop="")
        if before := self.engaging(stance):
            after = self.engaging(onto(stance, to))
            step = step._replace(left=tuple(n for n in before if n not in after))  # HS-ENG-5
        return step

    def take_off(self, step: Step) -> Step:
        """A flight's first step, which leaves every engagement (HS-FLY-2)."""
        return step._replace(left=self.engaging(self.start))

    def land(self, step: Step, stance: Stance) -> Step:
        """A flight's last step, the only one that touches the ground (HS-FLY-3, HS-FLY-5)."""
        is_slow = self._terrain(step.end) in SLOW
        is_lava = "lava" in map(self._terrain, stance)
        return step._replace(cost=step.cost + is_slow, lava=is_lava) if is_slow or is_lava else step

    def unrest(self, stance: Stance) -> Iterator[Hitch]:
        """Why a move cannot end here."""
        if set(stance) != set(self.start):
            yield from misfits(self.map, self.figure, stance)
        for space in stance:
            if space in self.others:
                yield Hitch("occupied", space, self.others[space].name)  # HS-MOVE-6

    def _terrain(self, space: Space) -> str:
        return self.map.footing(space).terrain

    def _fly(self, start: Space, end: Space) -> Step:
        """One point, over anything but bare table (HS-FLY-1, HS-FLY-5)."""
        return Step(start, end, hitches=() if self.map.is_built(end.hex) else (Hitch("gap", end),))

    def _walk(self, start: Space, end: Space) -> Step:
        """All of a step that depends on the leading end alone (HS-MOVE-2, HS-OBS-5, HS-DBL-2)."""
        terrain, _, obstacle = self.map.footing(end)
        if obstacle or terrain == EMPTY:
            hitch = Hitch("obstacle" if obstacle else "gap", end, obstacle)  # HS-OBS-1
            return Step(start, end, hitches=(hitch,))
        # Out of a gap the way is barred already, and there is no floor to count from.
        start_level = end.level if self._terrain(start) == EMPTY else start.level
        wall = self.map.barrier(start, end, self.figure.room_needed)
        is_climbed = wall is not None and wall.kind != "ruin"
        crest = max(start_level, end.level, wall.top if wall and is_climbed else 0)
        rise, drop = crest - start_level, crest - end.level
        glyph = self.map.glyph_on.get(end)
        is_held = glyph is not None and not is_glyph(glyph, "treasure")  # HS-GLY-1, HS-GLY-4
        return Step(
            start,
            end,
            cost=1 + rise + (terrain in SLOW),
            rise=rise,
            drop=drop,
            wall=wall,
            hitches=tuple(self._hitches(start, end, wall, crest, rise)),
            fall="" if terrain in LIQUID else self._fall(drop),  # HS-FALL-4
            lava=terrain == "lava",
            stop="glyph" if is_held else terrain if terrain in LIQUID else "",  # HS-TER-1
        )

    def _hitches(
        self, start: Space, end: Space, wall: Barrier | None, crest: int, rise: int
    ) -> Iterator[Hitch]:
        figure, other = self.figure, self.others.get(end)
        if wall and wall.kind == "ruin":
            yield Hitch("ruin", end)
        if rise >= figure.stature:
            yield Hitch("too-high", end)  # HS-MOVE-4
        for space in (end, start):
            # Fit is not checked inside another figure, but a deck still bars the way (HS-FIT-2).
            needed = 1 if space in self.others else figure.room_needed
            if self.map.footing(space).ceiling < crest + needed:
                yield Hitch("overhang", space)  # HS-FIT-5
                break
        if other and other.team != figure.team:
            yield Hitch("enemy", end, other.name)
        elif other and engaged_with(self.position, other):
            yield Hitch("engaged-friend", end, other.name)  # HS-MOVE-5, HS-MOVE-8

    def _fall(self, drop: int) -> str:
        """HS-FALL-1 to HS-FALL-3."""
        beyond = drop - self.figure.stature
        if beyond < 0:
            return ""
        return "extreme" if beyond >= EXTREME_FALL else "major" if beyond >= MAJOR_FALL else "fall"
