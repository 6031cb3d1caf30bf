"""The limit on the whole bot, and the webhook limits."""

import time
from collections import defaultdict, deque

from tests.support.loopback.basics import Refused

# Without these, discord.py keeps to one request at a time on each route.
ROOMY = {"X-RateLimit-Limit": "50", "X-RateLimit-Remaining": "49", "X-RateLimit-Reset-After": "1"}


def too_many(retry_after, scope="user", code=0, headers=None):
    told = {"Retry-After": str(int(retry_after) + 1), "X-RateLimit-Scope": scope, **(headers or {})}
    body = {"retry_after": retry_after, "global": scope == "global"}
    return Refused(429, code, "You are being rate limited.", told, **body)


class _Bucket:
    """Its window opens with the first request, and it refills all at once."""

    def __init__(self, size, seconds, scope):
        self.size, self.seconds, self.scope = size, seconds, scope
        self.left = self.until = 0

    def take(self):
        now = time.perf_counter()
        if now >= self.until:
            self.left, self.until = self.size, now + self.seconds
        # Rounded up, so that whoever waits it out is not early.
        wait, empty = round(self.until - now + 0.001, 3), not self.left
        self.left -= not empty
        headers = {
            "X-RateLimit-Limit": str(self.size),
            "X-RateLimit-Remaining": str(self.left),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": str(wait),
        }
        if empty:
            raise too_many(wait, self.scope, headers=headers)
        return headers


class WebhookLimits:
    def __init__(self):
        self._tokens = defaultdict(lambda: _Bucket(5, 2, "user"))
        self._channels = defaultdict(lambda: _Bucket(30, 60, "shared"))

    def admit(self, interaction, *, posting):
        """Returns the token's headers. The channel's limit gives no warning."""
        headers = self._tokens[interaction.token].take()
        if posting:
            self._channels[interaction.channel].take()
        return headers


class GlobalLimit:
    def __init__(self):
        self._recent = deque()

    def admit(self, limit):
        now = time.perf_counter()
        while self._recent and self._recent[0] < now - 1:
            self._recent.popleft()
        if limit and len(self._recent) >= limit:
            raise too_many(self._recent[0] + 1 - now, "global")
        self._recent.append(now)
