"""What an organiser or an admin does to a tournament. Once it runs, each is put on its record."""

from contextlib import suppress
from dataclasses import replace

from bot.store.chips.accounts import Member
from bot.store.database.transactions import Tx
from bot.store.play import tournaments
from bot.store.play.tournaments import Intervention, InterventionKind
from bot.store.servers import admin_log
from bot.store.servers.admin_log import AdminAct
from bot.tables import dealing
from bot.tables.model import Table, TableReason
from bot.tournaments import entry, rounds, storage
from bot.tournaments.model import Stage, Tournament, TournamentReason, Withdrawal, read_reservation
from engine.refusal import Refusal


def logged(
    tx: Tx, tournament: Tournament, act: AdminAct, by: int, member: int | None = None
) -> Tournament:
    """Put an act in the server's log, which unlike the tournament's record has every stage."""
    admin_log.add(tx, tournament.place.guild, by, act, member, channel=tournament.place.channel)
    return tournament


def _record(
    tx: Tx, tournament: Tournament, act: InterventionKind, by: Member, subject: int = 0
) -> Tournament:
    if tournament.stage != Stage.PLAYING:
        return tournament
    done = Intervention(act, by.user, by.name, tournament.round, subject)
    tournaments.add_intervention(tx, tournament.id, done)
    return replace(tournament, interventions=(*tournament.interventions, done))


def remove(tx: Tx, tournament: Tournament, user: int, by: Member) -> Tournament:
    if tournament.stage == Stage.PLAYING and tournament.find(by.user) is not None:
        raise Refusal(TournamentReason.RIVAL)
    at = entry.still_in(tournament, user, TournamentReason.THEY_ARE_NOT_IN)
    logged(tx, tournament, AdminAct.REMOVE, by.user, user)
    recorded = _record(tx, tournament, InterventionKind.REMOVE, by, at)
    return rounds.withdraw(recorded, at, Withdrawal.REMOVED)


def cancel(tx: Tx, tournament: Tournament, by: Member) -> Tournament:
    logged(tx, tournament, AdminAct.CANCEL, by.user)
    return entry.cancel(_record(tx, tournament, InterventionKind.CANCEL, by))


def note_ban(tx: Tx, user: int, by: Member) -> None:
    """Record a ban, in the ban's own transaction. The director then withdraws the entrant."""
    for number in tournaments.entered_by(tx, by.guild, user):
        tournament = storage.load(tx, number)
        with suppress(Refusal):  # It costs them nothing there.
            at = entry.still_in(tournament, user, TournamentReason.THEY_ARE_NOT_IN)
            _record(tx, tournament, InterventionKind.BAN, by, at)


def void_deal(tx: Tx, table: Table, by: Member) -> Table:
    """Void a tournament table's live deal. The table stays open, and deals again."""
    number, _, at = read_reservation(table.reservation or "")
    tournament = storage.load(tx, number)
    if table.live is None:
        raise Refusal(TableReason.RESERVED)
    if tournament.find(by.user) is not None:
        raise Refusal(TournamentReason.RIVALS_DEAL)
    _record(tx, tournament, InterventionKind.VOID, by, at)
    logged(tx, tournament, AdminAct.VOID, by.user)
    return dealing.deal_again(tx, table)
