"""Bytes to text, however the file was saved."""

import codecs
import json

WINDOWS = "cp1252"
_ENCODINGS = (
    *("utf-8", "utf-8-sig", WINDOWS),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_OTHER_KINDS = (
    (
        (b"{\\rtf",),
        "this was saved as rich text (RTF). Save it as plain text: "
        "in TextEdit, choose Format, then Make Plain Text",
    ),
    (
        (b"pk\x03\x04", b"\xd0\xcf\x11\xe0"),
        "this is a word processor's document or a zip archive. Save the board as plain text",
    ),
    ((b"%pdf-",), "this is a PDF. Copy the board out of it, and save that as plain text"),
    (
        (b"<!doctype html", b"<html"),
        "this is a web page. Download the raw file, or copy the board out as plain text",
    ),
)
GUESSED = "is not UTF-8, so it was read as Windows-1252. Save it as UTF-8 to be sure of its accents"


def encoding_of(data: bytes) -> str:
    """One that keeps a byte-order mark as a character, so that the text gives the same bytes."""
    import chardet  # takes longer to start than a picture takes to draw

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, compat_names=False
    )
    name = found["encoding"]
    if name in ("utf-16", "utf-32"):
        return f"{name}-le" if data.startswith(codecs.BOM_LE) else f"{name}-be"
    if name in (None, "utf-8-sig") or (name == WINDOWS and data.isascii()):
        return "utf-8"
    return str(name)


def decode(data: bytes) -> tuple[str, bool]:
    """The text with plain line ends, and whether its encoding had to be guessed."""
    _require_plain_text(data)
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise ValueError("this is not a text file. Save the board as plain UTF-8 text") from None
    if '"' not in text and "&quot;" in text:  # copied from a forum page's source
        import html

        text = html.unescape(text)
    return _plain_lines(text), encoding == WINDOWS


def json_text(data: bytes) -> str:
    """The text as `json.loads` would read it, which is enough for plain JSON."""
    return _plain_lines(data.decode(json.detect_encoding(data)))


def _plain_lines(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _require_plain_text(data: bytes) -> None:
    start = data[:100].removeprefix(codecs.BOM_UTF8).lstrip().lower()
    for signatures, refusal in _OTHER_KINDS:
        if start.startswith(signatures):
            raise ValueError(refusal)
