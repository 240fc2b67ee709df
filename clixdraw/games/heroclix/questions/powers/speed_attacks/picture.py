"""A move and its attack, in a picture."""

from collections.abc import Iterator

from clixdraw.diagram import LAST_STEP, Item, Region
from clixdraw.games.heroclix.powers import AttackForm
from clixdraw.games.heroclix.questions.common.pictures import ghost
from clixdraw.games.heroclix.questions.moving.common import chosen_square, mover_details
from clixdraw.games.heroclix.questions.moving.move.picture import (
    asked_move,
    met_details,
    move_signs,
    outcome_signs,
    qualified_badge,
)
from clixdraw.games.heroclix.questions.powers.speed_attacks.words import ASK_OF
from clixdraw.games.heroclix.rules.attacks.destroy import squares_of
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding
from clixdraw.games.heroclix.rules.powers.speed_attacks import SpeedAttack
from clixdraw.games.question import Illustration
from clixdraw.games.squares.pictures import asked_end, numbered_walk, rings
from clixdraw.geometry.cells import Edge, Rect
from clixdraw.geometry.square import cover
from clixdraw.record import replace


def illustrate_speed_attack(finding: SpeedAttack) -> Illustration:
    move, result = finding.move, finding.result
    attack = ASK_OF[result.form].illustrate(result.attack)
    attack_step = len(move.path) + 2
    signs = list(_attack_signs(finding, attack, attack_step))
    items = [*_attack_from(finding, signs), *_first_move(finding), *signs]
    if finding.second:
        items += _second_move(move, finding.second, attack_step + 2)
    return Illustration(
        items=items,
        asked=list(_asked(finding)),
        figures={**attack.figures, **met_details(move), **_attacker_details(finding)},
        badge=qualified_badge(move) if finding.is_legal else None,
    )


def _verb(finding: SpeedAttack) -> str:
    return "attack" if finding.planned.breakable is None else "destroy it"


def _target_rings(finding: SpeedAttack, role: str, legend: str) -> Iterator[Item]:
    return rings((at for target in finding.planned.targets for at in target.squares), role, legend)


def _asked(finding: SpeedAttack) -> Iterator[Item]:
    yield from asked_move(finding.move)
    if (thing := finding.planned.breakable) is not None:
        yield from rings(
            [thing] if isinstance(thing, Edge) else squares_of(thing), "asked", "The target"
        )
    yield from _target_rings(finding, "asked", "To be attacked")
    if isinstance(finding.away, Rect):
        yield replace(asked_end(finding.away), legend="Where the second move ends")
    elif finding.away:
        yield from numbered_walk(finding.away, role="second-path", legend="Second move")


def _attack_signs(finding: SpeedAttack, attack: Illustration, step: int) -> Iterator[Item]:
    if finding.breaches:
        yield from _target_rings(finding, "fault", "Cannot be attacked")
    # An attack that would be legal from where the figure may not go has nothing to show.
    elif finding.is_attack_judged and (finding.move.is_legal or not finding.result.is_legal):
        for item in attack.items:
            if item.role != "crossed":  # These squares would be confused with the shaded area.
                yield replace(item, step=min(step + item.step, LAST_STEP))


def _attack_from(finding: SpeedAttack, attack_signs: list[Item]) -> Iterator[Item]:
    """An area attack shades its own zone, and one shaded area is enough."""
    has_zone = any(isinstance(item, Region) and item.is_answer for item in attack_signs)
    if finding.attack_from and not (has_zone or finding.move.mover.stays or _has_no_limit(finding)):
        legend = f"Where {finding.move.figure.name} can {_verb(finding)} from"
        yield Region(cover(finding.attack_from), role="answer", legend=legend, is_answer=True)


def _has_no_limit(finding: SpeedAttack) -> bool:
    """With no range given, a range attack works from almost anywhere, which tells nothing."""
    figure, planned = finding.move.figure, finding.planned
    has_range = figure.range is not None or isinstance(planned.power.range, int)
    return AttackForm.RANGE in planned.forms and not has_range


def _attacker_details(finding: SpeedAttack) -> dict[str, str]:
    mover, figure = finding.move.mover, finding.move.figure
    form, power = finding.result.form, finding.planned.power
    if AttackForm.RANGE not in power.kinds_of(form) or form is AttackForm.THROW:
        return mover_details(mover)
    if isinstance(power.range, int):
        return mover_details(mover, f"range {power.range} for {power.spoken}")
    return mover_details(mover, "" if figure.range is None else f"range {figure.range}")


def _first_move(finding: SpeedAttack) -> Iterator[Item]:
    move = finding.move
    if move.end != move.figure.squares:
        end = ghost(move.figure, move.end, is_legal=move.gets_there, step=len(move.path))
        if move.is_legal and finding.result.is_legal:
            # The end of a second move has the same ring.
            purpose = "" if finding.second else f" to {_verb(finding)}"
            end = replace(end, legend=f"Where it stops{purpose}")
        yield end
    yield from move_signs(move)


def _second_move(first: MoveFinding, second: MoveFinding, step: int) -> Iterator[Item]:
    """Its steps are numbered on from the first move's, and keep to one side of them."""
    path, spent = second.path, len(first.steps)
    if second.end not in (first.figure.squares, first.end):
        end = ghost(second.figure, second.end, is_legal=second.is_legal, step=step + len(path))
        yield replace(end, legend="") if second.is_legal else end
    yield from numbered_walk(
        path,
        second.cut_at,
        numbers=range(spent + 1, spent + len(path)),
        crowded=first.path[1:-1],
        role="second-path",
        legend="Second move",
        step=step,
    )
    yield from (replace(dot, step=step) for dot in chosen_square(second.figure, path))
    yield from outcome_signs(second)
