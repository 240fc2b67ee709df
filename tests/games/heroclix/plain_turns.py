"""Every turn in which "me" attacks, found by playing one legal action after another."""

from itertools import product

from clixdraw.games.heroclix.game import GAME
from clixdraw.games.heroclix.questions.turns.telling import ActionKeys
from clixdraw.games.turn import Action, TurnFinding
from clixdraw.parsing.model import Scope
from clixdraw.parsing.notation import GridNotation

REFEREE = GAME.asks["turn"].keys.referee


def then(turn, ask, modifiers=None, **keys):
    """The turn with one more action, or None if that is illegal."""
    position = turn.position
    names = {figure.name: figure.name for figure in position.figures}
    scope = Scope(notation=GridNotation(position.map.surface), figures=names)
    question = GAME.asks[ask].keys.model_validate(keys, context=scope)
    own = ActionKeys.model_validate({"modifiers": modifiers or {}}, context=scope)
    if any(question.faults(position)):
        return None
    longer = turn.then(Action(ask, question, own))
    return None if longer.failed else longer


def things_to_lift(position):
    return [{}, *({"pick_up": str(min(piece.squares))} for piece in position.map.pieces)]


def ends(position, me):
    width, height = me.sides
    for square, (across, down) in product(position.map.surface.cells, {me.sides, (height, width)}):
        if square.shifted(across - 1, down - 1) in position.map.surface:
            yield square, f"{square}:{square.shifted(across - 1, down - 1)}"


def ways_to_go(position, me):
    """Each as its keys, with the farthest that it could take the figure."""
    if me.has("sidestep"):
        yield {"ask": "sidestep"}, 2
    for power in me.own_powers:
        if power.attack is None:
            fixed = power.place or power.move
            yield {"ask": "use", "power": power.name}, fixed if isinstance(fixed, int) else 9
    if any(power.free and power.attack for power in me.own_powers):
        yield {"ask": "move"}, 9


def preparations(turn, helpers):
    position = turn.position
    me = position.figure("me")
    for keys, farthest in ways_to_go(position, me):
        for corner, to in ends(position, me):
            near = me.squares.nearest(corner)
            if max(abs(corner[0] - near[0]), abs(corner[1] - near[1])) <= farthest + 1:
                for lifting in things_to_lift(position):
                    yield then(turn, **keys, figure="me", to=to, **lifting)
    yield from help_from_friends(turn, helpers)


def help_from_friends(turn, helpers):
    position = turn.position
    me = position.figure("me")
    for friend in map(position.figure, ["me", *helpers]):
        for value in ("speed", "range") if friend.has("perplex") else ():
            yield then(turn, "perplex", {"me": {value: 1}}, figure=friend.name, target="me")
        if friend.name != "me" and friend.has("telekinesis"):
            for _, to in ends(position, me):
                yield then(turn, "telekinesis", figure=friend.name, target="me", to=to)


def attacks(position, target):
    me, aimed = position.figure("me"), {"target": target}
    markers = [{"marker": str(min(piece.squares))} for piece in position.map.pieces]
    throws = [{}, *(markers if me.has("telekinesis") else [])]
    yield from ({"ask": "attack", **aimed, "kind": kind} for kind in ("close", "range"))
    yield from ({"ask": "throw", **aimed, **thrown} for thrown in throws)
    yield from ({"ask": power} for power in ("quake", "pulse-wave") if me.has(power))
    if me.has("mind-control"):
        yield {"ask": "mind-control", **aimed}
    endings = [{}, *({"then": it} for it in ("quake", "pulse-wave", "mind-control") if me.has(it))]
    endings += ({"then": "throw", **thrown} for thrown in throws)
    for lifting in things_to_lift(position):
        for power, ending in product(("charge", "running-shot"), endings):
            if me.has(power):
                yield {"ask": power, **aimed, **ending, **lifting}
        if me.has("hypersonic"):
            yield {"ask": "hypersonic", **aimed, **lifting}
        for power in me.powers:
            if power.attacks:
                yield {"ask": "use", "power": power.name, **aimed, **lifting}


def turn_that_attacks(position, target, helpers=()):
    """One such turn, as the keys of its actions. None if there is none."""
    turns = [TurnFinding(REFEREE, position, position.figure("me").team)]
    seen, tried = set(), set()
    for turn in turns:
        me, map = turn.position.figure("me"), turn.position.map
        state = (me.at, me.holding, me.modifiers, me.tokens, map.pieces, *map.printed, *map.edges)
        used = frozenset((it.action.figure, it.action.title) for it in turn.played)
        if (state, used) in seen:
            continue
        seen.add((state, used))
        for keys in attacks(turn.position, target) if state not in tried else ():
            whole = then(turn, **keys, figure="me")
            if whole and target in whole.played[-1].ruling.facts.get("hit", [target]):
                return [it.ruling.text for it in whole.played]
        tried.add(state)
        turns += filter(None, preparations(turn, helpers))
    return None
