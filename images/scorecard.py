"""The day's deals: each score beside its par."""

from collections.abc import Sequence

from images.canvas import HEADER, MARGIN, Canvas, Look, signed
from images.palette import CORAL, GOLD, MINT, MIST, WHITE

_COLUMN, _PITCH = 221, 233


def scorecard(look: Look, date: str, scores: Sequence[tuple[int, int]]) -> bytes:
    say, canvas, top = look.say, Canvas(look, HEADER + 258), HEADER + 14
    canvas.header(say("day-title"), date)
    for column, (score, par) in enumerate(scores):
        left = MARGIN + column * _PITCH
        middle, ink = left + _COLUMN // 2, MINT if score > par else CORAL if score < par else WHITE
        canvas.plate(left, top, _COLUMN, 228, edge=GOLD if score > par else None)
        canvas.text(
            say("pic-day-deal", number=column + 1), middle, top + 36, 28, MIST, align="centre"
        )
        canvas.text(signed(score), middle, top + 112, 80, ink, align="centre", width=_COLUMN - 20)
        canvas.text(say("pic-par", par=signed(par)), middle, top + 190, 30, GOLD, align="centre")
    return canvas.png()
