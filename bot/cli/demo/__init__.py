"""``paizhuo demo``: the real bot on simcord's preview page, with a throw-away database."""

import asyncio
import locale
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot import settings
from bot.app import Paizhuo
from bot.cli.demo import simulator
from bot.cli.run import on_signals, start_logging
from bot.texts import Say
from bot.trouble import Trouble
from engine.games import GAMES

_DISCORD_LOCALES = {"en": "en-US"}
_SYSTEM_LOCALES = {"zh_TW": "zh-TW", "zh_HK": "zh-TW", "zh_CN": "zh-CN", "zh_SG": "zh-CN"}


def run(port: int, language: str | None, *, browser: bool) -> None:
    language = language or _SYSTEM_LOCALES.get(locale.getlocale()[0] or "", "en")
    start_logging("WARNING")
    with TemporaryDirectory(prefix="paizhuo-demo-") as folder:
        # Only the pace carries over: the demo must never touch a real token or database.
        own = settings.Settings.model_construct(
            database=Path(folder, "demo.db"),
            pace=settings.load().pace,
            shards=1,
            request_limit=1000,
        )
        asyncio.run(_serve(Paizhuo(own), port, language, browser=browser))


async def _serve(bot: Paizhuo, port: int, language: str, *, browser: bool) -> None:
    try:
        with simulator.locales(lambda _: _DISCORD_LOCALES.get(language, language)):
            async with simcord.run(bot, check_errors=False) as env:
                await _show(env, bot, port, Say(language), browser=browser)
    except (OSError, simcord.SetupError) as error:
        raise Trouble(f"The demo could not start: {error}") from None
    finally:
        await bot.close()


async def _show(env: simcord.Env, bot: Paizhuo, port: int, say: Say, *, browser: bool) -> None:
    simulator.settle_briskly(env, patience=0.3)
    guild = env.create_guild("Paizhuo")
    channel = guild.create_text_channel("cards")
    admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    members = [
        guild.add_member(env.create_user(name), roles=[] if number else [admin])
        for number, name in enumerate(say("demo-members").split())
    ]
    await env.settle()
    welcome = discord.ui.View(timeout=None)
    for game in GAMES:
        label, style = say("button-open", game=say(f"game-{game}")), discord.ButtonStyle.success
        welcome.add_item(discord.ui.Button(label=label, custom_id=f"open:{game}", style=style))
    welcome.stop()
    await bot.get_partial_messageable(channel.id).send(say("demo-welcome"), view=welcome)
    async with env.preview(
        channel,
        viewers=members,
        layout="channel",
        locale=_DISCORD_LOCALES.get(say.language, say.language),
        port=port or None,
    ) as preview:
        live = asyncio.create_task(simulator.keep_live(env, preview))
        on_signals(live.cancel)
        print(f"The demo is at {preview.url}\nPress Ctrl+C to stop.", flush=True)
        if browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        with suppress(asyncio.CancelledError):
            await live
