"""The connection that holds a process's shards, and over which it hears from the others."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import cache, partial
from time import monotonic

import psycopg

from bot.base.trouble import Trouble
from bot.store.database.address import ServerUrl
from bot.store.database.peers import Listener, News, Shards
from bot.store.database.postgres import owners
from bot.store.database.postgres.link import Crowded, Link, LoginRefused, Rejected
from bot.store.database.postgres.pool import Pool, Workload
from bot.store.database.transactions import Unavailable

BEAT, PATIENCE = 0.5, 5
LOST_AFTER = 30
"""Seconds of silence after which the server frees a process's shards."""
FIRST_TRIES_FOR = 15
DMS_SILENT_FOR = 2
UNCLAIMED_FOR, EXPIRED = 1, 3
"""Seconds that a relayed interaction waits for its process, and that it can be answered in."""
_DMS = "dms"

log = logging.getLogger(__name__)


def _connect(url: ServerUrl) -> Link:
    link = Link.to(url, PATIENCE)
    link.script(f"SET idle_session_timeout = '{LOST_AFTER}s'; SET lock_timeout = '3s'")
    link.script(f"SET idle_in_transaction_session_timeout = '{LOST_AFTER}s'")
    return link


def _subscribe(link: Link, shards: Shards) -> None:
    for channel in (link.channel, *(f"{link.channel} {it}" for it in shards.ids)):
        link.script(f'LISTEN "{channel}"')


async def wait_for(url: ServerUrl, shards: Shards) -> tuple[Link, int]:
    """Stand by until the shards are free. Returns the connection that holds them, and the term."""
    standing_by, give_up = False, monotonic() + FIRST_TRIES_FOR
    say_once = cache(log.info)
    while True:
        try:
            with ExitStack() as unless_taken:
                link = unless_taken.enter_context(closing(await asyncio.to_thread(_connect, url)))
                while not (term := await asyncio.to_thread(owners.try_to_take, link, url, shards)):
                    say_once("The shards are not free yet, so this process waits as a standby")
                    standing_by = True
                    await asyncio.sleep(BEAT)
                # Before anything is read and cached, so that no news of a change is missed.
                await asyncio.to_thread(_subscribe, link, shards)
                unless_taken.pop_all()
                return link, term
        except Crowded:
            say_once("The database has too many connections, so this process waits for one")
        except LoginRefused:
            if not standing_by:
                raise
        except Unavailable as error:
            if not standing_by and monotonic() > give_up:
                raise Trouble(f"The database {url} cannot be reached: {error}.") from None
        await asyncio.sleep(BEAT)


class Keeper:
    """Holds the shards' locks on a thread, so a busy event loop is not taken for a lost machine."""

    def __init__(
        self, url: ServerUrl, shards: Shards, term: int, pool: Pool, listener: Listener
    ) -> None:
        self.answering = self.hearing_dms = False
        self._url, self._shards, self._term = url, shards, term
        self._pool, self._listener, self._loop = pool, listener, asyncio.get_running_loop()
        self._stopping, self._locked = threading.Event(), True
        self._dms_at, self._dms_heard = 0.0, False

    def start(self, link: Link) -> None:
        self._thread = threading.Thread(target=self._keep, args=[link], name="keeper", daemon=True)
        self._thread.start()

    async def stop(self) -> None:
        self._stopping.set()
        await asyncio.to_thread(self._thread.join, 2 * BEAT)

    def dms_vouched_ago(self) -> float:
        return monotonic() - self._dms_at

    async def relay(self, shard: int, number: int, interaction: str) -> None:
        def leave(link: Link) -> None:
            link.ask(
                "WITH stored AS (INSERT INTO relayed VALUES (?1, ?2) ON CONFLICT DO NOTHING)"
                " SELECT pg_notify(?3, ?1::text)",
                *(number, interaction, f"{link.channel} {shard}"),
            )

        await self._pool.run(Workload.RELAY, leave)

    async def login_turn(self, bucket: int, apart: float) -> float:
        def book(link: Link) -> float:
            # By the server's clock, which is the only one that all machines share.
            wait = link.ask(
                "INSERT INTO logins VALUES (?1, now()) ON CONFLICT (bucket)"
                " DO UPDATE SET at = greatest(now(), logins.at + ?2 * interval '1 s')"
                " RETURNING date_part('epoch', at - now())",
                *(bucket, apart),
            )
            return float(wait)

        return await self._pool.run(Workload.RELAY, book)

    def _tell(self, event: Callable[..., None], *details: object) -> None:
        if not self._stopping.is_set():
            self._loop.call_soon_threadsafe(event, *details)

    def _keep(self, link: Link | None) -> None:
        while not self._stopping.is_set():
            try:
                with closing(link or _connect(self._url)) as link:
                    return self._serve(link)
            except (Unavailable, Rejected, Trouble) as error:
                if self._pool.reachable:
                    self._pool.reachable = False
                    self._tell(self._listener.cut_off, str(error))
            except Exception:
                log.exception("The connection that holds the shards failed")
            link, self._locked = None, False
            self._stopping.wait(BEAT)
        return None

    def _serve(self, link: Link) -> None:
        """Hold the locks and listen for news, until the process stops or is replaced."""
        if not self._locked:  # A new connection, in place of the one from ``wait_for``.
            if not owners.count_as_running(link):
                raise Unavailable("a paizhuo command has it to itself")
            _subscribe(link, self._shards)
        while not self._stopping.is_set():
            if not owners.lasts(link, self._term):
                self._tell(self._listener.replaced)
                return
            # Our own dead connection may hold the locks for a while. The term is what counts.
            self._locked = self._locked or owners.lock(link, self._shards)
            if self._shards.shared and self.answering:
                self._mind_the_dms(link)
            # After the statements above, which a read-only server would refuse again and again.
            if not self._pool.reachable:
                self._pool.renew()
                self._pool.reachable = True
                self._tell(self._listener.in_touch)
            self._listen(link, monotonic() + BEAT)

    def _mind_the_dms(self, link: Link) -> None:
        if not self._shards.first:
            if (heard := monotonic() < self._dms_at + DMS_SILENT_FOR) != self._dms_heard:
                self._dms_heard = heard
                self._tell(self._listener.dms_heard, heard)
            return
        if self.hearing_dms:
            link.ask("SELECT pg_notify(?, ?)", link.channel, f"{self._term} {_DMS}")
        unclaimed = link.send(
            f"DELETE FROM relayed WHERE at < now() - interval '{UNCLAIMED_FOR} s'"
            f" RETURNING interaction, at > now() - interval '{EXPIRED} s'"
        )
        for interaction, in_time in unclaimed.fetchall():
            if in_time:
                self._tell(partial(self._listener.relayed, taken_back=True), interaction)

    def _listen(self, link: Link, until: float) -> None:
        while (left := until - monotonic()) > 0:
            try:
                notes = list(link.notifies(timeout=left, stop_after=1))
            except psycopg.Error as error:
                raise link.fault(error) from None
            for note in notes if self.answering else ():
                if note.channel == link.channel:
                    self._hear(*note.payload.split())
                elif interaction := link.ask(
                    "DELETE FROM relayed WHERE id = ? RETURNING interaction", int(note.payload)
                ):
                    self._tell(partial(self._listener.relayed, taken_back=False), interaction)

    def _hear(self, term: str, what: str, *numbers: str) -> None:
        if what == _DMS:
            self._dms_at = monotonic()
        elif int(term) != self._term:
            with suppress(ValueError):  # A newer version may have more to say.
                self._tell(self._listener.heard, News(what), *map(int, numbers))
