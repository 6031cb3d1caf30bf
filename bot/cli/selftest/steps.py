"""The self-test's steps. Each notes how to remove what it makes as soon as it has made it."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

import discord

from bot import registration
from bot.app import PERMISSIONS
from bot.cli.selftest.client import BUTTON, TrialClient
from bot.cli.selftest.largest import largest_screen
from bot.texts import Say
from bot.transport import wire
from bot.transport.wire import Sent
from cogs.ui import payload
from cogs.ui.markup import Markup
from cogs.ui.payload import Shown
from cogs.ui.press import Press
from cogs.ui.screen import Button, Picture, Screen
from engine.cards import DECK
from engine.game import AnyGame
from engine.games import every_mode
from images import canvas, emoji

T = TypeVar("T")
PRESS_PATIENCE, LONGEST_WAIT = 60, 15
REASON = "paizhuo selftest"
_REPORT = "If it fails again, send this output to Paizhuo's developers."


class Skipped(Exception):
    pass


class Failed(Exception):
    """Discord answered, but not as the bot assumes."""


class Check(NamedTuple):
    name: str
    run: Callable[[], Awaitable[str | None]]
    advice: str = _REPORT


class Confirm(Press, key=BUTTON):
    pass


def _screen(text: str, cards: int = 5) -> Screen:
    picture = Picture("Some cards", canvas.hand, (canvas.Look(Say()), DECK[:cards]))
    return Screen(f"Paizhuo's self-test: {text}", picture)


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


async def _paced(request: Callable[[], Awaitable[T]]) -> T:
    """The steps come faster than a channel takes messages."""
    try:
        return await request()
    except discord.RateLimited as error:
        if error.retry_after > LONGEST_WAIT:
            raise
        await asyncio.sleep(error.retry_after)
        return await request()


def _outline(command: dict[str, Any]) -> object:
    """What Discord keeps of a command. It leaves out or adds fields that have their defaults."""
    choices = [it["value"] for it in command.get("choices") or ()]
    options = list(map(_outline, command.get("options") or ()))
    own = (command[field] for field in ("name", "type", "description"))
    return *own, bool(command.get("required")), choices, options


class Trial:
    def __init__(self, client: TrialClient, channel: int, *, press: bool) -> None:
        self.client, self.stop = client, asyncio.Event()
        self._channel_id, self._asks_for_press = channel, press
        self._markup = Markup({}, lambda: None)
        self._undo: list[Check] = []
        self._shown: tuple[int, Shown] | None = None
        self._pressed: discord.Interaction[Any] | None = None

    def steps(self) -> Iterator[Check]:
        invite = f"Grant them in the channel's settings, or open {self.client.invite_link}"
        yield Check("Permissions", self._permissions, invite)
        portal = "Empty Interactions Endpoint URL in the developer portal's General Information."
        yield Check("No interactions endpoint", self._endpoint, portal)
        yield Check("Commands", self._commands, "Start the bot once with paizhuo run, and stop it.")
        room = "Check that the application has room for 52 emojis. Without them, cards are text."
        yield Check("An application emoji", self._emoji, room)
        yield Check("A picture sent", self._picture, "Check Send Messages and Attach Files.")
        yield Check("The picture kept through an edit", partial(self._edit, cards=5))
        yield Check("The picture replaced", partial(self._edit, cards=3))
        yield Check("A repeated nonce", self._nonce)
        for number, game in enumerate(every_mode().values(), start=1):
            name = f"The largest screen of {Say()(f'game-{game.label}')}"
            yield Check(name, partial(self._largest, game, number))
        yield Check("Two threads in a row", self._threads, "Check Create Public Threads.")
        yield Check("A button pressed", self._press, "Run it again, and press the button in time.")
        yield Check("Messages by the press's token", self._token)
        yield Check("A DM", self._dm, "Allow direct messages in the server's Privacy Settings.")
        yield Check("A member fetched", self._member)

    def clean_up(self) -> list[Check]:
        return self._undo[::-1]

    def _made(self, what: str, remove: Callable[[], Awaitable[object]]) -> None:
        async def undo() -> str | None:
            with suppress(discord.NotFound):
                note = await _paced(remove)
                return note if isinstance(note, str) else None
            return None

        self._undo.append(Check(f"Removing {what}", undo, "Delete it by hand."))

    @property
    def _channel(self) -> discord.TextChannel:
        channel = self.client.get_channel(self._channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise Skipped("it needs the channel")
        return channel

    async def _post(self, screen: Screen, channel: int = 0, nonce: int = 0) -> Sent:
        channel, nonce = channel or self._channel.id, nonce or secrets.randbits(63)
        body = payload.for_post(screen, self._markup, silent=True)
        sent = await _paced(partial(wire.post, self.client, channel, body, nonce))
        self._made("a message", partial(self.client.http.delete_message, channel, sent.message))
        return sent

    async def _permissions(self) -> None:
        channel = self.client.get_channel(self._channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise Failed(f"the bot is in no server that has the text channel {self._channel_id}")
        missing = PERMISSIONS & ~channel.permissions_for(channel.guild.me)
        names = ", ".join(name.replace("_", " ").title() for name, lacks in missing if lacks)
        _expect(not names, f"the bot lacks {names.replace('Read Messages', 'View Channel')}")

    async def _endpoint(self) -> None:
        application = await self.client.application_info()
        _expect(not application.interactions_endpoint_url, "one is set, so no press would arrive")

    async def _commands(self) -> None:
        registered: Any = await self.client.http.get_global_commands(
            self.client.application_id or 0
        )
        theirs = {it["name"]: _outline(it) for it in registered}
        ours = {it["name"]: _outline(it) for it in await registration.declared(self.client.tree)}
        differ = sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))
        _expect(not differ, f"these differ from this version's: {', '.join(differ)}")

    async def _emoji(self) -> None:
        name, image = f"selftest_{secrets.token_hex(4)}", emoji.card(DECK[0])
        made = await self.client.create_application_emoji(name=name, image=image)
        self._made("the emoji", made.delete)
        # It stands in for every card in the later steps.
        self._markup.emojis |= dict.fromkeys(DECK, discord.PartialEmoji(name=name, id=made.id))

    async def _picture(self) -> None:
        sent = await self._post(screen := _screen("a picture"))
        _expect(len(sent.files) == 1, "Discord's reply does not name the picture's attachment")
        self._shown = sent.message, Shown(screen, sent.files)

    async def _edit(self, cards: int) -> None:
        if self._shown is None:
            raise Skipped("no picture was sent")
        message, shown = self._shown
        body = payload.for_edit(_screen("an edit", cards), self._markup, shown)
        sent = await _paced(partial(wire.edit, self.client, self._channel_id, message, body))
        _expect(len(sent.files) == 1, "the message has lost its picture")
        _expect((sent.files != shown.files) == bool(body.files), "it shows the wrong picture")

    async def _nonce(self) -> None:
        nonce, screen = secrets.randbits(63), Screen("Paizhuo's self-test: this is sent twice")
        first, second = [await self._post(screen, nonce=nonce) for _ in range(2)]
        _expect(first == second, "it made a second message, so a retry could post a table twice")

    async def _largest(self, game: AnyGame, number: int) -> None:
        screen = await self.client.database.write(lambda tx: largest_screen(tx, game, number))
        await self._post(screen)

    async def _threads(self) -> None:
        for _ in range(2):
            kind = discord.ChannelType.public_thread
            thread = await self._channel.create_thread(name=REASON, type=kind, reason=REASON)
            self._made("a thread", partial(self._remove_thread, thread))
            await self._post(Screen("Paizhuo's self-test: a thread"), thread.id)

    async def _remove_thread(self, thread: discord.Thread) -> str | None:
        if self._channel.permissions_for(self._channel.guild.me).manage_threads:
            await thread.delete(reason=REASON)
            return None
        await thread.edit(archived=True, reason=REASON)
        return "it is empty and archived; deleting it would take Manage Threads"

    async def _press(self) -> None:
        if not self._asks_for_press:
            raise Skipped("--no-press was given")
        screen = _screen("please press")._replace(
            rows=[[Button("Press me", Confirm(), card=DECK[0])]]
        )
        sent = await self._post(screen)
        print(f"Press the button in #{self._channel.name} within a minute.", flush=True)
        waits = [asyncio.create_task(it) for it in (self.client.presses.get(), self.stop.wait())]
        await asyncio.wait(waits, timeout=PRESS_PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        pressed: Any = waits[0].result() if waits[0].done() else None
        for wait in waits:
            wait.cancel()
        if self.stop.is_set():
            raise Skipped("stopped")
        _expect(pressed, "no press arrived")
        body = payload.for_edit(_screen("thank you"), self._markup, Shown(screen, sent.files))
        answered = await wire.respond(pressed, body, in_place=True)
        self._pressed = pressed
        _expect(answered.files == sent.files, "the answer has lost the picture")

    async def _token(self) -> None:
        if (pressed := self._pressed) is None:
            raise Skipped("it needs a press")
        screen = _screen("only you see this")
        sent = await wire.follow_up(pressed, payload.for_post(screen, self._markup, private=True))
        self._made("a private message", partial(wire.by_token, pressed, "DELETE", sent.message))
        kept = payload.for_edit(_screen("an edit"), self._markup, Shown(screen, sent.files))
        edited = await wire.edit_by_token(pressed, sent.message, kept)
        _expect(sent.files and edited.files == sent.files, "an edit has lost the picture")
        await wire.edit_by_token(pressed, wire.ORIGINAL, payload.for_edit(screen, self._markup))

    async def _dm(self) -> None:
        """To whoever pressed, or else to the application's owner."""
        application = await self.client.application_info()
        owner = application.team.owner_id if application.team else application.owner.id
        user = self._pressed.user.id if self._pressed else owner or 0
        await self._post(_screen("a DM"), (await self.client.create_dm(discord.Object(user))).id)

    async def _member(self) -> None:
        guild = self._channel.guild
        await guild.fetch_member(self._pressed.user.id if self._pressed else guild.me.id)
