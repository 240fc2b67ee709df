"""What a game gives the rest of clixdraw. docs/architecture.md walks through adding one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from clixdraw.diagram import Diagram, Item, Token
from clixdraw.games.base import E, F, KeyFault, M, P
from clixdraw.games.importing import Cards, Imported
from clixdraw.games.question import Ask, Objections, Question
from clixdraw.geometry.surface import Box, Surface
from clixdraw.parsing.document import Node
from clixdraw.parsing.model import Model
from clixdraw.parsing.notation import Notation
from clixdraw.record import replace
from clixdraw.ruling import Remark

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
    asks: Mapping[str, Ask[Any, P, Any]]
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

    has_first_turn = False
    """Whether a board may say `first_turn`."""
    has_card_files = False
    """Whether a figure's `card` names a file that holds it."""

    def edition_for(self, text: str, /) -> str | None:
        """The edition meant by `rules` that is no edition's name, such as a year in between."""
        return None

    def section(self, rule: str, edition: E) -> str | None:
        """Where the edition's rulebook has the rule of this id, if that is known."""
        return None

    def section_on(self, ask: str, question: Question, position: P) -> str | None:
        """Where the rulebook treats what a question is about, if that is one place."""
        return None

    def cited(self, remarks: Iterable[Remark], edition: E) -> Iterator[Remark]:
        """Each with the section of its rule."""
        for remark in remarks:
            if remark.section or remark.rule is None:
                yield remark
            else:
                yield replace(remark, section=self.section(remark.rule, edition))

    def prepared(self, position: P) -> P:
        """A position as it was read, with whatever follows from its edition and its changes."""
        return position

    def objections(self, ask: str, question: Question, position: P) -> Objections:
        """To an action that is asked alone. In a turn, its referee raises them."""
        return Objections()

    def notes(self, ask: str, question: Question, position: P) -> Iterable[Remark]:
        """Those that any of its questions may need."""
        return ()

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
    def lay_map(self, keys: K, surface: S, under: M | None, node: Node, /) -> M:
        """A map from its keys, over the map under it, if any. Faults go to the node."""

    def import_map(self, data: bytes) -> Imported | None:
        """Another program's map, or None for a file of another kind.

        Raises ValueError for a damaged one.
        """
        return None

    def read_cards(self, data: bytes) -> Cards | None:
        """The figures in another program's file, or None. Raises CardError for a damaged one."""
        return None

    @abstractmethod
    def settle(self, position: P, complain: Callable[[KeyFault], None]) -> P:
        """Check where the figures stand, and work out any place that is given indirectly."""

    def locate(self, position: P, ghost: F, /) -> F:
        """As `settle`, for a ghost, which is not of the position. Raises ValueError."""
        return ghost

    @abstractmethod
    def draw_map(self, position: P) -> Iterable[Item]:
        """A position's terrain."""

    @abstractmethod
    def draw_figure(self, figure: F, position: P) -> Iterable[Item]:
        """A placed figure in its position. The first item is its `Token`."""

    def token(self, figure: F, position: P) -> Token:
        token = next(iter(self.draw_figure(figure, position)))
        assert isinstance(token, Token)
        return token

    def from_camera(self, diagram: Diagram, position: P, camera: str) -> Diagram:
        """A diagram that was sketched from above, as one of `cameras` sees it."""
        return diagram

    @abstractmethod
    def describe(self, position: P, view: Box) -> str:
        """The terrain that is in view, and the position's figures, in words for alt text."""

    @abstractmethod
    def printed(self, figure: F) -> str:
        """All its values and abilities that a ruling may use, as its card gives them."""

    def settled_keys(self, figure: F) -> dict[str, Any]:
        """What `settle` worked out for a figure, as keys that depend on no other figure."""
        return {}

    def variant(self, position: P) -> str:
        """Any house rules that a position brings in, to be named beside the edition."""
        return ""


AnyGame = Game[Any, Any, Any, Any, Any, Any]
