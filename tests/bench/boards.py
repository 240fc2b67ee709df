"""The boards that the benchmarks use."""

import json
import math
import random
from pathlib import Path

FIXTURES = Path(__file__).parents[2] / "fixtures"
SWING = FIXTURES / "heroclix/swing.clix.json"
CLEAN = Path(__file__).with_name("clean.clix.json")
_FURNISHED = json.loads((FIXTURES / "maps/crossroads.clix.json").read_bytes())["map"]


def titan(question):
    """A 3x6 base at speed 12 on a furnished 24x24 map."""
    foes = [{"name": f"Foe {at}", "team": "red", "at": at} for at in ("G12", "R11", "M17", "C3")]
    figures = [{"name": "Titan", "at": "J8:O10", "speed": 12}, *foes]
    return {"map": _FURNISHED, "figures": figures, "panels": [{"ask": question, "figure": "Titan"}]}


def setup():
    """Twenty figures, twelve of them big, on the commonest starting areas."""
    force = {"3x6": 1, "2x4": 2, "2x2": 5, "1x2": 4, "1x1": 8}
    figures = [{"name": base, "base": base, "count": count} for base, count in force.items()]
    starts = {"blue": "C23:N24", "red": "C1:N2"}
    return {"map": {"starts": starts}, "figures": figures, "panels": [{"ask": "setup"}]}


def battlefield(camera, seed=1):
    """Rolling Heroscape country of 600 hexes, which is as large as players' largest maps."""
    chance, keys, levels = random.Random(seed), {"water": [], "sand": [], "rock": []}, {}
    for x in range(25):
        for y in range(24):
            name = f"{chr(ord('A') + x)}{y + 1}"
            level = max(0, round(2.5 + 2 * math.sin(x / 2.5 + seed) + 2 * math.cos(y / 3 + x / 7)))
            levels.setdefault(level, []).append(name)
            if level in (0, 1, 6):
                keys[{0: "water", 1: "sand", 6: "rock"}[level]].append(name)
    trees = [{"kind": "tree", "at": chance.sample(levels[2], 12), "height": 10}]
    map = {"size": "25x24", **keys, "levels": levels, "obstacles": trees}
    return {"game": "heroscape", "camera": camera, "map": map}


def write_copies(folder, count):
    """The two-panel board, with other names, so that no two pictures are alike."""
    folder.mkdir()
    for number in range(count):
        text = CLEAN.read_text("utf-8").replace("shortcut", f"shortcut {number}")
        text = text.replace("Big Robot", f"Robot {number}")
        (folder / f"{number}.clix.json").write_text(text, "utf-8")


def scaled(columns=16, rows=24, figures=20, panels=4, seed=1):
    rng = random.Random(seed)
    squares = [
        f"{' ABC'[x]}{chr(65 + y)}{row + 1}".strip()
        for x, y in (divmod(n, 26) for n in range(columns))
        for row in range(rows)
    ]
    rng.shuffle(squares)
    tenth = len(squares) // 10
    force = [
        {"name": f"Figure {n}", "team": ("blue", "red")[n % 2], "at": at, "speed": 10}
        for n, at in enumerate(squares[-figures:])
    ]
    map = {
        "size": [columns, rows],
        "hindering": squares[:tenth],
        "blocking": squares[tenth : 2 * tenth],
    }
    asks = [
        {"ask": ("reach", "sight")[n % 2], "figure": f"Figure {n % figures}"} for n in range(panels)
    ]
    return {"map": map, "figures": force, "panels": asks}


def threat(rules, *, team=False, seed=1):
    """Ten figures a side on a furnished 16x24 map: one blue sniper asks, or five with a helper."""
    map = json.loads((FIXTURES / "maps/harbour.clix.json").read_bytes())["map"]
    rng = random.Random(seed)
    blocked = ("I8", "J8", "I17", "J17", "H12", "H13", "C4", "C21")

    def side(name, rows):
        squares = [f"{column}{row}" for column in "ABCDEFGHIJKLMNOP" for row in rows]
        places = rng.sample([at for at in squares if at not in blocked], 10)
        return [{"name": f"{name} {n}", "team": name, "at": at} for n, at in enumerate(places, 1)]

    blue, red = side("blue", range(13, 21)), side("red", range(3, 13))
    for figure in blue[:5]:
        figure |= {"speed": 10, "range": 8, "abilities": ["sidestep", "running-shot"]}
    blue[1]["abilities"], blue[2]["abilities"] = ["sidestep", "charge"], ["sidestep", "hypersonic"]
    blue[4]["abilities"] = ["sidestep", "telekinesis"]
    question = {"ask": "threat", "figure": "blue 1"}
    if team:
        question = {"ask": "threat", "team": "blue", "help": "blue 5"}
        blue[5:] = [{**figure, "team": "red"} for figure in blue[5:]]
    return {"rules": rules, "map": map, "figures": blue + red, "panels": [question]}


def boosted_threat(rules, seed=1):
    """The team again, with two Perplexes, and a second free move for each figure."""
    board = threat(rules, team=True, seed=seed)
    for figure in board["figures"][:5]:
        figure["powers"] = [{"name": "Scuttle", "free": True, "move": 3}]
    for figure in (board["figures"][0], board["figures"][3]):
        figure["abilities"] = [*figure["abilities"], "perplex"]
    return board
