"""Whether the figures of a board stand where figures can."""

from collections import Counter
from collections.abc import Callable, Iterator

from clixdraw.games.abilities import unmodelled_warnings
from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.figures import Figure, Role
from clixdraw.games.heroclix.listing import advice_on
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.moving.bases import obstacles_under, who_may_straddle
from clixdraw.games.heroclix.rules.moving.lifting import may_lift
from clixdraw.games.squares.bases import check_standing, shape_name
from clixdraw.games.squares.evidence import Kind
from clixdraw.wording import count, fold_word, quoted


def settle(position: Position, complain: Callable[[KeyFault], None]) -> Position:
    def unfit(figure: Figure) -> KeyFault | None:
        if fault := _wrong_base(figure):
            return fault
        if figure.hostage and figure.role in (Role.HERO, Role.BYSTANDER):
            message = f"{figure.name} is a {figure.role}, and only villains take hostages"
            complain(KeyFault(message, "hostage", figure.name, warning=True))
        if figure.holding and not may_lift(figure, figure.holding):
            message = f"{figure.name} could not lift {figure.holding.noun} that it holds (HP-OBJ-1)"
            complain(KeyFault(message, "holding", figure.name, warning=True))
        return _no_footing(position, figure)

    for figure in position.figures:
        for fault in _card_faults(position, figure):
            complain(fault)
    for warning in unmodelled_warnings(position.figures, advice_on):
        complain(warning)
    check_standing(position.placed, position.map.surface, unfit, complain)
    return position


def _card_faults(position: Position, figure: Figure) -> Iterator[KeyFault]:
    name, clicks = figure.name, len(figure.dial)
    if position.map.piece(name):
        yield KeyFault(f"a piece is named {quoted(name)} too. Rename one", "name", name)
    if figure.click > max(clicks, 1):
        message = f"{name}’s dial has {count(clicks, 'click')}. Give a click from 1 to {clicks}"
        if not clicks:
            message = f'{name} has no dial to turn. Give it a "dial", or take out "click"'
        yield KeyFault(message, "click", name)
    names = Counter(fold_word(power.name) for power in figure.powers)
    for power in figure.powers:
        if names.pop(fold_word(power.name), 0) > 1:
            message = f"{name} has two powers named {quoted(power.name)}. Rename one"
            yield KeyFault(message, "powers", name)


def _wrong_base(figure: Figure) -> KeyFault | None:
    name = figure.name
    if figure.base and sorted(figure.base) != sorted(figure.sides):
        message = f"{name} has a {shape_name(figure.base)} base, which {figure.at} is not"
        return KeyFault(f'{message}. Give all its squares, or leave out "base"', "at", name)
    if figure.is_bystander and figure.is_big:
        message = f"{name} is a bystander, which stands on one square. Give it one"
        return KeyFault(message, "at", name)
    return None


def _no_footing(position: Position, figure: Figure) -> KeyFault | None:
    obstacles = obstacles_under(position, figure, figure.squares)
    if not obstacles:
        return None
    name, first = figure.name, obstacles[0]
    if first.kind == Kind.LEVEL:
        message = f"{name} stands on two levels, as only {who_may_straddle(position.edition)} may"
        return KeyFault(message, "at", name, warning=True)
    where = f"across the {first.kind}" if first.at in position.map.edges else "on blocking terrain"
    return KeyFault(f"{name} cannot stand {where} at {first.at}. Move one of them", "at", name)
