"""What the powers that hit an area share: who is hit, and who is spared."""

from collections.abc import Sequence
from enum import Enum, auto

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.attack import bystander_breaches
from clixdraw.games.heroclix.rules.attacks.guards import Guard, guards
from clixdraw.games.heroclix.rules.lines.trace import Trace
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record


class WhySpared(Enum):
    """Why a figure that is near enough is not hit."""

    BYSTANDER = auto()
    HOSTAGE = auto()
    FRIEND = auto()
    NO_LINE = auto()
    NOT_ADJACENT = auto()
    GUARDED = auto()


class Spared(Record):
    figure: Figure
    why: WhySpared
    trace: Trace | None = None
    contact: Contact | None = None
    guard: Guard | None = None


class Blast(Record, kw_only=True):
    position: Position
    figure: Figure
    zone: set[Cell]
    """The squares that it covers."""
    hit: tuple[Figure, ...]
    spared: tuple[Spared, ...]
    breaches: tuple[Breach, ...]
    doubts: tuple[Doubt, ...]

    @property
    def is_legal(self) -> bool:
        return not self.breaches

    @property
    def after(self) -> Position:
        return self.position


def needs_an_opponent(figure: Figure, hit: Sequence[Figure], rule: str) -> tuple[Breach, ...]:
    if barred := bystander_breaches(figure):
        return barred
    if any(other.opposes(figure) for other in hit):
        return ()
    return (Breach(Reason.TARGET, rule),)


def guarded(position: Position, user: Figure, figure: Figure, power: str) -> Spared | None:
    """An area power passes by whoever it may not target (HK-SAFE-1, HK-SAFE-3)."""
    for guard in guards(position, user, figure, power):
        return Spared(figure, WhySpared.GUARDED, guard=guard)
    return None


def shielded(position: Position, user: Figure, figure: Figure, power: str) -> Spared | None:
    """The house rules keep more from Pulse Wave and from splash damage (BY-10, BY-20)."""
    if figure.is_bystander:
        return Spared(figure, WhySpared.BYSTANDER)
    if figure.hostage:
        return Spared(figure, WhySpared.HOSTAGE)
    return guarded(position, user, figure, power)
