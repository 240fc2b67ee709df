"""What the questions of the bystander house rules share."""

from collections.abc import Iterator

from clixdraw.diagram import LAST_STEP, Item, Label, Region, Symbol
from clixdraw.games.heroclix.depiction import token
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.questions.lines.picture import tag
from clixdraw.games.heroclix.rules.bystanders.crowd import bystander
from clixdraw.games.heroclix.rules.bystanders.hostages import Drop
from clixdraw.geometry.square import centre, cover
from clixdraw.record import replace
from clixdraw.ruling import Remark

LANDS_ON = "The square picked for the hostage. Without it, all that may be picked are shown."
HOUSE_RULE = Remark("house-rule", None, "Bystanders and hostages are unofficial house rules.")
MOST_TOLD = 4
"""Past this many rolls or bystanders, a caption counts them and the picture tells the rest."""


def lands(drop: Drop, goes: str = "goes") -> str:
    if drop.square:
        return f"The hostage {goes} on {drop.square}"
    if not drop.squares:
        return "No square is free for the hostage"
    where = "next to" if drop.is_adjacent else "nearest to"
    squares = f"the {len(drop.squares)} shaded squares {where} {drop.beside.name}"
    return f"The hostage {goes} on any of {squares}"


def mispicked(drop: Drop) -> str:
    why = f"it is not a free square next to {drop.beside.name}"
    if drop.picked in drop.between:
        why = "that is between the thrower and the catcher"
    return f"The hostage cannot go on {drop.picked}: {why}."


def drop_notes(drop: Drop | None) -> Iterator[Remark]:
    if drop and not drop.is_adjacent:
        text = f"No square next to {drop.beside.name} will do, so the nearest free one is used."
        yield Remark("reading", "BY-29", text)


def drop_signs(drop: Drop) -> Iterator[Item]:
    if drop.squares:
        legend = "Where the hostage may go"
        yield Region(
            cover(drop.squares), role="answer", legend=legend, is_answer=True, step=LAST_STEP
        )
    if drop.between:
        area = cover(drop.between)
        yield Region(area, role="in-between", legend="Between the two", step=LAST_STEP)
    if drop.picked and drop.is_mispicked:
        at, legend = centre(drop.picked), "The hostage may not go here"
        yield Symbol("cross", at, role="cross", legend=legend, step=LAST_STEP)
    elif drop.square:
        yield replace(token(bystander("", drop.square)), step=LAST_STEP)


def late_tag(figure: Figure, text: str, role: str) -> Label:
    """A few words beside a figure, which appear with the verdict."""
    return replace(tag(figure, text, role), step=LAST_STEP)
