"""`adjacent`: whether two figures touch, and so are engaged."""

from collections.abc import Iterator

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
    contact_sign,
    imagined_ghost,
    pair,
    pointer,
)
from clixdraw.games.heroscape.questions.common.profile import contact_view
from clixdraw.games.heroscape.rules.aim import Aim
from clixdraw.games.question import Ask, Fact, Illustration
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
        items=[*imagined_ghost(aim), contact_sign(aim)],
        asked=[*imagined_ghost(aim), *pointer(aim, "asked")],
        figures=pair(aim),
        insets=list(contact_view(aim)),
    )


ASK = Ask(
    keys=Adjacent,
    verdicts=("yes", "no"),
    facts={"engaged": Fact.VALUE},
    rule=Adjacent.aim,
    word=word,
    illustrate=illustrate,
)
