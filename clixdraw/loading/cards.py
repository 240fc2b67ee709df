"""A figure's `card`: the file that holds it, which is a dial, a set, a figure or a board."""

import os
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from clixdraw import limits
from clixdraw.errors import BoardError
from clixdraw.files.reading import shown
from clixdraw.games.importing import Card, CardError
from clixdraw.games.interface import AnyGame
from clixdraw.loading.figures import figure_entries
from clixdraw.loading.keys import BoardKeys
from clixdraw.loading.sources import Sources, mostly_has, read_root
from clixdraw.parsing.document import Node, Report
from clixdraw.parsing.fields import split_words
from clixdraw.record import MutableRecord, field, replace
from clixdraw.wording import fold, quoted, suggestion

_BYTES_TO_A_UNIT = 16


class CardReader(MutableRecord):
    game: AnyGame
    sources: Sources
    _read: dict[Path, Sequence[Card] | None] = field(default_factory=dict)

    def with_card(self, entry: Node) -> Node | None:
        """A figure's entry with its card's keys under its own. None if the card is at fault."""
        card = self._card(entry["card"])
        if card is None:
            return None
        if "card" in card.keys:
            inner = "that figure has a card of its own"
            entry["card"].fault(f"{inner}. Name the file that it names, or copy its dial into it")
            return None
        for warning in card.warnings:
            entry["card"].warn(warning)
        usual = self.game.figure.with_usual_keys
        printed, own = usual(card.keys), usual(entry.without("card").value)
        own = {key: value for key, value in own.items() if value is not None or key == "at"}
        if "abilities" in printed and "abilities" in own:
            # The figure's own come first, so that a fault in one is found where it is written.
            own["abilities"] = [*split_words(own["abilities"]), *split_words(printed["abilities"])]
        whole = replace(entry, value={**printed, **own})
        self.sources.inline_later(entry, whole)
        return whole

    def _card(self, node: Node) -> Card | None:
        if not isinstance(node.value, str):
            node.fault(
                f'expected a file\'s name, such as "set.xml#ID", but found {quoted(node.value)}'
            )
            return None
        name, _, wanted = node.value.rpartition("#") if "#" in node.value else (node.value, "", "")
        opened = self.sources.follow(replace(node, value=name), (), limits.CARD_BYTES)
        if opened is None:
            return None
        path, data = opened
        if path not in self._read:
            limits.budget().spend(
                len(data) // _BYTES_TO_A_UNIT, "Use fewer card files, or smaller ones"
            )
            self._read[path] = self._cards_in(node, path, data)
        cards = self._read[path]
        return _chosen(node, name, cards, wanted.strip()) if cards else None

    def _cards_in(self, node: Node, path: Path, data: bytes) -> Sequence[Card] | None:
        try:
            found = self.game.read_cards(data)
        except CardError as error:
            node.document.report.add(error.fault(shown(path)))
            return None
        cards = found.cards if found else self._written_figures(path, data, node.document.folder)
        if not cards:
            node.fault(
                f"{quoted(node.value)} holds no figure. Name a dial, a set, a figure or a board"
            )
        return cards

    def _written_figures(self, path: Path, data: bytes, folder: Path) -> list[Card]:
        """Read on the side: a fault's message must not quote from a private file."""
        try:
            root = read_root(data, "", path.parent, Report())
        except BoardError:
            return []
        entries = [root] if mostly_has(root.value, self.game.figure.key_names()) else []
        if not entries and mostly_has(root.value, BoardKeys.key_names()):
            entries = list(figure_entries(root["figures"]))
        cards = []
        for entry in entries:
            keys = self.game.figure.with_usual_keys(entry.without("at").value)
            if isinstance(image := keys.get("image"), str) and not image.startswith("data:"):
                if root.document.is_in_a_picture:
                    continue
                keys["image"] = os.path.relpath(path.parent / image, folder)
            cards.append(Card((), keys))
        return cards


def _chosen(node: Node, file: str, cards: Sequence[Card], wanted: str) -> Card | None:
    """By its id, or else by its name."""
    names = [str(card.keys.get("name", "")) for card in cards]
    if not wanted and len(cards) == 1:
        return cards[0]
    if not wanted:
        example = f"{file}#{next(iter(cards[0].ids), names[0])}"
        node.fault(
            f"{quoted(file)} holds {len(cards):,} figures. Pick one, as in {quoted(example)}"
        )
        return None
    by_id = (card for card in cards if fold(wanted) in map(fold, card.ids))
    by_name = (card for card, name in zip(cards, names, strict=True) if fold(name) == fold(wanted))
    found = next(chain(by_id, by_name), None)
    if found is None:
        hint = suggestion(wanted, [*(card.ids[0] for card in cards if card.ids), *names])
        node.fault(f"{quoted(file)} has no card {quoted(wanted)}. {hint}")
    return found
