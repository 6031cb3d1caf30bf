"""Takes the docs' pictures from the real screens.

Run it as ``uv run --group preview python -m scripts.pictures``.
"""

import argparse
import asyncio
from pathlib import Path

from bot.texts import LANGUAGES
from scripts.screens import shoot

SHARPNESS = 2
IN_READMES = {"redten-follow": "panel", "redten-table": "table", "pinshi-result": "showdown"}
IN_MANUAL = {"podium": "podium", "bid-bid": "bid", "day-summary": "day"}
"""The manual is in English alone."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs/pictures"))
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    for language in LANGUAGES:
        pages, tours = IN_READMES, ["redten", "pinshi"]
        if language == "en":
            pages, tours = pages | IN_MANUAL, [*tours, "evening", "bid", "tomorrow"]
        for shot in asyncio.run(shoot(language, tours, pages, SHARPNESS)):
            shot.container().quantize().save(out / f"{pages[shot.name]}.{language}.png")


if __name__ == "__main__":
    main()
