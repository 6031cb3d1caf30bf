"""People at a table on the loopback server, who know only what their messages show."""

import asyncio
import time

from tests.support.loopback import dm_of

PATIENCE = 60


class NotSeated(Exception):
    """The bot would not open a table, as when it is behind."""


def _first_move(panel):
    return next((it for it in panel.ids() if it.startswith("move:")), None)


def _question(person, panel):
    """A move's control names its table, deal and step."""
    move = _first_move(panel)
    return move and (person, *move.split(":")[1:4])


class Friends:
    """``style`` is how they move: by ``panel``, by ``dm``, by ``slash``, or ``solo``.

    ``channel`` is by panel, with each deal started on the table message. Tables take the servers
    in turn, by their ``number``.
    """

    def __init__(self, discord, number, game, style, people=4):
        self.discord, self.style = discord, style
        self.game, _, self.mode = game.partition("-")
        people = 1 if style == "solo" else people
        self.channel = discord.channels.add(10**9 + number, server=number % len(discord.guilds)).id
        self.people = [10**12 + 10 * number + seat for seat in range(people)]
        self.message, self.panels, self.made = None, {}, set()
        self.without_dm = set() if style == "solo" else set(self.people)
        self.moves = self.deals = 0
        self.answers, self.table_lags, self.panel_lags, self.last = [], [], [], None
        self.longest_silence, self._silent_since = 0, None
        self._unseen, self._news, self._asked, self._sent = [], asyncio.Event(), set(), None
        for channel in (self.channel, *map(dm_of, self.people)):
            discord.observers[channel] = self._observe

    def _observe(self, message):
        if not message.ephemeral:
            self.without_dm.discard(message.owner)
        if message.owner is None:
            reminder = message.text.startswith("<@")
            if not reminder and (not self.message or message.id >= self.message.id):
                self.message = message
                self.table_lags += self.unseen_for
                self._unseen.clear()
        elif message.components and message.ephemeral == (self.style not in ("dm", "slash")):
            newest = self.panels.get(message.owner)
            if newest is None or message.id >= newest.id:
                self.panels[message.owner] = message
                key = _question(message.owner, message)
                if key and key not in self._asked and self._sent:
                    self._asked.add(key)
                    self.panel_lags.append(time.perf_counter() - self._sent)
        self._news.set()

    @property
    def silence(self):
        """The longest that they have waited on the bot with no message from it, even now."""
        now = time.perf_counter()
        return max(self.longest_silence, now - (self._silent_since or now))

    @property
    def unseen_for(self):
        """How long ago each move was made that the table message has yet to show."""
        return [time.perf_counter() - since for since in self._unseen]

    async def _wait(self, event):
        self._silent_since = time.perf_counter()
        try:
            await event.wait()
        finally:
            self.longest_silence, self._silent_since = self.silence, None

    async def _answered(self, interaction):
        async with asyncio.timeout(PATIENCE):
            await self._wait(interaction.done)
        self.answers.append(interaction.answer_seconds)
        return interaction

    async def sit(self):
        first, *others = self.people
        command = f"{self.game} {'solo' if self.style == 'solo' else 'open'}"
        options = {"mode": self.mode} if self.mode else {}
        await self._answered(await self.discord.command(first, self.channel, command, **options))
        if not (self.message if others else self.panels):
            raise NotSeated
        for person in others:
            await self._answered(
                await self.discord.press(person, self.message, self.message.ids()[0])
            )

    async def ask_for_hands(self):
        """As people do when their panels have stopped."""
        self.made.clear()
        for person in self.people:
            await self._answered(await self.discord.command(person, self.channel, "table hand"))

    def _options(self):
        for person, panel in self.panels.items():
            if (key := _question(person, panel)) and key not in self.made:
                yield key, person, panel, _first_move(panel)
        places = (
            self.panels.items()
            if self.style == "solo" or (self.deals and self.style in ("panel", "dm"))
            else [(self.people[0], self.message)]
        )
        for person, message in places:
            for custom_id in message.ids():
                if custom_id.startswith("start:") and custom_id not in self.made:
                    yield custom_id, person, message, custom_id

    async def next_option(self):
        async with asyncio.timeout(PATIENCE):
            while not (option := next(self._options(), None)):
                self._news.clear()
                await self._wait(self._news)
        return option

    async def act(self):
        """Make the next move, or start the next deal. Returns the id of the control."""
        key, person, message, custom_id = await self.next_option()
        self._sent = time.perf_counter()
        interaction = await self._send(person, message, custom_id)
        if custom_id.startswith("move:") and self.message:
            self._unseen.append(interaction.sent)  # The table's update may overtake the answer.
        await self._answered(interaction)
        self.made.add(key)
        if custom_id.startswith("move:"):
            self.moves += 1
        else:
            self.deals += 1
        self.last = interaction
        return custom_id

    async def _send(self, person, message, custom_id):
        if self.style != "slash":
            return await self.discord.press(person, message, custom_id)
        if custom_id.startswith("start:"):
            return await self.discord.command(person, self.channel, "table start")
        do, what = custom_id.split(":")[4:]
        options = {"cards" if do == "play" else "amount": what} if what else {}
        return await self.discord.command(person, self.channel, f"{self.game} {do}", **options)

    async def play(self, deals, pause=0):
        """Until that many more deals have ended."""
        goal = self.deals + deals
        while self.deals < goal or not (await self.next_option())[3].startswith("start:"):
            await self.act()
            await asyncio.sleep(pause)


class Regulars:
    """One person after another plays the day's deals. ``reached`` is each one's deal and step."""

    def __init__(self, discord, channel):
        self.discord, self.channel, self.person, self.reached = discord, channel, 10**13, {}

    async def _panel(self, interaction):
        async with asyncio.timeout(PATIENCE):
            await interaction.done.wait()
        return interaction.original

    async def play(self):
        while True:
            asked = await self.discord.command(self.person, self.channel, "redten daily")
            panel = await self._panel(asked)
            while (first := panel.ids()[0]).startswith("day-move:"):
                self.reached[self.person] = tuple(map(int, first.split(":")[3:5]))
                panel = await self._panel(await self.discord.press(self.person, panel, first))
            if any(it.startswith("day-share:") for it in panel.ids()):
                self.reached[self.person] = 3, 0
                self.person += 1
