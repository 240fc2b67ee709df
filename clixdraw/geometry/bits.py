"""Sets of cells as integers, one bit to a cell, for searches that compare very many of them."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import Record


class Bits(Record):
    """Numbers the cells of an area in reading order or, `by_columns`, down each column."""

    area: Rect
    by_columns: bool = False

    @cached_property
    def _strides(self) -> tuple[int, int]:
        return (self.area.height, 1) if self.by_columns else (1, self.area.width)

    def index(self, column: int, row: int) -> int:
        across, down = self._strides
        return (column - self.area.left) * across + (row - self.area.top) * down

    def of_cell(self, cell: Cell) -> int:
        return 1 << self.index(*cell) if cell in self.area else 0

    def of_cells(self, cells: Iterable[Cell]) -> int:
        """The cells must all differ. Those outside the area are left out."""
        return sum(map(self.of_cell, cells))

    def of_block(self, block: Rect) -> int:
        shape = _block(block.width, block.height, *self._strides)
        return shape << self.index(block.left, block.top)

    def cells(self, bits: int) -> Iterator[Cell]:
        area = self.area
        for index in indexes(bits):
            if self.by_columns:
                column, row = divmod(index, area.height)
            else:
                row, column = divmod(index, area.width)
            yield Cell(area.left + column, area.top + row)


def indexes(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


@lru_cache(maxsize=512)
def _block(width: int, height: int, across: int, down: int) -> int:
    return sum(1 << (x * across + y * down) for x in range(width) for y in range(height))
