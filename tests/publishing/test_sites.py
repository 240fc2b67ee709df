"""Real MkDocs and Sphinx builds, and Jupyter's display hook."""

import base64
import contextlib
import html
import io
import json
import re
from pathlib import Path
from textwrap import dedent, indent
from unittest.mock import Mock

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from sphinx.cmd.build import build_main

import clixdraw
from tests.publishing.boards import SWING, board, write
from tests.support import save

TRICKY = board(title='<script>"*a*" & {{ b }}')


def images(page):
    """The alt text of each picture on a page, having checked that its file is there."""
    text = Path(page).read_text("utf-8")
    tags = [tag for tag in re.findall("<img [^>]*>", text) if 'class="clixdraw' in tag]
    assert all((Path(page).parent / re.search('src="(.*?)"', tag)[1]).is_file() for tag in tags)
    return [html.unescape(re.search('alt="(.*?)"', tag)[1]) for tag in tags]


def alts(*boards):
    return [clixdraw.render(each).alt for each in boards]


def fence(body):
    return f"```clixdraw\n{body if isinstance(body, str) else json.dumps(body, indent=1)}\n```\n"


def mkdocs(page, settings="", strict=True):
    write("mkdocs.yml", f"site_name: FAQ\nplugins: [clixdraw]\n{settings}")
    write("docs/rules/move.md", page)
    build(load_config("mkdocs.yml", strict=strict))
    return "site/rules/move/index.html"


def test_mkdocs_draws_fences_wherever_they_stand():
    save(Path("boards/x.clix.json"), board())
    page = mkdocs(
        f"# Move\n\n{fence('../../boards/x.clix.json')}\n"
        f"!!! note\n\n{indent(fence(TRICKY), '    ')}\n"
        f"As code:\n\n{indent(fence('not a board'), '    ')}\n```python\nx = 1\n```\n",
        "markdown_extensions: [admonition]",
    )
    assert images(page) == alts(board(), TRICKY)
    assert '<code class="language-python">x = 1' in Path(page).read_text("utf-8")


def test_mkdocs_keeps_the_sites_own_custom_fences():
    settings = (
        "markdown_extensions:\n- pymdownx.superfences:\n    custom_fences:\n"
        "    - {name: mermaid, class: chart, format: !!python/name:"
        "pymdownx.superfences.fence_div_format ''}"
    )
    page = mkdocs(f"```mermaid\na\n```\n\n{fence(board())}", settings)
    assert images(page) == alts(board())
    assert '<div class="chart">' in Path(page).read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (fence({"game": "herclix"}), "move.md:5:10: game:"),
        (indent(fence(board("illegal")), "> "), "move.md:20:16: panels[0].expect:"),
        (fence("none.clix.json"), "move.md:4:1: there is no file"),
        (fence(board()).replace("clixdraw", 'clixdraw title="x"'), "takes no options"),
    ],
)
def test_a_fault_fails_even_a_lax_mkdocs_build(caplog, text, words):
    with pytest.raises(Abort):
        mkdocs(f"# Move\n\n{text}", strict=False)
    assert words in caplog.text


def sphinx(*options):
    if not Path("docs/conf.py").exists():
        extensions = "extensions = ['clixdraw.publishing.sphinx', 'myst_parser']"
        write("docs/conf.py", f"{extensions}\nmyst_fence_as_directive = ['clixdraw']")
    with contextlib.redirect_stderr(io.StringIO()) as log:
        return build_main(["-q", *options, "docs", "site"]), log.getvalue()


def test_sphinx_draws_directives_and_fences_and_follows_a_named_file():
    save(Path("docs/rules/x.clix.json"), board())
    write(
        "docs/index.rst",
        "FAQ\n===\n\n.. toctree::\n\n   rules/move\n\n"
        f".. clixdraw::\n\n{indent(json.dumps(TRICKY, indent=1), '   ')}\n",
    )
    write("docs/rules/move.md", f"# Move\n\n{fence('x.clix.json')}")
    assert sphinx("-W") == (0, "")
    assert images("site/index.html") == alts(TRICKY)
    assert images("site/rules/move.html") == alts(board())
    save(Path("docs/rules/x.clix.json"), board(title="New"))
    assert sphinx("-W") == (0, "")
    assert images("site/rules/move.html") == alts(board(title="New"))


def test_a_fault_fails_a_lax_sphinx_build_and_the_next_one_too():
    write("docs/index.rst", 'FAQ\n===\n\n.. clixdraw::\n\n   {\n    "game": "herclix"\n   }\n')
    write("docs/move.md", f"# Move\n\n{fence(board('illegal'))}")
    for code, log in (sphinx(), sphinx()):
        assert (code, "Traceback" in log) == (1, False)
        assert "index.rst:7:13: game:" in log
        assert "move.md:20:14: panels[0].expect:" in log


def test_a_picture_shows_itself_in_jupyter():
    picture = clixdraw.render(board())
    data, metadata = picture._repr_png_()
    assert data == picture.png
    assert metadata == {"width": int.from_bytes(data[16:20]) / 2, "alt": picture.alt}


def test_mkdocs_takes_a_fence_in_any_case_and_one_panel():
    x = write("docs/rules/x.clix.json", SWING.read_bytes())
    page = mkdocs(fence("x.clix.json#b").replace("clixdraw", "ClixDraw"))
    assert images(page) == [clixdraw.render(x, panel="b").alt]


def test_mkdocs_draws_a_blogs_excerpts():
    """The hook converts each page a second time, as Material's blog does."""
    hook = """
        from markdown import Markdown
        from mkdocs.structure.pages import _RelativePathTreeprocessor

        def on_files(files, config):
            global all_files
            all_files = files

        def on_page_context(context, page, config, nav):
            for post in nav.pages if page.is_homepage else ():
                md = Markdown(
                    extensions=config.markdown_extensions, extension_configs=config.mdx_configs
                )
                paths = _RelativePathTreeprocessor(post.file, all_files, config)
                md.treeprocessors.register(paths, "relpath", 1)
                page.content += md.convert(post.markdown)
    """
    write("hook.py", dedent(hook))
    write("docs/index.md", "# Blog")
    write("docs/news/post.md", fence("x.clix.json"))
    boards = {"news": board(title="News"), "rules": board(title="Rules")}
    for folder, data in boards.items():
        save(Path("docs", folder, "x.clix.json"), data)
    mkdocs(fence("x.clix.json"), "hooks: [hook.py]")
    assert images("site/index.html") == alts(*boards.values())


def test_mkdocs_serve_watches_a_board_that_is_named_after_it_starts():
    mkdocs("# Nothing yet")
    config, server = load_config("mkdocs.yml"), Mock()
    config.plugins.on_startup(command="serve", dirty=False)
    build(config)
    config.plugins.on_serve(server, config=config, builder=build)
    named = write("boards/x.clix.json", "{not yet sound").resolve()
    with pytest.raises(Abort):
        mkdocs(fence("../../boards/x.clix.json"))
    server.watch.assert_called_once_with(str(named))


def test_sphinx_embeds_a_picture_that_no_path_leads_to(monkeypatch):
    monkeypatch.setattr("clixdraw.publishing.sphinx.relpath", Mock(side_effect=ValueError))
    write("docs/index.md", f"# Move\n\n{fence(board())}")
    assert sphinx("-W") == (0, "")
    encoded = base64.b64encode(clixdraw.render(board()).png).decode()
    assert f'src="data:image/png;base64,{encoded}"' in Path("site/index.html").read_text("utf-8")
