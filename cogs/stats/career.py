"""What a player's page is made of."""

from collections import Counter
from typing import NamedTuple

from bot.store.chips import totals
from bot.store.chips.accounts import Account
from bot.store.chips.totals import Line
from bot.store.database.transactions import Tx
from bot.store.play import costs, daily, deals, seasons, tournaments
from bot.store.play.costs import Priced
from bot.store.play.seasons import Race
from bot.store.servers import guilds
from bot.store.servers.calendar import Calendar
from cogs.links import Replay
from engine import accuracy
from engine.games import GAMES

CHART_POINTS = 200


class Weakness(NamedTuple):
    """The kind of mistake that has cost someone the most in their latest deals."""

    mistake: str
    thousandths: float
    """A deal."""
    example: Replay | None


class Career(NamedTuple):
    name: str
    account: Account
    tallies: dict[str, Counter[str]]
    streak: int
    days_deals: int
    tournaments: tuple[int, int]
    """Played, and won."""
    seasons: list[tuple[int, Race]]
    history: list[Line]
    priced: list[Priced]
    weakness: Weakness | None
    calendar: Calendar


def read(tx: Tx, guild: int, viewer: int | None, name: str, account: Account) -> Career:
    priced = costs.recent(tx, account.id, CHART_POINTS + accuracy.LAST - 1)
    return Career(
        name,
        account,
        {game: totals.tallies(tx, account.id, game) for game in GAMES},
        daily.streak(tx, guild, account.id),
        totals.days_deals(tx, account.id),
        tournaments.played_and_won(tx, account.id),
        seasons.won_by(tx, account.id),
        totals.history(tx, account.id, CHART_POINTS)[::-1],
        priced,
        _weakness(tx, guild, viewer, priced[-accuracy.LAST :]),
        guilds.rules(tx, guild).calendar,
    )


def _weakness(tx: Tx, guild: int, viewer: int | None, priced: list[Priced]) -> Weakness | None:
    moves = [(move, it.deal) for it in priced for move in it.costly]
    lost: Counter[str] = Counter()
    for move, _ in moves:
        lost[move.mistake] += move.thousandths
    if not lost or len(priced) < accuracy.FEWEST:
        return None
    ((mistake, total),) = lost.most_common(1)
    examples = (
        Replay(deal, move.move, "open")
        for move, deal in sorted(moves, key=lambda it: -it[0].thousandths)
        if move.mistake == mistake and deals.finished(tx, guild, deal, viewer)
    )
    return Weakness(mistake, total / len(priced), next(examples, None))
