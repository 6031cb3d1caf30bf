"""Grab the Bank's screens."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any, ClassVar

from discord import ButtonStyle

from bot.tables.view import TableView
from bot.texts import Say
from cogs.delivery.plan import Worth
from cogs.pinshi import guide, panel, presses, results
from cogs.table.screens import buttons
from cogs.table.screens.interface import GameScreens, Opinion
from cogs.table.screens.result import Result
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Row, Screen, lines, small
from engine.cards import Cards, symbols
from engine.game import Action, HouseRules, Level
from engine.pinshi import hands
from engine.pinshi.bid import odds, stakes, values
from engine.pinshi.bid.game import GrabTheBank
from engine.pinshi.bid.round import SEEN, BidRound, Do
from engine.pinshi.bid.view import BidView, Phase
from engine.pinshi.rules import Rules
from images import pinshi_bid
from images.canvas import Look, signed

TURNED = "turned"
"""A choice: the deal in which someone has turned their fifth card to pick three by hand."""


class BidScreens(GameScreens[BidRound, BidView]):
    short_deals = has_lessons = True
    panel_room = 237
    prize_name, fanfare = staticmethod(results.prize_name), staticmethod(results.fanfare)
    own_result = staticmethod(results.own)
    highlights: ClassVar = {
        f"value_{values.FIVE_SMALL}": "moment-five-small",
        f"value_{values.BOMB}": "moment-four-alike",
        f"value_{values.FIVE_FACES}": "moment-five-faces",
        f"value_{hands.DOUBLE_TEN}": "moment-niu-niu",
    }

    def table(self, reader: Reader, table: TableView[BidView], note: str) -> Screen:
        """Bids and bets are made on the panel, beside the cards and what each can lose."""
        say, view = reader.say, table.deal.view
        asked = view.phase == Phase.SHOWING and any(table.seats[at].attended for at in view.waiting)
        row = [turn(say, partial(buttons.move_press, table))] if asked else []
        cues = small(say("bid-secret")), _who_banks(reader, view), ""
        return Screen("", picture(reader, view, note), [row], cue=cues[view.phase])

    def panel(self, reader: Reader, table: TableView[BidView], note: str, choice: str) -> Screen:
        say, view = reader.say, replace(table.deal.view, hand=self.hand(table))
        ask = lines(_stake(say, view), small(panel.balance(say, table)))
        move = partial(buttons.move_press, table)
        rows: list[Row] = []
        if table.my_move and view.phase == Phase.SHOWING:
            pick = Button(say("button-pick"), presses.Pick(table.id, table.deal.id))
            turned = len(view.hand) > SEEN
            rows = panel.showing(say, view.hand, move) if turned else [[turn(say, move)], [pick]]
        elif table.my_move:
            bidding = view.phase == Phase.BIDDING
            asked, risks = say("bid-ask" if bidding else "bid-ask-bet"), _risks(say, view)
            ask = lines(f"{asked} {panel.balance(say, table)}", small(risks))
            ask = small(f"{asked} {risks}") if table.seat.timed_out else ask
            hinting = buttons.hint(say, table, presses.Hint(table.id))
            rows = [*multiples(say, view.phase, move, choice), hinting]
        # The news of a missed turn takes this room.
        cue = ask if table.seat.timed_out else lines(_prospect(say, view.hand), ask)
        return Screen("", picture(reader, view, note), rows, cue=cue)

    def hand(self, table: TableView[BidView]) -> Cards:
        """The fifth card stays face down until its holder turns it."""
        if table.live is None or table.me is None:
            return ()
        view = table.live.view
        turned = view.splits[table.me] or table.seat.choices.get(TURNED) == table.live.id
        return view.hand if turned else view.hand[:SEEN]

    def worth(self, before: BidView, view: BidView) -> Worth:
        if view.phase != before.phase:
            return Worth.ANY
        # The banker's showing shortens everybody's clock.
        banker = view.banker or 0
        return Worth.SPARE if view.splits[banker] == before.splits[banker] else Worth.FREE

    def result(self, result: Result[BidRound]) -> Screen:
        screen = results.public(result)
        if result.has_prize:
            return screen  # There is no room for smaller news.
        banks = _who_banks(result.reader, result.deal.view(None))
        return screen._replace(cue=lines(banks, screen.cue))

    def arithmetic(self, result: Result[BidRound]) -> str:
        banks = _who_banks(result.reader, result.deal.view(None))
        return lines(small(banks), results.arithmetic(result))

    def position(
        self, result: Result[Any], deal: BidRound, note: str, made: Action, advice: Action | None
    ) -> Picture:
        """The position as the seat that is about to move saw it."""
        return picture(result.reader, deal.view(made.seat), note, replay=True)

    def second_opinions(
        self, positions: Sequence[BidRound], moves: Collection[int]
    ) -> dict[int, Opinion]:
        """Review every seat's moves: a round has so few that the others' are worth seeing."""
        opinions = {}
        for move, (before, after) in enumerate(pairwise(positions), start=1):
            made = after.actions[-1]
            advice = GrabTheBank().computer(before.view(made.seat), Level.HARD)
            if advice.amount != made.amount:
                opinions[move] = Opinion(advice)
        return opinions

    def rule_facts(self, say: Say, rules: HouseRules) -> Mapping[str, object]:
        judged = Rules.of(rules)
        return {
            "ties": guide.ties(say, judged),
            "pay": guide.pay(say, judged.multipliers, "bid-value"),
        }

    def guide(self, look: Look, rules: HouseRules) -> Picture:
        judged = Rules.of(rules)
        faces, bomb, five_small = judged.multipliers[values.FIVE_FACES :]
        alt = look.say("alt-bid-guide", faces=faces, bomb=bomb, small=five_small)
        return Picture(alt, pinshi_bid.guide, (look, judged))


def hint(say: Say, view: BidView) -> tuple[str, str]:
    """The computer's choice with the odds behind it, and the amount to mark."""
    bidding = view.phase == Phase.BIDDING
    amount = GrabTheBank().computer(view, Level.HARD).amount
    wins, edge = odds.against(view.hand, None if bidding else view.bankers_bid, view.rules)
    facts = {"amount": amount, "wins": round(100 * wins), "edge": signed(round(100 * edge))}
    if bidding:
        return small(say("hint-bid", **facts)), str(amount)
    return small(say("hint-bid-bet", bid=view.bankers_bid, **facts)), str(amount)


def multiples(say: Say, phase: Phase, move: buttons.MovePress, hinted: str = "") -> list[Row]:
    if phase == Phase.BIDDING:
        do, labels = Do.BID, {str(it): say("button-bid", bid=it) for it in stakes.BIDS}
    else:
        do, labels = Do.BET, {str(it): say("button-bid-bet", bet=it) for it in stakes.BETS}
    row = [
        Button(label, move(do, it), ButtonStyle.success if hinted == it else ButtonStyle.primary)
        for it, label in labels.items()
    ]
    return [row[:3], row[3:]]


def turn(say: Say, move: buttons.MovePress) -> Button:
    return Button(say("button-turn"), move(Do.SHOW, ""), ButtonStyle.primary)


def _risks(say: Say, view: BidView) -> str:
    """The most that each choice can lose, said once if that is the same for all."""
    if view.phase == Phase.BIDDING:
        # No bid banks at ×1.
        do, risks = Do.BID, {it: view.risk_of_bid(it) for it in stakes.BIDS[1:]}
    else:
        do, risks = Do.BET, {it: view.risk_of_bet(it) for it in stakes.BETS}
    if len(set(risks.values())) == 1:
        return say("bid-risk", do=do, most=risks[1])
    # From some multiple on, a stack is the limit.
    top = min(times for times, most in risks.items() if most == max(risks.values()))
    each = (
        say("bid-risk-from" if it == top < max(risks) else "bid-risk-of", times=it, most=risks[it])
        for it in range(1, top + 1)
    )
    return say("bid-risks", do=do, risks=say.listing(each))


def _stake(say: Say, view: BidView) -> str:
    if view.me == view.banker:
        return say("you-bank", most=view.risk_of_bid(view.bankers_bid))
    if bet := view.bets[view.me]:
        return say("bid-bet-made", bet=bet, bank=stakes.multiple(view.bankers_bid))
    bid = view.bids[view.me]
    return "" if bid is None else say("bid-made", bid=bid)


def _prospect(say: Say, hand: Cards) -> str:
    if len(hand) > SEEN:
        return say("bid-fifth", card=hand[SEEN].symbol, value=values.name(values.value(hand)))
    chances = odds.prospects(hand)
    likeliest = max(chances, key=lambda value: (chances[value], value))
    if min(chances) >= values.BOMB:
        return say("bid-sure", value=values.name(likeliest))
    if hands.find_three(hand):
        chance = round(100 * chances[likeliest])
        return say("bid-three", value=values.name(likeliest), chance=chance)
    return say("bid-no-three", chance=round(100 * (1 - chances.get(hands.NO_TEN, 0))))


def _who_banks(reader: Reader, view: BidView) -> str:
    if view.banker is None:
        return ""
    facts = {"name": reader.name(view.banker), "bid": view.bankers_bid}
    if tied := view.drawn_among:
        return reader.say("bid-drawn", count=len(tied), **facts)
    return reader.say("bid-won", **facts)


def picture(reader: Reader, view: BidView, note: str, *, replay: bool = False) -> Picture:
    say = reader.say

    def facts(seat: int) -> list[str]:
        told = [pinshi_bid.bidding(say, view, seat), pinshi_bid.stake(say, view, seat)]
        if split := view.splits[seat]:
            told.append(results.told(split, say.term(values.name(values.value(split.cards)))))
        elif replay and seat == view.seat:
            told.append(symbols(view.hand))
        return list(filter(None, told))

    alt = lines(
        f"{say('game-pinshi-bid')} · {note}",
        (f"{name.text}: {say.listing(facts(seat))}" for seat, name in enumerate(reader.names)),
        say("your-hand", cards=symbols(view.hand)) if view.hand and not replay else "",
    )
    return Picture(alt, pinshi_bid.table, (reader.look, view, reader.names, note, replay))
