"""`clixdraw build --index`."""

import json
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.publishing.boards import board, files, stealth, thicket, write
from tests.publishing.pages import CAR, HIDDEN, read, words
from tests.support import run, save

X = Path("faq/x.clix.json")


def build(*options):
    return run("build", "faq", "-o", "out", "--index", "--format", "svg", "--jobs", 1, *options)


def faq_of(boards, *options):
    for name, data in boards.items():
        save(Path(f"faq/{name}.clix.json"), data)
    build(*options)
    return read("out/index.html")


def test_folders_and_boards_are_in_natural_order():
    names = ["9", "10", "apple", "Bee", "2-line-of-fire/q2", "2-line-of-fire/q10", "10_set_up/a"]
    page = faq_of({name: board(title=f"On {name}") for name in names})
    assert [entry["id"] for entry in page.select(".entry")] == names
    assert [link["href"] for link in page.select("nav a")] == [f"#{name}" for name in names]
    assert [words(h2) for h2 in page.select("main > h2")] == ["2 Line of fire", "10 Set up"]


def test_an_entry_has_its_question_and_ruling_as_text():
    page = faq_of({"a": board(title="Driving"), "b": stealth()})
    titled, untitled = map(words, page.select(".entry"))
    assert titled == f"Driving {CAR} As one picture: SVG"
    assert untitled.startswith("Has Archer a line of fire to Thief? Blocked.")
    assert f"{HIDDEN}. See rulebook 27.1k." in untitled
    assert not page.script


def test_every_link_and_picture_leads_somewhere():
    page = faq_of({"a b/x#1": board(), "a b/x%231": board(), "é&": board()}, "--format", "png")
    anchors = [entry["id"] for entry in page.select(".entry")]
    links = [link["href"] for link in page.select("a")]
    assert len(set(anchors)) == 3
    assert [link[1:] for link in links if link[0] == "#"] == anchors * 2
    named = [*(link for link in links if link[0] != "#"), *(it["src"] for it in page.select("img"))]
    assert {*map(unquote, named), "index.html"} == set(files("out"))


def test_an_anchor_outlives_a_new_title_and_a_new_neighbour():
    faq_of({"b": board(title="Old")})
    page = faq_of({"a": board(), "b": board(title="New")})
    assert words(page.find(id="b").h2) == "New"


def test_the_page_is_the_same_when_its_boards_come_from_the_cache():
    faq_of({"a": stealth(), "b": thicket()}, "--editions")
    before = files("out")
    Path("out/index.html").unlink()
    assert "2 up to date" in build("--editions").stderr
    assert files("out") == before and b"2021 and 2023 rules" in before["index.html"]


def test_a_picture_of_the_index_is_checked_and_drawn_again():
    faq_of({"x": board()})
    Path("out/index-pictures/x/a.svg").unlink()
    assert "a.svg is missing" in build("--check").stderr
    build()
    assert build("--check").exit_code == 0


def test_a_failed_boards_faults_are_text_and_the_rest_are_shown():
    page = faq_of({"bad": board(game="<b>", titel="x"), "good": board()})
    faults = [words(item) for item in page.find(id="bad").select("li")]
    assert len(faults) == 2 and any('"<b>" is not a game' in fault for fault in faults)
    assert "Legal." in words(page.find(id="good"))


@pytest.mark.parametrize(
    "faulty",
    [{"map": "../../../x.json"}, {"map": "none.json"}, {"style": "bad.json"}, {"map": "{here}/y"}],
    ids=["outside the root", "missing", "a fault in another file", "absolute"],
)
def test_it_names_no_folder_of_this_computer(faulty):
    here = Path.cwd().as_posix()
    write(X, json.dumps(faulty).replace("{here}", here))
    save(Path("faq/bad.json"), {"sizes": 3})
    run("build", f"{here}/faq", "-o", "out", "--index", "--jobs", 1)
    page = files("out")["index.html"].decode()
    assert "This board has faults" in page
    assert Path.cwd().name not in page and "faq" not in page


def test_a_quiz_tells_no_answer():
    faq_of({"x": board("illegal"), "y": board(title="It is legal")}, "--quiz")
    assert [name for name, data in files("out").items() if b"legal" in data.lower()] == []


def test_a_page_that_was_edited_is_kept():
    faq_of({"x": board()})
    edited = write("out/index.html", files("out")["index.html"].replace(b"Rules FAQ", b"Our FAQ"))
    assert "has been edited" in build().stderr
    assert b"Our FAQ" in edited.read_bytes()


def test_the_users_own_picture_in_its_folder_is_kept():
    mine = write("out/index-pictures/x/a.svg", "mine")
    save(X, board())
    assert (build().exit_code, mine.read_text("utf-8")) == (2, "mine")
