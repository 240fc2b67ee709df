"""The Improved Movement that a figure has while it moves."""

from enum import StrEnum

from clixdraw.games.heroclix.editions import Edition
from clixdraw.games.heroclix.figures import Ability, Figure, Size
from clixdraw.games.heroclix.powers import Power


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


Source = Ability | Size | Power
"""Where a figure gets a kind of Improved Movement from."""

_OVER_THINGS = (Improved.ELEVATED, Improved.OUTDOOR_BLOCKING, Improved.THROUGH, Improved.HINDERING)
_PAST_FIGURES = (Improved.CHARACTERS, Improved.THROUGH)
GRANTS: dict[Ability | Size, tuple[Improved, ...]] = {
    Ability.PHASING: (Improved.ELEVATED, Improved.BLOCKING, Improved.HINDERING, *_PAST_FIGURES),
    Ability.FLIGHT: _OVER_THINGS,  # HC-IM-9
    Ability.LEAP_CLIMB: _OVER_THINGS,  # HC-IM-10
    Size.GIANT: _OVER_THINGS,  # HC-SIZE-2
    Size.COLOSSAL: _OVER_THINGS,
    Ability.SWIM: (Improved.WATER,),  # HC-MOVE-7
    **{Ability(f"move:{kind}"): (kind,) for kind in Improved},
    Ability.MOVE_CHARACTERS: _PAST_FIGURES,  # HC-IM-8
}


def abilities_at_work(figure: Figure, power: Power, edition: Edition) -> set[str]:
    """A power that is an action of its own lends nothing to another (HP-SPD-7, HP-SPD-8).

    A plain move is taken to be Phasing, or Leap/Climb, if the figure lists it.
    """
    abilities = set(figure.abilities)
    if power.is_basic:
        return abilities
    granted = set(figure.lent_by(power))
    abilities.discard(Ability.PHASING)
    if edition.leap_as_action:
        abilities.discard(Ability.LEAP_CLIMB)
    if Ability.PHASING in granted:
        abilities.discard(Ability.MOVE_DESTROY_BLOCKING)
    return abilities | granted


def improved_movement(figure: Figure, power: Power, edition: Edition) -> dict[Improved, Source]:
    """Every kind that a figure has while it uses a power, with where it comes from."""
    if Ability.EARTHBOUND in (*figure.abilities, *power.grants):  # HP-SPD-10
        return {}
    sources = {*abilities_at_work(figure, power, edition), figure.size}
    kinds: dict[Improved, Source] = {}
    for source, granted in GRANTS.items():
        if source in sources:
            for kind in granted:
                kinds.setdefault(kind, power if source in power.grants else source)
    return kinds
