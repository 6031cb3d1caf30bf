"""Bans from play, and what of a ban, a removal or a match outlasts being forgotten."""

from dataclasses import MISSING, fields, replace

import discord
import pytest

from bot.store.chips import boards
from bot.store.chips.accounts import Member, claim_daily, claim_relief, ensure
from bot.store.people import bans, forgotten
from bot.store.play import daily, seasons
from bot.store.play.daily import Attempt, DayScore
from bot.store.servers import guilds
from bot.store.servers.calendar import month_of
from bot.tables import matches, seating
from bot.tournaments import entry
from engine.refusal import Refusal
from tests.support.club import Person, Seen, control, labels, said
from tests.support.event import Event

HOUR = 3600
BANNED = "You are banned"
FACTS = {"game": "redten", "period": "week", "setting": "dms", "button": "open", "do": "bet"}
FACTS |= {"cards": "3", "seats": 2, "amount": 10, "willing": True, "sure": True}
FACTS |= {"deal": 1, "dealt": 1, "id": 1, "step": 0, "move": 0, "page": 0}
"""For the options of commands, and the fields of presses, by name."""


async def ban(party, person, **hours):
    return await party.admin.says("admin ban", member=person.member, **hours)


def end_of(club):
    return "<t:{}:f>".format(*club.sql("SELECT until FROM bans")[0])


async def in_store(club, work):
    """At the bot's time, which only its own tasks see."""
    return await club.bot.database.write(lambda tx: work(replace(tx, now=int(club.now))))


async def store_ban(club, user, hours=None):
    """As if a kill had come before any table heard of it."""
    await in_store(club, lambda tx: bans.impose(tx, club.guild.id, user, hours))


async def finished_day(club, person):
    def store(tx):
        day = guilds.today(tx, club.guild.id)
        account = ensure(tx, Member(club.guild.id, person.id, person.member.name)).id
        daily.save(tx, Attempt(club.guild.id, day, account, (DayScore(1, 2, 0, None),) * 3))
        return day

    return await in_store(club, store)


def every_command(club, facts, *, in_dm):
    """With its options. A ban leaves an admin their own commands."""
    for command in club.bot.tree.walk_commands():
        root = command.root_parent or command
        if hasattr(command, "parameters") and root.name != "admin":
            options = {
                it.name: str(facts[it.name]) if it.type.name == "string" else facts[it.name]
                for it in command.parameters
                if it.required
            }
            if not (in_dm and (root.guild_only or "member" in options)):
                yield command.qualified_name, options


def every_press(club, facts):
    for key, (kind, _) in club.bot.get_cog("Router")._presses.items():
        needed = [it.name for it in fields(kind) if it.default is MISSING or it.name == "sure"]
        if key not in ("forget", "unban", "club-here"):
            yield kind(**{name: facts[name] for name in needed})


@pytest.mark.parametrize("in_dm", [False, True])
async def test_no_command_or_press_lets_someone_banned_play_claim_or_post(club, in_dm):
    """Every one that the bot has, so a new one is tried too. An admin can do the most harm."""
    bo, _ = party = await club.party(2)
    role = club.guild.create_role("Boss", permissions=discord.Permissions(manage_guild=True))
    ann = Person(
        club, club.guild.add_member(club.env.create_user("Al"), roles=[role]), party.channel
    )
    party.people.insert(0, ann)
    await party.start("pinshi")
    await party.finish()
    event, empty = await Event.at(party), await club.party(0)
    day = await finished_day(club, ann)
    await party.admin.slash(
        "admin chips", action="take", member=ann.member, amount=ann.balance - 400
    )
    await ban(party, ann, hours=2)
    await ann.slash("help")
    pressed = ann.dm if in_dm else ann.panel

    def world():
        kept = "tables tournaments entries deals attempts guilds bans waiting"
        posts = [[it.id for it in club.seen_in(place.channel.id)] for place in (party, empty)]
        rows = [club.sql(f"SELECT * FROM {name}") for name in kept.split()]
        return rows, posts, len(club.requests("POST", "/threads"))

    facts = {"table": party.table.id, "tournament": event.number, "guild": club.guild.id}
    facts |= {"user": ann.id, "member": bo.member, "day": day, **FACTS}
    before, told = world(), set()

    async def check(name, action):
        result = await action
        answers = [it for it in (result.response, *result.followups) if it]
        assert world() == before, name
        if not in_dm:
            assert all(it.ephemeral for it in answers if it.message.id != pressed.id), name
        if any(end_of(club) in Seen(it).text for it in answers):
            told.add(name)

    assert await ann.completes("redten play", "cards") == []
    for name, options in every_command(club, facts, in_dm=in_dm):
        for place in [ann.user] if in_dm else [ann, ann.at(empty.channel)]:
            await check(name, place.slash(name, **options))
    for press in every_press(club, facts):
        await club.env.advance_time(1)
        await check(press.key, ann.press_id(press.id, pressed))
    assert told >= {"redten solo", "pinshi solo", "redten daily", "join", "daily", "relief", "day"}
    assert in_dm or told >= {"table start", "table close", "tournament create", "day-share", "play"}


async def test_chips_seats_and_entries_are_refused_in_the_transaction_that_gives_them(club):
    party = await club.party(1)
    await party.sit("pinshi")
    event, outcast = await Event.at(party), Member(club.guild.id, 5, "Al")
    await store_ban(club, outcast.user)
    state, plan = event.state, entry.TournamentPlan("redten", 1, 1, None)
    for give in (
        lambda tx: claim_daily(tx, outcast),
        lambda tx: claim_relief(tx, outcast),
        lambda tx: seating.admit(tx, party.table, outcast),
        lambda tx: entry.enter(tx, state, outcast),
        lambda tx: entry.create(tx, state.place, plan, outcast.user, "en"),
    ):
        with pytest.raises(Refusal, match="no-banned"):
            await in_store(club, give)


async def test_they_finish_their_deal_and_then_lose_their_seat_or_place_in_line(club):
    ann, bo, _, late = party = await club.party(4)
    party.people.pop()
    await party.start("pinshi")
    await late.slash("table join")
    await ban(party, ann, hours=1)
    assert end_of(club) in ann.dm.text
    await ban(party, late)
    assert (party.table.bench, party.table.host) == ((), bo.id)
    assert "until an admin lifts it" in await late.says("table join")
    await party.finish()
    assert ann.id not in party.table.users
    assert "no longer at this table: you are banned" in ann.dm.text
    assert ann.balance == 1000 + party.table.last.players[0].gain
    assert club.sql("SELECT goals FROM accounts WHERE user = ?", ann.id) == [("{}",)]
    await party.admin.slash("admin unban", member=late.member)
    await late.slash("table join")
    assert late.id in party.table.users


async def test_a_ban_lifted_in_mid_deal_costs_no_seat(club):
    ann, _ = party = await club.party(2)
    await party.start("pinshi")
    await ban(party, ann)
    await party.admin.slash("admin unban", member=ann.member)
    await party.finish()
    assert ann.id in party.table.users


async def test_a_countdown_deals_to_nobody_banned_even_if_the_table_never_heard(club):
    ann, bo, cy = party = await club.party(3)
    await ann.slash("pinshi open", deals=3)
    for person in (bo, cy):
        await person.slash("table join")
    await ann.slash("table start")
    await party.finish()
    await ann.press(party.message, "start")
    await store_ban(club, ann.id)
    await club.env.advance_time(16)
    assert party.live
    assert party.table.users == [bo.id, cy.id]


async def test_a_solo_deal_and_one_of_the_days_are_finished_and_no_other_is_dealt(club):
    (ann,) = party = await club.party(1)
    await ann.slash("redten daily")
    await ann.slash("pinshi solo")
    await ban(party, ann)
    while club.bot.open_tables.of_user(ann.id):
        await ann.slash("pinshi solo")
        await ann.press(ann.panel, "move")
    assert "you are banned" in ann.panel.text
    assert BANNED in said(await ann.user.slash("pinshi solo"))
    await ann.play_day(2)
    assert BANNED in ann.panel.text
    assert club.sql("SELECT status FROM deals WHERE status = 'live'") == []
    assert club.sql("SELECT count(*) FROM deals") == [(2,)]


@pytest.mark.both_databases
async def test_they_are_off_every_board_until_the_ban_ends_by_itself(club):
    ann, _ = party = await club.party(2)
    await party.start("pinshi")
    await party.finish()
    day, guild = await finished_day(club, ann), club.guild.id
    ((week,),) = club.sql("SELECT DISTINCT week FROM weeks")
    every = boards.richest(guild), boards.of_week(guild, week), boards.of_day(guild, day)

    def listed(tx):
        month = seasons.board(tx, guild, month_of(day), seasons.Race.CHIPS)
        return {ann.id in [row.user for row in boards.page(tx, it, 9)] for it in (*every, month)}

    chips, elsewhere = ann.balance, await club.party(0, guild=club.env.create_guild())
    await ban(party, ann, hours=1)
    assert await in_store(club, listed) == {False}
    assert "Ann" not in await party[1].says("chips top")
    there = Person(club, elsewhere.guild.add_member(ann.user), elsewhere.channel)
    assert "You now have" in await there.says("chips daily")
    await club.restart()
    await club.env.advance_time(HOUR - 60)
    assert BANNED in await ann.says("chips daily")
    await club.env.advance_time(60)
    assert await in_store(club, listed) == {True}
    assert f"You now have {chips + 500:,}" in await ann.says("chips daily")


async def test_bad_input_is_named(club):
    (ann,) = party = await club.party(1)
    admin = party.admin
    for hours in (0, -1, 8761):
        assert "from 1 to 8,760" in await ban(party, ann, hours=hours)
    assert "cannot ban yourself" in await ban(party, admin)
    robot = club.guild.add_member(club.env.create_user("Robot", bot=True))
    assert "Bots do not play" in await admin.says("admin ban", member=robot)
    assert "not banned" in await admin.says("admin unban", member=ann.member)
    assert club.sql("SELECT * FROM bans") == []
    await ban(party, ann)
    again = await ban(party, ann, hours=3)
    assert f"already banned. The ban now lasts until {end_of(club)}" in again
    assert "1,005" in await admin.says("admin chips", action="give", member=ann.member, amount=5)
    ((code,),) = club.sql("SELECT code FROM bans")
    for custom_id, values in (("bans:0", None), ("unban:0", [code])):
        await ann.slash("help")
        assert "Manage Server" in said(await ann.press_id(custom_id, ann.panel, values))
    stranger = (await club.party(0, guild=club.env.create_guild())).admin
    await stranger.slash("admin settings")
    await stranger.press_id("unban:0", stranger.panel, [code])
    assert "not banned" in stranger.panel.text


@pytest.mark.both_databases
async def test_a_ban_outlasts_forgetting_is_listed_without_a_name_and_can_be_lifted(club):
    ann, bo = party = await club.party(2, names=["Annabelle", "Bo"])
    admin = party.admin
    await ann.slash("chips daily")
    for person in party:
        await ban(party, person)
        await person.forget()
    assert not any(trace in "".join(club.dump()) for trace in (str(ann.id), "Annabelle"))
    assert [it["until"] for it in (await ann.export())["bans"]] == [None]
    club.sql("DELETE FROM departed")
    assert BANNED in await ann.says("pinshi solo")
    assert "no chips" in await admin.says("admin chips", action="give", member=ann.member, amount=1)
    await admin.slash("admin unban", member=bo.member)
    await club.env.advance_time(1)
    for user in range(1, 11):
        await store_ban(club, user, hours=1)
    await admin.slash("admin settings")
    await admin.press(admin.panel, "Bans (11)")
    assert "<@10>" in admin.panel.text
    await admin.press(admin.panel, "bans:1")
    assert "Someone forgotten · until an admin lifts it" in admin.panel.text
    await admin.press(admin.panel, "unban", control(admin.panel, "unban").options[0].value)
    assert labels(admin.panel) == ["Lift a ban"]
    assert "You now have" in await ann.says("chips daily")
    await club.env.advance_time(6 * HOUR)
    assert club.sql("SELECT * FROM bans") == []


async def holds_code(club, person):
    code = await in_store(club, lambda tx: forgotten.code(tx, club.guild.id, person.id))
    return code in str(club.sql("SELECT state FROM tables UNION SELECT state FROM closed_tables"))


async def test_a_removal_outlasts_forgetting_until_it_ends(club):
    ann, bo, cy = party = await club.party(3)
    await party.sit("pinshi")
    await ann.slash("table remove", member=bo.member)
    await bo.forget()
    await club.restart()
    assert str(bo.id) not in "".join(club.dump())
    assert [it["table"] for it in (await bo.export())["kept_out_of"]] == [party.table.id]
    await club.env.advance_time(1000)
    assert "You were removed" in await bo.says("table join")
    await cy.slash("table leave")
    await cy.forget()
    assert (await holds_code(club, bo), await holds_code(club, cy)) == (True, False)
    await club.env.advance_time(800)
    await bo.slash("table join")
    assert bo.id in party.table.users
    assert not await holds_code(club, bo)


@pytest.mark.both_databases
async def test_a_match_keeps_the_score_of_someone_forgotten_and_keeps_them_out(club):
    ann, bo, cy = party = await club.party(3)
    await ann.slash("pinshi open", deals=2)
    for person in (bo, cy):
        await person.slash("table join")
    await ann.slash("table start")
    await party.finish()
    score = party.table.person(cy.id).tally.points
    await cy.slash("table leave")
    await cy.forget()
    assert "cannot enter it again" in await cy.says("table join")
    await ann.slash("table start")
    await party.finish()
    assert [it.score for it in matches.of_match(party.table) if it.name is None] == [score]
    assert not await holds_code(club, cy)
    await cy.slash("table join")
    assert cy.id in party.table.users


@pytest.mark.both_databases
async def test_someone_banned_in_a_tournament_finishes_the_deal_and_stays_out_if_forgotten(club):
    event = await Event.started(club, 4, rounds=2, deals=2)
    table = await event.seat()
    ann, at = table[0], event.state.find(table[0].id)
    await ban(event.party, ann)
    assert table.table.dealt_in(ann.id)
    await event.finish(table)
    assert table.table.find(ann.id) is None
    assert BANNED in await ann.says("table join")
    points = event.state.entrants[at].points
    await ann.forget()
    assert str(ann.id) not in "".join(club.dump())
    assert BANNED in await ann.says("tournament join")
    await event.party.admin.slash("admin unban", member=ann.member)
    for command in ("tournament join", "table join"):
        await ann.slash(command)
    kept = event.state.entrants[at]
    assert (kept.name, kept.withdrawn, kept.points) == (None, True, points)
    assert (event.state.find(ann.id), table.table.find(ann.id)) == (None, None)


async def test_a_thread_is_named_without_its_opener(club):
    (ann,) = await club.party(1)
    await ann.slash("redten open", thread=True)
    (made,) = club.requests("POST", "/threads")
    assert made.json["name"] == f"Dandong Red Ten · {club.env.now():%H:%M}"
