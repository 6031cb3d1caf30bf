"""The list of tables and tournaments."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from discord import ButtonStyle

from bot.tables.model import Place, Table
from bot.texts import Say
from bot.tournaments.model import FIELD, Stage, Tournament
from cogs.links import ListTables
from cogs.table.screens import buttons, house_rules
from cogs.tournament import presses
from cogs.tournament.screens import own_standing, title
from cogs.ui.paging import PAGE, pager
from cogs.ui.screen import Button, Screen, lines, small


class Prospect(IntEnum):
    """How promising a table or tournament is for someone who wants to play, the best first."""

    SHORT = auto()
    OPEN = auto()
    PLAYING = auto()
    FULL = auto()
    SHUT = auto()


class Listing(NamedTuple):
    prospect: Prospect
    missing: int
    subject: Table | Tournament

    @property
    def place(self) -> Place:
        return self.subject.place


def listings(tables: Sequence[Table], tournaments: Sequence[Tournament]) -> list[Listing]:
    """The best prospects first. Of those short of players, the nearest to starting come first."""
    found = [*map(_of_table, tables), *map(_of_tournament, tournaments)]
    return sorted(found, key=lambda it: (it.prospect, it.missing, it.subject.id))


def _of_table(table: Table) -> Listing:
    if table.closing or table.called:
        return Listing(Prospect.SHUT, 0, table)
    if table.missing and not table.live:
        return Listing(Prospect.SHORT, table.missing, table)
    with_room = Prospect.PLAYING if table.live else Prospect.OPEN
    return Listing(with_room if _free_seats(table) else Prospect.FULL, 0, table)


def _of_tournament(tournament: Tournament) -> Listing:
    if tournament.stage != Stage.ENTRY:
        late = _free_places(tournament)
        return Listing(Prospect.PLAYING if late else Prospect.SHUT, 0, tournament)
    if (missing := FIELD[0] - len(tournament.entrants)) > 0:
        return Listing(Prospect.SHORT, missing, tournament)
    return Listing(Prospect.OPEN if _free_places(tournament) else Prospect.FULL, 0, tournament)


def _free_seats(table: Table) -> int:
    """The seats open to a newcomer. A computer's counts as free, and those in line come first."""
    staying = sum(seat not in table.bench for seat in table.people)
    return (
        0
        if table.closing or table.called
        else max(0, table.game.seats[-1] - staying - len(table.line))
    )


def _free_places(tournament: Tournament) -> int:
    return FIELD[-1] - len(tournament.entrants) if tournament.takes_entries else 0


def listed(say: Say, found: Sequence[Listing], page: int, lead: Screen) -> Screen:
    """``lead`` goes above the list. The page may be one that has since emptied."""
    if not found:
        return Screen(say("list-empty"), rows=[buttons.open_tables(say)])
    page = max(0, min(page, (len(found) - 1) // PAGE))
    shown = found[page * PAGE :][:PAGE]
    turns = pager(say, page, ListTables, more=len(found) > (page + 1) * PAGE)
    text = lines(lead.text, say("list-title", count=len(found)), (entry(say, it) for it in shown))
    return Screen(text, rows=[turns, *lead.rows])


def entry(say: Say, listing: Listing, *, brief: bool = False) -> str:
    """A ``brief`` one does not change with each deal."""
    it = listing.subject
    if isinstance(it, Table):
        name, free = say(f"game-{it.game.label}"), _free_seats(it)
        stake = say("lobby-note", base=it.newcomers_stake)
        rules = house_rules.label(say, it.house_rules)
        dealing = say("list-dealing") if it.live and not brief else ""
        state = say("list-closing") if it.closing else dealing
    else:
        name, stake, free = f"🏆 {title(say, it)}", say("for-points"), _free_places(it)
        rules = ""
        state = say("list-round", round=it.round, rounds=it.rounds) if it.round else ""
        state = state or (say("list-starts", when=str(it.starts)) if it.starts else "")
    short = say("list-short", missing=listing.missing) if listing.missing else ""
    room = "" if short and brief else say("list-free", free=free)
    facts = filter(None, (short, stake, room, state))
    return lines(f"**{name}** <#{it.place.channel}>", small(" · ".join(facts)), rules)


def for_joiner(say: Say, tournament: Tournament | None, user: int) -> Screen:
    """For someone who has tried to join where there is no table, but perhaps a tournament."""
    at = tournament.find(user) if tournament else None
    if tournament and at is None and _free_places(tournament):
        enter = Button(say("button-enter"), presses.Enter(tournament.id), ButtonStyle.success)
        return Screen(say("list-may-enter"), rows=[[enter]])
    if tournament is None or at is None:
        return Screen(say("no-table-here"), rows=[buttons.open_tables(say)])
    if tournament.stage == Stage.ENTRY:
        return Screen(say("tournament-you-entered"))
    return Screen(own_standing(say, tournament, user))
