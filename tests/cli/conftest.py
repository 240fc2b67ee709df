import pytest

from tests.publishing.boards import settle_in


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    return settle_in(tmp_path, monkeypatch)
