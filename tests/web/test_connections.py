"""Clients of `clixdraw serve` that are idle, stalled or gone, and workers that are killed."""

import contextlib
import os
import select
import signal
import socket

import pytest

from clixdraw import limits
from clixdraw.web.connections import MOST_CONNECTIONS
from clixdraw.web.workers import Allowance, BusyError
from tests.web.servers import PATIENCE, running, until, workers_of
from tests.web.test_serve import BOARD, address, on_linux, with_workers


@pytest.fixture
def connect(server):
    with contextlib.ExitStack() as opened:

        def connected(sent=b"", port=server.port):
            client = opened.enter_context(socket.create_connection(("127.0.0.1", port), PATIENCE))
            with contextlib.suppress(ConnectionError):
                client.sendall(sent)
            return client

        yield connected


def is_dropped(client):
    return bool(select.select([client], [], [], 0)[0])


def upload(length, sent):
    head = f"POST /api HTTP/1.1\r\nHost: x\r\nContent-Length: {length}\r\n\r\n"
    return head.encode() + b" " * sent


def test_idle_and_stalled_clients_are_dropped_and_keep_nobody_out(server, connect):
    clients = [connect() for _ in range(MOST_CONNECTIONS)]
    clients += [connect(b"GET /hea"), connect(upload(100, 10))]
    assert server.request("/health").status == 200
    until(lambda: all(map(is_dropped, clients)))


def test_stalled_uploads_share_one_buffer(server, connect):
    clients = [connect(upload(12 * limits.MIB, 11 * limits.MIB)) for _ in range(8)]
    assert all(map(is_dropped, clients[:3]))
    assert server.request("/api", "POST", b'{"job": "start"}').status == 200


@on_linux
def test_requests_whose_clients_have_gone_give_up_their_places(connect):
    request = f"GET {address(BOARD)} HTTP/1.1\r\nHost: x\r\n\r\n".encode()
    with running("serve", "--jobs", 1, "--timeout", 500) as server:
        [worker] = workers_of(server)
        os.kill(worker, signal.SIGSTOP)  # so only a new worker can answer
        clients = [connect(request, server.port) for _ in range(1 + Allowance().waiting)]
        assert server.request(address(BOARD)).status == 503
        for client in clients:
            client.close()
        until(lambda: server.request(address(BOARD)).status == 200)
        assert worker not in workers_of(server)


@on_linux
def test_a_job_whose_worker_is_killed_is_not_blamed():
    async def killed(workers):
        worker = await workers.run(os.getpid)
        with pytest.raises(BusyError):
            await workers.run(os.kill, worker, signal.SIGKILL)
        return await workers.run(abs, -3)

    assert with_workers(Allowance(workers=1, seconds=100), killed) == 3
