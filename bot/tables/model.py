"""A table and its seats, as immutable values."""

import secrets
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from bot.store.deals import Finished, Live
from bot.store.guilds import Computers
from engine.game import AnyGame, Choices, Level
from engine.games import GAMES
from engine.refusal import Reason, Refusal
from engine.shuffle import digest


class TableReason(Reason):
    TABLE_GONE = "no-table-gone"
    CHANNEL_TAKEN = "no-channel-taken"
    NOT_SEATED = "no-not-seated"
    SEATED_HERE = "no-seated-here"
    SEATED_ELSEWHERE = "no-seated-elsewhere"
    FULL = "no-table-full"
    TOO_POOR = "no-too-poor"
    OTHERS_POOR = "no-others-poor"
    TOO_FEW = "no-too-few"
    DEALING = "no-dealing"
    NOT_DEALING = "no-not-dealing"
    NO_COMPUTERS = "no-computers"
    STALE = "no-stale"


class Presence(StrEnum):
    HERE = "here"
    AUTOPLAY = "autoplay"
    """Asked to be played for, and keeps the seat."""
    AWAY = "away"
    """Missed two turns. The seat is freed when the deal ends, unless they return."""
    LEFT = "left"


class Parting(StrEnum):
    """Why someone no longer has a seat."""

    LEFT = "left"
    AWAY = "away"
    POOR = "poor"


class Closure(StrEnum):
    ASKED = "asked"
    ADMIN = "admin"
    VOID = "void"
    EMPTY = "empty"
    IDLE = "idle"
    LOST = "lost"
    DAMAGED = "damaged"


@dataclass(frozen=True, slots=True)
class Seat:
    user: int | None
    name: str
    """For a computer, its number."""
    chips: int
    """A computer's stack; for a person, their free chips when last looked up."""
    language: str = "en"
    level: Level | None = None
    score: int = 0
    heir: bool = False
    """Carries something over from the last deal, such as the lead."""
    novice: bool = False
    presence: Presence = Presence.HERE
    missed: int = 0
    silent: bool = False
    """Has pressed and typed nothing since a move was last made for them."""
    auto_pass: bool = False
    choices: Choices = field(default_factory=dict)

    @property
    def attended(self) -> bool:
        """A person is deciding this seat's moves."""
        return self.user is not None and self.presence == Presence.HERE

    @property
    def staying(self) -> bool:
        return self.presence in (Presence.HERE, Presence.AUTOPLAY)


@dataclass(frozen=True, slots=True)
class Former:
    """Someone who sat here. Their score waits for their return, and for the table's summary."""

    user: int
    name: str
    score: int
    why: Parting


@dataclass(frozen=True, slots=True)
class Terms:
    """The server's settings, fixed for the length of a deal."""

    base: int
    turn_seconds: int
    language: str | None
    computers: Computers


@dataclass(frozen=True, slots=True)
class Place:
    guild: int
    channel: int
    parent: int | None = None
    """A thread's channel."""


def new_seed() -> str:
    return secrets.token_hex(32)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Outline:
    """The part of a table that holds no card and no seed."""

    id: int
    place: Place
    game_name: str
    opener_language: str
    terms: Terms
    seats: tuple[Seat, ...] = ()
    formers: tuple[Former, ...] = ()
    dealt: int = 0
    closing: Closure | None = None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def language(self) -> str:
        return self.terms.language or self.opener_language

    @property
    def need(self) -> int:
        return self.terms.base * self.game.stakes_to_sit

    @property
    def room(self) -> int:
        return self.game.seats[-1] - len(self.seats)

    @property
    def deserted(self) -> bool:
        return not any(seat.user and seat.staying for seat in self.seats)

    @property
    def alone(self) -> bool:
        """One person is playing computers, so no delay can tell anyone anything."""
        return sum(seat.user is not None for seat in self.seats) == 1

    @property
    def practice(self) -> bool:
        """No chips move, so that weak computers cannot be farmed."""
        levels = {seat.level for seat in self.seats if seat.level}
        if self.terms.computers == Computers.PRACTICE:
            return bool(levels)
        return bool(levels - {Level.HARD})

    @property
    def short(self) -> tuple[Seat, ...]:
        """The people who cannot afford the next deal."""
        return () if self.practice else tuple(s for s in self.seats if s.chips < self.need)

    @property
    def missing(self) -> int:
        """How many more seats the next deal needs."""
        return max(0, self.game.seats[0] - len(self.seats) + len(self.short))

    def former(self, user: int) -> Former | None:
        return next((former for former in self.formers if former.user == user), None)

    def find(self, user: int) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.user == user), None)


# No repr: the seed must not reach a log.
@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Setup(Outline):
    """The part of a table that is stored as it stands."""

    seed: str


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Table(Setup):
    live: Live | None = None
    last: Finished | None = None

    @property
    def commitment(self) -> str:
        return digest(self.seed)

    @property
    def closed(self) -> bool:
        return self.closing is not None and self.live is None

    @property
    def users(self) -> list[int]:
        """The people whose one seat is here."""
        seated = (seat for seat in self.seats if seat.presence != Presence.LEFT)
        return [] if self.closed else [seat.user for seat in seated if seat.user]

    @property
    def turn_seconds(self) -> int:
        hurry = self.live and self.game.hurry(self.live.deal.view(None))
        return min(self.terms.turn_seconds, hurry) if hurry else self.terms.turn_seconds

    def seat_of(self, user: int) -> int:
        at = self.find(user)
        if at is None or self.seats[at].presence == Presence.LEFT:
            raise Refusal(TableReason.NOT_SEATED)
        return at

    def seat_at_step(self, user: int, deal: int, step: int) -> int:
        """The seat of a person who is answering the question that is open now."""
        at, live = self.seat_of(user), self.live
        if live is None or (live.id, live.deal.step) != (deal, step):
            raise Refusal(TableReason.STALE)
        return at

    def dealing(self) -> Live:
        if self.live is None:
            raise Refusal(TableReason.NOT_DEALING)
        return self.live

    def between_deals(self) -> None:
        if self.live:
            raise Refusal(TableReason.DEALING)

    def with_seat(self, at: int, **changes: Any) -> Self:
        seat = replace(self.seats[at], **changes)
        if seat == self.seats[at]:
            return self
        return replace(self, seats=(*self.seats[:at], seat, *self.seats[at + 1 :]))
