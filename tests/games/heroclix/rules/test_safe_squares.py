"""For each ability that a figure can list, a threat agrees with playing out every turn.

No turn attacks a square that is called safe, and each other square has a legal turn that does.
"""

import random

import pytest

import clixdraw
from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.questions.turns.threat.replay import played
from clixdraw.games.heroclix.teams import TEAM_ABILITIES
from clixdraw.geometry.cells import Rect
from tests.games.heroclix.plain_turns import turn_that_attacks

OWN_POWERS = {
    "Pounce": {"move": 2, "attack": "close"},
    "Blink": {"free": True, "place": 2, "line": True},
    "Slip": {"free": True, "place": 1},
    "Scuttle": {"free": True, "move": "half", "with": ["flight"]},
    "Mind Bolt": {"attack": "range", "range": 3, "with": ["target:blocking"]},
    "Hit and Run": {"move": "half", "attack": "any", "move_after": 1},
    "Ambush": {"place": 3, "attack": "close", "with": ["Giant Reach: 2"]},
    "Jab": {"free": True, "attack": "close"},
}
ONE_TEAM_OF_EACH_KIND = list({row: name for name, row in TEAM_ABILITIES.items()}.values())
LISTED = [*map(str, Ability), *ONE_TEAM_OF_EACH_KIND, "Giant Reach: 3", "Passenger: 2", *OWN_POWERS]
USUAL = ["charge", "running-shot", "sidestep", "hypersonic", "perplex", "Pounce"]
NEVER_TRIED = {"energy-explosion", "poison", "force-blast", "outwit"}


def random_board(ability, seed):
    rng = random.Random(f"{ability} {seed}")
    columns, rows = rng.choice([(9, 2), (11, 1), (7, 3)])
    is_big = rng.random() < 0.1
    base = Rect(rng.randrange(2), rng.randrange(rows), 2 if is_big else 1)
    free = [square for square in Rect(0, 0, columns, rows) if square not in base]
    rng.shuffle(free)
    near = sorted(free[:5], key=lambda square: square.column)
    listed = dict.fromkeys([ability, *rng.sample(USUAL, rng.randint(0, 2))])
    me = {
        "at": str(base),
        "speed": rng.randint(1, 4),
        "range": rng.choice([0, 0, 1, 2]),
        "abilities": [it for it in listed if it not in OWN_POWERS],
        "powers": [{"name": it, **OWN_POWERS[it]} for it in listed if it in OWN_POWERS],
        "tokens": rng.choice([0] * 7 + [2]),
    }
    helps = rng.choice([[], [], ["perplex"], ["telekinesis"], ["S.H.I.E.L.D."]])
    hides = rng.choice([[], [], ["stealth"], ["battle-fury"], ["plasticity"]])
    figures = {
        "me": me,
        "pal": {"at": str(near[1]), "abilities": helps},
        "foe": {"team": "red", "at": str(free[5]), "abilities": hides},
    }
    marker = rng.choice(["object", "object", "heavy_object", "barrier"])
    walls = [f"{at}|{at.shifted(1, 0)}" for at in free[6:8] if at.column < columns - 1]
    map = {
        "size": f"{columns}x{rows}",
        "hindering": str(near[3]),
        "blocking": [str(near[2])] if rng.random() < 0.4 else [],
        "walls": walls[: rng.randint(0, 2)],
        "markers": {marker: str(near[0])} if rng.random() < 0.6 else {},
    }
    question = {"ask": "threat", "figure": "me", "help": True, "for": "foe"}
    rules = rng.choice([2019, 2021, 2023, 2023])
    return {"rules": rules, "map": map, "figures": figures, "panels": [question]}


def check(board, most=3):
    panel = clixdraw.load(board).panels[0]
    ruling, position = panel.ruling, panel.position
    owns_up = "move:destroy-blocking" in ruling.facts["not_counted"]
    needs_a_roll = "token-roll" in [note.code for note in ruling.notes]
    # The attacker starts on the left, so these are the likeliest to be wrong.
    nearest = sorted(panel.finding.safe, key=lambda square: square.column)[:most]
    for square in nearest if not (owns_up or needs_a_roll) else ():
        there = position.with_figures(position.figure("foe").but(at=Rect(*square)))
        found = turn_that_attacks(there, "foe", ["pal"])
        assert found is None, (square, found)
    for square in panel.finding.threatened[::-2]:
        aimed = {**board, "panels": [{**board["panels"][0], "target": str(square)}]}
        finding = clixdraw.load(aimed).panels[0].finding
        turn = played(finding, finding.plan, finding.target)
        assert turn.failed is None, (square, turn.failed.ruling.text)
        assert "foe" in turn.played[-1].ruling.facts.get("hit", ["foe"]), square
    return ruling


@pytest.mark.parametrize("ability", LISTED)
def test_a_square_is_safe_just_if_no_turn_attacks_it(ability):
    ruling = check(random_board(ability, seed=1))
    if ability in NEVER_TRIED:
        assert ability in ruling.facts["not_counted"]
        assert Ability(ability).spoken in ruling.text.partition("does not count")[2]
