"""A tournament's people on the loopback server, who know only what their messages show."""

import asyncio
import random
import re
import time
from contextlib import suppress

from tests.support.loopback import dm_of
from tests.support.wire import control, until

ORGANISER = 1


class Entrants:
    """Each takes up to ``to_come`` seconds to answer a call, and up to ``to_move`` for a move."""

    def __init__(self, discord, people, *, to_come=0, to_move=0):
        self.discord, self.channel = discord, discord.channels.add(3 * 10**9).id
        self.people = [2 * 10**12 + number for number in range(people)]
        self.message, self.answers = None, []
        self.began, self.waits = {}, {}  # When each round began, and by table how soon it dealt.
        self._delays, self._rng = {"join": to_come}, random.Random(1)
        self._to_move, self._moved_at = to_move, 0
        self._rounds, self._made, self._pressing = {}, set(), set()
        for channel in (self.channel, *map(dm_of, self.people)):
            discord.observers[channel] = self._observe

    @property
    def finished(self):
        return bool(self.message) and "wins" in self.message.text

    async def create(self, **options):
        return await self.discord.command(ORGANISER, self.channel, "tournament create", **options)

    async def enter(self):
        join = await until(lambda: self.message and control(self.message, "tournament-j"), "it", 60)
        for person in self.people:
            pressed = await self.discord.press(person, self.message, join)
            await until(pressed.done.is_set, "an entry", 60)

    async def start(self):
        self._moved_at = time.perf_counter()
        await self.discord.command(ORGANISER, self.channel, "tournament start")

    def stop(self):
        for task in self._pressing:
            task.cancel()

    def look_again(self):
        """As people do when a press of theirs has gone unanswered."""
        self._made.clear()
        for message in list(self.discord.messages.values()):
            if message.owner is None and self.discord.channels[message.channel].is_thread:
                self._observe(message)
                if again := control(message, ("hand:", "start:")):
                    for person in self._rounds[again.split(":")[1]][1]:
                        self._press(person, message, again)

    def _observe(self, message):
        if message.owner:
            if custom_id := control(message, ("move:", "start:")):
                self._press(message.owner, message, custom_id)
        elif message.channel == self.channel:
            self.message = message
        elif called := re.findall(r"<@(\d+)>", message.text):
            if join := control(message, "join:"):
                self._answer_call(message, join, [int(it) for it in called])
        elif hand := control(message, "hand:"):
            table = hand.split(":")[1]
            self.waits.setdefault(table, time.perf_counter() - self.began[self._rounds[table][0]])

    def _answer_call(self, message, join, people):
        """A round is timed from the press that ended the one before, or from Start."""
        number = int(re.search(r"Round (\d+)", message.text)[1])
        self.began.setdefault(number, self._moved_at)
        self._rounds[join.split(":")[1]] = number, people
        for person in people:
            self._press(person, message, join)

    def _press(self, person, message, custom_id):
        question = person, *custom_id.split(":")[:4]
        if question not in self._made:
            self._made.add(question)
            self._pressing.add(task := asyncio.create_task(self._send(person, message, custom_id)))
            task.add_done_callback(self._pressing.discard)

    async def _send(self, person, message, custom_id):
        kind = custom_id.split(":")[0]
        await asyncio.sleep(self._delays.get(kind, self._to_move) * self._rng.uniform(0.5, 1))
        with suppress(ConnectionError):  # The bot has been killed.
            self.answers.append(pressed := await self.discord.press(person, message, custom_id))
            if kind == "move":
                self._moved_at = pressed.sent
