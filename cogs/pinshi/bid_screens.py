"""Grab the Bank's screens."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, ClassVar

from discord import ButtonStyle

from bot.tables.view import TableView
from bot.texts import Say
from cogs.delivery.plan import Worth
from cogs.pinshi import presses, results
from cogs.table.screens import buttons
from cogs.table.screens.interface import GameScreens
from cogs.table.screens.result import Result
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Option, Picture, Row, Screen, Select, lines, small
from engine.cards import Cards, symbols
from engine.game import Action, Level
from engine.pinshi import hands
from engine.pinshi.bid import odds, stakes, values
from engine.pinshi.bid.game import GrabTheBank
from engine.pinshi.bid.round import SEEN, BidRound, Do
from engine.pinshi.bid.view import BidView, Phase
from engine.refusal import Term
from images import pinshi_bid
from images.canvas import Look, signed


class BidScreens(GameScreens[BidRound, BidView]):
    short_deals = True
    prize_name = staticmethod(results.prize_name)
    highlights: ClassVar = {
        f"value_{values.FIVE_SMALL}": "moment-five-small",
        f"value_{values.BOMB}": "moment-four-alike",
        f"value_{values.FIVE_FACES}": "moment-five-faces",
        f"value_{hands.DOUBLE_TEN}": "moment-double-ten",
    }

    def table(self, reader: Reader, table: TableView[BidView], note: str) -> Screen:
        """Bids and bets are made on the panel, beside the cards and what each can lose."""
        say, view = reader.say, table.deal.view
        asked = view.phase == Phase.SHOWING and any(table.seats[at].attended for at in view.waiting)
        turn = [buttons.move(say("button-turn"), table, Do.SHOW)] if asked else []
        cues = small(say("bid-secret")), _who_banks(reader, view), ""
        return Screen("", _picture(reader, view, note), [turn], cue=cues[view.phase])

    def panel(self, reader: Reader, table: TableView[BidView], note: str, choice: str) -> Screen:
        say, view = reader.say, table.deal.view
        picture = _picture(reader, view, note)
        if view.phase == Phase.SHOWING:
            value = Term("pinshi-value", {"value": values.value(view.hand)})
            cue = say("bid-fifth", card=view.hand[SEEN].symbol, value=value)
            turn = buttons.move(say("button-turn"), table, Do.SHOW)
            rows: list[Row] = [[turn], [pick_three(say, table)]] if table.my_move else []
            return Screen("", picture, rows, cue=lines(cue, small(_stake(say, view))))
        made = _prospect(say, view.hand)
        if not table.my_move:
            banking = view.me == view.banker
            risk = say("you-bank", most=view.risk_of_bid(view.bankers_bid)) if banking else ""
            return Screen("", picture, cue=lines(risk, made))
        tip = say("tip-bid" if view.phase == Phase.BIDDING else "tip-bid-bet")
        ask = say("bid-ask" if view.phase == Phase.BIDDING else "bid-ask-bet")
        return Screen("", picture, _choices(say, table, choice), cue=lines(made, ask), tip=tip)

    def worth(self, before: BidView, view: BidView) -> Worth:
        if view.phase != before.phase:
            return Worth.ANY
        # The banker's showing shortens everybody's clock.
        banker = view.banker or 0
        return Worth.SPARE if view.splits[banker] == before.splits[banker] else Worth.FREE

    def result(self, result: Result[BidRound]) -> Screen:
        screen, deal = results.public(result), result.deal
        if any(player.prize for player in result.done.players):
            return screen  # There is no room for smaller news.
        cut = any(_cut(deal, seat) for seat in range(len(deal.dealt)))
        banks = _who_banks(result.reader, deal.view(None))
        note = small(result.reader.say("bid-cut")) if cut else ""
        return screen._replace(cue=lines(banks, screen.cue, note))

    def own_result(self, result: Result[BidRound], seat: int) -> Screen:
        screen = results.own(result, seat)
        return screen._replace(text=lines(screen.text, _wager(result, seat)))

    def arithmetic(self, result: Result[BidRound]) -> str:
        say, deal = result.reader.say, result.deal
        cuts = (
            small(say("bid-cut-theirs", name=result.reader.name(at), gain=signed(gain)))
            for at, gain in enumerate(deal.gains)
            if _cut(deal, at)
        )
        return lines(_who_banks(result.reader, deal.view(None)), results.arithmetic(result), cuts)

    def position(
        self, result: Result[Any], deal: BidRound, note: str, made: Action, advice: Action | None
    ) -> Picture:
        """As the seat that is about to move saw it."""
        return _picture(result.reader, replace(deal.view(made.seat), waiting=(made.seat,)), note)

    def second_opinions(self, positions: Sequence[BidRound]) -> dict[int, Action]:
        opinions = {}
        for move, (before, after) in enumerate(pairwise(positions), start=1):
            made = after.actions[-1]
            advice = GrabTheBank().computer(before.view(made.seat), Level.HARD)
            if advice.amount != made.amount:
                opinions[move] = advice
        return opinions

    def guide(self, look: Look) -> Picture:
        return Picture(look.say("alt-bid-guide"), pinshi_bid.guide, (look,))


def pick_three(say: Say, table: TableView[Any]) -> Select:
    cards = tuple(Option(card.symbol, card.code, card) for card in table.deal.view.hand)
    return Select(say("select-three"), buttons.move_press(table, Do.SHOW, "picked"), cards, 3, 3)


def hint(say: Say, view: BidView) -> tuple[str, str]:
    """The computer's choice with the odds behind it, and the amount to mark."""
    bidding = view.phase == Phase.BIDDING
    amount = GrabTheBank().computer(view, Level.HARD).amount
    wins, edge = odds.against(view.hand, None if bidding else view.bankers_bid)
    facts = {"amount": amount, "wins": round(100 * wins), "edge": signed(round(100 * edge))}
    if bidding:
        return small(say("hint-bid", **facts)), str(amount)
    return small(say("hint-bid-bet", bid=view.bankers_bid, **facts)), str(amount)


def _choices(say: Say, table: TableView[BidView], hinted: str) -> list[Row]:
    view = table.deal.view
    if view.phase == Phase.BIDDING:
        do, risks = Do.BID, {it: view.risk_of_bid(it) for it in stakes.BIDS}
    else:
        do, risks = Do.BET, {it: view.risk_of_bet(it) for it in stakes.BETS}
    row = [
        buttons.move(
            say("button-bid", amount=amount, risk=risk),
            table,
            do,
            str(amount),
            ButtonStyle.success if hinted == str(amount) else ButtonStyle.primary,
        )
        for amount, risk in risks.items()
    ]
    return [row[:-1], [row[-1], Button(say("button-hint"), presses.Hint(table.id))]]


def _stake(say: Say, view: BidView) -> str:
    if view.me == view.banker:
        return say("pic-bid-bank", times=stakes.multiple(view.bankers_bid))
    return say("pic-bid-bet", bet=view.bets[view.me])


def _prospect(say: Say, four: Cards) -> str:
    chances = odds.prospects(four)
    likeliest = max(chances, key=lambda value: (chances[value], value))
    value = Term("pinshi-value", {"value": likeliest})
    if min(chances) >= values.BOMB:
        return say("bid-sure", value=value)
    if three := hands.find_three(four):
        chance = round(100 * chances[likeliest])
        return say("bid-three", cards=symbols(three), value=value, chance=chance)
    return say("bid-no-three", chance=round(100 * (1 - chances.get(hands.NO_TEN, 0))))


def _who_banks(reader: Reader, view: BidView) -> str:
    if view.banker is None:
        return ""
    facts = {"name": reader.name(view.banker), "bid": view.bankers_bid}
    if tied := view.drawn_among:
        return reader.say("bid-drawn", count=len(tied), **facts)
    return reader.say("bid-won", **facts)


def _cut(deal: BidRound, seat: int) -> bool:
    return seat != deal.banker and deal.gains[seat] != deal.wager(seat) * deal.factor(seat)


def _wager(result: Result[BidRound], seat: int) -> str:
    say, deal = result.reader.say, result.deal
    if seat == deal.banker:
        return ""
    facts = {"base": deal.base, "bank": deal.multiple, "bet": deal.bets[seat]}
    return lines(
        say("bid-cut-own", gain=signed(deal.gains[seat])) if _cut(deal, seat) else "",
        small(say("bid-wager", wager=deal.wager(seat), **facts)),
    )


def _picture(reader: Reader, view: BidView, note: str) -> Picture:
    say = reader.say

    def facts(seat: int) -> list[str]:
        bid, bet, split = view.bids[seat], view.bets[seat], view.splits[seat]
        if view.phase == Phase.BIDDING and seat in view.waiting:
            return [say("pic-bid-stack", stack=view.stacks[seat])]
        told = [
            say("pic-bid-in") if bid is None else say("pic-bid", bid=bid),
            say("pinshi-banker") if seat == view.banker else "",
            say("pic-bid-bet", bet=bet) if bet else "",
            results.told(say, split, values.value(split.cards)) if split else "",
        ]
        return list(filter(None, told))

    alt = lines(
        f"{say('game-pinshi-bid')} · {note}",
        (f"{name.text}: {say.listing(facts(seat))}" for seat, name in enumerate(reader.names)),
        say("your-hand", cards=symbols(view.hand)) if view.hand else "",
    )
    return Picture(alt, pinshi_bid.table, (reader.look, view, reader.names, note))
