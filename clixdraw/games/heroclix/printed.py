"""A figure's card in a line, with nothing worked out."""

from collections.abc import Iterator

from clixdraw.games.abilities import Unmodelled
from clixdraw.games.heroclix.abilities import spoken_name
from clixdraw.games.heroclix.card_keys import OwnPower
from clixdraw.games.heroclix.figures import Figure, Size
from clixdraw.games.heroclix.powers import Share
from clixdraw.wording import count


def printed(figure: Figure) -> str:
    return ", ".join(dict.fromkeys([*_values(figure), *_abilities(figure)]))


def _values(figure: Figure) -> Iterator[str]:
    if figure.size != Size.STANDARD:
        yield figure.size
    if figure.role and not figure.is_bystander:
        yield figure.role
    values = {
        "speed": figure.speed,
        "range": figure.range,
        "damage": figure.damage,
        "Passenger:": figure.passengers,
        "Giant Reach:": figure.giant_reach,
    }
    yield from (f"{name} {value}" for name, value in values.items() if value is not None)
    if figure.targets > 1:
        yield count(figure.targets, "target")
    yield from (f"{name} modified by {by:+}" for name, by in figure.modifiers if by)
    if figure.tokens:
        yield count(figure.tokens, "action token")


def _abilities(figure: Figure) -> Iterator[str]:
    for entry in figure.entries:
        if entry.team:
            yield entry.team
        else:
            yield from (spoken_name(it) for it in entry.gives if not isinstance(it, Unmodelled))
    for power in figure.own_powers:
        yield f"{power.name} ({'; '.join(_terms(power))})"
    for effect in figure.effects:
        if effect.takes_away:
            yield f"Outwitted of {spoken_name(effect.takes_away)}"


def _terms(power: OwnPower) -> Iterator[str]:
    if power.free:
        yield "free"
    if power.move is not None:
        yield f"move {_distance(power.move)}"
    if power.place is not None:
        yield f"place within {power.place}{' and line of fire' if power.line else ''}"
    if power.attack:
        yield f"{power.attack} attack"
    if power.range is not None:
        yield f"range {power.range}"
    if power.move_after is not None:
        yield f"then move {_distance(power.move_after)}"
    yield from (f"with {spoken_name(ability)}" for ability in power.row.grants)


def _distance(distance: Share | int) -> str:
    if isinstance(distance, int):
        return str(distance)
    return "at half speed" if distance is Share.HALF else "at full speed"
