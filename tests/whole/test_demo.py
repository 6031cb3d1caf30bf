"""The demo, in a real browser."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.cards import ROOT

BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def page(database):
    if BROWSER is None:
        assert not os.environ.get("CI"), "CI must install a browser"
        pytest.skip("no Chromium or Chrome on the PATH")
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", "--language", "en"]
    settings = {**os.environ, "PYTHONPATH": str(ROOT), "PAIZHUO_PACE": "0.05"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as demo:
        try:
            (address,) = re.findall(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())
            with sync_playwright() as playwright:
                page = playwright.chromium.launch(executable_path=BROWSER, args=QUIET).new_page()
                page.goto(address)
                yield page
        finally:
            demo.terminate()
    assert demo.returncode == 0
    assert not database.exists()


def button(page, label):
    return page.locator("button.component-button", has_text=re.compile(f"^{label}$")).last


def play_to_the_result(page):
    """The last blue button is always a move on one's own panel, until the result is there."""
    moves = page.locator("button.button-style-1", has_not_text=re.compile("[Dd]eal"))
    for _ in range(300):
        if button(page, "Next deal").count():
            return
        with suppress(Error):
            moves.last.click(timeout=1000)
        page.wait_for_timeout(300)
    pytest.fail("the deal did not end")


def test_one_person_plays_a_deal_of_each_game_against_computers(page):
    expect.set_options(timeout=30_000)
    for game, outcome in (("Dandong Red Ten", "leads? next"), ("Pin Shi", "Next banker")):
        button(page, f"Open {game}").click()
        button(page, "Deal with computers").click()
        play_to_the_result(page)
        expect(page.get_by_text(re.compile(outcome)).last).to_be_visible()
        picture = page.locator("img[alt*='Computer 1']").last
        picture.scroll_into_view_if_needed()
        expect(picture).not_to_have_js_property("naturalWidth", 0)
        for label in ("More", "Close table"):
            button(page, label).click()
        expect(page.get_by_text("Close the table for everyone?")).to_be_visible()
        button(page, "Close table").click()
        expect(button(page, "Next deal")).to_have_count(0)
