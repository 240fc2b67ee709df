"""The battlefield from the side of the table."""

import random
from itertools import pairwise

import pytest
import shapely

import clixdraw
from clixdraw.diagram import Region, Route, Token
from clixdraw.drawing.styles import built_in
from clixdraw.games.heroscape.depiction.camera import model
from clixdraw.games.heroscape.depiction.camera.projection import Projection
from clixdraw.games.heroscape.depiction.camera.scenery import solid_role
from clixdraw.games.heroscape.game import GAME
from clixdraw.games.heroscape.kinds import ObstacleKind, WallKind
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell
from clixdraw.picture.page import sketches
from tests.games.heroscape.boards import board, enemy, figure
from tests.support import faults, texts

FINN = figure("Finn", "B1", speed=4, range=6, attack=2)


def items(position, kind=object, role=None, **panel):
    (sketch,) = sketches(clixdraw.load({**position, "panels": [panel]}))
    found = sketch.diagram.items
    return [item for item in found if isinstance(item, kind) and role in (None, item.role)]


def area(position, role, **panel):
    return shapely.union_all([item.shape for item in items(position, Region, role, **panel)])


def rough(seed):
    chance = random.Random(seed)
    hexes = [f"{column}{row}" for column in "ABCDEFG" for row in range(1, 7)]
    chance.shuffle(hexes)
    pieces = chance.sample(list(ObstacleKind), 3)
    return board(
        "7x6",
        figure("Finn", hexes[0], speed=5, range=6, attack=2),
        enemy("Marro", hexes[1], chance.randint(3, 9), defense=2),
        levels={2: hexes[1:6], 5: hexes[6:10], 12: hexes[10:13]},
        water=hexes[13:16],
        empty=hexes[16:18],
        decks=[{"at": hexes[18:21], "level": 9}],
        obstacles=[{"kind": kind, "at": at} for kind, at in zip(pieces, hexes[21:], strict=False)],
        walls=[{"kind": chance.choice(list(WallKind)), "at": "C3|D3 C3|C4"}],
        ladders="E2|F2 B5|C5",
        glyphs={"Ivor": hexes[25]},
        starts={"green": hexes[26:30]},
    ), hexes[30]


@pytest.mark.parametrize(
    ("camera", "nearest"), [("south", "B3"), ("north", "B1"), ("east", "C2"), ("west", "A2")]
)
def test_the_side_that_the_camera_is_on_is_lowest_in_the_picture(camera, nearest):
    position = board("3x3", *(figure(f"On {at}", at) for at in ("B1", "B3", "A2", "C2")))
    lowest = max(items(position, Token, camera=camera), key=lambda token: token.shape.bounds[3])
    assert lowest.name == f"On {nearest}"


def test_a_figure_stands_as_tall_as_a_stack_of_its_height():
    def top(height, level):
        position = board("1x1", figure("Finn", "A1", height), levels={level: "A1"})
        return items(position, Token, camera="south")[0].shape.bounds[1]

    assert top(9, 1) == pytest.approx(top(5, 5))
    assert top(9, 1) < top(8, 1)


@pytest.mark.parametrize("seed", range(8))
def test_each_point_shows_the_tile_that_a_ray_from_the_camera_meets_first(seed):
    chance = random.Random(seed)
    cells = [Cell(x, y) for x in range(5) for y in range(5)]
    level = {cell: chance.choice((1, 1, 2, 4, 9)) for cell in cells}
    sand = set(chance.sample(cells, 10))
    levels = {n: [str(cell) for cell in cells if level[cell] == n] for n in set(level.values())}
    position = board("5x5", levels=levels, sand=sorted(map(str, sand)))
    projection = Projection(GAME.cameras[seed])
    drawn = area(position, "hex-sand", camera=projection.camera)
    for _ in range(60):
        cell = chance.choice(cells)
        x, y = (middle + chance.uniform(-0.3, 0.3) for middle in hex.centre(cell))
        spot = projection.point((x, y), level[cell])
        # Toward the camera, a ray climbs just enough to stay on that spot of the picture.
        climb = (
            projection.point((x + projection.toward[0], y + projection.toward[1]), 0)[1]
            - projection.point((x, y), 0)[1]
        ) / projection.rise(1)
        steps = (n / 50 for n in range(1, 120))
        is_hidden = any(
            level.get(hex.hex_at((x + projection.toward[0] * t, y + projection.toward[1] * t)), 0)
            > level[cell] + climb * t
            for t in steps
        )
        if not is_hidden and drawn.boundary.distance(shapely.Point(spot)) > 0.05:
            assert shapely.contains_xy(drawn, *spot) == (cell in sand)


def test_a_cliff_turns_see_through_only_when_it_hides_something():
    position = board("3x4", FINN, levels={12: "A2:C2"})
    assert items(position, role="hex-glass", camera="south")
    assert not items(position, role="hex-glass", camera="north")
    assert not items({**position, "figures": []}, role="hex-glass", camera="south")


def test_a_path_under_a_bridge_keeps_to_the_ground():
    position = board("3x1", figure("Finn", "A1"), decks=[{"at": "B1", "level": 9}])
    (route,) = items(position, Route, camera="south", ask="move", figure="Finn", to="C1")
    assert len({round(y, 6) for _, y in route.points}) == 1


@pytest.mark.parametrize("seed", range(8))
def test_every_shaded_space_and_most_of_every_figure_shows(seed):
    (position, _), projection = rough(seed), Projection(GAME.cameras[seed])
    panel = {"camera": projection.camera, "ask": "reach", "figure": "Finn"}
    areas = [region for region in items(position, Region, **panel) if region.is_answer]
    assert areas
    for region in areas:
        for x, y, level in region.anchors:
            assert region.shape.distance(shapely.Point(projection.point((x, y), level))) < 1e-3
    assert [token.shape.area > 0.15 for token in items(position, Token, **panel)] == [True, True]


@pytest.mark.parametrize("seed", range(8))
def test_every_question_and_mark_draws_from_every_camera(seed):
    (position, free), finn = rough(seed), {"figure": "Finn"}
    move = {"ask": "move", **finn, "to": free}
    attack = {"ask": "attack", **finn, "target": "Marro"}
    marks = [
        {"note": "Here", "at": "Finn"},
        {"ring": "Marro"},
        {"shade": "A1:B2"},
        {"arrow": "A1 D4 G6"},
        {"measure": ["Finn", "Marro"]},
        {"ghost": "Marro", "at": "D6@7"},
    ]
    panels = [
        move,
        attack,
        {"ask": "sight", **finn},
        {"ask": "turn", "actions": [move, attack]},
        {"marks": marks, "view": "B2:F5"},
    ]
    picture = clixdraw.render({**position, "camera": GAME.cameras[seed], "panels": panels})
    assert picture.svg.count("<path") > 100


def test_a_panel_has_its_own_camera_and_other_games_have_none():
    position = {**board("3x3", FINN), "camera": "South East"}
    assert items(position, role="hex-rim")
    assert not items(position, role="hex-rim", camera="top")
    assert 'Did you mean "south"' in faults({**position, "camera": "suoth"})
    assert "drawn only from above" in faults({"camera": "south"})


def test_every_solid_has_a_role():
    assert {solid_role(kind) for kind in (*ObstacleKind, *WallKind)} <= set(
        built_in("rulebook").roles
    )


def test_a_battlefield_that_is_too_much_work_is_refused_before_it_is_built(monkeypatch):
    monkeypatch.setattr(model, "scenery", lambda *_: pytest.fail("it was built"))
    forest = board("80x80", obstacles=[{"kind": "tree", "at": "A1:CB80"}])
    with pytest.raises(clixdraw.BoardError, match="more than the limit"):
        clixdraw.render({**forest, "camera": "south"})


@pytest.mark.parametrize(("head", "is_solid"), [(None, True), ("B2", False)])
def test_a_stack_before_the_line_stays_solid_only_if_it_may_hide_the_target(head, is_solid):
    dragon = figure("Dragon", "B2 B3", 9, head=head)
    position = board("7x5", dragon, enemy("Marro", "F4", 4), levels={12: "C3:C5"}, sand="C3")
    found = items(
        position, role="hex-sand", camera="south", ask="line", figure="Dragon", target="Marro"
    )
    assert bool(found) == is_solid


@pytest.mark.parametrize("camera", ["south", "east"])
@pytest.mark.parametrize("seed", range(3))
def test_each_cost_lies_on_a_shaded_hex_and_coordinates_keep_by_the_tiles(seed, camera):
    panel = {"camera": camera, "view": "full", "ask": "reach", "figure": "Finn"}
    (sketch,) = sketches(clixdraw.load({**rough(seed)[0], "panels": [panel]}))
    found, floor = sketch.diagram.items, sketch.diagram.surface.floor
    shaded = shapely.union_all(
        [it.shape for it in found if isinstance(it, Region) and it.is_answer]
    )
    costs = [it for it in found if it.role == "hex-cost-tilted"]
    axes = [it for it in found if it.role == "hex-axis"]
    assert costs and axes
    for cost in costs:
        assert cost.optional, "or it would move to another hex, with a leader"
        assert shaded.covers(shapely.MultiPoint(cost.spots))
    assert max(floor.distance(shapely.Point(it.spots[0])) for it in axes) < 1.3


@pytest.mark.parametrize("camera", ["south", "north", "east", "west", "south-east", "north-west"])
def test_coordinates_stand_evenly_in_line_along_a_straight_edge_of_uneven_tiles(camera):
    position = board("5x5", water="B1 B5 A2 E2", levels={3: "D1 D5 A4 E4"})
    labels = items(position, role="hex-axis", camera=camera, view="full")
    spots = {label.text: complex(*label.spots[0]) for label in labels}
    for line in ("ABCDE", "12345"):
        steps = [spots[after] - spots[before] for before, after in pairwise(line)]
        assert steps == pytest.approx([steps[0]] * 4)


@pytest.mark.parametrize("camera", ["above", "south"])
def test_a_glyph_has_one_entry_in_the_legend(camera):
    position = board("4x3", glyphs={"Astrid": "B2"})
    picture = clixdraw.render({**position, "camera": camera})
    lines = [text.text for text, _ in texts(picture)]
    assert [it for it in lines if "Astrid" in it or "Glyph" in it] == ["Astrid (glyph)"]
