"""Pin Shi's screens."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from discord import ButtonStyle

from bot.tables.view import TableView
from bot.texts import Say
from cogs.delivery.plan import Worth
from cogs.pinshi import bank, guide, panel, presses, results
from cogs.table.screens import buttons
from cogs.table.screens.interface import GameScreens
from cogs.table.screens.result import Result
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Row, Screen, lines, small
from engine.amounts import read_amount
from engine.cards import symbols
from engine.game import Action, HouseRules
from engine.pinshi import hands
from engine.pinshi.bid.values import FIVE_SMALL
from engine.pinshi.mode import WILLING
from engine.pinshi.round import Do, Round
from engine.pinshi.rules import Bank, Rules
from engine.pinshi.view import Split, View
from images import pinshi as pictures
from images.canvas import Look


class PinShiScreens(GameScreens[Round, View]):
    highlights: ClassVar = {f"value_{hands.DOUBLE_TEN}": "moment-double-ten"}

    short_deals = has_lessons = True
    panel_room = 215
    result, own_result = staticmethod(results.public), staticmethod(results.own)
    fanfare = staticmethod(results.fanfare)
    prize_name, arithmetic = staticmethod(results.prize_name), staticmethod(results.arithmetic)

    def table(self, reader: Reader, table: TableView[View], note: str) -> Screen:
        say, view = reader.say, table.deal.view
        asked = any(table.seats[at].attended for at in view.waiting)
        if not view.betting:
            moves = [buttons.move(say("button-show"), table, Do.SHOW)]
        else:
            sizes = ("min", "half", "max")
            moves = [buttons.move(say("button-bet", size=it), table, Do.BET, it) for it in sizes]
        tip = small(say("jackpot", pool=view.jackpot)) if view.betting else ""
        return Screen("", picture(reader, view, note), [moves if asked else []], tip=tip)

    def panel(self, reader: Reader, table: TableView[View], note: str, choice: str) -> Screen:
        say, view = reader.say, table.deal.view
        cue = lines(_stake(say, table), small(panel.balance(say, table)), _aside(say, table))
        rows: list[Row] = []
        if table.my_move:
            move = partial(buttons.move_press, table)
            rows = bets(say, view, move) if view.betting else panel.showing(say, view.hand, move)
            if view.betting and len(set(view.bet_range)) > 1:
                typed = presses.TypeBet(table.id, table.deal.id, table.deal.step)
                rows.append([Button(say("button-bet-typed"), typed)])
        return Screen("", picture(reader, view, note), rows, cue=cue)

    def worth(self, before: View, view: View) -> Worth:
        # The banker's showing shortens everybody's clock.
        same_clock = view.splits[view.banker] == before.splits[view.banker]
        return Worth.SPARE if same_clock else Worth.FREE

    def more(self, say: Say, table: TableView[View]) -> list[Row]:
        declined = not table.seat.choices.get(WILLING, True)
        label = say("button-will-bank" if declined else "button-wont-bank")
        return [[Button(label, presses.WillBank(table.id, willing=declined))]]

    def next_up(self, reader: Reader, table: TableView[View], last: Result[Round]) -> str:
        return bank.next_banker(reader, table, last)

    def again(self, say: Say, table: TableView[View], last: Result[Round]) -> list[Button]:
        own = last.seat_of(table.user)
        bet = last.deal.bets[own] if own is not None else 0
        if not bet or table.missing or bank.next_bankers(table, [table.me]).seats == [table.me]:
            return []
        press = presses.BetAgain(table.id, table.dealt, bet)
        return [Button(say("button-again", bet=bet), press, ButtonStyle.success)]

    def position(
        self, result: Result[Round], deal: Round, note: str, made: Action, advice: Action | None
    ) -> Picture:
        view, shown = deal.view(None), zip(deal.splits, deal.dealt, strict=True)
        splits = tuple(split or Split((), hand) for split, hand in shown)
        # Bets are made blind, so until they are in there is nothing to lay open.
        view = replace(view, waiting=(made.seat,), splits=view.splits if view.betting else splits)
        return picture(result.reader, view, note)

    def rule_facts(self, say: Say, rules: HouseRules) -> Mapping[str, object]:
        multipliers = [hands.multiplier(it) for it in range(hands.DOUBLE_TEN + 1)]
        return {
            "ties": guide.ties(say, Rules.of(rules)),
            "pay": guide.pay(say, multipliers, "pinshi-value-short"),
            "bank": rules.get("bank", Bank.RICHEST),
        }

    def guide(self, look: Look, rules: HouseRules) -> Picture:
        return Picture(look.say("alt-pinshi-guide"), pictures.guide, (look,))

    def feats(self, say: Say, tallies: Counter[str]) -> str:
        values = say.listing(
            f"{say('pinshi-value', value=value)} × {count:,}"
            for value in range(FIVE_SMALL, -1, -1)
            if (count := tallies[f"value_{value}"])
        )
        return lines(
            say("stats-pinshi", banked=tallies["banked"], prizes=tallies["prizes"]), values
        )


def picture(reader: Reader, view: View, note: str) -> Picture:
    say = reader.say

    def facts(seat: int) -> list[str]:
        bet, split, limit = view.bets[seat], view.splits[seat], view.limits[seat]
        if seat == view.banker:
            stake = say("pinshi-banker")
        elif bet is None:
            stake = say("pic-limit", limit=limit)
        else:
            stake = say("pic-bet", bet=bet)
        if not split:
            return [stake]
        return [stake, results.told(split, say("pinshi-value", value=split.value))]

    alt = lines(
        f"{say('game-pinshi')} · {note}",
        (f"{name.text}: {say.listing(facts(seat))}" for seat, name in enumerate(reader.names)),
        say("your-hand", cards=symbols(view.hand)) if view.hand else "",
    )
    return Picture(alt, pictures.classic, (reader.look, view, reader.names, note))


def _stake(say: Say, table: TableView[View]) -> str:
    view = table.deal.view
    if view.me == view.banker:
        return say("you-bank", most=hands.TOP_MULTIPLIER * sum(view.limits))
    least, most = view.bet_range
    if not most:
        return say("bet-nothing")
    if bet := view.bets[view.me]:
        return say("bet-made", bet=bet)
    if least < most:
        return say("bet-risk", risk=most * hands.TOP_MULTIPLIER)
    return say("bet-fixed", bet=most)


def _aside(say: Say, table: TableView[View]) -> str:
    view = table.deal.view
    if view.me == view.banker:
        return ""
    if table.my_move and not view.limits[view.me]:
        return small(say("bet-nothing-why"))
    return bank.opted_out(say, table) if table.place.solo else ""


def bets(say: Say, view: View, move: buttons.MovePress) -> list[Row]:
    """On a panel the buttons give their amounts, and no two give the same."""

    def button(label: str, size: str) -> Button:
        return Button(label, move(Do.BET, size), ButtonStyle.primary)

    least, most = view.bet_range
    if least == most:
        return [[button(say("pic-bet", bet=most) if most else say("button-take-cards"), "min")]]
    sizes = {read_amount(size, least, most): size for size in ("half", "min", "max")}
    row = [
        button(f"{say('button-bet', size=sizes[amount])} {amount:,}", sizes[amount])
        for amount in sorted(filter(None, sizes))
    ]
    return [row[:-1], row[-1:]]  # Two rows, which large amounts cannot wrap.
