"""Formations: who is in, why the others are out, and what the formation then does."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from clixdraw.games.mageknight.editions import SIZES
from clixdraw.games.mageknight.figures import Figure, Position
from clixdraw.games.mageknight.questions import Formation, target_figure
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.attack import Roll, Strike
from clixdraw.games.mageknight.rules.evidence import Breach
from clixdraw.games.mageknight.rules.groups import Company, Group, best
from clixdraw.games.mageknight.rules.move import MoveFinding, judge_move
from clixdraw.games.mageknight.rules.mover import Mover

_BARRED = {
    "movement": ("flight", "quickness", "ram", "charge", "bound"),
    "ranged": ("charge", "bound"),
    "close": ("charge", "bound"),
}
"""MK-FORM-5."""


@dataclass(frozen=True, kw_only=True)
class FormationFinding:
    question: Formation
    position: Position
    members: Sequence[Figure]
    core: Sequence[Figure]
    """The most members that may act together, even if they are too few for a formation."""
    fewest: int
    most: int | None
    breaches: Sequence[Breach]
    """Why each of the others is out."""
    commander: Figure | None
    target: Figure | None
    strikes: Mapping[str, Strike]
    moves: Sequence[MoveFinding]
    ending: Position
    strays: Sequence[Breach]
    """The members that end the move out of formation."""

    @property
    def group(self) -> Sequence[Figure]:
        """The largest legal formation among the members."""
        return self.core if len(self.core) >= self.fewest else ()

    @property
    def excluded(self) -> list[Figure]:
        return [member for member in self.members if member not in self.group]

    @property
    def is_wrong_size(self) -> bool:
        return not self.fewest <= len(self.members) <= (self.most or len(self.members))

    @property
    def is_legal(self) -> bool:
        return not (self.excluded or self.strays) and all(move.is_legal for move in self.moves)

    @property
    def primary(self) -> str:
        return self.question.primary or self.members[0].name

    @property
    def roll(self) -> Roll | None:
        """The attack of the largest legal formation, if the primary attacker is in it."""
        strikes = {f.name: self.strikes[f.name] for f in self.group if self.strikes}
        primary = strikes.pop(self.primary, None)
        return Roll(primary, list(strikes.values())) if primary else None


def rule_formation(question: Formation, position: Position) -> FormationFinding:
    kind, members = question.kind, [position.figure(name) for name in question.members]
    fewest, most = SIZES[kind] if question.limits else (2, None)
    target = target_figure(question.target, position) if question.target else None
    strikes = {m.name: Strike(position, kind, m, target) for m in members} if target else {}
    unable = [
        [
            *(Breach("barred", member, what=a) for a in _BARRED[kind] if member.has(a)),
            *(strikes[member.name].breaches if strikes else ()),
        ]
        for member in members
    ]
    company = Company(position, members, must_touch=kind != "close")
    core = company.largest(tuple(i for i in company.everyone if not unable[i]), most)
    faults = {
        index: [*unable[index], *_misfits(company, company.everyone, core, index)]
        for index in company.everyone
        if index not in core
    }
    breaches = [breach for own in faults.values() for breach in own]
    breaches += (_left_behind(company, core, i, most) for i, own in faults.items() if not own)
    moves = list(_moves(question, position, members))
    ending = position.with_figures(*(move.end for move in moves))
    return FormationFinding(
        question=question,
        position=position,
        members=members,
        core=company.figures(core),
        fewest=fewest,
        most=most,
        breaches=breaches,
        commander=company.commander(core),
        target=target,
        strikes=strikes,
        moves=moves,
        ending=ending,
        strays=list(_strays(ending, company.figures(core))) if moves else (),
    )


def after_formation(finding: FormationFinding) -> Position:
    return finding.ending if finding.is_legal else finding.position


def _home(parts: Sequence[Group], core: Group) -> Group:
    """The part that holds the core."""
    return best(part for part in parts if set(core) <= set(part))


def _misfits(company: Company, group: Group, core: Group, index: int) -> Iterator[Breach]:
    """The rules that part one member from the core, when all of `group` are counted in."""
    figure = company.members[index]
    if index not in (home := _home(company.by_team(group), core)):
        yield Breach("other-team", figure, company.figures(home))
        return
    if index not in (home := _home(company.by_contact(group), core)):
        gaps = {i: contact.rim_gap(company.position, figure, company.members[i]) for i in home}
        nearest = min(gaps, key=gaps.__getitem__)
        yield Breach("apart", figure, company.figures([nearest]), distance=gaps[nearest])
    if index not in (home := _home(company.by_faction(group), core)):
        kin = company.figures(home)
        if not figure.is_spawn:
            yield Breach("faction", figure, kin)
        elif shyft := tuple(member for member in kin if member.is_shyft):
            yield Breach("far-from-shyft", figure, shyft)
        else:
            yield Breach("no-shyft", figure)


def _left_behind(company: Company, core: Group, index: int, most: int | None) -> Breach:
    """Why a member is out that breaks no rule itself: it depended on one who does."""
    figure = company.members[index]
    misfits = list(_misfits(company, tuple(sorted((*core, index))), core, index))
    if len(core) == most or not misfits:
        return Breach("one-too-many", figure)
    cause = misfits[-1].cause
    return Breach({"faction": "lost-link", "apart": "cut-off"}.get(cause, cause), figure)


def pace(position: Position, members: Sequence[Figure], member: Figure) -> float | None:
    """The speed value that a member moves on (MK-FORM-3, MK-FORM-5, MK-HOUSE-12)."""
    speeds = [each.speed for each in members if each.speed is not None]
    lent = [each.speed for each in members if each.speed is not None and each.has("forced-march")]
    if position.edition.own_speeds:
        return None if member.speed is None else max([member.speed, *lent])
    return max(lent) if lent else min(speeds, default=None)


def _moves(
    question: Formation, position: Position, members: Sequence[Figure]
) -> Iterator[MoveFinding]:
    """One by one, each round the others where they then stand."""
    for name, to in question.to.items():
        figure = position.figure(name)
        move = judge_move(Mover(position, figure, pace(position, members, figure), False), to)
        yield move
        position = position.with_figures(move.end)


def _strays(ending: Position, core: Sequence[Figure]) -> Iterator[Breach]:
    """The move must end as it began: one touching group, Mage Spawn with their Shyft."""
    company = Company(ending, [ending.figure(member.name) for member in core], must_touch=True)
    for index in company.everyone:
        yield from _misfits(company, company.everyone, (), index)
