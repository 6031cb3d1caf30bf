"""The demo's process, and a visitor to its page."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager, suppress

from playwright.async_api import TimeoutError as TimedOut
from playwright.async_api import async_playwright

from tests.support.cards import ROOT

BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 780}
PANEL = "article[data-private]"
PATIENCE, BRIEFLY = 30_000, 3_000

# A blue button is a move. Where there is none, the only move is to pass.
MOVES = f"{PANEL}:last-of-type .button:is(.primary[data-control^=move], [data-control*=':pass'])"
NEXT_DEAL = f"{PANEL}:last-of-type [data-control^=start]"


@contextmanager
def running(*flags, pace):
    """Yields the address that ``paizhuo demo`` prints. It must stop cleanly, and log nothing."""
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", *flags]
    settings = {**os.environ, "PYTHONPATH": str(ROOT), "PAIZHUO_PACE": str(pace)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, env=settings, **pipes) as demo:
        try:
            first = demo.stdout.readline()
            found = re.search(r"http://127\.0\.0\.1:\S+", first)
            assert found, first
            yield found[0]
        finally:
            demo.terminate()
        logged = demo.stdout.read()
    assert demo.returncode == 0
    assert logged == "Press Ctrl+C to stop.\n", logged


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=BROWSER, args=QUIET)


async def drawn(page):
    """Wait until every request is answered, and every answer drawn."""
    await page.wait_for_selector("#log[aria-busy=false]", state="attached")


@asynccontextmanager
async def visiting(browser, address, *, viewport=DESKTOP, locale="en-US", **more):
    """A script's error, a breach of the page's policy or a failed load fails the visit."""
    faults = []
    async with await browser.new_context(viewport=viewport, locale=locale, **more) as context:
        page = await context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda it: it.type == "error" and faults.append((it.text, it.location)))
        try:
            await page.goto(address)
            await drawn(page)
            yield page
        finally:
            assert not faults, faults


async def enter(page, line):
    await page.fill("#line", line)
    await page.press("#line", "Enter")
    await drawn(page)


async def play_to_the_result(page, press=lambda move: move.click(timeout=BRIEFLY)):
    for _ in range(200):
        await page.wait_for_selector(f"{MOVES}, {NEXT_DEAL}")
        if await page.locator(NEXT_DEAL).count():
            return
        # The bot makes a forced move itself, and it may be the deal's last.
        with suppress(TimedOut):
            await press(page.locator(MOVES).first)
        await drawn(page)
    raise AssertionError("the deal did not end")
