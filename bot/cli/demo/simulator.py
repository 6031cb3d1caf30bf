"""Every use of simcord's internals, for the demo and the tests. Its version is pinned for these."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from unittest.mock import patch

import simcord
from simcord import interactions

_TICK, _SHORT = 0.2, 0.5


@contextmanager
def locales(locale_of: Callable[[int], str]) -> Iterator[None]:
    """Give each user a Discord language; simcord's are all American English."""
    original = interactions.base_payload

    def localised(*args: Any, **fields: Any) -> Any:
        record, payload = original(*args, **fields)
        return record, {**payload, "locale": locale_of(fields["user_id"])}

    with patch.object(interactions, "base_payload", localised):
        yield


def settle_briskly(env: simcord.Env, patience: float | None = None) -> None:
    """Poll faster. With ``patience``, also stop waiting for the bot's timers after that long."""
    original = env._settle_internal

    async def settle(**options: Any) -> None:
        options["idle"] = 0.001 if patience is None else 0.01
        if patience is None:
            await original(**options)
            return
        with suppress(TimeoutError):
            await original(**{**options, "timeout": patience})

    vars(env)["_settle_internal"] = settle


def hold_timers(env: simcord.Env) -> None:
    """Longer timers fire only when time is advanced, so that a slow machine changes nothing."""
    schedule = env._schedule_timer

    def only_short(record: Any, *rest: Any) -> None:
        if record.when - env._virtual_time < _SHORT:
            schedule(record, *rest)

    vars(env)["_schedule_timer"] = only_short


@contextmanager
def unsettled(env: simcord.Env) -> Iterator[None]:
    """Actions return at once, so that several can be in flight together."""

    async def skip(**_: Any) -> None:
        return

    with patch.object(env, "_settle_internal", skip):
        yield


async def keep_live(env: simcord.Env, preview: Any) -> None:
    """Run the bot's clock in real time, and republish the page whenever the bot has spoken."""
    turn, act = asyncio.Lock(), preview._action

    async def act_in_turn(context: str, body: dict[str, Any]) -> Any:
        async with turn:
            # A refresh since the page was drawn must not make its click stale.
            body["published_revision"] = preview._get_page(context).revision
            return await act(context, body)

    preview._action = act_in_turn
    began, clock_began, seen = time.perf_counter(), env.now(), 0
    while True:
        await asyncio.sleep(_TICK)
        async with turn:
            behind = time.perf_counter() - began - (env.now() - clock_began).total_seconds()
            with suppress(TimeoutError):
                await env.advance_time(max(0, behind))
            if (requests := len(env.http_requests)) != seen:
                seen = requests
                await preview.refresh()


def dispatch(env: simcord.Env, event: str, *details: object) -> None:
    """An event that simcord never sends. Timers that it starts follow the simulated clock."""
    with env._bot_scope():
        env.bot.dispatch(event, *details)
