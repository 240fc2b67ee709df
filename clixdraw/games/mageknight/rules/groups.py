"""Who may stand in a formation with whom: teams, factions, Mage Spawn and contact.

A group is a tuple of indexes into the members as listed, in rising order, so that the earliest
listed come first in any comparison.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from clixdraw import limits
from clixdraw.games.mageknight.doubts import Doubt
from clixdraw.games.mageknight.figures import Ability, Figure
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules.contact import touches
from clixdraw.record import Record

Group = tuple[int, ...]
T = TypeVar("T")


def best(groups: Iterable[Group]) -> Group:
    """The largest, and of those the earliest listed."""
    return min(groups, key=lambda group: (-len(group), group), default=())


class Candidates(Record):
    """The would-be members. Each `by_` method gives the parts of a group that one rule allows."""

    position: Position
    members: Sequence[Figure]
    must_touch: bool
    """Members of a close combat formation need touch only their target."""

    @property
    def everyone(self) -> Group:
        return tuple(range(len(self.members)))

    @cached_property
    def _touching(self) -> list[set[int]]:
        members = list(enumerate(self.members))
        return [
            {j for j, other in members if j != i and touches(self.position, one, other)}
            for i, one in members
        ]

    @property
    def _elites_link(self) -> bool:
        return self.position.edition.mixes_factions or self.position.reads_otherwise(Doubt.ELITE)

    def figures(self, group: Iterable[int]) -> tuple[Figure, ...]:
        return tuple(self.members[index] for index in group)

    def by_team(self, group: Group) -> list[Group]:
        teams = _clusters(group, lambda a, b: not self.members[a].opposes(self.members[b]))
        return list(map(tuple, teams))

    def by_contact(self, group: Group) -> list[Group]:
        if not self.must_touch:
            return [group]
        return list(map(tuple, _clusters(group, lambda a, b: b in self._touching[a])))

    def commander(self, group: Group) -> Figure | None:
        """A member whose Command admits every faction, and Mage Spawn (MK-HOUSE-6)."""
        leaders = (figure for figure in self.figures(group) if figure.has(Ability.COMMAND))
        return next(leaders, None) if self.position.edition.mixes_factions else None

    def by_faction(self, group: Group) -> list[Group]:
        """A member whose faction is not given is in every part. Mage Spawn go with the Shyft."""
        if self.commander(group):
            return [group]
        members = self.members
        unknown = [index for index in group if not members[index].factions]
        in_factions = [i for i in group if members[i].has_faction]
        spawn = [index for index in group if members[index].is_spawn]
        parts = self._faction_groups(in_factions) or [[]]
        return [
            tuple(sorted([*part, *unknown, *self._admitted_spawn(spawn, part)])) for part in parts
        ]

    def _faction_groups(self, in_factions: Sequence[int]) -> list[list[int]]:
        factions = {index: self.members[index].factions for index in in_factions}
        if self._elites_link:
            # Each elite links its two factions (MK-HOUSE-4, MK-HOUSE-5).
            return _clusters(in_factions, lambda a, b: not set(factions[a]).isdisjoint(factions[b]))
        # An elite may join either of its factions, but does not merge them (MK-FORM-10).
        names = dict.fromkeys(name for own in factions.values() for name in own)
        return [[index for index in in_factions if name in factions[index]] for name in names]

    def _admitted_spawn(self, spawn: Sequence[int], part: Sequence[int]) -> Sequence[int]:
        """The Mage Spawn that a part's Shyft bring in (MK-FORM-8, MK-HOUSE-13, MK-HOUSE-14)."""
        edition = self.position.edition
        shyft = {index for index in part if self.members[index].is_shyft}
        if len(shyft) < len(part) and not self._elites_link:
            return []
        touching = [index for index in spawn if self._touching[index] & shyft]
        return spawn if touching and not edition.every_spawn_touches else touching

    def _split(self, group: Group) -> list[Group] | None:
        """The parts left by the first rule that the group breaks, if it breaks any."""
        for rule in (self.by_team, self.by_contact, self.by_faction):
            parts = rule(group)
            if group not in parts:
                return parts
        return None

    def sound_groups(self, group: Group) -> list[Group]:
        """The groups that no member can be added to, whatever their size.

        Losing one member can cut off or disqualify others, so parts are split until none changes.
        """
        seen, waiting, sound = {group}, [group], []
        while waiting:
            limits.budget().spend(len(group) ** 2)
            candidate = waiting.pop()
            parts = self._split(candidate)
            if parts is None:
                sound.append(candidate)
                continue
            waiting += [part for part in dict.fromkeys(parts) if part and part not in seen]
            seen.update(parts)
        return sound

    def largest(self, able: Group, most: int | None) -> Group:
        """The largest sound group of at most `most` members (MK-HOUSE-8)."""
        groups = self.sound_groups(able) if able else []
        return best(g if most is None or len(g) <= most else self._cut(g, most) for g in groups)

    def _cut(self, group: Group, most: int) -> Group:
        for joined in reversed(list(self._joined(group, most))):
            for part in sorted(joined):
                if self._split(part) is None:
                    return part
        return ()

    def _joined(self, group: Group, most: int) -> Iterator[set[Group]]:
        """The touching parts of a group, size by size: far fewer than all its subsets."""
        parts: set[Group] = {(index,) for index in group}
        yield parts
        for _ in range(most - 1):
            limits.budget().spend(len(parts) * len(group))
            parts = {
                tuple(sorted((*part, index)))
                for part in parts
                for index in group
                if index not in part
                and not (self.must_touch and self._touching[index].isdisjoint(part))
            }
            yield parts


def _clusters(things: Iterable[T], linked: Callable[[T, T], bool]) -> list[list[T]]:
    """The groups that chains of links make, each in the order given."""
    everything = list(things)
    left, groups = list(range(len(everything))), []
    while left:
        group = [left.pop(0)]
        for member in group:
            joining = [i for i in left if linked(everything[member], everything[i])]
            group += joining
            left = [i for i in left if i not in joining]
        groups.append([everything[index] for index in sorted(group)])
    return groups
