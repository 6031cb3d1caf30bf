"""How a tournament moves on by itself. Each step follows from what is stored, so none repeats."""

from dataclasses import replace

from bot.store import bans, reports
from bot.store.database import Tx
from bot.store.reports import Report
from bot.tournaments import standings
from bot.tournaments.model import FIELD, Delay, Sitting, Stage, Tournament

LATEST_START = 3600
"""Seconds after its time. Later than that, its people may have given up on it."""
FEWEST_LEFT = 2


def catch_up(tx: Tx, tournament: Tournament) -> Tournament:
    """Take in the tables' results, and the going of anyone who was forgotten or banned."""
    for table in range(len(tournament.sittings)):
        for report in reports.take(tx, tournament.reservation(table)):
            tournament = tournament if tournament.over else _counted(tournament, table, report)
    if tournament.over:
        return tournament
    banned = bans.users(tx, tournament.place.guild)
    for at, it in reversed(list(enumerate(tournament.entrants))):
        if (it.user is None or it.user in banned) and not played_out(tournament, at):
            tournament = withdraw(tournament, at, barred=it.user is None)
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
                moved=it.moved or score.moved,
            )
    played = sitting.played + bool(report)
    done = played == tournament.deals or not report
    for at in sitting.seats if done else ():
        if at is not None and not tournament.entrants[at].moved:
            tournament = tournament.with_entrant(at, withdrawn=True)
    return tournament.with_sitting(table, played=played, done=done or sitting.done)


def played_out(tournament: Tournament, entrant: int) -> bool:
    """Their last deal has ended, so going no longer costs them their place."""
    last = tournament.round == tournament.rounds
    return last and tournament.table_of(entrant) not in tournament.playing


def withdraw(tournament: Tournament, at: int, *, barred: bool) -> Tournament:
    if tournament.stage != Stage.ENTRY:
        return tournament.with_entrant(at, withdrawn=True)
    entrants = tournament.entrants
    codes = (*tournament.barred, *[entrants[at].code] * barred)
    return replace(tournament, entrants=(*entrants[:at], *entrants[at + 1 :]), barred=codes)


def keep_time(tournament: Tournament, now: int) -> Tournament:
    """Start at the set time, or else leave it to the organiser."""
    if tournament.starts is None or now < tournament.starts:
        return tournament
    if now > tournament.starts + LATEST_START:
        return replace(tournament, starts=None, delay=Delay.LATE)
    if len(tournament.entrants) not in FIELD:
        return replace(tournament, starts=None, delay=Delay.TOO_FEW)
    return begin(tournament)


def begin(tournament: Tournament) -> Tournament:
    return _next_round(at_stage(tournament, Stage.PLAYING))


def at_stage(tournament: Tournament, stage: Stage) -> Tournament:
    """Past entry, so without what only entry needs."""
    entrants = tuple(replace(it, code="") for it in tournament.entrants)
    return replace(tournament, stage=stage, entrants=entrants, barred=(), starts=None, delay=None)


def move_on(tournament: Tournament) -> Tournament:
    """To the next round or the end, if the time has come."""
    if tournament.stage != Stage.PLAYING:
        return tournament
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
    return replace(
        tournament,
        round=number,
        sittings=tuple(map(Sitting, tables)),
        entrants=tuple(
            replace(it, points=(*it.points, 0), moved=False) for it in tournament.entrants
        ),
        threads=tournament.threads or (None,) * len(tables),
    )
