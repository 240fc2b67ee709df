"""Every board, style, picture, link, flag and Python name of each release still works.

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
from tests.releases import UNNAMED, answers, interface
from tests.support import DATA, ROOT, run, save

RELEASES = sorted((DATA / "releases").iterdir())
SECOND = DATA / "releases" / "0.2.0"
STOPS_AT_THE_ILLEGAL_STEP = ["/3/facts/to", "/3/facts/spent", "/3/facts/lost"]
CORRECTED = {
    ("0.1.0", "bystanders/crowd"): [f"/1/facts/to/Bystander {n}" for n in (2, 1, 33, 32)],
    ("0.1.0", "mageknight/reach"): ["/0/facts/area"],
    ("0.1.0", "warcrow/through-the-crowd"): STOPS_AT_THE_ILLEGAL_STEP,
    ("0.2.0", "warcrow/through-the-crowd"): STOPS_AT_THE_ILLEGAL_STEP,
}


def recorded(release, name):
    return json.loads((release / name).read_text("utf-8"))


def each(kind, listing):
    """Runs a test for each thing that `listing` finds in each release."""
    pairs = [(release, item) for release in RELEASES for item in listing(release)]
    ids = [f"{release.name}-{getattr(item, 'stem', item)}" for release, item in pairs]
    return pytest.mark.parametrize(("release", kind), pairs, ids=ids)


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def project(request, tmp_path, monkeypatch):
    """A working folder with a release's files in it. Gives the folder that they came from."""
    shutil.copytree(request.param, settle_in(tmp_path, monkeypatch), dirs_exist_ok=True)
    return request.param


@pytest.fixture
def unnamed(tmp_path, monkeypatch):
    """A working folder with what 0.2.0 made of boards that name no edition."""
    shutil.copytree(SECOND / "unnamed", settle_in(tmp_path, monkeypatch), dirs_exist_ok=True)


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


@each("part", lambda release: recorded(release, "interface.json"))
def test_nothing_that_it_offered_has_gone_or_changed(release, part, offered):
    assert lost(recorded(release, "interface.json")[part], offered[part]) == []


def test_nothing_more_is_required(project, offered):
    was = recorded(project, "interface.json")
    pairs = [
        (was["commands"], offered["commands"]),
        (was["python"]["functions"], offered["python"]["functions"]),
    ]
    for old, new in pairs:
        for name in old:
            assert {key for key in new[name] if new[name][key]["is_required"]} <= set(old[name])


@each("name", lambda release: recorded(release, "answers.json"))
def test_a_board_of_format_1_gets_the_same_answers_and_is_drawn(release, name, monkeypatch):
    path = release / "boards" / f"{name}.clix.json"
    monkeypatch.chdir(path.parent)
    board = clixdraw.load({"format": 1, **json.loads(path.read_bytes())})
    old, new = recorded(release, "answers.json")[name], answers(board)
    changed = lost(dict(enumerate(old)), dict(enumerate(new)))
    assert changed == CORRECTED.get((release.name, name), [])
    picture = clixdraw.render(board)
    assert picture.svg
    assert board.warnings == picture.warnings == clixdraw.load(path).warnings == ()


@each("name", lambda release: recorded(release, "interface.json")["styles"])
def test_a_copy_of_a_built_in_style_is_still_a_style(release, name):
    style = release / "styles" / f"{name}.json"
    picture = clixdraw.render(ROOT / "fixtures/heroclix/swing.clix.json", style=style)
    assert json.loads(style.read_text("utf-8"))["teams"]["blue"]["color"] in picture.svg


@each("path", lambda release: sorted(release.glob("styles/roles/*")))
def test_a_style_may_still_set_every_role(release, path):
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
    assert (
        lost(
            *(
                dict(enumerate(found))
                for found in (recorded(project, "answers.json")[board], answers(picture))
            )
        )
        == []
    )
    succeeds("extract", picture, "-o", "copy.clix.json")
    succeeds("render", "copy.clix.json", "-o", picture, "--width", "200")
    assert Path(picture).read_bytes() != (project / picture).read_bytes()


@pytest.mark.parametrize(("result", "options"), [("article.md", []), ("dark.md", ["--dark"])])
def test_an_article_that_it_wrote_needs_force_once(project, result, options):
    command = ("markdown", "draft.md", "-o", result, "--width", "200", *options)
    assert "--force" in run(*command).stderr
    succeeds(*command, "--force")
    write("draft.md", "New words\n\n```clixdraw\nboards/heroclix/swing.clix.json\n```\n")
    succeeds(*command)
    assert Path(result).read_text("utf-8").startswith("New words")


def test_a_folder_that_it_built_is_stale_until_it_is_built_again(project):
    command = ("build", "boards/heroclix", "-o", "built", "--width", "100", "--index", "-j", "1")
    assert run(*command, "--check").exit_code == 1
    succeeds(*command)
    succeeds(*command, "--check")
    named_as_before = {name for name in files("built") if not name.startswith("index-pictures/")}
    assert named_as_before == files(project / "built").keys()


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


@pytest.mark.parametrize("name", UNNAMED)
def test_what_was_stored_with_no_edition_keeps_its_ruling(unnamed, name):
    was = recorded(Path(), "answers.json")[name]
    for stored in (f"{name}.png", *recorded(Path(), "links.json")[name]):
        assert answers(stored) == was
        extracted = json.loads(succeeds("extract", stored).stdout)
        assert (extracted["format"], answers(extracted)) == (2, was)
        assert f'"rules": "{was[0]["rules"]}"' in json.dumps(extracted)
    passed_on = {"from": f"{name}.png", "panels": UNNAMED[name]["panels"]}
    assert answers(passed_on) == was
    clixdraw.render(passed_on, "again.svg")
    assert answers("again.svg") == was


@pytest.mark.parametrize("name", UNNAMED)
def test_a_board_that_names_no_edition_has_todays_rules_on_the_same_map(unnamed, name):
    """Row 20 is on a 16x24 map, and off the 16x16 one of a board that names 2023."""
    (ruling,) = clixdraw.rule(f"{name}.clix.json")
    assert (ruling.rules, ruling.verdict) in (("2023", "legal"), ("2024", "legal"))
    succeeds("render", f"{name}.clix.json")
    assert clixdraw.rule(f"{name}.png") == [ruling]


def test_its_picture_is_replaced_unasked_only_at_the_default_path_or_by_its_own_board(unnamed):
    save(Path("other.clix.json"), {"title": "Another"})
    assert "carries another board" in run("render", "other.clix.json", "-o", "woods.png").stderr
    shutil.copy("woods.png", "moved.png")
    succeeds("render", "woods.clix.json", "-o", "moved.png")
    shutil.copy("other.clix.json", "woods.clix.json")
    succeeds("render", "woods.clix.json")
