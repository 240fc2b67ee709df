"""A board's `map` and `figures` as one position, and a panel's changes to it."""

from functools import cached_property
from typing import TYPE_CHECKING

from clixdraw.board import Json, Layer
from clixdraw.games.base import AnyPosition, Edition, FirstTurn, KeyFault, Map
from clixdraw.games.interface import AnyGame
from clixdraw.loading.figures import Roster, figure_entries
from clixdraw.loading.layers import Layers
from clixdraw.loading.maps import MapReader
from clixdraw.loading.sources import Sources
from clixdraw.parsing.document import Document, Node
from clixdraw.parsing.fields import Flag, read_name
from clixdraw.parsing.model import Scope, read_as
from clixdraw.record import Record, replace
from clixdraw.wording import fold

if TYPE_CHECKING:
    from clixdraw.loading.cards import CardReader


class Start(Record):
    """What a panel starts from. It is not `sound` if faults leave the position in doubt."""

    map: Map | None
    roster: Roster
    sound: bool = True
    first_turn: FirstTurn | None = None

    @property
    def is_certain(self) -> bool:
        """Whether every figure is free of faults too."""
        return self.sound and not self.roster.unsound


class PositionReader:
    def __init__(self, game: AnyGame, sources: Sources, size: str) -> None:
        """`size` is for a map that states none."""
        self.game, self.sources, self.size = game, sources, size
        self.maps = MapReader(game, sources)
        self.names: dict[str, str] = {}
        """Every figure that some panel has, under its folded name."""
        self._said: set[str] = set()

    def top(self, layers: Layers, edition: Edition) -> Start:
        """The position at the top of a board."""
        first, *later = layers.boards
        start = Start(self.maps.read(first["map"], self.size), Roster(self.game))
        start = self._with_first_turn(start, first["first_turn"])
        start = self._with_figures(start, first, edition, changes=False)
        for board in later:
            start = self.changed(start, board, edition)
        return start

    def changed(self, start: Start, node: Node, edition: Edition) -> Start:
        """The position with the changes that a node's `map` and `figures` make."""
        start = self._with_first_turn(start, node["first_turn"])
        if not (node["map"].given or node["figures"].given):
            return start
        if start.map and node["map"].given:
            start = replace(start, map=self.maps.read(node["map"], self.size, start.map))
        return self._with_figures(start, node, edition, changes=True)

    def _with_first_turn(self, start: Start, node: Node) -> Start:
        is_first = read_as(Flag, node)
        if is_first is None:
            return start
        if is_first and not self.game.has_first_turn:
            node.fault(f"{self.game.title} has no rule for the first turn. Take this out")
        return replace(start, first_turn=FirstTurn() if is_first else None)

    def layer(self, node: Node, *, is_first: bool = False) -> Layer:
        """What a sound board or panel says of the position."""
        written = self.maps.with_size if is_first else self.maps.as_change
        figures = tuple(map(self._figure_keys, figure_entries(node["figures"])))
        return Layer(written(node["map"], self.size), figures)

    def _figure_keys(self, entry: Node) -> Json:
        """A key that is null is not set, except for the `at` that takes a figure off."""
        keys: Json = self.game.figure.with_usual_keys(self.sources.whole(entry))
        keys["name"] = read_name(keys["name"])
        return {key: value for key, value in keys.items() if value is not None or key == "at"}

    def position(self, start: Start, edition: Edition) -> AnyPosition | None:
        if start.map is None:
            return None
        figures = tuple(start.roster.present.values())
        as_read = self.game.position(start.map, figures, edition, first_turn=start.first_turn)
        position: AnyPosition = self.game.prepared(as_read)
        return position

    def scope(self, start: Start, document: Document) -> Scope:
        notation = self.game.notation(start.map.surface) if start.map else None
        scope = start.roster.scope(Scope(notation=notation))
        self.names.update(scope.figures)
        return self.sources.scope(document, scope)

    def _with_figures(self, start: Start, node: Node, edition: Edition, *, changes: bool) -> Start:
        roster = start.roster.copy()
        entries = list(map(self._with_card, figure_entries(node["figures"])))
        if None in entries:
            start = replace(start, sound=False)
        roster.read(filter(None, entries), self.scope(start, node.document), changes=changes)
        position = self.position(replace(start, roster=roster), edition)
        if position is None:
            return Start(None, roster, sound=False)
        settled = self.game.settle(position, lambda fault: self._complain(fault, roster, node))
        return replace(start, roster=roster.copy(settled.figures))

    def _with_card(self, entry: Node) -> Node | None:
        """With its card at fault, a figure is still known by any name of its own."""
        if not (self.game.has_card_files and entry["card"].given):
            return entry
        return self._cards.with_card(entry) or (entry if entry["name"].given else None)

    @cached_property
    def _cards(self) -> "CardReader":
        from clixdraw.loading.cards import CardReader

        return CardReader(self.game, self.sources)

    def _complain(self, fault: KeyFault, roster: Roster, node: Node) -> None:
        if fault.figure not in roster.unsound and fault.message not in self._said:
            report_key_fault(fault, _place_of(fault, roster, node))
        self._said.add(fault.message)
        if not fault.warning:
            roster.unsound.add(fault.figure)


def report_key_fault(fault: KeyFault, at: Node) -> None:
    if fault.warning:
        at.warn(fault.message)
    else:
        at.fault(fault.message)


def _place_of(fault: KeyFault, roster: Roster, node: Node) -> Node:
    """The figure's entry in `node`; else the node, which changed a sound figure's surroundings."""
    entry = roster.nodes.get(fold(fault.figure))
    if entry is None or not entry.is_within(node):
        return node
    return entry[fault.key] if fault.key else entry
