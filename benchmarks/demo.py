"""From a press in the demo's page to the frame that shows its answer, in Chromium."""

from collections.abc import AsyncIterator

from playwright.async_api import Locator

from benchmarks.common import Row, percentile
from tests.support.demo import (
    BRIEFLY,
    NEXT_DEAL,
    chromium,
    drawn,
    play_to_the_result,
    running,
    visiting,
)

PRESSES = 16
"""At least, in each game."""
TARGET = 300

# A message is swapped only once its pictures are decoded. The timeout runs after the paint.
_TIMED_PRESS = """(button) => new Promise((resolve) => {
  const [log, message] = [document.getElementById("log"), button.closest("article")];
  const began = performance.now();
  const watcher = new MutationObserver(() => {
    if (message.isConnected || log.ariaBusy === "true") return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
  });
  watcher.observe(log, { childList: true, attributes: true });
  button.click();
})"""


async def measure() -> AsyncIterator[Row]:
    times: list[float] = []

    async def press(button: Locator) -> None:
        times.append(await button.evaluate(_TIMED_PRESS, timeout=BRIEFLY))

    with running(pace=1) as address:
        async with chromium() as browser, visiting(browser, address) as page:
            for game in await page.locator(".game").all():
                enough = len(times) + PRESSES
                await game.click()
                await drawn(page)
                await play_to_the_result(page, press)
                while len(times) < enough:
                    await press(page.locator(NEXT_DEAL))
                    await play_to_the_result(page, press)
    median, most = percentile(times, 0.5), max(times)
    found = f"{len(times)} presses; median {median:.0f} ms, worst {most:.0f} ms"
    yield Row("The demo: from a press to its answer drawn", f"≤ {TARGET} ms", found, most <= TARGET)
