"""What is known of one step of a move: what it costs, what bars it, and what it risks."""

from enum import StrEnum, auto

from clixdraw.games.heroscape.map import Barrier
from clixdraw.games.heroscape.position import Stance
from clixdraw.games.heroscape.powers import Power
from clixdraw.games.heroscape.rules.breaches import Breach
from clixdraw.geometry.hex import Space
from clixdraw.record import Record

_D20_RISK = 1000
"""A d20 nearly always destroys the figure, so it outweighs any number of combat dice."""


class Fall(StrEnum):
    PLAIN = auto()
    MAJOR = auto()
    EXTREME = auto()


class Stop(StrEnum):
    """What ends a move."""

    WATER = auto()
    LAVA = auto()
    GLYPH = auto()
    DOUBTFUL = auto()
    """Anything that ends a move only when a doubtful rule is read the other way."""


_FALL_DICE = {None: 0, Fall.PLAIN: 1, Fall.MAJOR: 3, Fall.EXTREME: 0}


class Step(Record):
    start: Space
    end: Space
    cost: int = 1
    rise: int = 0
    drop: int = 0
    wall: Barrier | None = None
    breaches: tuple[Breach, ...] = ()
    fall: Fall | None = None
    lava: bool = False
    stop: Stop | None = None
    left: tuple[str, ...] = ()
    """The enemies that get a leaving attack."""
    helps: tuple[Power, ...] = ()
    """The powers without which the step would be barred, dearer, riskier or the last."""

    @property
    def is_flip(self) -> bool:
        return self.cost == 0

    @property
    def fall_dice(self) -> int:
        return _FALL_DICE[self.fall]

    @property
    def needs_d20(self) -> bool:
        return self.lava or self.fall is Fall.EXTREME

    @property
    def risk(self) -> int:
        dice = self.fall_dice + len(self.left)
        return dice + _D20_RISK if self.needs_d20 else dice


def onto(stance: Stance, space: Space) -> Stance:
    """The trailing end follows into the space that the leading end leaves (HS-DBL-1)."""
    return (space,) if len(stance) == 1 else (space, stance[0])
