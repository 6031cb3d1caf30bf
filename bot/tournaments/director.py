"""Moves each tournament on, and keeps the tables equal to what its stored state calls for."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from bot.base.tasks import Tasks
from bot.store.chips.accounts import Member
from bot.store.database.transactions import Clock, Database, Tx, Unavailable
from bot.store.play import tournaments
from bot.tables import reserved, seating
from bot.tables.model import Closure, Match, Place, Table, TableReason
from bot.tables.open_tables import OpenTables, Watcher
from bot.tournaments import rounds, series, storage
from bot.tournaments.model import Stage, Tournament, read_reservation
from engine.pinshi.bid.stakes import MOST_STACK
from engine.refusal import Refusal

TournamentChange = Callable[[Tx, Tournament], Tournament]

RETRY_AFTER = 15
_WHOLE_SECOND = 0.01

log = logging.getLogger(__name__)


class Venue(Protocol):
    """Where tournaments are held and shown."""

    def reachable(self, tournament: Tournament) -> bool:
        """Whether its people could be called just now."""

    def threads(self, tournament: Tournament, tables: list[int]) -> AsyncIterator[tuple[int, int]]:
        """Yield each table with its thread, made if need be. It stops early if that fails."""

    async def roll_call(self, tournament: Tournament, users: list[int]) -> None:
        """Find out, and store, who of these has left the server."""

    def show(self, before: Tournament, tournament: Tournament) -> None:
        """Told of a change, after it is on disk. It must not block."""


@dataclass(slots=True)
class _Slot:
    tournament: Tournament
    driving: bool = False
    due: bool = False
    alarm: asyncio.TimerHandle | None = None


class Director(Watcher):
    def __init__(
        self, database: Database, open_tables: OpenTables, clock: Clock, venue: Venue
    ) -> None:
        self._database, self._open_tables = database, open_tables
        self._clock, self._venue = clock, venue
        self._slots: dict[int, _Slot] = {}
        self._tasks, self._running = Tasks(), False

    async def load(self) -> None:
        unshelved = partial(tournaments.unshelved, shards=self._database.shards)
        for number in await self._database.read(unshelved):
            try:
                self._slots[number] = _Slot(
                    await self._database.read(partial(storage.load, number=number))
                )
            except (ValueError, KeyError) as error:
                log.error("Tournament %d cannot be read: %s", number, type(error).__name__)
                await self._database.write(partial(tournaments.shelve, tournament=number))

    def start(self) -> None:
        self._running = True
        for number in self._slots:
            self.wake(number)

    async def stop(self) -> None:
        self._running = False
        await self._tasks.finish()

    @property
    def tournaments(self) -> list[Tournament]:
        """Every tournament that is not yet shelved, including those that are over."""
        return [slot.tournament for slot in self._slots.values()]

    def get(self, number: int) -> Tournament | None:
        slot = self._slots.get(number)
        return slot.tournament if slot else None

    async def create(self, make: Callable[[Tx], Tournament]) -> Tournament:
        tournament = await self._database.write(lambda tx: storage.save(tx, None, make(tx)))
        self._take_on(tournament)
        return tournament

    def _take_on(self, tournament: Tournament) -> None:
        self._slots[tournament.id] = _Slot(tournament)
        self.wake(tournament.id)

    async def change(self, number: int, change: TournamentChange) -> Tournament:
        """Make a change whole and durable, or raise and leave the tournament as it was."""
        tournament = await self._commit(number, change)
        self.wake(number)
        return tournament

    async def _commit(self, number: int, change: TournamentChange) -> Tournament:
        def apply(tx: Tx) -> tuple[Tournament, Tournament | None]:
            before = storage.load(tx, number)
            after = rounds.move_on(change(tx, rounds.catch_up(tx, before)))
            storage.save(tx, before, after)
            following = series.following(tx, after) if after.over and not before.over else None
            return after, following and storage.save(tx, None, following)

        tournament, following = await self._database.write(apply)
        if (slot := self._slots.get(number)) and slot.tournament != tournament:
            before, slot.tournament = slot.tournament, tournament
            self._venue.show(before, tournament)
        if following:
            self._take_on(following)
            self._venue.show(following, following)
        return tournament

    async def shelve(self, number: int) -> None:
        """Put away an ended tournament. Its tables close first, so that a kill leaves none open."""
        if slot := self._slots.get(number):
            await self._clear_tables(slot.tournament)
            await self._database.write(partial(tournaments.shelve, tournament=number))
            self._slots.pop(number, None)

    def changed(self, before: Table | None, table: Table) -> None:
        if table.reservation and before and _progress(before) != _progress(table):
            self.wake(read_reservation(table.reservation)[0])

    def wake(self, number: int) -> None:
        """Have the tournament looked at again, as something may have changed for it."""
        if (slot := self._slots.get(number)) and self._running:
            slot.due = True
            if not slot.driving:
                slot.driving = True
                self._tasks.start(self._drive(slot))

    async def _drive(self, slot: _Slot) -> None:
        number = slot.tournament.id
        wait: float | None = None
        if slot.alarm:
            slot.alarm.cancel()
        while slot.due and self._running:
            slot.due, wait = False, RETRY_AFTER
            try:
                wait = await self._step(slot)
            except Unavailable as error:
                self._open_tables.await_database(error)
            except Exception:
                log.exception("Tournament %d failed to move on, and will retry", number)
        slot.driving = False
        if wait is not None:
            slot.alarm = asyncio.get_running_loop().call_later(wait, self.wake, number)

    async def _step(self, slot: _Slot) -> float | None:
        """Returns the seconds until it must be looked at again, if nothing else wakes it."""
        called = _finishing(slot.tournament, self._tables_of(slot.tournament))
        await self._venue.roll_call(slot.tournament, called)
        # Listed before the results are taken in: a table that is gone by now has reported all.
        tables = self._tables_of(slot.tournament)
        if _finishing(slot.tournament, tables) != called:
            slot.due = True
            return None
        placed = {table.reservation for table in tables if not table.displaced}
        lost = {table.place.channel for table in tables if table.displaced}
        reachable = self._venue.reachable(slot.tournament)

        def advance(tx: Tx, tournament: Tournament) -> Tournament:
            for table, thread in enumerate(tournament.threads):
                tournament = tournament.with_thread(table, None if thread in lost else thread)
            return rounds.keep_time(tournament, tx.now) if reachable else tournament

        tournament = await self._commit(slot.tournament.id, advance)
        if tournament.stage == Stage.FINISHED:
            return None  # Its tables close when it is shelved, so that they can link to the podium.
        await self._clear_tables(tournament)
        wanted = [it for it in tournament.playing if tournament.reservation(it) not in placed]
        if await self._open_all(tournament, wanted) < len(wanted):
            return RETRY_AFTER
        if tournament.stage != Stage.ENTRY:
            return None
        due = rounds.next_due(tournament) - self._clock()
        return max(0, due) + _WHOLE_SECOND if reachable else RETRY_AFTER

    def _tables_of(self, tournament: Tournament) -> list[Table]:
        return [
            table
            for table in self._open_tables.all
            if table.reservation and read_reservation(table.reservation)[0] == tournament.id
        ]

    async def _clear_tables(self, tournament: Tournament) -> None:
        """Close the tables that are no longer needed, and unseat entrants who have withdrawn."""
        tidied = {it.id for it in self._tables_of(tournament) if _tidying(tournament, it)}
        await self._open_tables.change_each(
            lambda it: it.id in tidied,
            lambda tx, it: change(tx, it) if (change := _tidying(tournament, it)) else it,
        )

    async def _open_all(self, tournament: Tournament, tables: list[int]) -> int:
        """Open each table, or move one that has lost its thread. Returns how many succeeded."""
        opened = 0
        for table in tables:
            if thread := tournament.threads[table]:
                opened += await self._open(tournament, table, thread)
        if homeless := [table for table in tables if not tournament.threads[table]]:
            async for table, thread in self._venue.threads(tournament, homeless):
                await self._commit(tournament.id, partial(_with_thread, table, thread))
                opened += await self._open(tournament, table, thread)
        return opened

    async def _open(self, tournament: Tournament, table: int, thread: int) -> bool:
        if not self._venue.reachable(tournament):
            return False
        reservation = tournament.reservation(table)
        own = [it for it in self._open_tables.all if it.reservation == reservation]
        if (squatter := self._open_tables.in_channel(thread)) and squatter not in own:
            await self._open_tables.change_each(
                lambda it: it.id == squatter.id, lambda _, it: seating.close(it, Closure.FINISHED)
            )
        try:
            if own:
                await self._open_tables.change(own[0].id, partial(reserved.move_to, thread=thread))
            else:
                await self._open_tables.open(lambda tx: _table(tx, tournament, table, thread))
        except Refusal:
            return False
        return True


def _progress(table: Table) -> object:
    return table.closed, table.displaced, table.match, table.last and table.last.void


def _finishing(tournament: Tournament, tables: list[Table]) -> list[int]:
    """The users whose last result of the round is about to be counted."""
    ended = {it.reservation for it in tables if it.between_rounds}
    sittings = (
        tournament.sittings[at] for at in tournament.playing if tournament.reservation(at) in ended
    )
    entrants = (tournament.entrants[at] for it in sittings for at in it.seats if at is not None)
    return [it.user for it in entrants if it.user and not it.withdrawn]


def _with_thread(table: int, thread: int, _: Tx, tournament: Tournament) -> Tournament:
    return tournament.with_thread(table, thread)


def _tidying(tournament: Tournament, table: Table) -> Callable[[Tx, Table], Table] | None:
    """Any change that a table needs. It stays open until the round ends, to show how that goes."""
    _, round_, number = read_reservation(table.reservation or "")
    if tournament.over or round_ < tournament.round:
        return reserved.close
    if round_ > tournament.round or table.between_rounds:
        return None
    sitting = tournament.sittings[number]
    withdrawn = [
        seat.user
        for at, seat in zip(sitting.seats, table.seats, strict=True)
        if at is not None and tournament.entrants[at].withdrawn and seat.user and not seat.parting
    ]
    if sitting.done:
        return reserved.close
    return partial(reserved.release, users=withdrawn) if withdrawn else None


def _table(tx: Tx, known: Tournament, table: int, thread: int) -> Table:
    """Open a table for the deals that its round still owes: all, unless a table was damaged."""
    tournament = storage.load(tx, known.id)
    if tournament.round != known.round or table not in tournament.playing:
        raise Refusal(TableReason.STALE)
    sitting, home = tournament.sittings[table], tournament.place
    entrants = (None if at is None else tournament.entrants[at] for at in sitting.seats)
    players = [
        Member(home.guild, it.user, it.name or "") if it and it.user and not it.withdrawn else None
        for it in entrants
    ]
    return reserved.open_table(
        tx,
        tournament.reservation(table),
        Place(home.guild, thread, home.parent or home.channel),
        tournament.game,
        Match(tournament.deals, sitting.played),
        players,
        stack=MOST_STACK,
        language=tournament.language,
    )
