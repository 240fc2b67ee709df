import json
from pathlib import Path

import pytest

import clixdraw
from clixdraw.files.writing import stamp_of
from tests.publishing.boards import SWING, board, files, photo, posix_only, write
from tests.support import run, save


@pytest.fixture
def x():
    return save(Path("a/x.clix.json"), board())


@pytest.mark.parametrize(
    ("options", "name", "start"),
    [
        ((), "a/x.png", b"\x89PNG"),
        (("--format", "svg"), "a/x.svg", b"<"),
        (("-o", "new/y.GIF"), "new/y.GIF", b"GIF"),
        (("-o", "out/", "--format", "svg"), "out/x.svg", b"<"),
    ],
)
def test_where_the_picture_goes(x, options, name, start):
    done = run("render", x, *options)
    assert (done.exit_code, done.stdout, "KiB" in done.stderr) == (0, "", True)
    assert files()[name].startswith(start) and len(files()) == 2


def test_from_standard_input_to_standard_output():
    done = run("render", "-", input=json.dumps(board()))
    assert (done.stdout_bytes, files()) == (clixdraw.render(board()).png, {})
    again = run("render", "-", "--format", "svg", input=done.stdout_bytes)
    assert again.stdout_bytes.decode() == clixdraw.render(board()).svg


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--style dark --width 500 --bare", {"style": "dark", "width": 500, "bare": True}),
        ("--panel b --scale 3 --quiz", {"panel": 2, "scale": 3, "quiz": True}),
        ("--transparent --no-source", {"transparent": True, "source": False}),
    ],
)
def test_flags_are_the_options_of_the_function(flags, options):
    done = run("render", SWING, "-o", "-", "--format", "svg", *flags.split())
    assert done.stdout_bytes.decode() == clixdraw.render(SWING, **options).svg


def test_split_writes_each_panel():
    run("render", SWING, "-o", "s.svg", "--split")
    assert set(files()) == {"s-a.svg", "s-b.svg"}
    assert files()["s-b.svg"].decode() == clixdraw.render(SWING, panel="b").svg


def test_several_boards_are_all_tried_and_the_worst_code_wins(x):
    wrong, bad = save(Path("w.clix.json"), board("illegal")), write("bad.clix.json", "{")
    assert run("render", wrong, x, "-o", "out").exit_code == 1
    assert run("render", bad, "none.json", wrong, x, "-o", "out").exit_code == 2
    assert list(files("out")) == ["x.png"]


def test_a_failed_expect_leaves_the_old_picture_and_says_so(x):
    run("render", x, "-o", "x.svg")
    before = files()["x.svg"]
    done = run("render", save(x, board("illegal", title="New")), "-o", "x.svg")
    assert (done.exit_code, "is stale" in done.stderr, files()["x.svg"]) == (1, True, before)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("-o x.jpg", "must end in .png"),
        ("-o x.png --format svg", "does not match"),
        ("--split --panel 1", "neither --panel"),
        ("--panel 3", "no panel"),
        ("--editions --quiz", "where the answer changes"),
        ("b/x.clix.json -o out", "would both be written"),
        ("b/x.clix.json -o x.png", "is a folder"),
        ("b/x.clix.json -o -", "takes one picture"),
    ],
)
def test_bad_usage_writes_nothing(x, options, words):
    save(Path("b/x.clix.json"), board())
    done = run("render", x, *options.split())
    assert (done.exit_code, words in done.stderr, len(files())) == (2, True, 2)


def test_only_its_own_picture_is_replaced_unasked(x):
    picture = write("a/x.png", photo())
    assert "--force" in run("render", x).stderr
    assert picture.read_bytes() == photo()
    assert run("render", x, "--force", "--no-source").exit_code == 0
    assert run("render", x).exit_code == 0
    assert stamp_of(picture).board
    assert "this is an input" in run("render", picture, "--force").stderr


def test_a_later_boards_backdrop_is_not_replaced(x):
    later = save(Path("a/y.clix.json"), board(map={"size": "4x2", "picture": "x.png"}))
    write("a/x.png", photo())
    assert run("render", x, later, "--force").exit_code == 2
    assert files()["a/x.png"] == photo() and "a/y.png" in files()


@posix_only
def test_nothing_is_written_through_a_link(x):
    Path("a/x.png").symlink_to(write("mine.txt", "mine").resolve())
    assert run("render", x, "--force").exit_code == 2
    assert files()["mine.txt"] == b"mine"
