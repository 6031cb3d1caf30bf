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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"It may not skip: {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    """No test sees the developer's own settings, token or database."""
    for name in list(os.environ):
        if name.startswith(("PAIZHUO_", "DISCORD_")) or name.upper() in ("HTTPS_PROXY", "NO_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PAIZHUO_DATABASE", str(tmp_path / "paizhuo.db"))
    return tmp_path / "paizhuo.db"


@pytest.fixture
def pace():
    return 0


@pytest.fixture
def expected_errors():
    return []


@pytest.fixture
async def club(database, pace, caplog, expected_errors):
    """After every test: nothing was logged as an error, no limit broken, and the books balance."""
    async with open_club(database, pace) as club:
        yield club
    logged = [it for when in ("setup", "call", "teardown") for it in caplog.get_records(when)]
    errors = [it.getMessage() for it in logged if it.levelno >= logging.ERROR]
    assert len(errors) == len(expected_errors), errors
    assert all(part in error for part, error in zip(expected_errors, errors, strict=True)), errors
    assert audit(database)[0] == []
    for request in club.env.http_requests:
        if request.json is not None:
            check_limits(request.json)
