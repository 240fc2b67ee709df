"""Every board, style, picture, flag and Python name of 0.1.0 still works.

The files are that release's own, or were made by it: see `tests/releases.py`. The rulings that have
been corrected since are in docs/upgrading.md.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

import clixdraw
from tests.publishing.boards import files, settle_in, write
from tests.releases import answers, interface
from tests.support import DATA, ROOT, run

RELEASE = DATA / "releases" / "0.1.0"
INTERFACE = json.loads((RELEASE / "interface.json").read_text("utf-8"))
ANSWERS = json.loads((RELEASE / "answers.json").read_text("utf-8"))
CORRECTED = {
    "bystanders/crowd": [f"/1/facts/to/Bystander {number}" for number in (2, 1, 33, 32)],
    "mageknight/reach": ["/0/facts/area"],
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A working folder with the release's files in it."""
    shutil.copytree(RELEASE, settle_in(tmp_path, monkeypatch), dirs_exist_ok=True)


@pytest.fixture(scope="module")
def offered():
    return interface(ROOT)


def lost(old, new, path=""):
    """The paths of whatever `old` has and `new` lacks, or has otherwise. `new` may have more."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [] if old == new else [path]
    return [
        found
        for key, value in old.items()
        for found in lost(value, new.get(key, "missing"), f"{path}/{key}")
    ]


def succeeds(*arguments):
    done = run(*arguments)
    assert done.exit_code == 0, done.stderr
    return done


@pytest.mark.parametrize("part", INTERFACE)
def test_nothing_that_it_offered_has_gone_or_changed(part, offered):
    assert lost(INTERFACE[part], offered[part]) == []


def test_nothing_more_is_required(offered):
    pairs = [
        (INTERFACE["commands"], offered["commands"]),
        (INTERFACE["python"]["functions"], offered["python"]["functions"]),
    ]
    for old, new in pairs:
        for name in old:
            assert {key for key in new[name] if new[name][key]["is_required"]} <= set(old[name])


@pytest.mark.parametrize("name", ANSWERS)
def test_a_board_gets_the_same_answers_and_is_drawn(name):
    board = clixdraw.load(RELEASE / "boards" / f"{name}.clix.json")
    old, new = dict(enumerate(ANSWERS[name])), dict(enumerate(answers(board)))
    assert lost(old, new) == CORRECTED.get(name, [])
    picture = clixdraw.render(board)
    assert picture.svg
    assert board.warnings == picture.warnings == ()


@pytest.mark.parametrize("name", INTERFACE["styles"])
def test_a_copy_of_a_built_in_style_is_still_a_style(name):
    style = RELEASE / "styles" / f"{name}.json"
    picture = clixdraw.render(RELEASE / "boards/heroclix/swing.clix.json", style=style)
    assert json.loads(style.read_text("utf-8"))["teams"]["blue"]["color"] in picture.svg


@pytest.mark.parametrize("path", sorted(RELEASE.glob("styles/roles/*")), ids=lambda path: path.stem)
def test_a_style_may_still_set_every_role(path):
    board = clixdraw.load({"style": {"roles": json.loads(path.read_text("utf-8"))}})
    assert board.warnings == ()


@pytest.mark.parametrize(
    ("picture", "board"),
    [
        ("pictures/swing.png", "heroclix/swing"),
        ("pictures/swing.svg", "heroclix/swing"),
        ("pictures/swing.gif", "heroclix/swing"),
        ("pictures/art.png", "gallery/art"),
    ],
)
def test_a_picture_gives_its_board_back_and_is_redrawn_unasked(project, picture, board):
    assert answers(picture) == answers(f"boards/{board}.clix.json")
    succeeds("extract", picture, "-o", "copy.clix.json")
    succeeds("render", "copy.clix.json", "-o", picture, "--width", "200")
    assert Path(picture).read_bytes() != (RELEASE / picture).read_bytes()


@pytest.mark.parametrize(("result", "options"), [("article.md", []), ("dark.md", ["--dark"])])
def test_an_article_that_it_wrote_is_replaced_unasked(project, result, options):
    write("draft.md", "New words\n\n```clixdraw\nboards/heroclix/swing.clix.json\n```\n")
    succeeds("markdown", "draft.md", "-o", result, "--width", "200", *options)
    assert Path(result).read_text("utf-8").startswith("New words")


@pytest.mark.parametrize(
    "image",
    [
        r"![A \[title\]. HeroClix, 2019 rules. A map 4 squares by 2.](out-pictures/1.png)",
        '<picture><source media="(prefers-color-scheme: dark)" srcset="out-pictures/1-dark.svg">'
        '<img src="out-pictures/1.svg" alt="Mage Knight. Panel a." width="600"></picture>',
    ],
    ids=["brackets in the title", "no title or edition"],
)
def test_so_is_an_article_with_its_rarer_kinds_of_alt_text(project, image):
    write("out.md", f"Old words\n\n{image}\n")
    succeeds("markdown", "draft.md", "-o", "out.md", "--format", "svg")
    assert Path("out.md").read_text("utf-8").startswith("# Four games")


def test_a_folder_that_it_built_is_stale_until_it_is_built_again(project):
    command = ("build", "boards/heroclix", "-o", "built", "--width", "100", "--index", "-j", "1")
    assert run(*command, "--check").exit_code == 1
    succeeds(*command)
    succeeds(*command, "--check")
    assert files("built").keys() == files(RELEASE / "built").keys()


def test_its_mkdocs_and_sphinx_settings_still_build_a_site(project):
    """Neither plug-in had any options."""
    shutil.copy("boards/heroclix/swing.clix.json", write("docs/swing.clix.json", ""))
    write("mkdocs.yml", "site_name: FAQ\nplugins: [clixdraw]")
    write("docs/index.md", "```clixdraw\nswing.clix.json\n```\n")
    build(load_config("mkdocs.yml", strict=True))
    write("docs/conf.py", 'extensions = ["clixdraw.publishing.sphinx"]')
    write("docs/index.rst", "FAQ\n===\n\n.. clixdraw:: swing.clix.json\n")
    # In this process, Sphinx would remember the extensions of other tests.
    subprocess.run([sys.executable, "-m", "sphinx", "-q", "-W", "docs", "sphinx"], check=True)
    for site in ("site", "sphinx"):
        assert "A base may not swing" in Path(site, "index.html").read_text("utf-8")
