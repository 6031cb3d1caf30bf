"""Requests that count against the limit, per move: simcord, with 5 simulated seconds a move."""

from collections.abc import AsyncIterator

from benchmarks.common import Row, scratch_database
from tests.support.club import open_club

MOVES = 400
"""Over half an hour of play, so that every token runs out at least twice."""

STYLES = {"panel": "buttons in the channel", "dm": "buttons in the DM", None: "slash commands"}


async def per_move(game: str, style: str | None) -> float:
    with scratch_database() as database:
        async with open_club(database) as club:
            party = await club.party()
            await party.admin.slash("admin set", starting_chips=10**6)
            before, moves = len(club.env.http_requests), 0
            await party.sit(game)
            while moves < MOVES:
                if style:
                    where = getattr(party[0], style) if moves else party.message
                    await party[0].press(where, "start")
                else:
                    await party[0].slash("table start")
                while party.live:
                    await club.env.advance_time(5)
                    await (party.press_move(style) if style else party.type_move())
                    moves += 1
            paths = [request.path for request in club.env.http_requests[before:]]
    return sum(not path.startswith(("/interactions", "/webhooks")) for path in paths) / moves


async def measure() -> AsyncIterator[Row]:
    for style, name in STYLES.items():
        red, pin = await per_move("redten", style), await per_move("pinshi", style)
        limit = 1.0 if style else 2.2
        found = f"Red Ten {red:.2f}, Pin Shi {pin:.2f}"
        yield Row(
            f"Counted requests a move, by {name}", f"≤ {limit}", found, max(red, pin) <= limit
        )
