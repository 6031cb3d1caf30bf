"""A past for the news to tell of, stored without being played."""

from bot.store.chips import accounts, totals
from bot.store.chips.accounts import Member
from bot.store.play import daily
from bot.store.play.daily import DEALS, Attempt, DayScore
from bot.store.servers import guilds
from bot.store.servers.calendar import month_of
from tests.support.databases import connected


def finish_day(tx, member, over_par=0, streak=1):
    scores = (DayScore(0, over_par, 0, None), *[DayScore(0, 0, 0, None)] * (DEALS - 1))
    day, account = guilds.today(tx, member.guild), accounts.ensure(tx, member).id
    daily.save(tx, Attempt(member.guild, day, account, scores, streak=streak))


def stored(club, work):
    """What ``work`` returns, run on the club's database at its simulated time."""
    with connected(club.database, int(club.now)) as tx:
        return work(tx)


def finishes(person, over_par=0, streak=1):
    """Today's deals."""
    member = Member(person.member.guild.id, person.id, person.member.name)
    stored(person.club, lambda tx: finish_day(tx, member, over_par, streak))


async def advance_to_weekday(club, weekday, hour=12):
    """The next one in UTC, where Monday is 0."""
    await club.env.advance_time(((weekday + 4) * 86_400 + hour * 3600 - club.now) % (7 * 86_400))


def rated(person, deals, cost):
    """That many of this month's day's deals, each of which cost so many thousandths."""
    member = Member(person.member.guild.id, person.id, person.member.name)

    def count(tx):
        day, account = guilds.today(tx, member.guild), accounts.ensure(tx, member).id
        for _ in range(deals):
            totals.count_days_deal(tx, member.guild, day, account, cost)

    stored(person.club, count)


async def advance_to_next_month(club, hour=0):
    await club.env.advance_time(
        month_of(int(club.now // 86_400)).stop * 86_400 + hour * 3600 - club.now
    )
