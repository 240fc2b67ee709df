"""`place`: may this figure or piece be placed there, or where may it be?"""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.placing import (
    Squares,
    fit_faults,
    noun_of,
    piece_faults,
    piece_named,
)
from clixdraw.games.heroclix.questions.moving.place.picture import (
    illustrate_place,
    illustrate_places,
)
from clixdraw.games.heroclix.questions.moving.place.words import word_place, word_places
from clixdraw.games.heroclix.rules.lines.aims import Aim, aim_at, imagined_on
from clixdraw.games.heroclix.rules.moving.lifting import Load, laid_on
from clixdraw.games.heroclix.rules.moving.place import (
    Conditions,
    PlaceFinding,
    Placer,
    PlacesFinding,
)
from clixdraw.games.heroclix.rules.setup.forces import teams_with_areas
from clixdraw.games.question import LEGALITY, Ask, Fact, Illustration, Question, unplaced
from clixdraw.geometry.cells import Cell
from clixdraw.parsing import fields
from clixdraw.parsing.fields import FigureName, FigureOrPlaces, Flag, Name, Target, Whole
from clixdraw.parsing.model import Scope
from clixdraw.ruling import Ruling
from clixdraw.wording import fold, quoted

Finding = PlaceFinding | PlacesFinding
_OPPONENTS = "opponents"


def _read_avoided(value: Any, scope: Scope) -> tuple[str, ...] | str:
    if fields.is_figure(value, scope):
        return (fields.read_figure(value, scope),)
    if isinstance(value, str) and fold(value) in (_OPPONENTS, "opponent", "enemies"):
        return _OPPONENTS
    return tuple(fields.read_figure(name, scope) for name in fields.as_words(value))


_Avoided = Annotated[
    tuple[str, ...] | str,
    fields.Reads(_read_avoided, fields.TEXTS, takes=("figures",), word=_OPPONENTS),
]


class Place(Question):
    """May this figure or piece be placed there, or where may it be?"""

    figure: FigureName | None = Field(None, description="The figure to place, or to generate.")
    piece: Name | None = Field(None, description="The piece to place, instead of a figure.")
    to: Squares | None = Field(
        None, description="Every square that it is put on. Without it, all are shown."
    )
    adjacent_to: FigureOrPlaces | None = Field(None, description="What it must be placed next to.")
    within: Whole | None = Field(None, description="How many squares away it may be placed.")
    line: Flag = Field(False, description="Whether it must be placed in line of fire.")
    of: Target | None = Field(
        None, description="Whom the count and the line start from. The default is the one placed."
    )
    away_from: _Avoided = Field(
        (), description="The figures that it may not be next to, or opponents."
    )
    replaces: FigureName | None = Field(None, description="The figure whose place it takes.")
    setup: Flag = Field(False, description="Whether the rules of setting up apply.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        if self.figure and self.piece:
            yield KeyFault('a question places one "figure" or one "piece". Keep one', "piece")
        elif not self.figure and not self.piece:
            yield KeyFault('"figure" is needed here, or else "piece". Add one')
        elif self.piece and position.map.piece(self.piece) is None:
            yield from piece_faults(position, self.piece, "piece")
        else:
            yield from fit_faults(self.load(position), self.to) if self.to else ()
            yield from self._source_faults(position)
        yield from self._figure_faults(position)

    def _source_faults(self, position: Position) -> Iterator[KeyFault]:
        is_measured = self.within is not None or self.line
        if self.of and not is_measured:
            message = '"of" says where a count or a line starts. Add "within" or "line"'
            yield KeyFault(f"{message}, or take it out", "of")
        elif is_measured and not (self.of or self.replaces):
            load = self.load(position)
            if isinstance(load, Piece) or load.at is None:
                message = f'nothing can be measured from {noun_of(load)}. Name a figure in "of"'
                yield KeyFault(message, "line" if self.within is None else "within")

    def _figure_faults(self, position: Position) -> Iterator[KeyFault]:
        yield from unplaced(
            position,
            adjacent_to=self.adjacent_to.figure if self.adjacent_to else None,
            of=self.of.figure if self.of else None,
            replaces=self.replaces,
        )
        for name in () if self.away_from == _OPPONENTS else self.away_from:
            yield from unplaced(position, away_from=name)
        if self.piece and (self.replaces or self.away_from == _OPPONENTS):
            key = "replaces" if self.replaces else "away_from"
            yield KeyFault("this is for a figure, and not a piece. Take it out", key)
        if self.figure and self.replaces == self.figure:
            yield KeyFault(f"{self.figure} cannot replace itself. Name another", "replaces")
        if self.setup and self.figure:
            team = position.figure(self.figure).team
            if team not in teams_with_areas(position):
                message = f"team {quoted(team)} has no starting area"
                yield KeyFault(f'{message}. Give it one in the map\'s "starts"', "setup")

    def load(self, position: Position) -> Load:
        if self.piece:
            return piece_named(position, self.piece)
        assert self.figure is not None
        return position.figure(self.figure)

    def rule(self, position: Position) -> Finding:
        conditions = Conditions(
            beside=self._beside(position),
            source=self._source(position),
            within=self.within,
            needs_line=self.line,
            away_from=self._avoided(position),
            replaces=position.figure(self.replaces) if self.replaces else None,
            is_setup=self.setup,
        )
        return rule_placing(position, self.load(position), conditions, self.to)

    def _beside(self, position: Position) -> Aim | None:
        if self.adjacent_to and self.adjacent_to.figure:
            return aim_at(position.figure(self.adjacent_to.figure))
        return Aim(None, self.adjacent_to.places) if self.adjacent_to else None

    def _source(self, position: Position) -> Figure | None:
        if self.of:
            return (
                position.figure(self.of.figure)
                if self.of.figure
                else imagined_on(self.of.places[0])
            )
        if self.figure is None or (self.within is None and not self.line):
            return None
        figure = position.figure(self.figure)
        return position.figure(self.replaces) if figure.at is None and self.replaces else figure

    def _avoided(self, position: Position) -> tuple[Figure, ...]:
        load = self.load(position)
        others = (it for it in position.placed if it.name not in (self.figure, self.replaces))
        if self.away_from == _OPPONENTS and isinstance(load, Figure):
            return tuple(other for other in others if other.opposes(load))
        return tuple(other for other in others if other.name in self.away_from)


def rule_placing(
    position: Position, load: Load, conditions: Conditions, to: Iterable[Cell] | None
) -> Finding:
    placer = Placer(position, load, conditions)
    return placer.everywhere() if to is None else placer.judge(laid_on(load, frozenset(to)))


def _word(finding: Finding) -> Ruling:
    return word_place(finding) if isinstance(finding, PlaceFinding) else word_places(finding)


def _illustrate(finding: Finding) -> Illustration:
    if isinstance(finding, PlaceFinding):
        return illustrate_place(finding)
    return illustrate_places(finding)


ASK = Ask(
    keys=Place,
    verdicts=LEGALITY,
    facts=dict.fromkeys(("to", "squares", "nearest"), Fact.PLACES),
    rule=Place.rule,
    word=_word,
    illustrate=_illustrate,
    after=lambda finding: finding.after if isinstance(finding, PlaceFinding) else finding.position,
)
