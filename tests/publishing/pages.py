"""Writing fences, and reading the pages that are made from them."""

import base64
import json
from copy import copy
from pathlib import Path

from bs4 import BeautifulSoup

from tests.publishing.boards import board

TITLE = '<script>"*a*" & {{ b }}'
TRICKY = board(title=TITLE)
CAR = (
    "May Car move to C1? Legal. Car moves 2 squares from A1 to C1, within its speed of 2. "
    "See rulebook 10.2. HeroClix, 2023 rules"
)
"""All that a page says of `board()`."""
HIDDEN = "Stealth makes that a block"
"""From the ruling on `stealth()`."""


def fence(body, options=""):
    opening = f"```clixdraw {options}".rstrip()
    return f"{opening}\n{body if isinstance(body, str) else json.dumps(body, indent=1)}\n```\n"


def parse(html):
    return BeautifulSoup(html, "html.parser")


def read(path):
    return parse(Path(path).read_text("utf-8"))


def words(element):
    return " ".join(element.get_text(" ").split())


def exhibits(page):
    """The words of each, but for the answers that are kept for print."""
    found = page.select(".clixdraw-exhibit:not(.clixdraw-answers *)")
    return [words(each) for each in found]


def held_in(image):
    """The file of a picture that is inside its page."""
    return base64.b64decode(image["src"].partition(";base64,")[2])


def require_quiz(page):
    """The page asks `stealth()`, folds its answer, and keeps a hidden copy of that for print."""
    quiz, (for_print,) = (
        copy(page.select_one(".clixdraw-exhibit")),
        page.select(".clixdraw-answers"),
    )
    answer = quiz.details.extract()
    assert words(quiz) == "Question 1 Has Archer a line of fire to Thief? HeroClix, 2023 rules"
    assert "Stealth" in quiz.img["alt"] and "blocked" not in str(quiz).lower()
    assert HIDDEN in words(answer) and "rulebook 27.1k" in words(answer)
    assert not answer.has_attr("open") and answer.img["src"] != quiz.img["src"]
    assert for_print.has_attr("hidden") and words(for_print).startswith("Answers Answer 1")
    assert HIDDEN in words(for_print)
