"""A `map`: written out, named as a file, or laid over another."""

from functools import reduce
from pathlib import Path
from typing import Any

from clixdraw import limits
from clixdraw.board import Json
from clixdraw.errors import BoardError
from clixdraw.files.reading import shown
from clixdraw.games.base import Map
from clixdraw.games.interface import AnyGame
from clixdraw.loading.editions import default_size, require_known_format
from clixdraw.loading.layers import Layers, read_layers
from clixdraw.loading.sources import Sources, mostly_has, read_root
from clixdraw.parsing.document import Node, Report, fold_key, read_value, value_of, without
from clixdraw.parsing.model import Scope, read_as
from clixdraw.record import MutableRecord, Record, field
from clixdraw.wording import quoted

_BYTES_TO_A_UNIT = 16
_KEYS_OF_BOARDS_ALONE = ("game", "rules", "title", "figures", "panels", "marks", "style", "ask")


class _MapFile(Record):
    """A file's map, laid and as JSON. Either may be None if it is at fault."""

    laid: Map | None = None
    whole: Any = None


class MapReader(MutableRecord):
    game: AnyGame
    sources: Sources
    _read: dict[Path, _MapFile] = field(default_factory=dict)

    def read(
        self, node: Node, size: str, under: Map | None = None, chain: tuple[Path, ...] = ()
    ) -> Map | None:
        """None if even its size is unknown. `size` is for a map that states none."""
        if isinstance(node.value, str):
            is_link = node.value.strip().casefold().startswith(("https://", "http://"))
            return self._from_link(node, chain) if is_link else self._from_file(node, chain)
        if node.given and not node.is_object('{"size": "8x4"}, or a file\'s name'):
            return None
        if node["from"].given:
            under = self.read(node["from"], size, None, chain)
            if under is None:
                return None
        surface = self._surface(node, size, under)
        scope = Scope(notation=self.game.notation(surface) if surface else None)
        own = node.without("from", "size") if node.given else node
        keys = self.game.map_keys.read(own, self.sources.scope(node.document, scope))
        return self.game.lay_map(keys, surface, under, node) if keys and surface else None

    def with_size(self, node: Node, size: str) -> Json:
        """A whole map as JSON that means the same under any edition."""
        if isinstance(node.value, str):
            return dict(self.sources.whole(node))
        own = self.sources.whole(node.without("from")) if node.given else {}
        if node["from"].given:
            return {"from": self.with_size(node["from"], size), **own}
        return own if node["size"].given else {"size": size, **without(own, "size")}

    def as_change(self, node: Node, size: str) -> Json | None:
        """A map that is laid over another, as JSON. One that replaces the other has `from`."""
        if isinstance(node.value, str):
            return {"from": self.with_size(node, size)}
        if node["from"].given:
            return self.with_size(node, size)
        return dict(self.sources.whole(node.without("from"))) if node.given else None

    def _surface(self, node: Node, default: str, under: Map | None) -> Any:
        size = node["size"]
        if not size.given:
            if under:
                return under.surface
            size = Node(default, node.document)
        value = read_as(self.game.size, size)
        return None if value is None else self.game.surface(*value)

    def _from_link(self, node: Node, chain: tuple[Path, ...]) -> Map | None:
        """A map editor's share link holds the map itself. Nothing is fetched."""
        try:
            imported = self.game.import_map(node.value.encode(errors="replace"))
        except ValueError as error:
            node.fault(str(error))
            return None
        if imported is None:
            return self._from_file(node, chain)
        for warning in imported.warnings:
            node.warn(warning)
        self.sources.inline(node, imported.map)
        inner = read_value(imported.map, "the link", node.document.folder, node.document.report)
        return self.read(inner, default_size(self.game))

    def _from_file(self, node: Node, chain: tuple[Path, ...]) -> Map | None:
        opened = self.sources.follow(node, chain, limits.MAP_BYTES)
        if not opened:
            return None
        path, data = opened
        if path not in self._read:
            self._read[path] = self._map_in(node, path, data, (*chain, path))
        self.sources.inline(node, self._read[path].whole)
        return self._read[path].laid

    def _map_in(self, node: Node, path: Path, data: bytes, chain: tuple[Path, ...]) -> _MapFile:
        """The map in another program's file, in a board, or in a file that holds just a map."""
        game, name, report = self.game, shown(path), node.document.report
        limits.budget().spend(len(data) // _BYTES_TO_A_UNIT, "Use fewer map files, or smaller ones")
        try:
            imported = game.import_map(data)
        except ValueError as error:
            node.fault(f"{quoted(node.value)}: {error}")
            return _MapFile()
        if imported:
            for warning in imported.warnings:
                node.warn(f"{quoted(node.value)}: {warning}")
            inner = read_value(imported.map, name, path.parent, report)
            return self._laid([inner], default_size(game), chain)
        if not self._holds_a_map(node, path, data):
            return _MapFile()
        root = read_root(data, name, path.parent, report)
        require_known_format(root)
        if not _is_board(root.value):
            return self._laid([root], default_size(game, root["rules"]), chain)
        layers = read_layers(root, self.sources, chain)
        if layers is None or not self._is_of_this_game(layers, node):
            return _MapFile()
        first, *later = layers.boards
        maps = [first["map"], *(board["map"] for board in later if board["map"].given)]
        return self._laid(maps, default_size(game, first["rules"]), chain)

    def _laid(self, maps: list[Node], size: str, chain: tuple[Path, ...]) -> _MapFile:
        """Each map laid over the one before."""
        report = maps[0].document.report
        faults_before = report.count
        first, *later = maps
        laid = self.read(first, size, None, chain)
        for node in later:
            laid = laid and self.read(node, size, laid, chain)
        if report.count > faults_before:
            return _MapFile(laid)
        changes = (self.as_change(node, size) for node in later)
        return _MapFile(laid, reduce(laid_over, changes, self.with_size(first, size)))

    def _is_of_this_game(self, board: Layers, reference: Node) -> bool:
        game = board.game()
        if game and game is not self.game:
            reference.fault(
                f"{quoted(reference.value)} is a {game.title} board. Name a {self.game.title} map"
            )
        return game is self.game

    def _holds_a_map(self, node: Node, path: Path, data: bytes) -> bool:
        """Read on the side first: a fault's message must not quote from a private file."""
        try:
            value = read_root(data, "", path.parent, Report()).value
        except BoardError as error:
            line = error.faults[0].line
            what = f"is not JSON: see its line {line}" if line else "is too large, or not text"
            node.fault(f"{quoted(node.value)} is no map that clixdraw can read: it {what}")
            return False
        if _is_board(value) or mostly_has(value, ("from", "size", *self.game.map_keys.key_names())):
            return True
        node.fault(f"{quoted(node.value)} holds no {self.game.title} map. Name a map or a board")
        return False


def laid_over(under: Json, change: Json | None) -> Json:
    """One map that means what these two do, without whatever the second replaces outright."""
    if not change:
        return under
    if "from" in change:
        return change
    if value_of(change, "picture") is not None:
        under = _without_picture(under)
    return {"from": under, **change}


def _without_picture(map: Json) -> Json:
    kept = without(map, "picture")
    return {**kept, "from": _without_picture(map["from"])} if "from" in map else kept


def _is_board(value: Any) -> bool:
    """Maps and boards both have `from`, so that alone does not tell."""
    keys = set(map(fold_key, value)) if isinstance(value, dict) else set()
    return "map" in keys or ("from" in keys and not keys.isdisjoint(_KEYS_OF_BOARDS_ALONE))
