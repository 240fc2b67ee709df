"""Puts a picture in place of each line that tells of one. `make site` uses this.

Most become fences, for clixdraw's own MkDocs plug-in. One with options is drawn by `render`.
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from pictures import OF_FIXTURE, OF_PRINTED_BOARD


def on_page_markdown(markdown: str, *, config: MkDocsConfig, files: Files, **_: Any) -> str:
    def of_fixture(line: re.Match[str]) -> str:
        if not line["options"]:
            return f"```clixdraw\n{line['path']}\n```"
        file = _rendered(Path(config.docs_dir, line["path"]), line["options"].split(), config)
        files.append(file)
        return f"![{line['words']}]({file.src_uri})"

    markdown = OF_PRINTED_BOARD.sub(r"\g<printed>```clixdraw\n\g<board>```", markdown)
    return _without_escaped_bars(OF_FIXTURE.sub(of_fixture, markdown))


def _rendered(board: Path, options: list[str], config: MkDocsConfig) -> File:
    format = "gif" if "gif" in options else "svg"
    command = [sys.executable, "-m", "clixdraw", "render", board, "--format", format, "-o", "-"]
    drawn = subprocess.run([*command, *options], stdout=subprocess.PIPE, check=True)
    name = "-".join([board.name.removesuffix(".clix.json"), *(word.strip("-") for word in options)])
    return File.generated(config, f"pictures/{name}.{format}", content=drawn.stdout)


def _without_escaped_bars(markdown: str) -> str:
    """In a table, GitHub needs a backslash before a bar in code. MkDocs would show it."""
    return re.sub(r"`[^`\n]+`", lambda code: code[0].replace("\\|", "|"), markdown)
