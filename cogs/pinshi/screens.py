"""Pin Shi's screens."""

from collections import Counter
from dataclasses import replace

from discord import ButtonStyle

from bot.store.deals import Finished
from bot.tables.view import TableView
from bot.texts import Say
from cogs.pinshi import presses
from cogs.table import controls
from cogs.table.game import GameScreens
from cogs.table.screens import seat_line
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Row, Screen, Select, lines
from engine.amounts import read_amount
from engine.cards import Cards, symbols
from engine.pinshi import hands
from engine.pinshi.game import WILLING
from engine.pinshi.round import Do, Round
from engine.pinshi.view import Split, View
from images import pinshi as pictures
from images.canvas import Look


class PinShiScreens(GameScreens[Round, View]):
    def table(self, reader: Reader, table: TableView[View], note: str) -> Screen:
        view = table.deal.view
        say = reader.say
        picture = Picture(
            _alt(reader, view), pictures.table, (reader.look, view, reader.names, note)
        )
        text = lines(_seats(reader, table, view), say("jackpot", pool=view.jackpot))
        moves = _bets(say, table, None) if view.betting else [_show(say, table)]
        return Screen(text, picture, [moves])

    def panel(self, reader: Reader, table: TableView[View], choice: str = "") -> Screen:
        view = table.deal.view
        say, acting, split = reader.say, view.seat in view.waiting, view.splits[view.me]
        tip = _tip(say, view) if table.seats[view.me].novice else ""
        seats = _seats(reader, table, view)
        rows: list[Row] = []
        if view.betting:
            least, most = view.bet_range
            prompt = say("bet-range", least=least, most=most) if acting else ""
            banking = say("you-bank") if view.me == view.banker else ""
            return Screen(
                lines(seats, banking, prompt, tip),
                None,
                [_bets(say, table, view)] if acting else [],
            )
        if acting:
            cards = tuple((card.symbol, card.code) for card in view.hand)
            picker = Select(
                say("select-three"), controls.move_press(table, Do.SHOW, "picked"), cards, 3, 3
            )
            rows = [[_show(say, table)], [picker]]
        hand = say("your-hand", cards=_cards(split) if split else symbols(view.hand))
        return Screen(
            lines(seats, hand, tip),
            Picture(hand, pictures.hand, (reader.look, view.hand, split)),
            rows,
        )

    def hand(self, view: View) -> Cards:
        return view.hand

    def choices(self, say: Say, table: TableView[View]) -> list[Button]:
        declined = table.me is not None and not table.seat.choices.get(WILLING, True)
        label = say("button-will-bank" if declined else "button-wont-bank")
        return [Button(label, presses.Bank(table.id, willing=declined))]

    def result(self, reader: Reader, done: Finished, deal: Round, note: str) -> Screen:
        say = reader.say
        prizes = [
            say(
                "jackpot-won",
                name=reader.name(seat),
                special=_special(say, deal.dealt[seat]),
                prize=player.prize,
            )
            for seat, player in enumerate(done.players)
            if player.prize
        ]
        view = deal.view(None)
        text = lines(prizes, say("bank-moves") if deal.banker_changes else "")
        subject = (
            reader.look,
            view,
            reader.names,
            note,
            deal.gains,
            tuple(p.prize for p in done.players),
        )
        return Screen(text, Picture(_alt(reader, view), pictures.table, subject))

    def position(self, reader: Reader, done: Finished, deal: Round, note: str) -> Screen:
        splits = tuple(
            split or Split((), hand) for split, hand in zip(deal.splits, deal.dealt, strict=True)
        )
        view = replace(deal.view(None), splits=splits, betting=False)
        held = lines(f"{reader.name(seat)} · {_cards(split)}" for seat, split in enumerate(splits))
        if not deal.waiting:
            return Screen(held, self.result(reader, done, deal, note).picture)
        return Screen(
            held,
            Picture(_alt(reader, view), pictures.table, (reader.look, view, reader.names, note)),
        )

    def guide(self, look: Look) -> Picture:
        return Picture(look.say("alt-pinshi-guide"), pictures.guide, (look,))

    def feats(self, say: Say, tallies: Counter[str]) -> str:
        values = say.listing(
            f"{say('pinshi-value', value=value)} × {count:,}"
            for value in range(hands.DOUBLE_TEN, -1, -1)
            if (count := tallies[f"value_{value}"])
        )
        return lines(
            say("stats-pinshi", banked=tallies["banked"], prizes=tallies["prizes"]), values
        )


def _special(say: Say, hand: Cards) -> str:
    return say("pinshi-special", kind=hands.special(hand))


def _cards(split: Split) -> str:
    return " + ".join(symbols(part) for part in (split.three, split.rest) if part)


def _facts(say: Say, view: View, seat: int) -> list[str]:
    bet, split = view.bets[seat], view.splits[seat]
    if seat == view.banker:
        facts = [say("pinshi-banker")]
    else:
        facts = [say("pic-limit", limit=view.limits[seat])] if view.betting else []
        facts += [] if bet is None else [say("pic-bet", bet=bet)]
    return [*facts, _cards(split), say("pinshi-value", value=split.value)] if split else facts


def _seats(reader: Reader, table: TableView[View], view: View) -> list[str]:
    return [
        seat_line(reader, table, seat, *_facts(reader.say, view, seat), acting=seat in view.waiting)
        for seat in range(len(view.bets))
    ]


def _alt(reader: Reader, view: View) -> str:
    return lines(
        f"{name.text}: {reader.say.listing(_facts(reader.say, view, seat))}"
        for seat, name in enumerate(reader.names)
    )


def _tip(say: Say, view: View) -> str:
    if view.seat not in view.waiting:
        return say("tip-wait")
    return say("tip-bet" if view.betting else "tip-show")


def _show(say: Say, table: TableView[View]) -> Button:
    return controls.move(say("button-show"), table, Do.SHOW)


def _bets(say: Say, table: TableView[View], view: View | None) -> list[Button]:
    """On a panel the buttons give their amounts, which differ from seat to seat."""
    buttons = []
    for size in ("min", "half", "max"):
        amount = f" {read_amount(size, *view.bet_range):,}" if view else ""
        buttons.append(controls.move(say("button-bet", size=size) + amount, table, Do.BET, size))
    return [
        *buttons,
        Button(
            say("button-bet-typed"),
            presses.TypeBet(table.id, table.deal.id, table.deal.step),
            ButtonStyle.secondary,
        ),
    ]
