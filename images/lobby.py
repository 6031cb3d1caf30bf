"""A table outside a deal: who sits where, and how everyone stood when it closed."""

from collections.abc import Sequence

from images.canvas import FULL, HEADER, MARGIN, MIDDLE, RIGHT, Canvas, Look
from images.lettering import Name
from images.palette import FELT, GOLD, MIST, SHADE, WHITE
from images.podium import Finisher, named


def lobby(
    look: Look, title: str, note: str, seated: Sequence[tuple[Name, str]], seats: int
) -> bytes:
    """``seated`` pairs each name with a line about it."""
    canvas = Canvas(look, HEADER + 16 + (seats + 1) // 2 * 116)
    canvas.header(title, note)
    for seat in range(seats):
        x, y = (MARGIN, MIDDLE + 8)[seat % 2], HEADER + 14 + seat // 2 * 116
        if seat < len(seated):
            name, about = seated[seat]
            canvas.plate(x, y, 336, 104)
            canvas.seat(seat, name, x + 16, y + 32, 304)
            canvas.text(about, x + 42, y + 74, 28, GOLD, width=280)
        else:
            canvas.plate(x, y, 336, 104, FELT, FELT, SHADE)
            canvas.text(look.say("pic-free-seat"), x + 168, y + 52, 28, MIST, FELT, "centre")
    return canvas.png()


def summary(look: Look, title: str, note: str, scores: Sequence[Finisher]) -> bytes:
    """``scores`` are in order, the best first."""
    canvas = Canvas(look, HEADER + 20 + len(scores) * 76)
    canvas.header(title, note)
    for row, finisher in enumerate(scores):
        place, _, score, withdrew = finisher
        y = HEADER + 14 + row * 76
        leads = place == 1 and score > 0 and not withdrew
        canvas.plate(MARGIN, y, FULL, 68, edge=GOLD if leads else None)
        rank, ink = "★" if leads else str(place), MIST if withdrew else GOLD
        canvas.text(rank, MARGIN + 36, y + 34, 32, ink, align="centre")
        named(canvas, finisher, MARGIN + 72, y + 34, 400, GOLD if leads else WHITE)
        canvas.gain(score, RIGHT - 18, y + 34, 190)
    return canvas.png()
