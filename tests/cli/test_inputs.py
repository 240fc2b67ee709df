"""One panel of a board, and a link, in place of a file."""

import json
from pathlib import Path

import pytest

import clixdraw
from clixdraw.parsing import links
from tests.publishing.boards import SWING, board, files, stored, write
from tests.support import run, save

CODE = links.encode(json.dumps(board()))
LINKS = [f"https://example.org/#{CODE}", f"http://example.org/clix/p/{CODE}.png"]


@pytest.mark.parametrize("panel", ["b", "B", "2"])
def test_a_name_may_end_in_a_panel(panel):
    x = write("x.clix.json", SWING.read_bytes())
    name = f"{x}#{panel}"
    assert run("render", name, "--format", "svg").exit_code == 0
    assert files()[f"x-{panel.lower()}.svg"] == clixdraw.render(x, panel="b").svg.encode()
    (ruled,) = json.loads(run("check", name, "--json").stdout)["panels"]
    assert ruled["verdict"] == "illegal"
    for command in (["check"], ["check", "--grid"], ["post", "--for", "text"]):
        text = run(*command, name).stdout
        assert "b. " in text and "Legal" not in text


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["render", f"{SWING}#c", "-o", "x.svg"], 'no panel "c"'),
        (["check", f"{SWING}#0"], 'no panel "0"'),
        (["render", f"{SWING}#a", "--panel", "b"], "Leave out --panel"),
        (["render", f"{SWING}#a", "--split"], "--split"),
    ],
)
def test_a_bad_choice_of_panel_is_refused(options, words):
    done = run(*options)
    assert (done.exit_code, words in done.stderr, files()) == (2, True, {})


def test_a_file_whose_name_has_the_sign_is_still_a_file():
    assert run("check", save(Path("question#2"), board())).exit_code == 0


@pytest.mark.parametrize("link", LINKS, ids=["editor", "picture"])
def test_every_command_takes_a_link(link):
    assert "Legal." in run("check", link).stdout
    assert "Legal." in run("post", link, "--for", "text").stdout
    assert json.loads(run("extract", link).stdout) == stored(board(), "2019")
    assert run("render", link, "--format", "svg").exit_code == 0
    assert clixdraw.rule("board.svg") == clixdraw.rule(link) == clixdraw.rule(board(rules=2019))


def test_a_link_opens_no_file():
    save(Path("yard.json"), {"size": "4x2"})
    done = run("check", f"https://example.org/#{links.encode(json.dumps(board(map='yard.json')))}")
    assert (done.exit_code, "came without its files" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("link", "words"), [(LINKS[0][:-9], "cut short"), ("https://example.org/x.json", "no board")]
)
def test_a_bad_link_is_explained(link, words):
    done = run("render", link)
    assert (done.exit_code, words in done.stderr, files()) == (2, True, {})
