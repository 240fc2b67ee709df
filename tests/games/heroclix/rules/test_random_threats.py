"""`threat` takes short cuts. Here an opponent is put on each square, and every action is asked."""

import random

import pytest

import clixdraw
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.game import GAME
from clixdraw.games.heroclix.questions.turns.threat.replay import played
from clixdraw.games.heroclix.rules.turns.threat.search import danger_of
from clixdraw.geometry.cells import Rect
from clixdraw.parsing.model import Scope
from clixdraw.parsing.notation import GridNotation

POWERS = ["sidestep", "charge", "running-shot", "hypersonic", "pulse-wave"]
KNACKS = ["flight", "leap-climb", "phasing", "plasticity", "target:adjacent", "move:hindering"]
DEFENSES = ["stealth", "swim", "plasticity"]


def random_map(rng, free, columns, rows):
    def some(most):
        return [str(free.pop()) for _ in range(rng.randint(0, most))]

    def edges(most):
        starts = rng.sample(list(Rect(0, 0, columns - 1, rows - 1)), rng.randint(0, most))
        return [f"{at}|{at.shifted(*rng.choice([(1, 0), (0, 1)]))}" for at in starts]

    keys = {"size": f"{columns}x{rows}", "blocking": some(5), "walls": edges(6), "stairs": edges(1)}
    open_ground = [str(square) for square in rng.sample(free, 9)]
    keys |= {"hindering": open_ground[:3], "water": open_ground[3:5]}
    if rng.random() < 0.4:
        keys["levels"] = {"2": open_ground[5:]}
    return keys


def random_board(seed):
    rng = random.Random(seed)
    columns, rows = rng.choice([(9, 3), (7, 4), (6, 5), (12, 2)])
    free = list(Rect(0, 0, columns, rows))
    rng.shuffle(free)
    is_big = rng.random() < 0.15
    base = Rect(0, 0, 2, 1) if is_big else Rect(*free[0])
    free = [square for square in free if square not in base]
    me = {
        "at": str(base),
        "speed": rng.randint(1, 6),
        "range": rng.randint(0, 4),
        "size": rng.choice(["standard"] * 6 + ["tiny", "giant"]),
        "abilities": rng.sample(POWERS, rng.randint(1, 3)) + rng.sample(KNACKS, rng.randint(0, 1)),
    }
    figures = {"me": me, "pal": {"at": str(free.pop()), "range": rng.choice([0, 7])}}
    for name in ("foe", "rival")[: rng.randint(1, 2)]:
        defenses = rng.sample(DEFENSES, rng.randint(0, 2))
        figures[name] = {"team": "red", "at": str(free.pop()), "abilities": defenses}
    question = {"ask": "threat", "figure": "me"}
    if rng.random() < 0.35:
        question["help"] = "pal"
    if rng.random() < 0.3:
        question["for"] = "foe"
    map = random_map(rng, free, columns, rows)
    map["walls"] = [wall for wall in map["walls"] if not (is_big and wall == "A1|B1")]
    rules = rng.choice([2017, 2019, 2021, 2023, 2023])
    return {"rules": rules, "map": map, "figures": figures, "panels": [question]}


def ask(position, name, **keys):
    names = {figure.name: figure.name for figure in position.figures}
    scope = Scope(notation=GridNotation(position.map.surface), figures=names)
    kind = GAME.asks[name]
    return kind.word(kind.rule(kind.keys.model_validate(keys, context=scope), position))


def moved(position, squares):
    cells = GridNotation(position.map.surface).places(squares)
    return position.with_figures(position.figure("me").but(at=Rect.around(cells)))


def sidesteps(position):
    if position.figure("me").has("sidestep"):
        facts = ask(position, "sidestep", figure="me").facts
        yield from ((moved(position, end), facts["break_away"]) for end in facts["ends"])


def lifts(position, helper):
    if helper:
        squares = ask(position, "telekinesis", figure=helper, target="me").facts["squares"]
        yield from (moved(position, square) for square in squares)


def approaches(position, helper):
    """Each position from which the costed action may be taken, and whether it took a roll."""
    yield position, False
    for stepped, rolls in sidesteps(position):
        yield stepped, rolls
        yield from ((lifted, rolls) for lifted in lifts(stepped, helper))
    for lifted in lifts(position, helper):
        yield lifted, False
        yield from sidesteps(lifted)


def attacks(position, target):
    """For each legal attack on the target, whether it takes a roll."""
    me, aimed = position.figure("me"), {"figure": "me", "target": target}
    questions = [("attack", {**aimed, "kind": kind}) for kind in ("close", "range")]
    questions += [(power, aimed) for power in POWERS[1:4] if me.has(power)]
    if me.has("pulse-wave"):
        questions.append(("pulse-wave", {"figure": "me"}))
        if me.has("running-shot"):
            questions.append(("running-shot", {**aimed, "then": "pulse-wave"}))
    for name, keys in questions:
        ruling = ask(position, name, **keys)
        if ruling.verdict == "legal" and target in ruling.facts["hit"]:
            yield bool(ruling.facts.get("break_away"))


def danger(position, helper, target):
    """`sure`, `roll` or `safe`."""
    found, seen = "safe", set()
    for start, has_rolled in approaches(position, helper):
        if (key := (start.figure("me").at, has_rolled)) in seen:
            continue
        seen.add(key)
        for rolls in attacks(start, target):
            if not (rolls or has_rolled):
                return "sure"
            found = "roll"
    return found


@pytest.mark.parametrize("seed", range(24))
def test_a_threat_is_what_asking_each_square_gives(seed):
    board = random_board(seed)
    question, panel = board["panels"][0], clixdraw.load(board).panels[0]
    position, facts, helper = panel.position, panel.ruling.facts, question.get("help")
    opponents = [figure for figure in position.placed if figure.team == "red"]
    exposed = [it.name for it in opponents if danger(position, helper, it.name) != "safe"]
    assert facts["figures"] == exposed

    foe = position.figure("foe")
    tried = foe if "for" in question else foe.but(name="anyone", abilities=())
    others = position.without(tried.name)
    found = {"sure": [], "roll": [], "safe": []}
    for square in position.map.surface.cells:
        if square not in others.occupants and square not in position.map.blocking:
            there = others.with_figures(tried.but(at=Rect(*square)))
            found[danger(there, helper, tried.name)].append(str(square))
    assert (facts["safe"], facts["needs_roll"]) == (found["safe"], found["roll"])
    assert set(facts["squares"]) == {*found["sure"], *found["roll"]}


@pytest.mark.parametrize("seed", range(100, 140))
def test_the_way_to_an_opponent_is_a_legal_turn_that_hits_it(seed):
    board = random_board(seed)
    board["panels"][0]["target"] = "foe"
    panel = clixdraw.load(board).panels[0]
    finding = panel.finding
    assert (panel.ruling.verdict == "yes") == ("foe" in panel.ruling.facts["figures"])
    if finding.plan:
        turn = played(finding, finding.plan, finding.target)
        assert turn.failed is None
        assert "foe" in turn.played[-1].ruling.facts["hit"]


@pytest.mark.parametrize("seed", range(200, 240))
def test_a_doubt_is_noted_just_where_its_other_reading_changes_the_map(seed):
    board = random_board(seed) | {"rules": [2019, 2021][seed % 2]}
    panel = clixdraw.load(board).panels[0]

    def dangers(finding):
        return [danger_of(plans) for plans in (finding.squares | finding.opponents).values()]

    for doubt in (Doubt.HINDERED_CORNER, Doubt.FLANKING_FIGURE, Doubt.LEFT_BEHIND, Doubt.WATER):
        if doubt is Doubt.HINDERED_CORNER or panel.position.edition.doubts(doubt):
            other = panel.question.rule(panel.position.with_other_reading(doubt))
            assert (doubt in panel.finding.doubts) == (dangers(other) != dangers(panel.finding))
