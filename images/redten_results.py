"""Red Ten with every hand open: a result, its short form for a panel, and a replay."""

from collections.abc import Sequence

from engine.cards import Cards
from engine.redten.deal import RedTenDeal
from engine.redten.plays import RED_TENS, in_order
from engine.redten.scoring import SEATS
from images.canvas import FULL, HEADER, MARGIN, MIDDLE, RIGHT, Canvas, Look, brief
from images.deck import Size
from images.lettering import Name
from images.palette import BLUE, FELT, GOLD, INK, MIST, NIGHT, PAPER, RED, SHADE, WHITE

_ROW, _SLIM, _KEY = 150, 62, 40
_REPLAY_ROW, _STRIP = 103, 98
_STRIPS = 3
"""Every step of a replay has room for as many, so that its buttons stay put."""
_PLACE, _CARDS_AT = 116, 250


def by_place(deal: RedTenDeal) -> list[int]:
    return [*deal.order, *(seat for seat in range(SEATS) if seat not in deal.order)]


def _side(canvas: Canvas, deal: RedTenDeal, seat: int, x: int, y: int) -> int:
    key, fill = ("side-red", RED) if seat in deal.reds else ("side-black", INK)
    return canvas.tag(canvas.look.say(key), x, y, fill, WHITE)


def _finisher(
    canvas: Canvas, deal: RedTenDeal, seat: int, name: Name, y: int, room: int, *, own: bool
) -> None:
    """The place comes first, where a list of results has its ranks."""
    say, x = canvas.look.say, MARGIN + 12
    place = deal.order.index(seat) + 1 if seat in deal.order else 0
    fill, ink = (PAPER, INK) if place else (NIGHT, MIST)
    canvas.plate(x, y - 19, _PLACE, 38, fill, SHADE)
    canvas.text(say("pic-place", place=place), x + _PLACE // 2, y, 26, ink, fill, "centre", _PLACE)
    x += _PLACE + 12
    x += 10 + canvas.name(name, x, y, room - 76 * own)
    x += 8 + _side(canvas, deal, seat, x, y)
    if own:
        canvas.tag(say("you"), x, y, BLUE, WHITE)


def result(
    look: Look,
    deal: RedTenDeal,
    names: Sequence[Name],
    title: str,
    note: str,
    totals: Sequence[int] = (),
    own: int | None = None,
) -> bytes:
    """Every hand as it was dealt, in finishing order. Cards never played are dimmed."""
    bottom = HEADER + 8 + SEATS * _ROW
    canvas = Canvas(look, bottom + _KEY, RED_TENS)
    canvas.header(title, note)
    for row, seat in enumerate(by_place(deal)):
        y = HEADER + 8 + row * _ROW
        canvas.plate(MARGIN, y, FULL, _ROW - 6, edge=GOLD if deal.gains[seat] > 0 else None)
        _finisher(canvas, deal, seat, names[seat], y + 27, 400, own=seat == own)
        canvas.cards(
            in_order(deal.dealt[seat]), MARGIN + 14, y + 49, Size.SMALL, 480, dim=deal.hands[seat]
        )
        canvas.gain(deal.gains[seat], RIGHT - 16, y + 76, 200, 46)
        if totals:
            total = look.say("pic-total", total=brief(totals[seat], look.say))
            canvas.text(total, RIGHT - 16, y + 120, 26, MIST, align="right", width=240)
    canvas.text(look.say("pic-dimmed-key"), MIDDLE, bottom + 16, 26, WHITE, FELT, "centre")
    return canvas.png()


def places(
    look: Look, deal: RedTenDeal, names: Sequence[Name], title: str, note: str, own: int
) -> bytes:
    """The finishing order, without the cards."""
    canvas = Canvas(look, HEADER + 10 + SEATS * _SLIM)
    canvas.header(title, note)
    for row, seat in enumerate(by_place(deal)):
        y = HEADER + 8 + row * _SLIM
        canvas.plate(MARGIN, y, FULL, _SLIM - 6, edge=GOLD if deal.gains[seat] > 0 else None)
        _finisher(canvas, deal, seat, names[seat], y + 28, 290, own=seat == own)
        canvas.gain(deal.gains[seat], RIGHT - 14, y + 28, 130)
    return canvas.png()


def replay(
    look: Look,
    deal: RedTenDeal,
    names: Sequence[Name],
    note: str,
    mover: int | None,
    strips: Sequence[tuple[str, Cards | str]],
) -> bytes:
    """The position before a move. Below it, each strip has a label, and cards or a word."""
    bottom = HEADER + 10 + SEATS * _REPLAY_ROW
    canvas = Canvas(look, bottom + _STRIPS * _STRIP, RED_TENS)
    canvas.header(look.say("game-redten"), note)
    for seat in range(SEATS):
        x, y = MARGIN + 12, HEADER + 8 + seat * _REPLAY_ROW
        canvas.plate(MARGIN, y, FULL, _REPLAY_ROW - 4, edge=WHITE if seat == mover else None)
        canvas.name(names[seat], x, y + 28, 206)
        x += 8 + _side(canvas, deal, seat, x, y + 70)
        if seat in deal.passed:
            canvas.tag(look.say("pic-passed"), x, y + 70, NIGHT, MIST, width=112)
        if seat in deal.order:
            place = look.say("place", place=deal.order.index(seat) + 1)
            canvas.tag(place, _CARDS_AT, y + 50, PAPER, INK)
        canvas.cards(deal.hands[seat], _CARDS_AT, y + 5, Size.SMALL, RIGHT - 8 - _CARDS_AT)
    for row, (label, shown) in enumerate(strips):
        y = bottom + row * _STRIP
        canvas.text(label, MARGIN + 8, y + 44, 30, MIST, FELT, width=210)
        if isinstance(shown, str):
            canvas.text(shown, _CARDS_AT, y + 44, 30, WHITE, FELT, width=RIGHT - _CARDS_AT)
        else:
            canvas.cards(shown, _CARDS_AT, y, Size.SMALL, RIGHT - _CARDS_AT)
    return canvas.png()
