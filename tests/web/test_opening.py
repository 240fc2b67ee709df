"""Links among words, and pictures that have lost their board."""

import base64
import json

import pytest

from clixdraw.parsing import links, syntax
from clixdraw.web.exchange import exchange
from clixdraw.web.exports import FORUMS
from tests.publishing.boards import photo

BOARD = {"format": 2, "rules": "2023", "title": "Mine", "map": {"size": "4x4", "water": "B2"}}
CODE = links.encode(json.dumps(BOARD))
LINK = links.editor_link("https://club.example", CODE)
HEXOSCAPE = "https://hexoscape.com/hs?m=%5B('name!'Isle')~0*0*0*0*g2'%5D*%2C'%01*_"
AROUND = [
    "{}",
    "{}.",
    "See {} and tell me",
    "Is this legal ({})?",
    "<{}>",
    '<a href="{}">my_map</a>',
    "[my_map]({}).",
    "[url={}]my_map[/url]",
    "[url]{}[/url]",
    "# Help\n\nhttps://rules.example/faq#elevation_rules says no, but\n{}\nThanks",
]


def opened(data):
    data = data.encode() if isinstance(data, str) else data
    return exchange({"job": "open", "data": base64.b64encode(data).decode(), "game": "heroclix"})


def board_in(text):
    reply = opened(text)
    assert "error" not in reply
    return syntax.parse(reply["text"]).value


@pytest.mark.parametrize("around", [*AROUND, "_{}_", "{}-like", "{}\n. A . #\n. . . .\n. B . ."])
def test_a_link_opens_whatever_is_round_it(around):
    assert board_in(around.format(LINK)) == BOARD


def test_a_link_opens_without_a_search_for_its_encoding(monkeypatch):
    monkeypatch.delattr("clixdraw.parsing.decoding.encoding_of")
    assert json.loads(exchange({"job": "open", "code": CODE})["text"]) == BOARD


@pytest.mark.parametrize("around", AROUND)
def test_a_hexoscape_link_opens_whatever_is_round_it(around):
    board = board_in(around.format(HEXOSCAPE))
    assert (board["game"], board["title"]) == ("heroscape", "Isle")


@pytest.mark.parametrize("extra", range(4))
def test_a_link_that_mail_has_broken_and_quoted_opens(extra):
    board = BOARD | {"title": "wxyz"[: extra + 1]}
    link = links.picture_link("https://club.example", links.encode(json.dumps(board)))
    assert board_in(f"> Look: {link[:40]}\n> {link[40:-4]}\n> so there") == board


@pytest.mark.parametrize("forum", FORUMS)
def test_a_post_of_clixdraws_own_opens(forum):
    job = {"job": "export", "text": json.dumps(BOARD), "what": forum}
    post = exchange(job | {"server": "https://club.example"})["text"]
    assert board_in(post)["map"] == BOARD["map"]


def test_of_several_boards_the_first_opens_and_that_is_said():
    other = links.encode('{"title": "Other"}')
    reply = opened(f"{LINK} or https://club.example/#{other}")
    assert syntax.parse(reply["text"]).value == BOARD
    assert reply["warnings"] == ["this has links to several boards, and the first was opened"]


@pytest.mark.parametrize("rest", ['{"title": "Own"}', '{"title": '])
def test_a_link_in_a_boards_comment_is_not_followed(rest):
    text = f"// From {LINK}\n{rest}"
    assert opened(text)["text"] == text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"See {LINK[:-9]} please", "cut short"),
        (HEXOSCAPE[:-9], "Hexoscape link is cut off"),
        ("https://club.example/rules", "carries no board"),
    ],
)
def test_a_link_that_cannot_open_says_why(text, words):
    assert words in opened(text)["error"]


def test_a_picture_that_was_copied_says_so_and_what_to_do():
    error = opened(photo())["error"]
    assert ("copied and pasted" in error, "Open the file that was downloaded" in error) == (1, 1)
