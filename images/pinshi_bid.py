"""Grab the Bank: the table, a seat's panel, and the hands that rank above Double Ten."""

from collections.abc import Sequence

from engine.cards import BY_CODE
from engine.pinshi.bid import stakes, values
from engine.pinshi.bid.view import BidView, Phase
from engine.pinshi.view import Split
from images.canvas import FULL, HEADER, MARGIN, MIDDLE, RIGHT, Canvas, Look
from images.deck import Size
from images.lettering import Name
from images.palette import FELT, GOLD, MIST, NIGHT, RED, WHITE
from images.pinshi import CARDS_AT, ROW, amount, banker_first, draw_split, draw_value

_SLIM, _HAND = 58, 184


def table(look: Look, view: BidView, names: Sequence[Name], note: str) -> bytes:
    """The banker, then the others. A seat sees its own cards large, below the rest."""
    showing = view.phase == Phase.SHOWING
    seats = banker_first(len(names), view.banker)
    seats = [seat for seat in seats if not (showing and seat == view.seat)]
    pitch = ROW if showing else _SLIM
    top = HEADER + 14 + len(seats) * pitch
    canvas = Canvas(look, top + (_HAND if view.hand else 0))
    canvas.header(look.say("game-pinshi-bid"), note)
    for row, seat in enumerate(seats):
        y = HEADER + 10 + row * pitch
        canvas.plate(MARGIN, y, FULL, pitch - 6, edge=GOLD if seat in view.waiting else None)
        canvas.seat(seat, names[seat], MARGIN + 14, y + 26, 218 if showing else 270)
        (_showing if showing else _choosing)(canvas, view, seat, y + 26)
    if view.hand:
        cards = view.hand if showing else (*view.hand, None)
        fifth = view.hand[-1] if showing else None
        canvas.cards(cards, MIDDLE, top + 6, Size.LARGE, FULL, "centre", ringed=fifth)
    return canvas.png()


def _bank(canvas: Canvas, view: BidView) -> str:
    return canvas.look.say("pic-bid-bank", times=stakes.multiple(view.bankers_bid))


def _choosing(canvas: Canvas, view: BidView, seat: int, y: int) -> None:
    say, bid, bet, right = canvas.look.say, view.bids[seat], view.bets[seat], RIGHT - 14
    if view.phase == Phase.BIDDING:
        answered = say("pic-bid-in") if bid is None else say("pic-bid", bid=bid)
        stack = say("pic-bid-stack", stack=amount(view.stacks[seat]))
        words, ink = (stack, MIST) if seat in view.waiting else (answered, GOLD)
        canvas.text(words, right, y, 28, ink, align="right", width=380)
        return
    if seat in view.drawn_among:
        won = seat == view.banker
        drew = say("pic-bid-won-draw" if won else "pic-bid-lost-draw", bid=bid)
        canvas.tag(drew, 310, y, *((GOLD, NIGHT) if won else (FELT, WHITE)), width=240)
    else:
        canvas.text(say("pic-bid", bid=bid), 322, y, 26, MIST, width=220)
    if seat == view.banker:
        canvas.tag(_bank(canvas, view), right + 4, y, RED, WHITE, "right", width=140)
    elif bet:
        canvas.text(say("pic-bid-bet", bet=bet), right, y, 28, GOLD, align="right", width=136)


def _showing(canvas: Canvas, view: BidView, seat: int, y: int) -> None:
    if seat == view.banker:
        canvas.tag(_bank(canvas, view), MARGIN + 40, y + 44, RED, WHITE)
    else:
        bet = canvas.look.say("pic-bid-bet", bet=view.bets[seat])
        canvas.text(bet, MARGIN + 40, y + 44, 28, GOLD, width=190)
    if split := view.splits[seat]:
        draw_split(canvas, split, CARDS_AT, y - 22, view.fifths[seat])
        draw_value(canvas, values.value(split.cards), y + 22)
    else:
        canvas.cards([None] * 5, CARDS_AT, y - 22, Size.SMALL, 220)


def guide(look: Look) -> bytes:
    examples = ["AS AH 2C 2D 4S", "9S 9H 9C 9D 3S", "JS QH QC KD KS"]
    canvas = Canvas(look, HEADER + 14 + len(examples) * ROW)
    canvas.header(look.say("game-pinshi-bid"), look.say("pic-bid-guide"))
    for row, codes in enumerate(examples):
        y, cards = HEADER + 10 + row * ROW, tuple(BY_CODE[code] for code in codes.split())
        value = values.value(cards)
        canvas.plate(MARGIN, y, FULL, ROW - 6)
        draw_split(canvas, Split((), cards), MARGIN + 12, y + 4)
        worth = f"{look.say('pic-value', value=value)} ×{values.MULTIPLIERS[value]}"
        canvas.text(worth, 276, y + 28, 30, GOLD)
        canvas.text(look.say("pic-bid-hand", value=value), 276, y + 69, 26, width=416)
    return canvas.png()
