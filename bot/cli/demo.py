"""``paizhuo demo``: the real bot behind a page that stands in for Discord."""

import asyncio
import threading
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import settings
from bot.cli.run import on_signals, start_logging
from bot.demo.server import serving
from bot.demo.world import open_world


def run(port: int, language: str | None, *, no_browser: bool) -> None:
    start_logging("WARNING")
    with TemporaryDirectory(prefix="paizhuo-demo-") as folder:
        asyncio.run(_serve(Path(folder, "demo.db"), port, language, browser=not no_browser))


async def _serve(database: Path, port: int, language: str | None, *, browser: bool) -> None:
    stop = asyncio.Event()
    on_signals(stop.set)
    async with (
        open_world(database, settings.load().pace) as world,
        serving(world, port, language) as address,
    ):
        print(f"The demo is at {address}\nPress Ctrl+C to stop.", flush=True)
        if browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await stop.wait()
