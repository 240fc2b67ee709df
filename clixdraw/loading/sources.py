"""Where a board comes from, and the files that it pulls in."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from clixdraw import limits
from clixdraw.diagram import Art
from clixdraw.errors import BoardError, Fault
from clixdraw.files.images import read_image
from clixdraw.files.reading import LINK, Files, NoFiles
from clixdraw.files.stamp import is_picture, read_stamp
from clixdraw.parsing import links
from clixdraw.parsing.document import Document, Node, Report, fold_key, is_ignored, read_bytes
from clixdraw.parsing.model import Scope
from clixdraw.record import MutableRecord, field, replace
from clixdraw.wording import quoted


def link_bytes(link: str) -> bytes:
    """The board that a link carries. Nothing is fetched."""
    try:
        return links.decode(links.code_in(link))
    except ValueError as error:
        raise BoardError(Fault(str(error), LINK)) from None


def read_root(data: bytes, name: str, folder: Path, report: Report) -> Node:
    """The board in a file, or the one that a picture carries."""
    if is_picture(data):
        root = read_bytes(picture_bytes(data, name), name, folder, report)
        root.document.is_in_a_picture = True
        return as_stored(root)
    return read_bytes(data, name, folder, report)


def as_stored(root: Node) -> Node:
    """A picture's or a link's board. They state their format, unless it is the first."""
    if not isinstance(root.value, dict) or root["format"].given:
        return root
    return replace(root, value={"format": 1, **root.without("format").value})


def picture_bytes(data: bytes, name: str) -> bytes:
    """The board that a picture carries."""
    try:
        stamp = read_stamp(data)
    except ValueError as error:
        raise BoardError(Fault(str(error), name)) from None
    if stamp is None or stamp.board is None:
        why = "it was drawn with --no-source" if stamp else "some sites strip it from uploads"
        raise BoardError(
            Fault(f"this picture carries no board: {why}. Ask for the board file", name)
        )
    return stamp.board.encode()


def mostly_has(value: Any, keys: Iterable[str]) -> bool:
    """Whether a file is plainly of some kind, so that its faults may be quoted."""
    if not isinstance(value, dict):
        return False
    known = set(map(fold_key, keys))
    own = [key for key in value if not is_ignored(key)]
    familiar = [key for key in own if fold_key(key) in known]
    return bool(own) and 2 * len(familiar) >= len(own)


class Sources(MutableRecord):
    """Opens what a board refers to, and keeps it for the copy that a picture carries."""

    files: Files
    _images: dict[tuple[Path, str], Art] = field(default_factory=dict)
    _inlined: dict[tuple[Document, tuple[str | int, ...]], Any] = field(default_factory=dict)
    _expanded: dict[tuple[Document, tuple[str | int, ...]], Any] = field(default_factory=dict)

    def scope(self, document: Document, scope: Scope) -> Scope:
        """The scope, with pictures looked for beside the document."""

        def image(reference: Any) -> Art:
            key = document.folder, str(reference)
            if key not in self._images:
                self._images[key] = read_image(reference, document.folder, self._files(document))
            return self._images[key]

        return replace(scope, image=image)

    def follow(self, node: Node, chain: tuple[Path, ...], most: int) -> tuple[Path, bytes] | None:
        """The file that a node names, unless that is at fault. `chain` is how we got here."""
        try:
            path, data = self._files(node.document).open(node.value, node.document.folder, most)
        except ValueError as error:
            node.fault(str(error))
            return None
        if path in chain:
            circle = " -> ".join(quoted(link.name) for link in (*chain[chain.index(path) :], path))
            node.fault(f"these files refer to each other in a circle: {circle}. Break it")
        elif len(chain) >= limits.FILE_CHAIN:
            node.fault(
                f"{quoted(node.value)} makes a chain of more than {limits.FILE_CHAIN} files. "
                "Merge some"
            )
        else:
            return path, data
        return None

    def _files(self, document: Document) -> Files:
        return NoFiles() if document.is_in_a_picture else self.files

    def inline(self, node: Node, value: Any) -> None:
        self._inlined[node.document, node.path] = value

    def inline_later(self, node: Node, expanded: Node) -> None:
        """For a value that is read as another, whose images have yet to be opened."""
        self._expanded[node.document, node.path] = expanded.value

    def whole(self, node: Node) -> Any:
        """A node's value with its files inlined, and its comments left out."""
        node = replace(node, value=self._expanded.get((node.document, node.path), node.value))
        value = node.value
        if (node.document, node.path) in self._inlined:
            return self._inlined[node.document, node.path]
        if isinstance(value, dict):
            return {key: self.whole(node[key]) for key in value if not is_ignored(key)}
        if isinstance(value, list):
            return [self.whole(item) for item in node.items()]
        if isinstance(value, str) and _names_an_image(node):
            return self._images.get((node.document.folder, value), value)
        return value


def _names_an_image(node: Node) -> bool:
    return bool(node.path) and fold_key(str(node.path[-1])) in ("image", "picture")
