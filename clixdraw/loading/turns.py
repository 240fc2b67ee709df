"""The actions of a turn. Each is checked against the position that those before it leave."""

from collections.abc import Iterator, Sequence
from typing import Any

from clixdraw import limits
from clixdraw.games.base import AnyPosition, Figure, KeyFault
from clixdraw.games.turn import Action, Referee, Turn, TurnFinding, WithActions
from clixdraw.loading.keys import is_whole
from clixdraw.loading.positions import report_key_fault
from clixdraw.parsing.document import Node
from clixdraw.parsing.model import Scope, read_as
from clixdraw.record import Record
from clixdraw.wording import nearest

_EXAMPLE = '{"ask": "move", "figure": "Hulk", "to": "D4"}'


def read_actions(
    question: WithActions, node: Node, ask_names: Any, scope: Scope, position: AnyPosition | None
) -> WithActions:
    """The question with the actions in its node. With no position, only their form is checked."""
    reader = _ActionReader(question, ask_names, scope)
    actions = reader.actions(node["actions"])
    question = question.with_actions([action for action in actions if action])
    if position is None:
        return question
    return question.with_actions(question.actions, _check(question, actions, node, position))


class _ActionReader(Record):
    question: WithActions
    ask_names: Any
    scope: Scope

    def actions(self, node: Node) -> list[Action | None]:
        """None stands for one that is at fault."""
        entries = node.items()
        if not entries and isinstance(self.question, Turn):
            node.fault(f"a turn needs at least one action, such as {_EXAMPLE}. Add one")
        if len(entries) > limits.TURN_ACTIONS:
            node.fault(f"{len(entries)} actions are too many; the limit is {limits.TURN_ACTIONS}")
            return []
        return [self._action(entry) if entry.is_object(_EXAMPLE) else None for entry in entries]

    def _action(self, node: Node) -> Action | None:
        report, referee = node.document.report, self.question.referee
        faults_before = report.count
        if not node["ask"].given:
            node.fault(f'this action has no "ask". Add one, as in {_EXAMPLE}')
        ask = read_as(self.ask_names, node["ask"])
        if ask == "turn":
            node["ask"].fault("a turn cannot hold another. List its actions in this one")
        if ask in (None, "turn"):
            return None
        own, model = referee.action_keys, referee.game.asks[ask].keys
        asked = node.without(*own.key_names())
        known = [*own.key_names(), *model.key_names(), *model.synonyms]
        asked = asked.without(
            *(key for key in asked.value if nearest(key, known) in own.key_names())
        )
        keys = own.read(node.without(*asked.value), self.scope)
        question = model.read(asked, self.scope)
        if keys is None or question is None or not is_whole(question, asked):
            return None
        if isinstance(question, WithActions):
            question = self._with_its_actions(question, asked)
        return Action(ask, question, keys) if report.count == faults_before else None

    def _with_its_actions(self, question: WithActions, node: Node) -> WithActions:
        if isinstance(self.question, Turn):
            return read_actions(question, node, self.ask_names, self.scope, None)
        if question.actions:
            node["actions"].fault("this action cannot hold others here. Take them out")
        return question


def _check(
    question: WithActions, actions: Sequence[Action | None], node: Node, position: AnyPosition
) -> TurnFinding | None:
    """Reports the faults of each action. Returns them as played, unless a fault prevents it."""
    report, so_far = node.document.report, question.opening(position)
    if so_far is None:
        return None
    referee, first = so_far.referee, None
    for action, entry in zip(actions, node["actions"].items(), strict=False):
        faults_before = report.count
        if action:
            faults = list(_position_faults(action, so_far)) if so_far else []
            if actors := referee.actors(action):
                first = first or position.figure(actors[0])
                faults[:0] = _team_faults(action, referee, first, position.figure(actors[0]))
            for fault in faults:
                report_key_fault(fault, entry[fault.key] if fault.key else entry)
        if so_far and action and report.count == faults_before:
            so_far = _with_one_more(so_far, action, entry)
        else:
            so_far = None
    return so_far


def _with_one_more(so_far: TurnFinding, action: Action, node: Node) -> TurnFinding | None:
    question = action.question
    try:
        if isinstance(question, WithActions) and question.actions and not so_far.failed:
            faults_before = node.document.report.count
            _check(question, question.actions, node, so_far.referee.before(action, so_far.position))
            if node.document.report.count > faults_before:
                return None
        return so_far.then(action)
    except limits.OverBudgetError:
        return None  # Ruling on the panel runs out here too, and reports it.


def _position_faults(action: Action, so_far: TurnFinding) -> Iterator[KeyFault]:
    # Past an illegal action there is no position to hold the keys against.
    if so_far.failed:
        return
    position = so_far.referee.before(action, so_far.position)
    if fallen := list(_fallen_faults(action, so_far)):
        yield from fallen
        return
    yield from action.question.faults(position)
    for name in action.keys.ko:
        if position.figure(name).at is None:
            yield KeyFault(f"{name} is not on the map, so it cannot be taken off", "ko")


def _team_faults(
    action: Action, referee: Referee[Any], first: Figure, own: Figure
) -> Iterator[KeyFault]:
    if referee.side(own) != referee.side(first):
        message = (
            f"{own.name} is on team {own.team}, but {first.name} has made this the turn of "
            f'team {first.team}. Ask it in a panel of its own, with "after": true'
        )
        yield KeyFault(message, "figure" if action.figure else "")


def _fallen_faults(action: Action, so_far: TurnFinding) -> Iterator[KeyFault]:
    named = {target.figure: "target" for target in action.targets}
    if action.ask != "place":
        named[action.figure] = "figure"
    for played in so_far.played:
        for name in played.fallen:
            if name in named and so_far.position.figure(name).at is None:
                message = f"{name} was taken off in action {played.number}. Name another figure"
                yield KeyFault(message, named[name])
