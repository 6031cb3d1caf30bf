"""A refusal says why, and offers what would work."""

from discord import ButtonStyle

from bot.app import Paizhuo
from bot.store import accounts
from bot.store.ledger import Cause
from bot.store.privacy import PrivacyReason
from bot.tables.model import Table, TableReason
from bot.texts import Say
from cogs.table import controls
from cogs.ui.names import escape
from cogs.ui.screen import Button, Screen, lines, press_id
from engine.refusal import Reason, Refusal

_USERS_TEXT = ("piece", "name")


class CommandReason(Reason):
    SERVER_ONLY = "no-server-only"
    NO_TABLE = "no-table-here"
    NOT_ADMIN = "no-not-admin"
    PERMISSIONS = "no-permissions"
    NO_SUCH_DEAL = "no-such-deal"
    NEEDS_AMOUNT = "no-needs-amount"
    NOT_A_PERSON = "no-not-a-person"
    NO_HINT = "no-hint"
    NO_FILES = "no-files"


def words(say: Say, refusal: Refusal) -> str:
    facts = {k: escape(str(v)) if k in _USERS_TEXT else v for k, v in refusal.facts.items()}
    return say.refusal(Refusal(refusal.reason, **facts))


def link(table: Table) -> str:
    return f"https://discord.com/channels/{table.place.guild}/{table.place.channel}"


async def explain(bot: Paizhuo, user: int, channel: int, say: Say, refusal: Refusal) -> Screen:
    text, reason = words(say, refusal), refusal.reason
    own, here = bot.host.of_user(user), bot.host.in_channel(channel)
    if own and reason in (TableReason.SEATED_ELSEWHERE, PrivacyReason.SEATED):
        return Screen(lines(text, link(own)), rows=[[controls.leave(say, own)]])
    if here and reason in (TableReason.CHANNEL_TAKEN, TableReason.NOT_SEATED):
        repost = Button(say("button-repost"), press_id("repost", here.id))
        return Screen(text, rows=[[repost] if own else [controls.join(say, here), repost]])
    if own and reason in (TableReason.TOO_FEW, TableReason.OTHERS_POOR):
        return Screen(text, rows=[controls.fill(say, own)])
    if reason == CommandReason.NO_TABLE:
        return Screen(text, rows=[controls.open_tables(say)])
    if reason == TableReason.TOO_POOR:
        guild = int(str(refusal.facts["guild"]))
        offers = await bot.database.read(lambda tx: accounts.offers(tx, guild, user))
        advice = [_offer(say, cause, amount) for cause, amount in offers.items()]
        buttons = [
            Button(
                say("button-claim", cause=cause, amount=amount),
                press_id(cause, guild),
                ButtonStyle.success,
            )
            for cause, amount in offers.items()
        ]
        return Screen(lines(text, advice or say("offer-none")), rows=[buttons])
    return Screen(text)


def _offer(say: Say, cause: Cause, amount: int) -> str:
    return say("offer-relief" if cause == Cause.RELIEF else "offer-daily", amount=amount)
