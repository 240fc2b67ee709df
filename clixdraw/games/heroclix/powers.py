"""Every action that a figure can take and every power that it can use, as rows of one table.

The questions, `turn`, `threat`, the words and the pictures read these rows, and never a name.
"""

from enum import Enum, StrEnum, auto

from clixdraw.games.heroclix.abilities import Ability, spoken_name
from clixdraw.games.squares.evidence import Kind
from clixdraw.record import Record


class Cost(Enum):
    COSTED = auto()
    FREE = auto()
    NONE = auto()
    """No action at all: a question, a power that is always on, or the effect of another action."""


class Share(Enum):
    """How much of a figure's own speed or range a power gives it."""

    FULL = auto()
    HALF = auto()
    REST = auto()
    """For a second move: what the first has left."""


class AttackForm(StrEnum):
    CLOSE = "close"
    RANGE = "range"
    QUAKE = "quake"
    PULSE_WAVE = "pulse-wave"
    ENERGY_EXPLOSION = "energy-explosion"
    MIND_CONTROL = "mind-control"
    THROW = "throw"
    DESTROY = "destroy"
    """No attack, but an action that may end a move as one does."""

    @property
    def is_plain(self) -> bool:
        return self in (AttackForm.CLOSE, AttackForm.RANGE)

    @property
    def is_power(self) -> bool:
        """If not, anyone may make it."""
        return not self.is_plain and self not in (AttackForm.THROW, AttackForm.DESTROY)

    @property
    def kinds(self) -> tuple["AttackForm", ...]:
        """Whether it is made close up, at range, or either way."""
        if self in (AttackForm.MIND_CONTROL, AttackForm.DESTROY):
            return AttackForm.CLOSE, AttackForm.RANGE
        is_close = self in (AttackForm.CLOSE, AttackForm.QUAKE)
        return (AttackForm.CLOSE,) if is_close else (AttackForm.RANGE,)

    @property
    def is_aimed(self) -> bool:
        return self not in (AttackForm.QUAKE, AttackForm.PULSE_WAVE)

    @property
    def spoken(self) -> str:
        if self.is_plain:
            return f"a {self} attack"
        return "a throw" if self is AttackForm.THROW else spoken_name(self)


class Whom(Enum):
    ANYONE = auto()
    """Its user included."""
    FRIEND = auto()
    OPPONENT = auto()


class Chooses(Record):
    """How a power picks out one figure: by range and line of fire, or else by adjacency."""

    whom: Whom
    by_line: bool = False
    in_targets_turn: bool = False
    """It is used in the turn of the figure that it affects, when Stealth does not work."""
    needs_no_opponent_adjacent: bool = False
    """Up to 2021, neither figure may be adjacent to an opponent."""
    bars_vehicles: bool = False


class Markers(Record):
    """What a power puts on the map."""

    kind: Kind
    most: int
    room_rule: str
    """The rule that says which squares can take one."""


class Placing(Record):
    """Where a power may place its own user."""

    within: int
    needs_line: bool


class Power(Record):
    name: str
    """As a board lists it and asks about it."""
    rule: str
    """The id that its reasons cite."""
    cost: Cost = Cost.COSTED
    is_basic: bool = False
    """Whether it is an action that anyone may take, and no power that a figure lists."""
    is_own: bool = False
    """Whether it is one figure's own, which is asked about with `use`."""
    section: str | None = None
    """Where the rulebook has it, if its rule is one that several powers share."""

    move: Share | int | None = None
    """A number is a distance of its own, which nothing halves or modifies (HP-VAL-7)."""
    carries: bool = True
    places_itself: Placing | None = None
    places_another: bool = False
    markers: Markers | None = None
    chooses: Chooses | None = None
    takes_a_power: bool = False
    """Whether the figure that it chooses loses a power."""
    gives_modifiers: bool = False
    """If so, the `modifiers` of its action in a turn come from it, and do not help it."""

    attacks: tuple[AttackForm, ...] = ()
    """The attacks that it offers after any move. The first is the usual one."""
    attack_rule: str | None = None
    """The rule that allows just those, if that is not its own."""
    range: Share | int = Share.FULL
    allows_flurry: bool = False
    deals_damage: bool = False
    """In a way that is none of the forms of attack."""
    needs_no_move: bool = False
    """Its user must not have moved or been placed this turn."""

    move_after: Share | int | None = None
    grants: tuple[str, ...] = ()
    """The abilities that its user has while it lasts, besides the power itself."""

    @property
    def spoken(self) -> str:
        return self.name if self.is_own else spoken_name(self.name)

    @property
    def abilities(self) -> tuple[str, ...]:
        """All that its user has through it. An own power's name means nothing to the rules."""
        return self.grants if self.is_own else (self.name, *self.grants)

    @property
    def moves(self) -> bool:
        return self.move is not None

    @property
    def moves_and_attacks(self) -> bool:
        return self.moves and bool(self.attacks)

    @property
    def goes_somewhere(self) -> bool:
        """Whether it moves or places its user before any attack."""
        return self.moves or self.places_itself is not None

    @property
    def is_a_move_action(self) -> bool:
        """Whether it is a plain move or Phasing, which some team abilities help."""
        return not self.is_own and self.name in ("move", Ability.PHASING)

    @property
    def is_aimed(self) -> bool:
        """Whether it is used only once it has a target."""
        return self.chooses is not None or (
            bool(self.attacks) and all(it.is_aimed for it in self.attacks)
        )

    @property
    def needs_speed(self) -> bool:
        return isinstance(self.move, Share) or isinstance(self.move_after, Share)

    @property
    def plain_attacks(self) -> tuple[AttackForm, ...]:
        return tuple(form for form in self.attacks if form.is_plain)

    def kinds_of(self, form: AttackForm) -> tuple[AttackForm, ...]:
        """Close or range: how it lets this form be made. A Charge's Destroy is a close one."""
        return tuple(kind for kind in form.kinds if kind in (self.plain_attacks or form.kinds))


_CLOSE, _RANGE = AttackForm.CLOSE, AttackForm.RANGE
_EITHER_KIND = (AttackForm.MIND_CONTROL, AttackForm.DESTROY)
_FRIEND = Chooses(Whom.FRIEND)

MOVE = Power("move", "HC-MOVE-1", is_basic=True, move=Share.FULL)

_ROWS = (
    # Basic actions
    MOVE,
    Power("attack", "HP-TGT-1", is_basic=True, attacks=(_CLOSE, _RANGE), allows_flurry=True),
    Power("throw", "HP-OBJ-6", is_basic=True, attacks=(AttackForm.THROW,)),
    Power("destroy", "HP-DES-1", is_basic=True),
    # Speed powers
    Power(Ability.SIDESTEP, "HP-SPD-6", Cost.FREE, move=2),
    Power(Ability.PHASING, "HP-SPD-8", move=Share.FULL),
    Power(Ability.LEAP_CLIMB, "HP-SPD-7", move=Share.FULL),
    Power(
        Ability.CHARGE,
        "HP-SPD-1",
        move=Share.HALF,
        attacks=(_CLOSE, AttackForm.QUAKE, *_EITHER_KIND),
        attack_rule="HP-SPD-2",
        allows_flurry=True,
    ),
    Power(
        Ability.RUNNING_SHOT,
        "HP-SPD-3",
        move=Share.HALF,
        attacks=(
            _RANGE,
            AttackForm.PULSE_WAVE,
            AttackForm.ENERGY_EXPLOSION,
            AttackForm.THROW,
            *_EITHER_KIND,
        ),
    ),
    Power(
        Ability.HYPERSONIC,
        "HP-SPD-4",
        move=Share.FULL,
        carries=False,
        attacks=(_CLOSE, _RANGE),
        range=Share.HALF,
        move_after=Share.REST,
        grants=(Ability.MOVE_THROUGH,),
    ),
    Power(Ability.FORCE_BLAST, "HP-BLAST-8", section="27.1h"),
    Power(Ability.MIND_CONTROL, "HK-MIND-1", attacks=(AttackForm.MIND_CONTROL,)),
    # Attack powers
    Power(Ability.PULSE_WAVE, "HP-BLAST-2", attacks=(AttackForm.PULSE_WAVE,)),
    Power(Ability.ENERGY_EXPLOSION, "HP-BLAST-4", attacks=(AttackForm.ENERGY_EXPLOSION,)),
    Power(Ability.QUAKE, "HP-BLAST-5", attacks=(AttackForm.QUAKE,)),
    Power(Ability.POISON, "HP-BLAST-7", Cost.FREE, deals_damage=True, needs_no_move=True),
    Power(Ability.TELEKINESIS, "HP-TK-1", places_another=True),
    # Powers that put down markers
    Power(
        Ability.BARRIER, "HP-MKR-1", section="27.3f", markers=Markers(Kind.BARRIER, 4, "HP-MKR-3")
    ),
    Power(
        Ability.SMOKE_CLOUD, "HP-MKR-1", section="27.2h", markers=Markers(Kind.SMOKE, 6, "HP-MKR-4")
    ),
    # Powers that choose a figure
    Power(
        Ability.OUTWIT,
        "HP-NEAR-6",
        Cost.FREE,
        section="27.4k",
        chooses=Chooses(Whom.OPPONENT, by_line=True),
        takes_a_power=True,
    ),
    Power(
        Ability.PERPLEX,
        "HP-NEAR-6",
        Cost.FREE,
        section="27.4j",
        chooses=Chooses(Whom.ANYONE, by_line=True),
        gives_modifiers=True,
    ),
    Power(
        Ability.PROBABILITY_CONTROL,
        "HP-NEAR-6",
        Cost.NONE,
        section="27.4f",
        chooses=Chooses(Whom.ANYONE, by_line=True, in_targets_turn=True),
    ),
    Power(
        Ability.SUPPORT,
        "HP-NEAR-6",
        section="27.4c",
        chooses=Chooses(Whom.FRIEND, needs_no_opponent_adjacent=True),
    ),
    Power(Ability.DEFEND, "HP-NEAR-6", Cost.NONE, section="27.3c", chooses=_FRIEND),
    Power(Ability.EMPOWER, "HP-NEAR-6", Cost.NONE, section="27.4i", chooses=_FRIEND),
    Power(Ability.ENHANCEMENT, "HP-NEAR-6", Cost.NONE, section="27.4e", chooses=_FRIEND),
    Power(Ability.LEADERSHIP, "HP-NEAR-6", Cost.NONE, section="27.4l", chooses=_FRIEND),
    Power(
        Ability.MASTERMIND,
        "HP-NEAR-6",
        Cost.NONE,
        section="27.3g",
        chooses=Chooses(Whom.FRIEND, bars_vehicles=True),
    ),
)

POWERS = {str(power.name): power for power in _ROWS}
