"""A threat's plan as a `turn`, judged by the same questions as if an author had written it."""

from collections.abc import Iterator
from typing import Any

from clixdraw.games import turn
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import AttackForm, Power
from clixdraw.games.heroclix.questions.turns.telling import ActionKeys
from clixdraw.games.heroclix.questions.turns.turn import Turn
from clixdraw.games.heroclix.rules.bystanders.crowd import unused_names
from clixdraw.games.heroclix.rules.turns.threat.means import might_act
from clixdraw.games.heroclix.rules.turns.threat.placings import PERPLEX, TELEKINESIS
from clixdraw.games.heroclix.rules.turns.threat.plans import AttackOption, Plan
from clixdraw.games.heroclix.rules.turns.threat.search import ThreatFinding
from clixdraw.games.heroclix.rules.turns.threat.surroundings import Stage
from clixdraw.games.heroclix.rules.turns.tokens import MOST_TOKENS, may_take_a_token
from clixdraw.parsing.model import Scope
from clixdraw.parsing.notation import GridNotation
from clixdraw.wording import fold

_Keys = dict[str, Any]


def played(finding: ThreatFinding, plan: Plan, target: Figure) -> turn.TurnFinding:
    position, referee = _as_assumed(finding), Turn.referee
    if finding.is_target_imagined:
        if finding.stand_in is None:
            target = _named(position, target, plan.figure)
        position = position.with_figures(target)
    names = {fold(figure.name): figure.name for figure in position.figures}
    scope = Scope(notation=GridNotation(position.map.surface), figures=names)
    actions = []
    for ask, keys, stage in _actions(plan, target):
        own = ActionKeys.model_validate({"modifiers": keys.pop("modifiers", {})}, context=scope)
        question = referee.game.asks[ask].keys.model_validate(keys, context=scope)
        if stage and stage.smash:
            question = question.model_copy(update={"smash": stage.smash})
        actions.append(turn.Action(ask, question, own))
    return turn.play(referee, position, actions)


def _as_assumed(finding: ThreatFinding) -> Position:
    """Every roll to remove a token is taken to succeed."""
    position = finding.position
    for figure in (*finding.attackers, *finding.help.lifters):
        if not may_take_a_token(position, figure) and might_act(position, figure):
            position = position.with_figures(figure.but(tokens=MOST_TOKENS - 1))
    return position


def _named(position: Position, opponent: Figure, attacker: Figure) -> Figure:
    """A standard opponent, with a name and a team that a picture can show."""
    team = opponent.team
    if all(figure.team != team for figure in position.placed):
        team = "blue" if attacker.team == "red" else "red"
    taken = {fold(figure.name) for figure in position.figures}
    name = "Target" if "target" not in taken else next(unused_names(position, "Target"))
    return opponent.but(name=name, team=team)


def _actions(plan: Plan, target: Figure) -> Iterator[tuple[str, _Keys, Stage | None]]:
    attack, name, stages = plan.attack, plan.figure.name, list(plan.stages)
    lifting = stages.pop() if stages and stages[-1].marker else None
    move = stages.pop() if attack.weapon.power.goes_somewhere else None
    values = iter(["speed"] * attack.reached.on_speed + ["range"] * attack.weapon.on_range)
    for stage in stages:
        if stage.power is PERPLEX:
            keys = {"figure": stage.user, "target": name, "modifiers": {name: {next(values): 1}}}
            yield "perplex", keys, None
        elif stage.power is TELEKINESIS:
            yield "telekinesis", {"figure": stage.user, "target": name, "to": str(stage.end)}, None
        else:
            yield *_using(stage.power, {"figure": name, **_move_keys(stage)}), stage
    keys = {"figure": name, **(_move_keys(move) if move else {}), **_attack_keys(attack, target)}
    if lifting and lifting.marker:
        keys["marker"] = lifting.marker.name or str(min(lifting.marker.squares))
    yield *_using(attack.weapon.power, keys), move


def _using(power: Power, keys: _Keys) -> tuple[str, _Keys]:
    return ("use", {**keys, "power": power.name}) if power.is_own else (str(power.name), keys)


def _move_keys(stage: Stage) -> _Keys:
    """The path is left to be found, and so made as straight as can be, unless it matters."""
    keys: _Keys = {"to": str(stage.end)}
    if stage.pick_up:
        keys["pick_up"] = str(stage.pick_up)
    if stage.needs_its_path:
        keys["path"] = [str(square) for square in stage.path]
    return keys


def _attack_keys(attack: AttackOption, target: Figure) -> _Keys:
    power, form = attack.weapon.power, attack.weapon.form
    keys: _Keys = {"target": target.name} if power.moves or form.is_aimed else {}
    if power.moves and not form.is_plain:
        keys["then"] = form.value
    elif len(power.plain_attacks) > 1 or form is AttackForm.MIND_CONTROL:
        keys["kind"] = attack.weapon.kind.value
    return keys
