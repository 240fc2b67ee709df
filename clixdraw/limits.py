"""How much a board may ask for. docs/limits.md gives the reasons."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from clixdraw.errors import Fault, TooMuchWorkError

MIB = 1 << 20

MAP_SIDE = 128
MAP_CELLS = 10_000
FIGURES = 300
BASE_SIDE = 10
BIG_BASES = 40
PANELS = 50
MARKS = 500
PATH_ENTRIES = 500
NUMBER = 99
POINTS = 9_999
PATH_STEPS = 2_000
KEYS = 500
CELLS_NAMED = 400_000
SIGNS = 20_000
MAP_PIECES = 20_000
MAP_WALL_LENGTH = 50_000
MAP_VALUES = 1_000_000
CARD_NAMES = 20_000
ACTIVATION_STEPS = 30
TURN_ACTIONS = 30

TABLE_SIDE = 120
TABLE_FIGURES = 100
SHAPE_POINTS = 500
FORMATION_MEMBERS = 30

NAME_LENGTH = 80
TITLE_LENGTH = 200
PROSE_LENGTH = 4_000

POST_LINES = 2_000
POST_LENGTH = 250_000

BOARD_BYTES = MIB
MAP_BYTES = 64 * MIB
STRANGERS_FILE_BYTES = 8 * MIB
"""What `serve` and the static site open."""
CARD_BYTES = 16 * MIB
IMAGE_BYTES = 32 * MIB
IMAGE_PIXELS = 64_000_000
NESTING = 32
DIGITS = 20
FILE_CHAIN = 8

PICTURE_SIDE = 16_000
PICTURE_PIXELS = 50_000_000
PICTURE_LETTERS = 400_000
"""In a PNG or a GIF. The renderer needs about 2 KiB of memory for each."""

SEARCH_STATES = 5_000_000
_USUAL_ADVICE = "Use fewer figures, or fewer panels in one board"


class OverBudgetError(Exception):
    """A search needs more work than one board is allowed."""

    def __init__(self, advice: str) -> None:
        super().__init__(advice)
        self.advice = advice


class Budget:
    """The work left for one board. Work, not seconds, so every computer agrees."""

    def __init__(self, states: float | None = None) -> None:
        self.left = SEARCH_STATES if states is None else states
        self.cells_named = 0

    @contextmanager
    def in_force(self) -> Iterator[None]:
        token = _budget.set(self)
        try:
            yield
        finally:
            _budget.reset(token)

    @contextmanager
    def spent_for(self, locate: Callable[[str], Fault]) -> Iterator[None]:
        """As `in_force`, but running out refuses the board, at the place that `locate` gives."""
        try:
            with self.in_force():
                yield
        except OverBudgetError as error:
            message = (
                f"this board needs more than the limit of {SEARCH_STATES:,} search states. "
                f"{error.advice}, or lift the limit with --no-limit"
            )
            raise TooMuchWorkError(locate(message)) from None

    def spend(self, states: int, advice: str = _USUAL_ADVICE) -> None:
        """`advice` says what would help, if this is the work that runs out."""
        self.left -= states
        if self.left < 0:
            raise OverBudgetError(advice)

    def name_cells(self, count: int) -> None:
        """Rectangles may overlap, so a short text could otherwise stand for any amount of work."""
        self.cells_named += count
        if self.cells_named > CELLS_NAMED:
            raise ValueError(
                f"with these, the board's rectangles cover more than the limit of {CELLS_NAMED:,} "
                "squares in all. Use fewer, or smaller ones"
            )


_budget: ContextVar[Budget] = ContextVar("budget")


def budget() -> Budget:
    """The budget of the board being ruled on."""
    return _budget.get(None) or Budget()
