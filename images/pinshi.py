"""Pin Shi: the table, a seat's panel, a hand, the showdown, and how a hand is split."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import BY_CODE, Card, Cards
from engine.pinshi import hands
from engine.pinshi.bid.values import MULTIPLIERS
from engine.pinshi.round import lay_down
from engine.pinshi.view import Split, View
from images.canvas import FULL, HEADER, MARGIN, MIDDLE, RIGHT, WIDTH, Canvas, Look, brief
from images.deck import Size
from images.lettering import Name
from images.palette import FELT, GOLD, MIST, NIGHT, RED, SHADE, WHITE, Colour

ROW, _SLIM, _GUIDE_ROW = 103, 72, 117
CARDS_AT, WORDS = 254, 206


class Outcome(NamedTuple):
    """How one seat fared in a showdown."""

    split: Split
    value: int
    gain: int
    prize: int
    wager: int
    times: int
    """The multiplier that was paid, which is the winner's."""
    decider: Card | None
    """The card that broke a tie."""
    fifth: Card | None
    total: int | None


def banker_first(seats: int, banker: int | None) -> list[int]:
    return sorted(range(seats), key=lambda seat: seat != banker)


def draw_split(canvas: Canvas, split: Split, x: int, y: int, fifth: Card | None = None) -> None:
    """A ``fifth`` card is ringed, and lies on top of its part."""
    three, rest = (sorted(it, key=lambda card: card == fifth) for it in (split.three, split.rest))
    if three:
        canvas.cards(three, x, y, Size.SMALL, 122, ringed=fifth)
        canvas.cards(rest, x + 128, y, Size.SMALL, 92, ringed=fifth)
    else:
        canvas.cards(rest, x, y, Size.SMALL, 220, ringed=fifth)


def _value(canvas: Canvas, split: Split) -> str:
    return canvas.look.say("pic-value", value=split.value)


def table(look: Look, view: View, names: Sequence[Name], note: str) -> bytes:
    """The banker, then the others. A seat that holds cards sees them large, below the rest."""
    seats = [
        seat
        for seat in banker_first(len(view.bets), view.banker)
        if not (view.hand and seat == view.seat)
    ]
    pitch, own = _SLIM if view.betting else ROW, 228 if view.hand else 0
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
        words = say("pic-limit", limit=amount(limit), risk=amount(limit * hands.TOP_MULTIPLIER))
        canvas.text(words, right, y, 28, MIST, align="right", width=360)
    else:
        canvas.text(say("pic-bet", bet=amount(bet)), right, y, 32, GOLD, align="right", width=360)


def amount(chips: int) -> str:
    return brief(chips).removeprefix("+")


def _stake(canvas: Canvas, view: View, seat: int, x: int, y: int, ground: Colour) -> None:
    say = canvas.look.say
    if seat == view.banker:
        canvas.tag(say("pinshi-banker"), x, y, RED, WHITE, ground=ground)
    else:
        bet = say("pic-bet", bet=amount(view.bets[seat] or 0))
        canvas.text(bet, x, y, 28, GOLD, ground, width=190)


def _showing(canvas: Canvas, view: View, seat: int, name: Name, y: int) -> None:
    canvas.seat(seat, name, MARGIN + 14, y + 27, 218)
    _stake(canvas, view, seat, MARGIN + 40, y + 70, SHADE)
    if split := view.splits[seat]:
        draw_split(canvas, split, CARDS_AT, y + 4)
        draw_value(canvas, split.value, y + 48)
    else:
        canvas.cards([None] * 5, CARDS_AT, y + 4, Size.SMALL, 220)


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
    banker: int,
    names: Sequence[Name],
    title: str,
    note: str,
    outcomes: Sequence[Outcome],
    only: int | None = None,
) -> bytes:
    """With ``only``, just that seat against the banker."""
    everyone = banker_first(len(outcomes), banker)
    seats = [it for it in everyone if only in (None, banker) or it in (only, banker)]
    canvas = Canvas(look, HEADER + 14 + len(seats) * ROW)
    best = max(outcomes[seat].value for seat in seats)
    if best > hands.DOUBLE_TEN:
        _fanfare(canvas, best, note)
    else:
        canvas.header(title, note)
    for row, seat in enumerate(seats):
        y, outcome = HEADER + 10 + row * ROW, outcomes[seat]
        canvas.plate(MARGIN, y, FULL, ROW - 6, edge=GOLD if outcome.gain > 0 else None)
        canvas.seat(seat, names[seat], MARGIN + 14, y + 27, 218)
        if outcome.total is not None:
            total = look.say("pic-total", total=brief(outcome.total))
            canvas.text(total, MARGIN + 40, y + 70, 26, MIST, width=190)
        draw_split(canvas, outcome.split, CARDS_AT, y + 4, outcome.fifth)
        _worth(canvas, outcome, y + 27)
        left = RIGHT - 24 - canvas.gain(outcome.gain + outcome.prize, RIGHT - 14, y + 70, 118, 36)
        room = left - CARDS_AT - 226
        if seat == banker:
            canvas.tag(look.say("pic-bank"), left, y + 70, RED, WHITE, "right", width=92)
        elif not outcome.prize:
            paid = f"{amount(outcome.wager)}×{outcome.times}"
            canvas.text(paid, left, y + 72, 24, MIST, align="right", width=room)
    return canvas.png()


def _fanfare(canvas: Canvas, value: int, note: str) -> None:
    """A hand above Double Ten takes over the heading."""
    words = f"★ {canvas.look.say('pic-value', value=value)} ×{MULTIPLIERS[value]} ★"
    canvas.band(0, HEADER, RED)
    canvas.band(HEADER - 4, 4, GOLD)
    used = canvas.text(words, MARGIN + 4, 28, 40, GOLD, RED, width=420)
    canvas.text(note, RIGHT - 4, 29, 26, WHITE, RED, "right", 660 - used)


def _worth(canvas: Canvas, outcome: Outcome, y: int) -> None:
    if outcome.prize:
        special = canvas.look.say("pinshi-special", kind=outcome.split.special)
        canvas.tag(f"★ {special}", RIGHT - 10, y, GOLD, NIGHT, "right", width=WORDS + 8)
    else:
        draw_value(canvas, outcome.value, y, outcome.decider)


def draw_value(canvas: Canvas, value: int, y: int, decider: Card | None = None) -> None:
    words = canvas.look.say("pic-value", value=value) + (f" {decider.symbol}" if decider else "")
    if value > hands.DOUBLE_TEN:
        canvas.tag(f"★ {words}", RIGHT - 10, y, RED, GOLD, "right", width=WORDS + 8)
    else:
        canvas.text(words, RIGHT - 14, y, 30, GOLD, align="right", width=WORDS)


def guide(look: Look) -> bytes:
    examples = ["KS QH 10C 4D 6S", "4S 7H 9C 3D 5S", "2S 3H 5C JD 4S", "2S 5H 5C 6D 8S"]
    canvas = Canvas(look, HEADER + 20 + len(examples) * _GUIDE_ROW)
    canvas.header(look.say("game-pinshi"), look.say("pic-guide-split"))
    for row, codes in enumerate(examples):
        split = lay_down(tuple(BY_CODE[code] for code in codes.split()))
        y = HEADER + 14 + row * _GUIDE_ROW
        canvas.plate(MARGIN, y, FULL, 109)
        draw_split(canvas, split, MARGIN + 12, y + 10)
        worth = f"{_value(canvas, split)} ×{hands.multiplier(split.value)}"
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
