"""The real bot in a simulated Discord, and people who use it as people do."""

import asyncio
import json
import os
import re
from contextlib import asynccontextmanager, contextmanager, nullcontext
from copy import copy
from unittest.mock import patch

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle

from bot.app import create_bot
from bot.demo import simcord_http, simulator
from engine.cards import BY_CODE
from engine.shuffle import Shuffle
from tests.support import chance, databases, pacing
from tests.support.limits import walk

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")


class Seen:
    """A message as a person sees it now. Anything else is the ``discord.Message``'s own."""

    def __init__(self, message):
        self.message = getattr(message, "message", message)

    def __getattr__(self, name):
        return getattr(self.message, name)

    def _parts(self):
        return list(walk(component.to_dict() for component in self.message.components))

    @property
    def raw(self):
        texts = (part["content"] for part in self._parts() if "content" in part)
        return "\n".join(filter(None, [self.message.content, *texts]))

    @property
    def text(self):
        """With each card emoji and command mention as it reads."""
        text = re.sub(r"(?<=\d>)(?=<:card)", " ", self.raw)
        text = re.sub(r"<:card_(\w+)_\d+:\d+>", lambda it: BY_CODE[it[1]].symbol, text)
        return re.sub(r"<(/[\w ]+):\d+>", r"\1", text)

    @property
    def alt(self):
        return "".join(it["description"] for part in self._parts() for it in part.get("items", []))

    @property
    def accent(self):
        return self.message.components[0].accent_colour


def controls(message):
    def within(component):
        children = getattr(component, "children", [])
        return [component] if hasattr(component, "custom_id") else flat(children)

    def flat(components):
        return [control for component in components for control in within(component)]

    return flat(Seen(message).components)


def is_a_table(message):
    return any(it.custom_id.startswith("more") for it in controls(message))


def reads(control):
    """A button or an option, with its card emoji as it reads."""
    card = control.emoji and BY_CODE[control.emoji.name.split("_")[1]].symbol
    return " ".join(filter(None, [card, control.label]))


def labels(message):
    return [reads(it) if hasattr(it, "label") else it.placeholder for it in controls(message)]


def control(message, name):
    """By the start of its label, by its id, or by the key of its id."""
    for it, label in zip(controls(message), labels(message), strict=True):
        if label.startswith(name) or name in (it.custom_id, it.custom_id.split(":")[0]):
            return it
    raise AssertionError(f"no {name!r} among {labels(message)}")


def tucked(message):
    """What More has put in its menu, by label."""
    menus = (it for it in controls(message) if it.custom_id.startswith("other:"))
    return {option.label: option.value for menu in menus for option in menu.options}


def in_menu(message, name):
    found = tucked(message).items()
    return [id_ for label, id_ in found if label.startswith(name) or name == id_.split(":")[0]][:1]


def said(result):
    """The text of an answer, which must be private."""
    assert result.acknowledged
    answer = result.followups[-1] if result.followups else result.response
    assert answer.ephemeral
    return Seen(answer).text


@contextmanager
def dealing(hands):
    with patch.object(Shuffle, "hands", lambda *_: hands):
        yield


class Person:
    def __init__(self, club, member, channel):
        self.club, self.member, self.channel = club, member, channel
        self.id, self.user = member.id, member.user

    def at(self, channel):
        return Person(self.club, self.member, channel)

    def close_dms(self, times=None):
        """Discord refuses that many of the bot's DMs, or all of them."""
        path = f"/channels/{self.user.dm_channel.id}/messages"
        self.club.env.inject_error("POST", path, status=403, code=50007, times=times)

    async def slash(self, command, **options):
        result = await self.member.slash(self.channel, command, **options)
        assert result.acknowledged
        return result

    async def says(self, command, **options):
        return said(await self.slash(command, **options))

    async def completes(self, command, option, typed=""):
        return await self.member.autocomplete(self.channel, command, option, typed)

    async def press(self, message, name, *values):
        message = getattr(message, "message", message)
        actor = self.member if message.guild else self.user
        if not values and (chosen := in_menu(message, name)):
            name, values = "other", chosen
        custom_id = control(message, name).custom_id
        if values:
            return await actor.select(message, values, custom_id=custom_id)
        return await actor.click(message, custom_id=custom_id)

    async def press_id(self, custom_id, on, values=None):
        """A control that the message no longer has, or never had, as a slow phone may send it."""
        message = self.club.env.backend.get_message(on.channel.id, on.id)
        kept, control = message.components, {"type": 2, "style": 1, "label": "Old"}
        if values:
            control = {"type": 3, "options": [{"label": it, "value": it} for it in values]}
        message.components = shown = [
            {"type": 1, "components": [{**control, "custom_id": custom_id}]}
        ]
        actor = self.member if on.guild else self.user
        on = Seen(on).message
        with simulator.unsettled(self.club.env):
            result = await (
                actor.select(on, values, custom_id=custom_id)
                if values
                else actor.click(on, custom_id=custom_id)
            )
        if message.components is shown:
            message.components = kept
        await self.club.env.settle()
        return result

    async def more(self, name, *values):
        """A control behind **More**, reached from the table message or else the panel."""
        (table,) = [it for it in self.club.seen_in(self.channel.id) if not it.text.startswith("<@")]
        if not is_a_table(table):
            await self.press(table, "hand")
            table = self.panel
        await self.press(table, "more")
        return await self.press(self.panel, name, *values)

    async def play_day(self, deals=3, choose=lambda moves: moves[0]):
        """That many of the day's deals, by the buttons."""
        for _ in range(deals):
            await self.slash("redten daily")
            while moves := [
                it.custom_id
                for it in controls(self.panel)
                if it.custom_id.startswith("day-move") and not hasattr(it, "options")
            ]:
                await self.press(self.panel, choose(moves))

    async def forget(self):
        await self.slash("privacy forget")
        await self.press(self.panel, "forget")

    async def export(self):
        await self.slash("privacy export")
        return json.loads(self.club.picture(self.panel))

    @property
    def dms(self):
        return list(map(Seen, self.user.dm_channel.history()))

    @property
    def dm(self):
        return self.dms[-1]

    @property
    def panel(self):
        """The newest message in the channel that only this person sees."""
        return self.private[-1]

    @property
    def private(self):
        return [Seen(it) for it in self.channel.history(viewer=self.member) if it.flags.ephemeral]

    @property
    def balance(self):
        query = "SELECT balance FROM accounts WHERE user = ? AND guild = ?"
        return self.club.sql(query, self.id, self.member.guild.id)[0][0]


class Party:
    """The people of one channel."""

    def __init__(self, club, guild, channel, names):
        self.club, self.guild, self.channel = club, guild, channel
        members = (guild.add_member(club.env.create_user(name)) for name in names)
        self.people = [Person(club, member, channel) for member in members]
        role = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        self.admin = Person(
            club, guild.add_member(club.env.create_user("Zed"), roles=[role]), channel
        )

    def __iter__(self):
        return iter(self.people)

    def __getitem__(self, seat):
        return self.people[seat]

    def moved_to(self, channel):
        """The same people, in another channel."""
        party = copy(self)
        party.channel, party.admin = channel, self.admin.at(channel)
        party.people = [person.at(channel) for person in self]
        return party

    async def deny(self, **permissions):
        """Take permissions in this channel from the bot."""
        denied = discord.Permissions(**permissions).value
        self.club.env.backend.set_overwrite(
            self.channel.id, Overwrite(self.club.bot.user.id, 1, 0, denied)
        )
        await self.club.env.settle()

    @property
    def table(self):
        return self.club.bot.open_tables.in_channel(self.channel.id)

    @property
    def deal(self):
        return self.table.live.deal

    @property
    def public(self):
        return self.club.seen_in(self.channel.id)

    @property
    def message(self):
        return [it for it in self.public if not it.text.startswith("<@")][-1]

    @property
    def live(self):
        return bool(self.table and self.table.live)

    @property
    def mover(self):
        user = self.table.seats[self.deal.waiting[0]].user
        return next(person for person in [*self, self.admin] if person.id == user)

    async def sit(self, game):
        name, _, mode = game.partition("-")
        await self[0].slash(f"{name} open", **({"mode": mode} if mode else {}))
        for person in self[1:]:
            await person.slash("table join")

    async def start(self, game):
        await self.sit(game)
        await self[0].slash("table start")

    async def ready(self):
        for person in self:
            await person.slash("redten ready")

    async def type_move(self):
        """One move by slash commands, with nothing but what autocomplete offers."""
        person, view = self.mover, self.deal.view(None)
        if self.table.mode == "bid":
            options = {"amount": "min"} if view.phase < 2 else {}
            return await person.slash(f"pinshi {('bid', 'bet', 'show')[view.phase]}", **options)
        if self.table.game_name == "pinshi":
            options = {"amount": "min"} if view.betting else {}
            return await person.slash("pinshi bet" if view.betting else "pinshi show", **options)
        if view.asking:
            return await person.slash("redten ready")
        if offered := await person.completes("redten play", "cards"):
            return await person.slash("redten play", cards=offered[0]["value"])
        return await person.slash("redten pass")

    async def press_move(self, where="panel"):
        """One move by the first button of the mover's panel, which must be fresh."""
        person, made = self.mover, len(self.deal.actions)
        result = await person.press(getattr(person, where), "move")
        assert not self.live or len(self.deal.actions) > made, getattr(person, where).text
        return result

    async def finish(self, where=None):
        while self.live:
            await (self.press_move(where) if where else self.type_move())


class Club:
    def __init__(self, env, database):
        self.env, self.database, self.locales = env, database, {}
        self.guild = env.create_guild()

    @property
    def bot(self):
        return self.env.bot

    async def party(self, people=4, *, guild=None, names=NAMES, channel=None, locale=None):
        guild = guild or self.guild
        party = Party(self, guild, channel or guild.create_text_channel("cards"), names[:people])
        if locale:
            self.locales |= {person.id: locale for person in [*party, party.admin]}
        await self.env.settle()
        return party

    async def thread(self):
        parent = self.guild.create_text_channel("threads")
        await self.env.settle()
        thread = await self.bot.get_channel(parent.id).create_thread(
            name="cards", type=discord.ChannelType.public_thread
        )
        return self.channel(thread.id)

    def channel(self, number, guild=None):
        return ChannelHandle(self.env, guild or self.guild, self.env.backend.get_channel(number))

    def seen_in(self, channel):
        """What the bot has said there for all to see."""
        public = (it for it in self.channel(channel).history() if not it.flags.ephemeral)
        return [Seen(it) for it in public if it.components]

    def sql(self, query, *values):
        with databases.connected(self.database) as tx:
            return databases.ask(tx, query, *values)

    def dump(self):
        """Every row, but for where the messages are and how often the bot has run."""
        with databases.connected(self.database) as tx:
            return [
                f"{it} {rows}"
                for it, rows in databases.dump(tx).items()
                if it not in ("messages", "meta")
            ]

    def picture(self, message):
        return self.env.backend.cdn.get(message.attachments[0].url)

    async def together(self, *actions):
        """Start all of the actions before the bot has answered any."""
        with simulator.unsettled(self.env):
            results = [await action for action in actions]
        await self.env.settle()
        return results

    @property
    def now(self):
        return self.env.now().timestamp()

    async def advance_to(self, hour, minute=0):
        """The next time that a clock in UTC shows this."""
        await self.env.advance_time((hour * 3600 + minute * 60 - self.now) % 86_400)

    async def restart(self, meanwhile=None):
        old = self.bot
        if meanwhile:
            await old.close()
            await asyncio.to_thread(meanwhile)
        await self.env.restart_bot(create_bot())
        await old.close()

    def requests(self, method, path):
        return [it for it in self.env.http_requests if it.method == method and path in it.path]


@asynccontextmanager
async def open_club(database, pace=0, backups=0, seed=None):
    """The same presses deal the same cards. With a ``seed``, they give the same history too."""
    settings = {
        "DATABASE": databases.setting(database),
        "BACKUPS": backups,
        "PACE": pace,
        "SHARDS": 2,
        "REQUEST_LIMIT": 100_000,
    }
    with (
        patch.dict(os.environ, {f"PAIZHUO_{name}": str(it) for name, it in settings.items()}),
        chance.shuffles(seed or 0),
        # No time passes between these people's presses. The loopback tests hold the real pace.
        patch("cogs.delivery.token.REQUESTS_A_TOKEN", (5, 0)),
        patch("cogs.delivery.token.POSTS_A_CHANNEL", (5, 0)),
        patch("cogs.delivery.outbox.SPARE_BURST", 10**9),
        simcord_http.in_place_of_the_network(),
        simulator.locales(lambda user: club.locales.get(user, "en-US")),
        nullcontext() if seed is None else chance.drawn_from(seed),
    ):
        env = simcord.Env(create_bot(), settle_timeout=60)
        pacing.keep_time(env)
        await env.start()
        if seed is not None:
            chance.draw_secret(database, seed)
        club = Club(env, database)
        try:
            yield club
        finally:
            await env.shutdown()
            await club.bot.close()
    env.raise_errors()
