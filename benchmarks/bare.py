"""The yardstick: a discord.py bot that answers a press as Paizhuo does, with fixed pictures."""

import asyncio
import io
import os
from pathlib import Path

import discord

discord.http.Route.BASE = os.environ["PAIZHUO_API_URL"]
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
HAND, TABLE = (Path(name).read_bytes() for name in ("hand.png", "table.png"))


def fields(number: int, pictures: int) -> dict[str, object]:
    view = discord.ui.View(timeout=None)
    for button in range(5):
        view.add_item(discord.ui.Button(label="Pass", custom_id=f"move:1:1:1:pass:{button}"))
    view.stop()
    png = TABLE if number == 1 else HAND
    files = {"attachments": [discord.File(io.BytesIO(png), "a.png")]} if number < pictures else {}
    return {"content": "x" * 400, "view": view, **files}


@client.event
async def on_connect() -> None:
    """discord.py names no bot in its answers, and the loopback server refuses those."""
    client.http._HTTPClient__session.headers["User-Agent"] = client.http.user_agent


@client.event
async def on_interaction(interaction: discord.Interaction) -> None:
    """The press says how many requests to send, and how many of them carry a picture."""
    requests, pictures = map(int, interaction.data["custom_id"].split(":"))
    await interaction.response.edit_message(**fields(0, pictures))
    await asyncio.gather(
        *(interaction.edit_original_response(**fields(it, pictures)) for it in range(1, requests))
    )


client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
