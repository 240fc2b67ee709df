"""The movement and sight rules once more, slow and plain, sharing no code with clixdraw."""

import random
from fractions import Fraction
from itertools import pairwise, product

SIZES = ["tiny", "standard", "giant", "colossal"]
WAYS = [way for way in product((-1, 0, 1), repeat=2) if way != (0, 0)]
MOVEMENT = "elevated hindering water blocking outdoor-blocking through characters"
POWERS = ["flight", "phasing", "leap-climb", "swim", *(f"move:{kind}" for kind in MOVEMENT.split())]
POWERS += [f"target:{kind}" for kind in ("elevated", "hindering", "blocking", "characters")]


def name(square):
    return f"{chr(65 + square[0])}{square[1] + 1}"


def names(squares):
    return [name(square) for square in squares]


def block(x, y, width, height):
    return frozenset(product(range(x, x + width), range(y, y + height)))


def apart(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def turned(x, y, turns):
    return (x, y) if turns == 0 else turned(-y, x, turns - 1)


class World:
    """A random position. Figure 0 is the one asked about."""

    def __init__(self, seed, width=7, height=6):
        rng = self.rng = random.Random(seed)
        self.width, self.height, self.year = width, height, rng.choice([2017, 2019, 2021, 2023])
        self.squares = sorted(block(0, 0, width, height))
        kinds = ["blocking", "blocking", "hindering", "hindering", "water", "obscuring"]
        self.terrain = {
            square: rng.choice(kinds) for square in rng.sample(self.squares, rng.randint(0, 11))
        }
        roof = (
            block(rng.randrange(width), rng.randrange(height), 3, 3) if rng.random() < 0.6 else ()
        )
        self.level = {
            square: 1 + (square in roof) + (rng.random() < 0.04) for square in self.squares
        }
        sides = [
            frozenset({(x, y), other})
            for x, y in self.squares
            for other in ((x + 1, y), (x, y + 1))
            if other in self.level
        ]
        edge_kinds = ["walls", "walls", "doors", "windows"]
        self.edges = {side: rng.choice(edge_kinds) for side in rng.sample(sides, rng.randint(0, 9))}
        cliffs = [side for side in sides if len({self.level[square] for square in side}) > 1]
        self.stairs = set(rng.sample(cliffs, min(len(cliffs), 3)))
        self.indoor = set(rng.sample(self.squares, rng.choice([0, 12, len(self.squares)])))
        self.figures = []
        count = rng.randint(1, 4)
        while len(self.figures) < count:
            shapes = [(1, 1), (1, 1), (1, 2), (2, 1), (2, 2), (3, 2), (1, 3)]
            figure = {
                "at": block(rng.randrange(width), rng.randrange(height), *rng.choice(shapes)),
                "team": rng.choice(["blue", "red", "red"]) if self.figures else "blue",
                "size": rng.choice(["standard"] * 6 + SIZES),
                "abilities": rng.sample(POWERS, rng.choice([0, 0, 1, 2])),
                "speed": rng.randint(1, 6),
            }
            if self.rests(figure["at"], figure):
                self.figures.append(figure)
        self.me = self.figures[0]

    def board(self, move=lambda square: square, size=None):
        """As a board file, with every square put through `move`."""

        def squares(some):
            return names(map(move, sorted(some)))

        def edges(some):
            return sorted("|".join(squares(edge)) for edge in some)

        map_keys = {"size": list(size or (self.width, self.height)), "stairs": edges(self.stairs)}
        for kind in set(self.terrain.values()):
            map_keys[kind] = squares(s for s in self.terrain if self.terrain[s] == kind)
        for kind in set(self.edges.values()):
            map_keys[kind] = edges(e for e in self.edges if self.edges[e] == kind)
        map_keys["levels"] = {
            n: squares(s for s in self.squares if self.level[s] == n) for n in (2, 3)
        }
        map_keys["indoor"] = squares(self.indoor)
        figures = [
            {**f, "name": f"Figure {n}", "at": squares(f["at"])} for n, f in enumerate(self.figures)
        ]
        return {"rules": self.year, "map": map_keys, "figures": figures}

    def holder(self, square):
        return next((figure for figure in self.figures if square in figure["at"]), None)

    def rests(self, base, figure):
        return (
            all(s in self.level and self.terrain.get(s) != "blocking" for s in base)
            and all(self.holder(s) is None or self.holder(s) is figure for s in base)
            and not any(edge <= base for edge in self.edges)
            and (figure["size"] in SIZES[2:] or len({self.level[s] for s in base}) == 1)
        )

    def edge(self, a, b):
        return self.edges.get(frozenset({a, b}))

    def adjacent(self, a, b):
        if apart(a, b) != 1 or self.level[a] != self.level[b]:
            return False
        if a[0] == b[0] or a[1] == b[1]:
            return not self.edge(a, b)
        return any(
            not self.edge(a, f)
            and not self.edge(f, b)
            and self.terrain.get(f) != "blocking"
            and (self.year == 2023 or self.level[f] <= self.level[a])
            for f in ((a[0], b[1]), (b[0], a[1]))
        )

    def ignores(self, kind):
        have = self.me["abilities"]
        over = {"flight", "leap-climb"} & set(have) or self.me["size"] in SIZES[2:]
        return (
            f"move:{kind}" in have
            or (over and kind in ("elevated", "outdoor-blocking", "through", "hindering"))
            or ("phasing" in have and kind in ("elevated", "blocking", "through", "hindering"))
            or (kind == "through" and "move:characters" in have)
            or (kind == "water" and "swim" in have)
        )

    def hinders(self, square):
        kind = self.terrain.get(square)
        ignored = self.year > 2019 or self.ignores("hindering") or self.ignores(kind)
        return kind in ("hindering", "water") and not ignored

    def solid(self, *squares):
        outdoors = self.ignores("outdoor-blocking") and not self.indoor & set(squares)
        return not (self.ignores("blocking") or outdoors)

    def step(self, p, q):
        """None if it is not allowed; otherwise whether it ends the move."""

        def walled(a, b):
            return self.edge(a, b) in ("walls", "windows") and self.solid(a, b)

        def blocks(square):
            return self.terrain.get(square) == "blocking" and self.solid(square)

        foes = [] if self.ignores("through") else [f for f in self.figures if f["team"] == "red"]
        if q not in self.level or blocks(q) or any(q in foe["at"] for foe in foes):
            return None
        diagonal, stop, hindered = p[0] != q[0] and p[1] != q[1], False, self.hinders(q)
        if diagonal:
            sides = [(p[0], q[1]), (q[0], p[1])]
            sides = [f for f in sides if not (walled(p, f) or walled(f, q) or blocks(f))]
            top = 99 if self.ignores("elevated") else max(self.level[p], self.level[q])
            low = [f for f in sides if self.level[f] <= top]
            if not low and not (sides and self.year == 2023):
                return None
            stop, hindered = not low, hindered or all(map(self.hinders, low))
        elif walled(p, q):
            return None
        if self.level[p] != self.level[q] and not self.ignores("elevated"):
            both = all(any(s in stair for stair in self.stairs) for s in (p, q))
            if not (frozenset({p, q}) in self.stairs or (diagonal and both and self.year < 2023)):
                if self.year < 2023:
                    return None
                stop = True
        for foe in foes:
            left = any(self.adjacent(a, b) for a in self.me["at"] for b in foe["at"])
            stop |= not left and any(self.adjacent(q, b) for b in foe["at"])
        return stop or (hindered and not self.hinders(p))

    def ends(self, reading):
        """Each end position, with whether it is disputed and its fewest steps."""
        base, speed = self.me["at"], self.me["speed"]
        speed = (speed + 1) // 2 if any(map(self.hinders, base)) else speed
        steps = {
            (p, w): self.step(p, (p[0] + w[0], p[1] + w[1])) for p in self.squares for w in WAYS
        }
        found = {}
        for lead in base:
            layer = {(lead, False)}
            for walked in range(speed + 1):
                for (x, y), turns in product({square for square, _ in layer}, range(4)):
                    offsets = {s: turned(s[0] - lead[0], s[1] - lead[1], turns) for s in base}
                    moved = {s: (x + dx, y + dy) for s, (dx, dy) in offsets.items()}
                    farthest, net = max(apart(*pair) for pair in moved.items()), apart(lead, (x, y))
                    end = frozenset(moved.values())
                    passes = farthest <= {"steps": walked, "net": net, "none": 99}[reading]
                    if passes and end != base and self.rests(end, self.me):
                        way = (reading == "steps" and farthest > net, walked)
                        found[end] = min(way, found.get(end, way))
                layer = {
                    ((p[0] + w[0], p[1] + w[1]), steps[p, w])
                    for p, stopped in layer
                    for w in WAYS
                    if not stopped and steps[p, w] is not None
                }
        return found

    def sight(self, end):
        """0 for a clear line, 1 for a hindered one, 2 for none."""
        return min(self.line(start, end) for start in self.me["at"])

    def line(self, start, end):
        ends = [figure for figure in (self.me, self.holder(end)) if figure]
        tallest = max(SIZES.index(figure["size"]) for figure in ends)
        low, flat = min(self.level[start], self.level[end]), self.level[start] == self.level[end]

        def sees(kind):
            return f"target:{kind}" in self.me["abilities"]

        def solid(*squares):
            over = tallest > 1 and not self.indoor & set(squares)
            return not sees("blocking") and not over and max(map(self.level.get, squares)) >= low

        def cover(square):
            return self.terrain.get(square) in ("hindering", "obscuring") and not sees("hindering")

        def crossing(square):
            level, other = self.level[square], self.holder(square)
            size = SIZES.index(other["size"]) if other and not any(other is f for f in ends) else -1
            blocked = (
                (level > low and tallest < 2 and not sees("elevated"))
                or (self.terrain.get(square) == "blocking" and solid(square))
                or (
                    size >= max(tallest, 0 if flat else 2)
                    and level >= low
                    and not sees("characters")
                )
            )
            return 2 if blocked else int(cover(square) and flat and level >= low and tallest < 2)

        def wall(a, b):
            return 2 * (self.edge(a, b) in ("walls", "doors") and solid(a, b))

        path = crossed(start, end)
        grades = [int(cover(end)), *map(crossing, path[1:-1])]
        for p, q in pairwise(path):
            sides = [(p[0], q[1]), (q[0], p[1])] if p[0] != q[0] and p[1] != q[1] else []
            routes = (max(wall(p, f), crossing(f), wall(f, q)) for f in sides)
            grades.append(min(routes, default=wall(p, q)))
        return max(grades)


def crossed(start, end):
    """The squares under a line, found by sampling between all its grid crossings."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    cuts = {Fraction(2 * n + 1, 2 * abs(d)) for d in (dx, dy) for n in range(abs(d))}
    times = [0, *sorted(cuts), 1]
    middles = (Fraction(a + b) / 2 for a, b in pairwise(times))
    return [(round(start[0] + dx * t), round(start[1] + dy * t)) for t in middles]
