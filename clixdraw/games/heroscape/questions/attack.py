"""`attack`: whether it is legal, with how many dice, and at what odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

import shapely
from pydantic import Field

from clixdraw.diagram import Badge, Inset, Item, Label, Region, Stroke
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroscape.depiction import details
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.questions.common.keys import Sighted, figure_at
from clixdraw.games.heroscape.questions.common.phrases import (
    aim_notes,
    dice,
    first_reasons,
    fraction,
    not_adjacent,
    percent,
    round_gap,
    uncountable,
)
from clixdraw.games.heroscape.questions.common.pictures import counted_range, links, pointer
from clixdraw.games.heroscape.questions.common.profile import contact_view
from clixdraw.games.heroscape.questions.common.sight_picture import (
    sight_badge,
    sight_items,
    sight_view,
)
from clixdraw.games.heroscape.questions.common.sight_words import (
    no_line,
    sight_notes,
    sight_sentence,
)
from clixdraw.games.heroscape.rules.attack import (
    AttackFinding,
    Roll,
    after_attack,
    attack,
    attack_doubts,
)
from clixdraw.games.heroscape.rules.dice import Pool, attack_pool, defense_pool
from clixdraw.games.heroscape.rules.sight import Grade
from clixdraw.games.question import LEGALITY, Ask, Fact, Illustration, legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.geometry.cells import names
from clixdraw.geometry.surface import Box
from clixdraw.parsing.fields import Flag, Whole
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed


class Attack(Sighted):
    """Is this attack legal, with how many dice, and at what odds?"""

    skulls: Whole | None = Field(None, description="The skulls that the attacker rolled.")
    shields: Whole | None = Field(None, description="The shields that the defender rolled.")
    special: Flag = Field(False, description="A special attack, whose own dice take no bonus.")

    def own_faults(self, position: Position, figure: Figure) -> Iterator[KeyFault]:
        faults = list(super().own_faults(position, figure))
        if faults:
            yield from faults
            return
        target = figure_at(position, self.target)
        if target is None:
            yield KeyFault(f"no figure stands on {self.target.places[0]}. Name one", "target")
        elif (self.skulls is None) != (self.shields is None):
            given, other = ("skulls", "shields") if self.shields is None else ("shields", "skulls")
            yield KeyFault(f'wounds need both rolls. Add "{other}", even if it is 0', given)
        else:
            struck = attack_pool(position, figure, target, is_special=self.special)
            blocked = defense_pool(position, figure, target, is_special=self.special)
            yield from _roll_faults("skulls", self.skulls, struck)
            yield from _roll_faults("shields", self.shields, blocked)

    def rule(self, position: Position) -> AttackFinding:
        roll = None
        if self.skulls is not None and self.shields is not None:
            roll = Roll(self.skulls, self.shields)
        return attack(self.aim(position), is_special=self.special, judged=self.sight, roll=roll)


def _roll_faults(key: str, rolled: int | None, pool: Pool) -> Iterator[KeyFault]:
    if rolled and pool.dice is not None and rolled > pool.dice:
        yield KeyFault(f"{dice(pool.dice)} cannot show {rolled} {key}. Give fewer", key)


def word(finding: AttackFinding) -> Ruling:
    aim, odds = finding.aim, finding.odds
    reasons = [_attack_reason(finding, code) for code in finding.breaches]
    said = reasons
    if Reason.OUT_OF_RANGE in finding.breaches:  # it is obvious that they are not adjacent
        said = [reason for reason in reasons if reason.code != Reason.NOT_ADJACENT]
    return Ruling(
        question=f"May {aim.figure.name} attack {aim.target.name}, and with what dice?",
        verdict=legal_unless(reasons),
        text=first_reasons(said) or " ".join(_legal_attack(finding)),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(_attack_notes(finding))),
        facts={
            "range": aim.range,
            "attack_dice": finding.attack.dice,
            "defense_dice": finding.defense.dice,
            "odds": [float(chance) for chance in odds] if odds else None,
            "fractions": [list(chance.as_integer_ratio()) for chance in odds] if odds else None,
            "wounds": finding.wounds,
        },
    )


def _attack_reason(finding: AttackFinding, code: Reason) -> Remark:
    aim = finding.aim
    name, target = aim.figure.name, aim.target.name
    if code is Reason.NO_LINE and finding.line:
        return no_line(finding.line)
    if code is Reason.NOT_ADJACENT:
        return not_adjacent(aim, f"With Range 1, {name} must be adjacent to {target}")
    if code is Reason.ENGAGED:
        enemies = listed(enemy.name for enemy in finding.engaged_with)
        text = f"{name} is engaged with {enemies}, and so may attack no one else."
        held = [space for enemy in finding.engaged_with for space in aim.position.stance(enemy)]
        return Remark(code, "HS-ENG-7", text, tuple(aim.position.map.names(held)))
    if aim.range is None:
        return uncountable(aim)
    ivor = f" (+{finding.ivor} from Ivor)" if finding.ivor else ""
    text = (
        f"{name} has Range {aim.figure.range}{ivor}, but {target} is "
        f"{count(aim.range, 'space')} away{round_gap(aim)}."
    )
    if finding.has_reach:
        levels = finding.reach_levels
        lowest, highest = max(0, levels[0]), levels[-1]
        text += f" Reach serves only within 2 spaces, and from level {lowest} to {highest}."
    return Remark(code, "HS-RNG-1", text, tuple(names(aim.hexes)))


def _legal_attack(finding: AttackFinding) -> Iterator[str]:
    aim = finding.aim
    name, target = aim.figure.name, aim.target.name
    where = "who is adjacent" if aim.is_adjacent else f"at range {aim.range}{round_gap(aim)}"
    if finding.ivor:
        where += f", with +{finding.ivor} Range from Ivor"
    if finding.uses_reach:
        where += ", with +1 Range from Reach"
    if finding.line and finding.is_unsure:
        yield sight_sentence(finding.line)
        yield f"If it has a line of sight, it may attack, {where}."
    else:
        yield f"{name} may attack {target}, {where}."
    rolls = [*_rolls(name, finding.attack, "attack"), *_rolls(target, finding.defense, "defense")]
    if rolls:
        yield f"{'; '.join(rolls)}."
    if finding.roll:
        roll = (
            f"{count(finding.roll.skulls, 'skull')} against {count(finding.roll.shields, 'shield')}"
        )
        wounds = count(finding.wounds, "wound") if finding.wounds else "no wound"
        end = f", destroying {target}" if finding.destroys else ""
        yield f"A roll of {roll} deals {wounds}{end}."
    elif finding.odds and finding.is_likely:
        yield _chances(finding.odds, finding.life_left)


def _chances(odds: Sequence[Fraction], life: int | None) -> str:
    wounding = 1 - odds[0]
    text = f"The chance of a wound is {percent(wounding)}"
    if exact := fraction(wounding):
        text += f" ({exact})"
    if life is not None and 1 < life < len(odds):
        text += f", and of destroying it {percent(sum(odds[life:], Fraction(0)))}"
    return f"{text}."


def _rolls(name: str, pool: Pool, kind: str) -> Iterator[str]:
    bonuses = listed(f"{number} for {cause}" for cause, number in pool.bonuses.items())
    if pool.dice is not None:
        rolled = f"{name} rolls {count(pool.dice, f'{kind} die', f'{kind} dice')}"
        yield f"{rolled}, counting {bonuses}" if bonuses else rolled
    elif bonuses:
        yield f"{name} adds {kind} dice: {bonuses}"


def _attack_notes(finding: AttackFinding) -> Iterator[Remark]:
    aim, figure, target = finding.aim, finding.aim.figure, finding.aim.target
    if finding.line and finding.is_unsure:
        yield from (replace(note, code="unsure") for note in sight_notes(finding.line))
    elif finding.line and finding.turns_on_sight:
        yield from sight_notes(finding.line)
    if not finding.breaches and figure.range is None and not aim.is_adjacent:
        text = f"{figure.name}’s Range is not known, so it is not checked."
        yield Remark("no-range", None, text, advice="Give it a “range”.")
    if not finding.breaches and figure.team == target.team:
        yield Remark("friendly-fire", None, f"{target.name} is on {figure.name}’s own team.")
    yield from aim_notes(aim)
    yield from doubt_notes(attack_doubts(finding))


def illustrate(finding: AttackFinding) -> Illustration:
    aim = finding.aim
    figures = {enemy.name: "" for enemy in finding.engaged_with}
    for figure in (aim.figure, aim.target):
        figures[figure.name] = details(
            figure,
            range=figure.range,
            attack=figure.attack,
            defense=figure.defense,
            life=figure.life,
        )
    return Illustration(
        items=list(_items(finding)),
        asked=pointer(aim, "asked"),
        figures=figures,
        insets=list(_insets(finding)),
        badge=_badge(finding),
    )


def _badge(finding: AttackFinding) -> Badge | None:
    if not finding.line or not finding.is_unsure:
        return None
    return (
        Badge("Legal, if it can see", "unsure") if finding.is_likely else sight_badge(finding.line)
    )


def _items(finding: AttackFinding) -> Iterator[Item]:
    aim, breaches = finding.aim, finding.breaches
    if Reason.ENGAGED in breaches:
        yield from links(aim.position, [aim.figure])
    if finding.line and finding.turns_on_sight:
        yield from counted_range(aim, finding.longest)
        yield from sight_items(finding.line)
    elif Reason.OUT_OF_RANGE in breaches and aim.count:
        yield from counted_range(aim, finding.longest)
    else:
        yield from pointer(aim, "line-blocked" if breaches else "hex-strike")


def _insets(finding: AttackFinding) -> Iterator[Inset]:
    aim, line = finding.aim, finding.line
    if line and finding.turns_on_sight:
        is_level = aim.position.level(aim.figure) == aim.position.level(aim.target)
        if line.grade is not Grade.CLEAR or not is_level:
            yield sight_view(line)
    else:
        yield from contact_view(aim)
    if finding.odds and finding.is_likely:
        yield _odds_chart(finding.odds, finding.wounds)


_MOST_BARS = 7
_PITCH = 0.95
_TALLEST = 1.1


def _odds_chart(odds: Sequence[Fraction], rolled: int | None) -> Inset:
    groups = _groups(odds)
    chances = [sum((odds[wounds] for wounds in group), Fraction(0)) for group in groups]
    fractions = [fraction(chance) for chance in chances]
    exact_pitch = max(_PITCH, 0.19 * max(map(len, fractions)))
    # A wider chart would be shrunk to fit a narrow panel, until its labels ran together.
    is_exact = all(fractions) and exact_pitch * len(groups) <= _PITCH * _MOST_BARS
    pitch = exact_pitch if is_exact else _PITCH
    items: list[Item] = []
    for index, (group, chance) in enumerate(zip(groups, chances, strict=True)):
        x, height = (index + 0.5) * pitch, max(0.02, _TALLEST * float(chance / max(chances)))
        role = "hex-odds-none" if group[-1] == 0 else "hex-odds"
        items.append(Region(shapely.box(x - 0.3, -height, x + 0.3, 0), role=role))
        items.append(
            Label(percent(chance), ((x, -height - 0.2),), optional=True, role="hex-chance")
        )
        items.append(_name(group, x, rolled))
        if is_exact:
            items.append(Label(fractions[index], ((x, 0.7),), optional=True, role="hex-axis"))
    width = len(groups) * pitch
    items.append(Stroke(shapely.LineString([(0, 0), (width, 0)]), role="hex-seam"))
    bounds = Box(0, -_TALLEST - 0.42, width, 0.9 if is_exact else 0.56)
    return Inset("Chance of each number of wounds", bounds, tuple(items))


def _groups(odds: Sequence[Fraction]) -> list[range]:
    """The wounds that each bar stands for. With many dice, each far tail is gathered into one."""
    likeliest = odds.index(max(odds))
    first = max(0, min(likeliest - _MOST_BARS // 2, len(odds) - _MOST_BARS))
    cuts = [0, *range(first + 1, min(len(odds), first + _MOST_BARS)), len(odds)]
    return [range(start, stop) for start, stop in pairwise(cuts)]


def _name(group: range, x: float, rolled: int | None) -> Label:
    name = str(group[0])
    if len(group) > 1:
        name = f"{group[0]}+" if group[0] else f"0–{group[-1]}"
    if rolled is not None and rolled in group:
        return Label(
            name, ((x, 0.28),), optional=True, role="hex-rolled", legend="The wounds rolled"
        )
    return Label(name, ((x, 0.28),), optional=True, role="hex-chance")


ASK = Ask(
    keys=Attack,
    verdicts=LEGALITY,
    facts=dict.fromkeys(
        ("range", "attack_dice", "defense_dice", "odds", "fractions", "wounds"), Fact.VALUE
    ),
    rule=Attack.rule,
    word=word,
    illustrate=illustrate,
    after=after_attack,
)
