"""A hand that has not been drawn before, against cached RGBA sprites and a default PNG."""

import io
import statistics
import time
from collections.abc import AsyncIterator

import numpy as np
from PIL import Image

from benchmarks.common import Row
from bot.texts import Say
from engine.cards import DECK, Cards
from engine.redten.plays import RED_TENS, in_order
from engine.shuffle import Shuffle, digest
from images import canvas, deck, palette
from images.canvas import MARGIN, Look

HANDS = 500
LARGE = deck.Size.LARGE


async def measure() -> AsyncIterator[Row]:
    look, sprites = Look(Say()), {}
    for card in DECK:
        sprites[card] = deck.paint(card, LARGE, four_colour=False, starred=card in RED_TENS)
        sprites[card].putalpha(deck.outline(LARGE).convert("L"))
    canvas.hand(look, DECK, RED_TENS)

    def plainly(cards: Cards) -> bytes:
        image, file = Image.new("RGBA", (720, 188), palette.FELT), io.BytesIO()
        for place, card in enumerate(cards):
            image.alpha_composite(sprites[card], (MARGIN + place * LARGE.strip, MARGIN))
        image.save(file, "PNG")
        return file.getvalue()

    ours, theirs, sizes, errors = [], [], [], []
    for number in range(HANDS):
        cards = in_order(Shuffle(digest("hands"), str(number)).hands(1, 13)[0])
        began = time.perf_counter()
        png = canvas.hand(look, cards, RED_TENS)
        middle = time.perf_counter()
        reference = plainly(cards)
        ours.append(middle - began)
        theirs.append(time.perf_counter() - middle)
        sizes.append(len(png))
        one, other = (
            np.asarray(Image.open(io.BytesIO(it)).convert("RGB"), float) for it in (png, reference)
        )
        errors.append(np.square(one - other).mean())
    ratio = statistics.median(theirs) / statistics.median(ours)
    decibels = 10 * np.log10(255**2 / max(errors))
    yield Row(
        "A new 13-card hand picture",
        "≥ 4× RGBA; ≤ 30 KB; no visible loss",
        f"{ratio:.1f}× ({statistics.median(ours) * 1000:.2f} ms);"
        f" at most {max(sizes) / 1000:.1f} KB; PSNR at least {decibels:.0f} dB",
        ratio >= 4 and max(sizes) <= 30_000 and decibels >= 35,
    )
