"""Builds every cog, and hands each what it uses. The client loads this as its one extension."""

from functools import partial

from bot.app import Paizhuo
from cogs import games
from cogs.admin.bans import Bans
from cogs.admin.club_setup import ClubSetup
from cogs.admin.cog import Admin
from cogs.admin.roles import TitleRoles
from cogs.chips import Chips
from cogs.club.front_door import FrontDoor
from cogs.club.gathering import Gathering
from cogs.club.news import MorningNews
from cogs.club.play import WaitingList
from cogs.club.reminders import StreakReminders
from cogs.club.steward import Steward
from cogs.deal import Deals
from cogs.delivery.outbox import Outbox
from cogs.emojis import Emojis
from cogs.finding.cog import Finding
from cogs.interactions.relay import Relay
from cogs.interactions.router import Router
from cogs.interactions.sharing import Sharing
from cogs.members.check import MemberCheck
from cogs.members.sync import MemberSync
from cogs.prefs import Prefs
from cogs.privacy import Privacy
from cogs.rules import RuleBook
from cogs.seasons import Seasons
from cogs.stats.cog import Stats
from cogs.table.actions import TableActions
from cogs.table.attendant import TableAttendant
from cogs.table.calling import Calling
from cogs.table.cog import Tables
from cogs.table.finder import TableFinder
from cogs.table.host_menu import HostMenu
from cogs.table.messages.registry import MessageRegistry
from cogs.table.opener import TableOpener
from cogs.tournament.cog import Tournaments
from cogs.tournament.venue import DiscordVenue
from cogs.ui.markup import Markup


async def setup(bot: Paizhuo) -> None:
    find = TableFinder(bot.open_tables)
    markup = Markup(bot.command_ids, partial(bot.dispatch, "emoji_refused"))
    outbox = Outbox(bot, markup, bot.settings.request_limit, bot.cluster.shards.share)
    sync, sharing = MemberSync(bot, outbox.tasks), Sharing(outbox)
    members = MemberCheck(bot, outbox, sync)
    venue = DiscordVenue(bot, outbox, members)
    messages = MessageRegistry(bot, outbox, games.SCREENS, venue.caption)
    attendant = TableAttendant(bot, messages, sync, members, venue.directions)
    router = Router(bot, markup, attendant)
    actions = TableActions(bot.open_tables, messages, members)
    opener, roles = TableOpener(bot, messages, members, actions), TitleRoles(router, outbox, sync)
    finding = Finding(router, venue.director, outbox)
    gathering = Gathering(bot, outbox, members, messages)
    steward = Steward(bot, outbox, gathering, finding)
    watchers = (bot.monitor, messages, attendant, roles, venue.director, steward)
    await bot.open_tables.load(watchers, attendant.heard_within)
    for cog in (
        Tables(router, find, messages, members, actions, opener, venue.directions),
        HostMenu(router, find, members),
        Calling(router, find, members, outbox),
        finding,
        *games.cogs(router, members, sync, sharing, actions, opener),
        Tournaments(router, venue, members),
        roles,
        bans := Bans(router),
        Admin(router, roles, bans),
        Emojis(router, outbox),
        Chips(router, members, sync, sharing),
        Deals(router, games.SCREENS, sharing),
        Stats(router, games.SCREENS, sharing),
        Seasons(router, members),
        RuleBook(router, games.SCREENS),
        FrontDoor(router, games.SCREENS, finding, steward, outbox),
        WaitingList(router, members, finding, gathering, steward),
        ClubSetup(router),
        Prefs(router, messages, sync),
        Privacy(router),
        Relay(router),
        MorningNews(router, outbox, members),
        StreakReminders(router, outbox, members),
        # They stop in this order too: the last answers, and then the last messages.
        attendant,
        router,
        steward,
        venue,
        messages,
    ):
        await bot.add_cog(cog)
