"""What a legend lists: nothing twice, and no two entries that look alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress

from clixdraw.diagram import Item, Label, Region, Token
from clixdraw.drawing.canvas import Seen
from clixdraw.drawing.colors import difference, grey
from clixdraw.drawing.names import numbered
from clixdraw.drawing.pen import Pen
from clixdraw.drawing.styles import TEAMS
from clixdraw.drawing.swatches import Look, look
from clixdraw.record import MutableRecord, Record, field, replace
from clixdraw.wording import capital, listed

_MOST_LOOSE_FIGURES = 4
"""More figures than this, with nothing to say but their names, are listed team by team."""


class Member(Record):
    """A figure in a team's roster."""

    short_name: str
    name: str


class Meaning(Record):
    text: str
    panels: tuple[str, ...] = ()
    """The letters of the panels in which it appears."""


class Entry(MutableRecord):
    samples: list[Seen]
    meanings: list[Meaning] = field(default_factory=list)
    roster: list[Member] = field(default_factory=list)
    heading: str = ""
    """The roster's team, if its colour does not say."""

    @property
    def text(self) -> str:
        """Where one swatch means different things in different panels, each says where."""
        panels = {meaning.panels for meaning in self.meanings}
        if len(panels) > 1 and all(panels):
            return "; ".join(f"{it.text} ({', '.join(it.panels)})" for it in self.meanings)
        return "; ".join(meaning.text for meaning in self.meanings)

    def is_dispensable(self, pen: Pen) -> bool:
        """Whether it is for terrain far from the answer, or that has faded to a bare tint."""
        return all(
            item.aside or (_is_bare(pen, item) and not pen.is_only_outlined(item))
            for item in (sample.item for sample in self.samples)
        )


def _is_bare(pen: Pen, item: Item) -> bool:
    return isinstance(item, Region) and item.faint and pen.role(item).texture == "none"


def entries(pen: Pen, panels: Mapping[str, Sequence[Seen]]) -> list[Entry]:
    """Figures, then teams, then the answer and the marks, then terrain. `panels` are by letter."""
    seen = [each for panel in panels.values() for each in panel]
    figures = _figures(seen)
    people = [*_figure_entries(pen, figures), *_team_entries(seen, figures)]
    return _without_twins(pen, [*people, *_other_entries(pen, panels)])


def _figures(seen: Iterable[Seen]) -> list[Seen]:
    """Each figure that needs explaining, once, as it looks at its plainest."""
    best: dict[tuple[str, str], Token] = {}
    for each in seen:
        item, short_name = each.item, each.short_name
        if isinstance(item, Token) and item.name:
            known = best.get((item.name, short_name), item)
            best[item.name, short_name] = max(known, item, key=_claim)
    shortened = {name for name, short_name in best if short_name}
    return [
        Seen(token, short_name)
        for (name, short_name), token in best.items()
        if short_name or name not in shortened
    ]


def _claim(token: Token) -> tuple[int, ...]:
    return not token.is_ghost, len(token.detail), not token.faint


def _figure_entries(pen: Pen, figures: Sequence[Seen]) -> Iterator[Entry]:
    """One for each figure with values, and then for the rest: singly, or a roster to a team."""
    singles = [figure for figure in figures if not _has_only_a_name(figure)]
    loose = list(_by_family(filter(_has_only_a_name, figures)))
    rosters: dict[str | None, list[Seen]] = {}
    sizes = Counter(figure.item.team for figure in loose)
    for figure in loose:
        if len(loose) > _MOST_LOOSE_FIGURES and sizes[figure.item.team] > 2:
            rosters.setdefault(figure.item.team, []).append(figure)
        else:
            singles.append(figure)
    named = set(rosters)
    for single in singles:
        token = _token(single)
        name = token.name
        if token.team not in named and _needs_naming(pen, token.team):
            name += f" ({token.team})"
            named.add(token.team)
        yield Entry([single], [Meaning(f"{name}, {token.detail}" if token.detail else name)])
    for team, members in rosters.items():
        yield _roster(pen, team, members)


def _roster(pen: Pen, team: str | None, members: Sequence[Seen]) -> Entry:
    heading = f"{capital(team)}:" if team and _needs_naming(pen, team) else ""
    plainest = max(map(_token, members), key=_claim)
    roster = [Member(member.short_name, _token(member).name) for member in members]
    return Entry([Seen(plainest)], roster=roster, heading=heading)


def _token(seen: Seen) -> Token:
    assert isinstance(seen.item, Token)
    return seen.item


def _has_only_a_name(figure: Seen) -> bool:
    token = _token(figure)
    return bool(figure.short_name) and not token.detail and not token.color


def _needs_naming(pen: Pen, team: str | None) -> bool:
    """Whether a reader could not tell a team's name from its colour."""
    if team is None or len(pen.looks) < 2:
        return False
    color = pen.style.color(pen.looks[team].color)
    return team not in TEAMS or (team != "grey" and difference(color, grey(color)) < 20)


def _by_family(figures: Iterable[Seen]) -> Iterator[Seen]:
    """The figures, with those such as `Th1` to `Th4` standing as one."""
    families: dict[tuple[str | None, str, str], list[Seen]] = {}
    for figure in figures:
        name, short = numbered(_token(figure).name), numbered(figure.short_name)
        if name.number and name.number == short.number:
            families.setdefault((figure.item.team, name.family, short.family), []).append(figure)
        else:
            families[None, _token(figure).name, figure.short_name] = [figure]
    for (_, family, stem), members in families.items():
        if len(members) == 1:
            yield members[0]
            continue
        numbers = sorted(int(numbered(member.short_name).number) for member in members)
        is_run = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[-1] + 1))
        which = f"{numbers[0]} to {numbers[-1]}" if is_run else listed(map(str, numbers), most=6)
        plainest = max(map(_token, members), key=_claim)
        yield Seen(replace(plainest, name=f"{family} {which}"), stem)


def _team_entries(seen: Iterable[Seen], figures: Iterable[Seen]) -> Iterator[Entry]:
    """If there are several teams, each one that no figure's entry shows."""
    teams: dict[str, Token] = {}
    for item in (each.item for each in seen):
        if isinstance(item, Token) and item.team and item.role == "figure":
            teams[item.team] = max(teams.get(item.team, item), item, key=lambda t: not t.faint)
    shown = {figure.item.team for figure in figures if figure.item.role == "figure"}
    for team, token in teams.items():
        if len(teams) > 1 and team not in shown:
            yield Entry([Seen(token)], [Meaning(f"{capital(team)} team")])


def _other_entries(pen: Pen, panels: Mapping[str, Sequence[Seen]]) -> list[Entry]:
    """One entry for each wording, with a sample of each way in which it is drawn."""
    inks: dict[str, dict[tuple[object, ...], Item]] = {}
    letters: dict[str, dict[str, None]] = {}
    labels: dict[str, set[str]] = {}
    for letter, seen in panels.items():
        for item in (each.item for each in seen):
            if not item.legend or (item.role == "figure" and item.team):
                continue
            letters.setdefault(item.legend, {})[letter] = None
            labels.setdefault(item.legend, set()).add(_label(item))
            ways = inks.setdefault(item.legend, {})
            ink = (item.role, item.color, item.team, isinstance(item, Region) and item.depth)
            ways[ink] = min(ways.get(ink, item), item, key=lambda it: (it.aside, it.faint))
    found = []
    for text, ways in inks.items():
        # Tokens that all bear one label are known by it.
        label = min(labels[text]) if len(labels[text]) == 1 else ""
        keys = [item for item in ways.values() if isinstance(item, Label) and item.is_key]
        samples = _distinct(pen, (Seen(item, label) for item in keys or ways.values()))
        found.append(Entry(samples, [Meaning(text, tuple(letters[text]))]))
    return sorted(found, key=lambda entry: _rank(entry.samples[0].item))


def _label(item: Item) -> str:
    if isinstance(item, Token) and item.label and not item.is_ghost:
        return item.label[:3]
    return ""


def _rank(item: Item) -> tuple[bool, bool]:
    return item.is_terrain, not isinstance(item, Region)


def _distinct(pen: Pen, samples: Iterable[Seen]) -> list[Seen]:
    kept: dict[Look, Seen] = {}
    for sample in samples:
        its_look = look(pen, sample.item, sample.short_name)
        if not any(map(its_look.is_like, kept)):
            kept[its_look] = sample
    return list(kept.values())


def _without_twins(pen: Pen, found: Iterable[Entry]) -> list[Entry]:
    """Entries that look alike become one, which gives every meaning."""
    kept: list[Entry] = []
    owners: dict[Look, Entry] = {}
    for entry in found:
        looks = [look(pen, sample.item, sample.short_name) for sample in entry.samples]
        twins = (owner for known, owner in owners.items() if any(map(known.is_like, looks)))
        owner = next(twins, entry)
        if owner is entry:
            kept.append(entry)
        else:
            owner.meanings += entry.meanings
            owner.roster += entry.roster
            owner.heading = owner.heading or entry.heading
        fresh = [not any(map(each.is_like, owners)) for each in looks]
        samples = list(compress(entry.samples, fresh))
        owner.samples = samples if owner is entry else [*owner.samples, *samples]
        owners |= dict.fromkeys(compress(looks, fresh), owner)
    return kept
