"""Where a message is, and the two routes to it."""

from typing import NamedTuple

import discord

from bot.transport import by_id, wire
from bot.transport.wire import Body, Sent
from cogs.delivery.token import InteractionToken


class Address(NamedTuple):
    channel: int
    message: int
    token: InteractionToken | None = None
    original: bool = False
    """The message is the one that the token's interaction answered with, or was pressed on."""
    files: tuple[str, ...] = ()
    """The ids of its files, as the last write left them."""

    async def edit(self, client: discord.Client, by: InteractionToken | None, body: Body) -> Sent:
        if by is None:
            return await wire.edit(client, self.channel, self.message, body)
        return await wire.edit_by_token(by.interaction, self._name, body)

    async def delete(self, client: discord.Client, by: InteractionToken | None) -> None:
        if by is None:
            await by_id.delete_message(client, self.channel, self.message)
        else:
            await wire.by_token(by.interaction, "DELETE", self._name)

    @property
    def _name(self) -> int | str:
        return wire.ORIGINAL if self.original else self.message
