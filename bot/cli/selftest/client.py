"""The real client, which here registers nothing and hears only its own button."""

import asyncio
from typing import Any

import discord

from bot.app import Paizhuo
from bot.settings import Settings

BUTTON = "selftest"


class TrialClient(Paizhuo):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.presses: asyncio.Queue[discord.Interaction[Any]] = asyncio.Queue()

    async def setup_hook(self) -> None:
        await self._open()
        for cog in ("Emojis", "Router"):
            await self.remove_cog(cog)

    def interaction_arrived(self, data: Any) -> None:
        if data.get("data", {}).get("custom_id") == BUTTON:
            self.take_up(data)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        self.presses.put_nowait(interaction)
