"""What a game gives the rest of clixdraw. docs/architecture.md walks through adding one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeVar

from pydantic import Field
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Art, Diagram, Item, Token
from clixdraw.games.doubts import Doubt
from clixdraw.geometry.surface import XY, Box, Surface
from clixdraw.parsing.document import Node
from clixdraw.parsing.fields import Image, Name, ShortText, Team, Whole
from clixdraw.parsing.model import Model
from clixdraw.parsing.notation import Notation
from clixdraw.record import Record, replace

if TYPE_CHECKING:
    from clixdraw.games.question import Ask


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


class Position(Record, Generic[M, F, E]):
    """A map, the figures on it or waiting beside it, and the rules in force."""

    map: M
    figures: tuple[F, ...]
    edition: E
    other_readings: frozenset[Doubt] = frozenset()
    """The doubtful rules that are being read the other way, to see whether they matter."""

    @cached_property
    def placed(self) -> tuple[F, ...]:
        """The figures that stand on the map."""
        return tuple(figure for figure in self.figures if figure.at is not None)

    @cached_property
    def _named(self) -> dict[str, F]:
        return {figure.name: figure for figure in self.figures}

    def figure(self, name: str) -> F:
        return self._named[name]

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


class Imported(Record):
    """Another program's map file, as the `map` of a board."""

    title: str
    map: dict[str, Any]
    warnings: Sequence[str] = ()


P = TypeVar("P", bound=AnyPosition)
K = TypeVar("K", bound=Model)
S = TypeVar("S", bound=Surface)


class Game(ABC, Generic[P, F, E, M, K, S]):
    """A game, over its own position, figure, edition, map, map keys and surface."""

    name: str
    title: str
    editions: Mapping[str, E]
    default_edition: str
    """The one in force."""
    format_1_edition: str
    """The default in format 1. It still gives the size of a map that names no size or edition."""
    asks: Mapping[str, "Ask[Any, P, Any]"]
    ask_synonyms: Mapping[str, str] = {}
    """Other names for its questions, such as `TK`."""

    position: type[P]
    figure: type[F]
    map_keys: type[K]
    size: Any
    """The field type of a map's `size`."""
    teams: tuple[str, ...] = ()
    """Team names that mean something to the rules."""
    cameras: tuple[str, ...] = ()
    """The sides of the table from which a position can be drawn, besides from above."""

    def edition_for(self, text: str) -> str | None:
        """The edition meant by `rules` that is no edition's name, such as a year in between."""
        return None

    def section(self, rule: str, edition: E) -> str | None:
        """Where the edition's rulebook has the rule of this id, if that is known."""
        return None

    @abstractmethod
    def default_size(self, edition: E) -> str:
        """The size of a map that gives none."""

    @abstractmethod
    def surface(self, width: Any, height: Any) -> S:
        """The bare surface of a map's `size`."""

    @abstractmethod
    def notation(self, surface: S) -> Notation:
        """How places on the surface are written."""

    @abstractmethod
    def lay_map(self, keys: K, surface: S, under: M | None, node: Node) -> M:
        """A map from its keys, over the map under it, if any. Faults go to the node."""

    def import_map(self, data: bytes) -> Imported | None:
        """Another program's map, or None for a file of another kind.

        Raises ValueError for a damaged one.
        """
        return None

    @abstractmethod
    def settle(self, position: P, complain: Callable[[KeyFault], None]) -> P:
        """Check where the figures stand, and work out any place that is given indirectly."""

    def locate(self, position: P, ghost: F) -> F:
        """As `settle`, for a ghost, which is not of the position. Raises ValueError."""
        return ghost

    @abstractmethod
    def draw_map(self, position: P) -> Iterable[Item]:
        """A position's terrain."""

    @abstractmethod
    def draw_figure(self, figure: F, position: P) -> Iterable[Item]:
        """A placed figure in its position. The first item is its `Token`."""

    def from_camera(self, diagram: Diagram, position: P, camera: str) -> Diagram:
        """A diagram that was sketched from above, as one of `cameras` sees it."""
        return diagram

    @abstractmethod
    def describe(self, position: P, view: Box) -> str:
        """The terrain that is in view, and the position's figures, in words for alt text."""

    def settled_keys(self, figure: F) -> dict[str, Any]:
        """What `settle` worked out for a figure, as keys that depend on no other figure."""
        return {}

    def variant(self, position: P) -> str:
        """Any house rules that a position brings in, to be named beside the edition."""
        return ""


AnyGame = Game[Any, Any, Any, Any, Any, Any]
