"""The Python-Markdown extension, alone and in each program that builds an MkDocs site."""

import sys
from pathlib import Path
from textwrap import indent

import markdown
import pytest

import clixdraw
from tests.publishing.boards import board, process, stealth, write
from tests.publishing.pages import CAR, TITLE, TRICKY, exhibits, fence, parse, read, require_quiz
from tests.support import save

EXTENSION = "markdown_extensions: [clixdraw, admonition]"
PLUG_IN = "plugins: [clixdraw]\nmarkdown_extensions: [admonition]"
BOTH = f"plugins: [clixdraw]\n{EXTENSION}"
BUILDS = {
    "zensical": (["zensical", "build", "--clean", "--strict"], BOTH),
    "properdocs": (["properdocs", "build", "--strict"], PLUG_IN),
    "properdocs, extension": (["properdocs", "build", "--strict"], EXTENSION),
    "mkdocs, both": (["mkdocs", "build", "--strict"], BOTH),
}


@pytest.mark.parametrize(("command", "settings"), BUILDS.values(), ids=BUILDS)
def test_a_site_is_drawn_and_a_failed_expect_in_a_named_board_stops_it(command, settings):
    if command[0] == "properdocs":  # it comes with no theme
        write("theme/main.html", "{{ page.content }}")
        settings += "\ntheme: {name: null, custom_dir: theme}"
    write("mkdocs.yml", f"site_name: FAQ\n{settings}")
    write("docs/index.md", "# FAQ")
    note = f"!!! note\n\n{indent(fence(TRICKY), '    ')}"
    write("docs/rules/move.md", f"# Move\n\n{fence('../../boards/x.clix.json')}\n{note}")
    write("docs/quiz.md", f"# Quiz\n\n{fence(stealth(), 'quiz style=print')}")
    save(Path("boards/x.clix.json"), board())
    done = process(sys.executable, "-m", *command)
    assert done.returncode == 0, done.stderr
    assert exhibits(read("site/rules/move/index.html")) == [CAR, f"{TITLE} {CAR}"]
    require_quiz(read("site/quiz/index.html"))

    save(Path("boards/x.clix.json"), board("illegal"))
    done = process(sys.executable, "-m", *command)
    assert done.returncode != 0 and 'expected "illegal"' in done.stdout + done.stderr


@pytest.mark.parametrize(
    "extensions",
    [["clixdraw"], ["extra", "clixdraw"], ["clixdraw", "pymdownx.superfences"]],
    ids=" ".join,
)
def test_any_program_can_use_it(extensions):
    save(Path("boards/x.clix.json"), board())
    converter = markdown.Markdown(
        extensions=extensions, extension_configs={"clixdraw": {"folder": "boards"}}
    )
    for _ in range(2):
        page = converter.reset().convert(f"{fence('x.clix.json')}\n```python\nx = 1\n```")
        assert exhibits(parse(page)) == [CAR] and "<code" in page


def test_a_fault_names_its_line():
    with pytest.raises(clixdraw.ClixdrawError, match="<text>:5:10: game:"):
        markdown.markdown(f"# Move\n\n{fence({'game': 'herclix'})}", extensions=["clixdraw"])


def test_an_extension_that_would_leave_the_fence_as_code_is_refused():
    with pytest.raises(clixdraw.ClixdrawError, match="in place of"):
        markdown.markdown(fence(board()), extensions=["clixdraw", "fenced_code"])


@pytest.mark.parametrize("options", ["quizz", "quiz=1", "style=drak", 'style="x.json"', "quiz !"])
def test_a_bad_option_names_its_line_and_is_never_left_as_code(options):
    with pytest.raises(clixdraw.ClixdrawError, match="<text>:3:1: "):
        markdown.markdown(f"# Move\n\n{fence(board(), options)}", extensions=["clixdraw"])


def test_one_board_may_stand_twice_with_other_options():
    text = f"{fence(board())}\n{fence(board(), 'bare')}"
    page = parse(markdown.markdown(text, extensions=["clixdraw"]))
    assert exhibits(page) == [CAR, "Legal. See rulebook 10.2. HeroClix, 2023 rules"]
