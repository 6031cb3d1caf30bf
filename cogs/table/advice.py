"""A refusal says why, and offers what would work."""

from discord import ButtonStyle

from bot.store import accounts
from bot.store.ledger import Cause
from bot.store.privacy import PrivacyReason
from bot.tables.model import Outline, TableReason
from bot.texts import Say
from cogs.interactions.refusals import CommandReason, words
from cogs.interactions.reply import Reply
from cogs.table import controls
from cogs.table.presses import ClaimDaily, ClaimRelief, Repost
from cogs.ui.screen import Button, Screen, lines
from engine.refusal import Refusal


def link(table: Outline) -> str:
    return f"https://discord.com/channels/{table.place.guild}/{table.place.channel}"


async def advise(reply: Reply, refusal: Refusal) -> Screen:
    say, host, reason = reply.say, reply.bot.host, refusal.reason
    text, own, here = words(say, refusal), host.of_user(reply.user), host.in_channel(reply.channel)
    if own and reason in (TableReason.SEATED_ELSEWHERE, PrivacyReason.SEATED):
        return Screen(lines(text, link(own)), rows=[[controls.leave(say, own)]])
    if here and reason in (TableReason.CHANNEL_TAKEN, TableReason.NOT_SEATED):
        repost = Button(say("button-repost"), Repost(here.id))
        return Screen(text, rows=[[repost] if own else [controls.join(say, here), repost]])
    if own and reason in (TableReason.TOO_FEW, TableReason.OTHERS_POOR):
        return Screen(text, rows=[controls.fill(say, own)])
    if reason == CommandReason.NO_TABLE:
        return Screen(text, rows=[controls.open_tables(say)])
    if reason == TableReason.TOO_POOR:
        guild = int(str(refusal.facts["guild"]))
        offers = await reply.bot.database.read(lambda tx: accounts.offers(tx, guild, reply.user))
        advice = [_offer(say, cause, amount) for cause, amount in offers.items()]
        buttons = [_claim(say, guild, cause, amount) for cause, amount in offers.items()]
        return Screen(lines(text, advice or say("offer-none")), rows=[buttons])
    return Screen(text)


def _offer(say: Say, cause: Cause, amount: int) -> str:
    return say("offer-relief" if cause == Cause.RELIEF else "offer-daily", amount=amount)


def _claim(say: Say, guild: int, cause: Cause, amount: int) -> Button:
    claim = ClaimRelief(guild) if cause == Cause.RELIEF else ClaimDaily(guild)
    return Button(say("button-claim", cause=cause, amount=amount), claim, ButtonStyle.success)
