"""A line of fire, and the things that it can meet (HC-LOF-1). tracer.py finds them."""

from enum import Enum, IntEnum, StrEnum, auto

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.squares.evidence import Kind, Obstacle, Side
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import distance
from clixdraw.record import Record


class Grade(StrEnum):
    """How good a line of fire is, from the best to the worst."""

    CLEAR = "clear"
    HINDERED = "hindered"
    BLOCKED = "blocked"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {grade: rank for rank, grade in enumerate(Grade)}


class Targeting(StrEnum):
    """The kinds of Improved Targeting (HC-LOF-12)."""

    ELEVATED = "elevated"
    HINDERING = "hindering"
    BLOCKING = "blocking"
    DESTROY_BLOCKING = "destroy-blocking"
    CHARACTERS = "characters"
    ADJACENT = "adjacent"


class Effect(IntEnum):
    """What one thing does to a line. The numbers let a whole line be added up quickly."""

    HINDERS = 1
    IS_SHOT_THROUGH = 1000
    """Destroy Blocking passes one piece, so two of these block."""
    BLOCKS = 2000


class WhyIgnored(Enum):
    """Why something on a line does not count, in the order that players are likely to ask."""

    TARGETING = auto()
    GREAT_SIZE = auto()
    ACROSS_LEVELS = auto()
    BELOW = auto()
    SMALLER = auto()
    OWN_SQUARE = auto()
    HARMLESS = auto()
    """A window, water or an object."""


class Encounter(Record):
    obstacle: Obstacle
    effect: Effect


class Ignored(Record):
    obstacle: Obstacle
    why: WhyIgnored


class Met(Record):
    """All that a line meets in one place, or in several."""

    encounters: tuple[Encounter, ...] = ()
    ignored: tuple[Ignored, ...] = ()

    def __add__(self, other: "Met") -> "Met":
        if other is NOTHING:
            return self
        if self is NOTHING:
            return other
        return Met(self.encounters + other.encounters, self.ignored + other.ignored)

    def obstacles(self, *effects: Effect) -> tuple[Obstacle, ...]:
        return tuple(each.obstacle for each in self.encounters if each.effect in effects)

    @property
    def worst(self) -> tuple[Obstacle, ...]:
        """What is in the way or, if nothing is, what hinders."""
        in_the_way = self.obstacles(Effect.BLOCKS, Effect.IS_SHOT_THROUGH)
        return in_the_way or self.obstacles(Effect.HINDERS)

    @property
    def grade(self) -> Grade:
        if not self.encounters:
            return Grade.CLEAR
        if self.obstacles(Effect.BLOCKS) or len(self.obstacles(Effect.IS_SHOT_THROUGH)) > 1:
            return Grade.BLOCKED
        return Grade.HINDERED if self.obstacles(Effect.HINDERS) else Grade.CLEAR

    @property
    def weight(self) -> int:
        """The greater, the worse."""
        return sum(each.effect for each in self.encounters) if self.encounters else 0


NOTHING = Met()


class Corner(Record):
    """A grid corner that a line passes exactly through, with something on either side of it."""

    before: Cell
    after: Cell
    sides: tuple[Side, ...]
    grades: tuple[Grade, ...]


class Trace(Record):
    """One line, with all that it meets."""

    squares: tuple[Cell, ...]
    levels: tuple[int, ...]
    """The level of each of its squares."""
    grade: Grade
    deciding: tuple[Obstacle, ...] = ()
    corners: tuple[Corner, ...] = ()
    deciding_corner: Corner | None = None
    shot_through: Obstacle | None = None
    """The one piece that Improved Targeting passes and destroys."""
    ignored: tuple[Ignored, ...] = ()
    is_stealthed: bool = False
    swim_limit: int | None = None
    """How near a swimmer must be, if this one is too far off to be targeted (HC-LOF-14)."""
    doubts: tuple[Doubt, ...] = ()

    @property
    def start(self) -> Cell:
        return self.squares[0]

    @property
    def end(self) -> Cell:
        return self.squares[-1]

    @property
    def range(self) -> int:
        return distance(self.start, self.end)

    @property
    def is_blocked(self) -> bool:
        return self.grade is Grade.BLOCKED

    @property
    def is_blocked_by_swim_alone(self) -> bool:
        return self.swim_limit is not None and not self.deciding

    @property
    def is_across_levels(self) -> bool:
        return self.levels[0] != self.levels[-1]

    @property
    def blocking_rule(self) -> str:
        """The rule by which a blocked line is blocked."""
        if self.is_stealthed:
            return "HC-LOF-13"
        if self.is_blocked_by_swim_alone:
            return "HC-LOF-14"
        if self.is_across_levels:
            return "HC-LOF-7"
        if all(obstacle.kind is Kind.HEIGHT for obstacle in self.deciding):
            return "HC-LOF-5"
        return "HC-LOF-3"

    def is_decided_by_both_flanks(self, corner: Corner) -> bool:
        """If so, the corner needs no sign or words of its own."""
        deciding = {obstacle.at for obstacle in self.deciding}
        return all(side.flank in deciding for side in corner.sides)
