"""Adjacency and lines of fire once more, slow and plain, sharing no code with clixdraw."""

from fractions import Fraction
from functools import cache
from itertools import pairwise, product

from tests.games.heroclix.plain_world import SIZES, World, apart

CLEAR, HINDERED, BLOCKED = range(3)


def flanks(a, b):
    return [(a[0], b[1]), (b[0], a[1])] if a[0] != b[0] and a[1] != b[1] else []


def targeting(figure, attacking=False):
    """The kinds of Improved Targeting that a figure can use."""
    if "earthbound" in figure["abilities"]:
        return set()
    kinds = {power[7:] for power in figure["abilities"] if power.startswith("target:")}
    if figure["size"] in SIZES[2:]:
        kinds.add("adjacent")
    return kinds if attacking else kinds - {"destroy-blocking"}


class Lines(World):
    heavy = frozenset()
    """The squares with a heavy object."""

    def adjacent(self, a, b, levels=True):
        def height(square):
            return self.level[square] if levels else 1

        if apart(a, b) != 1 or height(a) != height(b):
            return False
        if not flanks(a, b):
            return not self.edge(a, b)
        return any(
            not self.edge(a, f)
            and not self.edge(f, b)
            and self.terrain.get(f) != "blocking"
            and height(f) <= height(a)
            and (self.year < 2023 or height(f) == height(a))
            for f in flanks(a, b)
        )

    def touch(self, one, other, levels=True):
        return any(self.adjacent(a, b, levels) for a, b in product(one["at"], other["at"]))

    def sight(self, end):
        """The grade of the first figure's line to a square, and to whoever stands on it."""
        return self.best(self.me, [end], self.holder(end), targeting(self.me, attacking=True))

    def best(self, source, ends, target, sees, within=99):
        """The best line that is in range. With no `target`, it goes to bare squares."""
        powers = target["abilities"] if target and target["team"] != source["team"] else []
        water_hinders = "swim" in powers and any(
            self.terrain.get(s) == "water" for s in target["at"]
        )
        if water_hinders and self.year == 2023:
            within = min(within, 4)
        pairs = [pair for pair in product(source["at"], ends) if apart(*pair) <= within]
        grade = min((self.line(source, *pair, target, sees) for pair in pairs), default=BLOCKED)
        if grade == HINDERED and "stealth" in powers:
            return HINDERED if self.year >= 2021 and self.touch(source, target) else BLOCKED
        return grade

    def line(self, source, start, end, target, sees):
        view, path = View(self, source, start, end, target, sees), crossed(start, end)
        met = view.cover(end) if start != end else []
        for square in path[1:-1]:
            met += view.crossing(square)
        for p, q in pairwise(path):
            routes = [view.wall(p, f) + view.crossing(f) + view.wall(f, q) for f in flanks(p, q)]
            met += min(routes, key=badness, default=view.wall(p, q))
        passes = 1 if "destroy-blocking" in sees else 0
        if "block" in met or met.count("piece") > passes:
            return BLOCKED
        return HINDERED if "cover" in met else CLEAR


class View:
    """What each thing is to one line: `cover`, a `piece` of blocking terrain, or a `block`."""

    def __init__(self, world, source, start, end, target, sees):
        self.world, self.source, self.end, self.sees = world, source, end, sees
        self.tallest = max(SIZES.index(figure["size"]) for figure in (source, target or source))
        self.low = min(world.level[start], world.level[end])
        self.flat = world.level[start] == world.level[end]

    def solid(self, *squares):
        over = self.tallest > 1 and not self.world.indoor & set(squares)
        is_high = max(map(self.world.level.get, squares)) >= self.low
        return ["piece"] if is_high and "blocking" not in self.sees and not over else []

    def wall(self, a, b):
        return self.solid(a, b) if self.world.edge(a, b) in ("walls", "doors") else []

    def cover(self, square):
        rough = self.world.terrain.get(square) in ("hindering", "obscuring")
        rough = rough or (square in self.world.heavy and self.world.year < 2023)
        return ["cover"] if rough and "hindering" not in self.sees else []

    def crossing(self, square):
        level, other = self.world.level[square], self.world.holder(square)
        if level > self.low and self.tallest < 2 and "elevated" not in self.sees:
            return ["block"]
        if other and other is not self.source and self.end not in other["at"]:
            is_tall = SIZES.index(other["size"]) >= max(self.tallest, 0 if self.flat else 2)
            if is_tall and level >= self.low and "characters" not in self.sees:
                return ["block"]
        if self.world.terrain.get(square) == "blocking":
            return self.solid(square)
        return self.cover(square) if self.flat and level >= self.low and self.tallest < 2 else []


def badness(met):
    return "block" in met, met.count("piece"), "cover" in met


@cache
def crossed(start, end):
    """The squares under a line, found by sampling between all its grid crossings."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    cuts = {Fraction(2 * n + 1, 2 * abs(d)) for d in (dx, dy) for n in range(abs(d))}
    times = [0, *sorted(cuts), 1]
    middles = (Fraction(a + b) / 2 for a, b in pairwise(times))
    return [(round(start[0] + dx * t), round(start[1] + dy * t)) for t in middles]
