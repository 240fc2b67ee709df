"""`index.html`: every picture of a build on one plain page."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from clixdraw.errors import Fault
from clixdraw.files.writing import require_writable, stem, write_if_changed
from clixdraw.publishing import signature
from clixdraw.publishing.escaping import url
from clixdraw.publishing.jobs import Outcome, Settings, StaleError
from clixdraw.wording import count, joined, printable

_FIRST_MARK = '<meta name="generator" content="clixdraw">'
"""All that shows a page from before format 2 to be clixdraw's."""
_MAY_NAME_A_FOLDER = re.compile(r"[/\\]|looked for from")
_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Boards</title>
<style>
body { margin: 2rem; font: 16px/1.4 system-ui, sans-serif; color: #1d232b; background: #f3f4f6 }
section { display: grid; gap: 1.25rem; align-items: start;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 30rem), 1fr)) }
figure { margin: 0; border: 1px solid #d4d8de; background: #fff }
img { display: block; margin: auto; width: 100%; height: auto; max-height: 44rem;
  object-fit: contain }
figcaption { padding: .6rem 1rem; border-top: 1px solid #e6e8ec; overflow-wrap: anywhere }
figcaption a { margin-left: .5rem }
p { margin: 1rem; color: #a3231b }
ul { margin: 1rem; padding-left: 1.2rem; font-size: .9rem; overflow-wrap: anywhere }
li + li { margin-top: .5rem }
</style>"""


def publish_sheet(settings: Settings, outcomes: Sequence[Outcome]) -> Path | None:
    """Write the page, or with `check` compare it. Returns its path if it was written."""
    path = settings.output / "index.html"
    page = signature.signed("\n".join([*_lines(settings, outcomes), ""]), settings.source, path)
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


def _lines(settings: Settings, outcomes: Sequence[Outcome]) -> Iterator[str]:
    def folder(outcome: Outcome) -> tuple[str, ...]:
        return outcome.board.parent.relative_to(settings.source).parts

    yield _HEAD
    yield f"<h1>{count(len(outcomes), 'board')}</h1>"
    for parts, group in groupby(sorted(outcomes, key=folder), folder):
        if parts:
            yield f"<h2>{_name('/'.join(parts))}</h2>"
        yield "<section>"
        yield from (_figure(settings, outcome) for outcome in group)
        yield "</section>"


def _figure(settings: Settings, outcome: Outcome) -> str:
    name, record = f"<code>{_name(stem(outcome.board))}</code>", outcome.record
    if record is None:
        return f"<figure>{_faults(outcome, settings)}<figcaption>{name}</figcaption></figure>"
    files = [target.relative_to(settings.output) for target in settings.targets(outcome.board)]
    links = " ".join(f'<a href="{url(file)}">{file.suffix[1:].upper()}</a>' for file in files)
    title = f"<b>{escape(record.title)}</b><br>" if record.title else ""
    return (
        f'<figure><a href="{url(files[0])}"><img src="{url(files[0])}" alt="{escape(record.alt)}" '
        f'width="{record.size[0]}" height="{record.size[1]}" loading="lazy"></a>\n'
        f"<figcaption>{title}{name} {links}</figcaption></figure>"
    )


def _faults(outcome: Outcome, settings: Settings) -> str:
    faults = outcome.error.faults if outcome.error else ()
    if settings.drawing.get("quiz"):
        faults = ()  # a failed `expect` would tell the answer
    told = dict.fromkeys(_without_paths(fault, outcome.board) for fault in faults)
    items = "".join(f"<li>{_name(words)}</li>\n" for words in told)
    return f"<p>This board has faults.</p>\n<ul>\n{items}</ul>"


def _without_paths(fault: Fault, board: Path) -> str:
    """The page is published, so it names no folder. The build's own messages have it all."""
    words = joined(": ", fault.path, fault.message)
    if fault.file != printable(str(board)):
        return "Another file cannot be used. The build’s messages say why."
    if _MAY_NAME_A_FOLDER.search(words):
        words = "The build’s messages say what is wrong here."
    return str(Fault(words, board.name, line=fault.line, column=fault.column))


def _name(text: str) -> str:
    return escape(printable(text))
