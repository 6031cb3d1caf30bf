"""Pin Shi: a hand, the table, the showdown, and how a hand is split."""

from collections.abc import Sequence

from engine.cards import BY_CODE, Cards
from engine.pinshi import hands
from engine.pinshi.view import Split, View
from images.canvas import HEADER, MARGIN, MIDDLE, RIGHT, WIDTH, Canvas, Look
from images.deck import Size
from images.lettering import Name
from images.palette import FELT, GOLD, MIST, RED, WHITE

_FULL = WIDTH - 2 * MARGIN
_ROW = 117


def hand(look: Look, cards: Cards, split: Split | None) -> bytes:
    canvas = Canvas(look, 236 if split else 188)
    if split and split.three:
        canvas.cards(split.three, 44, MARGIN, Size.LARGE, 360)
        canvas.cards(split.rest, WIDTH - 44, MARGIN, Size.LARGE, 360, "right")
        total = str(hands.points(split.three))
        canvas.text(f"= {total}", 218, 204, 32, MIST, FELT, "centre")
    else:
        canvas.cards(cards, MIDDLE, MARGIN, Size.LARGE, _FULL, "centre")
    if split:
        x = 561 if split.three else MIDDLE
        canvas.text(look.say("pinshi-value", value=split.value), x, 204, 32, GOLD, FELT, "centre")
    return canvas.png()


def _split(canvas: Canvas, split: Split, x: int, y: int) -> None:
    if split.three:
        canvas.cards(split.three, x, y, Size.SMALL, 128)
        canvas.cards(split.rest, x + 138, y, Size.SMALL, 96)
    else:
        canvas.cards(split.rest, x, y, Size.SMALL, 234)


def _worth(canvas: Canvas, split: Split) -> str:
    words = canvas.look.say("pinshi-value", value=split.value)
    times = hands.multiplier(split.value)
    return f"{words} ×{times}" if times > 1 else words


def table(
    look: Look,
    view: View,
    names: Sequence[Name],
    note: str,
    gains: Sequence[int] = (),
    prizes: Sequence[int] = (),
) -> bytes:
    """The banker, then the others. With ``gains`` it is the showdown."""
    say = look.say
    seats = sorted(range(len(names)), key=lambda seat: seat != view.banker)
    won = {seat: prize for seat, prize in enumerate(prizes) if prize}
    canvas = Canvas(look, HEADER + 68 + len(seats) * _ROW + len(won) * 42)
    canvas.header(say("game-pinshi"), note)
    y = HEADER + 14
    for seat in seats:
        split, lit = view.splits[seat], gains[seat] > 0 if gains else seat in view.waiting
        canvas.plate(MARGIN, y, _FULL, 109 + 42 * (seat in won), edge=GOLD if lit else None)
        _bettor(canvas, view, seat, names[seat], y)
        if split:
            _split(canvas, split, 270, y + 10)
            line = y + (32 if gains else 54)
            canvas.text(_worth(canvas, split), RIGHT - 14, line, 28, GOLD, align="right", width=176)
        elif not view.betting:
            canvas.cards([None] * 5, 270, y + 10, Size.SMALL, 234)
        elif seat in view.waiting:
            canvas.tag(say("pic-thinking"), RIGHT - 16, y + 54, align="right")
        if gains:
            canvas.gain(gains[seat], RIGHT - 14, y + 76, 176)
        if seat in won and split:
            prize = say(
                "pic-prize", special=say("pinshi-special", kind=split.special), prize=won[seat]
            )
            canvas.tag(prize, MIDDLE, y + 123, align="centre", width=640)
            y += 42
        y += _ROW
    canvas.text(say("pic-jackpot", pool=view.jackpot), MIDDLE, y + 22, 28, GOLD, FELT, "centre")
    return canvas.png()


def _bettor(canvas: Canvas, view: View, seat: int, name: Name, y: int) -> None:
    say, bet, x = canvas.look.say, view.bets[seat], MARGIN + 16
    room = 480 if view.betting else 228
    canvas.name(name, x, y + 33, room)
    if seat == view.banker:
        canvas.tag(say("pinshi-banker"), x, y + 77, RED, WHITE)
        return
    used = (
        0
        if bet is None
        else 20 + canvas.text(say("pic-bet", bet=bet), x, y + 77, 26, GOLD, width=room)
    )
    if view.betting:
        limit = say("pic-limit", limit=view.limits[seat])
        canvas.text(limit, x + used, y + 77, 26, MIST, width=max(120, room - used))


def guide(look: Look) -> bytes:
    examples = ["KS QH 10C 4D 6S", "4S 7H 9C 3D 5S", "2S 3H 5C JD 4S", "2S 5H 5C 6D 8S"]
    canvas = Canvas(look, HEADER + 20 + len(examples) * _ROW)
    canvas.header(look.say("game-pinshi"), look.say("pic-guide-split"))
    for row, codes in enumerate(examples):
        cards = tuple(BY_CODE[code] for code in codes.split())
        three = hands.find_three(cards) or ()
        split = Split(three, tuple(card for card in cards if card not in three))
        y = HEADER + 14 + row * _ROW
        canvas.plate(MARGIN, y, _FULL, 109)
        _split(canvas, split, MARGIN + 12, y + 10)
        canvas.text(_worth(canvas, split), 286, y + 34, 30, GOLD)
        sums = (
            "     ".join(map(_sum, (split.three, split.rest)))
            if three
            else look.say("pic-guide-none")
        )
        canvas.text(sums, 286, y + 77, 24, width=404)
    return canvas.png()


def _sum(cards: Cards) -> str:
    return "+".join(str(hands.points([card])) for card in cards) + f" = {hands.points(cards)}"
