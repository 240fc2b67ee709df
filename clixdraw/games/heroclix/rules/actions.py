"""The actions that move a figure, and the Improved Movement that it has during each."""

from enum import StrEnum

from clixdraw.games.heroclix.editions import Edition
from clixdraw.games.heroclix.figures import Ability, Figure, Size
from clixdraw.record import Record


class Improved(StrEnum):
    """The kinds of Improved Movement (HC-IM-1 to HC-IM-8). A board lists one as `move:KIND`."""

    ELEVATED = "elevated"
    HINDERING = "hindering"
    WATER = "water"
    BLOCKING = "blocking"
    OUTDOOR_BLOCKING = "outdoor-blocking"
    DESTROY_BLOCKING = "destroy-blocking"
    THROUGH = "through"
    CHARACTERS = "characters"


class Action(Record):
    """What an action makes of the move in it."""

    rule: str
    power: Ability | None = None
    """Whoever takes the action has this power while it lasts."""
    halves_speed: bool = False
    squares: int | None = None
    """A distance of its own, which nothing halves or modifies (HP-VAL-7)."""
    carries: bool = True


MOVE = Action("HC-MOVE-1")
CHARGE = Action("HP-SPD-1", Ability.CHARGE, halves_speed=True)
RUNNING_SHOT = Action("HP-SPD-3", Ability.RUNNING_SHOT, halves_speed=True)
HYPERSONIC = Action("HP-SPD-4", Ability.HYPERSONIC, carries=False)
SIDESTEP = Action("HP-SPD-6", Ability.SIDESTEP, squares=2)
LEAP_CLIMB = Action("HP-SPD-7", Ability.LEAP_CLIMB)
PHASING = Action("HP-SPD-8", Ability.PHASING)

Source = Ability | Size
"""Where a figure gets a kind of Improved Movement from."""

_OVER_THINGS = (Improved.ELEVATED, Improved.OUTDOOR_BLOCKING, Improved.THROUGH, Improved.HINDERING)
_PAST_FIGURES = (Improved.CHARACTERS, Improved.THROUGH)
GRANTS: dict[Source, tuple[Improved, ...]] = {
    Ability.PHASING: (Improved.ELEVATED, Improved.BLOCKING, Improved.HINDERING, *_PAST_FIGURES),
    Ability.FLIGHT: _OVER_THINGS,  # HC-IM-9
    Ability.LEAP_CLIMB: _OVER_THINGS,  # HC-IM-10
    Size.GIANT: _OVER_THINGS,  # HC-SIZE-2
    Size.COLOSSAL: _OVER_THINGS,
    Ability.HYPERSONIC: (Improved.THROUGH,),
    Ability.SWIM: (Improved.WATER,),  # HC-MOVE-7
    **{Ability(f"move:{kind}"): (kind,) for kind in Improved},
    Ability.MOVE_CHARACTERS: _PAST_FIGURES,  # HC-IM-8
}


def powers_at_work(figure: Figure, action: Action, edition: Edition) -> set[Ability]:
    """A power that is an action of its own lends nothing to another (HP-SPD-7, HP-SPD-8).

    A plain move is taken to be Phasing, or Leap/Climb, if the figure lists it.
    """
    powers = set(figure.abilities) - {Ability.HYPERSONIC}
    if action.power is None:
        return powers
    powers.discard(Ability.PHASING)
    if edition.leap_as_action:
        powers.discard(Ability.LEAP_CLIMB)
    if action.power is Ability.PHASING:
        powers.discard(Ability.MOVE_DESTROY_BLOCKING)
    return powers | {action.power}


def improved_movement(figure: Figure, action: Action, edition: Edition) -> dict[Improved, Source]:
    """Every kind that a figure has during an action, with where it comes from."""
    if figure.has(Ability.EARTHBOUND):  # HP-SPD-10
        return {}
    sources = {*powers_at_work(figure, action, edition), figure.size}
    kinds: dict[Improved, Source] = {}
    for source, granted in GRANTS.items():
        if source in sources:
            for kind in granted:
                kinds.setdefault(kind, source)
    return kinds
