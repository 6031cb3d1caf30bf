"""Requests that count against the limit, per move: simcord, with 5 simulated seconds a move."""

from collections.abc import AsyncIterator
from functools import partial
from typing import NamedTuple

from benchmarks.common import Row, scratch_database
from tests.support.club import Club, open_club

GAMES = {"Red Ten": "redten", "Pin Shi": "pinshi", "Grab the Bank": "pinshi-bid"}
MOVES = 400
"""Over half an hour of play, so that every token runs out at least twice."""


class Style(NamedTuple):
    name: str
    moves_on: str | None
    next_on: str | None
    limit: float


STYLES = (
    Style("panels, with Next pressed on the table message", "panel", "table", 0.15),
    Style("panels alone", "panel", "panel", 1.5),
    Style("buttons in the DM", "dm", "dm", 0.6),
    Style("slash commands", None, None, 1.3),
)


async def per_move(game: str, style: Style) -> float:
    with scratch_database() as database:
        async with open_club(database) as club:
            party = await club.party()
            await party.admin.slash("admin set", starting_chips=10**6)
            before, moves = len(club.env.http_requests), 0
            await party.sit(game)
            while moves < MOVES:
                if style.next_on is None:
                    await party[0].slash("table start")
                elif style.next_on == "table" or not moves:
                    await party[0].press(party.message, "start")
                else:
                    await party[0].press(getattr(party[0], style.next_on), "start")
                while party.live:
                    await club.env.advance_time(min(5, party.table.turn_seconds / 4))
                    await (
                        party.press_move(style.moves_on) if style.moves_on else party.type_move()
                    )
                    moves += 1
            return _counted(club, before) / moves


async def solo(game: str) -> float:
    with scratch_database() as database:
        async with open_club(database) as club:
            (person,) = party = await club.party(1)
            await party.admin.slash("admin set", starting_chips=10**6)
            before, moves = len(club.env.http_requests), 0
            name, _, mode = game.partition("-")
            await person.slash(f"{name} solo", **({"mode": mode} if mode else {}))
            for _ in range(MOVES):
                await club.env.advance_time(5)
                live = club.bot.open_tables.of_user(person.id).live
                await person.press(person.panel, "move" if live else "start")
                moves += bool(live)
            return _counted(club, before) / moves


def _counted(club: Club, since: int) -> int:
    paths = (request.path for request in club.env.http_requests[since:])
    return sum(not path.startswith(("/interactions", "/webhooks")) for path in paths)


async def measure() -> AsyncIterator[Row]:
    ways = [(it.name, it.limit, partial(per_move, style=it)) for it in STYLES]
    for name, limit, count in (*ways, ("a solo table", 0.01, solo)):
        found = {title: await count(game) for title, game in GAMES.items()}
        yield Row(
            f"Counted requests a move, by {name}",
            f"≤ {limit}",
            ", ".join(f"{title} {it:.2f}" for title, it in found.items()),
            max(found.values()) <= limit,
        )
