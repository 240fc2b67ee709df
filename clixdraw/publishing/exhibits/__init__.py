"""An exhibit is a board as a page shows it: its pictures, with their words as real text."""

from clixdraw.record import Record


class Image(Record):
    address: str
    alt: str
    size: tuple[int, int]
    dark_address: str = ""
    may_invert: bool = False
    """Whether a dark page may swap its light and its dark, and keep its hues."""


class ExhibitPanel(Record):
    """With nothing but an image, it is a picture that has its words in it."""

    image: Image
    heading: str = ""
    question: str = ""
    verdict: str = ""
    tone: str = ""
    text: str = ""
    steps: tuple[str, ...] = ()
    """The actions of a turn, in order."""
    citation: str = ""
    notes: tuple[str, ...] = ()


class Exhibit(Record):
    panels: tuple[ExhibitPanel, ...]
    title: str = ""
    question: str = ""
    """The one that several panels all ask."""
    caption: str = ""
    rules: str = ""
    """The game and its edition."""
    notes: tuple[str, ...] = ()
    """Those that every panel has."""
    answer: "Exhibit | None" = None
    """For a quiz, the same board with its rulings."""
