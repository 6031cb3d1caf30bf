import logging
import os
from itertools import count

import pytest
import simcord
from hypothesis import settings

from bot import simulator
from bot.app import create_bot
from bot.store.audit import audit
from engine.shuffle import digest
from tests.support.club import Club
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
async def club(database, pace, monkeypatch, caplog):
    """After every test: nothing was logged as an error, no limit broken, and the books balance."""
    monkeypatch.setenv("PAIZHUO_PACE", str(pace))
    monkeypatch.setenv("PAIZHUO_SHARDS", "2")
    monkeypatch.setenv("PAIZHUO_REQUEST_LIMIT", "100000")
    seeds = count()
    monkeypatch.setattr("secrets.token_hex", lambda _=32: digest(f"seed {next(seeds)}"))
    with simulator.locales(lambda user: club.locales.get(user, "en-US")):
        env = simcord.Env(create_bot())
        simulator.settle_briskly(env)
        await env.start()
        club = Club(env, database)
        yield club
        await env.shutdown()
    await club.bot.close()
    env.raise_errors()
    assert not [it for it in caplog.get_records("call") if it.levelno >= logging.ERROR]
    assert audit(database)[0] == []
    for request in env.http_requests:
        if request.json is not None:
            check_limits(request.json)
