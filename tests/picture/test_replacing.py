"""Which pictures may be drawn over."""

import os
from pathlib import Path

import pytest

import clixdraw
from tests.publishing.boards import board, files, settle_in
from tests.support import run, save

X, Y = Path("x.clix.json"), Path("y.clix.json")
COMMANDS = {
    "render": lambda name: ("render", name, "-o", "out/x.png", "--width", 100),
    "post": lambda name: ("post", name, "--for", "bbcode", "-o", "out/x.png"),
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    settle_in(tmp_path, monkeypatch)


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
def test_an_edited_board_replaces_its_own_picture_and_no_other_board_does(command):
    assert run(*command(save(X, board()))).exit_code == 0
    assert run(*command(save(X, board(title="Edited")))).exit_code == 0
    before = files("out")
    done = run(*command(save(Y, board(title="Another"))))
    assert (done.exit_code, "only copy" in done.stderr, files("out")) == (2, True, before)
    assert run(*command(Y), "--force").exit_code == 0


def test_a_build_keeps_another_boards_picture():
    clixdraw.render(save(Y, board(title="Another")), "out/x.png", width=100)
    save(Path("faq") / X, board())
    before = files("out")
    assert (run("build", "faq", "-o", "out").exit_code, files("out")) == (2, before)


def test_python_keeps_another_boards_picture():
    clixdraw.render(board(), "x.svg")
    with pytest.raises(clixdraw.ClixdrawError, match="carries another board"):
        clixdraw.render(board(title="Another"), "x.svg")
    clixdraw.render(board(title="Another"), "x.svg", force=True)
    assert clixdraw.load("x.svg").title == "Another"


def test_a_board_with_no_file_replaces_any_picture_of_itself():
    two = board(title="Two", panels=[*board()["panels"], {"title": "Second"}])
    for options in ({"panel": 1}, {"panel": 2}, {"style": "dark"}, {}, {"bare": True}):
        clixdraw.render(two, "x.svg", **options)
    assert len(clixdraw.load("x.svg").panels) == 2


def test_a_picture_with_no_board_is_replaced_only_by_its_own():
    clixdraw.render(save(X, board()), "x.svg", source=False)
    clixdraw.render(save(X, board(title="Edited")), "x.svg", source=False)
    with pytest.raises(clixdraw.ClixdrawError, match="another board"):
        clixdraw.render(save(Y, board()), "x.svg")


def test_a_picture_does_not_tell_its_boards_file_name():
    picture = clixdraw.render(save(Path("secret-plan.clix.json"), board()))
    assert "secret" not in picture.svg


def test_a_drive_that_numbers_no_file_can_be_drawn_on_twice(monkeypatch):
    real = os.stat

    def unnumbered(*arguments, **options):
        found = real(*arguments, **options)
        return os.stat_result((found.st_mode, 0, *tuple(found)[2:]))

    save(X, board())
    monkeypatch.setattr(os, "stat", unnumbered)
    assert [run("render", X, "--format", "svg").exit_code for _ in range(2)] == [0, 0]
    assert "this is an input" in run("render", "x.svg", "-o", "./x.svg", "--force").stderr
