"""`release`: does the hostage go free?"""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from clixdraw.diagram import Badge, Item
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.bystanders.common import (
    HOUSE_RULE,
    LANDS_ON,
    drop_notes,
    drop_signs,
    lands,
    late_tag,
    mispicked,
)
from clixdraw.games.heroclix.questions.common.pictures import details, ghost
from clixdraw.games.heroclix.questions.lines.adjacent import word_adjacent
from clixdraw.games.heroclix.questions.lines.picture import tag
from clixdraw.games.heroclix.questions.moving.move.picture import illustrate_move
from clixdraw.games.heroclix.questions.moving.move.words import word_move
from clixdraw.games.heroclix.rules.bystanders.release import (
    CRITICAL_MISS,
    ESCAPE_ROLL,
    Cause,
    Event,
    ReleaseFinding,
    Rescue,
    after_release,
    rule_release,
)
from clixdraw.games.heroclix.rules.lines.adjacency import AdjacentFinding
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.question import AboutFigure, Ask, Fact, Illustration, unplaced
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.bases import Block, OneSquare
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.paths import path_faults
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.games.squares.pictures import contact_signs, rings
from clixdraw.geometry.cells import names, spoken
from clixdraw.parsing import fields
from clixdraw.parsing.fields import CellPath, FigureName, Whole
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, quoted

_RELEASE_KEYS = {
    Cause.DAMAGE: ("damage", "rescuer"),
    Cause.ROLL: ("roll",),
    Cause.CRITICAL_MISS: ("roll",),
    Cause.RESCUE: ("roll", "rescuer", "to", "path"),
    Cause.KNOCK_OUT: (),
}


class Release(AboutFigure):
    """Does this figure's hostage get free?"""

    synonyms: ClassVar = {"hero": "rescuer"}

    by: Annotated[Cause, fields.word("a way to free a hostage", Cause)] = Field(
        description="damage, roll, critical-miss, rescue or knock-out."
    )
    roll: Annotated[int, fields.whole(1, 12)] | None = Field(
        None, description="The escape roll, the rescuer's break away, or the holder's attack roll."
    )
    damage: Whole | None = Field(None, description="The damage that the holder takes.")
    rescuer: FigureName | None = Field(None, description="Who carries it off, or deals the damage.")
    to: Block | None = Field(None, description="Where the rescuer ends its move.")
    path: CellPath | None = Field(None, description="The way that the rescuer goes.")
    lands_on: OneSquare | None = Field(None, description=LANDS_ON)

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from unplaced(position, figure=self.figure, rescuer=self.rescuer)
        for key in ("roll", "damage", "rescuer", "to", "path"):
            if getattr(self, key) is not None and key not in _RELEASE_KEYS[self.by]:
                message = f"{quoted(key)} has no part in a release by {quoted(self.by)}"
                yield KeyFault(f'{message}. Take it out, or change "by"', key)
        yield from self._roll_faults()
        if self.rescuer == self.figure:
            yield KeyFault(f"{self.figure} is the holder. Name the hero", "rescuer")
        elif self.by == Cause.RESCUE and self.rescuer is None:
            yield KeyFault('a rescue needs a "rescuer". Name the hero', "by")
        elif self.by == Cause.RESCUE and self.rescuer and position.figure(self.rescuer).at:
            yield from path_faults(position.figure(self.rescuer), self.path, self.to)

    def _roll_faults(self) -> Iterator[KeyFault]:
        if self.by == Cause.ROLL and self.roll is None:
            yield KeyFault('an escape needs its "roll", from 1 to 6. Add it', "by")
        if self.by == Cause.CRITICAL_MISS and self.roll == 1:
            yield KeyFault("an attack roll is two dice. Give their total, from 2 to 12", "roll")
        if self.by in (Cause.ROLL, Cause.RESCUE) and self.roll and self.roll > 6:
            yield KeyFault("this roll is one die. Give a number from 1 to 6", "roll")

    def rule(self, position: Position) -> ReleaseFinding:
        hero = position.figure(self.rescuer) if self.rescuer else None
        event = Event(self.by, hero, self.roll, self.damage, self.to, self.path)
        return rule_release(position, position.figure(self.figure), event, self.lands_on)


def word_release(finding: ReleaseFinding) -> Ruling:
    rescue, drop, hero = finding.rescue, finding.drop, finding.event.hero
    reasons = [remark(breach, _still_held(finding, breach)) for breach in finding.breaches]
    notes = [HOUSE_RULE, *drop_notes(drop)]
    if rescue:
        move = word_move(rescue.move)
        reasons += move.reasons
        # A roll that has been made is no longer a condition.
        notes += (n for n in move.notes if n.code != Reason.BREAK_AWAY or rescue.roll is None)
        notes += doubt_notes(rescue.contact.doubts)
    if hero and hero.role is None:
        text = f"{hero.name} has no role, and is taken to be a hero."
        notes.append(Remark("no-role", "BY-17", text))
    if finding.event.cause == Cause.KNOCK_OUT:
        text = "The house rules do not mention a holder who is knocked out. Here it lets go."
        notes.append(Remark("reading", "BY-29", text))
    event = _event(finding)
    freed = f"{event}. {lands(drop, 'is freed, and goes')}." if drop else ""
    return Ruling(
        question=f"{event}. Under the house rules, is the hostage free?",
        verdict="no" if reasons else "yes",
        text=first_reasons(reasons) or freed,
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(notes)),
        facts={"landing": names(drop.squares) if drop else []},
    )


def _tokens(number: int) -> str:
    return count(number, "action token") if number else "no action tokens"


def _event(finding: ReleaseFinding) -> str:
    """What happens, with no word of what comes of it."""
    holder, event, rescue = finding.holder.name, finding.event, finding.rescue
    hero = event.hero.name if event.hero else "A hero"
    if rescue:
        holding = f"{holder} has {_tokens(finding.holder.tokens)}, and {hero}"
        end = spoken(rescue.move.end)
        if event.roll is None:
            return f"{holding} breaks away and moves to {end}"
        return f"{holding} rolls {event.roll} to break away and move to {end}"
    match event.cause:
        case Cause.DAMAGE:
            deals = "damages" if event.damage is None else f"deals {event.damage} damage to"
            return f"{hero} {deals} {holder}"
        case Cause.ROLL:
            return f"A player spends an action and rolls {event.roll} for an escape"
        case Cause.CRITICAL_MISS if event.roll is None:
            return f"{holder} makes a critical miss"
        case Cause.CRITICAL_MISS:
            return f"{holder} rolls {event.roll} to attack"
    return f"{holder} is knocked out"


def _still_held(finding: ReleaseFinding, breach: Breach) -> str:
    holder, event = finding.holder.name, finding.event
    if finding.drop:
        return mispicked(finding.drop)
    if breach.code == Reason.NO_HOSTAGE:
        return f"{holder} holds no hostage."
    if event.hero and breach.code == Reason.NOT_HERO:
        return f"Only a hero frees a hostage this way, and {event.hero.name} is not one."
    if finding.rescue:
        return _no_rescue(finding, finding.rescue, breach)
    if event.cause == Cause.DAMAGE:
        return f"{holder} takes no damage, so it keeps its hostage."
    if event.cause == Cause.ROLL:
        return f"The escape roll is {event.roll}, and only a {ESCAPE_ROLL} frees the hostage."
    return f"An attack roll of {event.roll} is no critical miss, so {holder} keeps its hostage."


def _no_rescue(finding: ReleaseFinding, rescue: Rescue, breach: Breach) -> str:
    holder, hero = finding.holder, rescue.move.figure
    match breach.code:
        case Reason.TOKENS:
            tokens = _tokens(holder.tokens)
            alone = (
                f" {hero.name} leaves alone." if rescue.breaks_away and rescue.move.is_legal else ""
            )
            return f"{holder.name} has {tokens}, and a rescue needs it to have two.{alone}"
        case Reason.NOT_ADJACENT:
            aim = Aim(holder, tuple(holder.squares))
            return word_adjacent(AdjacentFinding(finding.position, hero, aim, rescue.contact)).text
        case Reason.BREAK_AWAY:
            needed = rescue.move.mover.break_away.roll
            return f"{hero.name} rolls {rescue.roll} and needs {needed} to break away, so it stays."
    return f"{hero.name} is on {holder.name}’s own team, so it cannot break away from it."


def illustrate_release(finding: ReleaseFinding) -> Illustration:
    holder, hero, rescue = finding.holder, finding.event.hero, finding.rescue
    codes = {breach.code for breach in finding.breaches}
    items: list[Item] = list(drop_signs(finding.drop)) if finding.drop else []
    shown = Illustration(figures={hero.name: details(hero)} if hero else {})
    if rescue:
        shown = illustrate_move(rescue.move)
        if Reason.NOT_ADJACENT in codes:
            items += contact_signs(rescue.contact, finding.position.map.surface, counts=False)
        if not rescue.breaks_away:
            items.append(ghost(rescue.move.figure, rescue.move.end, is_legal=False))
            items.append(late_tag(rescue.move.figure, f"rolls {rescue.roll}", "fault"))
        else:
            items += shown.items
    if holder.hostage and finding.drop is None:
        items += rings(holder.squares, "fault", "Keeps its hostage")
    event = [] if rescue else [tag(holder, _event_label(finding.event), "label")]
    badge = Badge("Hostage freed", "good") if finding.is_free else Badge("Not freed", "bad")
    return Illustration(
        items=[*items, *event],
        asked=[*shown.asked, *event],
        figures={**shown.figures, holder.name: details(holder)},
        badge=badge,
    )


def _event_label(event: Event) -> str:
    match event.cause:
        case Cause.DAMAGE:
            return "damaged" if event.damage is None else f"{event.damage} damage"
        case Cause.ROLL:
            return f"escape roll: {event.roll}"
        case Cause.CRITICAL_MISS:
            return f"attack roll: {event.roll or CRITICAL_MISS}"
    return "knocked out"


ASK = Ask(
    keys=Release,
    verdicts=("yes", "no"),
    facts={"landing": Fact.PLACES},
    rule=Release.rule,
    word=word_release,
    illustrate=illustrate_release,
    after=after_release,
)
