"""The manual is true: its pictures are fresh, its links lead somewhere, its examples run."""

import json
import re
import sys
from itertools import chain
from types import ModuleType

import pytest

import clixdraw
from clixdraw.games import GAMES, game
from clixdraw.games.heroclix.game import HeroClix
from clixdraw.games.question import Questions
from clixdraw.games.reasons import Reason
from docs.pictures import (
    OF_FIXTURE,
    OF_PRINTED_BOARD,
    PAGES,
    committed_on,
    drawn_for,
    is_fresh,
    left_over,
)
from tests.drawing.inspection import flaws
from tests.manual import prose
from tests.support import ROOT

EXAMPLES = {
    f"{page.stem}-{number}": json.loads(found["board"])
    for page in PAGES
    for number, found in enumerate(OF_PRINTED_BOARD.finditer(page.read_text("utf-8")), 1)
}
REFERENCE = {
    "heroclix": ["heroclix", "heroclix-questions", "powers", "cards", "threat", "bystanders"],
    "heroscape": ["heroscape", "heroscape-questions"],
    "warcrow": ["warcrow"],
    "mageknight": ["mageknight", "mageknight-questions"],
}
# Whom each support power affects in their one example, by the table under it.
AFFECTED = {
    "outwit": {"Brute"},
    "perplex": {"Pal", "Brute"},
    "probability-control": {"Pal", "Brute", "Spy"},
    "support": {"Pal"},
    "defend": {"Pal"},
    "empower": {"Pal"},
    "enhancement": {"Pal"},
    "leadership": {"Pal"},
    "mastermind": {"Pal"},
}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def fenced(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize("path", sorted(committed_on(ROOT / "README.md")), ids=lambda it: it.name)
def test_a_picture_in_the_readme_is_fresh(path):
    assert is_fresh(path, drawn_for(path)), "run `make pictures`"


def test_no_picture_is_left_over():
    assert left_over() == [], "run `make pictures`"


def words_in_code(*pages):
    """Every word that these pages of the manual have in backticks, outside their fences."""
    text = "\n".join((ROOT / "docs" / f"{page}.md").read_text("utf-8") for page in pages)
    spans = re.findall(r"`([^`]+)`", re.sub(r"(?ms)^```.*?^```", "", text))
    return set(re.findall(r"[\w/-]+", " ".join(spans)))


def boards_named_on(*pages):
    """The files of the boards that these pages offer to `clixdraw new`."""
    names = (word for word in words_in_code(*pages) if re.fullmatch(r"[a-z]+/[a-z\d-]+", word))
    return [ROOT / "fixtures" / f"{name}.clix.json" for name in sorted(names)]


@pytest.mark.parametrize("name", GAMES)
def test_every_question_has_an_example_with_its_answer(name):
    """It is printed, or is a board to copy. The support powers share one, which is tried below."""
    to_copy = [json.loads(path.read_text("utf-8")) for path in boards_named_on(*REFERENCE[name])]
    boards = [it for it in (*EXAMPLES.values(), *to_copy) if it.get("game", "heroclix") == name]
    panels = [panel for board in boards for panel in board.get("panels", [])]
    asked = {panel["ask"] for panel in panels if "expect" in panel}
    assert sorted(set(game(name).asks) - asked - set(AFFECTED)) == []


@pytest.mark.parametrize("power", AFFECTED)
def test_one_example_serves_every_support_power(power):
    page = (ROOT / "docs/powers.md").read_text("utf-8")
    board = json.loads(OF_PRINTED_BOARD.search(page, page.index("## Support powers"))["board"])
    (ruling,) = clixdraw.rule({**board, "panels": [{"ask": power, "figure": "Sage"}]})
    assert set(ruling.facts["figures"]) == AFFECTED[power]


@pytest.mark.parametrize("name", GAMES)
def test_every_question_is_named_with_its_keys_verdicts_and_facts(name):
    known = words_in_code(*REFERENCE[name], "board-file", "rulings", "turns")
    for question, ask in game(name).asks.items():
        assert {question, *ask.keys.key_names(), *ask.verdicts, *ask.facts} - known == set()


def test_every_reason_is_named():
    known = words_in_code("rulings", "turns", *chain(*REFERENCE.values()))
    assert sorted(set(Reason) - known) == []


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_says_what_it_expects_and_is_drawn_without_a_flaw(name):
    board = clixdraw.load(EXAMPLES[name])
    assert all("expect" in panel for panel in EXAMPLES[name].get("panels", []) if "ask" in panel)
    assert not board.warnings
    assert flaws(clixdraw.render(board)) == []


@each_page
def test_the_site_can_draw_every_picture_that_a_page_tells_of(page):
    text = page.read_text("utf-8")
    drawn = [*OF_PRINTED_BOARD.findall(text), *OF_FIXTURE.findall(text)]
    assert len(drawn) == len(re.findall(r"^> \[?Picture", text, re.MULTILINE))


@each_page
def test_every_picture_has_a_caption(page):
    uncaptioned = r"^(?:!\[|> \[?Picture).*\n(?!\n\*[^*]+\*$)"
    assert re.findall(uncaptioned, prose(page), re.MULTILINE) == []


@each_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)# ]+)", prose(page))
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
