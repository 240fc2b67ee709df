"""One panel for each edition that answers a question differently."""

from collections.abc import Iterator, Sequence

from clixdraw.board import Board, Panel
from clixdraw.errors import BoardError, TooMuchWorkError
from clixdraw.games.question import Illustration
from clixdraw.picture.leaving_out import as_bare
from clixdraw.picture.page import sketches
from clixdraw.picture.sketch import Sketch
from clixdraw.record import replace
from clixdraw.ruling import differing
from clixdraw.wording import joined, listed


def sketches_by_edition(board: Board, chosen: Sequence[int], *, bare: bool) -> list[Sketch]:
    """Each chosen panel, once for each answer that the editions give it."""
    readings, unreadable = _readings(board)
    groups = [group for index in chosen for group in _groups(board, index, readings)]
    compared = replace(board, panels=tuple(group[-1] for group in groups))
    drawn = sketches(as_bare(compared) if bare else compared)
    return [
        _headed(one, group, unreadable, bare=bare) for one, group in zip(drawn, groups, strict=True)
    ]


def _readings(board: Board) -> tuple[list[Board], list[str]]:
    """The board under each edition that can read it, and the labels of those that cannot."""
    readings, errors = [], {}
    for edition in board.game.editions.values():
        try:
            readings.append(board.read_again(edition.name, everywhere=True))
        except TooMuchWorkError:
            raise
        except BoardError as error:
            errors[edition.label] = error
    if not readings:
        raise errors.popitem()[1]
    return readings, list(errors)


def _groups(board: Board, index: int, readings: Sequence[Board]) -> list[list[Panel]]:
    """One panel under each edition, oldest first, with those that rule alike put together."""
    written = board.panels[index]
    if not written.ask:
        return [[written]]
    groups: list[list[Panel]] = []
    for panel in (reading.panels[index] for reading in readings):
        if not _is_alike(panel, written):
            # The author's title and caption were written for a different answer.
            panel = panel.reworded(title="", caption=None)
        if alike := [group for group in groups if _is_alike(group[0], panel)]:
            alike[0].append(panel)
        else:
            groups.append([panel])
    return groups


def _is_alike(one: Panel, other: Panel) -> bool:
    """The words count too, since they may give a reason that holds in only one edition."""
    if (one.ruling.verdict, one.ruling.text) != (other.ruling.verdict, other.ruling.text):
        return False
    # A fact that is not drawn would only give the same picture twice.
    return not differing(one.ruling.facts, other.ruling.facts) or _drawn(one) == _drawn(other)


def _drawn(panel: Panel) -> Illustration:
    """Without its position, which has the edition in it."""
    return replace(panel.illustration(), position=None)


def _headed(
    one: Sketch, group: Sequence[Panel], unreadable: Sequence[str], *, bare: bool
) -> Sketch:
    diagram, panel = one.diagram, one.panel
    years, variant = _years(group), panel.game.variant(one.position)
    if not panel.ask:
        return replace(one, diagram=replace(diagram, edition=variant))
    if bare:  # it has no headings, but names the edition beside the verdict
        diagram = replace(diagram, edition=joined(", ", years, variant))
    else:
        diagram = replace(diagram, title=joined(": ", years, diagram.title), edition=variant)
    if panel.caption is None:
        diagram = replace(diagram, question=panel.ruling.question)
    if panel.footnotes:
        ruled = {note.text for note in panel.ruling.notes}
        footnotes = [*(note for note in diagram.footnotes if note not in ruled), *_notes(group)]
        if unreadable:
            footnotes.append(f"This board cannot be ruled on under the {_named(unreadable)}.")
        diagram = replace(diagram, footnotes=tuple(footnotes))
    return replace(one, diagram=diagram)


def _notes(group: Sequence[Panel]) -> Iterator[str]:
    """Every edition's notes. One that they do not all have says whose it is."""
    for text in dict.fromkeys(n.text for panel in group for n in panel.ruling.notes if n.text):
        having = [panel for panel in group if any(n.text == text for n in panel.ruling.notes)]
        yield text if len(having) == len(group) else f"{_years(having)}: {text}"


def _years(panels: Sequence[Panel]) -> str:
    return _named([panel.position.edition.label for panel in panels])


def _named(labels: Sequence[str]) -> str:
    """`2017 and 2019 rules`."""
    return f"{listed(label.removesuffix(' rules') for label in labels)} rules"
