"""The roles that the bot made for titles, and who has yet to be given theirs."""

from collections.abc import Collection

from bot.store.database import Tx

_DISCORD_EPOCH = 1_420_070_400


def servers(tx: Tx) -> set[int]:
    """Those that want the roles, or still have some."""
    rows = tx.all(
        "SELECT guild FROM guilds WHERE json_extract(rules, '$.title_roles') OR roles_after"
        " UNION SELECT guild FROM title_roles"
    )
    return {guild for (guild,) in rows}


def made(tx: Tx, guild: int) -> dict[int, int]:
    """By title."""
    return dict(tx.all("SELECT title, role FROM title_roles WHERE guild = ?", guild))


def add(tx: Tx, guild: int, title: int, role: int) -> None:
    tx.run("REPLACE INTO title_roles VALUES (?, ?, ?)", guild, title, role)


def drop(tx: Tx, guild: int, title: int) -> None:
    tx.run("DELETE FROM title_roles WHERE guild = ? AND title = ?", guild, title)
    tx.run("UPDATE accounts SET worn = NULL WHERE guild = ? AND worn = ?", guild, title)


def unrecorded_after(tx: Tx, guild: int) -> int:
    """0 if every role that the bot has made there is known."""
    return tx.number("SELECT roles_after FROM guilds WHERE guild = ?", guild)


def mark_unrecorded(tx: Tx, guild: int, after: int | None) -> None:
    tx.run("UPDATE guilds SET roles_after = ? WHERE guild = ?", after, guild)


def doubt_all(tx: Tx) -> None:
    """In a backup: roles may have been made, given and taken since its last transfer."""
    made = tx.number("SELECT at FROM transfers ORDER BY id DESC LIMIT 1")
    tx.run(
        "UPDATE guilds SET roles_after = coalesce(roles_after, ?)"
        " WHERE json_extract(rules, '$.title_roles')",
        max(1, (made - _DISCORD_EPOCH) * 1000 << 22),
    )
    tx.run("UPDATE accounts SET worn = NULL")


def next_to_dress(tx: Tx, guild: int, apart_from: Collection[int]) -> int:
    """Someone whose role is not their title's, or 0. ``apart_from`` are titles to leave alone."""
    return tx.number(
        "SELECT user FROM accounts INDEXED BY accounts_to_dress"
        " WHERE guild = ?1 AND kind = 'player' AND absent IS NULL AND worn IS NOT title"
        " AND NOT ((?2 >> title) | (?2 >> coalesce(worn, 0))) & 1 LIMIT 1",
        *(guild, sum(1 << title for title in apart_from)),
    )


def titles_of(tx: Tx, guild: int, user: int) -> tuple[int | None, int | None]:
    """Their title, and the one whose role they were given."""
    query = "SELECT title, worn FROM accounts WHERE guild = ? AND user = ?"
    return tx.one(query, guild, user) or (None, None)


def wear(tx: Tx, guild: int, user: int, title: int | None) -> bool:
    """False if they have no account."""
    query = "UPDATE accounts SET worn = ? WHERE guild = ? AND user = ?"
    return bool(tx.sql.execute(query, (title, guild, user)).rowcount)


def worn_by(tx: Tx, user: int) -> dict[int, int]:
    """Their role in each server."""
    query = (
        "SELECT guild, role FROM accounts JOIN title_roles USING (guild)"
        " WHERE user = ? AND title_roles.title = worn"
    )
    return dict(tx.all(query, user))
