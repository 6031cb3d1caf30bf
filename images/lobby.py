"""A table between deals: who sits where, and the seats still free."""

from collections.abc import Sequence

from images.canvas import HEADER, MARGIN, MIDDLE, Canvas, Look
from images.lettering import Name
from images.palette import FELT, GOLD, MIST, SHADE


def lobby(
    look: Look, title: str, note: str, seated: Sequence[tuple[Name, int]], seats: int
) -> bytes:
    """``seated`` pairs each name with its chips."""
    canvas = Canvas(look, HEADER + 16 + (seats + 1) // 2 * 116)
    canvas.header(title, note)
    for seat in range(seats):
        x, y = (MARGIN, MIDDLE + 8)[seat % 2], HEADER + 14 + seat // 2 * 116
        if seat < len(seated):
            name, chips = seated[seat]
            canvas.plate(x, y, 336, 104)
            canvas.name(name, x + 18, y + 33, 300)
            canvas.text(look.say("chips", chips=chips), x + 18, y + 74, 24, GOLD, width=300)
        else:
            canvas.plate(x, y, 336, 104, FELT, FELT, SHADE)
            canvas.text(look.say("pic-free-seat"), x + 168, y + 52, 26, MIST, FELT, "centre")
    return canvas.png()
