"""Matches, raised stakes, threads, solo tables, and the limit on winning from computers."""

import pytest

from bot.tables.matches import Standing
from bot.tables.seat import Tally
from bot.texts import Say
from cogs.games import SCREENS
from cogs.table.screens import scores
from tests.support.cards import cards
from tests.support.club import dealing, labels, said

DAY = 86_400
# Ten-9, Ten-3 and No Ten.
HANDS = tuple(map(cards, ["KS QS JS 4S 5H", "KH QH JH AH 2D", "2S 5S 5D 6S 8S"]))


async def open_with(party, game, **options):
    await party[0].slash(f"{game} open", **options)
    for person in party[1:]:
        await person.press(party.message, "join")


async def test_a_match_counts_its_deals_and_ends_in_a_podium_and_a_rematch(club):
    ann, bo, cy = party = await club.party(3)
    await party.admin.slash("admin chips", action="give", member=ann.member, amount=500)
    await open_with(party, "pinshi", deals=2)
    with dealing(HANDS):
        await ann.press(party.message, "Deal")
        assert "Deal 1 of 2" in party.message.alt
        await party.finish()
        assert "Deal 1 of 2. In the lead: **Ann**, +40" in party.message.text
        assert "Only the table's host" in await bo.says("table close")
        await club.restart()
        await bo.slash("table start")
        await party.finish()
        assert "**Ann** wins the match with +80" in party.message.text
        assert "1 Ann: +80\n2 Bo: −40\n3 Cy: −40\nBiggest win: Ann, +40" in party.message.alt
        assert "You took **place 3**" in cy.panel.text
        for person in party:
            await person.press(party.message, "Rematch")
        await party.finish()
    assert "Deal 1 of 2. In the lead: **Ann**, +40" in party.message.text
    assert "Ann +120" in await bo.says("table score")


async def test_a_leaver_keeps_their_points_and_a_latecomer_starts_at_nothing(club):
    ann, bo, cy = party = await club.party(3)
    await ann.slash("pinshi open", deals=2)
    await bo.slash("table join")
    await ann.slash("table start")
    await party.finish()
    first = party.table.seats[1].score
    await bo.slash("table leave")
    await cy.slash("table join")
    await ann.slash("table start")
    await party.finish()
    for name, points in (("Bo", first), ("Cy", party.table.last.players[1].gain)):
        assert f"{name}: {points:+}".replace("-", "−") in party.message.alt


async def test_a_matchs_next_deal_waits_for_everyone_or_the_countdown(club):
    ann, bo, cy = party = await club.party(3)
    await open_with(party, "pinshi", deals=9)
    await ann.slash("table start")
    await party.finish()
    await club.env.advance_time(120)
    assert not party.live
    await ann.press(party.message, "Next deal")
    await club.env.advance_time(10)
    last = await bo.press(bo.panel, "Next deal")
    assert "2/3 ready" in party.message.text
    await club.env.advance_time(6)
    assert party.table.live.shuffle.salt == str(last._interaction.id)
    await party.finish()
    for person in (ann, bo, cy):
        assert not party.live
        await person.press(party.message, "Next deal")
    assert party.live


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"deals": 1}, "from 2 to 100"),
        ({"deals": 101}, "from 2 to 100"),
        ({"stake": 9}, "from 10 to 1,000"),
        ({"stake": 1001}, "from 10 to 1,000"),
        ({"stake": 400, "thread": True}, "You need 1,200"),
    ],
)
async def test_a_table_that_cannot_be_is_refused_before_anything_is_made(club, options, cause):
    (ann,) = await club.party(1)
    assert cause in await ann.says("pinshi open", **options)
    assert (club.bot.open_tables.all, club.requests("POST", "/threads")) == ([], [])


async def test_nobody_is_dealt_in_at_a_raised_stake_without_accepting_it(club):
    ann, bo, cy = party = await club.party(3)
    await ann.slash("pinshi open", stake=50)
    await bo.press(party.message, "Join at 50")
    await cy.slash("table join")
    await ann.slash("table start")
    assert (party.deal.base, len(party.table.seats)) == (50, 2)
    await cy.press(cy.panel, "Play at 50")
    await party.finish()
    await ann.more("Host")
    form = await ann.press(ann.panel, "Stake")
    await ann.member.submit_modal(form, {"amount": "八十"})
    assert "Bo has yet to accept" in await ann.says("table start")
    assert "Accept it first" in said(await bo.press(party.message, "Next deal"))
    await bo.press_id("join:1:50", party.message)
    assert "Bo has yet to accept" in await ann.says("table start")
    await bo.press(party.message, "Play at 80")
    await ann.slash("table start")
    assert (party.deal.base, party.table.dealt_in(cy.id)) == (80, False)


async def test_the_admins_set_the_highest_and_a_channel_can_follow_again(club):
    party = await club.party(1)
    admin = party.admin
    assert "raise it to **60**" in await admin.says(
        "admin stake", game="pinshi", amount=20, highest=60
    )
    assert "from 20 to 60" in await party[0].says("pinshi open", stake=61)
    assert "from 20 to" in await admin.says("admin stake", game="pinshi", amount=20, highest=19)
    await party[0].slash("pinshi open", stake=60)
    await admin.slash("admin stake", game="pinshi", amount=25, highest=40, channel=party.channel)
    assert party.table.terms.base == 40
    answer = await admin.says("admin stake", game="pinshi", amount=20, channel=party.channel)
    assert "now follows it" in answer


async def test_opening_where_a_table_stands_offers_its_line_or_a_thread(club):
    party = await club.party(2)
    ann, bo = party
    await ann.slash("redten open")
    await bo.slash("pinshi open", deals=3)
    assert labels(bo.panel)[:2] == ["Join", "New table in a thread"]
    await bo.press(bo.panel, "New table")
    table = club.bot.open_tables.of_user(bo.id)
    thread = club.env.backend.get_channel(table.place.channel)
    assert (table.match.deals, table.place.parent) == (3, party.channel.id)
    assert f"<#{thread.id}>" in bo.panel.text
    assert not thread.thread_metadata.archived
    await bo.at(club.channel(thread.id)).slash("table close")
    assert thread.thread_metadata.archived
    assert "Bo closed" in club.seen_in(thread.id)[-1].text


@pytest.mark.parametrize(
    ("code", "cause"), [(160006, "as many active threads"), (0, "did not make")]
)
async def test_a_thread_that_cannot_be_made_is_explained(club, code, cause):
    party = await club.party(1)
    club.env.inject_error("POST", "/channels/*/threads", status=400 if code else 503, code=code)
    assert cause in await party[0].says("redten open", thread=True)
    await party.deny(create_public_threads=True)
    assert "**Create Public Threads**" in await party[0].says("redten open", thread=True)


async def play_solo(person):
    while (table := person.club.bot.open_tables.of_user(person.id)).live:
        await person.press(person.panel, "move")
    return table


@pytest.mark.parametrize("game", ["redten", "pinshi"])
async def test_solo_tables_are_private_cost_no_request_and_leave_the_channel_free(club, game):
    ann, bo, cy = party = await club.party(3)
    sent = len(club.env.http_requests)
    for person in (ann, bo):
        await person.slash(f"{game} solo")
    for person in (ann, bo):
        done = (await play_solo(person)).last
        assert person.balance == 1000 + done.players[0].gain + done.players[0].prize
        assert "Computer 3" in person.panel.alt
    assert all(
        it.path.startswith(("/interactions", "/webhooks")) for it in club.env.http_requests[sent:]
    )
    assert (party.public, ann.dms) == ([], [])
    assert "No seal is claimed" in said(await ann.press(ann.panel, "Details"))
    await ann.slash(f"{game} solo")
    await play_solo(ann)
    assert "The shuffle checks" in said(await ann.press(ann.panel, "Details"))
    await cy.slash("pinshi open")
    await ann.slash("table join")
    assert (len(party.table.seats), len(club.bot.open_tables.all)) == (2, 2)


@pytest.mark.parametrize("club_seed", [1])  # A deal that outlasts her first move.
async def test_solo_has_no_turn_clock_takes_typed_moves_and_is_played_out_when_idle(club):
    party, elsewhere = await club.party(1), await club.party(0)
    (ann,) = party
    await ann.slash("redten solo")
    deal = club.bot.open_tables.of_user(ann.id).live.deal
    assert "<t:" not in ann.panel.text
    await club.env.advance_time(29 * 60)
    await club.restart()
    assert club.bot.open_tables.of_user(ann.id).live.deal == deal
    there, view = ann.at(elsewhere.channel), deal.view(0)
    if view.asking:
        await there.slash("redten ready")
    else:
        await there.slash(
            "redten play", cards=(await there.completes("redten play", "cards"))[0]["value"]
        )
    assert club.bot.open_tables.of_user(ann.id).live.deal != deal
    await club.env.advance_time(31 * 60)
    assert club.sql("SELECT status FROM deals") == [("settled",)]


async def test_solo_in_a_dm_uses_the_last_servers_chips_or_is_practice(club):
    party = await club.party(1, guild=club.env.create_guild("Mahjong_Club"))
    (ann,) = party
    assert "Practice" in said(await ann.user.slash("redten solo"))
    await ann.user.slash("table autoplay")
    assert club.bot.open_tables.of_user(ann.id).last.practice
    await ann.slash("pinshi solo")
    await play_solo(ann)
    assert "With your chips in Mahjong\\_Club" in said(await ann.user.slash("redten solo"))
    await ann.user.slash("table autoplay")
    party.guild.remove_member(ann.member)
    await club.env.settle()
    assert "Practice" in said(await ann.user.slash("redten solo"))


async def test_a_deal_with_a_computer_is_at_the_base_stake_however_it_came_about(club):
    party = await club.party(4)
    await open_with(party, "redten", stake=20)
    await party[3].slash("table leave")
    assert "With computers, the stake is 10." in party.message.text
    await party[0].press(party.message, "Deal with computers")
    assert party.deal.base == 10
    await party[3].slash("table join")
    await party.finish()
    assert (party.table.terms.base, party.table.computers) == (10, [3])
    await party[3].press(party[3].panel, "Play at 20")
    assert (party.table.terms.base, party.table.computers) == (20, [])
    classic = await club.party(1)
    await classic[0].slash("pinshi open", stake=20)
    await classic[0].press(classic.message, "Deal with computers")
    await classic.finish()
    assert classic.table.last.record().start.base == 20


async def test_at_the_days_limit_deals_with_computers_are_practice_and_say_so_first(club):
    ann, bo = party = await club.party(2)
    await party.sit("redten")
    await ann.press(party.message, "Deal with computers")
    await party.finish()
    his = "account = (SELECT id FROM accounts WHERE user = ?)"
    gain = party.table.last.players[1].gain
    assert club.sql(f"SELECT thousandths / 100 - lost FROM takings WHERE {his}", bo.id) == [(gain,)]
    club.sql(f"UPDATE takings SET thousandths = 99999 WHERE {his}", bo.id)
    await ann.slash("chips daily")
    assert not party.table.practice
    club.sql(f"UPDATE takings SET thousandths = 100000 WHERE {his}", bo.id)
    await bo.slash("chips daily")
    assert "Bo has won today's limit" in party.message.text
    await ann.slash("table start")
    await party.finish()
    assert party.table.last.practice
    await bo.slash("table leave")
    assert "today's limit" in await bo.says("redten solo")
    assert not club.bot.open_tables.of_user(bo.id).live
    await club.env.advance_time(DAY)
    await bo.slash("redten solo")
    assert not club.bot.open_tables.of_user(bo.id).live.practice


async def test_solo_pin_shi_leaves_the_bank_to_a_computer_unless_asked(club):
    party = await club.party(1)
    (ann,) = party
    await party.admin.slash("admin chips", action="give", member=ann.member, amount=9000)
    for _ in range(4):
        await ann.slash("pinshi solo")
        assert club.bot.open_tables.of_user(ann.id).live.deal.banker != 0
        await play_solo(ann)


async def test_solo_computers_are_topped_up_to_match_relief(club):
    party = await club.party(1)
    (ann,) = party
    await party.admin.slash("admin chips", action="take", member=ann.member, amount=900)
    await ann.slash("pinshi solo")
    await play_solo(ann)
    await ann.slash("chips relief")
    await ann.slash("pinshi solo")
    assert min(club.bot.open_tables.of_user(ann.id).live.deal.chips) == 1000


def test_a_matchs_awards_name_all_who_tie():
    tied = [
        Standing(1, 0, 1, name, None, Tally(best=best))
        for name, best in [("Al", 9), ("Bo", 3), ("Cy", 9)]
    ]
    assert list(scores._moments(SCREENS["pinshi"], Say(), tied)) == ["Biggest win: Al, Cy, +9"]
