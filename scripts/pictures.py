"""Takes the docs' pictures from the real screens.

Run it as ``uv run --group preview python -m scripts.pictures``.
"""

import argparse
import asyncio
from pathlib import Path

from bot.texts import LANGUAGES
from scripts.screens import shoot

SHARPNESS = 2
PAGES = {
    "redten-follow": "panel",
    "redten-table": "table",
    "pinshi-result": "showdown",
    "podium": "podium",
    "bid-bid": "bid",
    "day-summary": "day",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs/pictures"))
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    for language in LANGUAGES:
        for shot in asyncio.run(
            shoot(language, ["redten", "pinshi", "evening", "bid", "tomorrow"], PAGES, SHARPNESS)
        ):
            shot.container().quantize().save(out / f"{PAGES[shot.name]}.{language}.png")


if __name__ == "__main__":
    main()
