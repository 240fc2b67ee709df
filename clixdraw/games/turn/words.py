"""A turn in words."""

from clixdraw.games.givens import givens
from clixdraw.games.turn.playing import Action, Played, TurnFinding
from clixdraw.ruling import Ruling
from clixdraw.wording import count, listed, sentence


def word(turn: TurnFinding) -> Ruling:
    failed, referee = turn.failed, turn.referee
    if failed:
        text = f"Action {failed.number} is illegal. {failed.ruling.text}"
    else:
        text = " ".join(f"Action {each.number}: {told(turn, each)}" for each in turn.played)
    notes = [*referee.turn_notes(turn), *(it for each in turn.played for it in each.ruling.notes)]
    return Ruling(
        question=f"Is this turn of {count(len(turn.actions), 'action')} legal?",
        verdict="illegal" if failed else "legal",
        text=text,
        reasons=failed.ruling.reasons if failed else (),
        notes=tuple({(note.text, note.advice): note for note in notes}.values()),
        facts={
            "failed": failed.number if failed else None,
            "at": {
                figure.name: None if figure.at is None else referee.places(figure)
                for figure in turn.position.figures
            },
            "actions": [each.ruling.to_json() for each in turn.played],
            **referee.facts(turn),
        },
    )


def told(turn: TurnFinding, played: Played) -> str:
    """An action as it turned out. A caption never stands in for the reason why one fails."""
    caption, fallen = played.action.keys.caption, played.action.keys.ko
    if not played.is_legal:
        return f"{sentence(caption)} {played.ruling.text}" if caption else played.ruling.text
    if caption:
        return sentence(caption)
    text = turn.referee.in_brief(played)
    if fallen:
        text += f" {listed(fallen)} {'is' if len(fallen) == 1 else 'are'} taken off."
    return text


def planned(turn: TurnFinding, action: Action) -> str:
    """An action as it was asked, with no word of its answer."""
    surface, referee = turn.start.map.surface, turn.referee
    who = listed(referee.actors(action)) or action.figure
    text = f"{who}: {action.title}" if who else action.title
    if destination := referee.destination(action):
        text += f" {'on' if action.given('at') else 'to'} {surface.describe(destination)}"
    if waypoints := (action.given("path") or ())[1:-1]:
        text += f" by way of {listed((surface.describe([at]) for at in waypoints), most=20)}"
    targets = [target.figure or surface.describe(target.places) for target in action.targets]
    if not targets and action.given("target"):
        targets = [str(action.given("target"))]
    if targets:
        text += f", targeting {listed(targets)}"
    for clause in referee.rest_of_plan(action):
        text += f", {clause}"
    if terms := list(givens(action.question)):
        text += f" ({listed(terms)})"
    if action.keys.ko:
        text += f", taking off {listed(action.keys.ko)}"
    return f"{text}."
