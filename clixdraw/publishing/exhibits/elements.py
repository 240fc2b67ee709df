"""An exhibit as a tree of HTML elements, from which every kind of page is written.

The elements are few and plain, so that they survive being pasted into a blog's editor.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from clixdraw.publishing.exhibits import Exhibit, ExhibitPanel, Image
from clixdraw.wording import joined, sentence

STYLE_SHEET = Path(__file__).with_name("static") / "clixdraw.css"


def exhibit_element(exhibit: Exhibit, number: int | None = None) -> Element:
    """A quiz has a `number`, if its answer is to be found by that in print."""
    title = joined(": ", f"Question {number}" if exhibit.answer and number else "", exhibit.title)
    answer = None
    if exhibit.answer:
        summary = _element("summary", "Answer")
        answer = _element("details", summary, *_body(exhibit.answer), kind="answer")
    return _element("div", *_body(exhibit, title), answer, kind="exhibit")


def answer_element(answer: Exhibit, number: int) -> Element:
    title = joined(": ", f"Answer {number}", answer.title)
    return _element("div", *_body(answer, title), kind="exhibit")


def answers_element(answers: Sequence[Element]) -> Element:
    """Hidden on a screen, where each answer is folded under its question."""
    heading = _element("p", _element("strong", "Answers"), kind="answers-heading")
    section = _element("div", heading, *answers, kind="answers")
    section.set("hidden", "")
    return section


def as_html(element: Element) -> str:
    return tostring(element, encoding="unicode", method="html")


class PageOfExhibits:
    """Writes the HTML of one page's exhibits, and keeps its quizzes' answers for the end."""

    def __init__(self) -> None:
        self._answers: list[Element] = []

    def html(self, exhibit: Exhibit) -> str:
        number = len(self._answers) + 1
        if exhibit.answer:
            self._answers.append(answer_element(exhibit.answer, number))
        return as_html(exhibit_element(exhibit, number))

    def answers(self) -> str:
        return as_html(answers_element(self._answers)) if self._answers else ""


def _body(exhibit: Exhibit, title: str | None = None) -> Iterator[Element | None]:
    yield _paragraph(_strong(exhibit.title if title is None else title), kind="title")
    yield _paragraph(exhibit.question, kind="title")
    panels = _element("div", *map(_panel, exhibit.panels), kind="panels")
    panels.set("style", f"--width: {max(panel.image.size[0] for panel in exhibit.panels)}px")
    yield panels
    yield _paragraph(exhibit.caption)
    yield from map(_note, (*exhibit.notes, exhibit.rules))


def _panel(panel: ExhibitPanel) -> Element:
    heading = sentence(panel.heading) if panel.question else panel.heading
    verdict = _strong(sentence(panel.verdict), kind=panel.tone)
    steps = _element("ol", *(_element("li", step) for step in panel.steps))
    if panel.steps:
        ruling = [_paragraph(verdict), steps, _paragraph(panel.text, panel.citation)]
    else:
        ruling = [_paragraph(verdict, panel.text, panel.citation)]
    return _element(
        "div",
        _paragraph(_strong(heading), panel.question, kind="question"),
        _paragraph(_picture(panel.image), kind="picture"),
        _element("div", *ruling, *map(_note, panel.notes), kind="ruling"),
        kind="panel",
    )


def _picture(image: Image) -> Element:
    width, height = map(str, image.size)
    dark = image.dark_address and f"--dark: url({image.dark_address})"
    style = joined("; ", "max-width: 100%", "height: auto", dark)
    kind = "clixdraw clixdraw-invertible" if image.may_invert else "clixdraw"
    given = {"class": kind, "src": image.address, "alt": image.alt}
    return Element("img", given, width=width, height=height, style=style)


def dark_address(picture: Element) -> str:
    """Empty for a picture that has no dark version."""
    return picture.attrib["style"].partition("url(")[2].removesuffix(")")


def _note(text: str) -> Element | None:
    return _paragraph(_element("small", text), kind="note") if text else None


def _strong(text: str, kind: str = "") -> Element | None:
    return _element("strong", text, kind=kind) if text else None


def _paragraph(*parts: Element | str | None, kind: str = "") -> Element | None:
    """None if it would be empty."""
    spaced = [each for part in parts if part not in (None, "") for each in (" ", part)]
    return _element("p", *spaced[1:], kind=kind) if spaced else None


def _element(tag: str, *parts: Element | str | None, kind: str = "") -> Element:
    element = Element(tag, {"class": f"clixdraw-{kind}"} if kind else {})
    for part in parts:
        if isinstance(part, Element):
            element.append(part)
        elif part and len(element):
            element[-1].tail = (element[-1].tail or "") + part
        elif part:
            element.text = (element.text or "") + part
    return element
