"""Seasons: the month's races, their champions, and the months from before there were any."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.store.chips import accounts, totals
from bot.store.chips.accounts import Member
from bot.store.play import seasons, tournaments
from tests.support.cards import ROOT
from tests.support.club import labels, open_club, said
from tests.support.news import advance_to_next_month, finishes, rated, stored

DAY = 86_400


def wins(person, chips=0, tournament=False, days_ago=0):
    guild = person.member.guild.id

    def count(tx):
        account = accounts.ensure(tx, Member(guild, person.id, person.member.name)).id
        totals.count_deal(
            replace(tx, now=tx.now - days_ago * DAY), guild, account, "redten", {"net": chips}
        )
        if tournament:
            number = tournaments.create(tx, guild, 5, None)
            tournaments.save(tx, number, "", over=True)
            tournaments.shelve(tx, number)
            tournaments.set_entrants(tx, number, [(account, 1, True)])

    stored(person.club, count)


@pytest.mark.both_databases
async def test_a_month_is_led_then_crowned_once_and_its_champions_stay(club, monkeypatch):
    monkeypatch.setattr("bot.club.news._last_week", lambda *_: None)
    ann, bo, cy, di = party = await club.party()
    await party.admin.slash("admin set", club_channel=party.channel)
    for person, deals, cost in ((ann, 15, 500), (bo, 30, 500), (cy, 14, 0), (di, 15, 9000)):
        rated(person, deals, cost)
    wins(cy, 700)
    wins(di, 699, tournament=True)
    await cy.slash("redten daily", board=True)
    board = said(await cy.press(cy.panel, "This month"))
    assert (
        "` 1` **Ann** · 80.0\n` 1` **Bo** · 80.0\n` 3` **Di** · 0.0\nYou have finished 14 " in board
    )
    await ann.slash("help")
    await club.env.advance_time(5)
    leaders = "Accuracy: **Ann, Bo**", "Chips won: **Cy**", "Tournaments: **Di**"
    (front,) = party.public
    assert all(it in front.text for it in leaders)
    balances = [it.balance for it in party]

    await advance_to_next_month(club, hour=10)
    front, post = party.public
    assert "leaders" not in front.text
    assert all(it in post.text for it in ("Champions of 2026-01", *leaders, "80.0", "+700"))
    rated(cy, 15, 0)
    finishes(cy)
    await club.restart()
    await club.env.advance_time(DAY)
    assert ["Champions" in it.text for it in party.public] == [False, True, False]
    now, past = said(await di.press(post, "Seasons")).split("Champions of 2026-01")
    assert "Accuracy: **Cy**" in now
    assert all(it in past for it in leaders)
    assert "Season titles 1\n-# 2026-01 · 📈 Accuracy" in await bo.says("stats")
    assert [it.balance for it in party] == balances
    await ann.forget()
    await cy.forget()
    assert "Accuracy: **Bo**" in (text := await di.says("seasons"))
    assert "Chips won" not in text, "the runner-up is not crowned afterwards"


async def test_nobody_is_crowned_for_nothing_and_the_month_is_the_servers_own(club):
    ann, bo = party = await club.party(2)
    await party.admin.slash("admin set", time_zone="Asia/Tokyo")
    rated(ann, 15, 2500)
    wins(ann, -5)
    await advance_to_next_month(club, hour=-8)
    wins(bo, 5, tournament=True)
    text = await ann.says("seasons")
    assert "Leading in 2026-02\n💰 Chips won: **Bo**" in text
    assert "Tournaments: **Bo**" in text
    assert "Champions" not in text


async def test_past_seasons_come_a_page_at_a_time(club):
    (ann,) = await club.party(1)
    for days in (70, 40, 10):
        wins(ann, 5, days_ago=days)
    assert "2025-10" not in await ann.says("seasons")
    await ann.press(ann.panel, "Next")
    assert "Champions of 2025-10" in ann.panel.text
    assert "Leading" not in ann.panel.text


async def test_an_abandoned_deal_adds_its_moves_once_the_day_is_over_and_no_deal(club):
    (ann,) = await club.party(1)
    rated(ann, 15, 0)
    await ann.slash("redten daily")
    while not (cost := club.sql("SELECT cost FROM attempts")[0][0]):
        await ann.press(ann.panel, "day-move")
    assert "**Ann** · 100.0" in await ann.says("seasons")
    await club.env.advance_time(DAY)
    assert f"**Ann** · {100 - 0.04 * cost / 15:.1f}" in await ann.says("seasons")
    await ann.slash("stats")
    assert "Seasons" not in labels(ann.panel)


async def test_after_an_upgrade_old_months_keep_their_winners_and_this_one_its_play(database):
    shutil.copy(ROOT / "tests/fixtures/schema-8.db", database)
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.execute(
            "INSERT INTO attempts SELECT account, day - 3, guild, state, touched, 1, 0, 9 - points"
            " FROM attempts"
        )
        sql.execute("UPDATE deals SET ended = ended - 86400 WHERE id = 1")
        guild, *_ = sql.execute("SELECT guild FROM accounts").fetchone()
        nets = sql.execute(
            "SELECT account, sum(gain + prize) FROM players WHERE account IN (1, 3)"
            " AND deal BETWEEN 2 AND 5 GROUP BY account"
        ).fetchall()
    async with open_club(database, seed=0) as club:
        december = stored(club, lambda tx: seasons.finished(tx, guild, 20423)).leaders
        assert {race: [it.name for it in december[race]] for race in december} == {"points": ["Bo"]}
        query = "SELECT account, net FROM months WHERE account IN (1, 3) ORDER BY account"
        assert club.sql(query) == nets
        query = "SELECT account, count(*), sum(cost) FROM players WHERE cost >= 0 GROUP BY account"
        counted = club.sql(query)
        assert [deals for _, deals, _ in counted] == [3, 1]
        await club.restart()
        assert club.sql("SELECT account, deals, cost FROM months WHERE deals ORDER BY 1") == counted
