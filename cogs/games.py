"""The screens and cogs of the games on offer."""

from bot.daily.play import DailyDeals
from cogs.interactions.commands import Cog
from cogs.interactions.router import Router
from cogs.interactions.sharing import Sharing
from cogs.lessons.cog import Lessons
from cogs.members.check import MemberCheck
from cogs.members.sync import MemberSync
from cogs.pinshi.bid_screens import BidScreens
from cogs.pinshi.cog import PinShiCog
from cogs.pinshi.lessons import PinShiCourse
from cogs.pinshi.screens import PinShiScreens
from cogs.redten.cog import RedTenCog
from cogs.redten.daily.cog import Daily
from cogs.redten.lessons import RedTenCourse
from cogs.redten.playing import AtTable
from cogs.redten.screens import RedTenScreens
from cogs.table.actions import TableActions
from cogs.table.finder import TableFinder
from cogs.table.opener import TableOpener
from cogs.table.screens.interface import AnyScreens

SCREENS: dict[str, AnyScreens] = {
    "redten": RedTenScreens(),
    "pinshi": PinShiScreens(),
    "pinshi-bid": BidScreens(),
}


def cogs(
    router: Router,
    members: MemberCheck,
    sync: MemberSync,
    sharing: Sharing,
    actions: TableActions,
    opener: TableOpener,
) -> list[Cog]:
    redten, pinshi = (TableFinder(router.bot.open_tables, it.game) for it in (RedTenCog, PinShiCog))
    daily = Daily(router, members, sync, sharing, DailyDeals(router.bot.database))
    lessons = Lessons(router, {it.game: it for it in (RedTenCourse(), PinShiCourse())})
    return [
        daily,
        lessons,
        RedTenCog(router, redten, actions, opener, AtTable(redten, actions), daily, lessons),
        PinShiCog(router, pinshi, members, actions, opener, lessons),
    ]
