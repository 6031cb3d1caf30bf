"""Keeps the open tables: one lock and one alarm each, and a transaction for every change."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from bot.store.accounts import Member
from bot.store.database import Clock, Database, Tx, Unavailable
from bot.tables import dealing, seating, storage
from bot.tables.chores import Chore, Job, next_chore, wait_of
from bot.tables.model import Closure, Place, Table, TableReason
from bot.tasks import Tasks
from engine.refusal import Refusal

Change = Callable[[Tx, Table], Table]

RETRY_AFTER = 10
RESTART_SPACING = 0.025
_EARLY = 0.005

log = logging.getLogger(__name__)


class Watcher(Protocol):
    """Told of what happens, after it is on disk. It must not block."""

    def changed(self, before: Table | None, table: Table) -> None: ...

    def nudged(self, table: Table) -> None: ...


@dataclass(slots=True)
class _Slot:
    table: Table
    since: float
    moved_at: float = 0
    nudged: bool = False
    alarm: asyncio.TimerHandle | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Host:
    def __init__(self, database: Database, clock: Clock, pace: float) -> None:
        self.watchers: list[Watcher] = []
        self._database, self._clock, self._pace = database, clock, pace
        self._slots: dict[int, _Slot] = {}
        self._by_channel: dict[int, int] = {}
        self._by_user: dict[int, int] = {}
        self._tasks = Tasks()
        self._running = False

    async def load(self) -> None:
        for table in await self._database.read(storage.load):
            self._slots[table.id] = _Slot(table, self._clock())
            self._index(None, table)

    def resume(self) -> None:
        """Start every clock afresh, so that an outage costs nobody a turn."""
        self._running = True
        for number, slot in enumerate(self._slots.values()):
            # Spaced out, or hundreds of tables would all speak in the same second.
            slot.since, slot.nudged = self._clock() + number * RESTART_SPACING, False
            self._arm(slot)

    def pause(self) -> None:
        self._running = False
        for slot in self._slots.values():
            self._arm(slot)

    async def stop(self) -> None:
        self.pause()
        await self._tasks.finish()

    @property
    def tables(self) -> list[Table]:
        return [slot.table for slot in self._slots.values()]

    def get(self, table_id: int) -> Table | None:
        slot = self._slots.get(table_id)
        return slot.table if slot else None

    def in_channel(self, channel: int) -> Table | None:
        return self.get(self._by_channel.get(channel, 0))

    def of_user(self, user: int) -> Table | None:
        return self.get(self._by_user.get(user, 0))

    def deadline(self, table: Table) -> int:
        slot = self._slots.get(table.id)
        return int(slot.since if slot else self._clock()) + table.terms.turn_seconds

    async def open(self, place: Place, game: str, opener: Member, language: str) -> Table:
        table = await self._database.write(
            lambda tx: storage.save(tx, None, seating.open_table(tx, place, game, opener, language))
        )
        slot = self._slots[table.id] = _Slot(table, self._clock())
        self._publish(slot, None)
        return table

    async def change(self, table_id: int, change: Change) -> Table:
        """Make a change whole and durable, or raise and leave the table as it was."""
        slot = self._slots.get(table_id)
        if slot is None:
            raise Refusal(TableReason.TABLE_GONE)
        async with slot.lock:
            return await self._commit(slot, change)

    async def change_each(self, wanted: Callable[[Table], bool], change: Change) -> None:
        for table in filter(wanted, self.tables):
            try:
                await self.change(table.id, change)
            except (Refusal, Unavailable) as error:
                # It has closed since; or its timers will see it to its end.
                log.debug("Table %d was passed over: %s", table.id, error)

    async def _commit(self, slot: _Slot, change: Change) -> Table:
        before = slot.table
        if before.closed:
            raise Refusal(TableReason.TABLE_GONE)
        table = await self._database.write(lambda tx: storage.save(tx, before, change(tx, before)))
        slot.table = table
        if wait_of(table) != wait_of(before):
            slot.since, slot.nudged = self._clock(), False
        elif table.live is not before.live:
            slot.moved_at = self._clock()
        self._publish(slot, before)
        return table

    def _publish(self, slot: _Slot, before: Table | None) -> None:
        self._index(before, slot.table)
        self._arm(slot)
        for watcher in self.watchers:
            try:
                watcher.changed(before, slot.table)
            except Exception:
                # The change is on disk, so its maker must not be told that it failed.
                log.exception("Table %d could not be shown", slot.table.id)

    def _index(self, before: Table | None, table: Table) -> None:
        for user in before.users if before else ():
            del self._by_user[user]
        self._by_user.update(dict.fromkeys(table.users, table.id))
        if table.closed:
            del self._slots[table.id], self._by_channel[table.place.channel]
        else:
            self._by_channel[table.place.channel] = table.id

    def _next(self, slot: _Slot) -> tuple[Chore, float]:
        quiet_from = max(0, slot.moved_at - slot.since)
        chore = next_chore(slot.table, self._pace, quiet_from, nudged=slot.nudged)
        return chore, slot.since + chore.after - self._clock()

    def _arm(self, slot: _Slot, at_least: float = 0) -> None:
        if slot.alarm:
            slot.alarm.cancel()
        if self._running and not slot.table.closed:
            slot.alarm = asyncio.get_running_loop().call_later(
                max(at_least, self._next(slot)[1]), lambda: self._tasks.start(self._ring(slot))
            )

    async def _ring(self, slot: _Slot) -> None:
        async with slot.lock:
            # Someone may have moved while the alarm waited for the lock.
            chore, due_in = self._next(slot)
            if due_in > _EARLY or not self._running or slot.table.closed:
                self._arm(slot)
                return
            try:
                await self._do(slot, chore)
            except Unavailable as error:
                log.warning("Table %d is waiting for the database: %s", slot.table.id, error)
                # Its players could not move either, so their time starts again.
                slot.since = self._clock()
                self._arm(slot, RETRY_AFTER)
            except Exception:
                log.exception("Table %d failed at %s, and will retry", slot.table.id, chore.job)
                self._arm(slot, RETRY_AFTER)

    async def _do(self, slot: _Slot, chore: Chore) -> None:
        table = slot.table
        if chore.job == Job.NUDGE:
            slot.nudged = True
            self._arm(slot)
            for watcher in self.watchers:
                watcher.nudged(table)
        elif chore.job == Job.TIME_OUT:
            await self._commit(slot, dealing.time_out)
        elif chore.job == Job.EXPIRE:
            await self._commit(slot, lambda _, table: seating.close(table, Closure.IDLE))
        else:
            # Off the loop and outside the transaction, so that thinking delays no other table.
            actions = await asyncio.to_thread(
                lambda: (
                    dealing.play_out(table)
                    if chore.job == Job.PLAY_OUT
                    else [dealing.automatic_move(table, table.dealing().deal, chore.seat)]
                )
            )
            await self._commit(slot, lambda tx, table: dealing.move(tx, table, actions))
