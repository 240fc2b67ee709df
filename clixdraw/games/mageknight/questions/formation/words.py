"""`formation` in words."""

from collections.abc import Iterator, Sequence

from clixdraw.games.abilities import unmodelled_notes
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.mageknight.editions import Edition, Kind
from clixdraw.games.mageknight.figures import Figure, titled
from clixdraw.games.mageknight.notation import fact
from clixdraw.games.mageknight.questions.attack import outcome, roll_facts, roll_notes, strike_notes
from clixdraw.games.mageknight.questions.common.phrases import first_reasons, names, rounded
from clixdraw.games.mageknight.questions.common.reasons import reason
from clixdraw.games.mageknight.questions.move import move_notes, move_reasons
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.formation import FormationFinding
from clixdraw.games.question import legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.geometry.table import inches
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import listed

_KINDS = {Kind.MOVEMENT: "movement", Kind.RANGED: "ranged combat", Kind.CLOSE: "close combat"}


def word(finding: FormationFinding) -> Ruling:
    moves, reasons = finding.moves, list(_reasons(finding))
    action = "make this move as a formation" if moves else _forming(finding)
    return Ruling(
        question=f"May {names(finding.members)} {action}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) + _remainder(finding) if reasons else _legal(finding),
        reasons=tuple(reasons),
        notes=(*dict.fromkeys(_notes(finding)), *doubt_notes(finding.doubts)),
        facts={
            "excluded": [figure.name for figure in finding.excluded],
            **roll_facts(finding.roll),
            "to": {move.end.name: fact(move.end.dot) for move in moves},
            "lengths": {move.end.name: move.way and rounded(move.way.length) for move in moves},
            "speeds": {move.end.name: move.mover.speed for move in moves},
        },
    )


def _forming(finding: FormationFinding) -> str:
    against = f" against {finding.target.name}" if finding.target else ""
    return f"form a {_KINDS[finding.kind]} formation{against}"


def _reasons(finding: FormationFinding) -> Iterator[Remark]:
    if finding.is_wrong_size:
        yield _wrong_size(finding)
    leaderless = [breach.figure for breach in finding.breaches if breach.cause == Cause.NO_SHYFT]
    for breach in finding.breaches:
        # One reason names all the Mage Spawn that lack a leader.
        if breach.cause == Cause.NO_SHYFT and breach.figure is not leaderless[0]:
            continue
        if not (breach.cause == Cause.ONE_TOO_MANY and finding.is_wrong_size):
            yield _exclusion(finding, breach, leaderless)
    limit = "its speed is" if finding.position.edition.own_speeds else "the formation holds it to"
    for move in finding.moves:
        yield from move_reasons(move, limit)
    for stray in finding.strays:
        found = _exclusion(finding, stray, [stray.figure])
        yield replace(found, text=f"After the move, {found.text}")


def _wrong_size(finding: FormationFinding) -> Remark:
    edition, kind = finding.position.edition, finding.kind
    allowed = listed(range(finding.fewest, finding.most + 1), "or") if finding.most else "2 or more"
    text = f"A {_KINDS[kind]} formation has {allowed} members, not {len(finding.members)}."
    rule = "MK-HOUSE-1" if edition.mixes_factions else edition.formation_rules[kind]
    return Remark(Reason.SIZE, rule, text)


def _exclusion(finding: FormationFinding, breach: Breach, leaderless: Sequence[Figure]) -> Remark:
    name, at = breach.figure.name, (fact(breach.figure.dot),)
    rule = finding.position.edition.formation_rules[finding.kind]
    match breach.cause:
        case Cause.APART:
            text = f"{name} is {inches(breach.distance)} short of touching {names(breach.others)}."
            return Remark(Reason.NOT_TOUCHING, rule, text, at)
        case Cause.CUT_OFF:
            text = f"{name} touches the rest only through a figure that is out."
            return Remark(Reason.NOT_TOUCHING, rule, text, at)
        case Cause.NO_CONTACT:
            return replace(reason(breach), code=Reason.NOT_TOUCHING, rule=rule)
        case Cause.ONE_TOO_MANY:
            return Remark(Reason.SIZE, rule, f"The formation has no room for {name}.", at)
        case Cause.FACTION | Cause.LOST_LINK:
            return replace(_wrong_faction(finding.position.edition, breach), at=at)
        case Cause.NO_SHYFT | Cause.FAR_FROM_SHYFT:
            return replace(_spawn_left_out(finding.position.edition, breach, leaderless), at=at)
    return reason(breach)


def _wrong_faction(edition: Edition, breach: Breach) -> Remark:
    who = f"{breach.figure.name} ({'/'.join(_factions([breach.figure]))})"
    if breach.cause == Cause.LOST_LINK:
        text = f"{who} is admitted only by a figure that is out."
        return Remark(Reason.FACTION, edition.lost_link_rule, text)
    fellows = [figure for figure in breach.others if figure.has_faction]
    if edition.mixes_factions:
        text = f"{who} shares no faction with {names(fellows, 'or')}, and no member has Command."
    else:
        text = f"{who} is not of the formation’s one faction, {_shared_faction(fellows)}."
    return Remark(Reason.FACTION, edition.faction_rule, text)


def _spawn_left_out(edition: Edition, breach: Breach, leaderless: Sequence[Figure]) -> Remark:
    if breach.cause == Cause.FAR_FROM_SHYFT:
        name = breach.figure.name
        text = f"{name} touches no Shyft member, and {_how_many(edition)} Mage Spawn must."
        return Remark(Reason.MAGE_SPAWN, edition.spawn_contact_rule, text)
    leader = "a Shyft or a figure with Command" if edition.mixes_factions else "a Shyft"
    are = "is" if len(leaderless) == 1 else "are"
    text = f"{names(leaderless)} {are} Mage Spawn, which can form up only with {leader}."
    return Remark(Reason.MAGE_SPAWN, edition.spawn_rule, text)


def _how_many(edition: Edition) -> str:
    """Of the Mage Spawn, that must touch a Shyft."""
    return "each" if edition.every_spawn_touches else "at least one"


def _factions(figures: Sequence[Figure]) -> list[str]:
    return list(dict.fromkeys(titled(name) for figure in figures for name in figure.factions))


def _shared_faction(figures: Sequence[Figure]) -> str | None:
    for name in figures[0].factions:
        if all(name in figure.factions for figure in figures):
            return titled(name)
    return None


def _remainder(finding: FormationFinding) -> str:
    if finding.group and finding.excluded:
        return f" {names(finding.group)} may still form up."
    if finding.core and not finding.group and not finding.is_wrong_size:
        return " Too few are left for a formation."
    return ""


def _legal(finding: FormationFinding) -> str:
    text = f"{names(finding.members)} {_forming(finding)}"
    bond = _what_joins_them(finding)
    text += f": {bond}." if bond else "."
    if finding.moves:
        lengths = [f"{m.end.name} {inches(m.way.length)}" for m in finding.moves if m.way]
        text += f" They move in turn ({listed(lengths, most=6)}) and end in contact."
    if finding.roll:
        text += outcome(finding.roll)
    return text


def _what_joins_them(finding: FormationFinding) -> str:
    """What lets these members stand together."""
    has_spawn = any(member.is_spawn for member in finding.members)
    in_factions = [member for member in finding.members if member.has_faction]
    is_mixed = bool(in_factions) and _shared_faction(in_factions) is None
    if finding.commander and (has_spawn or is_mixed):
        return f"{finding.commander.name} has Command, which admits anyone"
    bonds = []
    if is_mixed:
        bonds.append(_joined_by_elites(in_factions))
    if has_spawn:
        bonds.append(f"{_how_many(finding.position.edition)} Mage Spawn touches a Shyft")
    if not bonds and len(in_factions) == len(finding.members):
        who = "both" if len(in_factions) == 2 else "all"
        bonds.append(f"{who} are {_shared_faction(in_factions)}")
    return ", and ".join(bonds)


def _joined_by_elites(in_factions: Sequence[Figure]) -> str:
    elites = [member for member in in_factions if member.is_elite]
    factions = listed(_factions(in_factions))
    if len(elites) == 1:
        return f"the elite {names(elites)} links {factions}"
    return f"the elites {names(elites)} link {factions}"


def _notes(finding: FormationFinding) -> Iterator[Remark]:
    yield from _membership_notes(finding)
    yield from unmodelled_notes(finding.members)
    yield from strike_notes(finding.strikes.values())
    if finding.roll and finding.is_legal:
        yield from roll_notes(finding.roll)
    unknown = [member for member in finding.members if member.speed is None]
    if finding.moves and unknown:
        text = f"No speed is given for {names(unknown)}, so distance is not fully checked."
        yield Remark("no-speed", None, text)
    for move in finding.moves:
        yield from (note for note in move_notes(move) if note.code != "no-speed")


def _membership_notes(finding: FormationFinding) -> Iterator[Remark]:
    unknown = [member for member in finding.members if not member.factions]
    if unknown and not finding.commander:
        text = f"No faction is given for {names(unknown)}, so that is not checked."
        yield Remark("no-faction", None, text)
    if finding.most is None:
        yield Remark("no-limits", "MK-HOUSE-1", "The limits on a formation’s size are lifted.")
    if finding.kind == Kind.RANGED and not finding.target:
        yield Remark("no-target", None, "With no target, lines of fire are not checked.")
    if finding.has_barred_member:
        yield Remark("optional", "MK-FORM-5", "A figure may switch such an ability off, and join.")
