"""One open page: its requests come in over a socket, and whatever changes goes out."""

import asyncio
import json
import logging
from contextlib import suppress

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from bot.demo import actions, commands, requests, simulator, switches, words
from bot.demo.simulator import Json
from bot.demo.world import NAME, Persona, Refused, World
from bot.texts import LANGUAGES, Say
from cogs.emojis import emoji_name
from engine.cards import DECK
from engine.games import every_mode

log = logging.getLogger(__name__)


class Visit:
    def __init__(self, world: World, socket: web.WebSocketResponse, language: str | None) -> None:
        self._world, self._socket, self._language = world, socket, language
        self._person: Persona | None = None
        self._speaks = "en"
        self._shown: dict[str, Json] = {}
        self._frame: Json = {}
        # Nothing waits between seeing a state and queueing it, so the page gets them in order.
        self._out: asyncio.Queue[str] = asyncio.Queue()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            endless = [tasks.create_task(self._follow()), tasks.create_task(self._write())]
            async for frame in self._socket:
                if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    tasks.create_task(self._serve(frame.data))
            for task in endless:
                task.cancel()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._socket.send_str(await self._out.get())

    async def _follow(self) -> None:
        while True:
            await self._world.changes.next.wait()
            self._catch_up()

    def _send(self, kind: str, **fields: object) -> None:
        self._out.put_nowait(json.dumps({"kind": kind, **fields}))

    async def _serve(self, frame: str | bytes) -> None:
        try:
            request = requests.REQUEST.validate_json(frame)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"])) or "request"
            self._send("answer", number=_number(frame), refused=f"{where}: {fault['msg']}")
            return
        answer: Json = {}
        try:
            if isinstance(request, requests.Watch):
                self._look(request)
            elif isinstance(request, requests.Skip):
                await self._world.skip(request.to)
            else:
                answer = await actions.perform(self._world, request)
        except (Refused, *simulator.REFUSALS) as refusal:
            answer = {"refused": str(refusal)}
        except Exception:
            log.exception("The demo failed on a request")
            answer = {"refused": "the demo failed; its terminal says why"}
        self._catch_up()
        self._send("answer", number=request.number, **answer)

    def _look(self, request: requests.Watch) -> None:
        world = self._world
        language = request.language or self._language or words.preferred(request.browser)
        person, say = world.person(request.person, language), Say(language)
        self._person, self._shown, self._frame = person, {}, {}
        self._speaks = language
        self._send(
            "scene",
            person=request.person,
            language=language,
            languages={it: say(f"choice-{it}") for it in LANGUAGES},
            words=words.of_the_page(language),
            bot={"id": str(world.bot.user and world.bot.user.id), "name": NAME},
            people=[{"id": str(it.id), "name": it.member.name} for it in world.people],
            server=str(world.guild.id),
            games=[{"id": it, "name": say(f"game-{it}")} for it in every_mode()],
            emojis={emoji_name(card): card.symbol for card in DECK},
            **self._news(person),
        )

    def _catch_up(self) -> None:
        if self._person and (news := self._news(self._person)):
            self._send("news", **news)

    def _news(self, person: Persona) -> Json:
        """What has changed since the page was last told; empty if nothing has."""
        world = self._world
        handles = world.channels(person)
        frame = {
            "channels": [simulator.describe(it) for it in handles],
            "ahead": world.clock.skipped,
            "roles": simulator.roles(world.guild),
            "switches": {name: it.on for name, it in switches.of(world, person).items()},
        }
        shown = {it["id"]: it for place in handles for it in world.messages(person, place)}
        changed = [it for key, it in shown.items() if it != self._shown.get(key)]
        gone = list(self._shown.keys() - shown.keys())
        # Leaving the server, or a time-out, changes which commands Discord offers.
        news = {**frame, "commands": self._commands(person)} if frame != self._frame else {}
        self._shown, self._frame = shown, frame
        return {**news, "changed": changed, "gone": gone} if news or changed or gone else {}

    def _commands(self, person: Persona) -> Json:
        env, places = self._world.env, {"server": self._world.channel, "dm": person.dm}
        return {
            place: commands.listed(simulator.commands(env, it.id, person.id), self._speaks)
            for place, it in places.items()
        }


def _number(frame: str | bytes) -> int | None:
    """The number of an invalid request, if readable, so that the page does not wait for ever."""
    with suppress(ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return int(json.loads(frame)["number"])
    return None
