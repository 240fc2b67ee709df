"""Whether one figure may attack another, with how many dice, and to what effect."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.powers import Power
from clixdraw.games.heroscape.rules import dice
from clixdraw.games.heroscape.rules.aim import Aim, LineFinding, line
from clixdraw.games.heroscape.rules.contact import engaged_with
from clixdraw.games.heroscape.rules.dice import Bonus
from clixdraw.games.heroscape.rules.sight import Grade
from clixdraw.games.reasons import Reason
from clixdraw.record import Record, replace

IVOR_BONUS, IVOR_LEAST_RANGE = 4, 4
REACH_LEVELS = 3


class Roll(Record):
    skulls: int
    shields: int


class AttackFinding(Record):
    aim: Aim
    is_special: bool
    roll: Roll | None
    line: LineFinding | None
    """None against an adjacent figure, which needs no sight (HS-LOS-3)."""
    ivor: int
    engaged_with: tuple[Figure, ...]
    attack: dice.Pool
    defense: dice.Pool

    @property
    def longest(self) -> int | None:
        """The attacker's Range against this target."""
        printed = self.aim.figure.range
        if printed is None:
            return None
        return printed + self.ivor + (1 if self.uses_reach else 0)

    @property
    def has_reach(self) -> bool:
        """Whether Reach could add anything: it serves only within 2 spaces (HS-POW-10)."""
        figure = self.aim.figure
        is_enemy = figure.team != self.aim.target.team
        return figure.has(Power.REACH) and figure.range == 1 and is_enemy and not self.is_special

    @property
    def reach_levels(self) -> range:
        level = self.aim.position.level(self.aim.figure)
        return range(level - REACH_LEVELS, level + self.aim.figure.card_height + REACH_LEVELS + 1)

    @property
    def uses_reach(self) -> bool:
        aim = self.aim
        if not self.has_reach or aim.is_adjacent or aim.range not in (1, 2):
            return False
        return aim.position.level(aim.target) in self.reach_levels

    @property
    def is_likely(self) -> bool:
        """Whether it is legal, and not probably blocked."""
        if self.line and self.is_unsure:
            return self.line.sighting.is_likely
        return not self.breaches

    @property
    def is_unsure(self) -> bool:
        """Whether it is legal only if the miniatures give a line of sight."""
        return not self.breaches and self.line is not None and self.line.grade is Grade.UNSURE

    @property
    def is_in_range(self) -> bool:
        if self.aim.range is None:
            return False
        spaces = 1 if self.aim.is_adjacent else self.aim.range
        return self.longest is None or spaces <= self.longest

    @cached_property
    def breaches(self) -> list[Reason]:
        found = []
        if self.engaged_with and not self.aim.is_engaged:
            found.append(Reason.ENGAGED)  # HS-ENG-7
        if not self.is_in_range:
            found.append(Reason.OUT_OF_RANGE)
        if self.longest == 1 and not self.aim.is_adjacent:
            found.append(Reason.NOT_ADJACENT)  # HS-RNG-4
        if self.line and self.line.grade is Grade.BLOCKED:
            found.append(Reason.NO_LINE)
        return found

    @property
    def turns_on_sight(self) -> bool:
        """Whether nothing but the line of sight could forbid the attack."""
        return self.breaches in ([], [Reason.NO_LINE])

    @cached_property
    def odds(self) -> list[Fraction] | None:
        attack, defense = self.attack.dice, self.defense.dice
        return None if attack is None or defense is None else dice.odds(attack, defense)

    @property
    def wounds(self) -> int | None:
        return None if self.roll is None else max(0, self.roll.skulls - self.roll.shields)

    @property
    def life_left(self) -> int | None:
        target = self.aim.target
        return None if target.life is None else max(1, target.life - target.tokens)

    @property
    def destroys(self) -> bool:
        return self.life_left is not None and (self.wounds or 0) >= self.life_left


def attack(
    aim: Aim, *, is_special: bool = False, judged: bool | None = None, roll: Roll | None = None
) -> AttackFinding:
    position, figure = aim.position, aim.figure
    return AttackFinding(
        aim=aim,
        is_special=is_special,
        roll=roll,
        line=None if aim.is_adjacent else line(aim, judged),
        ivor=0 if is_special else ivor_bonus(position, figure),
        engaged_with=tuple(engaged_with(position, figure)),
        attack=dice.attack_pool(position, figure, aim.target, is_special=is_special),
        defense=dice.defense_pool(position, figure, aim.target, is_special=is_special),
    )


def ivor_bonus(position: Position, figure: Figure) -> int:
    """What the glyph adds to a figure's Range (HS-GLY-2)."""
    if (figure.range or 0) < IVOR_LEAST_RANGE:
        return 0
    return IVOR_BONUS * len(position.holders("ivor", figure.team))


def attack_doubts(finding: AttackFinding) -> Iterator[Doubt]:
    yield from finding.aim.doubts
    if finding.uses_reach and finding.line and finding.line.grade is not Grade.CLEAR:
        yield Doubt.REACH
    if not finding.breaches:
        yield from _range_doubts(finding)
        yield from _dice_doubts(finding)


def _range_doubts(finding: AttackFinding) -> Iterator[Doubt]:
    aim, longest = finding.aim, finding.longest
    if longest is None or aim.is_adjacent:
        return
    if (aim.range or 0) > longest - finding.ivor:
        yield Doubt.GLYPH
    if aim.target.is_double and aim.range == longest:
        ends = [replace(aim, hexes=(cell,)) for cell in aim.target.hexes]
        if any(end.range != longest for end in ends):
            yield Doubt.FAR_END


def _dice_doubts(finding: AttackFinding) -> Iterator[Doubt]:
    aim, position = finding.aim, finding.aim.position
    bonuses = {*finding.attack.bonuses, *finding.defense.bonuses}
    if dice.is_in_shadow(position, aim.target):
        yield Doubt.SHADOW if Bonus.SHADOW in bonuses else Doubt.HUGE_SHADOW
    if Bonus.JUNGLE in bonuses:
        yield Doubt.JUNGLE
    if bonuses & {Bonus.ASTRID, Bonus.GERDA}:
        yield Doubt.GLYPH
    if finding.is_special and finding.defense.bonuses:
        yield Doubt.SPECIAL
    levels_apart = abs(position.level(aim.figure) - position.level(aim.target))
    if position.edition.counts_from_head and levels_apart >= dice.GREAT_HEIGHT:
        yield Doubt.GREAT_HEIGHT


def after_attack(finding: AttackFinding) -> Position:
    position, target = finding.aim.position, finding.aim.target
    if finding.breaches or not finding.wounds:
        return position
    if finding.destroys:
        return position.without(target.name)
    return position.with_figures(target.but(tokens=target.tokens + finding.wounds))
