"""What hides what. Hidden parts are cut away, so the order of painting does not matter."""

from collections.abc import Iterable, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw import limits
from clixdraw.games.heroscape.depiction.camera.blocks import Block, Face
from clixdraw.games.heroscape.depiction.camera.projection import Projection
from clixdraw.geometry.surface import XY
from clixdraw.record import Record, replace

GRID = 1e-4
"""Shapes are snapped to this, so that faces which share an edge leave no sliver between them."""
_WORK_TO_CUT, _WORK_FOR_A_CORNER = 40, 20


class Rank(Record, order=True):
    """Of two things that overlap in the picture, the one of higher rank is in front."""

    nearness: float
    level: float


def rank(projection: Projection, at: XY, level: float) -> Rank:
    return Rank(round(projection.nearness(at), 6), level)


class Occluders:
    """Some blocks, as things to be hidden behind."""

    def __init__(self, projection: Projection, blocks: Sequence[Block]) -> None:
        self.projection = projection
        self.blocks = sorted(blocks, key=self.rank_of)
        self._ranks = [self.rank_of(block) for block in self.blocks]
        outlines = [block.outline for block in self.blocks]
        # Shapes that only share an edge do not hide each other.
        self._tree = shapely.STRtree(shapely.buffer(outlines, -10 * GRID, join_style="mitre"))

    def rank_of(self, block: Block) -> Rank:
        return rank(self.projection, block.at, block.low)

    def before(self, shapes: Sequence[BaseGeometry], ranks: Sequence[Rank]) -> list[list[Block]]:
        """For each shape, the blocks in front of it, the closest to it first."""
        found: list[list[Block]] = [[] for _ in shapes]
        if shapes and self.blocks:
            pairs = self._tree.query(shapes, predicate="intersects").T.tolist()
            for index, hit in sorted(pairs):
                if self._ranks[hit] > ranks[index]:
                    found[index].append(self.blocks[hit])
        return found

    def seen(self, shapes: Sequence[BaseGeometry], ranks: Sequence[Rank]) -> list[BaseGeometry]:
        """What shows of each shape."""
        left, hiders = list(shapes), self.before(shapes, ranks)
        turn = 0
        # One block at a time from every shape at once, which shapely does far faster.
        while busy := [n for n, each in enumerate(hiders) if len(each) > turn]:
            limits.budget().spend(_WORK_TO_CUT * len(busy))
            cut = shapely.difference(
                [left[n] for n in busy], [hiders[n][turn].outline for n in busy], grid_size=GRID
            )
            for n, shape, area in zip(busy, cut, shapely.area(cut).tolist(), strict=True):
                left[n] = _areas(shape)
                if area < GRID:
                    left[n], hiders[n] = shapely.Polygon(), []
            turn += 1
        return left

    def seen_faces(self, blocks: Iterable[Block]) -> list[Face]:
        ranked = [(face, self.rank_of(block)) for block in blocks for face in block.faces]
        shapes = self.seen([face.shape for face, _ in ranked], [rank for _, rank in ranked])
        faces = (
            replace(face, shape=shape) for (face, _), shape in zip(ranked, shapes, strict=True)
        )
        return [face for face in faces if not face.shape.is_empty]


def _areas(shape: BaseGeometry) -> BaseGeometry:
    """Without the stray lines that snapping can leave."""
    if isinstance(shape, shapely.GeometryCollection):
        return shapely.MultiPolygon(
            [part for part in shape.geoms if isinstance(part, shapely.Polygon)]
        )
    return shape


def joined(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    parts = list(shapes)
    limits.budget().spend(_WORK_FOR_A_CORNER * int(shapely.get_num_coordinates(parts).sum()))
    return _areas(shapely.union_all(parts, grid_size=GRID))
