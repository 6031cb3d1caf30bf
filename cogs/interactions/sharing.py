"""Posting a private screen for the whole channel, when its reader asks."""

from collections.abc import Callable
from functools import partial

import discord
from cachetools import TTLCache

from bot.base.clock import monotonic, now
from bot.store.chips import accounts
from bot.store.chips.accounts import Account
from bot.store.database.transactions import Tx
from bot.store.people import bans
from bot.store.people.preferences import REMEMBERED
from bot.store.servers import guilds
from bot.texts import Say
from bot.transport import wire
from bot.transport.failures import Failure, Fault
from cogs.delivery.outbox import Outbox, Urgency
from cogs.delivery.token import Window
from cogs.interactions.refusals import CommandReason, throttled
from cogs.interactions.reply import Reply
from cogs.ui import payload
from cogs.ui.names import brief_name
from cogs.ui.press import Press
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Screen, lines, small
from engine.refusal import Reason, Refusal

SHARES, EVERY = 5, 60


class ShareReason(Reason):
    MUTED = "no-share-muted"
    ALREADY = "no-share-again"
    TOO_OFTEN = "no-share-yet"
    FAILED = "no-share-made"


def button(reply: Reply, press: Press) -> list[Button]:
    """In a DM there is nobody to show it to."""
    return [] if reply.in_dm else [Button(reply.say("button-share"), press)]


def subject(tx: Tx, reply: Reply, user: int) -> tuple[str, Account]:
    """Whose record is shared. They may have been forgotten since the button was made."""
    account = accounts.seen_by(tx, reply.guild, user, reply.user)
    if user == reply.user:
        return reply.member().name, account
    if not account.id:
        raise Refusal(CommandReason.OUT_OF_DATE)
    return accounts.name_of(tx, account.id), account


class Sharing:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._paces: TTLCache[int, Window] = TTLCache(REMEMBERED, EVERY, monotonic)
        self._posted: TTLCache[tuple[int, Press], bool] = TTLCache(REMEMBERED, EVERY, monotonic)

    async def share(self, reply: Reply, press: Press, compose: Callable[[Reader], Screen]) -> None:
        def read(tx: Tx) -> guilds.ServerRules:
            bans.check(tx, reply.guild, reply.user)
            return guilds.rules(tx, reply.guild)

        rules = await reply.bot.database.read(read)
        say = Say(rules.language or reply.say.language)
        screen, signature = compose(Reader(say)), brief_name(say, reply.member().name)
        signed = lines(screen.footer, small(say("shared-by", name=signature)))
        pressed = self._admit(reply, press)
        try:
            await reply.with_or_without_files(
                screen._replace(footer=signed), partial(self._post, reply)
            )
        except Failure as error:
            self._posted.pop(pressed, None)
            if error.fault == Fault.THROTTLED:
                raise throttled(error) from None
            raise Refusal(ShareReason.FAILED) from None

    def _admit(self, reply: Reply, press: Press) -> tuple[int, Press]:
        if not _may_speak(reply, reply.interaction.permissions):
            raise Refusal(ShareReason.MUTED)
        pressed = reply.pressed.id if reply.pressed else 0, press
        if pressed in self._posted:
            raise Refusal(ShareReason.ALREADY)
        pace = self._paces[reply.user] = self._paces.get(reply.user) or Window(SHARES, EVERY)
        if (wait := pace.opens() - monotonic()) > 0:
            raise Refusal(ShareReason.TOO_OFTEN, when=str(round(now() + wait)))
        pace.book()
        self._posted[pressed] = True
        return pressed

    async def _post(self, reply: Reply, screen: Screen) -> None:
        # An answer would show as a reply to a message that others cannot see, so it comes second.
        if reply.first is None and not _may_speak(reply, reply.interaction.app_permissions):
            await reply.send(screen, public=True)
            return
        await reply.defer()
        await self._outbox.counted.turn(Urgency.TIDYING)
        body = payload.for_post(screen, self._outbox.markup)
        await wire.post(reply.bot, reply.channel, body, nonce=reply.interaction.id)


def _may_speak(reply: Reply, granted: discord.Permissions) -> bool:
    in_thread = isinstance(reply.interaction.channel, discord.Thread)
    return granted.send_messages_in_threads if in_thread else granted.send_messages
