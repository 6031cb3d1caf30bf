"""The two clocks. Dates come from the wall; a duration never does, as the wall can step."""

import time

import discord


def now() -> float:
    """Unix seconds."""
    return discord.utils.utcnow().timestamp()


def monotonic() -> float:
    return time.monotonic()
