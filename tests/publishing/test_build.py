import json
import shutil
from pathlib import Path

import pytest

from clixdraw.files.writing import stamp_of
from clixdraw.publishing import cache, jobs
from tests.publishing.boards import (
    HEAVY,
    board,
    files,
    imported_by,
    photo,
    posix_only,
    stored,
    write,
)
from tests.support import run, save

X = Path("faq/x.clix.json")


def build(*options, format="svg"):
    return run("build", "faq", "-o", "out", "--format", format, "--jobs", 1, *options)


def written(result):
    lines = (line.split() for line in result.stderr.splitlines())
    return [Path(words[1]).as_posix() for words in lines if words[0] == "Wrote"]


def test_folders_are_mirrored_in_each_format():
    for name in ("x", "a/b/y.v2", ".hidden/z"):
        save(Path(f"faq/{name}.clix.json"), board())
    save(Path("faq/map.json"), {"size": "4x4"})
    result = build(format="SVG, png")
    assert (result.exit_code, result.stdout) == (0, "")
    assert set(files("out")) == {"x.svg", "x.png", "a/b/y.v2.svg", "a/b/y.v2.png"}
    assert result.stderr.endswith("2 boards: 2 drawn.\n")


def test_two_jobs_give_the_same_files_and_log_as_one():
    for name in "abc":
        save(Path(f"faq/{name}.clix.json"), board("illegal" if name == "b" else "legal"))
    one, first = build("--index"), files("out")
    shutil.rmtree("out")
    two = build("--index", "--jobs", 2)
    assert (two.exit_code, two.stderr, files("out")) == (1, one.stderr, first)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("faq/map.json", '{"from": "under.json", "water": "D2"}'),
        ("faq/under.json", '{"size": "5x2"}'),
        ("faq/style.json", '{"extends": "dark"}'),
        ("faq/car.png", photo("blue")),
    ],
    ids=["map", "map of the map", "style", "image"],
)
def test_a_change_in_any_named_file_redraws_just_its_board(name, content):
    figures = [{"name": "Car", "at": "A1", "image": "car.png"}]
    save(X, board(map="map.json", style="style.json", figures=figures))
    save(Path("faq/other.clix.json"), board())
    write("faq/map.json", '{"from": "under.json"}')
    write("faq/under.json", '{"size": "4x2"}')
    write("faq/style.json", '{"extends": "print"}')
    write("faq/car.png", photo())
    assert len(written(build())) == 2
    assert written(build()) == []
    write(name, content)
    assert written(build()) == ["out/x.svg"]


def test_other_options_redraw_and_so_does_the_style_under_a_named_style():
    save(X, board())
    write("mine.json", '{"extends": "base.json"}')
    write("base.json", '{"extends": "print"}')
    build()
    assert written(build("--style", "mine.json")) == ["out/x.svg"]
    assert written(build("--style", "mine.json")) == []
    write("base.json", '{"extends": "dark"}')
    assert written(build("--style", "mine.json")) == ["out/x.svg"]


def test_the_embedded_board_follows_an_edit_that_does_not_show():
    save(X, board(None))
    build()
    save(X, board("legal"))
    assert build("--check").exit_code == 1
    build()
    assert json.loads(stamp_of(Path("out/x.svg")).board) == stored(board("legal"))


def test_only_a_new_clixdraw_encodes_an_unchanged_scene_again(monkeypatch):
    save(X, board())
    build()
    write("out/x.svg", files("out")["x.svg"].replace(b"</svg>", b"<g/></svg>"))
    assert written(build()) == []
    monkeypatch.setattr(cache, "fingerprint", lambda: "another")
    assert written(build()) == ["out/x.svg"]


@pytest.mark.parametrize("format", ["png", "svg", "gif"])
def test_a_cut_off_or_deleted_picture_is_drawn_again(format):
    save(X, board())
    build(format=format)
    whole = files("out")
    assert build("--check", format=format).exit_code == 0
    write(f"out/x.{format}", whole[f"x.{format}"][:-40])
    assert build("--check", format=format).exit_code == 1
    build(format=format)
    assert files("out") == whole
    shutil.rmtree("out")
    build(format=format)
    assert files("out") == whole


@pytest.mark.parametrize("damage", ["", "[]", '{"clixdraw": 1}'])
def test_the_cache_is_only_a_shortcut(tmp_path, damage):
    save(X, board())
    build()
    for file in tmp_path.glob("cache/clixdraw/*"):
        file.write_text(damage)
    assert build().stderr == "1 board: 1 up to date.\n"


def test_with_nothing_changed_no_heavy_library_is_imported_and_warnings_stay():
    save(X, board(title="\u8eca"))
    assert "no font has" in build("--index").stderr
    arguments = ("build", "faq", "-o", "out", "--format", "svg", "--index")
    assert not imported_by(*arguments) & {*HEAVY, "watchfiles", "markdown_it", "multiprocessing"}
    assert "no font has" in build().stderr


def test_check_writes_nothing_and_works_on_a_fresh_clone(tmp_path, monkeypatch):
    save(X, board())
    missing = build("--check")
    assert (missing.exit_code, "x.svg is missing" in missing.stderr) == (1, True)
    assert list(files(tmp_path)) == ["project/faq/x.clix.json"]
    build("--index")
    monkeypatch.chdir(shutil.copytree(".", tmp_path / "clone"))
    assert build("--check", "--index").exit_code == 0
    write("out/index.html", "old")
    assert "index.html: this is stale" in build("--check", "--index").stderr
    save(X, board(title="New"))
    before, stale = files(tmp_path), build("--check")
    assert (stale.exit_code, "x.svg is stale" in stale.stderr) == (1, True)
    assert files(tmp_path) == before


def test_bad_boards_do_not_stop_the_rest_and_the_worst_code_wins():
    save(X, board())
    build()
    old = files("out")["x.svg"]
    save(X, board("illegal", title="New"))
    failed = build()
    assert (failed.exit_code, "x.svg was left as it was, and is stale" in failed.stderr) == (
        1,
        True,
    )
    write("faq/a.clix.json", "{")
    save(Path("faq/z.clix.json"), board())
    result = build()
    assert (result.exit_code, written(result)) == (2, ["out/z.svg"])
    assert files("out")["x.svg"] == old
    assert build().exit_code == 2


def test_a_bug_in_drawing_one_board_is_reported(monkeypatch):
    save(X, board())
    monkeypatch.setattr(jobs, "whole_picture_at", lambda *_: 1 / 0)
    result = build()
    assert (result.exit_code, "ZeroDivisionError" in result.stderr) == (2, True)


def test_a_fault_that_every_board_shares_is_told_once():
    for name in "ab":
        save(Path(f"faq/{name}.clix.json"), board())
    result = build("--style", "drak")
    assert (result.exit_code, result.stderr.count('Did you mean "dark"')) == (2, 1)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ((), "no boards in this folder"),
        (("--format", "pgn"), 'Did you mean "png"'),
        (("--check", "--watch"), "Give one"),
        (("--jobs", "0"), "--jobs"),
    ],
)
def test_bad_usage(options, words):
    Path("faq").mkdir()
    result = build(*options)
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_names_that_differ_only_in_case_are_refused_before_writing():
    save(X, board())
    save(Path("faq/X.clix.json"), board())
    if len(files()) == 1:
        pytest.skip("this file system ignores case")
    assert ("both be written" in build().stderr, files("out")) == (True, {})


def test_the_users_own_files_need_force():
    save(X, board())
    for name in ("x.svg", "index.html"):
        write(f"out/{name}", "mine")
    assert build("--index").exit_code == 2
    assert set(files("out").values()) == {b"mine"}
    forced = written(build("--index", "--force"))
    assert forced == ["out/x.svg", "out/index-pictures/x/a.svg", "out/index.html"]


@pytest.mark.parametrize("reader", ["arena", "later"])
def test_a_backdrop_is_never_replaced_whichever_board_names_it(reader):
    save(Path("faq/arena.clix.json"), board())
    save(Path(f"faq/{reader}.clix.json"), board(map={"size": "4x2", "picture": "arena.png"}))
    write("faq/arena.png", photo())
    for _ in ("without the cache", "with it"):
        result = run("build", "faq", "-o", "faq", "--force", "--jobs", 1)
        assert (result.exit_code, "this is an input" in result.stderr) == (2, True)
        assert files("faq")["arena.png"] == photo()


@posix_only
def test_links_lead_neither_reading_nor_writing_out_of_the_project(tmp_path):
    outside = save(tmp_path / "outside/secret.clix.json", board(title="Secret"))
    save(Path("faq/a/x.clix.json"), board())
    Path("faq/folder").symlink_to(outside.parent)
    Path("faq/link.clix.json").symlink_to(outside)
    Path("faq/twin.clix.json").symlink_to("a/x.clix.json")
    Path("out").mkdir()
    Path("out/a").symlink_to(outside.parent)
    result = build("--force")
    assert (result.exit_code, written(result)) == (2, ["out/twin.svg"])
    assert "--root" in result.stderr and "nothing is written through" in result.stderr
    assert list(files(outside.parent)) == ["secret.clix.json"]
    assert written(build("--root", tmp_path)) == ["out/link.svg"]


@posix_only
def test_a_link_that_is_pointed_at_another_map_redraws():
    save(X, board(map="map.json"))
    link = Path("faq/map.json")
    for size in ("4x2", "5x2"):
        link.unlink(missing_ok=True)
        link.symlink_to(save(Path(f"faq/{size}.json"), {"size": size}).name)
        assert written(build()) == ["out/x.svg"]


def test_under_github_actions_a_fault_is_an_annotation_on_its_line(project, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(project.parent))
    write("faq/a,b.clix.json", '{\n  "game": "100%"\n}')
    assert build().stdout.startswith(
        '::error file=project/faq/a%2Cb.clix.json,line=2,col=11::game: "100%25" is not a game'
    )
    checked = run("check", "--json", "faq/a,b.clix.json")
    assert json.loads(checked.stdout)["faults"] and "\n::error file=" in checked.stderr


def test_the_job_summary_has_every_fault(project, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(project / "summary.md"))
    for number in range(12):
        save(Path(f"faq/{number}.clix.json"), board(game="<b>"))
    assert build().exit_code == 2
    heading, _, *items = Path("summary.md").read_text("utf-8").splitlines()
    assert (heading, len(items)) == ("### clixdraw", 12)
    assert all(item.startswith("- **Error:** faq") and r"\<b\>" in item for item in items)
