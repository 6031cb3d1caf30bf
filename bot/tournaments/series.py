"""A weekly tournament: each one that ends is followed by the next."""

from dataclasses import replace
from datetime import timedelta

from bot.store.database.transactions import Tx
from bot.store.people import bans
from bot.store.play import tournaments
from bot.store.servers import guilds
from bot.tournaments import entry
from bot.tournaments.model import Stage, Tournament, Weekly

MOST_MISSED = 2
_WEEK = timedelta(weeks=1)


def goes_on(ended: Tournament) -> bool:
    """Whether another follows: it was played, or is only the first in a row to have expired."""
    if ended.weekly is None:
        return False
    expired = ended.expires is not None
    return ended.stage == Stage.FINISHED or (expired and ended.weekly.missed + 1 < MOST_MISSED)


def following(tx: Tx, ended: Tournament) -> Tournament | None:
    """Made in the transaction that stores the end, so that a kill neither loses nor doubles it."""
    place = ended.place
    if not (ended.weekly and goes_on(ended)) or tournaments.running_in(tx, place.channel):
        return None
    calendar, local = guilds.rules(tx, place.guild).calendar, ended.weekly.local + _WEEK
    while calendar.moment(local) <= tx.now:
        local += _WEEK
    plan = entry.TournamentPlan(ended.game_label, ended.rounds, ended.deals, calendar.moment(local))
    organiser = None if ended.organiser in bans.users(tx, place.guild) else ended.organiser
    missed = 0 if ended.stage == Stage.FINISHED else ended.weekly.missed + 1
    made = entry.create(tx, place, plan, organiser, ended.language)
    return replace(made, weekly=Weekly(local, missed, ended.id))
