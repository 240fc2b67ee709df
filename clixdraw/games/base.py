"""What a game gives the rest of clixdraw. docs/architecture.md walks through adding one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeVar

from pydantic import Field
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Art, Badge, Inset, Item, Token
from clixdraw.geometry.surface import XY, Surface
from clixdraw.reading.document import Node
from clixdraw.reading.fields import Image, Name, ShortText, Team, Whole
from clixdraw.reading.model import Model
from clixdraw.reading.notation import Notation
from clixdraw.ruling import Ruling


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


@dataclass(frozen=True)
class Position(Generic[M, F, E]):
    """A map, the figures on it or waiting beside it, and the rules in force."""

    map: M
    figures: tuple[F, ...]
    edition: E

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

    def with_map(self, map: M) -> Self:
        return replace(self, map=map)

    def without(self, *names: str) -> Self:
        return replace(self, figures=tuple(f for f in self.figures if f.name not in names))


@dataclass(frozen=True)
class Problem:
    """A fault that shows only when several values are seen together."""

    message: str
    key: str = ""
    """The key to point at: the question's, or that of `figure`."""
    figure: str = ""
    warning: bool = False


class Question(Model):
    """The keys of one kind of question."""

    def problems(self, position: Any) -> Iterator[Problem]:
        """Why the question cannot be asked of this position."""
        yield from ()


def unplaced(position: Position[Any, Any, Any], **keys: str | None) -> list[Problem]:
    """A problem for each of a question's keys that names a figure with no `at`."""
    return [
        Problem(f'{name} is not on the map. Give it an "at"', key)
        for key, name in keys.items()
        if name is not None and position.figure(name).at is None
    ]


class Fact(Enum):
    """How a fact in `expect` is read and compared."""

    VALUE = auto()
    """A number, a flag, a point, or lists and objects of them."""
    WORD = auto()
    NAMES = auto()
    PLACES = auto()
    """Cells and edges, as a set."""
    PATH = auto()
    ENDS = auto()
    """A set of sets of cells."""
    PLACES_BY_NAME = auto()


@dataclass(frozen=True, kw_only=True)
class Illustration:
    """How a ruling is shown on top of the position."""

    items: Sequence[Item] = ()
    asked: Sequence[Item] = ()
    """Shown instead of `items` in a quiz, so it must not give the answer away."""
    figures: Mapping[str, str] = field(default_factory=dict)
    """The figures that the view must take in, each with its values for the legend, if any."""
    insets: Sequence[Inset] = ()
    footnotes: Sequence[str] = ()
    badge: Badge | None = None
    """In place of the badge that the verdict would give."""
    position: Position[Any, Any, Any] | None = None
    """Drawn under the answer in place of the panel's own position."""


LEGALITY = ("legal", "illegal")


def legal_unless(breaches: Sequence[object]) -> str:
    return "illegal" if breaches else "legal"


Q = TypeVar("Q", bound=Question)
Finding = TypeVar("Finding")


@dataclass(frozen=True, kw_only=True)
class Ask(Generic[Q, Finding]):
    """One kind of question. `rule` runs once; words, picture and outcome come from its finding."""

    keys: type[Q]
    verdicts: tuple[str, ...] = ()
    facts: Mapping[str, Fact] = field(default_factory=dict)
    rule: Callable[[Q, Any], Finding]
    word: Callable[[Finding], Ruling]
    illustrate: Callable[[Finding], Illustration]
    after: Callable[[Finding], Position[Any, Any, Any]] | None = None


class LazyAsks(Mapping[str, Ask[Any, Any]]):
    """For a game with many questions: each module's `ASKS` is imported when first needed."""

    def __init__(self, package: str, **modules: Iterable[str]) -> None:
        self._homes = {ask: f"{package}.{name}" for name, asks in modules.items() for ask in asks}

    def __getitem__(self, name: str) -> Ask[Any, Any]:
        ask: Ask[Any, Any] = import_module(self._homes[name]).ASKS[name]
        return ask

    def __iter__(self) -> Iterator[str]:
        return iter(self._homes)

    def __len__(self) -> int:
        return len(self._homes)


@dataclass(frozen=True)
class Imported:
    """Another program's map file, as the `map` of a board."""

    title: str
    map: dict[str, Any]
    warnings: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Game:
    name: str
    title: str

    editions: Mapping[str, Edition]
    default_edition: str
    edition_for: Callable[[str], str | None] = lambda text: None
    """The edition meant by `rules` that is no edition's name, such as a year in between."""

    size: Any
    """The field type of a map's `size`."""
    default_size: Callable[[Any], str]
    surface: Callable[[Any], Surface]
    """The bare surface of a size."""
    notation: Callable[[Any], Notation]
    map_keys: type[Model]
    lay_map: Callable[[Any, Any, Any, Node], Map]
    """From the map's keys, its surface and the map under it, if any. Faults go to the node."""
    import_map: Callable[[bytes], Imported | None] = lambda data: None
    """None for a file of another kind. Raises ValueError for a damaged one."""

    figure: type[Figure]
    position: type[Position[Any, Any, Any]] = Position
    teams: tuple[str, ...] = ()
    """Team names that mean something to the rules."""
    settle: Callable[[Any, Callable[[Problem], None]], Position[Any, Any, Any]]
    """Checks where the figures stand, and works out any place that is given indirectly."""

    locate: Callable[[Any, Any], Figure] = lambda position, figure: figure
    """The same for a ghost, which is not of the position. Raises ValueError."""

    asks: Mapping[str, Ask[Any, Any]]

    draw_map: Callable[[Any], Iterable[Item]]
    """A position's terrain."""
    draw_figure: Callable[[Any, Any], Iterable[Item]]
    """A placed figure in its position. The first item is its `Token`."""
    describe: Callable[[Any], str]
    """A position in words, for alt text."""
    variant: Callable[[Any], str] = lambda position: ""
    """Any house rules that a position brings in, to be named beside the edition."""
