"""A tournament, as an immutable value."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import AliasChoices, Field

from bot.store.play.tournaments import Intervention
from bot.tables.model import Place
from engine.game import AnyGame
from engine.games import every_mode
from engine.refusal import Reason

FIELD = range(4, 65)
"""How many may take part."""


class TournamentReason(Reason):
    GONE = "no-tournament-gone"
    NONE_HERE = "no-tournament-here"
    CHANNEL_TAKEN = "no-tournament-taken"
    MAY_NOT_CREATE = "no-tournament-creator"
    NOT_ORGANISER = "no-tournament-organiser"
    STARTED = "no-tournament-started"
    FULL = "no-tournament-full"
    TOO_FEW = "no-tournament-too-few"
    ENTERED = "no-tournament-entered"
    BARRED = "no-tournament-barred"
    NOT_ENTERED = "no-tournament-not-entered"
    THEY_ARE_NOT_IN = "no-tournament-not-theirs"
    PLAYED_OUT = "no-tournament-played-out"
    RIVAL = "no-tournament-rival"
    RIVALS_DEAL = "no-tournament-void"
    TIME = "no-tournament-time"
    NO_TIME_OF_DAY = "no-tournament-time-of-day"
    TWO_TIMES = "no-tournament-two-times"
    TIME_PAST = "no-tournament-time-past"
    TIME_TOO_FAR = "no-tournament-time-too-far"
    TIME_SKIPPED = "no-tournament-time-skipped"
    REPEAT_NEEDS_TIME = "no-tournament-repeat"
    WITHDRAWN = "no-tournament-withdrawn"


class Stage(StrEnum):
    ENTRY = "entry"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Delay(StrEnum):
    """Why the organiser is asked, instead of the tournament starting at its time."""

    LATE = "late"
    TOO_FEW = "too_few"


class StartReminder(StrEnum):
    """The mention of the entrants, shortly before the starting time."""

    WAITING = "waiting"
    DUE = "due"
    SENT = "sent"
    NEEDLESS = "needless"
    """When its time came, nobody had entered."""


class Withdrawal(StrEnum):
    """Why someone is out."""

    LEFT = "left"
    NO_SHOW = "no_show"
    REMOVED = "removed"
    BANNED = "banned"
    GONE = "gone"
    """They left the server."""


@dataclass(frozen=True, slots=True)
class Entrant:
    account: int
    user: Annotated[int | None, Field(exclude=True)] = None
    """This and the name are read from the account, and are None for someone forgotten."""
    name: Annotated[str | None, Field(exclude=True)] = None
    code: str = ""
    """Until entry closes, their one-way code: it keeps them out if they are forgotten."""
    points: tuple[int, ...] = ()
    """Their points in each round."""
    places: int = 0
    came: Annotated[bool, Field(validation_alias=AliasChoices("came", "moved"))] = False
    """Has been at their table in this round. Up to schema 8 it was stored under the second name."""
    has_played: bool = True
    """Has made half of their own moves in a deal. Up to schema 8 that was not stored."""
    late: bool = False
    """Entered during the first round, so that their points for it were given, not won."""
    withdrawn: bool = False
    why: Withdrawal | None = None

    @property
    def total(self) -> int:
        return sum(self.points)


@dataclass(frozen=True, slots=True)
class Sitting:
    """One table's part in the current round."""

    seats: tuple[int | None, ...]
    """The entrants' numbers, with None for a computer."""
    played: int = 0
    done: bool = False


@dataclass(frozen=True, slots=True)
class Weekly:
    """A tournament's place in a weekly series."""

    local: datetime
    """Its starting time on the server's clock, with no zone, so that summer time cannot move it."""
    missed: int = 0
    """How many in a row before it could not start."""
    previous: int | None = None


# No repr: the seed would give away the lots.
@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Tournament:
    id: int
    place: Place
    organiser: Annotated[int | None, Field(exclude=True)] = None
    game_label: str
    rounds: int
    deals: int
    language: str
    seed: str
    starts: int | None = None
    weekly: Weekly | None = None
    reminder: StartReminder = StartReminder.WAITING
    delay: Delay | None = None
    expires: int | None = None
    """When it is called off, unless it has started. It stays set only if that has happened."""
    stage: Stage = Stage.ENTRY
    entrants: tuple[Entrant, ...] = ()
    barred: tuple[str, ...] = ()
    """Until entry closes, the one-way codes of those who may not enter again."""
    round: int = 0
    sittings: tuple[Sitting, ...] = ()
    threads: tuple[int | None, ...] = ()
    """Each table's thread, or None while it is still to be made."""
    message: int | None = None
    event: int | None = None
    event_shows: str | None = None
    """The state with which its event was last brought into step. None if it never had a time."""
    interventions: Annotated[tuple[Intervention, ...], Field(exclude=True)] = ()
    """What admins did to it. These have rows of their own, so that an admin can be forgotten."""

    @property
    def game(self) -> AnyGame:
        return every_mode()[self.game_label]

    @property
    def over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def takes_entries(self) -> bool:
        late = self.stage == Stage.PLAYING and self.round == 1 < self.rounds
        return late or self.stage == Stage.ENTRY

    @property
    def reminding(self) -> bool:
        """Its entrants are to be mentioned, or have been, and its time has not come yet."""
        return self.starts is not None and self.reminder in (StartReminder.DUE, StartReminder.SENT)

    @property
    def playing(self) -> list[int]:
        """The tables that have yet to finish this round."""
        return [at for at, it in enumerate(self.sittings) if not (it.done or self.over)]

    def reservation(self, table: int) -> str:
        return f"{self.id}:{self.round}:{table}"

    def find(self, user: int | None) -> int | None:
        return next((at for at, it in enumerate(self.entrants) if user and it.user == user), None)

    def table_of(self, entrant: int) -> int | None:
        return next((at for at, it in enumerate(self.sittings) if entrant in it.seats), None)

    def with_entrant(self, at: int, **changes: Any) -> Self:
        entrant = replace(self.entrants[at], **changes)
        return replace(self, entrants=(*self.entrants[:at], entrant, *self.entrants[at + 1 :]))

    def with_sitting(self, at: int, **changes: Any) -> Self:
        sitting = replace(self.sittings[at], **changes)
        return replace(self, sittings=(*self.sittings[:at], sitting, *self.sittings[at + 1 :]))

    def with_thread(self, at: int, thread: int | None) -> Self:
        return replace(self, threads=(*self.threads[:at], thread, *self.threads[at + 1 :]))


def read_reservation(reservation: str) -> tuple[int, int, int]:
    """The tournament, the round and the table."""
    tournament, round_, table = map(int, reservation.split(":"))
    return tournament, round_, table
