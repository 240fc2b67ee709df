"""A power that chooses a figure, in a picture."""

from clixdraw.diagram import Item
from clixdraw.games.heroclix.questions.attacks.blasts import names_of, ticked, zone_signs
from clixdraw.games.heroclix.questions.lines.picture import (
    aim_details,
    engaged_signs,
    range_outline,
    tag,
    too_far_signs,
    trace_signs,
)
from clixdraw.games.heroclix.questions.powers.support.words import left_out, tag_for
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.powers.support import PowerUse, SupportFinding, power_range
from clixdraw.games.question import Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.pictures import asked_line, contact_signs, rings
from clixdraw.record import replace


def illustrate_support(finding: SupportFinding) -> Illustration:
    if finding.chosen and finding.names_no_power:
        refusal = (Breach(Reason.TARGET, "HK-LAST-1"),)
        return illustrate_power_use(replace(finding.chosen, breaches=refusal))
    if finding.chosen:
        return illustrate_power_use(finding.chosen)
    position, figure = finding.position, finding.figure
    legend = "In range and line of fire" if finding.chooses.by_line else "Adjacent"
    items = zone_signs(finding.zone, figure.squares, "seen", legend)
    if finding.chooses.by_line:
        items.append(range_outline(position, figure, power_range(position, figure)))
    items += (ticked(other, "May be chosen") for other in finding.affected)
    items += (tag(each.target, tag_for(each), "label") for each in left_out(finding))
    others = [*finding.affected, *(each.target for each in left_out(finding))]
    user = aim_details(position, figure, Aim(None, ()), ranged=finding.chooses.by_line)
    return Illustration(items=items, figures=dict.fromkeys(names_of(others), "") | user)


def illustrate_power_use(chosen: PowerUse) -> Illustration:
    position, figure, aim, trace = chosen.position, chosen.figure, chosen.aim, chosen.trace
    figures = aim_details(position, figure, aim, ranged=trace is not None)
    items: list[Item] = []
    if trace:
        items += trace_signs(trace, figure, aim, is_moot=bool(chosen.breaches))
    elif chosen.contact and not chosen.is_itself:
        items += contact_signs(chosen.contact, position.map.surface, counts=not chosen.breaches)
    if chosen.is_itself and not chosen.breaches:
        items.append(ticked(figure, "May be chosen"))
    for breach in chosen.breaches:
        if breach.code is Reason.OUT_OF_RANGE and trace:
            items += too_far_signs(position, figure, trace, power_range(position, figure))
        elif breach.code is Reason.ENGAGED:
            items += engaged_signs(breach)
            figures = dict.fromkeys(breach.figures, "") | figures
        elif breach.code in (Reason.TARGET, Reason.BYSTANDER):
            items += rings(chosen.target.squares, "fault", "May not be chosen")
    return Illustration(items=items, asked=asked_line(figure.squares, aim), figures=figures)
