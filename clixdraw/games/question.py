"""What one kind of question is made of. docs/architecture.md walks through adding one."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from enum import Enum, auto
from importlib import import_module
from typing import Any, Generic, TypeVar

from pydantic import Field

from clixdraw.diagram import Badge, Inset, Item
from clixdraw.games.base import AnyPosition, KeyFault, P
from clixdraw.parsing.fields import FigureName, Where
from clixdraw.parsing.model import Model
from clixdraw.record import Record, field
from clixdraw.ruling import Remark, Ruling


class Question(Model):
    """The keys of one kind of question."""

    def faults(self, position: Any) -> Iterator[KeyFault]:
        """Why the question cannot be asked of this position."""
        yield from ()

    def uses_unplaced_figures(self) -> bool:
        """Whether its answer may depend on figures beside the map that it does not name."""
        return False

    def figures_named(self, position: AnyPosition) -> list[str]:
        """The figure that acts, and those that it aims at."""
        target = getattr(self, "target", None)
        names = [getattr(self, "figure", None)]
        for aim in target if type(target) is tuple else [target]:
            names.append(position.name_at(aim) if isinstance(aim, Where) else aim)
        return [figure.name for figure in position.figures if figure.name in names]


class Objections(Record):
    """Why a figure may not take an action, wherever it goes and whatever it aims at."""

    figure: str | None = None
    reasons: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()


def unplaced(position: AnyPosition, **keys: str | None) -> list[KeyFault]:
    """A fault for each of a question's keys that names a figure with no `at`."""
    return [
        KeyFault(f'{name} is not on the map. Give it an "at"', key)
        for key, name in keys.items()
        if name is not None and position.figure(name).at is None
    ]


class AboutFigure(Question):
    figure: FigureName = Field(description="The figure that the question is about.")

    def faults(self, position: Any) -> Iterator[KeyFault]:
        yield from unplaced(position, figure=self.figure)


class Fact(Enum):
    """How a fact in `expect` is read and compared."""

    VALUE = auto()
    """A number, a flag, a point, or lists and objects of them."""
    ESTIMATE = auto()
    """A number that is found by tracing, and so is not exact."""
    WORD = auto()
    NAMES = auto()
    PLACES = auto()
    """Cells and edges, as a set."""
    PATH = auto()
    ENDS = auto()
    """A set of sets of cells."""
    PLACES_BY_NAME = auto()


class Illustration(Record, kw_only=True):
    """How a ruling is shown on top of the position."""

    items: Sequence[Item] = ()
    asked: Sequence[Item] = ()
    """Shown instead of `items` in a quiz, so it must not give the answer away."""
    figures: Mapping[str, str] = field(default_factory=dict)
    """The figures that the view must take in, each with its values for the legend, if any."""
    insets: Sequence[Inset] = ()
    asked_insets: Sequence[Inset] = ()
    """Shown instead of `insets` in a quiz."""
    footnotes: Sequence[str] = ()
    badge: Badge | None = None
    """In place of the badge that the verdict would give."""
    text: str | None = None
    """In place of the ruling's text, where the items already tell it."""
    needs_question: bool = False
    """Whether the text leaves out what was asked, as that of a refusal is taken to."""
    position: AnyPosition | None = None
    """Drawn under the answer in place of the panel's own position."""


LEGALITY = ("legal", "illegal")


def legal_unless(breaches: Sequence[object]) -> str:
    return "illegal" if breaches else "legal"


Q = TypeVar("Q", bound=Question)
Finding = TypeVar("Finding")


class Ask(Record, Generic[Q, P, Finding], kw_only=True):
    """One kind of question. `rule` runs once; words, picture and outcome come from its finding."""

    keys: type[Q]
    verdicts: tuple[str, ...] = ()
    facts: Mapping[str, Fact] = field(default_factory=dict)
    measures: Collection[str] = ()
    """The facts that only measure the answer. A doubt that shifts no others is not shown."""
    rule: Callable[[Q, P], Finding]
    word: Callable[[Finding], Ruling]
    illustrate: Callable[[Finding], Illustration]
    after: Callable[[Finding], P] | None = None


AnyAsk = Ask[Any, Any, Any]


class Questions(Mapping[str, AnyAsk]):
    """A game's questions by name. Each is the `ASK` of the module of that name in `package`.

    A module is imported only when its question is asked, which keeps start-up short.
    """

    def __init__(self, package: str, *names: str) -> None:
        """A name may start with the folder of its module, as in `moving.reach`."""
        self._package = package
        self._modules = {name.rpartition(".")[2]: name.replace("-", "_") for name in names}
        self._rows: dict[str, object] = {}
        self._asks: dict[str, AnyAsk] = {}

    def add_row(self, name: str, module: str, row: object) -> None:
        """A question that the module's `ask_for` makes from one row of a table."""
        self._modules[name], self._rows[name] = module, row

    def __getitem__(self, name: str) -> AnyAsk:
        if name not in self._asks:
            module = import_module(f"{self._package}.{self._modules[name]}")
            self._asks[name] = (
                module.ask_for(self._rows[name]) if name in self._rows else module.ASK
            )
        return self._asks[name]

    def __contains__(self, name: object) -> bool:
        return name in self._modules

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)
