"""Has clixdraw's own MkDocs plug-in draw the site's pictures. `make site` uses this.

The pages show committed pictures, so that they can be read in the repository. For the site, each
becomes a fence. A fence takes no options, so the gallery's variants stay as they are.
"""

import re
from typing import Any

from mkdocs.structure.files import Files
from pictures import PICTURE, VARIANTS


def on_files(files: Files, **_: Any) -> Files:
    return Files(file for file in files if not _is_drawn_afresh(file.src_uri))


def on_page_markdown(markdown: str, **_: Any) -> str:
    return _without_escaped_bars(PICTURE.sub(_as_fence, markdown))


def _without_escaped_bars(markdown: str) -> str:
    """In a table, GitHub needs a backslash before a bar in code. MkDocs would show it."""
    return re.sub(r"`[^`\n]+`", lambda code: code[0].replace("\\|", "|"), markdown)


def _is_drawn_afresh(path: str) -> bool:
    return path.startswith("pictures/") and path.removeprefix("pictures/") not in VARIANTS


def _as_fence(picture: re.Match[str]) -> str:
    name, printed = picture["name"], picture["printed"] or ""
    if name in VARIANTS:
        return picture[0]
    if name.startswith("examples/"):
        return f"{printed}```clixdraw\n{picture['board']}```"
    return f"{printed}```clixdraw\n../fixtures/{name.removesuffix('.png')}.clix.json\n```"
