"""`as_if_at`: a figure acts as if it stood on another square (HK-PLACE-5)."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field, create_model

from clixdraw.diagram import Item, Region, Stroke
from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Borrowing, Position
from clixdraw.games.heroclix.questions.common.pictures import ghost
from clixdraw.games.question import AnyAsk, Illustration, Question, unplaced
from clixdraw.games.squares.pictures import RIM, between
from clixdraw.geometry.cells import Cell, Rect, spoken
from clixdraw.geometry.square import cover, distance
from clixdraw.parsing.fields import Target, Where
from clixdraw.record import Record, replace
from clixdraw.ruling import Ruling


class AsIfAt(Question):
    as_if_at: Target | None = Field(
        None, description="A square or a figure. It acts as if it stood there."
    )

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        if self.as_if_at:
            yield from unplaced(position, as_if_at=self.as_if_at.figure)
            if isinstance(getattr(self, "figure", None), Cell):
                yield KeyFault(
                    'only a figure can act from elsewhere. Name one in "figure"', "as_if_at"
                )


class Borrowed(Record):
    """A question's own finding, made from a borrowed square."""

    finding: Any
    user: Figure
    place: Rect
    lender: str | None


def _borrow(position: Position, user: Figure, where: Where) -> Position:
    place = position.figure(where.figure).squares if where.figure else Rect(*where.places[0])
    lender = position.name_at(where)
    borrowing = Borrowing(user, None if lender == user.name else lender)
    return replace(position.with_figures(user.but(at=place)), borrowing=borrowing)


class _FromElsewhere(Record):
    """The steps of a question, each of which allows for a borrowed square."""

    ask: AnyAsk

    def rule(self, question: Any, position: Position) -> Any:
        if question.as_if_at is None:
            return self.ask.rule(question, position)
        user = position.figure(question.figure)
        there = _borrow(position, user, question.as_if_at)
        place = there.figure(user.name).squares
        return Borrowed(self.ask.rule(question, there), user, place, question.as_if_at.figure)

    def word(self, finding: Any) -> Ruling:
        if not isinstance(finding, Borrowed):
            return self.ask.word(finding)
        return _worded(finding, self.ask.word(finding.finding))

    def illustrate(self, finding: Any) -> Illustration:
        if not isinstance(finding, Borrowed):
            return self.ask.illustrate(finding)
        return _illustrated(finding, self.ask.illustrate(finding.finding))

    def after(self, finding: Any) -> Any:
        assert self.ask.after is not None
        if not isinstance(finding, Borrowed):
            return self.ask.after(finding)
        position = replace(self.ask.after(finding.finding), borrowing=None)
        return position.with_figures(position.figure(finding.user.name).but(at=finding.user.at))


def with_as_if_at(ask: AnyAsk) -> AnyAsk:
    """The same question, with that key too."""
    keys = create_model(ask.keys.__name__, __base__=(AsIfAt, ask.keys), __doc__=ask.keys.__doc__)
    steps = _FromElsewhere(ask)
    after = steps.after if ask.after else None
    return replace(
        ask, keys=keys, rule=steps.rule, word=steps.word, illustrate=steps.illustrate, after=after
    )


def _worded(borrowed: Borrowed, ruling: Ruling) -> Ruling:
    where = spoken(borrowed.place)
    if borrowed.lender:
        where = (
            f"{borrowed.lender}’s square, {where}"
            if len(borrowed.place) == 1
            else f"{borrowed.lender}’s base"
        )
    acts = f"{borrowed.user.name} acts as if it stood on {where}."
    return replace(
        ruling,
        question=f"{ruling.question.removesuffix('?')}, acting from {where}?",
        text=f"{acts} {ruling.text}",
        notes=(*ruling.notes, Doubt.REAL_BODY.note),
    )


def _illustrated(borrowed: Borrowed, shown: Illustration) -> Illustration:
    user, legend = borrowed.user, f"{borrowed.user.name} acts as if it stood here"
    signs: list[Item] = [Region(cover(borrowed.place), role="noted", legend=legend)]
    if borrowed.lender is None:
        signs = [replace(ghost(user, borrowed.place), legend=legend)]
    start = user.squares.nearest(borrowed.place.first)
    end = borrowed.place.nearest(user.squares.first)
    if distance(start, end) > 1:
        signs.append(Stroke(between(start, end, RIM, RIM), role="turn-aim"))
    lender = {borrowed.lender: ""} if borrowed.lender else {}
    return replace(
        shown,
        items=[*signs, *shown.items],
        asked=[*signs, *shown.asked],
        figures={**lender, **shown.figures},
    )
