"""`knockback`: where is the target knocked back to?"""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from clixdraw.diagram import LAST_STEP, Badge, Item, Label, Stroke, Symbol
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.keys import AtAnother, vacancy_faults
from clixdraw.games.heroclix.questions.common.phrases import named, special_notes
from clixdraw.games.heroclix.questions.common.pictures import details, ghost
from clixdraw.games.heroclix.rules.attacks.knockback import (
    Immunity,
    KnockbackFinding,
    knock_back,
    leads_away,
)
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.games.squares.evidence import Kind, Obstacle
from clixdraw.games.squares.pictures import between, numbered_walk, rings
from clixdraw.geometry import square
from clixdraw.geometry.cells import names
from clixdraw.geometry.square import COMPASS, Direction, centre
from clixdraw.parsing import fields
from clixdraw.parsing.fields import Whole
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count

_INITIALS = {"".join(part[0] for part in name.split("-")): name for name in COMPASS}
_ON_PAPER = {"up": "north", "down": "south", "left": "west", "right": "east"}
_CORNERS_ON_PAPER = {
    f"{a}-{b}": f"{_ON_PAPER[a]}-{_ON_PAPER[b]}" for a in ("up", "down") for b in ("left", "right")
}

Heading = Annotated[
    str, fields.word("a direction", COMPASS, _INITIALS | _ON_PAPER | _CORNERS_ON_PAPER)
]


class Pushing(AtAnother):
    """The keys that `knockback` shares with `force-blast`."""

    direction: Heading | None = Field(
        None, description="In place of straight away from the source."
    )

    @property
    def heading(self) -> Direction | None:
        return COMPASS[self.direction] if self.direction else None

    def pushed(self, position: Position) -> Figure:
        target = Aim.of(self.target, position).figure
        assert target is not None
        return target

    def faults(self, position: Position) -> Iterator[KeyFault]:
        faults = [*super().faults(position), *vacancy_faults(position, [self.target])]
        yield from faults
        if faults or self.heading is None:
            return
        source, target = position.figure(self.figure), self.pushed(position)
        if not leads_away(source, target, self.heading):
            message = f"{self.direction} does not take {target.name} away from {source.name}"
            mend = 'as knock back must. Give another, or leave out "direction"'
            yield KeyFault(f"{message}, {mend}", "direction", warning=True)


class Knockback(Pushing):
    """Where is the target knocked back to?"""

    squares: Whole | None = Field(None, description="How far. From 2021 the default is 3.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        if position.figure(self.figure).is_bystander:
            message = f"{self.figure} is a bystander, and never fights. Name another"
            yield KeyFault(message, "figure")
        if self.squares is None and position.edition.knockback is None:
            message = (
                f"under the {position.edition.label}, knock back goes as far as the damage taken"
            )
            yield KeyFault(f'{message}. Give "squares"', "ask")

    def rule(self, position: Position) -> KnockbackFinding:
        distance = position.edition.knockback if self.squares is None else self.squares
        assert distance is not None
        source = position.figure(self.figure)
        return knock_back(position, source, self.pushed(position), distance, self.heading)


_IMMUNITIES = {
    Immunity.BASE: ("HC-KB-6", "its base covers more than one square"),
    Immunity.SIZE: ("HC-KB-6", "it is larger than {source}"),
    Immunity.IMMUNE: ("HK-SAFE-1", "it is immune to its opponents"),
    Immunity.IMMOBILE: ("HP-BLAST-10", "it is Immobile"),
    Immunity.CHARGE: ("HP-BLAST-10", "under these rules, Charge prevents it"),
    Immunity.COMBAT_REFLEXES: ("HP-BLAST-10", "under these rules, Combat Reflexes prevents it"),
    Immunity.HOSTAGE: ("BY-20", "it holds a hostage"),
    Immunity.BYSTANDER: ("BY-10", "a bystander cannot be attacked"),
}


def word_knockback(finding: KnockbackFinding) -> Ruling:
    sentences = [knock_sentence(finding)]
    if not finding.immunity:
        sentences += [f"It takes {finding.damage or 'no'} damage.", *_why_no_sooner(finding)]
    return Ruling(
        question=f"Where does {finding.source.name} knock {finding.target.name} back to?",
        text=" ".join(sentences),
        notes=tuple(knock_notes(finding)),
        facts={"to": names(finding.end), "damage": finding.damage},
    )


def knock_sentence(finding: KnockbackFinding) -> str:
    target, path = finding.target.name, finding.path
    if finding.immunity:
        _, why = _IMMUNITIES[finding.immunity]
        return f"{target} is not knocked back: {why.format(source=finding.source.name)}."
    text = f"{target} stays on {path[0]}"
    if len(path) > 1:
        squares = count(len(path) - 1, "square")
        text = f"{target} is knocked back {squares}, from {path[0]} to {path[-1]}"
    if finding.has_fallen:
        text += ", where it falls to a lower level"
    if finding.stopped_by:
        stopped = "and is stopped" if finding.has_fallen else "stopped"
        text += f", {stopped} by {named(finding.stopped_by)}"
    return f"{text}."


def _why_no_sooner(finding: KnockbackFinding) -> list[str]:
    """What would have stopped a move, or in another edition this knock back (HC-KB-1)."""
    map, target = finding.position.map, finding.target
    sentences = []
    rough = [at for at in finding.path[1:-1] if map.terrain.get(at) in (Kind.HINDERING, Kind.WATER)]
    if rough and finding.position.edition.hindering_slows:
        passed = named([Obstacle(map.name_of(rough[0]), rough[0])])
        sentences.append(f"{capital(passed)} does not stop knock back.")
    if target.has(Ability.CHARGE) or target.has(Ability.COMBAT_REFLEXES):
        power = "Charge" if target.has(Ability.CHARGE) else "Combat Reflexes"
        sentences.append(f"Under these rules, {power} does not prevent it.")
    if finding.has_fallen and finding.damage and target.has(Ability.FLIGHT):
        sentences.append("Flight is no help in a fall.")
    return sentences


def knock_notes(finding: KnockbackFinding) -> Iterator[Remark]:
    source, target = finding.source, finding.target
    if finding.immunity:
        rule, _ = _IMMUNITIES[finding.immunity]
        yield Remark("immune", rule, f"{target.name} is immune to this knock back.")
    else:
        yield from special_notes(finding.position.map, finding.path)
    if not finding.immunity and not leads_away(source, target, finding.heading):
        text = f"This direction does not lead away from {source.name}, as knock back must."
        yield Remark("not-away", "HC-KB-1", text)
    yield from doubt_notes(finding.doubts)


def knock_signs(finding: KnockbackFinding) -> Iterator[Item]:
    """The way that the target goes, and what ends it."""
    path = finding.path
    if len(path) > 1:
        yield ghost(finding.target, finding.end, step=len(path) - 1)
    yield from numbered_walk(path)
    if any(obstacle.kind is Kind.EDGE for obstacle in finding.stopped_by):
        beyond = square.between(path[-1], path[-1].shifted(*finding.heading))
        yield Symbol("cross", beyond, 0.28, role="cross", legend="The map’s edge", step=LAST_STEP)
    else:
        yield from rings((obstacle.at for obstacle in finding.stopped_by), "fault", "Stops it")
    if finding.has_fallen:
        x, y = centre(path[-1])
        spots = ((x, y + 0.62), (x, y - 0.62), (x, y))
        yield Label("falls", spots, where=str(path[-1]), role="cause", step=LAST_STEP)


def knockback_details(figure: Figure) -> str:
    """A figure's legend entry, with the abilities that can bear on its knock back."""
    return details(figure, abilities=("charge", "combat-reflexes", "immobile"))


def illustrate_knockback(finding: KnockbackFinding) -> Illustration:
    source, target = finding.source, finding.target
    origin = source.squares.nearest(target.squares.first)
    blow = between(origin, target.squares.nearest(origin), 0.33, 0.33)
    asked: list[Item] = [Stroke(blow, arrow=True, role="asked")]
    items = list(asked) if blow.length > 1 else []
    items += knock_signs(finding)
    if finding.immunity:
        badge = Badge("Immune", "plain")
    elif finding.damage:
        badge = Badge(f"{finding.damage} damage", "unsure")
    else:
        badge = Badge("No damage", "plain")
    figures = {source.name: details(source), target.name: knockback_details(target)}
    return Illustration(items=items, asked=asked, figures=figures, badge=badge, needs_question=True)


ASK = Ask(
    keys=Knockback,
    facts={"to": Fact.PLACES, "damage": Fact.VALUE},
    rule=Knockback.rule,
    word=word_knockback,
    illustrate=illustrate_knockback,
    after=lambda finding: finding.after,
)
