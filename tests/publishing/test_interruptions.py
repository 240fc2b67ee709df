"""Real processes, stopped in the ways that real ones are."""

import contextlib
import os
import signal
import subprocess
import threading
from pathlib import Path

import pytest

from clixdraw.files.writing import stamp_of
from tests.publishing.boards import COMMAND, SWING, board, files, posix_only, process, write
from tests.support import run, save

pytestmark = posix_only
BUILD = ("build", "faq", "-o", "out", "--format", "svg")


@contextlib.contextmanager
def running(*arguments):
    """In a process group of its own, as a shell would start it."""
    with subprocess.Popen(
        [*COMMAND, *arguments],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:

        def kill():
            with contextlib.suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)

        guard = threading.Timer(90, lambda: (guard.cancel(), kill()))
        guard.start()
        try:
            yield child
            assert not guard.finished.is_set(), "it hung, or left a process behind"
        finally:
            guard.cancel()
            kill()


def wait_for(child, words):
    assert any(words in line for line in child.stderr), f"it ended without saying {words}"


def many_boards():
    for number in range(600):
        save(Path(f"faq/{number:03}.clix.json"), board())


def test_ctrl_c_in_a_parallel_build_leaves_only_whole_pictures():
    many_boards()
    with running(*BUILD, "--jobs", "2") as child:
        wait_for(child, "Wrote")
        os.killpg(child.pid, signal.SIGINT)
        # The pipe closes only when every worker has gone too.
        rest = child.stderr.read()
        assert child.wait() == 130
    assert [line for line in rest.splitlines() if not line.startswith("Wrote")] == []
    assert 0 < len(files("out")) < 600
    for name, data in files("out").items():
        assert stamp_of(Path("out", name)) and data.rstrip().endswith(b"</svg>")


def test_workers_do_not_outlive_a_killed_build():
    many_boards()
    with running(*BUILD, "--jobs", "2") as child:
        wait_for(child, "Wrote")
        child.kill()
        assert "Traceback" not in child.stderr.read()
    assert len(files("out")) < 600


def test_watch_redraws_on_save_and_outlasts_a_fault():
    save(Path("faq/x.clix.json"), board(map="../maps/yard.json"))
    Path("maps").mkdir()
    with running(*BUILD, "--watch", "--jobs", "1") as child:
        wait_for(child, "there is no file")
        write("maps/yard.json", '{"size": "4x2"}')
        wait_for(child, "Wrote out/x.svg")
        save(Path("staging/y.clix.json"), board())
        Path("staging").rename("faq/new")
        wait_for(child, "Wrote out/new/y.svg")
        save(Path("faq/x.clix.json"), board(title="Saved"))
        wait_for(child, "Wrote out/x.svg")
        wait_for(child, "Watching")
        child.send_signal(signal.SIGINT)
        assert ("Traceback" in child.stderr.read(), child.wait()) == (False, 130)
    assert b"Saved" in files("out")["x.svg"]


@pytest.mark.parametrize("arguments", [("--help",), ("check", SWING), BUILD])
def test_a_closed_pipe_ends_quietly(arguments):
    save(Path("faq/x.clix.json"), board())
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, *arguments], stdout=writer, stderr=writer, timeout=90)
    os.close(writer)
    assert done.returncode == 141


@pytest.mark.parametrize("stream", [0, 1, 2])
def test_a_picture_is_drawn_with_a_standard_stream_closed(stream):
    done = process(*COMMAND, "render", SWING, "-o", "x.svg", preexec_fn=lambda: os.close(stream))
    assert done.returncode == 0
    assert Path("x.svg").read_text("utf-8").endswith("</svg>\n")


def test_a_closed_standard_input_is_bad_input():
    done = process(*COMMAND, "check", "-", preexec_fn=lambda: os.close(0))
    assert done.returncode == 2
    assert "report" not in done.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_standard_output_is_an_error():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*COMMAND, "new"], stdout=full, stderr=subprocess.PIPE, timeout=90)
    assert (done.returncode, done.stderr) == (2, b"cannot go on: No space left on device\n")


def test_a_write_that_fails_half_way_leaves_the_old_picture():
    import resource

    save(Path("faq/x.clix.json"), board())
    run(*BUILD)
    before = files("out")
    save(Path("faq/x.clix.json"), board(title="New"))
    done = process(
        *COMMAND,
        *BUILD,
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
    )
    assert (done.returncode, "out/x.svg: this cannot be written" in done.stderr) == (2, True)
    assert files("out") == before


def test_progress_shows_on_a_terminal():
    save(Path("faq/x.clix.json"), board())
    run(*BUILD)
    screen, terminal = os.openpty()
    subprocess.run([*COMMAND, *BUILD], stderr=terminal, timeout=90, check=True)
    shown = b""
    while b"up to date" not in shown:
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"###]  1/1" in shown
