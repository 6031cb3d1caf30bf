"""What a failed request means."""

from enum import Enum, auto

import discord


class Fault(Enum):
    OUTAGE = auto()
    """It may pass: a 5xx, the network, or a missed deadline."""
    THROTTLED = auto()
    MESSAGE_GONE = auto()
    UNEDITABLE = auto()
    """Only a new message will do."""
    PLACE_GONE = auto()
    NO_ACCESS = auto()
    """The bot is not in that server, private thread or voice channel."""
    UNREACHABLE = auto()
    """The person takes no DMs from the bot."""
    REFUSED = auto()
    """Any other lasting refusal."""


_BY_CODE = {
    10003: Fault.PLACE_GONE,  # Unknown channel
    10004: Fault.PLACE_GONE,  # Unknown server
    10008: Fault.MESSAGE_GONE,
    30046: Fault.UNEDITABLE,  # Too many edits of an old message; it comes as a 429
    40003: Fault.OUTAGE,  # Opening DMs too fast
    50001: Fault.NO_ACCESS,
    50007: Fault.UNREACHABLE,
    50083: Fault.UNEDITABLE,  # An archived thread, which a new message reopens
    50278: Fault.UNREACHABLE,
    160005: Fault.PLACE_GONE,  # A locked thread
}


def is_invalid_form(error: Exception) -> bool:
    return getattr(error, "code", 0) == 50035


def diagnose(error: Exception) -> Fault:
    if is_invalid_form(error) and "emoji" in str(error).lower():
        return Fault.OUTAGE  # The next try has no emojis.
    if known := _BY_CODE.get(getattr(error, "code", 0)):
        return known
    if isinstance(error, discord.RateLimited):
        return Fault.THROTTLED
    if isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429:
        return Fault.REFUSED
    return Fault.OUTAGE
