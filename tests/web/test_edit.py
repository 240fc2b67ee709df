"""`clixdraw edit`: its guards and its one file, over real HTTP on loopback."""

import base64
import json
import sys

import pytest

import clixdraw
from clixdraw.errors import ClixdrawError
from clixdraw.parsing import links
from clixdraw.web import jobs
from clixdraw.web.saving import BoardFile, ChangedOnDiskError, version
from tests.support import run, save
from tests.web.servers import running

TEXT = '// Mine.\n{"map": "map.json"}\n'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("boards")
    save(folder / "map.json", {"size": "3x3"})
    (folder / "x.clix.json").write_text(TEXT)
    return folder


@pytest.fixture(scope="module")
def editor(folder):
    with running("edit", folder / "x.clix.json") as server:
        yield server


def on_disk(server):
    return json.loads(server.request(f"/setting?{server.query}").body)["file"]


def put(server, **sent):
    return server.request(f"/file?{server.query}", "PUT", json.dumps(sent))


@pytest.mark.parametrize("query", ["", "token=", "token=wrong", "token=%C3%A9"])
@pytest.mark.parametrize(
    ("method", "path"),
    [("GET", "/"), ("GET", "/setting"), ("GET", "/p/x.png"), ("POST", "/api"), ("PUT", "/file")],
)
def test_nothing_is_done_without_the_token(editor, method, path, query):
    assert editor.request(f"{path}?{query}", method).status == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "club.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "https://club.example"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_token(editor, headers):
    assert editor.request(f"/?{editor.query}").status == 200
    assert editor.request(f"/?{editor.query}", headers=headers).status == 403
    assert editor.request("/page/main.js", headers=headers).status == 403


def test_the_token_is_long_and_the_policy_strict(editor):
    assert len(editor.query.removeprefix("token=")) >= 32
    assert "default-src 'none'" in editor.request("/").headers["Content-Security-Policy"]


def test_the_board_may_name_files_beside_it_and_no_others(editor, tmp_path):
    def show(text):
        body = json.dumps({"job": "show", "text": text})
        return json.loads(editor.request(f"/api?{editor.query}", "POST", body).body)

    assert show(TEXT)["view"]["surface"]["size"] == [3, 3]
    elsewhere = save(tmp_path / "map.json", {"size": "4x4"})
    assert "leads outside" in show(json.dumps({"map": str(elsewhere)}))["faults"][0]["message"]


def test_saving_writes_that_file_alone_and_never_over_anothers_change(editor, folder):
    path, read = folder / "x.clix.json", on_disk(editor)
    assert base64.b64decode(read["data"]) == path.read_bytes()
    saved = put(editor, text="{}", version=read["version"], path="other.json")
    assert (saved.status, path.read_text()) == (200, "{}")
    assert sorted(entry.name for entry in folder.iterdir()) == ["map.json", "x.clix.json"]

    path.write_text(TEXT)
    assert put(editor, text="{}", **json.loads(saved.body)).status == 409
    assert put(editor, text="{}").status == 400
    assert path.read_text() == TEXT


def test_a_picture_is_saved_by_drawing_it_again(tmp_path):
    path = tmp_path / "x.png"
    clixdraw.render({"title": "Old"}, path)
    with running("edit", path) as server:
        read = on_disk(server)["version"]
        assert "cannot be drawn" in put(server, text='{"map": 3}', version=read).text
        assert put(server, text='{"title": "New"}', version=read).status == 200
    assert path.read_bytes() == clixdraw.render({"title": "New"}).png


def test_a_picture_that_is_saved_keeps_what_it_does_not_show(tmp_path):
    board = {"figures": {"Near": "A1", "Far": "P24", "Spare": {"speed": 8}}, "view": "A1:C3"}
    saved = clixdraw.loads(jobs.redrawn(json.dumps(board), tmp_path, "svg"))
    assert [figure.name for figure in saved.panels[0].position.figures] == ["Near", "Far", "Spare"]


def test_a_link_opens_with_no_file_to_save_to():
    link = links.picture_link("https://club.example", links.encode('{"title": "Sent"}'))
    with running("edit", link) as server:
        assert json.loads(links.decode(links.code_in(server.address))) == {"title": "Sent"}
        assert (on_disk(server), put(server).status) == (None, 404)


@pytest.mark.parametrize("name", ["notes.pdf", "missing/x.clix.json", "."])
def test_what_cannot_be_edited_is_refused_before_anything_listens(tmp_path, name):
    (tmp_path / "notes.pdf").write_bytes(b"%PDF\0\xff\xfe\x81")
    assert run("edit", tmp_path / name, "--no-browser").exit_code == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_file_keeps_its_encoding_and_its_line_ends(tmp_path, encoding, ending):
    (tmp_path / "x").write_bytes(f'{{"title": "Café"{ending}}}'.encode(encoding))
    assert BoardFile(tmp_path / "x").encoded("é\n") == f"é{ending}".encode(encoding)


@pytest.mark.parametrize(("old", "new"), [(b"{\r\n}", "é"), (b'{"title": "Caf\xe9"}', "Жуков")])
def test_a_file_becomes_utf_8_if_its_own_encoding_lacks_the_letters(tmp_path, old, new):
    (tmp_path / "x").write_bytes(old)
    assert BoardFile(tmp_path / "x").encoded(new) == new.encode()


def test_a_new_file_is_made_unless_another_program_got_there_first(tmp_path):
    file = BoardFile(tmp_path / "x.clix.json")
    nothing = version(file.read())
    file.save(b"{}", nothing)
    with pytest.raises(ChangedOnDiskError):
        file.save(b"[]", nothing)
    assert file.read() == b"{}"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and guards its links")
def test_a_file_keeps_its_mode_and_nothing_is_written_through_a_link(tmp_path):
    path = save(tmp_path / "x", {})
    path.chmod(0o600)
    BoardFile(path).save(b"[]", version(b"{}"))
    assert path.stat().st_mode & 0o777 == 0o600
    (tmp_path / "link").symlink_to(path)
    with pytest.raises(ClixdrawError, match="is a link"):
        BoardFile(tmp_path / "link").save(b"{}", version(b"[]"))
