"""Where a message is, and the two routes to it."""

from dataclasses import dataclass
from typing import Any

import discord

from cogs.delivery.token import Token


@dataclass(frozen=True, slots=True)
class Address:
    channel: int
    message: int
    token: Token | None = None
    original: bool = False
    """The message is the one that the token's interaction answered with, or was pressed on."""

    async def edit(self, client: discord.Client, by: Token | None, fields: dict[str, Any]) -> None:
        if by is None:
            await self._by_channel(client).edit(**fields)
        elif self.original:
            await by.interaction.edit_original_response(**fields)
        else:
            await by.interaction.followup.edit_message(self.message, **fields)

    async def delete(self, client: discord.Client, by: Token | None) -> None:
        if by is None:
            await self._by_channel(client).delete()
        elif self.original:
            await by.interaction.delete_original_response()
        else:
            await by.interaction.followup.delete_message(self.message)

    def _by_channel(self, client: discord.Client) -> discord.PartialMessage:
        return client.get_partial_messageable(self.channel).get_partial_message(self.message)
