"""A table, as an immutable value."""

import secrets
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self

from bot.store.play.deals import Finished, Live
from bot.store.servers.guilds import Computers
from bot.tables.seat import Former, Hindrance, Presence, Seat
from bot.tables.values import altered
from engine.game import CLASSIC, AnyGame, HouseRules, Level
from engine.games import game_in
from engine.refusal import Reason, Refusal
from engine.shuffle import digest


class TableReason(Reason):
    TABLE_GONE = "no-table-gone"
    CHANNEL_TAKEN = "no-channel-taken"
    NOT_SEATED = "no-not-seated"
    NOT_DEALT_IN = "no-not-dealt-in"
    SEATED_HERE = "no-seated-here"
    SEATED_ELSEWHERE = "no-seated-elsewhere"
    FULL = "no-table-full"
    LINE_FULL = "no-line-full"
    REMOVED = "no-removed"
    FORGOTTEN_IN_MATCH = "no-match-again"
    GONE = "no-gone"
    NOT_HOST = "no-not-host"
    NOT_AT_TABLE = "no-not-at-table"
    TOO_POOR = "no-too-poor"
    UNASKED = "no-unasked"
    OTHERS_POOR = "no-others-poor"
    OTHERS_AWAY = "no-others-away"
    OTHERS_UNASKED = "no-others-unasked"
    TOO_FEW = "no-too-few"
    DEALING = "no-dealing"
    NOT_DEALING = "no-not-dealing"
    NO_COMPUTERS = "no-computers"
    STAKE = "no-such-stake"
    MODE_UNASKED = "no-mode-unasked"
    SOLO = "no-solo"
    STALE = "no-stale"
    CLOSING = "no-closing"
    NO_SEAT = "no-seat"
    PRACTICE = "no-practice"
    HOST_AWAY = "no-host-away"
    IN_MATCH = "no-in-match"
    RESERVED = "no-reserved"
    NO_HINTS = "no-hints-here"
    HINTS_OFF = "no-hints-off"
    OTHERS_DECLINED = "no-others-declined"
    GAME_CHANGED = "no-game-changed"
    REMOVING_ONESELF = "no-remove-self"
    AWAITING = "no-awaiting"
    SEATS_KEPT = "no-seats-kept"


class Closure(StrEnum):
    ASKED = "asked"
    ADMIN = "admin"
    VOID = "void"
    EMPTY = "empty"
    IDLE = "idle"
    NOBODY_CAME = "nobody_came"
    LOST = "lost"
    DAMAGED = "damaged"
    FINISHED = "finished"
    """The tournament that reserved the table's seats has no more use for it."""


@dataclass(frozen=True, slots=True)
class Terms:
    """The server's settings and the table's stake, fixed for the length of a deal."""

    base: int
    """The stake that is played for."""
    turn_seconds: int
    language: str | None
    computers: Computers
    lowest: int = 0
    """The admins' base stake."""
    highest: int = 0
    calls: bool = False
    """The server has a role to call when a table is short."""

    @property
    def floor(self) -> int:
        """The admins' base stake, also for a table stored before stakes could be raised."""
        return self.lowest or self.base


NO_SERVER = 0
"""In place of a server, for practice by someone who has played in none."""


@dataclass(frozen=True, slots=True)
class Place:
    guild: int
    channel: int
    parent: int | None = None
    """A thread's channel."""
    own_thread: bool = False
    """The thread was made for this table."""
    solo: bool = False
    """The table is on one person's panel, and does not take up the channel."""


@dataclass(frozen=True, slots=True)
class Match:
    deals: int
    played: int = 0

    @property
    def over(self) -> bool:
        return self.played >= self.deals


@dataclass(frozen=True, slots=True)
class Muster:
    """The bot opened the table for people from the waiting list."""

    called: tuple[Seat, ...] = ()
    """In the order of their seats, for as long as any of them may yet come."""
    with_computers: bool = False


def new_seed() -> str:
    return secrets.token_hex(32)


@dataclass(frozen=True, kw_only=True, repr=False)
class PublicTable:
    """The part of a table that holds no card and no seed."""

    id: int
    place: Place
    game_name: str
    mode: str = CLASSIC
    chosen_rules: HouseRules = field(default_factory=dict)
    """The chosen house rules, including any that apply only to another mode of the game."""
    opener_language: str
    terms: Terms
    seats: tuple[Seat, ...] = ()
    bench: tuple[Seat, ...] = ()
    """People without a seat, in order: those in line, and those who cannot play just now."""
    formers: tuple[Former, ...] = ()
    host: int | None = None
    stake: int | None = None
    """What the host has raised the stake to."""
    rotation: bool = False
    hints_off: bool = False
    match: Match | None = None
    matches: int = 0
    """How many matches have been played to their end."""
    salt: str | None = None
    """The id of the last press for a match's next deal. While it is set, the countdown runs."""
    dealt: int = 0
    closing: Closure | None = None
    closer: str | None = None
    reservation: str | None = None
    """Labels the reports of a table whose seats are kept for set people, who play for points."""
    muster: Muster | None = None
    displaced: bool = False
    """Its seats are reserved and its thread is lost, so it waits to be moved to another."""

    @property
    def game(self) -> AnyGame:
        return game_in(self.game_name, self.mode)

    @property
    def variant(self) -> str:
        """Its mode and its house rules: what each person accepts."""
        return self.game.variant(self.chosen_rules) if self.chosen_rules else self.mode

    @property
    def varied_rules(self) -> HouseRules:
        return self.game.varied(self.chosen_rules)

    def has_accepted_mode(self, seat: Seat) -> bool:
        """Whether the person has accepted this mode, though perhaps under other house rules."""
        return seat.mode in map(self.game.variant, self.game.rule_sets)

    @property
    def house_rules(self) -> HouseRules:
        """The house rules in force that differ from the traditional ones."""
        return self.game.in_force(self.chosen_rules, computers=bool(self.computers))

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
    def computers(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.level]

    @property
    def people(self) -> list[Seat]:
        """Everyone who is seated or on the bench, and has not left."""
        seated = [seat for seat in self.seats if seat.user and seat.presence != Presence.LEFT]
        return [*seated, *self.bench]

    @property
    def everyone(self) -> tuple[Seat | Former, ...]:
        """All the people and computers here, and those who have gone."""
        return (*self.seats, *self.bench, *self.formers)

    @property
    def called(self) -> tuple[Seat, ...]:
        return self.muster.called if self.muster else ()

    @property
    def yet_to_come(self) -> list[Seat]:
        """Those who were called, and have yet to come."""
        return [it for it in self.called if all(it.user != came.user for came in self.everyone)]

    @property
    def in_mid_match(self) -> bool:
        return bool(self.match and self.match.played and not self.match.over)

    @property
    def deserted(self) -> bool:
        return not any(seat.user and seat.staying for seat in self.seats)

    @property
    def all_ready(self) -> bool:
        """Whether a reserved table's people are ready: all for deal one, and then all present."""
        asked = [it for it in self.seats if it.user and (it.attended or not self.dealt)]
        return bool(asked) and all(it.ready and it.attended for it in asked)

    @property
    def alone(self) -> bool:
        """One person is playing computers, so no delay can tell anyone anything."""
        return sum(seat.user is not None for seat in self.seats) == 1 and not self.reservation

    @property
    def offers_hints(self) -> bool:
        return not (self.reservation or self.hints_off)

    @property
    def between_rounds(self) -> bool:
        """Its seats are reserved, and it has played all its deals."""
        return bool(self.reservation and self.match and self.match.over)

    # The stake

    @property
    def asked(self) -> int:
        """The host's stake, within what the admins allow now."""
        return max(self.terms.floor, min(self.stake or 0, self.terms.highest))

    def stake_with(self, computers: int) -> int:
        """Friends could throw a game to a computer, so the house plays only for the base stake."""
        return self.terms.floor if computers and self.game.skill else self.asked

    @property
    def newcomers_stake(self) -> int:
        """The stake that a newcomer would play for, as they may replace the last computer."""
        return self.stake_with(max(0, len(self.computers) - (not self.room)))

    def stake_for(self, seat: Seat) -> int:
        return self.newcomers_stake if seat in self.bench else self.terms.base

    @property
    def capped(self) -> list[Seat]:
        """The people whose deals with computers are practice for the rest of the day."""
        return [seat for seat in self.seats if seat.capped] if self.game.skill else []

    @property
    def practice(self) -> bool:
        """No chips move, so that computers cannot be farmed."""
        if self.reservation:
            return True
        levels = {seat.level for seat in self.seats if seat.level}
        if self.terms.computers == Computers.PRACTICE or self.capped:
            return bool(levels)
        return bool(levels - {Level.HARD})

    # Who plays the next deal

    def hindrance(self, seat: Seat) -> Hindrance | None:
        if seat.user is None or self.reservation:
            return None
        if seat.presence == Presence.AWAY or not seat.heard:
            return Hindrance.AWAY
        if seat.mode != self.variant:
            return Hindrance.UNASKED
        if self.practice and seat not in self.bench:
            return None
        stake = self.stake_for(seat)
        if seat.chips < stake * self.game.stakes_to_sit:
            return Hindrance.POOR
        return Hindrance.UNASKED if stake > max(seat.accepted, self.terms.floor) else None

    @property
    def hindered(self) -> dict[int, Hindrance]:
        """Between deals: the seats that cannot be dealt in, each with the reason."""
        return {at: why for at, seat in enumerate(self.seats) if (why := self.hindrance(seat))}

    @property
    def line(self) -> list[Seat]:
        return [seat for seat in self.bench if not self.hindrance(seat)]

    @property
    def missing(self) -> int:
        """How many more players the next deal needs."""
        able = len(self.seats) - len(self.hindered) + len(self.line)
        return max(0, self.game.seats[0] - able)

    @property
    def too_few(self) -> bool:
        """There are not enough for a deal, even if all who only have to press something do."""
        return len(self.seats) + len(self.line) < self.game.seats[0]

    @property
    def may_fill(self) -> bool:
        allowed = self.terms.computers != Computers.FORBIDDEN and not self.called
        return allowed and bool(self.room or self.hindered)

    @property
    def may_call(self) -> bool:
        """Between deals: whether the table is short of players, and can call the server's role."""
        shut = self.place.solo or self.closing or self.called
        return self.terms.calls and self.missing > 0 and not shut

    @property
    def decliners(self) -> list[Seat]:
        return [it for it in self.people if it.declined and self.hindrance(it) == Hindrance.UNASKED]

    def may_close(self, user: int | None) -> bool:
        """Whether this person may close the table without being an admin."""
        return user == self.host or (not self.match and self.find(user or 0) is not None)

    def unreserved(self) -> None:
        if self.reservation:
            raise Refusal(TableReason.RESERVED)

    def former(self, user: int) -> Former | None:
        return next((former for former in self.formers if former.user == user), None)

    def find(self, user: int) -> int | None:
        for at, seat in enumerate(self.seats):
            if seat.user == user:
                return at
        return None

    def person(self, user: int) -> Seat:
        for seat in self.people:
            if seat.user == user:
                return seat
        raise Refusal(TableReason.NOT_SEATED)


# No repr: the seed must not reach a log.
@dataclass(frozen=True, kw_only=True, repr=False)
class Setup(PublicTable):
    """The part of a table that is stored as it stands."""

    seed: str


@dataclass(frozen=True, kw_only=True, repr=False)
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
        return [] if self.closed else [seat.user for seat in self.people if seat.user]

    @property
    def turn_seconds(self) -> int:
        hurry = self.live and self.game.hurry(self.live.view(None))
        return min(self.terms.turn_seconds, hurry) if hurry else self.terms.turn_seconds

    @property
    def question(self) -> tuple[int, int] | None:
        """The live deal and its step, which together name what the table is asking."""
        return (self.live.id, self.live.deal.step) if self.live else None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The people who are to move, and are deciding their own moves."""
        seats = (self.seats[at] for at in self.live.deal.waiting) if self.live else ()
        return tuple(seat.user for seat in seats if seat.user and seat.attended)

    def dealt_in(self, user: int) -> bool:
        at = self.find(user)
        return bool(self.live) and at is not None and self.seats[at].presence != Presence.LEFT

    def seat_of(self, user: int) -> int:
        self.person(user)
        at = self.find(user)
        if at is None:
            raise Refusal(TableReason.NOT_DEALT_IN)
        return at

    def seat_at_step(self, user: int, deal: int, step: int) -> int:
        """The seat of a person who is answering the question that is open now."""
        self.person(user)
        if self.question != (deal, step):
            raise Refusal(TableReason.STALE)
        return self.seat_of(user)

    def dealing(self) -> Live:
        if self.live is None:
            raise Refusal(TableReason.NOT_DEALING)
        return self.live

    def for_hint(self, user: int) -> Any:
        """The view that a hint would be about."""
        if not self.offers_hints:
            raise Refusal(TableReason.NO_HINTS if self.reservation else TableReason.HINTS_OFF)
        return self.dealing().view(self.seat_of(user))

    def between_deals(self) -> None:
        if self.live:
            raise Refusal(TableReason.DEALING)

    def unready(self) -> Self:
        """The table with every request for the next deal taken back."""
        return altered(self.with_everyone(ready=False), salt=None)

    def with_everyone(self, **changes: Any) -> Self:
        seats = tuple(altered(seat, **changes) for seat in self.seats)
        bench = tuple(altered(seat, **changes) for seat in self.bench)
        return altered(self, seats=seats, bench=bench)

    def with_seat(self, at: int, **changes: Any) -> Self:
        seat = altered(self.seats[at], **changes)
        return altered(self, seats=(*self.seats[:at], seat, *self.seats[at + 1 :]))

    def with_person(self, user: int, **changes: Any) -> Self:
        """The table with these changes to one person, who may be seated or on the bench."""
        self.person(user)
        if (at := self.find(user)) is not None:
            return self.with_seat(at, **changes)
        bench = (altered(seat, **changes) if seat.user == user else seat for seat in self.bench)
        return altered(self, bench=tuple(bench))
