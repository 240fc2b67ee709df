"""The real commands, on a free port of loopback."""

import contextlib
import http.client
import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

PATIENCE = int(os.environ.get("CLIXDRAW_PATIENCE", "120"))
"""Seconds. Only a test that is failing waits this long."""


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


@dataclass
class Server:
    process: subprocess.Popen
    address: str

    @property
    def port(self):
        return urlsplit(self.address).port

    @property
    def query(self):
        return urlsplit(self.address).query

    def request(self, path, method="GET", body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        with contextlib.closing(connection):
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
        self.process.wait(PATIENCE)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return found


@contextlib.contextmanager
def running(command, *arguments, port=0, cwd=None):
    quiet = ["--no-browser"] if command == "edit" else []
    line = [sys.executable, "-m", "clixdraw", command, *arguments, "--port", port, *quiet]
    with subprocess.Popen(list(map(str, line)), stdout=subprocess.PIPE, text=True, cwd=cwd) as run:
        server = Server(run, run.stdout.readline().strip())
        try:
            assert server.address.startswith("http://127.0.0.1:")
            until(lambda: server.request("/health").status == 200)
            yield server
        finally:
            server.stop()


def workers_of(server):
    """The ids of a server's worker processes, on Linux."""
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    children = [int(pid) for found in lists for pid in found.read_text().split()]
    return [pid for pid in children if b"spawn_main" in _command_line(pid)]


def _command_line(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    return b""
