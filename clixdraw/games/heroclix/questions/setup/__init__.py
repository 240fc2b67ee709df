"""`setup`: do the forces fit their starting areas?"""

from collections.abc import Collection, Iterator
from typing import Annotated

from pydantic import Field

from clixdraw import limits
from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.setup.picture import illustrate_setup
from clixdraw.games.heroclix.questions.setup.words import word_setup
from clixdraw.games.heroclix.rules.setup.areas import Hand, known_areas
from clixdraw.games.heroclix.rules.setup.forces import Fit, SetupFinding, after_setup, rule_setup
from clixdraw.games.question import Ask, Fact, Question
from clixdraw.parsing import fields
from clixdraw.parsing.fields import Flag, Team
from clixdraw.wording import quoted, suggestion


class Setup(Question):
    """Do the forces fit their starting areas, and how do those grow?"""

    first: Team | None = Field(
        None, description="The first player. The default is first in starts."
    )
    side: Annotated[Hand, fields.word("a side", Hand)] = Field(
        Hand.RIGHT, description="Where columns go first, as seen from each player's seat."
    )
    step: Annotated[int, fields.whole(0, 2 * limits.MAP_SIDE)] | None = Field(
        None, description="Stop after this many additions."
    )
    show_objects: Flag | None = Field(
        None, description="Whether to shade where special objects may go. By default, if in view."
    )

    def uses_unplaced_figures(self) -> bool:
        return True

    def faults(self, position: Position) -> Iterator[KeyFault]:
        figures = [figure for figure in position.figures if not figure.is_bystander]
        teams = list(dict.fromkeys(figure.team for figure in figures))
        starts = known_areas(position)
        example = 'as in "starts": {"blue": "C23:N24"}'
        if not starts and (not position.edition.starting_edge or position.map.surface.rows < 2):
            yield KeyFault(f"setup needs starting areas. Give them in the map, {example}", "ask")
            return
        if not starts and len({*teams, self.first} - {None}) > 2:
            yield KeyFault(
                f"only two teams have a starting edge. Give the map areas, {example}", "ask"
            )
        for team in teams:
            yield from _team_faults(team, figures, starts)
        known = list(starts) or teams
        if self.first is not None and known and self.first not in known:
            yield KeyFault(
                f"{quoted(self.first)} is no team here. {suggestion(self.first, known)}", "first"
            )

    def rule(self, position: Position) -> SetupFinding:
        return rule_setup(
            position,
            first=self.first,
            side=self.side,
            stop_after=self.step,
            shows_objects=self.show_objects,
        )


def _team_faults(team: str, figures: list[Figure], starts: Collection[str]) -> Iterator[KeyFault]:
    if starts and team not in starts:
        hint = suggestion(team, starts)
        yield KeyFault(f'team {quoted(team)} has no area in "starts". {hint}', "ask")
    big = [figure for figure in figures if figure.team == team and figure.is_big]
    if len(big) > limits.BIG_BASES:
        message = f"team {quoted(team)} has {len(big)} big bases; the limit is {limits.BIG_BASES}"
        yield KeyFault(message, "ask")


ASK = Ask(
    keys=Setup,
    verdicts=tuple(map(str, Fit)),
    facts={
        **dict.fromkeys(("columns", "rows"), Fact.VALUE),
        **dict.fromkeys(("areas", "placed"), Fact.PLACES_BY_NAME),
        **dict.fromkeys(("knocked_out", "waiting"), Fact.NAMES),
        "special_objects": Fact.PLACES,
    },
    rule=Setup.rule,
    word=word_setup,
    illustrate=illustrate_setup,
    after=after_setup,
)
