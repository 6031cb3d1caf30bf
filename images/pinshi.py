"""Pin Shi: the table, a seat's panel, a hand, the showdown, and how a hand is split."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import BY_CODE, Cards
from engine.pinshi import hands
from engine.pinshi.view import Split, View
from images.canvas import FULL, HEADER, MARGIN, MIDDLE, RIGHT, WIDTH, Canvas, Look, brief
from images.deck import Size
from images.lettering import Name
from images.palette import FELT, GOLD, MIST, NIGHT, RED, SHADE, WHITE, Colour

_ROW, _SLIM, _GUIDE_ROW = 103, 72, 117
_CARDS_AT, _WORDS = 254, 206


class Outcome(NamedTuple):
    """How one seat fared in a showdown."""

    gain: int
    prize: int
    times: int
    """The multiplier that was paid, which is the winner's."""
    tied: bool
    """A highest card had to decide."""
    total: int | None = None


def hand(look: Look, cards: Cards) -> bytes:
    canvas = Canvas(look, 188)
    canvas.cards(cards, MIDDLE, MARGIN, Size.LARGE, FULL, "centre")
    return canvas.png()


def _banker_first(view: View) -> list[int]:
    return sorted(range(len(view.bets)), key=lambda seat: seat != view.banker)


def _split(canvas: Canvas, split: Split, x: int, y: int) -> None:
    if split.three:
        canvas.cards(split.three, x, y, Size.SMALL, 122)
        canvas.cards(split.rest, x + 128, y, Size.SMALL, 92)
    else:
        canvas.cards(split.rest, x, y, Size.SMALL, 220)


def _value(canvas: Canvas, split: Split) -> str:
    return canvas.look.say("pic-value", value=split.value)


def table(look: Look, view: View, names: Sequence[Name], note: str) -> bytes:
    """The banker, then the others. A seat that holds cards sees them large, below the rest."""
    seats = [seat for seat in _banker_first(view) if not (view.hand and seat == view.seat)]
    pitch, own = _SLIM if view.betting else _ROW, 228 if view.hand else 0
    canvas = Canvas(look, HEADER + 16 + len(seats) * pitch + own)
    canvas.header(look.say("game-pinshi"), note)
    for row, seat in enumerate(seats):
        y = HEADER + 10 + row * pitch
        canvas.plate(MARGIN, y, FULL, pitch - 6, edge=GOLD if seat in view.waiting else None)
        (_betting if view.betting else _showing)(canvas, view, seat, names[seat], y)
    if view.hand:
        _own_hand(canvas, view, HEADER + 16 + len(seats) * pitch)
    return canvas.png()


def _betting(canvas: Canvas, view: View, seat: int, name: Name, y: int) -> None:
    say, bet, right, y = canvas.look.say, view.bets[seat], RIGHT - 16, y + 33
    canvas.seat(seat, name, MARGIN + 14, y, 290)
    if seat == view.banker:
        canvas.tag(say("pinshi-banker"), right, y, RED, WHITE, "right")
    elif bet is None:
        limit = view.limits[seat]
        words = say("pic-limit", limit=_amount(limit), risk=_amount(limit * hands.TOP_MULTIPLIER))
        canvas.text(words, right, y, 28, MIST, align="right", width=360)
    else:
        canvas.text(say("pic-bet", bet=_amount(bet)), right, y, 32, GOLD, align="right", width=360)


def _amount(chips: int) -> str:
    return brief(chips).removeprefix("+")


def _stake(canvas: Canvas, view: View, seat: int, x: int, y: int, ground: Colour) -> None:
    say = canvas.look.say
    if seat == view.banker:
        canvas.tag(say("pinshi-banker"), x, y, RED, WHITE, ground=ground)
    else:
        bet = say("pic-bet", bet=_amount(view.bets[seat] or 0))
        canvas.text(bet, x, y, 28, GOLD, ground, width=190)


def _showing(canvas: Canvas, view: View, seat: int, name: Name, y: int) -> None:
    canvas.seat(seat, name, MARGIN + 14, y + 27, 218)
    _stake(canvas, view, seat, MARGIN + 40, y + 70, SHADE)
    if split := view.splits[seat]:
        _split(canvas, split, _CARDS_AT, y + 4)
        canvas.text(
            _value(canvas, split), RIGHT - 14, y + 48, 30, GOLD, align="right", width=_WORDS
        )
    else:
        canvas.cards([None] * 5, _CARDS_AT, y + 4, Size.SMALL, 220)


def _own_hand(canvas: Canvas, view: View, y: int) -> None:
    split = view.splits[view.me]
    if split and split.three:
        canvas.cards(split.three, 44, y + 6, Size.LARGE, 360)
        canvas.cards(split.rest, WIDTH - 44, y + 6, Size.LARGE, 360, "right")
    else:
        canvas.cards(view.hand, MIDDLE, y + 6, Size.LARGE, FULL, "centre")
    _stake(canvas, view, view.me, 48, y + 194, FELT)
    if split:
        canvas.text(_value(canvas, split), WIDTH - 48, y + 194, 36, GOLD, FELT, "right")


def showdown(
    look: Look,
    view: View,
    names: Sequence[Name],
    title: str,
    note: str,
    outcomes: Sequence[Outcome],
    only: int | None = None,
) -> bytes:
    """With ``only``, just that seat against the banker."""
    seats = [
        it for it in _banker_first(view) if only in (None, view.banker) or it in (only, view.banker)
    ]
    canvas = Canvas(look, HEADER + 14 + len(seats) * _ROW)
    canvas.header(title, note)
    for row, seat in enumerate(seats):
        y, outcome, split = HEADER + 10 + row * _ROW, outcomes[seat], view.splits[seat]
        canvas.plate(MARGIN, y, FULL, _ROW - 6, edge=GOLD if outcome.gain > 0 else None)
        canvas.seat(seat, names[seat], MARGIN + 14, y + 27, 218)
        if outcome.total is not None:
            total = look.say("pic-total", total=brief(outcome.total))
            canvas.text(total, MARGIN + 40, y + 70, 26, MIST, width=190)
        if split:
            _split(canvas, split, _CARDS_AT, y + 4)
            _worth(canvas, split, outcome, y + 27)
        left = RIGHT - 24 - canvas.gain(outcome.gain + outcome.prize, RIGHT - 14, y + 70, 118, 36)
        room = left - _CARDS_AT - 226
        if seat == view.banker:
            canvas.tag(look.say("pic-bank"), left, y + 70, RED, WHITE, "right", width=92)
        elif not outcome.prize:
            paid = f"{_amount(view.bets[seat] or 0)}×{outcome.times}"
            canvas.text(paid, left, y + 72, 24, MIST, align="right", width=room)
    return canvas.png()


def _worth(canvas: Canvas, split: Split, outcome: Outcome, y: int) -> None:
    if outcome.prize:
        special = canvas.look.say("pinshi-special", kind=split.special)
        canvas.tag(f"★ {special}", RIGHT - 10, y, GOLD, NIGHT, "right", width=_WORDS + 8)
        return
    words = _value(canvas, split)
    words += f" {hands.highest(split.cards).symbol}" if outcome.tied else ""
    canvas.text(words, RIGHT - 14, y, 30, GOLD, align="right", width=_WORDS)


def guide(look: Look) -> bytes:
    examples = ["KS QH 10C 4D 6S", "4S 7H 9C 3D 5S", "2S 3H 5C JD 4S", "2S 5H 5C 6D 8S"]
    canvas = Canvas(look, HEADER + 20 + len(examples) * _GUIDE_ROW)
    canvas.header(look.say("game-pinshi"), look.say("pic-guide-split"))
    for row, codes in enumerate(examples):
        cards = tuple(BY_CODE[code] for code in codes.split())
        three = hands.find_three(cards) or ()
        split = Split(three, tuple(card for card in cards if card not in three))
        y = HEADER + 14 + row * _GUIDE_ROW
        canvas.plate(MARGIN, y, FULL, 109)
        _split(canvas, split, MARGIN + 12, y + 10)
        worth = f"{_value(canvas, split)} ×{hands.multiplier(split.value)}"
        canvas.text(worth, 286, y + 34, 30, GOLD)
        sums = (
            "     ".join(map(_sum, (split.three, split.rest)))
            if three
            else look.say("pic-guide-none")
        )
        canvas.text(sums, 286, y + 77, 26, width=404)
    return canvas.png()


def _sum(cards: Cards) -> str:
    return "+".join(str(hands.points([card])) for card in cards) + f" = {hands.points(cards)}"
