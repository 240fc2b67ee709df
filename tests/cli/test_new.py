"""`clixdraw new`."""

import json

import pytest

import clixdraw
from clixdraw.publishing import examples
from tests.publishing.boards import SWING, board, files, photo, write
from tests.support import FIXTURES, ROOT, run, save


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "FIXTURES_FOLDER", tmp_path / "shelf")
    return tmp_path / "shelf"


def test_every_example_is_listed_with_its_title():
    lines = run("new").stdout.splitlines()
    names = (path.relative_to(ROOT / "fixtures").as_posix() for path in FIXTURES)
    assert {line.split()[0] + ".clix.json" for line in lines} == set(names)
    assert ["heroclix/swing", "A base may not swing"] in [line.split(None, 1) for line in lines]


def test_a_copy_is_exact_and_replaces_nothing_unasked():
    assert run("new", "HeroClix/Swing").exit_code == 0
    assert files() == {"swing.clix.json": SWING.read_bytes()}
    write("swing.clix.json", "my edits")
    assert run("new", "heroclix/swing").exit_code == 2
    assert files() == {"swing.clix.json": b"my edits"}
    assert run("new", "heroclix/swing", "--force").exit_code == 0
    assert run("new", "heroclix/swing", "-o", "-").stdout_bytes == SWING.read_bytes()


def test_a_short_name_will_do_unless_it_is_shared(shelf):
    for name in ("a/move", "b/move", "b/reach"):
        save(shelf / f"{name}.clix.json", board())
    assert run("new", "reach").exit_code == 0
    assert "a/move or b/move" in run("new", "move").stderr
    assert 'Did you mean "reach"' in run("new", "raech").stderr
    assert list(files()) == ["reach.clix.json"]


def test_a_copy_works_without_the_files_that_its_example_names(shelf):
    figures = [{"name": "Car", "at": "A1", "image": "car.png"}]
    save(shelf / "a/x.clix.json", board(map="../maps/yard.json", figures=figures))
    save(shelf / "maps/yard.json", {"size": "4x2", "water": "D2"})
    write(shelf / "a/car.png", photo())
    run("new", "x")
    copy = clixdraw.render("x.clix.json")
    assert copy.alt == clixdraw.render(clixdraw.load(shelf / "a/x.clix.json", root=shelf)).alt
    assert "<image" in copy.svg and list(files()) == ["x.clix.json"]


def test_every_example_names_its_edition_and_its_maps_size():
    for path in FIXTURES:
        keys = json.loads(path.read_bytes())
        if "from" not in keys:
            map = keys["map"]
            assert "rules" in keys and (isinstance(map, str) or {"size", "from"} & set(map)), path
