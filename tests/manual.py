"""Reading the manual's pages, for the tests that hold them to the product."""

import re

from tests.support import ROOT


def prose(page):
    """A page without its fences, and with the words in backticks blanked."""
    text = re.sub(r"(?ms)^ *(`{3,}).*?^ *\1$", "", page.read_text("utf-8"))
    return re.sub(r"`[^`]*`", "code", text)


def rules_on(name):
    """The rows of a rules page, by rule id. Each maps a column's heading to its cell."""
    rules, headings = {}, []
    for line in (ROOT / "docs" / name).read_text("utf-8").splitlines():
        cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
        if cells[:1] == ["Id"]:
            headings = cells
        elif cells and re.fullmatch(r"[A-Z]{2}-[A-Z-]*\d+", cells[0]):
            assert cells[0] not in rules, f"{cells[0]} has two rows"
            rules[cells[0]] = dict(zip(headings, cells, strict=True))
    return rules
