"""One person against computers: taps and waiting for a deal, at the default pace, in simcord."""

from collections.abc import AsyncIterator, Callable
from statistics import mean
from typing import Any
from unittest.mock import patch

from benchmarks.common import Row, scratch_database
from bot.settings import Settings
from engine.cards import codes
from engine.game import Level
from tests.support.club import Club, Party, controls, open_club

DEALS, TICK = 60, 0.25
PACE = Settings.model_fields["pace"].default

Taps = Callable[[Party], list[tuple[str, ...]]]
"""What the person taps for their move: each a control, and any value picked in it."""


def _as_the_computer_would(party: Party) -> list[tuple[str, ...]]:
    """A button is one tap. A menu is two, one to open it and one to pick."""
    view = party.deal.view(0)
    action = party.table.game.computer(view, Level.HARD)
    cards = "".join(codes(action.cards or ()))
    ids = [it.custom_id for it in controls(party[0].panel)]
    if button := next((it for it in ids if it.endswith(f":{action.do}:{cards}")), None):
        return [(button,)]
    (play,) = [play for play in view.plays if play.cards == action.cards]
    kind = play.kind.name.lower() + (str(len(play.cards)) if play.kind.name == "STRAIGHT" else "")
    by_kind = [("kind", kind)] if any(it.startswith("kind") for it in ids) else []
    return [*by_kind, ("Choose a play", cards)]


def _first_button(_: Party) -> list[tuple[str, ...]]:
    return [("move",)]


async def _deal(club: Club, party: Party, start: str, choose: Taps) -> tuple[int, int, float]:
    """Presses, menus opened, and seconds with nothing to press."""
    ann, presses, menus, waited = party[0], 1, 0, 0.0
    await ann.press(ann.panel if party.table.dealt else party.message, start)
    while party.live:
        if not ann.panel.accent:
            await club.env.advance_time(TICK)
            waited += TICK
            continue
        for control, *values in choose(party):
            await ann.press(ann.panel, control, *values)
            presses, menus = presses + 1, menus + bool(values)
    return presses, menus, waited


async def _play(game: str, start: str, choose: Taps) -> Any:
    # The person takes no time to think, so their taps would be taken for double taps.
    with scratch_database() as database, patch("cogs.interactions.taps.DOUBLE_TAP", (0, -1)):
        async with open_club(database, PACE) as club:
            party = await club.party(1)
            await party.admin.slash("admin set", starting_chips=10**6)
            await party.sit(game)
            if game == "pinshi":
                await party[0].slash("pinshi bank", willing=False)
            await _deal(club, party, "fill", choose)
            deals = [await _deal(club, party, start, choose) for _ in range(DEALS)]
    return map(mean, zip(*deals, strict=True))


async def measure() -> AsyncIterator[Row]:
    presses, menus, waited = await _play("redten", "start", _as_the_computer_would)
    yield Row(
        "Red Ten alone, a deal",
        "≤ 13 taps, ≤ 5 s of waiting",
        f"{presses:.1f} taps, {menus:.1f} of them in a menu that is opened first; {waited:.1f} s",
        presses <= 13 and waited <= 5,
    )
    (fresh, _, waited), (again, *_) = [
        await _play("pinshi", start, _first_button) for start in ("start", "again")
    ]
    yield Row(
        "Pin Shi alone, a round as a bettor",
        "≤ 2 taps; 1 to repeat the bet",
        f"{fresh:.1f} taps and {waited:.1f} s; {again:.1f} to repeat",
        fresh <= 2 and again <= 1,
    )
