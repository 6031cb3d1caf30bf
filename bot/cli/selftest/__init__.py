"""``paizhuo selftest``: tries on the real wire each thing that the bot assumes of Discord."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import settings
from bot.app import find_discord
from bot.base.clock import monotonic
from bot.base.trouble import Trouble
from bot.cli.run import NO_TOKEN, on_signals, plain_failures
from bot.cli.selftest.client import TrialClient
from bot.cli.selftest.steps import Failed, Skipped, Trial
from bot.store.database.locate import locate
from bot.transport import network
from bot.transport.failures import Failure

CONNECT_PATIENCE = 60
_CHANNEL = re.compile(r"(?:<#|.*/channels/\d+/)?(\d{1,20})>?/?")


def run(channel: str, *, no_press: bool) -> bool:
    loaded, named = settings.load(), _CHANNEL.fullmatch(channel.strip())
    if not named:
        raise Trouble("Give a channel's id or link: right-click the channel, and press Copy Link.")
    if not loaded.token:
        raise Trouble(NO_TOKEN)
    # Two programs with one token would both answer each press.
    with locate(loaded.database).sole_use(), TemporaryDirectory() as folder, plain_failures():
        scratch = {"database": Path(folder, "selftest.db"), "metrics_port": None, "shard_ids": ()}
        client = TrialClient(loaded.model_copy(update=scratch | {"backups": 0}))
        return asyncio.run(_try_all(Trial(client, int(named[1]), press=not no_press)))


async def _try_all(trial: Trial) -> bool:
    on_signals(trial.stop.set)
    try:
        await _connect(trial.client, trial.stop)
        passed = []
        for name, step, advice in trial.steps():
            if not trial.stop.is_set():
                # Never cut short, or it might make something and not learn what.
                passed.append(await _report(name, step, advice))
    finally:
        removed = [await _report(*it) for it in trial.clean_up()]
        await trial.client.close()
    if trial.stop.is_set():
        raise KeyboardInterrupt
    failed = [*passed, *removed].count(False)
    print(f"Steps that failed: {failed}." if failed else "Nothing failed.")
    return not failed


async def _connect(client: TrialClient, stop: asyncio.Event) -> None:
    find_discord(client.settings)
    network.use_own_gateway(client)
    await network.log_in(client, client.settings.token.get_secret_value())
    connection = asyncio.create_task(network.stay_connected(client, reconnect=False))
    waits = [asyncio.create_task(it) for it in (client.wait_until_ready(), stop.wait())]
    done, _ = await asyncio.wait(
        [connection, *waits], timeout=CONNECT_PATIENCE, return_when=asyncio.FIRST_COMPLETED
    )
    for wait in waits:
        wait.cancel()
    if connection in done:
        connection.result()
    if not (client.is_ready() or stop.is_set()):
        raise Trouble("Discord took the token, but its gateway did not answer. Check the network.")


async def _report(name: str, step: Callable[[], Awaitable[str | None]], advice: str) -> bool:
    began = monotonic()

    def show(verdict: str, detail: str | None) -> None:
        print(f"{verdict:<8}{(monotonic() - began) * 1000:>6.0f} ms  {name}", end="")
        print(f": {detail}" if detail else "", flush=True)

    try:
        show("ok", await step())
    except Skipped as skipped:
        show("skipped", str(skipped))
    except (Failed, Failure) as error:
        show("failed", error.detail if isinstance(error, Failure) else str(error))
        print(f"{'':<19}{advice}", flush=True)
        return False
    return True
