"""The public functions."""

import html
import json
import os

import pytest

import clixdraw
from clixdraw.api import load_bytes
from clixdraw.files.reading import NoFiles
from tests.publishing.boards import board
from tests.support import save


@pytest.mark.parametrize("kind", [str, str.encode])
def test_loads_reads_a_boards_text(kind):
    text = kind("// mine\n" + json.dumps(board(title="Méduse"), ensure_ascii=False))
    loaded = clixdraw.loads(text, rules=2023)
    (ruling,) = clixdraw.rule(loaded)
    assert (loaded.title, ruling.verdict, ruling.rules) == ("Méduse", "legal", "2023")


@pytest.mark.parametrize(
    ("text", "path", "line", "column"),
    [('{\n"titel": "x"}', "titel", 2, 1), ('{"title":\n "\ud800"}', "", 2, 3), (7, "", None, None)],
    ids=["key", "half a character", "not text"],
)
def test_loads_gives_faults_that_can_be_sent_as_json(text, path, line, column):
    with pytest.raises(clixdraw.BoardError) as refusal:
        clixdraw.loads(text)
    (fault,) = json.loads(json.dumps([fault.to_json() for fault in refusal.value.faults]))
    assert (fault["path"], fault["line"], fault["column"]) == (path, line, column)


def test_loads_finds_files_from_the_working_folder_and_stays_in_it(tmp_path, monkeypatch):
    save(tmp_path / "here/yard.json", {"size": "4x2"})
    save(tmp_path / "far.json", {"size": "4x2"})
    monkeypatch.chdir(tmp_path / "here")
    assert clixdraw.rule(clixdraw.loads(json.dumps(board(map="yard.json"))))[0].verdict == "legal"
    with pytest.raises(clixdraw.BoardError, match="leads outside"):
        clixdraw.loads('{"map": "../far.json"}')


@pytest.mark.parametrize(
    "keys", [{"map": "yard.json"}, {"style": "yard.json"}, {"map": {"picture": "yard.json"}}]
)
def test_a_board_that_came_alone_opens_no_file(keys, tmp_path):
    save(tmp_path / "yard.json", {"size": "4x2"})
    with pytest.raises(clixdraw.BoardError, match="came without its files") as refusal:
        load_bytes(json.dumps(keys).encode(), "link", tmp_path, files=NoFiles())
    assert os.fspath(tmp_path) not in str(refusal.value)


def forged_picture(path, board):
    carried = html.escape(json.dumps(board))
    path.write_text(f'<svg data-clixdraw-digest="0" data-clixdraw-board="{carried}"/>')
    return path


@pytest.mark.parametrize("key", ["map", "style", "from"])
def test_a_picture_opens_no_file_beside_it(key, tmp_path):
    save(tmp_path / "mine.json", {})
    picture = forged_picture(tmp_path / "theirs.svg", {key: "mine.json"})
    with pytest.raises(clixdraw.BoardError, match="came without its files"):
        clixdraw.load(picture)


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"from": "theirs.svg"}, "came without its files"),
        ({"figures": [{"card": "theirs.svg"}]}, "holds no figure"),
    ],
)
def test_a_picture_that_a_board_names_opens_no_image_beside_it(keys, error, tmp_path):
    clixdraw.render({}, tmp_path / "mine.png")
    figure = {"name": "Spy", "at": "A1", "image": "mine.png"}
    forged_picture(tmp_path / "theirs.svg", {"figures": [figure]})
    save(tmp_path / "board.json", keys)
    with pytest.raises(clixdraw.BoardError, match=error):
        clixdraw.load(tmp_path / "board.json")
