"""What the questions about moving share."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field, create_model

from clixdraw.diagram import Item, Symbol
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import MOVE, Power
from clixdraw.games.heroclix.questions.common.phrases import ability_named, named
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.rules.moving.break_away import USUAL_ROLL
from clixdraw.games.heroclix.rules.moving.carrying import NEVER_RIDES
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.moving.swing import Swing
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.games.heroclix.values import MOST_MODIFIED
from clixdraw.games.question import AboutFigure, unplaced
from clixdraw.games.squares.bases import read_block
from clixdraw.games.squares.phrases import places
from clixdraw.games.squares.pictures import numbered_walk
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import centre
from clixdraw.parsing import fields
from clixdraw.parsing.document import as_list, is_ignored
from clixdraw.parsing.fields import Whole
from clixdraw.parsing.model import Scope, no_key
from clixdraw.ruling import Remark
from clixdraw.wording import listed, quoted

SwingWord = Annotated[Swing, fields.word("a reading of the swing check", Swing)]


def _read_riders(value: Any, scope: Scope) -> dict[str, Rect | None]:
    """Each rider, with where it is set down if that is given."""
    if isinstance(value, dict):
        entries = [(name, at) for name, at in value.items() if not is_ignored(name)]
    else:
        entries = [(name, None) for name in as_list(value)]
    riders: dict[str, Rect | None] = {}
    for written, at in entries:
        name = fields.read_figure(written, scope)
        if name in riders:
            raise ValueError(f"{name} is named twice. Keep one")
        riders[name] = None if at is None else read_block(at, scope)
    return riders


Riders = Annotated[
    dict[str, Rect | None],
    fields.Reads(_read_riders, {"type": ["string", "array", "object"]}, kind="figure_places"),
]


class Moving(AboutFigure):
    synonyms: ClassVar = {"riders": "carry", "carrying": "carry"}

    speed: Whole | None = Field(None, description="In place of its printed speed.")
    swing: SwingWord = Field(
        Swing.STEPS, description="What the other squares are measured against."
    )
    carry: Riders | None = Field(
        None,
        description='The friends that it carries. To say where they end, write {"Robin": "F2"}.',
    )

    used: Annotated[Power, fields.UNREAD] = no_key(MOVE)
    """The power that it moves by."""

    @property
    def set_down(self) -> dict[str, Rect]:
        return {name: at for name, at in (self.carry or {}).items() if at is not None}

    def mover(self, position: Position) -> Mover:
        riders = tuple(map(position.figure, self.carry or ()))
        figure = position.figure(self.figure)
        return Mover(position, figure, self.used, self.speed, self.swing, riders)

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        for name in self.carry or ():
            yield from unplaced(position, carry=name)
            if name == self.figure:
                yield KeyFault(f"{name} cannot carry itself. Name a friend", "carry")
        if self.speed is not None and not self.used.needs_speed:
            message = f'this move is {self.used.move} squares at any speed. Take out "speed"'
            yield KeyFault(message, "speed", warning=True)

    def reach_faults(self, position: Position) -> Iterator[KeyFault]:
        """Why these keys do not ask for everywhere that the figure can go."""
        figure = position.figure(self.figure)
        if self.speed is None and figure.speed is None and self.used.needs_speed:
            asked = "reach" if self.used.is_basic else self.used.name
            yield KeyFault(f'{asked} needs a "speed". Give one to {figure.name}, or here', "figure")
        if self.set_down:
            example = quoted(list(self.set_down))
            message = "no one end is asked about, so a rider has no square"
            yield KeyFault(f"{message}. Give names alone, as in {example}", "carry")


def keys_for(power: Power, question: str, *bases: type[Moving]) -> Any:
    """The keys of one power's question. `question` is what the editor calls it."""
    name = "".join(filter(str.isalpha, power.name.title()))
    used: Any = (Annotated[Power, fields.UNREAD], no_key(power))
    return create_model(name, __base__=bases, __doc__=question, used=used)


def with_power(mover: Mover) -> str:
    """` with Sidestep`, to follow a verb of moving; nothing for a plain move."""
    return "" if mover.power.is_basic else f" with {mover.power.spoken}"


def carrying(mover: Mover) -> str:
    """`, carrying Robin`, or nothing."""
    riders = listed((rider.name for rider in mover.riders), most=3)
    return f", carrying {riders}" if riders else ""


def mover_notes(mover: Mover) -> Iterator[Remark]:
    figure = mover.figure
    if mover.break_away.opponents:
        yield break_away_note(mover)
    if mover.uses_speed:
        yield from _speed_notes(mover)
    elif mover.fixed_squares and (mover.slowed_by or mover.riders_cost or figure.modifiers.speed):
        most = mover.fixed_squares
        text = f"What changes {figure.name}’s speed does not change this move of up to {most}."
        yield Remark("fixed-distance", "HP-VAL-7", text)
    if mover.swing is Swing.NONE and figure.is_big:
        text = "The swing check is left out here, to show the misreading."
        yield Remark("no-swing-check", "HC-SWING-1", text)
    if mover.swing is Swing.NET and figure.is_big and not mover.position.edition.swing_disputed:
        text = "A swing is measured here by straight count. The rulebook counts the steps walked."
        yield Remark("reading", "HC-SWING-4", text)
    yield from doubt_notes(mover.doubts)


def break_away_note(mover: Mover) -> Remark:
    figure, leaving = mover.figure, mover.break_away
    opponents = listed((other.name for other in leaving.opponents), most=3)
    at = tuple(str(other.squares.nearest(figure.squares.first)) for other in leaving.opponents)
    rule = "HC-MOVE-4"
    if leaving.roll != USUAL_ROLL:
        rule = "HP-BREAK-2" if mover.position.edition.break_away_bonuses else "HP-BREAK-5"
    if not leaving.is_needed:
        text = f"{figure.name} breaks away from {opponents} with no roll."
        return Remark("free-break-away", rule, text, at)
    roll = "6" if leaving.roll == 6 else f"{leaving.roll}–6"
    text = f"{figure.name} must first break away from {opponents}, on a roll of {roll}"
    if mover.spent is not None:
        text = f"To move again, {text}"
    if leaving.roll > USUAL_ROLL:
        text += " against Plasticity"
    return Remark("break-away", rule, f"{text}.", at)


def _speed_notes(mover: Mover) -> Iterator[Remark]:
    figure, slowed = mover.figure, mover.slowed_by
    if slowed:
        again = " again" if mover.is_half_move else ""
        starts = "starts its second move" if mover.spent is not None else "starts"
        text = f"{figure.name} {starts} in {named([slowed])}, which halves its speed{again}."
        yield Remark("half-speed", "HC-MOVE-6", text, places([slowed]))
    if figure.hostage:
        text = f"{figure.name} holds a hostage, which halves its speed."
        yield Remark("half-speed", "BY-18", text)
    if mover.speed_bonus:
        team = ability_named(figure, TeamEffect.MOVES_FASTER)
        yield Remark("team-ability", "HK-TEAM-1", f"{team} adds 1 to {figure.name}’s speed.")
    if mover.riders_cost:
        text = f"Each rider takes 1 from {figure.name}’s speed."
        yield Remark("carry-cost", "HP-CARRY-4", text)
    if abs(figure.modifiers.speed + mover.speed_bonus - mover.riders_cost) > MOST_MODIFIED:
        text = f"Together, modifiers change {figure.name}’s speed by no more than {MOST_MODIFIED}."
        yield Remark("rule-of-three", "HP-VAL-3", text)


_MOVING = (
    "move:",
    Ability.FLIGHT,
    Ability.PHASING,
    Ability.LEAP_CLIMB,
    Ability.PLASTICITY,
    Ability.SWIM,
    Ability.EARTHBOUND,
    Ability.VEHICLE,
    Ability.IMMOBILE,
)


def moving_details(figure: Figure, *values: str) -> str:
    speed = "" if figure.speed is None else f"speed {figure.speed}"
    return details(figure, *(values or [speed]), abilities=_MOVING)


def _speed_detail(mover: Mover) -> str:
    """Its own speed, and what that comes to for this move."""
    own, modifier = mover.figure.speed, mover.figure.modifiers.speed
    if not mover.uses_speed:
        return ""
    if own is None:
        return f"speed {mover.speed} for this move"
    detail = f"speed {own}, modified by {modifier:+}" if modifier else f"speed {own}"
    return detail if mover.speed == own else f"{detail} ({mover.speed} for this move)"


def mover_details(mover: Mover, *values: str) -> dict[str, str]:
    """For the legend: the mover, its riders, and the opponents that it leaves."""
    figure = mover.figure
    if mover.riders and figure.given_passengers is not None:
        values += (f"Passenger: {figure.given_passengers}",)
    found = {other.name: opponent_details(other) for other in mover.break_away.opponents}
    for rider in mover.riders:
        found[rider.name] = details(rider, abilities=(Ability.FLIGHT, *NEVER_RIDES))
    return {figure.name: moving_details(figure, _speed_detail(mover), *values), **found}


def opponent_details(opponent: Figure) -> str:
    return details(opponent, abilities=[Ability.PLASTICITY])


def walk_signs(
    figure: Figure, path: Sequence[Cell], fault_from: int | None = None
) -> Iterator[Item]:
    yield from numbered_walk(path, fault_from)
    yield from chosen_square(figure, path)


def chosen_square(figure: Figure, path: Sequence[Cell]) -> Iterator[Item]:
    if figure.is_big and len(path) > 1:
        yield Symbol("dot", centre(path[0]), 0.24, role="chosen", legend="Chosen square")
