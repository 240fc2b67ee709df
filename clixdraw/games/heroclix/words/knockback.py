"""`knockback` in words."""

from clixdraw.games.heroclix.rules.knockback import KnockbackFinding
from clixdraw.games.heroclix.words.doubts import doubt_notes
from clixdraw.games.heroclix.words.phrases import named
from clixdraw.geometry.cells import names
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count

_IMMUNITIES = {
    "base": ("HC-KB-6", "its base covers more than one square"),
    "size": ("HC-KB-6", "it is larger than {source}"),
    "hostage": ("BY-20", "it holds a hostage"),
    "bystander": ("BY-10", "a bystander cannot be attacked"),
}


def word_knockback(finding: KnockbackFinding) -> Ruling:
    source, target, path = finding.source.name, finding.target.name, finding.path
    notes = doubt_notes(finding.doubts)
    if finding.immunity:
        rule, why = _IMMUNITIES[finding.immunity]
        text = f"{target} is not knocked back: {why.replace('{source}', source)}."
        notes.insert(0, Remark("immune", rule, f"{target} is immune to this knock back."))
    else:
        text = (
            f"{target} is knocked back {count(len(path) - 1, 'square')}, "
            f"from {path[0]} to {path[-1]}"
        )
        if len(path) == 1:
            text = f"{target} stays on {path[0]}"
        text += ", where it falls to a lower level" * finding.has_fallen
        if finding.stopped_by:
            text += f", {'and is ' * finding.has_fallen}stopped by {named(finding.stopped_by)}"
        text += f". It takes {finding.damage or 'no'} damage."
    return Ruling(
        question=f"Where does {source} knock {target} back to?",
        text=text,
        notes=tuple(notes),
        facts={"to": names(finding.end), "damage": finding.damage},
    )
