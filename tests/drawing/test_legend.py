import clixdraw
from clixdraw.drawing.scene import Text
from clixdraw.picture.picture import artwork_of
from clixdraw.record import replace
from tests.drawing.inspection import flaws, groups
from tests.support import words

HAWKEYE = {"name": "Hawkeye the Archer", "at": "A1"}
RIVAL = {"name": "Foe", "at": "C1", "team": "red"}


def legend(board, **options):
    scene = artwork_of(clixdraw.render(board, **options)).scene
    parts = (part for part, _, _ in replace(scene, parts=groups(scene, "legend")).walk())
    return [part.text for part in parts if isinstance(part, Text)]


def test_the_legend_has_just_what_appears():
    board = {"map": {"water": "A1", "hindering": "P24"}, "view": "A1:D4"}
    shown = words(clixdraw.render(board))
    assert "Water" in shown and "Hindering" not in shown


def test_a_team_has_no_entry_beside_its_own_figures():
    assert legend({"figures": [HAWKEYE, RIVAL]}) == ["HA", "Hawkeye the Archer", "Red team"]


def test_a_team_that_its_colour_does_not_name_is_named_with_its_figure():
    board = {"figures": [{**HAWKEYE, "team": "avengers"}, RIVAL]}
    assert "Hawkeye the Archer (avengers)" in legend(board)
    assert "Hawkeye the Archer (blue)" in legend({"figures": [HAWKEYE, RIVAL]}, style="print")


def test_a_crowd_is_listed_team_by_team_and_a_family_once():
    names = [f"{letter}aaaaaaaaaaa" for letter in "BCDEFGH"] + [f"Trooper {n}" for n in (1, 2, 3)]
    board = {"figures": [{"name": name, "at": f"A{n}"} for n, name in enumerate(names, 1)]}
    assert legend(board)[-4:] == ["H", "Haaaaaaaaaaa", "Tr", "Trooper 1 to 3"]
    assert len(groups(artwork_of(clixdraw.render(board)).scene, "swatch")) == 1


def test_one_wording_appears_once_however_it_is_drawn():
    marks = [{"shade": "A1", "legend": "Danger"}, {"ring": "B1", "legend": "Danger"}]
    assert legend({"marks": marks}) == ["Danger"]


def test_one_swatch_gives_each_of_its_meanings_with_its_panel():
    panels = [{"marks": [{"shade": "A1", "legend": text}]} for text in ("Before", "After")]
    assert legend({"panels": panels}) == ["Before (a); After (b)"]


def test_a_ghost_does_not_take_its_figures_entry():
    board = {"figures": [HAWKEYE], "marks": [{"ghost": HAWKEYE["name"], "at": "C3"}]}
    (swatch,) = groups(artwork_of(clixdraw.render(board)).scene, "swatch")
    assert not any(getattr(part, "dash", ()) for part in swatch.parts)


def test_a_long_legend_leaves_out_terrain_far_from_the_answer():
    map = {"water": "P1", "blocking": "P3", "obscuring": "P5", "special": "P7", "indoor": "P9"}
    map |= {"hindering": "B1", "walls": "P11|P12", "doors": "P13|P14", "windows": "P15|P16"}
    board = {"map": map, "figures": [HAWKEYE], "view": "full"}
    asked = legend({**board, "panels": [{"ask": "move", "figure": HAWKEYE["name"], "to": "B1"}]})
    assert "Hindering" in asked and "Water" not in asked
    assert "Water" in legend(board)


def test_the_page_widens_to_keep_the_legend_no_taller_than_the_board():
    marks = [
        {"label": letter, "at": "A1", "legend": f"{letter} is a long entry"}
        for letter in "abcdefgh"
    ]
    assert flaws(clixdraw.render({"map": {"size": "6x2"}, "marks": marks})) == []


def test_a_swatch_gives_a_short_label_whole():
    bridge = {"size": "5x3", "decks": [{"at": "B2:D2", "level": 11, "terrain": "road"}]}
    assert "11/1" in legend({"game": "heroscape", "map": bridge})
