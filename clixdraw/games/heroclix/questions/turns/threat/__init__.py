"""`threat`: where could this figure, or this team, attack this turn?"""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.turns.threat.picture import illustrate
from clixdraw.games.heroclix.questions.turns.threat.words import needs_speed, word
from clixdraw.games.heroclix.rules.turns.threat.means import Help
from clixdraw.games.heroclix.rules.turns.threat.search import ThreatFinding, rule_threat
from clixdraw.games.question import Ask, Fact, Question, unplaced
from clixdraw.geometry.cells import Cell
from clixdraw.parsing import fields
from clixdraw.parsing.fields import FigureName, Target, Team
from clixdraw.parsing.model import Scope
from clixdraw.record import replace
from clixdraw.wording import quoted, suggestion


def _read_help(value: Any, scope: Scope) -> str | bool:
    if fields.is_flag(value) and not fields.is_figure(value, scope):
        return fields.read_flag(value)
    return fields.read_figure(value, scope)


_Help = Annotated[
    str | bool, fields.Reads(_read_help, {"type": ["string", "boolean"]}, takes=("figure",))
]


class Threat(Question):
    """Where could it attack this turn, and where is it safe to stand?"""

    figure: FigureName | None = Field(None, description="The attacker.")
    team: Team | None = Field(None, description="In place of figure: every figure of this team.")
    stand_in: FigureName | None = Field(
        None, alias="for", description="The opponent to try on each square, not a standard one."
    )
    help: _Help | None = Field(
        None,
        description="A friend who may use Telekinesis first. true is every friend, and false none.",
    )
    target: Target | None = Field(
        None, description="An opponent or a free square: can it be attacked, and how?"
    )

    def faults(self, position: Position) -> Iterator[KeyFault]:
        faults = list(self._attacker_faults(position))
        yield from faults or self._other_faults(position, self._attackers(position)[0])

    def rule(self, position: Position) -> ThreatFinding:
        return rule_threat(
            position,
            [attacker.name for attacker in self._attackers(position)],
            team=self.team,
            choose_help=self._help,
            stand_in=self.stand_in,
            target=self._target(position),
        )

    def _help(self, position: Position) -> Help:
        """A team helps itself unasked. A friend that is named need not list its Telekinesis."""
        team = self._attackers(position)[0].team
        friends = [it for it in position.placed if it.team == team and not it.is_bystander]
        named = [position.figure(self.help)] if isinstance(self.help, str) else []
        is_whole_team = self.help is True or (self.team is not None and self.help is not False)
        help = Help.listed_by(friends if is_whole_team else named)
        unlisted = (
            it
            for it in named
            if it not in help.lifters and not it.outwitted_of(Ability.TELEKINESIS)
        )
        return replace(help, lifters=(*help.lifters, *unlisted))

    def _attackers(self, position: Position) -> list[Figure]:
        if self.figure:
            return [position.figure(self.figure)]
        return [it for it in position.placed if it.team == self.team and not it.is_bystander]

    def _target(self, position: Position) -> str | Cell | None:
        if self.target is None:
            return None
        return position.name_at(self.target) or self.target.places[0]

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
            elif figure.speed is None and needs_speed(position, figure):
                message = f"how far {figure.name} threatens depends on its speed"
                yield KeyFault(f'{message}. Give it a "speed"', key)

    def _other_faults(self, position: Position, attacker: Figure) -> Iterator[KeyFault]:
        if isinstance(self.help, str):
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
        target = self._target(position)
        if isinstance(target, str):
            faults = unplaced(position, target=target)
            yield from faults or _opponent_faults(position.figure(target), attacker, "target")
        elif target in position.map.blocking:
            yield KeyFault(f"no figure can stand on {target}. Name a free square", "target")


def _opponent_faults(figure: Figure, attacker: Figure, key: str) -> Iterator[KeyFault]:
    if not figure.opposes(attacker):
        yield KeyFault(f"{figure.name} is no opponent of {attacker.name}. Name one", key)


ASK = Ask(
    keys=Threat,
    verdicts=("yes", "no"),
    facts={
        **dict.fromkeys(("squares", "safe", "close", "needs_roll"), Fact.PLACES),
        **dict.fromkeys(("figures", "not_counted"), Fact.NAMES),
        "by_figure": Fact.PLACES_BY_NAME,
    },
    rule=Threat.rule,
    word=word,
    illustrate=illustrate,
)
