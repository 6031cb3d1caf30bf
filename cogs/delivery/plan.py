"""What to do about one message, as a pure function of its state. Times are monotonic seconds."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

BACK_OFF = (1, 6, 15, 30, 40)
"""The last delay repeats. With a request's deadline, a recovery is noticed within a minute."""
GIVE_UP_AFTER = 24 * 3600
OVERDUE = 5.0
"""A request that has taken this long is keeping its message from being current."""
PATIENCE = 3.0
"""How long a better way is waited for, before a worse one is taken."""


class Worth(IntEnum):
    """What an update may cost."""

    NOTHING = 0
    SPARE = 1
    """A request by token, if the bot has time to spare."""
    FREE = 2
    """A request by token, which does not count against Discord's limit."""
    ANY = 3


class Act(Enum):
    REST = auto()
    WAIT = auto()
    POST = auto()
    EDIT = auto()
    DELETE = auto()
    GIVE_UP = auto()


class Route(Enum):
    TOKEN = auto()
    CHANNEL = auto()


class Routes(NamedTuple):
    """From when each route may be used; None if it is closed."""

    token: float | None = None
    channel: float | None = None


class Aim(Enum):
    CURRENT = auto()
    AT_BOTTOM = auto()
    GONE = auto()


class State(NamedTuple):
    owed: Worth = Worth.NOTHING
    aim: Aim = Aim.CURRENT
    failures: int = 0
    failing_since: float = 0
    retry_at: float = 0

    def owing(self, worth: Worth) -> "State":
        return State(worth, *self[1:]) if worth > self.owed else self

    def settled(self) -> "State":
        return State(Worth.NOTHING, *self[1:])

    def failed(self, now: float) -> "State":
        """After a failure that may pass."""
        return self._replace(
            failures=self.failures + 1,
            failing_since=self.failing_since if self.failures else now,
            retry_at=now + BACK_OFF[min(self.failures, len(BACK_OFF) - 1)],
        )


class Decision(NamedTuple):
    act: Act
    route: Route | None = None
    at: float = 0
    """For a wait: its end."""


def decide(state: State, change: Routes | None, post: Routes, now: float) -> Decision:
    """``change`` leads to the message, if there is one, and ``post`` to a new one."""
    if not state.owed or (state.aim == Aim.GONE and change is None):
        return Decision(Act.REST)
    ways = _ways(state, change or Routes(), post)
    if not ways or (state.failures and now - state.failing_since > GIVE_UP_AFTER):
        return Decision(Act.GIVE_UP)
    soon = (way for way in ways if way.at <= now + PATIENCE)
    best = next(soon, None) or min(ways, key=lambda way: way.at)
    at = max(best.at, state.retry_at)
    return Decision(Act.WAIT, at=at) if at > now else Decision(best.act, best.route)


def _ways(state: State, change: Routes, post: Routes) -> list[Decision]:
    """Every way to the aim that the update is worth, the best first."""
    acts = {
        Aim.CURRENT: ((Act.EDIT, change), (Act.POST, post)),
        Aim.AT_BOTTOM: ((Act.POST, post), (Act.EDIT, change)),
        Aim.GONE: ((Act.DELETE, change),),
    }
    return [
        Decision(act, route, at)
        for act, routes in acts[state.aim]
        for route, at in ((Route.TOKEN, routes.token), (Route.CHANNEL, routes.channel))
        if at is not None and (route == Route.TOKEN or state.owed == Worth.ANY)
    ]
