"""Patches of simcord's clock and settling that only the tests need."""

import asyncio

from simcord import _settlement

_SHORT = 0.5


def keep_time(env):
    """Only the bot's own work decides when a timer fires, so a slow machine changes nothing.

    A short timer fires once there is nothing else to do. A longer one waits for ``advance_time``.
    """
    pace = _Pace(env)
    vars(env).update(_settle_internal=pace.settle, _schedule_timer=pace.schedule)


class _Pace:
    def __init__(self, env):
        self._env, self._loop = env, asyncio.get_running_loop()
        self._wait_for_real, self._schedule_for_real = env._settle_internal, env._schedule_timer
        self._short, self._driving = [], False

    def schedule(self, timer, *rest):
        if timer.when - self._env._virtual_time < _SHORT:
            self._short.append(timer)
            if not self._driving:
                self._schedule_for_real(timer, *rest)

    async def settle(self, **options):
        env = self._env
        give_up = options.get("_deadline") or self._loop.time() + env.settle_timeout
        while True:
            await self._drive(give_up)
            if not (env._work.tasks or env._work.executors or env._real_advance_task):
                return
            # simcord can tell a task that is asleep from one that waits for a thread or a socket.
            await self._wait_for_real(**options | {"idle": 0.001, "timeout": None})
            if not self._next_instant():
                return

    async def _drive(self, give_up):
        env, driving, self._driving = self._env, self._driving, True
        for timer in self._short:
            if timer.real_handle:
                timer.real_handle.cancel()
        try:
            while self._loop.time() < give_up:
                _settlement._run_due_virtual_callbacks(env._settlement_state(), give_up)
                await asyncio.sleep(0)
                while self._loop._ready and self._loop.time() < give_up:  # noqa: ASYNC110
                    await asyncio.sleep(0)
                if env._work.executors:
                    await asyncio.wait(env._work.executors, timeout=0.01)
                elif instant := self._next_instant():
                    env._move_clock(instant)
                else:
                    return
            raise TimeoutError("the bot did not settle")
        finally:
            self._driving = driving

    def _next_instant(self):
        """When the next timer is due, unless it is one to be left for now."""
        env = self._env
        timers = _settlement._active_callbacks(env._settlement_state())
        self._short = [it for it in self._short if any(it is other for other in timers)]
        soonest = min((it.when for it in timers if it.when), default=None)
        due = soonest and soonest <= env._virtual_time
        return soonest if due or (self._short and not env._advancing) else None


def dispatch(env, event, *details):
    """An event that simcord never sends. Timers that it starts follow the simulated clock."""
    with env._bot_scope():
        env.bot.dispatch(event, *details)
