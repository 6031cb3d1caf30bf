"""A database's address as a host types it: the path of a file, or the URL of a server."""

import os
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

_URL = re.compile(r"(?:[a-z][\w+]+:)?([a-z][\w+]+)://(.*)", re.IGNORECASE | re.DOTALL)
_LIKE = "postgresql://user:password@host/database"
_LIKE_A_SERVER = (
    r"\bpostgres(ql)?(\+\w+)? *(:|;|//|\\\\)|^\W*(psql|pgcli) ",  # A URL or a command, mangled.
    r"^\w+ *=|\b(password|pwd|dbname) *=",  # A whole setting, or libpq's other form.
    r"[^/\\]{2}:.*@|^[^/\\]*@[\w.-]+/\w+$",  # A login and a host.
    r"^[\w.@-]{2,}:\d+(/|$)",  # A host and a port.
)
_NO_FILE = {
    r"://": f"it has text round a URL. Give the URL alone, like {_LIKE}",
    r"\$\{|\{\{|(^|[/\\])(\$[a-z_(]|%\w+%)": (
        "it names a variable, which was not expanded. Give the variable's value instead"
    ),
    "|".join(_LIKE_A_SERVER): f"it looks like a server's address. Write that as {_LIKE}",
    r"^<.*>$": "it is between < and >. Leave those out",
    # Between double quotes, the \t of C:\tables is a tab.
    r"[\0-\x1f]": "it has a control character; write a path with \\ without quotes",
}
"""What hosts paste that would become the name of a new file, and why it is refused."""


@dataclass(frozen=True, slots=True)
class ServerUrl:
    """A server's URL. It prints without its login and options, as either may hold a password."""

    whole: str = field(repr=False)

    def __str__(self) -> str:
        return f"postgresql://{self.whole.partition('://')[2].rpartition('@')[2].partition('?')[0]}"


Address = Path | ServerUrl


def parse(typed: object) -> Address:
    """Read a path or a URL. A ``ValueError`` never quotes the text, as it may hold a password."""
    if isinstance(typed, ServerUrl):
        return typed
    text = str(typed)
    if url := _URL.fullmatch(text.strip()):
        return _server(url[1].lower(), url[2])
    for pattern, cause in _NO_FILE.items():
        if re.search(pattern, unicodedata.normalize("NFKC", text), re.IGNORECASE):
            raise ValueError(cause)
    try:
        os.fsencode(text)
    except UnicodeError:
        raise ValueError("this system's locale cannot spell it; set PYTHONUTF8=1") from None
    return Path(text).expanduser()


def _server(scheme: str, rest: str) -> ServerUrl:
    if scheme.partition("+")[0] not in ("postgresql", "postgres"):
        raise ValueError(f"it must be the path of an SQLite file, or like {_LIKE}")
    if re.search(r"\$\{|\{\{|(^|[:@/=])\$[A-Z_]+([:@/&]|$)", rest):
        raise ValueError("it names a variable, which was not expanded. Give its value instead")
    if "password=" not in rest and rest.endswith(tuple("'\"`>;”’")):
        raise ValueError(f"it has a stray sign at its end. Give the URL alone, like {_LIKE}")
    # With a bare sign in the password, or no @ after it, it would be shown as part of the host.
    login, _, place = rest.rpartition("@")
    hosts = re.split("[/?]", place)[0].split(",")
    if (
        re.search(r"[@/?]", login)
        or re.search(r"\s|%(?![0-9a-fA-F]{2})", rest)
        or re.search("[\0\ufffd]", unquote(rest))
        or not all(re.fullmatch(r"(\[[^]]*]|[^:[]*)(:\d{0,5})?", host) for host in hosts)
    ):
        raise ValueError(
            f"it must be like {_LIKE}, with the signs in a password percent-encoded:"
            " %40 for @, %2F for /, %3F for ?, %25 for % and %20 for a space"
        )
    return ServerUrl(f"postgresql://{rest}")
