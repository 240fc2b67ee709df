"""Lines, attacks and powers on seeded random boards, held against the plain rules."""

import pytest

import clixdraw
from tests.games.heroclix.plain_attacks import Fight, count
from tests.games.heroclix.plain_lines import BLOCKED, CLEAR, HINDERED, targeting
from tests.games.heroclix.plain_world import block, name, names
from tests.support import ask

ME = "Figure 0"
GRADES = ("clear", "hindered", "blocked")
seeds = pytest.mark.parametrize("seed", range(32))


def rulings(world, panels):
    panels = [{"figure": ME, **panel} for panel in panels]
    return clixdraw.rule({**world.board(), "panels": panels}) if panels else []


def named(figures):
    return {figure["name"] for figure in figures}


def spelt(thing):
    return "|".join(names(sorted(thing))) if isinstance(thing, frozenset) else name(thing)


@seeds
def test_sight_lines_and_adjacency(seed):
    world = Fight(seed)
    me, sees = world.me, targeting(world.me, attacking=True)
    others = [square for square in world.squares if square not in me["at"]]
    facts = ask(world.board(), ask="sight", figure=ME).facts
    grades = {s: world.best(me, [s], world.holder(s), sees, world.range()) for s in others}
    assert set(facts["clear"]) == {name(s) for s in others if grades[s] == CLEAR}
    assert set(facts["hindered"]) == {name(s) for s in others if grades[s] == HINDERED}

    for square in world.rng.sample(others, 3):
        asked = {"ask": "line", "target": name(square)}
        line, bare = rulings(world, [asked, {**asked, "aim": "square"}])
        assert line.verdict == GRADES[world.sight(square)]
        assert bare.verdict == GRADES[world.best(me, [square], None, sees)]
    panels = [{"ask": "adjacent", "target": other["name"]} for other in world.others]
    for other, ruling in zip(world.others, rulings(world, panels), strict=True):
        assert (ruling.verdict == "yes") == world.touch(me, other)


@seeds
def test_attacks_and_explosions(seed):
    world = Fight(seed)
    asks = [{"ask": "attack", "kind": "close"}, {"ask": "attack", "kind": "range"}]
    asks.append({"ask": "energy-explosion"})
    found = iter(rulings(world, [{**a, "target": foe["name"]} for foe in world.foes for a in asks]))
    for foe in world.foes:
        close, shot, explosion = next(found), next(found), next(found)
        assert (close.verdict == "legal") == world.can_strike(foe)
        assert (shot.facts["defense_bonus"] if shot.verdict == "legal" else None) == world.shot(foe)
        assert explosion.verdict == shot.verdict
        assert set(explosion.facts["splashed"]) == named(world.splashed(foe))


@seeds
def test_pulse_wave_poison_and_quake(seed):
    world = Fight(seed)
    if world.has("target:destroy-blocking"):
        world.me["abilities"].remove("target:destroy-blocking")
    wave, poison, quake = rulings(world, [{"ask": a} for a in ("pulse-wave", "poison", "quake")])
    is_legal, radius, hit = world.pulse_wave()
    assert (wave.verdict == "legal", wave.facts["range"]) == (is_legal, radius)
    assert set(wave.facts["hit"]) == named(hit)
    assert set(wave.facts["silenced"]) == named(
        other for other in world.others if count(world.me, other) <= radius
    )
    assert set(poison.facts["hit"]) == named(f for f in world.foes if world.touch(world.me, f))

    gone, ends = world.quake()
    assert (quake.verdict == "legal") == bool(ends or gone)
    assert set(quake.facts["destroyed"]) == set(map(spelt, gone))
    knocked = {who: set(squares) for who, squares in quake.facts["knocked"].items()}
    assert knocked == {who: set(names(end)) for who, end in ends.items()}


@seeds
def test_knock_back_and_force_blast(seed):
    world = Fight(seed)
    die = world.rng.randint(1, 4)
    panels = [
        {"ask": question, "target": foe["name"], "squares": die}
        for foe in world.foes
        for question in ("knockback", "force-blast")
    ]
    found = iter(rulings(world, panels))
    for foe in world.foes:
        knock, blast = next(found), next(found)
        end, damage = world.knock(foe, die)
        assert (set(knock.facts["to"]), knock.facts["damage"]) == (set(names(end)), damage)
        if world.year <= 2019:
            is_legal = world.touch(world.me, foe)
        else:
            is_legal = world.can_affect("outwit", foe)
            end, damage = world.knock(foe, 3)
        assert (blast.verdict == "legal") == is_legal
        if is_legal:
            assert (set(blast.facts["to"]), blast.facts["damage"]) == (set(names(end)), damage)


@seeds
def test_destroying(seed):
    world = Fight(seed)
    things = [*filter(world.can_break, world.squares), *sorted(world.edges, key=sorted)]
    asked = [(thing, kind) for thing in things for kind in ("close", "range")]
    panels = [{"ask": "destroy", "target": spelt(thing), "kind": kind} for thing, kind in asked]
    for (thing, kind), ruling in zip(asked, rulings(world, panels), strict=True):
        assert (ruling.verdict == "legal") == world.can_destroy(thing, kind), (thing, kind)
        if ruling.verdict == "legal":
            assert set(ruling.facts["debris"]) == set(names(Fight(seed).destroy([thing])))


@seeds
def test_within_and_the_support_powers(seed):
    world = Fight(seed)
    powers = ["outwit", "perplex", "probability-control", "support", "defend", "mastermind"]
    panels = [{"ask": "within"}, {"ask": "within", "line": True}, *({"ask": p} for p in powers)]
    counted, seen, *found = rulings(world, panels)
    me, within, sees = world.me, world.range(), targeting(world.me)
    near = [other for other in world.others if count(me, other) <= within]
    assert set(counted.facts["figures"]) == named(near)
    assert set(seen.facts["figures"]) == named(
        other for other in near if world.grade(other, within, sees) != BLOCKED
    )
    assert set(seen.facts["squares"]) == {
        name(square)
        for square in set(world.squares) - me["at"]
        if world.best(me, [square], None, sees, within) != BLOCKED
    }
    for power, ruling in zip(powers, found, strict=True):
        assert set(ruling.facts["figures"]) == named(
            other for other in world.others if world.can_affect(power, other)
        )


@pytest.mark.parametrize("seed", range(8))
def test_the_sight_of_a_huge_base(seed):
    """A base of more than 18 squares takes a short cut, which must change nothing."""
    world = Fight(seed)
    base = world.me["at"] = block(0, 0, 4, 5)
    world.me["range"], world.figures = 9, [world.me]
    world.level |= dict.fromkeys(base, 1)
    world.edges = {edge: kind for edge, kind in world.edges.items() if not edge <= base}
    for layer in (world.terrain, world.printed, world.markers):
        for square in base:
            layer.pop(square, None)
    world.heavy -= base
    facts = ask(world.board(), ask="sight", figure=ME).facts
    for grade in (CLEAR, HINDERED):
        seen = {s for s in set(world.squares) - base if world.sight(s) == grade}
        assert set(facts[GRADES[grade]]) == set(names(seen))
