"""`formation`: who may act together, and their move or attack."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from clixdraw import limits
from clixdraw.games.base import KeyFault
from clixdraw.games.mageknight.editions import Kind
from clixdraw.games.mageknight.figures import Spot, Touching
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.questions.attack import ROLL_FACTS
from clixdraw.games.mageknight.questions.common.keys import (
    KIND_SYNONYMS,
    name_faults,
    target_faults,
    target_figure,
)
from clixdraw.games.mageknight.questions.formation.picture import illustrate
from clixdraw.games.mageknight.questions.formation.words import word
from clixdraw.games.mageknight.rules.formation import FormationFinding, judge_formation
from clixdraw.games.question import LEGALITY, Ask, Fact, Question, unplaced
from clixdraw.parsing import fields
from clixdraw.parsing.fields import FigureName, Flag, Target
from clixdraw.wording import fold

_KIND = fields.word("a kind of formation", map(str, Kind), {**KIND_SYNONYMS, "move": "movement"})


class Formation(Question):
    """May these figures act as one formation, and to what effect?"""

    synonyms: ClassVar = {"primary_attacker": "primary"}

    kind: Annotated[str, _KIND] = Field(
        description="A movement, ranged combat or close combat formation."
    )
    members: Annotated[tuple[FigureName, ...], fields.WORD_LIST] = Field(
        description="The figures in it. If some must be left out, the earliest listed stay."
    )
    primary: FigureName | None = Field(
        None, description="The primary attacker. The default is the first member."
    )
    target: Target | None = Field(None, description="The figure that a combat formation attacks.")
    to: Annotated[dict[FigureName, Spot], fields.keyed(fold)] = Field(
        {}, description="Where each member ends, in the order that they move."
    )
    limits: Flag = Field(True, description="false allows a formation of any size.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from self._member_faults(position)
        if self.kind == Kind.MOVEMENT:
            yield from self._movement_faults(position)
        else:
            yield from self._combat_faults(position)

    def _member_faults(self, position: Position) -> Iterator[KeyFault]:
        members = self.members
        if not 1 <= len(members) <= limits.FORMATION_MEMBERS:
            message = (
                f"a formation may list from 1 to {limits.FORMATION_MEMBERS} members, "
                f"not {len(members)}"
            )
            yield KeyFault(message, "members")
        for name in dict.fromkeys(members):
            yield from unplaced(position, members=name)
            if members.count(name) > 1:
                yield KeyFault(f"{name} is listed twice. Keep one", "members")
        if self.primary and self.primary not in members:
            yield _not_a_member(self.primary, "primary")
        yield from (_not_a_member(name, "to") for name in self.to if name not in members)

    def _movement_faults(self, position: Position) -> Iterator[KeyFault]:
        if self.target:
            yield KeyFault('a movement formation has no "target". Take it out', "target")
        for name, spot in self.to.items():
            if isinstance(spot, Touching):
                yield from name_faults(spot.name, name, "to", position)

    def _combat_faults(self, position: Position) -> Iterator[KeyFault]:
        if self.to:
            yield KeyFault('only a movement formation has a "to". Take it out', "to")
        if self.target:
            yield from target_faults(self.target, self.members, position)
        elif self.kind == Kind.CLOSE:
            yield KeyFault('a close combat formation needs a "target". Add one')

    def rule(self, position: Position) -> FormationFinding:
        return judge_formation(
            position,
            Kind(self.kind),
            [position.figure(name) for name in self.members],
            primary=position.figure(self.primary or self.members[0]),
            target=target_figure(self.target, position) if self.target else None,
            ends=self.to,
            is_any_size=not self.limits,
        )


def _not_a_member(name: str, key: str) -> KeyFault:
    return KeyFault(f'{name} is not among the "members". Add it there', key)


ASK = Ask(
    keys=Formation,
    verdicts=LEGALITY,
    facts={
        "excluded": Fact.NAMES,
        **ROLL_FACTS,
        **dict.fromkeys(("to", "lengths", "speeds"), Fact.VALUE),
    },
    measures=("to", "lengths", "speeds"),
    rule=Formation.rule,
    word=word,
    illustrate=illustrate,
    after=FormationFinding.after,
)
