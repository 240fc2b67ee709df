"""An OCTGN `set.xml`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from xml.parsers import expat

from clixdraw.games.heroclix.cards.figures import as_figures, has_values
from clixdraw.games.heroclix.cards.records import SLOTS, Printed, Slot, Text
from clixdraw.games.heroclix.cards.symbols import tidy_title
from clixdraw.games.importing import CardError, Cards
from clixdraw.record import MutableRecord, field
from clixdraw.wording import count, fold, listed, quoted

_FIGURE_TYPES = ("character", "bystander", "legacy card", "alternate card", "")
_CHILDREN = {"": "set", "set": "cards", "cards": "card", "card": "alternate"}
_SPECIAL = re.compile(r"Special(?:\s*[-–—]\s*(.*))?", re.IGNORECASE | re.DOTALL)
_HEADING = re.compile(r"\[([a-z ]*trait|speed|attack|defense|damage)\](.*)", re.IGNORECASE)


class _Element(MutableRecord):
    tag: str
    attributes: dict[str, str]
    place: tuple[int, int] = (1, 1)
    properties: dict[str, str] = field(default_factory=dict)
    children: list["_Element"] = field(default_factory=list)

    def value(self, name: str) -> str:
        return self.properties.get(name, "").strip()

    def values(self, name: str) -> list[str]:
        return [word.strip() for word in self.value(name).split("|") if word.strip()]


def read_set(text: str) -> Cards | None:
    root = _Parser(text).parse()
    if root is None or not (root.children or "gameId" in root.attributes):
        return None
    figures = []
    skipped = defaultdict(list)
    for card in (card for cards in root.children for card in cards.children):
        kind = card.value("unit type")
        name = quoted(card.attributes.get("name", ""))
        if fold(kind) not in _FIGURE_TYPES:
            skipped[f"of the type {quoted(kind)}"].append(name)
        elif clicks := list(filter(_is_click, card.children)):
            figures.append(_printed(card, clicks))
        else:
            skipped["with no dial"].append(name)
    warnings = [
        f"skipped {count(len(names), 'card')} {why}: {listed(names, most=30)}"
        for why, names in skipped.items()
    ]
    if not figures:
        warnings.insert(0, "this set has no figures")
    return as_figures(root.attributes.get("name", ""), figures, warnings)


class _Parser:
    """Keeps only the elements that hold cards, each with its line and column."""

    def __init__(self, text: str) -> None:
        self.text = text.lstrip()  # XML allows nothing before its declaration
        self.lines_cut = text.count("\n", 0, len(text) - len(self.text))
        self.document = _Element("", {})
        self.open: list[_Element | None] = [self.document]
        self.expat = expat.ParserCreate()
        self.expat.StartElementHandler = self._start
        self.expat.EndElementHandler = lambda _: self.open.pop()
        self.expat.StartDoctypeDeclHandler = self._refuse_doctype

    def parse(self) -> _Element | None:
        """The `set`, unless this is some other kind of file."""
        try:
            self.expat.Parse(self.text, True)
        except _NotASetError:
            return None
        except expat.ExpatError as error:
            if self.document.children:
                message = (
                    f"this set is not whole, well-formed XML ({expat.ErrorString(error.code)}). "
                    "Mend it here, or download it again"
                )
                raise CardError(message, *self._place()) from None
        return next(iter(self.document.children), None)

    def _place(self) -> tuple[int, int]:
        return self.expat.CurrentLineNumber + self.lines_cut, self.expat.CurrentColumnNumber + 1

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent, element = self.open[-1], None
        if parent and tag == _CHILDREN.get(parent.tag):
            element = _Element(tag, attributes, self._place())
            parent.children.append(element)
        elif parent is self.document:
            raise _NotASetError
        elif parent and tag == "property":
            parent.properties[fold(attributes.get("name", ""))] = attributes.get("value", "")
        self.open.append(element)

    def _refuse_doctype(self, root: str, *_: object) -> None:
        """Only a DOCTYPE can declare entities, which could fill the memory or name other files."""
        if root != "set":
            raise _NotASetError
        raise CardError("an OCTGN set has no DOCTYPE. Take it out", *self._place())


class _NotASetError(Exception):
    pass


def _is_click(alternate: _Element) -> bool:
    is_typed = fold(alternate.attributes.get("type", "")).startswith("click")
    return is_typed and has_values(_slots(alternate))


def _slots(click: _Element) -> list[Slot]:
    slots = []
    for name in SLOTS:
        value, power = click.value(name), click.value(f"{name} ability")
        special = _SPECIAL.fullmatch(power)
        title = tidy_title(special[1] or "") if special else None
        slots.append(Slot(value, "" if special else power, title))
    return slots


def _printed(card: _Element, clicks: list[_Element]) -> Printed:
    ids = card.value("unit id"), card.attributes.get("id"), card.value("collector number")
    # A red line is where a figure is knocked out, or a later place to start.
    lines = (fold(click.value("starting line")) for click in clicks)
    starts = (number for number, line in enumerate(lines, 1) if line not in ("", "red"))
    return Printed(
        name=card.attributes.get("name", ""),
        ids=tuple(dict.fromkeys(filter(None, ids))),
        place=card.place,
        clicks=[_slots(click) for click in clicks],
        texts=list(_texts(card.value("traits and special powers"))),
        symbols=card.values("combat symbols"),
        improved=[
            (kind, words)
            for kind in ("Movement", "Targeting")
            for words in card.values(f"improved {kind.lower()}")
        ],
        teams=card.values("team abilities"),
        keywords=card.values("keywords"),
        range=card.value("range"),
        targets=card.value("targets"),
        points=card.value("point values"),
        base=clicks[0].attributes.get("size", ""),
        click=next(starts, 1),
        warnings=list(_renumbering(clicks)),
    )


def _renumbering(clicks: list[_Element]) -> Iterator[str]:
    for number, click in enumerate(clicks, 1):
        printed = click.value("click number")
        if printed.isdecimal() and printed != str(number):
            yield f'skips click numbers, so its card\'s click {printed:.9} is "click": {number}'
            return


def _texts(written: str) -> Iterator[Text]:
    for first, *lines in _blocks(written):
        heading = _HEADING.match(first)
        kind, title = heading.groups() if heading else ("", first)
        # `Powers:` lists every power that the text mentions, whether it grants it or not.
        body = "\n".join(line for line in lines if not line.startswith("Powers:"))
        slot = fold(kind) if fold(kind) in SLOTS else None
        yield Text(slot, tidy_title(title), body)


def _blocks(written: str) -> list[list[str]]:
    """Each text's lines, the first of which is its title."""
    blocks: list[list[str]] = []
    after_gap = True
    for line in map(str.strip, written.splitlines()):
        # A sentence after a gap is a further paragraph, and not a title.
        is_sentence = line.startswith(("//", "Powers:")) or (
            line[-1:] == "." and line != line.upper()
        )
        if _HEADING.match(line) or (line and after_gap and not is_sentence):
            blocks.append([line])
        elif line and blocks:
            blocks[-1].append(line)
        elif line:
            blocks.append(["", line])
        after_gap = not line
    return blocks
