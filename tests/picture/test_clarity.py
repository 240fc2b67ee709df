"""Boards that are easily drawn so as to mislead, each with what its picture must show."""

import json
import re

import pytest
import shapely.affinity

import clixdraw
from clixdraw.diagram import Label, Region, Route, Stroke, Symbol, Token, footprint
from clixdraw.drawing.scene import Text
from clixdraw.geometry.surface import Box
from clixdraw.picture.picture import artwork_of
from clixdraw.record import replace
from tests.drawing.inspection import boards, filled, flaws, groups, phone_flaws
from tests.support import DATA, ROOT, ask, texts, words

BOARDS = DATA / "pictures"


def path_of(name):
    return BOARDS / f"{name}.clix.json"


def drawn(name, **options):
    return clixdraw.render(path_of(name), **options)


def items(picture, kind, role=None, panel=0):
    found = artwork_of(picture).page.diagrams[panel].items
    return [item for item in found if isinstance(item, kind) and role in (None, item.role)]


def legend(picture):
    scene = artwork_of(picture).scene
    parts = replace(scene, parts=groups(scene, "legend")).walk()
    return " ".join(part.text for part, _, _ in parts if isinstance(part, Text))


def layers(picture, panel=0):
    return list(boards(artwork_of(picture).scene))[panel]


def written(picture, text):
    """Where these words are on the first panel's map, in squares."""
    viewport = artwork_of(picture).viewports[0]
    (left, top), view, scale = viewport.corner, viewport.view, viewport.scale
    return [
        shapely.affinity.affine_transform(
            box.shape,
            [1 / scale, 0, 0, 1 / scale, view.left - left / scale, view.top - top / scale],
        )
        for part, box in texts(picture)
        if part.text == text and viewport.box.holds(box)
    ]


@pytest.mark.parametrize("path", sorted(BOARDS.iterdir()), ids=lambda path: path.name)
def test_each_reads_on_a_phone(path):
    picture = clixdraw.render(path, quiz=path.name.startswith("quiz"))
    assert [*flaws(picture), *phone_flaws(picture)] == []


# Setting up


def test_a_teams_label_lies_in_its_own_area():
    picture = drawn("team-labels-swapped")
    (blue,), (red,) = written(picture, "Blue, first player"), written(picture, "Red")
    assert Box(0, 4, 10, 8).shape.covers(blue)
    assert Box(0, 0, 10, 4).shape.covers(red)


def test_the_areas_that_stop_the_growth_are_in_view_and_explained_once():
    picture = drawn("overlap-cropped")
    assert all(written(picture, team) for team in ("Red", "Green", "Yellow"))
    assert legend(picture).count("Added for setup") == legend(picture).count("overlap") == 1


def test_the_zone_for_special_objects_is_labelled_and_told():
    picture = drawn("objects-faint")
    (zone,), (label,) = (
        items(picture, Region, "objects"),
        written(picture, "Special objects may go here"),
    )
    assert zone.shape.covers(label)
    assert "Special objects must go at least 5 squares from every area" in words(picture)


def test_a_base_bears_the_same_name_at_every_step():
    picture = drawn("setup-labels")
    every = list(boards(artwork_of(picture).scene))
    names = [sorted(text.text for text in board["names"]) for board in every]
    everyone = ["Bike", "Jet", "Robot 1", "Robot 2", "Tr1", "Tr2"]
    # Each of the first three panels has its map, and then those still to place.
    assert [sorted(names[n] + names[n + 1]) for n in (0, 2, 4)] == [everyone] * 3
    assert names[6] == everyone


def test_the_sentence_names_those_for_whom_the_area_grows():
    ruling = clixdraw.rule(path_of("setup-labels"))[-1]
    assert "leaving Robot 2, Bike, Trooper 1 and Trooper 2 to place" in ruling.text
    assert "leaving 10 figures to place" in clixdraw.rule(path_of("overlap-cropped"))[0].text


def test_a_setup_s_words_keep_off_the_terrain():
    starts = {"blue": "F23:K24", "red": "F1:K2"}
    board = {
        "rules": 2019,
        "map": {"size": "16x24", "starts": starts, "blocking": "H22 M24", "hindering": "M22"},
        "figures": [{"name": "Brute", "team": "blue", "base": "2x2", "count": 5}],
        "panels": [{"ask": "setup"}],
    }
    picture = clixdraw.render(board, width=360)
    terrain = shapely.union_all([shapely.box(7, 21, 8, 22), shapely.box(12, 21, 13, 24)])
    for text in ("Blue, first player", "+5 columns"):
        (label,) = written(picture, text)
        assert not terrain.intersects(label)


def test_a_ring_goes_round_a_base_and_not_through_its_name():
    picture = drawn("ring-through-name")
    (ring,), (name,) = items(picture, Stroke, "fault"), written(picture, "Robot 3")
    assert shapely.convex_hull(ring.shape).covers(name)
    assert not ring.shape.intersects(name)


def test_what_was_added_is_written_clear_of_the_bases():
    picture = clixdraw.render(ROOT / "fixtures/heroclix/rows-come-last.clix.json", panel=3)
    labels = [*written(picture, "+4 columns"), *written(picture, "+2 rows")]
    bases = shapely.union_all([token.shape for token in items(picture, Token)])
    assert [label.intersects(bases) for label in labels] == [False] * 3


def test_a_map_that_fits_on_a_screen_is_not_folded():
    (viewport,) = artwork_of(drawn("setup-hides-map")).viewports
    assert (viewport.view, viewport.folds) == (Box(0, 0, 16, 16), ())


# What decides the ruling can be seen


def test_a_shaded_roof_keeps_its_outline_its_level_and_its_legend_entry():
    picture = drawn("sight-hides-roof")
    red = artwork_of(picture).board.style.color("red")
    order = list(layers(picture))
    over = [part for name in order[order.index("answer") + 1 :] for part in layers(picture)[name]]
    assert red in [getattr(part, "stroke", None) for part in over]
    assert written(picture, "Lv2") and "Elevated" in legend(picture)


def test_a_threat_is_shaded_deeper_where_more_could_attack():
    picture = clixdraw.render(ROOT / "fixtures/strategy/plaza-threat.clix.json")
    areas, counts = items(picture, Region, "threat-close"), items(picture, Label, "attacker-count")
    depths = {
        (int(count.text), area.depth)
        for count in counts
        for area in areas
        if area.shape.covers(shapely.Point(count.spots[0]))
    }
    (one, pale), (two, middling), (three, deep) = sorted(depths)
    assert (one, two, three) == (1, 2, 3) and pale < middling < deep
    assert len(counts) < 12


def test_stairs_between_two_bases_lie_over_them():
    picture = drawn("hidden-stairs")
    order = list(layers(picture))
    assert len(items(picture, Symbol, "stairs")) == 2
    assert order.index("signs") > order.index("figures")
    assert not any(part.fill for part in layers(picture)["edge"])


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        ("idle-legend", "Where it ends"),
        ("imagined-under-real", "imagined figure, in place of Giant"),
    ],
)
def test_a_ghost_under_a_figure_shows_round_it(name, entry):
    picture = drawn(name)
    (ghost,) = filled(layers(picture)["ghosts"])
    assert any(ghost.contains(base.buffer(2)) for base in filled(layers(picture)["figures"]))
    assert entry in legend(picture)


def test_an_objects_name_lies_by_its_sign_and_a_refused_square_is_not_like_high_ground():
    picture = drawn("object-label")
    sign, (name,) = items(picture, Symbol, "object")[0], written(picture, "Engine")
    assert name.distance(shapely.Point(sign.at)) < 0.6
    roles = artwork_of(picture).board.style.roles
    (refused,) = items(picture, Region, "piece-ghost-fault", panel=2)
    assert roles[refused.role].texture != roles["elevated"].texture


def test_with_no_range_nothing_is_shaded_as_where_to_attack_from():
    assert items(drawn("no-range"), Region, "answer", panel=1) == []
    board = json.loads(path_of("no-range").read_bytes())
    board["figures"][0]["range"] = 0
    assert items(clixdraw.render(board), Region, "answer", panel=1)


# Turns


def test_each_number_of_a_turn_lies_by_its_own_action():
    picture = drawn("turn-badges")
    spy, witch, _ = items(picture, Token, "figure")
    step, move = map(footprint, items(picture, Route))
    (lift,), witch_after = items(picture, Stroke, "turn-place"), items(picture, Token, "ghost")[0]
    own = [spy.shape, witch.shape | witch_after.shape, lift.shape, move]
    arrows = {2: step, 3: lift.shape, 4: move}
    for number, shape in enumerate(own, 1):
        (tag,) = written(picture, str(number))
        assert tag.centroid.distance(shape) < 0.2
        assert all(tag.centroid.distance(arrows[n]) >= 0.29 for n in arrows.keys() - {number})
    assert not layers(picture)["leaders"]


def test_a_turn_shows_where_a_quake_knocks_each_figure():
    figures = {
        "Titan": {"at": "B4", "speed": 8},
        "Foe": {"at": "F4", "team": "red"},
    }
    action = {"ask": "charge", "figure": "Titan", "to": "E4", "then": "quake"}
    board = {"map": {"size": "10x7"}, "figures": figures, "ask": "turn", "actions": [action]}
    picture = clixdraw.render(board)
    ends = {it.name: it.shape.centroid.coords[0] for it in items(picture, Token, "ghost")}
    assert ends["Foe"] == pytest.approx((8.5, 3.5))
    assert len(items(picture, Stroke, "turn-place")) == 1


def test_taking_over_is_told_before_the_numbered_actions():
    picture = clixdraw.render(ROOT / "fixtures/cards/mind-control.clix.json")
    assert "Siren takes over Brute. 1 Brute moves 3 squares" in words(picture)


# Quizzes


@pytest.mark.parametrize(
    ("name", "givens"),
    [
        ("quiz-leak", ["speed 7", "modified by +1", "Charge"]),
        ("quiz-missing-values", ["speed 6", "Flight", "range 5"]),
    ],
)
def test_a_quiz_gives_every_value_and_no_sum(name, givens):
    picture = drawn(name, quiz=True)
    for said in (words(picture), picture.alt):
        assert [it for it in givens if it not in said] == []
        assert not re.search(r"speed [48]|half|halved", said)


# Sentences


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("adjacent-to-itself", "Ace stands on B2, and a figure is not adjacent to a square of its"),
        ("unnamed-stop", "It cannot end on B2 either, because Pal is there."),
        ("cryptic-note", "as far as they can, which is 1 square."),
    ],
)
def test_a_sentence_says_what_it_means(name, sentence):
    assert sentence in words(drawn(name))


def test_a_big_base_is_not_adjacent_to_itself():
    ruling = ask({"figures": {"Car": "B2:C2"}}, ask="adjacent", figure="Car", target="Car")
    assert ruling.verdict == "no" and ruling.text.startswith("Car stands on B2–C2")


def test_one_square_is_singular():
    figures = {"Ace": {"at": "A1", "range": 0}, "Foe": {"at": "B1", "team": "red"}}
    ruling = ask({"figures": figures}, ask="line", figure="Ace", target="Foe")
    assert "At 1 square, this is beyond" in " ".join(note.text for note in ruling.notes)


# The rulebook's sections

FIGURES = {
    "Ace": {"at": "A1", "speed": 4, "range": 6},
    "Car": {"at": "A3:B3", "speed": 4},
    "Foe": {"at": "D1", "team": "red"},
}
CHARGE = {"ask": "charge", "figure": "Ace", "target": "Foe"}


@pytest.mark.parametrize(
    ("question", "sections"),
    [
        ({"ask": "move", "figure": "Ace", "to": "B1"}, "10.2"),
        ({"ask": "move", "figure": "Car", "to": "B3:C3"}, "10.2 and 24.2d"),
        ({"ask": "sight", "figure": "Ace"}, "11.4"),
        ({"ask": "outwit", "figure": "Ace", "target": "Foe"}, "27.4k"),
        ({"ask": "adjacent", "figure": "Ace", "target": "Foe"}, "6.3"),
        (CHARGE, "27.1e"),
    ],
)
def test_a_picture_cites_the_rulebook(question, sections):
    picture = clixdraw.render({"rules": "2023", "figures": FIGURES, **question})
    assert f"Rulebook {sections}" in [text.text for text, _ in texts(picture)]


def test_nothing_is_cited_in_a_quiz_an_older_edition_or_a_picture_whose_page_has_the_words():
    board = {"rules": "2023", "figures": FIGURES, **CHARGE}
    assert "Rulebook" not in words(clixdraw.render(board, quiz=True))
    assert "Rulebook" not in words(clixdraw.render({**board, "rules": "2019"}))
    ((_, wordless),) = artwork_of(clixdraw.render(board)).wordless_panels()
    assert wordless.page.diagrams[0].citation == ""


# Figures with no place


def test_figures_with_no_map_are_lined_up_with_their_values():
    figures = {"Moth": {"speed": 9, "abilities": ["flight"]}, "Ace": {"range": 4}}
    picture = clixdraw.render({"rules": "2023", "figures": figures})
    assert words(picture) == "HeroClix, 2023 rules Moth Ace Moth: speed 9, Flight. Ace: range 4."
    assert picture.alt == "HeroClix, 2023 rules. Moth: speed 9, Flight. Ace: range 4."
    with_a_map = clixdraw.render({"map": {"size": "4x4"}, "figures": figures})
    assert "Not on the map: Moth and Ace." in words(with_a_map)
