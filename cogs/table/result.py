"""A finished deal, as one reader is told it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic

from bot.store.deals import Finished, Player
from bot.tables.model import Outline
from bot.texts import Say
from cogs.ui.reader import Reader
from engine.game import D, Deal
from engine.games import GAMES


@dataclass(frozen=True, slots=True, repr=False)
class Result(Generic[D]):
    done: Finished
    deal: D
    reader: Reader
    """Knows the names of the deal's own seats."""
    totals: tuple[int, ...] = ()
    """The running score by seat, at a table that has played more than this deal."""

    @property
    def note(self) -> str:
        return deal_note(self.reader.say, self.done.id, self.deal.base, practice=self.done.practice)

    def seat_of(self, user: int | None) -> int | None:
        seats = (at for at, player in enumerate(self.done.players) if player.user == user)
        return next(seats, None) if user else None

    def won(self, seat: int) -> int:
        """In practice, what it would have been."""
        return GAMES[self.done.game].settle(self.deal).gains[seat] + self.done.players[seat].prize


def deal_note(say: Say, deal: int, base: int, *, practice: bool) -> str:
    return say("deal-note-practice" if practice else "deal-note", deal=str(deal), base=base)


@lru_cache(maxsize=64)
def _last_position(done: Finished) -> Deal:
    return done.record().end()


def result_of(reader: Reader, done: Finished, table: Outline | None = None) -> Result[Any]:
    """At its ``table``, people go by the names that they have now."""
    if table is None:
        return Result(done, _last_position(done), reader.at(done.players))
    players, totals = zip(*(_at_table(table, player) for player in done.players), strict=True)
    return Result(done, _last_position(done), reader.at(players), totals if table.dealt > 1 else ())


def _at_table(table: Outline, player: Player) -> tuple[Player, int]:
    for seat in table.seats:
        if seat.user == player.user and (seat.user or (player.level and seat.name == player.name)):
            return player._replace(name=seat.name), seat.score
    former = table.former(player.user or 0)
    return player, former.score if former else player.gain + player.prize
