"""What people do to a tournament: create it, enter, leave and start it."""

from dataclasses import replace
from typing import NamedTuple

from bot.store.chips import accounts
from bot.store.chips.accounts import Member
from bot.store.database.transactions import Tx
from bot.store.people import bans, forgotten
from bot.store.play import tournaments
from bot.store.servers import guilds
from bot.tables.model import Place, new_seed
from bot.tournaments import rounds
from bot.tournaments.model import (
    FIELD,
    Entrant,
    Stage,
    Tournament,
    TournamentReason,
    Weekly,
    Withdrawal,
)
from engine.refusal import Refusal


class TournamentPlan(NamedTuple):
    game_label: str
    rounds: int
    deals: int
    starts: int | None
    weekly: bool = False


def create(
    tx: Tx, place: Place, plan: TournamentPlan, organiser: int | None, language: str
) -> Tournament:
    if organiser:
        bans.check(tx, place.guild, organiser)
    if plan.weekly and not plan.starts:
        raise Refusal(TournamentReason.REPEAT_NEEDS_TIME)
    guilds.check_bounds("rounds", plan.rounds)
    guilds.check_bounds("deals_a_round", plan.deals)
    if tournaments.running_in(tx, place.channel):
        raise Refusal(TournamentReason.CHANNEL_TAKEN)
    rules = guilds.rules(tx, place.guild)
    local = rules.calendar.local(plan.starts or 0).replace(second=0, tzinfo=None, fold=0)
    made = Tournament(
        id=tournaments.create(tx, place.guild, place.channel, organiser),
        place=place,
        organiser=organiser,
        game_label=plan.game_label,
        rounds=plan.rounds,
        deals=plan.deals,
        language=rules.language or language,
        seed=new_seed(),
        starts=plan.starts,
        weekly=Weekly(local) if plan.weekly else None,
        event_shows="" if plan.starts else None,
    )
    return rounds.keep_time(made, tx.now)


def _check_unfinished(tournament: Tournament) -> None:
    if tournament.over:
        raise Refusal(TournamentReason.GONE)


def _check_unstarted(tournament: Tournament) -> None:
    _check_unfinished(tournament)
    if tournament.stage != Stage.ENTRY:
        raise Refusal(TournamentReason.STARTED)


def enter(tx: Tx, tournament: Tournament, member: Member) -> Tournament:
    if not tournament.takes_entries:
        _check_unstarted(tournament)
    code = forgotten.code(tx, member.guild, member.user)
    if (at := tournament.find(member.user)) is not None:
        out = tournament.entrants[at].withdrawn
        raise Refusal(TournamentReason.WITHDRAWN if out else TournamentReason.ENTERED)
    if code in tournament.barred:
        raise Refusal(TournamentReason.BARRED)
    if len(tournament.entrants) == FIELD[-1]:
        raise Refusal(TournamentReason.FULL, most=FIELD[-1])
    entrant = Entrant(accounts.ensure(tx, member).id, member.user, member.name, code)
    if tournament.stage == Stage.PLAYING:
        entrant = replace(entrant, late=True, points=(0,), has_played=False)
    return replace(tournament, entrants=(*tournament.entrants, entrant))


def leave(tournament: Tournament, user: int) -> Tournament:
    """Withdraw an entrant at their own wish. Before the start, they may enter again."""
    at = still_in(tournament, user, TournamentReason.NOT_ENTERED)
    return rounds.withdraw(tournament, at, Withdrawal.LEFT)


def still_in(tournament: Tournament, user: int, missing: TournamentReason) -> int:
    """The number of an entrant who can still be withdrawn, or else a refusal."""
    _check_unfinished(tournament)
    at = tournament.find(user)
    if at is None or tournament.entrants[at].withdrawn:
        raise Refusal(missing)
    if rounds.played_out(tournament, at):
        raise Refusal(TournamentReason.PLAYED_OUT)
    return at


def start(tournament: Tournament) -> Tournament:
    _check_unstarted(tournament)
    if len(tournament.entrants) not in FIELD:
        raise Refusal(TournamentReason.TOO_FEW, least=FIELD[0], count=len(tournament.entrants))
    return rounds.begin(tournament)


def cancel(tournament: Tournament) -> Tournament:
    _check_unfinished(tournament)
    return rounds.at_stage(tournament, Stage.CANCELLED)


def lose_channel(tournament: Tournament) -> Tournament:
    """Once it has started, losing the thread that it was made in only moves it to the channel."""
    place = tournament.place
    if tournament.stage == Stage.PLAYING and place.parent:
        return replace(tournament, place=Place(place.guild, place.parent), message=None)
    return cancel(tournament)
