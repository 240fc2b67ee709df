"""The keys of a move and its attack. Which of them a power has follows from its row."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.abilities import ALSO_CALLED
from clixdraw.games.heroclix.abilities import spoken_name as spoken_name
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import MOVE as MOVE
from clixdraw.games.heroclix.powers import POWERS as POWERS
from clixdraw.games.heroclix.powers import AttackForm
from clixdraw.games.heroclix.powers import Chooses as Chooses
from clixdraw.games.heroclix.powers import Cost as Cost
from clixdraw.games.heroclix.powers import Markers as Markers
from clixdraw.games.heroclix.powers import Share as Share
from clixdraw.games.heroclix.powers import Whom as Whom
from clixdraw.games.heroclix.questions.attacks.destroy import (
    breakable_faults,
    breakable_named,
    read_breakable,
)
from clixdraw.games.heroclix.questions.attacks.throw import marker_faults, marker_named
from clixdraw.games.heroclix.questions.common.keys import (
    Kind,
    Targets,
    read_targets,
    target_faults,
    vacancy_faults,
)
from clixdraw.games.heroclix.questions.common.placing import Thing
from clixdraw.games.heroclix.questions.moving import move
from clixdraw.games.heroclix.rules.attacks.forms import PlannedAttack, as_attacker
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.ranges import range_of
from clixdraw.games.heroclix.rules.powers.speed_attacks import (
    Away,
    SpeedAttack,
    ends_of_path,
    rule_speed_attack,
)
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.games.squares.bases import read_block, whole_base_faults
from clixdraw.games.squares.paths import may_start_on
from clixdraw.geometry.cells import Cell, Edge, Rect, spoken
from clixdraw.parsing import fields
from clixdraw.parsing.fields import Where
from clixdraw.parsing.model import Scope
from clixdraw.parsing.notation import tidy
from clixdraw.record import replace
from clixdraw.wording import quoted, suggestion


def _read_away(value: Any, scope: Scope) -> Away:
    if ":" in tidy(value, "B2 F2"):
        return read_block(value, scope)
    path = fields.grid_notation(scope).path(value)
    return Rect(*path[0]) if len(path) == 1 else path


_FOLLOW_UPS = {form.value: form for form in AttackForm if not form.is_plain}
_ALSO_CALLED = {name: _FOLLOW_UPS[it] for name, it in ALSO_CALLED.items() if it in _FOLLOW_UPS}
FollowUp = Annotated[
    AttackForm, fields.word("an action to end a move with", _FOLLOW_UPS.values(), _ALSO_CALLED)
]


def _read_targets_or_thing(value: Any, scope: Scope) -> tuple[Any, ...]:
    """An edge, or a name that is no figure's, is left for a Destroy to find."""
    is_one_thing = (
        isinstance(value, str) and "," not in value and not fields.is_figure(value, scope)
    )
    if is_one_thing and ("|" in value or not fields.notation(scope).looks_like_places(value)):
        return (read_breakable(value, scope),)
    return read_targets(value, scope)


_TargetsOrThing = Annotated[
    tuple[Any, ...],
    fields.Reads(_read_targets_or_thing, fields.TEXTS, takes=("place", "figures", "edges")),
]


class MoveAndAttack(move.Move):
    target: Targets = Field(description="The opponent, or a list of them.")

    def way_faults(self, position: Position) -> Iterator[KeyFault]:
        if self.says_where:
            yield from super().way_faults(position)
        else:
            yield from self.set_down_faults(position)
        yield from self.target_faults(position)

    def target_faults(self, position: Position) -> Iterator[KeyFault]:
        yield from target_faults(position, self.figure, self.target)
        yield from vacancy_faults(position, self.target)

    def forms(self, position: Position) -> tuple[AttackForm, ...]:
        """The attacks to try, in order."""
        forms = self.used.plain_attacks or self.used.attacks[:1]
        attacker = as_attacker(position.figure(self.figure), self.used)
        lends_range = any(other.has(TeamEffect.LENDS_RANGE) for other in position.placed)
        cannot_shoot = range_of(position, attacker) == 0 and not lends_range
        return (AttackForm.CLOSE,) if cannot_shoot and AttackForm.CLOSE in forms else forms

    def second_move(self) -> Away | None:
        return None

    def planned(self, position: Position) -> PlannedAttack:
        aims = tuple(Aim.of(target, position) for target in self.target)
        return PlannedAttack(self.used, self.forms(position), aims)

    def rule(self, position: Position) -> SpeedAttack:
        mover, planned = self.mover(position), self.planned(position)
        return rule_speed_attack(
            mover, planned, self.orders, self.to, self.path, self.second_move()
        )


class WithFollowUp(MoveAndAttack):
    target: _TargetsOrThing = Field(
        (), description="The opponent, a list of them, or what it destroys."
    )
    then: FollowUp | None = Field(None, description="What it does in place of a plain attack.")
    marker: Thing | None = Field(
        None, description="For a throw by Telekinesis: a piece, or the square of a marker."
    )

    @property
    def breakable(self) -> Cell | Edge | str:
        target = self.target[0]
        return (target.figure or target.places[0]) if isinstance(target, Where) else target

    def target_faults(self, position: Position) -> Iterator[KeyFault]:
        form = self.then or self.used.attacks[0]
        if not self.target and form.is_aimed:
            what = "what it destroys" if form is AttackForm.DESTROY else "the opponent"
            yield KeyFault(f'{self.used.name} needs a "target". Name {what}')
        elif len(self.target) > 1 and form in (AttackForm.DESTROY, AttackForm.THROW):
            yield KeyFault(f"{form.spoken} has one target. Name one", "target")
        elif form is AttackForm.DESTROY:
            yield from breakable_faults(position, self.breakable)
        elif self.target and not isinstance(self.target[0], Where):
            yield KeyFault(_no_figure(position, self.target[0]), "target")
        else:
            yield from super().target_faults(position)
        if self.marker and form is not AttackForm.THROW:
            yield KeyFault('a marker is thrown. Add "then": "throw", or take this out', "marker")
        yield from marker_faults(position, self.marker)

    def forms(self, position: Position) -> tuple[AttackForm, ...]:
        return (self.then,) if self.then else super().forms(position)

    def planned(self, position: Position) -> PlannedAttack:
        if self.then is AttackForm.DESTROY:
            breakable = breakable_named(position, self.breakable)
            return PlannedAttack(self.used, (self.then,), (), breakable=breakable)
        return replace(super().planned(position), marker=marker_named(position, self.marker))


def _no_figure(position: Position, thing: Edge | str) -> str:
    if isinstance(thing, Edge) or position.map.piece(thing):
        return f'{thing} is no figure. Name one, or add "then": "destroy"'
    hint = suggestion(thing, (figure.name for figure in position.figures))
    return f"no figure is named {quoted(thing)}. {hint}"


class WithEitherKind(MoveAndAttack):
    kind: Kind | None = Field(None, description="close or range. By default, whichever works.")

    def forms(self, position: Position) -> tuple[AttackForm, ...]:
        return (AttackForm(self.kind),) if self.kind else super().forms(position)


class WithSecondMove(MoveAndAttack):
    away: Annotated[Away, fields.Reads(_read_away, fields.TEXTS, takes=("path",))] | None = Field(
        None, description="The second move: a path, or the squares that it ends on."
    )

    def faults(self, position: Position) -> Iterator[KeyFault]:
        faults = list(super().faults(position))
        yield from faults or self._away_faults(position)

    def _away_faults(self, position: Position) -> Iterator[KeyFault]:
        figure = position.figure(self.figure)
        if isinstance(self.away, Rect):
            for fault in whole_base_faults(figure.name, figure.sides, self.away):
                yield replace(fault, key="away")
        elif self.away and self.says_where:
            ends = [self.to] if self.to else ends_of_path(self.mover(position), self.path or ())
            if not any(may_start_on(end, self.away[0]) for end in ends):
                starts = f"this path starts on {self.away[0]}"
                message = f"{starts}, but the first move ends on {spoken(ends[0])}. Start it there"
                yield KeyFault(message, "away")

    def second_move(self) -> Away | None:
        return self.away
