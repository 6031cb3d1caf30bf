"""Pin Shi: the table, a seat's panel, a hand, the showdown, and how a hand is split."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.cards import BY_CODE, Card, Cards
from engine.pinshi import hands
from engine.pinshi.round import lay_down
from engine.pinshi.view import Split, View
from images import palette
from images.canvas import FULL, HEADER, MARGIN, MIDDLE, RIGHT, Canvas, Look, brief
from images.deck import Size
from images.lettering import Name, Words
from images.palette import BLUE, FELT, GOLD, MIST, NIGHT, RED, SHADE, WHITE, Colour
from images.sprite import Sprite

ROW, _OWN, _NOTE, _GUIDE_ROW = 103, 218, 38, 117
_CARDS_AT, _WORDS, _FRAME = 254, 206, 5


class SeatRow(NamedTuple):
    """What a picture shows of one seat."""

    seat: int
    name: Name
    stake: str
    banks: bool
    split: Split | None
    fifth: Card | None
    words: str
    """The hand's value, or until it is shown what the seat has done."""


class Outcome(NamedTuple):
    """How one seat fared in a showdown."""

    place: SeatRow
    gain: int
    prize: int
    working: str
    """The sum behind the gain."""
    cut: bool
    total: int | None


def amount(chips: int, say: Words) -> str:
    return brief(chips, say).removeprefix("+")


@cache
def _frame(size: Size) -> Sprite:
    box = size.box[0] + 2 * _FRAME, size.box[1] + 2 * _FRAME
    mask = Image.new("1", box)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, box[0] - 1, box[1] - 1), size // 7, 1)
    return Sprite(Image.new("L", box, palette.index(BLUE)), mask)


def _fan(
    canvas: Canvas, cards: Sequence[Card | None], x: int, y: int, size: Size, fifth: Card | None
) -> None:
    """The ``fifth`` lies on top, with room for its frame beside the rank of the card below."""
    pitch = size + 6 if size == Size.LARGE else size.strip
    for at, card in enumerate(sorted(cards, key=lambda it: fifth is not None and it == fifth)):
        left = x + at * pitch
        if card and card == fifth:
            left += _FRAME
            canvas.paste(_frame(size), left - _FRAME, y - _FRAME)
        canvas.card(card, left, y, size)


def draw_split(canvas: Canvas, split: Split, x: int, y: int, fifth: Card | None = None) -> None:
    _fan(canvas, split.three, x, y, Size.SMALL, fifth)
    gap = 126 + _FRAME * (fifth in split.three) if split.three else 0
    _fan(canvas, split.rest, x + gap, y, Size.SMALL, fifth)


def _stake(canvas: Canvas, place: SeatRow, x: int, y: int, ground: Colour = SHADE) -> int:
    if place.banks:
        return canvas.tag(place.stake, x, y, RED, WHITE, ground=ground, width=190)
    return canvas.text(place.stake, x, y, 28, WHITE, ground, width=190) if place.stake else 0


def _cards(canvas: Canvas, place: SeatRow) -> None:
    if place.split:
        draw_split(canvas, place.split, _CARDS_AT, 4, place.fifth)
    else:
        _fan(canvas, [None] * 5, _CARDS_AT, 4, Size.SMALL, None)


def table(
    look: Look,
    title: str,
    note: str,
    places: Sequence[SeatRow],
    waiting: Sequence[int],
    me: int | None,
    hand: Cards,
    *,
    replay: bool = False,
) -> bytes:
    """The banker, the others, and then ``me`` with large cards. Its height never changes.

    In a ``replay``, ``me`` is the seat about to move, who need not be the reader.
    """
    others = sorted((it for it in places if it.seat != me), key=lambda it: not it.banks)
    bottom = HEADER + 14 + len(others) * ROW
    canvas = Canvas(look, bottom + (0 if me is None else _OWN))
    canvas.header(title, note)
    for row, place in enumerate(others):
        canvas.part(_other, HEADER + 10 + row * ROW, place, place.seat in waiting)
    if me is not None:
        _own(canvas, places[me], hand, bottom + 4, named=replay)
    return canvas.png()


def _other(canvas: Canvas, place: SeatRow, awaited: bool) -> None:
    canvas.plate(MARGIN, 0, FULL, ROW - 6, edge=MIST if awaited else None)
    canvas.seat(place.seat, place.name, MARGIN + 14, 27, 218)
    _stake(canvas, place, MARGIN + 40, 68)
    _cards(canvas, place)
    if place.words:
        # Cards that lie face down leave more room.
        size, ink, room = (30, WHITE, _WORDS) if place.split else (28, MIST, 250)
        canvas.text(place.words, RIGHT - 14, 48, size, ink, align="right", width=room)


def _own(canvas: Canvas, place: SeatRow, hand: Cards, y: int, *, named: bool) -> None:
    if place.split and place.split.three:
        _fan(canvas, place.split.three, 44, y, Size.LARGE, place.fifth)
        _fan(canvas, place.split.rest, 444, y, Size.LARGE, place.fifth)
    else:
        cards = (*hand, *[None] * (5 - len(hand)))
        _fan(canvas, cards, MIDDLE - 292, y, Size.LARGE, place.fifth)
    x, y = 44, y + 187
    who = place.name.inline if named else canvas.look.say("you")
    x += 14 + canvas.tag(who, x, y, WHITE, NIGHT, ground=FELT, width=206)
    x += 14 + _stake(canvas, place, x, y, FELT)
    if place.words:
        size, ink = (36, WHITE) if place.split else (28, MIST)
        canvas.text(place.words, RIGHT - 28, y, size, ink, FELT, "right", RIGHT - 28 - x)


def showdown(
    look: Look,
    title: str,
    note: str,
    outcomes: Sequence[Outcome],
    me: int | None,
    footnotes: Sequence[str],
) -> bytes:
    """The banker first. Only a winner is in gold."""
    bottom = HEADER + 14 + len(outcomes) * ROW
    canvas = Canvas(look, bottom + len(footnotes) * _NOTE)
    canvas.header(title, note)
    for row, words in enumerate(footnotes):
        canvas.text(words, MARGIN + 6, bottom + 14 + row * _NOTE, 28, ground=FELT, width=FULL - 12)
    for row, outcome in enumerate(sorted(outcomes, key=lambda it: not it.place.banks)):
        canvas.part(_outcome, HEADER + 10 + row * ROW, outcome, outcome.place.seat == me)
    return canvas.png()


def _outcome(canvas: Canvas, outcome: Outcome, mine: bool) -> None:
    canvas.plate(MARGIN, 0, FULL, ROW - 6, edge=GOLD if outcome.gain > 0 else None)
    _who(canvas, outcome, mine=mine)
    _cards(canvas, outcome.place)
    _payment(canvas, outcome)


def _who(canvas: Canvas, outcome: Outcome, *, mine: bool) -> None:
    """A running total goes beside the reader's tag, or else on a third line."""
    place, x = outcome.place, MARGIN + 40
    name_at, stake_at = (27, 70) if mine or outcome.total is None else (21, 54)
    _stake(canvas, place, x, stake_at)
    if mine:
        you = canvas.tag(canvas.look.say("you"), x - 30, name_at, WHITE, NIGHT)
        indent, total_at = you - 24, name_at
    else:
        canvas.seat(place.seat, place.name, MARGIN + 14, name_at, 218)
        indent, total_at = 0, 82
    if outcome.total is not None:
        total = canvas.look.say("pic-total", total=brief(outcome.total, canvas.look.say))
        canvas.text(total, x + indent, total_at, 22, MIST, width=192 - indent)


def _payment(canvas: Canvas, outcome: Outcome) -> None:
    right, place = RIGHT - 14, outcome.place
    ink = GOLD if outcome.gain > 0 else WHITE
    top = 21 if outcome.working else 27
    canvas.text(place.words, right, top, 28, ink, align="right", width=_WORDS)
    if outcome.working:
        canvas.text(outcome.working, right, 47, 24, MIST, align="right", width=_WORDS)
    room = 118 if outcome.cut else _WORDS
    used = canvas.gain(outcome.gain + outcome.prize, right, 75, room, 30)
    if outcome.cut:
        canvas.text(canvas.look.say("pic-cut"), right - used - 10, 76, 26, align="right")


def classic(look: Look, view: View, names: Sequence[Name], note: str) -> bytes:
    say = look.say

    def place(seat: int) -> SeatRow:
        bet, limit, split = view.bets[seat], view.limits[seat], view.splits[seat]
        words = say("pic-value", value=split.value) if split else ""
        if seat == view.banker:
            stake = say("pinshi-banker")
        elif bet is None:
            stake, words = "", say("pic-limit", limit=amount(limit, say))
        else:
            stake = say("pic-bet", bet=amount(bet, say))
        return SeatRow(seat, names[seat], stake, seat == view.banker, split, None, words)

    places = [place(seat) for seat in range(len(names))]
    return table(look, say("game-pinshi"), note, places, view.waiting, view.seat, view.hand)


def guide(look: Look) -> bytes:
    examples = ["KS QH 10C 4D 6S", "4S 7H 9C 3D 5S", "2S 3H 5C JD 4S", "2S 5H 5C 6D 8S"]
    canvas = Canvas(look, HEADER + 20 + len(examples) * _GUIDE_ROW)
    canvas.header(look.say("game-pinshi"), look.say("pic-guide-split"))
    for row, codes in enumerate(examples):
        split = lay_down(tuple(BY_CODE[code] for code in codes.split()))
        y = HEADER + 14 + row * _GUIDE_ROW
        canvas.plate(MARGIN, y, FULL, 109)
        draw_split(canvas, split, MARGIN + 12, y + 10)
        worth = f"{look.say('pic-value', value=split.value)} ×{hands.multiplier(split.value)}"
        canvas.text(worth, 286, y + 34, 30, GOLD)
        sums = (
            "     ".join(map(_sum, (split.three, split.rest)))
            if split.three
            else look.say("pic-guide-none")
        )
        canvas.text(sums, 286, y + 77, 26, width=404)
    return canvas.png()


def _sum(cards: Cards) -> str:
    return "+".join(str(hands.points([card])) for card in cards) + f" = {hands.points(cards)}"
