"""How a tournament moves on by itself. Each step follows from what is stored, so none repeats."""

from collections.abc import Callable
from dataclasses import replace

from bot.store.database.transactions import DAY, Tx
from bot.store.people import bans
from bot.store.play import reports, tournaments
from bot.store.play.reports import Report
from bot.tournaments import standings
from bot.tournaments.model import (
    FIELD,
    Delay,
    Entrant,
    Sitting,
    Stage,
    StartReminder,
    Tournament,
    Withdrawal,
)

LATEST_START = 3600
"""How many seconds late it may still start by itself. Any later, its people may have given up."""
REMIND_BEFORE = 600
FEWEST_LEFT = 2


def catch_up(tx: Tx, tournament: Tournament) -> Tournament:
    """Take in the tables' results, and the going of anyone who is forgotten, banned or gone."""
    # A departure is found out only after a deal, though it came before that deal's end.
    absent = tournaments.absent(tx, tournament.id)
    tournament = _without(tournament, lambda it: it.account in absent, Withdrawal.GONE)
    for table in range(len(tournament.sittings)):
        for report in reports.take(tx, tournament.reservation(table)):
            tournament = tournament if tournament.over else _counted(tournament, table, report)
    banned = bans.users(tx, tournament.place.guild)
    tournament = _without(tournament, lambda it: it.user in banned, Withdrawal.BANNED)
    return _without(tournament, lambda it: it.user is None, Withdrawal.LEFT)


def _without(
    tournament: Tournament, going: Callable[[Entrant], bool], why: Withdrawal
) -> Tournament:
    for at, it in reversed(list(enumerate(tournament.entrants))):
        if going(it) and not (tournament.over or played_out(tournament, at)):
            tournament = withdraw(tournament, at, why)
    return tournament


def _counted(tournament: Tournament, table: int, report: Report) -> Tournament:
    sitting = tournament.sittings[table]
    for at, score in zip(sitting.seats, report, strict=False):
        if at is not None and score:
            it = tournament.entrants[at]
            tournament = tournament.with_entrant(
                at,
                points=(*it.points[:-1], it.points[-1] + score.points),
                places=it.places + score.places,
                came=it.came or score.came,
                has_played=it.has_played or (score.came and score.in_person),
            )
    played = sitting.played + bool(report)
    done = played == tournament.deals or not report
    for at in sitting.seats if done else ():
        if at is not None and not tournament.entrants[at].came:
            tournament = withdraw(tournament, at, Withdrawal.NO_SHOW)
    return tournament.with_sitting(table, played=played, done=done or sitting.done)


def played_out(tournament: Tournament, entrant: int) -> bool:
    """Whether an entrant's last deal has ended, so that leaving no longer costs their place."""
    last = tournament.round == tournament.rounds
    return last and tournament.table_of(entrant) not in tournament.playing


def withdraw(tournament: Tournament, at: int, why: Withdrawal) -> Tournament:
    """Before the start they are struck off, and may enter again unless removed or forgotten."""
    entrants, it = tournament.entrants, tournament.entrants[at]
    if tournament.stage != Stage.ENTRY:
        if it.withdrawn:
            return tournament
        # Being forgotten must not be a way back in by late entry.
        tournament = replace(tournament, barred=(*tournament.barred, *filter(None, [it.code])))
        return tournament.with_entrant(at, withdrawn=True, why=why, code="")
    barred = why == Withdrawal.REMOVED or it.user is None
    codes = (*tournament.barred, *[it.code] * barred)
    return replace(tournament, entrants=(*entrants[:at], *entrants[at + 1 :]), barred=codes)


def keep_time(tournament: Tournament, now: int) -> Tournament:
    """Start at the set time, or else leave it to the organiser, but not for ever."""
    if tournament.stage != Stage.ENTRY:
        return tournament
    starts = tournament.starts
    expires = tournament.expires or (starts + DAY if starts else now + 7 * DAY)
    if now >= expires:
        return replace(at_stage(tournament, Stage.CANCELLED), expires=expires)
    tournament = replace(tournament, expires=expires)
    if tournament.starts is None or now < next_due(tournament):
        return tournament
    if now < tournament.starts:
        reminder = StartReminder.DUE if tournament.entrants else StartReminder.NEEDLESS
        return replace(tournament, reminder=reminder)
    if now > tournament.starts + LATEST_START:
        return replace(tournament, starts=None, delay=Delay.LATE)
    if len(tournament.entrants) not in FIELD:
        return replace(tournament, starts=None, delay=Delay.TOO_FEW)
    return begin(tournament)


def next_due(tournament: Tournament) -> int:
    """When ``keep_time`` next has something to do for one that has not started."""
    if tournament.starts is None:
        return tournament.expires or 0
    return tournament.starts - REMIND_BEFORE * (tournament.reminder == StartReminder.WAITING)


def with_message(tournament: Tournament, message: int) -> Tournament:
    """A message that is posted while the reminder is due is the reminder."""
    due = tournament.reminder == StartReminder.DUE and message != tournament.message
    return replace(
        tournament, message=message, reminder=StartReminder.SENT if due else tournament.reminder
    )


def begin(tournament: Tournament) -> Tournament:
    entrants = tuple(replace(it, has_played=False) for it in tournament.entrants)
    return _next_round(at_stage(replace(tournament, entrants=entrants), Stage.PLAYING))


def at_stage(tournament: Tournament, stage: Stage) -> Tournament:
    """The tournament at a later stage, less the fields used only for taking entries."""
    tournament = replace(tournament, stage=stage, starts=None, delay=None, expires=None)
    return _without_codes(tournament) if tournament.over else tournament


def _without_codes(tournament: Tournament) -> Tournament:
    entrants = tuple(replace(it, code="") for it in tournament.entrants)
    return replace(tournament, entrants=entrants, barred=())


def _with_late_points(tournament: Tournament) -> Tournament:
    """Whoever enters late has the first round's lowest score, and never more than 0."""
    lowest = min(0, *(it.points[0] for it in tournament.entrants if not it.late))
    entrants = (replace(it, points=(lowest,)) if it.late else it for it in tournament.entrants)
    return replace(tournament, entrants=tuple(entrants))


def move_on(tournament: Tournament) -> Tournament:
    """Begin the next round or finish the tournament, if the time has come."""
    if tournament.stage != Stage.PLAYING:
        return tournament
    if tournament.round == 1:
        tournament = _with_late_points(tournament)
    left = {at for at, it in enumerate(tournament.entrants) if not it.withdrawn}
    for table in tournament.playing:
        if left.isdisjoint(tournament.sittings[table].seats):
            tournament = tournament.with_sitting(table, done=True)
    if len(left) >= FEWEST_LEFT and tournament.playing:
        return tournament
    if len(left) < FEWEST_LEFT or tournament.round == tournament.rounds:
        return at_stage(tournament, Stage.FINISHED)
    return _next_round(tournament)


def _next_round(tournament: Tournament) -> Tournament:
    number = tournament.round + 1
    order = [at for at in standings.ranked(tournament) if not tournament.entrants[at].withdrawn]
    tables = standings.seated(order, f"{tournament.seed}:seats:{number}")
    tournament = replace(
        tournament,
        round=number,
        sittings=tuple(map(Sitting, tables)),
        entrants=tuple(
            replace(it, points=(*it.points, 0), came=False) for it in tournament.entrants
        ),
        threads=tournament.threads + (None,) * (len(tables) - len(tournament.threads)),
    )
    return tournament if tournament.takes_entries else _without_codes(tournament)
