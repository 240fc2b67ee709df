"""Real figures, from HCRealms dials and OCTGN sets.

`bbcode` and `octgn` each read their format into `Printed` cards, and `figures` turns those into a
board's keys.
"""

from clixdraw import limits
from clixdraw.games.importing import CardError, Cards
from clixdraw.parsing.decoding import GUESSED, decode
from clixdraw.record import replace


def read_cards(data: bytes) -> Cards | None:
    """The figures in a file, or None for a file of another kind.

    Raises CardError for a damaged one.
    """
    # Decoding is slow to start, so most other files are turned away first. UTF-16 pads with zeros.
    start = data[: limits.CARD_BYTES].replace(b"\0", b"").lower()
    if not any(tag in start for tag in (b"[dial]", b"[click]", b"<set")):
        return None
    if len(data) > limits.CARD_BYTES:
        most = limits.CARD_BYTES // limits.MIB
        raise CardError(f"a file of cards may have {most} MiB. Keep just the cards that you need")
    try:
        text, is_guessed = decode(data)
    except ValueError:
        return None
    if text.lstrip().startswith("{"):  # a board, whose caption may hold anything
        return None

    from clixdraw.games.heroclix.cards.bbcode import read_dials
    from clixdraw.games.heroclix.cards.octgn import read_set

    cards = read_set(text) or read_dials(text)
    if cards and is_guessed:
        return replace(cards, warnings=[f"this file {GUESSED}", *cards.warnings])
    return cards
