import gc
import logging
import os
import sys
from itertools import chain, groupby, islice

import pytest
from hypothesis import settings

from bot.store.chips.audit import audit
from tests.support import thrift
from tests.support.club import open_club
from tests.support.databases import SERVER, empty_on_server, owned_database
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


def pytest_configure(config):
    # As the bot does. Idle threads of numpy's would spin on the cores that other workers need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Where Python may not write bytecode, each real process would compile all that it imports.
    if sys.dont_write_bytecode and hasattr(config, "cache"):
        sys.dont_write_bytecode, sys.pycache_prefix = False, str(config.cache.mkdir("bytecode"))
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=sys.pycache_prefix)


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """The real process's tests mostly wait, so one worker for each core would leave them idle."""
    workers = yield
    return workers if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else workers + 2


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Each worker is given an equal slice. The long tests are dealt out to the front of each."""
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
    slices = [[] for _ in range(workers)]
    long = (it for it in items if it.path.parent.name == "whole")
    for at, (_, together) in enumerate(groupby(long, _sharing)):
        slices[at % workers] += together
    short = (it for it in items if it.path.parent.name != "whole")
    for slice_ in slices:
        slice_ += islice(short, max(0, len(items) // workers - len(slice_)))
    items[:] = chain(*slices, short)


def _sharing(item):
    """Tests that share a module's fixture stay together, so that it is set up once."""
    fixtures = item._fixtureinfo.name2fixturedefs.values()
    return item.path if any(it[-1].scope == "module" for it in fixtures) else item


def pytest_collection_finish():
    """The modules live to the end, so the collector need not look through them again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    """No test sees the developer's own settings, token or database."""
    for name in list(os.environ):
        if name.startswith(("PAIZHUO_", "DISCORD_", "DATABASE_")) or name.upper() in (
            "HTTPS_PROXY",
            "NO_PROXY",
        ):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PAIZHUO_DATABASE", str(tmp_path / "paizhuo.db"))
    return tmp_path / "paizhuo.db"


def pytest_generate_tests(metafunc):
    if (
        SERVER
        and "address" in metafunc.fixturenames
        and metafunc.definition.get_closest_marker("both_databases")
    ):
        metafunc.parametrize("address", ["file", "server"], indirect=True)


@pytest.fixture
def server():
    """The address of an empty database on PostgreSQL."""
    if not SERVER:
        pytest.skip("PAIZHUO_TEST_DATABASE is not set")
    with empty_on_server() as url:
        yield url


@pytest.fixture
def owned(server):
    """A whole database on PostgreSQL, for a role that is no superuser."""
    with owned_database() as made:
        yield made


@pytest.fixture
def address(request, database, monkeypatch):
    """The SQLite file; and for a test marked ``both_databases``, a second time a server's."""
    if getattr(request, "param", "file") == "file":
        return database
    url = request.getfixturevalue("server")
    monkeypatch.setenv("PAIZHUO_DATABASE", url.whole)
    return url


@pytest.fixture
def pace():
    return 0


@pytest.fixture
def club_seed():
    return 0


@pytest.fixture
def expected_errors():
    return []


@pytest.fixture
async def club(address, pace, club_seed, caplog, expected_errors):
    """After every test: nothing was logged as an error, no limit broken, and the books balance."""
    with thrift.sparing(address):
        async with open_club(address, pace, seed=club_seed) as club:
            yield club
    logged = [it for when in ("setup", "call", "teardown") for it in caplog.get_records(when)]
    errors = [it.getMessage() for it in logged if it.levelno >= logging.ERROR]
    assert len(errors) == len(expected_errors), errors
    assert all(part in error for part, error in zip(expected_errors, errors, strict=True)), errors
    assert audit(address)[0] == []
    for request in club.env.http_requests:
        if request.json is not None:
            check_limits(request.json)
