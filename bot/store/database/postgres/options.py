"""From a URL to the options of a connection."""

from itertools import takewhile
from typing import Any
from urllib.parse import parse_qsl

import psycopg
from psycopg.conninfo import conninfo_to_dict

from bot.base.trouble import Trouble
from bot.store.database.address import ServerUrl

_DEFAULTS = {"connect_timeout": 3, "application_name": "paizhuo", "keepalives_idle": 30}


def options(url: ServerUrl) -> dict[str, Any]:
    try:
        given = conninfo_to_dict(url.whole)
    except psycopg.Error:  # Its own words would quote the password.
        fault = f"the option {name}, which" if (name := _unknown(url)) else "a part that"
        raise Trouble(f"{url} has {fault} PostgreSQL does not know. Leave it out.") from None
    # Of several hosts, libpq would take the first that answers, even a read-only replica.
    several = any("," in str(given.get(it, "")) for it in ("host", "hostaddr"))
    primary = {"target_session_attrs": "read-write"} if several else {}
    return {**_DEFAULTS, **primary, **given, "client_encoding": "utf8"}


def _unknown(url: ServerUrl) -> str | None:
    """The URL's first unknown option. None after a password is named: it may be part of it."""
    known = {"ssl", *(it.keyword.decode() for it in psycopg.pq.Conninfo.get_defaults())}
    names = (name for name, _ in parse_qsl(url.whole.partition("?")[2]))
    safe = takewhile(lambda name: "password" not in name, names)
    return next((name for name in safe if name not in known), None)
