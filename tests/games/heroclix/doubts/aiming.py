"""For each doubt about aiming and attacking, a board that raises it and one that does not."""

from clixdraw.games.heroclix.doubts import Doubt
from tests.games.heroclix import boards
from tests.games.heroclix.boards import figure


def board(ask, me="A2", foe="E2", rules=2019, others=None, keys=None, **terrain):
    panel = {"ask": ask, "figure": "Me", "target": "Foe", **(keys or {})}
    panel = {key: value for key, value in panel.items() if value is not None}
    figures = {"Me": me, "Foe": foe, **(others or {})}
    return boards.board(figures, rules, "8x6", **terrain) | {"panels": [panel]}


def knock(foe="B2", **rest):
    return board("knockback", foe=foe, keys={"squares": 3}, **rest)


def alone(ask, keys=None, **rest):
    """A question that has no target, or one other than Foe."""
    return board(ask, keys={"target": None, **(keys or {})}, **rest)


ROOFS = {"2": "A2 E2"}
GIANT = figure("A2", size="giant")
LOW_GIANT = {"Pal": figure("C2", size="giant")}
SHOT = {"kind": "range"}
UNDERFOOT = {"target": "A2", "kind": "close"}

BOARDS = {
    Doubt.HIGH_CORNER: (
        board("adjacent", foe="B3", levels={"2": "B2 A3"}),
        board("adjacent", foe="B3", levels={"2": "B2 A3"}, rules=2023),
    ),
    Doubt.WINDOW: (
        board("line", windows="A2|B2"),
        board("line", windows="A2|B2", blocking="D2"),
    ),
    Doubt.DOOR: (
        board("line", rules=2021, doors="B2|C2"),
        board("line", rules=2021, doors="B2|C2", blocking="D2"),
    ),
    Doubt.RIM_WALL: (
        board("line", levels=ROOFS, walls="A2|B2"),
        board("line", levels={"2": "A2"}, walls="A2|B2"),
    ),
    Doubt.LOW_INDOOR: (
        board("line", rules=2017, levels=ROOFS, blocking="C2", indoor=True),
        board("line", rules=2017, levels=ROOFS, blocking="C2"),
    ),
    Doubt.LOW_GIANT: (
        board("line", rules=2023, levels=ROOFS, others=LOW_GIANT),
        board("line", rules=2023, levels=ROOFS, others={"Pal": "C2"}),
    ),
    Doubt.SMALLER_FIGURE: (
        board("line", me=GIANT, others={"Pal": "C2"}),
        board("line", me=GIANT, others={"Pal": figure("C2", size="tiny")}),
    ),
    Doubt.HEAVY_OBJECT: (
        board("line", markers={"heavy_object": "C2"}),
        board("line", markers={"heavy_object": "C2"}, hindering="D2"),
    ),
    Doubt.TINY_DEFENSE: (
        board("attack", foe=figure("E2", size="tiny"), keys=SHOT),
        board("attack", foe=figure("E2", size="tiny"), keys=SHOT, rules=2023),
    ),
    Doubt.GRANTED_TARGETING: (
        alone("pulse-wave", me=figure("A2", "earthbound"), others={"Pal": "C2"}, rules=2023),
        alone("pulse-wave", me=figure("A2", "earthbound"), others={"Pal": "C4"}, rules=2023),
    ),
    Doubt.OWN_EXPLOSION: (
        board("energy-explosion", me=figure("A2", "target:adjacent"), foe="B2"),
        board("energy-explosion", me=figure("A2", "target:adjacent"), foe="C2"),
    ),
    Doubt.QUAKE_REACH: (alone("quake", me=GIANT, foe="C2"), alone("quake", me=GIANT, foe="B2")),
    Doubt.ENGAGED_DESTROYER: (
        alone("destroy", {"target": "A5"}, foe="B2", blocking="A5"),
        alone("destroy", {"target": "A3"}, foe="B2", blocking="A3"),
    ),
    Doubt.OBJECT_UNDERFOOT: (
        alone("destroy", UNDERFOOT, rules=2021, markers={"object": "A2"}),
        alone("destroy", UNDERFOOT, rules=2019, markers={"object": "A2"}),
    ),
    Doubt.DIRECTION: (knock(foe="C3"), knock(foe="C3", rules=2023)),
    Doubt.BIG_SOURCE: (knock(me="A2:A3", rules=2023), knock(me="A2:B2", foe="C2", rules=2023)),
    Doubt.FALL_AND_CRASH: (
        knock(levels={"2": "A2:B2"}, blocking="D2"),
        knock(levels={"2": "A2:B2"}, blocking="D2", rules=2023),
    ),
    Doubt.CLOSED_CORNER: (
        knock(foe="B3", rules=2023, blocking="C3 B4"),
        knock(foe="B3", rules=2023, blocking="C3"),
    ),
    Doubt.BIG_IMMUNE: (knock(foe="B2:C2"), knock(foe="B2:C2", rules=2023)),
}
