"""Seeded, valid boards for every question of every game. A new question needs a line here."""

import math
import random

import clixdraw
from clixdraw.games import GAMES, game

QUESTIONS = [(name, ask) for name in GAMES for ask in game(name).asks]
NAMES = [
    *("Ace", "Hawk", "Storm", "Sentinel", "Night Owl", "Doctor Ünïversal", "Ελένη", "Жуков"),
    *("Thug 1", "Thug 2", "Thug 3", "Orc", "Orc 2", "Mystic", "Magnet", "Quickstep", "Iceberg"),
    *("Wolf Mother", "Captain of the Guard", "Juggler", "Falcon", "Brute", "Viper", "Golem"),
]
ON_A_CLICK = ["energy-shield", "combat-reflexes", "empower", "enhancement", "willpower", "perplex"]
ON_A_CARD = [
    *("Immune", "Safeguard: Outwit", "Safeguard: Pulse Wave", "Giant Reach: 2", "Passenger: 2"),
    *("Colossal Stamina", "Batman Ally", "S.H.I.E.L.D.", "Police", "Masters of Evil"),
    *("Power Cosmic", "Street Fighter", "Hypertime", "Night Terror"),
]
OWN_POWERS = [
    {"name": "Pounce", "move": 3, "attack": "close"},
    {"name": "Blink", "free": True, "place": 4, "line": True},
    {"name": "Dash", "free": True, "move": "half"},
    {"name": "Mind Bolt", "attack": "range", "range": 4, "with": ["target:blocking"]},
    {"name": "Hit and Run", "move": "half", "attack": "any", "move_after": 2},
    {"name": "Ambush", "place": 3, "attack": "close", "move_after": 1},
]


def random_board(game, ask, seed, *, figures=None, map=None):
    """One panel that asks `ask`. `map` is the `map` of a board, in place of a random one."""
    rng = random.Random(f"{game} {ask} {seed}")
    scene = SCENES[game](rng, figures or rng.randint(4, 10), map)
    question = GENERATORS[game][ask](scene)
    return {
        "game": game,
        "map": scene.map,
        "figures": scene.figures,
        "panels": [{"ask": ask, **question}],
    }


def cell(column, row):
    return f"{chr(65 + column)}{row + 1}"


class Scene:
    """A random position. `me` is asked about, with a `foe` and a `friend` close by."""

    game = "heroclix"
    foes = "red"
    grounds = ("hindering", "blocking", "water")

    def __init__(self, rng, figures, map):
        self.rng, self.figures, self.places = rng, [], {}
        self.map = dict(map) if map else self.random_map(least=6 + figures // 2)
        self.columns, self.rows = (int(side) for side in self.map["size"].split("x"))
        self.free = self.open_places()
        self.home = rng.choice(self.free)
        for index, name in enumerate(rng.sample(NAMES, figures)):
            at = self.near() if 0 < index < 4 else rng.choice(self.free)
            if index == 0:
                self.home = at
            self.free.remove(at)
            self.places[name] = at
            team = self.foes if index % 2 else "blue"
            self.figures.append({"name": name, "team": team, "at": self.write(at), **self.values()})
        self.me, self.foe, self.friend = (figure["name"] for figure in self.figures[:3])

    def random_map(self, least):
        rng = self.rng
        columns, rows = rng.randint(least, 18), rng.randint(least, 20)
        corners = [(x, y) for x in range(0, columns - 1, 2) for y in range(0, rows - 1, 2)]
        map = {"size": f"{columns}x{rows}"}
        for ground, (x, y) in zip(self.grounds, rng.sample(corners, 9), strict=False):
            map[ground] = f"{cell(x, y)}:{cell(x + 1, y + rng.randint(0, 1))}"
        return map

    def open_places(self):
        board = clixdraw.load({"game": self.game, "map": self.map})
        blocked = getattr(board.panels[0].position.map, "blocking", ())
        every = [(x, y) for x in range(self.columns) for y in range(self.rows)]
        return [at for at in every if at not in blocked]

    def values(self):
        return {"speed": self.rng.randint(4, 9), "range": self.rng.randint(4, 8), "damage": 3}

    def write(self, at):
        return cell(*at)

    def near(self, most=30):
        """A free place, of the `most` that are nearest to `me`."""
        return self.rng.choice(sorted(self.free, key=lambda at: math.dist(at, self.home))[:most])

    def spot(self, most=40):
        return self.write(self.near(most))

    def change(self, name, **keys):
        next(figure for figure in self.figures if figure["name"] == name).update(keys)

    def bring(self, name):
        """Stand a figure next to `me`, or as near as there is room."""
        at = self.near(most=2)
        self.free.remove(at)
        self.change(name, at=self.write(at))
        return name

    def wander(self):
        """A path of a few steps, which may double back, or end where it began."""
        path = [self.home]
        for _ in range(self.rng.randint(1, 6)):
            x, y = path[-1]
            ways = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
            path.append(
                self.rng.choice(
                    [(x, y) for x, y in ways if 0 <= x < self.columns and 0 <= y < self.rows]
                )
            )
        return " ".join(map(self.write, path))


class HeroClix(Scene):
    def random_map(self, least):
        map = super().random_map(least)
        map["walls"] = "B2|C2 B3|C3"
        map["markers"] = {"smoke": "D4", "object": "E2"}
        return map

    def values(self):
        abilities = ["stealth", "flight", "super-strength", "target:hindering", "move:elevated"]
        values = {
            **super().values(),
            "abilities": self.rng.sample(abilities, self.rng.randint(0, 1)),
        }
        return self.from_a_card(values) if self.rng.random() < 0.4 else values

    def from_a_card(self, values):
        """The same values on one click of a dial, with some of what else a card may print."""
        rng = self.rng
        showing = {key: values.pop(key) for key in ("speed", "damage")}
        showing |= {"attack": 10, "defense": 17, "abilities": rng.sample(ON_A_CLICK, 1)}
        click = rng.randint(1, 2)
        values["abilities"] += rng.sample(ON_A_CARD, rng.randint(0, 2))
        values |= {"dial": [*[{"speed": 3}] * (click - 1), showing], "click": click}
        return {**values, "tokens": rng.choice([0, 0, 1, 2]), "points": 50}


class Heroscape(Scene):
    game = "heroscape"
    grounds = ("water", "sand", "road", "rock")

    def random_map(self, least):
        map = super().random_map(least)
        map["levels"] = {"2": map["sand"], str(self.rng.randint(3, 6)): map["rock"]}
        return map

    def values(self):
        card = {
            "height": (3, 9),
            "speed": (4, 7),
            "range": (1, 8),
            "attack": (2, 9),
            "defense": (1, 6),
        }
        return {key: self.rng.randint(*span) for key, span in card.items()}


class Warcrow(Scene):
    game = "warcrow"
    foes = "enemy"
    grounds = ("blocking",)

    def values(self):
        return {"speed": self.rng.randint(2, 5)}


class MageKnight(Scene):
    """Figures stand on a lattice an inch and a half apart, so that no bases overlap."""

    game = "mageknight"

    def random_map(self, least):
        x, y = self.rng.randint(2, 24), self.rng.randint(2, 24)
        return {"size": "36x36", "hindering": [{"rect": [x, y, x + 6, y + 4]}]}

    def open_places(self):
        return [(x * 1.5, y * 1.5) for x in range(1, 24) for y in range(1, 24)]

    def values(self):
        dial = {"speed": (4, 7), "range": (6, 10), "attack": (6, 10), "defense": (14, 18)}
        values = {key: self.rng.randint(*span) for key, span in dial.items()}
        return {
            **values,
            "damage": 2,
            "facing": self.rng.randrange(0, 360, 45),
            "factions": "Guild",
        }

    def write(self, at):
        return f"{at[0]},{at[1]}"


SCENES = {
    "heroclix": HeroClix,
    "heroscape": Heroscape,
    "warcrow": Warcrow,
    "mageknight": MageKnight,
}


def alone(scene):
    return {"figure": scene.me}


def at_foe(scene):
    return {"figure": scene.me, "target": scene.foe}


def at_foe_or_anyone(scene):
    return scene.rng.choice([alone, at_foe])(scene)


def at_friend_or_anyone(scene):
    return scene.rng.choice([alone(scene), {"figure": scene.me, "target": scene.friend}])


def in_a_brawl(scene):
    scene.bring(scene.foe)
    return alone(scene)


def at_next_foe(scene):
    return {"figure": scene.me, "target": scene.bring(scene.foe)}


def to_a_spot(scene):
    return {"figure": scene.me, "to": scene.spot()}


def move(scene):
    return scene.rng.choice([to_a_spot(scene), {"figure": scene.me, "path": scene.wander()}])


def move_or_reach(scene):
    return scene.rng.choice([alone, move])(scene)


def attack(scene):
    if scene.rng.random() < 0.4:
        return {**at_next_foe(scene), "kind": "close"}
    return {**at_foe(scene), "kind": "ranged" if scene.game == "mageknight" else "range"}


def hallways(scene):
    scene.map = {**scene.map, "walls": "A1:D1|A2:D2 A2:D2|A3:D3"}
    scene.change(scene.me, at=None, base="2x2")
    return alone(scene)


def setup(scene):
    last = cell(scene.columns - 2, scene.rows - 1)
    starts = {
        "blue": f"{cell(1, scene.rows - 2)}:{last}",
        "red": f"B1:{cell(scene.columns - 2, 1)}",
    }
    scene.map = (
        scene.map if "starts" in scene.map else {"size": scene.map["size"], "starts": starts}
    )
    for figure in scene.figures:
        del figure["at"]
        figure["base"] = scene.rng.choice(["1x1", "1x1", "1x1", "1x2", "2x2"])
    return {}


def markers(scene):
    return {"figure": scene.me, "at": " ".join(dict.fromkeys(scene.spot(8) for _ in range(3)))}


def telekinesis(scene):
    question = {"figure": scene.me, "target": scene.bring(scene.friend)}
    return scene.rng.choice([question, {**question, "to": scene.spot()}])


def with_hostage(scene):
    scene.change(scene.me, role="villain", hostage=True, abilities="super-strength")
    scene.change(scene.foe, role="hero")
    return scene


def flee(scene):
    for figure in scene.figures[2:]:
        figure.update(role="bystander")
        for key in figure.keys() - {"name", "at", "role"}:
            del figure[key]
    scene.map = {**scene.map, "exits": f"A1:{cell(scene.columns - 1, 0)}"}
    return {"roll": scene.rng.randint(1, 6)}


def turn(scene):
    first = {"ask": "move", "figure": scene.friend, "to": scene.spot(20)}
    then = "attack" if "attack" in GENERATORS[scene.game] else "line"
    return {"actions": [first, {"ask": then, **GENERATORS[scene.game][then](scene)}]}


def heroclix_turn(scene):
    """Any of its actions may be free, and it may have a total or be the first."""
    rng, actions = scene.rng, turn(scene)["actions"]
    if rng.random() < 0.5:
        ask = rng.choice(["use", "mind-control"])
        actions.insert(1, {"ask": ask, **GENERATORS["heroclix"][ask](scene)})
    actions = [{**action, "free": True} if rng.random() < 0.3 else action for action in actions]
    terms = [("action_total", rng.randint(1, 3)), ("first_turn", True)]
    return {"actions": actions, **dict(rng.sample(terms, rng.randint(0, 2)))}


def threat(scene):
    scene.change(scene.me, abilities=scene.rng.choice(["charge", "running-shot", "sidestep"]))
    scene.change(scene.me, powers=scene.rng.sample(OWN_POWERS, scene.rng.randint(0, 1)))
    at_a_square = {**alone(scene), "target": scene.spot()}
    return scene.rng.choice([alone(scene), at_foe(scene), at_a_square, {"team": "blue"}])


def use(scene):
    power = scene.rng.choice(OWN_POWERS)
    scene.change(scene.me, powers=[power])
    ways = [at_foe] if "attack" in power else [alone, to_a_spot]
    return {**scene.rng.choice(ways)(scene), "power": power["name"]}


def mind_control(scene):
    actions = [
        {"ask": "move", "figure": scene.foe, "to": scene.spot()},
        {"ask": "attack", "figure": scene.foe, "target": scene.friend, "kind": "range"},
    ]
    orders = {"actions": scene.rng.sample(actions, scene.rng.randint(1, 2))}
    return scene.rng.choice([alone(scene), at_foe(scene), {**at_foe(scene), **orders}])


def a_blocking_square(scene):
    return {"figure": scene.me, "target": scene.map["blocking"].replace(":", " ").split()[0]}


def speed_attack(*endings):
    """A move that ends in a plain attack, or in one of these."""

    def question(scene):
        then = scene.rng.choice([None, *endings])
        if then == "throw":
            scene.change(scene.me, holding="object")
        aimed = a_blocking_square(scene) if then == "destroy" else at_foe(scene)
        return {**aimed, "then": then} if then else aimed

    return question


def maybe_from_elsewhere(generator):
    def question(scene):
        keys = generator(scene)
        borrowed = [{}, {}, {"as_if_at": scene.friend}, {"as_if_at": scene.spot()}]
        return {**keys, **scene.rng.choice(borrowed)}

    return question


def heroclix_place(scene):
    near = {"within": scene.rng.randint(1, 5), "of": scene.friend}
    terms = scene.rng.choice(
        [
            {"adjacent_to": scene.friend},
            {**near, "line": True},
            {**near, "away_from": scene.rng.choice(["opponents", scene.foe])},
            {"replaces": scene.friend},
        ]
    )
    if scene.rng.random() < 0.4:
        scene.change(scene.me, at=None, base=scene.rng.choice(["1x1", "2x2"]))
        return {**alone(scene), **terms}
    return {**to_a_spot(scene), **scene.rng.choice([{}, terms])}


def sight_or_levels(scene):
    return scene.rng.choice([{}, {"line": True}, {"levels": scene.rng.randint(0, 3)}])


def heroscape_place(scene):
    near = {"within": scene.rng.randint(1, 5), "of": scene.friend, **sight_or_levels(scene)}
    terms = scene.rng.choice([near, {"adjacent_to": scene.friend}])
    return {**scene.rng.choice([alone, to_a_spot])(scene), **terms}


def activation(scene):
    steps = [{"move": scene.spot(9)}, "run", {"attack": scene.foe}, {"move": scene.spot(20)}]
    return {"figure": scene.me, "steps": steps}


def formation(scene):
    members = [figure["name"] for figure in scene.figures[::2]][:3]
    kind = scene.rng.choice(["movement", "ranged", "close"])
    target = {} if kind == "movement" else {"target": scene.foe}
    return {"kind": kind, "members": members, **target}


_EVERY_GAME = {"move": move, "reach": alone, "adjacent": at_foe, "line": at_foe, "turn": turn}
GENERATORS = {
    "heroclix": {
        **_EVERY_GAME,
        **dict.fromkeys(("sidestep", "phasing", "leap-climb"), move_or_reach),
        **dict.fromkeys(("hypersonic", "energy-explosion"), at_foe),
        "charge": speed_attack("destroy", "mind-control"),
        "running-shot": speed_attack("destroy", "throw", "mind-control"),
        **dict.fromkeys(("pulse-wave", "quake", "poison"), in_a_brawl),
        **dict.fromkeys(("barrier", "smoke-cloud"), markers),
        **dict.fromkeys(
            ("within", "outwit", "perplex", "probability-control"),
            maybe_from_elsewhere(at_foe_or_anyone),
        ),
        **dict.fromkeys(("support", "defend", "empower", "enhancement"), at_friend_or_anyone),
        **dict.fromkeys(("leadership", "mastermind"), at_friend_or_anyone),
        "line": maybe_from_elsewhere(at_foe),
        "sight": maybe_from_elsewhere(alone),
        "attack": maybe_from_elsewhere(attack),
        "turn": heroclix_turn,
        "use": use,
        "mind-control": mind_control,
        "knockback": lambda scene: {**at_foe(scene), "squares": scene.rng.randint(1, 4)},
        "force-blast": lambda scene: {**at_next_foe(scene), "squares": scene.rng.randint(1, 6)},
        "destroy": a_blocking_square,
        "telekinesis": telekinesis,
        "place": heroclix_place,
        "hallways": hallways,
        "setup": setup,
        "threat": threat,
        "crowd": lambda scene: {"seed": scene.rng.randint(1, 99)},
        "flee": flee,
        "throw": lambda scene: at_foe(with_hostage(scene)),
        "release": lambda scene: {**alone(with_hostage(scene)), "by": "damage"},
    },
    "heroscape": {
        **_EVERY_GAME,
        "attack": at_foe,
        "sight": alone,
        "within": lambda scene: {**at_foe_or_anyone(scene), **sight_or_levels(scene)},
        "place": heroscape_place,
    },
    "warcrow": {
        **_EVERY_GAME,
        "activation": activation,
        "displace": lambda scene: scene.rng.choice(
            [alone(scene), {**alone(scene), "to": scene.spot(8)}]
        ),
        "sight": alone,
    },
    "mageknight": {**_EVERY_GAME, "move": to_a_spot, "attack": attack, "formation": formation},
}
