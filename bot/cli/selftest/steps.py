"""The self-test's steps. Each notes how to remove what it makes as soon as it has made it."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any, NamedTuple, TypeVar

import discord

from bot import invite, registration
from bot.cli.selftest.client import BUTTON, TrialClient
from bot.cli.selftest.largest import largest_screen
from bot.texts import Say
from bot.transport import by_id, network, wire
from bot.transport.failures import Failure, Fault
from bot.transport.wire import Sent
from cogs.ui import payload
from cogs.ui.form import amount_form
from cogs.ui.markup import Markup
from cogs.ui.payload import Shown
from cogs.ui.press import Press
from cogs.ui.screen import Button, Picture, Screen
from engine.cards import DECK
from engine.game import AnyGame
from engine.games import every_mode
from images import canvas, emoji

T = TypeVar("T")
PRESS_PATIENCE, LONGEST_WAIT, HEARTBEAT_PATIENCE = 60, 15, 5
MOST_TEXT = 4000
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


def _asking(text: str) -> Screen:
    return _screen(text)._replace(rows=[[Button("Press me", Confirm(), card=DECK[0])]])


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


async def _paced(request: Callable[[], Awaitable[T]]) -> T:
    """The steps come faster than a channel takes messages."""
    try:
        return await request()
    except Failure as error:
        if error.fault != Fault.THROTTLED or error.wait > LONGEST_WAIT:
            raise
        await asyncio.sleep(error.wait)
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
        self._filled_in: discord.Interaction[Any] | None = None
        self._private: Shown | None = None

    def steps(self) -> Iterator[Check]:
        grant = f"Grant them in the channel's settings, or open {invite.link(self.client)}"
        yield Check("Permissions", self._permissions, grant)
        yield Check("The Add App link", self._add_app, invite.MEND_ADD_APP)
        yield Check("The gateway's ping", self._ping, "Check any proxy in front of the gateway.")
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
        yield Check("The most text and emojis", self._most_text)
        yield Check("Two threads in a row", self._threads, "Check Create Public Threads.")
        yield Check("A button pressed", self._press, "Run it again, and press the button in time.")
        yield Check("Messages by the press's token", self._token)
        yield Check("A private message edited in place", self._in_place)
        yield Check("A form", self._form)
        yield Check("A deferral followed by an upload", self._deferral)
        yield Check("A DM", self._dm, "Allow direct messages in the server's Privacy Settings.")
        yield Check("A member fetched", self._member)

    def clean_up(self) -> list[Check]:
        return self._undo[::-1]

    def _made(self, what: str, remove: Callable[[], Awaitable[object]]) -> None:
        async def undo() -> str | None:
            try:
                note = await _paced(remove)
            except Failure as error:
                if not error.fault.gone:
                    raise
                return None
            return note if isinstance(note, str) else None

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
        self._made("a message", partial(by_id.delete_message, self.client, channel, sent.message))
        return sent

    async def _permissions(self) -> None:
        channel = self.client.get_channel(self._channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise Failed(f"the bot is in no server that has the text channel {self._channel_id}")
        missing = invite.PERMISSIONS & ~channel.permissions_for(channel.guild.me)
        names = ", ".join(name.replace("_", " ").title() for name, lacks in missing if lacks)
        _expect(not names, f"the bot lacks {names.replace('Read Messages', 'View Channel')}")

    async def _add_app(self) -> None:
        fault = invite.add_app_fault(await self.client.application_info())
        _expect(not fault, fault or "")

    async def _ping(self) -> None:
        await network.ping_gateway(self.client)
        began = time.perf_counter()
        while not self.client.heard_within(0, waited := time.perf_counter() - began):
            _expect(waited < HEARTBEAT_PATIENCE, "a heartbeat was not answered")
            await asyncio.sleep(0.05)

    async def _endpoint(self) -> None:
        application = await self.client.application_info()
        _expect(not application.interactions_endpoint_url, "one is set, so no press would arrive")

    async def _commands(self) -> None:
        registered = await by_id.registered_commands(self.client)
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

    async def _most_text(self) -> None:
        card = f"{DECK[0].symbol}\n"
        await self._post(Screen(card * (MOST_TEXT // len(self._markup.text(card)))))

    async def _threads(self) -> None:
        for _ in range(2):
            kind = discord.ChannelType.public_thread
            thread = await self._channel.create_thread(name=REASON, type=kind, reason=REASON)
            self._made("a thread", partial(self._remove_thread, thread))
            self._made("a line about a thread", partial(self._remove_line, thread.id))
            await self._post(Screen("Paizhuo's self-test: a thread"), thread.id)

    async def _remove_line(self, thread: int) -> None:
        """Discord announces a new thread in its channel, in a message that outlasts it."""
        for it in await by_id.own_messages(self.client, self._channel_id):
            if it.get("message_reference", {}).get("channel_id") == str(thread):
                await by_id.delete_message(self.client, self._channel_id, int(it["id"]))

    async def _remove_thread(self, thread: discord.Thread) -> str | None:
        if self._channel.permissions_for(self._channel.guild.me).manage_threads:
            await thread.delete(reason=REASON)
            return None
        await thread.edit(archived=True, reason=REASON)
        return "it is empty and archived; deleting it would take Manage Threads"

    async def _next_press(self, ask: str) -> discord.Interaction[Any] | None:
        print(f"{ask} within a minute.", flush=True)
        waits = [asyncio.create_task(it) for it in (self.client.presses.get(), self.stop.wait())]
        await asyncio.wait(waits, timeout=PRESS_PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        pressed: Any = waits[0].result() if waits[0].done() else None
        for wait in waits:
            wait.cancel()
        if self.stop.is_set():
            raise Skipped("stopped")
        return pressed or None

    async def _press(self) -> None:
        if not self._asks_for_press:
            raise Skipped("--no-press was given")
        sent = await self._post(screen := _asking("please press"))
        if not (pressed := await self._next_press(f"Press the button in #{self._channel.name}")):
            raise Failed("no press arrived")
        body = payload.for_edit(_screen("thank you"), self._markup, Shown(screen, sent.files))
        answered = await wire.respond(pressed, body, in_place=True)
        self._pressed = pressed
        _expect(answered.files == sent.files, "the answer has lost the picture")

    async def _token(self) -> None:
        if (pressed := self._pressed) is None:
            raise Skipped("it needs a press")
        screen, edit = _screen("only you see this"), _asking("now press here")
        sent = await wire.follow_up(pressed, payload.for_post(screen, self._markup, private=True))
        self._made("a private message", partial(wire.by_token, pressed, "DELETE", sent.message))
        kept = payload.for_edit(edit, self._markup, Shown(screen, sent.files))
        edited = await wire.edit_by_token(pressed, sent.message, kept)
        _expect(sent.files and edited.files == sent.files, "an edit has lost the picture")
        self._private = Shown(edit, sent.files)
        await wire.edit_by_token(pressed, wire.ORIGINAL, payload.for_edit(screen, self._markup))

    async def _in_place(self) -> None:
        shown, self._private = self._private, None
        if not (shown and (pressed := await self._next_press("Press the private button"))):
            raise Skipped("it needs a press on the private message")
        body = payload.for_edit(_asking("press once more, for a form"), self._markup, shown)
        answered = await wire.respond(pressed, body, in_place=True)
        self._private = shown
        _expect(answered.files == shown.files, "the answer has lost the picture")

    async def _form(self) -> None:
        if not (self._private and (pressed := await self._next_press("Press it once more"))):
            raise Skipped("it needs another press")
        form = amount_form(Confirm(), REASON, "Any number", "Then submit", default="10")
        await wire.show_form(pressed, form)
        self._filled_in = await self._next_press("Submit the form")
        _expect(self._filled_in, "the form was not submitted")

    async def _deferral(self) -> None:
        if (asked := self._filled_in) is None:
            raise Skipped("it needs the form")
        await wire.defer(asked, in_place=False, public=False)
        self._made("a private answer", partial(wire.by_token, asked, "DELETE", wire.ORIGINAL))
        body = payload.for_edit(_screen("that is all"), self._markup)
        _expect((await wire.edit_by_token(asked, wire.ORIGINAL, body)).files, "it has no picture")

    async def _dm(self) -> None:
        """To whoever pressed, or else to the application's owner."""
        application = await self.client.application_info()
        owner = application.team.owner_id if application.team else application.owner.id
        user = self._pressed.user.id if self._pressed else owner or 0
        await self._post(_screen("a DM"), (await self.client.create_dm(discord.Object(user))).id)

    async def _member(self) -> None:
        guild = self._channel.guild
        await guild.fetch_member(self._pressed.user.id if self._pressed else guild.me.id)
