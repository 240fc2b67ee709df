"""The phrases and notes that several questions share."""

from collections.abc import Sequence

from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.games.squares.phrases import obstacles_named
from clixdraw.games.warcrow.figures import Figure
from clixdraw.wording import count, listed

_NOUNS: dict[str, str] = {Kind.OBSTACLE: "the obstacle", Kind.GAP: "the gap in the board"}


def named(obstacles: Sequence[Obstacle]) -> str:
    return obstacles_named(obstacles, _NOUNS)


def points(number: int | None) -> str:
    if number is None:
        return "its points"
    return count(number, "point") if number else "no points"


def names_of(figures: Sequence[Figure]) -> str:
    return listed((figure.name for figure in figures), most=3)


def apart(contact: Contact) -> str:
    """Why two spaces are not adjacent."""
    a, b = contact.start, contact.end
    if a == b:
        return "no space is adjacent to itself"
    if contact.distance > 1:
        return f"{a} and {b} are {contact.distance} spaces apart"
    if contact.sides:
        return f"the corner between {a} and {b} is closed by {named(contact.obstacles)}"
    return f"a {contact.obstacles[0].kind} parts {a} from {b}"


def taken(breach: Breach) -> str:
    """Why a space is not free."""
    (obstacle,) = breach.obstacles
    if obstacle.figure:
        return f"{obstacle.figure} is there"
    return "it is on no tile" if obstacle.kind == Kind.GAP else "an obstacle is there"
