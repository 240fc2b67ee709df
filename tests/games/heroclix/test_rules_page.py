"""The manual gives each rule the section of the rulebook that a ruling cites for it."""

import re

from clixdraw.games.heroclix.sections import SECTIONS
from tests.games.heroclix.test_sections import NOT_IN_THE_BOOK
from tests.manual import rules_on


def test_each_rule_has_its_sections():
    on_the_page = {
        rule: ", ".join(re.findall(r"§(\d+\.\d+[a-z]?)", row["Source"]))
        for rule, row in rules_on("heroclix-rules.md").items()
    }
    assert on_the_page == SECTIONS | dict.fromkeys(NOT_IN_THE_BOOK, "")
