"""`adjacent`, `line` and `attack`: the questions that one figure asks about another."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from clixdraw.games.heroscape.figures import Figure, Position
from clixdraw.games.heroscape.questions import Adjacent, Aimed, Attack, Line
from clixdraw.games.heroscape.rules import dice
from clixdraw.games.heroscape.rules.contact import Contact, contact, engaged_with
from clixdraw.games.heroscape.rules.sight import Sighting, sight
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.search import cheapest

IVOR_BONUS, IVOR_LEAST_RANGE = 4, 4


@dataclass(frozen=True)
class Aim:
    """One figure and its target."""

    position: Position
    figure: Figure
    target: Figure
    hexes: tuple[Cell, ...]
    """The target's hexes, or the one of them that the question named."""
    is_imagined: bool
    """Whether the target is a bare space, with a figure of the asker's Height imagined on it."""

    @cached_property
    def contact(self) -> Contact:
        return contact(self.position, self.figure, self.target)

    @property
    def is_adjacent(self) -> bool:
        return not self.contact.apart

    @property
    def is_engaged(self) -> bool:
        return self.is_adjacent and self.figure.team != self.target.team

    @cached_property
    def count(self) -> list[Cell] | None:
        """The hexes that range is counted along, round any gap (HS-RNG-1 to HS-RNG-3)."""
        map, goal = self.position.map, hex.centre(self.hexes[0])

        def onward(cell: Cell, cost: tuple[int, float]) -> Iterator[tuple[Cell, tuple[int, float]]]:
            for other in filter(map.is_built, hex.neighbours(cell)):
                yield other, (cost[0] + 1, round(cost[1] + math.dist(hex.centre(other), goal), 6))

        starts = [(hex.hex_of(place), (0, 0.0)) for place in self.figure.places]
        return next((way.path for way in cheapest(starts, onward) if way.state in self.hexes), None)

    @property
    def range(self) -> int | None:
        return None if self.count is None else max(1, len(self.count) - 1)

    @property
    def straight_range(self) -> int:
        return min(hex.distance(a, b) for a in self.figure.places for b in self.hexes)


@dataclass(frozen=True)
class LineFinding:
    aim: Aim
    sighting: Sighting
    judged: bool | None
    """What the author saw on the table, which outranks the model."""

    @property
    def verdict(self) -> str:
        if self.judged is None:
            return self.sighting.verdict
        return "clear" if self.judged else "blocked"


@dataclass(frozen=True)
class AttackFinding:
    question: Attack
    aim: Aim
    line: LineFinding | None
    """None against an adjacent figure, which needs no sight (HS-LOS-3)."""
    ivor: int
    engaged_with: tuple[Figure, ...]
    attack: dice.Pool
    defense: dice.Pool

    @property
    def reach(self) -> int | None:
        printed = self.aim.figure.range
        return None if printed is None else printed + self.ivor

    @cached_property
    def breaches(self) -> list[str]:
        aim, reach = self.aim, self.reach
        broken = {
            "engaged": bool(self.engaged_with) and not aim.is_engaged,  # HS-ENG-7
            "out-of-range": aim.range is None
            or (reach is not None and (1 if aim.is_adjacent else aim.range) > reach),
            "not-adjacent": reach == 1 and not aim.is_adjacent,  # HS-RNG-4
            "no-line": self.line is not None and self.line.verdict == "blocked",
        }
        return [code for code, is_broken in broken.items() if is_broken]

    @cached_property
    def odds(self) -> list[Fraction] | None:
        attack, defense = self.attack.dice, self.defense.dice
        return None if attack is None or defense is None else dice.odds(attack, defense)

    @property
    def wounds(self) -> int | None:
        skulls, shields = self.question.skulls, self.question.shields
        return None if skulls is None or shields is None else max(0, skulls - shields)

    @property
    def life_left(self) -> int | None:
        target = self.aim.target
        return None if target.life is None else max(1, target.life - target.tokens)

    @property
    def destroys(self) -> bool:
        return self.life_left is not None and (self.wounds or 0) >= self.life_left


def _aim(question: Aimed, position: Position) -> Aim:
    figure, named = position.figure(question.figure), question.target.places
    if target := question.aimed_at(position):
        hexes = tuple(map(hex.hex_of, named or target.places))
        return Aim(position, figure, target, hexes, is_imagined=False)
    space = position.map.spaces(named[0])[0]
    imagined = Figure.model_construct(
        name=position.map.name(space), team=figure.team, at=(space,), height=figure.height
    )
    return Aim(position, figure, imagined, (space.hex,), is_imagined=True)


def rule_adjacent(question: Adjacent, position: Position) -> Aim:
    return _aim(question, position)


def rule_line(question: Line, position: Position) -> LineFinding:
    aim = _aim(question, position)
    return LineFinding(aim, sight(position, aim.figure, aim.target), question.sight)


def rule_attack(question: Attack, position: Position) -> AttackFinding:
    aim = _aim(question, position)
    figure = aim.figure
    has_ivor = (figure.range or 0) >= IVOR_LEAST_RANGE and not question.special
    return AttackFinding(
        question,
        aim,
        None if aim.is_adjacent else rule_line(question, position),
        IVOR_BONUS * has_ivor * len(position.holders("ivor", figure.team)),
        tuple(engaged_with(position, figure)),
        *dice.pools(position, figure, aim.target, is_special=question.special),
    )


def after_attack(finding: AttackFinding) -> Position:
    position, target = finding.aim.position, finding.aim.target
    if finding.breaches or not finding.wounds:
        return position
    if finding.destroys:
        return position.without(target.name)
    return position.with_figures(target.but(tokens=target.tokens + finding.wounds))
