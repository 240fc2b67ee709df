"""Ctrl-C while a letter is being traced."""

import signal

import pytest

from clixdraw.drawing import text
from tests.support import ROOT

INTER = ROOT / "clixdraw" / "drawing" / "fonts" / "Inter-Regular.otf"


@pytest.fixture
def ctrl_c():
    """A test run started in the background inherits an order to ignore the signal."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda *_: signal.raise_signal(signal.SIGINT)
    signal.signal(signal.SIGINT, before)


def test_it_stops_the_drawing_and_leaves_no_broken_letter(ctrl_c, monkeypatch):
    font = text.Font(INTER.read_bytes())
    with monkeypatch.context() as patch:
        patch.setattr(text._Pen, "curveTo", ctrl_c)
        with pytest.raises(KeyboardInterrupt):
            font.shape("S", 0)
    assert font.shape("S", 0) == text.Font(INTER.read_bytes()).shape("S", 0)
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
