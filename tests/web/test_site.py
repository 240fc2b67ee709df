"""`clixdraw web`: where its runtime comes from, what it writes, and what it leaves alone."""

import gzip
import io
import json
import shutil
import subprocess
import zipfile
from hashlib import sha256

import pytest

from clixdraw.errors import ClixdrawError
from clixdraw.web.site.downloading import Pins, downloaded_runtime
from clixdraw.web.site.writing import write_site
from tests.support import ROOT, run
from tests.web.conftest import missing
from tests.web.sites import PATH, serving

WHEEL = "tiny-1.0-py3-none-any.whl"


def names_in(archive):
    data = gzip.decompress(archive.read_bytes())
    return [name for name, _ in json.loads(data[4 : 4 + int.from_bytes(data[:4])])]


def shipped(folder):
    return names_in(next(folder.glob("engine/packages-*")))


class TestTheFolder:
    def test_it_is_small_compiled_and_needs_no_pillow(self, site_root):
        folder = site_root / PATH
        assert sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) < 15e6
        names = shipped(folder)
        assert "python/clixdraw/web/exchange.pyc" in names
        assert [name for name in names if name.endswith(".py") or "/PIL/" in name] == []

    def test_it_has_the_licence_of_every_library(self, site_root, runtime):
        licences = site_root / PATH / "licences"
        libraries = [wheel.name.partition("-")[0] for wheel in runtime.glob("*.whl")]
        for library in (*libraries, "chardet", "clixdraw"):
            assert any(licences.glob(f"{library}-*/*")), library
        assert {"OFL.txt", "pyodide.txt", "python.txt"} <= {it.name for it in licences.rglob("*")}

    def test_without_node_it_is_written_from_source(self, runtime, tmp_path, new_editor):
        done = run("web", tmp_path / PATH, "--runtime", runtime, env={"PATH": ""})
        assert (done.exit_code, "install Node.js" in done.stderr) == (0, True)
        assert "python/clixdraw/web/exchange.py" in shipped(tmp_path / PATH)
        with serving(tmp_path) as site:
            assert new_editor().open(site.address).tap("B6", "G3").verdict == "Hindered"


class TestWriting:
    def test_an_old_version_goes_and_the_users_files_stay(self, tmp_path):
        write_site({"index.html": b"1", "engine/a": b"a", "engine/b": b"b"}, tmp_path, force=False)
        (tmp_path / "CNAME").write_text("club.example.org")
        (tmp_path / "engine/b").write_text("mine now")
        write_site({"index.html": b"2", "engine/c": b"c"}, tmp_path, force=False)
        assert sorted(path.name for path in (tmp_path / "engine").iterdir()) == ["b", "c"]
        assert ((tmp_path / "index.html").read_bytes(), (tmp_path / "CNAME").exists()) == (b"2", 1)

    @pytest.mark.parametrize("was_a_site", [False, True])
    def test_a_page_of_the_users_is_replaced_only_by_force(self, tmp_path, was_a_site):
        if was_a_site:
            write_site({"index.html": b"1"}, tmp_path, force=False)
        (tmp_path / "index.html").write_text("our club")
        with pytest.raises(ClixdrawError, match=r"index\.html.*--force"):
            write_site({"a.js": b"a", "index.html": b"2"}, tmp_path, force=False)
        assert not (tmp_path / "a.js").exists()
        write_site({"index.html": b"2"}, tmp_path, force=True)
        assert (tmp_path / "index.html").read_bytes() == b"2"


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda it: (it / "pyodide.asm.wasm").unlink(), "lacks pyodide.asm.wasm"),
        (lambda it: next(it.glob("shapely*")).unlink(), "a WebAssembly wheel for shapely"),
        (lambda it: next(it.glob("numpy*")).write_text("cut"), ".whl: this file is damaged"),
        (lambda it: (it / "pyodide-lock.json").write_text("[]"), ".json: this file is damaged"),
        (lambda it: (it / "svgwrite-0.1-py3-none-any.whl").touch(), "more than one wheel"),
    ],
)
def test_a_bad_runtime_is_named_and_nothing_is_written(runtime, tmp_path, spoil, words):
    spoil(shutil.copytree(runtime, tmp_path / "runtime"))
    done = run("web", tmp_path / "site", "--runtime", tmp_path / "runtime")
    assert (done.exit_code, words in done.stderr, (tmp_path / "site").exists()) == (2, True, False)


class TestDownloading:
    """From a server of the test's own, which stands in for Pyodide's and for the index."""

    @pytest.fixture
    def mirror(self, tmp_path, monkeypatch):
        wheel = io.BytesIO()
        with zipfile.ZipFile(wheel, "w") as packed:
            info = "tiny-1.0.dist-info"
            packed.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n")
            packed.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
        files = {"pyodide.mjs": b"loader", f"simple/tiny/{WHEEL}": wheel.getvalue()}
        write_site(files, tmp_path / "www", force=False)
        core, tiny = (sha256(data).hexdigest() for data in files.values())
        (tmp_path / "core.txt").write_text(f"{core}  pyodide.mjs\n")
        (tmp_path / "wheels.txt").write_text(f"tiny==1.0 --hash=sha256:{tiny}\n")
        with serving(tmp_path / "www") as server:
            settings = {"PIP_INDEX_URL": f"{server.origin}simple", "PIP_CONFIG_FILE": "/dev/null"}
            settings |= {"PIP_EXTRA_INDEX_URL": "", "PIP_FIND_LINKS": "", "no_proxy": "127.0.0.1"}
            for name, value in {**settings, "XDG_CACHE_HOME": str(tmp_path / "cache")}.items():
                monkeypatch.setenv(name, value)
            server.pins = Pins(server.origin, tmp_path / "core.txt", tmp_path / "wheels.txt")
            yield server

    def test_it_is_fetched_once_and_again_if_the_copy_is_damaged(self, mirror):
        folder = downloaded_runtime(print, mirror.pins)
        assert sorted(path.name for path in folder.iterdir()) == ["pyodide.mjs", WHEEL]
        mirror.asked.clear()
        assert (downloaded_runtime(print, mirror.pins), mirror.asked) == (folder, [])
        (folder / "pyodide.mjs").write_text("damaged")
        assert (downloaded_runtime(print, mirror.pins) / "pyodide.mjs").read_text() == "loader"

    @pytest.mark.parametrize("name", ["pyodide.mjs", WHEEL])
    def test_a_file_with_another_hash_is_refused(self, mirror, tmp_path, name):
        mirror.spoil = lambda path, data: data[::-1] if name in path else data
        with pytest.raises(ClixdrawError, match="--runtime"):
            downloaded_runtime(print, mirror.pins)
        assert list((tmp_path / "cache").rglob(name)) == []

    def test_a_missing_file_is_named(self, mirror, tmp_path):
        (tmp_path / "www/pyodide.mjs").unlink()
        with pytest.raises(ClixdrawError, match=r"pyodide\.mjs could not be downloaded"):
            downloaded_runtime(print, mirror.pins)


def test_the_workflow_passes_actionlint():
    if not shutil.which("actionlint"):
        missing("checking the workflow needs actionlint")
    done = subprocess.run(["actionlint", ROOT / ".github/workflows/pages.yml"], capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")
