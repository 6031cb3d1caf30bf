"""``paizhuo run``: logging in, staying connected, and stopping cleanly."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from bot import envfile
from bot.app import Paizhuo
from bot.base.trouble import Trouble
from bot.settings import load
from bot.store.database.transactions import Unavailable
from bot.transport import network
from bot.transport.failures import Failure, Fault

try:
    from uvloop import new_event_loop
except ImportError:  # There is none for Windows.
    from asyncio import new_event_loop  # type: ignore[assignment]

_GET_ONE = (
    "At https://discord.com/developers/applications, create or open an application, press"
    " Reset Token on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env here."
)
NO_TOKEN = f"DISCORD_TOKEN is not set. {_GET_ONE}"

log = logging.getLogger(__name__)


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(network.DiscreetFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    # Ours only: at DEBUG, discord.py and aiosqlite would write out hands, seeds and tokens.
    for name in ("bot", "cogs"):
        logging.getLogger(name).setLevel(level)


@contextmanager
def plain_failures() -> Iterator[None]:
    """Turn the ways in which a connection fails into messages for the host."""
    try:
        yield
    except Failure as error:
        if error.fault == Fault.BAD_TOKEN:
            source = envfile.token_source()
            raise Trouble(f"Discord rejected DISCORD_TOKEN from {source}. {_GET_ONE}") from None
        if error.fault == Fault.BAD_PROXY_LOGIN:
            raise Trouble("The proxy in HTTPS_PROXY wants another user name or password.") from None
        raise Trouble(
            f"Discord could not be reached to log in with DISCORD_TOKEN: {error.detail}."
            " Check the network, and HTTPS_PROXY and PAIZHUO_API_URL if they are set."
        ) from None
    except Unavailable as error:
        raise Trouble(f"The database cannot be written: {error}.") from None


def on_signals(stop: Callable[[], object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels the main task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop)


def _tune_interpreter() -> None:
    # With hundreds of tables, the default collector spends a sixth of the time rereading them.
    gc.freeze()
    gc.set_threshold(10_000, 4, 10)
    # A thread at work, such as an export's, must not keep the loop waiting for the interpreter.
    sys.setswitchinterval(0.001)


def run() -> None:
    settings = load()
    if not settings.token:
        raise Trouble(NO_TOKEN)
    start_logging(settings.log_level)
    with plain_failures():
        _tune_interpreter()
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve(Paizhuo(settings), settings.token.get_secret_value()))
    log.info("Stopped")


async def _serve(bot: Paizhuo, token: str) -> None:
    async with bot:
        connection = asyncio.create_task(bot.start(token))
        on_signals(connection.cancel)
        with suppress(asyncio.CancelledError):
            await connection
