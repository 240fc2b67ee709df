"""The faces that show, gathered into a few items: one for each material and each shade."""

from collections.abc import Iterable, Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Item, Region, Stroke
from clixdraw.games.heroscape.depiction.above import role_of
from clixdraw.games.heroscape.depiction.camera.blocks import Face, Shade
from clixdraw.games.heroscape.depiction.camera.hiding import GRID, joined
from clixdraw.games.heroscape.depiction.camera.model import Model
from clixdraw.games.heroscape.depiction.camera.projection import Projection
from clixdraw.games.heroscape.depiction.camera.scenery import solid_role
from clixdraw.games.heroscape.depiction.camera.stacks import CUT, EARTH
from clixdraw.games.heroscape.depiction.relief import tints
from clixdraw.games.heroscape.kinds import JUNGLE, TILES, ObstacleKind, WallKind, called
from clixdraw.games.heroscape.map import Map, Tier
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Edge
from clixdraw.geometry.hex import Space
from clixdraw.wording import capital

_NAMED = (*(kind for kind in ObstacleKind if kind not in (ObstacleKind.TREE, *JUNGLE)), *WallKind)
"""Plants and ladders are recognised without a legend."""
_LEGENDS = {
    **{role_of(terrain): capital(called(terrain)) for terrain in TILES},
    **{solid_role(kind): capital(called(kind)) for kind in _NAMED},
    CUT: "The map goes on",
}
_SHADES = {Shade.LEFT: "lit", Shade.FRONT: "front", Shade.RIGHT: "dark"}


class Painting:
    def __init__(self, projection: Projection, map: Map, faces: Sequence[Face]) -> None:
        self.projection, self.map, self.faces = projection, map, faces
        self.tops = {face.space: face.shape for face in faces if face.space}
        self._terraces: dict[Tier, list[Space]] = {}
        for space in self.tops:
            terrain = next(
                tier.terrain for tier in map.tiers(space.hex) if tier.level == space.level
            )
            self._terraces.setdefault(Tier(space.level, terrain), []).append(space)
        self._shapes = {tier: self._at_one_level(spaces) for tier, spaces in self._terraces.items()}

    def _at_one_level(self, spaces: Sequence[Space]) -> BaseGeometry:
        """What shows of some spaces at one level. Whole hexes are far quicker to join in plan."""
        whole = self.projection.flat(hex.hexagon(spaces[0]), 0).area - GRID
        areas = shapely.area([self.tops[space] for space in spaces]).tolist()
        clear = {space for space, area in zip(spaces, areas, strict=True) if area > whole}
        plan = self.projection.flat(hex.cover(clear), spaces[0].level)
        return joined([plan, *(self.tops[space] for space in spaces if space not in clear)])

    def items(self) -> Iterator[Item]:
        for tier, shape in self._shapes.items():
            yield _region(shape, role_of(tier.terrain))
        for role, tiers in tints({tier: tier for tier in self._shapes}):
            yield Region(shapely.union_all([self._shapes[tier] for tier in tiers]), role=role)
        if roofed := [top for space, top in self.tops.items() if self._is_roofed(space)]:
            yield Region(shapely.union_all(roofed), role="hex-dark-side")
        yield from self._sides()
        yield Stroke(self._seams(), role="hex-tile-seam")
        yield Stroke(self._rims(), role="hex-rim")

    def _is_roofed(self, space: Space) -> bool:
        return self.map.tiers(space.hex)[-1].level > space.level

    def _sides(self) -> Iterator[Item]:
        """Every face but the top of a tile."""
        groups: dict[tuple[str, Shade], list[BaseGeometry]] = {}
        for face in self.faces:
            if not face.space:
                groups.setdefault((face.role, face.shade), []).append(face.shape)
        for (role, shade), shapes in groups.items():
            shape = shapely.union_all(shapes)
            if role == EARTH and shade in _SHADES:
                yield Region(shape, role=f"{EARTH}-{_SHADES[shade]}")
                continue
            yield _region(shape, role)
            if shade in _SHADES:
                yield Region(shape, role=f"hex-{_SHADES[shade]}-side")
            elif role in _LEGENDS:
                yield Stroke(joined([shape]).boundary, role="hex-corner")

    def _rims(self) -> BaseGeometry:
        """The edge of each level. It is all that shows of a drop that faces away."""
        levels: dict[int, list[BaseGeometry]] = {}
        for tier, shape in self._shapes.items():
            levels.setdefault(tier.level, []).append(shape)
        return _lines(joined(shapes).boundary for shapes in levels.values())

    def _seams(self) -> BaseGeometry:
        stacked = [face for face in self.faces if face.seams]
        seams = [shapely.multilinestrings(face.seams) for face in stacked]
        return _lines(
            shapely.intersection(seams, [face.shape for face in stacked]) if seams else ()
        )

    def grid(self) -> BaseGeometry:
        """The lines between hexes at one level."""
        lines = []
        for tier, spaces in self._terraces.items():
            hexes = {space.hex for space in spaces}
            edges = (Edge.between(a, b) for a in hexes for b in hex.neighbours(a)[:3] if b in hexes)
            lines.append(
                self.projection.flat(hex.edge_lines(edges), tier.level) & self._shapes[tier]
            )
        return _lines(lines)


def _region(shape: BaseGeometry, role: str) -> Region:
    return Region(shape, role=role, legend=_LEGENDS.get(role, ""))


def _lines(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    """Merged into as few lines as possible. Any stray point is dropped."""
    # An older GEOS, such as a browser may have, passes over collections inside a collection.
    parts = shapely.get_parts(shapely.GeometryCollection(list(shapes)))
    return shapely.line_merge(shapely.GeometryCollection(list(shapely.get_parts(parts))))


def paint_see_through(model: Model) -> Iterator[Item]:
    """A translucent fill and the outlines."""
    faces = model.solid.seen_faces(model.see_through)
    if faces:
        yield Region(joined(face.shape for face in faces), role="hex-glass")
        yield Stroke(
            _lines([shapely.union_all([face.shape.boundary for face in faces], grid_size=GRID)]),
            role="hex-glass-edge",
            legend="Drawn see-through",
        )
