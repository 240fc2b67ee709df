"""The boards that the benchmarks use."""

import json
import random
from pathlib import Path

FIXTURES = Path(__file__).parents[2] / "fixtures"
SWING = FIXTURES / "heroclix/swing.clix.json"
FULL_MAP = FIXTURES / "gallery/full-map.clix.json"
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


def write_swings(folder, count):
    """The two-panel board, with other names, so that no two pictures are alike."""
    folder.mkdir()
    for number in range(count):
        text = SWING.read_text("utf-8").replace("may not swing", f"may not swing ({number})")
        (folder / f"{number}.clix.json").write_text(
            text.replace("Car", f"C{number % 90 + 10}x"), "utf-8"
        )


def scaled(columns=16, rows=24, figures=20, panels=4):
    rng = random.Random(1)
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
