"""Red Ten with every hand open: a result, its short form for a panel, and a replay."""

from collections.abc import Sequence

from engine.cards import Cards
from engine.redten.deal import Deal
from engine.redten.plays import RED_TENS, in_order
from engine.redten.scoring import SEATS
from images.canvas import FULL, HEADER, MARGIN, RIGHT, Canvas, Look, brief
from images.deck import Size
from images.lettering import Name
from images.palette import FELT, GOLD, INK, MIST, NIGHT, PAPER, RED, WHITE

_ROW, _SLIM, _STRIP = 156, 70, 101


def _by_place(deal: Deal) -> list[int]:
    return [*deal.order, *(seat for seat in range(SEATS) if seat not in deal.order)]


def _heading(canvas: Canvas, deal: Deal, seat: int, name: Name, y: int) -> None:
    say, x = canvas.look.say, MARGIN + 14
    x += 12 + canvas.seat(seat, name, x, y, 270)
    if seat in deal.reds:
        x += 8 + canvas.tag(say("side-red"), x, y, RED, WHITE)
    else:
        x += 8 + canvas.tag(say("side-black"), x, y, INK, WHITE)
    if seat in deal.order:
        canvas.tag(say("place", place=deal.order.index(seat) + 1), x, y, PAPER, INK)
    elif deal.over:
        canvas.tag(say("place", place=0), x, y, NIGHT, MIST)


def result(
    look: Look, deal: Deal, names: Sequence[Name], title: str, note: str, totals: Sequence[int] = ()
) -> bytes:
    """Every hand as it was dealt, in finishing order. Cards never played are dimmed."""
    canvas = Canvas(look, HEADER + 16 + SEATS * _ROW, RED_TENS)
    canvas.header(title, note)
    for row, seat in enumerate(_by_place(deal)):
        y = HEADER + 12 + row * _ROW
        canvas.plate(MARGIN, y, FULL, _ROW - 8, edge=GOLD if deal.gains[seat] > 0 else None)
        _heading(canvas, deal, seat, names[seat], y + 28)
        canvas.cards(
            in_order(deal.dealt[seat]), MARGIN + 14, y + 52, Size.SMALL, 480, dim=deal.hands[seat]
        )
        canvas.gain(deal.gains[seat], RIGHT - 16, y + 76, 200, 46)
        if totals:
            total = look.say("pic-total", total=brief(totals[seat]))
            canvas.text(total, RIGHT - 16, y + 122, 26, MIST, align="right", width=240)
    return canvas.png()


def places(look: Look, deal: Deal, names: Sequence[Name], title: str, note: str, own: int) -> bytes:
    """The finishing order, with the reader's seat lit."""
    canvas = Canvas(look, HEADER + 16 + SEATS * _SLIM)
    canvas.header(title, note)
    for row, seat in enumerate(_by_place(deal)):
        y = HEADER + 12 + row * _SLIM
        canvas.plate(MARGIN, y, FULL, _SLIM - 8, edge=GOLD if seat == own else None)
        _heading(canvas, deal, seat, names[seat], y + 31)
        canvas.gain(deal.gains[seat], RIGHT - 16, y + 31, 130)
    return canvas.png()


def replay(
    look: Look,
    deal: Deal,
    names: Sequence[Name],
    note: str,
    mover: int | None,
    strips: Sequence[tuple[str, Cards | str]],
) -> bytes:
    """The position before a move. Below it, each strip has a label, and cards or a word."""
    canvas = Canvas(look, HEADER + 16 + SEATS * _ROW + len(strips) * _STRIP, RED_TENS)
    canvas.header(look.say("game-redten"), note)
    for seat in range(SEATS):
        y = HEADER + 12 + seat * _ROW
        canvas.plate(MARGIN, y, FULL, _ROW - 8, edge=GOLD if seat == mover else None)
        _heading(canvas, deal, seat, names[seat], y + 28)
        canvas.cards(deal.hands[seat], MARGIN + 14, y + 52, Size.SMALL, 480)
        if seat in deal.passed:
            canvas.tag(look.say("pic-passed"), RIGHT - 16, y + 96, NIGHT, MIST, "right")
    for row, (label, shown) in enumerate(strips):
        y = HEADER + 14 + SEATS * _ROW + row * _STRIP
        canvas.text(label, MARGIN + 8, y + 44, 30, GOLD, FELT, width=220)
        if isinstance(shown, str):
            canvas.text(shown, 260, y + 44, 30, WHITE, FELT, width=RIGHT - 260)
        else:
            canvas.cards(shown, 260, y, Size.SMALL, RIGHT - 260)
    return canvas.png()
