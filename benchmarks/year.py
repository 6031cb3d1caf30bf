"""How far each kind of player climbs. Seeded servers play through the real tables and ledger."""

import argparse
import random
import sqlite3
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from math import inf
from statistics import median

from bot.store.chips import accounts, goals, ledger
from bot.store.chips.accounts import Member
from bot.store.chips.ledger import Cause
from bot.store.database import files
from bot.store.database.transactions import DAY, Tx
from bot.store.play import tables
from bot.tables import arranging, dealing, seating, starting
from bot.tables.model import Place, Table
from bot.tables.seating import TablePlan
from engine.game import Action, Level
from engine.goals import Goal
from engine.refusal import Refusal
from engine.titles import LADDER, title_of

GUILD, YEAR, FIRST_DAY = 1, 365, 21_000
EVENINGS, ROUNDS_AN_EVENING, RED_TEN_DEALS, ROUNDS_ALONE = (2, 5), 12, 2, 6


@dataclass
class Player:
    habit: str
    share: float = 0
    """Of their limit, that they bet."""
    evenings: bool = True
    every_day: bool = False
    """Claims the gift on days when they do not play."""
    alone: bool = False
    """Also plays on the other days."""
    daily_deals: bool = True
    year_end: int = 0
    top_day: float = inf
    locked_out: int = 0
    longest_lockout: int = 0
    member: Member = field(init=False)


def _players() -> list[Player]:
    players = [
        Player("Only claims the gift", evenings=False, every_day=True, daily_deals=False),
        Player("Two evenings a week, a tenth of the limit", 0.1),
        Player("Two evenings, the smallest bets, never the day's deals", daily_deals=False),
        Player("Two evenings, half the limit", 0.5),
        Player("Every day, a tenth of the limit", 0.1, every_day=True, alone=True),
        Player("Every day, always the limit", 1, every_day=True, alone=True),
    ]
    for user, player in enumerate(players, start=1):
        player.member = Member(GUILD, user, f"Player {user}")
    return players


class Server:
    def __init__(self, seed: int) -> None:
        self.rng, self.players = random.Random(seed), _players()
        self.tx = Tx(sqlite3.connect(":memory:", isolation_level=None), FIRST_DAY * DAY)
        self.tx.sql.executescript(";".join(files.migrations()))

    def chips(self, player: Player) -> int:
        return accounts.look(self.tx, GUILD, player.member.user).balance

    def claim(self, claim: Callable[[Tx, Member], object], player: Player) -> None:
        with suppress(Refusal):
            claim(self.tx, player.member)

    def day(self, number: int) -> None:
        self.tx = tx = replace(self.tx, now=(FIRST_DAY + number) * DAY + 20 * 3600)
        evening = number % 7 in EVENINGS
        playing = [it for it in self.players if (it.evenings if evening else it.alone)]
        for player in self.players:
            if player.every_day or player in playing:
                self.claim(accounts.claim_relief, player)
                self.claim(accounts.claim_daily, player)
        for player in playing:
            able = self.chips(player) >= 360  # Red Ten's need, which is the higher.
            player.locked_out = 0 if able else player.locked_out + 1
            player.longest_lockout = max(player.longest_lockout, player.locked_out)
            if player.daily_deals:  # Their score pays nothing, so they need not be played.
                account = accounts.ensure(tx, player.member)
                reward = goals.advance(tx, GUILD, account, [Goal.DAILY]).reward
                ledger.transfer(tx, Cause.GOAL, {account.id: reward}, ledger.house(tx, GUILD))
        if evening:
            self.play("redten", self.rng.sample(playing, 4), RED_TEN_DEALS)
            self.play("pinshi", playing, ROUNDS_AN_EVENING)
        else:
            for player in playing:
                self.play("pinshi", [player], ROUNDS_ALONE)

    def play(self, game: str, players: list[Player], deals: int) -> None:
        tx, first, alone = self.tx, players[0].member, len(players) == 1
        table = seating.open_table(tx, Place(GUILD, 1, solo=alone), TablePlan(game), first, "en")
        for player in players[1:]:
            table = seating.join(tx, table, player.member, "en")
        # Whoever can no longer be dealt in, or has nobody left to play with, goes home.
        with suppress(Refusal):
            for _ in range(deals):
                for player in players:
                    self.claim(accounts.claim_relief, player)
                table = replace(table, seed=self.rng.randbytes(32).hex())
                table = self.play_deal(self.start(table), players)
        tables.delete(tx, table.id)

    def start(self, table: Table) -> Table:
        if table.place.solo and not table.dealt:
            return starting.start_solo(self.tx, table, "")
        for user in table.users:
            table = seating.heard_from(table, user)
        table = arranging.arrange(self.tx, table)
        richest = max(table.people, key=lambda seat: seat.chips)
        return starting.start(self.tx, table, richest.user, "")

    def play_deal(self, table: Table, players: list[Player]) -> Table:
        shares = {player.member.user: player.share for player in players}
        deal, actions = table.live.deal, []
        while deal.waiting:
            view, user = deal.view(deal.waiting[0]), table.seats[deal.waiting[0]].user
            action = table.game.computer(view, Level.MEDIUM)
            if user and action.do == "bet":
                least, most = view.bet_range
                action = Action(view.me, "bet", amount=max(least, int(most * shares[user])))
            actions.append(action)
            deal = deal.apply(action)
        return dealing.move(self.tx, table, actions)


def simulate(seed: int) -> list[Player]:
    """A year; then on, for up to three, until the steady daily player has the last title."""
    server = Server(seed)
    steady = server.players[-2]
    for day in count(1):
        server.day(day)
        for player in server.players:
            chips = server.chips(player)
            player.year_end = chips if day == YEAR else player.year_end
            player.top_day = min(player.top_day, day if chips >= LADDER[-1] else inf)
        if day >= 3 * YEAR or (day >= YEAR and steady.top_day < inf):
            break
    return server.players


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.year", description=__doc__)
    parser.add_argument("--servers", type=int, default=21)
    with ProcessPoolExecutor() as pool:
        servers = list(pool.map(simulate, range(parser.parse_args().servers)))
    print("| Player | Chips after a year | Its quartiles | Title | Days to title 16 | Lock-out |")
    print("|---|---|---|---|---|---|")
    for same in zip(*servers, strict=True):
        chips, days = sorted(it.year_end for it in same), median(it.top_day for it in same)
        low, middle, high = (chips[len(chips) * quarter // 4] for quarter in (1, 2, 3))
        cells = (
            *(same[0].habit, f"{middle:,}", f"{low:,} to {high:,}", title_of(middle)),
            *("—" if days == inf else f"{days:,.0f}", max(it.longest_lockout for it in same)),
        )
        print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
