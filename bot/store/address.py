"""A database's address as a host types it: the path of a file, or the URL of a server."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

_URL = re.compile(r"(?:[a-z][\w+]+:)?([a-z][\w+]+)://(.*)", re.IGNORECASE | re.DOTALL)
_LIKE = "postgresql://user:password@host/database"


@dataclass(frozen=True, slots=True)
class ServerUrl:
    """As text it has neither the login nor the options, as either may hold a password."""

    whole: str = field(repr=False)

    def __str__(self) -> str:
        return f"postgresql://{self.whole.partition('://')[2].rpartition('@')[2].partition('?')[0]}"


Address = Path | ServerUrl


def parse(typed: object) -> Address:
    """Raises a ``ValueError`` that does not quote it."""
    if isinstance(typed, ServerUrl):
        return typed
    text = str(typed)
    if url := _URL.fullmatch(text.strip()):
        return _server(url[1].lower(), url[2])
    if re.search(r"\b(password|dbname) *=|^postgres(ql)?:", text, re.IGNORECASE):
        raise ValueError(f"write a server's address as {_LIKE}")
    # Between double quotes, the \t of C:\tables is a tab.
    if any(char < " " for char in text):
        raise ValueError("it has a control character; write a path with \\ without quotes")
    try:
        os.fsencode(text)
    except UnicodeError:
        raise ValueError("this system's locale cannot spell it; set PYTHONUTF8=1") from None
    return Path(text).expanduser()


def _server(scheme: str, rest: str) -> ServerUrl:
    if scheme.partition("+")[0] not in ("postgresql", "postgres"):
        raise ValueError(f"it must be the path of an SQLite file, or like {_LIKE}")
    # With a bare sign in the password, part of it would be taken for the host, and be shown.
    login, _, _ = rest.rpartition("@")
    if re.search(r"[@/?]", login) or re.search(r"\s|%(?![0-9a-fA-F]{2})", rest):
        raise ValueError(
            f"it must be like {_LIKE}, with the signs in a password percent-encoded:"
            " %40 for @, %2F for /, %3F for ?, %25 for % and %20 for a space"
        )
    return ServerUrl(f"postgresql://{rest}")
