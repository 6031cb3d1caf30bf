"""The limit on the whole bot, those on each route, and the webhook limits."""

import time
from collections import defaultdict, deque

from tests.support.loopback.basics import Refused

# Requests and seconds, for each channel or server. Discord's tracker reports the two long ones.
WINDOWS = {
    "POST guilds/roles": (250, 48 * 3600),
    "POST channels/threads": (50, 300),
    "PUT guilds/members/roles": (10, 10),
    "GET guilds/members": (5, 1),
    "POST channels/messages": (5, 5),
    "PATCH channels/messages": (5, 5),
}
_USUAL = 50, 1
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


class RouteLimits:
    def __init__(self):
        self.windows, self._buckets = dict(WINDOWS), {}

    def admit(self, call):
        name = f"{call.method} {'/'.join(it for it in call.parts if not it.isdigit())}"
        key = name, call.parts[1]
        if key not in self._buckets:
            self._buckets[key] = _Bucket(*self.windows.get(name, _USUAL), "user")
        return self._buckets[key].take() | {"X-RateLimit-Bucket": name}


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
