"""Puts a picture in place of each line that tells of one. `make site` uses this.

Most become fences, for clixdraw's own MkDocs plug-in. One with options is drawn by `render`. Each
gets a link that opens its board in the editor, which `make pages` puts in the folder above.
"""

import contextlib
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from pictures import OF_FIXTURE, OF_PRINTED_BOARD, ROOT

import clixdraw
from clixdraw.parsing import links
from clixdraw.publishing.examples import examples
from clixdraw.web.exports import carried

_NAMES = "|".join(sorted(examples(), key=len, reverse=True))
_BEFORE_A_NAME = r"`|`clixdraw new |!\[[^\]]*\]\(pictures/"
_EXAMPLE = re.compile(rf"(?:{_BEFORE_A_NAME})(?P<name>{_NAMES})(?:`|\.png\))")
"""An example board that a page names, or whose committed picture it shows."""


def on_page_markdown(markdown: str, *, config: MkDocsConfig, files: Files, **_: Any) -> str:
    def of_fixture(line: re.Match[str]) -> str:
        if not line["options"]:
            return f"```clixdraw\n{line['path']}\n```"
        file = _rendered(Path(config.docs_dir, line["path"]), line["options"].split(), config)
        files.append(file)
        link = _link_to_editor(line["path"], config)
        return f"![{line['words']}]({file.src_uri})\n\n{link}"

    def of_example(named: re.Match[str]) -> str:
        address = _address(f"../fixtures/{named['name']}.clix.json", config)
        return f'<a href="{address}" title="Open this board in the editor">{named[0]}</a>'

    markdown = _EXAMPLE.sub(of_example, markdown)
    markdown = OF_PRINTED_BOARD.sub(r"\g<printed>```clixdraw\n\g<board>```", markdown)
    return _without_escaped_bars(_with_links(OF_FIXTURE.sub(of_fixture, markdown), config))


def _with_links(markdown: str, config: MkDocsConfig) -> str:
    lines = markdown.split("\n")
    for block in reversed(MarkdownIt().parse(markdown)):
        if block.map and block.info.partition(" ")[0] == "clixdraw":
            lines.insert(block.map[1], f"\n{_link_to_editor(block.content, config)}\n")
    return "\n".join(lines)


def _link_to_editor(fenced: str, config: MkDocsConfig) -> str:
    address = _address(fenced, config)
    return f'<p class="to-editor"><a href="{address}">Open this board in the editor</a></p>'


def _address(fenced: str, config: MkDocsConfig) -> str:
    """`fenced` is a board, or the name of one's file."""
    if fenced.lstrip().startswith("{"):
        with contextlib.chdir(config.docs_dir):
            board = clixdraw.loads(fenced, root=ROOT)
    else:
        board = clixdraw.load(Path(config.docs_dir, fenced.strip().partition("#")[0]), root=ROOT)
    return links.editor_link("..", links.encode(carried(board)))


def _rendered(board: Path, options: list[str], config: MkDocsConfig) -> File:
    format = "gif" if "gif" in options else "svg"
    command = [sys.executable, "-m", "clixdraw", "render", board, "--format", format, "-o", "-"]
    drawn = subprocess.run([*command, *options], stdout=subprocess.PIPE, check=True)
    name = "-".join([board.name.removesuffix(".clix.json"), *(word.strip("-") for word in options)])
    return File.generated(config, f"pictures/{name}.{format}", content=drawn.stdout)


def _without_escaped_bars(markdown: str) -> str:
    """In a table, GitHub needs a backslash before a bar in code. MkDocs would show it."""
    return re.sub(r"`[^`\n]+`", lambda code: code[0].replace("\\|", "|"), markdown)
