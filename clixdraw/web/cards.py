"""What the page shows of a HeroClix figure's card: its dial, and the powers to choose among."""

from typing import Any

from clixdraw.games import base
from clixdraw.games.abilities import unmodelled
from clixdraw.games.heroclix.abilities import Ability, Keyphrase, spoken_name
from clixdraw.games.heroclix.card_keys import Click, OwnPower
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.powers import Power, Share
from clixdraw.games.heroclix.teams import TEAM_ABILITIES
from clixdraw.parsing.document import as_list
from clixdraw.web.written import Json

_GUARDED = (Ability.MIND_CONTROL, Ability.OUTWIT, Ability.PERPLEX, Ability.PULSE_WAVE)
_KEYPHRASES = (
    *(Keyphrase.GIANT_REACH.of(number) for number in range(1, 7)),
    *(Keyphrase.PASSENGER.of(number) for number in range(9)),
    *map(Keyphrase.SAFEGUARD.of, _GUARDED),
)
MORE_ABILITIES = {
    "Keyphrases": [spoken_name(keyphrase) for keyphrase in _KEYPHRASES],
    "Team abilities": sorted(TEAM_ABILITIES),
}
"""To be offered beside those that the schema lists."""


def with_card(figure: base.Figure, keys: Json) -> Json:
    """A figure's `keys`, with those that it has from elsewhere, and what its card comes to."""
    if not isinstance(figure, Figure):
        return {"keys": keys}
    keys = dict(keys)
    if figure.base:
        keys["base"] = "x".join(map(str, figure.base))
    # Those that are written here are shown as written, so that one at fault can be mended.
    powers = as_list(keys.get("powers") or [_written(power) for power in figure.own_powers])
    if powers:
        keys["powers"] = [
            OwnPower.with_usual_keys(it) if isinstance(it, dict) else it for it in powers
        ]
    listed = [entry.usual_spelling for entry in figure.entries]
    listed += (it for it in figure.abilities if isinstance(it, Ability))
    listed += (power.name for power in figure.own_powers)
    return {
        "keys": keys,
        "dial": [_written(click) for click in figure.dial],
        "unmodelled": unmodelled(figure),
        "ownPowers": {power.name: _changes_to_use(power) for power in figure.powers},
        "allPowers": {name: {} for name in listed},
    }


def _written(model: Click | OwnPower) -> Json:
    def plain(value: Any) -> Any:
        if isinstance(value, Share):
            return "half" if value is Share.HALF else "speed"
        return [entry.usual_spelling for entry in value] if isinstance(value, tuple) else value

    return {key: plain(value) for key, value in model.given_keys().items()}


def _changes_to_use(power: Power) -> Json:
    """To the fields of `use`. None is for a key that this power does not take."""
    is_taken = {
        **dict.fromkeys(("path", "speed", "swing", "carry", "pick_up", "put_down"), power.moves),
        "to": power.goes_somewhere,
        "kind": len(power.attacks) > 1,
        "away": power.move_after is not None,
    }
    target = {"required": True} if power.attacks else None
    return {"target": target} | {key: None for key, taken in is_taken.items() if not taken}
