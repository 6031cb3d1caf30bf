"""What a person does on the page, done through simcord's actors."""

import discord
from simcord.actors import MemberActor
from simcord.builders import ChannelHandle
from simcord.results import InteractionResult

from bot.demo import commands, requests, simulator, switches
from bot.demo.simulator import Json
from bot.demo.world import Persona, Refused, World
from engine.games import every_mode, modes_of

PATIENCE = 5
"""Seconds to wait for the bot. Discord allows it three."""


async def perform(world: World, request: requests.Action) -> Json:
    """Do what the page asked. Nothing is awaited first, so actions reach the bot in order."""
    person = world.person(request.person, request.language)
    hand = _Hand(world, person, world.find_channel(person, request.channel))
    match request:
        case requests.Click():
            return await hand.press(request.message, request.control, request.values)
        case requests.Command():
            return await hand.command(request.name, request.options)
        case requests.Complete():
            return await hand.complete(request)
        case requests.Submit():
            return await hand.submit(request.values)
        case requests.Chat():
            return await hand.chat(request.text)
        case requests.Dismiss():
            return hand.dismiss(request.message)
        case requests.DealIn():
            return await hand.deal_in(request.game)
        case requests.FlipSwitch():
            return hand.turn(request.switch, request.on)
        case requests.DeleteThread():
            return hand.delete_thread()


class _Hand:
    """One person in one channel. An answer names the message that the page should show."""

    def __init__(self, world: World, person: Persona, channel: ChannelHandle) -> None:
        self.world, self.person, self.channel = world, person, channel
        self.actor = person.actor_in(channel)

    async def press(self, message: str, control: str, values: list[str] | None = None) -> Json:
        at = (self.channel.id, int(message))
        return await self._answer(
            await simulator.press(self.world.env, self.actor, at, control, values)
        )

    async def command(self, name: str, given: Json) -> Json:
        options = self._options(name, given)
        if isinstance(self.actor, MemberActor):
            return await self._answer(await self.actor.slash(self.channel, name, **options))
        return await self._answer(await self.actor.slash(name, **options))

    async def complete(self, request: requests.Complete) -> Json:
        filled = self._options(request.name, request.options)
        result = await simulator.complete(
            self.actor, self.channel, request.name, request.option, request.typed, filled
        )
        await self._answer(result)
        return {"choices": result.autocomplete_choices or []}

    async def submit(self, values: dict[str, str]) -> Json:
        if self.person.form is None:
            raise Refused("no form is open")
        return await self._answer(await self.actor.submit_modal(self.person.form, values))

    async def chat(self, text: str) -> Json:
        if isinstance(self.actor, MemberActor):
            return {"message": str((await self.actor.send(self.channel, text)).id)}
        return {"message": str((await self.actor.send_dm(text)).id)}

    def dismiss(self, message: str) -> Json:
        seen = self.world.messages(self.person, self.channel)
        private = discord.MessageFlags.ephemeral.flag
        if not any(it["id"] == message and it["flags"] & private for it in seen):
            raise Refused("only a private message can be dismissed")
        self.person.dismissed.add(message)
        self.world.changes.ring()
        return {}

    async def deal_in(self, label: str) -> Json:
        game = every_mode().get(label)
        if game is None:
            raise Refused("no such game")
        options = {"mode": game.mode} if len(modes_of(game.name)) > 1 else {}
        return await self.command(f"{game.name} solo", options)

    def turn(self, name: str, on: bool) -> Json:
        switch = switches.of(self.world, self.person).get(name)
        if switch is None:
            raise Refused("no such switch")
        if switch.on != on:
            switch.turn(on)
            self.world.changes.ring()
        return {}

    def delete_thread(self) -> Json:
        if not self.channel.is_thread:
            raise Refused("only a thread can be deleted")
        self.world.env.backend.delete_channel(self.channel.id)
        return {}

    def _options(self, name: str, given: Json) -> Json:
        """A command's options, with the ids of members, roles and channels turned into objects."""
        registered = simulator.commands(self.world.env, self.channel.id, self.person.id)
        command = next((it for it in commands.listed(registered, "en") if it["name"] == name), None)
        if command is None:
            raise Refused("no such command here")
        options = dict(given)
        for option in command["options"]:
            key = option["name"]
            if key in given and option["kind"] in ("user", "mentionable"):
                options[key] = self.world.find_member(given[key])
            elif key in given and option["kind"] == "role":
                options[key] = self.world.find_role(given[key])
            elif key in given and option["kind"] == "channel":
                options[key] = self.world.find_channel(self.person, given[key])
        return options

    async def _answer(self, result: InteractionResult) -> Json:
        if not await self.world.changes.until(lambda: result.acknowledged, PATIENCE):
            raise Refused("the bot did not answer")
        if form := result.modal:
            self.person.form = result
            return {"form": form}
        return {"message": str(result.response.id)} if result.response else {}
