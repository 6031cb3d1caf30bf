"""What people do to a tournament: create it, enter, leave, start it and call it off."""

from dataclasses import replace
from datetime import time
from typing import NamedTuple

from bot.store import accounts, bans, forgotten, guilds, tournaments
from bot.store.accounts import Member
from bot.store.database import Tx
from bot.tables.model import Place, new_seed
from bot.tournaments import rounds
from bot.tournaments.model import FIELD, Entrant, Stage, Tournament, TournamentReason
from engine.refusal import Refusal


class Plan(NamedTuple):
    game_label: str
    rounds: int
    deals: int
    starts: time | None


def create(tx: Tx, place: Place, plan: Plan, organiser: int, language: str) -> Tournament:
    bans.check(tx, place.guild, organiser)
    guilds.check_bounds("rounds", plan.rounds)
    guilds.check_bounds("deals_a_round", plan.deals)
    if tournaments.running_in(tx, place.channel):
        raise Refusal(TournamentReason.CHANNEL_TAKEN)
    rules = guilds.rules(tx, place.guild)
    return Tournament(
        id=tournaments.create(tx, place.guild, place.channel, organiser),
        place=place,
        organiser=organiser,
        game_label=plan.game_label,
        rounds=plan.rounds,
        deals=plan.deals,
        language=rules.language or language,
        seed=new_seed(),
        starts=rules.calendar.next_at(plan.starts, tx.now) if plan.starts else None,
    )


def _check_unfinished(tournament: Tournament) -> None:
    if tournament.over:
        raise Refusal(TournamentReason.GONE)


def _check_unstarted(tournament: Tournament) -> None:
    _check_unfinished(tournament)
    if tournament.stage != Stage.ENTRY:
        raise Refusal(TournamentReason.STARTED)


def enter(tx: Tx, tournament: Tournament, member: Member) -> Tournament:
    _check_unstarted(tournament)
    code = forgotten.code(tx, member.guild, member.user)
    if tournament.find(member.user) is not None:
        raise Refusal(TournamentReason.ENTERED)
    if code in tournament.barred:
        raise Refusal(TournamentReason.BARRED)
    if len(tournament.entrants) == FIELD[-1]:
        raise Refusal(TournamentReason.FULL, most=FIELD[-1])
    entrant = Entrant(accounts.ensure(tx, member).id, member.user, member.name, code)
    return replace(tournament, entrants=(*tournament.entrants, entrant))


def leave(tournament: Tournament, user: int) -> Tournament:
    """Before the start, they may enter again."""
    return _without(tournament, user, TournamentReason.NOT_ENTERED, barred=False)


def remove(tournament: Tournament, user: int, remover: int) -> Tournament:
    rival = tournament.find(remover) is not None and user != remover
    if rival and tournament.stage == Stage.PLAYING:
        raise Refusal(TournamentReason.RIVAL)
    return _without(tournament, user, TournamentReason.THEY_ARE_NOT_IN, barred=user != remover)


def _without(
    tournament: Tournament, user: int, missing: TournamentReason, *, barred: bool
) -> Tournament:
    _check_unfinished(tournament)
    at = tournament.find(user)
    if at is None or tournament.entrants[at].withdrawn:
        raise Refusal(missing)
    if rounds.played_out(tournament, at):
        raise Refusal(TournamentReason.PLAYED_OUT)
    return rounds.withdraw(tournament, at, barred=barred)


def start(tournament: Tournament) -> Tournament:
    _check_unstarted(tournament)
    if len(tournament.entrants) not in FIELD:
        raise Refusal(TournamentReason.TOO_FEW, least=FIELD[0], count=len(tournament.entrants))
    return rounds.begin(tournament)


def cancel(tournament: Tournament) -> Tournament:
    _check_unfinished(tournament)
    return rounds.at_stage(tournament, Stage.CANCELLED)
