"""`use`: may this figure use a power of its own like that?

It is asked as the standard power of the same shape would be: a move, a placing, or either with an
attack.
"""

from collections.abc import Iterator
from typing import Self

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.questions.common.keys import Targets
from clixdraw.games.heroclix.questions.moving import place, reach
from clixdraw.games.heroclix.questions.powers import moves, speed_attacks
from clixdraw.games.heroclix.questions.powers.placed_attacks import (
    illustrate_placed_attack,
    word_placed_attack,
)
from clixdraw.games.heroclix.questions.powers.speed_attacks.keys import (
    WithEitherKind,
    WithSecondMove,
)
from clixdraw.games.heroclix.questions.powers.speed_attacks.picture import illustrate_speed_attack
from clixdraw.games.heroclix.questions.powers.speed_attacks.words import word_speed_attack
from clixdraw.games.heroclix.rules.moving.place import Conditions, PlacesFinding
from clixdraw.games.heroclix.rules.powers.placed_attacks import PlacedAttack, rule_placed_attack
from clixdraw.games.heroclix.rules.powers.speed_attacks import SpeedAttack
from clixdraw.games.question import LEGALITY, Ask, Fact, Illustration, unplaced
from clixdraw.games.squares.bases import whole_base_faults
from clixdraw.parsing.fields import Name
from clixdraw.ruling import Ruling
from clixdraw.wording import quoted, suggestion

Finding = moves.Finding | place.Finding | SpeedAttack | PlacedAttack
_OF_A_MOVE = ("path", "speed", "carry", "pick_up", "put_down")
_OF_AN_ATTACK = ("target", "kind", "away")


class Use(WithSecondMove, WithEitherKind):
    """May this figure use a power of its own like that?"""

    power: Name = Field(description="The name of one of the figure's own powers.")
    target: Targets = Field((), description="The opponent, or a list of them.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        figure = position.figure(self.figure)
        power = figure.power_named(self.power)
        if power is None:
            yield KeyFault(self._no_such_power(figure), "power")
        elif faults := [*unplaced(position, figure=self.figure), *self._key_faults(power)]:
            yield from faults
        elif power.attacks:
            yield from WithSecondMove.faults(self._with_power(power), position)
        elif power.moves:
            yield from self._as_a_move(power).faults(position)
        else:
            yield from whole_base_faults(figure.name, figure.sides, self.to)

    def _no_such_power(self, figure: Figure) -> str:
        message = f"{figure.name} has no power of its own named {quoted(self.power)}"
        if figure.powers:
            return f"{message}. {suggestion(self.power, (it.name for it in figure.powers))}"
        return f'{message}. Give it one under "powers", or ask a standard power by its name'

    def _key_faults(self, power: Power) -> Iterator[KeyFault]:
        """The keys that this power has no use for, or cannot do without."""
        for key in _OF_A_MOVE:
            is_idle = not power.moves and (key != "path" or power.places_itself)
            if is_idle and key in self.model_fields_set:
                yield KeyFault(f"{power.name} makes no move. Take this out", key)
        for key in _OF_AN_ATTACK:
            if key in self.model_fields_set and not power.attacks:
                yield KeyFault(f"{power.name} makes no attack. Take this out", key)
        if power.attacks and not self.target:
            yield KeyFault(f'{power.name} needs a "target". Name the opponent')

    def _with_power(self, power: Power) -> Self:
        return self.model_copy(update={"used": power})

    def _as_a_move(self, power: Power) -> moves.MovePower:
        keys = {name: getattr(self, name) for name in moves.MovePower.model_fields}
        return moves.MovePower.model_construct(None, **keys | {"used": power})

    def ruled(self, position: Position) -> Finding:
        figure = position.figure(self.figure)
        power = figure.power_named(self.power)
        assert power is not None
        if power.attacks and power.places_itself:
            planned = self._with_power(power).planned(position)
            return rule_placed_attack(position, figure, planned, self.to, self.away)
        if power.attacks:
            return self._with_power(power).rule(position)
        if power.moves:
            return self._as_a_move(power).rule(position)
        return place.rule_placing(position, figure, Conditions.of_power(figure, power), self.to)


def _word(finding: Finding) -> Ruling:
    if isinstance(finding, PlacedAttack):
        return word_placed_attack(finding)
    if isinstance(finding, SpeedAttack):
        return word_speed_attack(finding)
    return moves.word(finding) if isinstance(finding, moves.Finding) else place.ASK.word(finding)


def _illustrate(finding: Finding) -> Illustration:
    if isinstance(finding, PlacedAttack):
        return illustrate_placed_attack(finding)
    if isinstance(finding, SpeedAttack):
        return illustrate_speed_attack(finding)
    if isinstance(finding, moves.Finding):
        return moves.illustrate(finding)
    return place.ASK.illustrate(finding)


def _after(finding: Finding) -> Position:
    if isinstance(finding, moves.Finding):
        return moves.after(finding)
    return finding.position if isinstance(finding, PlacesFinding) else finding.after


ASK = Ask(
    keys=Use,
    verdicts=LEGALITY,
    facts={**place.ASK.facts, **speed_attacks.FACTS, **reach.ASK.facts, "left": Fact.VALUE},
    rule=Use.ruled,
    word=_word,
    illustrate=_illustrate,
    after=_after,
)
