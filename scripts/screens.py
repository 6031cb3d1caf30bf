"""Screenshots every screen at phone width, in simcord's preview, and checks its budget.

Run it as ``uv run --group preview python -m scripts.screens``. It needs Chromium on the PATH, and
Python 3.14 or older.
"""

import argparse
import asyncio
import io
import shutil
import sys
from collections.abc import AsyncIterator, Container
from contextlib import AsyncExitStack
from functools import partialmethod
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

from PIL import Image, ImageDraw
from playwright.async_api import Browser, BrowserType
from simcord.backend.cdn import CDN_BASE

from bot.texts import LANGUAGES
from images import emoji
from scripts.crowded_tour import crowded
from scripts.season_tour import season
from scripts.tours import TOURS as PLAIN_TOURS
from scripts.tours import Kind, Stop
from tests.support.club import Club, Party, controls, open_club

TOURS = {**PLAIN_TOURS, "crowded": crowded, "season": season}
PHONE = 360
HEIGHTS = {Kind.PANEL: 640, Kind.TABLE: 520, Kind.LOBBY: 520, Kind.RESULT: 620}
MOST_CONTROLS = {Kind.LOBBY: 4, Kind.RESULT: 4}
NAMES = {
    "en": ["Alexandria the Great", "Mia🌸", "Bartholomew", "Christopher_99", "Di", "小明✨"],
    "zh-TW": ["今晚一定要贏回來", "小美🌸", "歐陽大俠", "Christopher_99", "阿德", "小明✨"],
    "zh-CN": ["今晚一定要赢回来", "小美🌸", "欧阳大侠", "Christopher_99", "阿德", "小明✨"],
}
SHEET = 6


class Shot(NamedTuple):
    name: str
    kind: Kind
    controls: int
    image: Image.Image

    @property
    def fits(self) -> bool:
        short = self.image.height <= HEIGHTS.get(self.kind, self.image.height)
        return short and self.controls <= MOST_CONTROLS.get(self.kind, self.controls)

    def container(self) -> Image.Image:
        """Without the avatar and the lines above the message."""
        scale = self.image.width // PHONE
        edge = self.image.convert("RGB").crop((74 * scale, 0, 75 * scale, self.image.height))
        bar = edge.getpixel((0, edge.height // 2))
        top = min(y for y in range(edge.height) if edge.getpixel((0, y)) == bar) - 8 * scale
        return self.image.convert("RGB").crop(
            (66 * scale, top, (PHONE - 10) * scale, self.image.height)
        )


async def _follow(
    club: Club, party: Party, stops: AsyncIterator[Stop], only: Container[str] | None
) -> list[Shot]:
    made = club.bot.get_cog("Router").markup.emojis
    assets = {
        f"{CDN_BASE}/emojis/{it.id}.png": (f"{it.id}.png", emoji.card(card))
        for card, it in made.items()
    }
    people, shots = [person.member for person in [*party, party.admin]], []
    size = {"width": PHONE, "height": 1600, "locale": club.locales[party[0].id]}
    async with AsyncExitStack() as showing:
        shown = None
        async for name, kind, person, message in stops:
            if only is not None and name not in only:
                continue
            if person.channel.id != shown:  # A preview shows one channel.
                await showing.aclose()
                opened = club.env.preview(person.channel, viewers=people, assets=assets, **size)
                preview, shown = await showing.enter_async_context(opened), person.channel.id
            await preview.refresh()
            shot = await preview.screenshot(
                None, viewer=person.member, target=message.message, allow_incomplete=True
            )
            shots.append(Shot(name, kind, len(controls(message)), Image.open(io.BytesIO(shot.png))))
    return shots


async def shoot(
    language: str, tours: list[str], only: Container[str] | None = None, sharpness: int = 1
) -> list[Shot]:
    new_context = Browser.new_context

    def sharp(browser: Browser, **options: Any) -> Any:
        return new_context(browser, **{**options, "device_scale_factor": sharpness})

    browser = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
    shots = []
    with (
        TemporaryDirectory() as folder,
        patch.object(BrowserType, "launch", browser),
        patch.object(Browser, "new_context", sharp),
    ):
        async with open_club(Path(folder, "paizhuo.db"), pace=3) as club:
            for name in tours:
                party = await club.party(
                    6,
                    guild=club.env.create_guild(),
                    names=NAMES[language],
                    locale="en-US" if language == "en" else language,
                )
                shots += await _follow(club, party, TOURS[name](club, party), only)
    return shots


def _sheet(shots: list[Shot]) -> Image.Image:
    sheet = Image.new("RGB", (SHEET * PHONE, 24 + max(shot.image.height for shot in shots)))
    for column, shot in enumerate(shots):
        caption = f"{shot.name}  {shot.image.height}{'' if shot.fits else '  OVER'}"
        ImageDraw.Draw(sheet).text((column * PHONE + 70, 2), caption, font_size=16)
        sheet.paste(shot.image, (column * PHONE, 24))
    return sheet


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/screens"))
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    parser.add_argument("--tours", nargs="+", choices=TOURS, default=list(TOURS))
    args, all_fit = parser.parse_args(), True
    args.out.mkdir(parents=True, exist_ok=True)
    for language in args.languages:
        shots = asyncio.run(shoot(language, args.tours))
        for shot in shots:
            shot.image.save(args.out / f"{shot.name}.{language}.png")
            if not shot.fits:
                all_fit = False
                print(f"OVER {shot.name}: {shot.image.height} px, {shot.controls} controls")
        for first in range(0, len(shots), SHEET):
            sheet = _sheet(shots[first : first + SHEET])
            sheet.save(args.out / f"sheet-{first // SHEET + 1:02}.{language}.png")
        tallest = {
            kind.value: max((it.image.height for it in shots if it.kind == kind), default=0)
            for kind in HEIGHTS
        }
        print(f"{language}: {len(shots)} screens; the tallest are {tallest}")
    return 0 if all_fit else 1


if __name__ == "__main__":
    sys.exit(main())
