"""The faults of other game bots, one kind at a time."""

import asyncio
import logging
import re
import sqlite3
from contextlib import closing

import pytest

from engine.cards import symbols
from tests.support.cards import shuffled
from tests.support.club import dealing, labels, said


def statuses(club):
    return [status for (status,) in club.sql("SELECT status FROM deals")]


@pytest.fixture
async def party(club):
    party = await club.party()
    await party.start("redten")
    return party


async def test_a_restart_keeps_moves_and_buttons_and_starts_timers_afresh(club, party):
    for _ in range(9):
        await party.press_move("dm")
    await club.env.advance_time(50)
    deal, message, sent = party.deal, party.message, len(club.env.http_requests)
    await club.restart()
    # Only the reminder is taken away.
    assert [it.method for it in club.env.http_requests[sent:] if "messages" in it.path] == [
        "DELETE"
    ]
    assert len(club.requests("PUT", "/commands")) == 1
    await club.env.advance_time(50)
    assert party.deal == deal
    await party.press_move("dm")
    assert party.message.id == message.id
    assert party.message.text != message.text
    await party.finish("dm")
    assert statuses(club) == ["settled"]


@pytest.mark.parametrize("people", [2, 6])
async def test_the_jackpot_gives_way_to_a_long_notice_at_a_full_table(club, people):
    party = await club.party(people, names=["Ann", "Bartholomew", *"CDEF"])
    party[1].close_dms()
    await party.start("pinshi")
    assert "can't DM" in party.message.text
    assert ("Jackpot 100,000" in party.message.text) == (people == 2)


async def test_closed_dms_are_remembered_and_the_deal_goes_on(club):
    party = await club.party()
    bo, path = party[1], f"/channels/{party[1].user.dm_channel.id}/messages"
    bo.close_dms()
    await party.start("redten")
    assert "can't DM Bo: press **My hand**" in party.message.text
    await bo.press(party.message, "My hand")
    assert symbols(party.deal.hands[1]) in bo.panel.alt
    await party.finish()
    await club.restart()
    await bo.slash("table start")
    assert len(club.requests("POST", path)) == 1


async def test_open_names_a_missing_permission(club):
    party = await club.party(1)
    await party.deny(send_messages=True)
    assert "**Send Messages**" in await party[0].says("redten open")
    assert party.table is None


async def test_without_attach_files_the_game_goes_on_in_text(club):
    party = await club.party(2)
    await party.deny(attach_files=True)
    assert "Attach Files" in await party[0].says("pinshi open")
    await party[1].slash("table join")
    await party[1].slash("table start")
    await party.finish("panel")
    assert not any(it.attachments for it in party.channel.history(viewer=party[0].member))
    assert party[0].dm.attachments
    assert all(
        card.symbol in party.message.text
        for hand in party.table.last.record().end().dealt
        for card in hand
    )
    assert statuses(club) == ["settled"]


async def test_a_lost_permission_is_not_retried_every_turn(club, party):
    await club.restart()
    club.env.inject_error(
        "*", f"/channels/{party.channel.id}/*", status=403, code=50013, times=None
    )
    sent = len(club.requests("PATCH", f"/channels/{party.channel.id}/"))
    await party.finish("dm")
    assert len(club.requests("PATCH", f"/channels/{party.channel.id}/")) - sent <= 2
    assert statuses(club) == ["settled"]


async def test_a_deleted_table_message_is_reposted(club, party):
    club.env.backend.delete_message(party.channel.id, party.message.id)
    await party.press_move("dm")
    assert "My hand" in labels(party.message)


@pytest.mark.parametrize("loss", ["channel", "thread", "locked", "removed", "unnoticed"])
async def test_with_the_channel_lost_the_deal_is_played_out_and_settled(club, loss):
    party = await club.party(channel=await club.thread() if loss in ("thread", "locked") else None)
    await party.start("redten")
    backend = club.env.backend
    if loss == "locked":
        await club.bot.get_channel(party.channel.id).edit(locked=True)
    elif loss == "removed":
        backend.remove_guild(party.guild.id)
    elif loss == "unnoticed":
        await club.restart()
        club.env.inject_error(
            "*", f"/channels/{party.channel.id}/*", status=404, code=10003, times=None
        )
        await party.press_move("dm")
    else:
        backend.delete_channel(party.channel.id)
    await club.env.settle()
    assert statuses(club) == ["settled"]
    assert club.bot.open_tables.all == []
    assert "out of reach" in party[3].dm.text


async def test_a_double_press_has_one_effect_and_two_answers(club):
    party = await club.party(5)
    ann, *others = party
    await ann.slash("redten open")

    async def twice(action):
        results = await club.together(action(), action())
        assert all(result.acknowledged for result in results)

    joins = await club.together(*(person.press(party.message, "Join") for person in others))
    assert sum(len(result.followups) for result in joins) == 1
    assert len(party.table.seats) == 4
    assert "Free seats: 0" in party.message.alt
    for person in others[:3]:
        await person.slash("table leave")
    await ann.more("Host")
    await twice(lambda: ann.press(ann.panel, "Add a computer", "hard"))
    assert len(party.table.seats) == 3
    await twice(lambda: ann.press(party.message, "Deal with computers"))
    while party.live:
        person, panel, made = party.mover, party.mover.panel, len(party.deal.actions)
        seat = party.table.find(person.id)
        await twice(lambda person=person, panel=panel: person.press(panel, "move"))
        deal = party.deal if party.live else party.table.last.record().end()
        assert [action.seat for action in deal.actions[made:]].count(seat) == 1
    assert statuses(club) == ["settled"]
    await party.admin.slash("admin chips", action="take", member=ann.member, amount=ann.balance)
    await twice(lambda: ann.member.slash(party.channel, "chips relief"))
    await twice(lambda: ann.member.slash(party.channel, "chips daily"))
    assert ann.balance == 1500


async def test_races_for_one_channel_and_for_one_person(club):
    one, other = await club.party(2), await club.party(1)
    ann, bo = one
    await club.together(*(it.member.slash(one.channel, "pinshi open") for it in (ann, bo)))
    await other.sit("pinshi")
    await club.together(*(one.admin.member.slash(it.channel, "table join") for it in (one, other)))
    assert sorted(len(table.seats) for table in club.bot.open_tables.all) == [1, 2]


async def test_silence_brings_one_mention_then_a_move_then_autoplay_then_the_bench(club, party):
    ann, *others = party
    for person in others:
        await person.slash("redten ready")
    await club.env.advance_time(50)
    (reminder,) = [it for it in party.public if it.text.startswith("<@")]
    assert re.findall(r"<@(\d+)>", reminder.text) == [str(ann.id)]
    await club.env.advance_time(11)
    assert not party.deal.unanswered
    assert reminder.id not in [it.id for it in party.public]
    while party.mover is not ann:
        await party.type_move()
    await club.env.advance_time(61)
    assert "The computer plays for Ann" in party.message.text
    assert "I'm back" in labels(ann.dm)
    while party.live:
        assert party.mover is not ann
        await party.type_move()
    assert [seat.user for seat in party.table.bench] == [ann.id]
    assert "I'm back" in labels(ann.dm)
    assert ann.balance == 1000 + party.table.last.players[0].gain


async def test_nobody_is_mentioned_while_the_table_is_still_moving(club, party):
    for person in party[:3]:
        await club.env.advance_time(10)
        await person.slash("redten ready")
    assert party.public[-1].id == party.message.id
    await club.env.advance_time(15)
    assert party.public[-1].text.startswith(f"<@{party[3].id}>,")


@pytest.mark.parametrize("going", ["table leave", "table autoplay"])
async def test_someone_who_comes_back_has_their_seat_again(party, going):
    ann = party[0]
    await ann.slash(going)
    assert 0 not in party.deal.waiting
    await ann.press(ann.panel, "I'm back")
    await party.finish()
    assert ann.id in party.table.users


async def test_with_nobody_left_the_deal_finishes_at_once(club, party):
    for person in party:
        await person.slash("table leave")
    assert statuses(club) == ["settled"]
    assert "Everyone has left" in party.message.text


async def test_an_abandoned_deal_and_an_idle_lobby_both_end(club, party):
    lobby = await club.party(1)
    await lobby.sit("pinshi")
    await club.env.advance_time(32 * 60)
    assert statuses(club) == ["settled"]
    assert "was idle" in lobby.message.text
    assert not labels(lobby.message)
    await lobby.sit("redten")
    assert len(club.bot.open_tables.all) == 1


async def test_a_slow_database_is_deferred_for(club, party, monkeypatch):
    write = club.bot.database.write

    async def slowly(work):
        await asyncio.sleep(0.2)
        return await write(work)

    monkeypatch.setattr("cogs.interactions.first_response.LATEST_DEFERRAL", 0.05)
    monkeypatch.setattr(club.bot.database, "write", slowly)
    await party[0].press(party[0].dm, "move")
    assert club.requests("POST", "/callback")[-1].json["type"] == 6
    assert not party[0].dm.accent
    gift = await party[0].slash("chips daily")
    assert club.requests("POST", "/callback")[-1].json["type"] == 5
    assert "1,500" in said(gift)
    late = await club.party(1)
    await late[0].slash("pinshi open")
    assert "Join" in labels(late.message)


async def test_a_locked_database_changes_nothing_and_says_so(club, party, monkeypatch):
    monkeypatch.setattr("bot.store.database.transactions.LOCK_PATIENCE", 0.01)
    deal = party.deal
    with closing(sqlite3.connect(club.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing changed" in await party[0].says("redten ready")
        assert "nothing changed" in await party[0].says("chips daily")
        await club.env.advance_time(70)
    assert party.deal == deal
    await club.env.advance_time(70)
    assert len(party.deal.actions) == 4


async def test_a_full_database_changes_nothing_and_says_so(club, party):
    database = club.bot.database
    await database.write(lambda tx: tx.run("PRAGMA max_page_count = 1"))
    for _ in range(400):
        before = club.dump()
        answer = await (party.type_move() if party.live else party[0].slash("table start"))
        if "nothing changed" in said(answer):
            break
    assert "nothing changed" in said(answer)
    assert club.dump() == before
    await database.write(lambda tx: tx.run("PRAGMA max_page_count = 100000"))
    await party.finish()
    assert set(statuses(club)) == {"settled"}


def seen(club, party):
    """All that Ann and an onlooker can see, less what names this table and deal."""

    def scrub(text):
        return re.sub(r"`[0-9a-f]{8}`|\d{9,}", "", text)

    return [
        (
            scrub(it.text),
            scrub(str([row.to_dict() for row in it.components])),
            [club.env.backend.cdn.get(file.url) for file in it.attachments],
            [file.description for file in it.attachments],
        )
        for it in (*party.public, party[0].dm, party[0].panel)
    ]


@pytest.mark.parametrize(("game", "size"), [("redten", 13), ("pinshi", 5)])
async def test_hidden_cards_change_nothing_that_a_viewer_sees(club, game, size):
    hands, views = shuffled(5, 4, size), []
    # Each keeps their first card, to play it. The rest, red tens included, go round.
    hands = tuple(tuple(sorted(hand, key=lambda card: card.code != "3H")) for hand in hands)
    swapped = (hands[0], *((hands[seat][0], *hands[seat % 3 + 1][1:]) for seat in (1, 2, 3)))
    for dealt in (hands, swapped):
        party = await club.party(guild=club.env.create_guild())
        await party.admin.slash("admin chips", action="give", member=party[1].member, amount=5)
        club.sql("DELETE FROM sqlite_sequence")
        with dealing(dealt):
            await party.start(game)
        steps = [seen(club, party)]
        for _ in range(4):
            await party.type_move()
            steps.append(seen(club, party))
        if game == "redten":
            await party.mover.slash("redten play", cards="3h")
            for _ in range(3):
                await party.mover.slash("redten pass")
                steps.append(seen(club, party))
        views.append(steps)
        with dealing(dealt):
            await party.admin.slash("admin close")
        for table in ("players", "deals"):
            club.sql(f"DELETE FROM {table}")
    assert views[0] == views[1]


async def test_no_bid_and_no_fifth_card_shows_before_its_time(club):
    hands, views = shuffled(5, 4, 5), []
    # Every fifth card goes round, Ann's too, and the others' bids differ but for the highest.
    swapped = tuple((*hands[seat][:4], hands[seat - 1][4]) for seat in range(4))
    for dealt, bids in ((hands, "014"), (swapped, "324")):
        party = await club.party(guild=club.env.create_guild())
        club.sql("DELETE FROM sqlite_sequence")
        with dealing(dealt):
            await party.start("pinshi-bid")
            steps = [seen(club, party)]
            for person, bid in zip(party[1:], bids, strict=True):
                await person.slash("pinshi bid", amount=bid)
                steps += [seen(club, party), await party[0].says("pinshi hint")]
            await party.admin.slash("admin close")
            for table in ("players", "deals"):
                club.sql(f"DELETE FROM {table}")

            club.sql("DELETE FROM sqlite_sequence")
            party = await club.party(guild=club.env.create_guild())
            await party.start("pinshi-bid")
            for person, bid in zip(party, "0014", strict=True):
                await person.slash("pinshi bid", amount=bid)
            for person in party[:2]:
                await person.slash("pinshi bet", amount="2")
                steps += [seen(club, party), await party[0].says("pinshi show", cards="kqj")]
            await party.admin.slash("admin close")
            for table in ("players", "deals"):
                club.sql(f"DELETE FROM {table}")
        views.append(steps)
    assert views[0] == views[1]


async def test_logs_hold_no_hand_or_seed(club, caplog):
    for name in ("bot", "cogs"):
        caplog.set_level(logging.DEBUG, name)
    party = await club.party()
    club.env.inject_error("POST", "/channels/*", status=500, times=2)
    await party.start("redten")
    assert "could not be sent" in caplog.text
    written = caplog.text + repr([party.table, party.table.live, party.deal, party.deal.view(0)])
    assert party.table.seed not in written
    assert not re.search(r"\b(10|[2-9JQKA])[SHCD♠♥♣♦]", written)


async def test_names_stay_text(club):
    names = [
        "@everyone <@1> <#2>",
        "**_~~`||[a](b)",
        "https://a.example/x",
        "\u202eevil שלום",
        "龍" * 32,
        "😀" * 32,
    ]
    party = await club.party(6, names=names)
    await party.admin.slash("admin set", starting_chips=10**12)
    await party.deny(attach_files=True)
    await party.start("pinshi")
    await party.finish()
    details, top = await party[0].says("deal view", id="1"), await party[0].says("chips top")
    for text in (party.message.text, party[0].panel.text, details, top):
        for raw in ("@everyone", "<@1>", "<#2>", "~~", "||", "[a](", "https://", "\u202e"):
            assert raw not in text
        assert "龍" * 32 in text
    assert "\u2068evil שלום\u2069" in top


async def test_a_name_is_never_taken_for_a_card_or_a_command(club):
    party = await club.party(2, names=["A♠", "`/help`"])
    await party.sit("pinshi")
    await party[0].slash("chips top")
    assert "<" not in party[0].panel.raw
