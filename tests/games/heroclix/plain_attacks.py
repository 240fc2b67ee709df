"""Attacks, knock back, destroying and the powers once more, slow and plain.

No code is shared with clixdraw.
"""

from itertools import product

from tests.games.heroclix.plain_lines import BLOCKED, HINDERED, Lines, crossed, flanks, targeting
from tests.games.heroclix.plain_world import SIZES, apart, block, names

YEARS = (2017, 2019, 2021, 2023)
POWERS = ["stealth"] * 4 + ["swim"] * 3 + ["leap-climb", "charge", "combat-reflexes", "immobile"]
POWERS += ["earthbound", "vehicle", "battle-fury", "target:adjacent", "target:destroy-blocking"]
TERRAIN_OF = {"barrier": "blocking", "smoke": "hindering", "debris": "hindering"}


def count(one, other):
    return min(apart(a, b) for a, b in product(one["at"], other["at"]))


def sign(number):
    return (number > 0) - (number < 0)


class Fight(Lines):
    """A crowded position with markers. Consecutive seeds take the editions in turn."""

    def __init__(self, seed):
        super().__init__(seed, 8, 6)
        rng, self.year = self.rng, YEARS[seed % 4]
        near = [s for s in self.squares if min(apart(s, own) for own in self.me["at"]) <= 2]
        for square in rng.sample(near, 3) + rng.sample(self.squares, 3):
            other = {"at": block(*square, 1, 1), "abilities": []}
            other |= {"team": rng.choice(["blue", "red", "red"])}
            other |= {"size": rng.choice(["standard"] * 8 + SIZES)}
            if self.rests(other["at"], other):
                self.figures.append(other)
        for number, figure in enumerate(self.figures):
            figure["name"] = f"Figure {number}"
            figure["abilities"] = sorted(
                {*figure["abilities"], *rng.sample(POWERS, rng.randrange(3))}
            )
            if "swim" in figure["abilities"] and rng.random() < 0.7:
                self.terrain[min(figure["at"])] = "water"
        self.me |= {
            "range": rng.randint(0, 7),
            "modifiers": {"range": rng.choice([0, 0, 0, -1, 5])},
        }
        if rng.random() < 0.15:
            self.me["giant_reach"] = rng.randint(0, 4)
        self.others = self.figures[1:]
        self.foes = [other for other in self.others if other["team"] == "red"]
        self._put_markers_down()

    def _put_markers_down(self):
        self.printed, self.markers = dict(self.terrain), {}
        floor = [s for s in self.squares if self.terrain.get(s) != "blocking"]
        for square in self.rng.sample(floor, self.rng.randint(0, 7)):
            kind = self.rng.choice([*TERRAIN_OF, "smoke", "object", "heavy_object"])
            if kind != "barrier" or not self.holder(square):
                self.markers[square] = kind
        self.terrain |= {
            s: TERRAIN_OF[kind] for s, kind in self.markers.items() if kind in TERRAIN_OF
        }
        self.heavy = {s for s, kind in self.markers.items() if kind == "heavy_object"}

    def board(self):
        marked, self.terrain = self.terrain, self.printed
        board = super().board()
        self.terrain = marked
        kinds = set(self.markers.values())
        board["map"]["markers"] = {
            kind: names(sorted(s for s in self.markers if self.markers[s] == kind))
            for kind in kinds
        }
        return board

    def has(self, power):
        return power in self.me["abilities"]

    def range(self, printed=None, minimum=0):
        printed = self.me["range"] if printed is None else printed
        return max(printed + min(self.me["modifiers"]["range"], 3), minimum)

    def lent(self, *kinds):
        return set() if self.has("earthbound") else set(kinds)

    def grade(self, other, within, sees):
        return self.best(self.me, other["at"], other, sees, within)

    def is_engaged(self, figure):
        return any(f["team"] != figure["team"] and self.touch(figure, f) for f in self.figures)

    # Attacks

    def shot(self, other):
        """None if it is not allowed; otherwise the target's defense bonus."""
        sees = targeting(self.me, attacking=True)
        grade = self.grade(other, self.range(), sees)
        if grade == BLOCKED or self.has("battle-fury"):
            return None
        if self.is_engaged(self.me) and "adjacent" not in sees:
            return None
        return (grade == HINDERED) + (other["size"] == "tiny" and self.year == 2023)

    def is_beside(self, other):
        leaps = self.has("leap-climb") and self.year <= 2019
        return self.touch(self.me, other) or (leaps and self.touch(self.me, other, levels=False))

    def is_in_reach(self, other):
        reach = self.me.get("giant_reach", {"giant": 2, "colossal": 3}.get(self.me["size"], 0))
        return self.grade(other, reach, targeting(self.me) | self.lent("hindering")) != BLOCKED

    def can_strike(self, other):
        pairs = map(frozenset, product(self.me["at"], other["at"]))
        on_stairs = any(pair in self.stairs and pair not in self.edges for pair in pairs)
        return on_stairs or self.is_beside(other) or self.is_in_reach(other)

    def pulse_wave(self):
        """Whether it is allowed, its radius, and those hit."""
        radius = self.range(4 if self.year == 2023 else (self.me["range"] + 1) // 2)
        sees = targeting(self.me) | self.lent("characters", "adjacent")

        def is_seen(other, sees):
            powerless = {**other, "abilities": []}
            return self.best(self.me, other["at"], powerless, sees, radius) != BLOCKED

        hit = [other for other in self.others if is_seen(other, sees)]
        is_barred = self.has("battle-fury") or (self.is_engaged(self.me) and "adjacent" not in sees)
        return any(other in self.foes for other in hit) and not is_barred, radius, hit

    def splashed(self, target):
        return [other for other in self.others if other is not target and self.touch(target, other)]

    def quake(self):
        """What it destroys, and where each figure that it hits ends. This changes the position."""
        gone = []
        if self.year == 2023:
            near = {s for s in self.squares if count(self.me, {"at": [s]}) <= 1}
            gone = [s for s in near if self.can_break(s)] + [e for e in self.edges if e & near]
            self.destroy(gone)
        hit = [foe for foe in self.foes if self.is_beside(foe)]
        reached = [foe for foe in self.foes if self.is_in_reach(foe)]
        if any(foe not in hit for foe in reached):
            hit = reached
        for foe in sorted(hit, key=lambda foe: -count(self.me, foe)):
            foe["at"], _ = self.knock(foe, 2 if self.year <= 2019 else 3)
        return gone, {foe["name"]: foe["at"] for foe in hit}

    def can_affect(self, power, other):
        is_friend = other["team"] == "blue"
        if power in ("outwit", "perplex", "probability-control"):
            if power == "probability-control":
                other = {**other, "abilities": set(other["abilities"]) - {"stealth"}}
            within = self.range(minimum=4 if self.year == 2023 else 6)
            is_seen = self.grade(other, within, targeting(self.me)) != BLOCKED
            return is_seen and not (is_friend and power == "outwit")
        if power == "support" and self.year < 2023:
            is_friend = is_friend and not self.is_engaged(self.me) and not self.is_engaged(other)
        if power == "mastermind" and "vehicle" in other["abilities"]:
            return False
        return is_friend and self.touch(self.me, other)

    # Knock back

    def stands_firm(self, other):
        firm = {"immobile", "charge", "combat-reflexes"} if self.year <= 2019 else {"immobile"}
        is_larger = SIZES.index(other["size"]) > SIZES.index(self.me["size"])
        return len(other["at"]) > 1 or is_larger or firm & set(other["abilities"])

    def stops(self, here, ahead):
        """`figure`, `crash` or None."""

        def walled(a, b):
            return self.edge(a, b) and (self.edge(a, b) != "doors" or self.year == 2023)

        def shut(f):
            is_high = self.level[f] > max(self.level[here], self.level[ahead])
            return (
                walled(here, f) or walled(f, ahead) or self.terrain.get(f) == "blocking" or is_high
            )

        if ahead not in self.level:
            return "crash"
        if self.holder(ahead):
            return "figure"
        is_parted = (
            all(map(shut, flanks(here, ahead))) if flanks(here, ahead) else walled(here, ahead)
        )
        is_solid = self.terrain.get(ahead) == "blocking" or self.level[ahead] > self.level[here]
        return "crash" if is_parted or is_solid else None

    def knock(self, other, distance):
        """Where it ends, and the damage that it takes."""
        if self.stands_firm(other):
            return other["at"], 0
        crash, fall = {2021: (0, 0), 2023: (1, 1)}.get(self.year, (1, 2))
        (here,) = other["at"]
        origin = min(self.me["at"], key=lambda s: abs(s[0] - here[0]) + abs(s[1] - here[1]))
        dx, dy = sign(here[0] - origin[0]), sign(here[1] - origin[1])
        for step in range(1, distance + 1):
            ahead = (here[0] + dx, here[1] + dy)
            if stop := self.stops(here, ahead):
                return {here}, crash if stop == "crash" else 0
            if self.level[ahead] < self.level[here]:
                beyond = self.stops(ahead, (ahead[0] + dx, ahead[1] + dy))
                if not beyond or (self.year == 2023 and step == distance):
                    return {ahead}, fall
                return {ahead}, crash if beyond == "crash" else 0
            here = ahead
        return {here}, 0

    # Destroying

    def can_break(self, square):
        is_object = self.markers.get(square) in ("object", "heavy_object")
        return is_object or self.terrain.get(square) == "blocking"

    def destroy(self, things):
        """The squares that get debris. This changes the position."""
        debris = set()
        for thing in things:
            if thing in self.edges:
                del self.edges[thing]
                debris |= thing
            elif self.terrain.get(thing) == "blocking":
                del self.terrain[thing]
                debris.add(thing)
            else:
                self.heavy.discard(thing)
        debris = {square for square in debris if self.terrain.get(square) != "blocking"}
        self.terrain |= dict.fromkeys(debris, "hindering")
        return debris

    def can_destroy(self, thing, kind):
        base, sees = self.me["at"], targeting(self.me)
        if kind == "close" and thing in self.edges:
            return bool(thing & base)
        if kind == "close":
            return self.year < 2023 if thing in base else self.touch(self.me, {"at": [thing]})
        if self.has("battle-fury"):
            return False
        if thing not in self.edges:
            return self.best(self.me, [thing], None, sees, self.range()) != BLOCKED
        wall, (a, b) = self.edges.pop(thing), thing
        is_seen = any(
            near in crossed(start, far)
            and max(apart(start, near), apart(start, far)) <= self.range()
            and self.line(self.me, start, far, None, sees) != BLOCKED
            for start, (near, far) in product(base, [(a, b), (b, a)])
        )
        self.edges[thing] = wall
        return is_seen
