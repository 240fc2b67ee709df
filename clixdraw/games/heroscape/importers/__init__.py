"""Which program wrote a map file, told from its content."""

import zlib

from clixdraw import limits
from clixdraw.games.heroscape.importers.building import build
from clixdraw.games.heroscape.importers.hexoscape import read_hexoscape, read_share_link
from clixdraw.games.heroscape.importers.virtualscape import read_virtualscape
from clixdraw.games.importing import Imported

_GZIP = b"\x1f\x8b"


def import_map(data: bytes) -> Imported | None:
    """None for a file of another kind. Raises ValueError for a damaged one."""
    if data.startswith(_GZIP):
        plan = read_hexoscape(_unpacked(data))
    else:
        plan = read_share_link(data) or read_virtualscape(data) or read_hexoscape(data)
    return build(plan) if plan else None


def _unpacked(data: bytes) -> bytes:
    """One layer of gzip, and never more of it than the limit."""
    unpacker = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
    try:
        text = unpacker.decompress(data, limits.MAP_BYTES + 1)
    except zlib.error:
        raise ValueError("this gzip file is damaged. Export or download it again") from None
    if len(text) > limits.MAP_BYTES:
        raise ValueError(f"this unpacks to more than the limit of {limits.MAP_BYTES >> 20} MiB")
    if not unpacker.eof:
        raise ValueError("this gzip file is cut off. Export or download it again")
    return text
