"""A deal at a table: holding the stakes, storing each move, and settling once."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.store.chips import accounts, computer_winnings, goals, ledger, totals
from bot.store.chips.accounts import Member
from bot.store.chips.goals import Earned
from bot.store.chips.ledger import Cause
from bot.store.database.transactions import Tx
from bot.store.people import bans, preferences
from bot.store.play import costs, deals, reports
from bot.store.play.deals import Finished, Live
from bot.store.play.reports import SeatScore
from bot.tables import arranging, matches, seating
from bot.tables.model import Closure, PublicTable, Table, TableReason, new_seed
from bot.tables.seat import Parting, Presence, Seat
from bot.tables.values import altered
from engine import record
from engine.cards import symbols
from engine.game import Action, Deal, Opening, Settlement
from engine.goals import Goal
from engine.refusal import Refusal
from engine.shuffle import Shuffle

MISSES_TO_AWAY = 2
UNSEALED = "solo:"
"""The prefix of a salt that did not come from a press made after the seal was shown."""


class AskedMove(NamedTuple):
    """What a person typed or pressed. Their seat is looked up once the table's lock is held."""

    user: int
    do: str
    cards: str | None = None
    amount: int | str | None = None
    question: tuple[int, int] | None = None
    """The deal and the step that a control was made for."""


def opening(table: PublicTable, seats: Sequence[Seat], last: Finished | None) -> Opening:
    """What is known of a deal to these seats before the shuffle."""
    return Opening(
        hands=(),
        base=table.terms.base,
        chips=tuple(seat.chips for seat in seats),
        choices=tuple(seat.choices for seat in seats),
        silent=tuple(seat.silent for seat in seats),
        heir=next((at for at, seat in enumerate(seats) if seat.heir), None),
        jackpot=0,
        lot=0,
        rules=table.house_rules,
        last=last.deal if last and not last.void else None,
        last_seats=tuple(seat.last_seat for seat in seats),
    )


def deal(tx: Tx, table: Table, salt: str) -> Table:
    """Deal to everyone seated."""
    shuffle = Shuffle(table.seed, salt)
    game, seats, guild = table.game, table.seats, table.place.guild
    hands, known = shuffle.hands(len(seats), game.hand_size), opening(table, seats, table.last)
    deal = game.begin(replace(known, hands=hands, jackpot=_pool(tx, table), lot=shuffle.lot))
    holds = game.holds(deal)
    backed = 0 if table.practice else sum(holds[at] for at in table.computers)
    ledger.check_room(tx, guild, backed)
    written = record.write(game, deal, shuffle, table.house_rules)
    for_points = bool(table.reservation)
    number = deals.begin(tx, guild, written, practice=table.practice, for_points=for_points)
    if backed:
        ledger.hold(tx, ledger.house(tx, guild), number, backed)
    theirs = accounts.look_each(tx, guild, [it.user for it in seats if it.user])
    players = [(it.user and theirs[it.user].id, it.name, it.level) for it in seats]
    deals.add_players(tx, number, players)
    for (account, _, _), worst in zip(players, holds, strict=True):
        if account and not for_points:
            ledger.hold(tx, account, number, 0 if table.practice else worst)
    live = Live(number, deal, shuffle, table.practice)
    fresh = {"played_for": 0, "timed_out": None, "helped": False}
    seats = tuple(altered(it, heard=not it.user, **fresh) for it in seats)
    bench = tuple(
        replace(it, sat_out=it.sat_out + (it.presence == Presence.AWAY)) for it in table.bench
    )
    return altered(table, seats=seats, bench=bench, live=live, last=None, dealt=table.dealt + 1)


def _pool(tx: Tx, table: Table) -> int:
    return 0 if table.reservation else ledger.pool(tx, table.place.guild)


def move(tx: Tx, table: Table, actions: Iterable[Action], own: Collection[int] = ()) -> Table:
    """``own`` are the seats whose people chose their moves, and so bear the cost."""
    live, game = table.dealing(), table.game
    deal = live.deal
    for action in actions:
        before, deal = deal, deal.apply(action)
        made, priced = deal.actions[-1], game.has_costs and action.seat in own
        cost = game.cost(before.view(made.seat), made) if priced else None
        deals.add_move(tx, live.id, len(deal.actions), made, cost)
    table = altered(table, live=Live(live.id, deal, live.shuffle, live.practice))
    return table if deal.waiting else _settle(tx, table)


def move_in_person(tx: Tx, table: Table, *, asked: AskedMove) -> Table:
    if asked.question is None:
        at = table.seat_of(asked.user)
    else:
        at = table.seat_at_step(asked.user, *asked.question)
        if asked.do not in list(table.game.verbs):
            raise Refusal(TableReason.STALE)
    table = _past_the_tip(tx, seating.resume(table, at), at, asked.user)
    return move(tx, table, [Action(at, asked.do, asked.cards, asked.amount)], own=[at])


def _past_the_tip(tx: Tx, table: Table, at: int, user: int) -> Table:
    """Record that the person has seen the tip that was shown with this move."""
    seat, live = table.seats[at], table.dealing()
    if seat.tips_met is not None and (tip := seat.next_tip(table.game.tips(live.view(at)))):
        return table.with_seat(at, tips_met=preferences.meet_tip(tx, user, tip))
    return table


def move_for(tx: Tx, table: Table, actions: Sequence[Action], *, all_gone: bool) -> Table:
    """Moves that nobody was asked for. With ``all_gone``, no person is taken to be there."""
    own = []
    for at, count in Counter(action.seat for action in actions).items():
        seat = table.seats[at]
        if seat.user and (all_gone or seat.silent or not seat.attended):
            table = table.with_seat(at, played_for=seat.played_for + count)
        elif seat.user:  # They asked beforehand for this move, or had no other.
            own.append(at)
    return move(tx, table, actions, own)


def time_out(tx: Tx, table: Table) -> Table:
    deal = table.dealing().deal
    made = [table.game.timeout(deal.view(at)) for at in deal.waiting if table.seats[at].attended]
    for action in made:
        at, cards = action.seat, action.cards
        told = replace(action, cards=symbols(cards)) if isinstance(cards, tuple) else action
        missed = table.seats[at].missed + (not table.game.formality(deal.view(at)))
        presence = Presence.AWAY if missed >= MISSES_TO_AWAY else Presence.HERE
        table = table.with_seat(at, missed=missed, presence=presence, silent=True, timed_out=told)
    return move_for(tx, table, made, all_gone=True)


def close_as_admin(tx: Tx, table: Table, admin: Member) -> Table:
    """Void the live deal, unless the admin is in it and might be dodging a loss."""
    table.unreserved()
    if table.live is None or table.find(admin.user) is not None:
        return seating.close(table, Closure.ADMIN, admin.name)
    return void(tx, replace(table, closing=Closure.VOID, closer=admin.name))


def abandon(tx: Tx, table: Table) -> Table:
    """The channel is gone. A live deal is played out, but a reserved table waits to be moved."""
    if table.reservation:
        return replace(table, displaced=True)
    seats = tuple(replace(seat, presence=Presence.LEFT) for seat in table.seats)
    return replace(table, seats=seats, closing=Closure.LOST)


def deal_again(tx: Tx, table: Table) -> Table:
    """Void a reserved table's deal. Its countdown then starts another."""
    table = void(tx, table)
    for at, seat in enumerate(table.seats):
        table = table.with_seat(at, choices=table.game.lasting(seat.choices))
    return _make_way(tx, table)


def void(tx: Tx, table: Table) -> Table:
    """End the live deal with no result, and release its holds."""
    live = table.dealing()
    ledger.release(tx, live.id)
    return _end(tx, table, live.deal, void=True)


def _settle(tx: Tx, table: Table) -> Table:
    live, game, guild = table.dealing(), table.game, table.place.guild
    deal = game.with_jackpot(live.deal, _pool(tx, table))
    result = game.settle(deal)
    for at, seat in enumerate(table.seats):
        deals.set_conduct(tx, live.id, at, helped=seat.helped, in_person=_in_person(table, at))
    payees = deals.accounts_of(tx, live.id)
    if game.has_costs:
        _price(tx, table, payees)
    if table.reservation:
        return _report(tx, table, deal, result)
    earned: dict[int, Earned] = {}
    ledger.release(tx, live.id)
    if not live.practice:
        if not ledger.can_store(tx, guild, result.gains, sum(result.gains[at] for at in payees)):
            return _make_way(tx, void(tx, table))
        _pay(tx, guild, live.id, payees, result)
        earned = _reward(tx, table, payees, result)
    seats, balances = [], ledger.balances(tx, payees.values())
    for at, seat in enumerate(table.seats):
        gain = 0 if live.practice else result.gains[at]
        prize = 0 if live.practice or seat.level else result.prizes[at]
        stack = min(seat.chips + gain, arranging.MOST_BACKING)
        chips = balances[payees[at]] if at in payees else stack
        deals.set_outcome(tx, live.id, at, gain, prize, chips, earned.get(at, Earned()))
        if at in payees:
            counts = Counter(["practice"] if live.practice else ["deals", *result.feats[at]])
            if not live.practice:
                counts.update(wins=int(gain > 0), net=gain + prize, prizes=prize)
            totals.count_deal(tx, guild, payees[at], game.name, counts)
            if game.skill and table.computers:
                computer_winnings.add(tx, guild, payees[at], gain, deal.base)
        seats.append(_after_deal(table, at, chips, result.gains[at] + prize, result))
    bench = tuple(replace(seat, won=None) for seat in table.bench)
    ended = altered(_end(tx, table, deal, void=False), seats=tuple(seats), bench=bench)
    return _make_way(tx, matches.after_deal(ended))


def _price(tx: Tx, table: Table, people: dict[int, int]) -> None:
    """Store what each person's moves cost. ``people`` are their accounts, by seat."""
    live = table.dealing()
    costly = costs.in_live_deal(tx, live.id)
    for at, account in people.items():
        theirs = [it for it in costly if live.deal.actions[it.move - 1].seat == at]
        counts = _in_person(table, at) and not table.seats[at].helped
        costs.save(tx, live.id, account, theirs, counts=counts)


def _in_person(table: Table, at: int) -> bool:
    """Whether a seat made at least half of its own moves."""
    moves = sum(action.seat == at for action in table.dealing().deal.actions)
    return 2 * table.seats[at].played_for <= moves


def _report(tx: Tx, table: Table, deal: Deal, result: Settlement) -> Table:
    """End a deal for points. Whoever made fewer than half of their moves cannot gain by it."""
    seats, scores = [], []
    for at, seat in enumerate(table.seats):
        came, in_person = seat.came or seat.presence != Presence.LEFT, _in_person(table, at)
        won = result.gains[at] if in_person else min(0, result.gains[at])
        seats.append(_after_deal(table, at, seat.chips, won, result))
        scores.append(SeatScore(won, result.places[at], came, in_person) if seat.user else None)
    reports.file(tx, table.reservation or "", tuple(scores))
    ended = altered(_end(tx, table, deal, void=False), seats=tuple(seats))
    return _make_way(tx, matches.after_deal(ended))


def _after_deal(table: Table, at: int, chips: int, won: int, result: Settlement) -> Seat:
    seat = table.seats[at]
    return altered(
        seat,
        chips=chips,
        played=True,
        score=seat.score + won,
        won=won,
        tally=matches.counted(seat.tally, won, result, at) if table.match else None,
        heir=at == result.heir,
        last_seat=at,
        novice=False,
        choices=table.game.lasting(seat.choices),
        presence=Presence.HERE if seat.staying else seat.presence,
        silent=seat.silent or seat.presence == Presence.AUTOPLAY,
    )


def _make_way(tx: Tx, table: Table) -> Table:
    """Free the seats of those who are going, are away, or have had their turn."""
    leaving = {
        seat.user: seat.parting or Parting.LEFT
        for seat in table.seats
        if seat.user
        and (seat.parting or (seat.presence == Presence.LEFT and not table.reservation))
    }
    table = arranging.recount(tx, arranging.part(tx, table, leaving))
    if table.closed or table.reservation:
        return table
    away = [at for at, seat in enumerate(table.seats) if seat.presence == Presence.AWAY]
    table = arranging.to_bench(table, away, first=True)
    return arranging.rotate(table) if table.rotation else table


def _pay(tx: Tx, guild: int, deal: int, payees: dict[int, int], result: Settlement) -> None:
    # Computers have no accounts: what the people win or lose in all, the house makes up.
    gains = {account: result.gains[at] for at, account in payees.items()}
    ledger.transfer(tx, Cause.DEAL, gains, ledger.house(tx, guild), deal=deal)
    prizes = {account: result.prizes[at] for at, account in payees.items()}
    if any(prizes.values()):
        ledger.transfer(tx, Cause.PRIZE, prizes, ledger.jackpot(tx, guild), deal=deal)
    if bets := sum(result.bets[at] for at in payees):
        ledger.feed_jackpot(tx, guild, deal, bets)


def _reward(tx: Tx, table: Table, payees: dict[int, int], result: Settlement) -> dict[int, Earned]:
    """Count the deal towards the goals of those who played it, and pay for any that it meets."""
    guild, live = table.place.guild, table.dealing()
    earned: dict[int, Earned] = {}
    banned = bans.users(tx, guild)
    theirs = accounts.look_each(tx, guild, [it.user for it in table.seats if it.user])
    for at, seat in enumerate(table.seats):
        in_person = not seat.played_for or (seat.attended and _in_person(table, at))
        if seat.user and in_person and seat.user not in banned:
            steps = [Goal.PLAY, Goal.WIN] if result.gains[at] > 0 else [Goal.PLAY]
            owed = sum(it.reward for it in earned.values())
            earned[at] = goals.advance(tx, guild, theirs[seat.user], steps, owed)
    if rewards := {payees[at]: it.reward for at, it in earned.items() if it.reward}:
        ledger.transfer(tx, Cause.GOAL, rewards, ledger.house(tx, guild), deal=live.id)
    return earned


def _end(tx: Tx, table: Table, deal: Deal, *, void: bool) -> Table:
    live = table.dealing()
    written = record.write(table.game, deal, live.shuffle, table.house_rules)
    deals.end(tx, live.id, written, void=void)
    last = deals.finished(tx, table.place.guild, live.id)
    return altered(table, live=None, last=last and replace(last, held=deal), seed=new_seed())
