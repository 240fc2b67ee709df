"""Attacks and their rolls."""

import pytest

import clixdraw
from tests.games.mageknight.boards import (
    AWAY,
    ELF,
    ORC,
    R,
    board,
    enemy,
    figure,
    rect,
    touching,
)
from tests.support import ask, codes, faults


def attack(*figures, kind="ranged", **map):
    return ask(board(*figures, **map), ask="attack", kind=kind, figure="Elf", target="Orc")


def test_cover_and_height_add_up():
    facts = attack(ELF, ORC, elevated=AWAY, hindering=AWAY).facts
    assert (facts["defense_bonus"], facts["needs"]) == (2, 15 + 2 - 8)
    assert facts["chance"] == pytest.approx(10 / 36, abs=1e-4)


@pytest.mark.parametrize(
    ("on_hills", "bonus"), [([ORC], 1), ([ELF], 0), ([ELF, ORC], 0)], ids=["up", "down", "across"]
)
def test_only_an_attacker_on_the_ground_gives_a_height_bonus(on_hills, bonus):
    """MK-LOF-6."""
    hills = [{"circle": [*each["at"], 2]} for each in on_hills]
    ruling = attack(ELF, ORC, elevated=hills)
    assert (ruling.verdict, ruling.facts["defense_bonus"]) == ("legal", bonus)


@pytest.mark.parametrize(("defense", "needs", "ways"), [(5, 3, 35), (30, 12, 1)])
def test_a_two_always_misses_and_a_twelve_always_hits(defense, needs, ways):
    facts = attack(ELF, {**ORC, "defense": defense}).facts
    assert (facts["needs"], facts["chance"]) == (needs, pytest.approx(ways / 36, abs=1e-4))


@pytest.mark.parametrize(
    ("figures", "code"),
    [
        ([{**ELF, "range": 0}, ORC], "out-of-range"),
        ([{**ELF, "range": 9.9}, ORC], "out-of-range"),
        ([{**ELF, "facing": 46}, ORC], "out-of-arc"),
        ([ELF, ORC, enemy("Imp", touching("Elf", "south"))], "engaged"),
        ([ELF, ORC, figure("Guard", touching("Orc", "north"))], "engaged"),
        ([ELF, {**ORC, "team": "blue"}], "friendly"),
    ],
)
def test_what_bars_a_shot(figures, code):
    assert codes(attack(*figures).reasons) == [code]


def test_close_combat_needs_contact_or_only_a_low_wall_between():
    orc = {**ORC, "at": [10, 11.625]}
    assert codes(attack(ELF, orc, kind="close").reasons) == ["not-adjacent"]
    over = attack(ELF, orc, kind="close", low_walls=rect(5, 10 + R, 15, 10.25 + R))
    assert (over.verdict, over.facts["attack_bonus"]) == ("legal", 1)


def test_values_that_are_not_given_are_not_invented():
    facts = attack(figure("Elf", [10, 10]), ORC).facts
    assert [facts[name] for name in ("needs", "chance", "damage")] == [None] * 3


@pytest.mark.parametrize(
    ("edge", "bonus", "words"), [(20.3, 0, "dot is not"), (19.7, 1, "dot of Orc is in")]
)
def test_the_dot_decides_whether_a_base_at_the_edge_has_cover(edge, bonus, words):
    ruling = attack(ELF, ORC, hindering=rect(8, edge, 12, 25))
    assert ruling.facts["defense_bonus"] == bonus
    assert words in ruling.text


def test_an_ability_that_is_not_modelled_is_owned_up_to():
    position = board({**ELF, "abilities": ["Arcing Fire"]}, ORC)
    assert "Arcing Fire" in str(clixdraw.load(position).warnings[0])
    ruling = attack(*position["figures"])
    assert (ruling.verdict, codes(ruling.notes)) == ("legal", ["unmodelled"])
    assert 'Did you mean "flight"?' in faults(board({**ELF, "abilities": "fligth"}))
