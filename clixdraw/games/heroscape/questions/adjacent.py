"""`adjacent`: whether two figures touch, and so are engaged."""

from collections.abc import Iterator

from clixdraw.diagram import Item, Stroke, Symbol
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroscape.kinds import called
from clixdraw.games.heroscape.questions.common.keys import Aimed
from clixdraw.games.heroscape.questions.common.phrases import (
    aim_notes,
    first_reasons,
    not_adjacent,
    target_of,
)
from clixdraw.games.heroscape.questions.common.pictures import (
    imagined_ghost,
    link,
    pair,
    pointer,
    segment,
)
from clixdraw.games.heroscape.questions.common.profile import contact_view
from clixdraw.games.heroscape.rules.aim import Aim
from clixdraw.games.heroscape.rules.contact import Apart
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.geometry.hex import anchors, between
from clixdraw.ruling import Ruling
from clixdraw.wording import count


class Adjacent(Aimed):
    """Are these two adjacent, and are they engaged?"""


def word(aim: Aim) -> Ruling:
    both = f"{aim.figure.name} and {target_of(aim)}"
    reasons = () if aim.is_adjacent else (not_adjacent(aim, f"{both} are not adjacent"),)
    return Ruling(
        question=f"Are {both} adjacent?",
        verdict="yes" if aim.is_adjacent else "no",
        text=first_reasons(reasons) or " ".join(_adjacent(aim, both)),
        reasons=reasons,
        notes=(*aim_notes(aim), *doubt_notes(aim.doubts)),
        facts={"engaged": aim.is_engaged},
    )


def _adjacent(aim: Aim, both: str) -> Iterator[str]:
    if aim.is_engaged:
        yield f"{both} are adjacent enemies, so they are engaged."
    elif aim.is_imagined:
        yield f"{both} would be adjacent."
    else:
        yield f"{both} are adjacent. As friends, they are not engaged."
    near, far, wall = aim.contact.near, aim.contact.far, aim.contact.wall
    if wall:
        yield f"Both are taller than the {called(wall.kind)} between them."
    elif near.level != far.level:
        gap = count(abs(near.level - far.level), "level")
        lower = aim.figure if near.level < far.level else aim.target
        yield f"A difference of {gap} is less than the lower Height, {lower.height}."


def illustrate(aim: Aim) -> Illustration:
    return Illustration(
        items=[*imagined_ghost(aim), _sign(aim)],
        asked=[*imagined_ghost(aim), *pointer(aim, "asked")],
        figures=pair(aim),
        insets=list(contact_view(aim)),
    )


def _sign(aim: Aim) -> Item:
    near, far, apart = aim.contact.near, aim.contact.far, aim.contact.apart
    if aim.is_engaged and near.hex != far.hex:
        return link(near, far)
    if apart is Apart.DISTANCE:
        return Stroke(segment(near, far, 0.45), role="line-blocked", anchors=anchors([near, far]))
    at, on = between(near, far), anchors([max(near, far, key=lambda space: space.level)])
    if apart:
        return Symbol("cross", at, 0.28, role="cross", anchors=on)
    return Symbol("tick", at, 0.3, role="tick", anchors=on)


ASK = Ask(
    keys=Adjacent,
    verdicts=("yes", "no"),
    facts={"engaged": Fact.VALUE},
    rule=Adjacent.aim,
    word=word,
    illustrate=illustrate,
)
