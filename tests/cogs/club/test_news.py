"""The morning's news in the club's channel."""

import asyncio
import sqlite3
from contextlib import closing, nullcontext
from functools import partial

import pytest

from bot.club import news
from bot.store.database.peers import Shards
from bot.store.play.news import take_morning
from cogs.club import one_off
from cogs.delivery.outbox import Urgency
from tests.support import mishaps
from tests.support.cards import cards
from tests.support.club import controls, dealing, said
from tests.support.event import Event
from tests.support.news import advance_to_weekday, finishes, stored

HOUR, DAY = 3600, 86_400
MONDAY, TUESDAY, SATURDAY, SUNDAY = 0, 1, 5, 6


async def with_a_club(club, people=4, day=TUESDAY, **options):
    """At noon."""
    party = await club.party(people, **options)
    await advance_to_weekday(club, day)
    await party.admin.slash("admin set", club_channel=party.channel)
    return party


@pytest.fixture
async def party(club):
    return await with_a_club(club)


def posts(party):
    return [it for it in party.public if [c.custom_id for c in controls(it)] == ["day"]]


async def give(party, person):
    """Enough for a new title."""
    await party.admin.slash("admin chips", action="give", member=person.member, amount=9000)


def posting(party):
    return f"/channels/{party.channel.id}/messages"


@pytest.mark.both_databases
async def test_at_nine_one_quiet_post_gives_yesterdays_result(club, party):
    ann, bo, cy, _ = party
    await ann.play_day()
    finishes(bo, 90, streak=12)
    finishes(cy, -90, streak=2)
    await club.advance_to(8, 59)
    assert not posts(party)
    await club.advance_to(9, 1)
    (post,) = posts(party)
    assert "3 finished" in post.text
    assert post.text.endswith("Streaks\n**Bo** · 12 days\n**Cy** · 2 days")
    assert all(part in post.alt for part in ("1 Bo: +90", "2 Ann", "3 Cy: −90"))
    assert post.attachments
    assert post.flags.suppress_notifications
    assert "deal 1 of 3" in said(await bo.press(post, "Play today's"))
    await club.restart()
    await club.env.advance_time(2 * DAY)
    assert [it.text for it in posts(party)] == [post.text]


async def test_nine_is_the_servers_own_and_so_is_the_language(club, party):
    await party.admin.slash("admin set", time_zone="Asia/Kathmandu", language="zh-TW")
    await club.env.advance_time(2 * DAY)
    finishes(party[0])
    await club.advance_to(3, 14)
    assert not posts(party)
    await club.advance_to(3, 16)
    assert "昨天的每日挑戰" in posts(party)[0].text


async def test_with_no_language_set_it_is_in_that_of_the_admin_who_named_the_channel(club, party):
    club.locales[party.admin.id] = "zh-CN"
    await party.admin.slash("admin set", club_channel=party.channel)
    finishes(party[0])
    await club.advance_to(9, 1)
    assert "昨天的每日挑战" in posts(party)[0].text


async def test_no_play_or_no_club_costs_no_request(club, party):
    (far,) = await club.party(1, guild=club.env.create_guild("Far"))
    finishes(far)
    await party[0].play_day(deals=1)
    await give(party, party[1])
    await club.env.advance_time(HOUR)
    before = len(club.env.http_requests)
    await club.env.advance_time(8 * DAY)
    assert club.env.http_requests[before:] == []
    assert club.sql("SELECT max(news_day) FROM guilds") == [(0,)]


@pytest.mark.parametrize(("days", "expected"), [(1, 1), (2, 0)])
async def test_a_morning_is_made_up_only_on_its_own_day(club, party, days, expected):
    finishes(party[0])
    await club.bot.close()
    await club.env.advance_time(days * DAY)
    assert not posts(party)
    await club.restart()
    assert len(posts(party)) == expected


async def test_it_waits_behind_the_tables_and_outlasts_a_restart_there(club, party, monkeypatch):
    monkeypatch.setattr("bot.base.tasks.GRACE", 0)
    finishes(party[0])
    await club.advance_to(8, 59)
    lane, asked = club.bot.get_cog("MorningNews")._outbox.counted, []

    async def never(urgency):
        asked.append(urgency)
        if len(asked) > 1:  # The first is the question of whether Ann is still a member.
            await asyncio.sleep(DAY)

    monkeypatch.setattr(lane, "turn", never)
    await club.advance_to(9, 5)
    assert (asked, posts(party)) == ([Urgency.TIDYING] * 2, [])
    await club.restart()
    assert len(posts(party)) == 1


async def test_a_post_whose_answer_is_never_heard_is_not_made_again(club, party, monkeypatch):
    monkeypatch.setattr("bot.base.tasks.GRACE", 0)
    finishes(party[0])
    await club.advance_to(8, 59)
    post = one_off.post

    async def unanswered(*given, **options):
        await post(*given, **options)
        await asyncio.sleep(DAY)

    monkeypatch.setattr(one_off, "post", unanswered)
    await club.advance_to(9, 1)
    await club.restart()
    assert len(posts(party)) == 1


@pytest.mark.both_databases
async def test_a_morning_is_its_own_shards_and_can_be_taken_once(club, party):
    finishes(party[0])
    await club.advance_to(8)
    own = Shards(2).of(club.guild.id)
    assert stored(club, partial(news.mornings, shards=Shards(2, (1 - own,)))) == []
    ((_, (guild, day)),) = stored(club, partial(news.mornings, shards=Shards(2, (own,))))
    take = partial(take_morning, guild=guild, day=day)
    assert [stored(club, take) for _ in range(2)] == [True, False]


@pytest.mark.both_databases
async def test_the_banned_the_departed_and_the_forgotten_are_left_out(club):
    party = await with_a_club(club, day=SUNDAY, names=["Ann", "Bo", "Cy", "@everyone *"])
    ann, bo, cy, _ = party
    for person in party:
        finishes(person, streak=3)
        await give(party, person)
    await party.admin.slash("admin ban", member=ann.member)
    club.guild.remove_member(bo.member)
    await cy.forget()
    await club.advance_to(9, 1)
    (post,) = posts(party)
    assert not any(name in post.text + post.alt for name in ("Ann", "Bo", "Cy"))
    assert all(part in post.text for part in ("1 finished", "1 player", "**@\u200beveryone \\***"))


async def test_if_all_who_played_have_left_there_is_no_post(club, party):
    finishes(party[0])
    club.guild.remove_member(party[0].member)
    await club.advance_to(9, 1)
    assert not posts(party)


@pytest.mark.both_databases
async def test_monday_tells_of_the_week_once_though_nobody_played_on_sunday(club):
    ann, bo, *_ = party = await with_a_club(club, day=SATURDAY)
    event = await Event.at(party, rounds=1, deals=1)
    await party.admin.slash("tournament start")
    await event.play_round()
    await club.env.advance_time(HOUR)
    plain = ("AH 2H 4C 7D QS", "AC 2C 4D 7H QH", "AD 2D 4H 7C QC")
    with dealing(tuple(map(cards, ("2S 3S 4S 5S 6S", *plain)))):
        await ann.slash("pinshi solo")
        while club.bot.open_tables.of_user(ann.id).live:
            await ann.press(ann.panel, "move")
    await give(party, bo)
    ((prize,),) = club.sql("SELECT prize FROM players WHERE prize > 0")
    ((champion,),) = club.sql("SELECT name FROM entrants JOIN accounts ON id = account AND won = 1")
    await advance_to_weekday(club, MONDAY, hour=8)
    await give(party, party[2])
    assert not posts(party)
    await club.advance_to(9, 1)
    (post,) = posts(party)
    heading, winners, tournaments, titles, jackpots = post.text.split("\n-# ")
    assert "Last week · 4 players" in heading
    assert "**Ann** +" in winners
    assert f"**{champion}** · Grab the Bank" in tournaments
    assert [it.split("**")[1] for it in titles.splitlines()[1:]] == ["Ann", "Bo"]
    assert jackpots.endswith(f"**Ann** +{prize:,}")
    finishes(bo)
    await club.env.advance_time(7 * DAY)
    _, tuesday, monday = posts(party)
    assert "Last week" not in tuesday.text
    assert [it.split("**")[1] for it in monday.text.split("\n-# ")[1:]] == ["Cy"]


@pytest.mark.parametrize("cause", ["permission", "limit"])
async def test_without_files_it_is_text(club, party, cause):
    finishes(party[0], 4)
    if cause == "permission":
        await party.deny(attach_files=True)
    with mishaps.uploads_limited(club) if cause == "limit" else nullcontext():
        await club.advance_to(9, 1)
    (post,) = posts(party)
    assert "1 Ann: +4" in post.text
    assert not post.attachments


async def test_where_it_may_not_post_it_does_not_try(club, party):
    finishes(party[0])
    await club.advance_to(8)
    await party.deny(send_messages=True)
    before = len(club.env.http_requests)
    await club.advance_to(12)
    assert club.env.http_requests[before:] == []


@pytest.mark.parametrize(("failures", "expected"), [(2, 1), (None, 0)])
async def test_it_is_retried_only_while_discord_would_know_a_repeat(
    club, party, failures, expected
):
    finishes(party[0])
    await party.deny(attach_files=True)
    await club.advance_to(8, 59)
    before = len(club.requests("POST", posting(party)))
    club.env.inject_error("POST", posting(party), status=503, times=failures)
    await club.advance_to(9, 2)
    tries = club.requests("POST", posting(party))[before:]
    await club.advance_to(12)
    assert len(club.requests("POST", posting(party))) == before + len(tries)
    assert (len(posts(party)), len({it.json["nonce"] for it in tries})) == (expected, 1)


async def test_it_waits_out_an_outage_of_the_server_or_the_database(club, party, monkeypatch):
    monkeypatch.setattr("bot.store.database.transactions.LOCK_PATIENCE", 0.01)
    finishes(party[0])
    await club.advance_to(8, 59)
    await mishaps.server_goes_down(club)
    await club.advance_to(9, 2)
    with closing(sqlite3.connect(club.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await mishaps.server_comes_back(club)
        await club.advance_to(9, 4)
    assert not posts(party)
    await club.advance_to(9, 6)
    assert len(posts(party)) == 1
