"""The notes that say how sure a rule is, looked up by topic."""

from collections.abc import Iterable, Mapping

from clixdraw.ruling import Remark


class Doubts(dict[str, Remark]):
    def __init__(self, tables: Mapping[str, Mapping[str, tuple[str, str]]]) -> None:
        """Under each note's code, a table that gives a topic its rule's id and its sentence."""
        super().__init__(
            (topic, Remark(code, *entry))
            for code, table in tables.items()
            for topic, entry in table.items()
        )

    def notes(self, topics: Iterable[str]) -> list[Remark]:
        return [self[topic] for topic in dict.fromkeys(topics)]
