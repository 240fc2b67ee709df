"""The manual is true: its pictures are fresh, its links lead somewhere, its examples run."""

import json
import re
import sys
from types import ModuleType

import pytest

import clixdraw
from clixdraw.games import GAMES, game
from clixdraw.games.heroclix.game import HeroClix
from clixdraw.games.question import Questions
from docs.pictures import PAGES, is_fresh, shown_on
from tests.manual import prose
from tests.support import ROOT

PICTURES = shown_on(PAGES)
EXAMPLES = [shown for shown in PICTURES if shown.name.startswith("examples/")]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def fenced(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize("shown", PICTURES, ids=lambda shown: shown.name)
def test_a_committed_picture_is_fresh(shown):
    assert is_fresh(shown.path, shown.draw()), "run `make pictures`"


@pytest.mark.parametrize("name", GAMES)
def test_every_question_has_an_example(name):
    boards = [shown.board for shown in EXAMPLES if shown.board.get("game", "heroclix") == name]
    asked = {panel.get("ask") for board in boards for panel in board.get("panels", [])}
    assert sorted(set(game(name).asks) - asked) == []


@pytest.mark.parametrize("shown", EXAMPLES, ids=lambda shown: shown.name)
def test_an_example_loads_cleanly_and_says_what_it_expects(shown):
    assert not clixdraw.load(shown.board).warnings
    assert all("expect" in panel for panel in shown.board.get("panels", []) if "ask" in panel)


def test_no_picture_is_left_over():
    committed = {path for path in (ROOT / "docs/pictures").rglob("*") if path.is_file()}
    assert committed == {shown.path for shown in PICTURES}


@each_page
def test_every_picture_has_a_caption(page):
    text = prose(page)
    captioned = re.findall(r"^!\[[^\]]+\]\(([^)]+)\)\n\n\*[^*]+\*$", text, re.MULTILINE)
    assert re.findall(r"!\[[^\]]*\]\(([^)]+)\)", text) == captioned


@each_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readmes_board_is_the_one_that_it_shows():
    shown = (ROOT / "fixtures/heroclix/swing.clix.json").read_text("utf-8")
    assert fenced("README.md", "json") == shown


@pytest.mark.parametrize(
    ("page", "facts"),
    [
        ("README.md", ["LGPL", "python-bidi", "GEOS"]),
        ("docs/hosting.md", ["IIS", "Apache", "255", '"format": 2']),
        ("docs/forums.md", ["WebP", "10,000"]),
    ],
)
def test_a_page_tells_what_other_programs_require(page, facts):
    text = (ROOT / page).read_text("utf-8")
    assert [fact for fact in facts if fact not in text] == []


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(fenced("docs/python.md", "python"))
    assert (tmp_path / "car.png").read_bytes().startswith(b"\x89PNG")


def test_the_python_page_names_the_whole_public_api():
    page = (ROOT / "docs/python.md").read_text("utf-8")
    assert set(re.findall(r"^\| `(\w+)", page, re.MULTILINE)) == set(clixdraw.__all__)


def test_the_example_style_is_accepted():
    board = clixdraw.load(json.loads(fenced("docs/styles.md", "json")))
    assert board.style.color("floor") == "#fdf6e3"


def test_a_question_takes_two_files_and_one_line(monkeypatch):
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    for path, source in re.findall(r"`(games/\S+)\.py`:\n\n```python\n(.*?)```", page, re.DOTALL):
        module = ModuleType(f"clixdraw.{path.replace('/', '.')}")
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(source, vars(module))
    longer = HeroClix()
    longer.asks = Questions("clixdraw.games.heroclix.questions", "lines.surrounded")
    longer.ask_synonyms = {}
    monkeypatch.setattr("clixdraw.games.heroclix.game.GAME", longer)
    board = {
        "map": {"size": "3x2", "blocking": "B1"},
        "figures": [{"name": "Hulk", "at": "A1"}, {"name": "Thor", "at": "B2"}],
        "panels": [{"ask": "surrounded", "figure": "Hulk", "expect": {"squares": "A2"}}],
    }
    assert "Hulk is next to 1 free square." in clixdraw.render(board).alt
