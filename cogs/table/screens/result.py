"""A finished deal, as one reader is told it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from bot.store.play.deals import Finished, Player
from bot.tables.model import Match, PublicTable
from bot.tables.view import TableView
from bot.texts import Say
from cogs.ui.reader import Reader
from cogs.ui.screen import small
from engine import accuracy
from engine.game import D


@dataclass(frozen=True, slots=True, repr=False)
class ShownDeal(Generic[D]):
    deal: D
    reader: Reader
    """Knows the names of the deal's own seats."""
    note: str
    totals: tuple[int, ...] = ()
    """The running score by seat, in a match or at a table that has played more than this deal."""
    own: int | None = None
    """The reader's seat, if only they will see it."""


@dataclass(frozen=True, repr=False, kw_only=True)
class Result(ShownDeal[D]):
    done: Finished

    @property
    def has_prize(self) -> bool:
        return any(player.prize for player in self.done.players)

    @property
    def no_chips(self) -> str:
        """Why no chips moved, if none did."""
        if not self.done.practice:
            return ""
        return self.reader.say("own-points" if self.done.for_points else "own-practice")

    def seat_of(self, user: int | None) -> int | None:
        seats = (at for at, player in enumerate(self.done.players) if player.user == user)
        return next(seats, None) if user else None

    def won(self, seat: int) -> int:
        """What a seat won, with any prize. In a practice deal, what it would have won."""
        return self._gains[seat] + self.done.players[seat].prize

    def forfeited(self, seat: int) -> bool:
        """Whether the seat won points that do not count, as the computer made most of its moves."""
        return self.done.for_points and not self.done.players[seat].in_person and self.won(seat) > 0

    @cached_property
    def _gains(self) -> tuple[int, ...]:
        return self.done.rules.settle(self.deal).gains


def accuracy_line(say: Say, cost: int | None, overall: int | None, over: str = "deal") -> str:
    """How well the reader played a deal that counts, and how well they have played lately."""
    if cost is None:
        return ""
    own = say("accuracy-own", accuracy=round(accuracy.of([cost])), over=over)
    return small(own if overall is None else say("accuracy-overall", own=own, overall=overall))


def deal_note(say: Say, name: str, base: int, *, practice: bool, for_points: bool) -> str:
    if for_points:
        return say("deal-note-points", deal=name)
    return say("deal-note-practice" if practice else "deal-note", deal=name, base=base)


def deal_name(say: Say, deal: int, match: Match | None, *, live: bool = False) -> str:
    return say("match-deal", number=match.played + live, deals=match.deals) if match else f"#{deal}"


def result_of(reader: Reader, done: Finished, table: PublicTable | None = None) -> Result[Any]:
    """At its ``table``, people go by the names that they have now."""
    deal, say = done.deal, reader.say
    name = deal_name(say, done.id, table.match if table else None)
    note = deal_note(say, name, deal.base, practice=done.practice, for_points=done.for_points)
    if table is None:
        return Result(deal, reader.at(done.players), note, done=done)
    players, totals = zip(*(_at_table(table, player) for player in done.players), strict=True)
    running = totals if table.match or table.dealt > 1 else ()
    return Result(deal, reader.at(players), note, running, done=done)


def last_result(reader: Reader, table: TableView[Any]) -> Result[Any] | None:
    """The result of the table's last deal, unless there was none or it was voided."""
    return result_of(reader, table.last, table) if table.last and not table.last.void else None


def _at_table(table: PublicTable, player: Player) -> tuple[Player, int]:
    for who in table.everyone:
        if who.user == player.user and (who.user or (player.level and who.name == player.name)):
            total = who.tally.points if table.match and who.tally else who.score
            return player if who.name == player.name else player._replace(name=who.name), total
    return player, player.gain + player.prize
