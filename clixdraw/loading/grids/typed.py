"""The board that a typed grid and its legend mean. Every guess is a warning."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any

from clixdraw import games, limits
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.geometry.square import SquareGrid
from clixdraw.loading.grids.draft import Draft, Feature
from clixdraw.loading.grids.figure_words import mention_in
from clixdraw.loading.grids.meanings import Character, Meaning, Place, understand
from clixdraw.loading.grids.terrain_words import Terrain
from clixdraw.parsing.compact import write_cells
from clixdraw.parsing.grids.post import Entry
from clixdraw.parsing.grids.signs import GROUND, Guesses, Piece, SignGrid
from clixdraw.parsing.notation import GridNotation
from clixdraw.record import Record
from clixdraw.wording import fold, listed, printable, quoted

_USUAL = {
    "#": Feature.BLOCKING,
    "⬛": Feature.BLOCKING,
    "~": Feature.WATER,
}
_OPEN = Terrain()
_OFTEN_GROUND = tuple("xXoO0-+*·•□")


class _Standing(Record):
    character: Character
    sign: str
    at: Rect


def typed_board(grid: SignGrid, legend: list[Entry], guesses: Guesses) -> dict[str, Any]:
    reader = _Reader(grid, legend, guesses)
    reader.read()
    game = games.game("heroclix")
    return {"game": game.name, "rules": game.default_edition, **reader.draft.position()}


class _Reader:
    def __init__(self, grid: SignGrid, legend: list[Entry], guesses: Guesses) -> None:
        self.grid, self.guesses = grid, guesses
        self.draft = Draft(grid.area.last)
        self.squares: dict[str, list[Cell]] = defaultdict(list)
        for square, typed in grid.signs.items():
            self.squares[typed.text].append(square)
        # `A = Hulk` outranks `A is on the roof`, and an earlier entry a later one.
        ranked = sorted(legend, key=lambda entry: entry.is_sentence)
        self.entries: dict[str, list[Entry]] = defaultdict(list)
        for entry in ranked:
            for sign in entry.signs:
                self.entries[sign].append(entry)
        self.explained: set[str] = set()
        """The legend's signs that have been found in the grid."""

    def read(self) -> None:
        meanings = self.meanings()
        standing: list[_Standing] = []
        for sign, meaning in meanings.items():
            match meaning:
                case Terrain():
                    self.lay(sign, meaning)
                case Character():
                    standing += self.stand(sign, meaning)
                case Place():
                    self.warn(sign, "is taken for a place, and ringed")
                    ring = write_cells(self.squares[sign])
                    self.draft.marks.append({"ring": ring, "legend": meaning.words})
        for sign, meaning in meanings.items():
            if isinstance(meaning, Terrain) and meaning.edge is Feature.STAIRS:
                self.add_stairs(sign)
        self.add_edges()
        self.add_figures(standing)
        self.warn_of_idle_entries()
        if self.grid.area.first != Cell(0, 0):
            message = f"the grid starts at {self.grid.area.first}. The rest of the map is left open"
            self.guesses.warn(message, Piece("", self.grid.first_line))

    def meanings(self) -> dict[str, Meaning]:
        told = {sign: self.told_of(sign) for sign in self.squares}
        meanings = {sign: meaning for sign, meaning in told.items() if meaning}
        ground = self.likely_ground(meanings)
        return {sign: meanings.get(sign) or self.guess(sign, ground) for sign in self.squares}

    def told_of(self, sign: str) -> Meaning | None:
        """An entry for `x` or `XX` serves for `X` too, unless the grid has that sign as well."""
        others = [other for other in (sign.swapcase(), sign + sign) if other not in self.squares]
        written = next((each for each in (sign, *others) if each in self.entries), None)
        if written is None:
            return None
        self.explained.add(written)
        first, *remarks = self.entries[written]
        understood = understand(first.words.text, [remark.words.text for remark in remarks])
        if understood.unread:
            words = listed(map(quoted, understood.unread), most=5)
            message = (
                f"{quoted(sign)} is taken for {_kind_of(understood.meaning)}, but {words} was not "
                "understood. If that matters, add it to the board"
            )
            self.guesses.warn(message, first.words)
        return understood.meaning

    def warn_of_idle_entries(self) -> None:
        """`Hulk is angry` and `Edit: fixed` only look like entries."""
        for sign, (entry, *_) in self.entries.items():
            is_surely_an_entry = (
                len(sign) <= 2 or entry.has_equals_sign or mention_in(entry.words.text)
            )
            if sign not in self.explained and sign not in GROUND and is_surely_an_entry:
                message = f"{quoted(sign)} is in the legend, but was not found in the grid"
                self.guesses.warn(message, entry.words)

    def likely_ground(self, told: dict[str, Meaning]) -> str | None:
        """The sign that fills most of the grid or, if nothing else is open, the likeliest."""
        untold = [
            sign
            for sign in self.squares
            if sign not in told and sign not in (*GROUND, *_USUAL, "⬜")
        ]
        if not untold:
            return None
        commonest = max(untold, key=lambda sign: len(self.squares[sign]))
        times = len(self.squares[commonest])
        if times > 1 and 2 * times > len(self.grid.signs) and 2 * times >= len(self.grid.area):
            return commonest
        has_ground = _OPEN in told.values() or any(s in self.squares for s in GROUND)
        is_full = len(self.grid.signs) == len(self.grid.area)
        is_usual = commonest in _OFTEN_GROUND and times > 1
        return commonest if is_usual and not has_ground and (is_full or times > 2) else None

    def guess(self, sign: str, ground: str | None) -> Meaning:
        if sign in tuple(GROUND):
            return _OPEN
        if sign == ground or sign == "⬜":
            self.warn(sign, "is in no legend, and is taken for open ground")
            return _OPEN
        if sign in _USUAL:
            self.warn(sign, f"is in no legend, and is taken for {_USUAL[sign]} terrain")
            return Terrain((_USUAL[sign],))
        if not sign.isalnum():
            message = (
                f"there is no telling what {quoted(sign)} stands for. "
                f"Add a line such as: {printable(sign)} = hindering"
            )
            raise self.guesses.refusal(message, self.first(sign))
        self.warn(sign, "is in no legend, and is taken for a blue figure")
        return Character("", "blue")

    def lay(self, sign: str, terrain: Terrain) -> None:
        if terrain.edge is Feature.WALL:
            self.warn(sign, "is a wall that fills its square, so it is taken for blocking terrain")
            self.draft.lay(self.squares[sign], Feature.BLOCKING)
        elif terrain.edge is None:
            self.draft.lay(self.squares[sign], *terrain.features, level=terrain.level)
        elif terrain.edge is not Feature.STAIRS:
            self.warn(sign, f'is left open. Add its edges to the map, under "{terrain.edge}"')

    def add_stairs(self, sign: str) -> None:
        raised = set().union(*self.draft.levels.values())
        sides = SquareGrid(0, 0).sides
        pairs = ((square, other) for square in self.squares[sign] for other in sides(square))
        stairs = {Edge.between(square, other) for square, other in pairs if other in raised}
        self.draft.edges[Feature.STAIRS] |= stairs
        if stairs:
            self.warn(sign, "is taken for the foot of stairs to the higher squares beside it")
        else:
            self.warn(sign, 'is left open. Add its edges to the map, under "stairs"')

    def add_edges(self) -> None:
        area, edges = self.grid.area, self.grid.edges
        inner = (area.width - 1) * area.height + area.width * (area.height - 1)
        if len(edges) == inner and inner > 1:
            return  # they are only the lines of the grid
        kinds = {sign: self.edge_kind(sign) for sign in set(edges.values())}
        for edge, sign in edges.items():
            self.draft.edges[kinds[sign]].add(edge)

    def edge_kind(self, sign: str) -> Feature:
        told = self.told_of(sign)
        self.explained.add("-")  # the grid has a wall as a bar, whichever way it lies
        return told.edge if isinstance(told, Terrain) and told.edge else Feature.WALL

    def stand(self, sign: str, character: Character) -> list[_Standing]:
        squares = self.squares[sign]
        if character.team is None:
            self.warn(sign, "is not said to be the opponent's, so it is blue")
        if under := character.stands_on:
            self.warn(sign, "is said to stand on terrain, which is put under it")
            self.draft.lay(squares, *under.features, level=under.level)
        if character.base:
            bases = self.bases(sign, *character.base)
        else:
            bases = [Rect(*square) for square in squares]
            if len(squares) > 1 and len(Rect.around(squares)) == len(squares):
                block = Rect.around(squares)
                size = f"{block.width}x{block.height}"
                self.warn(
                    sign,
                    f"is taken for {len(squares)} figures. If it is one, say {size} in the legend",
                )
        return [_Standing(character, sign, base) for base in bases]

    def bases(self, sign: str, width: int, height: int) -> list[Rect]:
        """The sign's squares as bases of one size, each lying either way."""
        squares = self.squares[sign]
        bases = _tiled(squares, width, height) or _tiled(squares, height, width)
        if bases is None:
            message = (
                f"the legend gives {quoted(sign)} a {width}x{height} base, but its squares are "
                f"{write_cells(squares)}. Type it in every square of the base"
            )
            raise self.guesses.refusal(message, self.first(sign))
        return bases

    def add_figures(self, standing: list[_Standing]) -> None:
        if len(standing) > limits.FIGURES:
            sign = Counter(each.sign for each in standing).most_common(1)[0][0]
            message = (
                f"this makes {len(standing)} figures; the limit is {limits.FIGURES}. "
                f"If {quoted(sign)} is terrain, say so in a line such as: {sign} = clear"
            )
            raise self.guesses.refusal(message, self.first(sign))
        names = _distinct([self.name_of(each) for each in standing])
        for each, name in zip(standing, names, strict=True):
            keys = {"name": name, "team": each.character.team or "blue", "at": str(each.at)}
            self.draft.figures.append({**keys, **each.character.keys})

    def name_of(self, standing: _Standing) -> str:
        """A question could not tell a figure named `B2` from the square."""
        name, last = standing.character.name or standing.sign, self.grid.area.last
        is_square = GridNotation(SquareGrid(last.column + 1, last.row + 1)).is_place(name)
        return f"Figure {name}" if is_square else name

    def first(self, sign: str) -> Piece:
        return self.grid.signs[self.squares[sign][0]]

    def warn(self, sign: str, guess: str) -> None:
        self.guesses.warn(f"{quoted(sign)} {guess}", self.first(sign))


def _kind_of(meaning: Meaning) -> str:
    if not isinstance(meaning, Terrain):
        return "a figure" if isinstance(meaning, Character) else "a place"
    kinds = [feature.replace("_", " ") for feature in meaning.features]
    if meaning.level != 1:
        kinds.append(f"level {meaning.level}")
    return listed(kinds) or "open ground"


def _tiled(squares: list[Cell], width: int, height: int) -> list[Rect] | None:
    """Bases that cover just these squares, lying this way wherever they can."""
    left, bases = set(squares), []
    for corner in squares:
        if corner not in left:
            continue
        ways = (Rect(*corner, width, height), Rect(*corner, height, width))
        base = next((way for way in ways if left.issuperset(way)), None)
        if base is None:
            return None
        bases.append(base)
        left.difference_update(base)
    return bases


def _distinct(names: list[str]) -> Iterator[str]:
    """Namesakes are numbered."""
    times = Counter(map(fold, names))
    taken = set(times)
    for name in names:
        if times[fold(name)] > 1:
            numbered = (f"{name} {number}" for number in count(1))
            name = next(each for each in numbered if fold(each) not in taken)
            taken.add(fold(name))
        yield name
