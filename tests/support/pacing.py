"""Patches of simcord's clock and settling that only the tests need."""

_SHORT = 0.5


def settle_briskly(env):
    """Poll faster."""
    original = env._settle_internal

    async def settle(**options):
        await original(**{**options, "idle": 0.001})

    vars(env)["_settle_internal"] = settle


def hold_timers(env):
    """Longer timers fire only when time is advanced, so that a slow machine changes nothing."""
    schedule = env._schedule_timer

    def only_short(record, *rest):
        if record.when - env._virtual_time < _SHORT:
            schedule(record, *rest)

    vars(env)["_schedule_timer"] = only_short


def dispatch(env, event, *details):
    """An event that simcord never sends. Timers that it starts follow the simulated clock."""
    with env._bot_scope():
        env.bot.dispatch(event, *details)
