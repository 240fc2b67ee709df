"""Items gathered into panels, and panels into a page."""

from typing import Literal

from clixdraw.diagram.items import Art, Item
from clixdraw.geometry.surface import Box, Floor
from clixdraw.record import Record

SLIVER = 0.22
"""A figure that reaches less than this much of a square into a view is left out of it."""


class Inset(Record):
    """A small second drawing under the board, such as a side view, in units of its own."""

    title: str
    bounds: Box
    items: tuple[Item, ...]
    to_scale: bool = False
    """Whether its units are the board's, so that it should not be drawn larger."""


class Fold(Record):
    """A run of empty rows, from the line `top` to the line `bottom`, that is drawn as a break."""

    top: int
    bottom: int


class Badge(Record):
    text: str
    tone: Literal["good", "bad", "unsure", "plain"]


class Diagram(Record, kw_only=True):
    """One panel, ready to lay out."""

    surface: Floor
    view: Box
    items: tuple[Item, ...]
    folds: tuple[Fold, ...] = ()
    backdrop: Art | None = None
    insets: tuple[Inset, ...] = ()
    letter: str = ""
    title: str = ""
    badge: Badge | None = None
    edition: str = ""
    """Given where the panels of a page differ in edition."""
    citation: str = ""
    """Where the rulebook has the rules that decide it."""
    question: str = ""
    """Written before the text, where nothing else would tell what was asked."""
    text: str = ""
    values: tuple[str, ...] = ()
    """Figures' values that hold in this panel alone, so that the page's legend cannot give them."""
    footnotes: tuple[str, ...] = ()
    legend: bool = True

    @property
    def explanation(self) -> str:
        return f"{self.question} {self.text}" if self.question else self.text


class Page(Record, kw_only=True):
    """The whole picture."""

    title: str
    subtitle: str
    diagrams: tuple[Diagram, ...]
    teams: tuple[str, ...]
    """Every team of the board, so that one panel drawn alone keeps its colours."""
    caption: str
    alt: str
    description: str
    """All that the picture shows, in words. `alt` is the short form."""
