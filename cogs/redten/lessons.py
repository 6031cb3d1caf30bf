"""Red Ten's lessons: the plays, the hidden sides, and scoring."""

from collections.abc import Mapping
from itertools import takewhile
from typing import ClassVar

from bot.texts import Say
from cogs.lessons.course import BASE, ME, Course, LessonStep, Scene, after, dealt
from cogs.redten import offers, results, screens
from cogs.table.presses import Solo
from cogs.table.screens.buttons import MovePress
from cogs.table.screens.result import ShownDeal
from cogs.ui.reader import Reader
from cogs.ui.screen import Picture, Row, lines
from engine.cards import RANK_NAMES
from engine.game import Action, Level
from engine.redten import scoring
from engine.redten.computer import baseline
from engine.redten.deal import Do, RedTenDeal
from engine.redten.game import RedTen
from engine.redten.plays import LADDER, RED_TENS, SHORTEST_STRAIGHT
from engine.redten.view import View
from images.canvas import signed

GAME = RedTen()


def _deal(*hands: str, leader: int = ME, so_far: str = "") -> RedTenDeal:
    """A deal in which nobody revealed, after the moves ``so_far``."""
    deal = after(
        RedTenDeal.begin(dealt(*hands), BASE, leader), "0 ready, 1 ready, 2 ready, 3 ready"
    )
    return after(deal, so_far) if so_far else deal


def _partner_reveals(*hands: str) -> RedTenDeal:
    return after(RedTenDeal.begin(dealt(*hands), BASE, ME), "2 reveal")


# The two opponents each win a trick with a red ten, so the sides are known.
_TENS_PLAYED = "2 play 10H, 3 pass, 0 pass, 1 pass, 2 play 3C, 3 play 10D, 0 pass, 1 pass, 2 pass"
_LAST_PAIR = _deal(
    "4S 4H 2C",
    "AS",
    "10H 3C 8S 8H",
    "10D 3D 6S 6H",
    leader=2,
    so_far=f"{_TENS_PLAYED}, 3 play 3D, 0 play 2C, 1 pass, 2 pass, 3 pass",
)

PLAYS = (
    Scene(
        _deal("4S 5H 6C 9S 9D", "3S 3D 7C 8D 9H KS", "4D 7S JC 10H", "5S 8C QD 10D"),
        {
            "lesson-straight": "play 4S 5H 6C",
            "lesson-pass": "pass",
            "lesson-pair": "play 9S 9D",
        },
    ),
    Scene(
        _deal(
            "4C JS 2C 10H",
            "3S 3D 2S",
            "10D 7H 4D 5S 6S",
            "AD 8C 9D",
            leader=2,
            so_far="2 play 10D, 3 pass, 0 pass, 1 pass, 2 play 7H, 3 play AD",
        ),
        {
            "lesson-order": "play 2C",
            "lesson-lead-low": "play 4C",
            "lesson-red-ten": "play 10H",
        },
    ),
    Scene(
        _deal(
            "3D 6S 6H 6C 10H 10D",
            "4S 4H 4C 4D 9S",
            "7C 8D",
            "JS QD KC 5H",
            leader=3,
            so_far="3 play JS QD KC",
        ),
        {
            "lesson-bomb": "play 6S 6H 6C",
            "lesson-both-tens": "play 10H 10D",
            "lesson-go-out": "play 3D",
            "lesson-alone": None,
        },
    ),
)

SIDES = (
    Scene(
        _deal("5C QD 10H", "3S 4D 2S", "6H 6S 10D", "7C 9D JH"),
        {"lesson-sides": "play 5C", "lesson-partner": "pass"},
    ),
    Scene(
        _deal(
            "JS QH KC",
            "QD 8S 8H",
            "10H 3C 4D AS",
            "10D 3D 5S 6H",
            leader=2,
            so_far=f"{_TENS_PLAYED}, 3 play 3D, 0 pass, 1 play QD, 2 pass, 3 pass",
        ),
        {
            "lesson-spare-partner": "pass",
            "lesson-partner-out": "pass",
            "lesson-inherit": "play JS QH KC",
            "lesson-side-out": None,
        },
    ),
)

SCORING = (
    Scene(_LAST_PAIR, {"lesson-rush": "play 4S 4H", "lesson-draw": None}),
    Scene(_LAST_PAIR, {"lesson-feed": "play 4S", "lesson-places": None}),
    Scene(
        _partner_reveals("3S 5D 7C 10H", "KS KH 2C", "4S 6D 8C 10D", "AS AH 2D"),
        {"lesson-keep-hidden": "ready", "lesson-kept-hidden": None},
    ),
    Scene(
        _partner_reveals("AS AH AC 10H", "3S 5D 7C 9H", "2S 2H 2C 10D", "4S 6D 8C JH"),
        {"lesson-reveal": "reveal", "lesson-revealed": None},
    ),
)


class RedTenCourse(Course[RedTenDeal]):
    game = GAME.name
    parts: ClassVar = {
        "lesson-part-plays": PLAYS,
        "lesson-part-sides": SIDES,
        "lesson-part-score": SCORING,
    }
    real_games: ClassVar = {"button-practise": Solo(game, Level.EASY)}

    def alike(self, moved: RedTenDeal, taught: RedTenDeal) -> bool:
        """Typed cards may be the same play in other suits."""
        made, asked = (
            (it.actions[-1].do, it.top and it.top.play and it.top.play.strength)
            for it in (moved, taught)
        )
        return made == asked

    def computer(self, view: View) -> Action:
        """It goes out if it can, and is otherwise the baseline."""
        last = view.way_out
        return Action(view.me, Do.PLAY, last.cards) if last else baseline.choose(view)

    def played_out(self, deal: RedTenDeal) -> RedTenDeal:
        """Finish with the learner's best moves, so that a loss is due to those made already."""
        deal = self.answered(deal)
        if deal.over:
            return deal
        moves = [Action(ME, Do.PLAY, play.cards) for play in deal.view(ME).plays]
        moves += [Action(ME, Do.PASS)] if deal.top else []
        return max((self.played_out(deal.apply(it)) for it in moves), key=lambda it: it.gains[ME])

    def picture(self, reader: Reader, deal: RedTenDeal) -> Picture | None:
        if deal.over:
            return results.own(ShownDeal(deal, reader, reader.say("lesson-note")), ME).picture
        return screens.panel_picture(reader, deal.view(ME))

    def controls(self, say: Say, deal: RedTenDeal, move: MovePress) -> list[Row]:
        # No hand here has so many plays that it is asked for their kind first.
        return offers.for_turn(say, deal.view(ME), offers.Pad(move, move("", ""), []), "")

    def facts(self, reader: Reader, step: LessonStep[RedTenDeal]) -> Mapping[str, object]:
        deal, view = step.deal, step.deal.view(ME)
        facts: dict[str, object] = {
            "order": " ".join(RANK_NAMES[rank] for rank in LADDER),
            "shortest": SHORTEST_STRAIGHT,
            "heart": RED_TENS[0].symbol,
            "diamond": RED_TENS[1].symbol,
            "hand": GAME.hand_size,
            "win": scoring.reveal_factor(1, revealed=True),
            "loss": scoring.reveal_factor(-1, revealed=True),
            "top_two": BASE * scoring.red_stakes((0, 1), {0, 1}),
            "first_third": BASE * scoring.red_stakes((0, 1, 2), {0, 2}),
            "partner": reader.listing(sorted(view.partners)),
        }
        if deal.over:
            for name, revealed in (("hidden", False), ("revealed", True)):
                stakes = scoring.score(deal.order, deal.reds, revealed=revealed)
                facts[name] = BASE * abs(stakes[ME])
        elif (made := step.taught().top) and made.play:
            facts["play"] = made.play.term
        if deal.top and deal.top.play:
            facts["top"] = deal.top.play.term
        return facts

    def leads_to(
        self, reader: Reader, step: LessonStep[RedTenDeal], moved: RedTenDeal
    ) -> tuple[RedTenDeal, str]:
        say, end = reader.say, self.played_out(moved)
        gain, taught = end.gains[ME], self.played_out(step.taught()).gains[ME]
        how = "worse" if gain < taught else "better" if gain > taught else "same"
        asked = say("lesson-if", move=GAME.tell(moved.actions[-1]))
        ends = say("lesson-ends", how=how, gain=signed(gain), taught=signed(taught))
        if step.deal.unanswered:
            return end, lines(asked, ends)
        reached = self.answered(moved)
        return reached, lines(asked, _trick(reader, reached, len(step.deal.history)), ends)


def _trick(reader: Reader, deal: RedTenDeal, turn: int) -> str:
    """Who has the best play in the trick that a turn is in."""
    rest = takewhile(lambda it: it.over, deal.history[turn + 1 :])
    plays = [(it.seat, it.play) for it in (*deal.history[: turn + 1], *rest) if it.play]
    seat, play = plays[-1]
    still_open = not deal.over and deal.top is not None and deal.top.play is play
    how = "you" if seat == ME else "ahead" if still_open else "won"
    return reader.say("lesson-trick", how=how, name=reader.name(seat), play=play.term)
