"""What a host changes at a standing table: the stake, game, rules and match, and who hosts."""

from dataclasses import replace

from bot.store.chips import accounts, totals
from bot.store.database.transactions import Tx
from bot.store.people import preferences
from bot.store.servers import guilds
from bot.tables import arranging, matches, seating
from bot.tables.model import Closure, Table, TableReason
from bot.tables.seat import Parting, Presence
from engine.amounts import read_amount
from engine.game import AnyGame
from engine.refusal import Refusal


def change_stake(tx: Tx, table: Table, typed: str, host: int) -> Table:
    # In a deal, the table's own terms are those of its start.
    terms = arranging.terms_at(tx, table.place, table.game_name)
    stake = read_amount(typed, terms.lowest, terms.highest) or 0
    raised = seating.raised(stake, terms.lowest, terms.highest)
    table = replace(table.with_everyone(declined=False), stake=raised)
    return table.with_person(host, accepted=stake) if host in table.users else table


def change_game(tx: Tx, table: Table, game: AnyGame, host: int) -> Table:
    """Change the game or mode. The table returns to its lobby, where the others can accept it."""
    table.between_deals()
    if game is table.game:
        return table
    changed = _in_lobby(replace(table, game_name=game.name, mode=game.mode))
    changed = changed.with_everyone(heir=False, declined=False)
    if game.name != table.game_name:
        if table.in_mid_match:
            raise Refusal(TableReason.IN_MATCH)
        changed = _reseated(tx, changed)
    return _accepted_by(changed, host)


def change_rule(table: Table, rule: str, choice: str, host: int) -> Table:
    """Change a house rule. As with a change of mode, the others are asked to accept it."""
    table.between_deals()
    if choice not in table.game.house_rules.get(rule, ()):
        raise Refusal(TableReason.STALE)
    changed = replace(table, chosen_rules={**table.chosen_rules, rule: choice})
    if changed.variant == table.variant:
        return table
    return _accepted_by(_in_lobby(changed).with_everyone(heir=False, declined=False), host)


def _accepted_by(table: Table, host: int) -> Table:
    return table.with_person(host, mode=table.variant) if host in table.users else table


def _reseated(tx: Tx, table: Table) -> Table:
    """Fit the table to a new game: reset the stake, dismiss computers, and bench extra people."""
    rules = guilds.house_rules(tx, table.place.guild, table.game_name)
    table = arranging.dismiss(replace(table, stake=None, chosen_rules=rules), table.computers)
    for user in table.users:
        account = accounts.look(tx, table.place.guild, user)
        table = table.with_person(
            user,
            mode="",
            accepted=0,
            choices=table.game.lasting(preferences.load(tx, user).choices),
            novice=not totals.tallies(tx, account.id, table.game_name),
        )
    ranked = sorted(table.seats, key=lambda seat: (seat.user != table.host, seat.ticket))
    extra = [table.seats.index(seat) for seat in ranked[table.game.seats[-1] :]]
    return arranging.to_bench(table, extra, first=True)


def change_match(table: Table, deals: int) -> Table:
    """Start a match of so many deals, or with 0, play on without a match."""
    table.between_deals()
    if deals:
        guilds.check_bounds("deals", deals)
        if table.in_mid_match:
            raise Refusal(TableReason.IN_MATCH)
    return _in_lobby(matches.afresh(table, deals))


def _in_lobby(table: Table) -> Table:
    return replace(matches.before_deal(table), last=None).unready()


def hand_over(table: Table, user: int) -> Table:
    if user not in table.users or table.person(user).parting:
        raise Refusal(TableReason.NOT_AT_TABLE)
    if (seat := table.person(user)).presence == Presence.AWAY:
        raise Refusal(TableReason.HOST_AWAY, name=seat.name)
    return replace(table, host=user)


def remove(tx: Tx, table: Table, user: int, remover: int) -> Table:
    if user == remover:
        raise Refusal(TableReason.REMOVING_ONESELF)
    return seating.remove(tx, table, user, Parting.REMOVED)


def keep_open(table: Table) -> Table:
    """Cancel a close that waits for the deal's end. An admin's stands."""
    if table.closing != Closure.ASKED:
        raise Refusal(TableReason.STALE)
    return replace(table, closing=None, closer=None)
