"""The one edition: the rules that were previewed before the game came out."""

from clixdraw.record import Record


class Edition(Record):
    name: str
    label: str


PREVIEW = Edition("preview", "preview rules")
EDITIONS = {PREVIEW.name: PREVIEW}
