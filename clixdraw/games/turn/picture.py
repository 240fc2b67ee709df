"""A turn on one map: the gist of each action under its number, and a list of them below."""

from collections.abc import Iterator, Sequence
from itertools import chain

import shapely

from clixdraw.diagram import Badge, Item, Label, ListItem, Region, Route, Stroke, Token, footprint
from clixdraw.games.question import Illustration
from clixdraw.games.turn.action_sketch import ActionSketch, first_step, role_of
from clixdraw.games.turn.playing import TurnFinding
from clixdraw.games.turn.words import planned, told


def illustrate(turn: TurnFinding) -> Illustration:
    sketches = [ActionSketch(turn, played) for played in turn.played]
    drawn = [list(sketch.items()) for sketch in sketches]
    items = list(chain(*drawn))
    bases = [turn.referee.game.token(figure, turn.start).shape for figure in turn.start.placed]
    busy = shapely.union_all([*bases, *(item.shape for item in items if isinstance(item, Token))])
    arrows = [[footprint(it) for it in own if _is_arrow(it)] for own in drawn]
    for index, sketch in enumerate(sketches):
        others = shapely.GeometryCollection(list(chain(*arrows[:index], *arrows[index + 1 :])))
        items.append(sketch.number(busy, others))
    items += _list(turn)
    named = [name for sketch in sketches for name in sketch.involved]
    return Illustration(
        items=items,
        asked=list(_asked(turn)),
        figures=dict.fromkeys(named, ""),
        insets=sketches[-1].shown.insets if turn.failed else (),
        badge=_badge(turn, sketches),
        text="",
        position=turn.begun,
    )


def _is_arrow(item: Item) -> bool:
    return isinstance(item, Route) or (isinstance(item, Stroke) and item.arrow)


def _badge(turn: TurnFinding, sketches: Sequence[ActionSketch]) -> Badge | None:
    """A turn is no surer than its least sure action."""
    if turn.failed:
        return Badge(f"Illegal at action {turn.failed.number}", "bad")
    for sketch in sketches:
        badge = sketch.shown.badge
        if badge and badge.tone == "unsure":
            return Badge(f"Action {sketch.played.number}: {badge.text}", "unsure")
    return None


def _list(turn: TurnFinding) -> Iterator[Item]:
    for each in turn.played:
        yield ListItem(
            str(each.number), told(turn, each), role=role_of(each), step=first_step(each.number)
        )
    unreached = len(turn.played) + 1
    for number, action in enumerate(turn.actions[unreached - 1 :], unreached):
        text = f"Not reached. {action.keys.caption or planned(turn, action)}"
        yield ListItem(str(number), text, role="action-skipped", step=first_step(unreached))


def _asked(turn: TurnFinding) -> Iterator[Item]:
    """Every action alike, so that nothing shows how far the turn gets."""
    surface = turn.start.map.surface
    for number, action in enumerate(turn.actions, 1):
        yield ListItem(str(number), planned(turn, action), role="action")
        if places := turn.referee.destination(action):
            yield Region(surface.cover(places), role="noted", legend="Where an action ends")
            yield Label(str(number), (surface.centre(places[0]),), role="action")
