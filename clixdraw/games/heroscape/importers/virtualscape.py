"""VirtualScape's `.hsc` files: a header, then a record for each piece, all little-endian."""

import math
import struct
from typing import Any

from clixdraw.games.heroscape.glyphs import POWER_GLYPHS
from clixdraw.games.heroscape.importers import pieces
from clixdraw.games.heroscape.importers.pieces import Family, Kind, Piece, Plan
from clixdraw.games.importing import require_few_pieces
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import to_axial
from clixdraw.record import MutableRecord, replace

_NEWEST_FILE, _NEWEST_RECORD = 7, 3
_SPARE_BYTES = 8
"""Another program's writer leaves a few bytes after the last record."""
_MEND = "Save or download it again"

_TERRAINS = {
    **{1: "grass", 2: "rock", 3: "sand", 4: "water", 5: "ice", 6: "lava", 7: "lava_field"},
    **{8: "road", 9: "snow", 16: "wall_walk", 19: "swamp_water", 20: "swamp", 21: "concrete"},
    **{22: "asphalt", 25: "shadow", 26: "dungeon"},
}
_START, _CUSTOM, _GLYPHS, _FIGURES = 15001, 17000, 14, 18
_CODES = {
    # These two are a pair of flat tiles piled on one hex.
    4002: Kind(Family.TILE, "water"),
    25002: Kind(Family.TILE, "shadow"),
    **{10001 + height: pieces.EVERGREENS[height] for height in (10, 11, 12)},
    10004: pieces.EVERGREENS[15],
    **{24000 + height: Kind(Family.OBSTACLE, "palm", "1", height) for height in (14, 15, 16)},
    24001: Kind(Family.OBSTACLE, "palm", "1", 15),
    24002: Kind(Family.OBSTACLE, "brush", "1", 9),
    **{13000 + size: kind for size, kind in pieces.GLACIERS.items()},
    **{27000 + size: kind for size, kind in pieces.OUTCROPS.items()},
    **{11000 + size: kind for size, kind in pieces.RUINS.items()},
    **dict.fromkeys((11006, 11007), pieces.MARVEL_RUIN),
    23006: pieces.HIVE,
    12004: pieces.ROAD_WALL,
    **dict.fromkeys((16101, 16102, 16103), pieces.CASTLE_BASE),
    **dict.fromkeys((16201, 16202, 16203), pieces.CASTLE_WALL),
    16301: pieces.BATTLEMENT,
    16401: pieces.DOOR,
    16402: pieces.LADDER,
    16403: Kind(Family.SKIPPED, "flags are only scenery"),
    16404: pieces.ARCH,
}
_GLYPH_NAMES = {ord(name[0]): name for name in POWER_GLYPHS}
_START_COLORS = ("ff0000", "00ff00", "0000ff", "ffff00", "ff00ff", "00ffff", "ff8000", "8000ff")
_LIKE_COLOR = 60


class _Reader(MutableRecord):
    data: bytes
    at: int = 0

    def take(self, length: int) -> bytes:
        if not 0 <= length <= len(self.data) - self.at:
            raise ValueError(
                f"this VirtualScape map is cut off or damaged at byte {self.at:,}. {_MEND}"
            )
        self.at += length
        return self.data[self.at - length : self.at]

    def number(self, code: str = "i") -> Any:
        return struct.unpack(f"<{code}", self.take(struct.calcsize(f"<{code}")))[0]

    def text(self) -> str:
        length = self._length()
        if length is None:
            return self.take(2 * (self._length() or 0)).decode("utf-16-le", "replace")
        return self.take(length).decode("cp1252", "replace")

    def _length(self) -> int | None:
        """None for the mark that says that the text is UTF-16."""
        length: int = self.number("B")
        if length == 0xFF:
            length = self.number("H")
        if length == 0xFFFF:
            return int(self.number("I"))
        return None if length == 0xFFFE else length

    def damaged(self, what: str) -> ValueError:
        return ValueError(
            f"this VirtualScape map is damaged near byte {self.at:,}: {what}. {_MEND}"
        )


def _version(number: float) -> int | None:
    """Versions are stored in ten-thousandths."""
    scaled = number * 10_000
    return round(scaled) if 0.5 < scaled < 99 and abs(scaled - round(scaled)) < 1e-3 else None


def read_virtualscape(data: bytes) -> Plan | None:
    reader = _Reader(data)
    if len(data) < 8 or (version := _version(reader.number("d"))) is None:
        return None
    if version > _NEWEST_FILE:
        raise ValueError(
            f"this VirtualScape map is of version {version}, and only those up to {_NEWEST_FILE} "
            "can be read. Open it in Hexoscape and save it from there"
        )
    plan = Plan(_header(reader, version))
    records = reader.number()
    if records < 0:
        raise reader.damaged(f"it claims {records} pieces")
    require_few_pieces(records)
    plan.pieces += (_record(reader) for _ in range(records))
    if len(data) - reader.at > _SPARE_BYTES:
        raise reader.damaged("it goes on after its last piece")
    return plan


def _header(reader: _Reader, version: int) -> str:
    """The map's name. The author, the scenario and the print settings are passed over."""
    if version < 2:
        return ""
    name = reader.text()
    reader.text()
    if version >= 3:
        reader.text()
    if version == 3:
        reader.text()
    if version >= 4:
        reader.take(reader.number())
    reader.take(12)
    if version >= 5:
        reader.take(4)
    if version >= 7:
        reader.take(4)
    return name


def _record(reader: _Reader) -> Piece:
    code, version = reader.number(), _version(reader.number("d"))
    if version is None or version > _NEWEST_RECORD:
        raise reader.damaged("this is not the start of a piece")
    turn, x, y, slot = (reader.number() for _ in range(4))
    if not 0 <= turn <= 5:
        raise reader.damaged(f"a piece is turned {turn} sixths")
    if version >= 2:
        reader.take(1)
        reader.text()
        reader.text()
    color = reader.take(4)[:3].hex() if version >= 3 else _START_COLORS[0]
    kind = _kind(code, color)
    if version >= 3 and code == _CUSTOM:
        size = reader.number()
        *_, label, name = (reader.text() for _ in range(4))
        kind = _custom(size, label, name)
    elif version >= 3 and code // 1000 == _FIGURES:
        reader.text()
        reader.text()

    # The stored hex is the leftmost of the top row, once the shape has been turned.
    shape = pieces.footprint(kind.shape, turn)
    (q, r), (top, left) = to_axial(Cell(x, y)), min((r, q) for q, r in shape)
    if kind in (pieces.BATTLEMENT, pieces.LADDER):
        turn -= 1
    return Piece(kind, pieces.moved(shape, (q - left, r - top)), slot, turn % 6)


def _kind(code: int, color: str) -> Kind:
    family, rest = divmod(code, 1000)
    if code in _CODES:
        return _CODES[code]
    if code == _START:
        return Kind(Family.START, _team(color))
    if family == _GLYPHS:
        return Kind(Family.GLYPH, _GLYPH_NAMES.get(rest, "Unknown"))
    if family == _FIGURES:
        return Kind(
            Family.SKIPPED, 'figures come without their cards, so add your own under "figures"'
        )
    tile = pieces.tile(_TERRAINS[family], rest) if family in _TERRAINS else None
    return tile or pieces.unknown(code)


def _team(color: str) -> str:
    """A start zone may be of any colour. One that is like no usual colour keeps its code."""
    gaps = [math.dist(bytes.fromhex(color), bytes.fromhex(usual)) for usual in _START_COLORS]
    return pieces.START_TEAMS[gaps.index(min(gaps))] if min(gaps) < _LIKE_COLOR else color


def _custom(size: int, label: str, name: str) -> Kind:
    """Players make tiles of their own to stand for pieces newer than the program."""
    if size == 1 and ("pillar" in name.casefold() or label == "LW"):
        return replace(pieces.PILLAR, family=Family.PLINTH)
    is_water = "wellspring" in name.casefold() or label == "W"
    return pieces.tile("water" if is_water else "land", size) or pieces.unknown(_CUSTOM)
