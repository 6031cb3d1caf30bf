"""The host's controls: the stake, the mode, rotation, computers, and removing a person."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.store.database import Tx
from bot.store.guilds import Computers
from bot.tables import arranging, seating
from bot.tables.model import Table, TableReason
from bot.tables.seat import Parting
from bot.texts import Say
from cogs.interactions.commands import Cog, press
from cogs.interactions.refusals import words
from cogs.interactions.reply import Reply
from cogs.members.check import MemberCheck
from cogs.table.finder import TableFinder
from cogs.table.presses import Manage
from cogs.ui.form import amount_form
from cogs.ui.names import brief_name, clean
from cogs.ui.screen import Button, Option, Row, Screen, Select, lines, small
from engine.amounts import read_amount
from engine.game import Level
from engine.games import modes_of
from engine.refusal import Refusal


def check_host(reply: Reply, table: Table) -> None:
    if table.place.solo:
        raise Refusal(TableReason.SOLO)
    if reply.user != table.host and not reply.is_admin(table.place.guild):
        host = next((seat.name for seat in table.people if seat.user == table.host), "")
        raise Refusal(TableReason.NOT_HOST, name=host)


class HostMenu(Cog):
    """It is a private message of its own, as an admin who uses it may have no panel."""

    _find: TableFinder
    _members: MemberCheck

    @press(Manage)
    async def pressed(self, reply: Reply, press: Manage) -> None:
        table = self._find.named(press.table)
        check_host(reply, table)
        await self._members.require(reply, table.place.guild)
        if press.do == "open":
            await reply.send(_screen(reply.say, table))
        elif press.do == "stake":
            await reply.ask(_form(reply.say, table))
        else:
            await self._manage(reply, table, press)

    async def _manage(self, reply: Reply, table: Table, press: Manage) -> None:
        def change(tx: Tx, table: Table) -> Table:
            check_host(reply, table)
            return _managed(tx, arranging.arrange(tx, table), press, reply.user)

        try:
            table, note = await self.bot.host.change(table.id, change), ""
        except Refusal as refusal:
            table, note = self._find.named(table.id), f"⚠️ {words(reply.say, refusal)}"
        if table.closed:
            await reply.show(Screen(reply.say("closed", why=table.closing)))
        else:
            await reply.show(_screen(reply.say, table).noting(note))


def _managed(tx: Tx, table: Table, press: Manage, host: int) -> Table:
    match press.do:
        case "staked":
            least, most = _stakes(tx, table)
            return _restake(table, read_amount(press.chosen, least, most) or 0, least, most, host)
        case "rotate" | "stay":
            return replace(table, rotation=press.do == "rotate")
        case "add" if press.seats == len(table.seats) and press.chosen in ("", *Level):
            return seating.add_computer(table, Level(press.chosen or Level.HARD))
        case "mode" if press.chosen in modes_of(table.game_name):
            return seating.change_mode(table, press.chosen, host)
        case "dismiss":
            return seating.remove_computers(table)
        case "remove" if press.chosen.isascii() and press.chosen.isdigit():
            return seating.remove(tx, table, int(press.chosen[:19]), Parting.REMOVED)
    raise Refusal(TableReason.STALE)


def _stakes(tx: Tx, table: Table) -> tuple[int, int]:
    """In a deal, the table's own terms are those of its start."""
    terms = arranging.terms_at(tx, table.place, table.game_name)
    return terms.lowest, terms.highest


def _restake(table: Table, stake: int, least: int, most: int, host: int) -> Table:
    table = replace(table, stake=seating.raised(stake, least, most))
    with suppress(Refusal):  # An admin may have no seat.
        table = table.with_person(host, accepted=stake)
    return table


def _form(say: Say, table: Table) -> discord.ui.Modal:
    terms, title = table.terms, say("form-stake")
    limits = say("form-stake-range", least=terms.floor, most=max(terms.highest, terms.base))
    return amount_form(Manage(table.id, "staked"), title, title, limits, default=str(table.asked))


def _screen(say: Say, table: Table) -> Screen:
    host = table.person(table.host).name if table.host in table.users else ""
    going = [brief_name(say, seat.name) for seat in table.seats if seat.parting]
    stake, rotating = table.stake or table.terms.floor, say("on" if table.rotation else "off")
    text = lines(
        say("console", host=brief_name(say, host), stake=stake, rotation=rotating),
        say("console-going", names=say.listing(going)) if going else "",
        small(say("console-notes")),
    )
    rotation = Button(
        say("button-rotation-off" if table.rotation else "button-rotation-on"),
        Manage(table.id, "stay" if table.rotation else "rotate"),
    )
    people = tuple(
        Option(clean(seat.name) or say("player"), str(seat.user))
        for seat in table.people
        if seat.user != table.host and not seat.parting
    )
    rows: list[Row] = [
        [Button(say("button-stake"), Manage(table.id, "stake")), rotation],
        *([] if table.live else [*_computers(say, table), _modes(say, table)]),
        [Select(say("select-remove"), Manage(table.id, "remove"), people)] if people else [],
    ]
    return Screen(text, rows=rows)


def _modes(say: Say, table: Table) -> Row:
    others = tuple(
        Option(say(f"game-{game.label}"), mode)
        for mode, game in modes_of(table.game_name).items()
        if mode != table.mode
    )
    return [Select(say("select-mode"), Manage(table.id, "mode"), others)] if others else []


def _computers(say: Say, table: Table) -> list[Row]:
    dismiss = (
        [Button(say("button-dismiss"), Manage(table.id, "dismiss"))] if table.computers else []
    )
    add = Manage(table.id, "add", len(table.seats))
    if not table.room or table.terms.computers == Computers.FORBIDDEN:
        return [dismiss]
    if not table.game.has_levels:
        return [[Button(say("button-computer"), add), *dismiss]]
    levels = tuple(Option(say(f"choice-{level}"), level.value) for level in Level)
    return [[Select(say("select-level"), add, levels)], dismiss]
