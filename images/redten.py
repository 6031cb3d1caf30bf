"""Red Ten: a hand, the table, the open hands of a result or a replay, and the plays."""

from collections.abc import Sequence

from engine.cards import BY_CODE, Cards
from engine.redten.deal import Deal
from engine.redten.plays import RED_TENS, Play, in_order
from engine.redten.scoring import SEATS
from engine.redten.view import View
from images.canvas import HEADER, MARGIN, MIDDLE, RIGHT, WIDTH, Canvas, Look
from images.deck import Size
from images.lettering import Name
from images.palette import FELT, GOLD, INK, MIST, NIGHT, PAPER, RED, SHADE, WHITE

_FULL = WIDTH - 2 * MARGIN
_PLATE = 336, 108
_ROW = 188
# Play runs clockwise, from the top left.
_CORNERS = ((MARGIN, 74), (MIDDLE + 8, 74), (MIDDLE + 8, 412), (MARGIN, 412))


def unplayable(view: View) -> Cards:
    """The cards that are in no legal play. Any card of a rank may stand in for another."""
    if not view.to_play:
        return ()
    usable = {(card.rank, card in RED_TENS) for play in view.plays for card in play.cards}
    return tuple(card for card in view.hand if (card.rank, card in RED_TENS) not in usable)


def hand(look: Look, cards: Cards, dim: Cards = (), to_beat: Play | None = None) -> bytes:
    top = 0 if to_beat is None else 112
    canvas = Canvas(look, top + 188, RED_TENS)
    if to_beat:
        canvas.band(0, top, SHADE)
        used = canvas.text(look.say("pic-to-beat"), MARGIN + 4, 56, 28, GOLD) + 2 * MARGIN + 8
        canvas.cards(to_beat.cards, used, 12, Size.SMALL, RIGHT - used)
    canvas.cards(cards, MIDDLE, top + MARGIN, Size.LARGE, _FULL, "centre", dim)
    return canvas.png()


def table(look: Look, view: View, names: Sequence[Name], note: str) -> bytes:
    say = look.say
    canvas = Canvas(look, 536, RED_TENS)
    canvas.header(say("game-redten"), note)
    for seat, (x, y) in enumerate(_CORNERS):
        _seat(canvas, view, seat, names[seat], x, y)
    if view.top and view.top.play:
        caption = f"{say.term(view.top.play.term)} · {names[view.top.seat].drawn}"
        canvas.cards(view.top.play.cards, MIDDLE, 196, Size.LARGE, _FULL, "centre")
    elif view.asking:
        caption = say("pic-asking")
        shown = {ten for tens in view.shown for ten in tens}
        tens = [ten if ten in shown else None for ten in RED_TENS]
        canvas.cards(tens, MIDDLE, 196, Size.LARGE, _FULL, "centre")
    else:
        caption = say("pic-leads", name=names[view.turn].drawn)
        canvas.plate(MIDDLE - 56, 196, 112, 156, FELT, FELT, SHADE)
    canvas.text(caption, MIDDLE, 381, 28, WHITE, FELT, "centre")
    return canvas.png()


def _seat(canvas: Canvas, view: View, seat: int, name: Name, x: int, y: int) -> None:
    say, acting = canvas.look.say, seat in view.waiting
    canvas.plate(x, y, *_PLATE, edge=GOLD if acting else None)
    tens = canvas.cards(view.tens[seat], x + _PLATE[0] - 10, y + 10, Size.SMALL, 92, "right")
    room = _PLATE[0] - 36 - tens
    canvas.name(name, x + 18, y + 32, room, GOLD if acting else WHITE)
    left, line = x + 18, y + 76
    if seat in view.order:
        canvas.tag(say("place", place=view.order.index(seat) + 1), left, line, PAPER, INK)
        return
    canvas.cards([None], left, line - 17, Size.ICON, Size.ICON)
    used = 46 + canvas.text(str(view.counts[seat]), left + 34, line, 32)
    left, room = left + used, room - used
    if acting:
        canvas.tag(say("pic-thinking" if view.asking else "pic-turn"), left, line, width=room)
    elif seat in view.passed:
        canvas.tag(say("pic-passed"), left, line, NIGHT, MIST, width=room)
    elif view.shown[seat]:
        canvas.tag(say("pic-revealed"), left, line, RED, WHITE, width=room)


def _open_seat(canvas: Canvas, deal: Deal, seat: int, name: Name, y: int, *, lit: bool) -> None:
    say = canvas.look.say
    canvas.plate(MARGIN, y, _FULL, _ROW - 8, edge=GOLD if lit else None)
    x = MARGIN + 16
    x += 12 + canvas.name(name, x, y + 28, 300)
    if seat in deal.reds:
        x += 8 + canvas.tag(say("side-red"), x, y + 28, RED, WHITE)
    else:
        x += 8 + canvas.tag(say("side-black"), x, y + 28, INK, WHITE)
    if seat in deal.order:
        canvas.tag(say("place", place=deal.order.index(seat) + 1), x, y + 28, PAPER, INK)


def result(look: Look, deal: Deal, names: Sequence[Name], title: str, note: str) -> bytes:
    """Every hand as it was dealt, in finishing order. Cards never played are dimmed."""
    canvas = Canvas(look, HEADER + 20 + SEATS * _ROW, RED_TENS)
    canvas.header(title, note)
    seats = [*deal.order, *(seat for seat in range(SEATS) if seat not in deal.order)]
    for row, seat in enumerate(seats):
        y = HEADER + 14 + row * _ROW
        _open_seat(canvas, deal, seat, names[seat], y, lit=deal.gains[seat] > 0)
        cards = in_order(deal.dealt[seat])
        canvas.cards(cards, MARGIN + 16, y + 53, Size.MEDIUM, 516, dim=deal.hands[seat])
        canvas.gain(deal.gains[seat], RIGHT - 16, y + 112, 132, 44)
    return canvas.png()


def replay(look: Look, deal: Deal, names: Sequence[Name], note: str) -> bytes:
    """One position with all hands open, and the seat that just acted lit."""
    canvas = Canvas(look, HEADER + 144 + SEATS * _ROW, RED_TENS)
    canvas.header(look.say("game-redten"), note)
    mover = deal.actions[-1].seat if deal.actions else None
    for seat in range(SEATS):
        y = HEADER + 14 + seat * _ROW
        _open_seat(canvas, deal, seat, names[seat], y, lit=seat == mover)
        canvas.cards(deal.hands[seat], MARGIN + 16, y + 53, Size.MEDIUM, 516)
        if seat in deal.passed:
            canvas.tag(look.say("pic-passed"), RIGHT - 16, y + 112, NIGHT, MIST, "right")
    if deal.top and deal.top.play:
        y = HEADER + 14 + SEATS * _ROW
        x = 44 + canvas.text(look.say("pic-to-beat"), 24, y + 58, 28, GOLD, FELT)
        canvas.cards(deal.top.play.cards, x, y, Size.MEDIUM, RIGHT - x)
    return canvas.png()


def guide(look: Look) -> bytes:
    rows = {
        "pic-guide-singles": "3S 9H 10C JD AS 2C 10H",
        "pic-guide-pair": "8S 8D",
        "pic-guide-straight": "5C 6H 7S 8D",
        "pic-guide-bomb": "QS QH QC",
        "pic-guide-tens": "10H 10D",
    }
    canvas = Canvas(look, HEADER + 20 + len(rows) * 117, RED_TENS)
    canvas.header(look.say("game-redten"), look.say("pic-guide-plays"))
    for row, (key, codes) in enumerate(rows.items()):
        y = HEADER + 14 + row * 117
        canvas.plate(MARGIN, y, _FULL, 109)
        title, detail = look.say(key).split("\n")
        cards = [BY_CODE[code] for code in codes.split()]
        room = 640 - canvas.cards(cards, RIGHT - 12, y + 10, Size.SMALL, 300, "right")
        canvas.text(title, MARGIN + 18, y + 35, 30, GOLD, width=room)
        canvas.text(detail, MARGIN + 18, y + 77, 24, width=room)
    return canvas.png()
