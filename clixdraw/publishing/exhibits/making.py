"""Drawing an exhibit's pictures, and gathering the words that they leave out."""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from clixdraw.api import render
from clixdraw.board import Board, Panel, letter
from clixdraw.diagram import Diagram, ListItem
from clixdraw.drawing import scene
from clixdraw.errors import Fault
from clixdraw.picture.artwork import Artwork
from clixdraw.picture.leaving_out import without_telling_titles
from clixdraw.picture.picture import artwork_of
from clixdraw.picture.sketch import cited_sections
from clixdraw.publishing.captions import caption_warnings
from clixdraw.publishing.exhibits import Exhibit, ExhibitPanel, Image
from clixdraw.publishing.fences import Fence
from clixdraw.publishing.references import NotedFiles
from clixdraw.record import MutableRecord, field, replace
from clixdraw.ruling import sections_of
from clixdraw.wording import joined, listed

_MEDIA_TYPES = {"png": "image/png", "svg": "image/svg+xml", "gif": "image/gif"}


class Exhibitor(MutableRecord, kw_only=True):
    """Makes exhibits for one kind of page."""

    publish: Callable[[Artwork, str], str]
    """Puts a picture where the page can show it, and returns its address.

    It is also given a name that no other picture of the exhibit has, such as `answer-b-dark`.
    """
    as_text: bool = True
    """If not, an exhibit is one picture with all its words in it."""
    dark: bool = False
    """Whether to add a dark version of each picture."""
    reading: Mapping[str, Any] = field(default_factory=dict)
    drawing: Mapping[str, Any] = field(default_factory=dict)
    warnings: list[Fault] = field(default_factory=list)

    def of_fence(self, fence: Fence, files: NotedFiles) -> Exhibit:
        options = fence.read_options()
        fenced = fence.load(files, **self.reading)
        board = replace(fenced.board, path=fence.article)  # the article owns its pictures
        self.warnings += [*board.warnings, *caption_warnings(board)]
        drawing = {**self.drawing, **options, "panel": fenced.panel}
        if self.drawing.get("quiz"):  # the command's option, with which no answer is given at all
            drawing["editions"] = False
        elif "quiz" in options:
            if not any(board.panels[index].ask for index in board.indexes(fenced.index)):
                raise fence.refusal('a quiz needs a question. Give the board a panel with "ask"')
            return self._quiz(board, drawing)
        artwork = artwork_of(render(board, **drawing))
        self.warnings += artwork.left_out
        return self.of_artwork(artwork)

    def _quiz(self, board: Board, drawing: Mapping[str, Any]) -> Exhibit:
        """The titles and marks that the question leaves out are in the answer, so none is lost."""
        question = render(without_telling_titles(board), **{**drawing, "editions": False})
        asked = self.of_artwork(artwork_of(question))
        answer = self.of_artwork(artwork_of(render(board, **{**drawing, "quiz": False})), "answer")
        if drawing.get("editions") and self.as_text:
            asked = replace(asked, rules=f"{board.game.title}. Answer for each edition")
        if answer.title == asked.title:
            answer = replace(answer, title="")
        return replace(asked, answer=answer)

    def of_artwork(self, whole: Artwork, name: str = "") -> Exhibit:
        if not self.as_text:
            return Exhibit((ExhibitPanel(self._image(whole, name)),))
        page, panels = whole.page, []
        for index, (panel, artwork) in enumerate(whole.wordless_panels()):
            image = self._image(artwork, joined("-", name, letter(index)))
            words = _with_words(image, panel, page.diagrams[index], whole)
            panels.append(words if len(page.diagrams) == 1 else _lettered(words, index))
        return _said_once(
            Exhibit(tuple(panels), title=page.title, caption=page.caption, rules=page.subtitle)
        )

    def _image(self, artwork: Artwork, name: str) -> Image:
        self.warnings += (each for each in artwork.warnings if each not in artwork.left_out)
        size = artwork.scene.width, artwork.scene.height
        image = Image(self.publish(artwork, name), artwork.alt, size)
        if self.dark:
            dark_address = self.publish(artwork.dark(), joined("-", name, "dark"))
            return replace(image, dark_address=dark_address)
        return replace(image, may_invert=_may_invert(artwork))


def data_address(artwork: Artwork, format: str) -> str:
    """An address that holds the picture itself."""
    return f"data:{_MEDIA_TYPES[format]};base64,{b64encode(artwork.encoded(format)).decode()}"


def _may_invert(artwork: Artwork) -> bool:
    """Not the author's own art, nor a style that the author chose."""
    has_art = any(isinstance(part, scene.Image) for part, _, _ in artwork.scene.walk())
    return not has_art and "style" not in artwork.board.source


def _with_words(image: Image, panel: Panel, diagram: Diagram, whole: Artwork) -> ExhibitPanel:
    """They come from the diagram, so they are the words that a whole picture would have."""
    ruling, is_quiz = panel.ruling, whole.options.quiz
    is_worded = is_quiz or not whole.options.bare
    return ExhibitPanel(
        image,
        heading=joined(", ", diagram.title, diagram.edition),
        question=ruling.question if is_worded else "",
        verdict=diagram.badge.text if diagram.badge else "",
        tone=diagram.badge.tone if diagram.badge else "",
        text=diagram.text.removeprefix(ruling.question).strip() if is_worded else "",
        steps=tuple(item.text for item in diagram.items if isinstance(item, ListItem)),
        citation="" if is_quiz else _citation(cited_sections(panel)),
        notes=tuple(_cited(note, panel) for note in diagram.footnotes),
    )


def _cited(note: str, panel: Panel) -> str:
    """With its sections, but for those that the ruling itself cites just above it."""
    sections = sections_of(it for it in panel.ruling.notes if it.text and note.endswith(it.text))
    above = cited_sections(panel)
    return joined(" ", note, _citation([it for it in sections if it not in above]))


def _citation(sections: Sequence[str]) -> str:
    return f"See rulebook {listed(sections)}." if sections else ""


def _said_once(exhibit: Exhibit) -> Exhibit:
    """With a question or a note that every panel has given once, for them all."""
    first, *others = panels = exhibit.panels
    if not others:
        return exhibit
    question = first.question if all(p.question == first.question for p in others) else ""
    notes = tuple(note for note in first.notes if all(note in p.notes for p in others))
    own = (
        replace(
            panel,
            question="" if question else panel.question,
            notes=tuple(note for note in panel.notes if note not in notes),
        )
        for panel in panels
    )
    return replace(exhibit, panels=tuple(own), question=question, notes=notes)


def _lettered(panel: ExhibitPanel, index: int) -> ExhibitPanel:
    return replace(panel, heading=joined(" ", f"{letter(index)}.", panel.heading))
