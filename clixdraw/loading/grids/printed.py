"""The position in a grid that clixdraw printed, with `post --for text` or `check --grid`."""

import contextlib
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

import shapely
from pydantic import ValidationError

from clixdraw import games, limits
from clixdraw.drawing.styles import TEAMS
from clixdraw.games.interface import AnyGame
from clixdraw.geometry.cells import Cell, Edge, reading_order
from clixdraw.geometry.square import SquareGrid, cover, covered
from clixdraw.loading.grids.draft import EDGES, Draft, Feature
from clixdraw.parsing.grids.frames import framed_grids
from clixdraw.parsing.grids.reading import read_grid
from clixdraw.parsing.grids.signs import Guesses, Piece, SignGrid
from clixdraw.parsing.notation import GridNotation
from clixdraw.record import Record
from clixdraw.wording import one_line, quoted

_SUBTITLE = re.compile(
    r"(?:(?P<title>.*) \()?(?P<game>HeroClix|Warcrow)(?: Adventures)?"
    r"(?:, (?P<rules>\w+) rules(?:, with [^()]*)?)?(?(title)\))"
)
_SIGN_ENTRY = re.compile(r"(?P<sign>\S+(?: or \S+| 2)?) {2,}(?P<name>\S.*)")
_FIGURE = re.compile(r"(?P<about>.+), at (?P<at>[A-Z]+[0-9]+(?::[A-Z]+[0-9]+)?)")
_SIZE = re.compile(r"The whole map is ([0-9]{1,3})x([0-9]{1,3})\.")
_FEATURES = {
    "Blocking": Feature.BLOCKING,
    "Obstacle": Feature.BLOCKING,
    "Hindering": Feature.HINDERING,
    "Water": Feature.WATER,
    "Obscuring": Feature.OBSCURING,
    "Special": Feature.SPECIAL,
    "Indoors": Feature.INDOOR,
    "Barrier": Feature.BARRIER,
    "Smoke": Feature.SMOKE,
    "Debris": Feature.DEBRIS,
    "Object": Feature.OBJECT,
    "Heavy object": Feature.HEAVY_OBJECT,
    "Wall": Feature.WALL,
    "Door": Feature.DOOR,
    "Closed door": Feature.DOOR,
    "Open door": Feature.OPEN_DOOR,
    "Window": Feature.WINDOW,
    "Stairs": Feature.STAIRS,
}
_NOTATION = GridNotation(SquareGrid(limits.MAP_SIDE, limits.MAP_SIDE))


class _Shown(Record):
    """What the legend calls something, and where it is."""

    name: str
    squares: tuple[Cell, ...] = ()
    edges: tuple[Edge, ...] = ()


def is_printed(lines: list[Piece]) -> bool:
    """Whether there is a framed grid with clixdraw's own heading, or its own kind of legend."""
    grid = next(framed_grids(lines), None)
    if grid is None:
        return False
    entries = (_SIGN_ENTRY.fullmatch(line) for line in _legend_of(grid, lines))
    names = [entry["name"] for entry in entries if entry]
    has_own_entry = any(name in _FEATURES or _FIGURE.fullmatch(name) for name in names)
    return has_own_entry or _subtitle(lines[: grid.first_line]) is not None


def printed_board(lines: list[Piece], guesses: Guesses) -> dict[str, Any]:
    grid = read_grid(lines, (), guesses)
    assert grid, "a printed post has one"
    top, legend = lines[grid.first_line - 1].stripped(), _legend_of(grid, lines)
    keys = _heading_keys(_subtitle(lines[: grid.first_line]))
    game = games.game(keys["game"])
    draft = Draft(_last_square(grid, legend))
    draft.figures += _figures(legend, game)
    for shown in _shown(grid, legend):
        _add(shown, draft, top, guesses)
    _warn_of_changes(grid, legend, guesses)
    if any(line.endswith("The map goes on") for line in legend):
        guesses.warn("this grid shows only part of its map. The rest is left open", top)
    if game.name == "warcrow":
        guesses.warn('a grid does not show tiles. If there are several, add "tiles"', top)
    return {**keys, **draft.position()}


def _warn_of_changes(grid: SignGrid, legend: list[str], guesses: Guesses) -> None:
    """A reply may quote the grid, and move or add a sign. Figures are read from the legend."""
    entries = [entry for line in legend if (entry := _SIGN_ENTRY.fullmatch(line))]
    explained = "".join(entry["sign"] for entry in entries)
    stated: dict[str, set[Cell]] = {}
    for entry in entries:
        figure = _FIGURE.fullmatch(entry["name"])
        if figure and _NOTATION.is_place(figure["at"]):
            stated[entry["sign"]] = set(_NOTATION.places(figure["at"]))
    for square, sign in grid.signs.items():
        if sign.text in stated and square not in stated[sign.text]:
            guesses.warn(f"the legend puts {quoted(sign.text)} elsewhere, and is followed", sign)
        elif any(letter.isalpha() and letter not in explained for letter in sign.text):
            guesses.warn(f"{quoted(sign.text)} is not in the grid's legend, and is left out", sign)


def _subtitle(lines: list[Piece]) -> re.Match[str] | None:
    paragraphs = re.split(r"\n\s*\n", "\n".join(line.text for line in lines))
    matches = (_SUBTITLE.fullmatch(one_line(text)[:1000]) for text in paragraphs)
    return next((match for match in matches if match), None)


def _heading_keys(subtitle: re.Match[str] | None) -> dict[str, Any]:
    game = games.game(subtitle["game"].lower() if subtitle else "heroclix")
    named = subtitle["rules"] if subtitle else None
    keys = {"game": game.name, "rules": named or game.default_edition}
    return {**keys, "title": subtitle["title"]} if subtitle and subtitle["title"] else keys


def _legend_of(grid: SignGrid, lines: list[Piece]) -> list[str]:
    """It follows the grid, after one blank line."""
    below = (line.text.strip() for line in lines[grid.last_line + 1 :])
    return list(takewhile(bool, below))


def _last_square(grid: SignGrid, legend: list[str]) -> Cell:
    for line in legend:
        if size := _SIZE.fullmatch(line):
            return Cell(int(size[1]) - 1, int(size[2]) - 1)
    return grid.area.last


def _shown(grid: SignGrid, legend: list[str]) -> Iterator[_Shown]:
    for line in legend:
        if entry := _SIGN_ENTRY.fullmatch(line):
            sign = entry["sign"].split()[0]
            squares = tuple(at for at, signs in grid.signs.items() if sign in signs.text)
            edges = tuple(edge for edge, its_sign in grid.edges.items() if its_sign == sign)
            yield _Shown(entry["name"], squares, edges)
            continue
        name, _, places = line.partition(": ")
        try:
            yield _Shown(name, *_NOTATION.places_and_edges(places))
        except ValueError:
            continue  # it tells of the answer, and not of the position


def _add(shown: _Shown, draft: Draft, at: Piece, guesses: Guesses) -> None:
    feature = _FEATURES.get(shown.name.removesuffix(" piece"))
    if feature and shown.name.endswith(" piece"):
        guesses.warn(f"a {shown.name.lower()} is read as printed terrain", at)
    if feature in EDGES:
        draft.edges[feature].update(shown.edges)
    elif feature:
        draft.lay(shown.squares, feature)
    elif level := re.fullmatch(r"Lv([0-9]{1,2})", shown.name):
        draft.lay(shown.squares, level=int(level[1]))
    elif shown.name == "Starting area":
        guesses.warn("the grid does not say whose each starting area is, so that is guessed", at)
        _add_starts(shown.squares, draft)
    else:
        _add_bystanders(shown, draft)


def _add_bystanders(shown: _Shown, draft: Draft) -> None:
    if shown.name == "Bystander":
        for number, square in enumerate(shown.squares, 1):
            draft.figures.append(
                {"name": f"Bystander {number}", "role": "bystander", "at": str(square)}
            )
    elif shown.name == "Hostage":
        for figure in _figures_on(shown.squares, draft):
            figure["hostage"] = True


def _add_starts(squares: tuple[Cell, ...], draft: Draft) -> None:
    """An area is the team's that stands on it, or else the next team's that has none."""
    areas = sorted(
        (reading_order(covered(part)) for part in shapely.get_parts(cover(squares))), reverse=True
    )
    for area in sorted(areas, key=lambda area: not _figures_on(area, draft)):
        standing = [figure.get("team", "blue") for figure in _figures_on(area, draft)]
        free = [team for team in TEAMS if team not in draft.starts]
        draft.starts[next(iter([*standing, *free]), "blue")].update(area)


def _figures_on(squares: Iterable[Cell], draft: Draft) -> list[dict[str, Any]]:
    wanted = set(squares)
    return [each for each in draft.figures if not wanted.isdisjoint(_NOTATION.places(each["at"]))]


def _figures(legend: list[str], game: AnyGame) -> Iterator[dict[str, Any]]:
    for line in legend:
        entry = _SIGN_ENTRY.fullmatch(line)
        is_off_the_grid = line.startswith("Not shown: ")
        text = entry["name"] if entry else line.removeprefix("Not shown: ")
        figure = _FIGURE.fullmatch(text)
        if figure and (entry or is_off_the_grid) and _NOTATION.is_place(figure["at"]):
            yield _figure(figure["about"].split(", "), figure["at"], game)


def _figure(parts: list[str], at: str, game: AnyGame) -> dict[str, Any]:
    """From `Car, red team, speed 4`. Only a team shows where a name with commas ends."""
    teams = [index for index, part in enumerate(parts) if index and part.endswith(" team")]
    name_length = teams[-1] if teams else 1
    figure: dict[str, Any] = {"name": ", ".join(parts[:name_length]), "at": at}
    for part in parts[name_length:]:
        match _detail(part, game):
            case "abilities", ability:
                figure.setdefault("abilities", []).append(ability)
            case key, value:
                figure[key] = value
    return figure


def _detail(text: str, game: AnyGame) -> tuple[str, Any] | None:
    """A figure's key and its value, if the game's figures take them."""
    if text.endswith(" team"):
        return "team", text.removesuffix(" team")
    words = text.lower()
    number = re.fullmatch(r"(\w+):? ([0-9]{1,2})", words)
    readings: list[tuple[str, Any]] = [("size", words), ("abilities", words)]
    if number:
        readings = [(number[1], int(number[2]))]
    for key, value in readings:
        with contextlib.suppress(ValidationError):
            game.figure.model_validate({"name": "x", key: value})
            return key, value
    return None
