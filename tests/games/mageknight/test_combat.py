"""Contact, arcs, lines of fire and attacks."""

import pytest

from tests.games.mageknight.boards import R, board, enemy, figure, rect, touching
from tests.support import ask, codes

ELF = figure("Elf", [10, 10], range=12, attack=8, damage=2)
ORC = enemy("Orc", [10, 20], defense=15)
HOME, AWAY, MIDDLE = rect(8, 8, 12, 12), rect(8, 18, 12, 22), rect(8, 14, 12, 16)


def attack(*figures, kind="ranged", **map):
    return ask(board(*figures, **map), ask="attack", kind=kind, figure="Elf", target="Orc")


@pytest.mark.parametrize(("gap", "verdict"), [(-0.02, "yes"), (0.02, "yes"), (0.03, "no")])
def test_contact_has_a_tolerance(gap, verdict):
    position = board(ELF, enemy("Orc", [11.375 + gap, 10]))
    assert ask(position, ask="adjacent", figure="Elf", target="Orc").verdict == verdict


@pytest.mark.parametrize(
    ("toward", "width", "arc"),
    [
        (45, 90, "front"),
        (46, 90, "flank"),
        (135, 90, "rear"),
        (90, 180, "front"),
        (140, 270, "rear"),
    ],
)
def test_an_arc_includes_its_edges(toward, width, arc):
    position = board({**ORC, "arc": width}, figure("Elf", touching("Orc", toward)))
    assert ask(position, ask="adjacent", figure="Elf", target="Orc").facts["arc"] == arc


@pytest.mark.parametrize(
    ("map", "others", "verdict"),
    [
        ({}, [figure("Guard", [10 + R, 15])], "clear"),
        ({}, [figure("Guard", [10.6, 15])], "blocked"),
        ({}, [figure("Rider", [11.5, 15], mounted=True, facing="east")], "blocked"),
        ({"blocking": rect(10, 14, 12, 16)}, [], "clear"),
        ({"blocking": rect(10, 14, 12, 16) + rect(8, 14, 10, 16)}, [], "blocked"),
        ({"deep_water": MIDDLE}, [], "clear"),
        ({"elevated": MIDDLE}, [], "blocked"),
        ({"low_walls": [[8, 15], [12, 15]]}, [], "hindered"),
        ({"low_walls": rect(8, 10 + R, 12, 11)}, [], "clear"),
        ({"hindering": HOME}, [], "hindered"),
        ({"hindering": rect(8, 8, 12, 10.3)}, [], "clear"),
        ({"elevated": HOME}, [figure("Guard", [10, 15])], "clear"),
        ({"elevated": HOME}, [figure("Guard", [10, 11.5])], "blocked"),
        ({"elevated": HOME + MIDDLE}, [], "blocked"),
        ({"elevated": HOME, "blocking": MIDDLE}, [], "blocked"),
        ({"elevated": HOME, "hindering": MIDDLE}, [], "clear"),
        ({"elevated": HOME, "hindering": AWAY}, [], "hindered"),
        ({"elevated": HOME + AWAY, "blocking": MIDDLE}, [], "clear"),
        ({"elevated": HOME + AWAY + MIDDLE}, [], "clear"),
        ({"elevated": HOME + AWAY + MIDDLE, "hindering": MIDDLE}, [], "hindered"),
        ({"elevated": HOME + AWAY + MIDDLE, "blocking": MIDDLE}, [], "blocked"),
    ],
)
def test_what_lies_on_a_line_of_fire(map, others, verdict):
    ruling = ask(board(ELF, ORC, *others, **map), ask="line", figure="Elf", target="Orc")
    assert ruling.verdict == verdict


def test_a_line_may_be_aimed_at_a_point_and_a_point_on_a_base_means_that_figure():
    def facts(target):
        return ask(board(ELF, ORC), ask="line", figure="Elf", target=target).facts

    assert facts([23, 10]) == {"range": 13, "in_arc": False, "in_range": False}
    assert facts([10.3, 20.3])["range"] == 10


def test_cover_and_height_add_up():
    facts = attack(ELF, ORC, elevated=AWAY, hindering=AWAY).facts
    assert (facts["defense_bonus"], facts["needs"]) == (2, 15 + 2 - 8)
    assert facts["chance"] == pytest.approx(10 / 36, abs=1e-4)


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
