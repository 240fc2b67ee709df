"""Short ways to write Heroscape boards."""

from tests.support import ask


def figure(name, at, height=5, **keys):
    return {"name": name, "at": at, "height": height, **keys}


def enemy(name, at, height=5, **keys):
    return figure(name, at, height, team="red", **keys)


def board(size, *figures, **map):
    return {"game": "heroscape", "map": {"size": size, **map}, "figures": list(figures)}


def move(board, **keys):
    """The ruling on a move of the first figure."""
    return ask(board, ask="move", figure=board["figures"][0]["name"], **keys)


def aim(board, question, **keys):
    """The ruling on a question that the first figure asks about the second."""
    first, *others = (figure["name"] for figure in board["figures"])
    return ask(board, ask=question, figure=first, **{"target": [*others, None][0], **keys})


def rules(remarks):
    return [remark.rule for remark in remarks]
