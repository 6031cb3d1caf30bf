"""A game's largest screen, found by playing a deal at a full table of long names."""

from bot.store.chips.accounts import Member
from bot.store.database.transactions import Tx
from bot.tables import arranging, dealing, seating, starting
from bot.tables.model import Place, Table
from bot.tables.view import view_of
from bot.texts import Say
from cogs.games import SCREENS
from cogs.table.screens import in_deal
from cogs.table.screens.menus import Page
from cogs.ui.reader import Reader
from cogs.ui.screen import Screen, Select
from engine.game import AnyGame, Level


def largest_screen(tx: Tx, game: AnyGame, number: int) -> Screen:
    """``number`` keeps the made-up server and people of each game apart."""
    table, screens = _dealt(tx, game, number), SCREENS[game.label]
    found = []
    while table.live:
        at = table.live.deal.waiting[0]
        view = view_of(table, table.seats[at].user)
        found += [in_deal.panel(screens, Reader(Say()), view, page) for page in Page]
        table = dealing.move(tx, table, [game.computer(table.live.view(at), Level.EASY)])
    return max([*found, in_deal.public(screens, view_of(table, None), ())], key=_size)


def _dealt(tx: Tx, game: AnyGame, number: int) -> Table:
    host, *others = (
        Member(number, 10 * number + at, f"{at}{'牌' * 31}") for at in range(game.seats[-1])
    )
    plan = seating.TablePlan(game.name, mode=game.mode)
    table = seating.open_table(tx, Place(number, number), plan, host, "en")
    for member in others:
        table = seating.join(tx, table, member, "en")
    return starting.start(tx, arranging.arrange(tx, table), host.user, "selftest")


def _size(screen: Screen) -> int:
    controls = [control for row in screen.rows for control in row]
    options = sum(len(it.options) for it in controls if isinstance(it, Select))
    words = (
        screen.text + screen.cue + screen.footer + (screen.picture.alt if screen.picture else "")
    )
    return 100 * (len(controls) + options) + len(words)
