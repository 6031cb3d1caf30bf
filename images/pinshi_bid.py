"""Grab the Bank: the table, a seat's panel, and the hands that rank above Double Ten."""

from collections.abc import Sequence

from engine.cards import BY_CODE
from engine.pinshi.bid import stakes, values
from engine.pinshi.bid.round import SEEN
from engine.pinshi.bid.view import BidView, Phase
from engine.pinshi.rules import Rules
from engine.pinshi.view import Split
from images import pinshi
from images.canvas import FULL, HEADER, MARGIN, Canvas, Look
from images.lettering import Name, Words
from images.palette import GOLD
from images.pinshi import ROW, SeatRow, amount, draw_split


def stake(say: Words, view: BidView, seat: int) -> str:
    if seat == view.banker:
        return say("pic-bid-bank", times=stakes.multiple(view.bankers_bid))
    if bet := view.bets[seat]:
        return say("pic-bid-bet", bet=bet)
    return say("pic-bid-stack", stack=amount(view.stacks[seat], say))


def bidding(say: Words, view: BidView, seat: int) -> str:
    bid = view.bids[seat]
    if bid is None:
        return "" if seat in view.waiting else say("pic-bid-in")
    words = say("pic-bid", bid=bid)
    if seat in view.drawn_among:
        return say("pic-bid-won-draw" if seat == view.banker else "pic-bid-lost-draw", bid=words)
    return words


def table(look: Look, view: BidView, names: Sequence[Name], note: str, replay: bool) -> bytes:
    """A ``replay`` names the seat whose view it is, and outlines no other."""
    say = look.say

    def place(seat: int) -> SeatRow:
        split, fifth = view.splits[seat], view.fifths[seat]
        if seat == view.seat and len(view.hand) > SEEN:
            fifth = view.hand[SEEN]
        if split:
            words = say("bid-value", value=values.value(split.cards))
        else:
            words = "" if view.phase == Phase.SHOWING else bidding(say, view, seat)
        banks = seat == view.banker
        return SeatRow(seat, names[seat], stake(say, view, seat), banks, split, fifth, words)

    places, title = [place(seat) for seat in range(len(names))], say("game-pinshi-bid")
    outlined = () if replay else view.waiting
    return pinshi.table(look, title, note, places, outlined, view.seat, view.hand, replay=replay)


def guide(look: Look, rules: Rules) -> bytes:
    examples = ["AS AH 2C 2D 4S", "9S 9H 9C 9D 3S", "JS QH QC KD KS"]
    canvas = Canvas(look, HEADER + 14 + len(examples) * ROW)
    canvas.header(look.say("game-pinshi-bid"), look.say("pic-bid-guide"))
    for row, codes in enumerate(examples):
        y, cards = HEADER + 10 + row * ROW, tuple(BY_CODE[code] for code in codes.split())
        value = values.value(cards)
        canvas.plate(MARGIN, y, FULL, ROW - 6)
        draw_split(canvas, Split((), cards), MARGIN + 12, y + 4)
        worth = f"{look.say('bid-value', value=value)} ×{rules.multipliers[value]}"
        canvas.text(worth, 276, y + 28, 30, GOLD)
        canvas.text(look.say("pic-bid-hand", value=value), 276, y + 69, 26, width=416)
    return canvas.png()
