"""Whether a move is legal: a given path is walked, and with none the best way is sought."""

from collections.abc import Iterator, Sequence

from clixdraw.games.heroclix.figures import Ability
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.moving import ways
from clixdraw.games.heroclix.rules.moving.bases import figures_under, resting_breaches
from clixdraw.games.heroclix.rules.moving.carrying import (
    boarding_breaches,
    unload_anywhere,
    unload_as_named,
)
from clixdraw.games.heroclix.rules.moving.detours import DetourSearch, barricades_on, destruction
from clixdraw.games.heroclix.rules.moving.finding import NO_ORDERS, MoveFinding, Orders
from clixdraw.games.heroclix.rules.moving.handling import Handling
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.moving.swing import Landing, Swing
from clixdraw.games.heroclix.rules.moving.trail import Trail, follow
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.paths import path_from
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import replace


def rule_move(
    mover: Mover,
    to: Rect | None = None,
    path: Sequence[Cell] | None = None,
    orders: Orders = NO_ORDERS,
) -> MoveFinding:
    """A move along `path`, to `to`, or both."""
    judge = _MoveJudge(mover, orders)
    if path:
        finding = judge.walk(path_from(mover.figure, path), to)
    else:
        assert to is not None
        finding = judge.best_way(to)
    return replace(
        finding,
        breaches=(*judge.barred, *finding.breaches),
        is_path_given=bool(path),
        is_end_given=to is not None,
    )


def after_move(finding: MoveFinding) -> Position:
    return finding.arrived if finding.is_legal else finding.mover.position


def setting_out_breaches(mover: Mover) -> Iterator[Breach]:
    """Why it may not make this move at all, wherever it goes."""
    if mover.figure.has(Ability.IMMOBILE) and not mover.stays:
        yield Breach(Reason.ABILITY, "HC-MOVE-16")
    yield from boarding_breaches(mover.position, mover.figure, mover.power, mover.riders)


class _MoveJudge:
    """Judges the ways that one mover might carry out its orders."""

    def __init__(self, mover: Mover, orders: Orders) -> None:
        self.mover, self.orders, self.handling = mover, orders, orders.handling(mover)
        self.barred = list(setting_out_breaches(mover))
        if self.handling and self.handling.breach:
            self.barred.append(self.handling.breach)

    def walk(self, path: Sequence[Cell], to: Rect | None) -> MoveFinding:
        """One path. With no `to`, the base ends unturned if it can, else in any legal way."""
        trail = follow(self.mover, path, self.handling)
        landings = Landing.about(self.mover.figure.squares, path[0], path[-1])
        landings.sort(key=lambda landing: landing.farthest)
        if to is None:
            finding = _best([self._ending(path, trail, it.end, it) for it in landings])
        else:
            joined = next((landing for landing in landings if landing.end == to), None)
            finding = self._ending(path, trail, to, joined)
        return replace(finding, breaches=trail.breaches + finding.breaches)

    def _ending(
        self, path: Sequence[Cell], trail: Trail, end: Rect, landing: Landing | None
    ) -> MoveFinding:
        """What happens where the path ends. The path's own breaches are left out."""
        mover, handling = self.mover, self.handling
        is_handled = handling is not None and trail.handled_from is not None
        lighter = handling.afterwards if handling and is_handled else mover
        destroyed = destruction(lighter, trail.steps, end, self.orders.smash)
        cleared = lighter.ground.map.destroying(destroyed)
        underfoot = mover.others.with_map(cleared if mover.clears_its_way else lighter.ground.map)
        breaches = list(resting_breaches(underfoot, mover.figure, end, seizing=mover.may_seize))
        has_room = not breaches
        if landing is None:
            breaches.append(Breach(Reason.SWING, "HC-SWING-3"))
        elif landing.swings(path[0], len(trail.steps), mover.swing):
            breaches.append(Breach(Reason.SWING, "HC-SWING-1"))
        finding = MoveFinding(
            mover=mover,
            path=tuple(path),
            trail=trail,
            end=end,
            landing=landing,
            breaches=tuple(breaches),
            destroyed=destroyed,
            arrived=mover.position,
            orders=self.orders,
            handling=handling,
        )
        if self.barred or not has_room:
            return finding
        finding = replace(finding, arrived=_stand(mover.position.with_map(cleared), mover, end))
        if handling and is_handled:
            return _handle(finding, handling)
        return self._unload(finding) if mover.riders else finding

    def _unload(self, finding: MoveFinding) -> MoveFinding:
        position, named, riders = finding.arrived, self.orders.set_down, self.mover.riders
        carrier = position.figure(finding.figure.name)
        if named:
            placed = [rider.but(at=named[rider.name]) for rider in riders]
            unloading = unload_as_named(position, carrier, placed)
        else:
            # Unless there is a reason not to, they keep their places round the carrier.
            start, end = finding.figure.squares, finding.end
            across, down = end.left - start.left, end.top - start.top
            liked = {
                it.name: Rect(*it.squares.first.shifted(across, down), *it.sides) for it in riders
            }
            unloading = unload_anywhere(position, carrier, liked, self.orders.suits)
        if not unloading.breaches:
            position = position.with_figures(*unloading.set_down)
        breaches = finding.breaches + unloading.breaches
        return replace(finding, unloading=unloading, arrived=position, breaches=breaches)

    def best_way(self, end: Rect) -> MoveFinding:
        """A legal way if there is one (HC-SWING-5); else the way that best shows why not."""
        mover = self.mover
        if path := self._path_with_a_detour(end):
            return self.walk(path, end)

        def best_of(these: list[ways.Way]) -> MoveFinding:
            return self.walk(ways.best_path(these, mover.walks), end)

        def within_speed(these: list[ways.Way]) -> list[ways.Way]:
            return [way for way in these if mover.speed is None or way.steps <= mover.speed]

        fair = ways.ways_to(end, mover, mover.swing)
        if legal := within_speed(fair):
            return best_of(legal)
        unchecked = ways.ways_to(end, mover, Swing.NONE)
        if not fair:
            return best_of(unchecked) if unchecked else self._no_way(end)
        fewest = min(way.steps for way in fair)
        too_far = best_of([way for way in fair if way.steps == fewest])
        swung = within_speed(unchecked)
        return replace(too_far, shortcut=best_of(swung)) if swung else too_far

    def _path_with_a_detour(self, end: Rect) -> list[Cell] | None:
        """The best way, where the shortest might not clear the end or pass the thing to handle."""
        mover = self.mover
        handling = None if self.barred else self.handling
        must_clear = mover.figure.is_big and bool(barricades_on(mover, end))
        if handling is None and not must_clear:
            return None
        detours = DetourSearch(mover, handling)
        choices = list(ways.choices(Landing.onto(mover.figure.squares, end), mover.swing))
        undisputed = [choice for choice in choices if not ways.is_disputed(choice, mover)]
        path = detours.path(end, undisputed, mover.speed)
        if path is None and len(undisputed) < len(choices):
            path = detours.path(end, choices, mover.speed)
        if path is None and not must_clear:
            path = detours.path(end, choices, None)  # To show how far it would be.
        return path

    def _no_way(self, end: Rect) -> MoveFinding:
        """An end that no path reaches, with what bars the path that comes nearest."""
        finding = self.walk(ways.least_barred_path(end, self.mover), end)
        resting = [b for b in finding.breaches if b.code in (Reason.NO_ROOM, Reason.OCCUPIED)]
        on_the_end = {obstacle.at for breach in resting for obstacle in breach.obstacles}

        def bars_the_way(breach: Breach) -> bool:
            if breach.code == Reason.BLOCKED:
                # What stands on the end position is one breach, not two.
                return not on_the_end.issuperset(obstacle.at for obstacle in breach.obstacles)
            return breach.code in (Reason.MUST_STOP, Reason.LEVEL)

        barring = list(filter(bars_the_way, finding.breaches))
        if not barring:
            kept = (breach for breach in finding.breaches if breach.code != Reason.BLOCKED)
            return replace(finding, breaches=tuple(kept))
        breaches = (Breach(Reason.NO_ROUTE, "HC-MOVE-1"), *barring, *resting)
        return replace(finding, breaches=breaches, has_route=False)


def _best(endings: Sequence[MoveFinding]) -> MoveFinding:
    for ending in endings:
        if ending.is_legal:
            return ending
    swung = (ending for ending in endings if ending.codes == [Reason.SWING])
    return replace(endings[0], shortcut=next(swung, None))


def _stand(position: Position, mover: Mover, end: Rect) -> Position:
    """With the figure on a free end, or on a bystander, whom it seizes (BY-16)."""
    figure = mover.figure.but(at=end)
    for other in figures_under(position, figure, end):
        if other.is_bystander:
            position, figure = position.without(other.name), figure.but(hostage=True)
    return position.with_figures(figure)


def _handle(finding: MoveFinding, handling: Handling) -> MoveFinding:
    position, piece = finding.arrived, handling.piece
    figure = position.figure(finding.figure.name)
    if handling.put_down:
        laid, unfit = handling.laid(position)
        if not unfit:
            position = position.with_map(position.map.with_pieces(laid))
        position = position.with_figures(figure.but(holding=None))
        return replace(finding, arrived=position, laid=laid, breaches=(*finding.breaches, *unfit))
    if piece and piece.is_object:  # Any other marker left the map as it was lifted.
        position = position.with_map(position.map.without(piece))
    return replace(finding, arrived=position.with_figures(figure.but(holding=piece)))
