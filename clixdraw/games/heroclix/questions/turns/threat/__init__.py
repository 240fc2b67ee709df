"""`threat`: where could this figure, or this team, attack this turn?"""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.keys import vacancy_faults
from clixdraw.games.heroclix.questions.turns.threat.picture import illustrate
from clixdraw.games.heroclix.questions.turns.threat.words import needs_speed, word
from clixdraw.games.heroclix.rules.turns.approaches import free_moves as free_moves
from clixdraw.games.heroclix.rules.turns.plans import attack_forms as attack_forms
from clixdraw.games.heroclix.rules.turns.plans import attack_powers as attack_powers
from clixdraw.games.heroclix.rules.turns.threat import ThreatFinding, rule_threat
from clixdraw.games.question import Ask, Fact, Question, unplaced
from clixdraw.games.squares.aims import Aim
from clixdraw.parsing.fields import FigureName, Target, Team
from clixdraw.wording import quoted, suggestion


class Threat(Question):
    """Where could it attack this turn, and where is it safe to stand?"""

    figure: FigureName | None = Field(None, description="The attacker.")
    team: Team | None = Field(None, description="In place of figure: every figure of this team.")
    stand_in: FigureName | None = Field(
        None, alias="for", description="The opponent to try on each square, not a standard one."
    )
    help: FigureName | None = Field(None, description="A friend who may use Telekinesis first.")
    target: Target | None = Field(None, description="An opponent: can it be attacked, and how?")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        faults = list(self._attacker_faults(position))
        yield from faults or self._other_faults(position, self._attackers(position)[0])

    def rule(self, position: Position) -> ThreatFinding:
        return rule_threat(
            position,
            self._attackers(position),
            team=self.team,
            helper=position.figure(self.help) if self.help else None,
            stand_in=position.figure(self.stand_in) if self.stand_in else None,
            target=self._target(position),
        )

    def _attackers(self, position: Position) -> list[Figure]:
        if self.figure:
            return [position.figure(self.figure)]
        return [it for it in position.placed if it.team == self.team and not it.is_bystander]

    def _target(self, position: Position) -> Figure | None:
        return Aim.of(self.target, position).figure if self.target else None

    def _attacker_faults(self, position: Position) -> Iterator[KeyFault]:
        if self.figure is None and self.team is None:
            yield KeyFault('a threat needs a "figure" or a "team". Add one', "ask")
            return
        if self.figure and self.team:
            yield KeyFault('a threat is by one "figure" or by a whole "team". Keep one', "team")
            return
        yield from unplaced(position, figure=self.figure)
        key, attackers = "figure" if self.figure else "team", self._attackers(position)
        if not attackers:
            teams = dict.fromkeys(it.team for it in position.placed if not it.is_bystander)
            hint = suggestion(str(self.team), teams)
            yield KeyFault(f"team {quoted(self.team)} has no figure on the map. {hint}", key)
        for figure in attackers:
            if figure.is_bystander:
                yield KeyFault(f"{figure.name} is a bystander, and never fights. Name another", key)
            elif figure.speed is None and needs_speed(figure):
                message = f"how far {figure.name} threatens depends on its speed"
                yield KeyFault(f'{message}. Give it a "speed"', key)

    def _other_faults(self, position: Position, attacker: Figure) -> Iterator[KeyFault]:
        if self.help:
            yield from unplaced(position, help=self.help)
            helper = position.figure(self.help)
            if self.help == self.figure:
                message = "Telekinesis would use up its action, so it cannot help itself"
                yield KeyFault(f"{message}. Name a friend", "help")
            elif helper.is_bystander or helper.opposes(attacker):
                yield KeyFault(f"{self.help} is no friend of {attacker.name}. Name one", "help")
        if self.stand_in:
            stand_in = position.figure(self.stand_in)
            yield from _opponent_faults(stand_in, attacker, "for")
            if stand_in.is_big:
                message = f"{stand_in.name} has a big base, which cannot be tried on each square"
                yield KeyFault(f'{message}. Name it as the "target"', "for")
        if self.target:
            yield from self._target_faults(position, attacker)

    def _target_faults(self, position: Position, attacker: Figure) -> Iterator[KeyFault]:
        assert self.target is not None
        faults = unplaced(position, target=self.target.figure)
        faults += vacancy_faults(position, [self.target])
        yield from faults
        if not faults and (target := self._target(position)):
            yield from _opponent_faults(target, attacker, "target")


def _opponent_faults(figure: Figure, attacker: Figure, key: str) -> Iterator[KeyFault]:
    if not figure.opposes(attacker):
        yield KeyFault(f"{figure.name} is no opponent of {attacker.name}. Name one", key)


ASK = Ask(
    keys=Threat,
    verdicts=("yes", "no"),
    facts={
        **dict.fromkeys(("squares", "safe", "close", "needs_roll"), Fact.PLACES),
        "figures": Fact.NAMES,
        "by_figure": Fact.PLACES_BY_NAME,
    },
    rule=Threat.rule,
    word=word,
    illustrate=illustrate,
)
