"""`clixdraw markdown IN.md -o OUT.html`."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image

import clixdraw
from clixdraw.files.writing import stamp_of
from tests.publishing.boards import SWING, board, files, photo, stealth, thicket, write
from tests.publishing.pages import (
    CAR,
    HIDDEN,
    exhibits,
    fence,
    held_in,
    read,
    require_quiz,
    words,
)
from tests.support import ROOT, run


def convert(text, *options):
    return run("markdown", write("in.md", text), "-o", "out.html", "--format", "svg", *options)


def page_of(text, *options):
    done = convert(text, *options)
    assert done.exit_code == 0, done.stderr
    return read("out.html")


@pytest.mark.parametrize("name", ["out.html", "OUT.HTM"])
def test_it_is_one_file_that_needs_no_other(name):
    write("my photo.png", photo())
    write("in.md", f"# A *move*\n\n![Our table](my%20photo.png)\n\n{fence(board())}")
    assert run("markdown", "in.md", "-o", name).exit_code == 0
    page = read(name)
    assert set(files()) == {"in.md", "my photo.png", name}
    assert (page.title.string, exhibits(page)) == ("A move", [CAR])
    assert not page.select("script, link") and "url(" not in page.style.string
    own, drawn = (Image.open(io.BytesIO(held_in(image))) for image in page.select("img"))
    assert own.size == (8, 8)
    assert (drawn.format, drawn.width) == ("PNG", 2 * int(page.select_one(".clixdraw")["width"]))


def test_a_ruling_is_text_with_its_section_and_the_picture_does_not_repeat_it():
    page = page_of(fence(stealth(title="In the bushes")))
    (said,) = exhibits(page)
    assert said.startswith("In the bushes Has Archer a line of fire to Thief? Blocked.")
    assert f"{HIDDEN}. See rulebook 27.1k." in said and said.count("27.1k") == 1
    assert HIDDEN not in held_in(page.img).decode() + page.img["alt"]
    assert HIDDEN in clixdraw.render(stealth()).svg


def test_each_panel_has_a_picture_that_carries_its_board():
    page = page_of(fence(SWING.read_text("utf-8")))
    saved = [write(f"{n}.svg", held_in(image)) for n, image in enumerate(page.select("img"))]
    assert [[it.verdict for it in clixdraw.rule(path)] for path in saved] == [
        ["legal"],
        ["illegal"],
    ]


def test_no_source_keeps_the_board_out_of_the_page():
    page = page_of(fence(stealth(), "quiz"), "--no-source")
    boards = [stamp_of(write("x.svg", held_in(image))).board for image in page.select("img")]
    assert boards == [None] * 3


def test_a_turn_is_a_numbered_list():
    moves = [
        {"ask": "move", "figure": name, "to": to} for name, to in [("Car", "C1"), ("Van", "C2")]
    ]
    figures = [{"name": "Car", "at": "A1", "speed": 2}, {"name": "Van", "at": "A2", "speed": 2}]
    page = page_of(fence(board(figures=figures, panels=[{"ask": "turn", "actions": moves}])))
    assert [words(step).split()[0] for step in page.select("ol > li")] == ["Car", "Van"]


def test_bare_keeps_only_the_verdict_and_what_it_rests_on():
    page = page_of(fence(board(title="Mine", caption="Mine too"), "bare"))
    assert exhibits(page) == ["Legal. See rulebook 10.2. HeroClix, 2023 rules"]


def test_editions_gives_each_answer_under_its_years_and_asks_once():
    page = page_of(fence(thicket(), "editions"))
    old, new = map(words, page.select(".clixdraw-panel"))
    assert old.startswith("a. 2017 and 2019 rules Illegal")
    assert new.startswith("b. 2021 and 2023 rules Legal")
    assert words(page.main).count("May Car move to D1?") == 1


def test_a_dark_page_inverts_no_art_and_no_style_that_the_author_chose():
    write("car.png", photo())
    art = board(figures=[{"name": "Car", "at": "A1", "speed": 2, "image": "car.png"}])
    boards = [fence(board()), fence(art), fence(board(), "style=dark"), fence(board(style="print"))]
    images = page_of("".join(boards)).select("img")
    assert ["clixdraw-invertible" in image["class"] for image in images] == [True, *[False] * 3]


def test_a_quiz_folds_its_answer_and_gives_it_last_in_print():
    page = page_of(f"{fence(stealth(), 'quiz')}\nThe end.")
    require_quiz(page)
    assert page.main.find_all(recursive=False)[-1]["class"] == ["clixdraw-answers"]


def test_nothing_outside_the_fold_tells_the_answer():
    data = stealth(title="Secret of the bushes", caption="Secret", marks=[{"cross": "C1"}])
    data["panels"][0] |= {"title": "Secret", "caption": "Secret"}
    page = page_of(fence(data, "quiz"))
    assert "Secret of the bushes" in words(page.details.extract())
    page.select_one(".clixdraw-answers").extract()
    picture = write("x.svg", held_in(page.img))
    del page.img["src"]
    told = f"{page.main} {picture.read_text('utf-8')} {stamp_of(picture).board}".lower()
    assert [
        word for word in ("secret", "blocked", "expect", '"cross"', "27.1k") if word in told
    ] == []


def test_a_quiz_on_editions_does_not_show_where_they_part():
    page = page_of(fence(thicket(), "quiz editions"))
    assert len(page.details.extract().select("img")) == 2
    (asked,) = exhibits(page)
    assert asked == "Question 1 May Car move to D1? HeroClix. Answer for each edition"


def test_the_commands_quiz_leaves_the_answers_out_of_the_file():
    page = page_of(fence(stealth()) + fence(stealth(), "quiz editions"), "--quiz")
    assert len(page.select("img")) == 2
    assert not page.details and "Blocked" not in str(page)


def test_quizzes_are_numbered_and_a_title_that_is_no_question_goes_with_the_answer():
    page = page_of(
        fence(board(title="Go"), "quiz") + fence(board()) + fence(stealth(title="Seen?"), "quiz")
    )
    titles = [words(title) for title in page.select(".clixdraw-title")]
    assert titles == ["Question 1", "Go", "Question 2: Seen?", "Answer 1: Go", "Answer 2"]


def test_a_quiz_needs_a_question():
    done = convert(f"Look.\n\n{fence(board(panels=[{}]), 'quiz')}")
    assert (done.exit_code, "in.md:3:1: a quiz needs a question" in done.stderr) == (2, True)


def test_the_prose_may_have_front_matter_tables_footnotes_and_anchors():
    page = page_of(
        '---\ntitle: "Gros <socles>"\nlang: fr\n---\n\n## Two words\n\n'
        "| a |\n|--:|\n| b |\n\nSo.[^1]\n\n[^1]: A note.\n"
    )
    assert page.title.string == page.h1.string == "Gros <socles>"
    assert (page.html["lang"], page.h2["id"], page.td.string) == ("fr", "two-words", "b")
    assert "A note." in words(page.select_one(page.sup.a["href"]))


@pytest.mark.parametrize(
    "prose",
    [
        "<script>alert(1)</script>",
        "<p onclick='alert(1)' style='position: fixed'>Hi</p>",
        "<a href='javascript:alert(1)'>Hi</a> <a href='da&#9;ta:text/html,x'>Ho</a>",
        "<iframe src='x.html'></iframe><style>p {}</style><svg onload=alert(1)><form>",
        '<div title="left open',
        "<div>\n<!-- left open",
    ],
)
def test_the_authors_html_can_run_nothing(prose):
    page = page_of(f'{prose}\n\n{fence(board())}\n<div title="x">End</div>')
    tags = page.main.find_all()
    assert {tag.name for tag in tags} <= {"div", "p", "a", "img", "strong", "small"}
    assert {name for tag in tags for name in tag.attrs} <= {
        *("class", "style", "title", "src", "alt", "width", "height")
    }
    assert "fixed" not in str(page.main)


def test_a_word_in_angle_brackets_stays_with_a_warning():
    done = convert(f"Then <Hulk> moves.\n\n{fence(board())}")
    assert "in.md:1:6: the page cannot have the tag <Hulk>" in done.stderr
    assert words(read("out.html").p) == "Then <Hulk> moves."


@pytest.mark.parametrize("html", ['<div title="left open', "<div><!-- left open"])
def test_a_board_that_open_html_hides_is_warned_of(html):
    done = convert(f"{html}\n\n{fence(stealth(), 'quiz')}")
    assert "in.md:3:1: an HTML tag or comment above is left open" in done.stderr
    assert HIDDEN not in files()["out.html"].decode()


def test_an_image_on_another_site_stays_there_with_a_warning():
    done = convert(f"![x](https://example.org/x.png)\n\n{fence(board())}")
    assert "stays on its own site" in done.stderr
    assert read("out.html").img["src"] == "https://example.org/x.png"


@pytest.mark.parametrize("name", ["../outside.png", "secret.env", "none.png"])
def test_an_image_must_be_a_picture_within_the_root(tmp_path, name):
    write(tmp_path / "outside.png", photo())
    write("secret.env", "hunter2=1")
    done = convert(f"Look.\n\n![x]({name})")
    assert (done.exit_code, done.stderr[:11], Path("out.html").exists()) == (
        2,
        "in.md:3:6: ",
        False,
    )


def test_only_its_own_unedited_page_is_replaced_unasked():
    write("out.html", "My own page")
    assert (convert(fence(board())).exit_code, files()["out.html"]) == (2, b"My own page")
    assert convert(fence(board()), "--force").exit_code == 0
    assert exhibits(page_of(fence(board(title="New")))) == [f"New {CAR}"]
    other = run("markdown", write("other.md", fence(board())), "-o", "out.html")
    assert (other.exit_code, "another article" in other.stderr) == (2, True)
    edited = write("out.html", files()["out.html"].replace(b">New<", b">Mine<")).read_bytes()
    assert ("has been edited" in convert(fence(board())).stderr, files()["out.html"]) == (
        True,
        edited,
    )


def test_a_failed_expect_leaves_the_old_page():
    convert(fence(board()))
    before = files()["out.html"]
    done = convert(fence(json.dumps(board("illegal"))))
    assert (done.exit_code, "is stale" in done.stderr, files()["out.html"]) == (1, True, before)


def test_the_article_itself_is_never_replaced():
    done = run("markdown", write("in.html", fence(board())), "-o", "in.html", "--force")
    assert (done.exit_code, files()["in.html"].decode()) == (2, fence(board()))


def test_the_manuals_worked_example_builds_with_no_warning():
    source = ROOT / "docs" / "big-figures.md"
    done = run("markdown", source, "-o", "out.html", "--format", "svg")
    assert (done.exit_code, "warning" in done.stderr) == (0, False), done.stderr
    assert len(exhibits(read("out.html"))) == source.read_text("utf-8").count("```clixdraw")
