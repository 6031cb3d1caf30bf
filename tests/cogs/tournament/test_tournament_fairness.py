"""Nobody wins a tournament, or is put out of one, unfairly or without being told."""

from datetime import timedelta

import pytest

from bot.store.database.transactions import DAY
from bot.tournaments.model import Stage
from tests.support.club import labels, said
from tests.support.event import Event, mentioned


async def member_of(club, person):
    return await club.bot.get_guild(club.guild.id).fetch_member(person.id)


def counted(club):
    return club.sql("SELECT count(place), sum(won) FROM entrants")[0]


async def test_if_nobody_comes_nobody_wins_and_each_is_told(club):
    event = await Event.started(club, 4)
    ann, bo, *_ = event.party
    bo.close_dms()
    assert "miss the whole round" in event.table().public[-1].text
    await club.env.advance_time(121)
    assert "Nobody wins" in event.party.message.text
    assert counted(club) == (0, 0)
    assert "did not come to your table" in ann.dm.text
    (public,) = [it.text for it in event.party.public if it.text.startswith("<@")]
    assert public == f"<@{bo.id}>, you are out of the tournament."


async def test_nobody_wins_by_default_with_no_deal_played(club):
    event = await Event.started(club, 4)
    await event.party[0].slash("tournament leave")
    assert not event.entrant(event.party[0]).withdrawn
    for person in event.party[:3]:
        await event.leave(person)
    assert ("Nobody wins" in event.message.text, counted(club)) == (True, (0, 0))


async def test_someone_who_came_and_was_played_for_stays_in_but_cannot_win(club):
    event = await Event.started(club, 4, rounds=2, deals=1)
    idle = event.party[:2]
    for _ in range(2):
        table = await event.seat()
        for person in table[:2]:
            await person.slash("table autoplay")
            assert "a win scores 0" in person.panel.text
        await event.finish(table)
        club.sql(  # The two who play are far behind.
            "UPDATE tournaments SET state = json_set(state, '$.entrants[2].points[0]', -900,"
            " '$.entrants[3].points[0]', -999) WHERE over = 0"
        )
    assert not any(event.entrant(it).withdrawn for it in idle)
    assert "**Cy** wins" in event.message.text
    assert "cannot win" in event.message.text
    assert counted(club) == (2, 1)


async def test_a_win_that_does_not_count_is_not_called_a_win(club):
    event = await Event.started(club, 4, rounds=1, deals=2)
    table = await event.seat()
    for person in table:
        await person.slash("table leave")
    gains, seats = table.table.last.deal.gains, table.table.seats
    (lucky,) = [it for it in table if it.id == seats[gains.index(max(gains))].user]
    assert "0 points for you" in lucky.panel.text
    assert "You won" not in lucky.panel.text


async def test_someone_who_was_kicked_cannot_win(club):
    event = await Event.started(club, 4, rounds=1, deals=1)
    table = await event.seat()
    while len(table.deal.actions) < 10:
        await table.type_move()
    kicked = next(it for it in table if it.id != table.mover.id)
    club.guild.remove_member(kicked.member)
    await table.finish()
    assert (event.entrant(kicked).why, event.state.stage) == ("gone", Stage.FINISHED)
    assert "🚪" in event.message.alt


async def test_someone_timed_out_is_absent_until_that_ends(club):
    event = await Event.started(club, 4, rounds=1, deals=1)
    table = await event.seat()
    ann, member = table[0], await member_of(club, table[0])
    await member.timeout(timedelta(hours=1))
    assert "timed you out" in said(await ann.user.slash("pinshi bid", amount="4"))
    await ann.press(ann.dm, "Play here")
    assert "timed you out" in said(await ann.press(ann.dm, "join"))
    assert not table.table.person(ann.id).attended
    assert 4 not in [it.amount for it in table.deal.actions]
    await member.timeout(None)
    await ann.press(ann.dm, "join")
    assert table.table.person(ann.id).attended


@pytest.mark.both_databases
async def test_what_an_admin_does_is_listed_and_stays_with_the_result(club):
    event = await Event.started(club, 4, rounds=1, deals=1)
    ann, bo, cy, _ = event.party
    admin, table = event.party.admin, await event.seat()
    await table.admin.slash("admin close")
    assert "Zed voided a deal: table 1 in round 1." in event.message.text
    await admin.slash("admin ban", member=ann.member)
    await admin.slash("admin unban", member=ann.member)
    await admin.slash("tournament remove", member=bo.member)
    assert ("banned you" in ann.dm.text, "removed you" in bo.dm.text) == (True, True)
    await admin.slash("tournament cancel")
    await club.restart()
    for text in (event.message.text, await cy.says("tournament standings")):
        for done in ("voided a deal", "banned Ann", "removed Bo", "cancelled"):
            assert f"Zed {done}" in text
    assert len((await admin.export())["interventions"]) == 4
    await admin.forget()
    assert "Zed" not in str(club.dump())


async def test_an_admin_who_entered_cannot_void_a_deal_and_is_named_as_an_entrant(club):
    event = await Event.entered(club, 4)
    admin = event.party.admin
    await admin.slash("tournament join")
    await admin.slash("tournament start")
    other = 1 - event.state.table_of(event.state.find(admin.id))
    table = await event.seat(other)
    deal = table.table.live.id
    assert "cannot void" in await table.admin.says("admin close")
    assert table.table.live.id == deal
    await admin.slash("tournament cancel")
    assert "Zed (an entrant) cancelled" in event.message.text


async def test_an_entrant_who_is_banned_before_the_start_is_told(club):
    event = await Event.entered(club, 2)
    await event.party.admin.slash("admin ban", member=event.party[0].member)
    assert ("banned you" in event.party[0].dm.text, event.party[1].dms) == (True, [])


@pytest.mark.parametrize("how", ["locked", "deleted"])
async def test_a_table_that_loses_its_thread_moves_and_plays_on(club, how):
    event = await Event.started(club, 4, rounds=1, deals=1)
    old = await event.seat()
    await old.type_move()
    deal, thread = old.deal, club.bot.get_channel(old.channel.id)
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=3)
    await (thread.edit(locked=True) if how == "locked" else thread.delete())
    await club.env.advance_time(100)
    await club.restart()
    while event.state.threads[0] is None:
        await club.env.advance_time(15)
    table = event.table()
    assert (table.channel.id != old.channel.id, table.deal) == (True, deal)
    assert sorted(mentioned(club)[-4:]) == [it.id for it in table]
    await table[0].press(table.public[-1], "I'm here")
    assert "More" in labels(table[0].panel)
    await table.finish()
    assert club.sql("SELECT status FROM deals") == [("settled",)]
    assert counted(club) == (4, 1)


async def test_losing_the_thread_that_it_was_made_in_does_not_end_it(club):
    event = await Event.at(await club.party(4, channel=await club.thread()), rounds=1, deals=1)
    await event.party.admin.slash("tournament start")
    await club.bot.http.delete_channel(event.party.channel.id)
    await club.env.settle()
    await event.play()
    assert "wins" in club.seen_in(event.state.place.channel)[-1].text


@pytest.mark.parametrize(("starts", "lasts"), [(None, 7 * DAY), ("1:00", DAY + 3600)])
async def test_one_that_never_starts_is_called_off(club, starts, lasts):
    event = await Event.entered(club, 1, **{"starts": starts} if starts else {})
    await club.env.advance_time(lasts - 60)
    await club.restart()
    assert event.state.stage == Stage.ENTRY
    await club.env.advance_time(61)
    assert "never started" in event.message.text
    assert (await Event.at(event.party)).number == 2


async def test_every_press_leads_to_ones_own_table(club):
    event = await Event.started(club, 5, rounds=2)
    own, other = event.table(0), event.table(1)
    lost, call, way = own[0].at(other.channel), other.public[-1], f"<#{own.channel.id}>"
    await event.party.admin.slash("pinshi open")
    for told in (
        said(await lost.press(call, "I'm here")),
        await lost.says("table join"),
        await lost.says("table hand"),
        said(await lost.press_id(f"more:{other.table.id}", call)),
        said(await lost.press_id("join:999", call)),
        await lost.at(event.party.channel).says("table join"),
    ):
        assert way in told
    await lost.press(lost.panel, "I'm here")
    assert own.table.person(lost.id).attended
    assert "not in this tournament" in await other.admin.says("table join")
    await event.leave(own[1])
    assert "you left the tournament" in await own[1].at(other.channel).says("table join")


async def test_the_podium_is_posted_afresh_and_a_late_message_still_names_the_winner(club):
    event = await Event.started(club, 4, rounds=1, deals=1)
    first, table = event.message.id, await event.seat()
    while len(table.deal.actions) < 10:
        await table.type_move()
    for path in (f"/channels/{table.channel.id}/messages/*", "/webhooks/*"):
        club.env.inject_error("PATCH", path, status=503, times=None)
    await table.finish()
    club.env.backend.faults.clear()
    await club.env.advance_time(45)
    (podium,) = event.party.public
    assert podium.id > first
    assert all(it in table.public[-1].text for it in ("wins", f"/{podium.id})"))


async def test_between_rounds_the_score_is_the_rounds_and_a_solo_game_costs_nothing(club):
    event = await Event.started(club, 5, rounds=2, deals=1)
    ann = (await event.play(0))[0]
    score = await ann.says("table score")
    assert ("This round" in score, "match" in score, "latecomers" in score) == (True, False, False)
    await ann.slash("pinshi solo")
    assert club.bot.open_tables.of_user(ann.id).place.solo
    assert not event.entrant(ann).withdrawn
