"""Bytes to text, however the file was saved."""

import codecs

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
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


def decode(data: bytes) -> tuple[str, bool]:
    """The text with plain line ends, and whether its encoding had to be guessed."""
    _require_plain_text(data)
    encoding = _evident_encoding(data)
    text = _decoded(data, encoding or "utf-8")
    guessed = text is None and encoding is None
    if guessed:
        text = _decoded(data, "cp1252")
    if text is None:
        raise ValueError("this is not a text file. Save the board as plain UTF-8 text")
    if '"' not in text and "&quot;" in text:  # copied from a forum page's source
        import html

        text = html.unescape(text)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), guessed


def _require_plain_text(data: bytes) -> None:
    start = data[:100].removeprefix(codecs.BOM_UTF8).lstrip().lower()
    for signatures, refusal in _OTHER_KINDS:
        if start.startswith(signatures):
            raise ValueError(refusal)


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of its first letter.
    if len(data) < 2 or (data[0] == 0) == (data[1] == 0):
        return None
    return "utf-16-be" if data[0] == 0 else "utf-16-le"


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None
