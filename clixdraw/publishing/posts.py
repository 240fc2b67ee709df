"""The text of a forum post: the picture's tag, the question, the ruling and the board."""

import json
import textwrap
from collections.abc import Iterator

import shapely

from clixdraw.board import Board, Panel
from clixdraw.diagram import Diagram, ListItem, Page, Token
from clixdraw.drawing.text_grid import text_grids
from clixdraw.errors import ClixdrawError, Fault
from clixdraw.geometry.cells import Rect
from clixdraw.geometry.square import SquareGrid
from clixdraw.geometry.square_lookup import square_at
from clixdraw.geometry.surface import Box
from clixdraw.parsing import links
from clixdraw.parsing.board_text import board_text
from clixdraw.picture.artwork import Artwork
from clixdraw.picture.page import page, sketches
from clixdraw.publishing.escaping import json_without, quiet_json
from clixdraw.publishing.markups import MARKUPS
from clixdraw.publishing.reports import citation
from clixdraw.record import Record, replace
from clixdraw.ruling import Remark
from clixdraw.wording import joined, one_line

DISCORD_LENGTH = 2000
_LONGEST_SAFE_POST = 10_000
"""Reddit's limit for a comment, and the default of vBulletin and XenForo."""
_LONGEST_SAFE_LINK = 8000
_TEXT_WIDTH = 72
_EDIT = "Edit this board"


class Addresses(Record):
    """Where a post may link to."""

    editor: str = ""
    serves_pictures: bool = False
    """As `serve` does. A static site does not."""

    @classmethod
    def of(cls, server: str | None, editor: str | None) -> "Addresses":
        return cls(server or editor or "", serves_pictures=bool(server))

    @property
    def option(self) -> str:
        return "--server" if self.serves_pictures else "--editor"


class PanelWords(Record):
    heading: str
    verdict: str = ""
    explanation: str = ""
    steps: tuple[str, ...] = ()
    """The numbered actions of a turn."""
    broken_rules: str = ""
    notes: tuple[str, ...] = ()
    is_cropped_by_author: bool = False
    """If so, even plain text does not tell what lies beyond the view."""

    @property
    def answer(self) -> list[str]:
        return [joined(" ", self.verdict, self.explanation), *self.steps, self.broken_rules]


class Post(Record):
    page: Page
    panels: tuple[PanelWords, ...]
    source: str | None = None
    """The board, if it is to be pasted too."""
    picture: str = ""
    """The picture's address, if the text is to give one."""
    editor: str = ""
    """The address that opens the board in an editor."""
    is_attached: bool = False
    """Whether the text says that its picture is attached."""

    @classmethod
    def of(cls, board: Board, panel: int | None = None, *, quiz: bool = False) -> "Post":
        chosen = board.indexes(panel)
        drawn = page(board, sketches(board, quiz=quiz), chosen)
        pairs = zip(chosen, drawn.diagrams, strict=True)
        return cls(drawn, tuple(_words(board.panels[i], diagram, quiz) for i, diagram in pairs))

    def with_source(self, source: str) -> "Post":
        return replace(self, source=board_text(json.loads(source)).rstrip())

    def linked_to(self, addresses: Addresses, source: str) -> "Post":
        code = links.encode(source)
        post = replace(self, editor=links.editor_link(addresses.editor, code))
        if addresses.serves_pictures:
            return replace(post, picture=links.picture_link(addresses.editor, code))
        return replace(post, is_attached=True)

    def text_for(self, forum: str, board: Board) -> tuple[str, list[Fault]]:
        """The text, and a warning if it had to leave something out, or may be too long."""
        warnings = []
        if forum == "discord":
            text, left_out = self.for_discord()
            if left_out:
                warnings.append(
                    f"to fit {DISCORD_LENGTH:,} characters, the text leaves out {left_out}"
                )
        elif forum == "text":
            require_squares(board)
            text = self.plain()
        else:
            text = self.marked_up(forum)
        warnings += self._too_long(text)
        return text, [Fault(warning, board.name) for warning in warnings]

    def _too_long(self, text: str) -> Iterator[str]:
        if len(text) > _LONGEST_SAFE_POST:
            if self.editor:
                mend = "Attach the picture in place of its links, or take images out of the board"
            else:
                mend = "Leave the board's text out" if self.source else "Post fewer panels"
            yield (
                f"the post has {len(text):,} characters, and many forums take only "
                f"{_LONGEST_SAFE_POST:,}. {mend}"
            )
        if len(self.picture) > _LONGEST_SAFE_LINK:
            yield f"its links have {len(self.picture):,} characters, which many servers refuse"

    def marked_up(self, forum: str) -> str:
        markup, page = MARKUPS[forum], self.page

        def styled(pattern: str, text: str) -> str:
            return pattern.format(markup.escape(text)) if text.strip() else ""

        blocks = [styled(markup.bold, _title(page))]
        if self.picture:
            blocks.append(markup.image(page.alt, self.picture))
        if self.is_attached:
            blocks.append(styled(markup.small, "The picture is attached."))
        for words in self.panels:
            heading = styled(markup.bold, words.heading)
            notes = (styled(markup.small, note) for note in words.notes)
            blocks.append(
                joined(markup.line_break, heading, *map(markup.escape, words.answer), *notes)
            )
        blocks.append(markup.escape(page.caption))
        if self.editor:
            blocks.append(markup.link.format(words=_EDIT, address=self.editor))
        if self.source:
            blocks.append(quiet_json(markup.code(self.source)))
        return joined("\n\n", *blocks)

    def for_discord(self) -> tuple[str, str]:
        """The fullest text that fits in one message, and what it leaves out."""
        for post, left_out in self._ever_shorter():
            text = post.marked_up("discord")
            # Discord counts as JavaScript does, and the line break at the end may be pasted too.
            if len(text.encode("utf-16-le")) // 2 < DISCORD_LENGTH:
                return text, left_out
        raise ClixdrawError(
            f"this board's link is too long for Discord's {DISCORD_LENGTH:,} characters. "
            "Leave out --server, and attach the picture"
        )

    def _ever_shorter(self) -> Iterator[tuple["Post", str]]:
        yield self, ""
        left_out = []
        if self.source:
            tight = json.dumps(json.loads(self.source), ensure_ascii=False, separators=(",", ":"))
            yield replace(self, source=tight), ""
            yield replace(self, source=None), "the board. Attach its file"
            left_out.append("the board")
        post = replace(self, source=None, editor="")
        if self.editor:
            left_out.append("the link to the editor")
            yield post, ", ".join(left_out)
        brief = tuple(PanelWords(words.heading, words.verdict) for words in self.panels)
        post = replace(post, page=replace(self.page, caption="The picture has the rest."))
        for shown in range(len(brief), -1, -1):
            panels = "" if shown == len(brief) else "some panels"
            lost = joined(", ", *left_out, panels, "the explanations and notes")
            yield replace(post, panels=brief[:shown]), lost

    def plain(self) -> str:
        """With each panel as a grid of characters, for a forum that takes no pictures."""
        blocks = [_wrapped(_title(self.page))]
        diagrams = self.page.diagrams
        for words, diagram, grid in zip(self.panels, diagrams, text_grids(diagrams), strict=True):
            beyond = _beyond_the_view(diagram, with_figures=not words.is_cropped_by_author)
            blocks += [_wrapped(words.heading), "\n".join([grid, *beyond])]
            blocks += map(_wrapped, replace(words, steps=()).answer)  # the legend has the steps
            blocks += (_wrapped(f"Note: {note}") for note in words.notes)
        blocks.append(_wrapped(self.page.caption))
        # The text is pasted between code tags, which nothing in it may close.
        text = joined("\n\n", *blocks).translate(str.maketrans("[]`", "()'"))
        editor = self.editor and f"{_EDIT}: {self.editor}"
        source = self.source and quiet_json(json_without(self.source, "[`"))
        return joined("\n\n", text, editor, source)


def post_of(artwork: Artwork, addresses: Addresses, *, source: bool = False) -> Post:
    """The post for a picture. With `source`, the board is in the text too."""
    board, options = artwork.shown, artwork.options
    post = Post.of(board, options.panel, quiz=options.quiz)
    if not (addresses.editor or source):
        return post
    if artwork.source is None:
        option = addresses.option if addresses.editor else "--source"
        message = f"with its files, the board is too long to paste. Leave out {option}"
        raise ClixdrawError(Fault(message, board.name))
    if addresses.editor:
        post = post.linked_to(addresses, artwork.source)
    return post.with_source(artwork.source) if source else post


def grid_report(board: Board, panel: int | None = None) -> str:
    """What `check --grid` prints: the plain post, with every note whatever the board says."""
    require_squares(board)
    post = Post.of(board, panel)
    rulings = (board.panels[index].ruling for index in board.indexes(panel))
    panels = []
    for words, ruling in zip(post.panels, rulings, strict=True):
        notes = {_cited(note): joined(" ", _cited(note), note.advice) for note in ruling.notes}
        others = [note for note in words.notes if note not in notes]
        panels.append(replace(words, notes=(*others, *notes.values())))
    return replace(post, panels=tuple(panels)).plain()


def require_squares(board: Board) -> None:
    if not isinstance(board.panels[0].position.map.surface, SquareGrid):
        message = (
            f"a text grid needs squares, and {board.game.title} has none. Draw a picture instead"
        )
        raise ClixdrawError(Fault(message, board.name))


def _beyond_the_view(diagram: Diagram, *, with_figures: bool) -> Iterator[str]:
    """What a reader, or `import`, needs to know of a map that the grid shows only part of."""
    view = shapely.box(*diagram.view)
    if view.covers(diagram.surface.floor):
        return
    _, _, columns, rows = diagram.surface.bounds
    yield f"The whole map is {columns:g}x{rows:g}."
    figures = [item for item in diagram.items if isinstance(item, Token) and item.role == "figure"]
    for figure in figures:
        if with_figures and not view.intersects(figure.shape):
            left, top, right, bottom = figure.shape.bounds
            at = Rect.around([square_at((left, top)), square_at((right, bottom))])
            yield f"Not shown: {one_line(figure.name)}, {figure.team} team, at {at}"


def _words(panel: Panel, diagram: Diagram, quiz: bool) -> PanelWords:
    question = panel.ruling.question
    words = PanelWords(
        heading=_heading(diagram, question),
        verdict=f"{diagram.badge.text}." if diagram.badge else "",
        explanation="" if diagram.text == question else diagram.text,
        steps=tuple(
            f"{item.number}. {item.text}" for item in diagram.items if isinstance(item, ListItem)
        ),
        is_cropped_by_author=isinstance(panel.view, Box),
    )
    if quiz:
        return words
    return replace(words, broken_rules=_broken_rules(panel), notes=_notes(panel, diagram))


def _broken_rules(panel: Panel) -> str:
    cited = dict.fromkeys(citation(reason) for reason in panel.ruling.reasons if reason.section)
    return f"See {'; '.join(cited)}." if cited else ""


def _notes(panel: Panel, diagram: Diagram) -> tuple[str, ...]:
    if not panel.footnotes:
        return ()
    ruled = [note.text for note in panel.ruling.notes]
    drawn = [footnote for footnote in diagram.footnotes if footnote not in ruled]
    return (*diagram.values, *drawn, *map(_cited, panel.ruling.notes))


def _cited(note: Remark) -> str:
    return f"{note.text} ({citation(note)})" if note.text and note.section else note.text


def _title(page: Page) -> str:
    return f"{page.title} ({page.subtitle})" if page.title else page.subtitle


def _heading(diagram: Diagram, question: str) -> str:
    stop = "." if diagram.title[-1:].isalnum() and question else ""
    words = f"{diagram.title}{stop} {question}".strip()
    edition = f"({diagram.edition})" if diagram.edition else ""
    letter = f"{diagram.letter}." if diagram.letter else ""
    return joined(" ", letter, words, edition)


def _wrapped(text: str) -> str:
    """A long web address is kept whole."""
    return textwrap.fill(
        one_line(text), _TEXT_WIDTH, break_on_hyphens=False, break_long_words=False
    )
