"""The way to Discord: the host's proxy, the system's certificates, and waiting out an outage."""

import asyncio
import logging
import re
import ssl
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar
from urllib.request import getproxies, proxy_bypass

import aiohttp
import discord
import tenacity
import truststore
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.base.trouble import Trouble
from bot.transport import failures
from bot.transport.failures import Failure
from bot.transport.http import session_of

T = TypeVar("T")

LONGEST_WAIT = 120
PING_AFTER = 8
"""Seconds of silence. The library would take a minute, or a whole turn, to notice a dead line."""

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


def point_at(api: str | None, gateway: str | None) -> None:
    """discord.py has no option for another address, of the API or of the gateway."""
    Route.BASE = api or Route.BASE
    DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway or DiscordWebSocket.DEFAULT_GATEWAY)


def proxy_in_use() -> str | None:
    """The one to the API. A proxy that cannot be used is refused here, before any request."""
    proxy_for(DiscordWebSocket.DEFAULT_GATEWAY)
    return proxy_for(Route.BASE).address


async def log_in(client: discord.Client, token: str) -> None:
    # Each login makes a session, and would leave that of a failed one open.
    await client.http.close()
    client.http.connector = aiohttp.TCPConnector(limit=0, ssl=_system_trust())
    client.http.proxy, client.http.proxy_auth = proxy_for(Route.BASE)
    await client.login(token)


async def _open_socket(
    client: discord.Client, url: str, **options: Any
) -> aiohttp.ClientWebSocketResponse:
    # The library has one proxy for all hosts, while NO_PROXY tells them apart.
    proxy, login = proxy_for(url)
    agent = {"User-Agent": client.http.user_agent}
    connect = partial(session_of(client.http).ws_connect, proxy=proxy, proxy_auth=login)
    socket: aiohttp.ClientWebSocketResponse = await connect(url, headers=agent, **options)
    return socket


def use_own_gateway(client: discord.AutoShardedClient) -> None:
    async def open_gateway(url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        options = {"compress": compress, "max_msg_size": 0, "autoclose": False}
        connect = partial(_open_socket, client, url, heartbeat=PING_AFTER, **options)

        async def first() -> aiohttp.ClientWebSocketResponse:
            with failures.translated():
                return await connect()

        # Once it is ready, the library backs off by itself.
        return await (connect() if client.is_ready() else _patiently(client, first))

    client.http.ws_connect = open_gateway  # type: ignore[method-assign]
    client.shard_connect_timeout = None


async def ping_gateway(client: discord.Client) -> None:
    """Ping on a connection of its own, which never logs in. Raises unless it is answered."""
    url = str(DiscordWebSocket.DEFAULT_GATEWAY.with_query(v=10, encoding="json"))
    with failures.translated():
        async with await _open_socket(client, url, autoping=False) as socket:
            await socket.ping()
            async with asyncio.timeout(PING_AFTER / 2):
                while (await socket.receive()).type != aiohttp.WSMsgType.PONG:
                    if socket.closed:
                        raise ConnectionResetError("the gateway closed the connection")


async def stay_connected(client: discord.Client, *, reconnect: bool = True) -> None:
    with failures.translated():
        await client.connect(reconnect=reconnect)


async def start(client: discord.AutoShardedClient, token: str) -> None:
    """As the library's own ``start``, but it waits for as long as Discord is out of reach."""
    use_own_gateway(client)
    await _patiently(client, partial(log_in, client, token))
    await _patiently(client, partial(stay_connected, client))


def _system_trust() -> ssl.SSLContext:
    # On Linux truststore would read this same file again for each connection, which takes 50 ms.
    if sys.platform == "linux" and ssl.get_default_verify_paths().cafile:
        return ssl.create_default_context()
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _may_pass(error: BaseException) -> bool:
    return isinstance(error, Failure) and error.fault.may_pass


def _wait(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    return max(_BACK_OFF(state), error.wait if isinstance(error, Failure) else 0)


def _announce(state: tenacity.RetryCallState) -> None:
    if state.outcome and isinstance(error := state.outcome.exception(), Failure):
        wait = state.upcoming_sleep
        log.warning("Discord cannot be reached (%s). Trying again in %d s", error.detail, wait)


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
