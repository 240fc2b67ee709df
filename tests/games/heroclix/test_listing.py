"""What players copy from a card into `abilities`."""

import pytest

import clixdraw
from tests.support import ask, codes, faults


def board(abilities, **keys):
    me = {"name": "Me", "at": "A1", "abilities": abilities, **keys}
    return {"map": {"size": "6x2"}, "figures": [me, {"name": "Foe", "team": "red", "at": "C1"}]}


def read(abilities, **keys):
    """The figure, and the board's warnings."""
    loaded = clixdraw.load(board(abilities, **keys))
    return loaded.position.figure("Me"), " ".join(map(str, loaded.warnings))


@pytest.mark.parametrize(
    ("written", "size"),
    [
        ("Giant", "giant"),
        ("colossal", "colossal"),
        ("Tiny Size", "tiny"),
        ("Giant symbol", "giant"),
    ],
)
def test_a_size_among_the_abilities_is_the_figures_size(written, size):
    figure, warnings = read([written])
    assert (figure.size, figure.abilities, warnings) == (size, (), "")


def test_a_listed_giant_has_giant_reach():
    ruling = ask(board("Giant"), ask="attack", figure="Me", target="Foe", kind="close")
    assert ruling.verdict == "legal" and "unmodelled" not in codes(ruling.notes)


def test_a_size_on_a_click_holds_on_that_click():
    dial = [{"abilities": "Giant"}, {"speed": 5}]
    assert [read([], dial=dial, click=it)[0].size for it in (1, 2)] == ["giant", "standard"]


def test_great_size_is_nothing_more_to_a_giant():
    assert read("Great Size", size="giant")[1] == read("Great Size, Colossal")[1] == ""


@pytest.mark.parametrize(
    ("written", "keys", "advice"),
    [
        ("Great Size", {}, 'make its "size" "giant" or "colossal"'),
        ("Giant", {"size": "standard"}, 'make its "size" "giant"'),
        ("Range: 6", {}, 'use the key "range"'),
        ("2 bolts", {}, 'use the key "targets"'),
        ("Peanut base", {}, 'use the key "base"'),
        ("Ignores Hindering", {}, 'write "move:hindering" or "target:hindering"'),
    ],
)
def test_what_cannot_be_applied_is_told_where_it_belongs(written, keys, advice):
    figure, warnings = read([written], **keys)
    assert figure.size == "standard"
    assert "does not model" in warnings and advice in warnings


@pytest.mark.parametrize(
    ("written", "abilities"),
    [
        (["Wing"], "flight"),
        (["Dolphin symbol"], "swim"),
        (["Improved Targeting: Hindering, Elevated"], "target:hindering target:elevated"),
        (["Improved Movement: Ignores Elevated and Water Terrain."], "move:elevated move:water"),
        (["IM: Outdoor Blocking/Move Through"], "move:outdoor-blocking move:through"),
        (
            "Improved Movement: Water, Elevated, Stealth, Improved Targeting: Blocking, Elevated",
            "move:water move:elevated stealth target:blocking target:elevated",
        ),
    ],
)
def test_symbols_and_lists_of_improved_abilities_are_read_whole(written, abilities):
    figure, warnings = read(written)
    assert (figure.abilities, warnings) == (tuple(abilities.split()), "")


def test_only_the_bad_word_of_an_improved_ability_is_questioned():
    refusal = faults(board(["Improved Targeting: Hindering, Elevatd"]))
    assert '"Elevatd" is not a kind of Improved Targeting. Did you mean "elevated"?' in refusal
    figure, warnings = read(["Improved Targeting: Hindering, Fog"])
    assert figure.has("target:hindering") and 'model "Improved Targeting: Fog"' in warnings


@pytest.mark.parametrize("title", ["Giant (trait)", "Wing (special)", "Wing Dust", "Giant Fists"])
def test_a_cards_own_title_is_no_symbol(title):
    figure, _ = read([title])
    assert (figure.size, figure.abilities) == ("standard", (title,))


@pytest.mark.parametrize("power", ["Great Size", "Wing", "Improved Targeting: Blocking, Elevated"])
def test_none_of_these_is_a_power_to_outwit(power):
    it = board([power], size="giant")
    assert codes(ask(it, ask="outwit", figure="Foe", target="Me", power=power).reasons) == [
        "ability"
    ]
