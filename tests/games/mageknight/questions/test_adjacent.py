"""Base contact and arcs."""

import pytest

from tests.games.mageknight.boards import ELF, ORC, board, enemy, figure, touching
from tests.support import ask, codes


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


def test_figures_that_are_apart_have_the_reason_that_the_other_games_give():
    ruling = ask(board(ELF, ORC), ask="adjacent", figure="Elf", target="Orc")
    assert codes(ruling.reasons) == ["not-adjacent"]
