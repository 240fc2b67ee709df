"""`mind-control`: may this figure take over that one, and may it then make it do this?"""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from pydantic import Field

from clixdraw.diagram import Item, Stroke
from clixdraw.games import turn
from clixdraw.games.answering import refused
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.attacks.attack import (
    illustrate_aimed_attack,
    word_aimed_attack,
)
from clixdraw.games.heroclix.questions.attacks.blasts import names_of, ticked
from clixdraw.games.heroclix.questions.common.keys import (
    Kind,
    Targets,
    target_faults,
    vacancy_faults,
)
from clixdraw.games.heroclix.questions.common.phrases import guard_tag
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.lines.picture import range_outline, tag
from clixdraw.games.heroclix.questions.turns.telling import BaseReferee, is_taken
from clixdraw.games.heroclix.rules.attacks.attack import AimedAttack
from clixdraw.games.heroclix.rules.attacks.guards import Guard
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.powers.mind_control import (
    CONTROLLED_MOVE,
    InReach,
    in_reach,
    mind_control,
)
from clixdraw.games.question import LEGALITY, AboutFigure, Ask, Fact, Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.pictures import rings
from clixdraw.games.turn import Action, Played
from clixdraw.games.turn.playing import TurnFinding
from clixdraw.games.turn.words import told
from clixdraw.geometry.cells import names
from clixdraw.parsing.fields import Later
from clixdraw.record import Record, replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import listed

_ALLOWED = ("move", "attack")


class Referee(BaseReferee):
    """A controlled figure changes sides, and may move once and attack once (HK-MIND-2)."""

    def __init__(self, team: str = "", targets: Sequence[Figure] = ()) -> None:
        super().__init__("heroclix")
        self.team, self.targets = team, {target.name: target for target in targets}

    def actors(self, action: Action) -> Sequence[str]:
        return (action.figure,) if action.figure and is_taken(action) else ()

    def side(self, figure: Figure) -> str:
        return self.team

    def as_played(self, action: Action) -> Action:
        if action.ask not in ("move", "reach") or action.figure not in self.targets:
            return action
        return replace(
            action, question=action.question.model_copy(update={"used": CONTROLLED_MOVE})
        )

    def before(self, action: Action, position: Position) -> Position:
        if action.figure in self.targets:
            position = position.with_figures(position.figure(action.figure).but(team=self.team))
        return super().before(action, position)

    def after(self, earlier: Sequence[Played], now: Played, position: Position) -> Position:
        returned = (position.figure(it.name).but(team=it.team) for it in self.targets.values())
        return super().after(earlier, now, position.with_figures(*returned))

    def forbids(self, earlier: Sequence[Played], now: Played) -> Iterator[Remark]:
        action, name = now.action, now.action.figure
        if not is_taken(action) and not now.moved:
            return
        if name not in self.targets:
            text = f"Under Mind Control only {listed(self.targets, most=3)} may act."
            yield Remark(Reason.ABILITY, "HK-MIND-2", text)
        elif action.ask not in _ALLOWED:
            text = f"{name} may only move and make a plain attack, so it cannot use {action.title}."
            yield Remark(Reason.ABILITY, "HK-MIND-2", text)
        for each in earlier:
            is_repeated = each.action.ask == action.ask and each.action.figure == name
            if is_repeated and action.ask in _ALLOWED:
                text = f"{name} may make one {action.ask}, and made it in action {each.number}."
                yield Remark(Reason.ACTED, "HK-MIND-2", text)


class MindControlFinding(Record):
    attack: AimedAttack
    breaches: tuple[Remark, ...]
    """Its own, besides those of the attack."""
    controlled: TurnFinding | None
    """What the targets then do. None if they are given nothing to do, or are not taken."""

    @property
    def after(self) -> Position:
        if self.breaches or (self.controlled and self.controlled.failed):
            return self.attack.attacks[0].position
        after: Position = self.controlled.position if self.controlled else self.attack.after
        return after


class MindControl(turn.WithActions, AboutFigure):
    """May this figure take over that one, and make it do this?"""

    referee: ClassVar = Referee()

    target: Targets = Field((), description="The opponent. Without it, all are shown.")
    kind: Kind | None = Field(None, description="close or range. By default, whichever works.")
    actions: Later = Field((), description="What the target then does: one move and one attack.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        yield from target_faults(position, self.figure, self.target)
        yield from vacancy_faults(position, self.target)
        if self.actions and not self.target:
            yield KeyFault('these are what one figure is made to do. Add its "target"', "actions")

    def _attempt(self, position: Position) -> MindControlFinding:
        figure = position.figure(self.figure)
        attack = mind_control(
            position, figure, [Aim.of(it, position) for it in self.target], self.kind
        )
        breaches = tuple(
            Remark(
                Reason.TARGET,
                "HP-TGT-3",
                f"Mind Control is for opponents, and {it.name} is on {figure.name}’s team.",
                tuple(names(it.squares)),
            )
            for it in attack.hit
            if it.is_friend_of(figure)
        )
        return MindControlFinding(attack, breaches, None)

    def opening(self, position: Position) -> TurnFinding | None:
        if not self.actions:
            return None
        taking = self._attempt(position)
        if taking.breaches or not taking.attack.is_legal:
            return None
        referee = Referee(position.figure(self.figure).team, taking.attack.hit)
        return TurnFinding.opening(referee, taking.attack.after, self.actions)

    def rule(self, position: Position) -> MindControlFinding | InReach:
        if not self.target:
            return in_reach(position, position.figure(self.figure), self.kind)
        opening = self.opening(position)
        return replace(self._attempt(position), controlled=opening and self.played(opening))


def _word(finding: MindControlFinding | InReach) -> Ruling:
    if isinstance(finding, InReach):
        return _word_in_reach(finding)
    ruling = word_aimed_attack(finding.attack)
    notes = tuple(note for note in ruling.notes if note.code != "friendly")
    ruling = replace(ruling, notes=notes, facts={**ruling.facts, "failed": None})
    if finding.breaches:
        return refused(ruling, finding.breaches)
    if finding.controlled is None:
        return ruling
    controlled = finding.controlled
    then = turn.word(controlled)
    return replace(
        then,
        question=f"{ruling.question.removesuffix('?')}, and make it do this?",
        text=" ".join([_taken_over(finding), *(told(controlled, it) for it in controlled.played)]),
        notes=tuple(dict.fromkeys([*notes, *then.notes])),
        facts={**ruling.facts, **then.facts},
    )


def _taken_over(finding: MindControlFinding) -> str:
    targets = listed(names_of(finding.attack.hit), most=3)
    return f"{finding.attack.attacks[0].figure.name} takes over {targets}."


def _word_in_reach(finding: InReach) -> Ruling:
    name = finding.figure.name
    taken = [attempt.hit[0].name for attempt in finding.attempts if attempt.is_legal]
    text = f"{name} has nobody to use Mind Control on."
    if taken:
        text = f"{name} may use Mind Control on {listed(taken, 'or', most=8)}."
    left_out = [word_aimed_attack(it).reasons[0].text for it in finding.attempts if not it.is_legal]
    attacks = (attempt.attacks[0] for attempt in finding.attempts)
    return Ruling(
        question=f"Whom may {name} use Mind Control on?",
        text=" ".join(
            [text, f"Its range for this is {finding.range}.", *list(dict.fromkeys(left_out))[:2]]
        ),
        notes=tuple(doubt_notes(doubt for attack in attacks for doubt in attack.doubts)),
        facts={"figures": taken},
    )


def _illustrate(finding: MindControlFinding | InReach) -> Illustration:
    if isinstance(finding, InReach):
        return _illustrate_in_reach(finding)
    shown = illustrate_aimed_attack(finding.attack)
    if finding.breaches:
        friends = (square for it in finding.attack.hit for square in it.squares)
        return replace(shown, items=[*shown.asked, *rings(friends, "fault", "May not be targeted")])
    if finding.controlled is None:
        return shown
    then = turn.illustrate(finding.controlled)
    taking = [
        replace(item, role="turn-aim", legend="Mind Control")
        for item in shown.asked
        if isinstance(item, Stroke)
    ]
    return replace(
        then,
        items=[*taking, *then.items],
        text=_taken_over(finding),
        asked=[*shown.asked, *then.asked],
        figures={**then.figures, **shown.figures},
        position=None,
    )


def _illustrate_in_reach(finding: InReach) -> Illustration:
    position, figure = finding.position, finding.figure
    items: list[Item] = [range_outline(position, figure, finding.range)]
    for attempt in finding.attempts:
        target, breaches = attempt.hit[0], attempt.attacks[0].breaches
        if attempt.is_legal:
            items.append(ticked(target, "May be taken"))
        else:
            why = (
                guard_tag(breaches[0])
                if isinstance(breaches[0], Guard)
                else breaches[0].code.replace("-", " ")
            )
            items.append(tag(target, why, "label"))
    figures = {attempt.hit[0].name: "" for attempt in finding.attempts}
    user = details(figure, f"range {finding.range} for Mind Control", abilities=["target:"])
    return Illustration(items=items, figures=figures | {figure.name: user})


ASK = Ask(
    keys=MindControl,
    verdicts=LEGALITY,
    facts={
        **dict.fromkeys(("hit", "figures"), Fact.NAMES),
        **dict.fromkeys(("failed", "range", "defense_bonus"), Fact.VALUE),
        "at": Fact.PLACES_BY_NAME,
    },
    rule=MindControl.rule,
    word=_word,
    illustrate=_illustrate,
    after=lambda finding: (
        finding.after if isinstance(finding, MindControlFinding) else finding.position
    ),
)
