"""Which edition a board gets, and what becomes of one that an earlier release stored."""

import json

import pytest

import clixdraw
from clixdraw.parsing import links
from clixdraw.web.exchange import exchange
from tests.publishing.boards import thicket
from tests.support import codes, faults, run

MOVE = thicket()["panels"][0]


def link(board):
    return links.editor_link("https://example.org", links.encode(json.dumps(board)))


def expecting(verdict, **keys):
    return thicket(panels=[{**MOVE, "expect": verdict}], **keys)


@pytest.mark.parametrize(
    ("board", "edition"),
    [
        ({}, "2023"),
        ({"format": 2}, "2023"),
        ({"format": 1}, "2019"),
        ({"format": 1, "rules": 2021}, "2021"),
        ({"from": {"format": 1}}, "2019"),
        ({"format": 1, "from": {"rules": 2021}}, "2021"),
        ({"game": "heroscape"}, "2024"),
        ({"game": "heroscape", "format": 1}, "classic"),
    ],
    ids=json.dumps,
)
def test_the_default_is_the_edition_in_force_except_in_format_1(board, edition):
    assert clixdraw.rule(board)[0].rules == edition


@pytest.mark.parametrize(("board", "edition"), [({}, "2019"), ({"format": 2}, "2023")])
def test_a_link_that_states_no_format_is_of_the_first(board, edition):
    assert clixdraw.rule(link(board))[0].rules == edition


@pytest.mark.parametrize(
    ("board", "rows"),
    [
        ({}, 24),
        ({"rules": 2023}, 16),
        ({"map": {"from": {"water": "A1"}}}, 24),
        ({"from": {}, "rules": 2023}, 24),
    ],
    ids=json.dumps,
)
def test_a_map_with_no_size_keeps_its_size_in_a_picture(board, rows, tmp_path):
    clixdraw.render(board, tmp_path / "x.svg")
    for source in (board, tmp_path / "x.svg"):
        assert clixdraw.load(source).panels[0].position.map.surface.rows == rows


@pytest.mark.parametrize(
    ("board", "is_advised"),
    [
        (expecting("illegal"), True),
        (expecting("illegal", rules=2023), False),
        (thicket(panels=[{**MOVE, "expect": "illegal", "rules": 2023}]), False),
        (thicket(panels=[{**MOVE, "expect": {"steps": 9}}]), False),
    ],
    ids=["unnamed", "named", "named in the panel", "wrong in both"],
)
def test_a_failed_expect_says_what_to_add_only_if_that_would_mend_it(board, is_advised):
    with pytest.raises(clixdraw.ExpectationError) as error:
        clixdraw.rule(board)
    assert ('add "rules": "2019"' in str(error.value)) == is_advised


def test_so_does_a_board_that_only_the_former_default_can_read():
    """The first move was illegal, so the second began where the first did."""
    board = thicket(panels=[MOVE, {"after": True, "ask": "move", "figure": "Car", "path": "A1 B1"}])
    assert 'add "rules": "2019"' in faults(board)
    assert "2019" not in faults(thicket(map={"size": "big"}))


def test_an_old_link_whose_expect_fails_is_drawn_with_a_warning(tmp_path):
    old = link(expecting("legal"))
    done = run("render", old, "-o", tmp_path / "x.svg")
    assert (done.exit_code, "may have been corrected" in done.stderr) == (0, True)
    (ruling,) = clixdraw.rule(old)
    assert (ruling.verdict, codes(ruling.notes)) == ("illegal", ["corrected"])
    assert clixdraw.rule(tmp_path / "x.svg")[0].verdict == "illegal"


def test_the_editor_opens_such_a_link_ready_to_draw():
    opened = exchange({"job": "open", "code": links.code_in(link(expecting("legal")))})
    assert "may have been corrected" in opened["warnings"][0]
    assert clixdraw.rule(clixdraw.loads(opened["text"]))[0].verdict == "illegal"


@pytest.mark.parametrize(
    "arguments",
    [
        [link(expecting("illegal", format=2, rules=2023))],
        [link(expecting("illegal")), "--rules", 2023],
    ],
    ids=["todays format", "overruled"],
)
def test_an_expect_that_no_correction_explains_still_fails(arguments):
    assert run("check", *arguments).exit_code == 1


def test_a_drafts_text_is_migrated_with_its_comments_even_if_half_typed():
    texts = ['{ // mine\n  "title": "A"\n}', '{"title": "A", "map": ', ""]
    whole, half, empty = exchange({"job": "migrate", "texts": texts})["texts"]
    assert ("// mine" in whole, '"16x24"' in whole, empty) == (True, True, "")
    for text in (whole, half + "{}}"):
        assert clixdraw.rule(clixdraw.loads(text))[0].rules == "2019"


@pytest.mark.parametrize(
    "text", [r'{"title": "\ud800"}', '{"title": "A", "title": "B"}', r'{"comment": "\ud800"}']
)
def test_a_fault_in_the_text_itself_is_not_blamed_on_the_edition(text):
    with pytest.raises(clixdraw.BoardError) as error:
        clixdraw.loads(text)
    assert "2019" not in str(error.value)
