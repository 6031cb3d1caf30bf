"""Pin Shi's lessons: a round as a player, one as the banker, and one of Grab the Bank."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from bot.store.play.deals import Finished, Player
from bot.texts import Say
from cogs.lessons.course import BASE, ME, Course, LessonStep, Scene, after, dealt
from cogs.pinshi import bid_screens, bid_sums, panel, results, screens
from cogs.pinshi.results import Ended
from cogs.table.presses import Solo
from cogs.table.screens.buttons import MovePress
from cogs.table.screens.result import Result
from cogs.ui.reader import Reader
from cogs.ui.screen import Picture, Row, lines
from engine.cards import ACE, KING, Card, Suit, symbols
from engine.game import Action
from engine.games import every_mode
from engine.pinshi import hands
from engine.pinshi.bid import stakes
from engine.pinshi.bid.round import SEEN, BidRound, Do
from engine.pinshi.bid.view import BidView, Phase
from engine.pinshi.round import Round, lay_down
from engine.pinshi.view import View
from engine.refusal import Term
from images.canvas import signed

CLASSIC, BID = every_mode()["pinshi"], every_mode()["pinshi-bid"]

PLAYING = Scene[Ended](
    Round.begin(dealt("2H 3S 6D 7C KS", "AS 4H 5C 9D 4S"), BASE, (300, 900), banker=1, jackpot=0),
    {"lesson-bet": "bet min", "lesson-three": "show 3S 7C KS", "lesson-multipliers": None},
)
BANKING = Scene[Ended](
    Round.begin(
        dealt("AH 2C 4D QS KS", "AD 2S 4C JH KH", "3D 7S QC 4H 6C"),
        BASE,
        (900, 300, 300),
        banker=ME,
        jackpot=0,
    ),
    {"lesson-bank": "show", "lesson-bank-moves": None},
)
GRABBING = Scene[Ended](
    after(
        BidRound.begin(
            dealt("4S 6H KD 9C QS", "2D 8C JH 5S AD"),
            BASE,
            (BASE * stakes.MOST_STACK,) * 2,
            lot=1,
            jackpot=0,
        ),
        "1 bid max",
    ),
    {
        "lesson-bid": "bid max",
        "lesson-bid-bet": "bet max",
        "lesson-fifth": "show",
        "lesson-product": None,
    },
)


class PinShiCourse(Course[Ended]):
    game = CLASSIC.name
    parts: ClassVar = {
        "lesson-part-hands": [PLAYING],
        "lesson-part-bank": [BANKING],
        "lesson-part-grab": [GRABBING],
    }
    real_games: ClassVar = {
        "button-play-classic": Solo(CLASSIC.label),
        "button-play-bid": Solo(BID.label),
    }

    def alike(self, moved: Ended, taught: Ended) -> bool:
        """A hand has one value, whoever picks its three."""
        made, asked = moved.actions[-1], taught.actions[-1]
        return (made.do, made.amount) == (asked.do, asked.amount)

    def computer(self, view: View | BidView) -> Action:
        """It bets the least, and shows."""
        return (BID if isinstance(view, BidView) else CLASSIC).timeout(view)

    def played_out(self, deal: Ended) -> Ended:
        while deal.waiting:
            deal = deal.apply(self.computer(deal.view(deal.waiting[0])))
        return deal

    def picture(self, reader: Reader, deal: Ended) -> Picture | None:
        note = reader.say("lesson-note")
        if not deal.waiting:
            players = tuple(Player(None, None, None, gain, 0, 0) for gain in deal.gains)
            mode = (BID if isinstance(deal, BidRound) else CLASSIC).mode
            done = Finished(0, self.game, False, True, 0, players, "", mode, held=deal)
            return results.own(Result(deal, reader, note, done=done), ME).picture
        if isinstance(deal, Round):
            return screens.picture(reader, deal.view(ME), note)
        unturned = replace(deal.view(ME), hand=deal.dealt[ME][:SEEN])
        return bid_screens.picture(reader, unturned, note)

    def controls(self, say: Say, deal: Ended, move: MovePress) -> list[Row]:
        if isinstance(deal, BidRound):
            if deal.step == Phase.SHOWING:
                return [[bid_screens.turn(say, move)]]
            return bid_screens.multiples(say, deal.step, move)
        view = deal.view(ME)
        return (
            screens.bets(say, view, move) if view.betting else panel.showing(say, view.hand, move)
        )

    def facts(self, reader: Reader, step: LessonStep[Ended]) -> Mapping[str, object]:
        say, deal = reader.say, step.deal
        doubled = [it for it in range(hands.DOUBLE_TEN) if hands.multiplier(it) > 1]
        facts: dict[str, object] = {
            "ace": hands.points([Card(ACE, Suit.SPADES)]),
            "face": hands.points([Card(KING, Suit.SPADES)]),
            "suits": deal.rules.suit_order,
            "rest": symbols(lay_down(deal.dealt[ME]).rest),
            "value": _value(deal.value(ME)),
            "low": _value(doubled[0]),
            "high": _value(doubled[-1]),
            "double": hands.multiplier(doubled[0]),
            "triple": hands.multiplier(hands.DOUBLE_TEN),
            "bid": stakes.BIDS[-1],
            "bet": stakes.BETS[-1],
        }
        if isinstance(deal, BidRound) and deal.step != Phase.BIDDING:
            facts["banker"] = reader.name(deal.banker)
            facts["risk"] = deal.view(ME).risk_of_bet(stakes.BETS[-1])
            facts["product"] = "" if deal.waiting else bid_sums.product(say, deal, ME)
        return facts

    def leads_to(self, reader: Reader, step: LessonStep[Ended], moved: Ended) -> tuple[Ended, str]:
        say, made, end = reader.say, moved.actions[-1], self.played_out(moved)
        asked = say("lesson-if", move=CLASSIC.tell(made))
        if made.do == Do.BID:
            return moved, lines(asked, say("lesson-outbid", banker=reader.name(moved.banker)))
        risk = (
            step.deal.view(ME).risk_of_bet(moved.bets[ME] or 0)
            if isinstance(step.deal, BidRound)
            else moved.wager(ME) * hands.TOP_MULTIPLIER
        )
        gain, taught = (signed(it.gains[ME]) for it in (end, self.played_out(step.taught())))
        return end, lines(asked, say("lesson-other-bet", risk=risk, gain=gain, taught=taught))


def _value(value: int) -> Term:
    return Term("pinshi-value-short", {"value": value})
