"""Who stands where, and who sits with whom. These are pure functions."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import islice

from bot.tournaments.model import Entrant, Tournament
from engine.shuffle import digest

SEATS = 4


class TieBreak(StrEnum):
    PLACES = "places"
    ROUND = "round"
    LOT = "lot"


def ranked(tournament: Tournament) -> list[int]:
    """The entrants' numbers, the leader first. Before any deal, that is an order by lot."""

    def merit(number: int) -> tuple[object, ...]:
        it = tournament.entrants[number]
        lot = digest(f"{tournament.seed}:standings:{number}")
        return not it.withdrawn, it.total, it.places, it.points[::-1], lot

    return sorted(range(len(tournament.entrants)), key=merit, reverse=True)


def winner(tournament: Tournament) -> int | None:
    """The best of those who stayed and played, provided that they had someone to beat."""
    played = [at for at in ranked(tournament) if tournament.entrants[at].has_played]
    stayed = (at for at in played if not tournament.entrants[at].withdrawn)
    return next(stayed, None) if len(played) > 1 else None


def tie_break(ahead: Entrant, behind: Entrant) -> tuple[TieBreak, int] | None:
    """What put one of two with equal points ahead, and which round, if it was a round."""
    if (ahead.total, ahead.withdrawn) != (behind.total, behind.withdrawn):
        return None
    if ahead.places != behind.places:
        return TieBreak.PLACES, 0
    rounds = enumerate(zip(ahead.points, behind.points, strict=True), start=1)
    differing = [number for number, (own, other) in rounds if own != other]
    return (TieBreak.ROUND, differing[-1]) if differing else (TieBreak.LOT, 0)


def seated(order: Sequence[int], lot: str) -> list[tuple[int | None, ...]]:
    """Seat entrants in this order, short tables last. None is a computer, and seats go by lot."""
    tables, waiting = -(-len(order) // SEATS), iter(order)
    least, fuller = divmod(len(order), tables)
    found = []
    for table in range(tables):
        people = list(islice(waiting, least + (table < fuller)))
        seats = [*people, *[None] * (SEATS - len(people))]
        drawn = sorted((digest(f"{lot}:{table}:{at}"), at) for at in range(SEATS))
        found.append(tuple(seats[at] for _, at in drawn))
    return found
