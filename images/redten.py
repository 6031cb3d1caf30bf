"""Red Ten in play: the table, a seat's panel, a hand, and the plays."""

from collections.abc import Sequence
from itertools import pairwise

from engine.cards import BY_CODE, Cards
from engine.redten.plays import RED_TENS, Kind, Play
from engine.redten.scoring import SEATS
from engine.redten.view import View
from images import redten_counter
from images.canvas import FULL, HEADER, MARGIN, MIDDLE, RIGHT, WIDTH, Canvas, Look
from images.deck import Size
from images.honours import burst
from images.lettering import Name
from images.palette import FELT, GOLD, INK, MIST, NIGHT, PAPER, RED, SHADE, WHITE

_PLATE = 336, 156
# Play runs clockwise, from the top left.
_CORNERS = ((MARGIN, 74), (MIDDLE + 8, 74), (MIDDLE + 8, 452), (MARGIN, 452))
_COLUMN = 221, 204


def unplayable(view: View) -> Cards:
    """The cards that are in no legal play. Any card of a rank may stand in for another."""
    if not view.to_play:
        return ()
    usable = {(card.rank, card in RED_TENS) for play in view.plays for card in play.cards}
    return tuple(card for card in view.hand if (card.rank, card in RED_TENS) not in usable)


def table(look: Look, view: View, names: Sequence[Name], note: str) -> bytes:
    canvas = Canvas(look, 622, RED_TENS)
    canvas.header(look.say("game-redten"), note)
    for seat, (x, y) in enumerate(_CORNERS):
        canvas.plate(x, y, *_PLATE, edge=WHITE if seat in view.waiting else None)
        canvas.name(names[seat], x + 16, y + 30, 304, WHITE if seat in view.waiting else MIST)
        _count(canvas, view, seat, x + 16, y + 78)
        _tens(canvas, view, seat, x + 16, y + 124)
        _last_turn(canvas, view, seat, x + 324, y + 56, 172)
    _middle(canvas, view, names, 244, Size.LARGE)
    return canvas.png()


def panel(look: Look, view: View, names: Sequence[Name], side: str, counter: bool = False) -> bytes:
    """The three others in their order of play, what lies on the table, and one's own hand."""
    canvas = Canvas(look, 640 + redten_counter.STRIP * counter, RED_TENS)
    if counter:
        canvas.part(redten_counter.strip, 640, redten_counter.counts(view))
    for column in range(SEATS - 1):
        seat, x = (view.me + 1 + column) % SEATS, MARGIN + column * (_COLUMN[0] + 12)
        canvas.plate(x, 14, *_COLUMN, edge=WHITE if seat in view.waiting else None)
        canvas.name(names[seat], x + 12, 42, 198, WHITE if seat in view.waiting else MIST)
        used = _count(canvas, view, seat, x + 12, 88)
        if seat not in view.order:
            _tens(canvas, view, seat, x + 24 + used, 88)
        _last_turn(canvas, view, seat, x + 209, 118, 197)
    _middle(canvas, view, names, 232, Size.MEDIUM)
    # In three, so that the cards alone are compressed again when the hand changes.
    for top, bottom in pairwise((402, 468, 624, 640)):
        canvas.band(top, bottom - top, SHADE)
    passed = view.me in view.passed
    used = canvas.tag(look.say("pic-passed"), RIGHT, 433, NIGHT, MIST, "right") if passed else 0
    canvas.text(side, MARGIN + 4, 433, 28, GOLD, width=FULL - used - 16)
    canvas.cards(view.hand, MIDDLE, 468, Size.LARGE, FULL, "centre", unplayable(view))
    if not view.hand:
        place = look.say("place", place=view.order.index(view.me) + 1)
        canvas.text(place, MIDDLE, 520, 52, align="centre")
        canvas.text(look.say("you-are-out"), MIDDLE, 584, 28, MIST, align="centre")
    return canvas.png()


def _middle(canvas: Canvas, view: View, names: Sequence[Name], y: int, size: Size) -> None:
    """The play to beat and its caption. A bomb turns the felt around it red."""
    height, play = size.box[1], view.top and view.top.play
    bomb = play and play.kind >= Kind.THREE_BOMB
    if bomb:
        canvas.band(y - 8, height + 54, RED)
        for x in (MARGIN, WIDTH - MARGIN - size):
            canvas.paste(burst(size), x, y + (height - size) // 2)
    _pile(canvas, view, y, size)
    ink, ground = (GOLD, RED) if bomb else (WHITE, FELT)
    caption = _caption(canvas.look, view, names)
    canvas.text(caption, MIDDLE, y + height + 24, 30, ink, ground, "centre")


def _pile(canvas: Canvas, view: View, y: int, size: Size) -> None:
    if view.top and view.top.play:
        canvas.cards(view.top.play.cards, MIDDLE, y, size, FULL, "centre")
    elif view.asking:
        shown = {ten for tens in view.shown for ten in tens}
        tens = [ten if ten in shown else None for ten in RED_TENS]
        canvas.cards(tens, MIDDLE, y, size, FULL, "centre")
    else:
        canvas.plate(MIDDLE - size // 2, y, *size.box, FELT, FELT, SHADE)


def _caption(look: Look, view: View, names: Sequence[Name]) -> str:
    say = look.say
    if view.top and view.top.play:
        name = say("you") if view.top.seat == view.seat else names[view.top.seat].inline
        return say("pic-played", name=name, play=view.top.play.term)
    if view.asking:
        return say("pic-asking")
    return (
        say("pic-you-lead")
        if view.turn == view.seat
        else say("pic-leads", name=names[view.turn].inline)
    )


def _count(canvas: Canvas, view: View, seat: int, x: int, y: int) -> int:
    if seat in view.order:
        place = canvas.look.say("place", place=view.order.index(seat) + 1)
        return canvas.tag(place, x, y, PAPER, INK, width=130)
    canvas.card(None, x, y - 17, Size.ICON)
    return 34 + canvas.text(str(view.counts[seat]), x + 34, y, 34)


def _tens(canvas: Canvas, view: View, seat: int, x: int, y: int) -> None:
    """The red tens that everyone knows a seat was dealt; on white if they were revealed."""
    if tens := view.tens[seat]:
        fill, ink = (PAPER, RED) if view.shown[seat] else (RED, WHITE)
        canvas.tag("10" + "".join(ten.symbol[-1] for ten in tens), x, y, fill, ink, width=118)


def _last_turn(canvas: Canvas, view: View, seat: int, right: int, y: int, width: int) -> None:
    """What a seat last did. If its trick is over, it is dimmed."""
    say, (current, earlier) = canvas.look.say, view.last_turns
    turn = current.get(seat) or earlier.get(seat)
    if view.asking and seat in view.waiting:
        canvas.tag(say("pic-thinking"), right, y + 46, PAPER, INK, "right", width=width)
    elif turn and turn.play:
        _brief(canvas, turn.play, right, y, width, dim=seat not in current)
    elif turn and seat in current:
        canvas.tag(say("pic-passed"), right, y + 46, NIGHT, WHITE, "right", width=width)
    elif turn:
        canvas.text(say("pic-passed"), right - 12, y + 46, 26, MIST, align="right", width=width)


def _brief(canvas: Canvas, play: Play, right: int, y: int, width: int, *, dim: bool) -> None:
    """A straight too long for its corner is shown by its two ends."""
    cards, dimmed = play.cards, play.cards if dim else ()
    if Size.SMALL + (len(cards) - 1) * Size.SMALL.strip <= width:
        canvas.cards(cards, right, y, Size.SMALL, width, "right", dimmed)
        return
    for card, x in ((cards[0], right - 104), (cards[-1], right)):
        canvas.cards([card], x, y, Size.SMALL, Size.SMALL, "right", dimmed)
    canvas.text("…", right - 84, y + 44, 28, align="centre")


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
        canvas.plate(MARGIN, y, FULL, 109)
        title, detail = look.say(key).split("\n")
        cards = [BY_CODE[code] for code in codes.split()]
        room = 640 - canvas.cards(cards, RIGHT - 12, y + 10, Size.SMALL, 300, "right")
        canvas.text(title, MARGIN + 18, y + 35, 30, GOLD, width=room)
        canvas.text(detail, MARGIN + 18, y + 77, 26, width=room)
    return canvas.png()
