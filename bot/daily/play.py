"""Playing the day's deals. Computers think on a thread, and their moves are then stored whole."""

import asyncio

from bot.base.tasks import Tasks
from bot.daily import attempts, upgrade
from bot.daily.attempts import AttemptInPlay
from bot.store.chips import accounts
from bot.store.chips.accounts import Account, Member
from bot.store.database.transactions import Database, Tx
from bot.store.play import daily
from bot.store.play.daily import DEALS, Attempt, Dealt
from bot.store.servers import guilds
from engine.game import Action
from engine.redten import days_deals
from engine.redten.deal import RedTenDeal
from engine.redten.view import View


class DailyDeals:
    def __init__(self, database: Database) -> None:
        self._database, self._choosing = database, asyncio.Lock()
        self._tasks = Tasks()

    def start(self) -> None:
        self._tasks.start(upgrade.count_old_play(self._database))

    async def stop(self) -> None:
        await self._tasks.finish()

    async def under_way(self, user: int, guild: int | None) -> AttemptInPlay | None:
        def read(tx: Tx) -> AttemptInPlay | None:
            attempt = daily.under_way(tx, user, guild)
            return attempts.sitting(tx, attempt) if attempt else None

        return await self._database.read(read)

    async def enter(self, member: Member) -> AttemptInPlay | None:
        """Begin or resume someone's attempt. Returns it only if its next deal is to be dealt."""
        day = await self._choose(member.guild)

        def enter(tx: Tx) -> AttemptInPlay | None:
            attempt = attempts.enter(tx, member, day)
            between = attempt.actions is None and not attempt.finished
            return attempts.sitting(tx, attempt) if between else None

        return await self._database.write(enter)

    async def advance(
        self, user: int, sitting: AttemptInPlay, action: Action | None
    ) -> tuple[Attempt, RedTenDeal, Account]:
        """Make a move, or deal if there is none. Also returns the account before any reward."""
        advanced = await asyncio.to_thread(sitting.after, action)
        deal = advanced.moved.deal

        def save(tx: Tx) -> tuple[Attempt, RedTenDeal, Account]:
            before = accounts.look(tx, sitting.attempt.guild, user)
            return attempts.save(tx, user, sitting.attempt, advanced), deal, before

        return await self._database.write(save)

    def weigh_ahead(self, view: View) -> None:
        """Work out, while the player thinks, what their moves would cost."""
        self._tasks.start(asyncio.to_thread(attempts.GAME.weigh, view))

    async def _choose(self, guild: int) -> int:
        """Choose today's deals if the server has none yet. Returns the day's number."""

        def read(tx: Tx) -> tuple[int, str | None]:
            day = guilds.today(tx, guild)
            return day, None if daily.deals_of(tx, guild, day) else daily.secret(tx, guild, day)

        day, secret = await self._database.read(read)
        if secret:
            # One server at a time: many turn their day at the same moment.
            async with self._choosing:
                day, secret = await self._database.read(read)
                if secret:
                    chosen = await asyncio.to_thread(days_deals.choose, secret, DEALS)
                    dealt = [Dealt(seed, par) for seed, par in chosen]
                    await self._database.write(lambda tx: daily.set_deals(tx, guild, day, dealt))
        return day
