"""The attack that follows a move, made from wherever the move ends."""

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import AttackForm, Power, Share
from clixdraw.games.heroclix.rules.attacks.attack import AimedAttack, aimed_attack
from clixdraw.games.heroclix.rules.attacks.blasts import Blast
from clixdraw.games.heroclix.rules.attacks.explosion import Explosion, energy_explosion
from clixdraw.games.heroclix.rules.attacks.pulse_wave import pulse_radius, pulse_wave
from clixdraw.games.heroclix.rules.attacks.quake import quake
from clixdraw.games.heroclix.rules.lines.adjacency import count_between
from clixdraw.games.heroclix.rules.lines.aims import Aim, AttackKind
from clixdraw.games.heroclix.rules.lines.ranges import range_of
from clixdraw.games.heroclix.values import half
from clixdraw.record import Record


class AttackResult(Record):
    """One attack, as it comes out from one place."""

    form: AttackForm
    attack: AimedAttack | Blast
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
        return self.aimed.attacks[0].defense_bonus if self.aimed else 0

    @property
    def hidden(self) -> list[str]:
        """The targets to which only Stealth blocks the line (HC-LOF-13)."""
        attacks = self.aimed.attacks if self.aimed else ()
        return [attack.aim.name for attack in attacks if attack.trace and attack.trace.is_stealthed]

    @property
    def doubts(self) -> list[Doubt]:
        doubts = list(self.attack.doubts) if isinstance(self.attack, Blast) else []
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
        targets = self.targets or [other for other in position.placed if other.opposes(figure)]
        counts = [count_between(figure, target.squares) for target in targets]
        if not counts:
            return False
        needed = max(counts) if self.targets else min(counts)
        reaches = (
            attack_reach(form, position, as_attacker(figure, self.power)) for form in self.forms
        )
        return any(reach is None or needed <= reach for reach in reaches)

    def _made(self, form: AttackForm, position: Position, figure: Figure) -> AttackResult:
        limits.budget().spend(100 + 2 * len(position.placed))
        if form is AttackForm.ENERGY_EXPLOSION:
            return AttackResult(form, energy_explosion(position, figure, self.aims))
        if form.is_aimed:
            return AttackResult(form, aimed_attack(position, figure, self.aims, AttackKind(form)))
        blast = (
            quake(position, figure) if form is AttackForm.QUAKE else pulse_wave(position, figure)
        )
        hit = {other.name for other in blast.hit}
        return AttackResult(form, blast, tuple(it for it in self.targets if it.name not in hit))


def attack_reach(form: AttackForm, position: Position, figure: Figure) -> int | None:
    """How far an attack carries. None if the board gives the figure no range."""
    if form.is_close:
        return max(1, figure.giant_reach_value)
    return (
        pulse_radius(position, figure)
        if form is AttackForm.PULSE_WAVE
        else range_of(position, figure)
    )
