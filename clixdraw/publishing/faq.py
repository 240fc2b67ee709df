"""`index.html`: the boards of a build, as an FAQ."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from natsort import natsorted, ns

from clixdraw.errors import Fault
from clixdraw.files.writing import require_writable, write_if_changed
from clixdraw.publishing import signature
from clixdraw.publishing.escaping import url
from clixdraw.publishing.exhibits import Exhibit
from clixdraw.publishing.exhibits.elements import as_html, exhibit_element
from clixdraw.publishing.html_page import html_page
from clixdraw.publishing.jobs import Outcome, Settings, StaleError
from clixdraw.record import Record, replace
from clixdraw.wording import capital, joined, printable

_TITLE = "Rules FAQ"
_FIRST_MARK = '<meta name="generator" content="clixdraw">'
"""All that shows a page from before format 2 to be clixdraw's."""
_MAY_NAME_A_FOLDER = re.compile(r"[/\\]|looked for from")


class _Entry(Record):
    name: Path
    """Of its board's file, which makes its anchor. So a link outlives a change of title."""
    heading: str
    html: str

    @property
    def link(self) -> str:
        return f'<a href="#{url(self.name)}">{escape(self.heading)}</a>'


def publish_index(settings: Settings, outcomes: Sequence[Outcome]) -> Path | None:
    """Write the page, or with `check` compare it. Returns its path if it was written."""
    path = settings.output / "index.html"
    body = "\n".join(_lines([_entry(settings, outcome) for outcome in outcomes]))
    page = signature.signed(html_page(_TITLE, body), settings.source, path)
    old = path.read_text("utf-8", "replace") if path.is_file() else None

    def why_keep() -> str | None:
        if _FIRST_MARK in (old or ""):
            return None
        return signature.why_keep(old or "", settings.source, path)

    if settings.check:
        if old != page and all(outcome.record for outcome in outcomes):
            state = "missing" if old is None else "stale"
            message = f"this is {state}. Build without --check"
            raise StaleError(Fault(message, printable(str(path))))
        return None
    require_writable(path, force=settings.force, why_keep=why_keep)
    return path if write_if_changed(path, page.encode()) else None


def _lines(entries: Sequence[_Entry]) -> Iterator[str]:
    in_order = natsorted(entries, lambda e: (e.name.parent.parts, e.name.name), alg=ns.IGNORECASE)
    chapters = [
        (" / ".join(map(_in_words, folder.parts)), list(group))
        for folder, group in groupby(in_order, lambda entry: entry.name.parent)
    ]
    yield f"<h1>{_TITLE}</h1>"
    yield '<nav aria-label="Contents">'
    for chapter, group in chapters:
        if chapter:
            yield f"<p><strong>{escape(chapter)}</strong></p>"
        yield f"<ul>{''.join(f'<li>{entry.link}</li>' for entry in group)}</ul>"
    yield "</nav>"
    for chapter, group in chapters:
        level = "h3" if chapter else "h2"
        if chapter:
            yield f"<h2>{escape(chapter)}</h2>"
        for entry in group:
            yield f'<section class="entry" id="{url(entry.name)}"><{level}>{entry.link}</{level}>'
            yield f"{entry.html}</section>"


def _entry(settings: Settings, outcome: Outcome) -> _Entry:
    name, exhibit = settings.name_of(outcome.board), outcome.record and outcome.record.exhibit
    if not exhibit:
        return _Entry(name, _in_words(name.name), _faults(outcome, settings))
    heading, rest = _heading_of(exhibit)
    element = exhibit_element(rest)
    for image in element.iter("img"):
        image.set("loading", "lazy")
    files = [target.relative_to(settings.output) for target in settings.targets(outcome.board)]
    links = ", ".join(f'<a href="{url(file)}">{file.suffix[1:].upper()}</a>' for file in files)
    html = f'{as_html(element)}\n<p class="files">As one picture: {links}</p>'
    return _Entry(name, heading or _in_words(name.name), html)


def _heading_of(exhibit: Exhibit) -> tuple[str, Exhibit]:
    """The first of a board's title and its question that it has, and all the rest."""
    panel, *others = exhibit.panels
    if exhibit.title:
        return exhibit.title, replace(exhibit, title="")
    if others:
        return exhibit.question, replace(exhibit, question="")
    if panel.heading:
        return panel.heading, replace(exhibit, panels=(replace(panel, heading=""),))
    return panel.question, replace(exhibit, panels=(replace(panel, question=""),))


def _in_words(name: str) -> str:
    """`Line of fire` for `line-of-fire`, and `2 Line of fire` for `2-line-of-fire`."""
    words = re.sub("[-_]+", " ", printable(name))
    number, _, rest = words.partition(" ")
    return f"{number} {capital(rest)}" if number.isdigit() and rest else capital(words)


def _faults(outcome: Outcome, settings: Settings) -> str:
    faults = outcome.error.faults if outcome.error else ()
    if settings.drawing.get("quiz"):
        faults = ()  # a failed `expect` would tell the answer
    told = dict.fromkeys(_without_paths(fault, outcome.board) for fault in faults)
    items = "".join(f"<li>{escape(printable(words))}</li>\n" for words in told)
    return f"<p>This board has faults.</p>\n<ul>\n{items}</ul>"


def _without_paths(fault: Fault, board: Path) -> str:
    """The page is published, so it names no folder. The build's own messages have it all."""
    words = joined(": ", fault.path, fault.message)
    if fault.file != printable(str(board)):
        return "Another file cannot be used. The build’s messages say why."
    if _MAY_NAME_A_FOLDER.search(words):
        words = "The build’s messages say what is wrong here."
    return str(Fault(words, board.name, line=fault.line, column=fault.column))
