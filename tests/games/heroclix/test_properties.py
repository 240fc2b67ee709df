"""Seeded random boards, held against the plain rules and against symmetry."""

import pytest

import clixdraw
from tests.games.heroclix.plain_rules import World, block, name, names
from tests.support import ask

ME = "Figure 0"


def sets(ends):
    return {frozenset(end) for end in ends}


@pytest.mark.parametrize("seed", range(150))
def test_reach_agrees_with_the_plain_rules(seed):
    world = World(seed)
    reading = ("steps", "steps", "net", "none")[seed % 4]
    ends = world.ends(reading)
    facts = ask(world.board(), ask="reach", figure=ME, swing=reading).facts
    assert sets(facts["ends"]) == sets(map(names, ends))
    assert sets(facts["disputed"]) == sets(names(end) for end in ends if ends[end][0])


@pytest.mark.parametrize("seed", range(200, 240))
def test_just_the_ends_in_reach_are_legal_moves_and_their_paths_replay(seed):
    world = World(seed, 6, 5)
    board, base, ends = world.board(), world.me["at"], world.ends("steps")
    sides = len({x for x, _ in base}), len({y for _, y in base})
    places = {block(x, y, *turn) for x, y in world.squares for turn in (sides, sides[::-1])}
    places = sorted((p for p in places if p <= set(world.squares) and p != base), key=sorted)
    panels = [{"ask": "move", "figure": ME, "to": names(place)} for place in places]
    replays = []
    for place, panel, ruling in zip(
        places, panels, clixdraw.rule({**board, "panels": panels}), strict=True
    ):
        assert (ruling.verdict == "legal") == (place in ends)
        if place in ends:
            assert (ruling.facts["disputed"], ruling.facts["steps"]) == ends[place]
            replays.append({**panel, "path": ruling.facts["path"], "expect": "legal"})
        else:
            assert ruling.reasons and all(reason.at and reason.rule for reason in ruling.reasons)
    clixdraw.rule({**board, "panels": replays})


@pytest.mark.parametrize("seed", range(300, 400))
def test_sight_and_adjacency_agree_with_the_plain_rules(seed):
    world = World(seed)
    others = [square for square in world.squares if square not in world.me["at"]]
    facts = ask(world.board(), ask="sight", figure=ME).facts
    for grade, fact in enumerate(("clear", "hindered")):
        assert set(facts[fact]) == {name(s) for s in others if world.sight(s) == grade}
    for square in world.rng.sample([s for s in others if not world.holder(s)], 4):
        line, touch = (
            ask(world.board(), ask=q, figure=ME, target=name(square)) for q in ("line", "adjacent")
        )
        assert line.verdict == ("clear", "hindered", "blocked")[world.sight(square)]
        assert (touch.verdict == "yes") == any(world.adjacent(a, square) for a in world.me["at"])


@pytest.mark.parametrize("seed", range(400, 430))
@pytest.mark.parametrize("change", ["turn", "mirror"])
def test_turning_or_mirroring_a_board_does_the_same_to_the_answer(seed, change):
    world = World(seed)

    def move(square):
        x, y = square
        return (world.height - 1 - y, x) if change == "turn" else (world.width - 1 - x, y)

    moved = {name(square): name(move(square)) for square in world.squares}
    other = world.board(move, (world.height, world.width) if change == "turn" else None)
    for question, fact in (("reach", "squares"), ("hallways", "squares"), ("sight", "clear")):
        before, after = (
            ask(board, ask=question, figure=ME).facts for board in (world.board(), other)
        )
        assert {moved[square] for square in before[fact]} == set(after[fact])
        assert before.get("count") == after.get("count")


@pytest.mark.parametrize("seed", range(500, 530))
def test_hallways_are_the_squares_that_no_resting_place_covers(seed):
    world = World(seed)
    world.figures, base = [world.me], world.me["at"]
    sides = len({x for x, _ in base}), len({y for _, y in base})
    places = (block(x, y, *turn) for x, y in world.squares for turn in (sides, sides[::-1]))
    covered = {square for place in places if world.rests(place, world.me) for square in place}
    floor = {square for square in world.squares if world.terrain.get(square) != "blocking"}
    assert set(ask(world.board(), ask="hallways", figure=ME).facts["squares"]) == set(
        names(floor - covered)
    )
