"""A static site behind a plain file server, under a path, on loopback."""

import contextlib
import functools
import os
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

RUNTIME = "CLIXDRAW_RUNTIME"
PATH = "club/editor/"


def runtime_folder():
    return Path(os.environ[RUNTIME]) if os.environ.get(RUNTIME) else None


class FileServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), functools.partial(_Handler, directory=root))
        self.origin = f"http://127.0.0.1:{self.server_port}/"
        self.address = self.origin + PATH
        self.asked, self.bytes_sent = [], 0
        self.spoil = lambda path, data: data
        """Gives what is sent in place of a file."""

    def handle_error(self, request, client_address):
        """A page may be closed in the middle of a download."""


class _Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source, outputfile):
        data = self.server.spoil(self.path, source.read())
        self.server.bytes_sent += len(data)
        outputfile.write(data)

    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, code))

    def log_message(self, format, *arguments):
        pass


@contextlib.contextmanager
def serving(root):
    with FileServer(root) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


def until_kept(editor):
    editor.page.wait_for_function("() => navigator.serviceWorker.controller")
    return editor


def take_offline(editor, root):
    """Visits the site once, and then stops its server. Returns the site's address."""
    with serving(root) as server:
        until_kept(editor.open(server.address))
    editor.page.goto("about:blank")
    editor.page.context.set_offline(True)
    return server.address
