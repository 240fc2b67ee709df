"""`figures`: the roster at the top of a board, and each panel's changes to it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from clixdraw import limits
from clixdraw.drawing.styles import TEAMS
from clixdraw.games.base import Figure
from clixdraw.games.interface import AnyGame
from clixdraw.parsing.document import Node
from clixdraw.parsing.model import Scope
from clixdraw.record import MutableRecord, Record, field, replace
from clixdraw.wording import fold, fold_accents, nearest, quoted, suggestion


class _Family(Record):
    """An entry that has a `count`, and the folded names of its copies."""

    pattern: Figure
    copies: list[str]


class Roster(MutableRecord):
    """Figures under their folded names."""

    game: AnyGame
    present: dict[str, Figure] = field(default_factory=dict)
    absent: dict[str, Figure] = field(default_factory=dict)
    """Taken off earlier in a sequence, and able to come back as they were."""
    families: dict[str, _Family] = field(default_factory=dict)
    nodes: dict[str, Node] = field(default_factory=dict)
    unsound: set[str] = field(default_factory=set)

    def copy(self, figures: Iterable[Figure] | None = None) -> "Roster":
        """The same roster or, given `figures`, the one that a ruling leaves."""
        present = self.present if figures is None else {fold(f.name): f for f in figures}
        absent = {
            key: f for key, f in {**self.absent, **self.present}.items() if key not in present
        }
        return Roster(
            self.game,
            dict(present),
            absent,
            dict(self.families),
            dict(self.nodes),
            set(self.unsound),
        )

    def scope(self, scope: Scope) -> Scope:
        names = {key: figure.name for key, figure in self.present.items()}
        return replace(scope, figures=names, unsound=frozenset(self.unsound))

    def read(self, entries: Iterable[Node], scope: Scope, *, changes: bool) -> None:
        """Add the figures of these entries. With `changes`, a known name alters that figure."""
        seen: set[str] = set()
        for entry in entries:
            report = entry.document.report
            faults_before = report.count
            figure = self.game.figure.read(_about(entry), scope)
            if figure is None:
                continue
            key = fold(figure.name)
            if key in seen or (key in self.present and not changes):
                entry["name"].fault(f"two figures are named {quoted(figure.name)}. Rename one")
                continue
            seen.add(key)
            if changes and entry["at"].is_null:
                self._take_off(figure.name, entry)
                continue
            self._warn_of_team(figure, entry)
            made = self._apply(figure, entry, changes)
            self._put(made, entry, sound=report.count == faults_before)
            if len(self.present) > limits.FIGURES:
                entry.fault(
                    f"this makes {len(self.present)} figures; the limit is {limits.FIGURES}"
                )
                return

    def _put(self, figures: list[Figure], entry: Node, *, sound: bool) -> None:
        for figure in figures:
            self.present[fold(figure.name)] = figure
            self.nodes[fold(figure.name)] = entry
            if not sound:
                self.unsound.add(figure.name)

    def _take_off(self, name: str, entry: Node) -> None:
        family = self.families.get(fold(name))
        keys = family.copies if family else [fold(name)]
        if not any(key in self.present or key in self.absent for key in keys):
            hint = suggestion(name, (figure.name for figure in self.present.values()))
            entry.fault(f"no figure named {quoted(name)} is there to take off. {hint}")
        for key in keys:
            if key in self.present:
                self.absent[key] = self.present.pop(key)

    def _apply(self, figure: Figure, entry: Node, is_change: bool) -> list[Figure]:
        """The figures that an entry adds or changes."""
        key = fold(figure.name)
        changes = {name: value for name, value in figure.given().items() if name != "name"}
        count = changes.pop("count", None)
        if key in self.families:
            return self._change_family(key, changes, count, entry)
        if known := self.present.get(key) or self.absent.get(key):
            return self._copies(known.but(**changes), count, entry)
        self._warn_of_name(figure, entry, is_change)
        return self._copies(figure, count, entry)

    def _change_family(
        self, key: str, changes: dict[str, Any], count: int | None, entry: Node
    ) -> list[Figure]:
        family = self.families.pop(key)
        pattern = family.pattern.but(**changes)
        if count is None and "at" not in changes:
            self.families[key] = _Family(pattern, family.copies)
            present = [self.present[copy] for copy in family.copies if copy in self.present]
            return [copy.but(**changes) for copy in present]
        for copy in family.copies:
            self.present.pop(copy, None)
        return self._copies(pattern, count or len(family.copies), entry)

    def _copies(self, pattern: Figure, count: int | None, entry: Node) -> list[Figure]:
        if count is None or count == 1:
            return [pattern]
        if pattern.at is not None:
            entry["count"].fault(f'{count} figures cannot share one "at". List them one by one')
            return [pattern]
        self.present.pop(fold(pattern.name), None)
        copies = [pattern.but(name=f"{pattern.name} {n + 1}", count=1) for n in range(count)]
        self.families[fold(pattern.name)] = _Family(pattern, [fold(copy.name) for copy in copies])
        if twins := [copy.name for copy in copies if fold(copy.name) in self.present]:
            entry["count"].fault(f"a copy would be a second {quoted(twins[0])}. Rename one")
        return copies

    def _warn_of_name(self, figure: Figure, entry: Node, is_change: bool) -> None:
        """A figure that a change adds may be a slip for an old one; side by side, only accents."""
        known = [f.name for f in self.present.values() if _tag(f.name) == _tag(figure.name)]
        twin = next(
            (name for name in known if fold_accents(name) == fold_accents(figure.name)), None
        )
        if twin is None and is_change:
            twin = nearest(figure.name, known, 0.8)
        if twin:
            entry.warn(
                f"{quoted(figure.name)} is taken as a new figure. Did you mean {quoted(twin)}?"
            )

    def _warn_of_team(self, figure: Figure, entry: Node) -> None:
        known = [*(f.team for f in self.present.values()), *self.game.teams, *TEAMS]
        alike = [team for team in dict.fromkeys(known) if _tag(team) == _tag(figure.team)]
        alike = [team for team in alike if abs(len(team) - len(figure.team)) <= 1]
        if figure.team not in known and (twin := nearest(figure.team, alike, 0.66)):
            message = f"{quoted(figure.team)} is taken as a new team. Did you mean {quoted(twin)}?"
            entry["team"].warn(message)


def figure_entries(node: Node) -> Iterator[Node]:
    """Each figure's object, from a list, from an object keyed by name, or alone.

    Under a name, a place stands for a figure that has no other keys.
    """
    if not isinstance(node.value, dict) or isinstance(node["name"].value, str):
        yield from (item for item in node.items() if item.is_object('{"name": "Hulk", "at": "B2"}'))
        return
    for name, entry in node.entries():
        if isinstance(entry.value, str | list):
            yield replace(entry, value={"name": name, "at": entry.value})
        elif entry.is_object('{"at": "B2"}'):
            if entry["name"].given and fold(str(entry["name"].value)) != fold(name):
                entry["name"].fault(f"this figure is already named {quoted(name)}. Keep one name")
            yield replace(entry, value={"name": name, **entry.without("name").value})


def _about(entry: Node) -> Node:
    """So that a fault in `figures[7]` also says whose it is."""
    name = entry["name"].value
    return replace(entry, subject=quoted(name)) if isinstance(name, str) else entry


def _tag(name: str) -> str:
    """The number or letter that tells `Drone 1` from `Drone 2`."""
    tag = re.search(r"(\d+|\b\w)$", name)
    return tag[0] if tag else ""
