"""The editions, and the one rule of position in which they differ."""

from clixdraw.record import Record


class Edition(Record):
    name: str
    label: str
    counts_from_head: bool
    """Whether the ten levels that earn a second die start from the lower figure's Height."""


EDITIONS = {
    "classic": Edition("classic", "classic rules", counts_from_head=True),
    "2024": Edition("2024", "2024 rules", counts_from_head=False),
}
