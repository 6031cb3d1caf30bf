import logging
import os

import pytest
from hypothesis import settings

from bot.store.audit import audit
from tests.support.club import open_club
from tests.support.limits import check_limits

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    """No test sees the developer's own settings, token or database."""
    for name in list(os.environ):
        if name.startswith(("PAIZHUO_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PAIZHUO_DATABASE", str(tmp_path / "paizhuo.db"))
    return tmp_path / "paizhuo.db"


@pytest.fixture
def pace():
    return 0


@pytest.fixture
async def club(database, pace, caplog):
    """After every test: nothing was logged as an error, no limit broken, and the books balance."""
    async with open_club(database, pace) as club:
        yield club
    assert not [it for it in caplog.get_records("call") if it.levelno >= logging.ERROR]
    assert audit(database)[0] == []
    for request in club.env.http_requests:
        if request.json is not None:
            check_limits(request.json)
