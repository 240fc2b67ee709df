"""Small pieces of Heroscape's vocabulary."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from clixdraw.games.abilities import unmodelled_notes
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.kinds import called
from clixdraw.games.heroscape.rules.aim import Aim
from clixdraw.games.heroscape.rules.contact import Apart
from clixdraw.games.heroscape.rules.mover import ROAD_BONUS, Mover
from clixdraw.games.heroscape.rules.within import Conditions
from clixdraw.games.reasons import Reason
from clixdraw.geometry.cells import names
from clixdraw.geometry.hex import distance
from clixdraw.ruling import Remark
from clixdraw.wording import capital, count, listed

_APART_RULES = {
    Apart.HEIGHT: "HS-ENG-2",
    Apart.WALL: "HS-ENG-3",
    Apart.COLUMN: "HS-ENG-8",
    Apart.DISTANCE: "HS-ENG-1",
}


def dice(number: int) -> str:
    return count(number, "die", "dice")


def percent(chance: Fraction) -> str:
    """Rounded, but never to 0% or 100% unless it is exactly that."""
    whole = round(chance * 100)
    if whole in (0, 100) and chance not in (0, 1):
        return "<1%" if whole == 0 else ">99%"
    return f"{whole}%"


def fraction(chance: Fraction) -> str:
    """The exact chance, if it is short enough to read."""
    return str(chance) if 1 < chance.denominator < 100_000 else ""


def first_reasons(reasons: Sequence[Remark]) -> str:
    """The first, and the next if it breaks another rule."""
    others = [reason for reason in reasons[1:] if reason.rule != reasons[0].rule]
    return " ".join(reason.text for reason in (*reasons[:1], *others[:1]))


def move_of(mover: Mover, *, on_road: bool) -> str:
    """`Move 5 (+3 on the road)`."""
    bonuses = []
    if mover.valda:
        bonuses.append(f"+{mover.valda} from Valda")
    if mover.amphibious:
        bonuses.append(f"+{mover.amphibious} from starting in water")
    if on_road:
        bonuses.append(f"+{ROAD_BONUS} on the road")
    return f"Move {mover.speed} ({listed(bonuses)})" if bonuses else f"Move {mover.speed}"


def target_of(aim: Aim) -> str:
    return f"a figure on {aim.target.name}" if aim.is_imagined else aim.target.name


def subject_of(aim: Aim) -> str:
    """As `target_of`, at the start of a sentence."""
    return capital(target_of(aim)) if aim.is_imagined else aim.target.name


def conditions_of(name: str, conditions: Conditions) -> str:
    """`within 4 spaces and 6 levels of Finn and in clear sight`."""
    limits = {"space": conditions.spaces, "level": conditions.levels}
    counts = listed(count(most, noun) for noun, most in limits.items() if most is not None)
    if not counts:
        return f"in clear sight of {name}"
    return f"within {counts} of {name}{' and in clear sight' if conditions.line else ''}"


def aim_notes(aim: Aim) -> Iterator[Remark]:
    """What a ruling on two figures assumes, or leaves out."""
    yield from imagined_notes(aim)
    yield from unmodelled_notes([aim.figure, aim.target])


def imagined_notes(aim: Aim) -> Iterator[Remark]:
    if aim.is_imagined:
        text = (
            f"No figure is on {aim.target.name}, so one of Height {aim.target.height} is assumed."
        )
        at = aim.position.map.names(aim.position.stance(aim.target))
        yield Remark("imagined-target", None, text, tuple(at))


def size_notes(figure: Figure) -> Iterator[Remark]:
    """For a figure that uses a ladder."""
    if figure.size is None:
        text = f"{figure.name} is taken to be small or medium, as it must be to use a ladder."
        yield Remark("no-size", "HS-LAD-1", text, advice="Give it its “size”.")


def round_gap(aim: Aim) -> str:
    is_longer = aim.range is not None and aim.range > max(1, aim.straight_range)
    return ", counted round the gap" if is_longer else ""


def uncountable(aim: Aim) -> Remark:
    text = f"No spaces join {aim.figure.name} to {aim.target.name}, so range cannot be counted."
    return Remark(Reason.OUT_OF_RANGE, "HS-RNG-2", text, tuple(names(aim.hexes)))


def not_adjacent(aim: Aim, opening: str) -> Remark:
    near, far, apart = aim.contact.near, aim.contact.far, aim.contact.apart
    assert apart is not None
    at = (aim.position.map.name(near), aim.position.map.name(far))
    return Remark(Reason.NOT_ADJACENT, _APART_RULES[apart], f"{opening}: {_why_apart(aim)}.", at)


def _why_apart(aim: Aim) -> str:
    near, far, apart, wall = aim.contact.near, aim.contact.far, aim.contact.apart, aim.contact.wall
    ends = [(near.level, aim.figure, aim.figure.name), (far.level, aim.target, target_of(aim))]
    if apart is Apart.HEIGHT:
        (low, lower, name), (high, _, other) = sorted(ends, key=lambda end: end[0])
        return (
            f"{other} stands {count(high - low, 'level')} higher, "
            f"and {name} has a Height of only {lower.height}"
        )
    if apart is Apart.WALL and wall:
        short = [name for level, figure, name in ends if level + figure.card_height <= wall.top]
        who = "neither is" if len(short) == 2 else f"{short[0]} is no"
        return f"{who} taller than the {called(wall.kind)} between them"
    if apart is Apart.COLUMN:
        return "it is the same space" if near == far else "one stands above the other"
    return f"they are {distance(near, far)} hexes apart"
