"""The attack that follows a move, made from wherever the move ends."""

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.map import Breakable
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import AttackForm, Power, Share
from clixdraw.games.heroclix.rules.attacks.attack import AimedAttack, aimed_attack, attack_range
from clixdraw.games.heroclix.rules.attacks.blasts import Blast
from clixdraw.games.heroclix.rules.attacks.defense import defense_bonus, defense_changes
from clixdraw.games.heroclix.rules.attacks.destroy import DestroyFinding, destroy, squares_of
from clixdraw.games.heroclix.rules.attacks.explosion import Explosion, energy_explosion
from clixdraw.games.heroclix.rules.attacks.pulse_wave import pulse_radius, pulse_wave
from clixdraw.games.heroclix.rules.attacks.quake import Quake, quake
from clixdraw.games.heroclix.rules.attacks.throwing import ObjectThrow, rule_throw, throwing_range
from clixdraw.games.heroclix.rules.bystanders.hostages import THROW_RANGE, HostageThrow
from clixdraw.games.heroclix.rules.lines.adjacency import count_between
from clixdraw.games.heroclix.rules.lines.aims import Aim, AttackKind
from clixdraw.games.heroclix.values import half
from clixdraw.record import Record


class AttackResult(Record):
    """One attack, as it comes out from one place."""

    form: AttackForm
    attack: AimedAttack | Blast | ObjectThrow | HostageThrow | DestroyFinding
    missed: tuple[Figure, ...] = ()
    """The named targets that an area attack would not hit."""

    @property
    def is_legal(self) -> bool:
        return self.attack.is_legal and not self.missed

    @property
    def aimed(self) -> AimedAttack | None:
        """The part of it that is aimed at targets."""
        if isinstance(self.attack, Explosion):
            return self.attack.aimed
        return self.attack if isinstance(self.attack, AimedAttack) else None

    @property
    def defense_bonus(self) -> int:
        attack = self.attack
        if isinstance(attack, ObjectThrow):
            return attack.attack.defense_bonus
        if isinstance(attack, Quake) and attack.hit:
            changes = defense_changes(
                attack.position, attack.figure, attack.hit[0], AttackKind.CLOSE
            )
            return defense_bonus(changes)
        return self.aimed.attacks[0].defense_bonus if self.aimed else 0

    @property
    def hidden(self) -> list[str]:
        """The targets to which only Stealth blocks the line (HC-LOF-13)."""
        attacks = self.aimed.attacks if self.aimed else ()
        return [attack.aim.name for attack in attacks if attack.trace and attack.trace.is_stealthed]

    @property
    def doubts(self) -> list[Doubt]:
        doubts = [] if isinstance(self.attack, AimedAttack) else list(self.attack.doubts)
        if self.aimed:
            doubts += (doubt for attack in self.aimed.attacks for doubt in attack.doubts)
        return doubts


def as_attacker(figure: Figure, power: Power) -> Figure:
    """With the range and the abilities that the power gives it for its attack."""
    figure = figure.during(power)
    if isinstance(power.range, int):
        return figure.but(range=power.range)
    if power.range is Share.HALF and figure.range is not None:
        return figure.but(range=half(figure.range))
    return figure


class PlannedAttack(Record):
    """What a figure means to do when it gets there."""

    power: Power
    forms: tuple[AttackForm, ...]
    """The first of these that is legal is the one made."""
    aims: tuple[Aim, ...]
    marker: Piece | None = None
    """What it throws by Telekinesis."""
    breakable: Breakable | None = None
    """What it destroys."""

    @property
    def targets(self) -> list[Figure]:
        return [aim.figure for aim in self.aims if aim.figure]

    def tried(self, position: Position, figure: Figure) -> list[AttackResult]:
        """The one attack that is made or, if none is legal, all that fail."""
        failed = []
        for form in self.forms:
            result = self._made(form, position, as_attacker(figure, self.power))
            if result.is_legal:
                return [result]
            failed.append(result)
        return failed

    def is_near_enough(self, position: Position, figure: Figure) -> bool:
        """A quick test by the count alone, which every legal attack passes."""
        if self.breakable is not None:
            needed = count_between(figure, squares_of(self.breakable))
        elif self.targets:
            needed = max(count_between(figure, target.squares) for target in self.targets)
        else:
            return True
        attacker = as_attacker(figure, self.power)
        reaches = (
            attack_reach(form, kind, position, attacker)
            for form in self.forms
            for kind in self.power.kinds_of(form)
        )
        return any(reach is None or needed <= reach for reach in reaches)

    def _made(self, form: AttackForm, position: Position, figure: Figure) -> AttackResult:
        limits.budget().spend(100 + 2 * len(position.placed))
        kind = AttackKind((self.power.kinds_of(form) or form.kinds)[0])
        match form:
            case AttackForm.QUAKE:
                return self._blast(form, quake(position, figure))
            case AttackForm.PULSE_WAVE:
                return self._blast(form, pulse_wave(position, figure))
            case AttackForm.ENERGY_EXPLOSION:
                return AttackResult(form, energy_explosion(position, figure, self.aims))
            case AttackForm.THROW:
                return AttackResult(form, rule_throw(position, figure, self.aims[0], self.marker))
            case AttackForm.DESTROY:
                assert self.breakable is not None
                attempt = destroy(position, figure, self.breakable, kind, follows_a_move=True)
                return AttackResult(form, attempt)
        power = form if form.is_power else None
        return AttackResult(form, aimed_attack(position, figure, self.aims, kind, power))

    def _blast(self, form: AttackForm, blast: Blast) -> AttackResult:
        hit = {other.name for other in blast.hit}
        return AttackResult(form, blast, tuple(it for it in self.targets if it.name not in hit))


def attack_reach(
    form: AttackForm, kind: AttackForm, position: Position, figure: Figure
) -> int | None:
    """How far an attack of one kind carries. None if the board gives the figure no range."""
    if kind is AttackForm.CLOSE:
        return max(1, figure.giant_reach_value)
    if form is AttackForm.PULSE_WAVE:
        return pulse_radius(position, figure)
    if form is AttackForm.THROW:
        return THROW_RANGE if figure.hostage else throwing_range(position, figure)
    return attack_range(position, figure, form)
