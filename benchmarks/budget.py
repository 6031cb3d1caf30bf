"""Requests that count against the limit, per move: simcord, with 5 simulated seconds a move."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from benchmarks.common import Row, scratch_database
from tests.support.club import open_club

MOVES = 400
"""Over half an hour of play, so that every token runs out at least twice."""


class Style(NamedTuple):
    name: str
    moves_on: str | None
    next_on: str | None
    limits: tuple[float, float]
    """For Red Ten and for Pin Shi, to two places."""


STYLES = (
    Style("panels, with Next pressed on the table message", "panel", "table", (0.18, 0.59)),
    Style("panels alone", "panel", "panel", (1.5, 1.5)),
    Style("buttons in the DM", "dm", "dm", (1.0, 1.0)),
    Style("slash commands", None, None, (1.7, 1.72)),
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
            paths = [request.path for request in club.env.http_requests[before:]]
    return sum(not path.startswith(("/interactions", "/webhooks")) for path in paths) / moves


async def measure() -> AsyncIterator[Row]:
    for style in STYLES:
        red, pin = await per_move("redten", style), await per_move("pinshi", style)
        yield Row(
            f"Counted requests a move, by {style.name}",
            "≤ " + " and ".join(map(str, dict.fromkeys(style.limits))),
            f"Red Ten {red:.2f}, Pin Shi {pin:.2f}",
            round(red, 2) <= style.limits[0] and round(pin, 2) <= style.limits[1],
        )
