"""`throw`: may this object, or this hostage, be thrown at that figure?"""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.bystanders import LANDS_ON
from clixdraw.games.heroclix.questions.common.keys import AtAnother
from clixdraw.games.heroclix.questions.common.markers import (
    Thing,
    marker_at,
    piece_faults,
    piece_named,
)
from clixdraw.games.heroclix.questions.throw.hostage import (
    illustrate_hostage_throw,
    word_hostage_throw,
)
from clixdraw.games.heroclix.questions.throw.objects import (
    illustrate_object_throw,
    word_object_throw,
)
from clixdraw.games.heroclix.rules.aims import Aim
from clixdraw.games.heroclix.rules.hostages import HostageThrow, after_hostage_throw, throw_hostage
from clixdraw.games.heroclix.rules.throwing import (
    ObjectThrow,
    after_object_throw,
    throw_by_telekinesis,
    throw_held,
)
from clixdraw.games.question import LEGALITY, Ask, Fact, Illustration
from clixdraw.games.squares.bases import OneSquare
from clixdraw.ruling import Ruling

ThrowFinding = ObjectThrow | HostageThrow


class Throw(AtAnother):
    """May this figure throw what it holds at that one?"""

    marker: Thing | None = Field(
        None, description="A piece, or the square of a marker, to throw by Telekinesis."
    )
    lands_on: OneSquare | None = Field(None, description=LANDS_ON)

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        is_object = bool(self.marker or position.figure(self.figure).holding)
        for square in self.target.places:
            if square not in position.occupants:
                purpose = "be thrown at" if is_object else "catch a hostage"
                yield KeyFault(f"no figure is on {square} to {purpose}. Name one", "target")
        if is_object and self.lands_on:
            yield KeyFault(
                "an object that is thrown is used up, and lands nowhere. Take this out", "lands_on"
            )
        if isinstance(self.marker, str):
            yield from piece_faults(position, self.marker, "marker")
        elif self.marker and self.marker.figure:
            message = f"{self.marker.figure} is a figure. Give a piece, or the square of a marker"
            yield KeyFault(message, "marker")

    def rule(self, position: Position) -> ThrowFinding:
        thrower, aim = position.figure(self.figure), Aim.of(self.target, position)
        if isinstance(self.marker, str):
            return throw_by_telekinesis(position, thrower, aim, piece_named(position, self.marker))
        if self.marker:
            marker = marker_at(position, self.marker.places[0])
            return throw_by_telekinesis(position, thrower, aim, marker)
        if thrower.holding:
            return throw_held(position, thrower, aim)
        return throw_hostage(position, thrower, aim, self.lands_on)


def word_throw(throw: ThrowFinding) -> Ruling:
    if isinstance(throw, ObjectThrow):
        return word_object_throw(throw)
    return word_hostage_throw(throw)


def illustrate_throw(throw: ThrowFinding) -> Illustration:
    if isinstance(throw, ObjectThrow):
        return illustrate_object_throw(throw)
    return illustrate_hostage_throw(throw)


def after_throw(throw: ThrowFinding) -> Position:
    if isinstance(throw, ObjectThrow):
        return after_object_throw(throw)
    return after_hostage_throw(throw)


ASK = Ask(
    keys=Throw,
    verdicts=LEGALITY,
    facts={
        "landing": Fact.PLACES,
        **dict.fromkeys(("incapacitated", "range", "tokens", "damage"), Fact.VALUE),
    },
    rule=Throw.rule,
    word=word_throw,
    illustrate=illustrate_throw,
    after=after_throw,
)
