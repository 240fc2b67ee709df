"""For each game, a position, and the taps that bring each of its questions to its verdicts.

A row starts with no question. It taps the figure in its first place, if it has one, and then the
question's button. After that, `tap("B2")` taps the board and `press("Close")` a button, and a bare
word is the verdict that must then be on show. None is an answer that has no verdict.
"""


def tap(*places):
    return lambda editor: editor.tap(*places)


def drag(*places):
    return lambda editor: editor.settle().drag(*places)


def press(*names):
    return lambda editor: editor.press(*names)


def pick(menu, value):
    return lambda editor: editor.choose(menu, value)


def ask(label):
    return lambda editor: editor.ask(label)


def figure(name, at, team="blue", **keys):
    return {"name": name, "at": at, "team": team, **keys}


YES, NO = "legal", "illegal"

HERO, PAL, FAR, BRAWLER, SPENT, LIFTER = "B2", "B3", "J8", "G6", "D8", "H2"
RIVAL, THUG, GRUNT, VILLAIN = "E2", "J1", "G7", "A6"
ARMED = {"speed": 6, "range": 6, "damage": 3}
HEROCLIX = {
    "rules": "2023",
    "map": {
        "size": "10x8",
        "blocking": "D4",
        "hindering": "H4",
        "markers": {"object": "C1"},
    },
    "figures": [
        figure("Hero", HERO, **ARMED, role="hero", powers=[{"name": "Dash", "move": 2}]),
        figure("Pal", PAL, speed=6, points=10),
        figure("Far", FAR, speed=6),
        figure("Brawler", BRAWLER, **ARMED),
        figure("Lifter", LIFTER, **ARMED, holding="object"),
        figure("Spent", SPENT, **ARMED, tokens=2),
        figure("Rival", RIVAL, "red", speed=6),
        figure("Thug", THUG, "red", speed=6),
        figure("Grunt", GRUNT, "red", speed=6),
        figure("Villain", VILLAIN, "red", speed=6, role="villain", hostage=True),
        {"name": "Ann", "at": "F5", "role": "bystander"},
    ],
}
_A_FRIEND = [HERO, tap(PAL), YES, tap(FAR), NO]
_AN_OPPONENT = [HERO, tap(RIVAL), YES, tap(THUG), NO]
_A_MOVE = [HERO, tap("C3"), YES, tap("J5"), NO]
_MARKERS = [HERO, tap("D1"), YES, tap("D1", "J5"), NO]
HEROCLIX_ROWS = {
    "move": [HERO, drag(HERO, "C3", "C5"), YES, tap("J5"), NO],
    "line": [HERO, tap(RIVAL), "clear", tap("F6"), "blocked", tap("H4"), "hindered"],
    "attack": _AN_OPPONENT,
    "reach": [HERO, None],
    "sight": [HERO, None],
    "adjacent": [HERO, tap(PAL), "yes", tap(RIVAL), "no"],
    "threat": [HERO, None, tap(RIVAL), "yes", tap("J7"), "no"],
    "turn": [HERO, tap("C3"), YES, tap(PAL, "J5"), NO],
    "barrier": _MARKERS,
    "charge": _AN_OPPONENT,
    "crowd": [
        None,
        None,
        press("Add a row"),
        pick("Row 1", "5"),
        pick("Row 5: red die", "3"),
        None,
    ],
    "defend": _A_FRIEND,
    "destroy": [HERO, tap("D4"), YES, tap("J5"), NO],
    "empower": _A_FRIEND,
    "energy-explosion": _AN_OPPONENT,
    "enhancement": _A_FRIEND,
    "flee": [None, None, press("Roll: more"), None],
    "force-blast": _AN_OPPONENT,
    "hallways": [HERO, None],
    "hypersonic": [HERO, tap(RIVAL), YES, tap("J5"), NO],
    "knockback": [HERO, tap(RIVAL), None],
    "leadership": _A_FRIEND,
    "leap-climb": _A_MOVE,
    "mastermind": _A_FRIEND,
    "mind-control": _AN_OPPONENT,
    "outwit": _AN_OPPONENT,
    "perplex": _A_FRIEND,
    "phasing": _A_MOVE,
    "place": [HERO, tap("C3"), YES, tap("D4"), NO],
    "poison": [BRAWLER, YES, tap(HERO), ask("Poison"), NO],
    "probability-control": _A_FRIEND,
    "pulse-wave": [HERO, YES, tap(SPENT), ask("Pulse wave"), NO],
    "quake": [BRAWLER, YES, tap(SPENT), ask("Quake"), NO],
    "release": [
        VILLAIN,
        pick("By", "roll"),
        press("Roll: more"),
        "no",
        pick("By", "knock-out"),
        "yes",
    ],
    "running-shot": [HERO, tap(RIVAL), YES, tap("J5"), NO],
    "sidestep": _A_MOVE,
    "smoke-cloud": _MARKERS,
    "support": _A_FRIEND,
    "telekinesis": [HERO, tap("C1", "D1"), YES, tap("J5"), NO],
    "throw": [LIFTER, tap(RIVAL), YES, tap(VILLAIN), NO],
    "use": _A_MOVE,
    "within": [HERO, tap(RIVAL), "yes", tap(THUG), "no"],
}

STARTS = {
    "rules": "2023",
    "map": {"size": "6x6", "starts": {"blue": "A1:F2", "red": "A5:F6"}},
    "figures": [figure("Hero", "B2"), figure("Rival", "B5", "red")],
}
STARTS_ROWS = {"setup": [None, "fits", drag("B2", "B3"), NO]}

CARD = {"height": 5, "speed": 4, "range": 4, "attack": 3, "defense": 3}
HEROSCAPE = {
    "game": "heroscape",
    "map": {"size": "8x6", "levels": {"12": "B4:D4"}},
    "figures": [
        figure("Hero", "B2", **CARD),
        figure("Pal", "A2", **CARD),
        figure("Rival", "E2", "red", **CARD),
        figure("Thug", "C6", "red", **CARD),
    ],
}
HEROSCAPE_ROWS = {
    "move": ["B2", drag("B2", "C2", "C1"), YES, tap("H5"), NO],
    "line": ["B2", tap("E2"), "clear", tap("C6"), "blocked"],
    "attack": ["B2", tap("E2"), YES, tap("C6"), NO],
    "reach": ["B2", None],
    "sight": ["B2", None],
    "adjacent": ["B2", tap("A2"), "yes", tap("E2"), "no"],
    "turn": ["B2", tap("C2", "E2"), YES, tap("C6"), NO],
    "place": ["B2", tap("C2"), YES, tap("E2"), NO],
    "within": ["B2", tap("E2"), "yes", tap("H6"), "no"],
}

WARCROW = {
    "game": "warcrow",
    "map": {"size": "8x6", "walls": "A4:H4|A5:H5"},
    "figures": [
        figure("Hero", "B2", speed=3),
        figure("Pal", "A2", speed=3),
        figure("Rival", "E2", "enemy"),
        figure("Thug", "C6", "enemy"),
    ],
}
WARCROW_ROWS = {
    "move": ["B2", tap("C3"), YES, tap("H4"), NO],
    "line": ["B2", tap("E2"), "clear", tap("C6"), "blocked"],
    "reach": ["B2", None],
    "sight": ["B2", None],
    "adjacent": ["B2", tap("A2"), "yes", tap("E2"), "no"],
    "turn": ["B2", tap("C3"), YES, tap("A2", "H4"), NO],
    "activation": ["B2", tap("H4"), NO, tap("D2", "E2"), YES],
    "displace": ["B2", tap("C2"), YES, tap("H4"), NO],
}

DIAL = {"speed": 6, "range": 8, "attack": 8, "defense": 15, "damage": 2, "factions": "Orc Raiders"}
ORC, IMP, OGRE, SCOUT, SPY = (3, 3), (4.375, 3), (5.75, 3), (5, 9), (11, 11)
MAGE_KNIGHT = {
    "game": "mageknight",
    "map": {
        "size": "12x12",
        "blocking": [{"rect": [8, 6, 10, 8]}],
        "hindering": [{"rect": [7, 2, 9, 4]}],
    },
    "figures": [
        figure("Orc", ORC, **DIAL),
        figure("Imp", IMP, **DIAL),
        figure("Ogre", OGRE, **DIAL),
        figure("Scout", SCOUT, "red", **DIAL),
        figure("Spy", SPY, "red", **DIAL),
    ],
}
MAGE_KNIGHT_ROWS = {
    "move": [OGRE, drag(OGRE, (6, 6)), YES, tap((1, 11)), NO],
    "line": [OGRE, tap(SCOUT), "clear", tap(SPY), "blocked", tap((11, 3)), "hindered"],
    "attack": [OGRE, tap(SCOUT), YES, tap(SPY), NO],
    "reach": [OGRE, None],
    "adjacent": [OGRE, tap(IMP), "yes", tap(SCOUT), "no"],
    "turn": [OGRE, tap((6, 6)), YES, tap(ORC, (11, 1)), NO],
    "formation": [
        ORC,
        tap(IMP, OGRE, (3, 6), (4.6, 6.1), (6.2, 6)),
        YES,
        drag((5.8, 6), (6, 1)),
        NO,
    ],
}

GAMES = {
    "heroclix": [(HEROCLIX, HEROCLIX_ROWS), (STARTS, STARTS_ROWS)],
    "heroscape": [(HEROSCAPE, HEROSCAPE_ROWS)],
    "warcrow": [(WARCROW, WARCROW_ROWS)],
    "mageknight": [(MAGE_KNIGHT, MAGE_KNIGHT_ROWS)],
}
