"""For each of Heroscape's doubts, a board that raises it and one that does not."""

from clixdraw.games.heroscape.doubts import Doubt
from tests.games.heroscape.boards import board, enemy, figure


def mover(to, size="4x1", at="A1", height=5, others=(), card=None, keys=None, **map):
    finn = figure("Finn", at, height, **{"speed": 5, **(card or {})})
    question = {"ask": "move", "figure": "Finn", "to": to, **(keys or {})}
    return {**board(size, finn, *others, **map), "panels": [question]}


def shot(target="C1", at="A1", ask="attack", keys=None, range=6, power=None, size=None, **map):
    figures = (
        figure("Finn", at, range=range, attack=2, abilities=power),
        enemy("Marro", target, defense=2, size=size),
    )
    question = {"ask": ask, "figure": "Finn", "target": "Marro", **(keys or {})}
    return {**board("5x2", *figures, **map), "panels": [question]}


def wall(kind, **keys):
    return [{"kind": kind, "at": "A1|B1", **keys}]


FLYER = {"abilities": "flying"}
SLOW = {"speed": 1}
DECK = [{"at": "B1", "level": 8}]
FRIEND = [figure("Friend", "B1")]
LADDER = {"levels": {9: "B1"}, "ladders": "A1|B1"}
SNAKE = {"abilities": "slither"}
BRUSH = [{"kind": "brush", "at": "D1", "height": 9}]
FOE = [enemy("Marro", "A1")]

BOARDS = {
    Doubt.FALL: (mover("B1", levels={6: "A1"}), mover("B1", levels={5: "A1"})),
    Doubt.ON_AFTER_FALL: (mover("C1", levels={6: "A1"}), mover("B1", levels={6: "A1"})),
    Doubt.LAVA_FALL: (mover("B1", levels={6: "A1"}, lava="B1"), mover("B1", lava="B1")),
    Doubt.ROAD: (mover("C1", card=SLOW, road="A1:C1"), mover("C1", road="A1:C1")),
    Doubt.ROAD_CLIMB: (
        mover("C1", card=SLOW, road="A1:C1", levels={2: "C1"}),
        mover("C1", card=SLOW, road="A1:C1"),
    ),
    Doubt.SWAMP_WATER: (mover("C1", swamp_water="B1"), mover("B1", swamp_water="B1")),
    Doubt.SWAMP_FALL: (
        mover("B1", levels={6: "A1"}, swamp_water="B1"),
        mover("B1", swamp_water="B1"),
    ),
    Doubt.SLOW: (mover("C1", heavy_snow="B1"), mover("C1", snow="B1")),
    Doubt.FLAT: (mover("C1", ice="B1"), mover("B1", ice="B1")),
    Doubt.SHADOW: (shot(shadow="C1"), shot(shadow="B1")),
    Doubt.BATTLEMENT: (mover("B1", walls=wall("battlement")), mover("B1", walls=wall("stone"))),
    Doubt.RUIN: (
        mover("B1", height=7, walls=wall("ruin")),
        mover("B1", height=6, walls=wall("ruin")),
    ),
    Doubt.JUNGLE: (shot(obstacles=BRUSH), shot("B1", obstacles=BRUSH)),
    Doubt.LEFT_TWICE: (
        mover("C1", at="B1", others=FOE, keys={"path": "B1 C1 B1 C1"}),
        mover("C1", at="B1", others=FOE),
    ),
    Doubt.FAR_END: (shot("C1 D1", range=2), shot("C1 D1", range=3)),
    Doubt.WALKS: (mover("C1", card=FLYER, keys={"fly": False}), mover("C1", card=FLYER)),
    Doubt.NO_OVERFLIGHT: (mover("C1", card=FLYER, empty="B1"), mover("C1", card=FLYER, empty="D1")),
    Doubt.OVER_GLYPH: (
        mover("C1", card=FLYER, glyphs={"Ivor": "B1"}),
        mover("B1", card=FLYER, glyphs={"Ivor": "B1"}),
    ),
    Doubt.GREAT_HEIGHT: (
        {**shot(levels={11: "A1"}, keys={"sight": True}), "rules": "classic"},
        {**shot(levels={10: "A1"}, keys={"sight": True}), "rules": "classic"},
    ),
    Doubt.SPECIAL: (shot(levels={2: "C1"}, keys={"special": True}), shot(keys={"special": True})),
    Doubt.GLYPH: (shot(glyphs={"Astrid": "A1"}), shot(glyphs={"Astrid": "B1"})),
    Doubt.TREASURE: (
        mover("C1", glyphs={"Treasure": "B1"}),
        mover("B1", glyphs={"Treasure": "B1"}),
    ),
    Doubt.HELD_ON_FRIEND: (mover("C1", others=FRIEND, water="B1"), mover("C1", others=FRIEND)),
    Doubt.LEADING_END: (
        mover("C1 D1", at="A1 B1", levels={6: "A1:B1"}),
        mover("C1 D1", at="A1 B1", levels={5: "A1:B1"}),
    ),
    Doubt.TRENCH: (
        mover("D1 E1", "5x1", "A1 B1", levels={2: "A1:B1 D1:E1"}),
        mover("D1 E1", "5x1", "A1 B1", water="C1"),
    ),
    Doubt.FIT: (mover("B1@1", height=6, decks=DECK), mover("B1@1", height=4, decks=DECK)),
    Doubt.OVER_WALL: (
        mover("B1", height=2, walls=wall("stone")),
        mover("B1", height=3, walls=wall("stone")),
    ),
    Doubt.LADDER: (mover("B1", **LADDER), mover("A1", at="B1", keys={"path": "B1 A1"}, **LADDER)),
    Doubt.RUNG: (shot("B1", "A1@8", **LADDER), shot("B1", "A1", "adjacent", **LADDER)),
    Doubt.COLUMN: (
        shot("B1@5", "B1@1", "adjacent", decks=[{"at": "B1", "level": 5}]),
        shot("B1@8", "B1@1", "adjacent", decks=DECK),
    ),
    Doubt.SIGHT: (shot(ask="line", obstacles=[{**BRUSH[0], "at": "B1"}]), shot(ask="line")),
    Doubt.SLITHER_LAVA: (mover("C1", card=SNAKE, lava="B1"), mover("B1", card=SNAKE, lava="B1")),
    Doubt.PLACED: (
        mover("D1", at="B1", others=FOE, keys={"ask": "place"}),
        mover("D1", at="C1", others=FOE, keys={"ask": "place"}),
    ),
    Doubt.HUGE_SHADOW: (shot(shadow="C1", size="huge"), shot(shadow="C1", size="large")),
    Doubt.GHOST: (
        mover("D1", card={"abilities": "ghost-walk"}, others=[enemy("Marro", "B1")]),
        mover("D1", card={"abilities": "phantom-walk"}, others=[enemy("Marro", "B1")]),
    ),
    Doubt.REACH: (
        shot(range=1, power="reach", levels={20: "B1"}),
        shot(range=1, power="reach"),
    ),
    Doubt.ODD_GLYPH: (mover("C1", glyphs={"Brooch": "B1"}), mover("C1", glyphs={"Ivor": "B1"})),
    Doubt.WIDTH: (
        mover("C2 D2", "4x3", "A2 B2", levels={9: "D1 D3"}),
        mover("C2 D2", "4x3", "A2 B2", levels={9: "D1"}),
    ),
}
