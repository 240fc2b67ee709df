"""The example boards that ship with clixdraw."""

import json
from pathlib import Path

from clixdraw.errors import ClixdrawError
from clixdraw.files.bundled import FIXTURES_FOLDER
from clixdraw.files.writing import stem
from clixdraw.parsing.board_text import board_text
from clixdraw.parsing.document import Report, read_bytes
from clixdraw.wording import fold, listed, nearest, quoted


def examples() -> dict[str, Path]:
    """Each under its full name, `folder/name`."""
    files = sorted(FIXTURES_FOLDER.rglob("*.clix.json"))
    return {
        (file.parent.relative_to(FIXTURES_FOLDER) / stem(file)).as_posix(): file for file in files
    }


def title_of(example: Path) -> str:
    board = read_bytes(example.read_bytes(), example.name, example.parent, Report())
    return str(board["title"].value or "")


def find_example(name: str) -> Path:
    """By its full name or, if no other shares that, by the last part."""
    known = examples()
    wanted = fold(name).replace("\\", "/").removesuffix(".clix.json")
    found = [full for full in known if wanted in (full, full.rpartition("/")[2])]
    if len(found) == 1:
        return known[found[0]]
    if found:
        raise ClixdrawError(f"{quoted(name)} could be {listed(found, 'or')}. Give the full name")
    close = nearest(wanted, [*known, *(full.rpartition("/")[2] for full in known)])
    hint = f"Did you mean {quoted(close)}?" if close else "List them with: clixdraw new"
    raise ClixdrawError(f"no example is named {quoted(name)}. {hint}")


def standalone(example: Path) -> str:
    """Its text, with any files that it names put inside it, so that a copy works anywhere."""
    from clixdraw.api import load
    from clixdraw.picture.carried import source_text, whole_source

    board = load(example, root=FIXTURES_FOLDER)
    if len(board.files) == 1:
        return example.read_text(encoding="utf-8")
    source = source_text(whole_source(board))
    assert source, "an example is small enough to carry"
    return board_text(json.loads(source))
