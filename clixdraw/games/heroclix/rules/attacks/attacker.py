"""The rules of attack.py as quick tests, for searches that try very many squares."""

from functools import cached_property

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.attack import (
    battle_fury_breaches,
    bystander_breaches,
    giant_reach_shooter,
    means_across,
)
from clixdraw.games.heroclix.rules.lines.adjacency import adjacent_squares, are_adjacent, contact
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.line_of_fire import Base, Shooter, attack_targeting
from clixdraw.games.heroclix.rules.lines.trace import Targeting
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import distance


class Attacker:
    """Whether a figure could attack if it stood elsewhere. No evidence is kept.

    `base` is the squares that it is tried on. The target may be tried anywhere too, or be one that
    is not in the position. All other figures stay where they are. Immune and Safeguard are left
    to the caller, since they do not depend on where the attacker stands.
    """

    def __init__(self, position: Position, figure: Figure) -> None:
        self.position, self.figure = position, figure
        self._shooter = Shooter(position, figure, attack_targeting(figure))
        self._reacher = giant_reach_shooter(position, figure)
        self._reach = figure.giant_reach_value
        self._never_shoots = bool(battle_fury_breaches(figure))
        self.shoots_when_adjacent = Targeting.ADJACENT in self._shooter.ignoring

    def can_strike(self, base: Base, aim: Aim) -> bool:
        """Whether `close_attack` would allow it."""
        position, figure = self.position, self.figure
        if bystander_breaches(figure, aim.figure):
            return False
        for a in base:
            for b in aim.squares:
                if distance(a, b) == 1 and means_across(position, figure, contact(position, a, b)):
                    return True
        return self._reach > 0 and self._reacher.sees(aim, self._reach, base)

    def can_shoot(self, base: Base, aim: Aim, within: int | None) -> bool:
        """Whether `range_attack` would allow it."""
        return not self._never_shoots and self.can_throw(base, aim, within)

    def can_throw(self, base: Base, aim: Aim, within: int | None) -> bool:
        """The same, but that Battle Fury does not forbid it."""
        if not self.can_aim(base, aim, within):
            return False
        return self.shoots_when_adjacent or not self.is_engaged(base, aim)

    def can_aim(self, base: Base, aim: Aim, within: int | None) -> bool:
        """The same again, but that an adjacent opponent does not forbid it either."""
        target = aim.figure
        if bystander_breaches(self.figure, target) or (target and target.hostage):
            return False
        return self._shooter.sees(aim, within, base)

    def is_engaged(self, base: Base, aim: Aim) -> bool:
        """Whether it would be adjacent to the target, or to any other opponent."""
        target = aim.figure
        for square in base:
            for name in self._opponents_beside.get(square, ()):
                if target is None or name != target.name:
                    return True
        if target is None or not target.opposes(self.figure):
            return False
        return are_adjacent(self.position, base, aim.squares)

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        """The unsure rules that its lines so far have touched."""
        return self._shooter.doubts + self._reacher.doubts

    @cached_property
    def _opponents_beside(self) -> dict[Cell, list[str]]:
        beside: dict[Cell, list[str]] = {}
        for other in self.position.placed:
            if other.opposes(self.figure):
                for square in adjacent_squares(self.position, other):
                    beside.setdefault(square, []).append(other.name)
        return beside
