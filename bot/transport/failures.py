"""The one way in which a request to Discord fails. Only this file knows Discord's codes."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import Enum, auto

import aiohttp
import discord


class Fault(Enum):
    OUTAGE = auto()
    """A 5xx, the network, or a missed deadline."""
    THROTTLED = auto()
    MESSAGE_GONE = auto()
    UNEDITABLE = auto()
    """Only a new message will do."""
    PLACE_GONE = auto()
    NO_ACCESS = auto()
    """The bot is not in that server, private thread or voice channel."""
    NO_DMS = auto()
    NO_UPLOADS = auto()
    """The same message would be accepted without its files."""
    MEMBER_GONE = auto()
    ROLE_GONE = auto()
    TOO_MANY_ROLES = auto()
    TOO_MANY_THREADS = auto()
    NEEDS_TWO_FACTOR = auto()
    ANSWERED_OR_EXPIRED = auto()
    BAD_EMOJI = auto()
    BAD_BODY = auto()
    BAD_TOKEN = auto()
    BAD_PROXY_LOGIN = auto()
    FORBIDDEN = auto()
    NOT_FOUND = auto()
    REFUSED = auto()
    """Any other lasting refusal."""

    @property
    def may_pass(self) -> bool:
        return self in (Fault.OUTAGE, Fault.THROTTLED)

    @property
    def gone(self) -> bool:
        """What the request names is not there."""
        return self == Fault.NOT_FOUND or self.name.endswith("_GONE")

    @property
    def may_be_the_files(self) -> bool:
        """It is worth trying the message again as text."""
        return self in (Fault.FORBIDDEN, Fault.BAD_BODY, Fault.REFUSED)


_BY_CODE = {
    10003: Fault.PLACE_GONE,  # Unknown channel
    10004: Fault.PLACE_GONE,  # Unknown server
    10007: Fault.MEMBER_GONE,
    10008: Fault.MESSAGE_GONE,
    10011: Fault.ROLE_GONE,
    10062: Fault.ANSWERED_OR_EXPIRED,
    30005: Fault.TOO_MANY_ROLES,
    30046: Fault.UNEDITABLE,  # Too many edits of an old message; it comes as a 429
    40003: Fault.OUTAGE,  # Opening DMs too fast
    40060: Fault.ANSWERED_OR_EXPIRED,
    50001: Fault.NO_ACCESS,
    50007: Fault.NO_DMS,
    50035: Fault.BAD_BODY,
    50083: Fault.UNEDITABLE,  # An archived thread, which a new message reopens
    50278: Fault.NO_DMS,
    60003: Fault.NEEDS_TWO_FACTOR,
    160005: Fault.PLACE_GONE,  # A locked thread
    160006: Fault.TOO_MANY_THREADS,
    400001: Fault.NO_UPLOADS,
}
_BY_STATUS = {401: Fault.BAD_TOKEN, 403: Fault.FORBIDDEN, 404: Fault.NOT_FOUND}
_TOKEN_REJECTED = 4004
"""The gateway's code for it."""


class Failure(Exception):
    """A request is tried once, and its caller decides what follows.

    As text it is fit for a log. ``detail`` is what Discord or the network said, which may quote
    the request. ``wait`` is in seconds, and holds for all requests if it is ``everywhere``.
    """

    def __init__(
        self,
        fault: Fault,
        brief: str,
        detail: str = "",
        wait: float = 0,
        *,
        everywhere: bool = False,
    ) -> None:
        super().__init__(brief)
        self.fault, self.detail = fault, detail or brief
        self.wait, self.everywhere = wait, everywhere


def throttled(wait: float, *, everywhere: bool = False) -> Failure:
    brief = f"status 429, rate limited for {wait:.0f} s"
    return Failure(Fault.THROTTLED, brief, wait=wait, everywhere=everywhere)


def of_reply(status: int, said: object, headers: Mapping[str, str]) -> Failure:
    """``said`` is the reply's JSON. A refusal at Discord's edge is a web page, and has none."""
    fields = said if isinstance(said, dict) else {}
    fault, words = _BY_CODE.get(fields.get("code", 0)), json.dumps(fields, ensure_ascii=False)
    if status == 429 and not fault:
        with suppress(KeyError, ValueError):
            wait = float(
                fields["retry_after"] if "retry_after" in fields else headers["Retry-After"]
            )
            return throttled(wait, everywhere=fields.get("global", not fields))
    if fault == Fault.BAD_BODY and "emoji" in words.lower():
        fault = Fault.BAD_EMOJI
    passing = status >= 500 or status == 429
    fault = fault or (Fault.OUTAGE if passing else _BY_STATUS.get(status, Fault.REFUSED))
    detail = f"status {status}, {words[:500]}" if fields else f"HTTP status {status}"
    return Failure(fault, f"status {status}, code {fields.get('code', 0)}", detail)


@contextmanager
def translated() -> Iterator[None]:
    """Put it round nothing but the network: a full disk is an ``OSError`` too."""
    try:
        yield
    except discord.HTTPException as error:
        raise of_reply(error.status, {"code": error.code, "message": error.text}, {}) from None
    except discord.ConnectionClosed as error:
        fault = Fault.BAD_TOKEN if error.code == _TOKEN_REJECTED else Fault.REFUSED
        raise Failure(fault, f"it closed the connection with code {error.code}") from None
    except (aiohttp.ClientError, OSError) as error:
        raise _of_network(error) from None


def _of_network(error: Exception) -> Failure:
    fault, detail = Fault.OUTAGE, str(error) or "timed out"
    if isinstance(error, aiohttp.ClientHttpProxyError):
        fault = Fault.BAD_PROXY_LOGIN if error.status == 407 else fault
        detail = f"the proxy in HTTPS_PROXY answered with status {error.status}"
    elif isinstance(error, aiohttp.ClientProxyConnectionError):
        detail = f"the proxy in HTTPS_PROXY, {error.host}:{error.port}, does not answer"
    elif isinstance(error, aiohttp.InvalidURL):
        fault = Fault.REFUSED
    return Failure(fault, type(error).__name__, detail)
