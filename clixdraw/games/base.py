"""What every game's maps, figures and positions have in common."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeVar

from pydantic import Field
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Art, Token
from clixdraw.games.doubts import Doubt
from clixdraw.geometry.surface import XY, Surface
from clixdraw.parsing.fields import Image, Name, ShortText, Team, Where, Whole
from clixdraw.parsing.model import Model
from clixdraw.record import Record, field, replace


class Edition(Protocol):
    @property
    def name(self) -> str:
        """As a board's `rules` gives it."""

    @property
    def label(self) -> str:
        """As a picture names it: `2019 rules`."""


class Map(Protocol):
    @property
    def surface(self) -> Surface: ...

    @property
    def picture(self) -> Art | None: ...


class Figure(Model):
    """The keys that every game's figures have. Each game adds `at`, and its own."""

    name: Name = Field(description="What questions and marks call this figure.")
    team: Team = Field("blue", description="Different teams oppose each other.")
    label: ShortText | None = Field(None, description="Written on the base in place of the name.")
    image: Image | None = Field(None, description="A PNG, JPEG or WebP file, shown on the base.")
    tokens: Whole = Field(0, description="Action tokens or wounds, shown beside the base.")

    if TYPE_CHECKING:
        at: Any = None

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def token(self, shape: BaseGeometry, detail: str = "", words_at: XY | None = None) -> Token:
        """This figure, drawn on a base of that shape."""
        return Token(
            shape,
            self.name,
            self.label,
            detail=detail,
            words_at=words_at,
            pips=self.tokens,
            image=self.image,
            role="figure",
            team=self.team,
        )


M = TypeVar("M", bound=Map)
F = TypeVar("F", bound=Figure)
E = TypeVar("E", bound=Edition)


class FirstTurn(Record):
    """How far the players have got with their first turns."""

    finished: frozenset[str] = frozenset()
    """The teams that have had theirs."""
    began: Mapping[str, Any] = field(default_factory=dict)
    """Where each figure stood when the board first showed it."""


class Position(Record, Generic[M, F, E]):
    """A map, the figures on it or waiting beside it, and the rules in force."""

    map: M
    figures: tuple[F, ...]
    edition: E
    other_readings: frozenset[Doubt] = frozenset()
    """The doubtful rules that are being read the other way, to see whether they matter."""
    first_turn: FirstTurn | None = None

    @cached_property
    def placed(self) -> tuple[F, ...]:
        """The figures that stand on the map."""
        return tuple(figure for figure in self.figures if figure.at is not None)

    @cached_property
    def _named(self) -> dict[str, F]:
        return {figure.name: figure for figure in self.figures}

    def figure(self, name: str) -> F:
        return self._named[name]

    def name_at(self, where: Where) -> str | None:
        """Of the figure that a key names, or that stands on the place that it names."""
        return where.figure

    def with_figures(self, *figures: F) -> Self:
        """With these figures added, or in place of their namesakes."""
        merged = {**self._named, **{figure.name: figure for figure in figures}}
        return replace(self, figures=tuple(merged.values()))

    def reads_otherwise(self, doubt: Doubt) -> bool:
        return doubt in self.other_readings

    def with_other_reading(self, doubt: Doubt) -> Self:
        return replace(self, other_readings=self.other_readings | {doubt})

    def with_map(self, map: M) -> Self:
        return replace(self, map=map)

    def without(self, *names: str) -> Self:
        return replace(self, figures=tuple(f for f in self.figures if f.name not in names))


AnyPosition = Position[Any, Any, Any]


class KeyFault(Record):
    """A fault that a game finds among several values. The loader locates it by its key."""

    message: str
    key: str = ""
    """The key to point at: the question's, or that of `figure`."""
    figure: str = ""
    warning: bool = False


P = TypeVar("P", bound=AnyPosition)
