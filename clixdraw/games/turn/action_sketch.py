"""One action of a turn, cut down to what a picture of the whole turn has room for."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points, substring

from clixdraw.diagram import Item, Label, ListItem, Region, Route, Stroke, Symbol, Token
from clixdraw.games.answering import barred_ring
from clixdraw.games.base import AnyPosition
from clixdraw.games.interface import AnyGame
from clixdraw.games.turn.playing import Played, TurnFinding
from clixdraw.geometry.surface import XY, bowed
from clixdraw.record import replace

_STEPS = 3
"""In an animation, an action moves, then strikes, then perhaps moves on."""
_SHARES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)
"""How far along an action's arrow its number may go."""
_TAG = 0.3
"""The room that a number needs round it, as a share of a square."""
_RIM_GAPS = (0.25, 0.6)
"""How far off a base its number may lie, as shares of that room."""


def first_step(number: int) -> int:
    return 1 + _STEPS * (number - 1)


def role_of(played: Played) -> str:
    return "action" if played.is_legal else "action-fault"


def _line_of(arrow: Route | Stroke) -> BaseGeometry:
    return shapely.LineString(arrow.points) if isinstance(arrow, Route) else arrow.shape


def _between(line: shapely.LineString, start: BaseGeometry, end: BaseGeometry) -> BaseGeometry:
    """A line from rim to rim. Where two bases all but touch, it overlaps both, to be seen."""
    head, tail = line.intersection(start).length, line.intersection(end).length
    shrink = min(1, 0.6 * line.length / (head + tail)) if head + tail else 1
    return substring(line, head * shrink, line.length - tail * shrink)


def _aimed(start: BaseGeometry, end: BaseGeometry) -> BaseGeometry:
    return _between(shapely.LineString([_middle(start), _middle(end)]), start, end)


def _rim_points(base: BaseGeometry) -> list[shapely.Point]:
    """Toward each corner first, where a number is farthest from the name."""
    left, top, right, bottom = base.bounds
    x, y = _middle(base)
    corners = [(right, top), (left, top), (right, bottom), (left, bottom)]
    sides = [(x, top), (x, bottom), (left, y), (right, y)]
    return [nearest_points(base, shapely.Point(at))[0] for at in (*corners, *sides)]


class ActionSketch:
    """One action. A legal one is cut down to who goes where, who is struck and what changes."""

    def __init__(self, turn: TurnFinding, played: Played) -> None:
        self.referee, self.game, self.played = turn.referee, turn.referee.game, played
        self.shown = self.game.asks[played.action.ask].illustrate(played.finding)
        self.step = first_step(played.number)
        self.surface = played.before.map.surface
        self.attacks = list(self.referee.attacks(played))
        self.borrowed = self.referee.borrowed(played)
        self.walks = list(self.referee.ways(played, self.shown))

    @property
    def involved(self) -> list[str]:
        played = self.played
        named = [played.action.figure, *(target.figure for target in played.action.targets)]
        named += [*self.referee.actors(played.action), *played.moved]
        named += (attack.target for attack in self.attacks)
        named += played.fallen
        if not played.is_legal:
            named += self.shown.figures
        return [name for name in named if name]

    @property
    def fails_by_itself(self) -> bool:
        """If so, its own picture is the one to show."""
        played = self.played
        return not played.is_legal and not played.is_forbidden

    def items(self) -> Iterator[Item]:
        if self.fails_by_itself:
            yield from self._evidence()
        elif self.played.is_forbidden:
            yield from self._refused()
        else:
            yield from self._arrows()
            yield from self._ghosts()
            yield from _map_changes(self.game, self.played.before, self.played.outcome, self.step)
            yield from self._fallen()

    def number(self, bases: BaseGeometry, others: BaseGeometry) -> Label:
        """On its own arrow, or else on the rim of who acts, clear of the `others`' arrows."""
        room = _TAG * self.surface.unit
        lines = [_line_of(arrow) for arrow in self._arrows()]
        along = [line.interpolate(share, normalized=True) for line in lines for share in _SHARES]
        points = [point for point in along if point.distance(bases) >= room]
        own = self._subject()
        to_avoid = shapely.union_all([others, bases.difference(own.buffer(0.01))])
        for base in (own, *(it.shape for it in self._ghosts() if isinstance(it, Token))):
            rim = [at for gap in _RIM_GAPS for at in _rim_points(base.buffer(gap * room))]
            points += sorted(rim, key=lambda at: -round(min(room, at.distance(to_avoid)), 2))
        # If none is free, a leader line points at the first.
        clear = [point for point in points if not point.dwithin(others, room)] or [own.centroid]
        spots = tuple((point.x, point.y) for point in clear)
        text, role = str(self.played.number), role_of(self.played)
        return Label(text, spots, on_figures=True, role=role, step=self.step)

    def _base(self, position: AnyPosition, name: str) -> BaseGeometry:
        return self.game.token(position.figure(name), position).shape

    def _is_placed(self, name: str | None) -> bool:
        return any(figure.name == name for figure in self.played.before.placed)

    def _subject(self) -> BaseGeometry:
        """The first figure that it is about, or else the place."""
        played = self.played
        for name in self.involved:
            if self._is_placed(name):
                return self._base(played.before, name)
        if places := self.referee.destination(played.action):
            area: BaseGeometry = self.surface.cover(places)
            return area
        return shapely.Point(self.surface.bounds.centre)

    def _arrows(self) -> Iterator[Route | Stroke]:
        for number, walk in enumerate(self.walks):
            step = self._last_step if number else self.step
            yield replace(walk, labels=(), role="turn-move", legend="Move", step=step)
        yield from self._placings()
        yield from self._aims()

    def _placings(self) -> Iterator[Stroke]:
        """Those that end elsewhere without a path of their own: carried, lifted or pushed."""
        played = self.played
        starts = shapely.MultiPoint([walk.points[0] for walk in self.walks])
        for name in filter(self._is_placed, played.moved):
            start, end = self._base(played.before, name), self._base(played.outcome, name)
            if _middle(start) != _middle(end) and not shapely.dwithin(start, starts, 0.05):
                leap = _between(self._leap(_middle(start), _middle(end)), start, end)
                legend = self.referee.placing_legend
                yield Stroke(leap, arrow=True, role="turn-place", legend=legend, step=self.step)

    def _leap(self, start: XY, end: XY) -> shapely.LineString:
        """A bow, to the side that keeps it on the map and away from any path."""
        bow = min(0.12 * math.dist(start, end), 0.9 * self.surface.unit)
        paths = [_line_of(walk) for walk in self.walks]

        def room(arc: shapely.LineString) -> tuple[bool, float]:
            top = arc.interpolate(0.5, normalized=True)
            gap = min((path.distance(top) for path in paths), default=0)
            return self.surface.bounds.shape.covers(arc), round(gap, 3)

        return max((bowed(start, end, side * bow) for side in (1, -1)), key=room)

    def _aims(self) -> Iterator[Stroke]:
        """An arrow to each thing that it acts on."""
        before, name = self.played.before, self.played.action.figure
        step = self.step + 1 if self.walks else self.step
        for attack in self.attacks:
            own = self._base(before.with_figures(attack.figure), attack.figure.name)
            struck = self._base(before, attack.target)
            if _middle(own) == _middle(struck):
                continue
            role, legend = "turn-attack", "Attack"
            if self._is_hindered(own, struck):
                role, legend = "line-hindered", "Attack along a hindered line"
            yield Stroke(_aimed(own, struck), arrow=True, role=role, legend=legend, step=step)
        if self.attacks or name is None or not self._is_placed(name):
            return
        acting = before.with_figures(self.borrowed) if self.borrowed else before
        own = self._base(self.played.outcome if self.walks else acting, name)
        for target in self._targets():
            if not own.intersects(target.centroid):
                line = _aimed(own, target)
                yield Stroke(line, arrow=True, role="turn-aim", legend="Acts on", step=step)

    def _is_hindered(self, own: BaseGeometry, struck: BaseGeometry) -> bool:
        """Whether the action's own picture has a hindered line from one base to the other."""
        near = _TAG * self.surface.unit
        return any(
            own.dwithin(item.shape, near) and struck.dwithin(item.shape, near)
            for item in self.shown.items
            if isinstance(item, Stroke) and item.role == "line-hindered"
        )

    def _targets(self) -> Iterator[BaseGeometry]:
        played = self.played
        if played.action.given("at"):
            own, area = self._subject(), self.surface.cover(self.referee.destination(played.action))
            yield shapely.Point(shapely.shortest_line(own.centroid, area).coords[1])
        for target in played.action.targets:
            if target.figure is None:
                yield shapely.Point(self.surface.centre(target.places[0]))
            elif self._is_placed(target.figure):
                yield self._base(played.before, target.figure)

    @cached_property
    def _attack_stops(self) -> list[Any]:
        """Each attacker as it stands, if that is neither where it starts nor where it ends."""
        played, stops = self.played, []
        for attack in self.attacks if self.borrowed is None else ():
            name = attack.figure.name
            places = [position.figure(name).at for position in (played.before, played.outcome)]
            if attack.figure.at not in places and attack.figure not in stops:
                stops.append(attack.figure)
        return stops

    @property
    def _last_step(self) -> int:
        return self.step + 2 if self._attack_stops else self.step

    def _ghosts(self) -> Iterator[Item]:
        if figure := self.borrowed:
            base = self._base(self.played.before.with_figures(figure), figure.name)
            ring = base.buffer(0.08 * self.surface.unit).boundary
            legend = f"{figure.name} acts as if it stood here"
            yield Stroke(ring, role="turn-aim", legend=legend, step=self.step)
        for figure in self._attack_stops:
            yield from self._ghost(figure, self.step)
        for name in self.played.moved:
            yield from self._ghost(self.played.outcome.figure(name), self._last_step)

    def _ghost(self, figure: Any, step: int) -> Iterator[Item]:
        position = self.played.outcome.with_figures(figure)
        token = replace(self.game.token(figure, position), listed=False, pips=0, image=None)
        yield replace(token, role="ghost", legend="Where it stops", detail="", step=step)
        for mark in self.referee.end_marks(figure, position):
            yield replace(mark, step=step)

    def _fallen(self) -> Iterator[Item]:
        for name in self.played.fallen:
            last = self.played.outcome if name in self.played.moved else self.played.before
            _, top, right, _ = self._base(last, name).bounds
            inset = 0.12 * self.surface.unit
            at = (right - inset, top + inset)
            yield Symbol(
                "cross", at, 0.36, role="cross", legend="Taken off the map", step=self.step + 1
            )

    def _refused(self) -> Iterator[Item]:
        for arrow in self._arrows():
            yield Stroke(_line_of(arrow), arrow=True, role="line-blocked", step=self.step)
        yield replace(barred_ring(self._subject(), self.surface), step=self.step)

    def _evidence(self) -> Iterator[Item]:
        """Without counted steps, which would be taken for the numbers of actions."""
        for item in self.shown.items:
            if isinstance(item, ListItem) or (isinstance(item, Label) and item.text.isdigit()):
                continue
            if isinstance(item, Route):
                yield replace(item, labels=(), legend="", step=self.step)
            elif not (isinstance(item, Region) and item.is_answer):
                yield replace(item, step=self.step + 1)


def _map_changes(
    game: AnyGame, before: AnyPosition, after: AnyPosition, step: int
) -> Iterator[Item]:
    """Whatever is laid on the map, and a cross on whatever is taken away."""
    if after.map is before.map:
        return
    old, new = list(game.draw_map(before)), list(game.draw_map(after))
    for item in _missing_from(old, new):
        legend = f"New {item.legend.lower()}" if item.legend else ""
        yield replace(item, legend=legend, step=step, focus=True)
    for item in _missing_from(new, old):
        for at in _middles(item):
            yield Symbol("cross", at, 0.3, role="cross", legend="Taken off the map", step=step)


def _middle(shape: BaseGeometry) -> XY:
    return round(shape.centroid.x, 6), round(shape.centroid.y, 6)


def _missing_from(these: Sequence[Item], those: Sequence[Item]) -> Iterator[Item]:
    """The parts of `those` items of a map that are not among `these`."""
    for item in those:
        if isinstance(item, Symbol) and item not in these:
            yield item
        elif isinstance(item, Region | Stroke):
            alike = [
                each.shape
                for each in these
                if isinstance(each, Region | Stroke) and each.role == item.role
            ]
            rest = item.shape.difference(shapely.union_all(alike))
            if not rest.is_empty:
                yield replace(item, shape=rest)


def _middles(item: Item) -> list[XY]:
    if isinstance(item, Symbol):
        return [item.at]
    assert isinstance(item, Region | Stroke)
    return sorted(_middle(part) for part in shapely.get_parts(item.shape))
