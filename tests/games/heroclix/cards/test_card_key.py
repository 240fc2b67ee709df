"""A figure's `card` names the file that holds it."""

import json
from pathlib import Path

import pytest

import clixdraw
from clixdraw.parsing import links
from clixdraw.web.exports import carried
from tests.games.heroclix.boards import board, do
from tests.games.heroclix.cards import made_up
from tests.support import asking, codes, faults, run, save

SLOW = "none:2 none:9 none:15 none:1"
PRIVATE = "swordfish"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("moth.txt").write_text(made_up.dial(made_up.PLAIN, SLOW, made_up.KO, team="Batman Ally"))
    snail = made_up.card(made_up.click(1, Speed=2), name="Snail", Unit_ID="zz002")
    Path("set.xml").write_text(made_up.octgn(made_up.card(made_up.click(1)), snail))


def walking(**me):
    return asking(board({"Me": {"at": "A1", **me}}), **do("move", to="F1"))


def verdict(source):
    return clixdraw.rule(source)[0].verdict


@pytest.mark.parametrize(
    ("me", "expected"),
    [
        ({"card": "moth.txt"}, "legal"),
        ({"card": "moth.txt", "click": 2}, "illegal"),
        ({"card": "moth.txt", "speed": 3}, "illegal"),
        ({"card": "set.xml#zz001"}, "legal"),
        ({"card": "set.xml#zz002"}, "illegal"),
        ({"card": "set.xml#zz002", "speed": 5}, "legal"),
    ],
)
def test_the_card_gives_the_values_and_the_figures_own_keys_win(me, expected):
    assert verdict(walking(**me)) == expected


@pytest.mark.parametrize("key", ["abilities", "powers"])
def test_the_figures_own_abilities_are_added(key):
    foe = {"at": "D1", "card": "moth.txt", key: ["Safeguard: Outwit"]}
    it = asking(board({"Me": "A1", "Foe": foe}, hindering="D1"), **do("outwit", target="Foe"))
    assert set(codes(clixdraw.rule(it)[0].reasons)) == {"target", "no-line"}


def test_a_card_is_found_beside_the_board():
    save(Path("games/cards/slow.json"), {"speed": 2})
    assert verdict(save(Path("games/b.clix.json"), walking(card="cards/slow.json"))) == "illegal"


def test_a_panel_may_turn_the_dial_of_a_card():
    it = walking(card="moth.txt")
    it["panels"][0]["figures"] = {"Me": {"click": 2}}
    assert verdict(it) == "illegal"


def test_a_panel_may_bring_in_a_figure_by_its_card():
    it = asking(board({"Pal": "A5"}), **do("move", to="F1"))
    it["panels"][0]["figures"] = {"Me": {"at": "A1", "card": "set.xml#zz002"}}
    assert verdict(it) == "illegal"


@pytest.mark.parametrize("picture", ["b.png", "b.svg"])
def test_a_picture_carries_the_figure_and_not_the_file(picture):
    source = save(Path("b.clix.json"), walking(card="set.xml#zz002"))
    ruling = clixdraw.rule(source)
    clixdraw.render(source, picture, width=200)
    Path("set.xml").unlink()
    assert clixdraw.rule(picture) == ruling
    text = run("extract", picture).stdout
    assert "dial" in text
    assert "set.xml" not in text
    assert "Dr. Moth" not in text


def test_a_link_carries_the_figure_and_not_the_file():
    source = save(Path("b.clix.json"), walking(card="moth.txt", click=2))
    link = links.editor_link("http://localhost", links.encode(carried(clixdraw.load(source))))
    Path("moth.txt").unlink()
    assert b"moth.txt" not in links.decode(links.code_in(link))
    assert verdict(link) == "illegal"


def test_a_link_cannot_name_a_file():
    link = links.editor_link("http://localhost", links.encode(json.dumps(walking(card="moth.txt"))))
    assert "Me.card" in faults(link)


def test_a_card_must_be_under_the_root():
    source = save(Path("games/b.clix.json"), walking(card="../moth.txt"))
    assert verdict(source) == "legal"
    assert "Me.card" in faults(source, root="games")


@pytest.mark.parametrize(
    "content",
    [
        f"password = {PRIVATE}",
        json.dumps({"password": PRIVATE}),
        json.dumps({PRIVATE: 1}),
        json.dumps([PRIVATE]),
        json.dumps({"name": "db", "password": PRIVATE}),
        f'{{"speed": {PRIVATE}',
        f"<config><key>{PRIVATE}</key></config>",
        f"<?xml version='1.0'?><{PRIVATE}>",
    ],
)
def test_a_file_that_is_no_card_is_never_quoted(content):
    Path("private").write_text(content)
    assert PRIVATE not in faults(walking(card="private"))


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("gone.txt", "gone.txt"),
        ("set.xml", "set.xml#zz001"),
        ("set.xml#zz003", "zz003"),
        (3, "file"),
        ("", "card"),
        (".", "card"),
    ],
)
def test_a_card_that_cannot_be_found_is_a_located_fault(card, said):
    message = faults(walking(card=card))
    assert "Me.card" in message
    assert said in message


def test_a_card_that_names_another_card_is_not_silently_empty():
    save(Path("me.json"), {"card": "set.xml#zz002", "range": 4})
    source = save(Path("b.clix.json"), walking(card="me.json"))
    checked = run("check", source)
    assert "speed 2" in checked.stdout or "card" in checked.stderr


def test_in_heroscape_a_card_is_only_a_name():
    me = {"name": "Me", "at": "A1", "height": 5, "speed": 1, "card": "moth.txt"}
    it = {"game": "heroscape", "map": {"size": "6x3"}, "figures": [me]}
    assert verdict(asking(it, **do("move", to="D1"))) == "illegal"
