"""Shortcuts through work that every test would pay for, and that none of them looks at."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from bot.store.database import files, sqlite
from engine.redten import days_deals

_HASTY = "PRAGMA synchronous = OFF"
_choose = cache(days_deals.choose)


def _copy_json(value):
    """Much cheaper than ``deepcopy``, which simcord calls several times for each request."""
    if isinstance(value, dict):
        return {key: _copy_json(it) for key, it in value.items()}
    return list(map(_copy_json, value)) if isinstance(value, list) else value


_empty = []


def _make_empty(database):
    """Migrating a new file takes as long as a short test, so the first is copied for the rest."""
    if not _empty:
        files.migrate(database)
        _empty.append(database.read_bytes())
    database.write_bytes(_empty[0])


@contextmanager
def sparing(database):
    if isinstance(database, Path) and not database.exists():
        _make_empty(database)
    with (
        # Only a power cut could tell the difference.
        patch.object(sqlite, "_FOR_WRITING", f"{sqlite._FOR_WRITING}; {_HASTY}"),
        patch.object(files, "DURABLE", _HASTY),
        patch.object(days_deals, "choose", _choose),
        patch("simcord.components.deepcopy", _copy_json),
        patch("simcord.gateway.copy", SimpleNamespace(deepcopy=_copy_json)),
        patch("simcord.http.router.copy", SimpleNamespace(deepcopy=_copy_json)),
    ):
        yield
