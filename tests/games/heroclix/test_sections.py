"""Under 2023, every reason and note says where the rulebook has its rule."""

import json
import re

import pytest

import clixdraw
from clixdraw.games.heroclix.sections import SECTIONS
from tests.games.heroclix.boards import corner
from tests.support import DATA, ROOT, ask

FOLDERS = ("rulebook", "powers", "forum-powers", "forum", "bystanders", "cards")
RULE_ID = re.compile(r"H[CPK]-[A-Z]+-\d+")
NOT_IN_THE_BOOK = {
    # Rules of older editions
    *("HC-ADJ-5", "HC-BASE-9", "HC-KB-4", "HC-START-3"),
    *("HP-BREAK-2", "HP-BREAK-3", "HP-VAL-6"),
    # clixdraw's own method
    *("HC-LOF-2", "HK-THREAT-1", "HK-THREAT-3"),
}


def test_every_rule_that_the_code_cites_has_a_section_or_is_not_in_the_book():
    source = "".join(p.read_text("utf-8") for p in (ROOT / "clixdraw/games/heroclix").rglob("*.py"))
    assert set(RULE_ID.findall(source)) - NOT_IN_THE_BOOK == SECTIONS.keys()
    assert NOT_IN_THE_BOOK.isdisjoint(SECTIONS)


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_remark_under_2023_has_a_section_and_no_other_has(folder):
    cited = 0
    for path in sorted((DATA / "cases" / folder).glob("*.clix.json")):
        if json.loads(path.read_bytes()).get("game", "heroclix") != "heroclix":
            continue
        for panel in clixdraw.load(path, rules=2023).panels:
            ruling = panel.ruling
            for remark in (*ruling.reasons, *ruling.notes):
                is_in_the_book = ruling.rules == "2023" and RULE_ID.match(remark.rule or "")
                assert bool(remark.section) == bool(is_in_the_book), (path.name, remark)
                cited += bool(remark.section)
    assert cited


@pytest.mark.parametrize(("power", "section"), [("barrier", "27.3f"), ("smoke-cloud", "27.2h")])
def test_a_shared_rule_is_cited_from_the_power_that_was_asked_about(power, section):
    (reason,) = ask(corner(2023), ask=power, figure="Me", at="H1").reasons
    assert (reason.rule, reason.to_json()["section"]) == ("HP-MKR-1", section)
