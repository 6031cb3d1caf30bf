"""A tournament to and from its rows."""

from dataclasses import replace

from pydantic import TypeAdapter

from bot.store.database.transactions import Tx
from bot.store.play import tournaments
from bot.tournaments import standings
from bot.tournaments.model import Stage, Tournament, TournamentReason
from engine.refusal import Refusal

_TOURNAMENT = TypeAdapter(Tournament)


def load(tx: Tx, number: int) -> Tournament:
    row = tournaments.find(tx, number)
    if row is None:
        raise Refusal(TournamentReason.GONE)
    stored = _TOURNAMENT.validate_json(row.state)
    people = ((it, *row.people[it.account]) for it in stored.entrants)
    entrants = tuple(replace(it, user=user, name=name) for it, user, name in people)
    done = tournaments.interventions(tx, number)
    return replace(stored, organiser=row.organiser, entrants=entrants, interventions=done)


def save(tx: Tx, before: Tournament | None, tournament: Tournament) -> Tournament:
    if tournament != before:
        state = _TOURNAMENT.dump_json(tournament).decode()
        tournaments.save(tx, tournament.id, state, over=tournament.over)
        if before and before.place != tournament.place:
            tournaments.move(tx, tournament.id, tournament.place.channel)
        if (entered := _entered(tournament)) != (before and _entered(before)):
            tournaments.set_entrants(tx, tournament.id, entered)
    return tournament


def _entered(tournament: Tournament) -> list[tuple[int, int | None, bool]]:
    if tournament.stage != Stage.FINISHED:
        return [(it.account, None, False) for it in tournament.entrants]
    first, entrants = standings.winner(tournament), tournament.entrants
    return [
        (entrants[at].account, place if entrants[at].has_played else None, at == first)
        for place, at in enumerate(standings.ranked(tournament), start=1)
    ]
