"""`render --editions`. Hindering terrain stops a move up to 2019, and not from 2021."""

import pytest

import clixdraw
from clixdraw.picture.picture import artwork_of
from tests.publishing.boards import board, thicket
from tests.support import ROOT, run, save, words

MOVE = {"ask": "move", "figure": "Car", "to": "D1"}
BOTH = [("2017 and 2019 rules", "bad"), ("2021 and 2023 rules", "good")]


def panels(data, **options):
    return artwork_of(clixdraw.render(data, editions=True, **options)).page.diagrams


def headings(data, **options):
    return [(each.title, each.badge and each.badge.tone) for each in panels(data, **options)]


@pytest.mark.parametrize("data", [thicket(), thicket(panels=[{**MOVE, "rules": "2017"}])])
def test_each_answer_has_a_panel_headed_by_its_years(data):
    assert headings(data) == BOTH


def test_editions_that_agree_share_one_panel():
    assert headings(board()) == [("2017, 2019, 2021 and 2023 rules", "good")]


def test_a_difference_that_no_picture_shows_makes_no_second_panel():
    """The editions differ in what the attack would deal, but none allows it."""
    assert len(panels(ROOT / "fixtures/mageknight/same-enemy.clix.json", panel=1)) == 1


def test_the_authors_words_stay_with_the_answer_that_they_were_written_for():
    data = thicket(rules="2019", panels=[{**MOVE, "title": "Stuck", "caption": "It stops."}])
    old, new = panels(data)
    assert (old.title, old.text) == ("2017 and 2019 rules: Stuck", "It stops.")
    assert new.title == "2021 and 2023 rules" and "stops" not in new.text


def test_an_expect_is_held_to_the_boards_own_edition_alone():
    data = thicket(panels=[{**MOVE, "expect": "legal"}])
    assert headings(data) == BOTH
    with pytest.raises(clixdraw.ExpectationError):
        panels({**data, "rules": "2019"})


def test_a_panel_that_asks_nothing_is_drawn_once_and_one_panel_may_be_chosen():
    data = thicket(panels=[{"title": "Before"}, MOVE])
    assert headings(data) == [("Before", None), *BOTH]
    assert headings(data, panel="b") == BOTH


def test_a_bare_picture_still_names_the_years():
    said = words(clixdraw.render(thicket(), editions=True, bare=True))
    assert "2017 and 2019 rules" in said and "2021 and 2023 rules" in said


def test_it_says_which_editions_cannot_read_the_board():
    first, *_ = panels(ROOT / "fixtures/questions/knockback.clix.json")
    assert "This board cannot be ruled on under the 2017 and 2019 rules." in first.footnotes


def test_the_command_draws_the_same(tmp_path):
    path = save(tmp_path / "x.clix.json", thicket())
    done = run("render", path, "--editions", "--format", "svg", "-o", "-")
    assert done.stdout == clixdraw.render(path, editions=True).svg
