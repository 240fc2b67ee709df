"""A turn belongs to one army card, whose figures all move and then all attack."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from clixdraw.games.heroscape.figures import Figure
from clixdraw.record import Record
from clixdraw.wording import fold


class MoveOrAttack(Record):
    number: int
    figure: Figure
    is_attack: bool
    """If not, it is a move."""


class Conflict(Enum):
    OTHER_CARD = auto()  # HS-TURN-1
    AGAIN = auto()  # HS-TURN-2
    MOVE_AFTER_ATTACK = auto()  # HS-TURN-2


def conflicts(
    earlier: Sequence[MoveOrAttack], now: MoveOrAttack
) -> Iterator[tuple[Conflict, MoveOrAttack]]:
    """Why an action may not follow the earlier ones, each time with the first that rules it out."""
    for conflict in Conflict:
        causes = [action for action in earlier if _conflicts(conflict, action, now)]
        if causes:
            yield conflict, causes[0]


def _conflicts(conflict: Conflict, then: MoveOrAttack, now: MoveOrAttack) -> bool:
    first, second = then.figure, now.figure
    match conflict:
        case Conflict.OTHER_CARD:
            return len({fold(figure.card) for figure in (first, second) if figure.card}) == 2
        case Conflict.AGAIN:
            return first.name == second.name and then.is_attack == now.is_attack
        case Conflict.MOVE_AFTER_ATTACK:
            return then.is_attack and not now.is_attack
