"""Ids, users and refusals."""

import time
from itertools import count

TOKEN = "loopback.token"
APPLICATION = 10**17
STAMP = "2026-01-01T00:00:00+00:00"
_EPOCH_MS = 1_420_070_400_000
_serial = count()


class Refused(Exception):
    def __init__(self, status, code=0, message="refused", headers=None, **body):
        self.status, self.code, self.headers = status, code, headers or {}
        self.body = {"message": message, "code": code, **body}


class WebPage(Refused):
    """Cloudflare's refusal, which has no JSON."""


def invalid(why, field="components"):
    """``field`` is a path such as ``components.0.emoji``."""
    errors = {"_errors": [{"code": "INVALID", "message": why}]}
    for name in reversed(field.split(".")):
        errors = {name: errors}
    return Refused(400, 50035, "Invalid Form Body", errors=errors)


def snowflake(age=0):
    return (int((time.time() - age) * 1000) - _EPOCH_MS) << 22 | next(_serial) % 2**22


def guild_on(number):
    """The servers take the shards in turn, as 720,720 divides by any number of them up to 16."""
    return (720_720 * 40_000 + number) << 22


def dm_of(person):
    return person + 10**16


def user(number):
    return {
        "id": str(number),
        "username": f"P{number % 10_000}",
        "discriminator": "0",
        "avatar": None,
    }
