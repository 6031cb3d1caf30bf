"""The way to Discord: the host's proxy, the system's certificates, and waiting out an outage."""

import logging
import re
import ssl
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeVar
from urllib.request import getproxies, proxy_bypass

import aiohttp
import discord
import tenacity
import truststore
from discord.http import Route
from yarl import URL

from bot.base.trouble import Trouble
from bot.transport import failures
from bot.transport.http import session_of

T = TypeVar("T")

LONGEST_WAIT = 120
PING_AFTER = 8
"""Seconds of silence. The library would take a minute, or a whole turn, to notice a dead line."""
FAILURES = (*failures.FAILURES, discord.GatewayNotFound)

_PROXY_LOGIN = re.compile(r"BasicAuth\(login=.*?, encoding='utf-8'\)|\bBasic [\w+/]+=*(?=')")
_BACK_OFF = tenacity.wait_exponential(max=LONGEST_WAIT)

log = logging.getLogger(__name__)


class Proxy(NamedTuple):
    """The password is kept out of the address, which aiohttp quotes in its errors."""

    address: str | None = None
    login: aiohttp.BasicAuth | None = None


class DiscreetFormatter(logging.Formatter):
    """The ``repr`` of aiohttp's errors holds the proxy's password, plain or as a header."""

    def format(self, record: logging.LogRecord) -> str:
        return _PROXY_LOGIN.sub("<hidden>", super().format(record))


def proxy_for(address: str | URL) -> Proxy:
    url, named = URL(address), getproxies().get("https", "").strip().strip("\"'")
    if not named or url.scheme not in ("https", "wss") or proxy_bypass(f"{url.host}:{url.port}"):
        return Proxy()
    try:
        proxy = URL(named if "://" in named else f"http://{named}")
        # With a bare / or # in the password, part of it would be taken for the host.
        if (
            proxy.scheme in ("http", "https")
            and proxy.host
            and "@" not in proxy.path_qs + proxy.fragment
        ):
            login = aiohttp.BasicAuth.from_url(proxy, encoding="utf-8")
            return Proxy(str(proxy.origin()), login)
    except ValueError:
        pass
    raise Trouble(
        "HTTPS_PROXY: it must be like http://host:port or http://user:password@host:port, with"
        " signs in the password percent-encoded. SOCKS is not supported: give the proxy's HTTP"
        " port, or set NO_PROXY=* to connect directly."
    )


async def log_in(client: discord.Client, token: str) -> None:
    # Each login makes a session, and would leave that of a failed one open.
    await client.http.close()
    client.http.connector = aiohttp.TCPConnector(limit=0, ssl=_system_trust())
    client.http.proxy, client.http.proxy_auth = proxy_for(Route.BASE)
    await client.login(token)


def use_own_gateway(client: discord.AutoShardedClient) -> None:
    async def open_gateway(url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        # The library has one proxy for all hosts, while NO_PROXY tells them apart.
        proxy, login = proxy_for(url)

        async def connect() -> aiohttp.ClientWebSocketResponse:
            return await session_of(client.http).ws_connect(
                url,
                proxy=proxy,
                proxy_auth=login,
                headers={"User-Agent": client.http.user_agent},
                compress=compress,
                max_msg_size=0,
                autoclose=False,
                heartbeat=PING_AFTER,
            )

        # Once it is ready, the library backs off by itself.
        return await (connect() if client.is_ready() else _patiently(client, connect))

    client.http.ws_connect = open_gateway  # type: ignore[method-assign]
    client.shard_connect_timeout = None


async def start(client: discord.AutoShardedClient, token: str) -> None:
    """As the library's own ``start``, but it waits for as long as Discord is out of reach."""
    use_own_gateway(client)
    await _patiently(client, partial(log_in, client, token))
    await _patiently(client, client.connect)


def _system_trust() -> ssl.SSLContext:
    # On Linux truststore would read this same file again for each connection, which takes 50 ms.
    if sys.platform == "linux" and ssl.get_default_verify_paths().cafile:
        return ssl.create_default_context()
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def proxy_refused_login(error: BaseException) -> bool:
    return isinstance(error, aiohttp.ClientHttpProxyError) and error.status == 407


def cause(error: BaseException) -> str:
    """One line, where an error's own text may be empty or a whole web page."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP status {error.status}"
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy in HTTPS_PROXY answered with status {error.status}"
    if isinstance(error, aiohttp.ClientProxyConnectionError):
        return f"the proxy in HTTPS_PROXY, {error.host}:{error.port}, does not answer"
    return str(error) or "timed out"


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    lasting = isinstance(error, aiohttp.InvalidURL) or proxy_refused_login(error)
    return isinstance(error, FAILURES) and not lasting


def _wait(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    return max(_BACK_OFF(state), error.retry_after if isinstance(error, discord.RateLimited) else 0)


def _announce(state: tenacity.RetryCallState) -> None:
    if state.outcome and (error := state.outcome.exception()):
        wait = state.upcoming_sleep
        log.warning("Discord cannot be reached (%s). Trying again in %d s", cause(error), wait)


async def _patiently(client: discord.Client, step: Callable[[], Awaitable[T]]) -> T:
    retry = tenacity.retry_if_exception(lambda error: _may_pass(error) and not client.is_closed())
    return await tenacity.AsyncRetrying(retry=retry, wait=_wait, before_sleep=_announce)(step)


async def briefly(step: Callable[[], Awaitable[T]]) -> T:
    """For a step that the bot can do without: three tries, within a quarter of a minute."""
    retry = tenacity.retry_if_exception(_may_pass)
    stop = tenacity.stop_after_attempt(3) | tenacity.stop_before_delay(15)
    return await tenacity.AsyncRetrying(
        retry=retry, wait=_wait, stop=stop, before_sleep=_announce, reraise=True
    )(step)
