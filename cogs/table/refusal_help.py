"""A refusal says why, and offers what would work."""

from collections.abc import Callable
from typing import Any

from discord import ButtonStyle

from bot.store.chips import accounts
from bot.store.chips.ledger import Cause
from bot.store.people.privacy import PrivacyReason
from bot.store.play import tables
from bot.tables.model import PublicTable, Table, TableReason
from bot.texts import Say
from cogs.interactions.refusals import CommandReason, words
from cogs.interactions.reply import Reply
from cogs.table import channels
from cogs.table.presses import GiveUp, OpenInThread, Repost
from cogs.table.screens import buttons, house_rules
from cogs.ui.screen import Button, Screen, lines
from engine.games import game_in
from engine.refusal import Reason, Refusal

Directions = Callable[[Reply], Screen | None]
"""Where a tournament is held: the way to the reader's own table, or why they have none."""

_ASTRAY = (
    TableReason.RESERVED,
    TableReason.NOT_SEATED,
    TableReason.TABLE_GONE,
    CommandReason.NO_TABLE,
)
_SEATED = (TableReason.SEATED_ELSEWHERE, PrivacyReason.SEATED)
_SHORT_HANDED = (
    TableReason.TOO_FEW,
    TableReason.OTHERS_POOR,
    TableReason.OTHERS_AWAY,
    TableReason.OTHERS_UNASKED,
)


async def place_elsewhere(reply: Reply) -> str | None:
    """A link to where they sit, if another process has that table."""
    shards = reply.bot.cluster.shards
    if not shards.shared:
        return None
    place = await reply.bot.database.read(lambda tx: tables.place_of(tx, reply.user))
    if not place or shards.have(place[0]):
        return None
    return f"https://discord.com/channels/{place[0] or '@me'}/{place[1] or ''}".rstrip("/")


async def advise(reply: Reply, refusal: Refusal, directions: Directions) -> Screen:
    say, open_tables, reason = reply.say, reply.bot.open_tables, refusal.reason
    if _astray(reply, reason) and (way := directions(reply)):
        why = words(say, refusal) if reason == TableReason.RESERVED else ""
        return way._replace(text=lines(why, way.text))
    if reason == TableReason.GAME_CHANGED and (
        table := open_tables.get(int(str(refusal.facts["table"])))
    ):
        return _changed(say, table, words(say, refusal))
    return await _with_a_way_out(reply, refusal)


async def _with_a_way_out(reply: Reply, refusal: Refusal) -> Screen:
    say, open_tables, reason = reply.say, reply.bot.open_tables, refusal.reason
    own, here = open_tables.of_user(reply.user), open_tables.in_channel(reply.channel)
    text = words(say, refusal)
    if own and reason == CommandReason.GIVE_UP:
        return _ask_to_give_up(say, own, reply.user, text, str(refusal.facts["then"]))
    if own and reason in _SEATED:
        playing = reason == TableReason.SEATED_ELSEWHERE and (own is here or own.place.solo)
        return _seated(say, own, text, playing=playing)
    if reason in _SEATED and (place := await place_elsewhere(reply)):
        return Screen(lines(say("seated-in-other-server"), place))
    if here and reason == TableReason.CHANNEL_TAKEN:
        return _taken(reply, here, text, refusal.facts, join=own is not here)
    if here and reason in (TableReason.NOT_SEATED, CommandReason.OUT_OF_DATE):
        join = [] if own is here else [buttons.join(say, here)]
        return Screen(text, rows=[[*join, _repost(say, here)]])
    if own and reason in _SHORT_HANDED:
        row = [*buttons.fill(say, own), *buttons.call(say, own)]
        return Screen(lines(text, house_rules.suspended(say, own, offered=True)), rows=[row])
    if own and reason in (TableReason.UNASKED, TableReason.MODE_UNASKED):
        text = lines(text, house_rules.of_table(say, own))
        return Screen(text, rows=[[buttons.join(say, own, own.person(reply.user))]])
    if reason == CommandReason.NO_TABLE:
        return Screen(text, rows=[buttons.open_tables(say)])
    if reason == TableReason.TOO_POOR:
        return await _too_poor(reply, int(str(refusal.facts["guild"])), text)
    return Screen(text)


def _astray(reply: Reply, reason: Reason) -> bool:
    """Whether they may be looking for a reserved table of theirs in the wrong place."""
    own = reply.bot.open_tables.of_user(reply.user)
    here = reply.bot.open_tables.in_channel(reply.channel)
    if here and not (here.reservation and (here.find(reply.user) is None or here.between_rounds)):
        return False
    elsewhere = reason == TableReason.SEATED_ELSEWHERE and own and own.reservation
    return reason in _ASTRAY or bool(elsewhere)


def _changed(say: Say, table: Table, text: str) -> Screen:
    now = f"**{say(f'game-{table.game.label}')}** · {say('lobby-note', base=table.newcomers_stake)}"
    row = [buttons.join(say, table), buttons.rules(say, table)]
    return Screen(lines(text, now, house_rules.of_table(say, table)), rows=[row])


def _seated(say: Say, own: Table, text: str, *, playing: bool) -> Screen:
    leave = buttons.leave(say, own)
    if playing:
        text = say("still-playing", game=say(f"game-{own.game.label}"))
        return Screen(text, rows=[[buttons.my_hand(say, own), leave]])
    link = f"https://discord.com/channels/{own.place.guild}/{own.place.channel}"
    return Screen(lines(text, "" if own.place.solo else link), rows=[[leave]])


async def _too_poor(reply: Reply, guild: int, text: str) -> Screen:
    offers = await reply.bot.database.read(lambda tx: accounts.offers(tx, guild, reply.user))
    advice = [_offer(reply.say, cause, amount) for cause, amount in offers.items()]
    claims = buttons.claims(reply.say, guild, {str(cause): it for cause, it in offers.items()})
    return Screen(lines(text, advice or reply.say("offer-none")), rows=[claims])


def _taken(
    reply: Reply, here: PublicTable, text: str, plan: dict[str, Any], *, join: bool
) -> Screen:
    say, label = reply.say, game_in(plan["game"], plan["mode"]).label
    row = [buttons.join(say, here)] if join else []
    if channels.may_make_thread(reply):
        text += f" {say('or-in-thread')}"
        thread = OpenInThread(label, plan["stake"], plan["deals"])
        row.append(Button(say("button-thread"), thread, ButtonStyle.primary))
    return Screen(text, rows=[[*row, _repost(say, here)]])


def _ask_to_give_up(say: Say, table: PublicTable, user: int, question: str, then: str) -> Screen:
    seated, line = table.find(user) is not None, [seat.user for seat in table.line]
    place = line.index(user) + 1 if user in line else 0
    lost = say("lose-seat") if seated else say("lose-place", place=place)
    lost = say("lose-host", what=lost) if user == table.host else lost
    row = [
        Button(say("button-stay"), GiveUp(table.id), ButtonStyle.primary),
        Button(say("button-give-up"), GiveUp(table.id, then), ButtonStyle.danger),
    ]
    where = f"<#{table.place.channel}>"
    if table.reservation:
        return Screen(lines(question, say("would-be-played-for", where=where)), rows=[row])
    what = say("would-lose", where=where, what=lost)
    if seated:
        return Screen(lines(question, what), rows=[row])
    text = lines(question, what, say("day-takes-no-seat"))
    return Screen(text, rows=[row, [buttons.day(say, table)]])


def _repost(say: Say, table: PublicTable) -> Button:
    return Button(say("button-repost"), Repost(table.id))


def _offer(say: Say, cause: Cause, amount: int) -> str:
    return say("offer-relief" if cause == Cause.RELIEF else "offer-daily", amount=amount)
