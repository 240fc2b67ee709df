"""Every rules page lists the rules that its game cites, and grades them on the one scale."""

import re
from importlib import import_module

import pytest

from tests.manual import rules_on
from tests.support import ROOT

# Each page's game, and how the ids of its rules begin.
PAGES = {
    "heroclix-rules.md": ("heroclix", "H[CPK]"),
    "bystanders-rules.md": ("heroclix", "BY"),
    "heroscape-rules.md": ("heroscape", "HS"),
    "warcrow-rules.md": ("warcrow", "WA"),
    "mageknight-rules.md": ("mageknight", "MK"),
}
SCALE = re.search(r"(?s)\| Grade \|(.*?)\n\n", (ROOT / "docs/rulings.md").read_text("utf-8"))[1]
GRADES = set(re.findall(r"^\| ([\w-]+) \|", SCALE, re.MULTILINE))

pytestmark = pytest.mark.parametrize("page", PAGES)


def test_each_rule_has_a_grade_and_a_source(page):
    rules = rules_on(page)
    assert rules
    assert [rule for rule, row in rules.items() if row["How sure"] not in GRADES] == []
    assert [rule for rule, row in rules.items() if not row["Source"]] == []


def test_every_rule_that_the_code_cites_is_listed(page):
    game, prefix = PAGES[page]
    sources = (ROOT / "clixdraw" / "games" / game).rglob("*.py")
    code = "\n".join(path.read_text("utf-8") for path in sources)
    cited = set(re.findall(rf"\b{prefix}-[A-Z-]*\d+", code))
    assert cited
    assert sorted(cited - set(rules_on(page))) == []


def test_no_rule_with_a_doubt_is_called_stated(page):
    game, _ = PAGES[page]
    unsure = {doubt.value.rule for doubt in import_module(f"clixdraw.games.{game}.doubts").Doubt}
    stated = {rule for rule, row in rules_on(page).items() if row["How sure"] == "Stated"}
    assert sorted(unsure & stated) == []
