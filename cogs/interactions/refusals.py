"""Refusals that any command may make, and putting a refusal into words."""

import math

from bot.base.clock import now
from bot.texts import Say
from bot.transport.failures import Failure
from cogs.ui.names import escape
from engine.refusal import Reason, Refusal

_USERS_TEXT = ("piece", "name")


class CommandReason(Reason):
    OUT_OF_DATE = "no-out-of-date"
    DOUBLE_TAP = "no-double-tap"
    GIVE_UP = "no-give-up"
    SERVER_ONLY = "no-server-only"
    NO_TABLE = "no-table-here"
    NOT_ADMIN = "no-not-admin"
    PERMISSIONS = "no-permissions"
    NOT_IN_THREAD = "no-not-in-thread"
    NO_THREADS = "no-threads"
    TOO_MANY_THREADS = "no-more-threads"
    THREAD_FAILED = "no-thread-made"
    NO_SUCH_DEAL = "no-such-deal"
    HIDDEN = "no-deal-hidden"
    SPOILER = "no-deal-spoiler"
    NEEDS_AMOUNT = "no-needs-amount"
    RESET_AMOUNT = "no-reset-amount"
    NOT_A_PERSON = "no-not-a-person"
    NO_FILES = "no-files"
    NO_UPLOADS = "no-uploads"
    NO_BOT_USER = "no-bot-user"
    THROTTLED = "no-throttled"
    BUSY = "no-busy"
    TIMED_OUT = "no-timed-out"


def throttled(error: Failure) -> Refusal:
    return Refusal(CommandReason.THROTTLED, when=str(math.ceil(now() + error.wait)))


def words(say: Say, refusal: Refusal) -> str:
    facts = {k: escape(str(v)) if k in _USERS_TEXT else v for k, v in refusal.facts.items()}
    return say.refusal(Refusal(refusal.reason, **facts))
