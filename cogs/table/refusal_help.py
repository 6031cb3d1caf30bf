"""A refusal says why, and offers what would work."""

from typing import Any

from discord import ButtonStyle

from bot.store import accounts
from bot.store.ledger import Cause
from bot.store.privacy import PrivacyReason
from bot.tables.model import Outline, TableReason
from bot.texts import Say
from cogs.interactions.refusals import CommandReason, words
from cogs.interactions.reply import Reply
from cogs.table import channels
from cogs.table.presses import OpenInThread, Repost
from cogs.table.screens import buttons
from cogs.ui.screen import Button, Screen, lines
from engine.games import game_in
from engine.refusal import Refusal

_SHORT_HANDED = (
    TableReason.TOO_FEW,
    TableReason.OTHERS_POOR,
    TableReason.OTHERS_AWAY,
    TableReason.OTHERS_UNASKED,
)


def link(table: Outline) -> str:
    return f"https://discord.com/channels/{table.place.guild}/{table.place.channel}"


async def advise(reply: Reply, refusal: Refusal) -> Screen:
    say, host, reason = reply.say, reply.bot.host, refusal.reason
    text, own, here = words(say, refusal), host.of_user(reply.user), host.in_channel(reply.channel)
    if own and reason in (TableReason.SEATED_ELSEWHERE, PrivacyReason.SEATED):
        return Screen(
            lines(text, "" if own.place.solo else link(own)), rows=[[buttons.leave(say, own)]]
        )
    if here and reason == TableReason.CHANNEL_TAKEN:
        plan: dict[str, Any] = refusal.facts
        label = game_in(plan["game"], plan["mode"]).label
        thread = OpenInThread(label, plan["stake"], plan["deals"])
        row = [] if own is here else [buttons.join(say, here)]
        if channels.may_make_thread(reply):
            text = f"{text} {say('or-in-thread')}"
            row.append(Button(say("button-thread"), thread, ButtonStyle.primary))
        return Screen(text, rows=[[*row, _repost(say, here)]])
    if here and reason == TableReason.NOT_SEATED:
        return Screen(
            text, rows=[[*([] if own is here else [buttons.join(say, here)]), _repost(say, here)]]
        )
    if own and reason in _SHORT_HANDED:
        return Screen(text, rows=[buttons.fill(say, own)])
    if own and reason in (TableReason.UNASKED, TableReason.MODE_UNASKED):
        return Screen(text, rows=[[buttons.join(say, own, own.person(reply.user))]])
    if reason == CommandReason.NO_TABLE:
        return Screen(text, rows=[buttons.open_tables(say)])
    if reason == TableReason.TOO_POOR:
        guild = int(str(refusal.facts["guild"]))
        offers = await reply.bot.database.read(lambda tx: accounts.offers(tx, guild, reply.user))
        advice = [_offer(say, cause, amount) for cause, amount in offers.items()]
        claims = buttons.claims(say, guild, {str(cause): it for cause, it in offers.items()})
        return Screen(lines(text, advice or say("offer-none")), rows=[claims])
    return Screen(text)


def _repost(say: Say, table: Outline) -> Button:
    return Button(say("button-repost"), Repost(table.id))


def _offer(say: Say, cause: Cause, amount: int) -> str:
    return say("offer-relief" if cause == Cause.RELIEF else "offer-daily", amount=amount)
