"""The movement rules once more, slow and plain, sharing no code with clixdraw."""

from itertools import pairwise, product

from tests.games.heroclix.plain_world import SIZES, World, apart, block, name

WAYS = [way for way in product((-1, 0, 1), repeat=2) if way != (0, 0)]
OVER_THINGS = {"elevated", "outdoor-blocking", "through", "hindering"}
MARKERS = {"barrier": "blocking", "smoke": "hindering", "debris": "hindering", "object": None}
NOTHING = frozenset()


def turned(x, y, turns):
    return (x, y) if turns == 0 else turned(-y, x, turns - 1)


def size_of(figure):
    return SIZES.index(figure["size"])


def flanks(p, q):
    return [(p[0], q[1]), (q[0], p[1])] if p[0] != q[0] and p[1] != q[1] else []


class Moves(World):
    """A random position with markers and more powers. `action` is what the figure is asked."""

    def __init__(self, seed, width=7, height=6, action="move"):
        super().__init__(seed, width, height)
        rng, self.action, self.riders = self.rng, action, []
        free = [s for s in self.squares if not self.holder(s) and self.terrain.get(s) != "blocking"]
        self.markers = {s: rng.choice(list(MARKERS)) for s in rng.sample(free, rng.randint(0, 4))}
        self.ground = self.terrain | {s: MARKERS[m] for s, m in self.markers.items() if MARKERS[m]}
        extras = {"plasticity": 0.15, "hypersonic": 0.1, "earthbound": 0.08, "vehicle": 0.08}
        extras |= {"move:destroy-blocking": 0.25, "flight": 0.2}
        self.me["abilities"] += [power for power, odds in extras.items() if rng.random() < odds]
        self.me["modifiers"] = {"speed": rng.choice([0, 0, 0, 1, -1, -4])}
        if "move:destroy-blocking" in self.me["abilities"]:
            self.me["speed"] = min(self.me["speed"], 3)  # Or this search would take too long.
        for other in self.figures[1:]:
            if rng.random() < 0.5:
                other["abilities"].append("plasticity")
        self.foes = [figure for figure in self.figures if figure["team"] == "red"]

    def board(self, *args):
        board = super().board(*args)
        board["map"]["markers"] = {
            kind: [name(s) for s in self.markers if self.markers[s] == kind]
            for kind in set(self.markers.values())
        }
        return board

    def powers(self):
        """Those that work on this move."""
        powers = set(self.me["abilities"]) - {"hypersonic"}
        if self.action != "move":
            powers -= {"phasing", "leap-climb"} if self.year <= 2019 else {"phasing"}
        if self.action == "phasing":
            powers -= {"move:destroy-blocking"}
        return powers | {self.action}

    def ignores(self, kind):
        have = self.powers()
        over = {"flight", "leap-climb"} & have or size_of(self.me) >= 2
        phases = {"elevated", "blocking", "characters", "through", "hindering"}
        return "earthbound" not in have and bool(
            f"move:{kind}" in have
            or (over and kind in OVER_THINGS)
            or ("phasing" in have and kind in phases)
            or (kind == "through" and have & {"move:characters", "hypersonic"})
            or (kind == "water" and "swim" in have)
        )

    def adjacent(self, a, b):
        if apart(a, b) != 1 or self.level[a] != self.level[b]:
            return False
        return (not flanks(a, b) and not self.edge(a, b)) or any(
            not self.edge(a, f)
            and not self.edge(f, b)
            and self.ground.get(f) != "blocking"
            and self.level[f] <= self.level[a]
            and (self.year < 2023 or self.level[f] == self.level[a])
            for f in flanks(a, b)
        )

    def beside(self, squares, figure):
        others = set(squares) - figure["at"]
        return any(self.adjacent(a, b) for a in others for b in figure["at"])

    def rests_on(self, base, figure, destroyed=NOTHING):
        straddles = size_of(figure) >= 2 or (self.year == 2023 and "flight" in figure["abilities"])
        return (
            all(s in self.level for s in base)
            and all(self.ground.get(s) != "blocking" or s in destroyed for s in base)
            and all(self.holder(s) is None or self.holder(s) is figure for s in base)
            and not any(edge <= base and edge not in destroyed for edge in self.edges)
            and (straddles or len({self.level[s] for s in base}) == 1)
        )

    def places(self, figure):
        """Every way to lay a base on the map."""
        base = figure["at"]
        sides = len({x for x, _ in base}), len({y for _, y in base})
        places = {block(x, y, *turn) for x, y in self.squares for turn in (sides, sides[::-1])}
        return sorted((place for place in places if place <= set(self.squares)), key=sorted)

    def roll(self):
        """The least that breaks away, or None."""
        foes, has = [f for f in self.foes if self.beside(self.me["at"], f)], self.me["abilities"]
        if not foes or self.ignores("characters"):
            return None
        above = size_of(self.me) - max(map(size_of, foes))
        with_plasticity = [foe for foe in foes if "plasticity" in foe["abilities"]]
        if self.year <= 2019:
            helps = ({"plasticity", "leap-climb"} & self.powers()) | ({"hypersonic"} & set(has))
            helps |= {"hypersonic"} & {self.action}
            bonus = 2 * len(helps) - 2 * len(with_plasticity) + (above > 0)
            return next((die for die in range(2, 6) if die + bonus >= 4), 6)
        if "vehicle" in has or above >= 2:
            return None
        if "plasticity" in has:
            return 2
        if with_plasticity and not {"phasing", "leap-climb", "hypersonic"} & {*has, self.action}:
            return 6
        return 3 if above > 0 else 4

    def speed(self):
        if self.action == "sidestep":
            return 2
        speed = self.me["speed"]
        if self.action in ("charge", "running-shot"):
            speed = (speed + 1) // 2
        if any(map(self.hinders, self.me["at"])):
            speed = (speed + 1) // 2
        modifier = self.me["modifiers"]["speed"] - (len(self.riders) if self.year <= 2019 else 0)
        return max(0, speed + max(-3, min(3, modifier)))

    def hinders(self, square):
        kind = self.ground.get(square)
        ignored = self.year > 2019 or self.ignores("hindering") or self.ignores(kind)
        return kind in ("hindering", "water") and not ignored

    def solids(self, *squares):
        """The walls, windows and blocking squares met on going along these."""
        edges = [frozenset(pair) for pair in pairwise(squares)]
        walls = {edge for edge in edges if self.edges.get(edge) in ("walls", "windows")}
        return frozenset(walls | {s for s in squares[1:-1] if self.ground.get(s) == "blocking"})

    def passes(self, solid):
        squares = solid if isinstance(solid, frozenset) else {solid}
        outdoors = self.ignores("outdoor-blocking") and not self.indoor & squares
        return outdoors or self.ignores("blocking") or self.ignores("destroy-blocking")

    def slips(self, square):
        """Whether it has Move Through while on that square."""
        held = self.year <= 2019 and any(
            "plasticity" in foe["abilities"]
            and size_of(self.me) <= size_of(foe)
            and self.beside([square], foe)
            for foe in self.foes
        )
        return self.ignores("characters") or (self.ignores("through") and not held)

    def corner(self, p, q):
        """The flanks that a diagonal step may go by, and whether their level ends the move."""
        sides = [f for f in flanks(p, q) if all(map(self.passes, self.solids(p, f, q)))]
        if self.year == 2023 and not self.ignores("through"):
            sides = [f for f in sides if not any(f in foe["at"] for foe in self.foes)]
        if self.ignores("elevated"):
            return sides, False
        if self.year < 2023:
            return [f for f in sides if self.level[f] <= max(self.level[p], self.level[q])], False
        if self.level[p] != self.level[q]:
            return sides, True
        level = [f for f in sides if self.level[f] == self.level[p]]
        return level or sides, not level

    def climbs(self, p, q):
        """Whether a step changes level without the stairs."""
        if self.level[p] == self.level[q] or self.ignores("elevated"):
            return False
        both = all(any(s in stair for stair in self.stairs) for s in (p, q))
        slantwise = flanks(p, q) and both and self.year < 2023
        return not (frozenset({p, q}) in self.stairs or slantwise)

    def step(self, p, q):
        """None if it is not allowed; else whether it ends the move, and each way's solid things."""
        if q not in self.level or (self.climbs(p, q) and self.year < 2023):
            return None
        if any(q in foe["at"] for foe in self.foes) and not (self.slips(p) and self.slips(q)):
            return None
        entered = frozenset({q}) if self.ground.get(q) == "blocking" else NOTHING
        stop, hindered, ways = self.climbs(p, q), self.hinders(q), [self.solids(p, q)]
        if flanks(p, q):
            sides, over_a_rim = self.corner(p, q)
            ways = [self.solids(p, f, q) for f in sides]
            stop, hindered = stop or over_a_rim, hindered or all(map(self.hinders, sides))
        if not ways or not all(map(self.passes, ways[0] | entered)):
            return None
        for foe in self.foes:
            left = self.beside(self.me["at"], foe)
            stop |= not left and not self.slips(q) and self.beside([q], foe)
        return stop or (hindered and not self.hinders(p)), ways, entered

    def onward(self, square, destroyed):
        """Each next square, whether the move ends there, and all that is destroyed by then."""
        for dx, dy in WAYS:
            q = square[0] + dx, square[1] + dy
            if (square, q) not in self.known:
                self.known[square, q] = self.step(square, q)
            if self.known[square, q] is None:
                continue
            stops, ways, entered = self.known[square, q]
            if self.year < 2023 or not self.ignores("destroy-blocking"):
                yield q, stops, NOTHING
            elif any(way <= destroyed for way in ways):
                yield q, stops, destroyed | entered
            else:
                yield from ((q, stops, destroyed | entered | way) for way in ways)

    def walks(self, lead, thing):
        """After each number of steps: every square and rubble, where `thing` has been in reach."""

        def near(square):
            return thing is None or square == thing or self.adjacent(square, thing)

        layer = {(lead, False, NOTHING, near(lead))}
        for walked in range(self.speed() + 1):
            yield walked, {(square, gone) for square, _, gone, reached in layer if reached}
            layer = {
                (q, stops, more, reached or (near(q) and not stops))
                for p, stopped, gone, reached in layer
                if not stopped
                for q, stops, more in self.onward(p, gone)
            }

    def ends(self, reading="steps", thing=None):
        """Each end position, with whether it is disputed and its fewest steps."""
        base, found, self.known = self.me["at"], {}, {}
        for lead in base:
            for walked, arrivals in self.walks(lead, thing):
                for ((x, y), gone), turns in product(arrivals, range(4)):
                    offsets = {s: turned(s[0] - lead[0], s[1] - lead[1], turns) for s in base}
                    moved = {s: (x + dx, y + dy) for s, (dx, dy) in offsets.items()}
                    farthest, net = max(apart(*pair) for pair in moved.items()), apart(lead, (x, y))
                    end = frozenset(moved.values())
                    passes = farthest <= {"steps": walked, "net": net, "none": 99}[reading]
                    if passes and self.rests_on(end, self.me, gone):
                        way = (reading == "steps" and self.year < 2023 and farthest > net, walked)
                        found[end] = min(way, found.get(end, way))
        return found
