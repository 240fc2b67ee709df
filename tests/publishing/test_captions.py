"""No caption or `expect` outlives its edition in silence."""

from pathlib import Path

import pytest

from tests.publishing.boards import thicket, write
from tests.support import run, save

X = Path("faq/x.clix.json")
MOVE = {"ask": "move", "figure": "Car", "to": "D1"}
COMMANDS = [
    ("check", X),
    ("check", X, "--json"),
    ("render", X, "-o", "x.svg"),
    ("render", X, "-o", "-", "--format", "svg"),
    ("post", X, "--for", "text"),
    ("build", "faq", "-o", "out", "--format", "svg", "-j", 1),
    ("markdown", "in.md", "-o", "out.md", "--format", "svg"),
]


@pytest.fixture(params=COMMANDS, ids=lambda command: " ".join(map(str, command)))
def command(request):
    write("in.md", "```clixdraw\nfaq/x.clix.json\n```\n")
    return request.param


def test_every_command_says_what_to_add_when_an_expect_needs_the_former_default(command):
    save(X, thicket(panels=[{**MOVE, "expect": "illegal"}]))
    done = run(*command)
    assert (done.exit_code, done.stderr.count('add "rules": "2019"')) == (1, 1)


@pytest.mark.parametrize(
    "captioned",
    [{"panels": [{**MOVE, "caption": "It stops."}]}, {"caption": "It stops."}],
    ids=["panel", "board"],
)
def test_a_verdict_that_changes_under_a_caption_is_warned_of(command, captioned):
    save(X, thicket(rules=2019, **captioned))
    done = run(*command, "--rules", 2023)
    assert done.exit_code == 0
    assert 'panels[0]: --rules changes this verdict from "illegal" to "legal"' in done.stderr


@pytest.mark.parametrize(("data", "rules"), [(thicket(), 2019), (thicket(caption="Yes."), 2021)])
def test_no_warning_without_a_caption_or_a_change(data, rules):
    assert run("check", save(X, data), "--rules", rules).stderr == ""
