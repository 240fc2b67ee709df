"""`move`: whether a move is legal, and what it costs."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.notation import Base, Path
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.questions.common.keys import (
    Moving,
    ambiguity_faults,
    level_faults,
    size_faults,
)
from clixdraw.games.heroscape.questions.move.picture import illustrate
from clixdraw.games.heroscape.questions.move.words import word
from clixdraw.games.heroscape.rules.move import MoveFinding, after_move, move_along, move_to
from clixdraw.games.question import LEGALITY, Ask, Fact
from clixdraw.geometry.hex import Place, distance, hex_of
from clixdraw.wording import listed


class Move(Moving):
    """Is this move legal, and what does it cost?"""

    to: Base | None = Field(None, description="Every hex that the base ends on.")
    path: Path | None = Field(None, description="The way that the figure's leading end goes.")

    def whole_path(self, position: Position, figure: Figure) -> tuple[Place, ...]:
        """The path, with the figure's own space put first where that was left out."""
        assert self.path is not None
        first, own = self.path[0], position.stance(figure)[0]
        if figure.is_double or own in position.map.surfaces(first):
            return self.path
        if distance(first, own) == 1 or _is_on_ladder(position.map, own, first):
            return (position.map.place(own), *self.path)
        return self.path

    def own_faults(self, position: Position, figure: Figure) -> Iterator[KeyFault]:
        yield from super().own_faults(position, figure)
        unknown = [
            *level_faults(position.map, "to", self.to),
            *level_faults(position.map, "path", self.path),
        ]
        if unknown:
            yield from unknown
        elif self.to and (wrong_size := size_faults(figure, self.to)):
            yield from wrong_size
        elif self.path:
            yield from self._path_faults(position, figure)
        elif not self.to:
            yield KeyFault('a move needs a "to", a "path", or both. Add one', "ask")
        else:
            yield from ambiguity_faults(position.map, figure, self.to)

    def _path_faults(self, position: Position, figure: Figure) -> Iterator[KeyFault]:
        map, path, own = position.map, self.whole_path(position, figure), position.stance(figure)
        if not _may_mean(map, path[0], own):
            stands = listed(map.names(own))
            yield KeyFault(
                f"this starts on {path[0]}, but {figure.name} is on {stands}. Start there", "path"
            )
            return
        for start, end in pairwise(path):
            if distance(start, end) == 0 and not _is_on_ladder(map, start, end):
                message = (
                    f"{start} and {end} are in one column. Add the hex that the figure goes by"
                )
                yield KeyFault(message, "path")
                return
        behind = [space for space in own if space.hex != hex_of(path[0])]
        last = [*behind, *path][-len(own) :]
        if not all(_may_mean(map, place, last) for place in self.to or ()):
            ends = listed(dict.fromkeys(hex_of(end) for end in last) if figure.is_double else last)
            yield KeyFault(
                f"the path leaves {figure.name} on {ends}, not here. Mend one of them", "to"
            )

    def rule(self, position: Position) -> MoveFinding:
        mover = self.mover(position)
        if self.path:
            return move_along(mover, self.whole_path(position, mover.figure), self.to or ())
        assert self.to is not None
        return move_to(mover, self.to)


def _may_mean(map: Map, name: Place, places: Sequence[Place]) -> bool:
    """Whether a name and one of some others may be of the same space."""
    return any(set(map.surfaces(name)).intersection(map.surfaces(place)) for place in places)


def _is_on_ladder(map: Map, start: Place, end: Place) -> bool:
    """Whether a step stays in its hex, and has a rung at one end."""
    return distance(start, end) == 0 and (start in map.rungs or end in map.rungs)


ASK = Ask(
    keys=Move,
    verdicts=LEGALITY,
    facts={
        **dict.fromkeys(("to", "stop"), Fact.PLACES),
        **dict.fromkeys(("cost", "speed", "fall_dice", "d20", "flying"), Fact.VALUE),
        "path": Fact.PATH,
        "leaving_attacks": Fact.NAMES,
    },
    rule=Move.rule,
    word=word,
    illustrate=illustrate,
    after=after_move,
)
