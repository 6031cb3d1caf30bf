"""The screens of the day's deals. Only the summary of a finished attempt leads to a record."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.daily.attempts import GAME, DayReason
from bot.store.chips.goals import Earned
from bot.store.play.daily import DEALS, Attempt, DayScore
from bot.store.servers.calendar import date_of
from bot.texts import Say
from cogs.lessons.course import seated
from cogs.links import PlayDay, Replay, ShowDayBoard, ShowRules
from cogs.redten import counter, offers, results, screens
from cogs.redten.daily import presses
from cogs.table.screens import awards
from cogs.table.screens.buttons import deal_menu
from cogs.table.screens.result import ShownDeal, accuracy_line
from cogs.ui.figures import stakes
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Screen, lines, small
from engine.goals import Goal
from engine.redten.days_deals import SEAT
from engine.redten.deal import RedTenDeal
from engine.redten.scoring import SEATS
from engine.redten.view import View
from images import scorecard
from images.canvas import Verdict, signed


def date(day: int) -> str:
    return str(date_of(day))


def panel(
    reader: Reader, name: str, attempt: Attempt, view: View, choice: str, *, counting: bool
) -> Screen:
    say, reader, over = reader.say, seated(reader, name, SEATS), len(attempt.scores)
    move = partial(presses.DayMove, attempt.guild, attempt.day, over, len(attempt.actions or ()))
    rows = offers.for_turn(
        say, view, offers.Pad(move, presses.ChooseDayKind(attempt.guild), []), choice
    )
    opening = not over and all(turn.seat != SEAT for turn in view.history)
    notes = counter.notes(reader, view) if counting else Screen()
    aids = []
    if opening:
        aids.append(Button(say("button-rules"), ShowRules(GAME.label)))
    elif not notes.banner:
        aids.append(Button(say("pic-counter"), presses.ShowDayCounter(attempt.guild)))
    aside = say("day-pitch") if opening and not view.asking else screens.missed(say, view)
    heading = say("day-turn", number=over + 1, deals=DEALS)
    return Screen(
        "",
        screens.panel_picture(reader, view),
        [*rows[:-1], [*(it for it in rows[-1] if isinstance(it, Button)), *aids]],
        cue=lines(heading, screens.before_choosing(reader, view)),
        tip=notes.tip or small(aside),
        your_move=True,
        banner=notes.banner,
        room=screens.RedTenScreens.panel_room,
    )


def _against_par(say: Say, over: int) -> str:
    return say("day-against-par", how=_how(over), by=abs(over))


def _how(over: int) -> str:
    return "above" if over > 0 else "below" if over else "level"


def _review(say: Say, scores: Sequence[DayScore]) -> tuple[str, list[Button]]:
    """The day's costliest move, and the way to it."""
    found = [(it.difference, at, it.deal) for at, it in enumerate(scores, 1) if it.difference]
    if not found:
        return say("review-clean", whose="own"), []
    worst, number, deal = max(found, key=lambda it: it[0].thousandths)
    if not worst.thousandths:
        return say("day-unreviewed"), []
    told = say(
        "day-costliest",
        number=number,
        made=GAME.tell(worst.made),
        cost=stakes(worst.thousandths),
        advice=GAME.tell(worst.advice),
        why=worst.why,
    )
    return small(told), [Button(say("button-that-move"), Replay(deal, worst.move, "open"))]


def between(reader: Reader, name: str, attempt: Attempt, deal: RedTenDeal) -> Screen:
    """The result of the day's first or second deal. It shows no cards."""
    say, last = reader.say, attempt.scores[-1]
    note = say("match-deal", number=len(attempt.scores), deals=DEALS)
    own = results.own(ShownDeal(deal, seated(reader, name, SEATS), note), SEAT)
    heading = say("day-result", score=signed(last.score), par=signed(last.par))
    screen = waiting(say, attempt.guild, attempt)
    verdict = Verdict.of(last.score)
    picture = own.picture and own.picture.under(verdict)
    text = lines(heading, own.text, accuracy_line(say, last.cost, last.accuracy))
    return Screen(text, picture, screen.rows, cue=screen.text, verdict=verdict)


def waiting(say: Say, guild: int, attempt: Attempt | None) -> Screen:
    """The screen for when no deal is under way, with a button that starts the next."""
    if not (attempt and attempt.scores):
        today = Button(say("button-day"), PlayDay(guild), ButtonStyle.primary)
        return Screen(say(DayReason.OVER), rows=[[today]])
    standing = _against_par(say, attempt.over_par)
    text = say("day-so-far", standing=standing, played=len(attempt.scores), deals=DEALS)
    return Screen(text, rows=[[Button(say("button-next"), PlayDay(guild), ButtonStyle.primary)]])


def summary(reader: Reader, attempt: Attempt, turn: int, *, in_dm: bool) -> Screen:
    say, numbered = reader.say, list(enumerate(attempt.scores, start=1))
    cue, to_move = _review(say, attempt.scores)
    buttons = [
        Button(say("button-share"), presses.Share(attempt.day), ButtonStyle.primary),
        Button(say("button-board"), ShowDayBoard("day")),
    ] * (not in_dm)
    menu = deal_menu(
        say, {it.deal: say("match-deal", number=at, deals=DEALS) for at, it in numbered}
    )
    text = lines(
        f"## {_against_par(say, attempt.over_par)}",
        say("day-streak", days=attempt.streak),
        _accuracy(say, attempt.scores),
        awards.own_goals(say, Earned((Goal.DAILY,), attempt.reward)) if attempt.reward else "",
    )
    return Screen(
        text,
        _scorecard(reader, attempt.day, attempt.scores),
        [[*buttons, *to_move], menu],
        cue=cue,
        footer=small(say("day-par", when=str(turn))),
    )


def _accuracy(say: Say, scores: Sequence[DayScore]) -> str:
    costs = [it.cost for it in scores if it.cost is not None]
    if len(costs) < len(scores):
        return ""
    return accuracy_line(say, sum(costs) // len(costs), scores[-1].accuracy, over="day")


def _scorecard(reader: Reader, day: int, scores: Sequence[DayScore]) -> Picture:
    say = reader.say
    alt = lines(
        f"{say('day-title')} · {date(day)}",
        (
            say("alt-day-deal", number=at, score=signed(it.score), par=signed(it.par))
            for at, it in enumerate(scores, start=1)
        ),
    )
    pairs = tuple((it.score, it.par) for it in scores)
    return Picture(alt, scorecard.scorecard, (reader.look, date(day), pairs))


def shared(reader: Reader, attempt: Attempt) -> Screen:
    """The public line. It gives no score and no par, as either would tell who has the red tens."""
    say = reader.say
    marks = "".join(say("day-mark", how=_how(it.score - it.par)) for it in attempt.scores)
    line = say(
        "day-shared",
        date=date(attempt.day),
        marks=marks,
        standing=_against_par(say, attempt.over_par),
        days=attempt.streak,
    )
    return Screen(line, rows=[[Button(say("button-day"), PlayDay(), ButtonStyle.primary)]])
