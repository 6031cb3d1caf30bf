"""Red Ten's card counter: what the other hands hold, and what has been played."""

from collections import Counter
from collections.abc import Sequence

from engine.cards import RANK_NAMES
from engine.redten.plays import LADDER, RED_HEIGHT, RED_TENS, SOLO_HEIGHT, Kind, Play
from engine.redten.scoring import SEATS
from engine.redten.view import Turn, View
from images.canvas import FULL, HEADER, MARGIN, Canvas, Look
from images.lettering import Name
from images.palette import FELT, GOLD, MIST, NIGHT, PAPER, RED, SHADE, SLATE, WHITE

STRIP = 92
_PITCH, _RED_WIDTH = 47, 77
_ROW, _COLUMN = 42, FULL // SEATS
_CELL = 9
"""Characters."""


def counts(view: View) -> tuple[int, ...]:
    """How many unseen cards each rank has, from the lowest, and then the red tens."""
    found = Counter(SOLO_HEIGHT[card] for card in view.unseen)
    return tuple(found[height] for height in range(RED_HEIGHT + 1))


def strip(canvas: Canvas, unseen: tuple[int, ...]) -> None:
    canvas.band(0, STRIP, NIGHT)
    for height, count in enumerate(unseen):
        x, red = MARGIN + height * _PITCH, height == RED_HEIGHT
        middle = x + (_RED_WIDTH if red else _PITCH) // 2
        if red:
            canvas.plate(x + 2, 8, _RED_WIDTH - 4, 36, RED, NIGHT)
            canvas.text(canvas.look.say("pic-red-ten"), middle, 26, 24, WHITE, RED, "centre", 66)
        else:
            canvas.text(RANK_NAMES[LADDER[height]], middle, 26, 28, MIST, NIGHT, "centre")
        ink = SLATE if not count else GOLD if count > 2 or red else PAPER
        canvas.text(str(count), middle, 66, 34, ink, NIGHT, "centre")


def brief(play: Play) -> str:
    """Ranks alone, but for a red ten's suit. A straight is given by its ends."""
    names = [card.symbol if card in RED_TENS else RANK_NAMES[card.rank] for card in play.cards]
    if play.kind != Kind.STRAIGHT:
        return ("" if all(len(it) == 1 for it in names) else "·").join(names)
    return "–".join([names[0], *(it for it in names[1:-1] if len(it) > 2), names[-1]])


def notes(look: Look, view: View, names: Sequence[Name], with_strip: bool) -> bytes:
    """The strip, over a band for each trick and a column for each seat."""
    tricks, y = [_rows(it) for it in view.tricks], (HEADER + STRIP) * with_strip
    canvas = Canvas(look, y + (_ROW * (sum(map(len, tricks)) + 1) + 16 if tricks else 0))
    if with_strip:
        canvas.header(look.say("pic-counter"), look.say("pic-counter-note"))
        canvas.part(strip, HEADER, counts(view))
    for seat in range(SEATS * bool(tricks)):
        canvas.text(names[seat].inline, *_cell(seat, y), 24, MIST, FELT, "centre", _COLUMN - 16)
    for rows, (*_, last) in zip(tricks, view.tricks, strict=True):
        canvas.band(y + 8 + _ROW, _ROW * len(rows) - 2, SHADE)
        for row in rows:
            y += _ROW
            for seat, plays in row.items():
                ink = GOLD if seat == last.seat else WHITE
                canvas.text(plays, *_cell(seat, y), 28, ink, SHADE, "centre", _COLUMN - 16)
    return canvas.png()


def _rows(trick: Sequence[Turn]) -> list[dict[int, str]]:
    """Each seat's plays in a trick, on more than one row if they would not fit."""
    rows: list[dict[int, str]] = [{}]
    for seat, told in ((it.seat, brief(it.play)) for it in trick if it.play):
        if seat in rows[-1] and len(rows[-1][seat] + told) > _CELL:
            rows.append({})
        rows[-1][seat] = f"{rows[-1][seat]}, {told}" if seat in rows[-1] else told
    return rows


def _cell(seat: int, top: int) -> tuple[int, int]:
    return MARGIN + seat * _COLUMN + _COLUMN // 2, top + 7 + _ROW // 2
