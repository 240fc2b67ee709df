"""The cheapest way through any graph. States and costs are the caller's own."""

import heapq
import itertools
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from clixdraw.record import Record

State = TypeVar("State", bound=Hashable)
Cost = TypeVar("Cost", bound=float | tuple[Any, ...] | Record)
"""Anything that sorts, with the cheapest first."""


class Arrival(Record, Generic[State, Cost], eq=False):
    state: State
    cost: Cost
    previous: "Arrival[State, Cost] | None" = None

    @property
    def trail(self) -> "list[Arrival[State, Cost]]":
        """Every arrival from the start to this one."""
        trail = [self]
        while trail[-1].previous:
            trail.append(trail[-1].previous)
        return trail[::-1]

    @property
    def path(self) -> list[State]:
        return [arrival.state for arrival in self.trail]


def cheapest(
    starts: Iterable[tuple[State, Cost]],
    onward: Callable[[State, Cost], Iterable[tuple[State, Cost]]],
    rank: Callable[[State, Cost], Cost] | None = None,
) -> Iterator[Arrival[State, Cost]]:
    """Each reachable state once, cheapest first; ties go to whichever was offered first.

    `onward` gives the next states with their total costs. A tuple cost ranks by its first
    entry, then its second. `rank` adds an estimate of the cost to come, which makes this A*.
    """
    order = itertools.count()
    queue: list[tuple[Cost, int, Arrival[State, Cost]]] = []
    done: set[State] = set()

    def offer(ways: Iterable[tuple[State, Cost]], previous: Arrival[State, Cost] | None) -> None:
        for state, cost in ways:
            if state not in done:
                key = rank(state, cost) if rank else cost
                heapq.heappush(queue, (key, next(order), Arrival(state, cost, previous)))

    offer(starts, None)
    while queue:
        arrival = heapq.heappop(queue)[2]
        if arrival.state not in done:
            done.add(arrival.state)
            yield arrival
            offer(onward(arrival.state, arrival.cost), arrival)
