"""For each doubt about moving, a board that raises it and one that does not."""

from clixdraw.games.heroclix.doubts import Doubt


def board(path="A2 E2", me=None, others=None, rules=2019, keys=None, **terrain):
    figures = {"Me": {"at": "A2", "speed": 8, **(me or {})}, **(others or {})}
    panel = {"ask": "move", "figure": "Me", "path": path, **(keys or {})}
    panel = {key: value for key, value in panel.items() if value is not None}
    return {
        "rules": rules,
        "map": {"size": "9x4", **terrain},
        "figures": figures,
        "panels": [panel],
    }


def foe(at, **keys):
    return {"team": "red", "at": at, **keys}


def beside_foe(me, rules, *others):
    """Leaving a foe on B1, and perhaps one on A1, each with these keys."""
    foes = {
        f"Foe {n}": foe(at, **keys)
        for n, (at, keys) in enumerate(zip(("B1", "A1"), others, strict=False))
    }
    return board(me=me, others=foes, rules=rules)


def carrying(rules, path="A2 E2", **rider):
    return board(path, FLIER, {"Pal": {"at": "A3", **rider}}, rules, {"carry": "Pal"})


def lifting(at):
    keys = {"pick_up": at}
    return board("A2 C2", others={"Foe": foe("D2")}, keys=keys, markers={"object": at})


def smashing_shot(walls):
    keys = {"ask": "running-shot", "target": "Foe"}
    me = {"speed": 2, "range": 8, **SMASHER}
    return board(None, me, {"Foe": foe("F2")}, keys=keys, walls=walls)


LONG = {"at": "A2:B2"}
FLIER = {"abilities": "flight"}
SMASHER = {"abilities": "move:destroy-blocking"}
STICKY = {"abilities": "plasticity"}
ROOF = {"2": "B1:I4"}

BOARDS = {
    Doubt.RIGID: (
        board("B2 E2", LONG, keys={"to": "E2:E3"}),
        board("B2 E2", LONG, rules=2023, keys={"to": "E2:E3"}),
    ),
    Doubt.HINDERED_CORNER: (
        board("A2 B3 C3", hindering="A2 B2 A3"),
        board("A2 B3", hindering="A2 B2 A3"),
    ),
    Doubt.FLANKING_FIGURE: (
        board("A2 B3", others={"Foe": foe("B2")}, blocking="A3"),
        board("A2 B3", others={"Foe": foe("B2")}),
    ),
    Doubt.DESTROYED_CORNER: (
        board("A2 B3", SMASHER, blocking="B2 A3"),
        board("A2 B3", SMASHER, rules=2023, blocking="B2 A3"),
    ),
    Doubt.BROKEN_DOOR: (
        board(me=SMASHER, rules=2023, doors="B2|C2"),
        board(rules=2023, doors="B2|C2"),
    ),
    Doubt.DESTROYING_DETOUR: (smashing_shot("D1:D4|E1:E4"), smashing_shot("G1:G4|H1:H4")),
    Doubt.WATER: (board(rules=2021, water="C2"), board(me=FLIER, rules=2021, water="C2")),
    Doubt.OBSCURING: (board(obscuring="C2"), board(obscuring="E2")),
    Doubt.PART_HINDERING: (
        board("B2 E2", LONG, hindering="A2"),
        board("B2 E2", LONG, hindering="A2:B2"),
    ),
    Doubt.DIAGONAL_STAIRS: (
        board("A2 B3", levels=ROOF, stairs="A2|B2 A3|B3"),
        board("A2 B2", levels=ROOF, stairs="A2|B2 A3|B3"),
    ),
    Doubt.LOW_CORNER: (
        board("A2 B3 C3", rules=2023, levels={"2": "A2 B3:C3"}),
        board("A2 B3", rules=2023, levels={"2": "A2 B3:C3"}),
    ),
    Doubt.LEFT_BEHIND: (beside_foe({}, 2021, {}), beside_foe({}, 2023, {})),
    Doubt.TWO_SIZES: (
        beside_foe({"size": "colossal"}, 2021, {}),
        beside_foe({"size": "colossal"}, 2023, {}),
    ),
    Doubt.BONUSES: (beside_foe(STICKY, 2019, STICKY, STICKY), beside_foe(STICKY, 2019, STICKY, {})),
    Doubt.NATURAL_ROLL: (
        beside_foe({"size": "giant", **STICKY}, 2019, {}),
        beside_foe(STICKY, 2019, {}),
    ),
    Doubt.VEHICLE: (
        beside_foe({"abilities": "vehicle"}, 2019, {}),
        beside_foe({"abilities": "vehicle"}, 2021, {}),
    ),
    Doubt.SIZE_AND_PLASTICITY: (
        beside_foe({"size": "giant"}, 2023, STICKY),
        beside_foe({}, 2023, STICKY),
    ),
    Doubt.CARRY_COST: (carrying(2021), carrying(2023)),
    Doubt.FLYING_RIDER: (carrying(2021, **FLIER), carrying(2021)),
    Doubt.RIDERS_SQUARE: (carrying(2023, "A2 A3"), carrying(2023, "A2 A1")),
    Doubt.STOP_AND_LIFT: (lifting("D3"), lifting("C3")),
}
