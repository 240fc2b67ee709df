import json
import random
import re
from pathlib import Path

import pytest
from PIL import Image

import clixdraw
from clixdraw.board import Panel
from clixdraw.files.writing import stamp_of
from clixdraw.parsing import links
from clixdraw.publishing.markups import FORUMS
from clixdraw.ruling import Remark, Ruling
from tests.publishing.boards import SWING, board, files, photo, stored, write
from tests.support import run, save

PNG = Path("x-post.png")


def post(data, forum, *options):
    save(Path("x.clix.json"), data)
    return run("post", "x.clix.json", "--for", forum, *options)


@pytest.mark.parametrize(
    ("forum", "tag", "source"),
    [
        ("bbcode", "[img]x-post.png[/img]", r"\[code\](.*)\[/code\]"),
        ("markdown", "](x-post.png)", "```json(.*)```"),
        ("discord", "", "```json(.*)```"),
    ],
)
def test_a_post_has_the_tag_the_question_the_ruling_and_the_board(forum, tag, source):
    done = post({**board(), "comment": "private"}, forum, "--source")
    (ruling,) = clixdraw.rule(board())
    assert all(part in done.stdout for part in (tag, ruling.question, f"Legal. {ruling.text}"))
    assert json.loads(re.search(source, done.stdout, re.DOTALL)[1]) == stored(board())
    with Image.open(PNG) as image:
        assert image.width == 1200


def test_the_board_is_in_the_picture_unless_kept_out():
    assert '"map"' not in post(board(), "bbcode").stdout
    assert json.loads(stamp_of(PNG).board) == stored(board())
    post(board(), "bbcode", "--no-source")
    assert stamp_of(PNG).board is None


def test_a_quiz_gives_nothing_away():
    text = post(board(), "markdown", "--quiz", "--source").stdout
    assert "May Car move" in text and "legal" not in text.lower()


def test_the_picture_shrinks_to_the_limit_but_never_past_reading():
    assert run("post", SWING, "--for", "bbcode", "-o", PNG, "--max-size", 20).exit_code == 0
    with Image.open(PNG) as image:
        assert PNG.stat().st_size < 20 * 1024 and image.width >= 600
    before, done = files(), run("post", SWING, "--for", "bbcode", "-o", PNG, "--max-size", 1)
    assert (done.exit_code, done.stdout, "--max-size" in done.stderr) == (2, "", True)
    assert files() == before


def test_a_noisy_backdrop_costs_the_embedded_board_with_a_warning():
    Image.frombytes("RGB", (300, 150), random.Random(1).randbytes(135_000)).save("noise.png")
    done = post(board(map={"size": "4x2", "picture": "noise.png"}), "bbcode", "--max-size", 40)
    assert (done.exit_code, "does not carry its board" in done.stderr) == (0, True)
    assert PNG.stat().st_size < 40 * 1024


def test_a_backdrop_or_a_failed_expect_is_not_written_over():
    write(PNG, photo())
    backdrop = board(map={"size": "4x2", "picture": PNG.name})
    assert post(backdrop, "bbcode", "--force").exit_code == 2
    assert post(board(), "bbcode").exit_code == 2
    done = post(board("illegal"), "bbcode", "--force")
    assert (done.exit_code, done.stdout, PNG.read_bytes()) == (1, "", photo())


def test_discord_is_told_what_did_not_fit():
    done = post(board(caption="word " * 250), "discord", "--source")
    assert len(done.stdout) <= 2000 and "leaves out the board" in done.stderr
    assert "Car moves" in done.stdout


def test_the_text_grid():
    data = {
        "map": {"size": "5x4", "walls": "B1|C1 A2|A3", "doors": "B2|C2", "water": "D1:D2"},
        "figures": [
            {"name": "Iron Car", "at": "A1:A2"},
            {"name": "\u8eca", "team": "red", "at": "D2"},
        ],
        "marks": [{"note": "Wet [/code]", "at": "D1"}, {"cross": "A3 B3"}, {"ring": "C3"}],
        "view": "A1:D3",
    }
    done = post(data, "text")
    assert done.stdout.split("\n\n")[1:] == [
        "    A   B   C   D\n"
        "  +---+---+---+---+\n"
        "1 |IC     |     ~ :\n"
        "  +   +   +   +   +\n"
        "2 |IC     D    ~F :\n"
        "  +---+   +   +   +\n"
        "3 |               :\n"
        "  +...+...+...+...+",
        "IC        Iron Car, blue team, at A1:A2\n"
        "F         \u8eca, red team, at D2\n"
        "| or ---  Wall\n"
        "D         Door\n"
        "~         Water\n"
        ": or ...  The map goes on\n"
        "D1: Wet (/code)\n"
        "Cross: A3, B3\n"
        "Ring: C3\n"
        "The whole map is 5x4.\n",
    ]
    assert run("check", "x.clix.json", "--grid").stdout == done.stdout
    assert list(files()) == ["x.clix.json"]


def test_a_wide_grid_stays_aligned_and_namesakes_get_their_own_letters():
    figures = [{"name": f"Drone {row}", "at": f"AB{row}"} for row in range(1, 13)]
    data = {"map": {"size": "28x12", "hindering": "AB1:AB3"}, "figures": figures, "view": "full"}
    _, grid, legend = post(data, "text").stdout.split("\n\n")
    heads, *rows = grid.splitlines()
    assert len({len(row) for row in rows}) == 1 and heads.split()[-1] == "AB"
    assert len({line.split()[0] for line in legend.splitlines() if "Drone" in line}) == 12


def test_the_text_grid_gives_levels_and_what_stopped_a_figure():
    data = {
        "map": {"size": "5x2", "levels": {"3": "A2:B2"}, "walls": "C1|D1"},
        "figures": [{"name": "Hero", "at": "A1"}, {"name": "Thug", "team": "red", "at": "B1"}],
        "panels": [{"ask": "move", "figure": "Thug", "path": "B1 D1"}],
    }
    lines = post(data, "text").stdout.splitlines()
    assert {"Lv3: A2:B2", "Path: B1 > C1 > D1", "In the way: C1|D1"} <= set(lines)


def test_a_crowd_shares_one_key():
    figures = [{"name": at, "role": "bystander", "at": at} for at in ("A1", "B2", "C1")]
    _, grid, legend = post({"map": {"size": "3x2"}, "figures": figures}, "text").stdout.split(
        "\n\n"
    )
    assert (grid.count("BY"), legend) == (3, "BY  Bystander\n")


def test_warcrow_has_a_text_grid_too():
    data = {
        "game": "warcrow",
        "map": {"size": "4x2", "tiles": {"Hall": "A1:D1 A2"}},
        "figures": [{"name": "Elf", "at": "A1"}],
    }
    rows = post(data, "text").stdout.split("\n\n")[1].splitlines()
    assert "EL" in rows[2] and rows[3].count("---") == 3


@pytest.mark.parametrize("game", ["heroscape", "mageknight"])
def test_a_game_without_squares_has_none(game):
    done = post({"game": game, "map": {"size": "6x6"}}, "text")
    assert (done.exit_code, "needs squares" in done.stderr) == (2, True)


SERVER = "https://example.org/clix"


@pytest.mark.parametrize("forum", FORUMS)
def test_with_a_server_the_links_carry_the_board_and_nothing_is_written(forum):
    save(Path("yard.json"), {"size": "4x2"})
    done = post(board(map="yard.json", comment="private"), forum, "--server", f"{SERVER}/")
    assert (done.exit_code, done.stderr, PNG.exists()) == (0, "", False)
    addresses = re.findall(rf"{SERVER}/[\w#/.-]+", done.stdout)
    kinds = [address.removeprefix(SERVER)[:2] for address in addresses]
    assert kinds == (["/#"] if forum == "text" else ["/p", "/#"])
    assert all(
        json.loads(run("extract", address).stdout) == stored(board()) for address in addresses
    )


@pytest.mark.parametrize(
    "options",
    [
        [SERVER, "--quiz"],
        [SERVER, "--panel", "a"],
        [SERVER, "-o", "x.png"],
        ["example.org"],
        ["http://a/]"],
    ],
    ids=" ".join,
)
def test_what_a_link_cannot_do_is_refused(options):
    done = post(board(), "bbcode", "--server", *options)
    assert (done.exit_code, done.stdout) == (2, "")


def test_discord_gives_up_the_editors_link_and_then_says_that_the_pictures_will_not_fit():
    def noisy(size):
        return board(caption=random.Random(1).randbytes(size).hex())

    done = post(noisy(700), "discord", "--server", SERVER)
    assert len(done.stdout) <= 2000 and "/p/" in done.stdout
    assert "leaves out the link to the editor" in done.stderr
    done = post(noisy(1900), "discord", "--server", SERVER)
    assert (done.exit_code, "Leave out --server" in done.stderr) == (2, True)


@pytest.mark.parametrize("forum", ["bbcode", "markdown", "discord"])
def test_a_post_with_its_source_is_a_board(forum):
    text = post(board(), forum, "--source").stdout
    assert clixdraw.rule(clixdraw.loads(text)) == clixdraw.rule(board())


@pytest.fixture
def cited(monkeypatch):
    """Every question gets this ruling, whatever the rules say."""
    ruling = Ruling(
        ask="move",
        verdict="illegal",
        text="No.",
        reasons=(Remark("swing", "HC-A-1", "No.", section="24.2d", advice="Try this."),),
        notes=(Remark("disputed", "HC-B-2", "Maybe.", section="6.3b", advice="Try that."),),
    )
    monkeypatch.setattr(Panel, "ruling", property(lambda _: ruling))
    return board("illegal", rules=2023)


@pytest.mark.parametrize("forum", FORUMS)
def test_a_post_cites_the_rulebook_and_gives_no_advice(cited, forum):
    text = post(cited, forum).stdout
    assert "See HC-A-1, rulebook 24.2d." in text and "Maybe. (HC-B-2, rulebook 6.3b)" in text
    assert "Try" not in text
    assert "rulebook" not in post(cited, forum, "--quiz").stdout


def test_the_terminal_gives_every_note_with_its_advice_though_a_post_may_leave_it_out(cited):
    assert "Maybe" not in post({**cited, "footnotes": "none"}, "text").stdout
    text = run("check", "x.clix.json").stdout
    assert "Reason (swing, HC-A-1, rulebook 24.2d): No. Try this.\n" in text
    assert "Note (disputed, HC-B-2, rulebook 6.3b): Maybe. Try that.\n" in text
    grid = run("check", "x.clix.json", "--grid").stdout
    assert "Note: Maybe. (HC-B-2, rulebook 6.3b) Try that.\n" in grid


@pytest.mark.parametrize("forum", ["bbcode", "markdown", "reddit"])
def test_a_post_is_measured_whole(forum):
    """Each of its two links is short enough by itself."""
    noise = Image.frombytes("L", (62, 62), random.Random(1).randbytes(62 * 62))
    noise.save("face.png")
    figures = [{"name": "Car", "at": "A1", "speed": 2, "image": "face.png"}]
    done = post(
        board(figures=figures, caption=random.Random(2).randbytes(1500).hex()),
        forum,
        "--server",
        SERVER,
    )
    assert (
        max(map(len, re.findall(r"https://[\w#/.-]+", done.stdout)))
        < 8000
        < 10_000
        < len(done.stdout)
    )
    assert f"the post has {len(done.stdout) - 1:,} characters" in done.stderr


@pytest.mark.parametrize("page", ["", "/", "/index.html"])
def test_with_an_editor_the_picture_is_attached_and_the_link_carries_the_board(page):
    done = post(board(), "bbcode", "--editor", f"{SERVER}/editor{page}")
    [code] = re.findall(rf"\[url={SERVER}/editor/#([\w-]+)\]Edit this board", done.stdout)
    [picture] = Path().glob("*-post.png")
    assert json.loads(links.decode(code)) == json.loads(run("extract", picture).stdout)
    assert ("[img]" in done.stdout, "is attached" in done.stdout) == (False, True)
    assert "Attach it" in done.stderr


@pytest.mark.parametrize(
    "options", [["--quiz"], ["--panel", "a"], ["--no-source"], ["--server", SERVER]]
)
def test_an_editors_link_cannot_hide_part_of_a_board(options):
    done = post(board(), "bbcode", "--editor", SERVER, *options)
    assert (done.exit_code, "does not go with" in done.stderr) == (2, True)
    assert list(Path().glob("*.png")) == []
