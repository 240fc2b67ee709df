import json
import re
from pathlib import Path
from textwrap import indent

import pytest
from markdown_it import MarkdownIt

import clixdraw
from clixdraw.files.writing import stamp_of
from clixdraw.parsing import links
from clixdraw.picture.picture import artwork_of
from tests.publishing.boards import SWING, board, files, photo, stealth, thicket, write
from tests.publishing.pages import CAR, HIDDEN, fence, parse, words
from tests.support import run, save

BOARD = json.dumps(board())
FENCE = f"```clixdraw\n{BOARD}\n```\n"


def convert(text, *options):
    write("docs/in.md", text)
    return run("markdown", "docs/in.md", "-o", "out.md", "--format", "svg", *options)


def unsigned(text):
    """Without the comment at its end, and the line breaks before that."""
    kept, times = re.subn(r"\s+<!-- Made by clixdraw[^>]+>\s+\Z", "", text)
    assert times == 1
    return kept


def result():
    """With each picture shortened to its number."""
    text = unsigned(Path("out.md").read_text("utf-8"))
    return re.sub(r"!\[.*\]\(out-pictures/(\d)\.svg\)", r"<\1>", text) + "\n"


def is_picture_of(name, picture):
    made, format = stamp_of(Path(name)), name.rpartition(".")[2]
    return made.shows_the_same(artwork_of(picture).stamp(format))


def test_a_fence_becomes_a_picture_with_its_alt_text():
    write("in.md", FENCE)
    assert run("markdown", "in.md", "-o", "my out.md").exit_code == 0
    picture, made = clixdraw.render(board()), Path("my out.md").read_text("utf-8")
    assert unsigned(made) == f"![{picture.alt}](my%20out-pictures/1.png)"
    assert is_picture_of("my out-pictures/1.png", picture)


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("cp1252", "")],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_every_other_byte_is_kept(encoding, mark, end):
    fence = FENCE.replace('"map"', '"title": "Méduse", "map"')
    before, after = f"{mark}Café  \t\x0c{end}{end}", f"{end}{end}mixed\r\nends\nand none"
    text = before + fence.rstrip().replace("\n", end) + after
    assert convert(text.encode(encoding)).exit_code == 0
    made = unsigned(files()["out.md"].decode(encoding))
    assert re.fullmatch(rf"{before}!\[M(é|&#233;)duse[^\r\n]*\.svg\){after}", made)


@pytest.mark.parametrize(
    "text",
    [
        f"````markdown\n{FENCE}````\n",
        f"    ```clixdraw\n    {BOARD}\n    ```\n",
        f"<!--\n{FENCE}-->\n",
        "```clixdraw-like\n{\n```\n",
    ],
)
def test_what_is_not_our_fence_is_left_alone(text):
    assert "there is no" in convert(text).stderr
    assert result() == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"~~~~ ClixDraw\n{BOARD}\n~~~~", "<1>\n"),
        (f"> ```clixdraw\n> {BOARD}\n> ```\n> So.\n", "> <1>\n>\n> So.\n"),
        (f"- One\n- ```clixdraw\n  {BOARD}\n  ```\n- Two\n", "- One\n- <1>\n- Two\n"),
        (f"1. See\n   ```clixdraw\n   {BOARD}\n   ```\n", "1. See\n\n   <1>\n"),
        (f"See:\n{FENCE}{FENCE}---\n", "See:\n\n<1>\n\n<2>\n\n---\n"),
    ],
)
def test_a_picture_is_a_block_of_its_own_where_the_fence_was(text, expected):
    assert (convert(text).exit_code, result()) == (0, expected)


def test_a_named_board_is_found_from_the_article_and_its_map_from_the_board():
    save(Path("docs/boards/x.clix.json"), board(map="yard.json"))
    save(Path("docs/boards/yard.json"), {"size": "4x2"})
    assert (convert("```clixdraw\nboards\\x.clix.json\n```\n").exit_code, result()) == (0, "<1>\n")


def test_dark_adds_a_pair():
    convert(FENCE, "--dark")
    page = MarkdownIt().render(result())
    assert '(prefers-color-scheme: dark)" srcset="out-pictures/1-dark.svg"><img src="out-' in page
    assert is_picture_of("out-pictures/1-dark.svg", clixdraw.render(board(), style="dark"))


def test_all_faults_name_the_articles_line_and_nothing_is_written():
    text = (
        '# Title\n\n> ```clixdraw\n> {\n>   "game": "herclix"\n> }\n> ```\n\n'
        f"{FENCE}\n```clixdraw\nnone.clix.json\n```\n\n```clixdraw\n```\n\n"
        f"```clixdraw width=3\n{BOARD}\n```\n\n```clixdraw\n{BOARD}\n"
    )
    done = convert(text)
    places = [line.partition(": ")[0].partition(":")[2] for line in done.stderr.splitlines()]
    assert (done.exit_code, places) == (2, ["5:13", "14:1", "17:1", "20:1", "25:1"])
    assert list(files()) == ["docs/in.md"]


def test_a_failed_expect_leaves_the_old_article():
    convert(FENCE)
    before = result()
    done = convert("New\n\n" + FENCE.replace("legal", "illegal"))
    assert (done.exit_code, "is stale" in done.stderr, result()) == (1, True, before)


@pytest.mark.parametrize("name", ["../../outside.clix.json", "secret.json", "secret.env"])
def test_a_fence_cannot_publish_a_private_file(tmp_path, name):
    save(tmp_path / "outside.clix.json", board(title="hunter2"))
    write("docs/secret.json", '{"hunter2": 1}')
    write("docs/secret.env", "hunter2=1")
    done = convert(f"```clixdraw\n{name}\n```\n")
    assert (done.exit_code, "hunter2" in done.stderr) == (2, False)


def test_only_its_own_earlier_output_is_replaced_unasked():
    write("out.md", "My own words")
    assert (convert(FENCE).exit_code, len(files())) == (2, 2)
    assert convert(FENCE, "--force").exit_code == 0
    assert convert(FENCE).stderr == ""
    assert (convert(f"More\n\n{FENCE}").exit_code, result()) == (0, "More\n\n<1>\n")


def test_inputs_are_never_replaced():
    write("out-pictures/1.png", photo())
    backdrop = board(map={"size": "4x2", "picture": "out-pictures/1.png"})
    write("in.md", f"```clixdraw\n{json.dumps(backdrop)}\n```\n")
    before = files()
    for output in ("in.md", "out.md"):
        assert "this is an input" in run("markdown", "in.md", "-o", output, "--force").stderr
    assert files() == before


def test_a_fence_may_name_one_panel_or_hold_a_link():
    x = write("docs/x.clix.json", SWING.read_bytes())
    link = links.editor_link("https://example.org", links.encode(BOARD))
    done = convert(f"```clixdraw\n{x.name}#b\n```\n\n```clixdraw\n{link}\n```\n")
    assert done.exit_code == 0, done.stderr
    assert is_picture_of("out-pictures/1.svg", clixdraw.render(x, panel=2))
    assert is_picture_of("out-pictures/2.svg", clixdraw.render(link))
    assert 'in.md:2:1: there is no panel "z"' in convert(f"```clixdraw\n{x.name}#z\n```\n").stderr


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: f"My own words.\n\n{text}",
        lambda text: f"{text}\nMy own words.\n",
        lambda text: text.replace("Car", "Van"),
        unsigned,
    ],
    ids=["before", "after", "within", "without the comment"],
)
def test_a_copy_that_was_edited_is_kept(edit):
    convert(FENCE)
    edited = write("out.md", edit(Path("out.md").read_text("utf-8"))).read_bytes()
    done = convert(FENCE)
    assert (done.exit_code, "--force" in done.stderr, files()["out.md"]) == (2, True, edited)


def test_a_copy_whose_line_ends_git_changed_is_replaced():
    convert(FENCE)
    write("out.md", files()["out.md"].replace(b"\n", b"\r\n"))
    assert (convert(f"More\n\n{FENCE}").exit_code, result()) == (0, "More\n\n<1>\n")


@pytest.mark.parametrize("other", ["docs/other.md", "elsewhere/in.md"])
def test_another_articles_copy_is_kept(other):
    convert(FENCE)
    before = files()
    done = run("markdown", write(other, FENCE), "-o", "out.md", "--format", "svg")
    assert (done.exit_code, "another article" in done.stderr) == (2, True)
    assert files().items() >= before.items()


def test_fences_may_change_places():
    other = FENCE.replace("Car", "Van")
    convert(f"{FENCE}\n{other}")
    assert convert(f"{other}\n{FENCE}").exit_code == 0
    assert "Van" in files()["out-pictures/1.svg"].decode()


def test_a_boards_picture_in_the_articles_folder_is_kept():
    clixdraw.render(board(title="My only copy"), "out-pictures/1.svg")
    assert "carries another board" in convert(FENCE).stderr


def rendered():
    return parse(MarkdownIt().render(unsigned(Path("out.md").read_text("utf-8"))))


def test_text_gives_the_ruling_under_a_picture_that_does_not_repeat_it():
    assert convert(FENCE, "--text").exit_code == 0
    assert words(rendered()) == CAR
    assert "within its speed" not in files()["out-pictures/1-a.svg"].decode()


@pytest.mark.parametrize("options", [(), ("--text",), ("--text", "--dark")], ids=" ".join)
def test_a_quiz_in_a_list_folds_its_answer_within_its_item(options):
    item = indent(fence(stealth(), "quiz"), "   ")
    assert convert(f"1. Try this.\n\n{item}2. Next.\n", *options).exit_code == 0
    first, _ = rendered().select("ol > li")
    assert HIDDEN in str(first.details.extract())
    assert "Stealth" in first.img["alt"] and "block" not in str(first).lower()


def test_a_fences_options_are_those_of_render_and_outweigh_the_commands():
    convert(fence(thicket(), "Editions bare style=print") + FENCE, "--style", "dark")
    own = clixdraw.render(thicket(), editions=True, bare=True, style="print")
    assert is_picture_of("out-pictures/1.svg", own)
    assert is_picture_of("out-pictures/2.svg", clixdraw.render(board(), style="dark"))


@pytest.mark.parametrize("name", ["out.pdf", "out.docx", "out.txt", "out.png", "out"])
def test_a_kind_of_file_that_it_cannot_write_is_refused(name):
    done = run("markdown", write("in.md", FENCE), "-o", name, "--force")
    assert (done.exit_code, list(files())) == (2, ["in.md"])
    assert f"{name}: an article's name must end in .html" in done.stderr
    assert ("print the web page" in done.stderr) == name.endswith(".pdf")


@pytest.mark.parametrize("output", ["out.md", "out.html"])
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("quizz", '"quizz" is not an option of a fence. Did you mean "quiz"?'),
        ("quiz=no", "quiz takes no value"),
        ("style", "style= takes"),
        ("style=drak", 'Did you mean "dark"?'),
        ("style=../mine.json", "name its file in the board"),
        ("style=dark style=print", "gives style twice"),
        ("x.clix.json", "goes inside the fence"),
    ],
)
def test_a_bad_option_is_refused_at_its_line(output, options, message):
    done = run("markdown", write("in.md", f"# Move\n\n{fence(board(), options)}"), "-o", output)
    assert (done.exit_code, list(files())) == (2, ["in.md"])
    assert done.stderr.startswith("in.md:3:1: ") and message in done.stderr


def test_a_fence_that_touches_html_is_warned_of():
    done = convert(f"{FENCE}\n<details><summary>See</summary>\n{FENCE}</details>\n")
    assert "in.md:6:1: this fence touches HTML" in done.stderr


def test_a_quiz_that_gives_itself_away_is_told_how_a_fence_names_one_panel():
    move = thicket()["panels"][0]
    save(Path("docs/two.clix.json"), thicket(panels=[move, {"title": "Afterwards"}]))
    refusal = convert("```clixdraw quiz\ntwo.clix.json\n```\n").stderr
    assert "file#b" in refusal and "--panel" not in refusal
    assert convert("```clixdraw quiz\ntwo.clix.json#a\n```\n").exit_code == 0
