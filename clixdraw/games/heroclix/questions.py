"""The keys of each HeroClix question, and what makes one impossible to ask."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from clixdraw import limits
from clixdraw.games.base import Problem, Question, unplaced
from clixdraw.games.heroclix.figures import Position
from clixdraw.games.squares import Block, path_problems, whole_base_problems
from clixdraw.geometry.square import COMPASS
from clixdraw.reading import fields
from clixdraw.reading.fields import CellPath, FigureName, FigureOrPlaces, Flag, Target, Team, Whole
from clixdraw.wording import quoted, suggestion

_INITIALS = {"".join(part[0] for part in name.split("-")): name for name in COMPASS}
_ON_PAPER = {"up": "north", "down": "south", "left": "west", "right": "east"}
_CORNERS_ON_PAPER = {
    f"{a}-{b}": f"{_ON_PAPER[a]}-{_ON_PAPER[b]}" for a in ("up", "down") for b in ("left", "right")
}

Swing = Annotated[str, fields.word("a reading of the swing check", ("steps", "net", "none"))]
Heading = Annotated[
    str, fields.word("a direction", COMPASS, _INITIALS | _ON_PAPER | _CORNERS_ON_PAPER)
]


class AboutFigure(Question):
    figure: FigureName = Field(description="The figure that the question is about.")

    def problems(self, position: Position) -> Iterator[Problem]:
        yield from unplaced(position, figure=self.figure)


class Moving(AboutFigure):
    speed: Whole | None = Field(None, description="In place of its own, as for Charge or Sidestep.")
    swing: Swing = Field("steps", description="What the other squares are measured against.")


class Move(Moving):
    """Is this move legal?"""

    to: Block | None = Field(None, description="Every square that the base ends on.")
    path: CellPath | None = Field(None, description="The way that the chosen square goes.")

    def problems(self, position: Position) -> Iterator[Problem]:
        figure = position.figure(self.figure)
        yield from unplaced(position, figure=self.figure) or path_problems(
            figure, self.path, self.to
        )


class Reach(Moving):
    """Where can this figure end a move?"""

    def problems(self, position: Position) -> Iterator[Problem]:
        yield from super().problems(position)
        if self.speed is None and position.figure(self.figure).speed is None:
            yield Problem(f'reach needs a "speed". Give one to {self.figure}, or here', "figure")


class Hallways(Question):
    """Where can this base pass but not rest?"""

    figure: FigureName = Field(description="The figure whose base is meant.")


class Setup(Question):
    """Do the forces fit their starting areas, and how do those grow?"""

    first: Team | None = Field(
        None, description="The first player. The default is first in starts."
    )
    side: Annotated[str, fields.word("a side", ("right", "left"))] = Field(
        "right", description="Where columns go first, as seen from each player's seat."
    )
    step: Annotated[int, fields.whole(0, 2 * limits.MAP_SIDE)] | None = Field(
        None, description="Stop after this many additions."
    )
    show_objects: Flag = Field(True, description="Whether to shade where special objects may go.")

    def problems(self, position: Position) -> Iterator[Problem]:
        figures = [figure for figure in position.figures if not figure.is_bystander]
        teams, starts = list(dict.fromkeys(figure.team for figure in figures)), position.map.starts
        example = 'as in "starts": {"blue": "C23:N24"}'
        if not starts and (not position.edition.starting_edge or position.map.surface.rows < 2):
            yield Problem(f"setup needs starting areas. Give them in the map, {example}", "ask")
            return
        if not starts and len({*teams, self.first} - {None}) > 2:
            yield Problem(
                f"only two teams have a starting edge. Give the map areas, {example}", "ask"
            )
        for team in teams:
            if starts and team not in starts:
                hint = suggestion(team, starts)
                yield Problem(f'team {quoted(team)} has no area in "starts". {hint}', "ask")
            big = sum(figure.is_big for figure in figures if figure.team == team)
            if big > limits.BIG_BASES:
                message = (
                    f"team {quoted(team)} has {big} big bases; the limit is {limits.BIG_BASES}"
                )
                yield Problem(message, "ask")
        known = list(starts) or teams
        if self.first is not None and known and self.first not in known:
            yield Problem(
                f"{quoted(self.first)} is no team here. {suggestion(self.first, known)}", "first"
            )


class Place(Question):
    """May this figure be placed there?"""

    figure: FigureName = Field(description="The figure to place.")
    to: Block = Field(description="Every square that the base is put on.")
    adjacent_to: FigureOrPlaces | None = Field(None, description="What it must be placed next to.")

    def problems(self, position: Position) -> Iterator[Problem]:
        yield from whole_base_problems(self.figure, position.figure(self.figure).sides, self.to)
        if self.adjacent_to:
            yield from unplaced(position, adjacent_to=self.adjacent_to.figure)


class Aimed(AboutFigure):
    target: Target = Field(
        description="A figure, or a square. One under a figure aims at it there."
    )

    def problems(self, position: Position) -> Iterator[Problem]:
        yield from unplaced(position, figure=self.figure, target=self.target.figure)


class Adjacent(Aimed):
    """Are these two adjacent?"""


class Line(Aimed):
    """Is there a line of fire?"""


class Sight(AboutFigure):
    """Which squares has this figure a line of fire to?"""


class AtAnother(Aimed):
    def problems(self, position: Position) -> Iterator[Problem]:
        yield from super().problems(position)
        own = position.figure(self.figure).at or ()
        if self.target.figure == self.figure or any(square in own for square in self.target.places):
            yield Problem(f"{self.figure} cannot be its own target. Name another", "target")


class Attack(AtAnother):
    """Is this attack allowed?"""

    kind: Annotated[
        str, fields.word("a kind of attack", ("close", "range"), {"ranged": "range"})
    ] = Field(description="close or range.")


class Knockback(AtAnother):
    """Where is the target knocked back to?"""

    squares: Whole | None = Field(None, description="How far. From 2021 the default is 3.")
    direction: Heading | None = Field(
        None, description="In place of straight away from the source."
    )

    def problems(self, position: Position) -> Iterator[Problem]:
        yield from super().problems(position)
        if any(square not in position.occupants for square in self.target.places):
            yield Problem(f"no figure is on {self.target.places[0]}. Name one", "target")
        if position.figure(self.figure).is_bystander:
            yield Problem(f"{self.figure} is a bystander, and never fights. Name another", "figure")
        if self.squares is None and position.edition.knockback is None:
            message = (
                f"under the {position.edition.label}, knock back goes as far as the damage taken. "
                'Give "squares"'
            )
            yield Problem(message, "ask")
