"""What an organiser or an admin does to a tournament. Once it runs, each is put on its record."""

from contextlib import suppress
from dataclasses import replace

from bot.store.chips.accounts import Member
from bot.store.database.transactions import Tx
from bot.store.play import tournaments
from bot.store.play.tournaments import Intervention, InterventionKind
from bot.tables import dealing
from bot.tables.model import Table, TableReason
from bot.tournaments import entry, rounds, storage
from bot.tournaments.model import Stage, Tournament, TournamentReason, Withdrawal, read_reservation
from engine.refusal import Refusal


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
    recorded = _record(tx, tournament, InterventionKind.REMOVE, by, at)
    return rounds.withdraw(recorded, at, Withdrawal.REMOVED)


def cancel(tx: Tx, tournament: Tournament, by: Member) -> Tournament:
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
    return dealing.deal_again(tx, table)
