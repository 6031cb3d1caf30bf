"""Where a message is, and the cheapest way to reach it."""

from dataclasses import dataclass
from typing import Any, Self

import discord

from bot.app import now

TOKEN_LIFE = 14 * 60
"""A minute short of Discord's, for clocks that differ."""


@dataclass(slots=True)
class Pen:
    """An interaction's token. What is written with it does not count against the request limit."""

    interaction: discord.Interaction
    expires: float

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        return cls(interaction, now() + TOKEN_LIFE)


def usable(pen: Pen | None) -> Pen | None:
    return pen if pen and now() < pen.expires else None


@dataclass(frozen=True, slots=True)
class Anchor:
    channel: int
    message: int
    pen: Pen | None = None
    original: bool = False
    """The message is the one that the pen's interaction answered with, or was pressed on."""

    async def edit(self, client: discord.Client, pen: Pen | None, **fields: Any) -> None:
        if pen and self.original:
            await pen.interaction.edit_original_response(**fields)
        elif pen:
            await pen.interaction.followup.edit_message(self.message, **fields)
        else:
            await self._by_channel(client).edit(**fields)

    async def delete(self, client: discord.Client, pen: Pen | None) -> None:
        if pen and self.original:
            await pen.interaction.delete_original_response()
        elif pen:
            await pen.interaction.followup.delete_message(self.message)
        else:
            await self._by_channel(client).delete()

    def _by_channel(self, client: discord.Client) -> discord.PartialMessage:
        return client.get_partial_messageable(self.channel).get_partial_message(self.message)
