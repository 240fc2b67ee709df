"""A PNG file is a signature, and then a row of chunks, each with a kind of four letters."""

import struct
from collections.abc import Iterable, Iterator

SIGNATURE = b"\x89PNG\r\n\x1a\n"
Chunk = tuple[bytes, bytes | bytearray]


def chunks_of(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(SIGNATURE)
    while at + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        yield kind, png[at + 8 : at + 8 + length]
        at += length + 12


def png_of(chunks: Iterable[Chunk]) -> bytes:
    """A whole file. The chunk that ends it is added."""
    from deflate import crc32

    parts: list[bytes | bytearray] = [SIGNATURE]
    for kind, body in [*chunks, (b"IEND", b"")]:
        checksum = crc32(body, crc32(kind))
        parts += [struct.pack(">I4s", len(body), kind), body, struct.pack(">I", checksum)]
    return b"".join(parts)
