"""The comment that ends an article or an index. It shows whether that has been edited since."""

import os
import re
from pathlib import Path

from clixdraw.files.stamp import short_hash

_WORDS = "Made by clixdraw. Edit the original, not this copy."
_SIGNATURE = re.compile(rf"<!-- {re.escape(_WORDS)} (?P<text>\w+) (?P<source>\w+) -->")


def signed(text: str, source: Path, output: Path) -> str:
    """The comment comes last, since front matter must come first."""
    line_end = "\r\n" if "\r\n" in text else "\n"
    gap = line_end if text.endswith(("\n", "\r")) else line_end * 2
    return f"{text}{gap}<!-- {_WORDS} {_text_hash(text)} {_place(source, output)} -->{line_end}"


def why_keep(text: str, source: Path, output: Path) -> str | None:
    """None if `text` is what this source gave, just as it was written."""
    found = list(_SIGNATURE.finditer(text))
    if not found:
        return "has no mark to show that clixdraw wrote it"
    signature = found[-1]
    if signature["text"] != _text_hash(text[: signature.start()] + text[signature.end() :]):
        return "has been edited since clixdraw wrote it"
    if signature["source"] != _place(source, output):
        return "was made from another article or folder"
    return None


def _text_hash(text: str) -> str:
    """Git may change the line ends, and an editor the blank lines at the end."""
    return short_hash(text.replace("\r\n", "\n").rstrip())


def _place(source: Path, output: Path) -> str:
    """Of the way from one to the other, which is the same in every copy of a project."""
    source, output = source.resolve(), output.resolve()
    is_on_one_drive = source.drive == output.drive
    way = os.path.relpath(source, output.parent) if is_on_one_drive else source
    return short_hash(Path(way).as_posix())
