"""`activation`: a Character's moves and actions, in order."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from clixdraw import limits
from clixdraw.games.base import KeyFault
from clixdraw.games.question import LEGALITY, Ask, Fact, unplaced
from clixdraw.games.squares.bases import OneSquare
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.questions.activation.picture import illustrate
from clixdraw.games.warcrow.questions.activation.words import word
from clixdraw.games.warcrow.questions.common.keys import JUDGED, AboutCharacter
from clixdraw.games.warcrow.questions.displace import displaced_faults
from clixdraw.games.warcrow.rules.activation import (
    ActivationFinding,
    Attack,
    Displacement,
    Move,
    OtherAction,
    Plan,
    Run,
    activate,
)
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import distance
from clixdraw.parsing import fields
from clixdraw.parsing.fields import CellPath, FigureName, Flag, Name
from clixdraw.parsing.model import Model
from clixdraw.wording import fold, listed, quoted

_STEP_KINDS = ("move", "run", "attack", "action", "displace")


class Step(Model):
    """One thing that a Character does in its Activation."""

    move: CellPath | None = Field(None, description="A path, or just the space to go to.")
    run: Flag = Field(False, description="true, for the Run action.")
    attack: FigureName | None = Field(None, description="The figure that it attacks.")
    sight: Flag | None = Field(None, description=f"For an attack: {JUDGED}")
    defeats: Flag = Field(False, description="For an attack: the target leaves the board.")
    action: Name | None = Field(None, description='Any other action, such as "Open the chest".')
    displace: OneSquare | None = Field(None, description="The space to Displace to.")
    figure: FigureName | None = Field(None, description="Whom it Displaces, if not itself.")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        kinds = [kind for kind in _STEP_KINDS if getattr(self, kind)]
        if len(kinds) > 1:
            raise ValueError(f"{listed(map(quoted, kinds))} are separate steps. Give each its own")
        if not kinds:
            raise ValueError(
                'this step does nothing. Write {"move": "C2 E2"}, {"run": true} or {"attack": name}'
            )
        if not self.attack and (self.sight is not None or self.defeats):
            raise ValueError('"sight" and "defeats" belong to an attack. Put them in its step')
        if self.figure and not self.displace:
            raise ValueError('"figure" names whom a step Displaces. Add "displace", or take it out')
        return self

    def plan(self, own: str) -> Plan:
        if self.move:
            return Move(self.move)
        if self.attack:
            return Attack(self.attack, self.sight, self.defeats)
        if self.displace:
            return Displacement(self.displace, None if self.figure == own else self.figure)
        return OtherAction(self.action) if self.action else Run()


def _bare_run(value: Any) -> Any:
    return {"run": True} if isinstance(value, str) and fold(value) == "run" else value


class Activation(AboutCharacter):
    """Is this whole Activation legal, and what becomes of its Movement points?"""

    steps: Annotated[
        tuple[Annotated[Step, BeforeValidator(_bare_run)], ...], fields.ONE_OR_MORE
    ] = Field(description='In order: {"move": "C2 E2"}, {"run": true}, {"attack": name}.')

    def own_faults(self, position: Position) -> Iterator[KeyFault]:
        if len(self.steps) > limits.ACTIVATION_STEPS:
            yield KeyFault(
                f"{len(self.steps)} steps are too many; the limit is {limits.ACTIVATION_STEPS}",
                "steps",
            )
        yield from self._path_faults(position.figure(self.figure).space)
        yield from self._target_faults(position)

    def _path_faults(self, here: Cell) -> Iterator[KeyFault]:
        for number, step in enumerate(self.steps, 1):
            if step.move and len(step.move) > 1 and distance(here, step.move[0]) > 1:
                message = f"step {number} starts on {step.move[0]}, but {self.figure} is on {here}"
                yield KeyFault(f"{message} by then. Start it there", "steps")
            if step.move:
                here = step.move[-1]
            elif step.displace and step.figure in (None, self.figure):
                here = step.displace

    def _target_faults(self, position: Position) -> Iterator[KeyFault]:
        defeated = set()
        for number, step in enumerate(self.steps, 1):
            if step.attack == self.figure:
                message = f"in step {number}, {self.figure} attacks itself. Name another"
                yield KeyFault(message, "steps")
            verb, name = ("attacks", step.attack) if step.attack else ("Displaces", step.figure)
            if name in defeated:
                message = f"step {number} {verb} {name}, which is already defeated"
                yield KeyFault(f"{message}. Name another", "steps")
            yield from unplaced(position, steps=step.attack)
            if step.figure:
                yield from displaced_faults(position, step.figure, "steps")
            if step.defeats:
                defeated.add(step.attack)

    def rule(self, position: Position) -> ActivationFinding:
        plans = [step.plan(self.figure) for step in self.steps]
        return activate(position, position.figure(self.figure), plans)


ASK = Ask(
    keys=Activation,
    verdicts=LEGALITY,
    facts={"to": Fact.PLACES, **dict.fromkeys(("gained", "spent", "lost"), Fact.VALUE)},
    rule=Activation.rule,
    word=word,
    illustrate=illustrate,
    after=ActivationFinding.after,
)
