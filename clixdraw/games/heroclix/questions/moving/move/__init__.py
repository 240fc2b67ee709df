"""`move`: is this move legal?"""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.moving.common import Moving
from clixdraw.games.heroclix.questions.moving.move.picture import illustrate_move
from clixdraw.games.heroclix.questions.moving.move.words import word_move
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding, Orders
from clixdraw.games.heroclix.rules.moving.move import after_move, rule_move
from clixdraw.games.question import LEGALITY, Ask, Fact
from clixdraw.games.squares.bases import Block, OneSquare, whole_base_faults
from clixdraw.games.squares.paths import path_faults
from clixdraw.parsing import fields
from clixdraw.parsing.fields import CellPath
from clixdraw.parsing.model import no_key
from clixdraw.record import replace
from clixdraw.wording import listed


class Move(Moving):
    """Is this move legal?"""

    to: Block | None = Field(None, description="Every square that the base ends on.")
    path: CellPath | None = Field(None, description="The way that the chosen square goes.")
    pick_up: OneSquare | None = Field(
        None, description="The square of what it picks up on the way."
    )
    put_down: OneSquare | None = Field(None, description="Where it puts down what it holds.")

    smash: Annotated[frozenset[Any], fields.UNREAD] = no_key(frozenset())
    """What to destroy at a closed corner, for a move that a threat has planned."""

    @property
    def says_where(self) -> bool:
        return self.to is not None or self.path is not None

    @property
    def orders(self) -> Orders:
        return Orders(self.set_down, pick_up=self.pick_up, put_down=self.put_down, smash=self.smash)

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        if position.figure(self.figure).at:
            yield from self.way_faults(position)

    def way_faults(self, position: Position) -> Iterator[KeyFault]:
        yield from path_faults(position.figure(self.figure), self.path, self.to)
        yield from self.set_down_faults(position)

    def set_down_faults(self, position: Position) -> Iterator[KeyFault]:
        for name, at in self.set_down.items():
            for fault in whole_base_faults(name, position.figure(name).sides, at):
                yield replace(fault, key="carry")
        unnamed = [name for name in self.carry or () if name not in self.set_down]
        if self.set_down and unnamed:
            message = f"no square is given for {listed(unnamed, most=3)}"
            yield KeyFault(f"{message}. Give one to every rider, or to none", "carry")

    def rule_move(self, position: Position) -> MoveFinding:
        return rule_move(self.mover(position), self.to, self.path, self.orders)


FACTS = {
    **dict.fromkeys(("to", "hallway", "stop", "destroyed"), Fact.PLACES),
    **dict.fromkeys(("steps", "speed", "farthest", "break_away", "disputed"), Fact.VALUE),
    "path": Fact.PATH,
    "roll": Fact.VALUE,
    "carried": Fact.PLACES_BY_NAME,
    "left_behind": Fact.NAMES,
}

ASK = Ask(
    keys=Move,
    verdicts=LEGALITY,
    facts=FACTS,
    rule=Move.rule_move,
    word=word_move,
    illustrate=illustrate_move,
    after=after_move,
)
