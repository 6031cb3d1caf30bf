"""The host's controls: the stake, game and rules, a match, rotation, computers, and removals."""

from dataclasses import replace

import discord

from bot.store.database.transactions import Tx
from bot.store.servers.guilds import Computers
from bot.tables import arranging, hosting, seating
from bot.tables.model import Table, TableReason
from bot.texts import Say
from cogs.interactions.commands import Cog, press
from cogs.interactions.refusals import words
from cogs.interactions.reply import Reply
from cogs.members.check import MemberCheck
from cogs.table.finder import TableFinder
from cogs.table.presses import Manage
from cogs.table.screens import buttons, house_rules, waiting
from cogs.ui.form import amount_form
from cogs.ui.names import brief_name, clean
from cogs.ui.screen import Button, Option, Row, Screen, Select, lines, small
from engine.game import AnyGame, Level
from engine.games import every_mode
from engine.refusal import Refusal

MATCHES = 3, 5, 8, 12


def in_charge(reply: Reply, table: Table) -> bool:
    return reply.user == table.host or reply.is_admin(table.place.guild)


def check_host(reply: Reply, table: Table) -> None:
    table.unreserved()
    if table.place.solo:
        raise Refusal(TableReason.SOLO)
    if not in_charge(reply, table):
        host = next((seat.name for seat in table.people if seat.user == table.host), "")
        raise Refusal(TableReason.NOT_HOST, name=host)


class HostMenu(Cog):
    """The menu is a private message of its own, as an admin who uses it may have no panel."""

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
            table = await self.bot.open_tables.change(table.id, change)
            note = _confirmation(reply.say, table, press)
        except Refusal as refusal:
            table, note = self._find.named(table.id), f"⚠️ {words(reply.say, refusal)}"
        if table.closed:
            await reply.show(Screen(reply.say("closed", why=table.closing)))
        else:
            await reply.show(_screen(reply.say, table).noting(note))


def _managed(tx: Tx, table: Table, press: Manage, host: int) -> Table:
    match press.do:
        case "staked":
            return hosting.change_stake(tx, table, press.chosen, host)
        case "rotate" | "stay":
            return replace(table, rotation=press.do == "rotate")
        case "hints" | "no_hints":
            return replace(table, hints_off=press.do == "no_hints")
        case "add" if press.seats == len(table.seats) and press.chosen in ("", *Level):
            return seating.add_computer(table, Level(press.chosen or Level.HARD))
        case "mode" if game := _games(table).get(press.chosen):
            return hosting.change_game(tx, table, game, host)
        case "rule":
            rule, _, choice = press.chosen.partition("=")
            return hosting.change_rule(table, rule, choice, host)
        case "match" if press.chosen in map(str, (0, *MATCHES)):
            return hosting.change_match(table, int(press.chosen))
        case "dismiss":
            return seating.remove_computers(table)
        case "remove" if press.chosen.isascii() and press.chosen.isdigit():
            return hosting.remove(tx, table, int(press.chosen[:19]), host)
    raise Refusal(TableReason.STALE)


def _games(table: Table) -> dict[str, AnyGame]:
    """The games by menu value: this game's modes by name, and any other game by its label."""
    return {
        game.mode if game.name == table.game_name else label: game
        for label, game in every_mode().items()
    }


def _confirmation(say: Say, table: Table, press: Manage) -> str:
    do = "ended" if press.do == "match" and not table.match else press.do
    stake, game = table.stake or table.terms.floor, say(f"game-{table.game.label}")
    deals = table.match.deals if table.match else 0
    return "✅ " + say("console-done", do=do, stake=stake, game=game, deals=deals)


def _form(say: Say, table: Table) -> discord.ui.Modal:
    terms, title = table.terms, say("form-stake")
    limits = say("form-stake-range", least=terms.floor, most=max(terms.highest, terms.base))
    return amount_form(Manage(table.id, "staked"), title, title, limits, default=str(table.asked))


def _screen(say: Say, table: Table) -> Screen:
    host = table.person(table.host).name if table.host in table.users else ""
    going = [brief_name(say, seat.name) for seat in table.seats if seat.parting]
    declined = [brief_name(say, seat.name) for seat in table.decliners]
    stake, rotating = table.stake or table.terms.floor, say("on" if table.rotation else "off")
    text = lines(
        say("console", host=brief_name(say, host), stake=stake, rotation=rotating),
        house_rules.stated(say, table.varied_rules) if table.game.house_rules else "",
        house_rules.suspended(say, table, offered=not table.live),
        say("console-declined", names=say.listing(declined)) if declined else "",
        waiting.about_closing(say, table),
        say("console-going", names=say.listing(going)) if going else "",
        small(say("console-notes")),
    )
    rotation = Button(
        say("button-rotation-off" if table.rotation else "button-rotation-on"),
        Manage(table.id, "stay" if table.rotation else "rotate"),
    )
    hints = Button(
        say("button-hints-on" if table.hints_off else "button-hints-off"),
        Manage(table.id, "hints" if table.hints_off else "no_hints"),
    )
    people = tuple(
        Option(clean(seat.name) or say("player"), str(seat.user))
        for seat in table.people
        if seat.user != table.host and not seat.parting
    )
    rows: list[Row] = [
        buttons.keep_open(say, table),
        [Button(say("button-stake"), Manage(table.id, "stake")), rotation, hints],
        *([] if table.live else _between_deals(say, table)),
        [Select(say("select-remove"), Manage(table.id, "remove"), people)] if people else [],
    ]
    return Screen(text, rows=rows)


def _between_deals(say: Say, table: Table) -> list[Row]:
    menus = (_other_games, _other_rules, _matches)
    return [*_computers(say, table), *(menu(say, table) for menu in menus)]


def _other_rules(say: Say, table: Table) -> Row:
    game, varied = table.game, table.varied_rules
    others = tuple(
        Option(say(f"choice-{it}"), f"{rule}={it}", about=say.term(game.meaning(rule, it)))
        for rule, choices in game.house_rules.items()
        for it in choices
        if it != varied.get(rule, choices[0])
    )
    return [Select(say("select-rule"), Manage(table.id, "rule"), others)] if others else []


def _other_games(say: Say, table: Table) -> Row:
    others = tuple(
        Option(say(f"game-{game.label}"), value)
        for value, game in _games(table).items()
        if game is not table.game
    )
    return [Select(say("select-mode"), Manage(table.id, "mode"), others)]


def _matches(say: Say, table: Table) -> Row:
    lengths = [] if table.in_mid_match else list(MATCHES)
    options = (
        Option(say("option-match", deals=it), str(it)) for it in lengths + [0] * bool(table.match)
    )
    return [Select(say("select-match"), Manage(table.id, "match"), tuple(options))]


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
