"""The worst boards that the limits allow, to hold the budget against processor time.

`python -m tests.bench.worst [GAME [ASK...]]` rules on one panel of each, with a tenth of the
budget, and prints what 50 such panels would take with all of it.
"""

import math
import random
import sys
import time

import clixdraw
from clixdraw import limits
from clixdraw.errors import ClixdrawError, TooMuchWorkError
from clixdraw.games import game
from clixdraw.geometry.cells import Cell, Rect
from tests.random_boards import GENERATORS, QUESTIONS, Scene

SIDE = 100
MOST = limits.NUMBER
VALUES = {
    "heroclix": {"speed": MOST, "range": MOST, "damage": MOST},
    "heroscape": {"speed": MOST, "range": MOST, "height": 5, "attack": MOST, "defense": MOST},
    "warcrow": {"speed": MOST},
    "mageknight": {"speed": MOST, "range": MOST, "attack": 9, "defense": 15, "damage": 2},
}
POWERS = ["sidestep", "charge", "running-shot", "hypersonic", "telekinesis", "super-strength"]


class Worst(Scene):
    """The largest map, with the most figures. `me` is in the middle, and `foe` is far off."""

    def __init__(self, game, *, rough=False, crowded=False, base=1):
        self.game, self.rng, self.figures = game, random.Random(1), []
        self.base, self.columns, self.rows = base, SIDE, SIDE
        side = 74 if game == "mageknight" else SIDE  # as many bases as the largest table holds
        self.home, self.goal, far = (45, 45), (side - 12, 2), (side - 12, side - 20)
        taken = {at for corner in (self.home, far, self.goal) for at in Rect(*corner, base, base)}
        self.free = [at for at in Rect(0, 0, side, side) if at not in taken]
        self.rng.shuffle(self.free)
        self.map = {"size": f"{SIDE}x{SIDE}", **self.terrain(SIDE * 10 if rough else 2)}
        if crowded:
            self.free.sort(key=lambda at: -math.dist(at, self.home))
            del self.free[-4:]
        most = limits.TABLE_FIGURES if game == "mageknight" else limits.FIGURES
        self.add(self.home, base)
        self.add(far, base)
        for _ in range(most - 2):
            self.add(self.free.pop(), 1)
        self.me, self.foe, self.friend = (figure["name"] for figure in self.figures[:3])

    def add(self, at, base):
        number = len(self.figures)
        figure = {
            "name": f"Figure {number}",
            "team": ("blue", "red")[number % 2],
            **VALUES[self.game],
        }
        figure["at"] = self.write(at) if base == 1 else str(Rect(*at, base, base))
        if self.game == "heroclix":
            figure["abilities"] = POWERS
        if self.game == "mageknight":
            figure |= {"facing": 45, "factions": "Guild"}
        self.figures.append(figure)

    def terrain(self, count):
        def some(count=count):
            return [self.free.pop() for _ in range(count)]

        def named(count=count):
            return " ".join(map(self.write, some(count)))

        if self.game == "mageknight":
            corners = some(min(count, limits.SHAPE_POINTS // 4))
            shapes = [
                {"rect": [x * 1.6 + 0.3, y * 1.6 + 0.3, x * 1.6 + 1.3, y * 1.6 + 1.3]}
                for x, y in corners
            ]
            return {"size": "120x120", "blocking": shapes[::2], "hindering": shapes[1::2]}
        if self.game == "warcrow":
            return {"blocking": named()}
        if self.game == "heroscape":
            return {"water": named(), "levels": {str(n): named(count // 2) for n in range(2, 9)}}
        walls = [f"{at}|{at.shifted(-1, 0)}" for at in some() if at.column]
        ground = {kind: named() for kind in ("hindering", "blocking", "water")}
        return {**ground, "walls": walls, "levels": {"2": named()}}

    def write(self, at):
        if self.game == "mageknight":
            return f"{at[0] * 1.6 + 0.8:.1f},{at[1] * 1.6 + 0.8:.1f}"
        return str(Cell(*at))

    def spot(self, most=40):
        """Far off, unless the question wants a place close by."""
        return super().spot(most) if most < 20 else self.write(self.rng.choice(self.free))


def far_off(scene):
    to = Rect(*scene.goal, scene.base, scene.base)
    return {"figure": scene.me, "to": str(to) if scene.base > 1 else scene.write(to.first)}


def setup(scene):
    scene.map["starts"] = {"blue": "A81:CV100", "red": "A1:CV20"}
    for number, figure in enumerate(scene.figures):
        del figure["at"]
        if number < 2 * limits.BIG_BASES:
            figure["base"] = f"{scene.rng.randint(1, scene.base)}x{scene.rng.randint(2, 10)}"
    return {}


def flee(scene):
    scene.map["exits"] = "A1:CV1"
    for figure in scene.figures[2:]:
        at, name = figure["at"], figure["name"]
        figure.clear()
        figure.update(name=name, at=at, role="bystander")
    return {"roll": 6}


def turn(scene):
    movers = scene.figures[2::2][: limits.TURN_ACTIONS]
    return {"actions": [{"ask": "move", "figure": it["name"], "to": scene.spot()} for it in movers]}


HARDER = {
    **dict.fromkeys(("move", "place"), far_off),
    "setup": setup,
    "flee": flee,
    "turn": turn,
    "threat": lambda scene: {"team": "blue", "help": scene.friend},
}


def worst_board(name, ask, *, rules=None, **kind):
    scene = Worst(name, **kind)
    panel = {"ask": ask, **HARDER.get(ask, GENERATORS[name][ask])(scene)}
    board = {"game": name, "map": scene.map, "figures": scene.figures, "panels": [panel]}
    return {**board, "rules": rules} if rules else board


def kinds(name):
    found = [{}, {"rough": True}, {"crowded": True}]
    if name == "heroclix":
        found[0] = {"rules": game(name).format_1_edition}
        found += [{"base": 10}, {"base": 3, "rough": True, "rules": game(name).format_1_edition}]
    return found


def measure(board):
    """Seconds to load, seconds to rule, and the states spent on ruling."""
    start = time.process_time()
    loaded = clixdraw.load(board)
    ready, budget = time.process_time(), loaded.panels[0].budget
    before = budget.left = limits.SEARCH_STATES // 10
    try:
        clixdraw.rule(loaded)
    except TooMuchWorkError:
        budget.left = min(0, budget.left)
    return ready - start, time.process_time() - ready, before - budget.left


def main(only=None, *asks):
    for name, ask in QUESTIONS:
        if only not in (None, name) or (asks and ask not in asks):
            continue
        for kind in kinds(name):
            try:
                loading, ruling, spent = measure(worst_board(name, ask, **kind))
            except ClixdrawError as error:
                print(f"{name} {ask} {kind}: refused: {str(error)[:100]!r}")
                continue
            panels = min(limits.PANELS, limits.SEARCH_STATES / max(1, spent))
            print(
                f"{name} {ask} {kind}: {loading:.2f} s to load, {ruling:.2f} s for "
                f"{spent:,} states; at most {loading + ruling * panels:.0f} s"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
