"""`clixdraw import`."""

import json

import pytest

import clixdraw
from clixdraw import limits
from clixdraw.web.opening import open_data
from tests.games.heroclix.cards.made_up import card, click, dial, octgn
from tests.publishing.boards import (
    SWING,
    board,
    stored,
    write,
)
from tests.support import import_post, run

HCMAP = json.dumps({"name": "Yard", "width": 2, "height": 2, "rows": [{"tiles": [{}, {}]}] * 2})


@pytest.mark.parametrize("command", ["extract", "import"])
def test_a_new_board_replaces_nothing_unasked(command):
    source = write("source", clixdraw.render(board()).svg if command == "extract" else HCMAP)
    mine = write("x.clix.json", "mine")
    assert run(command, source, "-o", mine).exit_code == 2
    assert run(command, source, "-o", source, "--force").exit_code == 2
    assert mine.read_text() == "mine"
    assert run(command, source, "-o", mine, "--force").exit_code == 0
    assert run("check", mine).exit_code == 0


def test_import_prints_a_board():
    imported = json.loads(run("import", "-", input=HCMAP).stdout)
    assert (imported["title"], imported["map"]["size"]) == ("Yard", "2x2")
    done = run("import", SWING)
    assert (done.exit_code, "HCMaps" in done.stderr) == (2, True)


def test_import_reads_a_post_and_warns_of_its_guesses():
    done = run("import", "-", input=". A\r\n# .\r\nA = my Hulk\r\n".encode("utf-16"))
    assert json.loads(done.stdout)["figures"] == [{"name": "Hulk", "team": "blue", "at": "B1"}]
    assert done.stderr.startswith('warning: <stdin>:2:1: "#" is in no legend')


def test_a_plain_post_with_its_source_gives_back_the_whole_board():
    text = run("post", "-", "--for", "text", "--source", input=json.dumps(board())).stdout
    done = run("import", "-", input=f"[code]{text}[/code]\nThanks")
    assert (json.loads(done.stdout), done.stderr) == (stored(board()), "")


DIAL = dial(
    "gray:9 darkblue:11 lime:18 red:3",
    texts=["[b](Special) Teleporter: [/b]Once per game, place him anywhere."],
)


@pytest.mark.parametrize("text", [DIAL * 2, octgn(card(click(1, "3x6")), card(click(1))), octgn()])
def test_imported_cards_can_be_checked_and_drawn(text):
    assert run("import", write("cards.txt", text), "-o", "cards.clix.json").exit_code == 0
    assert run("check", "cards.clix.json").exit_code == 0
    assert run("render", "cards.clix.json", "-o", "cards.svg").exit_code == 0


def test_a_click_is_printed_on_one_line():
    lines = run("import", "-", input=DIAL).stdout.splitlines()
    (click,) = (json.loads(line) for line in lines if '"speed"' in line)
    assert len(click["abilities"]) == 4


def test_a_pasted_dial_is_read_as_a_file_is():
    printed = run("import", "-", input=DIAL).stdout
    assert open_data(DIAL.encode(), "paste").text == printed
    assert import_post(DIAL).board == json.loads(printed)


def test_a_malformed_dial_is_located():
    done = run("import", "-", input=DIAL.replace("[/dial]", ""))
    assert (done.exit_code, "<stdin>:6:1: this dial breaks off" in done.stderr) == (2, True)


def test_skipped_cards_are_told():
    done = run("import", "-", input=octgn(card(click(1)), card(name="Yard", Unit_Type="Map")))
    assert done.stderr == 'warning: <stdin>: skipped 1 card of the type "Map": "Yard"\n'


def test_a_grid_beside_a_dial_is_told():
    assert run("import", "-", input=DIAL).stderr == ""
    assert "also has a grid" in run("import", "-", input=f"{DIAL}\n. A .\n# . .\n").stderr


@pytest.mark.parametrize("traits", [0, 30])
def test_a_board_takes_the_figures_that_fit(traits):
    texts = [f"[b](Special) {n}{'x' * 150}: [/b]Roll." for n in range(traits)]
    done = run("import", "-", input=dial(texts=texts) * (limits.FIGURES + 2))
    kept = len(json.loads(done.stdout)["figures"])
    assert (kept < limits.FIGURES) if traits else (kept == limits.FIGURES)
    assert len(done.stdout.encode()) < limits.BOARD_BYTES
    assert f"lacks the last {limits.FIGURES + 2 - kept}" in done.stderr
