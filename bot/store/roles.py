"""The roles that the bot made for titles, and who has yet to be given theirs."""

from typing import NamedTuple

from bot.store.database import Tx


class Wearer(NamedTuple):
    user: int
    title: int
    worn: int | None


def servers(tx: Tx) -> set[int]:
    """Those that want the roles, or still have some."""
    rows = tx.all(
        "SELECT guild FROM guilds WHERE json_extract(rules, '$.title_roles')"
        " UNION SELECT guild FROM title_roles"
    )
    return {guild for (guild,) in rows}


def made(tx: Tx, guild: int) -> dict[int, int]:
    """By title."""
    return dict(tx.all("SELECT title, role FROM title_roles WHERE guild = ?", guild))


def add(tx: Tx, guild: int, title: int, role: int) -> None:
    tx.run("INSERT INTO title_roles VALUES (?, ?, ?)", guild, title, role)


def drop(tx: Tx, guild: int, title: int) -> None:
    tx.run("DELETE FROM title_roles WHERE guild = ? AND title = ?", guild, title)
    tx.run("UPDATE accounts SET worn = NULL WHERE guild = ? AND worn = ?", guild, title)


def next_to_dress(tx: Tx, guild: int) -> Wearer | None:
    row = tx.one(
        "SELECT user, title, worn FROM accounts INDEXED BY accounts_to_dress"
        " WHERE guild = ? AND kind = 'player' AND absent IS NULL AND worn IS NOT title LIMIT 1",
        guild,
    )
    return row and Wearer(*row)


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
