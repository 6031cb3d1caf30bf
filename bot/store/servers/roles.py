"""The roles that the bot made for titles, and who has yet to be given theirs."""

from collections.abc import Collection

from bot.store.database.peers import Shards
from bot.store.database.stored_json import readable
from bot.store.database.transactions import Tx

_DISCORD_EPOCH = 1_420_070_400


def _wanting(tx: Tx) -> set[int]:
    rows = tx.all("SELECT guild, rules FROM guilds")
    return {guild for guild, rules in rows if readable(rules).get("title_roles")}


def servers(tx: Tx, shards: Shards) -> set[int]:
    """This process's servers that want title roles, or still have some."""
    rows = tx.all(
        "SELECT guild FROM guilds WHERE roles_after != 0 UNION SELECT guild FROM title_roles"
    )
    return set(filter(shards.have, _wanting(tx) | {guild for (guild,) in rows}))


def made(tx: Tx, guild: int) -> dict[int, int]:
    """The ids of the roles that the bot has made in a server, by title."""
    return dict(tx.all("SELECT title, role FROM title_roles WHERE guild = ?", guild))


def add(tx: Tx, guild: int, title: int, role: int) -> None:
    tx.put("title_roles", {"guild": guild, "title": title}, role=role)


def drop(tx: Tx, guild: int, title: int) -> None:
    tx.run("DELETE FROM title_roles WHERE guild = ? AND title = ?", guild, title)
    tx.run("UPDATE accounts SET worn = NULL WHERE guild = ? AND worn = ?", guild, title)


def unrecorded_after(tx: Tx, guild: int) -> int:
    """The Discord id after which the bot may have made roles that are not stored; else 0."""
    return tx.number("SELECT roles_after FROM guilds WHERE guild = ?", guild)


def mark_unrecorded(tx: Tx, guild: int, after: int | None) -> None:
    tx.run("UPDATE guilds SET roles_after = ? WHERE guild = ?", after, guild)


def doubt_all(tx: Tx) -> None:
    """Have every role checked again after a restore, as any may have changed since the backup."""
    made = tx.number("SELECT at FROM transfers ORDER BY id DESC LIMIT 1")
    after = max(1, (made - _DISCORD_EPOCH) * 1000 << 22)
    for guild in _wanting(tx):
        mark_unrecorded(tx, guild, unrecorded_after(tx, guild) or after)
    tx.run("UPDATE accounts SET worn = NULL")


def next_to_dress(tx: Tx, guild: int, apart_from: Collection[int]) -> int:
    """Someone whose role is not their title's, or 0. ``apart_from`` are titles to leave alone."""
    apart = ", ".join(f"{title:d}" for title in (-1, *sorted(apart_from)))
    return tx.number(
        "SELECT user FROM accounts"
        " WHERE guild = ? AND kind = 'player' AND absent IS NULL AND coalesce(worn, 0) != title"
        f" AND title NOT IN ({apart}) AND coalesce(worn, 0) NOT IN ({apart}) LIMIT 1",
        guild,
    )


def titles_of(tx: Tx, guild: int, user: int) -> tuple[int | None, int | None]:
    """Their title, and the one whose role they were given."""
    query = "SELECT title, worn FROM accounts WHERE guild = ? AND user = ?"
    return tx.one(query, guild, user) or (None, None)


def wear(tx: Tx, guild: int, user: int, title: int | None) -> bool:
    """Store which title's role someone was given. False if they have no account."""
    return bool(
        tx.run("UPDATE accounts SET worn = ? WHERE guild = ? AND user = ?", title, guild, user)
    )


def worn_in(tx: Tx, user: int) -> list[int]:
    """The servers in which someone was given a title role."""
    query = (
        "SELECT guild FROM accounts JOIN title_roles USING (guild)"
        " WHERE user = ? AND title_roles.title = worn"
    )
    return [guild for (guild,) in tx.all(query, user)]
