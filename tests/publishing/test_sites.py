"""Real MkDocs and Sphinx builds, and Jupyter's display hook."""

import base64
import contextlib
import io
import json
from pathlib import Path
from textwrap import dedent, indent
from unittest.mock import Mock

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from sphinx.cmd.build import build_main

import clixdraw
from clixdraw import limits
from clixdraw.publishing.fences import Fence
from tests.publishing.boards import SWING, board, stealth, thicket, write
from tests.publishing.pages import CAR, HIDDEN, TITLE, TRICKY, exhibits, fence, read, require_quiz
from tests.support import save


def shown(path):
    """The words of each exhibit on a page, having checked that its pictures are there."""
    page = read(path)
    assert all(
        (Path(path).parent / image["src"]).is_file() for image in page.select("img.clixdraw")
    )
    return exhibits(page)


def mkdocs(page, settings="", strict=True, plugins="clixdraw"):
    write("mkdocs.yml", f"site_name: FAQ\nplugins: [{plugins}]\n{settings}")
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
    assert shown(page) == [CAR, f"{TITLE} {CAR}"]
    assert '<code class="language-python">x = 1' in Path(page).read_text("utf-8")


def test_mkdocs_keeps_the_sites_own_custom_fences():
    settings = (
        "markdown_extensions:\n- pymdownx.superfences:\n    custom_fences:\n"
        "    - {name: mermaid, class: chart, format: !!python/name:"
        "pymdownx.superfences.fence_div_format ''}"
    )
    page = mkdocs(f"```mermaid\na\n```\n\n{fence(board())}", settings)
    assert shown(page) == [CAR]
    assert '<div class="chart">' in Path(page).read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (fence({"game": "herclix"}), "move.md:5:10: game:"),
        (indent(fence(board("illegal")), "> "), "move.md:20:16: panels[0].expect:"),
        (fence("none.clix.json"), "move.md:4:1: there is no file"),
        (fence(board(), 'title="x"'), 'move.md:3:1: "title=x" is not an option'),
        (fence(board(), "bare style=drak"), 'move.md:3:1: "drak" is not a built-in style'),
    ],
)
def test_a_fault_fails_even_a_lax_mkdocs_build(caplog, text, message):
    with pytest.raises(Abort):
        mkdocs(f"# Move\n\n{text}", strict=False)
    assert message in caplog.text


def sphinx(*options):
    if not Path("docs/conf.py").exists():
        extensions = "extensions = ['clixdraw.publishing.sphinx', 'myst_parser']"
        write(
            "docs/conf.py",
            f"{extensions}\nmyst_fence_as_directive = ['clixdraw']\nsmartquotes = False",
        )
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
    assert shown("site/index.html") == [f"{TITLE} {CAR}"]
    assert shown("site/rules/move.html") == [CAR]
    save(Path("docs/rules/x.clix.json"), board(title="New"))
    assert sphinx("-W") == (0, "")
    assert shown("site/rules/move.html") == [f"New {CAR}"]


def test_a_fault_fails_a_lax_sphinx_build_and_the_next_one_too():
    write("docs/index.rst", 'FAQ\n===\n\n.. clixdraw::\n\n   {\n    "game": "herclix"\n   }\n')
    write("docs/move.md", f"# Move\n\n{fence(board('illegal'))}")
    for code, log in (sphinx(), sphinx()):
        assert (code, "Traceback" in log) == (1, False)
        assert "index.rst:7:13: game:" in log
        assert "move.md:20:14: panels[0].expect:" in log


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("../../x.clix.json", "Move the file in\n"),
        ({"figures": {"\U00013000": "A1"}}, "Draw this board with clixdraw render --font"),
    ],
)
def test_a_site_is_not_advised_to_use_an_option_that_it_lacks(body, advice):
    write("docs/index.md", f"# FAQ\n\n{fence(body)}")
    log = sphinx("--no-color")[1]
    assert advice in log
    assert "with --" not in log


def test_a_site_is_told_its_own_ways_to_draw_less_and_to_lift_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_STATES", 80_000)
    with pytest.raises(clixdraw.ClixdrawError) as raised:
        clixdraw.render(board(), "x.png", width=4000)
    [fault] = Fence(Path("faq.md"), "").located_in_site(raised.value.faults)
    assert fault.message.endswith(
        "Draw one panel with file#b in the fence, "
        "or lift the limit with clixdraw's no_limit setting"
    )


def test_a_picture_shows_itself_in_jupyter():
    picture = clixdraw.render(board())
    data, metadata = picture._repr_png_()
    assert data == picture.png
    assert metadata == {"width": int.from_bytes(data[16:20]) / 2, "alt": picture.alt}


def test_mkdocs_takes_a_fence_in_any_case_and_one_panel():
    write("docs/rules/x.clix.json", SWING.read_bytes())
    page = mkdocs(fence("x.clix.json#b").replace("clixdraw", "ClixDraw"))
    (only,) = shown(page)
    assert "Illegal: swing" in only and "Legal" not in only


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
    assert shown("site/index.html") == [f"News {CAR}", f"Rules {CAR}"]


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
    (image,) = read("site/index.html").select("img.clixdraw")
    assert base64.b64decode(image["src"].removeprefix("data:image/png;base64,"))[1:4] == b"PNG"


def test_mkdocs_takes_options_and_its_search_finds_a_ruling():
    text = fence(stealth(), "quiz style=dark") + fence(thicket(), "editions")
    page = mkdocs(f"# Move\n\n{text}", plugins="search, clixdraw")
    require_quiz(read(page))
    assert "2021 and 2023 rules" in shown(page)[1]
    assert HIDDEN in Path("site/search/search_index.json").read_text("utf-8")
    (sheet,) = read(page).select('link[href$="clixdraw.css"]')
    assert (Path(page).parent / sheet["href"]).is_file()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("index.rst", "FAQ\n===\n\n.. clixdraw:: x.clix.json\n   :quiz:\n   :style: dark\n"),
        ("index.rst", f"FAQ\n===\n\n.. clixdraw::\n   :quiz:\n\n   {json.dumps(stealth())}\n"),
        ("index.md", f"# FAQ\n\n{fence(stealth(), 'quiz style=dark')}"),
        ("index.md", "# FAQ\n\n```{clixdraw}\n:quiz:\n\nx.clix.json\n```\n"),
    ],
    ids=["a name", "a board", "a fence", "a MyST directive"],
)
def test_sphinx_takes_options_and_its_search_finds_a_ruling(name, text):
    save(Path("docs/x.clix.json"), stealth())
    write(f"docs/{name}", text)
    assert sphinx("-W") == (0, "")
    require_quiz(read("site/index.html"))
    assert len(shown("site/index.html")) == 1
    assert '"stealth"' in Path("site/searchindex.js").read_text("utf-8")
    assert Path("site/_static/clixdraw.css").is_file()


def test_sphinx_on_paper_gives_each_answer_once_and_last():
    write("docs/index.md", f"# FAQ\n\n{fence(stealth(), 'quiz')}\nThe end.\n")
    assert sphinx("-W", "-b", "latex") == (0, "")
    (book,) = Path("site").glob("*.tex")
    questions, answers = book.read_text("utf-8").split("The end.")
    assert (questions.count(HIDDEN), answers.count(HIDDEN)) == (0, 1)


def test_a_bad_option_fails_a_lax_sphinx_build_at_its_directive():
    write("docs/index.rst", "FAQ\n===\n\n.. clixdraw:: x.clix.json\n   :quizz:\n")
    write("docs/move.md", f"# Move\n\n{fence(board(), 'bare=yes')}")
    code, log = sphinx()
    assert code == 1
    assert "index.rst:4:" in log and '"quizz" is not an option of a fence. Did you mean' in log
    assert "move.md:3:1: bare takes no value" in log
