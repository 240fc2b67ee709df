"""A position that was written in layers, as one that has nothing which a later layer undid."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import reduce

from clixdraw.board import Json, Layer
from clixdraw.loading.maps import laid_over
from clixdraw.wording import fold


class FlatPosition:
    """Only the figures in `kept` are written. Those are given by their folded names."""

    def __init__(self, layers: Sequence[Layer], kept: Set[str], families: Set[str]) -> None:
        """`families` are the entries with a `count`, whose copies cannot be merged into them."""
        first, *later = layers
        self._families = families
        self._kept = {self._owner(name) for name in kept}
        self._map = reduce(laid_over, (layer.map for layer in later), first.map or {})
        self._present: dict[str, Json] = {}
        self._taken_off: dict[str, Json] = {}
        self._changes_to_copies: list[list[Json]] = []
        for entry in self._entries_kept(first):
            self._present[fold(entry["name"])] = {k: v for k, v in entry.items() if v is not None}
        for layer in later:
            self._apply(layer)

    def keys(self, settled: Mapping[str, Json]) -> Json:
        """Its `map` and `figures`. `settled` has keys to put in place of the written ones."""
        figures = [{**entry, **settled.get(name, {})} for name, entry in self._present.items()]
        position: Json = {"map": self._map, "figures": figures}
        for changes in self._changes_to_copies:
            position = {"from": position, "figures": changes}
        return position

    def panels_figures(self, chain: Iterable[Layer]) -> list[list[Json]]:
        """The `figures` of a run of panels, the first of which starts from this position.

        One that brings back a figure gives all its keys, since the position no longer has them.
        """
        unknown, written = dict(self._taken_off), []
        for layer in chain:
            entries = []
            for entry in self._entries_kept(layer):
                name = fold(entry["name"])
                if name not in unknown:
                    entries.append(entry)
                elif not _takes_off(entry):
                    entries.append({**unknown.pop(name), **entry})
            written.append(entries)
        return written

    def _apply(self, layer: Layer) -> None:
        of_copies = []
        for entry in self._entries_kept(layer):
            name = fold(entry["name"])
            if self._owner(name) in self._families:
                of_copies.append(entry)
                continue
            known = self._present.get(name) or self._taken_off.pop(name, {})
            if _takes_off(entry):
                self._present.pop(name, None)
                self._taken_off[name] = known
            else:
                self._present[name] = {**known, **entry, "name": known.get("name", entry["name"])}
        if of_copies:
            self._changes_to_copies.append(of_copies)

    def _entries_kept(self, layer: Layer) -> list[Json]:
        return [entry for entry in layer.figures if self._owner(fold(entry["name"])) in self._kept]

    def _owner(self, name: str) -> str:
        """`drone` for its copy `drone 2`, and otherwise the name itself."""
        family = re.sub(r" \d+$", "", name)
        return family if family in self._families else name


def families_in(layers: Iterable[Layer]) -> set[str]:
    return {fold(entry["name"]) for layer in layers for entry in layer.figures if "count" in entry}


def _takes_off(entry: Json) -> bool:
    return "at" in entry and entry["at"] is None
