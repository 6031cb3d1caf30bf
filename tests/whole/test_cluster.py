"""Two real processes on PostgreSQL. Shard 0 hears every DM; the tables are on shard 1."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.store.chips.audit import audit
from tests.support.cluster import open_cluster
from tests.support.crowd import Friends
from tests.support.databases import empty_on_server
from tests.support.line import line_to
from tests.support.loopback import Loopback, dm_of
from tests.support.loopback.basics import guild_on
from tests.support.wire import side_by_side, until

TURN = 10
ON_SHARD_0 = 1


@asynccontextmanager
async def two_processes(folder, *, buckets=2, turn=600):
    discord = Loopback(limit=50, shards=2)
    discord.application.max_concurrency = buckets
    with empty_on_server() as url:
        async with open_cluster(discord, folder, url, {"turn_seconds": turn}) as cluster:
            yield cluster
        assert audit(url)[0] == []
    assert discord.gateway.hasty_logins(buckets) == []
    assert discord.tally["registered"] == 1
    assert not discord.tally[429]


async def by_dm(cluster):
    table = Friends(cluster.discord, 1, "pinshi", "dm", people=2)
    await table.sit()
    await table.act()
    await until(lambda: not table.without_dm, "the DMs", 30)
    return table


async def told(sending):
    interaction = await sending
    await until(interaction.done.is_set, "an answer", 30)
    assert interaction.answer_seconds < 3
    return (interaction.followups or [interaction.original])[-1]


def moves(cluster):
    return cluster.sql("SELECT count(*) FROM moves UNION ALL SELECT count(ended) FROM deals")


async def what_spans_servers_stays_right(folder):
    async with two_processes(folder, buckets=1) as cluster:
        discord = cluster.discord
        table = await by_dm(cluster)
        ann, bo = table.people
        await table.play(1)

        for command in ("pinshi open", "redten solo", "privacy forget"):
            refusal = await told(discord.command(bo, ON_SHARD_0, command))
            assert "another server. Leave it first" in refusal.text
            assert f"{guild_on(1)}/{table.channel}" in refusal.text

        await told(discord.command(bo, ON_SHARD_0, "prefs", language="zh-TW"))
        await until(lambda: "莊" in table.panels[bo].text, "the other process to redraw", 30)

        # A menu that is refused is put back, though its components were not passed on.
        prefs = await told(discord.command(ann, dm_of(ann), "prefs"))
        await told(discord.choose(ann, prefs, "deal", "999"))
        await until(lambda: not prefs.chosen, "the menu to be reset")
        assert "prefs:language" in prefs.ids()

        # Now Bo sits nowhere, so only the handler finds out which server a DM is about.
        await told(discord.command(bo, dm_of(bo), "table leave"))
        await told(discord.command(bo, dm_of(bo), "pinshi solo"))
        assert cluster.sql("SELECT guild FROM tables") == [(guild_on(1),)] * 2
        await told(discord.command(bo, dm_of(bo), "table close"))
        if cluster.sql("SELECT 1 FROM seated WHERE user = ?", bo):
            await told(discord.command(bo, dm_of(bo), "table autoplay"))
        await until(lambda: not cluster.sql("SELECT 1 FROM seated WHERE user = ?", bo), "Bo", 60)

        def named():
            return cluster.sql("SELECT 1 FROM tables WHERE state LIKE ?", f"%{bo}%")

        assert named()
        warning = await told(discord.command(bo, ON_SHARD_0, "privacy forget"))
        await told(discord.press(bo, warning, "forget"))
        await until(lambda: not named(), "the other process to forget him", 30)
        assert not cluster.sql("SELECT 1 FROM accounts WHERE user = ?", bo)

        await until(lambda: len(discord.application.emojis) == 52, "the emojis", 30)
        assert discord.tally["emojis"] == 52
        assert "</table" in (await told(discord.command(ann, table.channel, "pinshi show"))).text


async def a_standby_takes_over_and_clocks_wait_for_shard_0(folder):
    async with two_processes(folder, turn=TURN) as cluster:
        discord, (first, second) = cluster.discord, cluster.first
        standby = await cluster.start(1)
        await cluster.said(standby, "waits as a standby")
        table = await by_dm(cluster)
        before, (_, person, panel, move) = moves(cluster), await table.next_option()

        await cluster.kill(second, 1)
        pressed = await discord.press(person, panel, move)
        ((stored,),) = await until(lambda: cluster.sql("SELECT interaction FROM relayed"), "a row")
        assert stored.count("move:") == 1
        await until(pressed.done.is_set, "an answer", 30)
        assert "can't reach that table" in (pressed.followups or [pressed.original])[-1].text
        await until(lambda: len(discord.gateway.logins) == 3, "the standby to log in", 60)

        await cluster.kill(first, 0)
        await cluster.said(standby, "Ready in")
        await asyncio.sleep(TURN + 1)
        assert moves(cluster) == before
        await cluster.said(await cluster.start(0), "Ready in")
        await until(lambda: moves(cluster) != before, "the clock to run again", 3 * TURN)


async def play_waits_for_the_database_and_goes_on_by_itself(folder):
    discord = Loopback()
    with empty_on_server() as url:
        async with (
            line_to(url) as line,
            open_cluster(
                discord, folder, url, {"turn_seconds": TURN}, PAIZHUO_DATABASE=line.url.whole
            ) as cluster,
        ):
            table = await by_dm(cluster)
            before, (_, person, panel, move) = moves(cluster), await table.next_option()
            line.cut()
            await cluster.said(cluster.first[0], "clock has stopped")
            assert "can't save anything" in (await told(discord.press(person, panel, move))).text
            await asyncio.sleep(TURN)
            line.down = False
            await cluster.said(cluster.first[0], "The clocks run again")
            assert moves(cluster) == before
            await table.play(1)

            cluster.sql("DELETE FROM owners")
            assert await asyncio.wait_for(cluster.first[0].wait(), 30) == 1
            await cluster.said(cluster.first[0], "Another process has taken these shards")


@pytest.mark.usefixtures("server")
async def test_processes_on_one_database(tmp_path_factory):
    stories = (
        what_spans_servers_stays_right,
        a_standby_takes_over_and_clocks_wait_for_shard_0,
        play_waits_for_the_database_and_goes_on_by_itself,
    )
    await side_by_side(stories, tmp_path_factory)
