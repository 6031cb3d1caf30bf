"""An attempt, move by move. It takes no seat and has no clock, so its rows are all there is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bot.store.chips import accounts, goals, ledger, totals
from bot.store.chips.accounts import Member
from bot.store.chips.ledger import Cause
from bot.store.database.transactions import Tx
from bot.store.people import bans
from bot.store.play import costs, daily, deals
from bot.store.play.costs import Costly
from bot.store.play.daily import Attempt, DayScore, Dealt, Difference
from bot.store.servers import guilds
from bot.tables.model import TableReason
from engine import record
from engine.cards import symbols
from engine.game import Action, Deal, Level
from engine.games import GAMES
from engine.goals import Goal
from engine.redten import days_deals
from engine.redten.days_deals import SEAT
from engine.redten.deal import RedTenDeal
from engine.redten.review import review
from engine.redten.scoring import SEATS
from engine.refusal import Reason, Refusal
from engine.shuffle import Shuffle

GAME = GAMES["redten"]


class DayReason(Reason):
    OVER = "no-day-over"
    SPENT = "no-day-spent"
    NO_HINT = "no-day-hint"


@dataclass(frozen=True, repr=False)
class AttemptInPlay:
    """An attempt, with the deal that it has reached."""

    attempt: Attempt
    dealt: Dealt

    @property
    def shuffle(self) -> Shuffle:
        return Shuffle(self.dealt.seed, days_deals.SALT)

    @cached_property
    def positions(self) -> list[RedTenDeal]:
        opening = record.write(GAME, days_deals.begin(self.dealt.seed), self.shuffle)
        written = {**opening, "actions": list(self.attempt.actions or ())}
        return [it for it in record.read(written).positions() if isinstance(it, RedTenDeal)]

    @property
    def deal(self) -> RedTenDeal:
        return self.positions[-1]

    def after(self, action: Action | None) -> "Advanced":
        """The attempt after a move and the replies. It is slow, so call it on a thread."""
        deal = self.deal.apply(action) if action else self.deal
        deal = days_deals.to_next_choice(deal)
        actions = tuple(map(record.write_action, deal.actions))
        moved = replace(self, attempt=replace(self.attempt, actions=actions))
        costly, difference = costly_moves(moved.positions), None
        if deal.over and (marks := review(moved.positions, [it.move for it in costly])):
            number, advice, cost, because = marks[0]
            made = deal.actions[number - 1]
            difference = Difference(number, _spelt(made), _spelt(advice), cost, because.term)
        return Advanced(moved, costly, difference)


class Advanced(NamedTuple):
    moved: AttemptInPlay
    costly: list[Costly]
    difference: Difference | None
    """The costliest move, once the deal is over."""


def costly_moves(positions: Sequence[Deal]) -> list[Costly]:
    moves = enumerate(zip(positions, positions[-1].actions, strict=False), start=1)
    own = (
        Costly(number, *GAME.cost(before.view(SEAT), made))
        for number, (before, made) in moves
        if made.seat == SEAT
    )
    return [it for it in own if it.thousandths]


def _spelt(action: Action) -> Action:
    cards = symbols(action.cards) if isinstance(action.cards, tuple) else None
    return Action(action.seat, str(action.do), cards)


def todays(tx: Tx, guild: int, user: int) -> Attempt | None:
    return daily.find(tx, accounts.look(tx, guild, user).id, guilds.today(tx, guild))


def sitting(tx: Tx, attempt: Attempt) -> AttemptInPlay:
    return AttemptInPlay(
        attempt, daily.deals_of(tx, attempt.guild, attempt.day)[len(attempt.scores)]
    )


def enter(tx: Tx, member: Member, day: int) -> Attempt:
    """Their attempt, which is begun if they have not had one."""
    bans.check(tx, member.guild, member.user)
    if accounts.look(tx, member.guild, member.user).attempt_day < day:
        attempt = Attempt(member.guild, day, accounts.ensure(tx, member).id)
        daily.save(tx, attempt)
    if found := daily.find(tx, accounts.look(tx, member.guild, member.user).id, day):
        return found
    raise Refusal(DayReason.SPENT, when=str(guilds.tomorrow(tx, member.guild)))


def save(tx: Tx, user: int, before: Attempt, advanced: Advanced) -> Attempt:
    """Store a move that was worked out from ``before``, unless another has come first."""
    if guilds.today(tx, before.guild) != before.day:
        raise Refusal(DayReason.OVER)
    if todays(tx, before.guild, user) != before:
        raise Refusal(TableReason.STALE)
    if before.actions is None:  # Someone banned finishes a deal, but is dealt no other.
        bans.check(tx, before.guild, user)
    moved, costly, difference = advanced
    attempt = replace(moved.attempt, cost=costs.total(costly))
    if moved.deal.over:
        number, scored = _record(tx, moved), (moved.deal.gains[SEAT], moved.dealt.par)
        overall = count(tx, attempt.guild, attempt.day, attempt.account, number, costly)
        score = DayScore(number, *scored, difference, attempt.cost, overall)
        attempt = replace(attempt, scores=(*attempt.scores, score), actions=None, cost=0)
    if attempt.finished:
        streak = daily.streak(tx, attempt.guild, attempt.account) + 1
        attempt = replace(attempt, streak=streak, reward=_reward(tx, attempt, user))
    daily.save(tx, attempt)
    return attempt


def count(
    tx: Tx, guild: int, day: int, account: int, deal: int, costly: Sequence[Costly]
) -> int | None:
    """Count a finished deal for the season and for the player's accuracy, which it returns."""
    totals.count_days_deal(tx, guild, day, account, costs.total(costly))
    return costs.save(tx, deal, account, costly, counts=True)


def _record(tx: Tx, ended: AttemptInPlay) -> int:
    guild, account = ended.attempt.guild, ended.attempt.account
    written = record.write(GAME, ended.deal, ended.shuffle)
    number = deals.begin(tx, guild, written, practice=True)
    deals.hide(tx, number, ended.attempt.day, guilds.tomorrow(tx, guild))
    person = account, accounts.name_of(tx, account), None
    seats = [person if seat == SEAT else (None, str(seat), Level.HARD) for seat in range(SEATS)]
    deals.add_players(tx, number, seats)
    deals.end(tx, number, written, void=False)
    return number


def _reward(tx: Tx, attempt: Attempt, user: int) -> int:
    """Pay the goal for finishing. A score never pays, as friends can tell each other the cards."""
    guild = attempt.guild
    if bans.find(tx, guild, user):
        return 0
    earned = goals.advance(tx, guild, accounts.look(tx, guild, user), [Goal.DAILY])
    if earned.reward:
        ledger.transfer(tx, Cause.GOAL, {attempt.account: earned.reward}, ledger.house(tx, guild))
    return earned.reward
