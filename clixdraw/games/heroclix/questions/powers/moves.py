"""The powers that are a move and no more: asked as `move` is or, with no end given, as `reach`."""

from collections.abc import Iterator

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.questions.moving import move, reach
from clixdraw.games.heroclix.questions.moving.common import keys_for
from clixdraw.games.heroclix.questions.moving.move.picture import illustrate_move
from clixdraw.games.heroclix.questions.moving.move.words import word_move
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding
from clixdraw.games.heroclix.rules.moving.move import after_move
from clixdraw.games.heroclix.rules.moving.reach import ReachFinding, rule_reach
from clixdraw.games.question import LEGALITY, AnyAsk, Ask, Illustration
from clixdraw.ruling import Ruling

Finding = MoveFinding | ReachFinding


class MovePower(move.Move):
    def way_faults(self, position: Position) -> Iterator[KeyFault]:
        if self.says_where:
            yield from super().way_faults(position)
            return
        yield from self.reach_faults(position)
        if self.pick_up or self.put_down:
            key = "pick_up" if self.pick_up else "put_down"
            yield KeyFault(f'"{key}" is done in the course of one move. Add "to" or "path"', key)

    def rule(self, position: Position) -> Finding:
        return self.rule_move(position) if self.says_where else rule_reach(self.mover(position))


def word(finding: Finding) -> Ruling:
    return word_move(finding) if isinstance(finding, MoveFinding) else reach.word_reach(finding)


def illustrate(finding: Finding) -> Illustration:
    if isinstance(finding, MoveFinding):
        return illustrate_move(finding)
    return reach.illustrate_reach(finding)


def after(finding: Finding) -> Position:
    return after_move(finding) if isinstance(finding, MoveFinding) else finding.mover.position


def ask_for(power: Power) -> AnyAsk:
    question = f"Is this move by {power.spoken} legal, or where can one end?"
    return Ask(
        keys=keys_for(power, question, MovePower),
        verdicts=LEGALITY,
        facts={**move.ASK.facts, **reach.ASK.facts},
        rule=MovePower.rule,
        word=word,
        illustrate=illustrate,
        after=after,
    )
