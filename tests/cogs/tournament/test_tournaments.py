"""A tournament, from its message to its podium."""

import discord
import pytest

from bot.cli import main
from bot.tournaments import standings
from bot.tournaments.model import Stage
from tests.support.cards import filled
from tests.support.club import Person, dealing, labels, said
from tests.support.event import Event, mentioned, threads_made


@pytest.mark.both_databases
async def test_it_runs_itself_from_entry_to_the_podium_and_moves_no_chips(club):
    event = await Event.entered(club, 6, rounds=2, deals=2)
    party = event.party
    assert "Entered: 6" in event.message.text
    assert "about 10 minutes" in event.message.text
    books = club.sql("SELECT id, balance FROM accounts")
    await party.admin.press(event.message, "Start")
    assert [len(event.table(it).people) for it in (0, 1)] == [3, 3]
    first = await event.play(0)
    assert "Tables still playing: 1" in first[0].panel.text
    assert "of 6" in first[0].panel.text
    await club.env.advance_time(10)
    assert "finished" in event.message.text
    assert "Standings" in event.message.alt
    await event.play(1)
    state = event.state
    assert state.round == 2
    assert set(state.sittings[0].seats) == {*standings.ranked(state)[:3], None}
    assert f"<#{state.threads[0]}>" in await event.table(0)[0].says("tournament standings")
    await event.play_round()
    winner = event.state.entrants[standings.ranked(event.state)[0]]
    assert f"**{winner.name}** wins" in event.message.text
    for told in (first.public[-1], event.table(1)[0].panel):
        assert f"**{winner.name}** wins" in told.text
        assert f"/{event.message.id})" in told.text
    assert len(party.public) == 1
    assert threads_made(club) == 2
    assert sorted(mentioned(club)) == sorted([it.id for it in party] * 2)
    assert club.sql("SELECT id, balance FROM accounts") == books
    assert club.sql("SELECT count(*), sum(for_points) FROM deals") == [(8, 8)]
    assert (club.bot.open_tables.all, event.director.tournaments) == ([], [])
    for person in party:
        assert f"played 1 · won {int(person.id == winner.user)}" in await person.says("stats")
    assert "place" in said(await party[0].press(event.message, "Standings"))
    assert "wins" in await first[0].says("tournament standings")
    await club.env.advance_time(61)
    assert all(club.env.backend.get_channel(it).thread_metadata.archived for it in state.threads)
    assert main(["audit"]) == 0


async def test_points_are_the_deals_results_with_full_stacks_and_no_jackpot(club):
    event = await Event.entered(club, 4, rounds=1, deals=2)
    await event.party.admin.slash("admin set", computers="forbidden")
    await event.party.admin.slash(
        "admin chips", action="take", member=event.party[0].member, amount=1000
    )
    await event.party.admin.slash("tournament start")
    table, won = await event.seat(), {}
    seats = table.table.seats
    for _ in range(2):
        assert (table.deal.stacks, table.deal.base, table.deal.jackpot) == ((200,) * 4, 1, 0)
        assert club.sql("SELECT * FROM holds") == []
        assert main(["audit"]) == 0
        while len(table.deal.actions) < 10:
            await table.type_move()
        deal = table.deal
        deal = deal.apply(table.table.game.timeout(deal.view(deal.waiting[0])))
        await table.finish()
        for seat, gain in zip(seats, deal.gains, strict=True):
            won[seat.user] = won.get(seat.user, 0) + gain
        await club.env.advance_time(15)
    assert {it.user: it.total for it in event.state.entrants} == won


async def test_a_table_waits_two_minutes_and_the_absent_cannot_gain_but_may_come_back(club):
    event = await Event.started(club, 4, game="redten", rounds=2, deals=1)
    late, absent, *_ = table = event.table()
    await event.seat(but=[late, absent])
    await club.env.advance_time(115)
    assert not table.live
    await club.env.advance_time(6)
    assert table.live
    await late.slash("table join")
    assert "Hint" not in labels(late.panel)
    assert "no hints" in await late.says("redten hint")
    await table.finish()
    assert event.entrant(absent).withdrawn
    assert event.entrant(absent).total <= 0
    assert not event.entrant(late).withdrawn
    assert len(event.table().people) == 3
    assert "You are withdrawn" in await absent.says("tournament standings")


async def test_a_win_that_the_computer_played_scores_nothing(club):
    event = await Event.started(club, 4, rounds=1, deals=12)
    table = await event.seat()
    await table.finish()
    for person in table:
        await person.slash("table leave")
    before = [it.total for it in event.state.entrants]
    await club.env.advance_time(16)
    assert table.table.last.shuffle.salt.startswith("solo:")
    gains = table.table.last.deal.gains
    after = [it.total for it in event.state.entrants]
    changes = [after[at] - before[at] for at in event.state.sittings[0].seats]
    assert max(gains) > 0
    assert changes == [min(0, gain) for gain in gains]
    assert "the computer made most" in table.public[-1].text


async def test_passes_made_for_someone_who_never_moved_do_not_count_as_playing(club):
    event = await Event.started(club, 4, game="redten", rounds=1, deals=1)
    at = event.state.sittings[0].seats[1]
    (gone,) = [it for it in event.party if it.id == event.state.entrants[at].user]
    await gone.slash("prefs", auto_pass=True)
    with dealing(filled("3H 4S 5S 6S 7S 8S 9S 10S JS QS KS 10H 10D", "", "", "")):
        table = await event.seat()
    for cards in ("10H 10D", "3-K"):
        while table.deal.waiting != (0,) or table.deal.view(0).asking:
            waited_for = table.mover.id == gone.id
            await (club.env.advance_time(5) if waited_for else table.type_move())
        await table.mover.slash("redten play", cards=cards)
    assert [it.has_played for it in event.state.entrants] == [it != at for it in range(4)]


async def test_a_table_that_nobody_comes_to_is_not_played(club):
    event = await Event.started(club, 8, rounds=2, deals=1)
    empty = event.table(1)
    await event.play(0)
    await club.env.advance_time(121)
    assert "Nobody came" in empty.public[-1].text
    assert all(event.entrant(it).withdrawn and not event.entrant(it).total for it in empty)
    assert (event.state.round, len(event.state.sittings)) == (2, 1)


async def test_seats_are_reserved(club):
    event = await Event.started(club, 5)
    table = event.table()
    stranger, admin = event.table(1)[0].at(table.channel), table.admin
    await table[0].slash("table join")
    for person, command in [
        (stranger, "table join"),
        (table[0], "table close"),
        (table[0], "table computer"),
        (table[0], "table host"),
        (admin, "table close"),
        (admin, "admin close"),
    ]:
        assert "reserved" in await person.says(command), command
    assert "reserved" in await admin.says("table remove", member=table[0].member)
    assert "reserved" in await table[0].says("table host", member=table[1].member)
    assert not table.table.closing


async def test_a_voided_deal_is_dealt_again(club):
    event = await Event.started(club, 4, rounds=1, deals=1)
    table = await event.seat()
    assert "dealt again" in await table.admin.says("admin close")
    assert "dealt again" in table.public[-1].text
    await club.env.advance_time(15)
    await table.finish()
    assert club.sql("SELECT status FROM deals") == [("void",), ("settled",)]
    assert event.state.stage == Stage.FINISHED


async def test_someone_in_a_deal_elsewhere_finishes_it_first(club):
    event = await Event.entered(club, 4)
    await event.party[0].slash("redten solo")
    await event.party.admin.slash("tournament start")
    table = event.table()
    assert "Finish that deal" in await table[0].says("table join")
    await table[0].slash("table autoplay")
    await table[0].slash("table join")
    assert club.bot.open_tables.of_user(table[0].id) is table.table


@pytest.mark.both_databases
async def test_leavers_are_withdrawn_and_with_one_left_it_ends(club):
    event = await Event.started(club, 4, deals=2)
    ann, bo, cy, di = table = await event.seat()
    await ann.at(event.party.channel).press(event.message, "Leave")
    assert not event.entrant(ann).withdrawn
    await ann.press(ann.at(event.party.channel).panel, "Leave")
    await table.finish()
    assert [seat.level for seat in table.table.seats].count("hard") == 1
    assert "reserved" in await ann.says("table join")
    assert "already started" in await ann.says("tournament join")
    await table.admin.slash("tournament remove", member=bo.member)
    await cy.slash("table leave")
    await cy.forget()
    assert "Everyone else withdrew, so **Di** wins" in event.message.text
    assert "Cy" not in str(club.dump()) + await di.at(event.party.channel).says(
        "tournament standings"
    )


async def test_leaving_after_ones_last_deal_costs_nothing(club):
    event = await Event.started(club, 5, rounds=1, deals=1)
    table = await event.play(0)
    assert "place stands" in await table[0].says("tournament leave")
    await table[0].slash("table leave")
    await table[0].forget()
    assert not any(it.withdrawn for it in event.state.entrants)


async def test_who_may_do_what(club):
    party = await club.party(4)
    ann, bo, cy, di = party
    role = club.guild.create_role("Events", permissions=discord.Permissions(manage_events=True))
    eve = Person(
        club, club.guild.add_member(club.env.create_user("Eve"), roles=[role]), party.channel
    )
    assert "Manage Events" in await ann.says("tournament create", game="bid")
    assert "no tournament" in await ann.says("tournament join")
    assert "1 to 10" in await eve.says("tournament create", game="bid", rounds=11)
    await eve.slash("tournament create", game="bid")
    assert "already has" in await party.admin.says("tournament create", game="redten")
    for person in (eve, ann, bo):
        await person.press(party.message, "Join")
    assert "already entered" in await ann.says("tournament join")
    assert "needs 4" in await eve.says("tournament start")
    await bo.slash("tournament leave")
    for person in (bo, cy, di):
        await person.slash("tournament join")
    await eve.slash("tournament remove", member=di.member)
    await di.forget()
    assert "cannot enter" in await di.says("tournament join")
    for command in ("start", "cancel"):
        assert "Only the organiser" in await ann.says(f"tournament {command}")
    await eve.slash("tournament start")
    assert "cannot remove" in await eve.says("tournament remove", member=ann.member)
    (table,) = club.bot.open_tables.all
    await eve.slash("tournament cancel")
    assert "cancelled" in party.message.text
    assert "cancelled" in club.seen_in(table.place.channel)[-1].text
    assert club.bot.open_tables.all == []
    await eve.slash("tournament create", game="bid")


async def test_missing_permissions_are_named_at_once(club):
    party = await club.party(1)
    await party.deny(create_public_threads=True, send_messages_in_threads=True)
    told = await party.admin.says("tournament create", game="bid")
    assert "Create Public Threads, Send Messages in Threads" in told


@pytest.mark.parametrize(
    ("people", "down_for", "then"),
    [(4, 0, "Round 1"), (4, 3500, "Round 1"), (4, 3700, "I was down"), (3, 0, "fewer than 4")],
)
async def test_it_starts_at_its_time_or_asks_the_organiser(club, people, down_for, then):
    await club.advance_to(12)
    await (await club.party(0)).admin.slash("admin set", time_zone="Asia/Taipei")
    event = await Event.entered(club, people, starts="２０：３０")
    assert f"<t:{int(club.now) // 86400 * 86400 + 12 * 3600 + 1800}:F>" in event.message.text
    await club.env.advance_time(1790)
    assert event.state.stage == Stage.ENTRY
    if down_for:
        await event.director.stop()
    await club.env.advance_time(11 + down_for)
    await club.restart()
    assert then in event.message.text
    assert len(event.party.public) == 1
    assert (event.party.admin.id in mentioned(club)) == (then != "Round 1")


async def test_the_organiser_is_told_when_a_time_is_read_in_utc(club):
    party = await club.party(0)
    assert "read in UTC" in await party.admin.says("tournament create", game="bid", starts="8pm")
    await party.admin.slash("tournament cancel")
    await party.admin.slash("admin set", time_zone="Asia/Taipei")
    assert not (await party.admin.slash("tournament create", game="bid", starts="8pm")).followups


async def test_standings_are_in_the_readers_language_before_the_start_too(club):
    event = await Event.entered(club, 1)
    club.locales[event.party[0].id] = "zh-TW"
    assert "已報名 1 人" in await event.party[0].says("tournament standings")


async def test_it_is_cancelled_with_the_thread_that_it_was_created_in(club):
    event = await Event.at(await club.party(0, channel=await club.thread()))
    await club.bot.http.delete_channel(event.party.channel.id)
    await club.env.settle()
    assert event.state.stage == Stage.CANCELLED


async def test_a_restart_at_any_point_loses_nothing_and_makes_no_second_thread(club):
    event = await Event.started(club, 4, rounds=2, deals=1)
    thread = event.state.threads[0]
    # As if the kill had come between making the thread and storing it.
    await event.director.stop()
    club.sql("UPDATE tournaments SET state = json_set(state, '$.threads', json('[null]'))")
    club.sql("DELETE FROM tables")
    await club.restart()
    assert (event.state.threads, threads_made(club)) == ((thread,), 1)
    table = await event.seat()
    await event.director.stop()
    await table.finish()
    gains = table.table.last.deal.gains
    seats = event.state.sittings[0].seats
    for _ in range(2):
        await club.restart()
    assert [event.state.entrants[at].points for at in seats] == [(gain, 0) for gain in gains]
    assert len(club.bot.open_tables.all) == 1


async def test_a_thread_that_cannot_be_made_for_now_is_made_later(club):
    event = await Event.entered(club, 4)
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=2)
    await event.party.admin.slash("tournament start")
    assert "waiting for Discord" in event.message.text
    await club.env.advance_time(100)
    assert club.bot.open_tables.all == []
    await club.env.advance_time(60)
    assert (await event.seat()).live
